//! Going back with help from the past: undoing one event, or restoring a snapshot.

use super::{Frame, Hand, Walk};
use crate::maze::{Cell, Cost, CostTable};
use crate::solver::undo::Undo;
use crate::solver::{Event, EventKind};

/// A walk's state, less what can be worked out again.
#[derive(Debug, Clone, Default)]
pub(crate) struct WalkSnapshot {
    frames: Vec<Frame>,
    /// `None` where only the cells on the stack have marks.
    marks: Option<CostTable>,
    latest: Option<Event>,
    acts_played: usize,
    rounds: usize,
    hand: Option<Box<Hand>>,
}

impl Walk {
    /// Takes back the latest event. `previous` is the one before it.
    pub(in crate::solver) fn undo(&mut self, previous: Option<Event>) {
        let Some(Event { kind, cell, undo, .. }) = std::mem::replace(&mut self.latest, previous) else { return };
        self.undo_hand(kind);
        self.forget_search_ahead();
        match undo {
            Undo::Push(tried) => {
                if kind != EventKind::Prune {
                    self.stack.pop();
                }
                self.stack.set_tried(tried);
                if let Some(bounds) = self.bounds.as_mut().filter(|_| self.stack.top().is_none()) {
                    bounds.rounds -= 1;
                }
            }
            Undo::Mark(old) => _ = self.marks.set(cell, old),
            Undo::Pop(tried) => {
                let cost = self.next_cost(cell);
                self.marks.set(cell, self.marks_depth(self.size()).then_some(cost));
                self.put_back(Frame { cell, cost, tried });
            }
            _ => {}
        }
        if let Some(script) = &mut self.script {
            script.undo(kind);
        }
    }

    /// The cost of `cell`, the neighbour that the top tried last, if it went on the stack.
    pub(super) fn next_cost(&self, cell: Cell) -> Cost {
        let last_dir = |top: Frame| self.config.order.as_slice()[top.tried.count() - 1];
        self.stack.top().map_or(Cost::ZERO, |top| top.cost + self.step_cost(last_dir(top), cell))
    }

    /// Pushes a frame that the search has had before, or will have.
    pub(super) fn put_back(&mut self, frame: Frame) {
        if let Some(pruner) = &mut self.pruner {
            pruner.follow(frame.cell, self.stack.frames().len());
        }
        self.stack.push(frame);
    }

    /// Empties the stack, and removes all marks.
    pub(crate) fn clear(&mut self) {
        self.forget_search_ahead();
        self.stack.clear();
        self.marks.clear();
        self.latest = None;
    }

    pub(in crate::solver) fn snapshot(&self) -> WalkSnapshot {
        WalkSnapshot {
            frames: self.stack.frames().to_vec(),
            marks: self.description.keeps_marks.then(|| self.marks.clone()),
            latest: self.latest,
            acts_played: self.acts_played().unwrap_or(0),
            rounds: self.rounds(),
            hand: self.hand.clone(),
        }
    }

    pub(in crate::solver) fn snapshot_bytes(&self) -> usize {
        let marks = if self.description.keeps_marks { self.marks.bytes() } else { 0 };
        size_of_val(self.stack.frames()) + marks + self.hand.as_ref().map_or(0, |hand| hand.bytes())
    }

    /// The default snapshot is step 0.
    pub(in crate::solver) fn restore(&mut self, snapshot: &WalkSnapshot) {
        self.clear();
        snapshot.frames.iter().for_each(|&frame| self.put_back(frame));
        self.latest = snapshot.latest;
        match &snapshot.marks {
            Some(marks) => self.marks.clone_from(marks),
            None => {
                // A cell that has just been pushed has no mark yet.
                let marked = self.size() - usize::from(self.last_step() == Some(EventKind::Push));
                for (depth, frame) in snapshot.frames[..marked].iter().enumerate() {
                    self.marks.set(frame.cell, self.marks_depth(depth).then_some(frame.cost));
                }
            }
        }
        if let Some(script) = &mut self.script {
            script.played = snapshot.acts_played;
        }
        if let Some(bounds) = &mut self.bounds {
            bounds.rounds = snapshot.rounds;
        }
        if let Some(hand) = &mut self.hand {
            *hand = snapshot.hand.clone().unwrap_or_else(|| Hand::new(&self.maze, self.config.order).into());
        }
    }
}
