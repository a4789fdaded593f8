//! Backtracking from junction to junction that remembers its failures.
//!
//! A junction that the path leaves with no solution found stays blocked, as in Johnson's listing of
//! cycles: it cannot reach a goal while the path before it stands. It is freed when the path gives up
//! an earlier junction that did lead to a solution, and from then on it has a way to a goal through
//! that one. So between two solutions each junction is entered at most a few times, and nothing is
//! searched that plain backtracking would not search.

use crate::maze::{Dir, Order};
use crate::search::graph::Graph;

/// A corridor of up to this many moves is copied in one fixed piece, which takes no call and no branch.
const SHORT: usize = 16;

/// The corridors of a junction, in the order in which they are tried.
#[derive(Debug, Clone, Copy)]
struct Fork {
    /// Where each leads. With no corridor, that is the junction itself, which is blocked by then.
    targets: [u32; 4],
    /// The moves of each lie between two of these, in [`Tour::moves`].
    bounds: [u32; 5],
    is_goal: bool,
}

/// A junction on the path with corridors left to try. Backtracking skips all the others at once.
#[derive(Debug, Clone, Copy, Default)]
struct Choice {
    junction: u32,
    /// A bit for each corridor that is left, by its rank.
    untried: u32,
    /// The length of [`Tour::trail`] when the path last left it.
    trail: u32,
    /// The moves of the path up to it.
    depth: u32,
}

#[derive(Debug, Clone)]
pub(super) struct Tour {
    forks: Vec<Fork>,
    moves: Vec<Dir>,
    /// A stack with a place for every junction, of which `open` are in use.
    choices: Vec<Choice>,
    open: usize,
    blocked: Vec<bool>,
    /// The blocked junctions, on the path or failed, in the order in which they were entered. Each
    /// choice knows its length, and the last solution left it at `end`.
    trail: Vec<u32>,
    end: usize,
    /// How many times a junction has been entered since the owner last took this.
    pub entered: usize,
}

impl Tour {
    pub fn new(graph: &Graph, order: Order) -> Tour {
        let mut moves = Vec::new();
        let forks = graph.junctions().iter().enumerate().map(|(index, junction)| {
            let mut fork =
                Fork { targets: [index as u32; 4], bounds: [moves.len() as u32; 5], is_goal: junction.is_goal };
            for (rank, way) in order.dirs().into_iter().filter_map(|dir| junction.exit(dir)).enumerate() {
                moves.extend(graph.moves(way));
                fork.targets[rank] = graph.target(way) as u32;
                fork.bounds[rank + 1] = moves.len() as u32;
            }
            fork
        });
        let forks: Vec<Fork> = forks.collect();
        moves.extend([Dir::Up; SHORT]);
        let size = forks.len();
        let (mut blocked, mut choices) = (vec![false; size], vec![Choice::default(); size]);
        blocked[graph.start()] = true;
        choices[0] = Choice { junction: graph.start() as u32, untried: 0b1111, trail: 0, depth: 0 };
        Tour { forks, moves, choices, open: 1, blocked, trail: vec![0; size], end: 0, entered: 0 }
    }

    /// Turns `path` into the next solution, and gives the number of moves that stayed.
    #[inline]
    pub fn advance(&mut self, path: &mut Vec<Dir>) -> Option<usize> {
        let (forks, moves) = (&self.forks[..], &self.moves[..]);
        let (choices, blocked, trail) = (&mut self.choices[..], &mut self.blocked[..], &mut self.trail[..]);
        let (mut open, mut end, mut entered) = (self.open, self.end, 0);
        // The choices below `live` lie on the last solution, and the latest one taken was at `shared`.
        let (mut live, mut shared) = (open, 0);
        loop {
            open = open.checked_sub(1)?;
            let Choice { mut junction, mut untried, trail: kept, depth } = choices[open];
            let mut depth = depth as usize;
            if open < live {
                trail[kept as usize..end].iter().for_each(|&junction| blocked[junction as usize] = false);
                (live, end, shared) = (open, kept as usize, depth);
            }
            let mut fork = &forks[junction as usize];
            loop {
                untried &= (0..4).map(|rank| u32::from(!blocked[fork.targets[rank] as usize]) << rank).sum::<u32>();
                if untried == 0 {
                    break;
                }
                let rank = untried.trailing_zeros() as usize & 3;
                untried &= untried - 1;
                choices[open] = Choice { junction, untried, trail: end as u32, depth: depth as u32 };
                open += usize::from(untried != 0);

                let (first, last) = (fork.bounds[rank] as usize, fork.bounds[rank + 1] as usize);
                path.truncate(depth);
                if last - first <= SHORT {
                    path.extend_from_slice(&moves[first..first + SHORT]);
                } else {
                    path.extend_from_slice(&moves[first..last]);
                }
                depth += last - first;

                (junction, untried, entered) = (fork.targets[rank], 0b1111, entered + 1);
                fork = &forks[junction as usize];
                if fork.is_goal {
                    (self.open, self.end, self.entered) = (open, end, entered);
                    path.truncate(depth);
                    return Some(shared);
                }
                blocked[junction as usize] = true;
                trail[end] = junction;
                end += 1;
            }
        }
    }
}
