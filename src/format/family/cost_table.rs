//! Nothing but rows of costs. It needs a family of its own, because `1 2 3 4` would pass for a heading and `3 5` for a
//! size.

use super::table::{Cut, Table};
use crate::format::candidate::Candidate;
use crate::format::lines::{Page, is_blank, span_of_all};

pub fn find(Page { text, lines, .. }: Page) -> Option<Candidate> {
    let rows =
        &lines[lines.iter().position(|line| !is_blank(line))?..=lines.iter().rposition(|line| !is_blank(line))?];
    let rows: Vec<&str> = rows.iter().map(|row| row.trim()).collect();
    let cut = match rows[0] {
        first if first.contains(',') => Cut::Split(','),
        first if first.contains(char::is_whitespace) => Cut::Words,
        _ => Cut::Packed,
    };
    let size = [rows.len(), cut.width(rows[0])];
    let is_row = |row: &&str| row.bytes().all(|byte| byte.is_ascii_digit() || b"#.SE-, \t".contains(&byte));
    let has_size_line = size[1] == 2 && cut.cells(rows[0]).eq([(size[0] - 1).to_string(), "2".into()]);
    if has_size_line || !rows.iter().all(is_row) {
        return None;
    }
    let parsed = Table::new(text, &rows, cut, size[1]).parse(text).ok()?;
    Some(Candidate::new(span_of_all(text, &rows), size, Ok(parsed)))
}
