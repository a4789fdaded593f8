//! What symbols usually mean, before a file's own evidence is weighed.

use std::borrow::Cow;

use crate::text::{narrow, printable};

/// The name of a cell that holds white space.
pub const SPACE: &str = "space";
/// The name of a cell that holds nothing.
pub const EMPTY: &str = "empty";
/// The name of a thin wall, however it is drawn.
pub const LINE: &str = "line";

/// How much a symbol looks like a wall, least first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    Blank,
    Floor,
    /// Floor beside a wall symbol, a wall beside blanks.
    Zero,
    Unknown,
    One,
    /// A wall in some files, a path or a marker in others.
    Wall,
    Solid,
}

const HINTS: &[(Hint, &str)] = &[
    (Hint::Blank, "space empty 255"),
    (Hint::Floor, ". - _ · • □ ⬜ ░ ◻ path open floor free road pass passage way air blank corridor hall 路 空 通"),
    (Hint::Zero, "0 o false ○"),
    (Hint::One, "1 true"),
    (Hint::Wall, "% @ * + x w | ● ×"),
    (Hint::Solid, "# █ ■ ▓ ▒ ▇ ▉ ⬛ ◼ 🧱 -1 wall block blocked obstacle barrier brick rock closed 墙"),
];

/// Start markers, each with the goal markers that pair with it. Earlier ones win.
pub const MARKERS: &[(&str, &[&str])] = &[
    ("s", &["e", "g", "f", "t", "d"]),
    ("start", &["end", "goal", "exit", "finish", "target"]),
    ("entrance", &["exit"]),
    ("a", &["b"]),
    ("p", &["g", "e"]),
    ("2", &["3"]),
    ("起", &["终"]),
    ("入", &["出"]),
    ("green", &["red", "blue"]),
    ("blue", &["red"]),
];

/// `name` as the tables above spell it: `Cell::Wall` is `wall`.
pub fn key(name: &str) -> String {
    let last = name.rsplit(['.', ':']).next().filter(|last| last.len() > 2 && last.starts_with(char::is_alphabetic));
    last.unwrap_or(name).to_lowercase()
}

pub fn hint(name: &str) -> Hint {
    let key = key(name);
    HINTS.iter().find(|(_, names)| names.split(' ').any(|name| name == key)).map_or(Hint::Unknown, |&(hint, _)| hint)
}

pub fn is_marker(name: &str) -> bool {
    let key = key(name);
    MARKERS.iter().any(|(start, goals)| *start == key || goals.contains(&key.as_str()))
}

/// A letter speaks for itself, but a digit, a dot or a colour marks an end only by habit.
pub fn is_convention(name: &str) -> bool {
    !name.starts_with(char::is_alphabetic) || matches!(name, "green" | "red" | "blue")
}

pub fn is_known(name: &str) -> bool {
    hint(name) != Hint::Unknown || is_marker(name)
}

pub fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

/// The one name for all spellings of a symbol: `1.0` and `１` are `1`. It is safe to print.
pub fn name(spelling: &str) -> Cow<'_, str> {
    const LONGEST: usize = 40;
    match spelling.as_bytes() {
        [] => return EMPTY.into(),
        [byte] if byte.is_ascii_graphic() => return spelling.into(),
        [byte] if byte.is_ascii_control() => return format!("U+{byte:04X}").into(),
        _ if spelling.trim().is_empty() => return SPACE.into(),
        _ => {}
    }
    let text: String = spelling.chars().filter(|&c| c != EMOJI_STYLE).take(LONGEST).map(narrow).collect();
    match text.replace(',', ".").parse::<f64>() {
        // `0E01` is a row with a goal in it, and `1.0e+00` a number.
        Ok(number)
            if (!text.contains(['e', 'E']) || text.contains('+')) && number.fract() == 0.0 && number.abs() < 1e9 =>
        {
            (number as i64).to_string().into()
        }
        _ if text.is_empty() => format!("U+{:04X}", u32::from(EMOJI_STYLE)).into(),
        _ => printable(&text).into(),
    }
}

/// Follows a character to ask for its emoji form, and is part of the same cell.
pub const EMOJI_STYLE: char = '\u{fe0f}';
