//! The blocks (biconnected components) of a graph, by Hopcroft and Tarjan's depth-first search.

use super::Graph;
use crate::maze::Dir::{self, *};
use crate::progress::{Cancelled, Progress};

/// Junctions lie in reading order, so a search that keeps to a row stays in the processor's cache.
const DIRS: [Dir; 8] = [Left, Right, Up, Down, UpLeft, DownRight, UpRight, DownLeft];

/// A junction on the search's stack.
struct Visit {
    junction: u32,
    /// The lowest arrival number that a corridor from its subtree reaches.
    low: u32,
    /// The directions that it has tried.
    tried: u8,
    /// Whether a corridor leads from its subtree to a goal.
    sees_goal: bool,
}

/// Calls `found` with each block that some solution enters, those furthest from the start first. No goal is in a block.
///
/// The arguments are the block's root, which is the junction by which paths enter it, and its other junctions.
pub fn for_each(
    graph: &Graph,
    progress: &Progress,
    mut found: impl FnMut(usize, &[u32]) -> Result<(), Cancelled>,
) -> Result<(), Cancelled> {
    let (junctions, dirs) = (graph.junctions(), &DIRS[..graph.width]);
    // A junction's arrival number is its position in `open`, from 1. A position is used again only after its block is
    // complete.
    let mut arrivals = vec![0; junctions.len()];
    let mut open = vec![graph.start() as u32];
    let mut stack = vec![Visit { junction: graph.start() as u32, low: 1, tried: 0, sees_goal: false }];
    arrivals[graph.start()] = 1;
    // It tries each direction of a junction, and then leaves it.
    let (mut turn, turns) = (0, junctions.len() * (dirs.len() + 1));
    while let Some(visit) = stack.last_mut() {
        progress.reach(turn, turns)?;
        turn += 1;
        let junction = visit.junction as usize;
        if let Some(&dir) = dirs.get(usize::from(visit.tried)) {
            visit.tried += 1;
            let Some(next) = graph.exit(junction, dir).map(|way| graph.target(way)) else { continue };
            if junctions[next].is_goal {
                visit.sees_goal = true;
            } else if arrivals[next] == 0 {
                open.push(next as u32);
                arrivals[next] = open.len() as u32;
                stack.push(Visit { junction: next as u32, low: arrivals[next], tried: 0, sees_goal: false });
            } else {
                visit.low = visit.low.min(arrivals[next]);
            }
            continue;
        }
        let Visit { low, sees_goal, .. } = *visit;
        stack.pop();
        let Some(parent) = stack.last_mut() else { break };
        parent.low = parent.low.min(low);
        parent.sees_goal |= sees_goal;
        if low >= arrivals[parent.junction as usize] {
            let first = arrivals[junction] as usize - 1;
            if sees_goal {
                found(parent.junction as usize, &open[first..])?;
            }
            open.truncate(first);
        }
    }
    Ok(())
}
