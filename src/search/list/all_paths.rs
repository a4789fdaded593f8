//! Backtracking from junction to junction that remembers its failures.
//!
//! If the path backtracks from a junction and has found no solution there, the junction stays *blocked*, as in
//! Johnson's algorithm for listing cycles. It cannot reach a goal while the path before it stays the same. It is
//! unblocked when the path backtracks from an earlier junction that did lead to a solution, because it can then reach a
//! goal through that junction. So between two solutions each junction is entered only a few times, and nothing is
//! searched that plain backtracking would not search. A junction that is on no solution at all is blocked for good.

use crate::maze::{Dir, Order};
use crate::progress::{Cancelled, Progress};
use crate::search::graph::{Graph, blocks};

/// A corridor of up to this many moves is copied as one block of fixed size, which needs no call and no branch.
const SHORT: usize = 16;

/// The corridors of a junction, in the order in which they are tried. `DIRS` is the number of directions.
#[derive(Debug, Clone, Copy)]
struct Fork<const DIRS: usize> {
    /// Where each corridor leads. An unused entry holds the junction itself, which is always blocked when it is read.
    targets: [u32; DIRS],
    /// The moves of corridor `i` are those of [`AllPaths::moves`] from `spans[i].0` to `spans[i].1`.
    spans: [(u32, u32); DIRS],
    is_goal: bool,
}

/// A junction on the path that has untried corridors. Backtracking goes straight back to the latest of these.
#[derive(Debug, Clone, Copy, Default)]
struct Choice {
    junction: u32,
    /// A bit for each untried corridor, in the order of its [`Fork`].
    untried: u32,
    /// The length of [`AllPaths::blocked_log`] when the path last left it.
    blocked_log: u32,
    /// The moves of the path up to it.
    depth: u32,
}

#[derive(Debug, Clone)]
pub(super) struct AllPaths<const DIRS: usize> {
    forks: Vec<Fork<DIRS>>,
    moves: Vec<Dir>,
    /// A stack with a place for every junction, of which `open` are in use.
    choices: Vec<Choice>,
    open: usize,
    blocked: Vec<bool>,
    /// The blocked junctions, on the path or failed, in the order in which they were entered. The first `end` entries
    /// are in use.
    blocked_log: Vec<u32>,
    end: usize,
    /// How many junctions the last [`advance`](Self::advance) entered.
    pub entered: usize,
}

impl<const DIRS: usize> AllPaths<DIRS> {
    const ALL_UNTRIED: u32 = (1 << DIRS) - 1;

    pub fn new(graph: &Graph, order: Order, progress: &Progress) -> Result<Self, Cancelled> {
        let mut blocked = Vec::from_iter(graph.junctions().iter().map(|junction| !junction.is_goal));
        blocks::for_each(graph, progress, |_, members| {
            members.iter().for_each(|&member| blocked[member as usize] = false);
            Ok(())
        })?;
        let mut moves = Vec::new();
        let forks = graph.junctions().iter().enumerate().map(|(index, junction)| {
            let mut fork = Fork { targets: [index as u32; DIRS], spans: [(0, 0); DIRS], is_goal: junction.is_goal };
            for (rank, way) in order.dirs().into_iter().filter_map(|dir| graph.exit(index, dir)).enumerate() {
                fork.spans[rank] = (moves.len() as u32, (moves.len() + graph.length(way)) as u32);
                moves.extend(graph.moves(way));
                fork.targets[rank] = graph.target(way) as u32;
            }
            fork
        });
        let forks: Vec<_> = forks.collect();
        moves.extend([Dir::Up; SHORT]);
        let size = forks.len();
        let mut choices = vec![Choice::default(); size];
        choices[0] = Choice { junction: graph.start() as u32, untried: Self::ALL_UNTRIED, blocked_log: 0, depth: 0 };
        Ok(AllPaths { forks, moves, choices, open: 1, blocked, blocked_log: vec![0; size], end: 0, entered: 0 })
    }

    /// Turns `path` into the next solution, and returns how many of its first moves did not change.
    #[inline]
    pub fn advance(&mut self, path: &mut Vec<Dir>) -> Option<usize> {
        let (forks, moves) = (&self.forks[..], &self.moves[..]);
        let (choices, blocked, blocked_log) = (&mut self.choices[..], &mut self.blocked[..], &mut self.blocked_log[..]);
        let (mut open, mut end, mut entered) = (self.open, self.end, 0);
        // The first `on_solution` choices are on the last solution. The new path shares `shared` moves with it.
        let (mut on_solution, mut shared) = (open, 0);
        loop {
            open = open.checked_sub(1)?;
            let Choice { mut junction, mut untried, blocked_log: kept, depth } = choices[open];
            let mut depth = depth as usize;
            if open < on_solution {
                blocked_log[kept as usize..end].iter().for_each(|&junction| blocked[junction as usize] = false);
                (on_solution, end, shared) = (open, kept as usize, depth);
            }
            let mut fork = &forks[junction as usize];
            loop {
                untried &= (0..DIRS).map(|rank| u32::from(!blocked[fork.targets[rank] as usize]) << rank).sum::<u32>();
                if untried == 0 {
                    break;
                }
                let rank = untried.trailing_zeros() as usize % DIRS;
                untried &= untried - 1;
                choices[open] = Choice { junction, untried, blocked_log: end as u32, depth: depth as u32 };
                open += usize::from(untried != 0);

                let (first, last) = (fork.spans[rank].0 as usize, fork.spans[rank].1 as usize);
                path.truncate(depth);
                if last - first <= SHORT {
                    path.extend_from_slice(&moves[first..first + SHORT]);
                } else {
                    path.extend_from_slice(&moves[first..last]);
                }
                depth += last - first;

                (junction, untried, entered) = (fork.targets[rank], Self::ALL_UNTRIED, entered + 1);
                fork = &forks[junction as usize];
                if fork.is_goal {
                    (self.open, self.end, self.entered) = (open, end, entered);
                    path.truncate(depth);
                    return Some(shared);
                }
                blocked[junction as usize] = true;
                blocked_log[end] = junction;
                end += 1;
            }
        }
    }
}
