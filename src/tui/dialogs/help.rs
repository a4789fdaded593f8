//! The help: the keys that matter most, and the signs. On a narrow screen the signs are a second page.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::frame;
use crate::text::{padded, tr};
use crate::tui::context::Context;
use crate::tui::effect::{Dialog, Effect};
use crate::tui::keys::{Action, Direction, Hint, Keymap};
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
    keymap: Keymap,
    /// The rows that the screen adds to those of the keymap.
    first_rows: &'static [Hint],
    is_turned: bool,
}

impl Help {
    pub fn new(keymap: Keymap, first_rows: &'static [Hint]) -> Help {
        Help { keymap, first_rows, is_turned: false }
    }

    /// They are the signs of a search. Those of a making are all in its legend.
    fn has_signs(&self) -> bool {
        self.keymap.has_maze() && self.keymap != Keymap::Making
    }

    fn has_two_pages(&self, screen: Rect) -> bool {
        self.has_signs() && frame::room(screen).width < 2 * COLUMN_WIDTH
    }
}

impl Dialog for Help {
    fn keymap(&self) -> Keymap {
        Keymap::Page
    }

    fn hints(&self) -> &'static [Hint] {
        &[(&[Action::Escape], "hint-close"), (&[Action::Commands], "hint-commands")]
    }

    fn update(&mut self, action: Action, context: &Context) -> Option<Effect> {
        match action {
            Action::Page(_) if self.has_two_pages(context.area) => self.is_turned ^= true,
            Action::Commands => return Some(Effect::Act(action)),
            _ => return Some(Effect::None),
        }
        None
    }

    fn draw(&self, painter: &mut Painter, screen: Rect) -> Option<Position> {
        let (theme, room, keys) = (painter.theme, frame::room(screen), self.keymap.help(self.first_rows));
        let (title, keys_width) = match (self.has_two_pages(screen), self.is_turned) {
            (true, false) => ("help-page-title-keys", u16::MAX),
            (true, true) => ("help-page-title-signs", 0),
            (false, _) => ("help-page-title", if self.has_signs() { COLUMN_WIDTH + 2 } else { u16::MAX }),
        };
        let signs = if self.has_signs() { legend::signs() } else { Vec::new() };
        let rows = keys.len().max(signs.len()) as u16;
        let heading_rows = u16::from(room.height > rows);
        let timeline_rows =
            if self.keymap.has_search() && room.height > rows + TIMELINE_ROWS { TIMELINE_ROWS } else { 0 };
        let height = heading_rows + rows + timeline_rows;
        Clear.render(bars(screen).middle, painter.buffer);
        let title = tr!(title, key = Keymap::Page.key_for(Action::Page(Direction::Forward)));
        let mut area = frame::draw(painter, screen, &title, 2 * COLUMN_WIDTH, height);

        let heading = |text| Line::styled(text, theme.strong(Tone::Info));
        let mut right = cut_top(&mut area, heading_rows + rows);
        let mut left = cut_left(&mut right, keys_width);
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
