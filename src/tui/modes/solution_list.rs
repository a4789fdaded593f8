//! The list of the solutions so far, from which the user can go back to one.

use std::time::Instant;

use num_bigint::BigInt;

use crate::solver::EventKind;
use crate::text::{count, tr};
use crate::timeline::{Number, Step, Target};
use crate::tui::dialogs::{Choice, Chooser};
use crate::tui::effect::{Effect, Request, Response};
use crate::tui::keys::{Direction, StepKind};
use crate::tui::session::{Player, Session};

/// After a leap, a solution that is at most this far back is reached one solution at a time. That needs no count.
const NEAR: usize = 200;

/// The latest solution is first.
pub fn show(session: &Session) -> Response {
    let timeline = session.player.lead();
    let latest = timeline.solutions().back().ok_or_else(|| tr!("solutions-none"))?;
    // A leap may have passed over better solutions, so after one the shortest is the shortest of all.
    let least = match timeline.step() {
        Step::Absolute(_) => Some(latest.least),
        Step::Relative(_) => session.open.facts.least_cost().flatten(),
    };
    let (row, best) = if session.open.facts.is_weighted() {
        ("solutions-row-with-cost", "solutions-cheapest")
    } else {
        ("solutions-row", "solutions-shortest")
    };
    let choices = timeline.solutions().iter().rev().filter_map(|found| {
        let number = timeline.number_of(found.ordinal)?;
        Some(Choice {
            name: tr!(row, number = number.fitted(20), moves = count(found.moves), cost = found.cost.written()),
            note: if Some(found.cost) == least { tr!(best) } else { String::new() },
            effect: Effect::Request(Request::GoBackTo(number)),
        })
    });
    Ok(Effect::show(Chooser::new(tr!("solutions-title"), choices.collect())))
}

pub fn go_back_to(number: Number, player: &mut Player, now: Instant) {
    let behind = match (&number, player.lead().number()) {
        (Number::Nth(wanted), Some(Number::Nth(latest))) => BigInt::from(latest) - BigInt::from(wanted.clone()),
        (&Number::BeforeLast(wanted), Some(Number::BeforeLast(latest))) => BigInt::from(wanted) - latest,
        _ => BigInt::from(-1),
    };
    let is_past_latest = !player.lead().is_on(EventKind::Solution);
    match (usize::try_from(behind), number) {
        (Ok(behind), Number::Nth(number)) if behind > NEAR || !player.runs.step().is_relative() => {
            player.seek(Target::Solution(number), now);
        }
        (Ok(behind), _) => player.step(StepKind::Solution, Direction::Back, behind + usize::from(is_past_latest)),
        (Err(_), Number::Nth(number)) => player.seek(Target::Solution(number), now),
        (Err(_), Number::BeforeLast(_)) => {}
    }
}
