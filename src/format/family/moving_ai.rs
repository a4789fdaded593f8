//! The Moving AI benchmarks' `.map`: four lines of header, then terrain with no ends.

use super::lines::{is_blank, place};
use super::table::{Cut, Table};
use super::{Attempt, Found};
use crate::format::Error;
use crate::maze::Grid;
use crate::text::counted;

/// Out of bounds, trees and water. `G` is ground and `S` is swamp: neither marks an end.
const WALLS: &[&str] = &["@", "O", "T", "W"];

pub fn find(text: &str, lines: &[&str]) -> Attempt {
    let lines = lines.iter().map(|line| line.trim()).filter(|line| !is_blank(line));
    let head: Vec<&str> = lines.clone().take(16).collect();
    let Some(map) = head.iter().position(|line| line.eq_ignore_ascii_case("map")) else { return Ok(None) };
    let stated = |label: &str| {
        let mut fields = head[..map].iter().filter_map(|line| line.split_once(char::is_whitespace));
        fields.find(|(name, _)| name.eq_ignore_ascii_case(label))?.1.trim().parse::<usize>().ok()
    };
    let (Some(height), Some(width)) = (stated("height"), stated("width")) else { return Ok(None) };
    Grid::check_size(height, width).map_err(|error| Error::from(error).at(place(text, head[0])))?;

    let rows: Vec<&str> = lines.skip(map + 1).take_while(|line| !line.starts_with("```")).collect();
    if rows.len() != height {
        let cause = format!("the header says {}, but the map has {}", counted(height, "row"), rows.len());
        return Err(Error::bad(cause).at(place(text, rows.get(height).unwrap_or(&head[map]))));
    }
    let found = Table::new(text, &rows, Cut::Packed, width).cut(text)?;
    Ok(Some(Found { walls: Some(WALLS), has_ends: false, ..found }))
}
