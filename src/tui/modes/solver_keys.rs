//! The keys that choose the solver.

use crate::maze::Order;
use crate::solver::{Config, Method, Variant};
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::dialogs::Pager;
use crate::tui::effect::{Effect, Response};
use crate::tui::keys::Direction::Forward;
use crate::tui::keys::{Action, SolverAction, TimeAction, key};
use crate::tui::memory;
use crate::tui::session::Session;
use crate::tui::theme::Tone;

pub fn update(action: SolverAction, session: &mut Session, context: &mut Context) -> Response {
    let (mut solvers, lead) = (session.player.configs(), session.player.runs.lead_index());
    let (config, key_for) = (solvers[lead], |action| key(Action::Solver(action)));
    let solver_key = key_for(SolverAction::Method(Forward));
    match action {
        SolverAction::About => {
            return Ok(Effect::show(Pager::text(config.title(), session.player.lead().solver().promise())));
        }
        SolverAction::Method(direction) => {
            let suited = Vec::from_iter(Method::ALL.into_iter().filter(|method| method.suits(session.open.maze())));
            return update(SolverAction::UseMethod(direction.cycle(&suited, config.method)), session, context);
        }
        SolverAction::UseMethod(method) => {
            method.check(session.open.maze())?;
            let keeps_order = context.settings.keeps_order || session.is_side_by_side();
            let order = if keeps_order { config.order } else { method.default_order() };
            solvers[lead] = Config { method, order, mistake: None, ..config };
        }
        SolverAction::Order(direction) => {
            let order = direction.cycle(&Order::choices(session.open.maze().moves()), config.order);
            return update(SolverAction::UseOrder(order), session, context);
        }
        SolverAction::UseOrder(order) => (solvers[lead].order, context.settings.keeps_order) = (order, true),
        SolverAction::UseHeuristic(heuristic) if config.method.takes_heuristic() => solvers[lead].heuristic = heuristic,
        SolverAction::UseHeuristic(_) => return Err(tr!("notice-has-no-heuristic", key = solver_key)),
        SolverAction::UseWeight(weight) if config.method.takes_weight() => solvers[lead].weight = weight,
        SolverAction::UseWeight(_) => return Err(tr!("notice-has-no-weight", key = solver_key)),
        SolverAction::UseMistake(Some(mistake)) => {
            let order = if config.method == mistake.method() { config.order } else { mistake.method().default_order() };
            let mistaken = Config { order, marks_from: config.marks_from, ..Config::mistaken(mistake) };
            solvers = vec![mistaken, mistaken.corrected()];
        }
        SolverAction::UseMistake(None) => solvers = vec![config.corrected()],
        SolverAction::Prune | SolverAction::Ties if config.mistake().is_some() => {
            return Err(tr!("mistake-has-no-variant"));
        }
        SolverAction::Prune if config.method.has_variant(Variant::Prune) => solvers[lead].prune ^= true,
        SolverAction::Prune => return Err(tr!("notice-cannot-prune", key = solver_key)),
        SolverAction::Ties if config.method.has_variant(Variant::Ties) => solvers[lead].ties ^= true,
        SolverAction::Ties => return Err(tr!("notice-has-no-ties", key = solver_key)),
        SolverAction::Versus if session.is_side_by_side() => solvers = vec![config],
        SolverAction::Versus => solvers.push(config.rival()),
        SolverAction::CompareWith(method) => {
            method.check(session.open.maze())?;
            solvers = vec![config, config.plain(method)]
        }
    }
    // The solvers that run now give their memory back. A mistake is compared with the right solver, which takes two more.
    let has_mistake = solvers.iter().any(|config| config.mistake().is_some());
    let more = (solvers.len() + 2 * usize::from(has_mistake)).saturating_sub(session.overlays.len());
    memory::ask_for(more * memory::of_solver(session.open.maze()), session.open.maze())?;
    if has_mistake {
        // A mistake shows only beside a solver that has the same order.
        let order = solvers[lead.min(solvers.len() - 1)].order;
        solvers.iter_mut().for_each(|config| config.order = order);
    } else if solvers.len() > 1 && !session.is_side_by_side() {
        let (switch, back) = (key(Action::Switch), key_for(SolverAction::Versus));
        context.say(Tone::Info, tr!("versus-explained", switch = switch, solver = solver_key, back = back));
    }
    let (was_playing, step) = (session.player.is_playing, session.player.runs.step());
    session.restart(&solvers);
    if was_playing {
        session.player.play();
    }
    // The search that was being watched goes on, with another beside it or without. After a leap it has no step to share.
    if matches!(action, SolverAction::Versus | SolverAction::CompareWith(_)) && step.clock() > 0 && !step.is_relative()
    {
        session.player.go_on_from(step, context.now);
    }
    context.settings.solvers = solvers;
    Ok(Effect::None)
}

/// Makes the other side the one that the keys change.
pub fn switch_side(session: &mut Session) -> Result<(), String> {
    let has_switched = session.player.runs.pass_lead();
    if has_switched { Ok(()) } else { Err(tr!("versus-has-leapt", key = key(Action::Time(TimeAction::Home)))) }
}
