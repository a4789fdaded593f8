//! Walls between posts: `+--+`, `+ - +`, `o---o`, box-drawing lines, and ` - - ` with a space for each post.

use super::{Drawing, columns, lattice, runs, spans};
use crate::format::Error;
use crate::format::candidate::{Candidate, MAX_CANDIDATES};
use crate::format::family::rooms::{Holds, Part};
use crate::format::family::table::is_prose;
use crate::format::lexicon::is_box_drawing;
use crate::format::lines::{Page, is_blank, place, sample, span_of_all};
use crate::text::tr;

const HORIZONTAL: &[char] = &['-', '─', '━', '═', '=', '_'];
const VERTICAL: &[char] = &['|', '│', '┃', '║'];
/// The box-drawing characters with an arm that goes down.
const HANGING: &str = "│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻";

/// In lines. Taller boxes frame something else.
const TALLEST_ROOM: usize = 16;

pub fn find(Page { text, lines, .. }: Page) -> Vec<Candidate> {
    let is_top_wall =
        |pair: &[&str]| pair[0].starts_with(" -") && Post::Blank.is_in(pair[0]) && pair[1].starts_with('|');
    let blank = || lines.windows(2).any(is_top_wall).then_some(Post::Blank);
    let Some(post) = lines.iter().find_map(|line| Post::of(line)).or_else(blank) else { return Vec::new() };
    let drawings = runs(lines, |line| post.is_drawing(line)).into_iter().flat_map(|run| post.drawings(&lines[run]));
    drawings.filter_map(|art| candidate(text, post, &art)).take(MAX_CANDIDATES).collect()
}

fn candidate(text: &str, post: Post, art: &[&str]) -> Option<Candidate> {
    let art = &art[art.iter().position(|line| post.is_in(line))?..=art.iter().rposition(|line| post.is_in(line))?];
    if art.len() < 3 || !art.iter().any(|line| line.contains(VERTICAL)) {
        return None;
    }
    let (left, across, right) = lattice(art.iter().flat_map(|line| post.joints(line)))?;
    let (_, down, bottom) = lattice((0..art.len()).filter(|&at| post.is_in(art[at])))?;
    let rooms = [bottom / down, (right - left) / across];

    // Lines that keep to no lattice are cells like any others, unless the top wall promises one.
    if across == 1 || down == 1 && post != Post::Box {
        return Some(Candidate::new(span_of_all(text, art), [art.len(), right - left], Err(post.stray(text, art)?)));
    }
    // A table with lines around it has words or numbers in most of its boxes.
    let letters =
        art.iter().take(64).flat_map(|line| sample(line).chars()).filter(|&c| c.is_alphanumeric() && !post.is(c));
    if rooms == [1, 1] || down > TALLEST_ROOM || letters.count() > (rooms[0] * rooms[1]).max(4) {
        return None;
    }

    let stroke =
        |kinds: &[char]| art.iter().flat_map(|line| line.chars()).find(|c| kinds.contains(c)).unwrap_or(kinds[0]);
    let strokes = [stroke(HORIZONTAL), stroke(VERTICAL)];
    let drawing =
        Drawing { lines: spans(text, art), left, pitch: [down, across], rooms, strokes, is_underlined: false };
    let holds = |pos, characters: &mut dyn Iterator<Item = char>| match (Part::at(pos), characters.next()) {
        (Part::Vertical, Some(c)) if down == 1 => Holds::wall_if(HANGING.contains(c)),
        (Part::Room, _) if down == 1 => Holds::Floor(' '),
        (Part::Horizontal, Some(c)) if HORIZONTAL.contains(&c) => Holds::Wall,
        (Part::Vertical, Some(c)) if VERTICAL.contains(&c) => Holds::Wall,
        (_, c) => Holds::Floor(c.unwrap_or(' ')),
    };
    Some(drawing.read(text, holds))
}

/// What stands where walls meet.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Post {
    Plain(char),
    /// Any box-drawing character but the straight ones.
    Box,
    Blank,
}

impl Post {
    /// The post at both ends of a horizontal wall in `line`, if it has one.
    fn of(line: &str) -> Option<Post> {
        let mut characters = sample(line).chars().filter(|&c| c != ' ').peekable();
        while let Some(c) = characters.next() {
            let post = if "+o*·".contains(c) { Post::Plain(c) } else { Post::Box };
            let begins_wall = post.is(c) && characters.peek().is_some_and(|next| HORIZONTAL.contains(next));
            if begins_wall && characters.find(|next| !HORIZONTAL.contains(next)).is_some_and(|end| post.is(end)) {
                return Some(post);
            }
        }
        None
    }

    fn is(self, c: char) -> bool {
        match self {
            Post::Plain(post) => c == post,
            Post::Box => is_box_drawing(c) && !HORIZONTAL.contains(&c) && !VERTICAL.contains(&c),
            Post::Blank => false,
        }
    }

    /// Whether `line` is a row of posts. Among vertical walls, `o` and `*` are marks in rooms.
    fn is_in(self, line: &str) -> bool {
        match self {
            Post::Blank => line.chars().all(|c| c == ' ' || c == '-'),
            Post::Box | Post::Plain('+') => line.contains(|c| self.is(c)),
            Post::Plain(post) => line.contains(post) && !line.contains(VERTICAL),
        }
    }

    /// The columns of the posts and the vertical walls in `line`.
    fn joints(self, line: &str) -> impl Iterator<Item = usize> {
        let has_posts = self.is_in(line);
        let blanks = line.match_indices(" -").map(|(col, _)| col).filter(move |_| has_posts && self == Post::Blank);
        columns(line, move |c| VERTICAL.contains(&c) || has_posts && self.is(c)).chain(blanks)
    }

    /// Whether `line` can be part of a drawing, perhaps with a label beside it.
    fn is_drawing(self, line: &str) -> bool {
        const LABEL: usize = 8;
        if let Some((first, last)) = line.find(VERTICAL).zip(line.rfind(VERTICAL)) {
            return !is_prose(sample(&line[first..last]));
        }
        let posts = line.chars().filter(|&c| self.is(c)).count();
        let others = line.chars().filter(|c| !c.is_whitespace() && !HORIZONTAL.contains(c)).count() - posts;
        match posts {
            // A row that is open at both ends may hold nothing but markers.
            0 => (1..=2).contains(&others) || self.is_in(line),
            _ => others < posts || line.contains(HORIZONTAL) && others <= posts + LABEL,
        }
    }

    /// The drawings in `lines`, less the blank lines, but for those that stand for a row with nothing to draw.
    fn drawings<'a>(self, lines: &[&'a str]) -> Vec<Vec<&'a str>> {
        let is_outer_wall = |line: &str| {
            line.contains(HORIZONTAL)
                && !line.contains(VERTICAL)
                && line.split_whitespace().count() <= 2
                && line.trim().len() > 8
        };
        let (mut drawings, mut kept) = (Vec::new(), Vec::<&str>::new());
        for (at, &line) in lines.iter().enumerate().filter(|(_, line)| !is_blank(line)) {
            if let Some(&above) = kept.last().filter(|_| is_blank(lines[at - 1])) {
                if is_outer_wall(above) && is_outer_wall(line) {
                    drawings.push(std::mem::take(&mut kept));
                } else if self.is_in(above) == self.is_in(line) && (self.is_in(line) || self == Post::Blank) {
                    kept.push(lines[at - 1]);
                }
            }
            kept.push(line);
        }
        drawings.push(kept);
        drawings
    }

    /// The first place that breaks the lattice of the top wall, if that has one.
    fn stray(self, text: &str, art: &[&str]) -> Option<Error> {
        let (first, step, _) = lattice(self.joints(art[0]))
            .filter(|&(first, step, last)| self != Post::Box && step > 1 && last - first > step)
            .filter(|_| art.iter().any(|line| line.trim().contains(' ')))?;
        let off_lattice = art.iter().filter_map(|line| {
            let col = self.joints(line).find(|col| col.abs_diff(first) % step != 0)?;
            line.char_indices().nth(col).map(|(at, _)| &line[at..])
        });
        let doubled = art.windows(2).filter(|pair| self.is_in(pair[0]) == self.is_in(pair[1])).map(|pair| pair[1]);
        // One slip is an error. With many, the strokes are cells like any others.
        let slips: Vec<&str> = off_lattice.chain(doubled).take(3).collect();
        let error = Error::bad(tr!("read-wall-out-of-line")).with_hint(tr!("read-wall-out-of-line-hint"));
        slips.first().filter(|_| slips.len() <= 2).map(|part| error.at(place(text, part)))
    }
}
