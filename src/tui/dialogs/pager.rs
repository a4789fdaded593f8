//! A page of text to read.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::frame;
use crate::maze::Dir;
use crate::pane::Row;
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::effect::{Dialog, Effect};
use crate::tui::keys::{Action, Direction, Hint, Keymap};
use crate::tui::painter::{Painter, styled, wrapped};
use crate::tui::theme::Theme;

const WIDTH: u16 = 68;

pub struct Pager {
    title: String,
    content: Content,
    /// The lines that are scrolled off the top.
    scroll: usize,
}

enum Content {
    /// It is wrapped.
    Text(String),
    /// They keep their columns.
    Rows(Vec<Row>),
}

impl Pager {
    pub fn text(title: String, text: String) -> Pager {
        Pager { title, content: Content::Text(text), scroll: 0 }
    }

    pub fn rows(title: String, rows: Vec<Row>) -> Pager {
        Pager { title, content: Content::Rows(rows), scroll: 0 }
    }

    /// Its lines, and how many of them show at once.
    fn lines(&self, screen: Rect, theme: Theme) -> (Vec<Line<'static>>, usize) {
        let room = frame::room(screen);
        let lines = match &self.content {
            Content::Text(text) => wrapped(text, WIDTH.min(room.width), Style::new()),
            Content::Rows(rows) => rows.iter().map(|row| styled(row.clone(), theme)).collect(),
        };
        let shown = lines.len().min(room.height.into());
        (lines, shown)
    }
}

impl Dialog for Pager {
    fn keymap(&self) -> Keymap {
        Keymap::Page
    }

    fn hints(&self) -> &'static [Hint] {
        &[(&[Action::Move(Dir::Up), Action::Move(Dir::Down)], "hint-scroll"), (&[Action::Escape], "hint-close")]
    }

    fn update(&mut self, action: Action, context: &Context) -> Option<Effect> {
        let (lines, shown) = self.lines(context.area, context.settings.theme);
        let by = match action {
            Action::Move(dir) => Direction::of(dir).sign(),
            Action::Page(direction) => direction.sign() * shown as isize,
            Action::Commands => return Some(Effect::Act(action)),
            _ => return Some(Effect::None),
        };
        let most = lines.len() - shown;
        self.scroll = self.scroll.min(most).saturating_add_signed(by).min(most);
        None
    }

    fn draw(&self, painter: &mut Painter, screen: Rect) -> Option<Position> {
        let (lines, shown) = self.lines(screen, painter.theme);
        let scroll = self.scroll.min(lines.len() - shown);
        let title = if shown < lines.len() {
            tr!("page-part", title = self.title, first = scroll + 1, last = scroll + shown, lines = lines.len())
        } else {
            self.title.clone()
        };
        let width = lines.iter().map(|line| line.width() as u16).fold(WIDTH, u16::max);
        let area = frame::draw(painter, screen, &title, width, shown as u16);
        painter.write(area, lines.into_iter().skip(scroll));
        None
    }
}
