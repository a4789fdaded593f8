//! The keys while a maze is being made. Those for time and for the view work as in a search.

use crate::generate::Making;
use crate::solver::Config;
use crate::text::tr;
use crate::tui::context::{Context, Remark};
use crate::tui::dialogs::Pager;
use crate::tui::effect::{Effect, Response};
use crate::tui::keys::{Action, FileAction, Hint, SolverAction, StepKind, TimeAction, ViewAction, key};
use crate::tui::session::Session;
use crate::tui::settings::Settings;
use crate::tui::theme::Tone;

pub const SOLVE: Hint = (&[Action::Accept], "hint-solve");

/// Answers `action`, or gives `None` to leave it to the mode. An action on the finished maze first ends the making.
pub fn update(action: Action, session: &mut Session, context: &mut Context) -> Option<Response> {
    let solver = session.player.lead().solver();
    let (making, has_calls) = (solver.making()?, solver.has_calls());
    let own = solver.own_method().filter(|_| context.settings.solvers == Settings::default().solvers);
    let solvers = own.map_or_else(|| context.settings.solvers.clone(), |method| vec![Config::new(method)]);
    let is_for_search = match action {
        Action::Accept | Action::Solver(SolverAction::Method(_)) => {
            session.restart(&solvers);
            session.player.play();
            return Some(Ok(Effect::None));
        }
        Action::Solver(SolverAction::About) => {
            return Some(Ok(Effect::show(Pager::text(
                making.recording.recipe.algorithm.name().into(),
                tr!(making.script().idea),
            ))));
        }
        Action::Solver(SolverAction::UseMethod(_) | SolverAction::CompareWith(_))
        | Action::StartEditing
        | Action::UseMoves(_) => {
            session.restart(&solvers);
            false
        }
        Action::Time(TimeAction::Step(StepKind::Fork | StepKind::DeadEnd | StepKind::Over | StepKind::Out, _)) => {
            !has_calls
        }
        Action::Time(TimeAction::Step(StepKind::Solution | StepKind::Better, _))
        | Action::Time(TimeAction::Random | TimeAction::PauseAtSolutions)
        | Action::View(ViewAction::Heat | ViewAction::Counters) => true,
        Action::Escape | Action::Statistics | Action::Time(_) | Action::View(_) => false,
        _ => true,
    };
    is_for_search.then(|| Err(tr!("making-key-is-for-search", key = key(Action::Accept))))
}

/// What is said under the sentence: the algorithm's idea, and at the end what can be done with the maze.
pub fn remark(making: &Making, is_done: bool) -> Remark {
    if !is_done {
        return (Tone::Info, tr!(making.script().idea));
    }
    let [solve, edit, save, again] =
        [Action::Accept, Action::StartEditing, Action::File(FileAction::Save), Action::File(FileAction::Generate)]
            .map(key);
    (Tone::Info, tr!("making-what-next", solve = solve, edit = edit, save = save, again = again))
}
