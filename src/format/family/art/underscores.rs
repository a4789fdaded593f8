//! Walls of `_` and `|`, in which each room shares its line with the wall below it.

use super::{Drawing, columns, lattice, runs, spans};
use crate::format::family::Attempt;
use crate::format::family::lines::{is_blank, second_grid, span};
use crate::format::family::rooms::{Holds, Part};
use crate::format::{Error, Place};

pub fn find(text: &str, lines: &[&str]) -> Attempt {
    if [b'|', b'_'].iter().any(|&stroke| memchr::memchr(stroke, text.as_bytes()).is_none()) {
        return Ok(None);
    }
    let is_art = |line: &str| {
        let drawn = line.chars().filter(|c| "|_ .".contains(*c)).count();
        line.contains('|') && drawn * 2 > line.chars().count()
    };
    let is_level = |line: &str| line.matches('_').nth(1).is_some();
    let has_top = |run: &std::ops::Range<usize>| {
        lines[..run.start].iter().rposition(|line| !is_blank(line)).filter(|&at| is_level(lines[at]))
    };
    let mut runs = runs(lines, is_art).into_iter().filter_map(|run| Some(has_top(&run)?..run.end));
    let Some(run) = runs.next() else { return Ok(None) };
    let art: Vec<&str> = lines[run.clone()].iter().copied().filter(|line| !is_blank(line)).collect();

    let uprights = |line| columns(line, |c| c == '|');
    let Some((left, across, right)) = lattice(art[1..].iter().flat_map(|line| uprights(line))) else { return Ok(None) };
    let Some((_, down, bottom)) = lattice((0..art.len()).filter(|&at| art[at].contains('_'))) else { return Ok(None) };
    // Where floor lies under the rooms and between the walls, the strokes are cells like any others.
    let inner = art[1..art.len() - 1].iter().any(|line| line.contains('_'));
    if bottom + 1 != art.len() || !inner && across == right - left {
        return Ok(None);
    }
    if across == 1 {
        let is_between = |line: &&&str| line.contains("|_|");
        let stray = |line: &&str| {
            line.match_indices('|')
                .find(|(at, _)| at.abs_diff(left) % 2 == 1)
                .map(|(at, _)| span(text, line).start + at)
        };
        return match art.iter().find(is_between).and(art.iter().find_map(stray)) {
            Some(at) => Err(Error::bad("this wall is out of line with the others")
                .with_mend("add or remove a character before it")
                .at(Place::of(text, at))),
            None => Ok(None),
        };
    }
    if let Some(other) = runs.find(|other| other.len() > 2) {
        return Err(second_grid(text, lines[other.start.max(run.start)]));
    }
    // A room of one character leaves no line free of underscores, however tall the maze's corridors are.
    let down = if across > 2 && down == 2 { 2 } else { 1 };
    let across = if across > 4 && across % 2 == 0 { 2 } else { across };
    let rooms = [bottom / down, (right - left) / across];
    let drawing = Drawing {
        lines: spans(text, &art),
        left,
        pitch: [down, across],
        rooms,
        strokes: ['_', '|'],
        is_underlined: true,
    };
    let found = drawing.read(text, (&lines[..run.start], &lines[run.end..]), |pos, characters| match Part::at(pos) {
        Part::Level => Holds::wall_if(characters.filter(|&c| c == '_').count() > 0),
        Part::Upright => Holds::wall_if(characters.next() == Some('|')),
        Part::Post | Part::Room => Holds::Floor(characters.filter(|&c| c != '_').last().unwrap_or(' ')),
    });
    found.map(Some)
}
