//! A maze for paper and a pencil: a title, thin black walls, the ends, and perhaps a solution.

mod ends;
mod walls;

use self::walls::Walls;
use super::font::Font;
use super::layout::PageLayout;
use super::surface::{Anchor, Point, Rect, Surface};
use crate::maze::{Cell, Dir, Terrain};
use crate::picture::{Rgb, Scene};
use crate::text::printable;

const PAPER: Rgb = Rgb::hex(0xffffff);
const INK: Rgb = Rgb::hex(0x000000);
/// A grey printer makes it pale, so it cannot be taken for a wall, and digits show on it.
const SOLUTION: Rgb = Rgb::hex(0xff9482);

/// A maze at its place on the paper.
struct Sheet<'a> {
    scene: &'a Scene<'a>,
    walls: Walls,
    corner: Point,
    cell: f32,
    em: f32,
}

/// Draws the maze of `scene`, and its route if it has one.
pub(super) fn draw(surface: &mut impl Surface, scene: &Scene, layout: &PageLayout, title: &str) {
    let PageLayout { width, height, cell, em, .. } = *layout;
    let sheet = Sheet { scene, walls: Walls::of(scene), corner: layout.sides[0].corner, cell, em };
    surface.rect(Rect::new((0.0, 0.0), width as f32, height as f32), PAPER);
    sheet.halos(surface);
    sheet.shade_walls(surface);
    sheet.solution(surface);
    sheet.costs(surface);
    sheet.draw_walls(surface);
    sheet.ends(surface);

    let (title, room) = (printable(title), width as f32 - 2.0 * em);
    if !title.is_empty() {
        let (title, font) = Font::bold(1.8 * em).squeezed(&title, room);
        surface.text(&title, (width as f32 / 2.0, 2.4 * em), Anchor::Middle, font, INK);
    }
}

impl Sheet<'_> {
    fn top_left(&self, cell: Cell) -> Point {
        let pos = self.scene.grid().pos(cell);
        (self.corner.0 + pos.col as f32 * self.cell, self.corner.1 + pos.row as f32 * self.cell)
    }

    fn centre(&self, cell: Cell) -> Point {
        let (x, y) = self.top_left(cell);
        (x + self.cell / 2.0, y + self.cell / 2.0)
    }

    fn solution(&self, surface: &mut impl Surface) {
        let (Some(route), Some(maze)) = (self.scene.route, self.scene.maze()) else { return };
        let (mut from, width) = (maze.start(), (0.36 * self.walls.passage() * self.cell).round().max(1.0));
        surface.layer();
        for straight in route.moves().chunk_by(Dir::eq) {
            let to = straight.iter().fold(from, |cell, &dir| maze.neighbour(cell, dir));
            surface.line(self.centre(from), self.centre(to), width, SOLUTION);
            from = to;
        }
    }

    fn costs(&self, surface: &mut impl Surface) {
        let grid = self.scene.grid();
        let Some(font) = Font::regular(0.5 * self.cell).fitted("9", self.cell) else { return };
        surface.layer();
        for cell in grid.cells().filter(|&cell| grid.terrain(cell) != Terrain::PLAIN) {
            let (digit, (x, y)) = (grid.terrain(cell).digit().to_string(), self.centre(cell));
            // An end's sign takes the middle of its cell.
            let (aside, font) = if self.scene.end(cell).is_some() {
                (0.38 * self.cell, Font::regular(0.22 * self.cell))
            } else {
                (0.0, font)
            };
            surface.text(&digit, (x + aside, y + 0.95 * aside), Anchor::Middle, font, INK);
        }
    }
}
