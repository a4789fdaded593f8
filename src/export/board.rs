//! A rectangle of cells, from the bottom up: grounds, lines, then pieces and labels.

use super::surface::{Point, Rect, Surface};
use crate::maze::{Dir, Pos};
use crate::picture::{Ground, Ink, Links, Look, Palette, Rgb};

/// From this size a line is narrower than its cell.
const SMALLEST_LINED: f32 = 6.0;
/// From this size the floor has the lines of a grid.
const SMALLEST_RULED: f32 = 12.0;

pub(super) struct Board {
    pub palette: Palette,
    pub corner: Point,
    pub rows: usize,
    pub cols: usize,
    pub cell: f32,
    /// The ends and the head are drawn at least this large, so that they can be found among small cells.
    pub least_piece: f32,
    /// With no labels to make way for, grounds take their stronger colours.
    pub is_far: bool,
}

/// A line's crossing of one cell.
type Crossing = (Pos, Links, Ink);

impl Board {
    /// Draws the cells, asking for the look of each row and column once.
    pub fn draw(&self, surface: &mut impl Surface, mut look_at: impl FnMut(usize, usize) -> Look) {
        self.floor(surface);
        let (mut routes, mut paths, mut figures) = (Vec::new(), Vec::new(), Vec::new());
        let mut grounds = Vec::with_capacity(self.cols);
        for row in 0..self.rows {
            grounds.clear();
            for col in 0..self.cols {
                let (pos, look) = (Pos::new(row, col), look_at(row, col));
                grounds.push(look.ground);
                routes.extend(look.route.map(|links| (pos, links, Ink::Route)));
                paths.extend(look.path.map(|(links, ink)| (pos, links, ink)));
                if look.piece.is_some() || look.label.is_some() {
                    figures.push((pos, look));
                }
            }
            self.grounds(surface, row, &grounds);
        }
        self.lines(surface, routes);
        self.lines(surface, paths);
        self.figures(surface, figures);
    }

    fn place(&self, row: usize, col: usize) -> Point {
        (self.corner.0 + col as f32 * self.cell, self.corner.1 + row as f32 * self.cell)
    }

    pub fn centre(&self, pos: Pos) -> Point {
        let (x, y) = self.place(pos.row, pos.col);
        (x + self.cell / 2.0, y + self.cell / 2.0)
    }

    pub fn colour(&self, ground: Ground) -> Rgb {
        if self.is_far { self.palette.far_ground(ground) } else { self.palette.ground(ground) }
    }

    fn floor(&self, surface: &mut impl Surface) {
        let (across, down) = (self.cols as f32 * self.cell, self.rows as f32 * self.cell);
        let floor = self.colour(Ground::Floor);
        surface.layer();
        surface.rect(Rect::new(self.corner, across, down), floor);
        surface.layer();
        if self.cell >= SMALLEST_RULED {
            let faint = floor.blend(self.colour(Ground::Wall), 1, 6);
            (1..self.rows).for_each(|row| surface.rect(Rect::new(self.place(row, 0), across, 1.0), faint));
            (1..self.cols).for_each(|col| surface.rect(Rect::new(self.place(0, col), 1.0, down), faint));
            surface.layer();
        }
    }

    fn grounds(&self, surface: &mut impl Surface, row: usize, grounds: &[Ground]) {
        let (floor, mut col) = (self.colour(Ground::Floor), 0);
        // Only walls cover the grid, so that open cells can be counted whatever their colour.
        let shows_grid = |ground: Ground| self.cell >= SMALLEST_RULED && ground != Ground::Wall;
        for run in grounds.chunk_by(|&ground, &next| ground == next && !shows_grid(ground)) {
            let (colour, (x, y), gap) = (self.colour(run[0]), self.place(row, col), f32::from(shows_grid(run[0])));
            if colour != floor {
                let across = run.len() as f32 * self.cell;
                surface.rect(Rect::new((x + gap, y + gap), across - gap, self.cell - gap), colour);
            }
            col += run.len();
        }
    }

    /// Draws each straight stretch as one stroke. `crossings` come in reading order.
    fn lines(&self, surface: &mut impl Surface, mut crossings: Vec<Crossing>) {
        surface.layer();
        self.stretches(surface, &crossings, Dir::Right);
        crossings.sort_by_key(|(pos, ..)| pos.col);
        self.stretches(surface, &crossings, Dir::Down);
    }

    fn stretches(&self, surface: &mut impl Surface, crossings: &[Crossing], dir: Dir) {
        // An even margin keeps the line's edges on whole pixels.
        let width = if self.cell < SMALLEST_LINED { self.cell } else { self.cell - 2.0 * (self.cell * 0.35).floor() };
        let (down, right) = dir.delta();
        let goes_on = |&(pos, links, ink): &Crossing, next: &Crossing| {
            links.has(dir) && (next.0, next.2) == (Pos::new(pos.row + down as usize, pos.col + right as usize), ink)
        };
        // A line that leaves the board, or changes its ink, is drawn up to the side of its cell.
        let end = |(pos, links, _): Crossing, side: Dir| {
            let ((x, y), (down, right)) = (self.centre(pos), side.delta());
            let reach = if links.has(side) { (self.cell - width / 2.0) / 2.0 } else { 0.0 };
            (x + right as f32 * reach, y + down as f32 * reach)
        };
        for stretch in crossings.chunk_by(goes_on) {
            let (from, to) = (end(stretch[0], dir.opposite()), end(stretch[stretch.len() - 1], dir));
            let colour = self.palette.ink(stretch[0].2);
            if from == to {
                continue;
            }
            if self.cell < SMALLEST_LINED {
                let (first, cells) = (stretch[0].0, stretch.len() as f32);
                let (across, down) = if dir == Dir::Right { (cells, 1.0) } else { (1.0, cells) };
                surface.rect(Rect::new(self.place(first.row, first.col), across * width, down * width), colour);
            } else {
                surface.line(from, to, width, colour);
            }
        }
    }
}
