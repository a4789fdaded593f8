//! The two screens that can stand in front of a maze: the menu, and the dialog for reading a file.

use std::path::PathBuf;
use std::sync::Arc;

use super::bundled;
use super::keys::Mode;
use super::opening::Begin;
use super::overview::Overview;
use super::view::Camera;
use crate::format::{At, Document, Draft, Error, Options, Reading, Role, Symbol};
use crate::maze::{Cell, Grid, Maze, Pos};
use crate::picture::Scene;

pub enum Front {
    Menu(Menu),
    Roles(Box<Roles>),
}

impl Front {
    pub fn mode(&self) -> Mode {
        match self {
            Front::Menu(_) => Mode::Menu,
            Front::Roles(roles) if roles.cursor.is_some() => Mode::Ends,
            Front::Roles(_) => Mode::Roles,
        }
    }

    pub fn preview(&self) -> &Preview {
        match self {
            Front::Menu(menu) => &menu.preview,
            Front::Roles(roles) => &roles.preview,
        }
    }
}

/// Walls, with such ends as are known.
pub struct Preview {
    pub grid: Grid,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    pub overview: Overview,
}

impl Preview {
    fn new(grid: Grid, start: Option<Cell>, mut goals: Vec<Cell>) -> Preview {
        goals.sort_unstable();
        Preview { overview: Overview::new(&grid, &goals), grid, start, goals }
    }

    fn of_maze(maze: Maze) -> Preview {
        let (start, goals) = (maze.start(), maze.goals().to_vec());
        Preview::new(maze.into_grid(), Some(start), goals)
    }

    fn of_draft(Draft { grid, start, goals, .. }: Draft) -> Preview {
        let (start, goals) = (start.map(|pos| grid.cell(pos)), goals.iter().map(|&pos| grid.cell(pos)).collect());
        Preview::new(grid, start, goals)
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene::draft(&self.grid, self.start, &self.goals)
    }
}

/// A row of the menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Bundled(usize),
    New,
    Generate,
}

impl Choice {
    pub fn all() -> Vec<Choice> {
        (0..bundled::MAZES.len()).map(Choice::Bundled).chain([Choice::New, Choice::Generate]).collect()
    }

    /// Its name and what it is for.
    pub fn text(self) -> (&'static str, &'static str) {
        match self {
            Choice::Bundled(at) => (bundled::MAZES[at].name, bundled::MAZES[at].lesson),
            Choice::New => {
                ("A new maze", "Draw your own, with the keys or the mouse. To open a file, run maze-tui FILE.")
            }
            Choice::Generate => ("A generated maze", "Choose an algorithm, a size and how many loops."),
        }
    }
}

pub struct Menu {
    pub choice: Choice,
    preview: Preview,
    pub begin: Begin,
}

impl Menu {
    pub fn new(begin: Begin) -> Menu {
        Menu { choice: Choice::Bundled(0), preview: Preview::of_maze(bundled::MAZES[0].maze()), begin }
    }

    pub fn choose(&mut self, choice: Choice) {
        let maze = match choice {
            Choice::Bundled(at) => bundled::MAZES[at].maze(),
            Choice::New => bundled::new_maze(),
            Choice::Generate => super::popup::Generator::sample(),
        };
        (self.choice, self.preview) = (choice, Preview::of_maze(maze));
    }
}

/// The dialog in which a person gives a file's symbols their roles, and then places the ends.
pub struct Roles {
    pub path: Option<PathBuf>,
    pub document: Arc<Document>,
    pub options: Options,
    pub symbols: Vec<Symbol>,
    pub selected: usize,
    /// There is a cursor while the ends are being placed.
    pub cursor: Option<Pos>,
    pub camera: Camera,
    pub preview: Preview,
    /// Why the file is not yet a maze.
    pub problem: Option<String>,
    pub begin: Begin,
}

impl Roles {
    pub fn new(path: Option<PathBuf>, document: Arc<Document>, options: Options, begin: Begin) -> Roles {
        let mut draft = document.draft(&options);
        let symbols = std::mem::take(&mut draft.symbols);
        let problem = document.read(&options).err().map(|error| error.cause().into());
        let (preview, camera) = (Preview::of_draft(draft), Camera::default());
        Roles { path, document, options, symbols, selected: 0, cursor: None, camera, preview, problem, begin }
    }

    fn reread(&mut self) {
        self.preview = Preview::of_draft(self.document.draft(&self.options));
        self.problem = self.document.read(&self.options).err().map(|error| error.cause().into());
    }

    /// Gives the selected symbol a role. An end that was placed by hand stays, unless a symbol now marks it.
    pub fn give(&mut self, role: Role) {
        for (at, symbol) in self.symbols.iter_mut().enumerate() {
            if at == self.selected {
                symbol.role = role;
            } else if role == Role::Start && symbol.role == role {
                symbol.role = Role::Floor;
            }
        }
        let chosen = Options::from_roles(&self.symbols, self.options.coords);
        let old = std::mem::replace(&mut self.options, chosen);
        let by_hand = |at: &At| !matches!(at, At::Symbol(_));
        self.options.start = self.options.start.take().or(old.start.filter(by_hand));
        if self.options.goals.is_empty() {
            self.options.goals = old.goals.into_iter().filter(by_hand).collect();
        }
        self.reread();
    }

    /// Puts the start at `pos`, or toggles a goal there. What the preview shows is made explicit, so
    /// that placing one end cannot change the guess at anything else.
    pub fn place(&mut self, pos: Pos, role: Role) -> Result<(), &'static str> {
        let Preview { grid, start, goals, .. } = &self.preview;
        let (cell, mut start, mut goals) = (grid.cell(pos), *start, goals.clone());
        match (role, goals.binary_search(&cell)) {
            _ if !grid.is_open(cell) => return Err("That is a wall. Tab goes back to the symbols."),
            (Role::Start, found) => {
                start = Some(cell);
                found.into_iter().for_each(|at| _ = goals.remove(at));
            }
            _ if start == Some(cell) => return Err("The start and a goal cannot share a cell."),
            (_, Ok(at)) => _ = goals.remove(at),
            (_, Err(at)) => goals.insert(at, cell),
        }
        (self.preview.start, self.preview.overview) = (start, Overview::new(grid, &goals));
        self.preview.goals = goals;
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

    /// The maze that the preview shows, and the least explicit options that give it.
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
    pub fn missing(&self) -> Option<Role> {
        let lacks = [(self.preview.start.is_none(), Role::Start), (self.preview.goals.is_empty(), Role::Goal)];
        lacks.into_iter().find(|&(is_missing, _)| is_missing).map(|(_, role)| role)
    }
}
