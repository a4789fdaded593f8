//! All that the rest of the program knows about a method. It asks this, and never which method is running.

use super::{EventKind, Mistake, QueueSearch, Solver, Walk};
use crate::maze::{Cost, Order};
use crate::text::tr;

/// One method, or one variant of it. Each file in `methods/` fills one in.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Description {
    /// Its name on the command line.
    pub name: &'static str,
    pub machine: Machine,
    /// The rule that its `step` uses. The screen uses it to say what will be refused.
    pub may_enter: MayEnter,
    /// The order of the neighbours, unless another is given.
    pub order: Order,
    pub finds: Finds,
    /// Whether a cell's mark stays after the cell has left the stack or the queue.
    pub keeps_marks: bool,
    /// Whether a mark is the cost so far. If not, it is the depth, and the method is blind to costs.
    pub weighs: bool,
    /// What the code pane shows.
    pub code: &'static [CodeLine],
    pub sentences: Sentences,
    /// The same method with one line changed.
    pub variants: &'static [(Variant, &'static Description)],
    /// The name of the method that is best shown beside it. Its own name means its first variant.
    pub rival: &'static str,
}

/// The state that a method works on, and the function that makes its next event.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Machine {
    Stack {
        step: fn(&mut Walk),
    },
    Queue {
        step: fn(&mut QueueSearch),
        /// From a cell's mark and its distance to a goal. With none, cells leave in the order in which they came.
        priority: Option<fn(Cost, Cost) -> Priority>,
    },
}

/// Whether an open cell that has this mark may be entered at this cost.
pub(crate) type MayEnter = fn(Option<Cost>, Cost) -> bool;

/// The least leaves the queue first. The second number breaks a tie, and then the earlier push wins.
pub(crate) type Priority = (Cost, Cost);

/// What a method promises to have found when it is done. *Shortest* means of least cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finds {
    /// Every solution, in solution order. Its stack is its whole state, so it can leap and run backwards.
    EverySolution,
    /// The true distance of each cell, as its mark, and the first shortest solution in solution order.
    EveryDistance,
    /// As `EveryDistance`, and every other shortest solution too.
    EveryShortest,
    /// One shortest solution.
    OneShortest,
    /// One solution with the fewest moves, whatever it costs.
    FewestMoves,
    /// One solution of any length.
    AnySolution,
    /// The first solution in solution order, and no other.
    FirstSolution,
    /// Every solution, and some walks that are not solutions. None of those is shorter than the shortest solution.
    TooMuch,
    /// Whatever a mistake leaves it.
    NoPromise,
}

/// A flag that changes one line of a method.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    Prune,
    Ties,
    Mistake(Mistake),
}

impl Variant {
    pub fn name(self) -> &'static str {
        match self {
            Variant::Prune => "prune",
            Variant::Ties => "ties",
            Variant::Mistake(mistake) => mistake.name(),
        }
    }
}

/// One line of pseudocode. The first line of a method is lit when the search takes up the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct CodeLine {
    indent: usize,
    id: &'static str,
    /// The event after which it is lit.
    pub event: Option<EventKind>,
}

impl CodeLine {
    pub const fn new(indent: usize, id: &'static str, event: Option<EventKind>) -> CodeLine {
        CodeLine { indent, id, event }
    }

    /// `dirs` are the directions that are tried, in words.
    pub fn text(self, solver: &Solver, dirs: &str) -> String {
        "  ".repeat(self.indent) + &tr!(solver.worded(self.id), dirs = dirs)
    }
}

/// `code`, with the words of `id` in the line at `index`.
pub(super) const fn changed<const N: usize>(mut code: [CodeLine; N], index: usize, id: &'static str) -> [CodeLine; N] {
    code[index].id = id;
    code
}

/// The ids in the catalogue of what is said about a method. A sentence on an event may use `$cell`, `$depth`,
/// `$distance`, `$sum`, `$mark` and `$dir`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Sentences {
    /// One line for `--help`.
    pub about: &'static str,
    /// What it finds, and what that costs.
    pub promise: &'static str,
    pub push_start: &'static str,
    /// The push of a cell that has no mark.
    pub push: &'static str,
    /// The push of a cell that has a larger mark.
    pub push_again: &'static str,
    pub mark: &'static str,
    /// Why marked neighbours were not entered.
    pub refused: &'static str,
    /// What becomes of a cell's mark when its call returns, and why. It ends with `$back`.
    pub leave: &'static str,
    pub visit: &'static str,
    /// The numbers beside a cell in the queue's pane, in a narrow pane and in a wide one.
    pub entry: &'static str,
    pub entry_in_words: &'static str,
}

impl Sentences {
    /// The usual ones for a method with a stack.
    pub const fn stack(about: &'static str, promise: &'static str) -> Sentences {
        Sentences {
            push_start: "step-push-start",
            push: "step-push",
            push_again: "step-push-again",
            mark: "step-mark",
            ..Sentences::queue(about, promise)
        }
    }

    /// The usual ones for a method with a queue.
    pub const fn queue(about: &'static str, promise: &'static str) -> Sentences {
        Sentences {
            about,
            promise,
            push_start: "step-queue-start",
            push: "step-queue-at-back",
            push_again: "step-queue-again",
            mark: "step-mark-queued",
            refused: "refused-marked",
            leave: "step-return-unmarked",
            visit: "step-visit-oldest",
            entry: "entry-depth",
            entry_in_words: "entry-depth",
        }
    }
}
