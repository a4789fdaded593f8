//! PNG, BMP, GIF and JPEG: a pixel for each cell, or a drawing at any scale, with or without a margin.

mod lattice;
mod pixels;

use std::io::Cursor;
use std::ops::Range;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};

use self::lattice::Bands;
use self::pixels::{DARK, LIGHT, NAMES, Pixels};
use super::rooms::Part;
use super::{Attempt, Found};
use crate::format::Error;
use crate::format::sheet::{Alphabet, Id, Sheet};
use crate::maze::{Grid, MAX_CELLS, Pos};

/// The text by which a PNG says that it has a pixel for each cell and no margin. It holds the size,
/// so that it is void once the image has been scaled.
pub fn pixel_label(rows: usize, cols: usize) -> String {
    format!("maze of {rows}x{cols} cells")
}

pub(super) fn find(bytes: &[u8]) -> Attempt {
    let format = match image::guess_format(bytes) {
        // Text may begin with the letters by which these two are known.
        Ok(ImageFormat::Bmp | ImageFormat::Gif) if !bytes.contains(&0) => return Ok(None),
        Ok(format @ (ImageFormat::Png | ImageFormat::Bmp | ImageFormat::Gif | ImageFormat::Jpeg)) => format,
        _ => return Ok(None),
    };
    let pixels = Pixels::of(decode(bytes, format)?);
    let label = pixel_label(pixels.rows, pixels.cols);
    let is_labelled = memchr::memmem::find(&bytes[..bytes.len().min(256)], label.as_bytes()).is_some();

    let mut notes = Vec::new();
    let whole = [0..pixels.rows, 0..pixels.cols];
    let (ink, frame) = if is_labelled { (DARK, whole.clone()) } else { pixels.frame() };
    if ink == LIGHT {
        notes.push("the light lines are taken for the walls".into());
    }
    if frame != whole {
        notes.push("the margin around the outer wall is cropped".into());
    }
    // With a margin left on, the way between its open corners would run round the outside.
    let has_ends = is_labelled || frame != whole || !pixels.has_wide_margin(ink);
    let bands = if is_labelled { None } else { Bands::fit(&pixels, ink, &frame) };
    let (cells, cols) = match &bands {
        Some(bands) => {
            let [rows, cols] = [&bands.rows, &bands.cols].map(Vec::len);
            notes.push(format!("the picture is taken for {rows}x{cols} cells"));
            (sample(&pixels, ink, bands), cols)
        }
        None => {
            notes.extend((!is_labelled).then(|| "each pixel is taken for a cell".into()));
            let cols = frame[1].len();
            (pixels.crop(&frame), cols)
        }
    };
    let mut alphabet = Alphabet::default();
    for name in NAMES {
        alphabet.id(name)?;
    }
    Ok(Some(Found {
        walls: Some(if ink == DARK { &["dark"] } else { &["light"] }),
        thin_walls: bands.is_some_and(|bands| bands.are_thin),
        has_ends,
        notes,
        ..Found::new(Sheet::new(cells, cols, alphabet)?)
    }))
}

fn decode(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, Error> {
    let broken = |error| Error::bad(format!("the image cannot be read: {error}"));
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(4 * MAX_CELLS as u64);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    Grid::check_size(height as usize, width as usize)?;
    // A GIF's or a JPEG's decoder fills in what is missing, however little of the claimed picture is there.
    if width as usize * height as usize / (1 << 16) > bytes.len() {
        return Err(Error::bad(format!("the image claims {height}x{width} pixels, but is far too short to hold them")));
    }
    let orientation = decoder.orientation().map_err(broken)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(broken)?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// A symbol for each crossing of two bands.
fn sample(pixels: &Pixels, ink: Id, bands: &Bands) -> Vec<Id> {
    let paper = if ink == DARK { LIGHT } else { DARK };
    let middle = |band: &Range<usize>| band.start.midpoint(band.end)..band.start.midpoint(band.end) + 1;
    let wider =
        |band: &Range<usize>, limit: usize| band.start.saturating_sub(bands.slack)..(band.end + bands.slack).min(limit);
    let cell = |pos: Pos| {
        let (down, across) = (&bands.rows[pos.row], &bands.cols[pos.col]);
        // A thin wall may be a pixel off, so the whole way across it is searched.
        let probe = match Part::at(pos) {
            _ if !bands.are_thin => [middle(down), middle(across)],
            Part::Post => return ink,
            Part::Level => [wider(down, pixels.rows), middle(across)],
            Part::Upright => [middle(down), wider(across, pixels.cols)],
            Part::Room => [0..0, 0..0],
        };
        if pixels.within(&probe).any(|id| id == ink) {
            return ink;
        }
        let area = [down.clone(), across.clone()];
        let is_border = [0, bands.rows.len() - 1].contains(&pos.row) || [0, bands.cols.len() - 1].contains(&pos.col);
        let can_be_marked = pixels.has_colour && (!bands.are_thin || Part::at(pos) == Part::Room || is_border);
        can_be_marked.then(|| pixels.colour_of(&area)).flatten().unwrap_or(paper)
    };
    (0..bands.rows.len()).flat_map(|row| (0..bands.cols.len()).map(move |col| Pos::new(row, col))).map(cell).collect()
}
