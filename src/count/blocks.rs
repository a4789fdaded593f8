//! The blocks (biconnected components) of a graph, by Hopcroft and Tarjan's depth-first search.

use crate::maze::Dir;
use crate::progress::{Cancelled, Progress};
use crate::search::graph::Graph;

/// A junction on the search's stack.
struct Visit {
    junction: u32,
    /// The lowest arrival number that a corridor from its subtree reaches.
    low: u32,
    /// The directions that it has tried.
    tried: u8,
}

/// Calls `found` with each block that the start reaches without passing a goal, those furthest from it first.
///
/// `dirs` are those in which its corridors leave a junction. The arguments are the block's root, which is the junction by which paths enter it, and its other junctions.
pub fn for_each(
    graph: &Graph,
    dirs: &[Dir],
    progress: &Progress,
    mut found: impl FnMut(usize, &[u32]) -> Result<(), Cancelled>,
) -> Result<(), Cancelled> {
    let junctions = graph.junctions();
    // A junction's arrival number is its position in `open`, from 1. A position is used again only after its block is
    // complete.
    let mut arrivals = vec![0; junctions.len()];
    let mut open = vec![graph.start() as u32];
    let mut stack = vec![Visit { junction: graph.start() as u32, low: 1, tried: 0 }];
    arrivals[graph.start()] = 1;
    // It tries each direction of a junction, and then leaves it.
    let (mut turn, turns) = (0, junctions.len() * (dirs.len() + 1));
    while let Some(visit) = stack.last_mut() {
        progress.reach(turn, turns)?;
        turn += 1;
        let junction = visit.junction as usize;
        if let Some(&dir) = dirs.get(usize::from(visit.tried)) {
            visit.tried += 1;
            let next = graph.exit(junction, dir).map(|way| graph.target(way));
            let Some(next) = next.filter(|&next| !junctions[next].is_goal) else { continue };
            if arrivals[next] == 0 {
                open.push(next as u32);
                arrivals[next] = open.len() as u32;
                stack.push(Visit { junction: next as u32, low: arrivals[next], tried: 0 });
            } else {
                visit.low = visit.low.min(arrivals[next]);
            }
            continue;
        }
        let low = visit.low;
        stack.pop();
        let Some(parent) = stack.last_mut() else { break };
        parent.low = parent.low.min(low);
        if low >= arrivals[parent.junction as usize] {
            let first = arrivals[junction] as usize - 1;
            found(parent.junction as usize, &open[first..])?;
            open.truncate(first);
        }
    }
    Ok(())
}
