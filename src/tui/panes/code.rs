//! The solver's pseudocode, with the line that made the latest event lit. For a replay, the verdict.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::check::Ending;
use crate::solver::{Language, ListingLine, Solver};
use crate::text::tr;
use crate::tui::context::as_sentence;
use crate::tui::painter::{Painter, cut_to, padded, wrapped};
use crate::tui::theme::Tone;

pub fn draw(painter: &mut Painter, pane: Rect, solver: &Solver) {
    let (theme, area) = (painter.theme, painter.title(pane, &solver.config().to_string(), false));
    let method = solver.description();
    let code = solver.listing(Language::Pseudo).into_iter().map(|ListingLine { text, is_lit, .. }| {
        if is_lit {
            let text = padded(&format!("▶{text}"), usize::from(area.width).saturating_sub(1));
            Line::styled(text, theme.selected(Tone::Accent))
        } else {
            Line::raw(format!(" {text}"))
        }
    });
    let mut lines = Vec::from_iter(code);
    let spare_rows = usize::from(area.height).saturating_sub(lines.len());
    if spare_rows > 0 {
        let promise = wrapped(&tr!(method.sentences.promise), area.width.saturating_sub(1), theme.tone(Tone::Dim));
        if promise.len() <= spare_rows {
            lines.extend(promise);
        }
    }
    painter.write(area, lines);
}

pub fn draw_verdict(painter: &mut Painter, pane: Rect, ending: &Ending, is_done: bool) {
    let area = painter.title(pane, &tr!("verdict-title"), false);
    // At the end, the full verdict is the sentence under the maze.
    let text = match (is_done, ending.right) {
        (false, _) => as_sentence(&ending.sentence),
        (true, true) => tr!("verdict-right"),
        (true, false) => tr!("verdict-wrong"),
    };
    let style = painter.theme.tone(if ending.right { Tone::Good } else { Tone::Bad });
    let mut lines = wrapped(&text, area.width.saturating_sub(1), style);
    cut_to(&mut lines, area.height.into());
    painter.write(area, lines);
}
