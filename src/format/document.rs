//! A file as it was read, and the mazes that it can mean.

use std::path::Path;

use super::{At, Error, Options, Place, decode, read_bytes};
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
    pub(super) bytes: Vec<u8>,
    rows: Vec<Vec<char>>,
}

impl Document {
    /// Reads a file, or standard input for `-`. It fails only where no options could help.
    pub fn open(path: &Path) -> Result<Document, Error> {
        Document::from_bytes(read_bytes(path)?)
    }

    /// Finds the grid in a file's bytes. It fails only where no options could help.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Document, Error> {
        let text = decode(&bytes);
        let rows: Vec<Vec<char>> = text.lines().map(|line| line.chars().filter(|&c| c != ' ').collect()).collect();
        Grid::check_size(rows.len(), rows.first().map_or(0, Vec::len))?;
        if rows.iter().any(|row| row.len() != rows[0].len()) {
            return Err(Error::bad("the rows differ in length").at(Place::of(&text, 0)));
        }
        Ok(Document { bytes, rows })
    }

    /// The maze that the file means under `options`.
    pub fn read(&self, options: &Options) -> Result<Reading, Error> {
        let draft = self.draft(options);
        let start = draft.start.ok_or_else(|| Error::question("no start").with_mend("add --start"))?;
        let maze = Maze::new(draft.grid, start, draft.goals).map_err(Error::question)?;
        Ok(Reading { maze, notes: Vec::new(), thin_walls: false })
    }

    /// The best guess under `options`, for a person to correct.
    pub fn draft(&self, options: &Options) -> Draft {
        let is_wall =
            |c: char| if options.walls.is_empty() { "#1".contains(c) } else { options.walls.contains(&c.into()) };
        let (rows, cols) = (self.rows.len(), self.rows[0].len());
        let grid = Grid::from_fn(rows, cols, |pos| is_wall(self.rows[pos.row][pos.col])).expect("a checked size");
        let open = || grid.cells().filter(|&cell| grid.is_open(cell)).map(|cell| grid.pos(cell));
        let gaps: Vec<Pos> =
            open().filter(|p| p.row == 0 || p.col == 0 || p.row + 1 == rows || p.col + 1 == cols).collect();
        let find = |at: &At| -> Vec<Pos> {
            match at {
                At::Pos(pos) => vec![*pos],
                At::Symbol(text) => open().filter(|p| text.starts_with(self.rows[p.row][p.col])).collect(),
                At::Side(_) => gaps.last().copied().into_iter().collect(),
            }
        };
        let start = find(options.start.as_ref().unwrap_or(&At::Symbol("S".into()))).first().or(gaps.first()).copied();
        let mut goals: Vec<Pos> = options.goals.iter().flat_map(find).collect();
        if goals.is_empty() {
            goals = find(&At::Symbol("E".into()));
        }
        if goals.is_empty() {
            goals.extend(gaps.last());
        }
        Draft { symbols: Vec::new(), grid, start, goals }
    }
}
