//! `maze-tui export`.

use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, ensure};
use clap::value_parser;
use num_bigint::BigUint;

use self::subject::Subject;
use super::count::BudgetArgs;
use super::input::MazeArgs;
use super::solver::{SolverArgs, solution_number, step_number, target};
use super::{Exit, output};
use crate::export::{Format, Picture};
use crate::format::is_stdio;
use crate::picture::Palette;
use crate::solver::Method;
use crate::text::tr;
use crate::timeline::Target;

mod subject;

#[derive(clap::Args)]
#[command(about = "help-export", long_about = "help-export-long", after_help = "help-export-examples")]
pub struct Args {
    #[arg(short, long = "output", value_name = "OUT", help = "help-export-out")]
    out: PathBuf,
    #[arg(long, ignore_case = true, help = "help-export-format")]
    format: Option<Format>,
    #[arg(long, help = "help-export-force")]
    force: bool,
    #[arg(long, value_name = "N", group = "subject", value_parser = step_number, help = "help-export-step")]
    step: Option<u64>,
    #[arg(long, value_name = "K", group = "subject", value_parser = solution_number, help = "help-export-solution")]
    solution: Option<BigUint>,
    #[arg(long, value_name = "A..B", group = "subject", value_parser = parse_steps, help = "help-export-steps")]
    steps: Option<RangeInclusive<u64>>,
    #[arg(long, group = "subject", conflicts_with = "mistake", help = "help-export-heat")]
    heat: bool,
    #[command(flatten)]
    budget: BudgetArgs,
    #[arg(
        long,
        value_name = "THEME",
        default_value = "dark",
        ignore_case = true,
        help_heading = "help-heading-looks",
        help = "help-export-theme"
    )]
    theme: Palette,
    #[arg(long, value_name = "PIXELS", value_parser = value_parser!(u32).range(1..))]
    #[arg(help_heading = "help-heading-looks", help = "help-export-cell")]
    cell: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = value_parser!(u16).range(2..=5000))]
    #[arg(help_heading = "help-heading-looks", help = "help-export-frames")]
    frames: u16,
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=50))]
    #[arg(help_heading = "help-heading-looks", help = "help-export-fps")]
    fps: u32,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let format = self.format()?;
        let maze = Arc::new(self.maze.load()?);
        let name = self.maze.file.file_name().filter(|name| *name != "-");
        let caption = name.map_or_else(|| tr!("command-standard-input"), |name| name.to_string_lossy().into());
        let picture =
            Picture { palette: self.theme, coords: self.maze.read.coords(), caption, window: None, cell: self.cell };
        // Refuse a picture that is too large before any long search.
        picture.size(&maze, format)?;
        let config = self.solver.config(Method::Backtrack, &maze)?;
        let subject = Subject { maze, config, budget: self.budget.budget(), picture, format };
        output::write_to(&self.out, self.force, |out| self.draw(&subject, out))?;
        Ok(Exit::Done)
    }

    fn format(&self) -> anyhow::Result<Format> {
        let is_piped = is_stdio(&self.out);
        let piped = is_piped.then_some(if self.steps.is_some() { Format::Gif } else { Format::Svg });
        let unknown = || tr!("export-unknown-format", file = self.out.display());
        let format = self.format.or(piped).or(Format::of(&self.out)).with_context(unknown)?;
        ensure!(format == Format::Gif || self.steps.is_none(), tr!("export-steps-need-gif"));
        let is_unreadable = is_piped && format != Format::Svg && io::stdout().is_terminal();
        ensure!(!is_unreadable, tr!("export-to-terminal"));
        Ok(format)
    }

    fn draw(&self, subject: &Subject, out: &mut dyn Write) -> anyhow::Result<()> {
        match target(self.step, self.solution.as_ref()) {
            Some(target) => subject.search(target, out),
            None if self.heat => subject.heat(out),
            None if subject.format == Format::Gif => subject.animation(self.steps.clone(), self.frames, self.fps, out),
            None if subject.config.mistake().is_some() || subject.config.can_miss() => subject.search(Target::End, out),
            None if !subject.config.description().keeps_marks => subject.shortest(out),
            None => subject.search(Target::End, out),
        }
    }
}

/// Reads `A..B`, or `A..=B`, which means the same.
fn parse_steps(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once("..").ok_or_else(|| tr!("flag-bad-range"))?;
    match (step_number(first), step_number(last.strip_prefix('=').unwrap_or(last))) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        (Ok(_), Ok(_)) => Err(tr!("flag-backward-range")),
        _ => Err(tr!("flag-bad-range")),
    }
}
