//! The things that can be wrong with an answer, and the sentence for each.

use super::Point;
use crate::maze::{Coords, Dir};
use crate::text::{counted, grouped, printable};

/// Something wrong, and where.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    pub(super) played: usize,
}

/// What is wrong. The cell at fault is the [`Fault`]'s.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    /// A `letter` among the moves is not one.
    Stray { letter: char },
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
    /// A trace with no stack to point to ends before it reaches a goal.
    NoGoal,
    /// An event gives a depth other than the `real` one.
    Depth { real: usize },
    /// An event names no cell that can be read.
    NoCell,
    /// The answer says that a maze with a solution has none.
    Denial,
    /// The answer holds the message of a crash.
    Crash,
}

impl Flaw {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Flaw::WrongStart { .. } => "wrong-start",
            Flaw::Wall { .. } => "wall",
            Flaw::Outside { .. } => "outside",
            Flaw::Jump { .. } => "jump",
            Flaw::Repeat => "repeat",
            Flaw::PastGoal { .. } => "past-goal",
            Flaw::Short | Flaw::NoGoal => "short",
            Flaw::Stray { .. } | Flaw::NoCell => "unreadable",
            Flaw::Longer { .. } => "longer",
            Flaw::Duplicate { .. } | Flaw::Again => "duplicate",
            Flaw::Untried { .. } => "untried",
            Flaw::Unfinished { .. } => "unfinished",
            Flaw::EmptyPop | Flaw::NotTop { .. } | Flaw::NotQueued | Flaw::Depth { .. } => "inconsistent",
            Flaw::Denial => "denial",
            Flaw::Crash => "crash",
        }
    }

    /// Whether it breaks a rule of moving, where the others fall short of what was expected.
    pub(super) fn is_illegal(self) -> bool {
        use Flaw::{Jump, Outside, PastGoal, Repeat, Short, Wall, WrongStart};
        matches!(
            self,
            WrongStart { .. } | Wall { .. } | Outside { .. } | Jump { .. } | Repeat | PastGoal { .. } | Short
        )
    }
}

impl Fault {
    /// A fault that belongs to no one path.
    pub(super) fn new(line: u32, at: Option<Point>, flaw: Flaw, played: usize) -> Fault {
        Fault { line, path: None, at, flaw, played }
    }

    /// What is wrong, as a clause: `path 2 goes from (1,0) into the wall at (1,1)`.
    pub fn describe(&self, coords: Coords) -> String {
        let show = |point: Point| point.show(coords);
        let at = self.at.map(show).unwrap_or_default();
        let subject = match (self.path, self.flaw) {
            (Some(number), _) => format!("path {}", grouped(number)),
            (None, Flaw::Denial | Flaw::Crash) => "the program".into(),
            (None, _) => "the search".into(),
        };
        let predicate = match self.flaw {
            Flaw::WrongStart { start } => format!("begins at {at}, but the start is {}", show(start)),
            Flaw::Wall { from } => format!("goes from {} into the wall at {at}", show(from)),
            Flaw::Outside { from } => format!("goes from {} to {at}, outside the maze", show(from)),
            Flaw::Jump { from } => format!("jumps from {} to {at}, which is not next to it", show(from)),
            Flaw::Repeat => format!("repeats {at}, which is already on the path"),
            Flaw::PastGoal { goal } => format!("goes past the goal at {} to {at}", show(goal)),
            Flaw::Short => format!("stops at {at}, short of a goal"),
            Flaw::Stray { letter } => format!("has {} after {at}, which is not a move", printable(&letter.to_string())),
            Flaw::Longer { moves, shortest } => format!(
                "reaches {at} in {}, {} longer than the shortest, which has {}",
                counted(moves, "move"),
                grouped(moves - shortest),
                grouped(shortest)
            ),
            Flaw::Duplicate { first } => format!("is a duplicate of the path on line {first}"),
            Flaw::Again => format!("enters {at} a second time by the same path"),
            Flaw::Untried { dir } => {
                format!("leaves {at} with {} untried, which leads to a solution", self.way(dir, coords))
            }
            Flaw::Unfinished { dir } => {
                format!("ends with {} untried from {at}, which leads to a solution", self.way(dir, coords))
            }
            Flaw::EmptyPop => "pops an empty stack".into(),
            Flaw::NotTop { top } => format!("names {at}, but it stands at {}", show(top)),
            Flaw::NotQueued => format!("takes {at} from the queue, where it is not waiting"),
            Flaw::NoGoal => "ends before it reaches a goal".into(),
            Flaw::Depth { real } => {
                format!("gives the wrong depth for {at}, which it reached in {}", counted(real, "move"))
            }
            Flaw::NoCell => "has an event that cannot be read: print push ROW COL, and pop".into(),
            Flaw::Denial => "says that there is no solution, but there is one".into(),
            Flaw::Crash => "crashed".into(),
        };
        format!("{subject} {predicate}")
    }

    fn way(&self, dir: Dir, coords: Coords) -> String {
        format!("the move {} to {}", dir.name(), self.at.map(|at| at.step(dir).show(coords)).unwrap_or_default())
    }
}
