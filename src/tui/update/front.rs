//! The keys of the menu, and of the dialog for reading a file.

use std::sync::Arc;

use crossterm::event::MouseButton;
use ratatui::layout::Position;

use super::moved;
use crate::format::Role;
use crate::maze::{Dir, Pos};
use crate::solver::Config;
use crate::text::sentence;
use crate::tui::app::{App, Leave};
use crate::tui::front::{Choice, Front, Roles};
use crate::tui::keys::{Action, Edit, Way};
use crate::tui::opening::Begin;
use crate::tui::session::MazeFile;
use crate::tui::theme::Tone;
use crate::tui::{bundled, panes};

const ROLES: [Role; 4] = [Role::Floor, Role::Wall, Role::Start, Role::Goal];

impl App {
    pub(super) fn act_in_front(&mut self, action: Action) {
        match (&mut self.front, action) {
            (Some(Front::Roles(roles)), Action::Escape) if roles.cursor.is_some() => roles.cursor = None,
            (Some(Front::Menu(_)), Action::Escape) if self.is_blank => self.leave = Some(Leave::Quit),
            (_, Action::Escape) if self.is_blank => {}
            (_, Action::Escape) => self.front = None,
            (Some(Front::Menu(menu)), Action::Move(dir)) => {
                menu.choose(Way::of(dir).cycle(&Choice::all(), menu.choice))
            }
            (Some(Front::Menu(menu)), Action::Accept) => {
                let (choice, begin) = (menu.choice, menu.begin.clone());
                self.open_choice(choice, begin);
            }
            (Some(Front::Roles(_)), Action::Edit(Edit::GoToCell)) => self.ask_for_cell(),
            (Some(Front::Roles(roles)), Action::Accept) if roles.missing().is_none() => self.open_as_chosen(),
            (Some(Front::Roles(roles)), _) => {
                if let Err(refusal) = act_in_roles(roles, action) {
                    self.say(Tone::Bad, refusal);
                }
            }
            _ => {}
        }
    }

    fn open_choice(&mut self, choice: Choice, begin: Begin) {
        match choice {
            Choice::Bundled(at) => {
                let (maze, usual) = (&bundled::MAZES[at], self.settings.solvers.clone());
                if let (Some(method), [config]) = (maze.method, &mut self.settings.solvers[..])
                    && *config == Config::new(crate::solver::Method::Backtrack)
                {
                    *config = Config::new(method);
                }
                self.open(maze.file(), begin);
                self.settings.solvers = usual;
            }
            Choice::New => {
                self.open(MazeFile::unsaved("new maze", Arc::new(bundled::new_maze())), Begin::default());
                self.session.begin_editing();
            }
            Choice::Generate => self.open_generator(),
        }
    }

    fn open_as_chosen(&mut self) {
        let Some(Front::Roles(roles)) = &self.front else { return };
        match roles.accept() {
            Ok((options, reading)) => {
                let flags = Some(options.to_string()).filter(|flags| (1..200).contains(&flags.len()));
                let mut file = MazeFile::read(roles.path.as_deref(), roles.document.clone(), options, reading);
                file.note = flags.map(|flags| format!("To read it this way next time: {flags}")).or(file.note);
                self.open(file, roles.begin.clone());
            }
            Err(error) => self.say(Tone::Bad, sentence(error.cause())),
        }
    }

    pub(super) fn click_in_front(&mut self, at: Position, button: MouseButton) {
        let (row, cell) = (panes::row_at(self.layout.panel, at), self.cell_under(at));
        let chosen = row.and_then(|row| panes::front::rows(self.front.as_ref()?, self.layout.panel).nth(row));
        match (&mut self.front, chosen, cell) {
            (Some(Front::Menu(menu)), Some(at), _) if Choice::all()[at] == menu.choice => {
                self.act_in_front(Action::Accept)
            }
            (Some(Front::Menu(menu)), Some(at), _) => menu.choose(Choice::all()[at]),
            (Some(Front::Roles(roles)), Some(at), _) => {
                roles.cursor = None;
                if std::mem::replace(&mut roles.selected, at) == at {
                    self.act_in_front(Action::Move(Dir::Right));
                }
            }
            (Some(Front::Roles(roles)), None, Some(pos)) => {
                let places_start = roles.missing().unwrap_or(Role::Start) == Role::Start && button == MouseButton::Left;
                roles.cursor = Some(pos);
                self.act_in_front(Action::Edit(if places_start { Edit::Start } else { Edit::Goal }));
            }
            _ => {}
        }
    }
}

fn act_in_roles(roles: &mut Roles, action: Action) -> Result<(), &'static str> {
    let grid = &roles.preview.grid;
    match (roles.cursor, action) {
        (None, Action::Move(dir @ (Dir::Up | Dir::Down))) => {
            roles.selected =
                roles.selected.saturating_add_signed(dir.delta().0).min(roles.symbols.len().saturating_sub(1));
        }
        (None, Action::Move(dir)) => {
            if let Some(symbol) = roles.symbols.get(roles.selected) {
                roles.give(Way::of(dir).cycle(&ROLES, symbol.role));
            }
        }
        (None, Action::GiveRole(role)) => roles.give(role),
        (None, Action::Switch | Action::Accept) => {
            let first = roles.preview.start.or_else(|| grid.cells().find(|&cell| grid.is_open(cell)));
            roles.cursor = Some(first.map_or(Pos::default(), |cell| grid.pos(cell)));
        }
        (Some(_), Action::Switch) => roles.cursor = None,
        (Some(pos), Action::Move(dir)) => roles.cursor = Some(moved(grid, pos, dir, 1)),
        (Some(pos), Action::Edit(Edit::Start)) => return roles.place(pos, Role::Start),
        (Some(pos), Action::Edit(Edit::Goal)) => return roles.place(pos, Role::Goal),
        (Some(pos), Action::Accept) => return roles.missing().map_or(Ok(()), |role| roles.place(pos, role)),
        _ => {}
    }
    Ok(())
}
