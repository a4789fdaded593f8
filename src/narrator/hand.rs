//! The moves of a walk that keeps its hand on a wall.

use super::Narrator;
use crate::solver::{Event, EventKind, Turn};
use crate::text::tr;

impl Narrator<'_> {
    /// Why it turned as it did, and what that does to the path. `None` for any other walk, and before the first move.
    pub(super) fn turn(&self, event: Event) -> Option<String> {
        let (turn, dir, to) = self.solver().walk()?.latest_turn()?;
        let why = tr!(match turn {
            Turn::Left => "step-hand-left",
            Turn::Ahead => "step-hand-ahead",
            Turn::Right => "step-hand-right",
            Turn::Back => "step-hand-back",
            Turn::Seeking => "step-hand-seeking",
        });
        let id = if event.kind == EventKind::Push { "step-hand-add" } else { "step-hand-cut" };
        let what = tr!(id, dir = dir, to = self.cell(to), cell = self.cell(event.cell));
        Some(tr!("two-sentences", first = why, second = what))
    }
}
