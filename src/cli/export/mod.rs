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
use crate::timeline::Target;

mod subject;

/// Draw a maze or its search as SVG, PNG or animated GIF
///
/// With no step or solution, a still picture shows a shortest path, or the final marks of --solver.
/// A GIF then shows the whole search, or the beginning of a long one.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze-tui export mazes/all-paths.txt -o shortest.svg --theme light
  maze-tui export mazes/all-paths.txt -o step.png --step 57
  maze-tui export mazes/all-paths.txt -o heat.png --heat
  maze-tui export mazes/shortest.txt -o marks.gif --solver marks --steps 0..90")]
pub struct Args {
    /// The file to write: .svg, .png or .gif; - is standard output
    #[arg(short, long = "output", value_name = "OUT")]
    out: PathBuf,
    /// The kind of picture [default: by OUT's extension; for -, svg, or gif with --steps]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    /// Draw the search after this many steps
    #[arg(long, value_name = "N", group = "subject", value_parser = step_number)]
    step: Option<u64>,
    /// Draw the search at this solution
    #[arg(long, value_name = "K", group = "subject", value_parser = solution_number)]
    solution: Option<BigUint>,
    /// Animate steps A to B, both included
    #[arg(long, value_name = "A..B", group = "subject", value_parser = steps)]
    steps: Option<RangeInclusive<u64>>,
    /// Draw the share of all solutions that pass through each cell
    #[arg(long, group = "subject")]
    heat: bool,
    #[command(flatten)]
    budget: BudgetArgs,
    /// The colours
    #[arg(long, value_name = "THEME", default_value = "dark", ignore_case = true, help_heading = "Looks")]
    theme: Palette,
    /// The side of a cell [default: what fits a slide]
    #[arg(long, value_name = "PIXELS", value_parser = value_parser!(u32).range(1..), help_heading = "Looks")]
    cell: Option<u32>,
    /// The most frames in a GIF; a longer range is sampled evenly
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = value_parser!(u16).range(2..=5000), help_heading = "Looks")]
    frames: u16,
    /// Frames a second in a GIF
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=50), help_heading = "Looks")]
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
        let caption = name.map_or("standard input".into(), |name| name.to_string_lossy().into());
        let picture =
            Picture { palette: self.theme, coords: self.maze.read.coords(), caption, window: None, cell: self.cell };
        picture.size(&maze, format)?;
        let config = self.solver.config(Method::Backtrack);
        let subject = Subject { maze, config, budget: self.budget.budget(), picture, format };
        output::write_to(&self.out, self.force, |out| self.draw(&subject, out))?;
        Ok(Exit::Done)
    }

    fn format(&self) -> anyhow::Result<Format> {
        let is_piped = is_stdio(&self.out);
        let piped = is_piped.then_some(if self.steps.is_some() { Format::Gif } else { Format::Svg });
        let unknown = || format!("{} must end in .svg, .png or .gif; or choose with --format", self.out.display());
        let format = self.format.or(piped).or(Format::of(&self.out)).with_context(unknown)?;
        ensure!(format == Format::Gif || self.steps.is_none(), "--steps needs a .gif; for one picture use --step N");
        let is_unreadable = is_piped && format != Format::Svg && io::stdout().is_terminal();
        ensure!(!is_unreadable, "a terminal cannot show this picture: give -o a file, or redirect the output");
        Ok(format)
    }

    fn draw(&self, subject: &Subject, out: &mut dyn Write) -> anyhow::Result<()> {
        match target(self.step, self.solution.as_ref()) {
            Some(target) => subject.search(target, out),
            None if self.heat => subject.heat(out),
            None if subject.format == Format::Gif => subject.animation(self.steps.clone(), self.frames, self.fps, out),
            None if subject.config.method == Method::Backtrack => subject.shortest(out),
            None => subject.search(Target::End, out),
        }
    }
}

fn steps(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    const FORM: &str = "a range is two steps with .. between them, such as 0..200";
    let (first, last) = text.split_once("..").ok_or(FORM)?;
    match (step_number(first), step_number(last.strip_prefix('=').unwrap_or(last))) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        (Ok(_), Ok(_)) => Err("the earlier step comes first"),
        _ => Err(FORM),
    }
}
