//! Many searches of one grid, on every processor core.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::Jumps;
use super::network::{Id, Network, Node};
use crate::maze::{Cost, Grid, Moves, Pos};
use crate::search::buckets::Buckets;
use crate::search::length::Length;

/// The least cost from the first cell of each pair to the second; `None` where no path joins them, as when one is a
/// wall or lies outside the grid.
///
/// ```
/// use maze_tui::{maze::{Cost, Grid, Moves, Pos}, search::jumps::least_costs};
///
/// let mut room = Grid::new(3, 5)?;
/// room.set_moves(Moves::Octile);
/// assert_eq!(least_costs(&room, &[[Pos::new(0, 0), Pos::new(2, 4)]]), [Some(Cost::new(2, 2))]);
/// # anyhow::Ok(())
/// ```
///
/// # Panics
///
/// Unless the grid has octile moves and no costs.
pub fn least_costs(grid: &Grid, pairs: &[[Pos; 2]]) -> Vec<Option<Cost>> {
    assert!(grid.moves() == Moves::Octile && !grid.has_costs(), "jumps need octile moves and no costs");
    let (jumps, taken) = (Jumps::without_goals(grid), AtomicUsize::new(0));
    let work = |_| {
        let mut search = Search::new(grid, jumps.clone());
        let next = || Some(taken.fetch_add(1, Relaxed)).filter(|&at| at < pairs.len());
        std::iter::from_fn(next).map(move |at| (at, search.least_cost(pairs[at])))
    };
    let threads = rayon::current_num_threads().min(pairs.len());
    let mut answers: Vec<_> = (0..threads).into_par_iter().flat_map_iter(work).collect();
    answers.sort_unstable_by_key(|&(at, _)| at);
    answers.into_iter().map(|(_, cost)| cost).collect()
}

/// A* from jump point to jump point. It keeps its memory from one search to the next.
struct Search<'a> {
    grid: &'a Grid,
    network: Network<'a>,
    /// The points that the latest search has reached.
    reached: Vec<Id>,
    queue: Buckets<Length, Id>,
}

impl<'a> Search<'a> {
    fn new(grid: &'a Grid, jumps: Jumps) -> Search<'a> {
        Search { grid, network: Network::new(grid, jumps), reached: Vec::new(), queue: Buckets::new() }
    }

    fn least_cost(&mut self, ends: [Pos; 2]) -> Option<Cost> {
        let Search { grid, network, reached, queue } = self;
        if ends.iter().any(|&end| !grid.contains(end) || !grid.is_open(grid.cell(end))) {
            return None;
        }
        let [start, goal] = ends.map(|end| network.id(grid.cell(end)));
        let estimate = |pos| Length::from(Moves::Octile.distance(pos, ends[1]));
        network.set_goal(ends[1]);
        for id in reached.drain(..) {
            let node = &mut network.nodes[id as usize];
            (node.length, node.last_move, node.is_settled) = (Length::NONE, None, false);
        }
        network.nodes[start as usize].length = Length::ZERO;
        reached.push(start);
        queue.restart(estimate(ends[0]));
        queue.push(estimate(ends[0]), start);
        loop {
            let (_, id) = queue.pop()?;
            let Node { length, last_move, is_settled, .. } = network.nodes[id as usize];
            if id == goal {
                return Some(length.cost());
            }
            if is_settled {
                continue;
            }
            network.nodes[id as usize].is_settled = true;
            let (links, nodes) = network.links(id, last_move);
            for link in links {
                let (node, length) = (&mut nodes[link.to as usize], length + link.length);
                if length < node.length {
                    (node.length, node.last_move) = (length, Some(link.last_move));
                    reached.push(link.to);
                    queue.push(length + estimate(node.pos()), link.to);
                }
            }
        }
    }
}
