//! The grid of rooms and posts while a generator works on it.

use super::canvas::{Canvas, odd};
use super::random::Random;
use super::recorder::{Audience, Deed};
use super::{Error, Recipe};
use crate::maze::{Cell, Dir, Grid, Pos, Tile};
use crate::progress::{Cancelled, Progress};

pub(super) struct Builder<'a> {
    /// Of odd size.
    pub grid: Grid,
    pub random: Random,
    pub audience: Audience,
    progress: &'a Progress,
    /// The rooms or posts that are finished, for the progress bar.
    done: usize,
}

impl<'a> Builder<'a> {
    pub fn new(recipe: &Recipe, audience: Audience, progress: &'a Progress) -> Result<Builder<'a>, Error> {
        let grid = Canvas::of(recipe.algorithm).grid(odd(recipe.rows), odd(recipe.cols))?;
        Ok(Builder { grid, random: Random::new(recipe.seed), audience, progress, done: 0 })
    }

    /// The rows and columns of rooms.
    #[inline]
    pub fn rooms(&self) -> (usize, usize) {
        (self.grid.rows() / 2, self.grid.cols() / 2)
    }

    /// The cell of a room, by its row and column among the rooms.
    #[inline]
    pub fn room(&self, row: usize, col: usize) -> Cell {
        self.grid.cell(Pos::new(2 * row + 1, 2 * col + 1))
    }

    pub fn random_room(&mut self) -> Cell {
        let (rows, cols) = self.rooms();
        let (row, col) = (self.random.below(rows), self.random.below(cols));
        self.room(row, col)
    }

    /// The cell two moves away: the next room from a room, or the next post from a post. After the last room comes the
    /// frame of the grid.
    #[inline]
    pub fn two_steps(&self, cell: Cell, dir: Dir) -> Cell {
        self.grid.neighbour(self.grid.neighbour(cell, dir), dir)
    }

    /// A random direction in which the next room is `tile`, if there is one.
    #[inline]
    pub fn random_dir_to(&mut self, room: Cell, tile: Tile) -> Option<Dir> {
        let bit = |dir| u8::from(self.grid.tile(self.two_steps(room, dir)) == tile) << dir as u8;
        let mask = Dir::ALL.into_iter().map(bit).sum();
        (mask != 0).then(|| Dir::ALL[self.random.set_bit_of(mask) & 3])
    }

    #[inline(always)]
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        self.grid.set_wall(cell, wall);
        self.audience.show(move |recorder| recorder.set_wall(cell, wall));
    }

    /// Makes `cell` and its neighbour both wall, or both floor. This counts as one room of progress.
    #[inline]
    pub fn set_cell_and_neighbour(&mut self, cell: Cell, dir: Dir, wall: bool) -> Result<(), Cancelled> {
        let neighbour = self.grid.neighbour(cell, dir);
        self.grid.set_wall(cell, wall);
        self.grid.set_wall(neighbour, wall);
        self.audience.show(move |recorder| recorder.set_wall(neighbour, wall).set_wall(cell, wall));
        self.count_room()
    }

    #[inline]
    pub fn count_room(&mut self) -> Result<(), Cancelled> {
        self.done += 1;
        if self.done % (1 << 12) == 1 {
            let (rows, cols) = self.rooms();
            self.report(self.done, rows * cols)?;
        }
        Ok(())
    }

    pub fn report(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        self.progress.set(done as f64 / total as f64);
        self.progress.check()
    }

    /// Opens `share` of the inner walls of a perfect maze, rounded to a whole number. Every wall has the same chance.
    pub fn open_loops(&mut self, share: f64) -> Result<(), Cancelled> {
        let (rows, cols) = self.rooms();
        let mut left = (rows - 1) * (cols - 1);
        let mut wanted = (left as f64 * share).round() as usize;
        for row in 1..self.grid.rows() - 1 {
            if wanted == 0 {
                break;
            }
            self.progress.check()?;
            for col in (1 + row % 2..self.grid.cols() - 1).step_by(2) {
                let cell = self.grid.cell(Pos::new(row, col));
                if !self.grid.is_open(cell) {
                    let opens = self.random.below(left) < wanted;
                    self.grid.set_wall(cell, !opens);
                    self.audience.show(move |recorder| {
                        if opens { recorder.set_wall(cell, false).step(Deed::Loop, cell) } else { recorder }
                    });
                    (left, wanted) = (left - 1, wanted - usize::from(opens));
                }
            }
        }
        Ok(())
    }
}
