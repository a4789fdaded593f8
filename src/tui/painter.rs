//! Writing text on the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::layout::body;
use super::theme::{Theme, Tone};
use crate::maze::Coords;
use crate::pane::{Emphasis, Phrase, Row};
use crate::text::{printable, width, wrap};

/// The frame that is being drawn, and the settings for how things look in it.
pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub coords: Coords,
}

impl Painter<'_> {
    /// Writes `lines` down `area`. A line that is too long ends in `…`, so that a cut number does not look whole.
    pub fn write<'a>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
        for (row, line) in area.rows().zip(lines).filter(|(row, _)| row.width > 0) {
            // These characters are each one column wide, so a line of them is written faster.
            let is_simple = |c| matches!(c, ' '..='~' | '·' | '×' | '←'..='↓' | '─'..='◆' | '★' | '✓' | '✗');
            let is_cut = if line.alignment.is_none() && line.iter().all(|span| span.content.chars().all(is_simple)) {
                let mut letters =
                    line.iter().flat_map(|span| span.content.chars().map(|c| (c, line.style.patch(span.style))));
                for (at, (letter, style)) in row.positions().zip(&mut letters) {
                    self.buffer[at].set_char(letter).set_style(style);
                }
                letters.any(|(letter, _)| !matches!(letter, ' ' | '─'))
            } else {
                (&line).render(row, self.buffer);
                width(line.to_string().trim_end_matches([' ', '─'])) > usize::from(row.width)
            };
            if is_cut {
                // A wide character in the column before would cover the sign.
                let last = row.right() - 1;
                let is_covered = last > row.x && width(self.buffer[(last - 1, row.y)].symbol()) > 1;
                self.buffer[(last - u16::from(is_covered), row.y)].set_char('…');
            }
        }
    }

    /// Writes what a pane says down `area`.
    pub fn write_rows(&mut self, area: Rect, rows: Vec<Row>) {
        let theme = self.theme;
        self.write(area, rows.into_iter().map(|row| styled(row, theme)));
    }

    /// Draws a pane's title on a rule, and gives its body. The title of the selected pane stands out.
    pub fn title(&mut self, pane: Rect, title: &str, is_selected: bool) -> Rect {
        let style = if is_selected { self.theme.selected(Tone::Lit) } else { self.theme.strong(Tone::Info) };
        let rule = Span::styled("─".repeat(usize::from(pane.width)), self.theme.tone(Tone::Dim));
        let line = Line::from_iter([Span::raw(" "), Span::styled(title, style), Span::raw(" "), rule]);
        self.write(Rect { width: pane.width.saturating_sub(1), ..pane }, [line]);
        body(pane)
    }
}

/// One row of a pane, in the colours of `theme`.
pub fn styled(row: Row, theme: Theme) -> Line<'static> {
    let span = |Phrase { text, tone, emphasis }| match emphasis {
        Emphasis::None => Span::styled(text, theme.tone(tone)),
        Emphasis::Strong => Span::styled(text, theme.strong(tone)),
        Emphasis::Selected => Span::styled(text, theme.selected(tone)),
    };
    row.into_iter().map(span).collect()
}

/// `text`, made safe to show, in lines of at most `width` columns.
pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for paragraph in text.lines().map(printable) {
        let parts = wrap(&paragraph, usize::from(width.max(1)));
        lines.extend(parts.into_iter().map(|part| Line::styled(part.into_owned(), style)));
    }
    lines
}

/// Keeps at most `rows` of `lines`. If there were more, the last one ends in `…`.
pub fn cut_to(lines: &mut Vec<Line>, rows: usize) {
    if lines.len() > rows {
        lines.truncate(rows);
        if let Some(last) = lines.last_mut() {
            last.push_span("…");
        }
    }
}
