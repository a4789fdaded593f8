//! How long the shortest solutions are, and how many there are.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::One;

use super::radix::product;
use crate::maze::{Cell, Cost, Maze};
use crate::progress::{Cancelled, Progress};
use crate::search::shortest::distances;

/// The mark of a cell at this depth; 0 means not reached. Neighbours differ in depth by one, so three values are
/// enough.
fn mark(depth: usize) -> u8 {
    (depth % 3) as u8 + 1
}

/// The moves in a shortest solution and the number of solutions that short, or `None` where there is no solution.
/// Solutions of the same cost can differ in their moves, and it gives the fewest.
pub fn shortest(maze: &Maze, progress: &Progress) -> Result<Option<(usize, BigUint)>, Cancelled> {
    if maze.is_weighted() { by_costs(maze, progress) } else { by_layers(maze, progress) }
}

/// If all paths meet in one cell, their number is a factor of the total. Setting it aside keeps the later sums small.
#[derive(Default)]
struct Factors(Vec<BigUint>);

impl Factors {
    fn take(&mut self, ways: &mut BigUint) {
        if !ways.is_one() {
            self.0.push(std::mem::replace(ways, BigUint::one()));
        }
    }

    fn product(&self, progress: &Progress) -> Result<BigUint, Cancelled> {
        product(&Vec::from_iter(&self.0), progress)
    }
}

/// Goes back from the nearest goals, the dearest cell first, by the moves that explain each cell's distance.
fn by_costs(maze: &Maze, progress: &Progress) -> Result<Option<(usize, BigUint)>, Cancelled> {
    let distances = distances(maze, progress)?;
    let Some(least) = maze.goals().iter().filter_map(|&goal| distances.cost(goal)).min() else { return Ok(None) };
    let nearest = maze.goals().iter().filter(|&&goal| distances.cost(goal) == Some(least));
    let mut waiting: BTreeMap<(Cost, Cell), _> = nearest.map(|&goal| ((least, goal), (0, BigUint::one()))).collect();
    let mut factors = Factors::default();
    while let Some(((cost, cell), (moves, mut ways))) = waiting.pop_last() {
        progress.check()?;
        if waiting.is_empty() {
            factors.take(&mut ways);
        }
        if cell == maze.start() {
            return Ok(Some((moves, factors.product(progress)?)));
        }
        for (dir, from) in maze.entrances(cell) {
            if let Some(before) = distances.cost(from).filter(|&before| before + maze.move_cost(dir, cell) == cost) {
                let (fewest, sum) = waiting.entry((before, from)).or_insert((usize::MAX, BigUint::ZERO));
                *fewest = (moves + 1).min(*fewest);
                *sum += &ways;
            }
        }
    }
    Ok(None)
}

/// Where every move costs 1, this needs only a byte for each cell.
fn by_layers(maze: &Maze, progress: &Progress) -> Result<Option<(usize, BigUint)>, Cancelled> {
    let mut marks = vec![0; maze.slots()];
    let Some((moves, goals)) = flood(maze, &mut marks, progress)? else { return Ok(None) };
    // Going back from the goals meets only cells that lie on a shortest solution.
    let mut layer: Vec<(Cell, BigUint)> = goals.into_iter().map(|goal| (goal, BigUint::one())).collect();
    let (mut next, mut factors) = (Vec::new(), Factors::default());
    for depth in (0..moves).rev() {
        progress.check()?;
        progress.set(1.0 - depth as f64 / moves as f64 / 2.0);
        for (cell, ways) in layer.drain(..) {
            let mut before =
                maze.entrances(cell).map(|(_, from)| from).filter(|from| marks[from.index()] == mark(depth));
            let first = before.next().expect("the flood came from somewhere");
            next.extend(before.map(|to| (to, ways.clone())));
            next.push((first, ways));
        }
        next.sort_by_key(|&(cell, _)| cell);
        next.dedup_by(|(cell, ways), (kept, sum)| (cell == kept).then(|| *sum += &*ways).is_some());
        if let [(_, ways)] = &mut next[..] {
            factors.take(ways);
        }
        std::mem::swap(&mut layer, &mut next);
    }
    Ok(Some((moves, factors.product(progress)?)))
}

/// Marks cells outwards from the start, as far as the nearest goals. Returns their depth, and those goals.
fn flood(maze: &Maze, marks: &mut [u8], progress: &Progress) -> Result<Option<(usize, Vec<Cell>)>, Cancelled> {
    let (mut layer, mut next) = (vec![maze.start()], Vec::new());
    marks[maze.start().index()] = mark(0);
    let (mut depth, mut reached) = (0, 0);
    while !layer.iter().any(|&cell| maze.is_goal(cell)) {
        if layer.is_empty() {
            return Ok(None);
        }
        progress.check()?;
        reached += layer.len();
        progress.set(reached as f64 / marks.len() as f64 / 2.0);
        depth += 1;
        for (_, to) in layer.drain(..).flat_map(|cell| maze.exits(cell)) {
            if marks[to.index()] == 0 {
                marks[to.index()] = mark(depth);
                next.push(to);
            }
        }
        std::mem::swap(&mut layer, &mut next);
    }
    layer.retain(|&cell| maze.is_goal(cell));
    Ok(Some((depth, layer)))
}
