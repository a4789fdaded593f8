//! The keys that play, step and seek.

use std::sync::Arc;

use num_bigint::BigUint;

use crate::maze::Pos;
use crate::text::{self, tr};
use crate::timeline::{Step, Target};
use crate::tui::context::{Context, as_sentence};
use crate::tui::dialogs::Prompt;
use crate::tui::effect::{Effect, Request, Response};
use crate::tui::keys::{Action, Direction, SolverAction, StepKind, TimeAction, ViewAction, key};
use crate::tui::session::{SeekEnd, Session};
use crate::tui::theme::Tone;
use crate::tui::{narrate, numbers};

/// `cell` is where a breakpoint would go.
pub fn update(action: TimeAction, cell: Pos, session: &mut Session, context: &mut Context) -> Response {
    let player = &mut session.player;
    match action {
        TimeAction::Play if player.is_playing || player.is_seeking() => player.halt(),
        TimeAction::Play => player.play(),
        TimeAction::Step(kind, direction) => step(kind, direction, session, context)?,
        TimeAction::Home => player.seek(Target::Step(Step::Absolute(0)), context.now),
        TimeAction::End => player.seek(Target::End, context.now),
        TimeAction::GoTo => {
            return Ok(Effect::show(Prompt::new(tr!("prompt-go-to-title"), tr!("prompt-go-to"), go_to)));
        }
        TimeAction::Random if !player.lead().can_leap() => {
            return Err(tr!(
                "random-needs-backtrack",
                key = key(Action::Solver(SolverAction::Method(Direction::Forward)))
            ));
        }
        TimeAction::Random => {
            player.halt();
            player.wants_random = true;
        }
        TimeAction::Speed(direction) => {
            player.speed.change(direction);
            player.replan();
            context.say(Tone::Info, narrate::speed(&player.speed));
        }
        TimeAction::PauseAtSolutions => {
            player.pauses_at_solutions ^= true;
            player.replan();
            context.say(Tone::Info, tr!(if player.pauses_at_solutions { "notice-pauses" } else { "notice-no-pauses" }));
        }
        TimeAction::Breakpoint => toggle_breakpoint(cell, session, context)?,
        TimeAction::ClearBreakpoints => {
            player.breakpoints = Arc::default();
            player.replan();
            context.say(Tone::Info, tr!("breakpoints-cleared"));
        }
    }
    Ok(Effect::None)
}

fn step(kind: StepKind, direction: Direction, session: &mut Session, context: &mut Context) -> Result<(), String> {
    let player = &mut session.player;
    let best = player.lead().solutions().back().map(|found| found.least);
    let has_shortest = best.is_some() && best == session.open.facts.least_cost().flatten();
    match kind {
        StepKind::Over | StepKind::Out if player.lead().solver().walk().is_none() && player.making().is_none() => {
            return Err(tr!("step-no-frames"));
        }
        StepKind::Breakpoint if player.breakpoints.is_empty() => {
            return Err(tr!("breakpoints-none", key = key(Action::Time(TimeAction::Breakpoint))));
        }
        StepKind::Better if direction == Direction::Forward && has_shortest => {
            context.say(Tone::Info, tr!("step-none-shorter"));
        }
        _ => player.step(kind, direction, 1),
    }
    Ok(())
}

/// Reads a step, `1234`, or a solution, `#1234`.
fn go_to(text: &str) -> Response {
    let number = |digits| text::ungrouped::<BigUint>(digits).ok_or_else(|| tr!("prompt-go-to-needs-number"));
    Ok(Effect::Request(match text.strip_prefix('#') {
        Some(digits) => Request::GoToSolution(number(digits)?),
        None => Request::GoToStep(u64::try_from(number(text)?).unwrap_or(u64::MAX)),
    }))
}

pub fn go_to_solution(number: BigUint, session: &mut Session, context: &Context) -> Result<(), String> {
    match session.open.facts.total().filter(|_| session.player.lead().can_leap()) {
        _ if number == BigUint::ZERO => Err(tr!("seek-counted-from-one")),
        Some(total) if total.number == BigUint::ZERO => Err(tr!("seek-no-solution")),
        Some(total) if number > total.number => {
            Err(tr!("seek-last-solution", number = text::fitted(&total.digits, 40)))
        }
        _ => {
            session.player.seek(Target::Solution(number), context.now);
            Ok(())
        }
    }
}

pub fn toggle_breakpoint(pos: Pos, session: &mut Session, context: &mut Context) -> Result<(), String> {
    let (cell, name) = (session.open.maze().cell(pos), context.settings.coords.show(pos));
    // A generator works on walls too.
    if !session.open.maze().is_open(cell) && session.player.making().is_none() {
        return Err(tr!("breakpoint-on-wall", cell = name));
    }
    let breakpoints = Arc::make_mut(&mut session.player.breakpoints);
    if breakpoints.remove(&cell) {
        context.say(Tone::Info, tr!("breakpoint-removed", cell = name));
    } else {
        breakpoints.insert(cell);
        let run = key(Action::Time(TimeAction::Step(StepKind::Breakpoint, Direction::Forward)));
        context.say(Tone::Info, tr!("breakpoint-set", cell = name, key = run));
    }
    session.player.replan();
    Ok(())
}

/// Lets the search move for one frame, and says so if a seek did not find its target.
pub fn advance(session: &mut Session, context: &mut Context) {
    let (player, facts) = (&mut session.player, &session.open.facts);
    if player.wants_random
        && let Some(count) = facts.count.result()
    {
        player.wants_random = false;
        match count {
            Ok(total) if total.number == BigUint::ZERO => context.say(Tone::Bad, tr!("seek-no-solution")),
            Ok(total) => {
                player.seek(Target::Solution(numbers::random_up_to(&total.number, &mut context.random)), context.now);
            }
            Err(_) => context.say(Tone::Bad, tr!("random-needs-count", key = key(Action::View(ViewAction::Digits)))),
        }
    }
    let remark = player.tick(context.now, facts, &context.waker).and_then(|end| match end {
        SeekEnd::Arrived(target) => narrate::shortfall(&target, &player.runs),
        SeekEnd::OutOfReach(error) => Some(as_sentence(error)),
    });
    if let Some(remark) = remark {
        context.say(Tone::Info, remark);
    }
}
