//! The sentences on a solution, and on the end of a search.

use super::Narrator;
use crate::solver::{Event, Finds, Real};
use crate::text::{self, count, tr};
use crate::timeline::Number;

impl Narrator<'_> {
    pub(super) fn solution(&self, event: Event) -> String {
        let mut earlier = self.timeline.solutions().iter().rev().skip(1);
        let cost = self.latest_cost();
        let (id, other) = match earlier.next().map(|before| before.least) {
            _ if self.solver().config().reports_dead_ends() => ("step-solution-with-dead-ends", cost),
            // A leap may have passed better solutions, so the best that was seen says nothing.
            _ if self.timeline.step().is_relative() => match self.least() {
                Some(least) => ("step-solution-and-shortest", least),
                None => ("step-solution", cost),
            },
            None if event.depth == 0 => ("step-solution", cost),
            None => (self.solver().description().sentences.solution, cost),
            Some(best) if best > cost => ("step-solution-better", best),
            Some(best) if best == cost => ("step-solution-as-short", best),
            Some(best) => ("step-solution-longer", best),
        };
        let number = self.timeline.number().map(|number| number.fitted(20)).unwrap_or_default();
        let (cell, length) = (self.cell(event.cell), self.length(event.depth as usize, cost));
        let head = self.cell(self.solver().head().unwrap_or(event.cell));
        tr!(id, cell = cell, head = head, number = number, length = length, other = self.measure(other))
    }

    pub(super) fn done(&self) -> String {
        if self.solver().config().mistake().is_some() {
            return self.score(None);
        }
        let Some(number) = self.timeline.number() else {
            return match (self.solver().config().can_miss(), self.shortest) {
                (false, _) => tr!("done-no-solution"),
                (true, None) => tr!("done-gives-up"),
                (true, Some((moves, cost))) => tr!("done-gives-up-wrongly", length = self.length(moves, cost)),
            };
        };
        let (maze, (moves, cost)) = (self.solver().maze(), self.best());
        let (length, missed) = (self.length(moves, cost), self.least().filter(|&least| least != cost));
        match self.solver().description().finds {
            _ if self.solver().config().can_overestimate(maze.moves()) => match (self.least(), missed) {
                (_, Some(least)) => {
                    let excess = Real::excess(cost, least);
                    tr!("done-overestimate-misses", length = length, least = self.measure(least), excess = excess)
                }
                (Some(_), None) => tr!("done-overestimate-lucky", length = length),
                (None, None) => tr!("done-overestimate", length = length),
            },
            Finds::FirstShortest => tr!("done-within-bound", length = length, rounds = count(self.solver().rounds())),
            Finds::EverySolution => self.done_with_all(&number),
            Finds::EveryDistance | Finds::EveryShortest => tr!("done-marks-final", length = length),
            Finds::OneShortest => tr!("done-none-shorter", length = length),
            Finds::FewestMoves => match missed {
                _ if !maze.is_weighted() => tr!("done-none-shorter", length = length),
                Some(least) => tr!("done-fewest-misses", length = length, least = least.written()),
                None => tr!("done-fewest", length = length),
            },
            _ => match missed {
                Some(least) if maze.is_weighted() => {
                    tr!("done-first-costs-more", length = length, least = least.written())
                }
                Some(shortest) => tr!("done-first-misses", length = length, shortest = shortest.written()),
                None => tr!("done-first", length = length),
            },
        }
    }

    fn done_with_all(&self, last: &Number) -> String {
        let all = match last {
            Number::Nth(total) if *total == 1_u8.into() => tr!("done-all-one"),
            Number::Nth(total) => tr!("done-all-counted", total = text::fitted(&total.to_string(), 30)),
            Number::BeforeLast(_) => tr!("done-all"),
        };
        let Some((moves, cost)) = self.shortest else { return all };
        tr!("two-sentences", first = all, second = tr!("done-shortest", length = self.length(moves, cost)))
    }
}
