//! Selecting: the up and down keys move through the rows of one pane.

use crossterm::event::MouseEvent;
use num_bigint::BigInt;
use ratatui::layout::Position;

use super::behaviour::ModeBehaviour;
use super::search::Focus;
use super::selection::Selection;
use crate::solver::EventKind;
use crate::timeline::{Number, Target};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Response};
use crate::tui::keys::hints::{BACK, CHOOSE, HELP, QUIT};
use crate::tui::keys::{self, Action, Direction, Hint, Keymap, StepKind};
use crate::tui::session::{Player, Session};

/// After a leap, a solution that is at most this far away is reached one solution at a time. That needs no count.
const NEAR: i64 = 200;

pub struct Select(Selection);

impl Select {
    pub fn new(selection: Selection, session: &mut Session, context: &Context) -> Select {
        let select = Select(selection);
        select.go_to_solution(&mut session.player, context);
        select
    }

    fn go_to_solution(&self, player: &mut Player, context: &Context) {
        let Selection::Solution(rows, Some(at)) = &self.0 else { return };
        let number = &rows[*at].number;
        let ahead = match (number, player.lead().number()) {
            (Number::Nth(wanted), Some(Number::Nth(latest))) => {
                i64::try_from(BigInt::from(wanted.clone()) - BigInt::from(latest)).ok()
            }
            (Number::BeforeLast(wanted), Some(Number::BeforeLast(latest))) => Some(latest as i64 - *wanted as i64),
            _ => None,
        };
        match (ahead.filter(|ahead| player.runs.step().is_relative() && ahead.abs() <= NEAR), number) {
            (Some(ahead @ 1..), _) => player.step(StepKind::Solution, Direction::Forward, ahead as usize),
            (Some(ahead), _) => {
                let is_past_latest = !player.lead().is_on(EventKind::Solution);
                let behind = ahead.unsigned_abs() as usize + usize::from(is_past_latest);
                player.step(StepKind::Solution, Direction::Back, behind);
            }
            (None, Number::Nth(number)) => player.seek(Target::Solution(number.clone()), context.now),
            (None, Number::BeforeLast(_)) => {}
        }
    }
}

impl ModeBehaviour for Select {
    fn keymap(&self) -> Keymap {
        Keymap::Select
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        vec![CHOOSE, (&[Action::Switch], "hint-next-pane"), BACK, HELP, QUIT]
    }

    fn update(&mut self, action: Action, session: &mut Session, context: &mut Context) -> Response {
        if let Action::Move(dir) = action {
            self.0.move_by(Direction::of(dir), session);
            self.go_to_solution(&mut session.player, context);
            session.view.is_panned = false;
        }
        Ok(Effect::None)
    }

    fn focus(&self, session: &Session) -> Focus<'_> {
        let cell = self.0.cell(session.player.lead().solver(), &session.tree);
        Focus { cursor: cell.map(|cell| session.open.maze().pos(cell)), is_followed: true, selection: Some(&self.0) }
    }

    /// Away from the maze, the wheel moves the selection.
    fn mouse(&mut self, mouse: MouseEvent, session: &mut Session, context: &mut Context) -> Option<Response> {
        let at = Position::new(mouse.column, mouse.row);
        let is_on_maze = session.view.layout.boards.iter().any(|board| board.room.contains(at));
        Some(self.update(keys::scroll_action(mouse).filter(|_| !is_on_maze)?, session, context))
    }
}
