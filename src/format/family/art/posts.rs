//! Walls between posts: `+--+`, `o---o` and box-drawing lines.

use super::{Drawing, columns, lattice, runs, spans};
use crate::format::family::Attempt;
use crate::format::family::lines::{is_blank, place, sample, second_grid, span};
use crate::format::family::rooms::{Holds, Part};
use crate::format::lexicon::is_box_drawing;
use crate::format::{Error, Place};

const LEVEL: &[char] = &['-', '─', '━', '═', '=', '_'];
const UPRIGHT: &[char] = &['|', '│', '┃', '║'];
/// The box-drawing characters with an arm that goes down.
const HANGING: &str = "│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻";

pub fn find(text: &str, lines: &[&str]) -> Attempt {
    let bytes = text.as_bytes();
    // Every box-drawing character begins with this byte.
    if memchr::memchr2(b'|', 0xe2, bytes).is_none() {
        return Ok(None);
    }
    let Some(post) = lines.iter().find_map(|line| post_of(line)) else { return Ok(None) };
    let is_post =
        |c: char| c == post && c.is_ascii() || is_box_drawing(c) && !LEVEL.contains(&c) && !UPRIGHT.contains(&c);
    let has_posts = |line: &str| line.contains(is_post) && (post != 'o' && post != '*' || !line.contains(UPRIGHT));
    let is_art = |line: &str| {
        let drawn = line.chars().filter(|&c| is_post(c) || UPRIGHT.contains(&c)).count();
        let other = line.chars().filter(|&c| !c.is_whitespace() && !LEVEL.contains(&c)).count() - drawn;
        if line.contains(UPRIGHT) {
            true
        } else {
            drawn > 0 && other <= drawn + 8 && (line.contains(LEVEL) || drawn > other)
                || drawn == 0 && (1..=2).contains(&other)
        }
    };
    let trimmed = |run: &std::ops::Range<usize>| {
        let first = run.clone().find(|&at| has_posts(lines[at]))?;
        Some(first..run.clone().rfind(|&at| has_posts(lines[at]))? + 1).filter(|run| run.len() >= 3)
    };
    let mut runs = runs(lines, is_art).into_iter().filter_map(|run| trimmed(&run));
    let Some(run) = runs.next() else { return Ok(None) };

    // A blank line is a row of rooms only where it is all that parts two rows of posts.
    let all = &lines[run.clone()];
    let is_kept = |&(at, line): &(usize, &&str)| !is_blank(line) || has_posts(all[at - 1]) && has_posts(all[at + 1]);
    if let Some(at) = (1..all.len() - 1).find(|&at| {
        is_blank(all[at])
            && is_closed(all[at - 1])
            && all[at + 1..].iter().find(|line| !is_blank(line)).is_some_and(|line| is_closed(line))
    }) {
        return Err(second_grid(text, all[at + 1]));
    }
    let art: Vec<&str> = all.iter().enumerate().filter(is_kept).map(|(_, &line)| line).collect();
    let is_joint = |line: &str, c: char| UPRIGHT.contains(&c) || is_post(c) && has_posts(line);
    let joints = |line: &'_ str| {
        let has_posts = has_posts(line);
        columns(line, move |c| UPRIGHT.contains(&c) || has_posts && is_post(c)).collect::<Vec<_>>()
    };
    let Some((left, across, right)) = lattice(art.iter().flat_map(|line| joints(line))) else { return Ok(None) };
    let Some((_, down, bottom)) = lattice((0..art.len()).filter(|&at| has_posts(art[at]))) else { return Ok(None) };

    // Lines that keep to no lattice are cells like any others, unless the top wall promises one.
    let promised = lattice(joints(art[0]).into_iter())
        .filter(|&(first, step, last)| post.is_ascii() && step > 1 && last - first > step);
    if let Some((first, step, _)) = promised.filter(|_| across == 1 || down == 1) {
        let error = Error::bad("this wall is out of line with the posts of the top wall")
            .with_mend("add or remove characters, or a line, before it");
        let stray = art.iter().find_map(|line| {
            let mut characters = line.char_indices().enumerate();
            characters
                .find(|&(col, (_, c))| col.abs_diff(first) % step != 0 && is_joint(line, c))
                .map(|(_, (at, _))| span(text, line).start + at)
        });
        let doubled =
            art.windows(2).find(|pair| has_posts(pair[0]) == has_posts(pair[1])).map(|pair| place(text, pair[1]));
        return Err(error.at(stray.map(|at| Place::of(text, at)).or(doubled)));
    }
    let rooms = [bottom / down, (right - left) / across];
    if across == 1 || down == 1 && post.is_ascii() || rooms == [1, 1] {
        return Ok(None);
    }
    if let Some(other) = runs.find(|other| other.len() > 3) {
        return Err(second_grid(text, lines[other.start.max(run.start)]));
    }

    let stroke =
        |kinds: &[char]| art.iter().flat_map(|line| line.chars()).find(|c| kinds.contains(c)).unwrap_or(kinds[0]);
    let strokes = [stroke(LEVEL), stroke(UPRIGHT)];
    let drawing =
        Drawing { lines: spans(text, &art), left, pitch: [down, across], rooms, strokes, is_underlined: false };
    let found = drawing.read(text, (&lines[..run.start], &lines[run.end..]), |pos, characters| {
        match (Part::at(pos), characters.next()) {
            (Part::Upright, Some(c)) if down == 1 => Holds::wall_if(HANGING.contains(c)),
            (Part::Room, _) if down == 1 => Holds::Floor(' '),
            (Part::Level, Some(c)) if LEVEL.contains(&c) => Holds::Wall,
            (Part::Upright, Some(c)) if UPRIGHT.contains(&c) => Holds::Wall,
            (_, c) => Holds::Floor(c.unwrap_or(' ')),
        }
    });
    found.map(Some)
}

/// The character that stands at the ends of a level wall in `line`, if that is a wall between posts.
fn post_of(line: &str) -> Option<char> {
    let mut characters = sample(line).chars().peekable();
    while let Some(c) = characters.next() {
        let is_post = "+o*·".contains(c) || is_box_drawing(c) && !LEVEL.contains(&c);
        if is_post && characters.peek().is_some_and(|next| LEVEL.contains(next)) {
            let after = characters.find(|next| !LEVEL.contains(next));
            if after.is_some_and(|after| after == c || is_box_drawing(after) && is_box_drawing(c)) {
                return Some(c);
            }
        }
    }
    None
}

/// Whether `line` is an outer wall: level strokes all along, but for a gap.
fn is_closed(line: &str) -> bool {
    line.contains(LEVEL) && !line.contains(UPRIGHT) && line.split_whitespace().count() <= 2 && line.trim().len() > 8
}
