//! `maze-tui generate`.

use std::path::PathBuf;

use super::{Exit, output};
use crate::generate::{Algorithm, Recipe, Size, generate};

/// Print a new maze
///
/// Every algorithm but scatter makes a perfect maze, which has exactly one solution until --loops
/// opens more walls. A seed gives the same maze on every system and in every version.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze-tui generate --size 21x41
  maze-tui generate --size 20x30 --algorithm wilson --loops 0.1 --seed 7
  maze-tui generate --size 101x101 --algorithm scatter -o scatter.png")]
pub struct Args {
    /// Rows and columns of cells, walls included, such as 21x41
    #[arg(long, value_name = "ROWSxCOLS", allow_hyphen_values = true)]
    size: Size,
    /// How to make it
    #[arg(long, value_name = "NAME", value_enum, default_value_t, ignore_case = true)]
    algorithm: Algorithm,
    /// The share of the inner walls to open afterwards, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, allow_negative_numbers = true)]
    loops: f64,
    /// The number that fixes every random choice [default: a new one, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The file to write: a 0/1 grid for .csv, an image for .png, else native text; - is standard output
    #[arg(short, long = "output", value_name = "OUT", default_value = "-")]
    out: PathBuf,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let Args { size: Size { rows, cols }, algorithm, loops, .. } = self;
        // Short enough to read out to a class.
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
        let recipe = Recipe { algorithm, rows, cols, loops, seed };
        recipe.check()?;
        output::write_maze(&self.out, self.force, || {
            if self.seed.is_none() {
                output::note(format_args!("seed {seed}"));
            }
            Ok(output::with_progress("generating", |progress| generate(&recipe, progress))?)
        })?;
        Ok(Exit::Done)
    }
}
