//! What the timeline measures, and which of its columns stands for which moment.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Facts, Player};
use crate::timeline::{Number, Step, Survey, Target};

/// What the timeline runs along.
#[derive(Clone, Copy)]
enum Measure<'a> {
    /// From step 0 to the last step that was surveyed.
    Steps(&'a Survey),
    /// Where the end is out of reach, or after a leap: step 0, each of so many solutions, and the end.
    Solutions(&'a BigUint),
}

#[derive(Clone, Copy)]
pub struct Scale<'a> {
    measure: Measure<'a>,
    player: &'a Player,
}

impl<'a> Scale<'a> {
    /// `None` until the survey is in.
    pub fn new(player: &'a Player, facts: &'a Facts) -> Option<Scale<'a>> {
        let survey = player.survey()?;
        let knows_steps = survey.is_whole && !player.runs.step().is_relative();
        let total = facts.total().filter(|_| !knows_steps && player.lead().can_leap());
        Some(Scale { measure: total.map_or(Measure::Steps(survey), |total| Measure::Solutions(&total.number)), player })
    }

    /// The survey, where the scale is in steps.
    pub fn survey(self) -> Option<&'a Survey> {
        if let Measure::Steps(survey) = self.measure { Some(survey) } else { None }
    }

    /// The column of the present, among so many `columns`. After a leap, it has none unless the solutions are counted.
    pub fn present(self, columns: u16) -> Option<u16> {
        match (self.measure, self.player.runs.step(), self.player.lead().number()) {
            _ if self.player.runs.is_done() => columns.checked_sub(1),
            (Measure::Steps(survey), Step::Absolute(step), _) => Some(column_of_step(step, survey, columns)),
            (Measure::Solutions(total), _, Some(Number::Nth(number))) => Some(column_of_number(number, total, columns)),
            (Measure::Solutions(_), _, None) => Some(0),
            _ => None,
        }
    }

    /// The columns that have a solution. Solution order shows none where they would fill the line.
    pub fn solutions(self, columns: u16) -> Vec<u16> {
        match self.measure {
            Measure::Steps(survey) => columns_of_steps(&survey.solutions, survey, columns),
            Measure::Solutions(total) => {
                let few = total.to_u16().filter(|&total| total <= columns / 2).unwrap_or(0);
                (1..=few).map(|number| column_of_number(number.into(), total, columns)).collect()
            }
        }
    }

    /// The columns in which a breakpoint is pushed.
    pub fn breakpoints(self, columns: u16) -> Vec<u16> {
        self.survey().map_or(Vec::new(), |survey| columns_of_steps(&survey.breakpoints, survey, columns))
    }

    /// Where a click on `column` goes: to exactly what is drawn there, and otherwise to the column's first moment.
    pub fn target(self, column: u16, columns: u16) -> Target {
        let last = columns.saturating_sub(1);
        match self.measure {
            _ if column == 0 => Target::Step(Step::Absolute(0)),
            Measure::Steps(survey) => {
                let is_here = |&&step: &&u64| column < last && column_of_step(step, survey, columns) == column;
                let drawn = survey.breakpoints.iter().chain(&survey.solutions).find(is_here).copied();
                Target::Step(Step::Absolute(drawn.unwrap_or((survey.steps * u64::from(column)).div_ceil(last.into()))))
            }
            Measure::Solutions(total) => match ((total + 1u32) * column + last - 1u32) / last {
                number if column < last && number <= *total => Target::Solution(number),
                _ => Target::End,
            },
        }
    }
}

fn column_of_step(step: u64, survey: &Survey, columns: u16) -> u16 {
    (step.min(survey.steps) * u64::from(columns.saturating_sub(1)) / survey.steps.max(1)) as u16
}

/// Each column once. It takes a search for each column, however many the steps are.
fn columns_of_steps(mut steps: &[u64], survey: &Survey, columns: u16) -> Vec<u16> {
    let mut found = Vec::new();
    while let Some(&first) = steps.first() {
        let column = column_of_step(first, survey, columns);
        steps = &steps[steps.partition_point(|&step| column_of_step(step, survey, columns) == column)..];
        found.push(column);
    }
    found
}

fn column_of_number(number: BigUint, total: &BigUint, columns: u16) -> u16 {
    (number * columns.saturating_sub(1) / (total + 1u32)).to_u16().unwrap_or(0)
}
