//! The markers (start, goal, head) and the labels and signs on cells.

use super::board::Board;
use super::font::Font;
use super::surface::{Anchor, Point, Rect, Surface};
use crate::maze::{Dir, Pos, Terrain};
use crate::picture::{Label, Look, Marker, Rgb, Sign, TERRAIN_SIGN, fit_labels};

/// With more markers than this, the goals are easy to see, so they are not enlarged.
pub(super) const MOST_ENLARGED_GOALS: usize = 12;

/// In pixels. A smaller cell shows only its mark, and not g, h and f.
const SMALLEST_CELL_WITH_ESTIMATE: f32 = 72.0;
/// In pixels. A smaller cell shows its cost only while nothing else is on it.
const SMALLEST_CELL_WITH_CORNERS: f32 = 36.0;

impl Board {
    /// Whether a cell has room for `label`.
    pub(super) fn fits(&self, label: Label) -> bool {
        match label {
            Label::Estimate(..) => self.cell >= SMALLEST_CELL_WITH_ESTIMATE,
            _ => fitted(label, self.cell).is_some(),
        }
    }

    pub(super) fn markers_and_labels(&self, surface: &mut impl Surface, mut cells: Vec<(Pos, Look)>) {
        fit_labels(&mut cells, |label| self.fits(label));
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
            if look.terrain != Terrain::PLAIN && look.marker.is_none() {
                self.draw_terrain(surface, self.centre(*pos), look);
            }
            look.refused_edges.into_iter().for_each(|dir| self.draw_refused_edge(surface, self.centre(*pos), dir));
        }
    }

    /// Writes the cost at the foot of the cell, where no mark is ever written, in a corner that no line takes.
    fn draw_terrain(&self, surface: &mut impl Surface, (x, y): Point, look: &Look) {
        let is_bare = look.label.is_none() && look.sign.is_none() && look.line().is_none();
        let is_free = |corner: &Dir| look.lines().all(|(sides, _)| !sides.contains(*corner));
        let ((down, right), size) = match [Dir::DownRight, Dir::DownLeft, Dir::UpRight].into_iter().find(is_free) {
            Some(corner) if self.cell >= SMALLEST_CELL_WITH_CORNERS => {
                (corner.delta(), if is_bare { 0.22 } else { 0.17 })
            }
            _ if is_bare => ((0, 0), 0.55),
            _ => return,
        };
        let (text, inset) = (format!("{TERRAIN_SIGN}{}", look.terrain.digit()), size * self.cell);
        let at =
            (x + right as f32 * (self.cell / 2.0 - 0.9 * inset), y + down as f32 * (self.cell / 2.0 - 0.62 * inset));
        let colour = self.palette.terrain_ink(self.ground(look.background, look.terrain));
        if let Some(font) = Font::regular(inset.max(8.0)).fitted(&text, self.cell) {
            surface.text(&text, at, Anchor::Middle, font, colour);
        }
    }

    /// Draws a cross on the side of a cell, for a way that leads off the maze.
    fn draw_refused_edge(&self, surface: &mut impl Surface, (x, y): Point, dir: Dir) {
        let ((down, right), size) = (dir.delta(), (0.5 * self.cell).min(28.0));
        let at = (x + right as f32 * self.cell / 2.0, y + down as f32 * self.cell / 2.0);
        let text = Sign::Refused(dir).glyph().to_string();
        surface.text(&text, at, Anchor::Middle, Font::bold(size), self.palette.marker(Marker::Fault));
    }

    /// Draws a sign at its side of the cell, or small in a corner if the middle is taken. `behind` is the middle's
    /// colour.
    fn draw_sign(&self, surface: &mut impl Surface, (x, y): Point, look: &Look, sign: Sign, behind: Rgb) {
        let is_crowded = look.marker.is_some() || look.label.is_some() || look.line().is_some();
        let ((down, right), reach, size) = match sign.side() {
            _ if is_crowded => ((-1, -1), 0.36, (0.24 * self.cell).max(9.0)),
            Some(side) => (side.delta(), 0.15, 0.6 * self.cell),
            None => ((0, 0), 0.0, 0.6 * self.cell),
        };
        let at = (x + right as f32 * reach * self.cell, y + down as f32 * reach * self.cell);
        let colour = self
            .palette
            .sign(sign, if look.marker.is_some() { behind } else { self.ground(look.background, look.terrain) });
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
            (None, Some((_, kind))) if let Some(label) = look.label => match label {
                Label::Estimate(..) => (self.palette.line(kind), 0.62, 0.66, 0.12),
                _ if label.digits() > 2 => (self.palette.line(kind), 0.94, 0.56, 0.28),
                _ => (self.palette.line(kind), 0.66, 0.66, 0.33),
            },
            _ => return self.ground(look.background, look.terrain),
        };
        let snapped = |share: f32| side - 2.0 * (side * (1.0 - share) / 2.0).round();
        surface.rounded(Rect::around(centre, snapped(width), snapped(height)), side * radius, colour);
        colour
    }
}

/// The text of `label` and its bold font, if a cell has room for it.
fn fitted(label: Label, side: f32) -> Option<(String, Font)> {
    let has_sign = matches!(label, Label::Percent(_)) && side >= 48.0;
    let text = if has_sign { format!("{label}%") } else { label.to_string() };
    let size = (side * if has_sign { 0.27 } else { 0.38 }).max((side * 0.5).min(12.0));
    Font::bold(size).fitted(&text, side * 0.8).map(|font| (text, font))
}

/// Writes g, h and f one under another, with the sum in bold.
fn draw_terms(surface: &mut impl Surface, (x, y): Point, side: f32, label: Label, colour: Rgb) {
    let longest = format!("g {}", "0".repeat(label.digits().max(4)));
    let Some(font) = Font::bold(0.18 * side).fitted(&longest, 0.58 * side) else { return };
    let reach = font.width(&longest) / 2.0;
    for ((letter, number), row) in label.terms().into_iter().flatten().zip([-1.0, 0.0, 1.0]) {
        let (y, font) = (y + row * 0.2 * side, Font { bold: row > 0.0, ..font });
        surface.text(&letter.to_string(), (x - reach, y), Anchor::Start, font, colour);
        surface.text(&number.to_string(), (x + reach, y), Anchor::End, font, colour);
    }
}

/// Draws what is on top of the shape: a letter, a label, or the head's diamond.
fn draw_symbol(surface: &mut impl Surface, (x, y): Point, side: f32, look: &Look, colour: Rgb) {
    if let (None | Some(Marker::Head), Some(label @ Label::Estimate(..))) = (look.marker, look.label) {
        return draw_terms(surface, (x, y), side, label, colour);
    }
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
    match (letter, look.label.and_then(|label| fitted(label, side)), look.marker) {
        // A goal shows its mark too, because that is the length of the solution.
        (Some("E"), Some((text, _)), _) if side >= 32.0 => {
            write("E", bold("E", 0.38), -0.18);
            write(&text, bold(&text, 0.3), 0.2);
        }
        (Some(letter), ..) => write(letter, bold(letter, 0.6), 0.0),
        (None, Some((text, font)), _) => write(&text, Some(Font { bold: look.line().is_some(), ..font }), 0.0),
        (None, None, Some(Marker::Head)) => write("◆", bold("◆", 0.5), 0.0),
        _ => {}
    }
}

pub(super) fn arrow((x, y): Point, side: f32, dir: Dir) -> [Point; 3] {
    let (down, right) = dir.delta();
    let side = if dir.is_diagonal() { side * std::f32::consts::FRAC_1_SQRT_2 } else { side };
    let (down, right) = (down as f32 * side, right as f32 * side);
    [(0.28, 0.0), (-0.15, 0.24), (-0.15, -0.24)]
        .map(|(ahead, aside)| (x + ahead * right + aside * down, y + ahead * down - aside * right))
}
