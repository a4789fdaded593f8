//! How sure it is that the cells on a line are a path.

use super::{label, letters};
use crate::check::Point;
use crate::maze::Maze;

/// How sure it is that some text is a path, from most sure to least. Only the surest kind that an answer holds is read.
/// So `Trying (1,0)` is skipped if there are real paths, and is read as a path if there is nothing else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// Could be nothing else.
    Certain,
    /// A table of marks.
    Table,
    /// One cell or step on each line, bare or among words.
    Likely,
    /// Arrows, or one move on each line among words. Beside other paths these are a drawing or a log.
    Possible,
    /// Could as well be a word, or a log of the cells tried.
    Doubtful,
}

/// The confidence of two or more cells between some text. `None` if they are surely not a path, such as the offsets of
/// the four directions, or the start and goal in `Solving (0,0) -> (5,9)`.
pub fn run(
    maze: &Maze,
    points: impl ExactSizeIterator<Item = Point> + Clone,
    before: &str,
    after: &str,
) -> Option<Confidence> {
    let is_move = points.clone().zip(points.clone().skip(1)).take(1).any(|(from, to)| from.dir_to(to).is_some());
    let are_ends = points.clone().all(|point| point.is_end(maze));
    let in_sentence = || {
        let goes_on = label::has_words(after) && !after.trim_start().starts_with('(') || after.contains(':');
        if label::announces_path(before) { goes_on && are_ends } else { goes_on || label::has_words(before) }
    };
    let is_offset = |point: Point| point.row.abs() + point.col.abs() == 1;
    match () {
        () if !is_move && points.len() == 4 && points.clone().all(is_offset) => None,
        () if !is_move && (are_ends || points.len() == 2) && in_sentence() => None,
        () if label::names_other(before) => Some(Confidence::Doubtful),
        () if points.len() == 2 && !are_ends && in_sentence() => Some(Confidence::Likely),
        () => Some(Confidence::Certain),
    }
}

/// The words of `text` that are the same on each line of a path printed one step to a line.
pub fn wording(text: &str) -> impl Iterator<Item = &str> {
    label::words(text).filter(|word| !letters::is_direction(word))
}

/// The confidence of a line's only cell, if the lines around it make it part of a path.
pub fn cell(is_round: bool, before: &str, after: &str) -> Confidence {
    match () {
        () if is_round && wording(before).chain(wording(after)).next().is_none() => Confidence::Certain,
        () if label::names_other(before) || label::names_other(after) => Confidence::Doubtful,
        () => Confidence::Likely,
    }
}
