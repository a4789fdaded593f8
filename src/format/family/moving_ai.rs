//! The Moving AI benchmarks' `.map`: four lines of header, then terrain with no ends.

use super::table::{Cut, Table};
use crate::format::Error;
use crate::format::candidate::{Candidate, EndRule, Parsed};
use crate::format::lines::{Page, is_blank, place, span_of_all};
use crate::maze::Grid;
use crate::text::{count, tr};

/// Out of bounds, trees and water. `G` is ground and `S` is swamp: neither marks an end.
const WALLS: &[&str] = &["@", "O", "T", "W"];

/// The cells of water, if `parsed` is such a map and has any. A path can cross water, but cannot enter it from land.
pub fn water(parsed: &Parsed) -> Option<Grid> {
    let symbols = &parsed.symbols;
    let land: Vec<_> = symbols.ids().into_iter().filter(|&id| id != b'W').collect();
    (parsed.walls == Some(WALLS) && symbols.count(b'W') > 0).then(|| symbols.grid(&land))
}

pub fn find(Page { text, lines, .. }: Page) -> Option<Candidate> {
    let filled = lines.iter().map(|line| line.trim()).filter(|line| !is_blank(line));
    let head: Vec<&str> = filled.clone().take(16).collect();
    let map = head.iter().position(|line| line.eq_ignore_ascii_case("map"))?;
    let stated = |label: &str| {
        let mut fields = head[..map].iter().filter_map(|line| line.split_once(char::is_whitespace));
        fields.find(|(name, _)| name.eq_ignore_ascii_case(label))?.1.trim().parse::<usize>().ok()
    };
    let (height, width) = (stated("height")?, stated("width")?);
    let rows: Vec<&str> = filled.skip(map + 1).take_while(|line| !line.starts_with("```")).collect();
    let parse = || {
        Grid::check_size(height, width).map_err(|error| Error::from(error).at(place(text, head[0])))?;
        if rows.len() != height {
            let cause = tr!("read-map-height", stated = count(height), found = count(rows.len()));
            return Err(Error::bad(cause).at(place(text, rows.get(height).unwrap_or(&head[map]))));
        }
        let parsed = Table::new(text, &rows, Cut::Packed, width).parse(text)?;
        Ok(Parsed { walls: Some(WALLS), ends: EndRule::Never, ..parsed })
    };
    Some(Candidate::new(span_of_all(text, lines), [height, width], parse()))
}
