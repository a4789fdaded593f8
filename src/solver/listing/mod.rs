//! The code that the screen shows for a solver: pseudocode, or a real program.
//!
//! The real programs are in the text files beside this one. A method's lines follow its `[name]`. Before the `|` of a
//! line stand the events that light it, or the variant that changes it:
//!
//! ```text
//! mark        |   mark[r][c] = 1;        lit after a `mark` event
//!   =no-mark  |   // mark[r][c] = 1;     that variant has this in place of the line above
//!   +prune    |   if (...) continue;     that variant has this line too, and its event of that name lights it
//! ```
//!
//! The `N` of `i < N` stands for the number of directions that are tried, and an id of the catalogue for its comment.

use std::fmt;

use super::config::in_words;
use super::{EventKind, Solver, Variant, making};
use crate::maze::Moves;
use crate::text::tr;

const COMMENTS: [&str; 3] = ["code-comment-no-mark", "code-comment-mark-stays", "code-comment-not-else"];

/// The language of a listing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    /// Plain words.
    #[default]
    #[value(help = "language-pseudo")]
    Pseudo,
    /// C.
    #[value(help = "language-c")]
    C,
    /// Python.
    #[value(help = "language-python")]
    Python,
    /// Java.
    #[value(help = "language-java")]
    Java,
}

impl Language {
    /// Every language, pseudocode first.
    pub const ALL: [Language; 4] = [Self::Pseudo, Self::C, Self::Python, Self::Java];

    fn programs(self) -> &'static str {
        match self {
            Self::Pseudo => "",
            Self::C => include_str!("c.txt"),
            Self::Python => include_str!("python.txt"),
            Self::Java => include_str!("java.txt"),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(match self {
            Self::Pseudo => "language-pseudo",
            Self::C => "language-c",
            Self::Python => "language-python",
            Self::Java => "language-java",
        }))
    }
}

/// One line of a listing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListingLine {
    /// With its indent.
    pub text: String,
    /// Whether it made the latest event.
    pub is_lit: bool,
    /// Whether pruning, ties or a mistake has changed it.
    pub is_changed: bool,
}

impl Solver {
    /// Its code in `language`, or its pseudocode if it [has none](Self::has_listing) in that language.
    pub fn listing(&self, language: Language) -> Vec<ListingLine> {
        match (self.making(), self.program(language)) {
            (Some(making), _) => making::pseudocode(making),
            (_, Some(program)) => self.real_code(program),
            _ => self.pseudocode(),
        }
    }

    /// Whether its code is written in this language.
    pub fn has_listing(&self, language: Language) -> bool {
        language == Language::Pseudo || self.program(language).is_some()
    }

    /// The text that follows its method's heading. The programs know nothing of costs, or of corners.
    fn program(&self, language: Language) -> Option<&'static str> {
        if self.marks_costs() || self.maze().moves() == Moves::Octile {
            return None;
        }
        Some(
            language
                .programs()
                .split_once(&format!("[{}]", self.description().name))?
                .1
                .trim_start_matches(['\r', '\n']),
        )
    }

    /// Whether the latest event took up the start. Other lines do that than for the other cells.
    fn is_starting(&self) -> bool {
        self.latest().is_some_and(|event| {
            let is_marked_in_queue = event.kind == EventKind::Mark && self.walk().is_none();
            event.depth == 0 && (event.kind == EventKind::Push || is_marked_in_queue)
        })
    }

    fn dirs_tried(&self) -> usize {
        self.walk().map_or(self.maze().moves().dirs().len(), |walk| walk.dirs().count())
    }

    fn pseudocode(&self) -> Vec<ListingLine> {
        let (config, is_starting) = (self.config(), self.is_starting());
        let tried = self.dirs_tried();
        let dirs = if self.maze().moves().has_diagonals() {
            tr!("code-directions", number = tried)
        } else {
            in_words(config.order.dirs().into_iter().take(tried))
        };
        let lines = self.description().code.iter().zip(config.method.0.code).enumerate();
        let lines = lines.map(|(index, (line, plain))| ListingLine {
            text: line.text(self, &dirs),
            is_lit: if is_starting { index == 0 } else { line.event.is_some_and(|kind| self.is_on(kind)) },
            is_changed: line != plain,
        });
        lines.collect()
    }

    fn real_code(&self, program: &str) -> Vec<ListingLine> {
        let variant = self.config().variant().map(Variant::name);
        let prefix = if self.is_starting() { "start-" } else { "" };
        let event = self.latest().map(|event| format!("{prefix}{}", event.kind.name()));
        let lights = |events: &str| events.split(' ').any(|name| Some(name) == event.as_deref());
        let mut lines: Vec<ListingLine> = Vec::new();
        for (margin, text) in program.lines().map_while(|line| line.split_once("| ")) {
            let (margin, text) = (margin.trim(), text.replace("i < N", &format!("i < {}", self.dirs_tried())));
            let text = COMMENTS.iter().fold(text, |text, &id| match text.strip_suffix(id) {
                Some(code) => code.to_owned() + &tr!(id),
                None => text,
            });
            match margin.split_at_checked(1) {
                Some(("=" | "+", name)) if Some(name) != variant => {}
                Some(("+", name)) => lines.push(ListingLine { text, is_lit: lights(name), is_changed: true }),
                Some(("=", _)) if let Some(line) = lines.last_mut() => (line.text, line.is_changed) = (text, true),
                _ => lines.push(ListingLine { text, is_lit: lights(margin), is_changed: false }),
            }
        }
        lines
    }
}
