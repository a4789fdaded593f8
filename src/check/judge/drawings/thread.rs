//! Finds the order of the marked cells of a drawing. Walls are ignored here: the path is judged afterwards.

use rustc_hash::FxHashSet;

use crate::check::Point;
use crate::check::judge::solutions::SolutionSet;
use crate::maze::{Cell, Dir, Maze, Order, Tile};
use crate::progress::{Cancelled, Progress};

/// The steps, beyond one for each mark, that the search in one order may take.
const PATIENCE: usize = 20_000;

/// A path from the start through all of `marks` to a goal. One that is not yet `printed` comes first.
///
/// Where a path touches itself, this is a hard problem. But most such paths come from a search with one direction order,
/// and in that order the first try succeeds.
pub fn path(
    maze: &Maze,
    marks: &FxHashSet<Cell>,
    printed: &SolutionSet,
    progress: &Progress,
) -> Result<Option<Vec<Point>>, Cancelled> {
    let (mut search, mut repeated) = (Search { maze, left: FxHashSet::default() }, None);
    for order in Order::choices(maze.moves()) {
        progress.check()?;
        search.left.clone_from(marks);
        let (mut stack, mut moves, dirs) = (vec![(maze.start(), 0)], Vec::new(), order.dirs());
        if marks.iter().any(|&mark| search.is_dead_end(mark, maze.start())) {
            return Ok(None);
        }
        for _ in 0..PATIENCE + marks.len() * dirs.len() {
            let Some((cell, tried)) = stack.last_mut() else { return Ok(repeated) };
            let (cell, Some(&dir)) = (*cell, dirs.get(*tried)) else {
                search.left.extend(stack.pop().map(|(cell, _)| cell));
                moves.pop();
                continue;
            };
            *tried += 1;
            let next = maze.neighbour(cell, dir);
            if search.left.is_empty() && maze.is_goal(next) {
                let points =
                    stack.iter().map(|&(cell, _)| cell).chain([next]).map(|cell| Point::of(maze, cell)).collect();
                if !printed.contains(&[&moves[..], &[dir]].concat()) {
                    return Ok(Some(points));
                }
                repeated = Some(points);
            } else if search.left.remove(&next) {
                let cuts_off =
                    around(maze, cell).any(|mark| search.left.contains(&mark) && search.is_dead_end(mark, next));
                stack.push((next, if cuts_off { dirs.len() } else { 0 }));
                moves.push(dir);
            }
        }
    }
    Ok(repeated)
}

struct Search<'a> {
    maze: &'a Maze,
    /// The marks that are not on the path yet.
    left: FxHashSet<Cell>,
}

impl Search<'_> {
    /// Whether `mark` lacks a way in or a way out, once the path is at `top`.
    fn is_dead_end(&self, mark: Cell, top: Cell) -> bool {
        let is_free = |&cell: &Cell| cell == top || self.left.contains(&cell) || self.maze.is_goal(cell);
        around(self.maze, mark).filter(is_free).count() < 2
    }
}

/// The cells that a move could come from or go to, if there were no walls.
pub fn around(maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
    let dirs = if maze.moves().has_diagonals() { &Dir::EIGHT[..] } else { &Dir::ALL };
    dirs.iter().map(move |&dir| maze.neighbour(cell, dir)).filter(|&next| maze.tile(next) != Tile::Outside)
}

/// A path from `from` to a cell that `is_last`, along which each value is less by one, or by the cost of the move. An end
/// may have a letter in place of its value.
pub fn descent(
    maze: &Maze,
    from: Cell,
    is_last: impl Fn(Cell) -> bool,
    value: impl Fn(Cell) -> Option<i64>,
) -> Option<Vec<Cell>> {
    let follows = |cell: Cell, next: Cell| match (value(cell), value(next)) {
        (Some(here), Some(there)) => [1, maze.terrain(cell).cost().into()].contains(&here.saturating_sub(there)),
        (Some(here), None) => is_last(next) && here <= 3,
        (None, there) => cell == from && there.is_some(),
    };
    let (mut path, mut seen) = (vec![from], FxHashSet::from_iter([from]));
    while let Some(&cell) = path.last().filter(|&&cell| !is_last(cell)) {
        let onward = around(maze, cell).filter(|next| !seen.contains(next) && follows(cell, *next));
        match onward.min_by_key(|&next| (!is_last(next), value(next))) {
            Some(next) => path.extend(seen.insert(next).then_some(next)),
            None => drop(path.pop()),
        }
    }
    Some(path).filter(|path| path.len() > 1)
}
