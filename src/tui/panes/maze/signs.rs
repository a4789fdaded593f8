//! The characters and tones that stand for things on the maze.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use crate::count::Share;
use crate::maze::Dir;
use crate::picture::{Ground, Ink, Links, Look, Piece, Rgb};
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

pub fn ink_tone(ink: Ink) -> Tone {
    match ink {
        Ink::Path => Tone::Accent,
        Ink::Solution => Tone::Good,
        Ink::Lit => Tone::Lit,
        Ink::Route => Tone::Info,
    }
}

pub fn piece_tone(piece: Piece) -> Tone {
    match piece {
        Piece::Start => Tone::Info,
        Piece::Goal | Piece::Arrived => Tone::Good,
        Piece::Head(_) => Tone::Accent,
        Piece::Fault => Tone::Bad,
    }
}

/// The character for a piece.
pub fn letter(piece: Piece) -> char {
    match piece {
        Piece::Start => 'S',
        Piece::Goal => 'E',
        Piece::Arrived => '★',
        Piece::Fault => '✗',
        Piece::Head(None) => '◆',
        Piece::Head(Some(dir)) => ['▲', '▼', '◀', '▶'][dir as usize],
    }
}

/// The sign that tells a ground apart without its colour.
pub fn ground_sign(ground: Ground) -> Option<char> {
    match ground {
        Ground::Trail(0 | 1) => Some('•'),
        Ground::Trail(_) => Some('·'),
        Ground::Pruned => Some('×'),
        Ground::Trapped => Some('░'),
        Ground::Waiting => Some('○'),
        Ground::Heat(Share::All) => Some('●'),
        Ground::Heat(Share::None) => Some('·'),
        _ => None,
    }
}

/// The box-drawing character at which a line meets the middle of a cell.
pub fn joint(links: Links, heavy: bool) -> char {
    const HEAVY: [char; 16] = ['•', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
    const LIGHT: [char; 16] = ['·', '╵', '╷', '┊', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
    (if heavy { HEAVY } else { LIGHT })[links.bits()]
}

/// The character for a line that runs from the middle of a cell towards `dir`.
pub fn straight(dir: Dir, heavy: bool) -> char {
    joint(Links::default().with(Some(dir)).with(Some(dir.opposite())), heavy)
}

/// What is written in the middle of a cell that is `width` wide: a letter, a number, both or neither.
pub fn cell_text(look: &Look, width: u16) -> ShortText {
    let mut text = ShortText::default();
    let is_head = matches!(look.piece, Some(Piece::Head(_)));
    let mut digits = itoa::Buffer::new();
    let number = look.label.map_or("", |label| digits.format(label.number()));
    let letter = look.piece.filter(|_| !is_head || number.is_empty() || number.len() > usize::from(width)).map(letter);
    letter.into_iter().for_each(|letter| text.push(letter));
    // The start's depth is always 0, so it is left out.
    if look.piece != Some(Piece::Start) && text.len + number.len() <= usize::from(width) {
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
