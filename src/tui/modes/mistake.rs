//! Going to the step at which a mistake shows, and what is said about the mistake.

use crate::text::{count, tr};
use crate::timeline::{Step, Target};
use crate::tui::context::{Context, Remark};
use crate::tui::keys::{Action, key};
use crate::tui::session::{Comparison, Session};
use crate::tui::theme::Tone;

pub fn go_to_parting(session: &mut Session, context: &mut Context) -> Result<(), String> {
    match session.player.comparison() {
        None => return Err(tr!("mistake-none-chosen", key = key(Action::Commands))),
        Some(&Comparison::Parts(parting)) => {
            session.view.is_panned = false;
            session.player.seek(Target::Step(Step::Absolute(parting.step)), context.now);
        }
        Some(Comparison::Same) => context.say(Tone::Info, tr!("mistake-never-shows")),
        Some(&Comparison::SameFor(steps)) => {
            context.say(Tone::Info, tr!("mistake-not-yet-shown", steps = count(steps)))
        }
    }
    Ok(())
}

/// What is lost, at the step where the two part; the score, once the mistaken side is done; and until then, which key
/// shows the mistake.
pub fn remarks(session: &Session, context: &Context) -> Vec<Remark> {
    let Some(side) = session.player.mistaken_side() else { return Vec::new() };
    let (narrator, mut remarks) = (session.narrator(side, context.settings.coords), Vec::new());
    remarks.extend(session.player.parting_here().map(|parting| (Tone::Bad, narrator.parting(parting))));
    if narrator.timeline.is_done() {
        remarks.push((Tone::Bad, narrator.score(session.open.facts.total().map(|total| &total.number))));
    }
    if remarks.is_empty() && session.is_side_by_side() {
        remarks.push((Tone::Info, tr!("mistake-invitation", key = key(Action::Parting))));
    }
    remarks
}
