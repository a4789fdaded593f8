//! A sweep with every level kept, which can say how many paths use each pair of a node's slots.
//!
//! Levels up to the node in question hold the ways to reach each state, and those after it the ways
//! to go on. To ask about another node, only the levels between the two are worked out again, and
//! they take in whatever has been fixed at the first.

use num_bigint::BigUint;

use super::Sweep;
use super::step::{Slots, Step, Stepper, Weigh, work};
use super::table::{BACKWARD, FORWARD, Table};
use crate::count::budget::Error;

/// The levels of one sweep.
pub struct Ledger<W> {
    weigh: W,
    steps: Vec<Step>,
    /// For each node, its place in `steps`.
    places: Vec<usize>,
    /// For each step, the slots that paths have been made to use.
    fixed: Vec<Option<Slots>>,
    /// The level before each step, and the one after the last.
    levels: Vec<Table>,
    /// The last level that is counted forwards, and the first that is counted backwards.
    behind: usize,
    ahead: usize,
}

impl<'w, W: Weigh<'w>> Ledger<W> {
    pub fn open(sweep: &Sweep, weigh: W, stepper: &Stepper) -> Result<Self, Error> {
        let steps: Vec<Step> = sweep.steps().collect();
        let mut places = vec![0; steps.len()];
        steps.iter().enumerate().for_each(|(place, step)| places[step.node] = place);
        let mut levels = vec![Table::start(stepper.meter)?];
        levels.resize_with(steps.len(), Table::default);
        levels.push(Table::finish(stepper.meter)?);
        Ok(Ledger { weigh, places, fixed: vec![None; steps.len()], levels, behind: 0, ahead: steps.len(), steps })
    }

    /// Hands its memory back to the meter.
    pub fn close(self, stepper: &Stepper) {
        stepper.meter.release(self.levels.iter().map(Table::bytes).sum());
    }

    /// The nodes, in the order in which it is cheapest to ask about them all.
    pub fn nodes(&self) -> Vec<usize> {
        self.steps.iter().map(|step| step.node).collect()
    }

    /// Makes the levels on either side of step `place` face it.
    fn focus(&mut self, place: usize, stepper: &mut Stepper) -> Result<(), Error> {
        for at in self.behind..place {
            let [table, next] = self.levels.get_disjoint_mut([at, at + 1]).expect("two levels");
            stepper.step::<FORWARD>(&self.steps[at], self.fixed[at], &self.weigh, table, next)?;
        }
        for at in (place + 1..self.ahead).rev() {
            let [table, next] = self.levels.get_disjoint_mut([at + 1, at]).expect("two levels");
            stepper.step::<BACKWARD>(&self.steps[at], self.fixed[at], &self.weigh, table, next)?;
        }
        (self.behind, self.ahead) = (place, place + 1);
        Ok(())
    }

    /// For each `wanted` set of slots at `node`, how many paths use just those, and all that has been fixed.
    pub fn paths(
        &mut self,
        node: usize,
        wanted: impl Fn(Slots) -> bool,
        stepper: &mut Stepper,
    ) -> Result<Vec<(Slots, BigUint)>, Error> {
        let place = self.places[node];
        self.focus(place, stepper)?;
        let step = &self.steps[place];
        let choices: Vec<_> = step.shape.choices().filter(|&choice| wanted(step.slots(choice))).collect();
        let transfer = stepper.transfers.get(&step.shape);
        let (behind, ahead) = (&self.levels[place], &self.levels[place + 1]);
        let sums = behind.meet(ahead, &transfer, &choices, stepper.meter)?;
        stepper.meter.spend(work(transfer.states[1] as f64, behind.stride() as f64, ahead.stride() as f64));
        let weighed = |(choice, sum)| (step.slots(choice), step.factors(choice, &self.weigh).fold(sum, |a, b| a * b));
        Ok(choices.into_iter().zip(sums).map(weighed).collect())
    }

    /// From now on, counts only the paths that use just `slots` at the node last asked about.
    pub fn fix(&mut self, slots: Slots) {
        self.fixed[self.behind] = Some(slots);
    }
}
