//! BMP: a header, perhaps a palette, and then rows of pixels, plain or in runs.

use super::decode::{Image, broken, check_size};
use super::pixels::{BLANK, shade};
use crate::format::Error;
use crate::format::symbols::Id;
use crate::text::tr;

/// Where the second header begins. Its first field is its own length.
const INFO: usize = 14;
/// The length of that header in the oldest files, whose sizes have two bytes and whose colours have three.
const OLDEST: u32 = 12;

pub fn decode(bytes: &[u8]) -> Result<Image, Error> {
    let unsound = || broken(tr!("read-bmp-unsound"));
    let number = |at: usize, length: usize| bytes.get(at..at + length).map(little_endian).ok_or_else(unsound);
    let (data, info) = (bytes.get(number(10, 4)? as usize..).ok_or_else(unsound)?, number(INFO, 4)?);
    let (cols, height, depth, packing) = match info {
        OLDEST => (number(18, 2)?, number(20, 2)? as i32, number(24, 2)?, 0),
        _ => (number(18, 4)?, number(22, 4)? as i32, number(28, 2)?, number(30, 4)?),
    };
    let (rows, cols, depth) = (height.unsigned_abs() as usize, cols as usize, depth as usize);
    check_size(rows, cols, 1, bytes)?;
    let colours =
        bytes.get(INFO + info as usize..).unwrap_or_default().chunks_exact(if info == OLDEST { 3 } else { 4 });
    let mut palette = Vec::from_iter(colours.take(256).map(|bgr| shade([bgr[2], bgr[1], bgr[0], u8::MAX])));
    palette.resize(256, BLANK);
    // The bits of red, green, blue and alpha in a pixel.
    let masks = match (packing, depth) {
        (0, 16) => [0x7c00, 0x3e0, 0x1f, 0],
        (0, 1 | 2 | 4 | 8 | 24 | 32) | (1, 8) | (2, 4) => [0xff_0000, 0xff00, 0xff, 0],
        (3, 16 | 32) => [number(54, 4)?, number(58, 4)?, number(62, 4)?, if info >= 56 { number(66, 4)? } else { 0 }],
        _ => return Err(unsound()),
    };
    let pixel = |row: &[u8], col: usize| match depth {
        ..=8 => palette[index(row, col, depth)],
        _ => shade(masks.map(|mask| channel(little_endian(&row[col * depth / 8..][..depth / 8]), mask))),
    };
    let mut shades = vec![palette[0]; rows * cols];
    // Rows go from the bottom up, unless the height is negative.
    let mut lines = Vec::from_iter(shades.chunks_mut(cols));
    if height > 0 {
        lines.reverse();
    }
    if matches!(packing, 1 | 2) {
        unpack_runs(data, depth, &mut lines, pixel).ok_or_else(unsound)?;
    } else {
        for (at, line) in lines.iter_mut().enumerate() {
            let row = data.get(at * (cols * depth).div_ceil(32) * 4..).unwrap_or_default();
            let row = row.get(..(cols * depth).div_ceil(8)).ok_or_else(unsound)?;
            line.iter_mut().enumerate().for_each(|(col, shade)| *shade = pixel(row, col));
        }
    }
    Ok(Image { shades, cols, carried: None })
}

fn little_endian(bytes: &[u8]) -> u32 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u32::from(byte))
}

/// The number of a colour, where each takes `depth` bits of `row`.
fn index(row: &[u8], col: usize, depth: usize) -> usize {
    (usize::from(row[col * depth / 8]) >> (8 - depth - col * depth % 8)) & ((1 << depth) - 1)
}

/// The bits of `pixel` under `mask`, from 0 to 255. With no mask it is full, as a missing alpha is.
fn channel(pixel: u32, mask: u32) -> u8 {
    (u64::from(pixel & mask) * 255).checked_div(mask.into()).unwrap_or(255) as u8
}

/// `None` if the runs break off.
fn unpack_runs(
    mut data: &[u8],
    depth: usize,
    lines: &mut [&mut [Id]],
    pixel: impl Fn(&[u8], usize) -> Id,
) -> Option<()> {
    let (mut row, mut col) = (0, 0);
    while let Some(line) = lines.get_mut(row) {
        let (pair, rest) = (data.split_off(..2)?, line.iter_mut().skip(col));
        match [pair[0], pair[1]].map(usize::from) {
            [0, 0] => (row, col) = (row + 1, 0),
            [0, 1] => break,
            [0, 2] => {
                (col, row) = data.split_off(..2).map(|by| (col + usize::from(by[0]), row + usize::from(by[1])))?
            }
            [0, length] => {
                let plain = data.split_off(..(length * depth).div_ceil(16) * 2)?;
                rest.zip(0..length).for_each(|(shade, at)| *shade = pixel(plain, at));
                col += length;
            }
            [length, _] => {
                rest.zip(0..length).for_each(|(shade, at)| *shade = pixel(&pair[1..], at % (8 / depth)));
                col += length;
            }
        }
    }
    Some(())
}
