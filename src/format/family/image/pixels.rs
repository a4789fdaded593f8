//! Sorts pixels into dark, light and a few colours.

use std::ops::Range;

use crate::format::symbols::{Id, tally};
use crate::maze::Pos;

/// The symbols of an image, in the order of their ids.
pub const NAMES: [&str; 6] = ["dark", "light", "red", "green", "blue", "yellow"];
pub const DARK: Id = 128;
pub const LIGHT: Id = DARK + 1;
const RED: Id = DARK + 2;
const GREEN: Id = DARK + 3;
const BLUE: Id = DARK + 4;
const YELLOW: Id = DARK + 5;

/// A picture, the right way up.
pub struct Image {
    /// The [`shade`] of each pixel, row by row.
    pub shades: Vec<Id>,
    pub cols: usize,
    /// The text of the maze that it [carries](super::carried).
    pub carried: Option<String>,
}

/// Rows and columns of pixels.
pub type Area = [Range<usize>; 2];

#[derive(Clone)]
pub struct Pixels {
    pub rows: usize,
    pub cols: usize,
    pub has_colour: bool,
    /// Whether it has greys between its darkest and its lightest, as smoothed lines do.
    pub is_smoothed: bool,
    /// Some places that are taken for light, each with whether it lies in a patch of grey and not on the paper.
    light_samples: Vec<(Pos, bool)>,
    ids: Vec<Id>,
}

impl Pixels {
    pub fn of(Image { shades: mut ids, cols, .. }: Image) -> Pixels {
        let rows = ids.len() / cols;
        let greys = |so_far: (Id, Id), &id: &Id| (so_far.0.min(id), so_far.1.max(if id < DARK { id } else { 0 }));
        let (darkest, lightest) = ids.iter().fold((DARK - 1, 0), greys);
        // Halfway between the extremes, unless there is no contrast to divide.
        let threshold = if lightest.saturating_sub(darkest) < 16 { DARK / 2 } else { darkest.midpoint(lightest) };
        let is_smoothed = ids.iter().take(1 << 16).any(|&id| darkest < id && id < lightest);
        let light_samples = light_samples(&ids, cols, threshold, lightest);
        ids.iter_mut().for_each(|id| *id = if *id >= DARK { *id } else { DARK + Id::from(*id > threshold) });

        // A colour stands in for dark or light where it draws the walls, or the floor, in their place.
        let mut counts = tally(std::iter::once(&ids[..]));
        let count = |counts: &[usize; 256], id: Id| counts[usize::from(id)];
        for (missing, colours) in [(DARK, [BLUE, RED, GREEN, YELLOW]), (LIGHT, [YELLOW, GREEN, RED, BLUE])] {
            let is_main =
                |&colour: &Id| count(&counts, colour) > (20 * count(&counts, missing)).max(ids.len() / 25).max(4);
            if let Some(colour) = colours.into_iter().find(is_main) {
                ids.iter_mut().for_each(|id| *id = if *id == colour { missing } else { *id });
                counts[usize::from(colour)] = 0;
            }
        }
        Pixels {
            rows,
            cols,
            is_smoothed,
            light_samples,
            has_colour: (RED..=YELLOW).any(|id| count(&counts, id) > 0),
            ids,
        }
    }

    pub fn row(&self, row: usize) -> &[Id] {
        &self.ids[row * self.cols..][..self.cols]
    }

    pub fn within<'a>(&'a self, [rows, cols]: &'a Area) -> impl Iterator<Item = Id> + 'a {
        rows.clone().flat_map(|row| &self.row(row)[cols.clone()]).copied()
    }

    pub fn crop(mut self, [rows, cols]: &Area) -> Vec<Id> {
        if cols.len() < self.cols || rows.start > 0 {
            for (to, from) in rows.clone().enumerate() {
                self.ids.copy_within(from * self.cols + cols.start..from * self.cols + cols.end, to * cols.len());
            }
        }
        self.ids.truncate(rows.len() * cols.len());
        self.ids
    }

    /// The colour that covers a fair part of `area`, if one does.
    pub fn colour_of(&self, area: &Area) -> Option<Id> {
        let counts = (RED..=YELLOW).map(|colour| (self.within(area).filter(|&id| id == colour).count(), colour));
        counts.max().filter(|&(count, _)| count * 10 > area[0].len() * area[1].len()).map(|(_, colour)| colour)
    }

    /// How much of the length of `strip`, along `axis`, has `id` somewhere across it.
    pub fn coverage(&self, strip: &Area, axis: usize, id: Id) -> f64 {
        let covered = strip[axis].clone().filter(|&at| self.has(&slice(strip, axis, at..at + 1), id));
        covered.count() as f64 / strip[axis].len() as f64
    }

    pub fn has(&self, area: &Area, id: Id) -> bool {
        self.within(area).any(|other| other == id)
    }

    /// `area`, with `by` more pixels on both sides of `axis`, as far as the picture goes.
    pub fn widen(&self, area: &Area, axis: usize, by: usize) -> Area {
        slice(area, axis, area[axis].start.saturating_sub(by)..(area[axis].end + by).min([self.rows, self.cols][axis]))
    }

    /// Whether this is a picture, too large to have been drawn cell by cell, with next to no `ink` at its edge.
    pub fn has_wide_margin(&self, ink: Id) -> bool {
        self.rows.min(self.cols) > 60 && self.share_of_edge(&[0..self.rows, 0..self.cols], ink) < 0.05
    }

    /// Whether some of the light in `area` is paper and some is grey, so that one of the two may be wall.
    pub fn has_grey_patches(&self, [rows, cols]: &Area) -> bool {
        let samples =
            || self.light_samples.iter().filter(|(pos, _)| rows.contains(&pos.row) && cols.contains(&pos.col));
        let (grey, all) = (samples().filter(|&&(_, is_grey)| is_grey).count(), samples().count());
        100 * grey.min(all - grey) > all
    }

    /// Whether the picture's edge is light at the corners, and dark in just two places.
    pub fn has_two_dark_gaps(&self) -> bool {
        let sides = sides(&[0..self.rows, 0..self.cols]).map(|side| self.within(&side).collect::<Vec<_>>());
        let runs = sides.iter().flat_map(|side| side.chunk_by(|a, b| a == b));
        sides.iter().all(|side| side[0] == LIGHT) && runs.filter(|run| run[0] == DARK).count() == 2
    }

    /// How much of the edge of `area` is `id`.
    pub fn share_of_edge(&self, area: &Area, id: Id) -> f64 {
        let count = sides(area).iter().flat_map(|side| self.within(side)).filter(|&other| other == id).count();
        count as f64 / (2 * (area[0].len() + area[1].len())) as f64
    }
}

/// Up to about 100×100 places, at which a small square has one level of grey above `threshold`. Lines and smoothed edges
/// fill no such square.
fn light_samples(shades: &[Id], cols: usize, threshold: Id, paper: Id) -> Vec<(Pos, bool)> {
    const SIDE: usize = 4;
    let spread = |all: usize| (0..all.saturating_sub(SIDE)).step_by(all / 100 + 1);
    let sample = |pos: Pos| {
        let level = |down: usize, right: usize| shades[(pos.row + down) * cols + pos.col + right];
        let is_flat =
            (0..=SIDE).all(|at| [level(at, at), level(at, SIDE - at)].iter().all(|it| it.abs_diff(level(0, 0)) <= 1));
        (is_flat && (threshold + 1..DARK).contains(&level(0, 0))).then(|| (pos, paper - level(0, 0) > 12))
    };
    spread(shades.len() / cols)
        .flat_map(|row| spread(cols).map(move |col| Pos::new(row, col)))
        .filter_map(sample)
        .collect()
}

/// `area` with another `range` of rows (`axis` 0) or of columns (1).
pub fn slice(area: &Area, axis: usize, range: Range<usize>) -> Area {
    let mut area = area.clone();
    area[axis] = range;
    area
}

/// The top and bottom rows of an area, and its left and right columns.
pub fn sides([rows, cols]: &Area) -> [Area; 4] {
    let ends = |range: &Range<usize>| [range.start..range.start + 1, range.end - 1..range.end];
    let ([top, bottom], [left, right]) = (ends(rows), ends(cols));
    [[top, cols.clone()], [bottom, cols.clone()], [rows.clone(), left], [rows.clone(), right]]
}

/// A strong colour's id, or else a level of grey below [`DARK`]. What is transparent shows white paper.
#[inline]
pub fn shade([r, g, b, alpha]: [u8; 4]) -> Id {
    let (high, low) = (r.max(g).max(b), r.min(g).min(b));
    if high - low < 100 || alpha < 128 {
        let grey = (2 * u16::from(r) + 5 * u16::from(g) + u16::from(b)) / 8;
        return ((255 - (255 - grey) * u16::from(alpha) / 255) / 2) as Id;
    }
    match [r, g, b].map(|channel| channel > high.midpoint(low)) {
        [true, true, _] => YELLOW,
        [true, false, _] => RED,
        [false, true, false] => GREEN,
        [false, _, _] => BLUE,
    }
}
