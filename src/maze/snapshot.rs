//! A maze as it was at one moment, for other threads to read while the edits go on.

use std::sync::{Arc, OnceLock};

use super::{Cell, Edit, Maze};

/// Taking a snapshot after an edit costs only what the edit changed. The whole maze is copied by the first thread that
/// reads it.
#[derive(Debug)]
pub struct Snapshot {
    earlier: Arc<Maze>,
    /// What leads from `earlier` to this maze.
    edits: Vec<Arc<[Edit]>>,
    copy: OnceLock<Arc<Maze>>,
}

impl Snapshot {
    /// A snapshot that shares `maze`.
    pub fn of(maze: Arc<Maze>) -> Snapshot {
        Snapshot { earlier: maze.clone(), edits: Vec::new(), copy: maze.into() }
    }

    /// A snapshot of `maze`, which differs from this one only in `cells`, its start and its moves.
    pub fn then(&self, maze: &Maze, cells: &[Cell]) -> Snapshot {
        let (earlier, mut edits) = match self.copy.get() {
            Some(copy) => (copy.clone(), Vec::new()),
            None => (self.earlier.clone(), self.edits.clone()),
        };
        let of_cell = |&cell: &Cell| {
            [Edit::Tile(maze.pos(cell), maze.tile(cell)), Edit::Terrain(maze.pos(cell), maze.terrain(cell))]
        };
        let of_maze = [Edit::Start(maze.pos(maze.start())), Edit::Moves(maze.moves())];
        edits.push(cells.iter().flat_map(of_cell).chain(of_maze).collect());
        Snapshot { earlier, edits, copy: OnceLock::new() }
    }

    /// The numbers of its rows and columns, multiplied.
    pub fn size(&self) -> usize {
        self.earlier.rows() * self.earlier.cols()
    }

    /// The maze. The first call may have to copy it.
    pub fn maze(&self) -> &Arc<Maze> {
        self.copy.get_or_init(|| {
            let mut maze = Maze::clone(&self.earlier);
            self.edits.iter().flat_map(|edits| edits.iter()).for_each(|edit| _ = maze.apply(edit.clone()));
            Arc::new(maze)
        })
    }
}
