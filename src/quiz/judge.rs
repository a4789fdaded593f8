//! Whether a guess is right, and if not, why.

use super::{Guess, Outcome, Puzzle, Quiz, Slip};
use crate::maze::{Cell, Dir};
use crate::solver::{Real, Verdict, Way};

/// Why a guess is wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// The search has no such move.
    NoSuchMove(Dir),
    /// That way leads out of the maze.
    Outside(Dir),
    /// The cell is a wall.
    Wall(Cell),
    /// The move to the cell would cut the corner of a wall.
    Corner(Cell),
    /// The cell is on the path.
    OnPath(Cell),
    /// The cell has a mark that nothing replaces.
    Marked(Cell),
    /// This way gives no better mark than the cell has.
    NoBetter(Way),
    /// This way overwrites a mark, and the guess passed it by.
    Better(Way),
    /// The cell lies past this bound.
    TooFar(Cell, Real),
    /// This call is done with that way.
    Tried(Dir),
    /// The way is open, but the turn of another comes first.
    Later { guessed: Dir, first: Dir },
    /// A backtrack, where this way is still to try.
    WayLeft(Dir),
    /// A move from this goal.
    AtGoal(Cell),
    /// The cell is not in the queue.
    NotWaiting(Cell),
    /// Nothing but their age puts one cell before the other.
    Younger { guessed: Cell, first: Cell },
    /// Each cell, with the number by which the queue is sorted.
    Greater { guessed: (Cell, Real), first: (Cell, Real) },
    /// Those numbers are equal, and the solver breaks the tie by another.
    LosesTie { guessed: Cell, first: Cell },
}

impl Reason {
    /// The kind of error that it shows.
    pub fn slip(self) -> Slip {
        match self {
            Reason::NoSuchMove(_) | Reason::Outside(_) | Reason::Wall(_) | Reason::Corner(_) => Slip::Wall,
            Reason::OnPath(_) | Reason::Marked(_) => Slip::Marked,
            Reason::NoBetter(_) | Reason::Better(_) => Slip::Overwrite,
            Reason::TooFar(..) => Slip::Bound,
            Reason::Tried(_) => Slip::Tried,
            Reason::Later { .. } => Slip::Order,
            Reason::WayLeft(_) => Slip::EarlyReturn,
            Reason::AtGoal(_) => Slip::PastGoal,
            Reason::NotWaiting(_) | Reason::Younger { .. } => Slip::Age,
            Reason::Greater { .. } | Reason::LosesTie { .. } => Slip::Priority,
        }
    }
}

impl Quiz {
    /// `None` if `guess` is no answer to this kind of puzzle.
    pub(super) fn judge(&self, guess: Guess) -> Option<Outcome> {
        let next = self.next_dir();
        let reason = match (self.puzzle()?, guess) {
            (Puzzle::Visit, Guess::Visit(cell)) => self.against_visit(cell, self.choice()?.cell),
            (Puzzle::Visit, _) | (_, Guess::Visit(_)) | (Puzzle::Move, Guess::Overwritten | Guess::Kept) => {
                return None;
            }
            (Puzzle::Overwrite(way), Guess::Overwritten) => (next != Some(way.dir)).then_some(Reason::NoBetter(way)),
            (Puzzle::Overwrite(way), Guess::Kept) => (next == Some(way.dir)).then_some(Reason::Better(way)),
            (_, Guess::Go(dir)) if next == Some(dir) => None,
            (_, Guess::Go(dir)) => Some(self.against_move(self.solver.head()?, dir)),
            (_, Guess::Backtrack) => next.map(|next| self.overwrite().unwrap_or(Reason::WayLeft(next))),
        };
        Some(reason.map_or(Outcome::Right, Outcome::Wrong))
    }

    /// The reason for the next move, if that overwrites a mark.
    fn overwrite(&self) -> Option<Reason> {
        self.marked_ways.iter().find(|way| Some(way.dir) == self.next_dir()).map(|&way| Reason::Better(way))
    }

    /// Why the search does not go from `head` in `dir` now.
    fn against_move(&self, head: Cell, dir: Dir) -> Reason {
        let solver = &self.solver;
        let Some(way) = solver.ways(head).into_iter().find(|way| way.dir == dir) else {
            return Reason::NoSuchMove(dir);
        };
        match (self.obstacle(way), self.next_dir()) {
            (Some(Verdict::Outside), _) => Reason::Outside(dir),
            (Some(Verdict::Wall), _) => Reason::Wall(way.cell),
            (Some(Verdict::Corner), _) => Reason::Corner(way.cell),
            (_, Some(first)) if solver.open_ways(head).contains(&dir) => Reason::Later { guessed: dir, first },
            (Some(Verdict::OnPath), _) => Reason::OnPath(way.cell),
            _ if solver.ends_at(head) => Reason::AtGoal(head),
            _ if way.verdict == Verdict::Tried => Reason::Tried(dir),
            (Some(_), _) if self.solver.overwrites_marks() => Reason::NoBetter(way),
            (Some(_), _) => Reason::Marked(way.cell),
            (None, _) => solver.bound().map_or(Reason::Tried(dir), |bound| Reason::TooFar(way.cell, bound)),
        }
    }

    fn against_visit(&self, guessed: Cell, first: Cell) -> Option<Reason> {
        let (Some(of_guessed), Some(of_first)) = (self.solver.precedence(guessed), self.solver.precedence(first))
        else {
            return Some(Reason::NotWaiting(guessed));
        };
        (guessed != first).then_some(match (of_guessed.priority, of_first.priority) {
            (later, sooner) if later == sooner => Reason::Younger { guessed, first },
            ((later, _), (sooner, _)) if later == sooner => Reason::LosesTie { guessed, first },
            ((later, _), (sooner, _)) => Reason::Greater { guessed: (guessed, later), first: (first, sooner) },
        })
    }
}
