//! The share of all solutions that pass through each cell.
//!
//! The fractions are floats, but "none" and "all" come from the shape of the parts: every corridor
//! that is in a part is on some solution, and only the links of the outermost series are on all.

use num_bigint::BigUint;

use super::budget::Error;
use super::parts::{Leg, Part};
use super::plan::part_work;
use super::radix::fraction;
use super::sweep::web::EXIT;
use super::sweep::{Ledger, Stepper};
use super::tally::Tally;
use crate::maze::{Cell, Maze};
use crate::search::graph::Way;

/// How [`Share::All`] is stored. No sum of fractions reaches it, and adding to it changes nothing.
const ALL: f32 = f32::INFINITY;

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
pub struct Shares(Vec<f32>);

impl Shares {
    /// The share of `cell`.
    pub fn of(&self, cell: Cell) -> Share {
        match self.0[cell.index()] {
            0.0 => Share::None,
            ALL => Share::All,
            share => Share::Some(share.min(1f32.next_down())),
        }
    }

    pub(super) fn new(maze: &Maze, tally: &Tally, stepper: &mut Stepper) -> Result<Shares, Error> {
        let mut shares = Shares(vec![0.0; maze.slots()]);
        let Some(whole) = tally.plan.whole else { return Ok(shares) };
        let parts = &tally.plan.parts;
        // Each leg, with the share of the solutions that take it.
        let mut waiting = vec![(whole, 1.0)];
        while let Some((leg, share)) = waiting.pop() {
            stepper.meter.check()?;
            match parts.get(leg) {
                Part::Stay => {}
                Part::Corridor(way) => shares.add(maze, tally, way, share as f32),
                Part::Series(first, second) => waiting.extend([(first, share), (second, share)]),
                Part::Parallel(one, other) => {
                    stepper.meter.spend(part_work(tally.of(leg).bits() as f64));
                    waiting.extend([one, other].map(|half| (half, share * fraction(tally.of(half), tally.of(leg)))));
                }
                Part::Web(web) => {
                    let mut found =
                        |inner, paths: BigUint| waiting.push((inner, share * fraction(&paths, tally.of(leg))));
                    share_web(tally, web, stepper, &mut found)?;
                }
            }
        }
        shares.mark_all(maze, tally, whole, stepper)?;
        Ok(shares)
    }

    /// Adds the solutions that take `way`. One that passes through a junction takes two of its corridors.
    fn add(&mut self, maze: &Maze, tally: &Tally, way: Way, share: f32) {
        let (graph, share) = (&tally.plan.graph, share.max(f32::MIN_POSITIVE));
        graph.inner_cells(maze, way).for_each(|cell| self.0[cell.index()] += share);
        for end in [graph.source(way), graph.target(way)].map(|end| graph.junctions()[end]) {
            self.0[end.cell.index()] += if end.is_goal { share } else { share / 2.0 };
        }
    }

    fn mark_all(&mut self, maze: &Maze, tally: &Tally, whole: Leg, stepper: &Stepper) -> Result<(), Error> {
        let (graph, parts) = (&tally.plan.graph, &tally.plan.parts);
        for link in parts.chain(whole) {
            stepper.meter.check()?;
            if let Part::Corridor(way) = parts.get(link) {
                self.add(maze, tally, way, ALL);
            }
            let mut first = link;
            let source = loop {
                match parts.get(first) {
                    Part::Stay => break maze.start(),
                    Part::Corridor(way) => break graph.junctions()[graph.source(way)].cell,
                    Part::Series(leg, _) | Part::Parallel(leg, _) => first = leg,
                    Part::Web(web) => break tally.plan.sweeps[web as usize].web()[0].cell,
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

/// Gives `found` each edge and exit of a web, with the number of its paths that take it.
fn share_web(
    tally: &Tally,
    web: u32,
    stepper: &mut Stepper,
    found: &mut impl FnMut(Leg, BigUint),
) -> Result<(), Error> {
    let (sweep, legs) = (&tally.plan.sweeps[web as usize], &tally.plan.parts.webs[web as usize]);
    let mut ledger = Ledger::open(sweep, tally.weigh(web), stepper)?;
    for node in ledger.nodes() {
        let paths = ledger.paths(node, |slots| slots != 0, stepper)?;
        let ports = sweep.web()[node].ports;
        // An edge has two ends, and is reported from the lower.
        for slot in sweep.web()[node].slots().filter(|&slot| ports[slot].node() > node).chain([EXIT]) {
            found(
                legs[node][slot],
                paths.iter().filter(|(slots, _)| slots >> slot & 1 == 1).map(|(_, paths)| paths).sum(),
            );
        }
    }
    ledger.close(stepper);
    Ok(())
}
