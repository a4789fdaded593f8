//! The flags that say which maze to read, and how.

use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anyhow::{Context, anyhow};

use super::output;
use crate::format::is_stdio;
use crate::format::{self, At, Document, Options, Reading};
use crate::maze::{Coords, Maze};
use crate::text::printable;

/// A maze file and the flags for reading it.
#[derive(clap::Args)]
pub struct MazeArgs {
    /// The maze: text, source code or an image; - is standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub read: ReadArgs,
}

/// The flags for reading a maze.
#[derive(clap::Args)]
pub struct ReadArgs {
    /// The start: ROW,COL, or a symbol in the file
    #[arg(long, value_name = "AT", allow_hyphen_values = true, help_heading = HEADING)]
    start: Option<String>,
    /// A goal: ROW,COL, a symbol, or top, bottom, left, right or border (repeatable)
    #[arg(long, value_name = "AT", allow_hyphen_values = true, help_heading = HEADING)]
    goal: Vec<String>,
    /// A symbol that is a wall; all others are then floor (repeatable)
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, help_heading = HEADING)]
    wall: Vec<String>,
    /// Type and read coordinates as (col,row)
    #[arg(long, help_heading = HEADING)]
    xy: bool,
    /// Type and read coordinates counted from 1
    #[arg(long, help_heading = HEADING)]
    one_based: bool,
}

const HEADING: &str = "Reading the maze";

impl ReadArgs {
    pub fn coords(&self) -> Coords {
        Coords { xy: self.xy, one_based: self.one_based }
    }

    pub fn options(&self) -> anyhow::Result<Options> {
        let coords = self.coords();
        let at = |flag: &str, text: &String| {
            let outside =
                || format!("--{flag} {text} is outside the maze, whose first cell is {}", coords.show(<_>::default()));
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
        let reading = Document::open(&self.file).and_then(|document| document.read(&options));
        let reading = reading.map_err(|error| explain(&self.file, &error))?;
        reading.notes.iter().for_each(|note| output::note(format_args!("note: {note}")));
        Ok(reading)
    }
}

/// `error` under the name of its file, with the line at fault and a mark at the place.
pub fn explain(file: &Path, error: &format::Error) -> anyhow::Error {
    let name = if is_stdio(file) { "standard input".into() } else { printable(&file.to_string_lossy()) };
    let mend = error.mend().map(|mend| format!("\nhelp: {mend}")).unwrap_or_default();
    let Some(place) = error.place() else {
        return anyhow!("{name}: {}{mend}", error.cause());
    };
    let mark = AnnotationKind::Primary.span(place.offset..place.offset);
    let snippet = Snippet::source(&place.excerpt).line_start(place.line).fold(false).annotation(mark);
    let picture = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]);
    anyhow!("{name}: line {}, column {}: {}\n{picture}{mend}", place.line, place.column, error.cause())
}
