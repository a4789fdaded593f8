//! Walls of `_` and `|`, in which each room shares its line with the wall below it.

use super::{Drawing, columns, lattice, runs, spans};
use crate::format::Error;
use crate::format::candidate::{Candidate, MAX_CANDIDATES};
use crate::format::family::rooms::{Holds, Part};
use crate::format::lines::{Page, is_blank, place, sample, span_of_all};
use crate::text::tr;

pub fn find(Page { text, lines, .. }: Page) -> Vec<Candidate> {
    let is_art = |line: &str| {
        sample(line).contains('|') && line.chars().filter(|c| "|_ .".contains(*c)).count() * 2 > line.chars().count()
    };
    let drawings = runs(lines, is_art).into_iter().filter_map(|run| {
        let top = lines[..run.start].iter().rposition(|line| !is_blank(line))?;
        let art: Vec<&str> = lines[top..run.end].iter().copied().filter(|line| !is_blank(line)).collect();
        art[0].matches('_').nth(1).and_then(|_| candidate(text, &art))
    });
    drawings.take(MAX_CANDIDATES).collect()
}

fn candidate<'a>(text: &str, art: &[&'a str]) -> Option<Candidate> {
    let (left, across, right) = lattice(art[1..].iter().flat_map(|line| verticals(line)))?;
    let bottom = art.len() - 1;
    // Where floor lies under the rooms and between the walls, the strokes are cells like any others.
    let inner = art[1..art.len() - 1].iter().any(|line| line.contains('_'));
    if !art[bottom].contains('_') || !inner && across == right - left {
        return None;
    }
    if across == 1 {
        let stray =
            |&line: &&'a str| line.match_indices('|').find(|(at, _)| at.abs_diff(left) % 2 == 1).map(|(_, wall)| wall);
        // One slip is an error. With many, the strokes are cells like any others.
        let is_slip = art.iter().filter_map(stray).count() <= 2;
        let wall = art.iter().find(|line| is_slip && line.contains("|_|")).and(art.iter().find_map(stray))?;
        let error = Error::bad(tr!("read-wall-out-of-line")).with_hint(tr!("read-wall-out-of-line-hint"));
        return Some(Candidate::new(
            span_of_all(text, art),
            [art.len(), right - left],
            Err(error.at(place(text, wall))),
        ));
    }
    // Vertical walls may all happen to lie two rooms apart, but then a floor stops halfway between them.
    let has_half_floor = |line: &&str| {
        let characters: Vec<char> = line.chars().skip(left + 1).take(right - left).collect();
        characters.chunks(across).any(|room| [' ', '_'].iter().all(|c| room[..room.len() - 1].contains(c)))
    };
    let across = if across % 2 == 0 && art[1..].iter().any(has_half_floor) { 2 } else { across };
    // Wide rooms may be two lines tall, and the upper line then repeats the vertical walls alone.
    let is_tall = |pair: &[&str]| matches!(*pair, [upper, lower] if !upper.contains('_') && verticals(upper).eq(verticals(lower)));
    let down = if across > 2 && art[1..].chunks(2).all(is_tall) { 2 } else { 1 };
    let rooms = [bottom / down, (right - left) / across];
    let drawing = Drawing {
        lines: spans(text, art),
        left,
        pitch: [down, across],
        rooms,
        strokes: ['_', '|'],
        is_underlined: true,
    };
    Some(drawing.read(text, |pos, characters| match Part::at(pos) {
        Part::Horizontal => Holds::wall_if(characters.filter(|&c| c == '_').count() > 0),
        part => match characters.filter(|&c| c != '_').last() {
            Some('|') if part == Part::Vertical => Holds::Wall,
            mark => Holds::Floor(mark.unwrap_or(' ')),
        },
    }))
}

fn verticals(line: &str) -> impl Iterator<Item = usize> {
    columns(line, |c| c == '|')
}
