//! Selecting while watching: a cell, a frame, a solution or a branch.

use num_bigint::BigInt;

use super::moved;
use crate::solver::EventKind;
use crate::timeline::{Number, Target};
use crate::tui::app::App;
use crate::tui::job::Job;
use crate::tui::keys::{Action, Edit, Stride, Way};
use crate::tui::session::Focus;
use crate::tui::theme::Tone;

/// After a leap, a solution this near is reached by leaps, which need no count.
const NEAR: i64 = 200;

impl App {
    pub(super) fn act_on_focus(&mut self, action: Action) {
        match (action, self.session.inspected) {
            (Action::Escape, _) => self.back_out(),
            (Action::Switch, _) => self.switch_focus(),
            (Action::Edit(Edit::GoToCell), _) => self.ask_for_cell(),
            (Action::Move(dir), Some(pos)) if self.session.focus == Focus::Cell => {
                self.session.inspected = Some(moved(&self.session.maze, pos, dir, 1 << self.layout.zoom.level()));
                self.session.view.is_panned = false;
            }
            (Action::Move(dir), _) => self.move_selection(Way::of(dir)),
            _ => {}
        }
    }

    /// Stops long work that was asked for, and gives whether there was any.
    pub(super) fn cancel_work(&mut self) -> bool {
        let session = &mut self.session;
        if session.player.is_moving() || session.player.wants_random {
            session.player.halt();
        } else if session.facts.heat.is_working() {
            (session.facts.heat, session.shows_heat) = (Job::Idle, false);
        } else if session.facts.counts_hard && session.facts.count.is_working() {
            session.facts.count_gently();
        } else {
            return false;
        }
        self.say(Tone::Info, "Cancelled.");
        true
    }

    fn back_out(&mut self) {
        if self.cancel_work() {
            return;
        }
        let session = &mut self.session;
        if session.focus != Focus::None || session.inspected.is_some() {
            (session.focus, session.inspected) = (Focus::None, None);
        } else if session.player.is_playing {
            session.player.halt();
        } else if !std::mem::take(&mut session.shows_heat) {
            session.file.note = None;
        }
    }

    pub(super) fn toggle_inspecting(&mut self) {
        let session = &mut self.session;
        if session.focus == Focus::Cell {
            (session.focus, session.inspected) = (Focus::None, None);
        } else {
            session.inspected = Some(session.cell_in_hand());
            session.focus = Focus::Cell;
        }
    }

    pub(super) fn toggle_tree(&mut self) {
        self.session.tree = self.session.tree.is_none().then(Vec::new);
        (self.session.focus, self.hides_panes) = (Focus::None, false);
        self.place_views();
        if self.session.tree.is_some() && self.layout.tree.is_empty() {
            self.session.tree = None;
            let why =
                if self.session.overlays.len() > 1 { "one solver: | goes back to that" } else { "a larger terminal" };
            self.say(Tone::Bad, format!("The tree needs {why}."));
        }
    }

    /// The latest row of each pane that is showing and has any.
    fn pane_entries(&self) -> Vec<Focus> {
        let (session, solver) = (&self.session, self.session.player.lead().solver());
        let top = solver.size().checked_sub(1).map(|top| if solver.walk().is_some() { top } else { 0 });
        let head = session
            .tree
            .as_ref()
            .and_then(|tree| tree.iter().rposition(|branch| branch.on_stack).or(tree.len().checked_sub(1)));
        let listed = Some(session.listed(usize::MAX)).filter(|listed| !listed.is_empty());
        let entries = [
            (self.layout.tree, head.map(Focus::Branch)),
            (self.layout.stack, top.map(Focus::Frame)),
            (self.layout.solutions, listed.map(|listed| Focus::Solution(listed, None))),
        ];
        entries.into_iter().filter(|(pane, _)| !pane.is_empty()).filter_map(|(_, focus)| focus).collect()
    }

    fn switch_focus(&mut self) {
        if self.session.overlays.len() > 1 {
            if !self.session.player.runs.pass_lead() {
                self.say(Tone::Bad, "This side has leapt ahead. Home brings the two together again.");
            }
            return;
        }
        let (entries, kind) = (self.pane_entries(), std::mem::discriminant(&self.session.focus));
        let next = entries.iter().position(|entry| std::mem::discriminant(entry) == kind).map_or(0, |at| at + 1);
        self.select(entries.into_iter().nth(next).unwrap_or_default());
    }

    fn move_selection(&mut self, way: Way) {
        let solver = self.session.player.lead().solver();
        let step = |at: usize, by: isize, rows: usize| at.saturating_add_signed(by).min(rows.saturating_sub(1));
        self.select(match self.session.focus.clone() {
            // A stack is listed from its top down, and a queue from its front.
            Focus::Frame(at) if solver.walk().is_some() => Focus::Frame(step(at, -way.sign(), solver.size())),
            Focus::Frame(at) => Focus::Frame(step(at, way.sign(), solver.size())),
            Focus::Branch(at) => Focus::Branch(step(at, way.sign(), self.session.tree.as_ref().map_or(0, Vec::len))),
            Focus::Solution(listed, at) => {
                let is_on_last = self.session.player.lead().is_on(EventKind::Solution);
                let from = at.unwrap_or(listed.len() - usize::from(is_on_last));
                let at = step(from, way.sign(), listed.len());
                Focus::Solution(listed, Some(at))
            }
            Focus::None | Focus::Cell => self.pane_entries().into_iter().next().unwrap_or_default(),
        });
    }

    pub(super) fn select(&mut self, focus: Focus) {
        self.session.player.halt();
        if let Focus::Solution(listed, Some(at)) = &focus {
            self.revisit(&listed[*at].number);
        }
        (self.session.focus, self.session.inspected, self.session.view.is_panned) = (focus, None, false);
    }

    fn revisit(&mut self, number: &Number) {
        let (player, lead) = (&self.session.player, self.session.player.lead());
        let ahead = match (number, lead.number()) {
            (Number::Nth(wanted), Some(Number::Nth(latest))) => {
                i64::try_from(BigInt::from(wanted.clone()) - BigInt::from(latest)).ok()
            }
            (Number::BeforeLast(wanted), Some(Number::BeforeLast(latest))) => Some(latest as i64 - *wanted as i64),
            _ => None,
        };
        let is_relative = player.runs.step().is_relative();
        match (ahead.filter(|ahead| is_relative && ahead.abs() <= NEAR), number) {
            (Some(ahead), _) => {
                let leaps = if ahead > 0 { ahead } else { i64::from(!lead.is_on(EventKind::Solution)) - ahead };
                let way = if ahead > 0 { Way::Forward } else { Way::Back };
                (0..leaps).for_each(|_| self.session.player.stride(Stride::Solution, way, self.now));
            }
            (None, Number::Nth(number)) => self.session.player.go(Target::Solution(number.clone()), self.now),
            (None, Number::BeforeLast(_)) => {}
        }
        self.advance();
    }
}
