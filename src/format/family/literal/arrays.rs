//! Lists of lists, and one list with a line for each row.

use rustc_hash::FxHashSet;

use super::runs::Run;
use crate::format::Error;
use crate::format::candidate::{Candidate, Parsed};
use crate::format::family::bits;
use crate::format::family::lexer::{Lexer, Token};
use crate::format::family::table::{Cut, Table, is_cell};
use crate::format::lines::{place, span, span_of_all};
use crate::format::statements::Statements;
use crate::text::tr;

/// The lists in `code` that hold nothing but values, each with its brackets.
pub fn lists(code: &str) -> impl Iterator<Item = &str> {
    let (mut lexer, mut open, mut items) = (Lexer::new(code), None, 0usize);
    std::iter::from_fn(move || {
        loop {
            match lexer.next()? {
                Token::Open(bracket) => (open, items) = (Some(span(code, bracket).start), 0),
                Token::Atom(_) | Token::Quoted(_) => {
                    items += 1;
                    // Only the first two items matter.
                    if items == 2 {
                        lexer.skip_numbers();
                    }
                }
                Token::Assign => open = None,
                Token::Break => {}
                Token::Close(bracket) => {
                    let Some(start) = open.take() else { continue };
                    // One item is an index or an argument, unless it is C's `{0}`. So is `[p - 1]` after a name.
                    let is_index = bracket == "]" && code[..start].ends_with(|c: char| c.is_alphanumeric() || c == ']');
                    if items > 1 && !is_index || items == 1 && bracket == "}" {
                        return Some(&code[start..span(code, bracket).end]);
                    }
                }
            }
        }
    })
}

/// The grids in a run of lists.
pub fn candidates(text: &str, &Run { rows: lists, has_commas, .. }: &Run) -> Vec<Candidate> {
    let flat: Vec<Candidate> = lists.iter().filter(|_| !has_commas).filter_map(|list| flat(text, list)).collect();
    // Calls in a row are statements, unless they stand in a list and hold constants, as `intArrayOf(0, 1)` does.
    let is_call = |list: &str| {
        list.starts_with('(')
            && (inside(list).starts_with(char::is_lowercase) || !text[span(text, list).end..].starts_with([',', ')']))
    };
    if !flat.is_empty() || lists.len() < 2 || !has_commas && is_call(lists[0]) {
        return flat;
    }
    let rows: Vec<&str> = lists.iter().map(|list| inside(list)).collect();
    let mut candidate = candidate(text, lists, &rows);
    if let Some((candidate, odd)) = candidate.as_mut().zip(odd_row(text, lists).filter(|_| has_commas)) {
        let error = Error::bad(tr!("read-odd-row")).with_hint(tr!("read-odd-row-hint"));
        candidate.parsed = Err(error.at(place(text, odd)));
    }
    candidate.into_iter().collect()
}

fn inside(list: &str) -> &str {
    list[1..list.len() - 1].trim().trim_end_matches(',')
}

/// Something else that a comma joins to the rows, such as `[1] * 10`, or a row that is not closed.
fn odd_row<'a>(text: &'a str, lists: &[&str]) -> Option<&'a str> {
    let all = span_of_all(text, lists);
    let is_code = |token: &Token| *token != Token::Break;
    let near = text[..all.start].rmatch_indices(['\n', '\r']).nth(3).map_or(0, |(at, _)| at);
    let before = Lexer::new(&text[near.max(text.floor_char_boundary(all.start.saturating_sub(1 << 12)))..all.start])
        .filter(is_code)
        .last();
    let before = before.filter(|token| matches!(token, Token::Close(_) | Token::Atom(_))).map(Token::text);
    let after =
        Lexer::new(&text[all.end..]).find(is_code).filter(|token| matches!(token, Token::Open(_))).map(Token::text);
    let has_comma = |from: usize| text[from..].trim_start().starts_with(',');
    before.filter(|before| has_comma(span(text, before).end)).or(after.filter(|_| has_comma(all.end)))
}

/// One list that has a line, or a semicolon, for each row.
fn flat(text: &str, list: &str) -> Option<Candidate> {
    let (before, after) = (&text[..span(text, list).start], &text[span(text, list).end..]);
    if list.starts_with('(') && !before.ends_with("matrix(c") {
        return None;
    }
    // R fills a matrix column by column unless it is told otherwise.
    if list.starts_with('(') && !after[..after.floor_char_boundary(80)].contains("byrow") {
        return Some(Candidate::new(span(text, list), [3, 3], Err(Error::bad(tr!("read-filled-by-columns")))));
    }
    let mut lexer = Lexer::new(inside(list));
    let (mut rows, mut from) = (Vec::new(), lexer.rest());
    while !from.is_empty() {
        let items = lexer.by_ref().take_while(|&token| token != Token::Break).count();
        rows.extend((items > 0).then(|| from[..from.len() - lexer.rest().len()].trim().trim_end_matches(',')));
        from = lexer.rest();
    }
    // Between braces, semicolons end statements or the fields of a struct.
    if list.starts_with('{') && rows.iter().any(|row| row.ends_with(';')) {
        return None;
    }
    // One row is a maze only where it is all that the file holds.
    let mut candidate = candidate(text, &[list], &rows).filter(|_| rows.len() > 1 || list.len() + 8 >= text.len())?;
    if let Ok(parsed) = &mut candidate.parsed {
        // MATLAB, Julia and R write a matrix so, and count from 1.
        parsed.statements.may_count_from_one |= !list.starts_with('{');
    }
    Some(candidate)
}

fn candidate(text: &str, lists: &[&str], rows: &[&str]) -> Option<Candidate> {
    let head: Vec<Vec<&str>> = rows.iter().take(64).map(|row| Cut::Code.cells(row).take(64).collect()).collect();
    let items: FxHashSet<&str> = head.iter().flatten().copied().collect();
    let is_name = |item: &str| {
        item.starts_with(char::is_alphabetic) && item.chars().all(|c| c.is_alphanumeric() || "_.:".contains(c))
    };
    let is_value =
        |item: &&str| is_cell(item) || is_name(item) || item.parse::<f64>().is_ok() || item.starts_with("0x");
    let mut widths: Vec<usize> =
        rows.iter().take(64).filter(|&&row| row != "0").map(|row| Cut::Code.width(row)).collect();
    widths.sort_unstable();
    let cols = *widths.get(widths.len() / 2)?;
    let (used, size) = (span_of_all(text, lists), [rows.len(), cols]);
    if items.contains("...") && cols > 3 {
        return Some(Candidate::new(
            used,
            size,
            Err(Error::bad(tr!("read-abridged")).with_hint(tr!("read-abridged-hint"))),
        ));
    }
    let is_even = widths.iter().filter(|&&width| width == cols).count() * 2 >= widths.len();
    if cols < 2 || !is_even || items.iter().filter(|item| !is_value(item)).count() * 2 >= items.len() || is_moves(&head)
    {
        return None;
    }
    // The items of `[row - 1, col]` are sums, and no cells.
    let has_sum = |row: &&str| {
        let is_sum = |item: &str| matches!(Cut::Code.cells(item).nth(1), Some("+" | "-"));
        row.contains(',') && row.splitn(4, ',').take(3).any(is_sum)
    };
    if rows.iter().take(2).all(has_sum) {
        return None;
    }
    let mut table = Table::new(text, rows, Cut::Code, cols);
    table.filler = lists[0].starts_with('{').then_some("0");
    let statements = Statements::of_arguments(&text[used.end..]);
    Some(Candidate::new(
        used,
        size,
        table.parse(text).and_then(|parsed| bits::expand(text, Parsed { statements, ..parsed })),
    ))
}

/// Whether `rows` are the steps to a cell's neighbours: as many steps back as forward.
fn is_moves(rows: &[Vec<&str>]) -> bool {
    let steps = || rows.iter().flat_map(|row| row.iter().take(if rows.len() == 2 { 9 } else { 2 }));
    let count = |step: &str| steps().filter(|item| item.trim_start_matches('+') == step).count();
    let is_narrow = rows.len() == 2 || rows.iter().all(|row| row.len() <= 3);
    is_narrow && count("-1") >= 2 && count("-1") == count("1")
}
