//! The one page of help: the keys that matter most, and the signs.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::frame;
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::effect::{Dialog, Effect};
use crate::tui::keys::{Action, Hint, Keymap};
use crate::tui::layout::{cut_left, cut_top};
use crate::tui::painter::{Painter, padded};
use crate::tui::panes::{legend, timeline};
use crate::tui::theme::Tone;

const COLUMN_WIDTH: u16 = 38;
const KEYS_WIDTH: usize = 10;
const SIGN_ROWS: u16 = 5;

/// The help for the screen that has this keymap.
pub struct Help(pub Keymap);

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
        let (theme, keys) = (painter.theme, self.0.help());
        let columns = if frame::room(screen).width >= 2 * COLUMN_WIDTH { 2 } else { 1 };
        let key_rows = keys.len().div_ceil(columns);
        let sign_rows = if self.0.has_maze() { 2 + SIGN_ROWS } else { 0 } + if self.0.has_search() { 3 } else { 0 };
        let title = tr!("help-page-title");
        let mut area = frame::draw(painter, screen, &title, 2 * COLUMN_WIDTH, key_rows as u16 + sign_rows);

        let mut key_area = cut_top(&mut area, key_rows as u16);
        let line = |(keys, name): &(String, String)| {
            let keys = Span::styled(padded(&format!("{keys} "), KEYS_WIDTH), theme.strong(Tone::Accent));
            Line::from_iter([keys, name.clone().into()])
        };
        for column in keys.chunks(key_rows) {
            painter.write(cut_left(&mut key_area, COLUMN_WIDTH), column.iter().map(line));
        }
        let heading = |text| [Line::default(), Line::styled(text, theme.strong(Tone::Info))];
        if self.0.has_maze() && area.height > 2 {
            painter.write(cut_top(&mut area, 2), heading(tr!("help-page-signs")));
            legend::draw_table(painter, cut_top(&mut area, SIGN_ROWS), legend::all());
            painter.write(area, heading(tr!("help-page-timeline")).into_iter().chain([timeline::signs(theme)]));
        }
        None
    }
}
