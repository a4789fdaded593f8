//! Backtracking from junction to junction that remembers its failures.
//!
//! A junction that leaves the stack with no solution found stays blocked, as in Johnson's listing of
//! cycles: it cannot reach a goal while the stack below it stands. It is freed when a junction below
//! it that did lead to a solution leaves the stack, and from then on it has a way to a goal through
//! that one. So between two solutions no junction fails more than twice, and nothing is searched
//! that plain backtracking would not search.

use crate::maze::{Dir, Order};
use crate::search::graph::Graph;

/// The corridors of a junction, in the order in which they are tried.
#[derive(Debug, Clone, Copy)]
struct Fork {
    /// Where each leads. With no corridor, that is the junction itself, which is blocked by then.
    targets: [u32; 4],
    /// The moves of each lie between two of these, in [`Tour::moves`].
    bounds: [u32; 5],
    is_goal: bool,
}

#[derive(Debug, Clone, Copy)]
struct Frame {
    junction: u32,
    /// How many of its corridors are behind it.
    tried: u32,
    /// Its place in [`Tour::trail`].
    trail: u32,
    /// The moves of the path up to it, once it has been on a solution.
    depth: u32,
}

#[derive(Debug, Clone)]
pub(super) struct Tour {
    forks: Vec<Fork>,
    moves: Vec<Dir>,
    stack: Vec<Frame>,
    blocked: Vec<bool>,
    /// The blocked junctions, on the stack or failed, in the order in which they were entered.
    trail: Vec<u32>,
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
        let mut blocked = vec![false; forks.len()];
        blocked[graph.start()] = true;
        let start = Frame { junction: graph.start() as u32, tried: 0, trail: 0, depth: 0 };
        Tour { forks, moves, stack: vec![start], blocked, trail: vec![start.junction], entered: 0 }
    }

    /// Turns `path` into the next solution, and gives the number of moves that stayed.
    #[inline]
    pub fn advance(&mut self, path: &mut Vec<Dir>) -> Option<usize> {
        // This many frames were on the last solution.
        let mut live = self.stack.len();
        loop {
            let top = self.stack.last_mut()?;
            let targets = self.forks[top.junction as usize].targets;
            let free = (0..4).fold(0, |free, rank| free | u32::from(!self.blocked[targets[rank] as usize]) << rank);
            let untried = free >> top.tried;
            if untried == 0 {
                let trail = top.trail as usize;
                self.stack.pop();
                if self.stack.len() < live {
                    live = self.stack.len();
                    self.trail.drain(trail..).for_each(|junction| self.blocked[junction as usize] = false);
                }
                continue;
            }
            self.entered += 1;
            top.tried += untried.trailing_zeros() + 1;
            let junction = targets[(top.tried - 1) as usize & 3];
            if self.forks[junction as usize].is_goal {
                return Some(self.spell(live - 1, path));
            }
            self.blocked[junction as usize] = true;
            self.stack.push(Frame { junction, tried: 0, trail: self.trail.len() as u32, depth: 0 });
            self.trail.push(junction);
        }
    }

    /// Rewrites `path` from frame `first` on, and gives the number of moves before that frame.
    #[inline]
    fn spell(&mut self, first: usize, path: &mut Vec<Dir>) -> usize {
        let shared = self.stack[first].depth as usize;
        path.truncate(shared);
        for frame in &mut self.stack[first..] {
            frame.depth = path.len() as u32;
            let (bounds, tried) = (&self.forks[frame.junction as usize].bounds, frame.tried as usize);
            path.extend_from_slice(&self.moves[bounds[tried - 1] as usize..bounds[tried] as usize]);
        }
        shared
    }
}
