//! The characters and tones that stand for things on the maze.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use crate::count::Share;
use crate::maze::{Dir, DirSet};
use crate::picture::{Background, LineKind, Look, Marker, Rgb};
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
        Marker::Head(_) => Tone::Accent,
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
        Marker::Head(None) => '◆',
        Marker::Head(Some(dir)) => ['▲', '▼', '◀', '▶'][dir as usize],
    }
}

/// The sign that tells a background apart without its colour.
pub fn ground_sign(background: Background) -> Option<char> {
    match background {
        Background::Trail(0 | 1) => Some('•'),
        Background::Trail(_) => Some('·'),
        Background::Pruned => Some('×'),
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
    (if heavy { HEAVY } else { LIGHT })[sides.bits()]
}

/// The character for a line that runs from the middle of a cell towards `dir`.
pub fn straight(dir: Dir, heavy: bool) -> char {
    joint(DirSet::default().with(Some(dir)).with(Some(dir.opposite())), heavy)
}

/// What is written in the middle of a cell that is `width` wide: a letter, a number, both or neither.
pub fn cell_text(look: &Look, width: u16) -> ShortText {
    let mut text = ShortText::default();
    let is_head = matches!(look.marker, Some(Marker::Head(_)));
    let mut digits = itoa::Buffer::new();
    let number = look.label.map_or("", |label| digits.format(label.number()));
    let letter = look.marker.filter(|_| !is_head || number.is_empty() || number.len() > usize::from(width)).map(letter);
    letter.into_iter().for_each(|letter| text.push(letter));
    // The start's depth is always 0, so it is left out.
    if look.marker != Some(Marker::Start) && text.len + number.len() <= usize::from(width) {
        number.chars().for_each(|digit| text.push(digit));
    }
    text
}

/// A few characters, with no allocation: there may be one of these for each cell on the screen.
#[derive(Default)]
pub struct ShortText {
    chars: [char; 12],
    len: usize,
}

impl ShortText {
    fn push(&mut self, letter: char) {
        self.chars[self.len] = letter;
        self.len += 1;
    }

    /// Each character with its column, centred in `place`; to the right in the smallest cells.
    pub fn across(&self, place: Rect, is_number: bool) -> impl Iterator<Item = (u16, char)> + '_ {
        let spare = place.width - self.len as u16;
        (place.x + if place.height == 1 && is_number { spare } else { spare / 2 }..)
            .zip(self.chars[..self.len].iter().copied())
    }
}
