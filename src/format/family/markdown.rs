//! A Markdown table with a cell in each of its own.

use super::lines::span;
use super::table::{Cut, Table, is_cell, is_ruler};
use super::{Attempt, Found, Header, in_lines};

const CUT: Cut = Cut::Split('|');

pub fn find(text: &str, lines: &[&str]) -> Attempt {
    let is_rule = |line: &&str| line.bytes().all(|byte| b"|-: ".contains(&byte)) && line.contains('-');
    let Some(top) = lines.iter().position(|line| inside(line).is_some()) else { return Ok(None) };
    let table: Vec<&str> = lines[top..].iter().map_while(|line| inside(line)).collect();
    let [head, rule, body @ ..] = &table[..] else { return Ok(None) };
    let is_cells = |row: &&str| !is_rule(row) && CUT.cells(row).take(64).all(|cell| cell.is_empty() || is_cell(cell));
    if !is_rule(rule) || !rule.contains('|') || body.len() < 2 || !body.iter().all(is_cells) {
        return Ok(None);
    }
    // Beside another grid it is a key to the symbols.
    let (before, after) = (&lines[..top], &lines[top + table.len()..]);
    if !matches!(in_lines(text, &[before, after].concat()), Ok(None)) {
        return Ok(None);
    }

    // A table must have a heading, so some people put the first row there.
    let names: Vec<&str> = CUT.cells(head).collect();
    let is_lettered = names.iter().filter(|name| !name.is_empty()).zip('A'..).all(|(name, c)| name.starts_with(c));
    let is_heading = is_lettered || is_ruler(&names) || is_ruler(&names[1..]) || !is_cells(head);
    let mut rows: Vec<&str> = (!is_heading).then_some(*head).into_iter().chain(body.iter().copied()).collect();
    let firsts: Vec<&str> = [""].into_iter().chain(rows.iter().filter_map(|row| CUT.cells(row).next())).collect();
    let is_numbered = is_ruler(&firsts);
    if is_numbered {
        rows.iter_mut().for_each(|row| *row = row.split_once('|').map_or(*row, |(_, cells)| cells));
    }
    let found = Table::new(text, &rows, CUT, CUT.width(rule) - usize::from(is_numbered)).cut(text)?;
    let (first, last) = (span(text, head), span(text, body[body.len() - 1]));
    let header = Header::default().with_labels(&text[..first.start], &text[last.end..]);
    Ok(Some(Found { header, ..found }))
}

/// What lies between a line's outer bars.
fn inside(line: &str) -> Option<&str> {
    line.trim().strip_prefix('|')?.strip_suffix('|')
}
