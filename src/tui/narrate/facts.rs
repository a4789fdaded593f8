//! Sentences on the maze and its cells.

use crate::count::Share;
use crate::maze::{Coords, Pos};
use crate::solver::{EventKind, Solver};
use crate::text::{self, counted, grouped, sentence};
use crate::timeline::{Lockstep, Number, Step, Stop, Target};
use crate::tui::session::{Facts, Figures, Session};

/// A path's length, also in rooms where the file has thin walls.
pub fn length(session: &Session, moves: usize) -> String {
    let rooms = session.file.thin_walls.then(|| format!(" through {}", counted(session.maze.rooms_on(moves), "room")));
    counted(moves, "move") + &rooms.unwrap_or_default()
}

/// What an edit did: `12 → 7 solutions, shortest 14 → 16`. What is not yet known shows as `…`.
/// A count that takes more than `room` is shortened.
pub fn comparison(before: &Figures, facts: &Facts, arrow: &str, room: usize) -> String {
    let change = |before: Option<String>, now: Option<String>| {
        let now = now.unwrap_or("…".into());
        before.map_or(now.clone(), |before| format!("{before} {arrow} {now}"))
    };
    let fitted = |digits: &String| text::fitted(digits, room);
    let solutions = match (facts.count.result(), facts.total()) {
        (Some(Err(_)), _) => "The count is out of reach".into(),
        (_, Some(total)) if total.digits == "1" && before.solutions.is_none() => counted(1, "solution"),
        (_, total) => format!(
            "{} solutions",
            change(before.solutions.as_ref().map(fitted), total.map(|total| fitted(&total.digits)))
        ),
    };
    let moves = |least: Option<usize>| least.map_or("none".into(), grouped);
    format!("{solutions}, shortest {}", change(before.shortest.map(moves), facts.least_moves().map(moves)))
}

/// The count and the latest solution's number, in full.
pub fn digits(session: &Session) -> String {
    let total = match session.facts.count.result() {
        Some(Ok(total)) => format!("Solutions ({}):\n{}", counted(total.digits.len(), "digit"), grouped(&total.digits)),
        Some(Err(error)) if session.facts.counts_hard => sentence(&error.to_string()),
        Some(Err(error)) => format!(
            "{} That is with the small budget for the background; ! tries the full one.",
            sentence(&error.to_string())
        ),
        None => "The solutions are still being counted.".into(),
    };
    match session.player.lead().number().filter(|_| !session.search_is_stale()) {
        Some(number) => format!("{total}\n\nThe latest solution is number:\n{number}"),
        None => total,
    }
}

/// All that is known of one cell.
pub fn inspection(session: &Session, pos: Pos, coords: Coords) -> String {
    let (maze, solver, at) = (&session.maze, session.player.lead().solver(), coords.show(pos));
    let cell = maze.cell(pos);
    if !maze.is_open(cell) {
        return format!("{at} is a wall.");
    }
    let role = [(cell == maze.start(), "the start"), (maze.is_goal(cell), "a goal")];
    let mut parts: Vec<String> = role.iter().filter(|role| role.0).map(|role| role.1.into()).collect();
    parts.push(solver.mark(cell).map_or("no mark".into(), |mark| format!("marked {mark}")));
    parts.push(match session.facts.distances().map(|distances| distances.of(cell)) {
        Some(Some(distance)) => format!("true distance {}", grouped(distance)),
        Some(None) => "cut off from the start".into(),
        None => "true distance …".into(),
    });
    let (is_held, holder) = match solver {
        Solver::Queue(search) => (search.is_waiting(cell), "in the queue"),
        _ => (solver.walk().is_some_and(|walk| walk.depth_on_stack(cell).is_some()), "on the stack"),
    };
    parts.push(format!("{}{holder}", if is_held { "" } else { "not " }));
    parts.extend(session.facts.shares().filter(|_| session.shows_heat).map(|shares| match shares.of(cell) {
        Share::None => "on no solution".into(),
        Share::All => "on every solution".into(),
        Share::Some(share) => format!("on {:.1}% of solutions", (share * 100.0).clamp(0.1, 99.9)),
    }));
    parts.extend(session.player.breakpoints.contains(&cell).then(|| "a breakpoint".into()));
    format!("{at}: {}.", parts.join(", "))
}

/// What to say where a move ended short of what it was after.
pub fn shortfall(target: &Target, runs: &Lockstep) -> Option<String> {
    let lead = runs.lead();
    let thing = |stop: &Stop| match stop {
        Stop::Any { .. } => Some("breakpoint"),
        Stop::Better => Some("better solution"),
        Stop::Fork => Some("fork"),
        Stop::DeadEnd => Some("dead end"),
        Stop::Leave(_) | Stop::Enter(_) => None,
    };
    match target {
        Target::Step(step) if runs.is_done() && step.clock() > runs.step().clock() => {
            Some(format!("The search ends at step {}.", runs.step()))
        }
        Target::Solution(_) if !lead.is_on(EventKind::Solution) => Some(match lead.number() {
            Some(Number::Nth(last)) => format!("The last solution is number {last}."),
            _ => "There is no solution with that number.".into(),
        }),
        Target::Forward(stop) if lead.is_done() => thing(stop).map(|thing| format!("There was no {thing} ahead.")),
        Target::Backward(stop) if runs.step() == Step::Absolute(0) => {
            thing(stop).map(|thing| format!("There was no {thing} behind."))
        }
        _ => None,
    }
}
