//! Everything that is settled before counting begins: the parts, the order of each sweep, and the cost.

use super::budget::{Budget, Cost, Error, Reason};
use super::parts::{Leg, Part, Parts};
use super::reduce::{Reduced, reduce};
use super::sweep::Sweep;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::search::graph::Graph;

/// The memory that a junction takes while the graph is built and reduced.
const JUNCTION_BYTES: f64 = 200.0;
/// So many junctions are always allowed: they take less memory than the program itself.
const FREE_JUNCTIONS: usize = 10_000;
/// The most work that goes into ordering one web, and the most of a budget's work.
const EFFORT: f64 = 1e9;
const EFFORT_SHARE: f64 = 0.2;
/// The passes over a web that finding solution K is expected to take.
const LOOKUP_PASSES: f64 = 6.0;

/// How to count one maze.
#[derive(Debug)]
pub struct Plan {
    pub graph: Graph,
    pub parts: Parts,
    /// For each of the parts' webs.
    pub sweeps: Vec<Sweep>,
    /// The leg whose paths are the solutions, if there are any.
    pub whole: Option<Leg>,
    /// The predicted cost of the count.
    pub counting: Cost,
    /// The predicted cost of one solution by its number, which is more than that of the shares.
    pub lookup: Cost,
}

impl Plan {
    /// Plans the count of `maze`. Only a maze for which no plan is found is refused here.
    pub fn new(maze: &Maze, budget: Budget, progress: &Progress) -> Result<Plan, Error> {
        let junctions = FREE_JUNCTIONS.max((budget.0.bytes / JUNCTION_BYTES) as usize);
        let graph = Graph::within(maze, junctions, progress)?.ok_or(Reason::Large { junctions, limit: budget.0 })?;
        let Reduced { parts, webs, whole } = reduce(&graph, progress)?;
        // The effort is shared by size, so that many hard webs are refused as soon as one is.
        let nodes: usize = webs.iter().map(|web| web.len()).sum();
        let effort = EFFORT.min(budget.0.work * EFFORT_SHARE) / nodes as f64;
        let order = |web: Box<[_]>| {
            let effort = effort * web.len() as f64;
            Sweep::new(web, maze, effort, progress)
        };
        let sweeps = webs.into_iter().map(order).collect::<Result<_, _>>()?;
        let mut plan = Plan { graph, parts, sweeps, whole, counting: Cost::default(), lookup: Cost::default() };
        plan.predict(progress)?;
        Ok(plan)
    }

    /// Goes through the parts as the count will, with the number of bits in place of each number.
    fn predict(&mut self, progress: &Progress) -> Result<(), Error> {
        let mut sizes = vec![0f32; self.parts.compounds()];
        let (mut kept_bytes, mut ledger_bytes) = (0.0, 0.0);
        for (at, leg) in self.parts.counted() {
            progress.check()?;
            let bits = |leg| self.parts.compound(leg).map_or(0.0, |at| f64::from(sizes[at]));
            let size = match self.parts.get(leg) {
                Part::Parallel(one, other) => {
                    let (one, other) = (bits(one), bits(other));
                    one.max(other) + (1.0 + (-(one - other).abs()).exp2()).log2()
                }
                Part::Web(web) => {
                    let legs = &self.parts.webs[web as usize];
                    let forecast = self.sweeps[web as usize].forecast(|node, slot| bits(legs[node][slot]), progress)?;
                    self.counting.bytes = forecast.pass.bytes.max(self.counting.bytes);
                    self.counting.work += forecast.pass.work;
                    ledger_bytes = forecast.ledger_bytes.max(ledger_bytes);
                    forecast.bits
                }
                _ => self.parts.chain(leg).into_iter().map(bits).sum(),
            };
            sizes[at] = size as f32;
            self.counting.work += part_work(size);
            kept_bytes += size / 8.0;
        }
        self.lookup = Cost { bytes: kept_bytes + ledger_bytes, work: self.counting.work * LOOKUP_PASSES };
        Ok(())
    }
}

/// The work of one sum or product with so many bits.
pub fn part_work(bits: f64) -> f64 {
    50.0 + bits / 64.0
}
