//! Unranking: from a number to its solution. At each fork, skip whole branches while the number exceeds their count.
//!
//! Ranks here count from 0. The paths of a segment are ranked in solution order among themselves.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::budget::Error;
use super::counts::Counts;
use super::parts::{Part, Segment};
use super::plan::part_work;
use super::radix::digits;
use super::sweep::graph::{ENTRY, EXIT};
use super::sweep::{LevelTables, Precision, Stepper, WeightOf};
use crate::maze::{Dir, Order};

/// For each [`Dir`], the paths of a segment that begin with it.
type ByFirstMove = [BigUint; 4];

/// A segment that can be taken at a fork.
struct Subtree {
    segment: Segment,
    /// The ways to go on after any one of its paths.
    onward: BigUint,
}

/// The branch that a rank chooses at a fork.
struct Pick {
    branch: usize,
    /// The rank of the path within the branch's segment. `onward` is the rank of the rest of the path after it.
    within: BigUint,
    onward: BigUint,
}

/// The search for one solution.
pub struct Unranker<'a> {
    pub counts: &'a Counts,
    pub order: Order,
    pub stepper: Stepper<'a>,
}

impl<'a> Unranker<'a> {
    /// The moves of path `rank` of `whole`.
    pub fn path(&mut self, whole: Segment, rank: BigUint) -> Result<Vec<Dir>, Error> {
        let (counts, progress) = (self.counts, self.stepper.meter.progress);
        let mut moves = Vec::new();
        // The segments still to walk, the next on top.
        let mut waiting = vec![(whole, rank)];
        while let Some((segment, rank)) = waiting.pop() {
            progress.check()?;
            match counts.plan.parts.get(segment) {
                Part::Empty => {}
                Part::Corridor(way) => moves.extend(counts.plan.graph.moves(way)),
                Part::Series(..) => {
                    let mut chain = counts.plan.parts.chain(segment);
                    let radices = counts.of_each(&chain);
                    digits(rank, &radices, progress, &mut |digit| waiting.extend(chain.pop().zip(Some(digit))))?;
                }
                Part::Parallel(one, other) => {
                    let branches = [one, other].map(|segment| Subtree { segment, onward: BigUint::one() });
                    let pick = self.pick(&branches, rank)?;
                    self.stepper.meter.spend(part_work(counts.of(segment).bits() as f64));
                    waiting.push((branches[pick.branch].segment, pick.within));
                }
                Part::Core(core) => waiting.extend(self.cross_core(core, rank)?.into_iter().rev()),
            }
        }
        Ok(moves)
    }

    /// The segments that path `rank` of a core takes, each with its rank there.
    fn cross_core(&mut self, core: u32, mut rank: BigUint) -> Result<Vec<(Segment, BigUint)>, Error> {
        let plan = &self.counts.plan;
        let (sweep, segments) = (&plan.sweeps[core as usize], &plan.parts.cores[core as usize]);
        let mut tables = LevelTables::open(sweep, self.counts.weight_of(core), &self.stepper)?;
        let (mut taken, mut node, mut entered_by) = (Vec::new(), 0, ENTRY);
        // The tables count every path of the segments already taken, but only one was picked. So divide by this.
        let mut paths_so_far = BigUint::one();
        // If a core has only one exit, the segment there is empty and the path ends with no choice.
        while !(sweep.core()[node].has_exit && segments[node][EXIT] == Segment::EMPTY) {
            let (slots, mut branches) = self.branches(&mut tables, core, node, entered_by)?;
            branches.iter_mut().for_each(|branch| branch.onward /= &paths_so_far);
            let pick = self.pick(&branches, rank)?;
            let slot = slots[pick.branch];
            tables.fix(1 << entered_by | 1 << slot);
            paths_so_far *= self.counts.of(segments[node][slot]);
            taken.push((segments[node][slot], pick.within));
            let Some(port) = sweep.core()[node].ports.get(slot) else { break };
            (node, entered_by, rank) = (port.node(), port.slot(), pick.onward);
        }
        tables.close(&self.stepper);
        Ok(taken)
    }

    /// The slots by which a path can leave `node` after it has `entered_by` another, and the branch of each.
    fn branches(
        &mut self,
        tables: &mut LevelTables<impl WeightOf<'a>>,
        core: u32,
        node: usize,
        entered_by: usize,
    ) -> Result<(Vec<usize>, Vec<Subtree>), Error> {
        let paths = tables.paths(node, |slots| slots >> entered_by & 1 == 1, Precision::EXACT, &mut self.stepper)?;
        let branch = |(slots, paths): (u8, BigUint)| {
            let slot = (slots ^ 1 << entered_by).trailing_zeros() as usize;
            let segment = self.counts.plan.parts.cores[core as usize][node][slot];
            (slot, Subtree { segment, onward: paths / self.counts.of(segment) })
        };
        Ok(paths.into_iter().filter(|(_, paths)| !paths.is_zero()).map(branch).unzip())
    }

    /// Finds `rank` among the paths of `branches`. It goes by direction, not by branch: one segment may begin in
    /// several directions, and another segment may come between them in the order.
    fn pick(&mut self, branches: &[Subtree], mut rank: BigUint) -> Result<Pick, Error> {
        let first_moves =
            branches.iter().map(|branch| self.by_first_move(branch.segment)).collect::<Result<Vec<_>, _>>()?;
        let dirs: Vec<usize> = self.order.dirs().iter().map(|&dir| dir as usize).collect();
        for (tried, &dir) in dirs.iter().enumerate() {
            let Some(branch) = first_moves.iter().position(|paths| !paths[dir].is_zero()) else {
                continue;
            };
            let paths = &first_moves[branch][dir] * &branches[branch].onward;
            if rank < paths {
                let (within, onward) = rank.div_rem(&branches[branch].onward);
                let earlier: BigUint = dirs[..tried].iter().map(|&dir| &first_moves[branch][dir]).sum();
                return Ok(Pick { branch, within: within + earlier, onward });
            }
            rank -= paths;
        }
        unreachable!("a rank is less than its count")
    }

    /// The paths of `segment`, by their first move. The recursion is shallow: each call, except for a series, divides
    /// the four directions among its branches.
    fn by_first_move(&mut self, segment: Segment) -> Result<ByFirstMove, Error> {
        let counts = self.counts;
        let branches = match counts.plan.parts.get(segment) {
            Part::Empty => Vec::new(),
            Part::Corridor(way) => {
                let first = counts.plan.graph.moves(way).next();
                return Ok(Dir::ALL.map(|dir| BigUint::from(first == Some(dir))));
            }
            Part::Series(..) => {
                let first = counts.plan.parts.chain(segment)[0];
                vec![Subtree { segment: first, onward: counts.of(segment) / counts.of(first) }]
            }
            Part::Parallel(one, other) => {
                [one, other].map(|segment| Subtree { segment, onward: BigUint::one() }).into()
            }
            Part::Core(core) => {
                let mut tables =
                    LevelTables::open(&counts.plan.sweeps[core as usize], counts.weight_of(core), &self.stepper)?;
                let (_, branches) = self.branches(&mut tables, core, 0, ENTRY)?;
                tables.close(&self.stepper);
                branches
            }
        };
        let mut sums = ByFirstMove::default();
        for branch in branches {
            sums.iter_mut()
                .zip(self.by_first_move(branch.segment)?)
                .for_each(|(sum, paths)| *sum += paths * &branch.onward);
        }
        Ok(sums)
    }
}
