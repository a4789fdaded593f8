//! Moves in short forms, spelled out as letters: `→→↓` and `R2 D1`.

use super::{label, letters};
use crate::maze::{Dir, Maze};

/// In the order of [`Dir::ALL`].
const ARROWS: [char; 4] = ['↑', '↓', '←', '→'];

/// `line` with letters for its arrows, unless they are just the punctuation between letters or numbers.
pub fn arrows_to_letters(line: &str) -> Option<String> {
    if line.is_ascii() {
        return None;
    }
    let (first, last) = (line.find(ARROWS)?, line.rfind(ARROWS)?);
    let points_at_text = first == last && line[last..].contains(char::is_alphanumeric);
    let letter = |c| ARROWS.iter().position(|&arrow| arrow == c).map_or(c, |at| Dir::ALL[at].letter());
    (!points_at_text && !line[first..last].contains(char::is_alphanumeric)).then(|| line.chars().map(letter).collect())
}

/// `line` with each counted move repeated: `R3 D`, `3R1D` or `right 3, down 1`, between a label and a remark.
pub fn expand_counts(maze: &Maze, line: &str) -> Option<String> {
    // Limits for huge counts. `longest` moves in one direction already leave the maze, and no path has `most` moves.
    let (longest, most) = (maze.rows().max(maze.cols()), maze.slots());
    line.bytes().fold(false, |any, c| any | c.is_ascii_digit()).then_some(())?;
    let (label, rest) = line.split_at(label_len(line));
    let (body, remark) = rest.split_at(rest.find(" (").unwrap_or(rest.len()));
    let runs = runs(body.trim_matches(letters::is_punctuation))?;
    let is_tally = runs.len() == 4 && Dir::ALL.iter().all(|dir| runs.iter().any(|(other, _)| other == dir));
    if is_tally && label::has_words(label) && !label::announces_path(label) {
        return None;
    }
    let moves = runs.iter().flat_map(|&(dir, count)| std::iter::repeat_n(dir.letter(), count.min(longest)));
    let spelled = format!("{label} {}{remark}", moves.take(most).collect::<String>());
    // Alone, `E2` or `3s` is more likely something else.
    let is_path =
        || label::announces_path(label) || letters::longest_run(&spelled).is_some_and(|run| run.ends_at_goal(maze));
    (runs.len() > 1 || is_path()).then(|| spelled.trim_start().to_owned())
}

/// The length of `Path 2:` or `2.` at the head of a line.
fn label_len(line: &str) -> usize {
    let ordinal = line.len() - line.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let numbered = (ordinal > 0 && line[ordinal..].starts_with(['.', ')'])).then_some(ordinal);
    line.rfind([':', '=']).or(numbered).map_or(0, |at| at + 1)
}

/// Each direction and its count, if `text` holds nothing else and has a count.
fn runs(mut text: &str) -> Option<Vec<(Dir, usize)>> {
    let count_first = text.starts_with(|c: char| c.is_ascii_digit());
    let (mut runs, mut has_count, mut words) = (Vec::new(), false, String::new());
    while !text.is_empty() {
        let before = if count_first { take(&mut text, char::is_ascii_digit) } else { "" };
        let word = direction(&mut text)?;
        let after = if count_first { "" } else { take(&mut text, char::is_ascii_digit) };
        let count = [before, after].into_iter().find(|count| !count.is_empty());
        has_count |= count.is_some();
        runs.push((letters::direction(word.as_bytes()[0])?, count.map_or(Ok(1), str::parse).ok()?));
        words.push_str(if word.len() == 1 { word } else { "" });
        take(&mut text, |&c| letters::is_punctuation(c));
    }
    (has_count && letters::is_one_alphabet(&words)).then_some(runs)
}

/// Takes one letter, or a name with the spaces around it. A letter must touch its count, because `4 DDRR` is a length
/// and a path.
fn direction<'a>(text: &mut &'a str) -> Option<&'a str> {
    let mut rest = text.trim_start();
    let name = take(&mut rest, char::is_ascii_alphabetic);
    let (word, rest) = if name.len() > 1 && letters::is_direction(name) {
        (name, rest.trim_start_matches([' ', 'x']))
    } else {
        text.split_at_checked(1)?
    };
    *text = rest;
    Some(word)
}

fn take<'a>(text: &mut &'a str, fits: impl Fn(&char) -> bool) -> &'a str {
    let taken;
    (taken, *text) = text.split_at(text.find(|c| !fits(&c)).unwrap_or(text.len()));
    taken
}
