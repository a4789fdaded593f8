//! The markers (start, goal, head) and the labels and signs on cells.

use super::board::Board;
use super::font::Font;
use super::surface::{Anchor, Point, Rect, Surface};
use crate::maze::{Dir, Pos};
use crate::picture::{Label, Look, Marker, Rgb, Sign};

/// With more markers than this, the goals are easy to see, so they are not enlarged.
const MOST_ENLARGED_GOALS: usize = 12;

impl Board {
    pub(super) fn markers_and_labels(&self, surface: &mut impl Surface, mut cells: Vec<(Pos, Look)>) {
        // If the longest label does not fit, draw none. Otherwise some cells would seem to have no number.
        let longest = cells.iter().map(|(_, look)| look).max_by_key(|look| look.label.map(Label::number));
        if longest.is_some_and(|look| label(look, self.cell).is_none()) {
            cells.iter_mut().for_each(|(_, look)| look.label = None);
        }
        // An enlarged head may overlap an end, and is then on top.
        let is_below = |(_, look): &(Pos, Look)| matches!(look.marker, None | Some(Marker::Start | Marker::Goal));
        let (below, above): (Vec<_>, Vec<_>) = cells.into_iter().partition(is_below);
        self.marker_layer(surface, &below);
        self.marker_layer(surface, &above);
    }

    fn marker_layer(&self, surface: &mut impl Surface, cells: &[(Pos, Look)]) {
        let is_crowded = cells.iter().filter(|(_, look)| look.marker.is_some()).count() > MOST_ENLARGED_GOALS;
        let side = |look: &Look| match look.marker {
            Some(Marker::Goal) if is_crowded => self.cell,
            Some(_) => self.smallest_marker.max(self.cell),
            None => self.cell,
        };
        surface.layer();
        let shape_colours: Vec<Rgb> =
            cells.iter().map(|(pos, look)| self.draw_shape(surface, self.centre(*pos), side(look), look)).collect();
        surface.layer();
        for ((pos, look), colour) in cells.iter().zip(shape_colours) {
            draw_symbol(surface, self.centre(*pos), side(look), look, colour.contrast());
            if let Some(sign) = look.sign {
                self.draw_sign(surface, self.centre(*pos), look, sign, colour);
            }
        }
    }

    /// Draws a sign at its side of the cell, or small in a corner if the middle is taken. `behind` is the middle's
    /// colour.
    fn draw_sign(&self, surface: &mut impl Surface, (x, y): Point, look: &Look, sign: Sign, behind: Rgb) {
        let is_crowded = look.marker.is_some() || look.label.is_some() || look.line().is_some();
        let ((down, right), reach, size) = match sign.side() {
            _ if is_crowded => ((-1, -1), 0.3, (0.3 * self.cell).max(9.0)),
            Some(side) => (side.delta(), 0.15, 0.6 * self.cell),
            None => ((0, 0), 0.0, 0.6 * self.cell),
        };
        let at = (x + right as f32 * reach * self.cell, y + down as f32 * reach * self.cell);
        let colour = self.palette.sign(sign, if look.marker.is_some() { behind } else { self.colour(look.background) });
        match sign {
            // As text, a triangle is an emoji in some programs.
            Sign::Next(dir) => surface.triangle(arrow(at, 1.4 * size, dir), colour),
            _ => surface.text(&sign.glyph().to_string(), at, Anchor::Middle, Font::regular(size), colour),
        }
    }

    /// Draws the marker's shape, or a rounded shape behind a label on a line. Returns the colour behind the text.
    fn draw_shape(&self, surface: &mut impl Surface, centre: Point, side: f32, look: &Look) -> Rgb {
        let (colour, width, height, radius) = match (look.marker, look.line()) {
            (Some(marker @ Marker::Head), _) => (self.palette.marker(marker), 0.92, 0.92, 0.46),
            (Some(marker), _) => (self.palette.marker(marker), 0.86, 0.86, 0.18),
            (None, Some((_, kind))) if label(look, side).is_some() => {
                let is_long = look.label.is_some_and(|label| label.number() > 99);
                (self.palette.line(kind), if is_long { 0.94 } else { 0.72 }, 0.72, 0.36)
            }
            _ => return self.colour(look.background),
        };
        let snapped = |share: f32| side - 2.0 * (side * (1.0 - share) / 2.0).round();
        surface.rounded(Rect::around(centre, snapped(width), snapped(height)), side * radius, colour);
        colour
    }
}

/// The text of the label and its font, if the cell has room for it.
fn label(look: &Look, side: f32) -> Option<(String, Font)> {
    let label = look.label?;
    let has_sign = matches!(label, Label::Percent(_)) && side >= 48.0;
    let text = if has_sign { format!("{label}%") } else { label.to_string() };
    let size = (side * if has_sign { 0.27 } else { 0.38 }).max((side * 0.5).min(12.0));
    let font = if look.line().is_some() { Font::bold(size) } else { Font::regular(size) };
    // Measured in bold, so that whether a label fits does not depend on where the path is.
    Font::bold(size).fitted(&text, side * 0.86).map(|fitted| (text, Font { size: fitted.size, ..font }))
}

/// Draws what is on top of the shape: a letter, a label, or the head's diamond.
fn draw_symbol(surface: &mut impl Surface, (x, y): Point, side: f32, look: &Look, colour: Rgb) {
    let mut write = |text: &str, font: Option<Font>, lower: f32| {
        font.inspect(|&font| surface.text(text, (x, y + lower * side), Anchor::Middle, font, colour));
    };
    let letter = match look.marker {
        Some(Marker::Start) => Some("S"),
        Some(Marker::Goal | Marker::HeadOnGoal) => Some("E"),
        Some(Marker::Fault) => Some("!"),
        Some(Marker::Head) | None => None,
    };
    let bold = |text: &str, share: f32| Font::bold(side * share).fitted(text, side * 0.76);
    match (letter, label(look, side), look.marker) {
        // A goal shows its mark too, because that is the length of the solution.
        (Some("E"), Some((text, _)), _) if side >= 32.0 => {
            write("E", bold("E", 0.38), -0.18);
            write(&text, bold(&text, 0.3), 0.2);
        }
        (Some(letter), ..) => write(letter, bold(letter, 0.6), 0.0),
        (None, Some((text, font)), _) => write(&text, Some(font), 0.0),
        (None, None, Some(Marker::Head)) => write("◆", bold("◆", 0.5), 0.0),
        _ => {}
    }
}

fn arrow((x, y): Point, side: f32, dir: Dir) -> [Point; 3] {
    let (down, right) = dir.delta();
    let (down, right) = (down as f32 * side, right as f32 * side);
    [(0.28, 0.0), (-0.15, 0.24), (-0.15, -0.24)]
        .map(|(ahead, aside)| (x + ahead * right + aside * down, y + ahead * down + aside * right))
}
