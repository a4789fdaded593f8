//! Adds walls to a failing maze for as long as the program still fails in the same way.

use std::time::Duration;

use super::{Outcome, Test, TestError, Trial, first, is_solvable};
use crate::maze::{Cell, Maze};
use crate::progress::Progress;

/// The most runs that shrinking may take. Each run that does not end takes long, so those are fewer.
const RUNS: usize = 400;
const ENDLESS: usize = 12;

/// A trial with more walls than `failed`, if one fails in the same way.
pub fn shrink(
    test: &Test,
    failed: &Trial,
    usual_time: Duration,
    progress: &Progress,
) -> Result<Option<Trial>, TestError> {
    let is_endless = failed.outcome.is_endless();
    let timeout =
        if is_endless { test.timeout.min(usual_time * 10 + Duration::from_millis(200)) } else { test.timeout };
    let (mut smallest, mut runs, mut steps) = (None::<Trial>, 0, 0);
    // First it tries to fill the cells that no path reaches. If the failure needs them, it is not tried again.
    let (mut chunk, mut from, mut fills_unreached) = (usize::MAX, 0, true);
    while chunk > 0 && runs < RUNS && (!is_endless || steps < ENDLESS) {
        let trial = smallest.as_ref().unwrap_or(failed);
        let (maze, cells) = (&trial.maze, floor(test, &trial.maze));
        let chunks: Vec<&[Cell]> =
            if chunk == usize::MAX { vec![&[]] } else { cells.chunks(chunk).skip(from).take(RUNS - runs).collect() };
        let attempt = |index: usize, is_needless: &dyn Fn() -> bool| {
            let walled = test.frame.with(maze, chunks[index].iter().copied(), true);
            let walled = if fills_unreached { test.frame.with(&walled, unreached(&walled), true) } else { walled };
            let bytes = (is_solvable(&walled) == is_solvable(maze)).then(|| test.write(&walled).ok()).flatten();
            let Some(bytes) = bytes else { return Ok(None) };
            let smaller = test.try_on(walled, bytes, timeout, is_needless)?;
            Ok(is_alike(&trial.outcome, &smaller.outcome).then_some((index, smaller)))
        };
        let found = first(chunks.len(), progress, attempt)?;
        runs += found.as_ref().map_or(chunks.len(), |(index, _)| index + 1);
        (chunk, from) = match &found {
            _ if chunk == usize::MAX => {
                fills_unreached = found.is_some();
                (cells.len().div_ceil(4), 0)
            }
            Some((index, _)) => (chunk, from + index),
            // One wall can make another possible, so single cells are tried until none helps.
            None if chunk == 1 && from > 0 => (1, 0),
            None => (chunk / 2, 0),
        };
        steps += usize::from(found.is_some());
        smallest = found.map(|(_, trial)| trial).or(smallest);
    }
    Ok(match smallest {
        // A short wait may have ended a run that was only slow.
        Some(Trial { maze, bytes, .. }) if is_endless => {
            let again = test.try_on(maze, bytes, test.timeout, &|| progress.check().is_err())?;
            again.outcome.is_endless().then_some(again)
        }
        smallest => smallest,
    })
}

/// Whether two failures have the same fault and the same cause.
///
/// In a small maze many mistakes print the same, so a cause that shows only there fits by chance.
fn is_alike(first: &Outcome, second: &Outcome) -> bool {
    match (first, second) {
        (Outcome::Wrong(first), Outcome::Wrong(second)) => {
            let name = |report: &super::Report| report.cause.map(|cause| cause.name());
            first.first_kind() == second.first_kind() && name(first) == name(second)
        }
        // A slow flood runs out of time before it runs out of room.
        _ if first.is_endless() => second.is_endless(),
        _ => std::mem::discriminant(first) == std::mem::discriminant(second),
    }
}

/// The cells that a path from the start can reach, in an order that keeps each passage together.
fn reached(maze: &Maze) -> Vec<Cell> {
    let (mut is_seen, mut stack, mut cells) = (vec![false; maze.slots()], vec![maze.start()], Vec::new());
    while let Some(cell) = stack.pop() {
        if !std::mem::replace(&mut is_seen[cell.index()], true) {
            cells.push(cell);
            stack.extend(maze.exits(cell).map(|(_, next)| next));
        }
    }
    cells
}

fn unreached(maze: &Maze) -> impl Iterator<Item = Cell> + '_ {
    let mut reached = reached(maze);
    reached.sort_unstable();
    maze.cells().filter(move |cell| maze.is_open(*cell) && reached.binary_search(cell).is_err())
}

/// The floor that may become wall.
fn floor(test: &Test, maze: &Maze) -> Vec<Cell> {
    reached(maze).into_iter().chain(unreached(maze)).filter(|&cell| test.frame.is_free(cell)).collect()
}
