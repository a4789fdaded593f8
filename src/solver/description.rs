//! All that the rest of the program knows about a method. It asks this, and never which method is running.

use super::{EventKind, Mistake, Outlook, QueueSearch, Real, Solver, Walk};
use crate::maze::{Cost, Maze, Order};
use crate::text::tr;

/// One method, or one variant of it. Each file in `methods/` fills one in.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Description {
    /// Its name on the command line.
    pub name: &'static str,
    pub machine: Machine,
    pub may_enter: MayEnter,
    /// The order of the neighbours, unless another is given.
    pub order: Order,
    pub finds: Finds,
    /// Whether a cell's mark stays after the cell has left the stack or the queue.
    pub keeps_marks: bool,
    /// Whether a mark is the cost so far. If not, it is the depth, and the method is blind to costs.
    pub weighs: bool,
    pub estimates: Estimates,
    /// Whether its stack is its whole state, so that it can leap, and run backwards with no history.
    pub is_reversible: bool,
    /// Whether it searches ahead before it enters a cell, so that one step may take long.
    pub looks_ahead: bool,
    /// What it asks of a maze, if it cannot search every one.
    pub needs: Option<Needs>,
    /// What the code pane shows.
    pub code: &'static [CodeLine],
    pub sentences: Sentences,
    /// The same method with one line changed.
    pub variants: &'static [(Variant, &'static Description)],
    /// The name of the method that is best shown beside it. Its own name means its first variant. The rival also
    /// takes its place in a maze that does not meet its needs.
    pub rival: &'static str,
}

impl Description {
    /// The usual answers. A method's file changes those that differ.
    pub const fn new(name: &'static str, machine: Machine, sentences: Sentences) -> Description {
        Description {
            name,
            machine,
            may_enter: MayEnter::IfUnmarked,
            order: Order::UDLR,
            finds: Finds::AnySolution,
            keeps_marks: false,
            weighs: false,
            estimates: Estimates::Nothing,
            is_reversible: false,
            looks_ahead: false,
            needs: None,
            code: &[],
            sentences,
            variants: &[],
            rival: name,
        }
    }
}

/// The state that a method works on, and the function that makes its next event.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Machine {
    /// A stack, with the `step` of `backtrack.rs`. That runs for billions of steps, so it is called by name, and is
    /// compiled into the caller's loop.
    Backtracking,
    Stack {
        step: fn(&mut Walk),
        keeps: Keeps,
    },
    Queue {
        step: fn(&mut QueueSearch),
        /// With none, cells leave in the order in which they came.
        priority: Option<fn(Outlook) -> Priority>,
        spread: Spread,
    },
    /// The steps of a generator.
    Recording,
}

impl Machine {
    pub const fn stack(step: fn(&mut Walk)) -> Machine {
        Machine::Stack { step, keeps: Keeps::Nothing }
    }

    pub const fn queue(step: fn(&mut QueueSearch), priority: Option<fn(Outlook) -> Priority>) -> Machine {
        Machine::Queue { step, priority, spread: Spread::FromStart }
    }
}

/// What a walk keeps beside its stack and its marks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keeps {
    Nothing,
    /// A bound on cost plus estimate.
    Bound,
    /// A hand on a wall.
    Hand,
}

/// How the cells in a queue come to be there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spread {
    /// From neighbour to neighbour, in one wave.
    FromStart,
    /// In one wave from the start and one from the goals.
    FromBothEnds,
    /// From jump point to jump point.
    ByJumps,
}

/// Which open cells may be entered.
#[derive(Debug, Clone, Copy)]
#[allow(clippy::enum_variant_names, reason = "each reads as the `if` in the pseudocode")]
pub(crate) enum MayEnter {
    IfUnmarked,
    /// Also a cell whose mark is more than the new one.
    IfShorter,
    /// Also a cell whose mark is no less than the new one.
    IfAsShort,
}

impl MayEnter {
    #[inline(always)]
    pub fn allows(self, mark: Option<Cost>, new_mark: Cost) -> bool {
        mark.is_none_or(|mark| match self {
            MayEnter::IfUnmarked => false,
            MayEnter::IfShorter => new_mark < mark,
            MayEnter::IfAsShort => new_mark <= mark,
        })
    }
}

/// What a method does about the distance that is left. Each allows more than the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Estimates {
    Nothing,
    /// With the heuristic that fits the moves.
    Tightest,
    /// With any heuristic.
    AsChosen,
    /// With any heuristic and any weight.
    WithWeight,
}

/// What a method asks of a maze.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Needs {
    pub test: fn(&Maze) -> bool,
    /// The id of the sentence that says it.
    pub why: &'static str,
}

/// The least leaves the queue first. The second number breaks a tie, and then the earlier push wins.
pub(crate) type Priority = (Real, Real);

/// What a method promises to have found when it is done. *Shortest* means of least cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finds {
    /// Every solution, in solution order.
    EverySolution,
    /// The true distance of each cell, as its mark, and the first shortest solution in solution order.
    EveryDistance,
    /// As `EveryDistance`, and every other shortest solution too.
    EveryShortest,
    /// One shortest solution.
    OneShortest,
    /// The first shortest solution in solution order, and no other.
    FirstShortest,
    /// One solution with the fewest moves, whatever it costs.
    FewestMoves,
    /// One solution of any length.
    AnySolution,
    /// One solution of any length, or none though there is one.
    OneOrNone,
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
/// `$distance`, `$sum`, `$mark`, `$dir`, `$bound` and `$wave`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Sentences {
    /// One line for `--help`.
    pub about: &'static str,
    /// What it finds, and what that costs.
    pub promise: &'static str,
    /// The title of the pane that lists its stack or queue.
    pub frontier: &'static str,
    /// What is said at step 0. It may use `$cell` and `$order`.
    pub ready: &'static str,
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
    /// What follows the arrival at a cell that has `$ways` on, and at one that has none.
    pub ways_on: &'static str,
    pub no_way_on: &'static str,
    /// The first solution.
    pub solution: &'static str,
    /// The numbers beside a cell in the queue's pane, in a narrow pane and in a wide one.
    pub entry: &'static str,
    pub entry_in_words: &'static str,
}

impl Sentences {
    /// The usual ones for a method with a stack.
    pub const fn stack(about: &'static str, promise: &'static str) -> Sentences {
        Sentences {
            frontier: "stack-title",
            ways_on: "step-fork",
            no_way_on: "step-no-way-on",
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
            frontier: "stack-queue-title",
            ready: "step-ready",
            push_start: "step-queue-start",
            push: "step-queue-at-back",
            push_again: "step-queue-again",
            mark: "step-mark-queued",
            refused: "refused-marked",
            leave: "step-return-unmarked",
            visit: "step-visit-oldest",
            ways_on: "step-neighbours-to-push",
            no_way_on: "step-nothing-to-push",
            solution: "step-solution",
            entry: "entry-depth",
            entry_in_words: "entry-depth",
        }
    }
}
