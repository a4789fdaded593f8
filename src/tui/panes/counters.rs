//! The counters, and how far through the solutions the search is.

use num_bigint::BigUint;
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::{titled, write};
use crate::text::{self, grouped};
use crate::timeline::{Number, Timeline};
use crate::tui::app::App;
use crate::tui::numbers;
use crate::tui::theme::{Theme, Tone};

/// Each further solution takes at least a push, a mark, the report and a backtrack.
const LEAST_STEPS: f64 = 4.0;

/// Names in a dim tone, each with its value, in as few lines of `width` as hold them whole.
pub fn flowed(theme: Theme, width: u16, pairs: impl IntoIterator<Item = (&'static str, String)>) -> Vec<Line<'static>> {
    let (mut lines, mut used) = (Vec::<Line>::new(), usize::MAX);
    for (name, value) in pairs {
        let needed = name.len() + 1 + value.chars().count();
        if used.saturating_add(needed) > usize::from(width) {
            lines.push(Line::default());
            used = 0;
        }
        used += needed + 2;
        let spans = [Span::styled(format!("{name} "), theme.tone(Tone::Dim)), Span::raw(value + "  ")];
        lines.last_mut().into_iter().for_each(|line| line.extend(spans.clone()));
    }
    lines
}

/// Cells entered, the fullest stack or queue, and the best length. A leap leaves them unknown.
pub fn tallies(timeline: &Timeline) -> [(&'static str, String); 3] {
    let known = |figure: Option<u64>| figure.map_or("–".into(), grouped);
    let holder = if timeline.solver().walk().is_some() { "deepest" } else { "longest" };
    [
        ("entered", known(timeline.cells_entered())),
        (holder, known(timeline.deepest().map(|cells| cells as u64))),
        ("best", known(timeline.deepest().and(timeline.solutions().back()).map(|found| found.shortest.into()))),
    ]
}

pub fn draw(app: &App, buffer: &mut Buffer) {
    let (theme, player) = (app.settings.theme, &app.session.player);
    let area = titled(buffer, theme, app.layout.counters, "counters", false);
    let [entered, deepest, best] = tallies(player.lead());
    let speed = match (player.speed.rate(), player.speed.flat_out) {
        (Some(rate), _) => format!("{} steps/s", numbers::rate(rate.into())),
        (None, Some(rate)) if player.is_playing => format!("flat out, {}/s", numbers::rate(rate)),
        (None, _) => "flat out".into(),
    };
    let least = || ("shortest", app.session.length_to_beat(player.lead()).map_or("–".into(), grouped));
    let (so_far, best) = if app.step().is_relative() { (Vec::new(), least()) } else { (vec![entered, deepest], best) };
    let lines = [flowed(theme, area.width, so_far), flowed(theme, area.width, [best, ("speed", speed)])].concat();
    write(buffer, area, lines.into_iter().chain(outlook(app, area.width)));
}

fn outlook(app: &App, width: u16) -> Vec<Line<'static>> {
    let (theme, facts, player) = (app.settings.theme, &app.session.facts, &app.session.player);
    let quiet = |text: &'static str| vec![Line::styled(text, theme.tone(Tone::Dim))];
    let total = match facts.count.result() {
        _ if !player.lead().can_leap() => return Vec::new(),
        None => return quiet("counting the solutions…"),
        Some(Err(_)) => return quiet("count out of reach: # says why"),
        Some(Ok(total)) if total.digits == "0" => return quiet("there is no solution"),
        Some(Ok(total)) => total,
    };
    let passed = match player.lead().number() {
        Some(Number::Nth(number)) => number,
        _ => BigUint::ZERO,
    };
    let room = usize::from(width).saturating_sub("progress 12.5% of ".len());
    let share = format!("{} of {}", numbers::percent(&passed, &total.number), text::fitted(&total.digits, room));
    let mut lines = flowed(theme, width, [("progress", share)]);
    // The next solution may be only one step away, so it is left out.
    let rate = player.speed.rate().map(f64::from).or(player.speed.flat_out);
    if let Some(rate) = rate.filter(|_| &passed + 1u32 < total.number) {
        let log_seconds = numbers::log10(&(&total.number - passed - 1u32)) + (LEAST_STEPS / rate).log10();
        let time = (log_seconds >= 0.0).then(|| ("time left", format!("{} or more", numbers::duration(log_seconds))));
        lines.extend(flowed(theme, width, time));
    }
    lines
}
