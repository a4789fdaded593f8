//! Finds the rows and columns of cells in a scaled drawing, from where its ink begins and ends.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::pixels::{Area, Pixels, sides};
use crate::format::symbols::Id;

/// The search for a period takes time with the square of a side, so longer ones go unscaled.
const LONGEST_SIDE: usize = 1 << 16;

/// The pixels of each row and each column of cells.
pub struct Bands {
    pub rows: Vec<Range<usize>>,
    pub cols: Vec<Range<usize>>,
    /// Whether walls are much thinner than rooms.
    pub are_thin: bool,
    /// The pixels by which a thin wall may be off its band.
    pub reach: usize,
}

impl Bands {
    /// `None` where the cells are single pixels, or keep to no lattice.
    pub fn fit(pixels: &Pixels, ink: Id, frame: &Area) -> Option<Bands> {
        let [wall, gap] = usual_runs(pixels, ink, frame)?;
        if gap == 1 || wall == 1 && gap < 3 || frame.iter().any(|side| side.len() > LONGEST_SIDE) {
            return None;
        }
        let [down, across] = edges(pixels, ink, frame);
        let (rows, cols, are_thin, reach) = match rooms(&down, &across, wall) {
            Some([rows, cols]) => {
                let room = rows[1].len().min(cols[1].len());
                (rows, cols, room * 2 > wall * 3, (room / 4).max(slack((room + wall) as f64) as usize))
            }
            None => {
                let size = [&down, &across]
                    .map(|axis| axis.block_size(wall.min(gap)))
                    .into_iter()
                    .try_fold(f64::MAX, |a, b| Some(a.min(b?)))?;
                (down.blocks(size), across.blocks(size), false, 0)
            }
        };
        // Lines that stop short of a side have a margin there, which has no posts and no rooms.
        let is_reached = |(side, axis)| pixels.has(&pixels.widen(&side, axis, reach + wall), ink);
        (!are_thin || sides(frame).into_iter().zip([0, 0, 1, 1]).all(is_reached)).then_some(Bands {
            rows,
            cols,
            are_thin,
            reach,
        })
    }
}

/// The bands of walls this thick and of the rooms between them.
fn rooms(down: &Axis, across: &Axis, wall: usize) -> Option<[Vec<Range<usize>>; 2]> {
    let periods = [down.periods(wall).next()?, across.periods(wall).next()?];
    let shorter = periods[0].min(periods[1]);
    // Where few walls run one way, that way's period is a multiple of the true one, and rooms are square.
    let fit = |axis: &Axis, own: f64| {
        let ratio = own / shorter;
        let is_oblong = ratio < 1.5 || ratio < 2.8 && (ratio - 2.0).abs() > 0.1 && shorter >= 4.0 * (wall + 1) as f64;
        let off_square = |period: &f64| (period - shorter).abs();
        let near = axis.periods(wall).filter(|period| off_square(period) <= shorter / 2.0);
        Some(
            axis.rooms(
                wall,
                if is_oblong { own } else { near.min_by(|a, b| off_square(a).total_cmp(&off_square(b)))? },
            ),
        )
    };
    Some([fit(down, periods[0])?, fit(across, periods[1])?]).filter(|bands| bands.iter().any(|bands| bands.len() > 3))
}

/// The most usual lengths of a run of ink and of a run of paper, on some of the rows.
pub fn usual_runs(pixels: &Pixels, ink: Id, [rows, cols]: &Area) -> Option<[usize; 2]> {
    // Ink, paper, and paper at a side. That may be a sliver outside a wobbly wall, so it counts only for want of other.
    let mut counts: [FxHashMap<usize, usize>; 3] = Default::default();
    // An odd step meets rows of both parities.
    for row in rows.clone().step_by((rows.len() / 48) | 1) {
        let mut end = 0;
        for run in pixels.row(row)[cols.clone()].chunk_by(|a, b| (*a == ink) == (*b == ink)).take(512) {
            end += run.len();
            let kind = if run[0] == ink { 0 } else { 1 + usize::from(end == run.len() || end == cols.len()) };
            *counts[kind].entry(run.len()).or_default() += 1;
        }
    }
    // The shortest length that is not rare is one wall, or one room.
    let usual = |counts: &FxHashMap<usize, usize>| {
        let most = counts.values().max()?;
        // Slanting lines scatter the lengths, so that each is about as rare as the stray ones.
        let up_to =
            |length: usize| counts.iter().filter(|other| *other.0 <= length).map(|other| other.1).sum::<usize>();
        let (all, common) = (counts.values().sum(), counts.iter().filter(|&(_, count)| count * 4 >= *most));
        let lengths = common.map(|(&length, _)| length);
        let shortest = lengths.clone().filter(|&length| up_to(length) * 10 >= all).min().or(lengths.max())?;
        let near =
            counts.iter().filter(|&(&length, _)| (shortest..=shortest + usize::from(shortest > 1)).contains(&length));
        near.max_by_key(|&(&length, &count)| (count, Reverse(length))).map(|(&length, _)| length)
    };
    Some([usual(&counts[0])?, usual(&counts[1]).or_else(|| usual(&counts[2]))?])
}

/// Where ink meets paper along one side of the frame.
struct Axis {
    range: Range<usize>,
    /// Offsets from the start of `range`, each with the pixels that change there.
    edges: Vec<(f64, usize)>,
}

fn edges(pixels: &Pixels, ink: Id, [rows, cols]: &Area) -> [Axis; 2] {
    let (mut down, mut across) = (vec![0; rows.len()], vec![0; cols.len()]);
    let differ = |(&a, &b): (&Id, &Id)| u32::from((a == ink) != (b == ink));
    for row in rows.clone() {
        let line = &pixels.row(row)[cols.clone()];
        let above = &pixels.row(row.saturating_sub(1).max(rows.start))[cols.clone()];
        down[row - rows.start] = line.iter().zip(above).map(differ).sum();
        across[1..].iter_mut().zip(line.iter().zip(&line[1..])).for_each(|(sum, pair)| *sum += differ(pair));
    }
    [(rows, down), (cols, across)].map(|(range, sums): (_, Vec<u32>)| {
        let edges = sums.into_iter().enumerate().filter(|&(_, sum)| sum > 0).map(|(at, sum)| (at as f64, sum as usize));
        Axis { range: range.clone(), edges: edges.collect() }
    })
}

/// How far from its place an edge may be, through rounding and blur, in a lattice of this period.
fn slack(period: f64) -> f64 {
    let rounding = if period.fract() == 0.0 { 0.0 } else { 0.75 };
    (period / 10.0 + 0.2).floor().max(rounding)
}

impl Axis {
    /// Whether nearly all edges lie at a multiple of `period`, or `offset` past one. Letters and arrows are the rest.
    fn keeps_to(&self, period: f64, offset: f64, total: usize) -> bool {
        let slack = slack(period);
        let is_off = |at: f64| (at - (at / period).round() * period).abs() > slack;
        let mut allowance = if period < 8.0 { 0 } else { total / 12 };
        let mut strays = self.edges.iter().filter(|&&(at, _)| is_off(at) && is_off(at - offset));
        strays.all(|&(_, pixels)| allowance.checked_sub(pixels).map(|left| allowance = left).is_some())
    }

    fn total(&self) -> usize {
        self.edges.iter().map(|&(_, pixels)| pixels).sum()
    }

    fn band(&self, from: f64, to: f64) -> Range<usize> {
        let start = (self.range.start + from.round() as usize).min(self.range.end - 1);
        start..(self.range.start + to.round() as usize).clamp(start + 1, self.range.end)
    }

    /// The steps from wall to wall that explain the edges, the longest first.
    fn periods(&self, wall: usize) -> impl Iterator<Item = f64> {
        let (length, total) = (self.range.len().saturating_sub(wall), self.total());
        (1..=length / (wall + 2).max(4))
            .map(move |rooms| length as f64 / rooms as f64)
            .filter(move |&period| period >= 1.5 * wall as f64 && (period >= 6.0 || period.fract() == 0.0))
            .filter(move |&period| self.keeps_to(period, wall as f64, total))
    }

    fn rooms(&self, wall: usize, period: f64) -> Vec<Range<usize>> {
        let rooms = ((self.range.len() - wall) as f64 / period).round() as usize;
        let edge = |at: usize| (at / 2) as f64 * period + (at % 2 * wall) as f64;
        (0..=2 * rooms).map(|at| self.band(edge(at), edge(at + 1))).collect()
    }

    /// The largest size of square block, no larger than about `run`, that explains the edges.
    fn block_size(&self, run: usize) -> Option<f64> {
        let (length, total) = (self.range.len(), self.total());
        let sizes = (1..=length / 2).map(|blocks| length as f64 / blocks as f64);
        let mut sizes = sizes.filter(|&size| {
            size <= run as f64 * 1.25 + 1.0 && size * 4.0 >= run as f64 && (size >= 4.0 || size.fract() == 0.0)
        });
        sizes.find(|&size| self.keeps_to(size, 0.0, total))
    }

    fn blocks(&self, size: f64) -> Vec<Range<usize>> {
        let blocks = (self.range.len() as f64 / size).round().max(1.0);
        let size = self.range.len() as f64 / blocks;
        (0..blocks as usize).map(|at| self.band(at as f64 * size, (at + 1) as f64 * size)).collect()
    }
}
