//! A file as it was read, and the mazes that it can mean.

use std::borrow::Cow;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use super::arbiter::{self, Verdict};
use super::candidate::Parsed;
use super::ends::{self, Ends};
use super::family::{image, moving_ai, native};
use super::footer::Footer;
use super::remarks::Remarks;
use super::roles::Roles;
use super::{Encoding, Error, Lines, Options, Place, Role, Scope, Symbol, binary, costs, read_bytes, shell};
use crate::maze::{Coords, Grid, Maze, Pos};
use crate::text::tr;

/// A maze, and how it was come by.
#[derive(Debug, Clone)]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    /// A short sentence for each assumption.
    pub notes: Vec<String>,
    /// Whether the file draws rooms with thin walls, so that two moves cross one room.
    pub thin_walls: bool,
    /// The notation in which the file states its ends.
    pub notation: Coords,
    /// The symbols of plain floor, the most frequent first.
    pub floor: Vec<String>,
}

/// The best guess at a file, which may fall short of a maze.
#[derive(Debug, Clone)]
pub struct Draft {
    /// The symbols, the most frequent first.
    pub symbols: Vec<Symbol>,
    /// The walls.
    pub grid: Grid,
    /// The start, if there is one on floor.
    pub start: Option<Pos>,
    /// The goals that are on floor.
    pub goals: Vec<Pos>,
}

/// A file in which a grid of symbols has been found.
#[derive(Debug)]
pub struct Document {
    pub(super) bytes: Arc<Vec<u8>>,
    pub(super) scope: Scope,
    pub(super) parsed: Parsed,
    /// Why the grid may be the wrong one.
    question: Option<Error>,
    choices: Vec<Lines>,
    /// Whether some of the text did not decode, and no encoding was given.
    has_undecoded_text: bool,
}

impl Document {
    /// Reads a file, or standard input for `-`. It fails only where no [`Options`] could help.
    pub fn open(path: &Path) -> Result<Document, Error> {
        Document::open_with(path, Scope::default())
    }

    /// As [`open`](Self::open), in other lines or another encoding.
    pub fn open_with(path: &Path, scope: Scope) -> Result<Document, Error> {
        let bytes = read_bytes(path)?;
        if scope.lines.is_none() && is_lesson(&bytes) {
            let command = format!("maze-tui learn {}", shell::file(path));
            return Err(Error::bad(tr!("read-lesson")).with_hint(tr!("read-lesson-hint", command = command)));
        }
        Document::parse(bytes, scope)
    }

    /// Finds the grid in a file's bytes. It fails only where no [`Options`] could help.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Document, Error> {
        Document::parse(bytes, Scope::default())
    }

    /// As [`from_bytes`](Self::from_bytes), in other lines or another encoding.
    pub fn parse(bytes: impl Into<Arc<Vec<u8>>>, scope: Scope) -> Result<Document, Error> {
        let bytes = bytes.into();
        let is_like_ascii = scope.encoding.of(&bytes).0.is_ascii_compatible();
        let may_be_native = is_like_ascii && scope.lines.is_none();
        let native = if may_be_native { native::find(&bytes, scope)? } else { None };
        if let Some(parsed) = native.map(Ok).or_else(|| image::find(&bytes, scope)).transpose()? {
            return Ok(Document {
                bytes,
                scope,
                parsed,
                question: None,
                choices: Vec::new(),
                has_undecoded_text: false,
            });
        }
        // Decoding would triple a binary file's size only to refuse it.
        if is_like_ascii && bytes[..bytes.len().min(1 << 20)].contains(&0) {
            return Err(Error::bad(tr!("read-binary")).with_hint(tr!("read-binary-hint")));
        }
        let text = scope.encoding.decode(&bytes);
        if text.trim_matches(|c: char| c.is_whitespace() || c == '\x1a').is_empty() {
            return Err(Error::bad(tr!("read-empty")));
        }
        if scope.lines.is_none() && is_drawing(&text) {
            return Err(Error::bad(tr!("read-svg")).with_hint(tr!("read-svg-hint")));
        }
        let (length, footer) = Footer::split(text.as_bytes())?;
        let footer = footer.under(scope);
        let body = if scope.lines.is_none() { &text[..length] } else { &text };
        let Verdict { parsed, question, choices } = arbiter::judge(body, scope.lines, footer.has_costs)?;
        let parsed = Parsed { footer, ..parsed };
        let has_undecoded_text = scope.encoding == Encoding::default()
            && matches!(&text, Cow::Owned(text) if text.contains(char::REPLACEMENT_CHARACTER));
        let document = Document { bytes: Arc::clone(&bytes), scope, parsed, question, choices, has_undecoded_text };
        let symbols = &document.parsed.symbols;
        match symbols.ids().into_iter().find(|&id| symbols.name(id).contains(char::REPLACEMENT_CHARACTER)) {
            Some(id) => Err(Error::undecoded().at(document.place(symbols.places(id).next()))),
            None => Ok(document),
        }
    }

    /// The lines that may hold the maze, the likeliest first. It is empty where they are not in doubt.
    pub fn choices(&self) -> &[Lines] {
        &self.choices
    }

    /// The size of the file in bytes.
    pub(crate) fn size(&self) -> usize {
        self.bytes.len()
    }

    /// The lines and the encoding that were given.
    pub fn scope(&self) -> Scope {
        self.scope
    }

    /// The same file, with its maze in `lines`. It keeps its choices, so that another can still be made.
    pub fn with_lines(&self, lines: Lines) -> Result<Document, Error> {
        let chosen = Document::parse(Arc::clone(&self.bytes), Scope { lines: Some(lines), ..self.scope })?;
        Ok(Document { choices: self.choices.clone(), ..chosen })
    }

    /// The maze that the file means under `options`.
    pub fn read(&self, options: &Options) -> Result<Reading, Error> {
        self.question.clone().map_or(Ok(()), Err)?;
        let (roles, ends, remarks) = self.interpret(options);
        if let Some((error, cell)) = remarks.question {
            let error = if self.has_undecoded_text { error.with_hint(tr!("read-undecoded-too")) } else { error };
            return Err(error.at(self.place(cell)));
        }
        if self.has_undecoded_text && remarks.has_guess {
            return Err(Error::question(tr!("read-undecoded-text")).with_hint(tr!("read-undecoded-hint")));
        }
        let (symbols, start) = (&self.parsed.symbols, ends.start.expect("a missing start is a question"));
        let maze = Maze::new(self.grid(&roles)?, start, ends.goals(symbols)).map_err(Error::question)?;
        let floor = symbols.ids().into_iter().filter(|&id| !roles.walls.contains(&id) && !roles.markers.contains(id));
        let (floor, thin_walls) = (floor.map(|id| symbols.name(id)).collect(), self.parsed.thin_walls);
        Ok(Reading { maze, notes: remarks.notes, thin_walls, notation: remarks.notation, floor })
    }

    /// The walls alone, for searches that bring their own ends. Most files give one grid. A Moving AI map with water
    /// gives a second, because a path stays on land or stays in the water.
    pub(crate) fn regions(&self, options: &Options) -> Result<Vec<Grid>, Error> {
        self.question.clone().map_or(Ok(()), Err)?;
        let mut remarks = Remarks::default();
        let roles = Roles::assign(&self.parsed, options, &mut remarks);
        if let Some((error, cell)) = remarks.question {
            return Err(error.at(self.place(cell)));
        }
        let water = moving_ai::water(&self.parsed).filter(|_| options.walls.is_empty());
        Ok([self.grid(&roles)?].into_iter().chain(water).collect())
    }

    fn grid(&self, roles: &Roles) -> Result<Grid, Error> {
        let mut grid = self.parsed.symbols.grid(&roles.walls);
        grid.set_moves(self.parsed.footer.moves);
        costs::fill(&mut grid, &self.parsed)?;
        Ok(grid)
    }

    /// The best guess under `options`, for a person to correct.
    pub fn draft(&self, options: &Options) -> Draft {
        let (Roles { walls, markers, .. }, ends, _) = self.interpret(options);
        let symbols = &self.parsed.symbols;
        let goals: Vec<Pos> = ends.goals(symbols).collect();
        let role = |id| match id {
            _ if walls.contains(&id) => Role::Wall,
            _ if markers.start.contains(&id) && ends.start.is_some_and(|pos| symbols.at(pos) == id) => Role::Start,
            _ if markers.goals.contains(&id) && goals.iter().any(|&pos| symbols.at(pos) == id) => Role::Goal,
            _ => Role::Floor,
        };
        let listed = symbols.ids().into_iter().map(|id| Symbol {
            text: symbols.name(id),
            count: symbols.count(id),
            role: role(id),
        });
        Draft { symbols: listed.collect(), grid: symbols.grid(&walls), start: ends.start, goals }
    }

    pub(super) fn text(&self) -> Cow<'_, str> {
        self.scope.encoding.decode(&self.bytes)
    }

    fn place(&self, cell: Option<Pos>) -> Option<Place> {
        let (layout, pos) = self.parsed.layout.as_ref().zip(cell)?;
        let text = self.text();
        Some(Place::of(&text, layout.locate(&text, pos)))
    }

    fn interpret(&self, options: &Options) -> (Roles, Ends, Remarks) {
        let (parsed, symbols) = (&self.parsed, &self.parsed.symbols);
        let mut remarks = Remarks { notes: parsed.notes.clone(), ..Remarks::default() };
        let roles = Roles::assign(parsed, options, &mut remarks);
        let ends = ends::place(parsed, &roles, options, &mut remarks);

        // A guessed wall must earn it.
        if let Some(rival) = roles.rival.filter(|_| remarks.question.is_none()) {
            let (other, mut doubts) = (Roles { walls: vec![rival], ..roles.clone() }, Remarks::default());
            let other_ends = ends::place(parsed, &other, options, &mut doubts);
            if doubts.question.is_none()
                && other_ends.are_joined(symbols, &other.walls)
                && !ends.are_joined(symbols, &roles.walls)
            {
                let cause =
                    tr!("read-only-rival-solves", wall = symbols.name(roles.walls[0]), rival = symbols.name(rival));
                remarks.ask(cause, binary::either(symbols, [rival, roles.walls[0]]), None);
                return (other, other_ends, remarks);
            }
        }
        (roles, ends, remarks)
    }
}

/// Reads any text that [`Document`] does, with no options.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Maze, Error> {
        Ok(Document::from_bytes(text.into())?.read(&Options::default())?.maze)
    }
}

/// Whether `text` is an SVG, or a web page that `export` has drawn. The numbers in those could pass for a grid.
fn is_drawing(text: &str) -> bool {
    let head = text[..text.floor_char_boundary(1 << 10)].trim_start();
    let is_svg = head.starts_with("<svg") || head.starts_with("<?xml") && head.contains("<svg");
    is_svg || head.contains(r#"<meta name="generator" content="maze-tui"/>"#)
}

/// Whether `bytes` begin as a lesson does. The maze of one of its pages would pass for the file's.
fn is_lesson(bytes: &[u8]) -> bool {
    bytes[..bytes.len().min(1 << 12)]
        .split(|&byte| byte == b'\n')
        .any(|line| line.trim_ascii_start().starts_with(b"[[page]]"))
}
