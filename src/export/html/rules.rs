//! The rules that a worksheet must state, because its code leaves them out and its key depends on them.

use crate::maze::{Maze, Moves};
use crate::solver::{Heuristic, Solver, Weight};
use crate::text::tr;

/// One or two sentences for each rule that matters to `solver` in its maze.
pub(super) fn rules(solver: &Solver) -> Vec<String> {
    let heuristic = heuristic(solver);
    let rules = [
        diagonals(solver.maze()),
        costs(solver),
        heuristic.map(distance),
        weight(solver),
        solver.has_priorities().then(|| priority(solver, heuristic.is_some())),
        solver.has_priorities().then(|| tr!("worksheet-rule-numbers")),
    ];
    rules.into_iter().flatten().collect()
}

fn diagonals(maze: &Maze) -> Option<String> {
    match maze.moves() {
        Moves::Four | Moves::DownRight => None,
        Moves::Eight => Some(tr!("worksheet-rule-8")),
        Moves::Octile => Some(tr!("worksheet-rule-octile")),
    }
}

fn costs(solver: &Solver) -> Option<String> {
    match solver.marks_costs() {
        true => solver.maze().has_costs().then(|| tr!("worksheet-rule-costs")),
        false => solver.maze().is_weighted().then(|| tr!("worksheet-rule-ignores-costs")),
    }
}

fn heuristic(solver: &Solver) -> Option<Heuristic> {
    let config = solver.config();
    (config.method.takes_heuristic() || solver.jumps()).then(|| config.heuristic_for(solver.maze().moves()))
}

fn distance(heuristic: Heuristic) -> String {
    tr!(match heuristic {
        Heuristic::Manhattan => "worksheet-rule-manhattan",
        Heuristic::Octile => "worksheet-rule-octile-distance",
        Heuristic::Chebyshev => "worksheet-rule-chebyshev",
        Heuristic::Euclidean => "worksheet-rule-euclidean",
        Heuristic::None => "worksheet-rule-no-distance",
    })
}

fn weight(solver: &Solver) -> Option<String> {
    let config = solver.config();
    (config.method.takes_weight() && config.weight != Weight::ONE)
        .then(|| tr!("worksheet-rule-weight", weight = config.weight))
}

fn priority(solver: &Solver, estimates: bool) -> String {
    tr!(match (solver.description().weighs, estimates) {
        (true, true) => "worksheet-rule-least-sum",
        (true, false) => "worksheet-rule-least-cost",
        (false, _) => "worksheet-rule-least-distance",
    })
}
