//! The cells of a picture, drawn in layers: backgrounds, then lines, then markers and labels.

use super::surface::{Point, Rect, Surface};
use super::thin_walls::WallPen;
use crate::maze::{Dir, DirSet, Pos, Terrain};
use crate::picture::{Background, LineKind, Look, Palette, Rgb, ThinWall};

/// In pixels. In a smaller cell, a line fills the whole cell.
const SMALLEST_CELL_WITH_THIN_LINE: f32 = 6.0;
/// In pixels. Smaller cells have no grid lines between them, and no bricks.
const SMALLEST_CELL_WITH_GRID: f32 = 12.0;

pub(super) struct Board {
    pub palette: Palette,
    pub corner: Point,
    pub rows: usize,
    pub cols: usize,
    pub cell: f32,
    /// The ends and the head are drawn at least this large, so that they can be found among small cells.
    pub smallest_marker: f32,
    /// Whether the cells are too small for labels. Backgrounds then use stronger colours.
    pub is_zoomed_out: bool,
}

/// One cell of a line: where it is, the sides by which the line leaves it, and the kind of line.
type Crossing = (Pos, DirSet, LineKind);

impl Board {
    /// Draws the cells. It calls `look_at` once for each row and column.
    pub fn draw(&self, surface: &mut impl Surface, mut look_at: impl FnMut(usize, usize) -> Look) {
        self.floor(surface);
        let (mut routes, mut paths, mut written) = (Vec::new(), Vec::new(), Vec::new());
        let (mut backgrounds, mut bricks, mut thin_walls) = (Vec::with_capacity(self.cols), Vec::new(), Vec::new());
        for row in 0..self.rows {
            backgrounds.clear();
            for col in 0..self.cols {
                let (pos, look) = (Pos::new(row, col), look_at(row, col));
                backgrounds.push((look.background, look.terrain));
                // Mortar behind a sign would look like a part of it.
                if look.background == Background::Wall && look.sign.is_none() && self.cell >= SMALLEST_CELL_WITH_GRID {
                    bricks.push(pos);
                }
                if let (Background::ThinWall(wall), None) = (look.background, look.sign) {
                    thin_walls.push((self.top_left(row, col), wall));
                }
                routes.extend(look.route.map(|sides| (pos, sides, LineKind::Route)));
                paths.extend(look.path.map(|(sides, kind)| (pos, sides, kind)));
                if look.marker.is_some() || !look.refused_edges.is_empty() || !self.is_zoomed_out && look.has_writing()
                {
                    written.push((pos, look));
                }
            }
            self.backgrounds(surface, row, &backgrounds);
        }
        surface.layer();
        bricks.into_iter().for_each(|pos| self.mortar(surface, pos));
        self.thin_walls(surface, &thin_walls);
        self.lines(surface, routes);
        self.lines(surface, paths);
        self.markers_and_labels(surface, written);
    }

    fn top_left(&self, row: usize, col: usize) -> Point {
        (self.corner.0 + col as f32 * self.cell, self.corner.1 + row as f32 * self.cell)
    }

    pub fn centre(&self, pos: Pos) -> Point {
        let (x, y) = self.top_left(pos.row, pos.col);
        (x + self.cell / 2.0, y + self.cell / 2.0)
    }

    pub fn colour(&self, background: Background) -> Rgb {
        if self.is_zoomed_out { self.palette.far_background(background) } else { self.palette.background(background) }
    }

    pub fn ground(&self, background: Background, terrain: Terrain) -> Rgb {
        self.palette.on_terrain(self.colour(background), background, terrain)
    }

    fn floor(&self, surface: &mut impl Surface) {
        let (across, down) = (self.cols as f32 * self.cell, self.rows as f32 * self.cell);
        let floor = self.colour(Background::Floor);
        surface.layer();
        surface.rect(Rect::new(self.corner, across, down), floor);
        surface.layer();
        if self.cell >= SMALLEST_CELL_WITH_GRID {
            let faint = floor.blend(self.colour(Background::Wall), 1, 6);
            (1..self.rows).for_each(|row| surface.rect(Rect::new(self.top_left(row, 0), across, 1.0), faint));
            (1..self.cols).for_each(|col| surface.rect(Rect::new(self.top_left(0, col), 1.0, down), faint));
            surface.layer();
        }
    }

    fn backgrounds(&self, surface: &mut impl Surface, row: usize, backgrounds: &[(Background, Terrain)]) {
        let (floor, mut col) = (self.colour(Background::Floor), 0);
        // Only walls cover the grid, so that open cells can be counted whatever their colour.
        let shows_grid = |(background, _): (Background, Terrain)| {
            self.cell >= SMALLEST_CELL_WITH_GRID && background != Background::Wall
        };
        for run in backgrounds.chunk_by(|&background, &next| background == next && !shows_grid(background)) {
            let (colour, (x, y), gap) =
                (self.ground(run[0].0, run[0].1), self.top_left(row, col), f32::from(shows_grid(run[0])));
            if colour != floor {
                let across = run.len() as f32 * self.cell;
                surface.rect(Rect::new((x + gap, y + gap), across - gap, self.cell - gap), colour);
            }
            col += run.len();
        }
    }

    fn thin_walls(&self, surface: &mut impl Surface, walls: &[(Point, ThinWall)]) {
        let pen = WallPen::new(self.cell, self.palette.thin_wall());
        walls.iter().for_each(|&(corner, wall)| pen.fill(surface, corner, wall, self.colour(Background::Wall)));
        surface.layer();
        walls.iter().for_each(|&(corner, wall)| pen.draw(surface, corner, wall));
    }

    /// Draws the lines between the bricks of one wall cell. They join those of the cells around it.
    fn mortar(&self, surface: &mut impl Surface, pos: Pos) {
        let ((x, y), side, colour) = (self.top_left(pos.row, pos.col), self.cell, self.palette.mortar());
        let (near, far, width) = ((side / 4.0).round(), (side * 0.75).round(), (side / 40.0).ceil());
        let joints = [
            Rect::new((x, y + near), side, width),
            Rect::new((x, y + far), side, width),
            Rect::new((x + near, y + near), width, far - near),
            Rect::new((x + far, y), width, near),
            Rect::new((x + far, y + far), width, side - far),
        ];
        joints.into_iter().for_each(|joint| surface.rect(joint, colour));
    }

    /// Draws each straight part as one stroke. `crossings` must be in reading order.
    fn lines(&self, surface: &mut impl Surface, mut crossings: Vec<Crossing>) {
        surface.layer();
        self.draw_straight_lines(surface, &crossings, Dir::Right);
        crossings.sort_by_key(|(pos, ..)| pos.col);
        self.draw_straight_lines(surface, &crossings, Dir::Down);
        crossings.iter().for_each(|&crossing| self.draw_diagonals(surface, crossing));
    }

    /// An even margin keeps a line's edges on whole pixels.
    fn line_width(&self) -> f32 {
        if self.cell < SMALLEST_CELL_WITH_THIN_LINE { self.cell } else { self.cell - 2.0 * (self.cell * 0.35).floor() }
    }

    /// Draws from the middle of a cell to each corner by which the line leaves it.
    fn draw_diagonals(&self, surface: &mut impl Surface, (pos, sides, kind): Crossing) {
        let ((x, y), reach, colour) = (self.centre(pos), self.cell / 2.0, self.palette.line(kind));
        for (down, right) in sides.into_iter().filter(|dir| dir.is_diagonal()).map(Dir::delta) {
            if self.cell < SMALLEST_CELL_WITH_THIN_LINE {
                surface.rect(Rect::new(self.top_left(pos.row, pos.col), self.cell, self.cell), colour);
            } else {
                surface.line((x, y), (x + right as f32 * reach, y + down as f32 * reach), self.line_width(), colour);
            }
        }
    }

    fn draw_straight_lines(&self, surface: &mut impl Surface, crossings: &[Crossing], dir: Dir) {
        let (width, (down, right)) = (self.line_width(), dir.delta());
        let goes_on = |&(pos, sides, kind): &Crossing, next: &Crossing| {
            sides.contains(dir)
                && (next.0, next.2) == (Pos::new(pos.row + down as usize, pos.col + right as usize), kind)
        };
        // A line that leaves the board, or changes its kind, is drawn up to the side of its cell.
        let end = |(pos, sides, _): Crossing, side: Dir| {
            let ((x, y), (down, right)) = (self.centre(pos), side.delta());
            let reach = if sides.contains(side) { (self.cell - width / 2.0) / 2.0 } else { 0.0 };
            (x + right as f32 * reach, y + down as f32 * reach)
        };
        for straight in crossings.chunk_by(goes_on) {
            let (from, to) = (end(straight[0], dir.opposite()), end(straight[straight.len() - 1], dir));
            let colour = self.palette.line(straight[0].2);
            if from == to {
                continue;
            }
            if self.cell < SMALLEST_CELL_WITH_THIN_LINE {
                let (first, cells) = (straight[0].0, straight.len() as f32);
                let (across, down) = if dir == Dir::Right { (cells, 1.0) } else { (1.0, cells) };
                surface.rect(Rect::new(self.top_left(first.row, first.col), across * width, down * width), colour);
            } else {
                surface.line(from, to, width, colour);
            }
        }
    }
}
