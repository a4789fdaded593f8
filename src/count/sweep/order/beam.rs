//! Beam search for an order, which finds a maze's narrow places.
//!
//! A cut narrows only where a face is closed, and a node that closes none can as well wait. So the
//! search moves a whole face at a time: node by node it would have to widen the cut blindly.

use std::collections::BTreeMap;

use super::{Partial, Search};
use crate::count::sweep::frontier::Window;
use crate::count::sweep::web::Port;
use crate::progress::Cancelled;

/// A partial order is judged as if its cut would stay as wide for this many more levels.
const LOOKAHEAD: f64 = 10.0;

/// A move: the entry in the history that it was made from, and the cut edge on the left of the face that it closes.
type Move = (usize, usize);

/// A partial order in the beam.
struct Entry {
    partial: Partial,
    /// A hash of the set of nodes that it has swept.
    swept: u64,
    last_move: Option<Move>,
}

impl Entry {
    fn score(&self) -> f64 {
        self.partial.states + self.partial.last * LOOKAHEAD
    }
}

impl Search<'_> {
    /// Tries orders that begin at `first`. Of those with equally many nodes, it grows the `breadth` most promising.
    pub(super) fn beam(&mut self, first: Port, breadth: usize) -> Result<(), Cancelled> {
        let (first, mut start) = (Window::first(self.web, first), self.begin());
        self.place(&mut start, first);
        let mut beams = BTreeMap::from([(1, vec![Entry { partial: start, swept: 0, last_move: None }])]);
        let mut history = Vec::new();
        while let Some((nodes, entries)) = beams.pop_first().filter(|_| self.spent < self.effort) {
            for entry in entries {
                self.progress.check()?;
                history.push(entry.last_move);
                if nodes == self.web.len() {
                    self.replay(first, start, &history);
                    return Ok(());
                }
                for edge in 0..entry.partial.frontier.width() - 1 {
                    let (mut partial, mut swept) = (entry.partial, entry.swept);
                    let mut hash =
                        |window: Window| swept ^= fastrand::Rng::with_seed(window.port.node() as u64).u64(..);
                    if self.close_face(&mut partial, edge, &mut hash) {
                        let child = Entry { partial, swept, last_move: Some((history.len() - 1, edge)) };
                        offer(beams.entry(partial.nodes).or_default(), child, breadth);
                    }
                }
            }
        }
        Ok(())
    }

    /// Sweeps round the face on the right of `edge` until a face closes, and then whatever narrows the cut.
    fn close_face(&mut self, partial: &mut Partial, mut edge: usize, placed: &mut impl FnMut(Window)) -> bool {
        let mut closed = false;
        loop {
            let next = match closed {
                true => partial.frontier.windows(self.web, 2).find(|window| window.narrows()),
                false => partial.frontier.window(self.web, edge),
            };
            let Some(window) = next else { return closed };
            if !self.place(partial, window) {
                return false;
            }
            placed(window);
            closed |= window.ins > 1;
            edge = usize::from(window.at + window.outs).saturating_sub(1);
        }
    }

    /// Makes the order that ends `history` the best.
    fn replay(&mut self, first: Window, mut partial: Partial, history: &[Option<Move>]) {
        let moves: Vec<Move> = std::iter::successors(history[history.len() - 1], |&(from, _)| history[from]).collect();
        let mut windows = vec![first];
        for &(_, edge) in moves.iter().rev() {
            self.close_face(&mut partial, edge, &mut |window| windows.push(window));
        }
        (self.best, self.states) = (Some(windows), partial.states);
    }
}

/// Adds `entry` to `beam`, which is sorted and has one entry for each set of nodes, if it is among the best.
fn offer(beam: &mut Vec<Entry>, entry: Entry, breadth: usize) {
    if let Some(twin) = beam.iter().position(|other| other.swept == entry.swept) {
        if beam[twin].partial.states <= entry.partial.states {
            return;
        }
        beam.remove(twin);
    }
    beam.insert(beam.partition_point(|other| other.score() <= entry.score()), entry);
    beam.truncate(breadth);
}
