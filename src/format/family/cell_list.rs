//! pyamaze's table: a line for each room, `"(row, col)",E,W,N,S`, with 1 where the way is open.

use super::rooms;
use crate::format::Error;
use crate::format::candidate::{Candidate, EndRule, Parsed};
use crate::format::lines::{Page, is_blank, place, span_of_all};
use crate::format::statements::numbers;
use crate::maze::{Dir, Pos};
use crate::text::tr;

pub fn find(Page { text, lines, .. }: Page) -> Option<Candidate> {
    let is_heading =
        |line: &&str| line.len() < 64 && line.chars().filter(|c| c.is_alphanumeric()).eq("cellEWNS".chars());
    let heading = lines.iter().take(16).position(is_heading)?;
    Some(Candidate::new(span_of_all(text, lines), [0, 0], parse(text, &lines[heading + 1..])))
}

fn parse(text: &str, lines: &[&str]) -> Result<Parsed, Error> {
    let room = |line: &&str| match numbers(line).as_deref() {
        Some(&[row, col, east, west, north, south]) => Ok(([row, col], [north, south, west, east].map(|way| way == 0))),
        _ => Err(Error::bad(tr!("read-not-a-room")).with_hint(tr!("read-not-a-room-hint")).at(place(text, line))),
    };
    let mut list = lines.iter().filter(|line| !is_blank(line)).map(room).collect::<Result<Vec<_>, _>>()?;
    list.sort_unstable();
    let [height, width] = list.last().map_or([0, 0], |&(last, _)| last);
    let all = (1..=height).flat_map(|row| (1..=width).map(move |col| [row, col]));
    if list.is_empty() || !list.iter().map(|&(room, _)| room).eq(all) {
        return Err(Error::bad(tr!("read-rooms-missing", rows = height, cols = width)));
    }
    let has_wall = |room: Pos, side: Dir| list[room.row * width + room.col].1[side as usize];
    Ok(Parsed { ends: EndRule::CornerRooms, ..rooms::from_sides([height, width], has_wall)? })
}
