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
/// The most work that goes into ordering the webs, and the most of a budget's work.
const EFFORT: f64 = 1e9;
const EFFORT_SHARE: f64 = 0.2;
/// The passes over a web that finding solution K is expected to take, and that the shares take.
const LOOKUP_PASSES: f64 = 5.0;
const SHARING_PASSES: f64 = 2.0;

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
    /// The predicted cost of one solution by its number.
    pub lookup: Cost,
    /// The predicted cost of the shares, which is never more.
    pub sharing: Cost,
}

impl Plan {
    /// Plans the count of `maze`. Only a maze for which no plan is found is refused here.
    pub fn new(maze: &Maze, budget: Budget, progress: &Progress) -> Result<Plan, Error> {
        let junctions = FREE_JUNCTIONS.max((budget.0.bytes / JUNCTION_BYTES) as usize);
        let graph = Graph::within(maze, junctions, progress)?.ok_or(Reason::Large { junctions, limit: budget.0 })?;
        let Reduced { parts, webs, whole } = reduce(&graph, progress)?;
        // One effort is shared by all, so that many hard webs are refused as soon as one is.
        let claims: f64 = webs.iter().map(|web| claim(web.len())).sum();
        let order = |web: Box<[_]>| {
            let effort = EFFORT.min(budget.0.work * EFFORT_SHARE) * claim(web.len()) / claims;
            Sweep::new(web, maze, effort, progress)
        };
        let sweeps = webs.into_iter().map(order).collect::<Result<_, _>>()?;
        let [counting, lookup, sharing] = Default::default();
        let mut plan = Plan { graph, parts, sweeps, whole, counting, lookup, sharing };
        plan.predict(progress)?;
        Ok(plan)
    }

    /// Goes through the parts as the count will, with the number of bits in place of each number.
    fn predict(&mut self, progress: &Progress) -> Result<(), Error> {
        let mut sizes = vec![0f32; self.parts.compounds()];
        let [mut parts, mut pass, mut ledger] = [Cost::default(); 3];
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
                    (pass, ledger) = (pass.then(forecast.pass), ledger.then(forecast.ledger));
                    forecast.bits
                }
                _ => self.parts.chain(leg).into_iter().map(bits).sum(),
            };
            sizes[at] = size as f32;
            parts = Cost { bytes: parts.bytes + size / 8.0, work: parts.work + part_work(size) };
        }
        let asking =
            |passes| Cost { bytes: parts.bytes + ledger.bytes, work: parts.work + ledger.work + pass.work * passes };
        (self.lookup, self.sharing) = (asking(LOOKUP_PASSES), asking(SHARING_PASSES));
        self.counting = Cost { work: parts.work + pass.work, ..pass };
        Ok(())
    }
}

/// A web's claim on the effort of ordering. It rises steeply, so that a crowd of small webs cannot starve a large one.
fn claim(nodes: usize) -> f64 {
    (nodes.min(1000) as f64).powi(3)
}

/// The work of one sum or product with so many bits.
pub fn part_work(bits: f64) -> f64 {
    50.0 + bits / 64.0
}
