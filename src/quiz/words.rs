//! The quiz in words.

use super::{Puzzle, Quiz, Reason, Score, Slip};
use crate::maze::{Cell, Coords};
use crate::solver::Way;
use crate::text::{count, tr};

impl Quiz {
    fn name(&self, cell: Cell, coords: Coords) -> String {
        coords.show(self.solver.maze().pos(cell))
    }

    /// The sentence `id`, which compares the mark at the end of `way` with the one that it would get.
    fn about_marks(&self, id: &str, way: Way, coords: Coords) -> String {
        let (mark, new) = self.marks_of(way);
        tr!(id, cell = self.name(way.cell, coords), mark = self.solver.numbered(mark), new = self.solver.numbered(new))
    }

    /// The question to the learner.
    pub fn ask(&self, puzzle: Puzzle, coords: Coords) -> String {
        let (config, head) = (self.solver.config(), self.solver.head().unwrap_or(self.solver.maze().start()));
        match puzzle {
            Puzzle::Visit => tr!("quiz-ask-visit"),
            Puzzle::Overwrite(way) => self.about_marks("quiz-ask-overwrite", way, coords),
            Puzzle::Move if self.solver.maze().moves().has_diagonals() => {
                tr!("quiz-ask-move-of-eight", cell = self.name(head, coords), order = config.order)
            }
            Puzzle::Move => tr!("quiz-ask-move", cell = self.name(head, coords), order = config.order_in_words()),
        }
    }

    /// Why a guess at the present puzzle is wrong.
    pub fn explain(&self, reason: Reason, coords: Coords) -> String {
        let name = |cell| self.name(cell, coords);
        match reason {
            Reason::NoSuchMove(dir) => tr!("quiz-no-such-move", dir = dir),
            Reason::Outside(dir) => tr!("quiz-outside", dir = dir),
            Reason::Wall(cell) => tr!("quiz-wall", cell = name(cell)),
            Reason::Corner(cell) => tr!("quiz-corner", cell = name(cell)),
            Reason::OnPath(cell) => tr!("quiz-on-path", cell = name(cell)),
            Reason::Marked(cell) => tr!("quiz-marked", cell = name(cell)),
            Reason::NoBetter(way) => self.about_marks("quiz-no-better", way, coords),
            Reason::Better(way) => {
                let (mark, new) = self.marks_of(way);
                self.about_marks(if new < mark { "quiz-better" } else { "quiz-as-good" }, way, coords)
            }
            Reason::TooFar(cell, bound) => tr!("quiz-too-far", cell = name(cell), bound = bound),
            Reason::Tried(dir) if self.solver.looks_ahead() => tr!("quiz-tried-or-pruned", dir = dir),
            Reason::Tried(dir) => tr!("quiz-tried", dir = dir),
            Reason::Later { guessed, first } => tr!("quiz-later", guessed = guessed, first = first),
            Reason::WayLeft(dir) => tr!("quiz-way-left", dir = dir),
            Reason::AtGoal(cell) => tr!("quiz-at-goal", cell = name(cell)),
            Reason::NotWaiting(cell) => tr!("quiz-not-waiting", cell = name(cell)),
            Reason::Younger { guessed, first } => {
                let id = if self.solver.has_priorities() { "quiz-younger-in-tie" } else { "quiz-younger" };
                tr!(id, guessed = name(guessed), first = name(first))
            }
            Reason::Greater { guessed: (guessed, more), first: (first, less) } => {
                tr!("quiz-greater", guessed = name(guessed), more = more, first = name(first), less = less)
            }
            Reason::LosesTie { guessed, first } => tr!("quiz-loses-tie", guessed = name(guessed), first = name(first)),
        }
    }
}

impl Score {
    /// The score, and the kind of error that was made most.
    pub fn summary(&self) -> String {
        let score = tr!("quiz-score", right = self.right, wrong = self.wrong());
        let errors = match self.commonest() {
            Some((slip, times)) => tr!("quiz-commonest", times = count(times), advice = slip.advice()),
            None if self.is_empty() => return tr!("quiz-no-answers"),
            None => tr!("quiz-no-errors"),
        };
        tr!("two-sentences", first = score, second = errors)
    }
}

impl Slip {
    /// Its name, and what to remember so as not to make it.
    pub fn advice(self) -> String {
        tr!(match self {
            Slip::Wall => "slip-wall",
            Slip::PastGoal => "slip-past-goal",
            Slip::Marked => "slip-marked",
            Slip::EarlyReturn => "slip-early-return",
            Slip::Tried => "slip-tried",
            Slip::Order => "slip-order",
            Slip::Overwrite => "slip-overwrite",
            Slip::Bound => "slip-bound",
            Slip::Age => "slip-age",
            Slip::Priority => "slip-priority",
        })
    }
}
