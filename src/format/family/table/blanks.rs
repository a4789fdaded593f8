//! Grids whose floor is blank, where editors trim rows and add spaces, and no width is certain.

use std::ops::Range;

use super::style::Style;
use super::{Cut, Table};
use crate::format::family::Header;
use crate::format::family::lines::{is_blank, place};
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
    let filled = || all.iter().copied().filter(|line| !is_blank(line));
    let margin = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let indent = if style.cut.is_fixed() { filled().map(margin).min().unwrap_or(0) } else { 0 };

    // A line of blanks is a row of floor if it is as long as one.
    let is_kept = |line: &&str| !style.is_empty(line) || style.cut.is_fixed() && line.chars().count() >= style.width;
    let mut rows: Vec<&str> =
        all.iter().copied().filter(is_kept).map(|line| &line[indent.min(margin(line))..]).collect();
    let cut = if style.cut.is_fixed() { pitch(&rows) } else { style.cut };
    let used = |row: &str| if cut.is_fixed() { cut.width(row.trim_end()) } else { style.width_of(row) };
    let widths: Vec<usize> = rows.iter().map(|row| used(row)).collect();
    let (needed, longest) = (width(&widths), rows.iter().map(|row| cut.width(row)).max().unwrap_or(0));
    let mut cols = if cut.is_fixed() { needed } else { longest };

    // Only a size line can show that a margin, or a line that is empty, is floor.
    let stated =
        (0..=usize::from(indent > 0)).flat_map(|wide| [(wide, false), (wide, true)]).find_map(|(wide, tall)| {
            let (height, extra) = (if tall { all.len() } else { rows.len() }, wide * indent);
            let mut widths = [cols, needed].into_iter().chain((needed..=longest).take(64));
            Some((widths.find(|width| header([height, width + extra]).has_size)? + extra, wide, tall))
        });
    if let Some((width, wide, tall)) = stated {
        let kept = all.iter().copied().filter(|line| tall || is_kept(line));
        (rows, cols) = (kept.map(|line| &line[(indent * (1 - wide)).min(margin(line))..]).collect(), width);
    } else if let Some(short) = rows.iter().find(|row| cut.width(row) < cols) {
        notes.push(format!("short rows are filled out with floor, from line {}", place(text, short).line));
    }
    if cut == Cut::Doubled {
        notes.push("each cell is taken to be two characters wide".into());
    }
    (Table { blank_floor: true, ..Table::new(text, &rows, cut, cols) }, header([rows.len(), cols]))
}

/// The longest row's width, unless a row or two stick out past a straight right-hand wall.
fn width(widths: &[usize]) -> usize {
    let mut sorted = widths.to_vec();
    sorted.sort_unstable();
    let (median, longest) = (sorted[sorted.len() / 2], sorted[sorted.len() - 1]);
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
