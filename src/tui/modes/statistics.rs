//! The page with the figures of the maze, and what each solver makes of it.

use crate::pane::stats::{Heads, summary};
use crate::stats::Stats;
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::dialogs::{Pager, Patience, Waiting};
use crate::tui::effect::{Effect, Response};
use crate::tui::job::Job;
use crate::tui::memory;
use crate::tui::session::Session;

pub fn show(session: &mut Session, context: &Context) -> Response {
    // A stack can hold every second cell.
    memory::ask_for(2 * memory::of_solver(session.open.maze()), session.open.maze())?;
    session.player.halt();
    let snapshot = session.open.snapshot();
    let job = Job::start(false, &context.waker, move |progress| {
        let stats = Stats::of(snapshot.maze(), progress).ok()?;
        Some((stats.solvers(snapshot.maze(), progress).ok()?, stats, snapshot))
    });
    let heads = if context.area.width < 80 { Heads::Narrow } else { Heads::OneRow };
    Ok(Waiting::for_job(tr!("stats-title"), job, Patience::MayCancel, move |result| {
        let rows = result.map(|(solvers, stats, snapshot)| summary(snapshot.maze(), &stats, &solvers, heads));
        rows.map_or(Effect::None, |rows| Effect::show(Pager::rows(tr!("stats-title"), rows)))
    }))
}
