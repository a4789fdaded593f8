//! From the bytes of a PNG, GIF, JPEG or BMP to a shade for each pixel.

use std::fmt::Display;
use std::io::Cursor;

use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::pixels::{BLANK, shade};
use super::{bmp, carried, exif};
use crate::format::Error;
use crate::format::symbols::Id;
use crate::maze::Grid;
use crate::text::tr;

/// The most memory that the decoded pixels may take.
const MAX_PIXEL_BYTES: usize = 512 << 20;

/// A picture, the right way up.
pub struct Image {
    /// The [`shade`] of each pixel, row by row.
    pub shades: Vec<Id>,
    pub cols: usize,
    /// The text of the maze that it [carries](carried).
    pub carried: Option<String>,
}

/// `None` for a file that is no image.
pub fn decode(bytes: &[u8]) -> Option<Result<Image, Error>> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(png(bytes)),
        [0xff, 0xd8, 0xff, ..] => Some(jpeg(bytes)),
        // Text may begin with the letters by which these two are known.
        [b'G', b'I', b'F', b'8', ..] if bytes.contains(&0) => Some(gif(bytes)),
        [b'B', b'M', ..] if bytes.contains(&0) => Some(bmp::decode(bytes)),
        _ => None,
    }
}

pub fn broken(why: impl Display) -> Error {
    Error::bad(tr!("read-image-broken", why = why))
}

/// Whether a `file` may be decoded, if it has this size and a pixel takes so many `channels` bytes.
pub fn check_size(rows: usize, cols: usize, channels: usize, file: &[u8]) -> Result<(), Error> {
    Grid::check_size(rows, cols)?;
    // A decoder fills in what is missing, however little of the claimed picture is there.
    if rows * cols / (1 << 16) > file.len() {
        return Err(Error::bad(tr!("read-image-too-short", rows = rows, cols = cols)));
    }
    if rows * cols * channels > MAX_PIXEL_BYTES {
        return Err(Error::bad(tr!("read-image-too-large", rows = rows, cols = cols, limit = MAX_PIXEL_BYTES >> 20)));
    }
    Ok(())
}

/// The shades of pixels that have so many `channels`: grey or red, green and blue, and then perhaps alpha.
fn shades(mut pixels: Vec<u8>, channels: usize) -> Vec<Id> {
    match channels {
        1 => {
            pixels.iter_mut().for_each(|level| *level /= 2);
            pixels
        }
        2 => pixels.as_chunks().0.iter().map(|&[grey, alpha]| shade([grey, grey, grey, alpha])).collect(),
        3 => pixels.as_chunks().0.iter().map(|&[red, green, blue]| shade([red, green, blue, u8::MAX])).collect(),
        _ => pixels.as_chunks().0.iter().copied().map(shade).collect(),
    }
}

fn png(bytes: &[u8]) -> Result<Image, Error> {
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: MAX_PIXEL_BYTES });
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().map_err(broken)?;
    let (rows, cols) = (reader.info().height as usize, reader.info().width as usize);
    let channels = reader.output_color_type().0.samples();
    check_size(rows, cols, channels, bytes)?;
    let mut pixels = vec![0; rows * cols * channels];
    reader.next_frame(&mut pixels).map_err(broken)?;
    // Text may come after the pixels. A file that breaks off there still has its picture.
    let _ = reader.finish();
    let carried = carried::find(reader.info()).transpose().map_err(|_| carried::damaged())?;
    let image = Image { shades: shades(pixels, channels), cols, carried };
    Ok(exif::upright(image, reader.info().exif_metadata.as_deref()))
}

fn jpeg(bytes: &[u8]) -> Result<Image, Error> {
    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(broken)?;
    // Grey stays grey, which takes a third of the memory.
    let grey = decoder.input_colorspace().filter(|space| space.is_grayscale());
    decoder.set_options(grey.map_or(options, |grey| options.jpeg_set_out_colorspace(grey)));
    let ((cols, rows), channels) = (decoder.dimensions().unwrap_or_default(), grey.map_or(3, |it| it.num_components()));
    check_size(rows, cols, channels, bytes)?;
    let image = Image { shades: shades(decoder.decode().map_err(broken)?, channels), cols, carried: None };
    Ok(exif::upright(image, decoder.exif().map(Vec::as_slice)))
}

/// Its first frame, which may cover only a part of the picture.
fn gif(bytes: &[u8]) -> Result<Image, Error> {
    let mut decoder = gif::DecodeOptions::new().read_info(bytes).map_err(broken)?;
    let (rows, cols) = (usize::from(decoder.height()), usize::from(decoder.width()));
    check_size(rows, cols, 2, bytes)?;
    let frame = decoder.next_frame_info().map_err(broken)?.ok_or_else(|| broken(tr!("read-gif-empty")))?.clone();
    check_size(frame.height.into(), frame.width.into(), 2, bytes)?;
    let mut indices = vec![0; decoder.buffer_size()];
    decoder.read_into_buffer(&mut indices).map_err(broken)?;
    let mut palette = shades(decoder.palette().map_err(broken)?.to_vec(), 3);
    palette.resize(256, BLANK);
    frame.transparent.inspect(|&index| palette[usize::from(index)] = BLANK);
    let mut shades = vec![BLANK; rows * cols];
    for (line, indices) in shades.chunks_mut(cols).skip(frame.top.into()).zip(indices.chunks(frame.width.into())) {
        let line = line.iter_mut().skip(frame.left.into());
        line.zip(indices).for_each(|(shade, &index)| *shade = palette[usize::from(index)]);
    }
    Ok(Image { shades, cols, carried: None })
}
