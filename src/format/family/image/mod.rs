//! PNG, BMP, GIF and JPEG: a pixel for each cell, or a drawing at any scale, with or without a margin.

pub mod carried;
mod decode;
mod dots;
mod frame;
mod lattice;
mod pixels;
mod ruled;

use std::ops::Range;

use self::lattice::Bands;
use self::pixels::{Area, DARK, LIGHT, NAMES, Pixels, slice};
use super::rooms::Part;
use crate::format::candidate::{EndRule, Parsed};
use crate::format::footer::Footer;
use crate::format::symbols::{Alphabet, Id, SymbolGrid};
use crate::format::{Error, Scope};
use crate::maze::Pos;
use crate::text::tr;

/// The text by which a PNG says that it has a pixel for each cell and no margin. It holds the size,
/// so that it is void once the image has been scaled.
pub fn pixel_label(rows: usize, cols: usize) -> String {
    format!("maze of {rows}x{cols} cells")
}

/// `None` for a file that is no image.
pub fn find(bytes: &[u8], scope: Scope) -> Option<Result<Parsed, Error>> {
    Some(decode::decode(bytes)?.and_then(|image| match &image.carried {
        Some(text) => carried::parse(text, &image, scope),
        None => Ok(Parsed { footer: Footer::default().under(scope), ..parse(bytes, Pixels::of(image))? }),
    }))
}

fn parse(bytes: &[u8], pixels: Pixels) -> Result<Parsed, Error> {
    let label = pixel_label(pixels.rows, pixels.cols);
    let is_labelled = memchr::memmem::find(&bytes[..bytes.len().min(256)], label.as_bytes()).is_some();

    let whole = [0..pixels.rows, 0..pixels.cols];
    if is_labelled {
        let cols = pixels.cols;
        return parsed(pixels.crop(&whole), cols, DARK);
    }
    // A light edge is a margin or floor, unless it has two ways in and encloses a generator's rooms.
    if pixels.has_two_dark_gaps() {
        let negative = read(pixels.clone(), LIGHT, &whole)?;
        if negative.symbols.is_carved(LIGHT) {
            return Ok(negative);
        }
    }
    let (ink, frame) = frame::find(&pixels);
    read(pixels, ink, &frame)
}

/// The cells inside `frame`, where `ink` draws the walls.
fn read(pixels: Pixels, ink: Id, frame: &Area) -> Result<Parsed, Error> {
    let mut notes = Vec::new();
    let is_cropped = *frame != [0..pixels.rows, 0..pixels.cols];
    notes.extend((ink == LIGHT).then(|| tr!("read-light-walls")));
    notes.extend(is_cropped.then(|| tr!("read-margin-cropped")));
    let (mut thin_walls, mut has_broken_wall) = (false, false);
    let scaled = ruled::cells(&pixels, frame).or_else(|| {
        let bands = Bands::fit(&pixels, ink, frame)?;
        let (cells, cols) = (sample(&pixels, ink, &bands, &mut has_broken_wall), bands.cols.len());
        if bands.are_thin && is_too_fine(&cells, cols, ink) {
            return None;
        }
        thin_walls = bands.are_thin;
        Some((cells, cols))
    });
    notes.push(match &scaled {
        Some((cells, cols)) => tr!("read-picture-cells", rows = cells.len() / cols, cols = cols),
        None => tr!("read-pixel-cells"),
    });
    // A large picture with thick walls or wide passages, or with greys and little wall, was not drawn pixel by pixel.
    let is_coarse = || lattice::usual_runs(&pixels, ink, frame).is_some_and(|[wall, gap]| wall.max(gap) > 3);
    let is_sparse = || pixels.within(frame).filter(|&id| id == ink).count() * 4 < frame[0].len() * frame[1].len();
    let is_freehand = scaled.is_none()
        && pixels.rows.min(pixels.cols) > 60
        && (is_coarse() || pixels.is_smoothed && (pixels.share_of_edge(frame, ink) < 0.5 || is_sparse()));
    // Open corners may lie outside the outer wall, where that wanders or a margin is left on.
    let ends =
        if is_freehand || !is_cropped && pixels.has_wide_margin(ink) { EndRule::Markers } else { EndRule::Usual };
    // The outlines of grey blocks would pass for thin walls.
    let has_grey_blocks = thin_walls && pixels.has_grey_patches(frame);
    let is_scaled = scaled.is_some();
    let (cells, cols) = scaled.unwrap_or_else(|| (pixels.crop(frame), frame[1].len()));
    let mut parsed = parsed(cells, cols, ink)?;
    if !is_scaled {
        parsed.symbols.dots = dots::find(&parsed.symbols);
    }
    let symbols = &parsed.symbols;
    // A few cells of a colour are markers. More may be walls, or may hide an end.
    let is_widespread = |&id: &Id| id > LIGHT && symbols.count(id) > 4;
    let wall_doubt = match symbols.ids().into_iter().find(is_widespread) {
        _ if symbols.count(ink) == 0 => Some(tr!("read-picture-has-no-wall")),
        _ if is_freehand => Some(tr!("read-picture-has-no-grid")),
        None if has_broken_wall => Some(tr!("read-wall-broken")),
        None if has_grey_blocks => Some(tr!("read-grey-unclear")),
        colour => colour.map(|id| tr!("read-colour-unclear", colour = symbols.name(id))),
    };
    let wall_doubt = wall_doubt.map(|doubt| (doubt, tr!("read-name-the-walls", symbols = symbols.list())));
    Ok(Parsed { thin_walls, ends, notes, wall_doubt, ..parsed })
}

fn parsed(cells: Vec<Id>, cols: usize, ink: Id) -> Result<Parsed, Error> {
    let mut alphabet = Alphabet::default();
    for name in NAMES {
        alphabet.id(name)?;
    }
    let walls: &[&str] = if ink == DARK { &["dark"] } else { &["light"] };
    Ok(Parsed { walls: Some(walls), ..Parsed::new(SymbolGrid::new(cells, cols, alphabet)?) })
}

/// Whether the walls on every second or third line meet none on the lines between. Those lines then cross the true
/// rooms, and what stands on them is a drawn solution.
fn is_too_fine(cells: &[Id], cols: usize, ink: Id) -> bool {
    let rows = cells.len() / cols;
    let is_wall = |row: usize, col: usize| row < rows && col < cols && cells[row * cols + col] == ink;
    let is_junction = |&(row, col): &(usize, usize)| {
        (is_wall(row.wrapping_sub(1), col) || is_wall(row + 1, col))
            && (is_wall(row, col.wrapping_sub(1)) || is_wall(row, col + 1))
    };
    let posts = (0..rows).step_by(2).flat_map(|row| (0..cols).step_by(2).map(move |col| (row, col)));
    let junctions = posts.filter(is_junction);
    let keeps_apart = |step: usize| {
        rows % step == 1
            && cols % step == 1
            && junctions.clone().all(|(row, col)| (row % step == 0) == (col % step == 0))
    };
    // Lines are two cells apart.
    junctions.clone().next().is_some() && [4, 6].into_iter().any(keeps_apart)
}

/// A symbol for each crossing of two bands. A thin wall that is drawn only in part sets `has_broken_wall`.
fn sample(pixels: &Pixels, ink: Id, bands: &Bands, has_broken_wall: &mut bool) -> Vec<Id> {
    let paper = if ink == DARK { LIGHT } else { DARK };
    let middle = |band: &Range<usize>| band.start.midpoint(band.end)..band.start.midpoint(band.end) + 1;
    // A wall runs from post to post, which a line or an arrow that crosses its place does not.
    let mut is_wall = |area: &Area, along: usize, may_be_door: bool| {
        let (length, strip) = (&area[along], pixels.widen(area, 1 - along, bands.reach));
        let inner = length.start + length.len() / 8..length.end - length.len() / 8;
        let coverage = pixels.coverage(&slice(&strip, along, inner), along, ink);
        // A door may hold the head of an arrow.
        let least = if may_be_door { 0.5 } else { 0.2 };
        *has_broken_wall |= (least..0.8).contains(&coverage) && pixels.has(area, ink);
        coverage >= 0.65
    };
    let cell = |pos: Pos| {
        let area = [bands.rows[pos.row].clone(), bands.cols[pos.col].clone()];
        let is_border = [0, bands.rows.len() - 1].contains(&pos.row) || [0, bands.cols.len() - 1].contains(&pos.col);
        let is_ink = match Part::at(pos) {
            _ if !bands.are_thin => pixels.has(&area.each_ref().map(middle), ink),
            Part::Post => true,
            Part::Horizontal => is_wall(&area, 1, is_border),
            Part::Vertical => is_wall(&area, 0, is_border),
            Part::Room => false,
        };
        if is_ink {
            return ink;
        }
        let can_be_marked = !bands.are_thin || Part::at(pos) == Part::Room || is_border;
        let is_filled = |&colour: &Id| can_be_marked || pixels.within(&area).all(|id| id == colour);
        pixels.has_colour.then(|| pixels.colour_of(&area)).flatten().filter(is_filled).unwrap_or(paper)
    };
    (0..bands.rows.len()).flat_map(|row| (0..bands.cols.len()).map(move |col| Pos::new(row, col))).map(cell).collect()
}
