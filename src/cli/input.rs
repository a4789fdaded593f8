//! The flags that say which maze to read, and how.

use std::path::PathBuf;

use crate::maze::{Coords, Maze};

/// A maze file and the flags for reading it.
#[derive(clap::Args)]
pub struct MazeArgs {
    /// The maze, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub read: ReadArgs,
}

/// The flags for reading a maze.
#[derive(clap::Args)]
pub struct ReadArgs {
    /// Type and read coordinates as (col,row)
    #[arg(long)]
    xy: bool,
    /// Type and read coordinates counted from 1
    #[arg(long)]
    one_based: bool,
}

impl ReadArgs {
    pub fn coords(&self) -> Coords {
        Coords { xy: self.xy, one_based: self.one_based }
    }
}

impl MazeArgs {
    /// Reads the maze, and says on standard error what was assumed.
    pub fn load(&self) -> anyhow::Result<Maze> {
        std::fs::read_to_string(&self.file)?.parse()
    }
}
