//! Walls of `_` and `|`, in which each room shares its line with the wall below it.

use super::{Drawing, columns, lattice, runs, spans};
use crate::format::family::Attempt;
use crate::format::family::lines::{is_blank, sample, second_grid, span};
use crate::format::family::rooms::{Holds, Part};
use crate::format::{Error, Place};

pub fn find(text: &str, lines: &[&str]) -> Attempt {
    if !lines.iter().any(|line| sample(line).contains('|')) {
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

    let Some((left, across, right)) = lattice(art[1..].iter().flat_map(|line| uprights(line))) else { return Ok(None) };
    let bottom = art.len() - 1;
    // Where floor lies under the rooms and between the walls, the strokes are cells like any others.
    let inner = art[1..art.len() - 1].iter().any(|line| line.contains('_'));
    if !art[bottom].contains('_') || !inner && across == right - left {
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
    // Upright walls may all happen to lie two rooms apart, but then a floor stops halfway between them.
    let has_half_floor = |line: &&str| {
        let characters: Vec<char> = line.chars().skip(left + 1).take(right - left).collect();
        characters.chunks(across).any(|room| [' ', '_'].iter().all(|c| room[..room.len() - 1].contains(c)))
    };
    let across = if across % 2 == 0 && art[1..].iter().any(has_half_floor) { 2 } else { across };
    // Wide rooms may be two lines tall, and the upper line then repeats the upright walls alone.
    let is_tall =
        |pair: &[&str]| matches!(*pair, [upper, lower] if !upper.contains('_') && uprights(upper).eq(uprights(lower)));
    let down = if across > 2 && art[1..].chunks(2).all(is_tall) { 2 } else { 1 };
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
        part => match characters.filter(|&c| c != '_').last() {
            Some('|') if part == Part::Upright => Holds::Wall,
            mark => Holds::Floor(mark.unwrap_or(' ')),
        },
    });
    found.map(Some)
}

fn uprights(line: &str) -> impl Iterator<Item = usize> {
    columns(line, |c| c == '|')
}
