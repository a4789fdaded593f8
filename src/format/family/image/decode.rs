//! From the bytes of a PNG, GIF, JPEG or BMP to a shade for each pixel.

use std::fmt::Display;
use std::io::Cursor;

use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, Limits};

use super::carried;
use super::pixels::{Image, shade};
use crate::format::Error;
use crate::format::symbols::Id;
use crate::maze::Grid;
use crate::text::tr;

/// The most memory that the decoded pixels may take.
const MAX_PIXEL_BYTES: u64 = 512 << 20;

/// `None` for a file that is no image.
pub fn decode(bytes: &[u8]) -> Option<Result<Image, Error>> {
    match image::guess_format(bytes).ok()? {
        // Text may begin with the letters by which these two are known.
        ImageFormat::Bmp | ImageFormat::Gif if !bytes.contains(&0) => None,
        format @ (ImageFormat::Png | ImageFormat::Bmp | ImageFormat::Gif | ImageFormat::Jpeg) => {
            Some(pixels(bytes, format).and_then(|pixels| {
                Ok(Image { cols: pixels.width() as usize, carried: carried::find(bytes)?, shades: shades(pixels) })
            }))
        }
        _ => None,
    }
}

fn broken(why: impl Display) -> Error {
    Error::bad(tr!("read-image-broken", why = why))
}

fn pixels(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, Error> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MAX_PIXEL_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(broken)?;
    let (cols, rows) = decoder.dimensions();
    let (rows, cols) = (rows as usize, cols as usize);
    Grid::check_size(rows, cols)?;
    // A decoder fills in what is missing, however little of the claimed picture is there.
    if rows * cols / (1 << 16) > bytes.len() {
        return Err(Error::bad(tr!("read-image-too-short", rows = rows, cols = cols)));
    }
    // `from_decoder` does not look at the limits.
    if decoder.total_bytes() > MAX_PIXEL_BYTES {
        return Err(Error::bad(tr!("read-image-too-large", rows = rows, cols = cols, limit = MAX_PIXEL_BYTES >> 20)));
    }
    let orientation = decoder.orientation().map_err(broken)?;
    let mut pixels = DynamicImage::from_decoder(decoder).map_err(broken)?;
    pixels.apply_orientation(orientation);
    Ok(pixels)
}

fn shades(pixels: DynamicImage) -> Vec<Id> {
    match pixels {
        DynamicImage::ImageLuma8(grey) => grey.into_raw().into_iter().map(|level| level / 2).collect(),
        DynamicImage::ImageRgb8(rgb) => rgb.as_chunks().0.iter().map(|&[r, g, b]| shade([r, g, b, u8::MAX])).collect(),
        DynamicImage::ImageRgba8(rgba) => rgba.as_chunks().0.iter().copied().map(shade).collect(),
        // Pixel by pixel, since a converted copy would double the memory.
        other => other.pixels().map(|(_, _, pixel)| shade(pixel.0)).collect(),
    }
}
