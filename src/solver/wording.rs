//! How marks are told: as costs in place of depths, or counted from another number than 0.

use super::Solver;
use crate::maze::Cost;

/// Each message that speaks of depth, and the one that speaks of cost.
const OF_COST: &[(&str, &str)] = &[
    ("code-explore-at-depth", "cost-code-explore"),
    ("code-mark-cell-with-depth", "cost-code-mark-cell"),
    ("code-mark-with-depth", "cost-code-mark"),
    ("code-if-shorter", "cost-code-if-less"),
    ("code-if-as-short", "cost-code-if-no-more"),
    ("code-call-deeper", "cost-code-call"),
    ("code-visit-least-sum", "cost-code-visit-least-sum"),
    ("code-visit-least-depth", "cost-code-visit-least"),
    ("step-queue-at-depth", "cost-step-queue-at-cost"),
    ("step-visit-least-depth", "cost-step-visit-least"),
    ("entry-depth", "cost-entry"),
    ("entry-in-words-sum", "cost-entry-in-words-sum"),
    ("step-push-again", "cost-step-push-again"),
    ("step-push-tie", "cost-step-push-tie"),
    ("step-mark", "cost-step-mark"),
    ("step-mark-again", "cost-step-mark-again"),
    ("step-mark-overwrite", "cost-step-mark-overwrite"),
    ("step-mark-queued", "cost-step-mark-queued"),
    ("step-queue-at-sum", "cost-step-queue-at-sum"),
    ("step-queue-again", "cost-step-queue-again"),
    ("step-visit-least-sum", "cost-step-visit-least-sum"),
    ("step-return-depth-stays", "cost-step-return"),
    ("refused-no-shorter", "cost-refused"),
    ("parting-no-overwrite", "cost-parting-no-overwrite"),
    ("promise-marks", "cost-promise-marks"),
    ("promise-marks-ties", "cost-promise-marks-ties"),
    ("promise-astar", "cost-promise-astar"),
];

impl Solver {
    /// The number that is shown for the start. A mark that is a cost, or that sorts a queue, must count from 0.
    #[inline]
    pub(crate) fn marks_from(&self) -> u32 {
        match self.config().marks_from {
            0 => 0,
            _ if !self.description().keeps_marks || self.has_priorities() || self.marks_costs() => 0,
            first => first.into(),
        }
    }

    /// `mark` as people are shown it.
    #[inline]
    pub(crate) fn numbered(&self, mark: Cost) -> Cost {
        mark + Cost::whole(self.marks_from())
    }

    /// The id of the message that says what `id` does, in the terms of this solver's marks.
    pub(crate) fn worded<'a>(&self, id: &'a str) -> &'a str {
        if id == "step-mark" && self.marks_from() > 0 {
            return "step-mark-counted-from";
        }
        OF_COST.iter().find(|&&(of_depth, _)| self.marks_costs() && of_depth == id).map_or(id, |&(_, of_cost)| of_cost)
    }
}
