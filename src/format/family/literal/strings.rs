//! A maze whose lines are a program's strings, or the lines of one long string.

use super::lexer::{Lexer, Token};
use crate::format::family::lines::{self, sample, second_grid, span};
use crate::format::family::table::{is_cell, is_prose, is_ruler};
use crate::format::family::{Attempt, Found, in_lines};

pub fn find(text: &str) -> Attempt {
    // The two largest groups, since a second maze is an error.
    let mut best: Vec<(usize, Vec<&str>)> = Vec::new();
    let mut offer = |group: &[&'_ str]| {
        let rows = group.iter().filter(|row| !lines::is_blank(row) && !is_prose(sample(row)));
        if rows.clone().nth(1).is_some() && !is_ruler(group) {
            let size = rows.map(|row| row.len()).sum();
            best.push((size, group.iter().map(|row| &text[span(text, row)]).collect()));
            best.sort_by_key(|&(size, _)| std::cmp::Reverse(size));
            best.truncate(2);
        }
    };
    // Strings belong together while the same number of tokens lies between each and the next.
    let (mut group, mut usual_gap, mut gap) = (Vec::new(), 0, 0);
    for token in Lexer::new(text) {
        match token {
            Token::Quoted(string) if string.contains(['\n', '\r']) => offer(&lines::split(string)?),
            Token::Quoted(string) if string.matches("\\n").nth(1).is_some() => {
                offer(&string.split("\\n").collect::<Vec<_>>())
            }
            Token::Quoted(string) if string.len() > 1 && !is_cell(string) => {
                if group.len() > 1 && gap != usual_gap {
                    offer(&group);
                    group.drain(..group.len() - 1);
                }
                group.push(string.strip_suffix("\\n").unwrap_or(string));
                (usual_gap, gap) = (gap, 0);
            }
            Token::Break => {}
            _ => gap += 1,
        }
    }
    offer(&group);

    let is_maze = |found: &Found| found.sheet.rows > 1 && found.sheet.ids().len() > 1;
    let Some((_, rows)) = best.first() else { return Ok(None) };
    let Some(found) = in_lines(text, rows)?.filter(is_maze) else { return Ok(None) };
    if let Some((_, other)) = best.get(1)
        && let Ok(Some(second)) = in_lines(text, other)
        && is_maze(&second)
        && (second.sheet.rows > 2 || second.sheet.cols == found.sheet.cols)
    {
        let later = [rows[0], other[0]].into_iter().max_by_key(|row| span(text, row).start);
        return Err(second_grid(text, later.unwrap_or(text)));
    }
    Ok(Some(found))
}
