//! The flags that say which maze to read, and how.

use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anyhow::{Context, anyhow};

use super::output;
use crate::format::is_stdio;
use crate::format::{self, At, Document, Encoding, Lines, Options, Reading, Scope};
use crate::maze::{Coords, Maze, Moves};
use crate::text::{printable, tr};

/// A maze file and the flags for reading it.
#[derive(clap::Args)]
pub struct MazeArgs {
    #[arg(help = "help-maze-file")]
    pub file: PathBuf,
    #[command(flatten)]
    pub read: ReadArgs,
}

/// The flags for reading a maze.
#[derive(Clone, clap::Args)]
pub struct ReadArgs {
    #[arg(long, value_name = "AT", allow_hyphen_values = true, help = "help-start", help_heading = HEADING)]
    start: Option<String>,
    #[arg(long, value_name = "AT", allow_hyphen_values = true, help = "help-goal", help_heading = HEADING)]
    goal: Vec<String>,
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, help = "help-wall", help_heading = HEADING)]
    wall: Vec<String>,
    #[arg(long, value_name = "KIND", ignore_case = true, help = "help-moves", help_heading = HEADING)]
    moves: Option<Moves>,
    #[arg(long, help = "help-costs", help_heading = HEADING)]
    costs: bool,
    #[arg(long, value_name = "A..B", help = "help-lines", help_heading = HEADING)]
    lines: Option<Lines>,
    #[arg(long, value_name = "LABEL", help = "help-encoding", help_heading = HEADING)]
    encoding: Option<Encoding>,
    #[arg(long, help = "help-xy", help_heading = HEADING)]
    xy: bool,
    #[arg(long, help = "help-one-based", help_heading = HEADING)]
    one_based: bool,
}

const HEADING: &str = "help-heading-reading";

impl ReadArgs {
    pub fn coords(&self) -> Coords {
        Coords { xy: self.xy, one_based: self.one_based }
    }

    pub fn scope(&self) -> Scope {
        Scope {
            lines: self.lines,
            encoding: self.encoding.unwrap_or_default(),
            has_costs: self.costs,
            moves: self.moves,
        }
    }

    pub fn options(&self) -> anyhow::Result<Options> {
        let coords = self.coords();
        let at = |flag: &str, text: &String| {
            let outside =
                || tr!("read-flag-outside", flag = format!("--{flag} {text}"), first = coords.show(<_>::default()));
            At::parse(text, coords).with_context(outside)
        };
        Ok(Options {
            start: self.start.as_ref().map(|text| at("start", text)).transpose()?,
            goals: self.goal.iter().map(|text| at("goal", text)).collect::<Result<_, _>>()?,
            walls: self.wall.clone(),
            coords,
        })
    }
}

impl MazeArgs {
    /// Reads the maze, and says on standard error what was assumed.
    pub fn load(&self) -> anyhow::Result<Maze> {
        Ok(self.reading()?.maze)
    }

    /// As [`load`](Self::load), with all that is known of the file.
    pub fn reading(&self) -> anyhow::Result<Reading> {
        let options = self.read.options()?;
        let reading = Document::open_with(&self.file, self.read.scope()).and_then(|document| document.read(&options));
        let reading = reading.map_err(|error| explain(&self.file, &error))?;
        reading.notes.iter().for_each(|note| output::note(tr!("read-note", note = note)));
        Ok(reading)
    }
}

/// `error` under the name of its file, with the line at fault and a mark at the place.
pub fn explain(file: &Path, error: &format::Error) -> anyhow::Error {
    let name = if is_stdio(file) { tr!("read-standard-input") } else { printable(&file.to_string_lossy()) };
    let hint = error.hint().map(|hint| format!("\n{}", tr!("read-help", hint = hint))).unwrap_or_default();
    let about = |subject: &str, rest: &str| tr!("with-subject", subject = subject, rest = rest);
    let Some(place) = error.place() else {
        return anyhow!("{}{hint}", about(&name, error.cause()));
    };
    let mark = AnnotationKind::Primary.span(place.offset..place.offset);
    let snippet = Snippet::source(&place.excerpt).line_start(place.line).fold(false).annotation(mark);
    let picture = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]);
    let position = tr!("read-place", line = place.line, column = place.column);
    anyhow!("{}\n{picture}{hint}", about(&name, &about(&position, error.cause())))
}
