//! The page with the figures of the maze, and what each solver makes of it.

use crate::pane::stats::summary;
use crate::progress::Cancelled;
use crate::stats::Stats;
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::dialogs::{Pager, Patience, Waiting};
use crate::tui::effect::Effect;
use crate::tui::job::Job;
use crate::tui::session::Session;

pub fn show(session: &mut Session, context: &Context) -> Effect {
    session.player.halt();
    let snapshot = session.open.snapshot();
    let job = Job::start(false, &context.waker, move |progress| {
        let (maze, stats) = (snapshot.maze(), Stats::of(snapshot.maze(), progress)?);
        Ok::<_, Cancelled>(summary(maze, &stats, &stats.solvers(maze, progress)?))
    });
    Waiting::for_job(tr!("stats-title"), job, Patience::MayCancel, |rows| {
        rows.map_or(Effect::None, |rows| Effect::show(Pager::rows(tr!("stats-title"), rows)))
    })
}
