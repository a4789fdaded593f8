//! From a number to its solution: at each fork, skip whole branches while the number exceeds their count.
//!
//! Ranks here count from 0. The paths of a leg are ranked in solution order among themselves.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::budget::Error;
use super::parts::{Leg, Part};
use super::plan::part_work;
use super::radix::digits;
use super::sweep::web::{ENTRY, EXIT};
use super::sweep::{Ledger, Stepper, Weigh};
use super::tally::Tally;
use crate::maze::{Dir, Order};

/// For each [`Dir`], the paths of a leg that begin with it.
type Fan = [BigUint; 4];

/// A leg that can be taken at a fork.
struct Branch {
    leg: Leg,
    /// The ways to go on after any one of its paths.
    onward: BigUint,
}

/// What a rank comes to at a fork.
struct Pick {
    branch: usize,
    /// The rank of the path within the branch's leg, and the rank of the way on from its end.
    within: BigUint,
    onward: BigUint,
}

/// The search for one solution.
pub struct Unranker<'a> {
    pub tally: &'a Tally,
    pub order: Order,
    pub stepper: Stepper<'a>,
}

impl<'a> Unranker<'a> {
    /// The moves of path `rank` of `whole`.
    pub fn path(&mut self, whole: Leg, rank: BigUint) -> Result<Vec<Dir>, Error> {
        let (tally, progress) = (self.tally, self.stepper.meter.progress);
        let mut moves = Vec::new();
        // The legs still to walk, the next on top.
        let mut waiting = vec![(whole, rank)];
        while let Some((leg, rank)) = waiting.pop() {
            progress.check()?;
            match tally.plan.parts.get(leg) {
                Part::Stay => {}
                Part::Corridor(way) => moves.extend(tally.plan.graph.moves(way)),
                Part::Series(..) => {
                    let mut chain = tally.plan.parts.chain(leg);
                    let radices = tally.of_each(&chain);
                    digits(rank, &radices, progress, &mut |digit| waiting.extend(chain.pop().zip(Some(digit))))?;
                }
                Part::Parallel(one, other) => {
                    let branches = [one, other].map(|leg| Branch { leg, onward: BigUint::one() });
                    let pick = self.pick(&branches, rank)?;
                    self.stepper.meter.spend(part_work(tally.of(leg).bits() as f64));
                    waiting.push((branches[pick.branch].leg, pick.within));
                }
                Part::Web(web) => waiting.extend(self.cross(web, rank)?.into_iter().rev()),
            }
        }
        Ok(moves)
    }

    /// The legs that path `rank` of a web takes, each with its rank there.
    fn cross(&mut self, web: u32, mut rank: BigUint) -> Result<Vec<(Leg, BigUint)>, Error> {
        let plan = &self.tally.plan;
        let (sweep, legs) = (&plan.sweeps[web as usize], &plan.parts.webs[web as usize]);
        let mut ledger = Ledger::open(sweep, self.tally.weigh(web), &self.stepper)?;
        let (mut taken, mut node, mut came) = (Vec::new(), 0, ENTRY);
        // The ledger counts every path of the legs already taken, of which just one has been picked.
        let mut behind = BigUint::one();
        // A web's sole exit is no leg of its own, and leaves no choice.
        while !(sweep.web()[node].has_exit && legs[node][EXIT] == Leg::STAY) {
            let (slots, mut branches) = self.branches(&mut ledger, web, node, came)?;
            branches.iter_mut().for_each(|branch| branch.onward /= &behind);
            let pick = self.pick(&branches, rank)?;
            let slot = slots[pick.branch];
            ledger.fix(1 << came | 1 << slot);
            behind *= self.tally.of(legs[node][slot]);
            taken.push((legs[node][slot], pick.within));
            let Some(port) = sweep.web()[node].ports.get(slot) else { break };
            (node, came, rank) = (port.node(), port.slot(), pick.onward);
        }
        ledger.close(&self.stepper);
        Ok(taken)
    }

    /// The slots by which a path that `came` into `node` can go on, and their branches.
    fn branches(
        &mut self,
        ledger: &mut Ledger<impl Weigh<'a>>,
        web: u32,
        node: usize,
        came: usize,
    ) -> Result<(Vec<usize>, Vec<Branch>), Error> {
        let paths = ledger.paths(node, |slots| slots >> came & 1 == 1, &mut self.stepper)?;
        let branch = |(slots, paths): (u8, BigUint)| {
            let slot = (slots ^ 1 << came).trailing_zeros() as usize;
            let leg = self.tally.plan.parts.webs[web as usize][node][slot];
            (slot, Branch { leg, onward: paths / self.tally.of(leg) })
        };
        Ok(paths.into_iter().filter(|(_, paths)| !paths.is_zero()).map(branch).unzip())
    }

    /// Finds `rank` among the paths of `branches`. A leg may begin in several directions, with another's between them.
    fn pick(&mut self, branches: &[Branch], mut rank: BigUint) -> Result<Pick, Error> {
        let fans = branches.iter().map(|branch| self.fan(branch.leg)).collect::<Result<Vec<_>, _>>()?;
        let dirs = self.order.dirs().map(|dir| dir as usize);
        for (tried, &dir) in dirs.iter().enumerate() {
            let Some(branch) = fans.iter().position(|fan| !fan[dir].is_zero()) else { continue };
            let paths = &fans[branch][dir] * &branches[branch].onward;
            if rank < paths {
                let (within, onward) = rank.div_rem(&branches[branch].onward);
                let earlier: BigUint = dirs[..tried].iter().map(|&dir| &fans[branch][dir]).sum();
                return Ok(Pick { branch, within: within + earlier, onward });
            }
            rank -= paths;
        }
        unreachable!("a rank is less than its count")
    }

    /// Each call but that for a series shares out the four directions, so the calls nest only a few deep.
    fn fan(&mut self, leg: Leg) -> Result<Fan, Error> {
        let tally = self.tally;
        let branches = match tally.plan.parts.get(leg) {
            Part::Stay => Vec::new(),
            Part::Corridor(way) => {
                let first = tally.plan.graph.moves(way).next();
                return Ok(Dir::ALL.map(|dir| BigUint::from(first == Some(dir))));
            }
            Part::Series(..) => {
                let first = tally.plan.parts.chain(leg)[0];
                vec![Branch { leg: first, onward: tally.of(leg) / tally.of(first) }]
            }
            Part::Parallel(one, other) => [one, other].map(|leg| Branch { leg, onward: BigUint::one() }).into(),
            Part::Web(web) => {
                let mut ledger = Ledger::open(&tally.plan.sweeps[web as usize], tally.weigh(web), &self.stepper)?;
                let (_, branches) = self.branches(&mut ledger, web, 0, ENTRY)?;
                ledger.close(&self.stepper);
                branches
            }
        };
        let mut fan = Fan::default();
        for branch in branches {
            fan.iter_mut().zip(self.fan(branch.leg)?).for_each(|(sum, paths)| *sum += paths * &branch.onward);
        }
        Ok(fan)
    }
}
