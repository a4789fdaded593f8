//! `maze-tui convert`.

use std::path::PathBuf;

use super::input::MazeArgs;
use super::{Exit, output};

#[derive(clap::Args)]
#[command(about = "help-convert", long_about = "help-convert-long", after_help = "help-convert-examples")]
pub struct Args {
    #[command(flatten)]
    maze: MazeArgs,
    #[arg(help = "help-convert-out")]
    out: PathBuf,
    #[arg(long, help = "help-force")]
    force: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let maze = self.maze.load()?;
        output::write_maze(&self.out, self.force, || Ok(maze))?;
        Ok(Exit::Done)
    }
}
