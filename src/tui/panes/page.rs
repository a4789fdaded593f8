//! The help, and other pages to read.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::popup::{framed, room};
use super::{wrapped, write};
use crate::tui::app::App;
use crate::tui::keys;
use crate::tui::popup::Page;
use crate::tui::theme::{Theme, Tone};

const COLUMN: u16 = 38;
const TEXT: u16 = 68;

/// A row for each group of keys, with the keys in at least `width` columns.
pub fn key_lines(theme: Theme, rows: &[(Vec<&'static str>, &'static str)], width: usize) -> Vec<Line<'static>> {
    let line = |(keys, help): &(Vec<&str>, &'static str)| {
        let keys = Some(keys.join(" ")).filter(|spaced| spaced.width() <= 9).unwrap_or(keys.concat());
        let gap = " ".repeat(width.saturating_sub(keys.width()).max(1));
        Line::from_iter([Span::styled(keys, theme.strong(Tone::Accent)), Span::raw(gap), Span::raw(*help)])
    };
    rows.iter().map(line).collect()
}

/// A page's title, its columns, and the width of each.
fn columns(app: &App, page: &Page) -> (String, Vec<Vec<Line<'static>>>, u16) {
    let (theme, room) = (app.settings.theme, room(app));
    match page {
        Page::Text(title, text) => {
            let width = TEXT.min(room.width);
            (title.clone(), vec![wrapped(text, width, theme.tone(Tone::Plain))], width)
        }
        Page::Help(mode) => {
            let sections: Vec<Vec<Line>> = keys::sections(*mode)
                .into_iter()
                .map(|(title, rows)| {
                    let heading = Line::styled(title, theme.strong(Tone::Info));
                    std::iter::once(heading).chain(key_lines(theme, &rows, 9)).chain([Line::default()]).collect()
                })
                .collect();
            // Each section goes to the shortest column, so the first ones lie along the top.
            let mut columns = vec![Vec::new(); usize::from((room.width / COLUMN).clamp(1, 3))];
            for section in sections {
                columns
                    .iter_mut()
                    .min_by_key(|column| column.len())
                    .into_iter()
                    .for_each(|column| column.extend(section.clone()));
            }
            ("keys".into(), columns, COLUMN.min(room.width))
        }
    }
}

/// The lines of a page, and how many show at once.
pub fn extent(app: &App, page: &Page) -> (usize, usize) {
    (columns(app, page).1.iter().map(Vec::len).max().unwrap_or(0), usize::from(room(app).height))
}

pub fn draw(app: &App, page: &Page, scroll: usize, buffer: &mut Buffer) {
    let (mut title, columns, width) = columns(app, page);
    let (lines, shown) = (columns.iter().map(Vec::len).max().unwrap_or(0), usize::from(room(app).height));
    let scroll = scroll.min(lines.saturating_sub(shown));
    if lines > shown {
        title += &format!(", lines {}–{} of {lines}", scroll + 1, scroll + shown);
    }
    let area = framed(app, buffer, &title, width * columns.len() as u16, lines.min(shown) as u16);
    for (column, at) in columns.into_iter().zip(0..) {
        write(
            buffer,
            Rect { x: area.x + at * width, width, ..area }.intersection(area),
            column.into_iter().skip(scroll),
        );
    }
}
