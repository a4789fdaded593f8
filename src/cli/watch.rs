//! `maze-tui [FILE]`: the screen.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Context;
use num_bigint::BigUint;

use super::count::BudgetArgs;
use super::input::{self, ReadArgs};
use super::solver::{SolverArgs, beside, solution_number, step_number, target};
use super::{Exit, answer, output, solve};
use crate::check::{self, Expect, Replay};
use crate::format::recovery::Store;
use crate::format::{Document, is_stdio};
use crate::generate::Recipe;
use crate::picture::Palette;
use crate::solver::{Language, Method};
use crate::text::{printable, tr};
use crate::tui::{self, App, Colours, Opening, Settings, StartOptions, Theme};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-watch-file")]
    file: Option<PathBuf>,
    #[arg(long, help = "help-watch-paused")]
    paused: bool,
    #[arg(long, conflicts_with_all = ["versus", "replay"], help = "help-watch-quiz")]
    quiz: bool,
    #[arg(long, value_name = "N", value_parser = step_number, conflicts_with = "solution", help = "help-watch-step")]
    step: Option<u64>,
    #[arg(long, value_name = "K", value_parser = solution_number, help = "help-watch-solution")]
    solution: Option<BigUint>,
    #[arg(long, value_name = "NAME", ignore_case = true, help = "help-watch-versus")]
    versus: Option<Method>,
    #[arg(long, value_name = "ANSWER", requires = "file", conflicts_with_all = ["versus", "solver", "prune", "ties", "mistake"], help = "help-watch-replay")]
    replay: Option<PathBuf>,
    #[arg(long, value_name = "WHAT", requires = "replay", ignore_case = true, help = "help-watch-expect")]
    expect: Option<Expect>,
    #[command(flatten)]
    budget: BudgetArgs,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    solver: SolverArgs,
    #[command(flatten)]
    looks: LooksArgs,
}

/// The flags for how the screen looks.
#[derive(clap::Args)]
pub struct LooksArgs {
    #[arg(
        long,
        value_name = "THEME",
        help_heading = "help-heading-looks",
        ignore_case = true,
        help = "help-watch-theme"
    )]
    pub theme: Option<Palette>,
    #[arg(
        long,
        alias = "colors",
        value_name = "DEPTH",
        help_heading = "help-heading-looks",
        ignore_case = true,
        help = "help-watch-colours"
    )]
    colours: Option<Colours>,
    #[arg(
        long,
        value_name = "LANGUAGE",
        default_value = "pseudo",
        help_heading = "help-heading-looks",
        ignore_case = true,
        help = "help-watch-code"
    )]
    pub code: Language,
    #[arg(long, help_heading = "help-heading-looks", help = "help-watch-ascii")]
    ascii: bool,
}

impl LooksArgs {
    fn theme(&self) -> Theme {
        let colours = self.colours.unwrap_or_else(Colours::detect);
        let terminal = if colours == Colours::None { None } else { tui::background() };
        // Windows always tells where its cursor is. So does a terminal that has told its colour.
        let ascii = self.ascii || ((cfg!(windows) || terminal.is_some()) && tui::draws_signs_wide());
        Theme { colours, palette: self.theme.or(terminal).unwrap_or_default(), terminal, ascii, thin_walls: false }
    }

    pub fn settings(&self) -> Settings {
        Settings { theme: self.theme(), language: self.code, recovery: Some(Store::for_user()), ..Settings::default() }
    }
}

/// Runs the screen until the user leaves it.
pub fn show(settings: Settings, opening: Opening, begin: StartOptions) -> anyhow::Result<Exit> {
    let given = if let Opening::Generated(recipe, _) = opening { Some(recipe) } else { None };
    let ending = tui::run(|waker| App::new(settings, opening, begin, waker, Instant::now()));
    let ending = ending.with_context(|| tr!("terminal-unusable"))?;
    match ending.rescued {
        Some(Ok(path)) => output::note(tr!("recovery-written", file = path.display())),
        Some(Err(error)) => output::note(tr!("recovery-not-written", cause = error)),
        None => {}
    }
    if let Some(Recipe { algorithm, rows, cols, loops, seed }) = ending.recipe.filter(|&recipe| Some(recipe) != given) {
        let flags = format!("--size {rows}x{cols} --algorithm {} --loops {loops} --seed {seed}", algorithm.name());
        output::note(tr!("generate-again", flags = flags));
    }
    // Whoever sent a signal expects to see the process die of it.
    #[cfg(unix)]
    ending.signal.map(signal_hook::low_level::emulate_default_handler).transpose()?;
    ending.failure.map_or(Ok(Exit::Done), |failure| Err(anyhow::anyhow!(failure)))
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        if !io::stdout().is_terminal() {
            return self.print();
        }
        let (opening, settings) = (self.opening()?, self.settings()?);
        if let Opening::File { reading: Some(reading), .. } = &opening {
            self.solver.check(self.versus, &reading.maze)?;
        }
        let at = target(self.step, self.solution.as_ref());
        let begin =
            StartOptions { paused: self.paused, at, quiz: self.quiz, replay: self.replay(&opening)?, making: None };
        show(settings, opening, begin)
    }

    /// With no terminal to draw on, it does as `solve` would.
    fn print(self) -> anyhow::Result<Exit> {
        let file = self.file.with_context(|| tr!("watch-menu-needs-terminal"))?;
        anyhow::ensure!(self.replay.is_none(), tr!("watch-replay-needs-terminal"));
        anyhow::ensure!(!self.quiz, tr!("quiz-needs-terminal"));
        let (_, reading) = self.read.open(&file)?;
        let cells = solve::LineFormat::Cells(self.read.coords());
        solve::print_one(reading, cells, &self.solver, self.solution.as_ref(), self.budget.budget())
    }

    fn opening(&self) -> anyhow::Result<Opening> {
        let Some(file) = &self.file else { return Ok(Opening::Menu) };
        let is_piped = is_stdio(file);
        anyhow::ensure!(!is_piped || self.replay.as_ref() != Some(file), tr!("watch-both-piped"));
        let (options, explain) = (self.read.options()?, |error| input::explain(file, &error));
        let document = match Document::open_with(file, self.read.scope()) {
            Err(error) if error.is_not_found() && self.replay.is_none() => return Ok(Opening::Missing(file.clone())),
            opened => Arc::new(opened.map_err(explain)?),
        };
        let reading = match document.read(&options) {
            Err(error) if error.is_open_question() && self.replay.is_none() => None,
            read => Some(read.map_err(explain)?),
        };
        // A pipe or a device cannot be saved back to.
        Ok(Opening::File { path: (!is_piped && file.is_file()).then(|| file.clone()), document, options, reading })
    }

    fn settings(&self) -> anyhow::Result<Settings> {
        let first = self.solver.quiet_config(Method::Backtrack)?;
        self.solver.check_estimate(&Vec::from_iter(std::iter::once(first.method).chain(self.versus)))?;
        let second = self.versus.map(|method| beside(first, method));
        let second = second.or(first.mistake().map(|_| first.corrected()));
        Ok(Settings {
            coords: self.read.coords(),
            budget: self.budget.given(),
            solvers: std::iter::once(first).chain(second).collect(),
            keeps_order: self.solver.order.is_some(),
            ..self.looks.settings()
        })
    }

    fn replay(&self, opening: &Opening) -> anyhow::Result<Option<(Arc<Replay>, String)>> {
        let (Some(path), Opening::File { reading: Some(reading), .. }) = (&self.replay, opening) else {
            return Ok(None);
        };
        let answer = answer::open(path).with_context(|| tr!("watch-answer-unreadable", file = path.display()))?;
        let (expect, budget) = (self.expect.unwrap_or_default(), self.budget.budget());
        let terms = check::Terms { expect, budget, ..answer::terms(&self.read, reading) };
        let judge = |progress: &_| check::replay_stream(&reading.maze, answer, &terms, progress);
        let replay = output::with_progress("progress-checking", judge).with_context(|| input::name(path))?;
        let name = if is_stdio(path) {
            tr!("watch-piped-answer").into()
        } else {
            path.file_name().unwrap_or_default().to_string_lossy()
        };
        Ok(Some((Arc::new(replay), printable(&name))))
    }
}
