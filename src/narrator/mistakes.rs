//! Where a mistaken solver parts from the right one, and how it ends.

use num_bigint::BigUint;

use super::Narrator;
use crate::solver::{Lost, Mistake, Parting};
use crate::text::{count, tr};
use crate::timeline::Number;

impl Narrator<'_> {
    /// What differs at that step, and what is lost by it.
    pub fn parting(&self, parting: &Parting) -> String {
        let id = match parting.mistake {
            Mistake::NoUnmark => "parting-no-unmark",
            Mistake::NoOverwrite => "parting-no-overwrite",
            Mistake::StartUnmarked | Mistake::NoMark => "parting-unmarked",
            Mistake::NoPop => "parting-no-pop",
            Mistake::StopAtFirst => "parting-stop-at-first",
            Mistake::PastGoal => "parting-past-goal",
            Mistake::DirectionLeftOut => "parting-direction-left-out",
        };
        let [mark, depth] =
            [parting.stale_mark, parting.new_mark].map(|mark| self.solver().numbered(mark.unwrap_or_default()));
        let what = tr!(self.solver().worded(id), cell = self.cell(parting.cell), mark = mark, depth = depth);
        match parting.lost {
            Some(lost) => tr!("two-sentences", first = what, second = self.lost(lost)),
            None => what,
        }
    }

    fn lost(&self, Lost { solutions, shortest, is_complete }: Lost) -> String {
        match (shortest, is_complete) {
            (None, true) => tr!("lost-nothing"),
            (None, false) => tr!("lost-unknown"),
            (Some(_), false) => tr!("lost-at-least", solutions = count(solutions)),
            (Some((cost, moves)), true) => {
                tr!("lost-solutions", solutions = count(solutions), length = self.length(moves as usize, cost))
            }
        }
    }

    /// How a mistaken solver that is done has fared. `total` is the number of the maze's solutions, if that is known.
    pub fn score(&self, total: Option<&BigUint>) -> String {
        let (solver, config) = (self.solver(), self.solver().config());
        let found = if let Some(Number::Nth(found)) = self.timeline.number() { found } else { BigUint::ZERO };
        match (self.timeline.best(), total) {
            _ if solver.has_overflowed() => tr!("score-overflow", calls = count(solver.size())),
            (Some(_), _) if config.reports_dead_ends() => tr!("score-with-dead-ends"),
            (Some(_), _) if !config.corrected().finds_every_solution() => self.score_by_length(),
            (_, Some(total)) if found > *total => tr!("score-too-many", found = count(found), total = count(total)),
            (_, Some(total)) if *total != BigUint::ZERO => {
                let total = crate::text::fitted(&total.to_string(), 30);
                tr!("score-found-of", found = count(found), total = total)
            }
            (None, _) => tr!("score-none"),
            (Some(_), _) => tr!("score-found", found = count(found)),
        }
    }

    fn score_by_length(&self) -> String {
        let (moves, cost) = self.best();
        let length = self.length(moves, cost);
        match self.least() {
            None => tr!("score-length", length = length),
            Some(least) if least < cost => tr!("score-longer", length = length, shortest = self.measure(least)),
            Some(_) => tr!("score-lucky", length = length),
        }
    }
}
