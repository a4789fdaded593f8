//! The walls of a printed maze.

use super::{INK, PAPER, Sheet};
use crate::export::surface::{Rect, Surface};
use crate::export::thin_walls::WallPen;
use crate::maze::{Cell, Dir, Grid, Tile};
use crate::picture::{Rgb, Scene, ThinWall, along};

/// The inside of a thick wall. It takes little ink.
const SHADE: Rgb = Rgb::hex(0xd8d8d8);
/// The lines between cells.
const RULING: Rgb = Rgb::hex(0xc8c8c8);
/// In pixels. A smaller block is all black, because an outline would leave no room between blocks.
const SMALLEST_OUTLINED_CELL: f32 = 6.0;

/// How the walls are drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Walls {
    /// As lines with passages between them, as in a book of puzzles.
    Lines,
    /// As the outlines of blocks on squared paper, as in a textbook.
    Blocks,
}

impl Walls {
    /// Lines suit a maze with an outer wall, whose walls seldom touch at a corner only. With costs, each cell counts,
    /// so each must show.
    pub fn of(scene: &Scene) -> Walls {
        let grid = scene.grid();
        let is_on_edge =
            |&cell: &Cell| Dir::ALL.iter().any(|&dir| grid.tile(grid.neighbour(cell, dir)) == Tile::Outside);
        let has_outer_wall = 4 * walls(grid).filter(is_on_edge).count() > 3 * grid.cells().filter(is_on_edge).count();
        let is_tidy = || 25 * walls(grid).filter(|&cell| scene.thin_wall(cell).slants()).count() < walls(grid).count();
        if has_outer_wall && !grid.has_costs() && is_tidy() { Walls::Lines } else { Walls::Blocks }
    }

    /// In cells: how much room a path has. Between lines it has nearly two cells, but should not fill them.
    pub fn passage(self) -> f32 {
        if self == Walls::Lines { 1.6 } else { 1.0 }
    }
}

fn walls(grid: &Grid) -> impl Iterator<Item = Cell> {
    grid.cells().filter(|&cell| !grid.is_open(cell))
}

impl Sheet<'_> {
    fn pen(&self) -> WallPen {
        let pen = WallPen::new(self.cell, INK);
        if self.walls == Walls::Lines { pen } else { WallPen { width: (pen.width / 2.5).ceil(), ..pen } }
    }

    /// A lone square of four wall cells, as a maze of even size has, would be a grey spot among the lines. So it is only
    /// outlined.
    fn thin_wall(&self, cell: Cell) -> ThinWall {
        let (grid, mut wall) = (self.scene.grid(), self.scene.thin_wall(cell));
        for corner in wall.solid {
            let Some(sides) = corner.parts() else { continue };
            let across = grid.neighbour(cell, corner);
            let is_wider = |(cell, [one, other]): (Cell, [Dir; 2])| {
                let behind = grid.neighbour(cell, one.opposite());
                !grid.is_open(behind) && !grid.is_open(grid.neighbour(behind, other))
            };
            let outward = [(cell, sides), (across, sides.map(Dir::opposite))];
            if !outward
                .into_iter()
                .flat_map(|(cell, [one, other])| [(cell, [one, other]), (cell, [other, one])])
                .any(is_wider)
            {
                wall.solid = wall.solid.into_iter().filter(|&other| other != corner).collect();
            }
        }
        wall
    }

    /// Draws what lies under the solution.
    pub(super) fn shade_walls(&self, surface: &mut impl Surface) {
        let (grid, side, pen) = (self.scene.grid(), self.cell, self.pen());
        let is_outlined = side >= SMALLEST_OUTLINED_CELL;
        surface.layer();
        if self.walls == Walls::Blocks && is_outlined {
            let ((x, y), across, down) = (self.corner, grid.cols() as f32 * side, grid.rows() as f32 * side);
            let (width, colour) = ((side / 64.0).ceil(), if side < 16.0 { RULING.blend(PAPER, 1, 2) } else { RULING });
            (1..grid.rows()).for_each(|row| surface.rect(Rect::new((x, y + row as f32 * side), across, width), colour));
            (1..grid.cols()).for_each(|col| surface.rect(Rect::new((x + col as f32 * side, y), width, down), colour));
            surface.layer();
        }
        for cell in walls(grid) {
            let corner = self.top_left(cell);
            match self.walls {
                Walls::Lines => pen.fill(surface, corner, self.thin_wall(cell), SHADE),
                Walls::Blocks => surface.rect(Rect::new(corner, side, side), if is_outlined { SHADE } else { INK }),
            }
        }
    }

    pub(super) fn draw_walls(&self, surface: &mut impl Surface) {
        let (grid, pen) = (self.scene.grid(), self.pen());
        let is_wall = |cell| grid.tile(cell) == Tile::Wall;
        let has_outline = self.walls == Walls::Blocks && self.cell >= SMALLEST_OUTLINED_CELL;
        surface.layer();
        for cell in grid.cells() {
            if is_wall(cell) && self.walls == Walls::Lines {
                pen.draw(surface, self.top_left(cell), self.thin_wall(cell));
            }
            let is_outline = |side| has_outline && is_wall(cell) && !is_wall(grid.neighbour(cell, side));
            for side in Dir::ALL.into_iter().filter(|&side| is_outline(side) || self.scene.is_fenced(cell, side)) {
                // Where the edge of the maze closes a cell, its line goes on to meet the thin walls beside it.
                let reach = along(side).map(|dir| self.walls == Walls::Lines && is_wall(grid.neighbour(cell, dir)));
                surface.rect(self.side_of(cell, side, reach), INK);
            }
        }
    }

    /// The line along one `side` of a cell. Each of its two ends may `reach` to the middle of the next cell.
    fn side_of(&self, cell: Cell, side: Dir, reach: [bool; 2]) -> Rect {
        let ((x, y), pen, (down, right)) = (self.top_left(cell), self.pen(), side.delta());
        let before = if reach[0] { self.cell - pen.inset() } else { (pen.width / 2.0).ceil() };
        let after = if reach[1] { pen.inset() + pen.width } else { (pen.width / 2.0).floor() };
        let across = if down + right > 0 { self.cell } else { 0.0 } - (pen.width / 2.0).ceil();
        match down {
            0 => Rect::new((x + across, y - before), pen.width, before + self.cell + after),
            _ => Rect::new((x - before, y + across), before + self.cell + after, pen.width),
        }
    }
}
