//! Counting with only down and right.
//!
//! The paths from a cell are those from the cell below it plus those from the cell to its right. Each move goes on to
//! the next *diagonal*, the cells with the same row + column. So the counts are worked out one diagonal at a time, from
//! the last, with one addition for each cell.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::budget::{Error, Resources};
use super::meter::Meter;
use super::plan::part_work;
use super::radix::fraction;
use super::shares::{ALL, Shares};
use crate::maze::{Cell, Dir, Maze, Order, Pos};

/// The number of paths to a goal from the cells of one diagonal.
#[derive(Clone)]
struct Diagonal {
    /// The row + column of its cells.
    number: usize,
    first_row: usize,
    paths: Vec<BigUint>,
}

impl Diagonal {
    /// The one after the last, which has no cells.
    fn past_the_end(maze: &Maze) -> Diagonal {
        Diagonal { number: maze.rows() + maze.cols() - 1, first_row: 0, paths: Vec::new() }
    }

    fn at(&self, row: usize) -> &BigUint {
        static ZERO: BigUint = BigUint::ZERO;
        self.paths.get(row.wrapping_sub(self.first_row)).unwrap_or(&ZERO)
    }

    /// Goes back to diagonal `number`, over the cells that are below and to the right of `origin`. For each that is
    /// floor, `counted` gets the paths that go down from it, and all of its paths.
    fn back_to(
        mut self,
        number: usize,
        origin: Pos,
        maze: &Maze,
        meter: &Meter,
        mut counted: impl FnMut(Cell, &BigUint, &BigUint),
    ) -> Result<Diagonal, Error> {
        let mut spare = Vec::new();
        while self.number > number {
            meter.check()?;
            self.number -= 1;
            let first_row = origin.row.max((self.number + 1).saturating_sub(maze.cols()));
            spare.clear();
            for row in first_row..maze.rows().min(self.number - origin.col + 1) {
                let cell = maze.cell(Pos::new(row, self.number - row));
                if maze.is_goal(cell) || !maze.is_open(cell) {
                    spare.push(if maze.is_goal(cell) { BigUint::one() } else { BigUint::ZERO });
                    continue;
                }
                let right = self.paths.get_mut(row.wrapping_sub(self.first_row)).map(std::mem::take);
                let paths = right.unwrap_or_default() + self.at(row + 1);
                counted(cell, self.at(row + 1), &paths);
                spare.push(paths);
            }
            meter.spend(spare.len() as f64 * cell_work(maze));
            std::mem::swap(&mut self.paths, &mut spare);
            self.first_row = first_row;
        }
        Ok(self)
    }
}

/// The most bits that a count can have. It is at most n choose k, which is below both 2ⁿ and nᵏ.
fn most_bits(maze: &Maze) -> f64 {
    let (length, side) = ((maze.rows() + maze.cols()) as f64, maze.rows().min(maze.cols()) as f64);
    length.min(side * length.log2())
}

fn cell_work(maze: &Maze) -> f64 {
    part_work(most_bits(maze) / 2.0)
}

/// What the count costs.
pub(super) fn cost(maze: &Maze) -> Resources {
    let bytes = maze.rows().min(maze.cols()) as f64 * most_bits(maze) / 8.0;
    Resources { bytes, work: (maze.rows() * maze.cols()) as f64 * cell_work(maze) }
}

/// What a solution costs, or the shares.
pub(super) fn query_cost(maze: &Maze) -> Resources {
    let count = cost(maze);
    Resources { bytes: (count.bytes * 4.0).max(count.bytes + maze.slots() as f64 * 8.0), work: count.work * 2.0 }
}

fn count_with(maze: &Maze, meter: &Meter, counted: impl FnMut(Cell, &BigUint, &BigUint)) -> Result<BigUint, Error> {
    let start = maze.pos(maze.start());
    let first = Diagonal::past_the_end(maze).back_to(start.row + start.col, start, maze, meter, counted)?;
    Ok(first.at(start.row).clone())
}

pub(super) fn count(maze: &Maze, meter: &Meter) -> Result<BigUint, Error> {
    count_with(maze, meter, |_, _, _| {})
}

/// The solution that has `rank` others before it.
///
/// The walk needs the diagonals from first to last, and they are made from last to first. To keep them all would take
/// too much memory, so it keeps one halfway to the end, one halfway to that, and so on.
pub(super) fn solution(maze: &Maze, order: Order, mut rank: BigUint, meter: &Meter) -> Result<Vec<Dir>, Error> {
    let (mut moves, mut cell, mut kept) = (Vec::new(), maze.start(), vec![Diagonal::past_the_end(maze)]);
    while !maze.is_goal(cell) {
        let pos = maze.pos(cell);
        let next = pos.row + pos.col + 1;
        while let Some(later) = kept.last().filter(|later| later.number > next) {
            kept.push(later.clone().back_to(next.midpoint(later.number), pos, maze, meter, |_, _, _| {})?);
        }
        let diagonal = kept.pop().expect("a solution ends before the last diagonal");
        let [first, second] = [0, 1].map(|at| order.dirs()[at]);
        let paths = diagonal.at(pos.row + usize::from(first == Dir::Down));
        let dir = if rank < *paths { first } else { second };
        if dir == second {
            rank -= paths;
        }
        moves.push(dir);
        cell = maze.neighbour(cell, dir);
    }
    Ok(moves)
}

/// The solutions flow from the start, and each cell divides its share between its two moves.
pub(super) fn shares(maze: &Maze, meter: &Meter) -> Result<Shares, Error> {
    // The part of a cell's paths that go down. It is exactly 0 or 1 only where none or all of them do.
    let mut downwards = vec![0f32; maze.slots()];
    let total = count_with(maze, meter, |cell, down, all| {
        downwards[cell.index()] = match down {
            _ if down.is_zero() => 0.0,
            _ if down == all => 1.0,
            _ => (fraction(down, all) as f32).clamp(f32::MIN_POSITIVE, 1f32.next_down()),
        }
    })?;
    let mut shares = vec![0.0; maze.slots()];
    let mut flow = Vec::from_iter((!total.is_zero()).then_some((maze.start(), 1.0)));
    let (mut next, mut some_have_ended) = (Vec::new(), false);
    while !flow.is_empty() {
        meter.check()?;
        let has_all = flow.len() == 1 && !some_have_ended;
        for (cell, share) in flow.drain(..) {
            shares[cell.index()] = if has_all { ALL } else { (share as f32).max(f32::MIN_POSITIVE) };
            some_have_ended |= maze.is_goal(cell);
            let down = f64::from(downwards[cell.index()]);
            let parts = [(Dir::Right, 1.0 - down), (Dir::Down, down)].into_iter();
            let taken = parts.filter(|&(_, part)| part > 0.0 && !maze.is_goal(cell));
            next.extend(taken.map(|(dir, part)| (maze.neighbour(cell, dir), share * part)));
        }
        next.dedup_by(|(cell, share), (kept, sum)| (cell == kept).then(|| *sum += *share).is_some());
        std::mem::swap(&mut flow, &mut next);
    }
    Ok(Shares(shares))
}
