//! The characters and tones that stand for things on the maze.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use crate::count::Share;
use crate::maze::{Dir, DirSet};
use crate::picture::{Background, LineKind, Look, Marker, Rgb, Sign};
use crate::tui::painter::Painter;
use crate::tui::theme::{Tone, colour};

/// Writes a sign over whatever is at a place, in a colour that shows on it.
pub fn stamp(painter: &mut Painter, at: impl Into<Position>, sign: char, tone: Tone) {
    let cell = &mut painter.buffer[at];
    match cell.bg {
        Color::Rgb(red, green, blue) => cell.fg = colour(Rgb(red, green, blue).contrast()),
        _ if cell.symbol() == "█" => _ = cell.set_style(painter.theme.selected(tone)),
        _ => _ = cell.set_style(painter.theme.tone(tone)),
    }
    cell.set_char(sign).modifier |= Modifier::BOLD;
}

pub fn line_tone(kind: LineKind) -> Tone {
    match kind {
        LineKind::Path => Tone::Accent,
        LineKind::Solution => Tone::Good,
        LineKind::Selected => Tone::Lit,
        LineKind::Route => Tone::Info,
    }
}

pub fn marker_tone(marker: Marker) -> Tone {
    match marker {
        Marker::Start => Tone::Info,
        Marker::Goal | Marker::HeadOnGoal => Tone::Good,
        Marker::Head => Tone::Accent,
        Marker::Fault => Tone::Bad,
    }
}

/// The character for a marker.
pub fn letter(marker: Marker) -> char {
    match marker {
        Marker::Start => 'S',
        Marker::Goal => 'E',
        Marker::HeadOnGoal => '★',
        Marker::Fault => '✗',
        Marker::Head => '◆',
    }
}

/// The sign that tells a background apart without its colour.
pub fn ground_sign(background: Background) -> Option<char> {
    match background {
        Background::Marked(_) => Some('•'),
        Background::Trapped => Some('░'),
        Background::Waiting => Some('○'),
        Background::Heat(Share::All) => Some('●'),
        Background::Heat(Share::None) => Some('·'),
        _ => None,
    }
}

/// The box-drawing character at which a line meets the middle of a cell.
pub fn joint(sides: DirSet, heavy: bool) -> char {
    const HEAVY: [char; 16] = ['•', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
    const LIGHT: [char; 16] = ['·', '╵', '╷', '┊', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
    // No character joins a diagonal to another line.
    (if heavy { HEAVY } else { LIGHT }).get(sides.bits()).copied().unwrap_or('•')
}

/// The character for a line that runs from the middle of a cell towards `dir`.
pub fn straight(dir: Dir, heavy: bool) -> char {
    joint(DirSet::default().with(Some(dir)).with(Some(dir.opposite())), heavy)
}

/// The row of a cell that holds its text and its line across.
///
/// A cell of even height has no middle row. So it is drawn half a row lower than its place, and then this row is
/// exactly in its middle.
#[inline]
pub fn middle_row(place: Rect) -> u16 {
    place.y + place.height / 2
}

/// The first row that a cell does not share with the cell above it.
#[inline]
pub fn first_whole_row(place: Rect) -> u16 {
    place.y + u16::from(place.height.is_multiple_of(2))
}

/// What a character in a cell stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Glyph {
    /// A marker's letter, or a digit.
    Text,
    Sign(Sign),
    /// The sign of the background.
    Ground,
}

/// Gives each character that is written on a cell, with its place. A label must leave one column of the cell free.
#[inline]
pub fn write(place: Rect, look: &Look, ground: Option<char>, mut put: impl FnMut(Position, char, Glyph)) {
    let (mut digits, mut letter_bytes, y) = (itoa::Buffer::new(), [0; 4], middle_row(place));
    let number = look.label.map(|label| digits.format(label.number()));
    let sign = look.sign.map(|sign| (sign.glyph(), Glyph::Sign(sign)));
    // One character may stand before the text.
    let (lead, text) = match (look.marker, number) {
        (Some(Marker::Head), Some(number)) => (Some((letter(Marker::Head), Glyph::Text)), number),
        (Some(marker), _) => (sign, &*letter(marker).encode_utf8(&mut letter_bytes)),
        (None, number) => (sign.or(ground.map(|ground| (ground, Glyph::Ground))), number.unwrap_or("")),
    };
    let length = text.chars().count() as u16;
    // Every number leaves the first column free, so that it cannot touch the number on its left.
    let spare = place.width - length;
    let first = place.x + (spare / 2).max(u16::from(lead.is_some() || number.is_some())).min(spare);
    text.chars().zip(first..).for_each(|(letter, x)| put(Position::new(x, y), letter, Glyph::Text));
    if let Some((letter, glyph)) = lead {
        let side = if let Glyph::Sign(sign) = glyph { sign.side() } else { None };
        let at = match side {
            Some(Dir::Right) if length > 0 && first + length < place.right() => Position::new(place.right() - 1, y),
            _ if length > 0 => Position::new(first - 1, y),
            _ => beside(place, side),
        };
        put(at, letter, glyph);
    }
    // A goal's mark is the length of the solution. It goes under the letter, where there is a row for it.
    if let (Some(Marker::Goal | Marker::HeadOnGoal), Some(number), true) = (look.marker, number, y + 1 < place.bottom())
    {
        let first = place.x + (place.width - number.len() as u16) / 2;
        number.chars().zip(first..).for_each(|(digit, x)| put(Position::new(x, y + 1), digit, Glyph::Text));
    }
}

/// The place in a cell that is next to one `side`, or else in the middle.
fn beside(place: Rect, side: Option<Dir>) -> Position {
    let (x, y, margin) = (place.x + (place.width - 1) / 2, middle_row(place), u16::from(place.width > 3));
    match side {
        Some(Dir::Up) => Position::new(x, first_whole_row(place)),
        Some(Dir::Down) => Position::new(x, place.bottom() - 1),
        Some(Dir::Left) => Position::new(place.x + margin, y),
        Some(Dir::Right) => Position::new(place.right() - 1 - margin, y),
        _ => Position::new(x, y),
    }
}
