//! From the graph of a maze to its [`Parts`], so that as little as possible is left to sweep.
//!
//! Without its goals, the graph is a tree of **blocks** (biconnected components), joined at single junctions. A path
//! that has left a block cannot come back. So the blocks are taken from the leaves up, and everything beyond a junction
//! becomes the **exit** of that junction. A block with no exit is on no solution.

mod block;

use self::block::Block;
use super::budget::Error;
use super::parts::{Parts, Segment};
use super::sweep::graph::Node;
use crate::progress::Progress;
use crate::search::graph::{Graph, blocks};

/// A maze's solutions, split into parts.
pub struct Reduced {
    pub parts: Parts,
    /// The graph of each core.
    pub cores: Vec<Box<[Node]>>,
    /// The segment whose paths are the solutions, if there are any.
    pub whole: Option<Segment>,
}

/// Reduces `graph`, in linear time.
pub fn reduce(graph: &Graph, progress: &Progress) -> Result<Reduced, Error> {
    let junctions = graph.junctions();
    let (mut parts, mut cores) = (Parts::new(graph.corridors().len()), Vec::new());
    if junctions[graph.start()].is_goal {
        return Ok(Reduced { parts, cores, whole: Some(Segment::EMPTY) });
    }
    let mut exits: Vec<Option<Segment>> = vec![None; junctions.len()];
    let add_exit = |exit: &mut Option<Segment>, segment, parts: &mut Parts| {
        *exit = Some(exit.map_or(segment, |other| parts.parallel(other, segment)));
    };
    for way in (0..junctions.len()).filter(|&at| junctions[at].is_goal).flat_map(|goal| graph.exits(goal)) {
        progress.check()?;
        add_exit(&mut exits[graph.target(way)], Segment::corridor(way.reversed()), &mut parts);
    }
    let mut block = Block::new(graph);
    blocks::for_each(graph, progress, |root, members| {
        block.load(root, members, &exits, progress)?;
        block.simplify(&mut parts, progress)?;
        let segment = block.segment(&mut parts, &mut cores, progress)?;
        add_exit(&mut exits[root], segment, &mut parts);
        Ok(())
    })?;
    Ok(Reduced { parts, cores, whole: exits[graph.start()] })
}
