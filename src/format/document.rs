//! A file as it was read, and the mazes that it can mean.

use std::path::Path;
use std::sync::Arc;

use super::ends::{self, Ends};
use super::family::{self, Found};
use super::remarks::Remarks;
use super::roles::Roles;
use super::{Error, Options, decode, read_bytes};
use crate::maze::{Grid, Maze, Pos};

/// What a symbol stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A wall.
    Wall,
    /// Plain floor.
    Floor,
    /// The floor on which the start is.
    Start,
    /// Floor with a goal on it.
    Goal,
}

/// One of the things that a file's cells hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Symbol {
    /// Its name, as `--wall` takes it.
    pub text: String,
    /// The cells that hold it.
    pub count: usize,
    /// What it is taken for.
    pub role: Role,
}

/// A maze, and how it was come by.
#[derive(Debug, Clone)]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    /// A short sentence for each assumption.
    pub notes: Vec<String>,
    /// Whether the file draws rooms with thin walls, so that two moves cross one room.
    pub thin_walls: bool,
}

/// The best guess at a file, which may fall short of a maze.
#[derive(Debug, Clone)]
pub struct Draft {
    /// The symbols, the most frequent first.
    pub symbols: Vec<Symbol>,
    /// The walls.
    pub grid: Grid,
    /// The start, if there is one on floor.
    pub start: Option<Pos>,
    /// The goals that are on floor.
    pub goals: Vec<Pos>,
}

/// A file in which a grid of symbols has been found.
#[derive(Debug)]
pub struct Document {
    pub(super) bytes: Arc<Vec<u8>>,
    pub(super) found: Found,
}

impl Document {
    /// Reads a file, or standard input for `-`. It fails only where no options could help.
    pub fn open(path: &Path) -> Result<Document, Error> {
        Document::from_bytes(read_bytes(path)?)
    }

    /// Finds the grid in a file's bytes. It fails only where no options could help.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Document, Error> {
        let bytes = Arc::new(bytes);
        Ok(Document { found: family::find(&bytes)?, bytes })
    }

    /// The maze that the file means under `options`.
    pub fn read(&self, options: &Options) -> Result<Reading, Error> {
        let (_, grid, ends, remarks) = self.interpret(options);
        if let Some((error, cell)) = remarks.question {
            return Err(error.at(cell.and_then(|pos| self.found.place(&decode(&self.bytes), pos))));
        }
        let stride = grid.stride();
        // As `Grid::pos`, which is out of reach once the maze has taken the grid.
        let goals = ends.goals.into_iter().map(|cell| Pos::new(cell.index() / stride - 1, cell.index() % stride));
        let start = ends.start.expect("a missing start is a question");
        let maze = Maze::new(grid, start, goals).map_err(Error::question)?;
        Ok(Reading { maze, notes: remarks.notes, thin_walls: self.found.thin_walls })
    }

    /// The best guess under `options`, for a person to correct.
    pub fn draft(&self, options: &Options) -> Draft {
        let (roles, grid, ends, _) = self.interpret(options);
        let sheet = &self.found.sheet;
        let marks = |id| ends.goals.iter().any(|&goal| sheet.at(grid.pos(goal)) == id);
        let role = |id| match id {
            _ if roles.walls.contains(&id) => Role::Wall,
            _ if roles.markers.start.contains(&id) && ends.start.is_some_and(|pos| sheet.at(pos) == id) => Role::Start,
            _ if roles.markers.goals.contains(&id) && marks(id) => Role::Goal,
            _ => Role::Floor,
        };
        let symbols =
            sheet.ids().into_iter().map(|id| Symbol { text: sheet.name(id), count: sheet.count(id), role: role(id) });
        let (symbols, goals) = (symbols.collect(), ends.goals.iter().map(|&goal| grid.pos(goal)).collect());
        Draft { symbols, grid, start: ends.start, goals }
    }

    fn interpret(&self, options: &Options) -> (Roles, Grid, Ends, Remarks) {
        let mut remarks = Remarks { notes: self.found.notes.clone(), question: None };
        let roles = Roles::assign(&self.found, options, &mut remarks);
        let grid = self.found.sheet.grid(&roles.walls);
        let ends = ends::place(&self.found, &roles, &grid, options, &mut remarks);
        (roles, grid, ends, remarks)
    }
}
