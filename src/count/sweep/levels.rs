//! A sweep that keeps levels. It answers a query: how many paths use each pair of the slots of one node?
//!
//! The levels before that node hold the ways to reach each state. The levels after it hold the ways to go on to the
//! end. For a query about another node, only the levels between the two nodes are worked out again. They then count
//! only the paths that agree with what was [fixed](LevelTables::fix) at the first node.
//!
//! All levels near the node are kept, and ever fewer further away. A missing one is worked out again from the nearest.

use num_bigint::BigUint;

use super::Sweep;
use super::limbs::{Direction, Precision};
use super::pass::Pass;
use super::step::{EdgeStep, Slots, Stepper, WeightOf};
use super::table::Table;
use crate::count::budget::Error;
use crate::count::meter::work;

/// On each side of the node, this many levels are kept in a row. So are as many of the multiples of this number, and as
/// many of the multiples of its square, and so on. It is a power of two.
const KEPT: usize = 16;

/// The most levels that are held at once, of a sweep with so many `steps`.
pub(super) fn most_held(steps: usize) -> usize {
    let spacings = std::iter::successors(Some(1), |spacing| Some(spacing * KEPT).filter(|&wider| wider <= steps));
    spacings.map(|spacing| (2 * KEPT).min(steps / spacing + 1)).sum()
}

/// How far back the level lies that is given up for `level`.
fn span(level: usize) -> usize {
    KEPT.pow(1 + level.trailing_zeros() / KEPT.ilog2())
}

/// The levels of one sweep.
pub struct LevelTables<W> {
    weight_of: W,
    steps: Vec<EdgeStep>,
    /// For each node, its place in `steps`.
    places: Vec<usize>,
    /// For each step, the slots that paths have been made to use.
    fixed: Vec<Option<Slots>>,
    /// The level before each step, and the one after the last. One that is not kept is empty.
    levels: Vec<Table>,
    /// The last level that is counted forwards, and the first that is counted backwards.
    behind: usize,
    ahead: usize,
}

impl<'w, W: WeightOf<'w>> LevelTables<W> {
    pub fn open(sweep: &Sweep, weight_of: W, stepper: &Stepper) -> Result<Self, Error> {
        let steps: Vec<EdgeStep> = sweep.steps().collect();
        let mut places = vec![0; steps.len()];
        steps.iter().enumerate().for_each(|(place, step)| places[step.node] = place);
        let mut levels = vec![Table::start(stepper.meter)?];
        levels.resize_with(steps.len(), Table::default);
        levels.push(Table::finish(stepper.meter)?);
        Ok(LevelTables {
            weight_of,
            places,
            fixed: vec![None; steps.len()],
            levels,
            behind: 0,
            ahead: steps.len(),
            steps,
        })
    }

    /// Tells the meter that its memory is free.
    pub fn close(self, stepper: &Stepper) {
        stepper.meter.release(self.levels.iter().map(Table::bytes).sum());
    }

    /// The nodes, in the order in which it is cheapest to ask about them all.
    pub fn nodes(&self) -> Vec<usize> {
        self.steps.iter().map(|step| step.node).collect()
    }

    /// Works out the levels before step `place` forwards, and the levels after it backwards.
    fn focus(&mut self, place: usize, stepper: &mut Stepper) -> Result<(), Error> {
        let is_kept = |&level: &usize| self.levels[level].bytes() > 0;
        let behind = (0..=self.behind.min(place)).rfind(is_kept).expect("the first level is kept");
        let ahead = (self.ahead.max(place + 1)..self.levels.len()).find(is_kept).expect("the last level is kept");
        let forwards = (behind..place).map(|at| (at, Direction::Forward));
        let backwards = (place + 1..ahead).rev().map(|at| (at, Direction::Backward));
        // The levels between the two nodes are replaced first, so that they are not held beside the missing ones.
        let steps: &mut dyn Iterator<Item = _> =
            if place < self.behind { &mut backwards.chain(forwards) } else { &mut forwards.chain(backwards) };
        for (at, way) in steps {
            self.work_out(at, way, stepper)?;
        }
        (self.behind, self.ahead) = (place, place + 1);
        Ok(())
    }

    /// Takes step `at` this `way`, and gives up a level that it leaves far back.
    fn work_out(&mut self, at: usize, way: Direction, stepper: &mut Stepper) -> Result<(), Error> {
        let [from, to] = way.order(&[at, at + 1]);
        let far = if way == Direction::Forward { to.checked_sub(span(to)) } else { Some(to + span(to)) };
        if let Some(far) = far.filter(|&far| far < self.steps.len()) {
            stepper.meter.release(std::mem::take(&mut self.levels[far]).bytes());
        }
        let [table, next] = self.levels.get_disjoint_mut([from, to]).expect("two levels");
        let stage = stepper.stage(&self.steps[at], self.fixed[at], &self.weight_of, table, way);
        Pass::new(stage, table).run(table, next, stepper.meter)
    }

    /// For each `wanted` set of slots at `node`: how many paths use exactly those slots, and agree with all that is
    /// fixed.
    pub fn paths(
        &mut self,
        node: usize,
        wanted: impl Fn(Slots) -> bool,
        precision: Precision,
        stepper: &mut Stepper,
    ) -> Result<Vec<(Slots, BigUint)>, Error> {
        let place = self.places[node];
        self.focus(place, stepper)?;
        let step = &self.steps[place];
        let (behind, ahead, meter) = (&self.levels[place], &self.levels[place + 1], stepper.meter);
        meter.spend(work(step.shape.to.states(), behind.stride as f64, ahead.stride as f64));
        let layouts = [behind.layout(step.shape.from), ahead.layout(step.shape.to)];
        let paths = |choice| {
            meter.check()?;
            let sum =
                behind.sum_products(ahead, &layouts, &step.shape, choice, &stepper.ranks(step, choice), precision);
            Ok((step.slots(choice), step.factors(choice, &self.weight_of).fold(sum, |a, b| a * b)))
        };
        step.shape.choices().filter(|&choice| wanted(step.slots(choice))).map(paths).collect()
    }

    /// From now on, counts only the paths that use just `slots` at the node last asked about.
    pub fn fix(&mut self, slots: Slots) {
        self.fixed[self.behind] = Some(slots);
    }
}
