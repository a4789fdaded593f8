//! How large a picture is, whether that is allowed, and where its parts lie.
//!
//! ```text
//! title
//! caption
//!        0 1 2 3
//!      0 ┌──────┐     the board, in the middle
//!      1 └──────┘
//! legend
//! ```

use super::font::Font;
use super::slide::{self, SideLayout, SlidePlan};
use super::surface::{Point, Rect};
use super::{Error, Format, Picture, Style};
use crate::maze::{Grid, Pos};

/// In pixels. Some programs cannot open a picture with a longer side.
pub(super) const LONGEST_SIDE: f64 = 32_000.0;
/// The narrowest picture, in [`em`](PageLayout::em). It has room for a usual caption and for the longest legend in two rows.
const LEAST_WIDTH: f32 = 48.0;
/// In ems: what a title adds to the top of a picture.
const TITLE_HEIGHT: f32 = 2.0;
/// In pixels: a maze for paper is fitted to a square with this side. That is about 300 dots to the inch on A4.
const SHEET: f32 = 2400.0;

/// The outline of a picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// It follows the maze.
    Fitted,
    /// 16:9, with room for panes and for two sides.
    Slide,
    /// The upper part of a slide.
    AboveText,
    /// Small, with no title and no caption, to stand in a printed text.
    Figure,
    /// The maze and a title, for a sheet of paper.
    Sheet,
}

impl Shape {
    pub fn of(picture: &Picture, format: Format) -> Shape {
        let is_slide = format == Format::Html || picture.is_side_by_side || !picture.panes.is_empty();
        match picture.style {
            Style::Print => Shape::Sheet,
            Style::Screen if is_slide => Shape::Slide,
            Style::Screen => Shape::Fitted,
        }
    }
}

/// The sizes that one format allows.
pub(super) struct Limits {
    /// A board with no panes is fitted to this width and height, with cells of at most `largest_cell`.
    board: (f32, f32),
    largest_cell: f32,
    /// The usual [`em`](PageLayout::em) of a slide.
    slide_em: f32,
    pub most_cells: usize,
    pub most_pixels: f64,
}

impl Limits {
    pub fn of(format: Format) -> Limits {
        let still = Limits {
            board: (1600.0, 960.0),
            largest_cell: 96.0,
            slide_em: 30.0,
            most_cells: 40_000_000,
            most_pixels: 60e6,
        };
        match format {
            Format::Png => still,
            Format::Svg => Limits { most_cells: 4_200_000, ..still },
            Format::Html => Limits { most_cells: 260_000, ..still },
            Format::Gif => Limits {
                board: (1000.0, 660.0),
                largest_cell: 64.0,
                slide_em: 20.0,
                most_cells: 1_100_000,
                most_pixels: 10e6,
            },
        }
    }
}

/// The part of the maze that is shown.
#[derive(Debug, Clone, Copy)]
pub(super) struct Window {
    /// The top left cell.
    pub first: Pos,
    pub rows: usize,
    pub cols: usize,
}

impl Window {
    fn of(grid: &Grid, picture: &Picture) -> Window {
        // A part of a maze is no puzzle.
        let window = picture.window.filter(|_| picture.style == Style::Screen);
        let (first, rows, cols) = window.unwrap_or((Pos::default(), grid.rows(), grid.cols()));
        let first = Pos::new(first.row.min(grid.rows() - 1), first.col.min(grid.cols() - 1));
        Window { first, rows: rows.clamp(1, grid.rows() - first.row), cols: cols.clamp(1, grid.cols() - first.col) }
    }

    /// The side of a cell at which it fills a room. If cells would be under 4 pixels, it may be up to twice as large.
    fn cell(self, (width, height): (f32, f32), largest: f32) -> u32 {
        let fitted = (width / self.cols as f32).min(height / self.rows as f32);
        fitted.max((2.0 * fitted).min(4.0)).clamp(1.0, largest) as u32
    }

    /// Its width and height in pixels.
    fn size(self, cell: u32) -> (f32, f32) {
        (self.cols as f32 * cell as f32, self.rows as f32 * cell as f32)
    }
}

#[derive(Debug, Clone)]
pub(super) struct PageLayout {
    pub width: u32,
    pub height: u32,
    pub window: Window,
    pub cell: f32,
    /// The size of the caption's text. The margins, the rulers and the legend are measured in this unit.
    pub em: f32,
    /// The font of the panes.
    pub mono: Font,
    /// The room for the title and the caption. A figure has none.
    pub heading: Option<Rect>,
    /// The first row of the legend.
    pub legend: Rect,
    pub sides: Vec<SideLayout>,
}

impl PageLayout {
    pub fn new(grid: &Grid, picture: &Picture, format: Format, shape: Shape) -> Result<PageLayout, Error> {
        let (window, limits) = (Window::of(grid, picture), Limits::of(format));
        if window.rows * window.cols > limits.most_cells {
            return Err(Error::TooManyCells { rows: window.rows, cols: window.cols, format });
        }
        let title = if picture.title.is_empty() { 0.0 } else { TITLE_HEIGHT };
        let usual_cell = window.cell(limits.board, limits.largest_cell);
        let at = |cell: Option<u32>| match shape {
            Shape::Fitted => PageLayout::fitted(window, cell.unwrap_or(usual_cell), title),
            Shape::Figure => PageLayout::figure(window, cell.unwrap_or(usual_cell)),
            Shape::Sheet => PageLayout::sheet(window, cell.unwrap_or(window.cell((SHEET, SHEET), 120.0)), title),
            Shape::Slide => PageLayout::slide(window, cell, picture, title, 36.0, limits.slide_em),
            Shape::AboveText => PageLayout::slide(window, cell, picture, title, 27.5, limits.slide_em),
        };
        let fits = |layout: &PageLayout| {
            let (width, height) = (f64::from(layout.width), f64::from(layout.height));
            width.max(height) <= LONGEST_SIDE && width * height <= limits.most_pixels
        };
        let layout = at(picture.cell.map(|cell| cell.max(1)));
        if fits(&layout) {
            return Ok(layout);
        }
        let largest_cell = (1..).take_while(|&cell| fits(&at(Some(cell)))).last();
        Err(Error::TooManyPixels { size: (layout.width, layout.height), format, largest_cell })
    }

    pub fn ruler(&self) -> Font {
        ruler(self.em)
    }

    /// A page of this size in pixels, with its heading at the top and its legend at the bottom.
    fn around(sides: Vec<SideLayout>, window: Window, cell: u32, em: f32, (width, height): Point) -> PageLayout {
        let margin = if sides[0].corner.0 < 4.0 * em { sides[0].corner.0 } else { slide::MARGIN * em };
        let strip = Rect::new((margin, 0.0), width - margin - em, 1.2 * em);
        let (heading, legend) = (Some(strip), Rect { y: height - 3.3 * em, ..strip });
        let (width, height, mono) = (width as u32, height as u32, Font::mono(em));
        PageLayout { width, height, window, cell: cell as f32, em, mono, heading, legend, sides }
    }

    fn fitted(window: Window, cell: u32, title: f32) -> PageLayout {
        let (across, down) = window.size(cell);
        // Text grows with the board, so that it has the same size when the picture is fitted to a slide. Beside a long
        // thin maze it grows less.
        let em = (across / 44.0).max(down / 36.0).min((across.min(down) / 6.0).max(24.0)).clamp(12.0, 160.0).round();
        let numbers = ruler(em).width(&(window.first.row + window.rows).to_string()).max(ruler(em).width("y\\x"));
        let beside = (numbers + 1.5 * em).round();
        let (width, top) = ((across + 2.0 * beside).max(LEAST_WIDTH * em), ((4.6 + title) * em).round());
        let side = SideLayout { corner: (((width - across) / 2.0).round(), top), ..SideLayout::default() };
        PageLayout::around(vec![side], window, cell, em, (width, top + down + 4.4 * em))
    }

    fn figure(window: Window, cell: u32) -> PageLayout {
        let (across, down) = window.size(cell);
        let em = (across / 26.0).max(down / 17.0).max(12.0).ceil();
        let side = SideLayout { corner: ((2.5 * em).round(), (1.6 * em).round()), ..SideLayout::default() };
        PageLayout { heading: None, ..PageLayout::around(vec![side], window, cell, em, (30.0 * em, down + 5.6 * em)) }
    }

    /// The margin has room for the sign and the arrow at a door.
    fn sheet(window: Window, cell: u32, title: f32) -> PageLayout {
        let (across, down) = window.size(cell);
        let em =
            (across.max(down) / 56.0).min(across.min(down) / 4.0).max(0.4 * cell as f32).clamp(12.0, 160.0).round();
        let (width, top) = ((across + 7.0 * em).max(14.0 * title * em), ((3.5 + 1.75 * title) * em).round());
        let side = SideLayout { corner: (((width - across) / 2.0).round(), top), ..SideLayout::default() };
        PageLayout::around(vec![side], window, cell, em, (width, top + down + 3.5 * em))
    }

    /// `title` and `height` are in ems.
    fn slide(
        window: Window,
        cell: Option<u32>,
        picture: &Picture,
        title: f32,
        height: f32,
        usual_em: f32,
    ) -> PageLayout {
        let plan = SlidePlan::new(picture, 3.0 + title, height - 3.7);
        let (least_em, room) = (if cell.is_some() { 16.0 } else { usual_em }, plan.board);
        let cell = cell.unwrap_or(window.cell((room.width * usual_em, room.height * usual_em), 5.0 * usual_em));
        let (across, down) = window.size(cell);
        let em = (across / room.width).max(down / room.height).round().max(least_em);
        let sides = (0..picture.sides()).map(|side| plan.side(side, em, (across, down))).collect();
        let page = PageLayout::around(sides, window, cell, em, (slide::WIDTH * em, height * em));
        let x = slide::MARGIN * em;
        let (heading, legend) = (page.heading.map(|heading| Rect { x, ..heading }), Rect { x, ..page.legend });
        PageLayout { mono: Font::mono(plan.mono * em), heading, legend, ..page }
    }
}

fn ruler(em: f32) -> Font {
    Font::regular(em * 0.75)
}
