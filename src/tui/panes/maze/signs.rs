//! The characters and tones that stand for things on the maze.

use std::cmp::Ordering;

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use crate::count::Share;
use crate::maze::{Dir, DirSet};
use crate::picture::{Background, LineKind, Marker, Rgb, slant};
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
        Background::MarkedFromGoal => Some(':'),
        Background::Trapped => Some('░'),
        Background::Unreachable => Some('╱'),
        Background::Waiting => Some('○'),
        Background::Heat(Share::All) => Some('●'),
        Background::Heat(Share::None) => Some('·'),
        _ => None,
    }
}

/// The sign that fills a whole cell of this background, and its tone.
pub fn hatching(background: Background) -> Option<(char, Tone)> {
    let tone = match background {
        Background::Trapped => Tone::Bad,
        Background::Unreachable => Tone::Lit,
        _ => return None,
    };
    Some((ground_sign(background)?, tone))
}

/// The box-drawing character at which a line meets the middle of a cell.
pub fn joint(sides: DirSet, heavy: bool) -> char {
    const HEAVY: [char; 16] = ['•', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
    const LIGHT: [char; 16] = ['·', '╵', '╷', '┊', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
    slant(sides).map_or_else(|| (if heavy { HEAVY } else { LIGHT })[sides.bits()], |(middle, _)| middle)
}

/// The characters of a line in the middle row of the cell at `place`, each with its column.
pub fn across(place: Rect, sides: DirSet, heavy: bool) -> impl Iterator<Item = (u16, char)> {
    let middle = middle_column(place);
    // A higher cell has rows of its own for a diagonal.
    let onward = slant(sides).and_then(|(_, onward)| onward).filter(|_| place.height == 1);
    let arm = move |side| sides.contains(side).then(|| straight(side, heavy));
    (place.x..place.right()).filter_map(move |x| {
        let sign = match x.cmp(&middle) {
            Ordering::Less => arm(Dir::Left),
            Ordering::Equal => Some(joint(sides, heavy)),
            Ordering::Greater => onward.or(arm(Dir::Right)),
        };
        Some((x, sign?))
    })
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

/// The column of the cell at `place` in which a line runs up and down.
#[inline]
pub fn middle_column(place: Rect) -> u16 {
    place.x + (place.width - 1) / 2
}
