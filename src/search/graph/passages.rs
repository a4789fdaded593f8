//! Which moves are left at each cell once unreachable cells and dead ends are filled.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

use crate::maze::{Cell, Dir, DirSet, Maze};
use crate::progress::{Cancelled, Progress};

const BLOCK: usize = usize::BITS as usize;

pub(super) struct Passages {
    /// For each slot, a bit for each [`Dir`] in which a solution might enter or leave it.
    masks: Vec<u8>,
    junctions: FixedBitSet,
    /// For each block of bits in `junctions`, the number of junctions before it. The last entry is their total.
    before: Vec<u32>,
}

fn bit(dir: Dir) -> u8 {
    1 << dir as u8
}

/// The direction of a mask's lowest bit.
fn lowest(mask: u8) -> Dir {
    Dir::EIGHT[mask.trailing_zeros() as usize & 7]
}

impl Passages {
    pub fn new(maze: &Maze, progress: &Progress) -> Result<Passages, Cancelled> {
        let mut masks = flood(maze, &progress.stage(0.8))?;
        fill_dead_ends(maze, &mut masks, &progress.stage(0.6))?;
        let mut junctions = FixedBitSet::with_capacity(maze.slots());
        junctions.extend((0..masks.len()).filter(|&at| masks[at].count_ones() > 2));
        junctions.extend(maze.goals().iter().map(|goal| goal.index()).filter(|&at| masks[at] != 0));
        junctions.insert(maze.start().index());
        let mut before = vec![0];
        for block in junctions.as_slice() {
            before.push(before[before.len() - 1] + block.count_ones());
        }
        Ok(Passages { masks, junctions, before })
    }

    pub fn junctions(&self) -> impl Iterator<Item = Cell> + '_ {
        self.junctions.ones().map(|at| Cell(at as u32))
    }

    pub fn junction_count(&self) -> usize {
        self.before[self.before.len() - 1] as usize
    }

    /// How many junctions come before the one at `cell`.
    pub fn index_of(&self, cell: Cell) -> usize {
        let (block, place) = (cell.index() / BLOCK, cell.index() % BLOCK);
        (self.before[block] + (self.junctions.as_slice()[block] & ((1 << place) - 1)).count_ones()) as usize
    }

    pub fn dirs(&self, cell: Cell) -> impl Iterator<Item = Dir> + use<> {
        DirSet::from_bits(self.masks[cell.index()]).into_iter()
    }

    /// Leaves `cell` by `dir` and follows the corridor. Adds its moves to `moves`, and returns the junction at its end.
    pub fn follow(
        &self,
        maze: &Maze,
        mut cell: Cell,
        mut dir: Dir,
        moves: &mut Vec<Dir>,
        progress: &Progress,
    ) -> Result<Cell, Cancelled> {
        loop {
            progress.check()?;
            moves.push(dir);
            cell = maze.neighbour(cell, dir);
            if self.junctions[cell.index()] {
                return Ok(cell);
            }
            dir = lowest(self.masks[cell.index()] & !bit(dir.opposite()));
        }
    }
}

/// For each cell that the start reaches, the directions of its open neighbours. No path continues from a goal.
fn flood(maze: &Maze, progress: &Progress) -> Result<Vec<u8>, Cancelled> {
    let mut masks = vec![0; maze.slots()];
    let (mut queue, mut reached) = (VecDeque::from([maze.start()]), 0);
    while let Some(cell) = queue.pop_front() {
        progress.reach(reached, masks.len())?;
        reached += 1;
        if maze.is_goal(cell) {
            continue;
        }
        for (dir, next) in maze.exits(cell) {
            if masks[next.index()] == 0 {
                queue.push_back(next);
            }
            masks[cell.index()] |= bit(dir);
            masks[next.index()] |= bit(dir.opposite());
        }
    }
    Ok(masks)
}

fn fill_dead_ends(maze: &Maze, masks: &mut [u8], progress: &Progress) -> Result<(), Cancelled> {
    for mut cell in maze.cells() {
        progress.reach(cell.index(), masks.len())?;
        while masks[cell.index()].is_power_of_two() && cell != maze.start() && !maze.is_goal(cell) {
            progress.check()?;
            let dir = lowest(std::mem::take(&mut masks[cell.index()]));
            cell = maze.neighbour(cell, dir);
            masks[cell.index()] &= !bit(dir.opposite());
        }
    }
    Ok(())
}
