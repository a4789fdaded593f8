//! Pictures with a line around every cell, as on squared paper. Such lines cross the whole picture
//! unbroken, which the walls of a maze do not.

use std::ops::Range;

use super::pixels::{Area, DARK, LIGHT, Pixels};
use crate::format::symbols::Id;

/// The least step from line to line, in pixels and in the lines' own thickness.
const LEAST_PITCH: [f64; 2] = [6.0, 4.0];

/// The cells between the lines, and how many there are in a row, if the picture is ruled.
pub fn cells(pixels: &Pixels, [rows, cols]: &Area) -> Option<(Vec<Id>, usize)> {
    let horizontal: Vec<Option<Id>> =
        rows.clone().map(|row| sole(pixels.row(row)[cols.clone()].iter().copied())).collect();
    let down = pitch(&horizontal)?;
    let vertical: Vec<Option<Id>> =
        cols.clone().map(|col| sole(rows.clone().map(|row| pixels.row(row)[col]))).collect();
    let rows = middles(&horizontal, rows.start, down)?;
    let cols = middles(&vertical, cols.start, pitch(&vertical).unwrap_or(down))?;

    let cell = |area: Area| {
        let is_dark = pixels.within(&area).filter(|&id| id == DARK).count() * 2 > area[0].len() * area[1].len();
        if is_dark { DARK } else { pixels.colour_of(&area).unwrap_or(LIGHT) }
    };
    let cells: Vec<Id> = rows.iter().flat_map(|row| cols.iter().map(|col| cell([row.clone(), col.clone()]))).collect();
    // Between blocks that are all dark, the lines are aisles.
    cells.iter().any(|&id| id != DARK).then_some((cells, cols.len()))
}

/// The symbol of a line of pixels that has only one.
fn sole(mut line: impl Iterator<Item = Id>) -> Option<Id> {
    line.next().filter(|&first| line.all(|id| id == first))
}

/// The step between the thinnest unbroken lines. Thicker ones have merged with a row of cells.
fn pitch(lines: &[Option<Id>]) -> Option<f64> {
    let runs = lines.chunk_by(|a, b| a == b).scan(0, |end, run| {
        *end += run.len();
        Some((*end - run.len()..*end, run[0]))
    });
    let is_inner = |(run, id): &(Range<usize>, Option<Id>)| id.is_some() && run.start > 0 && run.end < lines.len();
    let mut runs: Vec<Range<usize>> = runs.filter(is_inner).map(|(run, _)| run).collect();
    let thickness = runs.iter().map(Range::len).min()?;
    runs.retain(|run| run.len() <= thickness + 1);
    let mut steps: Vec<usize> = runs.windows(2).map(|pair| pair[1].start - pair[0].start).collect();
    let shortest = *steps.iter().min()?;
    steps.retain(|&step| step * 2 < shortest * 3);
    let pitch = steps.iter().sum::<usize>() as f64 / steps.len() as f64;
    (pitch >= LEAST_PITCH[0].max(LEAST_PITCH[1] * thickness as f64)).then_some(pitch)
}

/// The middle half of each cell, if a line parts each from the next. The first pixel is at `offset`.
fn middles(lines: &[Option<Id>], offset: usize, pitch: f64) -> Option<Vec<Range<usize>>> {
    let count = (lines.len() as f64 / pitch).round() as usize;
    let around = |halves: usize| {
        let [from, to] = [2 * halves - 1, 2 * halves + 1].map(|quarters| quarters * lines.len() / (4 * count));
        from..to
    };
    let is_ruled = count > 2 && (1..count).all(|cell| lines[around(2 * cell)].iter().any(Option::is_some));
    is_ruled.then(|| (0..count).map(|cell| around(2 * cell + 1)).map(|at| offset + at.start..offset + at.end).collect())
}
