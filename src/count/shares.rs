//! The share of all solutions that pass through each cell.
//!
//! The fractions are floats, but "none" and "all" are exact, because they come from the tree of parts. Every corridor
//! in a part is on some solution. Only the segments of the outermost series are on all of them.

use num_bigint::BigUint;

use super::budget::Error;
use super::counts::Counts;
use super::parts::{Part, Segment};
use super::plan::part_work;
use super::radix::fraction;
use super::sweep::graph::EXIT;
use super::sweep::{LevelTables, Precision, Stepper};
use crate::maze::{Cell, Maze};
use crate::search::graph::DirectedCorridor;

/// How [`Share::All`] is stored. No sum of fractions reaches it, and adding to it changes nothing.
pub(super) const ALL: f32 = f32::INFINITY;

/// How many of the solutions pass through a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Share {
    /// Exactly none.
    None,
    /// This fraction of them, rounded, but always above 0 and below 1.
    Some(f32),
    /// Exactly all, and there is at least one.
    All,
}

/// A [`Share`] for each cell.
#[derive(Debug, Clone)]
pub struct Shares(pub(super) Vec<f32>);

impl Shares {
    /// The share of `cell`.
    pub fn of(&self, cell: Cell) -> Share {
        match self.0[cell.index()] {
            0.0 => Share::None,
            ALL => Share::All,
            share => Share::Some(share.min(1f32.next_down())),
        }
    }

    pub(super) fn new(maze: &Maze, counts: &Counts, stepper: &mut Stepper) -> Result<Shares, Error> {
        let mut shares = Shares(vec![0.0; maze.slots()]);
        let Some(whole) = counts.plan.whole else { return Ok(shares) };
        let parts = &counts.plan.parts;
        // Each segment, with the share of the solutions that take it.
        let mut waiting = vec![(whole, 1.0)];
        while let Some((segment, share)) = waiting.pop() {
            stepper.meter.check()?;
            match parts.get(segment) {
                Part::Empty => {}
                Part::Corridor(way) => shares.add(maze, counts, way, share as f32),
                Part::Series(first, second) => waiting.extend([(first, share), (second, share)]),
                Part::Parallel(one, other) => {
                    stepper.meter.spend(part_work(counts.of(segment).bits() as f64));
                    waiting
                        .extend([one, other].map(|half| (half, share * fraction(counts.of(half), counts.of(segment)))));
                }
                Part::Core(core) => {
                    let mut found =
                        |inner, paths: BigUint| waiting.push((inner, share * fraction(&paths, counts.of(segment))));
                    share_core(counts, core, stepper, &mut found)?;
                }
            }
        }
        shares.mark_all(maze, counts, whole, stepper)?;
        Ok(shares)
    }

    /// Adds the solutions that take `way`. A solution that passes through a junction takes two of its corridors, so
    /// each adds half.
    fn add(&mut self, maze: &Maze, counts: &Counts, way: DirectedCorridor, share: f32) {
        let (graph, share) = (&counts.plan.graph, share.max(f32::MIN_POSITIVE));
        graph.inner_cells(maze, way).for_each(|cell| self.0[cell.index()] += share);
        for end in [graph.source(way), graph.target(way)].map(|end| graph.junctions()[end]) {
            self.0[end.cell.index()] += if end.is_goal { share } else { share / 2.0 };
        }
    }

    /// Marks the cells that are on every solution.
    fn mark_all(&mut self, maze: &Maze, counts: &Counts, whole: Segment, stepper: &Stepper) -> Result<(), Error> {
        let (graph, parts) = (&counts.plan.graph, &counts.plan.parts);
        for segment in parts.chain(whole) {
            stepper.meter.check()?;
            if let Part::Corridor(way) = parts.get(segment) {
                self.add(maze, counts, way, ALL);
            }
            let mut first = segment;
            let source = loop {
                match parts.get(first) {
                    Part::Empty => break maze.start(),
                    Part::Corridor(way) => break graph.junctions()[graph.source(way)].cell,
                    Part::Series(segment, _) | Part::Parallel(segment, _) => first = segment,
                    Part::Core(core) => break counts.plan.sweeps[core as usize].core()[0].cell,
                }
            };
            self.0[source.index()] = ALL;
        }
        let mut reached = maze.goals().iter().filter(|goal| self.0[goal.index()] > 0.0);
        if let (Some(goal), None) = (reached.next(), reached.next()) {
            self.0[goal.index()] = ALL;
        }
        Ok(())
    }
}

/// Calls `found` with each edge and exit of a core, and about how many paths through the core take it.
fn share_core(
    counts: &Counts,
    core: u32,
    stepper: &mut Stepper,
    found: &mut impl FnMut(Segment, BigUint),
) -> Result<(), Error> {
    let (sweep, segments) = (&counts.plan.sweeps[core as usize], &counts.plan.parts.cores[core as usize]);
    let mut tables = LevelTables::open(sweep, counts.weight_of(core), stepper)?;
    for node in tables.nodes() {
        let paths = tables.paths(node, |slots| slots != 0, Precision::ROUNDED, stepper)?;
        let ports = sweep.core()[node].ports;
        // An edge has two ends, and is reported from the lower.
        for slot in sweep.core()[node].slots().filter(|&slot| ports[slot].node() > node).chain([EXIT]) {
            found(
                segments[node][slot],
                paths.iter().filter(|(slots, _)| slots >> slot & 1 == 1).map(|(_, paths)| paths).sum(),
            );
        }
    }
    tables.close(stepper);
    Ok(())
}
