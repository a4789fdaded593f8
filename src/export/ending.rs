//! What a search ends with, where stepping to its end would take too long.

use crate::maze::{Cell, Cost};
use crate::narrator::{caption_of_result, with_moves};
use crate::picture::{Route, Scene};
use crate::progress::Cancelled;
use crate::solver::{Finds, Solver, shortcuts};
use crate::text::tr;

/// The final marks and the best path of a solver, worked out from its promise.
pub struct Ending {
    /// It is still at step 0.
    solver: Solver,
    marks: Box<dyn Fn(Cell) -> Option<Cost>>,
    best: Option<Route>,
}

impl Ending {
    /// How many steps to try before giving up. A search that takes linear time ends well within them.
    pub fn patience(solver: &Solver) -> u64 {
        5_000_000 + 12 * solver.maze().slots() as u64
    }

    /// Whether the promise of `solver` tells its ending. Some mistakes leave it none.
    pub fn is_known(solver: &Solver) -> bool {
        solver.description().finds != Finds::NoPromise
    }

    /// The ending of a `solver` that is at step 0.
    pub fn of(solver: Solver) -> Result<Ending, Cancelled> {
        let (maze, config) = (solver.maze(), solver.config());
        let best = shortcuts::best(maze, config).map(|moves| Route::new(maze, moves));
        Ok(Ending { marks: shortcuts::final_marks(maze, config)?, best, solver })
    }

    pub fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::ended(&self.solver, &self.marks);
        scene.route = self.best.as_ref();
        scene
    }

    /// `done · best 13 moves`.
    pub fn result(&self) -> String {
        let (maze, Some(moves)) = (self.solver.maze(), self.best.as_ref().map(Route::moves)) else {
            return tr!("export-caption-done-unsolved");
        };
        caption_of_result(&self.solver, moves.len(), maze.cost(moves))
    }

    /// The solver and its result, for a caption. The step is unknown.
    pub fn facts(&self) -> String {
        let solver = with_moves(self.solver.config().to_string(), self.solver.maze().moves());
        format!("{solver} · {}", self.result())
    }
}
