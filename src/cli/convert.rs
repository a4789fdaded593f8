//! `maze-tui convert`.

use std::path::PathBuf;

use super::input::MazeArgs;
use super::{Exit, output};

/// Write a maze as native text, a 0/1 grid or an image
///
/// OUT's extension chooses: .csv is a 0/1 grid with 1 for a wall, .png is a pixel for each cell, and
/// any other is native text (# wall, . floor, S start, E goal). A note says when the ends are lost.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze-tui convert mazes/shortest.txt -
  maze-tui convert mazes/shortest.txt shortest.png
  maze-tui convert mazes/all-paths.txt all-paths.csv")]
pub struct Args {
    #[command(flatten)]
    maze: MazeArgs,
    /// The file to write, or - for standard output
    out: PathBuf,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let maze = self.maze.load()?;
        output::write_maze(&self.out, self.force, || Ok(maze))?;
        Ok(Exit::Done)
    }
}
