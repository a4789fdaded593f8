//! Beam search for an order, which finds a maze's narrow places.
//!
//! A cut gets narrower only when a face is closed, and a node that closes no face can wait. So each move of the search
//! sweeps a whole face. Node by node, it would have to widen the cut without seeing the gain.

use std::collections::BTreeMap;

use super::{OrderSearch, Prefix};
use crate::count::sweep::frontier::Window;
use crate::count::sweep::graph::Port;
use crate::progress::Cancelled;

/// A partial order is judged as if its cut would stay as wide for this many more levels.
const LOOKAHEAD: f64 = 10.0;

/// A move: the entry in the history that it was made from, and the cut edge on the left of the face that it closes.
type Move = (usize, usize);

/// A partial order in the beam.
struct Entry {
    prefix: Prefix,
    /// A hash of the set of nodes that it has swept.
    swept: u64,
    last_move: Option<Move>,
}

impl Entry {
    fn score(&self) -> f64 {
        self.prefix.cost.states + self.prefix.last * LOOKAHEAD
    }
}

impl OrderSearch<'_> {
    /// Tries orders that begin at `first`. Of those with equally many nodes, it grows the `breadth` most promising.
    pub(super) fn beam(&mut self, first: Port, breadth: usize) -> Result<(), Cancelled> {
        let (first, mut start) = (Window::first(self.core, first), self.begin());
        self.place(&mut start, first);
        let mut beams = BTreeMap::from([(1, vec![Entry { prefix: start, swept: 0, last_move: None }])]);
        let mut history = Vec::new();
        while let Some((nodes, entries)) = beams.pop_first().filter(|_| self.spent < self.effort) {
            self.progress.set(self.spent / self.effort);
            for entry in entries {
                self.progress.check()?;
                history.push(entry.last_move);
                if nodes == self.core.len() {
                    self.keep_as_best(first, start, &history);
                    return Ok(());
                }
                for edge in 0..entry.prefix.frontier.width() - 1 {
                    let (mut prefix, mut swept) = (entry.prefix, entry.swept);
                    let mut hash =
                        |window: Window| swept ^= fastrand::Rng::with_seed(window.port.node() as u64).u64(..);
                    if self.close_face(&mut prefix, edge, &mut hash) {
                        let child = Entry { prefix, swept, last_move: Some((history.len() - 1, edge)) };
                        offer(beams.entry(prefix.nodes).or_default(), child, breadth);
                    }
                }
            }
        }
        Ok(())
    }

    /// Sweeps around the face on the right of `edge` until a face closes. Then sweeps every node that narrows the cut.
    /// Says whether that was a move.
    ///
    /// It stops short at a node that must wait for a face on its far side. That is a move too, and may be the only one.
    fn close_face(&mut self, prefix: &mut Prefix, mut edge: usize, placed: &mut impl FnMut(Window)) -> bool {
        let (before, mut closed) = (prefix.nodes, false);
        loop {
            let next = match closed {
                true => prefix.frontier.windows(self.core, 2).find(|window| window.narrows()),
                false => prefix.frontier.window(self.core, edge),
            };
            let Some(window) = next else { return prefix.nodes > before };
            if !self.place(prefix, window) {
                return false;
            }
            placed(window);
            closed |= window.ins > 1;
            edge = usize::from(window.at + window.outs).saturating_sub(1);
        }
    }

    /// Rebuilds the order that ends at the last entry of `history`, and keeps it as the best.
    fn keep_as_best(&mut self, first: Window, mut prefix: Prefix, history: &[Option<Move>]) {
        let moves: Vec<Move> = std::iter::successors(history[history.len() - 1], |&(from, _)| history[from]).collect();
        let mut windows = vec![first];
        for &(_, edge) in moves.iter().rev() {
            self.close_face(&mut prefix, edge, &mut |window| windows.push(window));
        }
        (self.best, self.least) = (Some(windows), prefix.cost);
    }
}

/// Adds `entry` to `beam` if it is among the best. `beam` is sorted, and has one entry for each set of nodes.
fn offer(beam: &mut Vec<Entry>, entry: Entry, breadth: usize) {
    if let Some(duplicate) = beam.iter().position(|other| other.swept == entry.swept) {
        if beam[duplicate].prefix.cost.total() <= entry.prefix.cost.total() {
            return;
        }
        beam.remove(duplicate);
    }
    beam.insert(beam.partition_point(|other| other.score() <= entry.score()), entry);
    beam.truncate(breadth);
}
