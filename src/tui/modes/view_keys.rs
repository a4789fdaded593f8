//! The keys that change the view and nothing else.

use super::behaviour::ModeBehaviour;
use super::search;
use crate::maze::Dir;
use crate::picture::Palette;
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::dialogs::Pager;
use crate::tui::effect::Effect;
use crate::tui::keys::{Action, SolverAction, ViewAction, key};
use crate::tui::narrate;
use crate::tui::session::Session;
use crate::tui::theme::Tone;
use crate::tui::viewport::moved;

pub fn update(
    action: ViewAction,
    mode: &mut dyn ModeBehaviour,
    session: &mut Session,
    context: &mut Context,
) -> Effect {
    let Session { open, view, .. } = session;
    match action {
        ViewAction::Zoom(direction) => view.zoom_by(open.maze(), direction),
        ViewAction::Whole => view.toggle_whole(open.maze()),
        ViewAction::Pan(dir) => pan(dir, mode, session),
        ViewAction::Follow => view.is_panned = false,
        ViewAction::Panes => context.shows_panes = Some(!view.layout.has_panes()),
        ViewAction::Palette => {
            let palette = &mut context.settings.theme.palette;
            *palette = if *palette == Palette::Dark { Palette::Light } else { Palette::Dark };
        }
        ViewAction::ThinWalls => {
            context.settings.theme.thin_walls ^= true;
            if context.settings.theme.thin_walls
                && let Some(notice) = view.leave_dots()
            {
                context.say(Tone::Info, notice);
            }
        }
        ViewAction::UseLanguage(language) => {
            (context.settings.language, context.shows_panes) = (language, Some(true));
            let solver = session.player.lead().solver();
            if session.is_side_by_side() && session.player.mistaken_side().is_none() {
                context.say(Tone::Info, tr!("code-needs-one-solver", key = key(Action::Solver(SolverAction::Versus))));
            } else if !solver.has_listing(language) {
                context.say(Tone::Info, tr!("code-only-pseudo", solver = solver.title(), language = language));
            }
        }
        ViewAction::Counters => {
            return Effect::show(Pager::text(tr!("counters-title"), narrate::counters(&session.player, &open.facts)));
        }
        ViewAction::Heat => {
            view.shows_heat ^= true;
            open.facts.cancel_heat();
        }
        ViewAction::Digits => {
            let text = narrate::digits(&session.open.facts, mode.position(session).number);
            return Effect::show(Pager::text(tr!("count-title"), text));
        }
        ViewAction::CountHarder if open.facts.total().is_some() => {
            context.say(Tone::Info, tr!("count-is-ready", key = key(Action::View(ViewAction::Digits))));
        }
        ViewAction::CountHarder => open.facts.count_hard(),
    }
    Effect::None
}

/// Moves by a quarter of the view. Where the arrow keys move a cursor, this moves that cursor and the view follows.
fn pan(dir: Dir, mode: &mut dyn ModeBehaviour, session: &mut Session) {
    let (maze, shown) = (session.open.maze(), session.view.viewports[0]);
    let by = (if matches!(dir, Dir::Up | Dir::Down) { shown.rows } else { shown.cols }).div_ceil(4);
    if let Some(cursor) = mode.cursor() {
        cursor.0 = moved(maze, cursor.0, dir, by);
        session.view.is_panned = false;
    } else {
        session.view.pan(maze, &[(dir, by)]);
    }
}

pub fn toggle_tree(session: &mut Session, context: &mut Context) -> Result<(), String> {
    context.shows_panes.take_if(|shows| !*shows);
    if std::mem::take(&mut session.view.shows_tree) {
        return Ok(());
    }
    if session.is_side_by_side() {
        return Err(tr!("tree-needs-one-solver", key = key(Action::Solver(SolverAction::Versus))));
    }
    let needs = search::needs(session.open.maze(), &session.player, &session.code, true, context);
    if session.view.layout_for(context.area, needs).tree.is_empty() {
        return Err(tr!("tree-needs-room"));
    }
    session.view.shows_tree = true;
    Ok(())
}
