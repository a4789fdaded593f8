//! pyamaze's table: a line for each room, `"(row, col)",E,W,N,S`, with 1 where the way is open.

use super::header::numbers;
use super::lines::{is_blank, place};
use super::rooms;
use super::{Attempt, Found};
use crate::format::Error;
use crate::maze::{Dir, Pos};

pub fn find(text: &str, lines: &[&str]) -> Attempt {
    let mut lines = lines.iter().filter(|line| !is_blank(line));
    let is_heading =
        |line: &str| line.len() < 64 && line.chars().filter(|c| c.is_alphanumeric()).eq("cellEWNS".chars());
    if !lines.by_ref().take(8).any(|line| is_heading(line)) {
        return Ok(None);
    }
    let room = |line: &&str| match numbers(line).as_deref() {
        Some(&[row, col, east, west, north, south]) => Ok(([row, col], [east, west, north, south].map(|way| way == 0))),
        _ => Err(Error::bad("this is not a room").with_mend("write it as \"(1, 1)\",0,0,0,1").at(place(text, line))),
    };
    let mut list = lines.map(room).collect::<Result<Vec<_>, _>>()?;
    list.sort_unstable();
    let [height, width] = list.last().map_or([0, 0], |&(last, _)| last);
    let all = (1..=height).flat_map(|row| (1..=width).map(move |col| [row, col]));
    if list.is_empty() || !list.iter().map(|&(room, _)| room).eq(all) {
        return Err(Error::bad(format!("the table does not list each of {height}x{width} rooms once")));
    }
    // The table's columns are E, W, N, S.
    let has = |room: Pos, side: Dir| list[room.row * width + room.col].1[[2, 3, 1, 0][side as usize]];
    let found = rooms::from_sides([height, width], has)?;
    Ok(Some(Found { corner_rooms: true, ..found }))
}
