//! A maze that is half made, with what its generator keeps in mind. Every change to it can be taken back.

use super::Recipe;
use super::canvas::Canvas;
use super::sets::Sets;
use crate::maze::{Cell, Grid};

/// A small change to a [`Site`], at one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    Nothing,
    /// A wall becomes floor, or floor becomes a wall.
    Flip,
    /// The cell goes at the end of the list.
    Push,
    /// The cell leaves the end of the list.
    Pop,
    /// The cell leaves the list for good, and the last one takes its place.
    Take,
    /// The sets on the two sides of this wall become one.
    Join,
}

#[derive(Debug, Clone)]
pub(crate) struct Site {
    /// It has the size of the finished maze. Until an even size is reached, the last row or column is all wall.
    pub grid: Grid,
    /// What the generator [keeps](super::Keeps): rooms, posts, or two corners for each chamber.
    pub list: Vec<Cell>,
    /// Where each cell was last put in the list. Those cells are never side by side, so two share an entry.
    places: Vec<u32>,
    pub sets: Sets,
}

impl Site {
    /// The site before the first step. `recipe` must have been checked.
    pub fn new(recipe: &Recipe) -> Site {
        let grid = Canvas::of(recipe.algorithm).grid(recipe.rows, recipe.cols).expect("the size was checked");
        Site { list: Vec::new(), places: vec![0; grid.slots() / 2 + 1], sets: Sets::new(&grid), grid }
    }

    /// Where `cell` is in the list. It may be any number.
    #[inline]
    pub fn place(&self, cell: Cell) -> Option<usize> {
        let place = *self.places.get(cell.index() / 2)? as usize;
        (self.list.get(place) == Some(&cell)).then_some(place)
    }

    pub fn apply(&mut self, change: Change, cell: Cell) {
        match change {
            Change::Nothing => {}
            Change::Flip => self.grid.set_wall(cell, self.grid.is_open(cell)),
            Change::Push => {
                self.places[cell.index() / 2] = self.list.len() as u32;
                self.list.push(cell);
            }
            Change::Pop => _ = self.list.pop(),
            Change::Take => {
                let place = self.places[cell.index() / 2];
                self.places[self.list[self.list.len() - 1].index() / 2] = place;
                self.list.swap_remove(place as usize);
            }
            Change::Join => self.sets.join(self.grid.pos(cell)),
        }
    }

    /// Takes back the latest change, which was this one.
    pub fn undo(&mut self, change: Change, cell: Cell) {
        match change {
            Change::Nothing | Change::Flip => self.apply(change, cell),
            Change::Push => self.apply(Change::Pop, cell),
            Change::Pop => self.apply(Change::Push, cell),
            Change::Take => {
                let place = self.places[cell.index() / 2];
                let moved = self.list.get_mut(place as usize).map_or(cell, |there| std::mem::replace(there, cell));
                self.apply(Change::Push, moved);
            }
            Change::Join => self.sets.undo(),
        }
    }

    /// The memory that a copy takes.
    pub fn bytes(&self) -> usize {
        self.grid.slots() + size_of_val(&self.list[..]) + size_of_val(&self.places[..]) + self.sets.bytes()
    }
}
