//! How large a picture is, whether that is allowed, and where its parts lie.
//!
//! ```text
//! caption
//!        0 1 2 3
//!      0 ┌──────┐     the board, in the middle
//!      1 └──────┘
//! legend
//! ```

use super::font::Font;
use super::surface::Point;
use super::{Error, Format, Picture};
use crate::maze::{Grid, Pos};

/// In pixels. Some programs cannot open a picture with a longer side.
pub(super) const LONGEST_SIDE: f64 = 32_000.0;
/// The narrowest picture, in [`em`](PageLayout::em). It has room for a usual caption and for the longest legend in two rows.
const LEAST_WIDTH: f64 = 48.0;

/// The sizes that one format allows.
pub(super) struct Limits {
    /// The board is fitted to this width and height, with cells of at most `largest_cell`.
    slide: (usize, usize),
    largest_cell: usize,
    pub most_cells: usize,
    pub most_pixels: f64,
}

impl Limits {
    pub fn of(format: Format) -> Limits {
        let still = Limits { slide: (1600, 960), largest_cell: 96, most_cells: 40_000_000, most_pixels: 60e6 };
        match format {
            Format::Png => still,
            Format::Svg => Limits { most_cells: 4_200_000, ..still },
            Format::Gif => Limits { slide: (1000, 660), largest_cell: 64, most_cells: 1_100_000, most_pixels: 10e6 },
        }
    }

    /// The default side of a cell. If cells would be under 4 pixels on a slide, the picture may be up to twice as
    /// large.
    fn cell(&self, rows: usize, cols: usize) -> u32 {
        let fitted = |scale: usize| (self.slide.0 * scale / cols).min(self.slide.1 * scale / rows);
        fitted(1).max(fitted(2).min(4)).clamp(1, self.largest_cell) as u32
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct PageLayout {
    pub width: u32,
    pub height: u32,
    /// The top left cell that is shown.
    pub first: Pos,
    pub rows: usize,
    pub cols: usize,
    pub cell: f32,
    /// The top left corner of the board.
    pub corner: Point,
    /// The size of the caption's text. The margins, the rulers and the legend are measured in this unit.
    pub em: f32,
    pub ruler: Font,
}

impl PageLayout {
    pub fn new(grid: &Grid, picture: &Picture, format: Format) -> Result<PageLayout, Error> {
        let (first, rows, cols) = picture.window.unwrap_or((Pos::default(), grid.rows(), grid.cols()));
        let first = Pos::new(first.row.min(grid.rows() - 1), first.col.min(grid.cols() - 1));
        let (rows, cols) = (rows.clamp(1, grid.rows() - first.row), cols.clamp(1, grid.cols() - first.col));
        let limits = Limits::of(format);
        if rows * cols > limits.most_cells {
            return Err(Error::TooManyCells { rows, cols, format });
        }
        let at = |cell| PageLayout::arrange(first, rows, cols, cell);
        let fits = |layout: &PageLayout| {
            let (width, height) = (f64::from(layout.width), f64::from(layout.height));
            width.max(height) <= LONGEST_SIDE && width * height <= limits.most_pixels
        };
        let layout = at(picture.cell.unwrap_or(limits.cell(rows, cols)).max(1));
        if fits(&layout) {
            return Ok(layout);
        }
        let largest_cell = (1..).take_while(|&cell| fits(&at(cell))).last();
        Err(Error::TooManyPixels { size: (layout.width, layout.height), format, largest_cell })
    }

    fn arrange(first: Pos, rows: usize, cols: usize, cell: u32) -> PageLayout {
        let (across, down) = (cols as f64 * f64::from(cell), rows as f64 * f64::from(cell));
        // Text grows with the board, so that it has the same size when the picture is fitted to a slide. Beside a long
        // thin maze it grows less.
        let em = (across / 44.0).max(down / 36.0).min((across.min(down) / 6.0).max(24.0)).clamp(12.0, 160.0).round();
        let ruler = Font::regular(em as f32 * 0.75);
        let numbers = ruler.width(&(first.row + rows).to_string()).max(ruler.width("y\\x"));
        let side = (f64::from(numbers) + 1.5 * em).round();
        let (width, top) = ((across + 2.0 * side).max(LEAST_WIDTH * em), (4.6 * em).round());
        let corner = (((width - across) / 2.0).round() as f32, top as f32);
        let height = top + down + 4.4 * em;
        PageLayout {
            width: width as u32,
            height: height as u32,
            first,
            rows,
            cols,
            cell: cell as f32,
            corner,
            em: em as f32,
            ruler,
        }
    }
}
