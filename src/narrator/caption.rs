//! The line that says what a picture shows.

use crate::maze::{Cost, Dir, Maze, Moves};
use crate::solver::{EventKind, Solver};
use crate::text::{count, tr};
use crate::timeline::Timeline;

/// A number with more digits is shortened in a caption.
pub const MOST_DIGITS: usize = 18;

/// `done · best 13 moves`. A path that may not be the best is only said to be found.
pub fn caption_of_result(solver: &Solver, moves: usize, cost: Cost) -> String {
    let id = match (solver.may_miss_the_best(), solver.maze().is_weighted()) {
        (false, false) => "export-caption-done",
        (false, true) => "caption-done-and-cost",
        (true, false) => "caption-found",
        (true, true) => "caption-found-and-cost",
    };
    tr!(id, moves = count(moves), cost = cost.written())
}

/// `marks urdl · step 63 · solution 2 · 13 moves`, to put with a picture. After a leap the step is unknown, and left out.
pub fn caption(timeline: &Timeline, solver: impl ToString) -> String {
    if let Some(making) = timeline.solver().making() {
        let recipe = making.recording.recipe;
        let recipe = tr!("making-recipe", algorithm = recipe.algorithm.name(), seed = recipe.seed);
        return format!("{recipe} · {}", tr!("position-step", step = timeline.step()));
    }
    let maze = timeline.solver().maze();
    let (mut facts, is_weighted) = (vec![with_moves(solver.to_string(), maze.moves())], maze.is_weighted());
    facts.extend((!timeline.step().is_relative()).then(|| tr!("position-step", step = timeline.step())));
    match (timeline.solutions().back().zip(timeline.number()), timeline.is_done()) {
        (None, false) => {}
        // A leap has passed over solutions, so the best of them is unknown.
        (_, true) if timeline.step().is_relative() && timeline.number().is_some() => facts.push(tr!("top-done")),
        (None, true) if timeline.solver().config().can_miss() => facts.push(tr!("caption-done-none-found")),
        (None, true) => facts.push(tr!("export-caption-done-unsolved")),
        (Some((latest, _)), true) => {
            facts.push(caption_of_result(timeline.solver(), latest.shortest as usize, latest.least))
        }
        (Some((latest, number)), false) => {
            facts.push(tr!("export-caption-solution", number = number.fitted(MOST_DIGITS)));
            let length = if is_weighted { "length-and-cost" } else { "length-in-moves" };
            facts.extend(
                timeline
                    .is_on(EventKind::Solution)
                    .then(|| tr!(length, moves = count(latest.moves), cost = latest.cost.written())),
            );
        }
    }
    facts.join(" · ")
}

/// `shortest path · 14 moves`, to put with a picture of that path.
pub fn caption_of_shortest(maze: &Maze, path: &[Dir]) -> String {
    let id = if maze.is_weighted() { "export-caption-cheapest" } else { "export-caption-shortest" };
    with_moves(tr!(id, moves = count(path.len()), cost = maze.cost(path).written()), maze.moves())
}

/// Part of a caption, and after it the kind of moves, unless they are the usual four.
pub fn with_moves(details: String, moves: Moves) -> String {
    let id = match moves {
        Moves::Four => return details,
        Moves::Eight => "top-with-moves-8",
        Moves::Octile => "top-with-moves-octile",
        Moves::DownRight => "top-with-moves-down-right",
    };
    tr!(id, details = details)
}
