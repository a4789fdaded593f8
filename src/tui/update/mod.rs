//! Applying input to the state: one file for each mode.

mod arrange;
mod edit;
mod files;
mod focus;
mod front;
mod generator;
mod look;
mod mouse;
mod picture;
mod popup;
mod watch;

use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::app::{App, Leave};
use super::keys::{self, Action, Mode};
use super::popup::{Page, Popup, Then};
use crate::maze::{Dir, Grid, Pos};

impl App {
    /// Applies a key, a mouse event or a paste.
    pub fn handle(&mut self, event: Event, now: Instant) {
        self.now = now;
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                for key in self.untangler.keys(key, now).into_iter().flatten() {
                    self.press(key);
                }
            }
            Event::Mouse(mouse) => self.point(mouse),
            Event::Paste(text) => self.paste(&text),
            _ => return,
        }
        // The next event may come before the next frame, and must see the view that this one leaves.
        self.place_views();
    }

    fn press(&mut self, key: KeyEvent) {
        (self.notice, self.has_had_key, self.grip) = (None, true, None);
        let action = keys::action(self.mode(), key);
        let is_typing = matches!(key.code, KeyCode::Char(_)) && key.modifiers != KeyModifiers::CONTROL;
        if !((is_typing || action.is_none()) && self.type_key(key)) {
            action.into_iter().for_each(|action| self.act(action));
        }
    }

    fn act(&mut self, action: Action) {
        match (action, self.mode()) {
            (Action::Interrupt, _) if self.popup.as_ref().is_some_and(Popup::holds_up_quitting) => {
                self.leave = Some(Leave::Abandon);
            }
            (Action::Quit | Action::Interrupt, _) => self.guard_edits(Then::Quit),
            (Action::Suspend, _) => self.leave = Some(Leave::Suspend),
            (Action::Redraw, _) => self.leave = Some(Leave::Redraw),
            (_, Mode::Page | Mode::Question | Mode::Prompt | Mode::Generator) => self.act_in_popup(action),
            (Action::Help, mode) => self.popup = Some(Popup::Page(Page::Help(mode), 0)),
            (_, Mode::Menu | Mode::Roles | Mode::Ends) => self.act_in_front(action),
            (Action::Look(look), _) => self.look(look),
            (Action::File(file), _) => self.file(file),
            (_, Mode::Edit) => self.act_in_editor(action),
            (Action::Watch(watch), _) => self.watch(watch),
            _ => self.act_on_focus(action),
        }
    }
}

/// `pos` moved `by` cells, as far as the edge.
fn moved(grid: &Grid, pos: Pos, dir: Dir, by: usize) -> Pos {
    let (down, right) = dir.delta();
    let along = |at: usize, sign: isize, all: usize| at.saturating_add_signed(sign * by as isize).min(all - 1);
    Pos::new(along(pos.row, down, grid.rows()), along(pos.col, right, grid.cols()))
}
