//! `maze-tui generate`.

use std::path::PathBuf;

use super::{Exit, output};
use crate::generate::{Algorithm, Recipe, Size, generate};
use crate::maze::Moves;
use crate::text::tr;

#[derive(clap::Args)]
#[command(about = "help-generate", long_about = "help-generate-long", after_help = "help-generate-examples")]
pub struct Args {
    #[arg(long, value_name = "ROWSxCOLS", allow_hyphen_values = true, help = "help-generate-size")]
    size: Size,
    #[arg(
        long,
        value_name = "NAME",
        value_enum,
        default_value_t,
        ignore_case = true,
        help = "help-generate-algorithm"
    )]
    algorithm: Algorithm,
    #[arg(
        long,
        value_name = "SHARE",
        default_value_t = 0.0,
        allow_negative_numbers = true,
        help = "help-generate-loops"
    )]
    loops: f64,
    #[arg(long, value_name = "N", help = "help-generate-seed")]
    seed: Option<u64>,
    #[arg(long, value_name = "KIND", value_enum, default_value_t, ignore_case = true, help = "help-generate-moves")]
    moves: Moves,
    #[arg(short, long = "output", value_name = "OUT", default_value = "-", help = "help-generate-out")]
    out: PathBuf,
    #[arg(long, help = "help-generate-force")]
    force: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let Args { size: Size { rows, cols }, algorithm, loops, .. } = self;
        // A new seed has at most nine digits, so that a teacher can read it aloud.
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
        let recipe = Recipe { algorithm, rows, cols, loops, seed };
        recipe.check()?;
        output::write_maze(&self.out, self.force, || {
            if self.seed.is_none() {
                output::note(tr!("generate-seed", seed = seed));
            }
            Ok(output::with_progress("progress-generating", |progress| generate(&recipe, progress))?
                .with_moves(self.moves))
        })?;
        Ok(Exit::Done)
    }
}
