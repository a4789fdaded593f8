//! The sentence on what just happened, and under it any remarks.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::{cut_to, wrapped, write};
use crate::search::leap::Trap;
use crate::solver::EventKind;
use crate::text::{counted, sentence};
use crate::timeline::Step;
use crate::tui::app::App;
use crate::tui::narrate;
use crate::tui::session::Source;
use crate::tui::theme::{Theme, Tone};

/// Work that is over sooner than this is not worth a word.
const NOTICED: Duration = Duration::from_millis(90);

const LARGE_TRAP: usize = 12;

pub fn draw(app: &App, buffer: &mut Buffer) {
    let (session, theme) = (&app.session, app.settings.theme);
    let headline = match &session.editor {
        Some(editor) => {
            let room = usize::from(app.layout.message.width.saturating_sub(24) / 2).clamp(15, 27);
            let arrow = if theme.ascii { "->" } else { "→" };
            Some((Tone::Plain, narrate::comparison(&editor.before, &session.facts, arrow, room)))
        }
        None if session.shows_heat && session.facts.shares().is_some() => {
            Some((Tone::Plain, "The percentage of all solutions that pass through each cell. m goes back.".into()))
        }
        None if session.overlays.len() > 1 => None,
        None => Some(headline(app, 0)),
    };
    let (remarks, pressing) = remarks(app);
    // Before the first step there is nothing to tell that matters as much as what was assumed.
    let gives_way = session.file.note.is_some() && session.editor.is_none() && app.step() == Step::Absolute(0);
    let headline = headline.filter(|(_, text)| !gives_way || fits(app.layout.message, text, &remarks));
    show(buffer, theme, app.layout.message, headline, &remarks, pressing);
}

fn fits(area: Rect, headline: &str, remarks: &[(Tone, String)]) -> bool {
    let texts = remarks.iter().map(|(_, text)| &text[..]).chain([headline]);
    texts.map(|text| wrapped(text, area.width.saturating_sub(2), Style::new()).len()).sum::<usize>()
        <= area.height.into()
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

/// Fills `area` with the headline and as many remarks as fit. If the first is `pressing`, the headline makes room for it.
pub fn show(
    buffer: &mut Buffer,
    theme: Theme,
    area: Rect,
    headline: Option<(Tone, String)>,
    remarks: &[(Tone, String)],
    pressing: bool,
) {
    let (area, rows) = (area.inner(Margin::new(1, 0)), usize::from(area.height));
    let mut lines = headline.map_or(Vec::new(), |(tone, text)| wrapped(&text, area.width, theme.strong(tone)));
    for (at, (tone, text)) in remarks.iter().enumerate() {
        let remark = wrapped(text, area.width, theme.tone(*tone));
        if at == 0 && pressing {
            cut_to(&mut lines, rows.saturating_sub(remark.len()).max(rows / 2));
        }
        if (at == 0 && pressing) || lines.len() + remark.len() <= rows {
            lines.extend(remark);
        }
    }
    cut_to(&mut lines, rows);
    write(buffer, area, lines);
}

fn working(what: &str, fraction: Option<f64>) -> (Tone, String) {
    let share = fraction.map_or(String::new(), |done| format!(" {}%", (done * 100.0) as u32));
    (Tone::Info, format!("{what}…{share} Esc cancels."))
}

/// The remarks, the most important first, and whether that one must show whatever the room.
fn remarks(app: &App) -> (Vec<(Tone, String)>, bool) {
    let (session, mut remarks) = (&app.session, Vec::from_iter(app.notice.clone()));
    let (player, facts) = (&session.player, &session.facts);
    let mut note = session.file.note.clone().map(|note| (Tone::Dim, note));
    if player.has_moved_for(NOTICED, app.now) {
        let (fraction, is_leap) = player.progress();
        remarks.push(working(if is_leap { "Finding that solution" } else { "Stepping" }, fraction));
    }
    if let Some(fraction) = facts.count.fraction().filter(|_| facts.counts_hard || player.wants_random) {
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
    let trap = session.overlays[player.runs.lead_index()].trap.as_ref();
    let trap = trap.filter(|_| session.editor.is_none() && !session.shows_heat && facts.shut_in().is_none());
    let trapped = |trap: &Trap| format!("Trapped: no way to a goal from the {}.", counted(trap.size, "shaded cell"));
    if let Some(region) = facts.shut_in() {
        let reach = counted(region.size, "shaded cell");
        remarks.push((Tone::Bad, format!("No solution: the start can reach only the {reach}.")));
    }
    if !app.has_had_key || (app.step() == Step::Absolute(0) && session.editor.is_none()) {
        remarks.extend(note.take());
    }
    // Every dead end is a trap, but only one that takes long to search needs the way out.
    let (large, small) = (trap.filter(|trap| trap.size >= LARGE_TRAP), trap.filter(|trap| trap.size < LARGE_TRAP));
    remarks.extend(large.map(|trap| (Tone::Bad, format!("{} n gets out; p prunes.", trapped(trap)))));
    let pressing = !remarks.is_empty();
    remarks.extend(small.map(|trap| (Tone::Dim, trapped(trap))));
    if session.view.is_panned && session.editor.is_none() {
        remarks.push((Tone::Dim, "The view stays put; . follows the head again.".into()));
    }
    remarks.extend(note);
    (remarks, pressing)
}
