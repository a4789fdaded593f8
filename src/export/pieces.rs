//! What stands and what is written on a cell.

use super::board::Board;
use super::font::Type;
use super::surface::{Anchor, Point, Rect, Surface};
use crate::maze::{Dir, Pos};
use crate::picture::{Label, Look, Piece, Rgb};

/// More pieces than this are a row of goals, which shows without being enlarged.
const FEW: usize = 12;

impl Board {
    pub(super) fn figures(&self, surface: &mut impl Surface, mut figures: Vec<(Pos, Look)>) {
        // Labels on some cells alone would suggest that the others have none.
        let longest = figures.iter().map(|(_, look)| look).max_by_key(|look| look.label.map(Label::number));
        if longest.is_some_and(|look| label(look, self.cell).is_none()) {
            figures.iter_mut().for_each(|(_, look)| look.label = None);
        }
        // An enlarged head may overlap an end, and is then on top.
        let is_below = |(_, look): &(Pos, Look)| matches!(look.piece, None | Some(Piece::Start | Piece::Goal));
        let (below, above): (Vec<_>, Vec<_>) = figures.into_iter().partition(is_below);
        self.tier(surface, &below);
        self.tier(surface, &above);
    }

    fn tier(&self, surface: &mut impl Surface, figures: &[(Pos, Look)]) {
        let is_crowded = figures.iter().filter(|(_, look)| look.piece.is_some()).count() > FEW;
        let side = |look: &Look| match look.piece {
            Some(Piece::Goal) if is_crowded => self.cell,
            Some(_) => self.least_piece.max(self.cell),
            None => self.cell,
        };
        surface.layer();
        let backs: Vec<Rgb> =
            figures.iter().map(|(pos, look)| self.back(surface, self.centre(*pos), side(look), look)).collect();
        surface.layer();
        for ((pos, look), back) in figures.iter().zip(backs) {
            face(surface, self.centre(*pos), side(look), look, back.contrast());
        }
    }

    /// Draws the piece, or the bead that lifts a label off its line. Gives the colour behind the text.
    fn back(&self, surface: &mut impl Surface, centre: Point, side: f32, look: &Look) -> Rgb {
        let (colour, width, height, radius) = match (look.piece, look.line()) {
            (Some(piece @ Piece::Head(_)), _) => (self.palette.piece(piece), 0.92, 0.92, 0.46),
            (Some(piece), _) => (self.palette.piece(piece), 0.86, 0.86, 0.18),
            (None, Some((_, ink))) if label(look, side).is_some() => {
                let is_long = look.label.is_some_and(|label| label.number() > 99);
                (self.palette.ink(ink), if is_long { 0.94 } else { 0.72 }, 0.72, 0.36)
            }
            _ => return self.colour(look.ground),
        };
        let snapped = |share: f32| side - 2.0 * (side * (1.0 - share) / 2.0).round();
        surface.rounded(Rect::around(centre, snapped(width), snapped(height)), side * radius, colour);
        colour
    }
}

/// The text of the label and its type, where the cell has room for it.
fn label(look: &Look, side: f32) -> Option<(String, Type)> {
    let label = look.label?;
    let has_sign = matches!(label, Label::Percent(_)) && side >= 48.0;
    let text = if has_sign { format!("{label}%") } else { label.to_string() };
    let size = (side * if has_sign { 0.27 } else { 0.38 }).max((side * 0.5).min(12.0));
    let font = if look.line().is_some() { Type::bold(size) } else { Type::regular(size) };
    // Measured in bold, so that whether a label fits does not depend on where the path is.
    Type::bold(size).fitted(&text, side * 0.86).map(|fitted| (text, Type { size: fitted.size, ..font }))
}

fn face(surface: &mut impl Surface, (x, y): Point, side: f32, look: &Look, colour: Rgb) {
    let mut write = |text: &str, font: Option<Type>, lower: f32| {
        font.inspect(|&font| surface.text(text, (x, y + lower * side), Anchor::Middle, font, colour));
    };
    let letter = match look.piece {
        Some(Piece::Start | Piece::Head(None)) => Some("S"),
        Some(Piece::Goal | Piece::Arrived) => Some("E"),
        Some(Piece::Fault) => Some("!"),
        Some(Piece::Head(_)) | None => None,
    };
    let bold = |text: &str, share: f32| Type::bold(side * share).fitted(text, side * 0.76);
    match (letter, label(look, side), look.piece) {
        // The mark on a goal is the length of the solution, which is the point of the search.
        (Some("E"), Some((text, _)), _) if side >= 32.0 => {
            write("E", bold("E", 0.38), -0.18);
            write(&text, bold(&text, 0.3), 0.2);
        }
        (Some(letter), ..) => write(letter, bold(letter, 0.6), 0.0),
        (None, Some((text, font)), _) => write(&text, Some(font), 0.0),
        (None, None, Some(Piece::Head(Some(dir)))) => surface.triangle(arrow((x, y), side, dir), colour),
        _ => {}
    }
}

fn arrow((x, y): Point, side: f32, dir: Dir) -> [Point; 3] {
    let (down, right) = dir.delta();
    let (down, right) = (down as f32 * side, right as f32 * side);
    [(0.28, 0.0), (-0.15, 0.24), (-0.15, -0.24)]
        .map(|(ahead, aside)| (x + ahead * right + aside * down, y + ahead * down + aside * right))
}
