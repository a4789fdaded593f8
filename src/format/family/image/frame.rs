//! Finds the maze's outer wall in a picture.

use super::lattice::usual_runs;
use super::pixels::{Area, DARK, LIGHT, Pixels, sides, slice};
use crate::format::symbols::Id;

/// The pixels of the longest horizontal stroke in a caption.
const LETTER_WIDTH: usize = 12;

/// The symbol that draws the walls, and the area inside the margin.
pub fn find(pixels: &Pixels) -> (Id, Area) {
    let whole = [0..pixels.rows, 0..pixels.cols];
    if pixels.share_of_edge(&whole, DARK) == 1.0
        && let Some(frame) = outline(pixels, LIGHT)
        && pixels.within(&frame).filter(|&id| id == LIGHT).count() * 3 < frame[0].len() * frame[1].len()
    {
        return (LIGHT, frame);
    }
    let is_framed = pixels.share_of_edge(&whole, DARK) > 0.9;
    (DARK, if is_framed { None } else { outline(pixels, DARK) }.unwrap_or(whole))
}

/// The rectangle of `ink` that encloses the maze. A caption outside it has no long lines.
fn outline(pixels: &Pixels, ink: Id) -> Option<Area> {
    let mut down = vec![0u32; pixels.cols];
    let mut across = Vec::with_capacity(pixels.rows);
    let is_drawing = pixels.has_wide_margin(ink);
    for row in (0..pixels.rows).map(|row| pixels.row(row)) {
        down.iter_mut().zip(row).for_each(|(sum, &id)| *sum += u32::from(id == ink));
        let strokes = row.chunk_by(|a, b| a == b).filter(|run| run[0] == ink && run.len() > LETTER_WIDTH);
        across.push(
            if is_drawing { strokes.map(<[Id]>::len).sum() } else { memchr::memchr_iter(ink, row).count() } as u32
        );
    }
    let long = |sums: &[u32]| {
        let enough = sums.iter().max()?.div_ceil(2).max(1);
        Some(sums.iter().position(|&sum| sum >= enough)?..sums.iter().rposition(|&sum| sum >= enough)? + 1)
    };
    let mut area = [long(&across)?, long(&down)?];
    // The pixels by which a line may stray from a side.
    let mut wobble = 0;
    if is_drawing {
        area = outer_faces(pixels, ink, &area);
        wobble = usual_runs(pixels, ink, &area).map_or(0, |[_, gap]| gap / 5);
    }
    let walled = sides(&area).into_iter().zip([1, 1, 0, 0]).map(|(side, along)| {
        pixels.coverage(&pixels.widen(&side, 1 - along, wobble), along, ink) * side[along].len() as f64
    });
    let is_closed =
        area.iter().all(|side| side.len() >= 5) && walled.sum::<f64>() >= 1.5 * (area[0].len() + area[1].len()) as f64;
    let all: usize = down.iter().map(|&sum| sum as usize).sum();
    let outside = || all - pixels.within(&area).filter(|&id| id == ink).count();
    (is_closed && outside() <= if is_drawing { all / 2 } else { 0 }).then_some(area)
}

/// An outer wall that wobbles is no long line. So each side of `lines` moves out to where the ink that is joined to them
/// mostly begins. An arrow at a door is too narrow to move it.
fn outer_faces(pixels: &Pixels, ink: Id, lines: &Area) -> Area {
    let figure = figure(pixels, ink, lines.clone());
    [0, 1].map(|axis| {
        let has_ink_in_half = |range| pixels.coverage(&slice(&figure, axis, range), 1 - axis, ink) >= 0.5;
        let (outer, inner) = (&figure[axis], &lines[axis]);
        let [before, after] = [outer.start..inner.start, inner.end..outer.end].map(Vec::from_iter);
        let start = before.partition_point(|&at| !has_ink_in_half(outer.start..at + 1));
        outer.start + start..inner.end + after.partition_point(|&at| has_ink_in_half(at..outer.end))
    })
}

/// `area`, grown until no `ink` touches it.
fn figure(pixels: &Pixels, ink: Id, mut area: Area) -> Area {
    loop {
        let before = area.clone();
        for axis in [0, 1] {
            let wider = pixels.widen(&area, axis, 1)[axis].clone();
            if pixels.has(&slice(&area, axis, wider.start..area[axis].start), ink) {
                area[axis].start = wider.start;
            }
            if pixels.has(&slice(&area, axis, area[axis].end..wider.end), ink) {
                area[axis].end = wider.end;
            }
        }
        if area == before {
            return area;
        }
    }
}
