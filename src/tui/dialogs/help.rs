//! The one page of help: the keys that matter most, and the signs.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::frame;
use crate::text::{padded, tr};
use crate::tui::context::Context;
use crate::tui::effect::{Dialog, Effect};
use crate::tui::keys::{Action, Hint, Keymap};
use crate::tui::layout::{bars, cut_left, cut_top};
use crate::tui::painter::Painter;
use crate::tui::panes::{legend, maze, timeline};
use crate::tui::theme::Tone;

const COLUMN_WIDTH: u16 = 38;
const KEYS_WIDTH: usize = 10;
/// An empty row, a heading and the signs.
const TIMELINE_ROWS: u16 = 3;

/// The help for the screen that has this keymap.
pub struct Help {
    pub keymap: Keymap,
    /// The rows that the screen adds to those of the keymap.
    pub first_rows: &'static [Hint],
}

impl Dialog for Help {
    fn keymap(&self) -> Keymap {
        Keymap::Page
    }

    fn hints(&self) -> &'static [Hint] {
        &[(&[Action::Escape], "hint-close"), (&[Action::Commands], "hint-commands")]
    }

    fn update(&mut self, action: Action, _: &Context) -> Option<Effect> {
        Some(if action == Action::Commands { Effect::Act(action) } else { Effect::None })
    }

    fn draw(&self, painter: &mut Painter, screen: Rect) -> Option<Position> {
        let (theme, room, keys) = (painter.theme, frame::room(screen), self.keymap.help(self.first_rows));
        // These are the signs of a search. Those of a making are all in its legend.
        let has_signs = self.keymap.has_maze() && self.keymap != Keymap::Making && room.width >= 2 * COLUMN_WIDTH;
        let signs = if has_signs { legend::signs() } else { Vec::new() };
        let rows = keys.len().max(signs.len()) as u16;
        let heading_rows = u16::from(room.height > rows);
        let timeline_rows =
            if self.keymap.has_search() && room.height > rows + TIMELINE_ROWS { TIMELINE_ROWS } else { 0 };
        let height = heading_rows + rows + timeline_rows;
        Clear.render(bars(screen).middle, painter.buffer);
        let mut area = frame::draw(painter, screen, &tr!("help-page-title"), 2 * COLUMN_WIDTH, height);

        let heading = |text| Line::styled(text, theme.strong(Tone::Info));
        let mut right = cut_top(&mut area, heading_rows + rows);
        let mut left = if has_signs { cut_left(&mut right, COLUMN_WIDTH + 2) } else { std::mem::take(&mut right) };
        painter.write(cut_top(&mut left, heading_rows), [heading(tr!("help-page-keys"))]);
        let line = |(keys, name): (String, String)| {
            let keys = Span::styled(padded(&format!("{keys} "), KEYS_WIDTH), theme.strong(Tone::Accent));
            Line::from_iter([keys, name.into()])
        };
        painter.write(left, keys.into_iter().map(line));

        painter.write(cut_top(&mut right, heading_rows), [heading(tr!("help-page-signs"))]);
        for (mut row, (look, name)) in right.rows().zip(signs) {
            maze::draw_sample(painter, cut_left(&mut row, 2), &look);
            painter.write(row, [Line::raw(format!("  {name}"))]);
        }
        painter.write(area, [Line::default(), heading(tr!("help-page-timeline")), timeline::signs(theme)]);
        None
    }
}
