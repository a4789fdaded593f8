//! The sentence on what just happened, and under it any remarks.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::tui::context::Remark;
use crate::tui::painter::{Painter, cut_to, wrapped};

#[derive(Default)]
pub struct Message {
    pub headline: Option<Remark>,
    /// The most important first. The first always shows, even if the headline must be cut.
    pub urgent: Vec<Remark>,
    /// These show only if there is room.
    pub minor: Vec<Remark>,
}

impl Message {
    /// Whether all of it would show in `area`.
    pub fn fits(&self, area: Rect) -> bool {
        let rows = |(_, text): &Remark| wrapped(text, area.width.saturating_sub(2), Style::new()).len();
        self.headline.iter().chain(&self.urgent).chain(&self.minor).map(rows).sum::<usize>() <= area.height.into()
    }
}

pub fn draw(painter: &mut Painter, area: Rect, message: Message) {
    let (theme, rows, area) = (painter.theme, usize::from(area.height), area.inner(Margin::new(1, 0)));
    let wrap = |(tone, text): Remark| wrapped(&text, area.width, theme.tone(tone));
    let mut lines = message.headline.map_or(Vec::new(), |(tone, text)| wrapped(&text, area.width, theme.strong(tone)));
    let mut urgent = message.urgent.into_iter().map(wrap);
    if let Some(first) = urgent.next() {
        cut_to(&mut lines, rows.saturating_sub(first.len()).max(rows / 2));
        lines.extend(first);
    }
    for remark in urgent.chain(message.minor.into_iter().map(wrap)) {
        if lines.len() + remark.len() <= rows {
            lines.extend(remark);
        }
    }
    cut_to(&mut lines, rows);
    painter.write(area, lines);
}
