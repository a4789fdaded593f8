//! Writes down what a generator does, so that it can be watched.
//!
//! A generator runs once, from its beginning to its end, whether anybody watches or not. Unlike a search, it takes
//! only a few steps for each cell, so all of them can be kept.

use super::Recipe;
use super::canvas::odd;
use super::site::{Change, Site};
use crate::maze::{Cell, Dir, Grid};

/// What a generator does in one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Deed {
    // The backtracker.
    FirstCall,
    Call,
    Mark,
    Return,
    // Prim.
    FirstRoom,
    List,
    Pick,
    Connect,
    // Kruskal.
    Try,
    Join,
    Keep,
    // Wilson.
    FirstPost,
    Walk,
    Cross,
    Erase,
    Meet,
    Build,
    // Division.
    Chamber,
    Split,
    Corridor,
    // The binary tree.
    Corner,
    Edge,
    Toss,
    // Scatter.
    Drop,
    Break,
    // Any of them, at the end.
    Loop,
    Widen,
    Finish,
}

/// One change. The last change of a step has the step's deed, its cell, and its direction if it has one.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Entry {
    pub cell: Cell,
    pub change: Change,
    pub deed: Option<Deed>,
    pub dir: Option<Dir>,
}

/// It is given cells of the generator's own grid. Each method returns the recorder, so that calls can be chained.
pub(super) struct Recorder {
    site: Site,
    pub entries: Vec<Entry>,
    /// The stride of the generator's grid, while that has a column less than the site.
    narrow_stride: Option<u32>,
}

impl Recorder {
    pub fn new(recipe: &Recipe) -> Recorder {
        let is_narrow = recipe.algorithm.has_rooms() && odd(recipe.cols) < recipe.cols;
        Recorder {
            site: Site::new(recipe),
            entries: Vec::new(),
            narrow_stride: is_narrow.then_some(recipe.cols as u32),
        }
    }

    fn on_site(&self, cell: Cell) -> Cell {
        Cell(cell.0 + self.narrow_stride.map_or(0, |stride| cell.0 / stride))
    }

    fn write(&mut self, change: Change, cell: Cell) -> &mut Recorder {
        self.site.apply(change, cell);
        self.entries.push(Entry { cell, change, deed: None, dir: None });
        self
    }

    pub fn change(&mut self, change: Change, cell: Cell) -> &mut Recorder {
        self.write(change, self.on_site(cell))
    }

    pub fn set_wall(&mut self, cell: Cell, wall: bool) -> &mut Recorder {
        if self.site.grid.is_open(self.on_site(cell)) == wall { self.change(Change::Flip, cell) } else { self }
    }

    /// Shortens the list by so many cells, or as far as it can.
    pub fn pop(&mut self, cells: usize) -> &mut Recorder {
        for _ in 0..cells.min(self.site.list.len()) {
            self.write(Change::Pop, self.site.list[self.site.list.len() - 1]);
        }
        self
    }

    /// Ends a step.
    pub fn step(&mut self, deed: Deed, cell: Cell) -> &mut Recorder {
        self.step_in(deed, cell, None)
    }

    /// Ends a step that has a direction.
    pub fn step_in(&mut self, deed: Deed, cell: Cell, dir: impl Into<Option<Dir>>) -> &mut Recorder {
        let cell = self.on_site(cell);
        let last = self.entries.pop_if(|last| last.deed.is_none() && last.cell == cell);
        let change = last.map_or(Change::Nothing, |last| last.change);
        self.entries.push(Entry { cell, change, deed: Some(deed), dir: dir.into() });
        self
    }

    /// Takes the walk in the list to `post`. If it has been there before, a second step erases the loop.
    pub fn walk(&mut self, post: Cell, dir: Dir) -> &mut Recorder {
        let deed = if self.site.grid.is_open(self.on_site(post)) { Deed::Walk } else { Deed::Meet };
        match self.site.place(self.on_site(post)).map(|place| self.site.list.len() - place - 1) {
            Some(in_loop) => self.step_in(Deed::Cross, post, dir).pop(in_loop).step(Deed::Erase, post),
            None => self.change(Change::Push, post).step_in(deed, post, dir),
        }
    }

    /// Makes the site look like `grid`, which has the full size. From now on, cells are of that grid.
    pub fn widen(&mut self, grid: &Grid) -> &mut Recorder {
        self.narrow_stride = None;
        grid.cells().fold(self, |recorder, cell| recorder.set_wall(cell, !grid.is_open(cell)))
    }
}

/// The recorder, if anybody watches.
pub(super) struct Audience(pub Option<Recorder>);

impl Audience {
    /// With nobody to watch, this costs one test.
    #[inline(always)]
    pub fn show(&mut self, what: impl FnOnce(&mut Recorder) -> &mut Recorder) {
        #[cold]
        #[inline(never)]
        fn aside(recorder: &mut Recorder, what: impl FnOnce(&mut Recorder) -> &mut Recorder) {
            what(recorder);
        }
        if let Some(recorder) = &mut self.0 {
            aside(recorder, what);
        }
    }
}
