//! Walls at random, from corner to corner, with a way through.

use std::collections::VecDeque;

use super::random::Random;
use super::recorder::{Audience, Deed};
use super::{Error, Recipe};
use crate::maze::{Cell, Dir, Grid, Pos, Tile};
use crate::progress::{Cancelled, Progress};

/// The share of cells that are walls, before any loops are opened.
const DENSITY: f64 = 0.3;

pub(super) fn scatter(recipe: &Recipe, audience: &mut Audience, progress: &Progress) -> Result<Grid, Error> {
    let (mut random, density) = (Random::new(recipe.seed), DENSITY * (1.0 - recipe.loops));
    let mut grid = Grid::from_fn(recipe.rows, recipe.cols, |_| random.chance(density))?;
    audience.show(|recorder| {
        let walls = grid.cells().filter(|&cell| !grid.is_open(cell));
        walls.fold(recorder, |recorder, cell| recorder.set_wall(cell, true).step(Deed::Drop, cell))
    });
    let (start, goal) = (Pos::new(0, 0), Pos::new(recipe.rows - 1, recipe.cols - 1));
    let ends = [start, goal].map(|pos| grid.cell(pos));
    break_through(&mut grid, ends, audience, progress)?;
    Ok(grid)
}

/// Removes the fewest walls that separate the start from the goal. Making new mazes until one has a solution would
/// never end on a long thin grid.
fn break_through(
    grid: &mut Grid,
    [start, goal]: [Cell; 2],
    audience: &mut Audience,
    progress: &Progress,
) -> Result<(), Cancelled> {
    let mut ways_back: Vec<Option<Dir>> = vec![None; grid.slots()];
    // A breadth-first search in which floor costs 0 and a wall costs 1. `floor` holds the cells at the current cost,
    // and `walls` those at the next.
    let (mut floor, mut walls) = (VecDeque::from([start]), VecDeque::new());
    while ways_back[goal.index()].is_none() {
        progress.check()?;
        if floor.is_empty() {
            std::mem::swap(&mut floor, &mut walls);
        }
        let cell = floor.pop_front().expect("a search that crosses walls reaches every cell");
        for dir in Dir::ALL {
            let next = grid.neighbour(cell, dir);
            if ways_back[next.index()].is_none() && grid.tile(next) != Tile::Outside {
                ways_back[next.index()] = Some(dir.opposite());
                if grid.is_open(next) { &mut floor } else { &mut walls }.push_back(next);
            }
        }
    }
    let mut on_the_way = Some(goal);
    while let Some(cell) = on_the_way {
        if !grid.is_open(cell) {
            grid.set_wall(cell, false);
            audience.show(|recorder| recorder.set_wall(cell, false).step(Deed::Break, cell));
        }
        on_the_way = ways_back[cell.index()].filter(|_| cell != start).map(|dir| grid.neighbour(cell, dir));
    }
    Ok(())
}
