//! Draws walls as thin lines.

use super::surface::{Point, Rect, Surface};
use crate::maze::Dir;
use crate::picture::{Rgb, ThinWall};

/// What thin walls are drawn with. Lengths are whole pixels.
#[derive(Clone, Copy)]
pub(super) struct WallPen {
    pub cell: f32,
    pub width: f32,
    pub ink: Rgb,
}

impl WallPen {
    pub fn new(cell: f32, ink: Rgb) -> WallPen {
        WallPen { cell, width: (cell / 9.0).round().max(if cell < 7.0 { 1.0 } else { 2.0 }), ink }
    }

    /// From the side of a cell to the line through its middle.
    pub fn inset(self) -> f32 {
        ((self.cell - self.width) / 2.0).floor()
    }

    /// Fills the corners that lie inside a thick wall, in the cell whose top left is at (`x`, `y`).
    pub fn fill(self, surface: &mut impl Surface, (x, y): Point, wall: ThinWall, colour: Rgb) {
        let half = |sign: isize| if sign < 0 { (0.0, self.inset()) } else { (self.inset(), self.cell - self.inset()) };
        if wall.solid.len() == Dir::DIAGONAL.len() {
            return surface.rect(Rect::new((x, y), self.cell, self.cell), colour);
        }
        for (down, right) in wall.solid.into_iter().map(Dir::delta) {
            let ((left, width), (top, height)) = (half(right), half(down));
            surface.rect(Rect::new((x + left, y + top), width, height), colour);
        }
    }

    /// Draws the lines of that cell.
    pub fn draw(self, surface: &mut impl Surface, (x, y): Point, ThinWall { arms, solid }: ThinWall) {
        let (WallPen { cell, width, ink }, inset) = (self, self.inset());
        let span = |before, after| {
            let from = if arms.contains(before) { 0.0 } else { inset };
            let to = if arms.contains(after) { cell } else { inset + width };
            (arms.contains(before) || arms.contains(after)).then_some((from, to - from))
        };
        if let Some((left, length)) = span(Dir::Left, Dir::Right) {
            surface.rect(Rect::new((x + left, y + inset), length, width), ink);
        }
        if let Some((top, length)) = span(Dir::Up, Dir::Down) {
            surface.rect(Rect::new((x + inset, y + top), width, length), ink);
        }
        let middle = (x + inset + width / 2.0, y + inset + width / 2.0);
        for (down, right) in arms.into_iter().filter(|dir| dir.is_diagonal()).map(Dir::delta) {
            let corner = (middle.0 + right as f32 * cell / 2.0, middle.1 + down as f32 * cell / 2.0);
            surface.line(middle, corner, width, ink);
        }
        // A post that stands alone is stouter than a line, so that it is not overlooked.
        if arms.is_empty() && solid.is_empty() {
            let side = width + 2.0 * (width / 2.0).round().min(inset);
            surface.rect(Rect::around(middle, side, side), ink);
        }
    }
}
