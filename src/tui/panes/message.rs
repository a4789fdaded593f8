//! The sentence on what just happened, and under it any remarks.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::{wrapped, write};
use crate::solver::EventKind;
use crate::text::counted;
use crate::tui::app::App;
use crate::tui::narrate::{self, sentence};
use crate::tui::session::Source;
use crate::tui::theme::{Theme, Tone};

/// Work that is over sooner than this is not worth a word.
const NOTICED: Duration = Duration::from_millis(90);

const LARGE_TRAP: usize = 12;

pub fn draw(app: &App, buffer: &mut Buffer) {
    let (session, theme) = (&app.session, app.settings.theme);
    let headline = match &session.editor {
        Some(editor) => {
            let arrow = if theme.ascii { "->" } else { "→" };
            Some((Tone::Plain, narrate::comparison(&editor.before, &session.facts, arrow)))
        }
        None if session.overlays.len() > 1 => None,
        None => Some(headline(app, 0)),
    };
    show(buffer, theme, app.layout.message, headline, remarks(app));
}

/// The sentence for the timeline at place `at`.
pub fn headline(app: &App, at: usize) -> (Tone, String) {
    let (player, text) = (&app.session.player, narrate::latest(&app.session, at, app.settings.coords));
    let timeline = &player.runs.all()[at];
    match &player.sources[at] {
        Source::Replay(replay, _) if timeline.is_done() => {
            (if replay.ending.right { Tone::Good } else { Tone::Bad }, text)
        }
        _ => (if timeline.is_on(EventKind::Solution) { Tone::Good } else { Tone::Plain }, text),
    }
}

/// Fills `area` with the headline and as many remarks as fit. The first remark always shows.
pub fn show(
    buffer: &mut Buffer,
    theme: Theme,
    area: Rect,
    headline: Option<(Tone, String)>,
    remarks: Vec<(Tone, String)>,
) {
    let (area, rows) = (area.inner(Margin::new(1, 0)), usize::from(area.height));
    let mut lines = headline.map_or(Vec::new(), |(tone, text)| wrapped(&text, area.width, theme.strong(tone)));
    for (at, (tone, text)) in remarks.iter().enumerate() {
        let remark = wrapped(text, area.width, theme.tone(*tone));
        if at == 0 {
            lines.truncate(rows.saturating_sub(remark.len()).max(rows / 2));
        }
        if at == 0 || lines.len() + remark.len() <= rows {
            lines.extend(remark);
        }
    }
    write(buffer, area, lines);
}

fn working(what: &str, fraction: Option<f64>) -> (Tone, String) {
    let share = fraction.map_or(String::new(), |done| format!(" {}%", (done * 100.0) as u32));
    (Tone::Info, format!("{what}…{share} Esc cancels."))
}

/// The most pressing first.
fn remarks(app: &App) -> Vec<(Tone, String)> {
    let (session, mut remarks) = (&app.session, Vec::from_iter(app.notice.clone()));
    let (player, facts) = (&session.player, &session.facts);
    let note = session.file.note.clone().map(|note| (Tone::Dim, note));
    if player.has_moved_for(NOTICED, app.now) {
        let (fraction, is_leap) = player.progress();
        remarks.push(working(if is_leap { "Finding that solution" } else { "Stepping" }, fraction));
    }
    if let Some(fraction) = facts.count.fraction().filter(|_| facts.counts_hard || app.wants_random) {
        remarks.push(working("Counting", Some(fraction)));
    }
    if session.shows_heat {
        remarks.extend(facts.heat.fraction().map(|fraction| working("Working out the heat map", Some(fraction))));
        let error = facts.heat.result().and_then(|result| result.as_ref().err());
        remarks.extend(error.map(|error| (Tone::Bad, format!("No heat map. {}", sentence(&error.to_string())))));
    }
    if let Some(pos) = session.cursor().filter(|_| session.editor.is_none()) {
        remarks.push((Tone::Lit, narrate::inspection(session, pos, app.settings.coords)));
    }
    if session.editor.as_ref().is_some_and(|editor| editor.pen.is_some()) {
        remarks.push((Tone::Info, "Moving draws; d lifts the pen.".into()));
    }
    remarks.extend(note.clone().filter(|_| !app.has_had_key));
    let trap = session.overlays[player.runs.lead_index()].trap.as_ref();
    if let Some(region) = facts.shut_in() {
        let reach = counted(region.size, "shaded cell");
        remarks.push((Tone::Bad, format!("No solution: the start can reach only the {reach}.")));
    } else if let Some(trap) = trap.filter(|_| session.editor.is_none() && !session.shows_heat) {
        let region = counted(trap.size, "shaded cell");
        // Every dead end is a trap, but only one that takes long to search needs the way out.
        let (tone, way_out) =
            if trap.size < LARGE_TRAP { (Tone::Dim, "") } else { (Tone::Bad, " n gets out; p prunes.") };
        remarks.push((tone, format!("Trapped: no way to a goal from the {region}.{way_out}")));
    }
    if session.view.is_panned && session.editor.is_none() {
        remarks.push((Tone::Dim, "The view stays put; . follows the head again.".into()));
    }
    remarks.extend(note.filter(|_| app.has_had_key));
    remarks
}
