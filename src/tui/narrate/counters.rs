//! The figures of a search: its work so far, and how far through the solutions it is.

use num_bigint::BigUint;

use crate::text::{self, count, tr};
use crate::timeline::{Number, Timeline};
use crate::tui::keys::{Action, ViewAction, key};
use crate::tui::numbers;
use crate::tui::session::{Facts, Player, Speed};

/// Each further solution takes at least a push, a mark, the report and a backtrack.
const LEAST_STEPS: f64 = 4.0;
/// The timeline tells the time that is left once that is this many seconds.
const LONG_WAIT: f64 = 3600.0;

fn solutions_passed(timeline: &Timeline) -> BigUint {
    if let Some(Number::Nth(number)) = timeline.number() { number } else { BigUint::ZERO }
}

/// The least time that the search still takes at the present speed, if that is at least so many `seconds`.
fn time_left(player: &Player, total: &BigUint, seconds: f64) -> Option<String> {
    // The next solution may be only one step away, so it is left out.
    let next = Some(solutions_passed(player.lead()) + 1u32).filter(|next| next < total)?;
    let rate = player.speed.rate().map(f64::from).or(player.speed.measured_rate)?;
    let log_seconds = numbers::log10(&(total - next)) + (LEAST_STEPS / rate).log10();
    (log_seconds >= seconds.log10()).then(|| numbers::duration(log_seconds))
}

/// The words after a timeline that is in solution order.
pub fn progress(player: &Player, facts: &Facts) -> String {
    match facts.total().and_then(|total| time_left(player, &total.number, LONG_WAIT)) {
        Some(time) => tr!("timeline-time-left", time = time),
        None => tr!("timeline-solution-order"),
    }
}

pub fn speed(speed: &Speed) -> String {
    speed.rate().map_or_else(|| tr!("notice-fastest"), |rate| tr!("notice-speed", steps = count(rate)))
}

/// The page of counters.
pub fn counters(player: &Player, facts: &Facts) -> String {
    let mut lines = Vec::new();
    for (timeline, source) in player.runs.all().iter().zip(&player.sources) {
        lines.push(tr!("counter-solver", solver = super::source_name(source), step = timeline.step()));
        let fullest = if timeline.solver().walk().is_some() { "counter-deepest" } else { "counter-fullest" };
        lines.extend(timeline.cells_entered().map(|cells| tr!("counter-entered", cells = count(cells))));
        lines.extend(timeline.deepest().map(|cells| tr!(fullest, cells = count(cells))));
        let latest = timeline.solutions().back().filter(|_| !timeline.step().is_relative());
        let best = if facts.is_weighted() { "counter-best-with-cost" } else { "counter-best" };
        lines.extend(latest.map(|latest| tr!(best, moves = count(latest.shortest), cost = latest.least.written())));
        lines.push(String::new());
    }
    lines.push(speed(&player.speed));
    lines.extend(player.speed.measured_rate.map(|rate| tr!("counter-measured", rate = numbers::rate(rate))));
    match facts.count.result().filter(|_| player.lead().can_leap()) {
        Some(Err(_)) => lines.push(tr!("counter-no-count", key = key(Action::View(ViewAction::Digits)))),
        Some(Ok(total)) if total.number != BigUint::ZERO => {
            let percent = numbers::percent(&solutions_passed(player.lead()), &total.number);
            lines.push(tr!("counter-progress", percent = percent, total = text::fitted(&total.digits, 30)));
            lines.extend(time_left(player, &total.number, 1.0).map(|time| tr!("counter-time-left", time = time)));
        }
        _ => {}
    }
    lines.join("\n")
}
