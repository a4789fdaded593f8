//! Where the letters, numbers and signs go in a cell. A blank keeps each apart from the others, and from those of the
//! cell on the left.

use ratatui::layout::{Position, Rect};

use super::signs::{first_whole_row, letter, middle_row};
use crate::maze::{Dir, Terrain};
use crate::picture::{Background, Label, Look, Marker, Sign, TERRAIN_SIGN};

/// A cell that is this high has three whole rows for text.
const TALL: u16 = 3;

/// What a character in a cell stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Glyph {
    /// A marker's letter, or a part of a label.
    Text,
    Sign(Sign),
    /// The sign of the background.
    Ground,
    /// What the cell costs to enter.
    Terrain,
}

/// Whether a cell of this size has room for signs above and below its number.
pub fn is_tall(height: u16) -> bool {
    height >= TALL
}

/// Whether `label` can be written in a cell of this size. The narrowest cells take none, so that the numbers do not all
/// vanish when the first of them reaches 10.
pub fn fits(label: Label, width: u16, height: u16) -> bool {
    match label {
        // A spare row keeps the three numbers apart from those of the cell above.
        Label::Estimate(..) => height > TALL && 1 + label.digits() < usize::from(width),
        _ => label.digits().max(2) < usize::from(width),
    }
}

/// Gives each character that is written on a cell, with its place. On a screen that `lacks_colour`, only their
/// signs tell the head and the queue, so those outrank a number.
#[inline]
pub fn write(
    place: Rect,
    look: &Look,
    ground: Option<char>,
    lacks_colour: bool,
    put: impl FnMut(Position, char, Glyph),
) {
    let sign = match (look.marker, look.sign) {
        (Some(Marker::Head), _) => Some((letter(Marker::Head), Glyph::Text)),
        // An arrow would fit beside some numbers and not beside others.
        (_, Some(Sign::ReachedBy(_))) if look.label.is_some() && !is_tall(place.height) => None,
        (_, Some(sign)) => Some((sign.glyph(), Glyph::Sign(sign))),
        (None, None) => ground.map(|ground| (ground, Glyph::Ground)),
        (Some(_), None) => None,
    };
    let mut sheet = Sheet { place, taken: [0; 8], put };
    match (look.marker.filter(|&marker| marker != Marker::Head), look.label) {
        (Some(marker), label) => sheet.marker(marker, label),
        (None, Some(label)) => {
            let is_head = look.marker == Some(Marker::Head);
            let is_waiting = look.background == Background::Waiting && look.sign.is_none();
            let is_needed = matches!(look.sign, Some(Sign::Next(_))) || (lacks_colour && is_waiting);
            let outranks_label = (is_needed && !look.is_spoken_of) || (lacks_colour && is_head);
            let has_room_for_both = label_length(label, place) + 3 <= place.width;
            let needs_own_row = sign.is_some() && (!is_tall(place.height) || label.terms().is_some());
            match label {
                _ if !needs_own_row || has_room_for_both || !outranks_label => {
                    sheet.label(label, needs_own_row && has_room_for_both)
                }
                Label::Estimate(mark, _) => sheet.label(Label::Cost(mark.into()), false),
                _ => {}
            }
        }
        (None, None) => {}
    }
    if let Some((letter, glyph)) = sign {
        sheet.sign(letter, glyph);
    }
    if look.terrain != Terrain::PLAIN {
        sheet.terrain(look);
    }
}

/// A cell that is being written on.
struct Sheet<F> {
    place: Rect,
    /// For each row, a bit for each column that is written on or must stay blank.
    taken: [u32; 8],
    put: F,
}

/// The columns that `label` takes.
fn label_length(label: Label, place: Rect) -> u16 {
    let digits = label.digits() as u16;
    match label {
        Label::Estimate(..) if digits + 5 <= place.width => digits + 2,
        Label::Estimate(..) => digits + 1,
        _ => digits,
    }
}

impl<F: FnMut(Position, char, Glyph)> Sheet<F> {
    /// The first column that may be written on.
    fn left(&self) -> u16 {
        self.place.x + u16::from(self.place.width > 2)
    }

    /// Where a text of this `length` begins, to be in the middle.
    fn centred(&self, length: u16) -> u16 {
        (self.place.x + self.place.width.saturating_sub(length) / 2).max(self.left())
    }

    /// Writes `text` if it stands apart there, and gives whether it does.
    fn write(&mut self, (x, y): (u16, u16), text: &str, glyph: Glyph) -> bool {
        let length = text.chars().count() as u16;
        if x + length > self.place.right() || y >= self.place.bottom() {
            return false;
        }
        let (columns, taken) =
            (((1 << length) - 1) << (x - self.place.x), &mut self.taken[usize::from(y - self.place.y)]);
        if *taken & columns != 0 {
            return false;
        }
        *taken |= columns | columns << 1 | columns >> 1;
        text.chars().zip(x..).for_each(|(letter, x)| (self.put)(Position::new(x, y), letter, glyph));
        true
    }

    fn marker(&mut self, marker: Marker, label: Option<Label>) {
        let y = middle_row(self.place);
        self.write((self.centred(1), y), letter(marker).encode_utf8(&mut [0; 4]), Glyph::Text);
        // A goal's mark is the length of the solution. It goes under the letter, where there is a row for it.
        if let (Marker::Goal | Marker::HeadOnGoal, Some(label)) = (marker, label) {
            let number = label.to_string();
            self.write((self.centred(number.len() as u16), y + 1), &number, Glyph::Text);
        }
    }

    /// Writes `label` in the middle. It moves to the right if it must, where it `leaves_room` for a sign.
    fn label(&mut self, label: Label, leaves_room: bool) {
        let (length, y) = (label_length(label, self.place), middle_row(self.place));
        // A legend's sample is too narrow for a blank before its number.
        let least = (self.place.x + if leaves_room { 3 } else { 1 }).min(self.place.right() - length);
        let x = self.centred(length).max(least);
        match (label, label.terms()) {
            (_, Some(terms)) => {
                for ((letter, number), y) in terms.into_iter().zip(y - 1..) {
                    self.write((x, y), &format!("{letter}{number:>0$}", usize::from(length) - 1), Glyph::Text);
                }
            }
            (Label::Whole(number), _) => _ = self.write((x, y), itoa::Buffer::new().format(number), Glyph::Text),
            _ => _ = self.write((x, y), &label.to_string(), Glyph::Text),
        }
    }

    /// Writes a sign at its own side if that is free, or else in the first place that is.
    fn sign(&mut self, letter: char, glyph: Glyph) {
        let own_side = if let Glyph::Sign(sign) = glyph { sign.side() } else { None };
        let mut bytes = [0; 4];
        let text = letter.encode_utf8(&mut bytes);
        let _ = [own_side, Some(Dir::Up), Some(Dir::Left)]
            .into_iter()
            .any(|side| self.write(self.beside(side, 1), text, glyph));
    }

    /// Writes the cost in a corner that the line leaves free. A low cell has only its middle.
    fn terrain(&mut self, look: &Look) {
        let text = String::from_iter([TERRAIN_SIGN, look.terrain.digit()]);
        if is_tall(self.place.height) {
            let is_free = |corner: &Dir| look.lines().all(|(sides, _)| !sides.contains(*corner));
            let mut corners = [Dir::UpLeft, Dir::UpRight, Dir::DownLeft, Dir::DownRight].into_iter().filter(is_free);
            let _ = corners.any(|corner| self.write(self.beside(Some(corner), 2), &text, Glyph::Terrain));
        } else if look.line().is_none() {
            self.write(self.beside(None, 2), &text, Glyph::Terrain);
        }
    }

    /// Where a text of this `length` begins, to be next to one `side` or else in the middle.
    fn beside(&self, side: Option<Dir>, length: u16) -> (u16, u16) {
        let (place, (down, right)) = (self.place, side.map_or((0, 0), Dir::delta));
        let last = place.right() - length - u16::from(is_tall(place.height));
        let x = [self.left(), self.centred(length), last][(right + 1) as usize];
        (x, [first_whole_row(place), middle_row(place), place.bottom() - 1][(down + 1) as usize])
    }
}
