//! The ends of a printed maze: a ring with an S, and a disc with an E. They never cover a wall.

use super::{INK, PAPER, Sheet};
use crate::export::font::Font;
use crate::export::markers::{MOST_ENLARGED_GOALS, arrow};
use crate::export::surface::{Anchor, Point, Rect, Surface};
use crate::maze::{Cell, Dir, Tile};
use crate::picture::{Marker, Rgb};

/// Walls show on it, and so does a white letter.
const HALO: Rgb = Rgb::hex(0xa0a0a0);

impl Sheet<'_> {
    /// Each end, and whether it may take more room than its cell. Many goals may not: they would run together.
    fn each_end(&self) -> Vec<(Cell, Marker, bool)> {
        let Some(maze) = self.scene.maze() else { return Vec::new() };
        let goals = maze.goals().iter().filter(|&&goal| goal != maze.start());
        let goals = goals.map(|&goal| (goal, Marker::Goal, maze.goals().len() <= MOST_ENLARGED_GOALS));
        goals.chain([(maze.start(), Marker::Start, true)]).collect()
    }

    fn door(&self, cell: Cell) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&side| self.scene.is_door(cell, side))
    }

    /// The width of a sign inside the maze.
    fn sign_size(&self) -> f32 {
        0.76 * self.walls.passage() * self.cell
    }

    /// Draws a large pale sign under each end whose own sign is too small to be found.
    pub(super) fn halos(&self, surface: &mut impl Surface) {
        let mut ends = self.each_end();
        ends.retain(|&(cell, _, is_large)| is_large && self.sign_size() < 0.5 * self.em && self.door(cell).is_none());
        surface.layer();
        ends.iter().for_each(|&(cell, ..)| disc(surface, self.centre(cell), 3.0 * self.em, HALO));
        surface.layer();
        for (cell, marker, _) in ends {
            surface.text(
                self.letters(cell, marker),
                self.centre(cell),
                Anchor::Middle,
                Font::bold(2.4 * self.em),
                PAPER,
            );
        }
    }

    fn letters(&self, cell: Cell, marker: Marker) -> &'static str {
        match marker {
            Marker::Start if self.scene.grid().tile(cell) == Tile::Goal => "S E",
            Marker::Start => "S",
            _ => "E",
        }
    }

    pub(super) fn ends(&self, surface: &mut impl Surface) {
        let mut signs = Vec::new();
        surface.layer();
        for (cell, marker, is_large) in self.each_end() {
            let (centre, size) = match self.door(cell).filter(|_| is_large) {
                Some(side) => (self.arrow_at_door(surface, cell, side, marker), 1.6 * self.em),
                None => (self.centre(cell), self.sign_size().max(1.0)),
            };
            disc(surface, centre, size, INK);
            signs.push((cell, marker, centre, size));
        }
        surface.layer();
        for &(.., centre, size) in signs.iter().filter(|sign| sign.1 == Marker::Start) {
            disc(surface, centre, size - 2.0 * (size / 16.0).ceil(), PAPER);
        }
        surface.layer();
        for (cell, marker, centre, size) in signs {
            let (letters, colour) = (self.letters(cell, marker), if marker == Marker::Start { INK } else { PAPER });
            if let Some(font) = Font::bold(0.62 * size).fitted(letters, 0.7 * size) {
                surface.text(letters, centre, Anchor::Middle, font, colour);
            }
        }
    }

    /// Draws an arrow outside a door, which leads in at the start and out at a goal. Gives the place beyond it.
    fn arrow_at_door(&self, surface: &mut impl Surface, cell: Cell, side: Dir, marker: Marker) -> Point {
        let ((x, y), (down, right)) = (self.centre(cell), side.delta());
        let outside = |ems: f32| {
            let reach = self.cell / 2.0 + ems * self.em;
            (x + right as f32 * reach, y + down as f32 * reach)
        };
        let (middle, dir) = if marker == Marker::Start { (0.65, side.opposite()) } else { (0.4, side) };
        surface.triangle(arrow(outside(middle), 1.8 * self.em, dir), INK);
        outside(2.0)
    }
}

fn disc(surface: &mut impl Surface, centre: Point, width: f32, colour: Rgb) {
    if width > 0.0 {
        surface.rounded(Rect::around(centre, width, width), width / 2.0, colour);
    }
}
