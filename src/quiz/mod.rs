//! The quiz: a learner predicts what a search does next.
//!
//! The right answer is the solver's own next event, and the reasons come from its view. No rule is repeated here.

mod judge;
mod practice;
mod score;
mod words;

pub use self::judge::Reason;
pub use self::practice::practice_maze;
pub use self::score::{Score, Slip};
use crate::maze::{Cell, Cost, Dir};
use crate::solver::{Event, EventKind, Solver, Verdict, Way};

/// One skip goes no further, so that it answers at once in a maze that has no decision for a long way.
const LONGEST_SKIP: i64 = 100_000;

/// What the learner must predict.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Puzzle {
    /// The next `push` or `backtrack` of a stack.
    Move,
    /// Whether the mark at the end of this way is overwritten. The next move is an answer too.
    Overwrite(Way),
    /// The cell that leaves the queue.
    Visit,
}

/// What the learner predicts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guess {
    /// A push of this neighbour.
    Go(Dir),
    /// A backtrack.
    Backtrack,
    /// That the mark is overwritten.
    Overwritten,
    /// That the mark stays.
    Kept,
    /// That this cell leaves the queue.
    Visit(Cell),
}

/// What came of a [`Guess`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The quiz has moved on.
    Right,
    /// The puzzle stays.
    Wrong(Reason),
}

/// A search that stops before each of its choices.
#[derive(Debug, Clone)]
pub struct Quiz {
    solver: Solver,
    /// One step further on, so that its latest event is the answer.
    ahead: Solver,
    steps: i64,
    /// The marked neighbours that the search looks at before its next move, and that are still to be asked about.
    marked_ways: Vec<Way>,
    score: Score,
}

impl Quiz {
    /// Whether the choices of `solver` can be worked out from what the screen shows.
    pub fn suits(solver: &Solver) -> bool {
        if solver.walk().is_some() { solver.has_calls() } else { !solver.has_two_waves() }
    }

    /// A quiz that begins at the first choice that `solver` has not made yet.
    pub fn new(solver: &Solver) -> Quiz {
        // The empty tables of a new solver take no time, but a copy of them does.
        let new = || Solver::new(solver.maze().clone(), solver.config());
        let copy = || if solver.latest().is_some() { solver.clone() } else { new() };
        let (solver, mut ahead) = (copy(), copy());
        ahead.next();
        let mut quiz = Quiz { solver, ahead, steps: 0, marked_ways: Vec::new(), score: Score::default() };
        quiz.run_to_choice();
        quiz
    }

    /// The search, just before the choice that is asked about.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// How many steps the search has made since the quiz began.
    pub fn steps(&self) -> i64 {
        self.steps
    }

    /// How the learner has done so far.
    pub fn score(&self) -> &Score {
        &self.score
    }

    /// What is asked now; `None` once the search is done.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(match (self.choice()?.kind, self.marked_ways.first()) {
            (EventKind::Visit, _) => Puzzle::Visit,
            (_, Some(&way)) => Puzzle::Overwrite(way),
            (_, None) => Puzzle::Move,
        })
    }

    /// Judges and counts `guess`. `None` if it is no answer to this kind of puzzle.
    pub fn answer(&mut self, guess: Guess) -> Option<Outcome> {
        let outcome = self.judge(guess)?;
        self.score.count(outcome);
        match outcome {
            Outcome::Right if guess == Guess::Kept => _ = self.marked_ways.remove(0),
            Outcome::Right => self.pass(),
            Outcome::Wrong(_) => {}
        }
        Some(outcome)
    }

    /// Goes on to the next puzzle at which the search has a real decision to make.
    pub fn skip_to_decision(&mut self) {
        let limit = self.steps + LONGEST_SKIP;
        self.pass();
        while self.choice().is_some() && !self.is_decision() && self.steps < limit {
            self.pass();
        }
    }

    fn is_decision(&self) -> bool {
        match (self.puzzle(), self.solver.head()) {
            (Some(Puzzle::Move), Some(head)) => self.solver.ways_left(head) > 1,
            (Some(Puzzle::Visit), _) => self.solver.size() > 1,
            (puzzle, _) => puzzle.is_some(),
        }
    }

    /// The next event, if it is one that the learner predicts.
    fn choice(&self) -> Option<Event> {
        self.ahead.latest().filter(|event| match event.kind {
            EventKind::Push => self.solver.walk().is_some() && self.solver.size() > 0,
            kind => matches!(kind, EventKind::Backtrack | EventKind::Visit),
        })
    }

    fn step(&mut self) {
        self.steps += i64::from(self.solver.next().is_some());
        self.ahead.next();
    }

    /// Lets the search make its choice, and goes on to the next.
    fn pass(&mut self) {
        self.step();
        self.run_to_choice();
    }

    fn run_to_choice(&mut self) {
        while self.choice().is_none() && !self.solver.is_on(EventKind::Done) {
            self.step();
        }
        self.marked_ways = if self.solver.overwrites_marks() { self.marked_ways_before_move() } else { Vec::new() };
    }

    fn marked_ways_before_move(&self) -> Vec<Way> {
        let Some(head) = self.solver.head().filter(|&head| !self.solver.ends_at(head)) else { return Vec::new() };
        let mut ways = self.solver.ways(head);
        if let Some(at) = ways.iter().position(|way| Some(way.dir) == self.next_dir()) {
            ways.truncate(at + 1);
        }
        ways.retain(|&way| way.verdict == Verdict::Untried && matches!(self.obstacle(way), Some(Verdict::Marked(_))));
        ways
    }

    /// The direction of the next move, unless that is a backtrack.
    fn next_dir(&self) -> Option<Dir> {
        self.ahead.walk().filter(|_| self.ahead.is_on(EventKind::Push))?.move_at(self.solver.size().checked_sub(1)?)
    }

    /// What stands in a way from the head. The solver may still enter, if that is only a mark.
    fn obstacle(&self, Way { dir, cell, .. }: Way) -> Option<Verdict> {
        let solver = &self.solver;
        Verdict::of_move(solver.maze(), solver.head()?, dir).or_else(|| {
            let is_on_path = solver.walk()?.depth_on_stack(cell).is_some();
            solver.mark(cell).map(|mark| if is_on_path { Verdict::OnPath } else { Verdict::Marked(mark) })
        })
    }

    /// The mark that a cell has, and the one that it would get by this way from the head.
    fn marks_of(&self, way: Way) -> (Cost, Cost) {
        let solver = &self.solver;
        let new_mark = match solver.marks_costs() {
            true => solver.cost() + solver.maze().move_cost(way.dir, way.cell),
            false => Cost::whole(solver.size() as u32),
        };
        (solver.mark(way.cell).unwrap_or_default(), new_mark)
    }
}
