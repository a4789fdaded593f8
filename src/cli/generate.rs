//! `maze-tui generate`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::ensure;

use super::export::MakingArgs;
use super::solver::target;
use super::watch::{self, LooksArgs};
use super::{Exit, output};
use crate::format::is_stdio;
use crate::generate::{Algorithm, Recipe, Recording, Size, generate, record};
use crate::maze::{Maze, Moves};
use crate::text::tr;
use crate::tui::{Opening, StartOptions};

#[derive(clap::Args)]
#[command(about = "help-generate", long_about = "help-generate-at-length", after_help = "help-generate-usage")]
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
        value_parser = share,
        help = "help-generate-loops"
    )]
    loops: f64,
    #[arg(long, value_name = "N", help = "help-generate-seed")]
    seed: Option<u64>,
    #[arg(long, value_name = "KIND", value_enum, default_value_t, ignore_case = true, help = "help-generate-moves")]
    moves: Moves,
    #[arg(short, long = "output", value_name = "OUT", default_value = "-", help = "help-generate-output")]
    out: PathBuf,
    #[arg(long, help = "help-force")]
    force: bool,
    #[arg(long, help = "help-generate-watch")]
    watch: bool,
    #[arg(long, requires = "watch", help = "help-watch-paused")]
    paused: bool,
    #[command(flatten)]
    making: MakingArgs,
    #[command(flatten)]
    looks: LooksArgs,
}

fn share(text: &str) -> Result<f64, String> {
    text.parse().map_err(|_| tr!("generator-bad-loops"))
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let Args { size: Size { rows, cols }, algorithm, loops, .. } = self;
        // A new seed has at most nine digits, so that a teacher can read it aloud.
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
        let recipe = Recipe { algorithm, rows, cols, loops, seed };
        recipe.check()?;
        if self.making.wants_picture(&self.out, self.watch) {
            recipe.check_for_recording()?;
            self.making.write(
                &self.out,
                self.force,
                (self.looks.theme.unwrap_or_default(), self.looks.code),
                || self.record(&recipe),
            )?;
        } else if self.watch {
            return self.watch(recipe);
        } else {
            output::write_maze(&self.out, self.force, || self.generate(&recipe))?;
        }
        Ok(Exit::Done)
    }

    fn generate(&self, recipe: &Recipe) -> anyhow::Result<Maze> {
        self.tell_seed(recipe);
        Ok(output::with_progress("progress-generating", |progress| generate(recipe, progress))?.with_moves(self.moves))
    }

    fn record(&self, recipe: &Recipe) -> anyhow::Result<Recording> {
        self.tell_seed(recipe);
        Ok(output::with_progress("progress-generating", |progress| record(recipe, self.moves, progress))?)
    }

    fn tell_seed(&self, recipe: &Recipe) {
        if self.seed.is_none() && !recipe.algorithm.is_blank() {
            output::note(tr!("generate-seed", seed = recipe.seed));
        }
    }

    /// Shows the making on the screen. A blank maze has none, and opens in the editor.
    fn watch(&self, recipe: Recipe) -> anyhow::Result<Exit> {
        let is_blank = recipe.algorithm.is_blank();
        if !is_blank {
            recipe.check_for_recording()?;
        }
        ensure!(io::stdout().is_terminal(), tr!("generate-watch-needs-terminal"));
        let making = if is_blank { None } else { Some(Arc::new(self.record(&recipe)?)) };
        let maze = match &making {
            Some(recording) => recording.maze.clone(),
            None => Arc::new(self.generate(&recipe)?),
        };
        if !is_stdio(&self.out) {
            output::write_maze(&self.out, self.force, || Ok(Maze::clone(&maze)))?;
        }
        let (paused, at) = (self.paused || is_blank, target(self.making.step, None));
        let start = StartOptions { paused, at, making, ..StartOptions::default() };
        watch::show(self.looks.settings(), Opening::Generated(recipe, maze), start)
    }
}
