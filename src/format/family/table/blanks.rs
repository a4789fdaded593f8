//! Grids whose floor is blank, where editors trim rows and add spaces, and no width is certain.

use std::ops::{Range, RangeInclusive};

use super::style::Style;
use super::{Cut, Table};
use crate::format::family::Header;
use crate::format::family::lines::place;
use crate::format::lexicon;

/// The table in `lines[extent]`.
pub fn table(
    text: &str,
    lines: &[&str],
    extent: Range<usize>,
    style: &Style,
    notes: &mut Vec<String>,
) -> (Table, Header) {
    let header = |size| Header::read(&lines[..extent.start], &lines[extent.end..], size);
    let all: Vec<&str> = lines[extent.clone()].iter().map(|line| style.row(line)).collect();
    let blank = if let Cut::Split(separator) = style.cut { separator } else { ' ' };
    let margin = |line: &str| line.len() - line.trim_start_matches(blank).len();
    let filled: Vec<&str> = all.iter().copied().filter(|line| style.width_of(line) > 0).collect();
    let indent = filled.iter().map(|line| margin(line)).min().unwrap_or(0);
    let reach = filled.iter().map(|line| style.width_of(line)).max().unwrap_or(0);
    // Blanks outside a wall are a margin. Beside floor they are in doubt: an editor adds spaces
    // unasked, but a spreadsheet adds no cells.
    let is_mostly = |test: &dyn Fn(&str) -> bool| filled.iter().filter(|line| test(line)).count() * 2 >= filled.len();
    let is_walled = is_mostly(&|line| margin(line) == indent) && is_mostly(&|line| style.width_of(line) == reach);
    let crops = is_walled || style.cut.is_fixed();

    // A line of blanks is a row of floor if it is as long as one.
    let is_row = |line: &str| !style.is_empty(line) || style.cut.is_fixed() && line.chars().count() >= style.width;
    let shape = |crops: bool, keeps_empty: bool, cut: Option<Cut>| {
        let is_filled = |line: &&str| !crops || keeps_empty || style.width_of(line) > 0;
        let inside = all.iter().position(is_filled).unwrap_or(0)..=all.iter().rposition(is_filled).unwrap_or(0);
        let rows = all[inside].iter().filter(|line| keeps_empty || is_row(line));
        let rows = rows.map(|line| &line[if crops { indent.min(margin(line)) } else { 0 }..]).collect();
        Shape::of(rows, cut, crops, style)
    };

    // A size line settles whether a margin, or a line that is empty, is floor.
    let likeliest = shape(crops, false, None);
    let is_stated = |shape: &Shape| {
        let mut widths = [shape.cols].into_iter().chain(shape.widths.clone().take(64));
        widths.find(|&cols| header([shape.rows.len(), cols]).has_size)
    };
    let others = [None, Some(style.cut)].into_iter().flat_map(|cut| {
        [(true, false), (true, true), (false, false), (false, true)]
            .map(|(crops, keeps_empty)| (crops, keeps_empty, cut))
    });
    let has_numbers = !header([0, 0]).is_silent() || !header([0, 0]).unused.is_empty();
    let mut others = others.filter(|_| has_numbers).map(|(crops, keeps_empty, cut)| shape(crops, keeps_empty, cut));
    let Shape { rows, cut, cols, .. } = match others.find_map(|shape| Some(Shape { cols: is_stated(&shape)?, ..shape }))
    {
        Some(stated) => stated,
        None => {
            let has_margin = indent > 0 || filled.iter().all(|line| style.cut.width(line) > reach);
            if has_margin && !is_walled {
                notes.push(format!(
                    "blank columns at the side are {}",
                    if crops { "left out" } else { "taken for floor" }
                ));
            }
            let short = likeliest.rows.iter().find(|row| likeliest.cut.width(row) < likeliest.cols);
            notes.extend(
                short.map(|row| format!("short rows are filled out with floor, from line {}", place(text, row).line)),
            );
            likeliest
        }
    };
    if cut == Cut::Doubled {
        notes.push("each cell is taken to be two characters wide".into());
    }
    (Table { blank_floor: true, ..Table::new(text, &rows, cut, cols) }, header([rows.len(), cols]))
}

/// One way to see the lines.
struct Shape<'a> {
    rows: Vec<&'a str>,
    cut: Cut,
    /// The likeliest of `widths`.
    cols: usize,
    /// From the last cell that is not blank to the end of the longest row.
    widths: RangeInclusive<usize>,
}

impl<'a> Shape<'a> {
    fn of(rows: Vec<&'a str>, cut: Option<Cut>, crops: bool, style: &Style) -> Shape<'a> {
        let cut = cut.unwrap_or_else(|| if style.cut.is_fixed() { pitch(&rows) } else { style.cut });
        let used = rows.iter().map(|row| cut.width(cut.trim_end(row)));
        let (needed, longest) = (width(used.collect()), rows.iter().map(|row| cut.width(row)).max().unwrap_or(0));
        Shape { rows, cut, cols: if crops { needed } else { longest }, widths: needed..=longest }
    }
}

/// The longest row's width, unless a row or two stick out past a straight right-hand wall.
fn width(mut widths: Vec<usize>) -> usize {
    widths.sort_unstable();
    let (median, longest) = (widths[widths.len() / 2], widths[widths.len() - 1]);
    let straight = widths.iter().filter(|&&width| width == median).count();
    let is_stray = widths.iter().filter(|&&width| width > median).count() <= 2
        && straight >= 3
        && straight * 3 >= widths.len() * 2;
    if is_stray { median } else { longest }
}

/// How many characters a cell takes.
fn pitch(rows: &[&str]) -> Cut {
    let all_pairs = |test: fn(&str, &str) -> bool| {
        rows.iter().all(|row| {
            let mut cells = Cut::Packed.cells(row);
            std::iter::from_fn(|| Some((cells.next()?, cells.next().unwrap_or(" "))))
                .all(|(first, second)| test(first, second))
        })
    };
    let is_doubled = |first: &str, second: &str| {
        first == second || first == " " && lexicon::is_marker(second) || second == " " && lexicon::is_marker(first)
    };
    if all_pairs(|_, second| second == " ") {
        Cut::Spaced
    } else if rows.len() >= 3 && rows.iter().any(|row| row.chars().nth(5).is_some()) && all_pairs(is_doubled) {
        Cut::Doubled
    } else {
        Cut::Packed
    }
}
