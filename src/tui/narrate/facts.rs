//! Sentences on the maze, its cells and the work that is under way.

use num_traits::ToPrimitive;

use crate::count::{Share, Shares};
use crate::maze::{Coords, Cost, Pos};
use crate::search::shortest::Distances;
use crate::solver::EventKind;
use crate::stats::Stats;
use crate::text::{self, count, grouped, tr};
use crate::timeline::{Lockstep, Number, Step, Stop, Target};
use crate::tui::context::{Remark, as_sentence};
use crate::tui::keys::{Action, ViewAction, key};
use crate::tui::session::{Facts, Figures, Player};
use crate::tui::theme::Tone;

/// What an edit did: `12 → 7 solutions, shortest 14 → 16`. What is not yet known shows as `…`.
/// A count that takes more than `room` is shortened.
pub fn comparison(before: &Figures, facts: &Facts, arrow: &str, room: usize) -> String {
    let change = |before: Option<String>, now: Option<String>| {
        let now = now.unwrap_or("…".into());
        before.map_or(now.clone(), |before| format!("{before} {arrow} {now}"))
    };
    let cost = |least: Option<Cost>| least.map_or_else(|| tr!("edit-no-shortest"), Cost::written);
    let shortest = change(before.least_cost.map(cost), facts.least_cost().map(cost));
    let (with_count, without_count) = if facts.is_weighted() {
        ("edit-figures-of-cost", "edit-figures-of-cost-no-count")
    } else {
        ("edit-figures", "edit-figures-no-count")
    };
    if let Some(Err(_)) = facts.count.result() {
        return tr!(without_count, shortest = shortest);
    }
    let (fitted, total) = (|digits: &String| text::fitted(digits, room), facts.total());
    let solutions = change(before.solutions.as_ref().map(fitted), total.map(|total| fitted(&total.digits)));
    let now = count(total.and_then(|total| total.number.to_u32()).unwrap_or(u32::MAX));
    tr!(with_count, now = now, solutions = solutions, shortest = shortest)
}

/// The figures of a maze, on one line.
pub fn stats(stats: &Stats) -> String {
    let (decisions, branch) =
        stats.solution.map_or((0, 0), |solution| (solution.decisions, solution.longest_false_branch));
    tr!(
        if stats.solution.is_some() { "edit-stats-with-solution" } else { "edit-stats" },
        unreachable = count(stats.unreachable),
        dead_ends = count(stats.dead_ends),
        loops = count(stats.loops),
        decisions = count(decisions),
        branch = count(branch),
    )
}

/// The count and the number of the `latest` solution, in full.
pub fn digits(facts: &Facts, latest: Option<Number>) -> String {
    let total = match facts.count.result() {
        Some(Ok(total)) => tr!("count-total", digits = count(total.digits.len()), total = grouped(&total.digits)),
        Some(Err(error)) if facts.counts_hard => as_sentence(error),
        Some(Err(error)) => {
            tr!("count-refused", why = as_sentence(error), key = key(Action::View(ViewAction::CountHarder)))
        }
        None => tr!("count-not-ready"),
    };
    match latest {
        Some(number) => format!("{total}\n\n{}", tr!("count-latest", number = number)),
        None => total,
    }
}

/// All that is known of one cell.
pub fn inspection(
    pos: Pos,
    player: &Player,
    distances: Option<&Distances>,
    heat: Option<&Shares>,
    coords: Coords,
) -> String {
    let solver = player.lead().solver();
    let (maze, cell) = (solver.maze(), solver.maze().cell(pos));
    if !maze.is_open(cell) {
        return tr!("inspect-wall", cell = coords.show(pos));
    }
    let mut facts = Vec::new();
    facts.extend((cell == maze.start()).then(|| tr!("inspect-start")));
    facts.extend(maze.is_goal(cell).then(|| tr!("inspect-goal")));
    facts.extend(maze.has_costs().then(|| tr!("inspect-terrain", cost = maze.terrain(cell).cost())));
    facts.push(match (solver.mark(cell), solver.outlook(cell)) {
        (_, Some(outlook)) => tr!("inspect-estimate", mark = outlook.g, left = outlook.h, sum = outlook.f),
        (Some(mark), None) => tr!("inspect-mark", mark = solver.numbered(mark)),
        (None, _) => tr!("inspect-no-mark"),
    });
    let distance_id = if maze.is_weighted() { "inspect-least-cost" } else { "inspect-distance" };
    facts.push(match distances.map(|distances| distances.cost(cell)) {
        Some(Some(distance)) => tr!(distance_id, distance = distance.written()),
        Some(None) => tr!("inspect-cut-off"),
        None => tr!(distance_id, distance = "…"),
    });
    facts.push(match solver {
        _ if solver.is_waiting(cell) => tr!("inspect-in-queue"),
        _ if solver.walk().is_none() => tr!("inspect-not-in-queue"),
        _ if solver.in_frontier(cell) => tr!("inspect-on-stack"),
        _ => tr!("inspect-not-on-stack"),
    });
    facts.extend(heat.map(|shares| match shares.of(cell) {
        Share::None => tr!("inspect-on-none"),
        Share::All => tr!("inspect-on-all"),
        Share::Some(share) => tr!("inspect-on-some", percent = format!("{:.1}", (share * 100.0).clamp(0.1, 99.9))),
    }));
    facts.extend(player.breakpoints.contains(&cell).then(|| tr!("inspect-breakpoint")));
    tr!("inspect-cell", cell = coords.show(pos), facts = facts.join(&tr!("inspect-separator")))
}

/// What to say where a seek did not find its target.
pub fn shortfall(target: &Target, runs: &Lockstep) -> Option<String> {
    let lead = runs.lead();
    let none_ahead_or_behind = |stop: &Stop| match stop {
        Stop::Any { .. } => Some(("seek-no-breakpoint-ahead", "seek-no-breakpoint-behind")),
        Stop::Better => Some(("seek-no-better-ahead", "seek-no-better-behind")),
        Stop::Fork => Some(("seek-no-fork-ahead", "seek-no-fork-behind")),
        Stop::DeadEnd => Some(("seek-no-dead-end-ahead", "seek-no-dead-end-behind")),
        Stop::Leave(_) | Stop::Enter(_) => None,
    };
    Some(match target {
        Target::Step(step) if runs.is_done() && step.clock() > runs.step().clock() => {
            let id = if lead.solver().making().is_some() { "making-ends" } else { "seek-search-ends" };
            tr!(id, step = runs.step())
        }
        Target::Solution(_) if !lead.is_on(EventKind::Solution) => match lead.number() {
            Some(Number::Nth(last)) => tr!("seek-last-solution", number = last),
            _ => tr!("seek-no-such-solution"),
        },
        Target::Forward(stop) if lead.is_done() => tr!(none_ahead_or_behind(stop)?.0),
        Target::Backward(stop) if runs.step() == Step::Absolute(0) => tr!(none_ahead_or_behind(stop)?.1),
        _ => return None,
    })
}

/// The message with this id on work that is under way, with how far it has got if that is known.
pub fn working(id: &str, fraction: Option<f64>) -> Remark {
    let percent = fraction.map_or("unknown".into(), |done| ((done * 100.0) as u32).to_string());
    (Tone::Info, tr!(id, percent = percent, key = key(Action::Escape)))
}

/// Remarks on the count and the heat map, while the user waits for them.
pub fn progress_of_facts(facts: &Facts, awaits_count: bool, shows_heat: bool) -> Vec<Remark> {
    let mut remarks = Vec::new();
    if facts.count.is_working() && (facts.counts_hard || awaits_count) {
        remarks.push(working("working-counting", facts.count.fraction()));
    }
    if shows_heat && facts.heat.is_working() {
        remarks.push(working("working-heat", facts.heat.fraction()));
    }
    if shows_heat && let Some(Err(error)) = facts.heat.result() {
        remarks.push((Tone::Bad, tr!("heat-refused", why = as_sentence(error))));
    }
    remarks
}

/// The heat map shades no cell of such a maze.
pub fn no_solution(facts: &Facts, shows_heat: bool) -> Option<Remark> {
    let cells = count(facts.shut_in()?.size);
    Some((Tone::Bad, if shows_heat { tr!("stats-no-solution") } else { tr!("remark-no-solution", cells = cells) }))
}
