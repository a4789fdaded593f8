//! A new maze in which one kind of error can be made often.

use super::{Guess, Outcome, Quiz, Slip};
use crate::generate::{Algorithm, Recipe, generate};
use crate::maze::{Maze, Terrain};
use crate::progress::Progress;
use crate::solver::{EventKind, Solver};

/// The best of so many mazes is taken.
const CANDIDATES: usize = 120;
/// So many are tried to find them. With diagonal moves, few have a short search.
const TRIES: usize = 1500;
/// The search of a practice maze ends within so many steps, so that a learner can finish it.
const MOST_STEPS: usize = 150;
/// The rows and columns of the candidates. With diagonal moves, only the smallest may have a short search.
const SHAPES: [(Algorithm, usize, usize); 5] = [
    (Algorithm::Prim, 7, 9),
    (Algorithm::Prim, 5, 7),
    (Algorithm::Scatter, 5, 7),
    (Algorithm::Scatter, 4, 5),
    (Algorithm::Scatter, 3, 4),
];
/// A maze is judged by its first puzzles, since nobody answers hundreds.
const PUZZLES: usize = 30;

/// A small maze for the method of `solver`, with the same kind of moves and floor. Its first puzzles give many chances
/// to make `slip`, or with `None` many real decisions.
pub fn practice_maze(solver: &Solver, slip: Option<Slip>, seed: u64) -> Maze {
    let mut random = fastrand::Rng::with_seed(seed);
    let candidates = std::iter::repeat_with(|| candidate(solver.maze(), &mut random)).take(TRIES);
    let search = |maze: &Maze| Solver::new(maze.clone(), solver.config());
    let short = candidates.filter(|maze| search(maze).nth(MOST_STEPS).is_none()).take(CANDIDATES);
    // Even a solver with a mistake ends when the goal is next to the start.
    let smallest = || "SE".parse::<Maze>().expect("a maze").with_moves(solver.maze().moves());
    short.max_by_key(|maze| Quiz::new(&search(maze)).chances(slip)).unwrap_or_else(smallest)
}

fn candidate(like: &Maze, random: &mut fastrand::Rng) -> Maze {
    let (algorithm, rows, cols) = SHAPES[random.usize(..SHAPES.len())];
    let recipe = Recipe { algorithm, rows, cols, loops: random.f64() / 3.0, seed: random.u64(..) };
    let maze = generate(&recipe, &Progress::default()).expect("a valid recipe").with_moves(like.moves());
    let (start, goal) = (maze.pos(maze.start()), maze.pos(maze.goals()[0]));
    let costly: Vec<_> = maze.cells().filter(|&cell| like.has_costs() && maze.is_open(cell) && random.bool()).collect();
    let mut grid = maze.into_grid();
    for cell in costly {
        grid.set_terrain(cell, Terrain::new(random.u32(2..6)).expect("a cost from 1 to 9"));
    }
    Maze::new(grid, start, [goal]).expect("the ends of a maze")
}

impl Quiz {
    /// How many of its first puzzles allow `slip`.
    fn chances(mut self, slip: Option<Slip>) -> usize {
        let mut chances = 0;
        for _ in 0..PUZZLES {
            chances += usize::from(slip.map_or(self.is_decision(), |slip| self.allows(slip)));
            self.pass();
        }
        chances
    }

    fn allows(&self, slip: Slip) -> bool {
        // Every puzzle allows a step back to the cell before, so that one tells no maze from another.
        let back = self.solver.head().and_then(|head| self.solver.reached_by(head)).map(|dir| dir.opposite());
        let moves = self.solver.maze().moves().dirs().into_iter().filter(|&dir| Some(dir) != back).map(Guess::Go);
        let visits = self.solver.queue().map(|waiting| Guess::Visit(waiting.cell));
        // A backtrack tempts a learner only where the search has just come back.
        let backtrack = self.solver.is_on(EventKind::Backtrack).then_some(Guess::Backtrack);
        let mut guesses = moves.chain(visits).chain(backtrack).chain([Guess::Overwritten, Guess::Kept]);
        guesses.any(|guess| matches!(self.judge(guess), Some(Outcome::Wrong(reason)) if reason.slip() == slip))
    }
}
