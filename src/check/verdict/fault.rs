//! The things that can be wrong with an answer.

use crate::check::{Point, Unit};
use crate::maze::{Coords, Cost, Dir, Maze};
use crate::text::{count, tr};

/// A [`Flaw`], and the place in the answer where it is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    /// The line of the answer, counted from 1.
    pub line: u32,
    /// Which of the printed paths, counted from 1; `None` in a trace.
    pub path: Option<u64>,
    /// The cell at fault.
    pub at: Option<Point>,
    /// What is wrong.
    pub flaw: Flaw,
    /// How many acts of a replay come before it.
    pub(crate) acts_before: usize,
}

/// What is wrong. The cell at fault is the [`Fault`]'s.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Flaw {
    /// It begins at a cell other than `start`.
    WrongStart { start: Point },
    /// A move `from` a cell into a wall.
    Wall { from: Point },
    /// A move `from` a cell off the grid.
    Outside { from: Point },
    /// It goes `from` a cell to one that is not a neighbour.
    Jump { from: Point },
    /// A move to a cell that is on the path.
    Repeat,
    /// A move from a `goal`.
    PastGoal { goal: Point },
    /// A path, or a `solution` event, ends at a cell that is not a goal.
    Short,
    /// A diagonal move `from` a cell passes the corner of a wall.
    Corner { from: Point },
    /// A move `from` a cell in a direction that the maze does not have.
    Forbidden { from: Point, dir: Dir },
    /// A list that should be a path has no step.
    EmptyPath,
    /// The address of an object stands in the place of a path.
    Address,
    /// The marks of a drawing lead to the cell, and no further.
    Gap,
    /// A drawing marks a cell that is not on its path.
    Stray,
    /// It has a higher `cost` than the `least`.
    Dearer { cost: Cost, least: Cost },
    /// It is called the longest, but an earlier path has `longest` moves.
    NotLongest { longest: usize },
    /// A `stated` length is not that of its path, which has `moves`, and a `cost` in a maze with costs.
    Length { stated: String, moves: usize, cost: Option<Cost> },
    /// The same, for the length of a shortest solution, with the `unit` that it must count.
    Least { stated: String, unit: Option<Unit>, moves: usize, cost: Option<Cost> },
    /// A `stated` total is neither the `real` one, nor that of the paths `printed`.
    Total { stated: String, real: String, printed: u64 },
    /// The answer says that a maze with no solution has one.
    Unsolvable,
    /// It has more `moves` than the `shortest`.
    Longer { moves: usize, shortest: usize },
    /// The path was printed at the line `first`.
    Duplicate { first: u32 },
    /// A trace enters the same branch a second time.
    Again,
    /// A trace leaves the cell without trying `dir`, which leads to a solution.
    Untried { dir: Dir },
    /// A trace ends at the cell, with `dir` still to try, which leads to a solution.
    Unfinished { dir: Dir },
    /// A `pop` with nothing on the stack.
    EmptyPop,
    /// An event names a cell where it should name the `top`.
    NotTop { top: Point },
    /// A cell leaves the queue that is not in it.
    NotQueued,
    /// A trace ends before it reaches a goal, and there is no cell on a stack to blame.
    NoGoal,
    /// An event gives a depth other than the `real` one.
    Depth { real: usize },
    /// An event names no cell that can be read.
    NoCell,
    /// The answer says that a maze with a solution has none.
    Denial,
    /// The answer holds the `message` of a crash, which may name a `place` in the program.
    Crash { message: String, place: Option<String> },
}

/// How long a path is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    /// Its moves.
    pub moves: usize,
    /// Its cost. In a plain maze that is its moves.
    pub cost: Cost,
}

impl Size {
    pub(crate) fn of(maze: &Maze, moves: &[Dir]) -> Size {
        if maze.is_weighted() {
            Size { moves: moves.len(), cost: maze.cost(moves) }
        } else {
            Size::unwalked(moves.len())
        }
    }

    /// The size of a path whose cells are not known.
    pub(crate) fn unwalked(moves: usize) -> Size {
        Size { moves, cost: Cost::whole(moves as u32) }
    }
}

impl Flaw {
    /// The flaw of a path of this `size`, which should be the `shortest`.
    pub(crate) fn longer(size: Size, shortest: Size, maze: &Maze) -> Flaw {
        match maze.is_weighted() {
            true => Flaw::Dearer { cost: size.cost, least: shortest.cost },
            false => Flaw::Longer { moves: size.moves, shortest: shortest.moves },
        }
    }

    pub(crate) fn is_longer(&self) -> bool {
        matches!(self, Flaw::Longer { .. } | Flaw::Dearer { .. })
    }

    /// Its name in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Flaw::WrongStart { .. } => "wrong-start",
            Flaw::Wall { .. } => "wall",
            Flaw::Outside { .. } => "outside",
            Flaw::Jump { .. } => "jump",
            Flaw::Repeat => "repeat",
            Flaw::PastGoal { .. } => "past-goal",
            Flaw::Short | Flaw::NoGoal | Flaw::EmptyPath => "short",
            Flaw::NoCell | Flaw::Address => "unreadable",
            Flaw::Corner { .. } => "corner",
            Flaw::Forbidden { .. } => "direction",
            Flaw::Gap | Flaw::Stray => "drawing",
            Flaw::NotLongest { .. } | Flaw::Unsolvable => "claim",
            Flaw::Length { .. } | Flaw::Least { .. } => "length",
            Flaw::Total { .. } => "total",
            Flaw::Longer { .. } | Flaw::Dearer { .. } => "longer",
            Flaw::Duplicate { .. } | Flaw::Again => "duplicate",
            Flaw::Untried { .. } => "untried",
            Flaw::Unfinished { .. } => "unfinished",
            Flaw::EmptyPop | Flaw::NotTop { .. } | Flaw::NotQueued | Flaw::Depth { .. } => "inconsistent",
            Flaw::Denial => "denial",
            Flaw::Crash { .. } => "crash",
        }
    }

    /// Whether it breaks a rule of moving. With any other flaw the moves are legal, but not what was expected.
    pub(crate) fn is_illegal(&self) -> bool {
        use Flaw::{Corner, Forbidden, Jump, Outside, PastGoal, Repeat, Short, Wall, WrongStart};
        matches!(
            self,
            WrongStart { .. }
                | Wall { .. }
                | Outside { .. }
                | Jump { .. }
                | Repeat
                | PastGoal { .. }
                | Short
                | Corner { .. }
                | Forbidden { .. }
        )
    }
}

impl Fault {
    /// A fault that belongs to no one path.
    pub(crate) fn new(line: u32, at: Option<Point>, flaw: Flaw, acts_before: usize) -> Fault {
        Fault { line, path: None, at, flaw, acts_before }
    }

    /// What is wrong, as a clause: `path 2 goes from (1,0) into the wall at (1,1)`.
    pub fn describe(&self, coords: Coords) -> String {
        let show = |point: Point| point.show(coords);
        let at = self.at.map(show).unwrap_or_default();
        let next = |dir| self.at.map(|at| show(at.step(dir))).unwrap_or_default();
        // The catalogue takes path 0 to mean a trace.
        let path = count(self.path.unwrap_or(0));
        match self.flaw {
            Flaw::WrongStart { start } => tr!("check-fault-wrong-start", path = path, at = at, start = show(start)),
            Flaw::Wall { from } => tr!("check-fault-wall", path = path, from = show(from), at = at),
            Flaw::Outside { from } => tr!("check-fault-outside", path = path, from = show(from), at = at),
            Flaw::Jump { from } => tr!("check-fault-jump", path = path, from = show(from), at = at),
            Flaw::Repeat => tr!("check-fault-repeat", path = path, at = at),
            Flaw::PastGoal { goal } => tr!("check-fault-past-goal", path = path, goal = show(goal), at = at),
            Flaw::Short => tr!("check-fault-short", path = path, at = at),
            Flaw::Corner { from } => tr!("check-fault-corner", path = path, from = show(from), at = at),
            Flaw::Forbidden { from, dir } => tr!("check-fault-forbidden", path = path, from = show(from), dir = dir),
            Flaw::EmptyPath => tr!("check-fault-empty-path"),
            Flaw::Address => tr!("check-fault-address"),
            Flaw::Gap => tr!("check-fault-gap", at = at),
            Flaw::Stray => tr!("check-fault-stray", at = at),
            Flaw::Dearer { cost, least } => tr!("check-fault-dearer", path = path, cost = cost, least = least),
            Flaw::NotLongest { longest } => tr!("check-fault-not-longest", path = path, moves = count(longest)),
            Flaw::Length { ref stated, moves, cost: None } | Flaw::Least { ref stated, moves, cost: None, .. }
                if *stated == (moves + 1).to_string() =>
            {
                tr!("check-fault-cells-for-moves", stated = stated, moves = count(moves))
            }
            Flaw::Length { ref stated, moves, cost } => {
                tr!("check-fault-length", stated = stated, size = size(moves, cost))
            }
            Flaw::Least { ref stated, moves, cost, .. } => {
                tr!("check-fault-least", stated = stated, size = size(moves, cost))
            }
            Flaw::Total { ref stated, ref real, printed } => {
                tr!("check-fault-total", stated = count(stated), real = count(real), printed = count(printed))
            }
            Flaw::Unsolvable => tr!("check-fault-unsolvable"),
            Flaw::Longer { moves, shortest } => tr!(
                "check-fault-longer",
                path = path,
                at = at,
                moves = count(moves),
                extra = count(moves - shortest),
                shortest = count(shortest),
            ),
            Flaw::Duplicate { first } => tr!("check-fault-duplicate", path = path, line = first),
            Flaw::Again => tr!("check-fault-again", at = at),
            Flaw::Untried { dir } => tr!("check-fault-untried", at = at, dir = dir, next = next(dir)),
            Flaw::Unfinished { dir } => tr!("check-fault-unfinished", at = at, dir = dir, next = next(dir)),
            Flaw::EmptyPop => tr!("check-fault-empty-pop"),
            Flaw::NotTop { top } => tr!("check-fault-not-top", at = at, top = show(top)),
            Flaw::NotQueued => tr!("check-fault-not-queued", at = at),
            Flaw::NoGoal => tr!("check-fault-no-goal"),
            Flaw::Depth { real } => tr!("check-fault-depth", at = at, moves = count(real)),
            Flaw::NoCell => tr!("check-fault-no-cell"),
            Flaw::Denial => tr!("check-fault-denial"),
            Flaw::Crash { ref message, place: None } => tr!("check-fault-crash", message = message),
            Flaw::Crash { ref message, place: Some(ref place) } => {
                tr!("check-fault-crash-at", message = message, place = place)
            }
        }
    }
}

/// `14 moves, or 15 cells`, or `a cost of 12.657`.
fn size(moves: usize, cost: Option<Cost>) -> String {
    match cost {
        Some(cost) => tr!("check-size-cost", cost = cost),
        None => tr!("check-size-moves", moves = count(moves), cells = count(moves + 1)),
    }
}
