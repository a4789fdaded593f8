//! Finds paths that are written as moves, and tells them from words and drawings that use the same letters.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Range;

use super::{Confidence, label};
use crate::check::Point;
use crate::maze::{Dir, Maze};

/// Words of four letters or more that are made of directions. Shorter ones never count among other words.
const WORDS: &[&str] = &[
    "dull", "lull", "rudd", "news", "seen", "sense", "senses", "sees", "sews", "sewn", "ewes", "ween", "wees",
    "newness", "wens", "essen", "wesen", "nennen", "wenn",
];
/// What may stand between two moves.
const BETWEEN: &[char] = &[' ', '\t', ',', ';', '-', '>', '→', '=', '\'', '"', '|', '/'];
const BRACKETS: &[char] = &['[', ']', '(', ')', '{', '}'];

/// The moves of one path keep to one of these, and to one letter case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Alphabet {
    Udlr { upper: bool },
    Compass { upper: bool },
    Names,
}

/// The direction of `U`, `D`, `L`, `R`, `N`, `S`, `W` or `E`, in either case.
#[inline]
pub fn direction(letter: u8) -> Option<Dir> {
    // A table, because a processor cannot predict the turns of a path.
    const DIRS: [Option<Dir>; 256] = {
        let (mut dirs, mut at) = ([None; 256], 0);
        while at < 16 {
            dirs[b"UDLRNSWEudlrnswe"[at] as usize] = Some(Dir::ALL[at % 4]);
            at += 1;
        }
        dirs
    };
    DIRS[usize::from(letter)]
}

fn alphabet(word: &str) -> Option<Alphabet> {
    const NAMES: [&str; 8] = ["up", "down", "left", "right", "north", "south", "west", "east"];
    let made_of =
        |set: &[u8; 4]| word.bytes().fold(true, |all, c| all & set.iter().fold(false, |is, &l| is | (l == c)));
    match () {
        () if made_of(b"UDLR") => Some(Alphabet::Udlr { upper: true }),
        () if made_of(b"udlr") => Some(Alphabet::Udlr { upper: false }),
        () if made_of(b"NSWE") => Some(Alphabet::Compass { upper: true }),
        () if made_of(b"nswe") => Some(Alphabet::Compass { upper: false }),
        () => NAMES.iter().any(|name| name.eq_ignore_ascii_case(word)).then_some(Alphabet::Names),
    }
}

/// Whether `letters` could all be moves of one path.
pub fn is_one_alphabet(letters: &str) -> bool {
    alphabet(letters).is_some()
}

/// Whether `c` may stand between or around moves.
pub fn is_punctuation(c: char) -> bool {
    BETWEEN.contains(&c) || BRACKETS.contains(&c)
}

/// Whether `word` is a single move.
pub fn is_direction(word: &str) -> bool {
    alphabet(word).is_some_and(|alphabet| alphabet == Alphabet::Names || word.len() == 1)
}

/// The rows of the maze, as a program prints them with `W` for a wall and a space for floor. They look like moves.
#[derive(Debug, Default)]
pub struct MazeEcho(OnceCell<HashSet<String>>);

impl MazeEcho {
    fn has(&self, maze: &Maze, line: &str) -> bool {
        let row = |row: &str| row.trim_matches('.').replace('#', "W").replace('.', " ");
        let spaced = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(" ");
        let rows = || maze.to_string().lines().map(row).flat_map(|row| [spaced(&row), row]).collect();
        self.0.get_or_init(rows).contains(line)
    }
}

/// Moves with nothing but punctuation between them.
#[derive(Debug, Clone)]
pub struct Run<'a> {
    pub before: &'a str,
    text: &'a str,
    after: &'a str,
    alphabet: Alphabet,
    /// How many moves.
    pub len: usize,
}

fn ascii_words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut from) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let begin = from + bytes[from..].iter().position(u8::is_ascii_alphabetic)?;
        from = begin + bytes[begin..].iter().take_while(|c| c.is_ascii_alphabetic()).count();
        Some(begin..from)
    })
}

/// The longest run of moves on `line`. Of several that are equally long, the last.
pub fn longest_run(line: &str) -> Option<Run<'_>> {
    let mut latest: Option<(Range<usize>, Alphabet, usize)> = None;
    let runs = ascii_words(line).filter_map(|word| {
        let alphabet = alphabet(&line[word.clone()])?;
        let moves = if alphabet == Alphabet::Names { 1 } else { word.len() };
        let joined = latest
            .take()
            .filter(|(run, same, _)| *same == alphabet && line[run.end..word.start].chars().all(is_punctuation));
        let (begin, before) = joined.map_or((word.start, 0), |(run, _, len)| (run.start, len));
        Some(latest.insert((begin..word.end, alphabet, before + moves)).clone())
    });
    let (at, alphabet, len) = runs.max_by_key(|&(_, _, len)| len)?;
    Some(Run { before: &line[..at.start], after: &line[at.end..], text: &line[at], alphabet, len })
}

/// A word that would be a path, except for one wrong letter. Returns the moves before that letter, and the letter.
pub fn with_stray_letter(line: &str) -> Option<(Run<'_>, char)> {
    let word = ascii_words(line).last().filter(|word| word.len() >= 6)?;
    let (before, text) = (&line[..word.start], &line[word.clone()]);
    let alphabet = Alphabet::Udlr { upper: true };
    let mut strays = text.match_indices(|c| !"UDLR".contains(c));
    let ((len, stray), None) = (strays.next()?, strays.next()) else { return None };
    let run = Run { before, text: &text[..len], after: &line[word.end..], alphabet, len };
    run.stands_alone().then_some((run, stray.chars().next()?))
}

impl<'a> Run<'a> {
    pub fn moves(&self) -> impl Iterator<Item = Dir> + use<'a> {
        let (bytes, named) = (self.text.as_bytes(), self.alphabet == Alphabet::Names);
        let counts = move |&at: &usize| !named || at == 0 || !bytes[at - 1].is_ascii_alphabetic();
        (0..bytes.len()).filter(counts).filter_map(|at| direction(bytes[at]))
    }

    /// Puts [`moves`](Self::moves) into a vector. It is fast if the letters have nothing between them.
    pub fn collect_into(&self, moves: &mut Vec<Dir>) {
        moves.clear();
        if self.len == self.text.len() {
            moves.extend(self.text.bytes().map(|letter| direction(letter).unwrap_or(Dir::Up)));
        } else {
            moves.extend(self.moves());
        }
    }

    /// The paths in the run. `D D R` and `DD RR` may be one path, and `DDR DRD` may be two.
    pub fn paths(&self, maze: &Maze) -> impl Iterator<Item = Run<'a>> {
        let is_apart = self.text.len() > self.len;
        let part = |text: &'a str| {
            let part = Run { text, ..self.clone() };
            Run { len: part.moves().count(), ..part }
        };
        let is_list = is_apart
            && self.alphabet != Alphabet::Names
            && label::words(self.text).any(|word| word.len() > 1)
            && (label::words(self.text).any(|word| part(word).ends_at_goal(maze)) || !self.ends_at_goal(maze));
        let splits = move |c: char| if is_list { !c.is_ascii_alphabetic() } else { c == ']' };
        let parts = is_apart.then(|| self.text.split(splits).filter(|text| label::has_words(text)).map(part));
        (!is_apart).then(|| self.clone()).into_iter().chain(parts.into_iter().flatten())
    }

    pub fn ends_at_goal(&self, maze: &Maze) -> bool {
        self.moves().fold(Point::of(maze, maze.start()), Point::step).is_goal(maze)
    }

    /// Whether the line holds no more than the run, a label that fits a path, and a remark in brackets.
    fn stands_alone(&self) -> bool {
        let (before, after) = (self.before.trim_end_matches(is_punctuation), self.after.trim_start_matches(BETWEEN));
        let ordinal = before.trim_start_matches(['#', '[', '(']).trim_end_matches([':', '.', ' ']);
        let is_numbered = ordinal.parse::<u64>().is_ok() && self.before.contains([':', '.', ')', ']']);
        (before.is_empty() || is_numbered || label::names_path(before))
            && (after.starts_with('(') || matches!(after.trim_matches(is_punctuation), "" | "."))
    }

    /// Whether the line looks like a row of the maze with a path drawn on it.
    fn is_drawing(&self, maze: &Maze) -> bool {
        let rest = self.before.chars().chain(self.after.chars());
        let mut words = label::words(self.before).chain(label::words(self.after));
        self.len + rest.filter(|c| !c.is_whitespace()).count() <= maze.cols()
            && !self.before.contains(':')
            && !self.stands_alone()
            && words.all(|word| word.bytes().all(|c| direction(c).is_some()))
    }

    /// Whether the line tells of one move in words, with no count: `Step 1: right`, `Move right`.
    fn is_step(&self) -> bool {
        let is_told = label::has_words(self.before) && label::words(self.before).all(label::tells_step);
        self.len == 1 && is_told && !self.after.contains(char::is_alphanumeric)
    }

    /// How sure it is that the run is a path. `None` if it is not one.
    pub fn confidence(&self, maze: &Maze, echo: &MazeEcho) -> Option<Confidence> {
        let is_word = |word: &str| word.len() < 4 || WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
        // Most lines of a long answer end here.
        let is_udlr = matches!(self.alphabet, Alphabet::Udlr { .. });
        if is_udlr && self.len > 4 && self.len == self.text.len() && self.before.is_empty() && self.after.is_empty() {
            return Some(Confidence::Certain);
        }
        if self.is_step() {
            return Some(Confidence::Possible);
        }
        let is_lower = matches!(self.alphabet, Alphabet::Udlr { upper: false } | Alphabet::Compass { upper: false });
        let is_labelled = self.before.trim_end().ends_with(':') && !label::names_other(self.before);
        let is_placed = self.stands_alone() || is_labelled && self.after.is_empty();
        if (is_placed || self.len > 1 && !is_lower && !self.is_drawing(maze)) && self.ends_at_goal(maze) {
            return Some(Confidence::Certain);
        }
        let is_order = self.len == 4 && Dir::ALL.iter().all(|&dir| self.moves().any(|other| other == dir));
        let is_spelled = self.alphabet == Alphabet::Names || self.text.len() >= 2 * self.len - 1;
        let is_long = self.len >= 4 && (is_spelled || !label::words(self.text).all(is_word));
        match () {
            () if self.is_drawing(maze) => None,
            () if !is_udlr && self.len > 1 && self.before.is_empty() && echo.has(maze, self.text) => None,
            () if self.stands_alone() && label::has_words(self.before) => Some(Confidence::Certain),
            () if is_order && label::has_words(self.before) => None,
            () if is_long || is_placed && label::announces_path(self.before) => Some(Confidence::Certain),
            () if is_placed && is_udlr && label::role(self.before).is_some() => Some(Confidence::Certain),
            () if self.stands_alone() && self.len < 4 && (is_udlr || !self.before.is_empty()) => {
                Some(Confidence::Certain)
            }
            () if is_lower && self.len > 1 => None,
            () if self.stands_alone() && (2..4).contains(&self.len) => Some(Confidence::Certain),
            () if self.stands_alone() || is_placed && is_udlr => Some(Confidence::Doubtful),
            () => None,
        }
    }
}
