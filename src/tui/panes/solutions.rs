//! The solutions so far, with a star on the shortest.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::text::{count, tr, width};
use crate::tui::layout::last_rows;
use crate::tui::painter::Painter;
use crate::tui::session::SolutionRow;
use crate::tui::theme::Tone;

const STAR: &str = " ★";

pub struct SolutionList<'a> {
    pub rows: &'a [SolutionRow],
    /// Whether the pane has the keys, and which row is selected.
    pub has_keys: bool,
    pub selected: Option<usize>,
    pub has_leapt: bool,
}

pub fn draw(painter: &mut Painter, pane: Rect, SolutionList { rows, has_keys, selected, has_leapt }: SolutionList) {
    let (theme, area) = (painter.theme, painter.title(pane, &tr!("solutions-title"), has_keys));
    if rows.is_empty() {
        return painter.write_dim(area, &if has_leapt { tr!("solutions-leapt-over") } else { tr!("solutions-none") });
    }
    let shown = last_rows(pane, rows.len(), selected);
    let texts = texts(&rows[shown.clone()], usize::from(area.width).saturating_sub(width(STAR)));
    let lines = shown.zip(texts).map(|(at, text)| {
        let (star, tone) = if rows[at].is_shortest { (STAR, Tone::Good) } else { ("", Tone::Plain) };
        Line::styled(text + star, if selected == Some(at) { theme.selected(Tone::Lit) } else { theme.tone(tone) })
    });
    painter.write(area, lines);
}

/// `8: 14 moves` for each row, or only `8: 14` if that is too wide for `columns`.
fn texts(rows: &[SolutionRow], columns: usize) -> Vec<String> {
    let moves_width = rows.iter().map(|row| row.moves.to_string().len()).max().unwrap_or(0);
    let room = columns.saturating_sub(moves_width + 2);
    let numbers: Vec<String> = rows.iter().map(|row| last_digits(row.number.to_string(), room)).collect();
    let number_width = numbers.iter().map(|number| width(number)).max().unwrap_or(0);
    let with = |id: &str| -> Vec<String> {
        let text = |(row, number): (&SolutionRow, &String)| {
            let (number, moves) = (format!("{number:>number_width$}"), format!("{:>moves_width$}", row.moves));
            tr!(id, number = number, moves = moves, length = count(row.moves))
        };
        rows.iter().zip(&numbers).map(text).collect()
    };
    let long = with("solutions-row");
    if long.iter().all(|text| width(text) <= columns) { long } else { with("solutions-row-short") }
}

/// A number that is too long keeps its last digits, since those differ from row to row.
fn last_digits(number: String, room: usize) -> String {
    if number.len() <= room.max(2) { number } else { format!("…{}", &number[number.len() + 1 - room.max(2)..]) }
}
