//! The counters, and how far through the solutions the search is.

use num_bigint::BigUint;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::count;
use crate::text::{self, count, grouped, tr, width};
use crate::timeline::{Number, Timeline};
use crate::tui::keys::{Action, ViewAction, key};
use crate::tui::numbers;
use crate::tui::painter::Painter;
use crate::tui::session::{Speed, Total};
use crate::tui::theme::{Theme, Tone};

/// Each further solution takes at least a push, a mark, the report and a backtrack.
const LEAST_STEPS: f64 = 4.0;

/// A name and its value.
pub type Counter = (String, String);

pub struct Counters<'a> {
    pub timeline: &'a Timeline,
    pub length_to_beat: Option<u32>,
    pub speed: &'a Speed,
    pub is_playing: bool,
    /// The number of solutions; `None` while they are being counted.
    pub total: Option<&'a Result<Total, count::Error>>,
}

/// `counters` in as few lines of `columns` as hold each of them whole.
pub fn lines_of(theme: Theme, columns: u16, counters: impl IntoIterator<Item = Counter>) -> Vec<Line<'static>> {
    let (mut lines, mut used) = (Vec::<Line>::new(), 0);
    for (name, value) in counters {
        let needed = width(&name) + 1 + width(&value);
        let spans = [Span::styled(name + " ", theme.tone(Tone::Dim)), Span::raw(value + "  ")];
        match lines.last_mut().filter(|_| used + needed <= usize::from(columns)) {
            Some(line) => line.extend(spans),
            None => {
                lines.push(Line::from_iter(spans));
                used = 0;
            }
        }
        used += needed + 2;
    }
    lines
}

fn known(figure: Option<impl std::fmt::Display>) -> String {
    figure.map_or("–".into(), grouped)
}

/// Cells entered, the fullest stack or queue, and the best length. A leap leaves them unknown.
pub fn of_search(timeline: &Timeline) -> [Counter; 3] {
    let fullest = if timeline.solver().walk().is_some() { tr!("counter-deepest") } else { tr!("counter-longest") };
    let best = timeline.solutions().back().filter(|_| !timeline.step().is_relative()).map(|found| found.shortest);
    [
        (tr!("counter-entered"), known(timeline.cells_entered())),
        (fullest, known(timeline.deepest())),
        (tr!("counter-best"), known(best)),
    ]
}

pub fn draw(painter: &mut Painter, pane: Rect, counters: &Counters) {
    let (theme, area) = (painter.theme, painter.title(pane, &tr!("counters-title"), false));
    let speed = match (counters.speed.rate(), counters.speed.measured_rate) {
        (Some(rate), _) => tr!("counter-speed-rate", steps = count(rate), rate = numbers::rate(rate.into())),
        (None, Some(rate)) if counters.is_playing => tr!("counter-speed-measured", rate = numbers::rate(rate)),
        (None, _) => tr!("counter-speed-fastest"),
    };
    let (mut lines, best) = if counters.timeline.step().is_relative() {
        (Vec::new(), (tr!("counter-shortest"), known(counters.length_to_beat)))
    } else {
        let [entered, fullest, best] = of_search(counters.timeline);
        (lines_of(theme, area.width, [entered, fullest]), best)
    };
    lines.extend(lines_of(theme, area.width, [best, (tr!("counter-speed"), speed)]));
    if counters.timeline.can_leap() {
        lines.extend(progress(theme, area.width, counters));
    }
    painter.write(area, lines);
}

fn progress(theme: Theme, columns: u16, counters: &Counters) -> Vec<Line<'static>> {
    let dim = |text: String| vec![Line::styled(text, theme.tone(Tone::Dim))];
    let Total { number: total, digits } = match counters.total {
        None => return dim(tr!("counter-counting")),
        Some(Err(_)) => return dim(tr!("counter-no-count", key = key(Action::View(ViewAction::Digits)))),
        Some(Ok(total)) if total.number == BigUint::ZERO => return dim(tr!("counter-no-solution")),
        Some(Ok(total)) => total,
    };
    let passed = if let Some(Number::Nth(number)) = counters.timeline.number() { number } else { BigUint::ZERO };
    let name = tr!("counter-progress");
    let without_total = width(&name) + 1 + width(&tr!("counter-progress-share", percent = "12.5%", total = ""));
    let fitted = text::fitted(digits, usize::from(columns).saturating_sub(without_total));
    let share = tr!("counter-progress-share", percent = numbers::percent(&passed, total), total = fitted);
    let mut lines = lines_of(theme, columns, [(name, share)]);
    // The next solution may be only one step away, so it is left out.
    let rate = counters.speed.rate().map(f64::from).or(counters.speed.measured_rate);
    if let Some(rate) = rate.filter(|_| &passed + 1u32 < *total) {
        let log_seconds = numbers::log10(&(total - passed - 1u32)) + (LEAST_STEPS / rate).log10();
        if log_seconds >= 0.0 {
            let time = tr!("counter-time-at-least", time = numbers::duration(log_seconds));
            lines.extend(lines_of(theme, columns, [(tr!("counter-time-left"), time)]));
        }
    }
    lines
}
