//! The top line. The state, the step and the solution outrank everything else for room.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::write;

use crate::text;
use crate::timeline::Step;
use crate::tui::app::App;
use crate::tui::session::Source;
use crate::tui::theme::Tone;

/// The longest total that is written out in full.
const TOTAL_ROOM: usize = 27;

pub fn draw(app: &App, buffer: &mut Buffer) {
    let (theme, session, area) = (app.settings.theme, &app.session, app.layout.top);
    let player = &session.player;
    let (state, tone) = match () {
        _ if session.editor.is_some() => ("editing", Tone::Lit),
        _ if player.is_playing || player.is_moving() => ("playing", Tone::Good),
        _ if player.runs.is_done() => ("done", Tone::Info),
        _ => ("paused", Tone::Accent),
    };
    let room = usize::from(area.width).saturating_sub(state.len() + 5);
    let place = place(app, app.step(), room);
    let right =
        [Span::styled(state, theme.strong(tone)), Span::styled(" · ", theme.tone(Tone::Dim)), Span::raw(&place)];
    let mut right = Line::from_iter(right);
    if right.width() < usize::from(area.width) {
        right.push_span(" ");
        right = right.right_aligned();
    }

    let room = usize::from(area.width).saturating_sub(right.width() + 3);
    let (name, solver) =
        (format!("{}{}", session.file.name, if session.file.is_dirty { "*" } else { "" }), solver(app));
    let size = format!(" {}×{}", session.maze.rows(), session.maze.cols());
    let choices = [
        (name.clone(), format!("{size} · {solver}")),
        (name.clone(), format!(" · {solver}")),
        (name.clone(), String::new()),
    ];
    let cut = || (tail(&name, room), String::new());
    let (name, rest) = choices.into_iter().find(|(name, rest)| name.width() + rest.width() <= room).unwrap_or_else(cut);
    let left =
        [Span::raw(" "), Span::styled(name, theme.strong(Tone::Plain)), Span::styled(rest, theme.tone(Tone::Dim))];
    write(buffer, area, [Line::from_iter(left)]);
    write(buffer, area, [right]);
}

/// The end of `text`, in at most `room` columns.
fn tail(text: &str, room: usize) -> String {
    let first = text.char_indices().map(|(at, _)| at).find(|&at| text[at..].width() < room);
    first.filter(|_| room >= 4).map_or(String::new(), |at| format!("…{}", &text[at..]))
}

fn solver(app: &App) -> String {
    let name = |source: &Source| match source {
        Source::Solver(config) => config.to_string(),
        Source::Replay(_, name) => format!("replay of {name}"),
    };
    match &app.session.player.sources[..] {
        [only] => name(only),
        _ => "side by side".into(),
    }
}

/// `step 57 · solution 1 of 8`, as fully as `room` allows.
fn place(app: &App, step: Step, room: usize) -> String {
    let (session, lead) = (&app.session, app.session.player.lead());
    let (step, is_stale) = (format!("step {step}"), session.search_is_stale());
    let Some(number) = lead.number().filter(|_| !is_stale) else { return step };
    let total = session.facts.total().filter(|_| lead.can_leap());
    let of = |room| total.map_or(String::new(), |total| format!(" of {}", text::fitted(&total.digits, room)));
    let (whole, short) = (number.fitted(room), number.fitted(0));
    let choices = [(&whole, of(TOTAL_ROOM)), (&whole, of(0)), (&short, of(0))];
    let mut lines = choices.into_iter().map(|(number, of)| format!("{step} · solution {number}{of}"));
    lines.find(|line| line.width() <= room).unwrap_or(format!("{step} · solution {short}"))
}

/// The same facts, to put under a picture.
pub fn caption(app: &App) -> String {
    let session = &app.session;
    let method = match &session.player.sources[session.player.runs.lead_index()] {
        _ if session.editor.is_some() || session.shows_heat => return session.file.name.clone(),
        Source::Solver(config) => config.to_string(),
        Source::Replay(..) => solver(app),
    };
    format!("{} · {method} · {}", session.file.name, place(app, session.player.lead().step(), 60))
}
