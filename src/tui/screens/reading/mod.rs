//! The screen on which the user says how to read a file: which lines hold the maze, the role of each symbol, and
//! where the ends are.

mod choices;

use std::path::PathBuf;
use std::sync::Arc;

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use self::choices::Choices;
use super::behaviour::ScreenBehaviour;
use super::preview::{List, Preview, PreviewLayout};
use crate::format::{Document, Lines, Options, Role, Symbol};
use crate::maze::{Dir, Pos};
use crate::text::{grouped, padded, printable, tr};
use crate::tui::context::{Context, as_sentence};
use crate::tui::dialogs::Prompt;
use crate::tui::effect::{Effect, Rereading, Response};
use crate::tui::keys::Action::GiveRole;
use crate::tui::keys::hints::{CHOOSE, GO_ON, GOAL, MOVE, QUIT, START};
use crate::tui::keys::{self, Action, Direction, EditAction, Hint, Keymap, key};
use crate::tui::memory;
use crate::tui::painter::Painter;
use crate::tui::panes::message::{self, Message};
use crate::tui::panes::top;
use crate::tui::session::MazeFile;
use crate::tui::settings::StartOptions;
use crate::tui::theme::Tone;
use crate::tui::viewport::moved;

const ROLES: [Role; 4] = [Role::Floor, Role::Wall, Role::Start, Role::Goal];
/// The columns for a symbol's name.
const NAME_WIDTH: usize = 9;
/// Flags that are longer than this are too long to suggest.
const LONGEST_FLAGS: usize = 200;
/// A file of up to this many bytes holds no large grid.
const SMALL_FILE: usize = 64 << 10;
/// A symbol with more cells is floor or wall. To list them all as ends would take long, and much memory.
const MOST_ENDS: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Choosing the lines, where the file leaves them in doubt.
    Grids,
    Symbols,
    /// Placing the ends, with the cursor here.
    Ends(Pos),
}

pub struct ReadingScreen {
    path: Option<PathBuf>,
    choices: Choices,
    /// The flags that the file was opened with, which hold for each of its grids.
    flags: Options,
    /// Why the lines are in doubt.
    doubt: Option<String>,
    phase: Phase,
    /// The selected row of the list.
    selected: usize,
    view: PreviewLayout,
    start: StartOptions,
}

impl ReadingScreen {
    pub fn new(path: Option<PathBuf>, document: Arc<Document>, options: Options, start: StartOptions) -> ReadingScreen {
        let grid = document.choices().first().filter(|_| document.scope().lines.is_none());
        let question = grid.and_then(|_| document.read(&options).err());
        let doubt = question
            .and_then(|error| Some(tr!("screen-reading-doubt", line = error.place()?.line, cause = error.cause())));
        let document = grid.and_then(|&lines| document.with_lines(lines).ok()).map_or(document.clone(), Arc::new);
        let (choices, view) = (Choices::new(document, options.clone()), PreviewLayout::default());
        let mut screen =
            ReadingScreen { path, choices, flags: options, doubt, phase: Phase::Symbols, selected: 0, view, start };
        screen.show_grids();
        screen
    }

    /// For the open maze, if it was read from a file.
    pub fn again(file: &MazeFile) -> Option<ReadingScreen> {
        let (document, options) = file.document()?;
        Some(ReadingScreen::new(file.path.clone(), document.clone(), options.clone(), StartOptions::default()))
    }

    fn list(&self) -> List {
        let rows = if self.phase == Phase::Grids { self.grids().len() } else { self.choices.symbols.len() };
        List { rows, selected: self.selected }
    }

    fn grids(&self) -> &[Lines] {
        self.choices.document.choices()
    }

    /// Goes to the list of grids, if there is one.
    fn show_grids(&mut self) {
        let shown = self.choices.document.scope().lines;
        if let Some(row) = self.grids().iter().position(|&lines| Some(lines) == shown) {
            (self.phase, self.selected) = (Phase::Grids, row);
        }
    }

    /// Whether to [`read`](Self::read) needs no thread.
    pub fn is_quick(&self) -> bool {
        self.choices.preview.grid.is_small() && self.choices.document.size() <= SMALL_FILE
    }

    pub fn read(&mut self, choice: Rereading, context: &Context) -> Response {
        let grid = &self.choices.preview.grid;
        memory::ask_for(grid.slots(), grid)?;
        match choice {
            Rereading::Grid(row) => {
                let document =
                    self.choices.document.with_lines(self.grids()[row]).map_err(|error| as_sentence(error.cause()))?;
                (self.choices, self.selected) = (Choices::new(Arc::new(document), self.flags.clone()), row);
            }
            Rereading::Role(row, role) => self.choices.give(row, role),
            Rereading::Open => return self.open(context),
        }
        Ok(Effect::None)
    }

    fn cursor(&self) -> Option<Pos> {
        if let Phase::Ends(cursor) = self.phase { Some(cursor) } else { None }
    }

    fn next_role(&self, direction: Direction) -> Effect {
        let Some(symbol) = self.choices.symbols.get(self.selected) else { return Effect::None };
        // To pass through the start would take that role from the symbol that has it.
        let is_offered = |&role: &Role| match role {
            Role::Start => symbol.count == 1,
            _ => can_have(symbol, role),
        };
        let roles = Vec::from_iter(ROLES.into_iter().filter(|role| *role == symbol.role || is_offered(role)));
        Effect::Read(Rereading::Role(self.selected, direction.cycle(&roles, symbol.role)))
    }

    fn open(&self, context: &Context) -> Response {
        let (options, reading) = self.choices.accept().map_err(|error| as_sentence(error.cause()))?;
        let flags = format!("{} {options}", self.choices.document.scope()).trim().to_owned();
        let mut file = MazeFile::read(self.path.as_deref(), self.choices.document.clone(), options, reading);
        if (1..LONGEST_FLAGS).contains(&flags.len()) {
            file.note = Some(tr!("screen-reading-flags", flags = flags));
        }
        Effect::open(file, &context.settings.solvers, self.start.clone(), context)
    }

    fn advice(&self) -> String {
        let id = match (self.phase, self.choices.missing_end()) {
            (Phase::Grids, None) => "screen-reading-grids-then-open",
            (Phase::Grids, Some(_)) => "screen-reading-grids-then-symbols",
            (Phase::Symbols, None) => "screen-reading-symbols-then-open",
            (Phase::Symbols, Some(_)) => "screen-reading-symbols-then-ends",
            (Phase::Ends(_), Some(Role::Start)) => "screen-reading-place-start",
            (Phase::Ends(_), Some(_)) => "screen-reading-place-goal",
            (Phase::Ends(_), None) => "screen-reading-ready",
        };
        let (start, goal) = (key(Action::Edit(EditAction::Start)), key(Action::Edit(EditAction::Goal)));
        tr!(id, accept = key(Action::Accept), switch = key(Action::Switch), start = start, goal = goal)
    }
}

fn can_have(symbol: &Symbol, role: Role) -> bool {
    matches!(role, Role::Floor | Role::Wall) || symbol.count <= MOST_ENDS
}

fn symbol_row(symbol: &Symbol) -> String {
    let role = match symbol.role {
        Role::Wall => tr!("screen-reading-wall"),
        Role::Floor => tr!("screen-reading-floor"),
        Role::Start => tr!("screen-reading-start"),
        Role::Goal => tr!("screen-reading-goal"),
    };
    let name = if symbol.text == " " { tr!("screen-reading-space") } else { printable(&symbol.text) };
    let name = padded(&format!("{name:.NAME_WIDTH$}"), NAME_WIDTH);
    format!("{name} {:>11}  {role}", format!("×{}", grouped(symbol.count)))
}

impl ScreenBehaviour for ReadingScreen {
    fn keymap(&self) -> Keymap {
        match self.phase {
            Phase::Grids => Keymap::Grids,
            Phase::Symbols => Keymap::Symbols,
            Phase::Ends(_) => Keymap::Ends,
        }
    }

    fn hints(&self) -> Vec<Hint> {
        match self.phase {
            Phase::Grids => vec![GO_ON, CHOOSE, QUIT, (&[Action::Switch], "hint-symbols")],
            Phase::Symbols => vec![
                GO_ON,
                CHOOSE,
                (&[Action::Move(Dir::Right)], "hint-change-role"),
                QUIT,
                (
                    &[GiveRole(Role::Wall), GiveRole(Role::Floor), GiveRole(Role::Start), GiveRole(Role::Goal)],
                    "hint-set",
                ),
                (&[Action::Switch], "hint-ends"),
            ],
            Phase::Ends(_) => vec![GO_ON, MOVE, START, GOAL, QUIT, (&[Action::Switch], "hint-symbols")],
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let Preview { grid, start, .. } = &self.choices.preview;
        match (self.phase, action, self.choices.missing_end()) {
            (_, Action::Accept, None) => return Ok(Effect::Read(Rereading::Open)),
            (Phase::Grids, Action::Move(dir), _) => {
                let row = Direction::of(dir).next_row(self.selected, self.grids().len());
                return Ok(Effect::Read(Rereading::Grid(row)));
            }
            (Phase::Grids, Action::Switch | Action::Accept, _) => (self.phase, self.selected) = (Phase::Symbols, 0),
            (Phase::Symbols, Action::Escape, _) if !self.grids().is_empty() => self.show_grids(),
            (Phase::Grids | Phase::Symbols, Action::Escape, _) => return Ok(Effect::BackOr(Box::new(Effect::None))),
            (Phase::Symbols, Action::Move(dir @ (Dir::Up | Dir::Down)), _) => {
                self.selected = Direction::of(dir).next_row(self.selected, self.choices.symbols.len());
            }
            (Phase::Symbols, Action::Move(dir), _) => return Ok(self.next_role(Direction::of(dir))),
            (Phase::Symbols, GiveRole(role), _)
                if let Some(symbol) = self.choices.symbols.get(self.selected).filter(|it| !can_have(it, role)) =>
            {
                return Err(tr!("screen-reading-too-many", cells = grouped(symbol.count), key = key(Action::Switch)));
            }
            (Phase::Symbols, GiveRole(role), _) => return Ok(Effect::Read(Rereading::Role(self.selected, role))),
            (Phase::Symbols, Action::Switch | Action::Accept, _) => {
                let first = start.or_else(|| grid.cells().find(|&cell| grid.is_open(cell)));
                self.phase = Phase::Ends(first.map_or(Pos::default(), |cell| grid.pos(cell)));
            }
            (Phase::Ends(_), Action::Escape | Action::Switch, _) => self.phase = Phase::Symbols,
            (Phase::Ends(_), Action::GoToCell, _) => {
                return Ok(Effect::show(Prompt::for_cell(grid, context.settings.coords)));
            }
            (Phase::Ends(pos), Action::Move(dir), _) => self.phase = Phase::Ends(moved(grid, pos, dir, 1)),
            (Phase::Ends(pos), Action::Edit(EditAction::Start), _) => self.choices.place(pos, Role::Start)?,
            (Phase::Ends(pos), Action::Edit(EditAction::Goal), _) => self.choices.place(pos, Role::Goal)?,
            (Phase::Ends(pos), Action::Accept, Some(missing)) => self.choices.place(pos, missing)?,
            _ => {}
        }
        Ok(Effect::None)
    }

    fn mouse(&mut self, mouse: MouseEvent, context: &mut Context) -> Response {
        if let (Phase::Grids | Phase::Symbols, Some(action)) = (self.phase, keys::scroll_action(mouse)) {
            return self.update(action, context);
        }
        let MouseEventKind::Down(button) = mouse.kind else { return Ok(Effect::None) };
        let at = Position::new(mouse.column, mouse.row);
        if self.phase == Phase::Grids {
            let row = self.view.row_under(self.list(), at);
            return Ok(row.map_or(Effect::None, |row| Effect::Read(Rereading::Grid(row))));
        } else if let Some(row) = self.view.row_under(self.list(), at) {
            self.phase = Phase::Symbols;
            if std::mem::replace(&mut self.selected, row) == row {
                return Ok(self.next_role(Direction::Forward));
            }
        } else if let Some(pos) = self.view.cell_under(at) {
            self.phase = Phase::Ends(pos);
            let left_places = self.choices.missing_end().unwrap_or(Role::Start);
            self.choices.place(pos, if button == MouseButton::Left { left_places } else { Role::Goal })?;
        }
        Ok(Effect::None)
    }

    fn put_cursor(&mut self, pos: Pos) {
        self.phase = Phase::Ends(pos);
    }

    fn refresh(&mut self, context: &mut Context) {
        self.view.arrange(context.area, &self.choices.preview.grid, self.cursor());
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (Choices { preview, symbols, problem, .. }, cursor) = (&self.choices, self.cursor());
        let (rows, cols) = (preview.grid.rows(), preview.grid.cols());
        let details = format!(" · {rows}×{cols} · {}", tr!("screen-reading-subtitle"));
        top::draw_name(painter, self.view.layout.top, &MazeFile::name_of(self.path.as_deref()), &details);
        if self.phase == Phase::Grids {
            let row = |row: usize| tr!("screen-reading-lines", lines = self.grids()[row]);
            self.view.draw_list(painter, &tr!("screen-reading-grids"), self.list(), true, row);
        } else {
            let title = tr!("screen-reading-title");
            self.view.draw_list(painter, &title, self.list(), cursor.is_none(), |row| symbol_row(&symbols[row]));
        }
        self.view.draw_maze(painter, preview, cursor);

        let mut urgent = Vec::from_iter(context.notice.clone());
        urgent.extend(cursor.map(|pos| (Tone::Lit, tr!("screen-reading-cursor", cell = painter.coords.show(pos)))));
        urgent.extend(self.doubt.clone().filter(|_| self.phase == Phase::Grids).map(|doubt| (Tone::Lit, doubt)));
        urgent.extend(problem.clone().map(|problem| (Tone::Bad, problem)));
        let headline = Some((Tone::Plain, self.advice()));
        message::draw(painter, self.view.layout.message, Message { headline, urgent, minor: Vec::new() });
    }
}
