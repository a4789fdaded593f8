//! The mouse.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Size};

use crate::maze::{Dir, Edit, Pos, Refusal, Tile};
use crate::tui::app::App;
use crate::tui::keys::{Action, Mode, Way};
use crate::tui::panes;
use crate::tui::session::{Drag, Focus};

/// The characters that one notch of the wheel pans by.
const NOTCH: u16 = 3;

impl App {
    pub(super) fn point(&mut self, mouse: MouseEvent) {
        let at = Position::new(mouse.column, mouse.row);
        let scroll = match mouse.kind {
            MouseEventKind::ScrollUp => Some(Dir::Up),
            MouseEventKind::ScrollDown => Some(Dir::Down),
            MouseEventKind::ScrollLeft => Some(Dir::Left),
            MouseEventKind::ScrollRight => Some(Dir::Right),
            _ => None,
        };
        if let MouseEventKind::Down(_) = mouse.kind {
            self.notice = None;
        }
        let is_on_maze = self.layout.boards.iter().any(|board| board.room.contains(at));
        match (self.mode(), mouse.kind, scroll) {
            (Mode::Page | Mode::Menu | Mode::Roles, _, Some(dir @ (Dir::Up | Dir::Down))) => {
                self.act(Action::Move(dir))
            }
            _ if self.popup.is_some() => {}
            (_, MouseEventKind::Down(button), _) if self.front.is_some() => self.click_in_front(at, button),
            _ if self.front.is_some() => {}
            (Mode::Pane, _, Some(dir @ (Dir::Up | Dir::Down))) if !is_on_maze => self.act(Action::Move(dir)),
            (_, _, Some(dir)) => self.wheel(dir, mouse.modifiers),
            (_, MouseEventKind::Down(button), _) => self.grab(at, button),
            (_, MouseEventKind::Drag(_), _) => self.drag(at),
            (_, MouseEventKind::Up(button), _) => self.release(at, button),
            _ => {}
        }
    }

    /// The cell that is drawn at `at`.
    pub(super) fn cell_under(&self, at: Position) -> Option<Pos> {
        self.viewports.iter().find(|shown| shown.area.contains(at)).map(|shown| shown.pos_near(at))
    }

    fn wheel(&mut self, dir: Dir, modifiers: KeyModifiers) {
        let (rows, cols) = self.layout.zoom.cells_in(Size::new(2 * NOTCH, NOTCH));
        match (dir, modifiers) {
            (Dir::Up, KeyModifiers::CONTROL) => self.zoom(Way::Forward),
            (Dir::Down, KeyModifiers::CONTROL) => self.zoom(Way::Back),
            (Dir::Up, KeyModifiers::SHIFT) => self.pan(Dir::Left, cols.max(1)),
            (Dir::Down, KeyModifiers::SHIFT) => self.pan(Dir::Right, cols.max(1)),
            _ => self.pan(dir, rows.max(1)),
        }
    }

    fn grab(&mut self, at: Position, button: MouseButton) {
        let cell = self.cell_under(at);
        let (maze, editor) = (&self.session.maze, &mut self.session.editor);
        match (editor, cell) {
            (Some(editor), Some(pos)) if button == MouseButton::Left => {
                let drag = match maze.tile(maze.cell(pos)) {
                    _ if maze.cell(pos) == maze.start() => Drag::Start,
                    Tile::Goal => Drag::Goal(pos),
                    tile => Drag::Paint(tile != Tile::Wall),
                };
                (editor.cursor, editor.drag, editor.pen) = (pos, Some(drag), None);
                // The view stays where it is, even for a click near its edge, until a key is pressed.
                self.session.view.is_panned = true;
                self.session.history.end_stroke();
                self.drag(at);
            }
            (_, Some(_)) => self.grip = Some((at, false)),
            (None, None) => self.click_in_pane(at),
            (Some(_), None) => {}
        }
    }

    fn drag(&mut self, at: Position) {
        let Some(shown) = self.viewports.first().copied() else { return };
        if let Some((from, _)) = self.grip {
            let (rows, cols) = shown.zoom.cells_in(Size::new(from.x.abs_diff(at.x), from.y.abs_diff(at.y)));
            // Only whole cells are panned; the rest of the distance waits for the next event.
            let held = Position::new(if cols > 0 { at.x } else { from.x }, if rows > 0 { at.y } else { from.y });
            if rows + cols > 0 {
                self.pan(if at.y > from.y { Dir::Up } else { Dir::Down }, rows);
                self.pan(if at.x > from.x { Dir::Left } else { Dir::Right }, cols);
                self.grip = Some((held, true));
            }
        } else if let Some(editor) = &mut self.session.editor
            && let Some(drag) = editor.drag
        {
            let to = shown.pos_near(at);
            let from = std::mem::replace(&mut editor.cursor, to);
            let result = self.carry(drag, from, to);
            self.tell_refusal(result);
        }
    }

    fn carry(&mut self, drag: Drag, from: Pos, to: Pos) -> Result<(), Refusal> {
        let (session, cell) = (&self.session, self.session.maze.cell(to));
        let is_free = session.maze.tile(cell) == Tile::Floor && cell != session.maze.start();
        match drag {
            Drag::Paint(wall) => self.paint(from, to, wall),
            _ if !is_free => Ok(()),
            Drag::Start => self.session.edit([Edit::Start(to)]),
            Drag::Goal(old) => {
                self.session.editor.iter_mut().for_each(|editor| editor.drag = Some(Drag::Goal(to)));
                self.session.edit([Edit::Tile(to, Tile::Goal), Edit::Tile(old, Tile::Floor)])
            }
        }
    }

    fn release(&mut self, at: Position, button: MouseButton) {
        let is_click = self.grip.take().is_some_and(|(_, has_moved)| !has_moved);
        if self.session.editor.as_ref().is_some_and(|editor| editor.drag.is_some()) {
            self.drag(at);
            self.session.history.end_stroke();
        }
        match (self.cell_under(at).filter(|_| is_click), &mut self.session.editor) {
            (_, Some(editor)) => editor.drag = None,
            (Some(pos), None) if button == MouseButton::Right || self.session.inspected == Some(pos) => {
                self.toggle_breakpoint(pos);
            }
            (Some(pos), None) => {
                self.session.inspected = Some(pos);
                if self.session.focus != Focus::Cell {
                    self.session.focus = Focus::None;
                }
            }
            (None, None) => {}
        }
    }

    fn click_in_pane(&mut self, at: Position) {
        let (session, layout) = (&self.session, &self.layout);
        let chosen = if let Some(row) = panes::row_at(layout.stack, at) {
            panes::stack::rows(session, layout.stack).get(row).copied().map(Focus::Frame)
        } else if let Some(row) = panes::row_at(layout.tree, at) {
            panes::tree::rows(session, layout.tree).nth(row).map(Focus::Branch)
        } else if let Some(row) = panes::row_at(layout.solutions, at) {
            let (listed, selected) = match &session.focus {
                Focus::Solution(listed, selected) => (listed.clone(), *selected),
                _ => (session.listed(usize::MAX), None),
            };
            let chosen = panes::window(listed.len(), selected, layout.solutions).nth(row);
            chosen.map(|at| Focus::Solution(listed, Some(at)))
        } else {
            None
        };
        chosen.into_iter().for_each(|focus| self.select(focus));
    }
}
