//! A Markdown table with a cell in each of its own.

use super::table::{Cut, Table, is_cell, is_heading, is_ruler};
use crate::format::candidate::{Candidate, MAX_CANDIDATES};
use crate::format::lines::{Page, span_of_all};

const CUT: Cut = Cut::Split('|');

pub fn find(Page { text, lines, .. }: Page) -> Vec<Candidate> {
    let tables = lines.split(|line| inside(line).is_none());
    tables.filter_map(|lines| candidate(text, lines)).take(MAX_CANDIDATES).collect()
}

fn candidate(text: &str, lines: &[&str]) -> Option<Candidate> {
    let table: Vec<&str> = lines.iter().filter_map(|line| inside(line)).collect();
    let [head, rule, body @ ..] = &table[..] else { return None };
    let is_rule = |line: &&str| line.bytes().all(|byte| b"|-: ".contains(&byte)) && line.contains('-');
    let is_cells = |row: &&str| !is_rule(row) && CUT.cells(row).take(64).all(|cell| cell.is_empty() || is_cell(cell));
    if !is_rule(rule) || !rule.contains('|') || body.len() < 2 || !body.iter().all(is_cells) {
        return None;
    }
    // A table must have a heading, so some people put the first row there.
    let is_row = is_cells(head) && !is_heading(CUT, head) && CUT.cells(head).any(|cell| !cell.is_empty());
    let mut rows: Vec<&str> = is_row.then_some(*head).into_iter().chain(body.iter().copied()).collect();
    let firsts: Vec<&str> = [""].into_iter().chain(rows.iter().filter_map(|row| CUT.cells(row).next())).collect();
    let is_numbered = is_ruler(&firsts);
    if is_numbered {
        rows.iter_mut().for_each(|row| *row = row.split_once('|').map_or(*row, |(_, cells)| cells));
    }
    let cols = CUT.width(rule) - usize::from(is_numbered);
    Some(Candidate::new(span_of_all(text, lines), [rows.len(), cols], Table::new(text, &rows, CUT, cols).parse(text)))
}

/// What lies between a line's outer bars.
fn inside(line: &str) -> Option<&str> {
    line.trim().strip_prefix('|')?.strip_suffix('|')
}
