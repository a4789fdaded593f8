//! How the user has chosen to read a file, and the maze that this gives.

use std::sync::Arc;

use crate::format::{At, Document, Error, Options, Reading, Role, Symbol};
use crate::maze::{Cell, Pos};
use crate::text::tr;
use crate::tui::context::as_sentence;
use crate::tui::keys::{Action, key};
use crate::tui::screens::preview::Preview;

pub struct Choices {
    pub document: Arc<Document>,
    options: Options,
    pub symbols: Vec<Symbol>,
    pub preview: Preview,
    /// Why the file is not yet a maze.
    pub problem: Option<String>,
}

fn problem(document: &Document, options: &Options) -> Option<String> {
    document.read(options).err().map(|error| as_sentence(error.cause()))
}

impl Choices {
    pub fn new(document: Arc<Document>, options: Options) -> Choices {
        let mut draft = document.draft(&options);
        let symbols = std::mem::take(&mut draft.symbols);
        Choices { problem: problem(&document, &options), preview: Preview::of_draft(draft), document, options, symbols }
    }

    /// Gives a role to the symbol in this row. An end that was placed by hand stays, unless a symbol now marks it.
    pub fn give(&mut self, row: usize, role: Role) {
        // Where the goal's symbol becomes the start, the two change places.
        let was_goal = self.symbols.get(row).is_some_and(|symbol| symbol.role == Role::Goal);
        for (at, symbol) in self.symbols.iter_mut().enumerate() {
            if at == row {
                symbol.role = role;
            } else if role == Role::Start && symbol.role == role {
                symbol.role = if was_goal { Role::Goal } else { Role::Floor };
            }
        }
        let chosen = Options::from_roles(&self.symbols, self.options.coords);
        let old = std::mem::replace(&mut self.options, chosen);
        let is_by_hand = |at: &At| !matches!(at, At::Symbol(_));
        self.options.start = self.options.start.take().or(old.start.filter(is_by_hand));
        if self.options.goals.is_empty() {
            self.options.goals = old.goals.into_iter().filter(is_by_hand).collect();
        }
        self.preview = Preview::of_draft(self.document.draft(&self.options));
        self.problem = problem(&self.document, &self.options);
    }

    /// Puts the start at `pos`, or toggles a goal there. The options then state all that the preview shows, so that
    /// placing one end cannot change the guess at anything else.
    pub fn place(&mut self, pos: Pos, role: Role) -> Result<(), String> {
        let Preview { grid, start, goals, .. } = &self.preview;
        let (cell, mut start, mut goals) = (grid.cell(pos), *start, goals.clone());
        match (role, goals.binary_search(&cell)) {
            _ if !grid.is_open(cell) => return Err(tr!("screen-reading-on-wall", key = key(Action::Switch))),
            (Role::Start, _) => {
                start = Some(cell);
                goals.retain(|&goal| goal != cell);
            }
            _ if start == Some(cell) => return Err(crate::maze::Refusal::Shared.to_string()),
            (_, Ok(at)) => _ = goals.remove(at),
            (_, Err(at)) => goals.insert(at, cell),
        }
        self.preview.set_ends(start, goals);
        (self.options, self.problem) = (self.as_previewed(), None);
        Ok(())
    }

    /// Options that leave nothing to guess: the walls and the ends that the preview shows.
    fn as_previewed(&self) -> Options {
        let Preview { grid, start, goals, .. } = &self.preview;
        let at = |cell: Cell| At::Pos(grid.pos(cell));
        let roles = Options::from_roles(&self.symbols, self.options.coords);
        Options { start: start.map(at), goals: goals.iter().copied().map(at).collect(), ..roles }
    }

    /// The maze that the preview shows, and the fewest options that give it.
    pub fn accept(&self) -> Result<(Options, Reading), Error> {
        let read = |options: Options| self.document.read(&options).map(|reading| (options, reading));
        let by_roles = || {
            let (options, reading) = read(Options::from_roles(&self.symbols, self.options.coords)).ok()?;
            let ends = (Some(reading.maze.start()), reading.maze.goals());
            (ends == (self.preview.start, &self.preview.goals)).then_some((options, reading))
        };
        read(self.options.clone()).or_else(|_| by_roles().map_or_else(|| read(self.as_previewed()), Ok))
    }

    /// The end that is still to be placed.
    pub fn missing_end(&self) -> Option<Role> {
        match self.preview.start {
            None => Some(Role::Start),
            Some(_) => self.preview.goals.is_empty().then_some(Role::Goal),
        }
    }
}
