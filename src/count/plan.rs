//! Everything that is settled before counting begins: the parts, the order of each sweep, and the cost.

use super::budget::{Budget, Error, OutOfReach, Reason, Resources};
use super::parts::{Part, Parts, Segment};
use super::reduce::{Reduced, reduce};
use super::sample::{has_many_loops, sample};
use super::sweep::Sweep;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::search::graph::Graph;
use crate::search::shortest::shortest;

/// The memory that a junction takes while the graph is built and reduced.
const JUNCTION_BYTES: f64 = 200.0;
/// This many junctions are always allowed, because they take less memory than the program itself.
const FREE_JUNCTIONS: usize = 10_000;
/// The search for sweep orders does at most this much work, and at most this share of the work in the budget.
const EFFORT: f64 = 1e9;
const EFFORT_SHARE: f64 = 0.2;
/// The share of that effort which a sample of a large maze gets.
const SAMPLE_SHARE: f64 = 0.25;
/// The count's cost is not known until it is planned. For the progress bar, it is guessed to take as long as the graph
/// of a maze with this many cells.
const GUESSED_CELLS: f64 = 1e7;
/// How many passes over a core are expected for finding solution K, and for finding the shares.
const LOOKUP_PASSES: f64 = 6.0;
const SHARING_PASSES: f64 = 3.0;

/// How to count one maze.
#[derive(Debug)]
pub struct Plan {
    pub graph: Graph,
    pub parts: Parts,
    /// One for each core.
    pub sweeps: Vec<Sweep>,
    /// For each core, the level at which the two halves of its count meet.
    pub meetings: Vec<usize>,
    /// The segment whose paths are the solutions, if there are any.
    pub whole: Option<Segment>,
    /// The predicted cost of the count.
    pub counting: Resources,
    /// The predicted cost of one solution by its number.
    pub lookup: Resources,
    /// The predicted cost of the shares. It is never more than `lookup`.
    pub sharing: Resources,
}

impl Plan {
    /// Plans the count of `maze`. This fails only if no plan is found. The caller compares the cost with the budget.
    pub fn new(maze: &Maze, budget: Budget, progress: &Progress) -> Result<Plan, Error> {
        let effort = EFFORT.min(budget.0.work * EFFORT_SHARE);
        progress.set(0.0);
        if has_many_loops(maze) {
            let Some(moves) = shortest(maze, progress)? else {
                return Plan::of_graph(Graph::unsolvable(maze), maze, effort, progress);
            };
            let piece = sample(maze, &moves);
            let unseen = &progress.stage(0.0);
            let tried = Plan::of_graph(Graph::new(&piece, unseen)?, &piece, effort * SAMPLE_SHARE, unseen);
            if let Err(Error::OutOfReach(OutOfReach(Reason::TooWide { .. }))) = tried {
                return tried;
            }
        }
        Plan::of_graph(graph_within(maze, budget, &linear_stage(maze, progress, 0.8))?, maze, effort, progress)
    }

    fn of_graph(graph: Graph, maze: &Maze, effort: f64, progress: &Progress) -> Result<Plan, Error> {
        let Reduced { parts, cores, whole } = reduce(&graph, &linear_stage(maze, progress, 0.5))?;
        // The cores share one amount of effort, so a maze with many hard cores is refused as quickly as a maze with
        // one.
        let total_weight: f64 = cores.iter().map(|core| effort_weight(core.len())).sum();
        let searching = progress.stage(0.5);
        let order = |core: Box<[_]>| {
            let share = effort_weight(core.len()) / total_weight;
            Sweep::new(core, maze, effort * share, &searching.stage(share))
        };
        let sweeps = cores.into_iter().map(order).collect::<Result<_, _>>()?;
        let [counting, lookup, sharing] = Default::default();
        let mut plan = Plan { graph, parts, sweeps, meetings: Vec::new(), whole, counting, lookup, sharing };
        plan.predict(progress)?;
        Ok(plan)
    }

    /// Predicts the costs. It goes through the parts as the count will, but works out only how many bits each count
    /// has.
    fn predict(&mut self, progress: &Progress) -> Result<(), Error> {
        let mut sizes = vec![0f32; self.parts.compounds()];
        let ([mut parts, mut count, mut tables], mut one_way) = ([Resources::default(); 3], 0.0);
        for (at, segment) in self.parts.needing_counts() {
            progress.check()?;
            let bits = |segment| self.parts.compound(segment).map_or(0.0, |at| f64::from(sizes[at]));
            let size = match self.parts.get(segment) {
                Part::Parallel(one, other) => {
                    let (one, other) = (bits(one), bits(other));
                    one.max(other) + (1.0 + (-(one - other).abs()).exp2()).log2()
                }
                Part::Core(core) => {
                    let segments = &self.parts.cores[core as usize];
                    let estimate =
                        self.sweeps[core as usize].estimate(|node, slot| bits(segments[node][slot]), progress)?;
                    (count, tables) = (count.then(estimate.count), tables.then(estimate.tables));
                    one_way += estimate.one_way;
                    self.meetings.push(estimate.meeting);
                    estimate.bits
                }
                _ => self.parts.chain(segment).into_iter().map(bits).sum(),
            };
            sizes[at] = size as f32;
            parts = Resources { bytes: parts.bytes + size / 8.0, work: parts.work + part_work(size) };
        }
        let asking =
            |passes| Resources { bytes: parts.bytes + tables.bytes, work: parts.work + tables.work + one_way * passes };
        (self.lookup, self.sharing) = (asking(LOOKUP_PASSES), asking(SHARING_PASSES));
        self.counting = Resources { work: parts.work + count.work, ..count };
        Ok(())
    }
}

/// The graph of `maze`, unless that alone is over the budget.
pub fn graph_within(maze: &Maze, budget: Budget, progress: &Progress) -> Result<Graph, Error> {
    let junctions = FREE_JUNCTIONS.max((budget.0.bytes / JUNCTION_BYTES) as usize);
    Ok(Graph::within(maze, junctions, progress)?.ok_or(Reason::TooLarge { junctions, limit: budget.0 })?)
}

/// The progress of work that is linear in `maze`. Only in a huge maze does it get its full `share` of what is left.
fn linear_stage(maze: &Maze, progress: &Progress, share: f64) -> Progress {
    let cells = maze.slots() as f64;
    progress.stage(share * cells / (cells + GUESSED_CELLS))
}

/// How much of the effort a core gets. It rises steeply with size, so that many small cores leave enough for a large
/// one.
fn effort_weight(nodes: usize) -> f64 {
    (nodes.min(1000) as f64).powi(3)
}

/// The work of one sum or product with so many bits.
pub fn part_work(bits: f64) -> f64 {
    50.0 + bits / 64.0
}
