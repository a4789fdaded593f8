//! Grids whose floor is blank, where editors trim rows and add spaces, and no width is certain.

use super::look::distinct;
use super::style::{Kind, Style};
use super::{Cut, Table};
use crate::format::lexicon::{self, EMOJI_STYLE};
use crate::format::lines::{place, span_of_all};
use crate::format::statements::Statements;
use crate::text::tr;

/// The table in `lines`.
pub fn table(text: &str, lines: &[&str], style: &Style, notes: &mut Vec<String>) -> Table {
    let (blank, filler) = if let Cut::Split(separator) = style.cut { (separator, "") } else { (' ', " ") };
    let margin = |line: &str| style.row(line).len() - style.row(line).trim_start_matches(blank).len();
    let is_filled = |line: &&str| style.width_of(line) > 0;
    let filled: Vec<&str> = lines.iter().copied().filter(is_filled).collect();
    let indent = filled.iter().map(|line| margin(line)).min().unwrap_or(0);
    let reach = filled.iter().map(|line| style.width_of(line)).max().unwrap_or(0);
    // Blanks outside a wall are a margin. Beside floor they are in doubt: an editor adds spaces
    // unasked, but does not make the lines even, and a spreadsheet adds no cells.
    let is_mostly = |test: &dyn Fn(&str) -> bool| filled.iter().filter(|line| test(line)).count() * 2 >= filled.len();
    let is_walled = is_mostly(&|line| margin(line) == indent) && is_mostly(&|line| style.width_of(line) == reach);
    let is_even = filled.iter().all(|line| style.cut.width(line) == style.cut.width(filled[0]));
    let crops = is_walled || style.cut == Cut::Packed && !is_even;

    let shape = |crops: bool, keeps_empty: bool| {
        let is_inside = |line: &&str| !crops || keeps_empty || is_filled(line);
        let inside =
            &lines[lines.iter().position(is_inside).unwrap_or(0)..=lines.iter().rposition(is_inside).unwrap_or(0)];
        let rows = inside.iter().filter(|line| keeps_empty || is_filled(line) || style.kind(line) == Kind::Row);
        let rows: Vec<&str> =
            rows.map(|line| &style.row(line)[if crops { indent.min(margin(line)) } else { 0 }..]).collect();
        let cut = if style.cut == Cut::Packed { columns(&rows) } else { style.cut };
        let longest = rows.iter().map(|row| cut.width(row)).max().unwrap_or(0);
        let cols = if crops { width(rows.iter().map(|row| cut.used_width(row)).collect()) } else { longest };
        Table { filler: Some(filler), ..Table::new(text, &rows, cut, cols) }
    };

    // A size line settles whether a margin, or a line that is empty, is floor.
    let stated = |size| Statements::around(text, &span_of_all(text, lines), size);
    if !stated([0, 0]).is_empty() {
        for (crops, keeps_empty) in [(false, false), (false, true), (true, false), (true, true)] {
            let table = shape(crops, keeps_empty);
            let longest = table.rows.iter().map(|row| style.cut.width(&text[row.clone()])).max().unwrap_or(0);
            let widths = [(table.cut, table.cols)].into_iter().chain(
                (reach.saturating_sub(indent * usize::from(crops))..=longest).take(64).map(|cols| (style.cut, cols)),
            );
            if let Some((cut, cols)) = widths.into_iter().find(|&(_, cols)| stated([table.rows.len(), cols]).has_size) {
                return Table { cut, cols, ..table };
            }
        }
    }
    let table = shape(crops, false);
    if !is_walled && (indent > 0 || filled.iter().all(|line| style.cut.width(line) > reach)) {
        notes.push(if crops { tr!("read-margin-left-out") } else { tr!("read-margin-is-floor") });
    }
    let short = table.rows.iter().map(|row| &text[row.clone()]).find(|row| table.cut.width(row) < table.cols);
    notes.extend(short.map(|row| tr!("read-short-rows", line = place(text, row).line)));
    if let Cut::Columns { pitch, wide: 1 } = table.cut
        && filled.iter().any(|line| table.cut.cells(line).any(|cell| cell.trim().chars().count() == pitch))
    {
        notes.push(tr!("read-wide-cells", pitch = pitch));
    }
    table
}

/// The longest row's width, unless a row or two stick out past a straight right-hand wall.
fn width(mut widths: Vec<usize>) -> usize {
    widths.sort_unstable();
    let (median, longest) = (widths[widths.len() / 2], widths[widths.len() - 1]);
    let straight = widths.iter().filter(|&&width| width == median).count();
    let stick_out = widths.iter().filter(|&&width| width > median).count();
    if stick_out <= 2 && straight >= 3 && straight * 3 >= widths.len() * 2 { median } else { longest }
}

/// The cut that gives each cell several columns, if all of `rows` keep to one.
fn columns(rows: &[&str]) -> Cut {
    let full_rows = |cut: Cut| {
        let widths: Vec<usize> = rows.iter().take(64).map(|row| cut.used_width(row)).collect();
        widths.iter().filter(|&width| Some(width) == widths.iter().max()).count()
    };
    let is_spaced = |cell: &str| cell.chars().skip(1).all(|c| c == ' ' || c == EMOJI_STYLE);
    let is_repeated = |cell: &str| distinct(cell, |_| true) == 1 || lexicon::is_marker(cell.trim());
    let keeps_to = |&(pitch, wide): &(usize, usize)| {
        let cut = Cut::Columns { pitch, wide };
        let all = |test: &dyn Fn(&str) -> bool| rows.iter().all(|row| cut.cells(row.trim_end()).all(test));
        // A row of one character would keep to any pitch.
        let is_evidence =
            |row: &&str| row.chars().nth(3 * pitch - 1).is_some() && row.contains(|c| !row.starts_with(c));
        let is_large = rows.len() >= 3 && rows.iter().any(is_evidence);
        match wide {
            1 => (pitch == 2 || is_large) && all(&is_spaced) || is_large && all(&is_repeated),
            _ => {
                full_rows(cut) > full_rows(Cut::Packed)
                    && all(&|cell| is_spaced(cell) || cell.is_ascii() && is_repeated(cell))
            }
        }
    };
    let found = [(2, 1), (3, 1), (2, 2), (3, 2)].into_iter().find(keeps_to);
    found.map_or(Cut::Packed, |(pitch, wide)| Cut::Columns { pitch, wide })
}
