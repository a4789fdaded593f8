//! The timeline: the whole search as one line, with its solutions, its breakpoints and the present.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::text::{count, tr, width};
use crate::tui::layout::cut_right;
use crate::tui::painter::Painter;
use crate::tui::session::Scale;
use crate::tui::theme::{Theme, Tone};

/// The words after a line in solution order change as the search moves. The line must not, so they have this room.
const PROGRESS_WIDTH: u16 = 27;

fn length(scale: Scale) -> Option<String> {
    let survey = scale.survey()?;
    Some(tr!(if survey.is_whole { "timeline-steps" } else { "timeline-first-steps" }, steps = count(survey.steps)))
}

/// The place of the line itself, and of the words after it.
pub fn split(area: Rect, scale: Scale) -> (Rect, Rect) {
    let mut line = area.inner(Margin::new(1, 0));
    let columns = length(scale).map_or(PROGRESS_WIDTH, |length| width(&length) as u16 + 1);
    let words = cut_right(&mut line, if area.width >= 2 * columns { columns } else { 0 });
    (line, words)
}

/// `held` is the column at which the mouse holds the present. `progress` gives the words for solution order.
pub fn draw(painter: &mut Painter, area: Rect, scale: Scale, held: Option<u16>, progress: impl FnOnce() -> String) {
    let (theme, (line, words)) = (painter.theme, split(area, scale));
    if line.is_empty() {
        return;
    }
    let present = held.or(scale.present(line.width));
    let mut put = |column: u16, sign, style| {
        if column < line.width {
            painter.buffer[(line.x + column, line.y)].set_char(sign).set_style(style);
        }
    };
    for column in 0..line.width {
        let (sign, tone) = if Some(column) < present { ('━', Tone::Accent) } else { ('─', Tone::Dim) };
        put(column, sign, theme.tone(tone));
    }
    scale.solutions(line.width).into_iter().for_each(|column| put(column, '★', theme.tone(Tone::Good)));
    scale.breakpoints(line.width).into_iter().for_each(|column| put(column, '●', theme.tone(Tone::Bad)));
    present.into_iter().for_each(|column| put(column, '◆', theme.selected(Tone::Accent)));
    let text = length(scale).unwrap_or_else(progress);
    painter.write(words, [Line::styled(format!(" {text}"), theme.tone(Tone::Dim))]);
}

/// What its signs mean, for the help.
pub fn signs(theme: Theme) -> Line<'static> {
    let entry = |sign, style, name: String| [Span::styled(sign, style), Span::raw(format!(" {name}    "))];
    let entries = [
        entry("◆", theme.selected(Tone::Accent), tr!("timeline-present")),
        entry("★", theme.tone(Tone::Good), tr!("timeline-solution")),
        entry("●", theme.tone(Tone::Bad), tr!("timeline-breakpoint")),
    ];
    Line::from_iter(entries.into_iter().flatten())
}
