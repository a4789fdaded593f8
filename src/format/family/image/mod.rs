//! PNG, BMP, GIF and JPEG: a pixel for each cell, or a drawing at any scale, with or without a margin.

mod lattice;
mod pixels;
mod ruled;

use std::io::Cursor;
use std::ops::Range;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};

use self::lattice::Bands;
use self::pixels::{Area, DARK, LIGHT, NAMES, Pixels};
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

    let whole = [0..pixels.rows, 0..pixels.cols];
    if is_labelled {
        let cols = pixels.cols;
        return Ok(Some(found(pixels.crop(&whole), cols, DARK)?));
    }
    // A light edge is a margin or floor, unless it has two ways in and encloses a generator's rooms.
    if pixels.has_two_dark_gaps() {
        let negative = read(pixels.clone(), LIGHT, &whole)?;
        if negative.sheet.is_carved(LIGHT) {
            return Ok(Some(negative));
        }
    }
    let (ink, frame) = pixels.frame();
    read(pixels, ink, &frame).map(Some)
}

/// The cells inside `frame`, where `ink` draws the walls.
fn read(pixels: Pixels, ink: Id, frame: &Area) -> Result<Found, Error> {
    let mut notes = Vec::new();
    let is_cropped = *frame != [0..pixels.rows, 0..pixels.cols];
    notes.extend((ink == LIGHT).then(|| "the light lines are taken for the walls".into()));
    notes.extend(is_cropped.then(|| "the margin around the outer wall is cropped".into()));
    // With a margin left on, the way between its open corners would run round the outside.
    let has_ends = is_cropped || !pixels.has_wide_margin(ink);
    let mut thin_walls = false;
    let scaled = ruled::cells(&pixels, frame).or_else(|| {
        let bands = Bands::fit(&pixels, ink, frame)?;
        thin_walls = bands.are_thin;
        Some((sample(&pixels, ink, &bands), bands.cols.len()))
    });
    notes.push(match &scaled {
        Some((cells, cols)) => format!("the picture is taken for {}x{cols} cells", cells.len() / cols),
        None => "each pixel is taken for a cell".into(),
    });
    let (cells, cols) = scaled.unwrap_or_else(|| (pixels.crop(frame), frame[1].len()));
    Ok(Found { thin_walls, has_ends, notes, ..found(cells, cols, ink)? })
}

fn found(cells: Vec<Id>, cols: usize, ink: Id) -> Result<Found, Error> {
    let mut alphabet = Alphabet::default();
    for name in NAMES {
        alphabet.id(name)?;
    }
    let walls: &[&str] = if ink == DARK { &["dark"] } else { &["light"] };
    Ok(Found { walls: Some(walls), ..Found::new(Sheet::new(cells, cols, alphabet)?) })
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
