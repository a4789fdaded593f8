//! Walls between posts: `+--+`, `o---o` and box-drawing lines.

use std::ops::Range;

use super::{Drawing, columns, lattice, runs, spans};
use crate::format::Error;
use crate::format::family::Attempt;
use crate::format::family::lines::{is_blank, place, sample, second_grid};
use crate::format::family::rooms::{Holds, Part};
use crate::format::family::table::is_prose;
use crate::format::lexicon::is_box_drawing;

const LEVEL: &[char] = &['-', '─', '━', '═', '=', '_'];
const UPRIGHT: &[char] = &['|', '│', '┃', '║'];
/// The box-drawing characters with an arm that goes down.
const HANGING: &str = "│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻";

/// In lines. Taller boxes frame something else.
const TALLEST_ROOM: usize = 16;

pub fn find(text: &str, lines: &[&str]) -> Attempt {
    let Some(post) = lines.iter().find_map(|line| Post::of(line)) else { return Ok(None) };
    let mut runs =
        runs(lines, |line| post.is_drawing(line)).into_iter().filter_map(|run| post.between_walls(lines, run));
    let Some(run) = runs.next() else { return Ok(None) };
    let art = post.without_gaps(text, &lines[run.clone()])?;
    if !art.iter().any(|line| line.contains(UPRIGHT)) {
        return Ok(None);
    }
    let Some((left, across, right)) = lattice(art.iter().flat_map(|line| post.joints(line))) else { return Ok(None) };
    let Some((_, down, bottom)) = lattice((0..art.len()).filter(|&at| post.is_in(art[at]))) else { return Ok(None) };
    let rooms = [bottom / down, (right - left) / across];

    // Lines that keep to no lattice are cells like any others, unless the top wall promises one.
    if across == 1 || down == 1 && post != Post::Box {
        return post.stray(text, &art).map_or(Ok(None), Err);
    }
    if rooms == [1, 1] || down > TALLEST_ROOM {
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
    let holds = |pos, characters: &mut dyn Iterator<Item = char>| match (Part::at(pos), characters.next()) {
        (Part::Upright, Some(c)) if down == 1 => Holds::wall_if(HANGING.contains(c)),
        (Part::Room, _) if down == 1 => Holds::Floor(' '),
        (Part::Level, Some(c)) if LEVEL.contains(&c) => Holds::Wall,
        (Part::Upright, Some(c)) if UPRIGHT.contains(&c) => Holds::Wall,
        (_, c) => Holds::Floor(c.unwrap_or(' ')),
    };
    drawing.read(text, (&lines[..run.start], &lines[run.end..]), holds).map(Some)
}

/// What stands where walls meet.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Post {
    Plain(char),
    /// Any box-drawing character but the straight ones.
    Box,
}

impl Post {
    /// The post at both ends of a level wall in `line`, if it has one.
    fn of(line: &str) -> Option<Post> {
        let mut characters = sample(line).chars().peekable();
        while let Some(c) = characters.next() {
            let post = if "+o*·".contains(c) { Post::Plain(c) } else { Post::Box };
            let begins_wall = post.is(c) && characters.peek().is_some_and(|next| LEVEL.contains(next));
            if begins_wall && characters.find(|next| !LEVEL.contains(next)).is_some_and(|end| post.is(end)) {
                return Some(post);
            }
        }
        None
    }

    fn is(self, c: char) -> bool {
        match self {
            Post::Plain(post) => c == post,
            Post::Box => is_box_drawing(c) && !LEVEL.contains(&c) && !UPRIGHT.contains(&c),
        }
    }

    /// Whether `line` is a row of posts. Among upright walls, `o` and `*` are marks in rooms.
    fn is_in(self, line: &str) -> bool {
        line.contains(|c| self.is(c)) && (matches!(self, Post::Box | Post::Plain('+')) || !line.contains(UPRIGHT))
    }

    /// The columns of the posts and the upright walls in `line`.
    fn joints(self, line: &str) -> impl Iterator<Item = usize> {
        let has_posts = self.is_in(line);
        columns(line, move |c| UPRIGHT.contains(&c) || has_posts && self.is(c))
    }

    /// Whether `line` can be part of a drawing, perhaps with a label beside it.
    fn is_drawing(self, line: &str) -> bool {
        const LABEL: usize = 8;
        if let Some((first, last)) = line.find(UPRIGHT).zip(line.rfind(UPRIGHT)) {
            return !is_prose(sample(&line[first..last]));
        }
        let posts = line.chars().filter(|&c| self.is(c)).count();
        let others = line.chars().filter(|c| !c.is_whitespace() && !LEVEL.contains(c)).count() - posts;
        match posts {
            // A row that is open at both ends may hold nothing but markers.
            0 => (1..=2).contains(&others),
            _ => others < posts || line.contains(LEVEL) && others <= posts + LABEL,
        }
    }

    /// `run` from its first row of posts to its last.
    fn between_walls(self, lines: &[&str], run: Range<usize>) -> Option<Range<usize>> {
        let mut walls = run.filter(|&at| self.is_in(lines[at]));
        Some(walls.next()?..walls.next_back()? + 1).filter(|run| run.len() >= 3)
    }

    /// `lines` less the blank ones, but for those that are all that parts two rows of posts.
    fn without_gaps<'a>(self, text: &str, lines: &[&'a str]) -> Result<Vec<&'a str>, Error> {
        let is_outer_wall = |line: &str| {
            line.contains(LEVEL)
                && !line.contains(UPRIGHT)
                && line.split_whitespace().count() <= 2
                && line.trim().len() > 8
        };
        let mut kept: Vec<&str> = Vec::new();
        for (at, &line) in lines.iter().enumerate().filter(|(_, line)| !is_blank(line)) {
            if let Some(&above) = kept.last().filter(|_| is_blank(lines[at - 1])) {
                if is_outer_wall(above) && is_outer_wall(line) {
                    return Err(second_grid(text, line));
                }
                kept.extend((self.is_in(above) && self.is_in(line)).then_some(lines[at - 1]));
            }
            kept.push(line);
        }
        Ok(kept)
    }

    /// The first place that breaks the lattice of the top wall, if that has one.
    fn stray(self, text: &str, art: &[&str]) -> Option<Error> {
        let (first, step, _) = lattice(self.joints(art[0]))
            .filter(|&(first, step, last)| self != Post::Box && step > 1 && last - first > step)?;
        let off_lattice = art.iter().find_map(|line| {
            let col = self.joints(line).find(|col| col.abs_diff(first) % step != 0)?;
            line.char_indices().nth(col).map(|(at, _)| &line[at..])
        });
        let doubled = || art.windows(2).find(|pair| self.is_in(pair[0]) == self.is_in(pair[1])).map(|pair| pair[1]);
        let error = Error::bad("this wall is out of line with the posts of the top wall");
        Some(
            error
                .with_mend("add or remove characters, or a line, before it")
                .at(off_lattice.or_else(doubled).map(|part| place(text, part))),
        )
    }
}
