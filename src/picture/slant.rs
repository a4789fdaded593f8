//! A line with a diagonal in it, as text. The screen and `solve` draw it alike.

use crate::maze::{Dir, DirSet};

/// The character for a line that runs in the diagonal `dir`.
pub fn slash(dir: Dir) -> char {
    if matches!(dir, Dir::UpLeft | Dir::DownRight) { '╲' } else { '╱' }
}

/// For a line that leaves a cell by `sides`: the character in its middle, and the one after it. `None` if it has no
/// diagonal.
///
/// No character joins a diagonal to another direction. So a turn is a knot, and the next character shows the way on.
pub fn slant(sides: DirSet) -> Option<(char, Option<char>)> {
    let diagonal = sides.into_iter().find(|dir| dir.is_diagonal())?;
    if sides.contains(diagonal.opposite()) {
        return Some((slash(diagonal), None));
    }
    let onward = match (sides.contains(Dir::UpRight), sides.contains(Dir::DownRight)) {
        (true, true) => Some('<'),
        (true, false) => Some('╱'),
        (false, true) => Some('╲'),
        (false, false) => None,
    };
    Some(('+', onward))
}
