//! `maze-tui export`.

use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};
use clap::value_parser;
use num_bigint::BigUint;

pub use self::making::MakingArgs;
use self::subject::Subject;
use super::count::BudgetArgs;
use super::input::{self, ReadArgs};
use super::solver::{SolverArgs, solution_number, step_number, target};
use super::{Exit, output};
use crate::export::{Format, PaneKind, Picture, Style, take_note_on_missing_letters};
use crate::format::is_stdio;
use crate::lesson::Lesson;
use crate::picture::Palette;
use crate::solver::{Language, Method};
use crate::text::tr;
use crate::timeline::Target;

mod lesson;
mod making;
mod print;
mod searches;
mod sequence;
mod subject;
mod worksheet;

/// What a slide shows unless `--panes` is given.
const SLIDE_PANES: [PaneKind; 3] = [PaneKind::Code, PaneKind::Stack, PaneKind::Sentence];

#[derive(clap::Args)]
#[command(about = "help-export", long_about = "help-export-long", after_help = "help-export-examples")]
pub struct Args {
    #[arg(required_unless_present = "lesson", help = "help-maze-file")]
    file: Option<PathBuf>,
    #[arg(short, long = "output", value_name = "OUT", help = "help-export-out")]
    out: PathBuf,
    #[arg(long, ignore_case = true, help = "help-export-format")]
    format: Option<Format>,
    #[arg(long, help = "help-force")]
    force: bool,
    #[arg(long, value_name = "N", group = "subject", value_parser = step_number, help = "help-export-step")]
    step: Option<u64>,
    #[arg(long, value_name = "K", group = "subject", value_parser = solution_number, help = "help-export-solution")]
    solution: Option<BigUint>,
    #[arg(long, value_name = "A..B", group = "subject", value_parser = parse_steps, help = "help-export-steps")]
    steps: Option<RangeInclusive<u64>>,
    #[arg(long, group = "subject", conflicts_with_all = ["mistake", "versus", "panes"], help = "help-export-heat")]
    heat: bool,
    #[arg(long, group = "subject", conflicts_with_all = ["versus", "panes", "code"], help = "help-export-solved")]
    solved: bool,
    #[arg(long, group = "subject", help = "help-export-stats")]
    #[arg(conflicts_with_all = ["SolverArgs", "versus", "panes", "worksheet", "code", "style"])]
    stats: bool,
    #[arg(long, value_name = "LESSON", group = "subject", help = "help-export-lesson")]
    #[arg(conflicts_with_all = ["SolverArgs", "versus"])]
    lesson: Option<PathBuf>,
    #[arg(long, help = "help-export-worksheet")]
    #[arg(conflicts_with_all = ["step", "solution", "solved", "heat", "lesson", "versus", "panes"])]
    worksheet: bool,
    #[arg(long, value_name = "NAME", ignore_case = true, help = "help-watch-versus")]
    versus: Option<Method>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    #[arg(help_heading = "help-heading-looks", help = "help-export-style")]
    style: Style,
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    #[arg(help_heading = "help-heading-looks", help = "help-export-code")]
    code: Option<Language>,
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
    #[command(flatten)]
    drawing: DrawingArgs,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

/// The flags that pictures of a search and of a making share.
#[derive(clap::Args)]
struct DrawingArgs {
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    #[arg(help_heading = "help-heading-looks", help = "help-export-panes")]
    panes: Vec<PaneKind>,
    #[arg(long, value_name = "TEXT", help_heading = "help-heading-looks", help = "help-export-title")]
    title: Option<String>,
    #[arg(long, value_name = "PIXELS", value_parser = value_parser!(u32).range(1..))]
    #[arg(help_heading = "help-heading-looks", help = "help-export-cell")]
    cell: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = value_parser!(u16).range(2..=5000))]
    #[arg(help_heading = "help-heading-looks", help = "help-export-frames")]
    frames: u16,
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=50))]
    #[arg(help_heading = "help-heading-looks", help = "help-export-fps")]
    fps: u32,
}

impl DrawingArgs {
    fn picture(&self) -> Picture {
        let title = self.title.clone().unwrap_or_default();
        Picture { title, cell: self.cell, panes: self.panes.clone(), ..Picture::default() }
    }
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let format = self.format()?;
        self.check_style(format)?;
        match (&self.lesson, &self.file) {
            (Some(name), _) => self.write_lesson(name)?,
            (None, file) => {
                let subject = self.subject(file.as_deref().unwrap_or(Path::new("")), format)?;
                if self.worksheet {
                    subject.worksheet(self.steps.clone(), &self.out, self.force)?;
                } else {
                    output::write_to(&self.out, self.force, |out| self.draw(&subject, out))?;
                }
            }
        }
        note_missing_letters();
        Ok(Exit::Done)
    }

    fn write_lesson(&self, name: &Path) -> anyhow::Result<()> {
        let lesson = Lesson::find(name).map_err(|error| input::explain(name, &error))?;
        self.file.iter().for_each(|file| output::note(tr!("slides-file-unused", file = file.display())));
        output::write_to(&self.out, self.force, |out| lesson::write(&lesson, &self.looks(), self.budget.budget(), out))
    }

    /// What the flags ask of any picture.
    fn looks(&self) -> Picture {
        Picture {
            style: self.style,
            palette: self.theme,
            language: self.code.unwrap_or_default(),
            is_side_by_side: self.versus.is_some(),
            ..self.drawing.picture()
        }
    }

    fn subject(&self, file: &Path, format: Format) -> anyhow::Result<Subject> {
        let caption = input::name(file.file_name().map_or(file, Path::new));
        let (_, reading) = self.read.open(file)?;
        let (maze, thin_walls) = (Arc::new(reading.maze), reading.thin_walls);
        let panes = match &self.drawing.panes[..] {
            [] if self.heat || self.solved || self.style == Style::Print => Vec::new(),
            [] if self.stats => vec![PaneKind::Summary],
            [] if format == Format::Html => SLIDE_PANES.into(),
            [] if self.code.is_some() => vec![PaneKind::Code],
            panes => panes.into(),
        };
        let mut picture = Picture { coords: self.read.coords(), caption, panes, ..self.looks() };
        if self.style == Style::Print {
            picture.title = print::title(self.drawing.title.clone(), file, &maze);
        }
        // Refuse a picture that is too large before any long search.
        picture.size(&maze, format)?;
        let configs = self.solver.configs(Method::Backtrack, self.versus, &maze)?;
        Ok(Subject { maze, making: None, thin_walls, configs, budget: self.budget.budget(), picture, format })
    }

    fn names_solver(&self) -> bool {
        self.solver.solver.is_some() || self.solver.mistake.is_some()
    }

    fn format(&self) -> anyhow::Result<Format> {
        let page_flag = self.lesson.as_ref().map(|_| "--lesson").or(self.worksheet.then_some("--worksheet"));
        format_of(&self.out, self.format, page_flag, self.steps.is_some())
    }

    fn draw(&self, subject: &Subject, out: &mut dyn Write) -> anyhow::Result<()> {
        match target(self.step, self.solution.as_ref()) {
            target if self.style == Style::Print => subject.print(self.printed_path(target), out),
            Some(target) => subject.search(target, out),
            None if self.solved && !self.names_solver() => subject.shortest(out),
            None if self.solved => subject.search(Target::End, out),
            None if self.stats => subject.summary(out),
            None if self.heat => subject.heat(out),
            None if subject.format == Format::Gif => {
                subject.animation(self.steps.clone(), self.drawing.frames, self.drawing.fps, out)
            }
            None if subject.format == Format::Html => subject.slides(self.steps.clone(), out),
            None if subject.needs_no_search() => subject.shortest(out),
            None => subject.search(Target::End, out),
        }
    }
}

fn note_missing_letters() {
    take_note_on_missing_letters().inspect(|note| output::note(tr!("read-note", note = note)));
}

/// The format for `out`, unless one is `chosen`. `page_flag` is a flag that needs a web page.
fn format_of(out: &Path, chosen: Option<Format>, page_flag: Option<&str>, has_steps: bool) -> anyhow::Result<Format> {
    let is_piped = is_stdio(out);
    let piped = is_piped.then_some(match (page_flag, has_steps) {
        (Some(_), _) => Format::Html,
        (None, true) => Format::Gif,
        (None, false) => Format::Svg,
    });
    let format = chosen.or(piped).or(Format::of(out));
    if let Some(flag) = page_flag {
        ensure!(format == Some(Format::Html), tr!("slides-needs-html", flag = flag));
    }
    let format = format.with_context(|| tr!("export-unknown-format", file = out.display()))?;
    ensure!(matches!(format, Format::Gif | Format::Html) || !has_steps, tr!("export-steps-need-gif"));
    let is_unreadable = is_piped && matches!(format, Format::Png | Format::Gif) && io::stdout().is_terminal();
    ensure!(!is_unreadable, tr!("export-to-terminal"));
    Ok(format)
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
