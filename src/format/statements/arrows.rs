//! Words with an arrow beside a grid: `START -->` and `<-- END`.

use std::borrow::Cow;

use regex_lite::Captures;

use super::{GOAL, REACH, START, pattern};
use crate::format::Role;

/// `text` with spaces in place of the arrows, so that each cell keeps its place, and the end that the first shows.
pub fn blank_out(text: &str) -> (Cow<'_, str>, Option<Role>) {
    // Only a maze that was drawn by hand has them.
    if text.len() > REACH || !text.contains("--") {
        return (text.into(), None);
    }
    let word = format!("(?:{START}|in|({GOAL}|out))");
    let arrows = pattern(&format!(r"(?mR)^ *{word} *--+>|<--+ *{word} *$"));
    let end = |arrow: Captures| if arrow.get(1).or(arrow.get(2)).is_some() { Role::Goal } else { Role::Start };
    // Outside ASCII, as many spaces as bytes would push the row aside.
    let blank = |arrow: &Captures| arrow[0].replace(|c: char| c.is_ascii(), " ");
    (arrows.replace_all(text, blank), arrows.captures(text).map(end))
}
