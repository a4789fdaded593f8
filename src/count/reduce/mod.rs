//! From the graph of a maze to its [`Parts`], so that as little as possible is left to sweep.
//!
//! Without its goals the graph is a tree of **blocks**, joined at single junctions. A path that has
//! left a block cannot come back, so the blocks are taken from the leaves up: all that lies beyond a
//! junction becomes its **exit**, and a block with no exit is on no solution.

mod block;
mod blocks;

use self::block::Block;
use super::budget::Error;
use super::parts::{Leg, Parts};
use super::sweep::web::Node;
use crate::progress::Progress;
use crate::search::graph::Graph;

/// A maze's solutions, taken apart.
pub struct Reduced {
    pub parts: Parts,
    /// The graph of each of the parts' webs.
    pub webs: Vec<Box<[Node]>>,
    /// The leg whose paths are the solutions, if there are any.
    pub whole: Option<Leg>,
}

/// Reduces `graph`, in linear time.
pub fn reduce(graph: &Graph, progress: &Progress) -> Result<Reduced, Error> {
    let junctions = graph.junctions();
    let (mut parts, mut webs) = (Parts::new(graph.corridors().len()), Vec::new());
    if junctions[graph.start()].is_goal {
        return Ok(Reduced { parts, webs, whole: Some(Leg::STAY) });
    }
    let mut exits: Vec<Option<Leg>> = vec![None; junctions.len()];
    let add_exit = |exit: &mut Option<Leg>, leg, parts: &mut Parts| {
        *exit = Some(exit.map_or(leg, |other| parts.parallel(other, leg)));
    };
    for way in junctions.iter().filter(|junction| junction.is_goal).flat_map(|goal| goal.exits()) {
        progress.check()?;
        add_exit(&mut exits[graph.target(way)], Leg::corridor(way.reversed()), &mut parts);
    }
    let mut block = Block::new(graph);
    blocks::for_each(graph, progress, |root, members| {
        if members.iter().any(|&member| exits[member as usize].is_some()) {
            block.load(root, members, &exits, progress)?;
            block.simplify(&mut parts, progress)?;
            let leg = block.leg(&mut parts, &mut webs, progress)?;
            add_exit(&mut exits[root], leg, &mut parts);
        }
        Ok(())
    })?;
    Ok(Reduced { parts, webs, whole: exits[graph.start()] })
}
