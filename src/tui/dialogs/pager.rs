//! The help, and other pages to read.

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::frame;
use crate::maze::Dir;
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::effect::{Dialog, Effect};
use crate::tui::keys::{Action, Direction, Hint, Keymap, Section};
use crate::tui::painter::{Painter, key_lines, wrapped};
use crate::tui::theme::{Theme, Tone};

const HELP_COLUMN_WIDTH: u16 = 38;
const TEXT_WIDTH: u16 = 68;

pub struct Pager {
    title: String,
    contents: Contents,
    /// The lines that are scrolled off the top.
    scroll: usize,
}

enum Contents {
    Help(Vec<Section>),
    Text(String),
}

/// A page's lines, laid out for one size of screen.
struct Columns {
    columns: Vec<Vec<Line<'static>>>,
    width: u16,
    /// The lines in the longest column, and how many of them show at once.
    lines: usize,
    shown: usize,
}

impl Pager {
    /// All the keys, beginning with those of `keymap`.
    pub fn help(keymap: Keymap) -> Pager {
        Pager { title: tr!("page-help-title"), contents: Contents::Help(keymap.help()), scroll: 0 }
    }

    pub fn text(title: String, text: String) -> Pager {
        Pager { title, contents: Contents::Text(text), scroll: 0 }
    }

    fn lay_out(&self, theme: Theme, screen: Rect) -> Columns {
        let room = frame::room(screen);
        let (columns, width) = match &self.contents {
            Contents::Help(sections) => (help_columns(sections, theme, room), HELP_COLUMN_WIDTH.min(room.width)),
            Contents::Text(text) => {
                let width = TEXT_WIDTH.min(room.width);
                (vec![wrapped(text, width, theme.tone(Tone::Plain))], width)
            }
        };
        let lines = columns.iter().map(Vec::len).max().unwrap_or(0);
        Columns { columns, width, lines, shown: lines.min(room.height.into()) }
    }
}

/// Each section goes in the shortest column, so the first sections lie along the top.
fn help_columns(sections: &[Section], theme: Theme, room: Rect) -> Vec<Vec<Line<'static>>> {
    let mut columns = vec![Vec::new(); usize::from((room.width / HELP_COLUMN_WIDTH).clamp(1, 3))];
    for section in sections {
        let column = columns.iter_mut().min_by_key(|column| column.len()).expect("at least one column");
        column.push(Line::styled(section.title.clone(), theme.strong(Tone::Info)));
        column.extend(key_lines(theme, &section.rows, 9));
        column.push(Line::default());
    }
    columns
}

impl Dialog for Pager {
    fn keymap(&self) -> Keymap {
        Keymap::Page
    }

    fn hints(&self) -> &'static [Hint] {
        &[
            (&[Action::Move(Dir::Up), Action::Move(Dir::Down)], "hint-scroll"),
            (&[Action::Page(Direction::Forward)], "hint-more"),
            (&[Action::Escape], "hint-close"),
        ]
    }

    fn update(&mut self, action: Action, context: &Context) -> Option<Effect> {
        let Columns { lines, shown, .. } = self.lay_out(context.settings.theme, context.area);
        let by = match action {
            Action::Move(dir) => Direction::of(dir).sign(),
            Action::Page(direction) => direction.sign() * shown as isize,
            _ => return Some(Effect::None),
        };
        self.scroll = self.scroll.min(lines - shown).saturating_add_signed(by).min(lines - shown);
        None
    }

    fn draw(&self, painter: &mut Painter, screen: Rect) -> Option<Position> {
        let Columns { columns, width, lines, shown } = self.lay_out(painter.theme, screen);
        let scroll = self.scroll.min(lines - shown);
        let title = if shown < lines {
            tr!("page-part", title = self.title, first = scroll + 1, last = scroll + shown, lines = lines)
        } else {
            self.title.clone()
        };
        let area = frame::draw(painter, screen, &title, width * columns.len() as u16, shown as u16);
        for (column, at) in columns.into_iter().zip(0..) {
            let place = Rect { x: area.x + at * width, width, ..area }.intersection(area);
            painter.write(place, column.into_iter().skip(scroll));
        }
        None
    }
}
