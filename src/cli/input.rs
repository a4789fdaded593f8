//! The flags that say which maze to read, and how.

use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anyhow::{Context, anyhow};

use super::output;
use crate::format::{self, At, Document, Encoding, Lines, Options, Reading, Scope, is_stdio, shell};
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
#[derive(clap::Args)]
pub struct ReadArgs {
    #[arg(long, value_name = "AT", allow_hyphen_values = true, help = "help-start", help_heading = HEADING)]
    start: Option<String>,
    #[arg(long, alias = "end", value_name = "AT", allow_hyphen_values = true, help = "help-goal", help_heading = HEADING)]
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

    /// Reads `file`, and says on standard error what was assumed.
    pub fn open(&self, file: &Path) -> anyhow::Result<(Document, Reading)> {
        let (options, explain) = (self.options()?, |error| explain(file, &error));
        let document = Document::open_with(file, self.scope()).map_err(explain)?;
        let reading = document.read(&options).map_err(explain)?;
        reading.notes.iter().for_each(|note| output::note(tr!("read-note", note = note)));
        Ok((document, reading))
    }

    /// `file` and the flags that read it under `options`, as a shell takes them.
    pub fn command_words(&self, file: &Path, options: &Options) -> String {
        let switches = [("--xy", self.xy), ("--one-based", self.one_based)];
        let switches = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(flag, _)| flag.to_owned());
        let words = [shell::file(file), options.to_string(), self.scope().to_string()].into_iter().chain(switches);
        printable(&words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
    }
}

impl MazeArgs {
    /// Reads the maze, and says on standard error what was assumed.
    pub fn load(&self) -> anyhow::Result<Maze> {
        Ok(self.reading()?.maze)
    }

    /// As [`load`](Self::load), with all that is known of the file.
    pub fn reading(&self) -> anyhow::Result<Reading> {
        Ok(self.read.open(&self.file)?.1)
    }
}

/// What a message calls `file`.
pub fn name(file: &Path) -> String {
    if is_stdio(file) { tr!("file-standard-input") } else { printable(&file.to_string_lossy()) }
}

/// `error` under the name of its file, with the line at fault and a mark at the place.
pub fn explain(file: &Path, error: &format::Error) -> anyhow::Error {
    let name = name(file);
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
