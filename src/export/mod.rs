//! Pictures for slides: SVG, PNG, animated GIF and web pages.
//!
//! A [`Scene`] says how each cell looks, as it does for the screen. One piece of code draws it on a `Surface`, which is
//! either SVG text or pixels. docs/pictures.md has the sizes and limits.
//!
//! ```
//! use maze_tui::export::{self, Format, Picture};
//! use maze_tui::{maze::Maze, picture::Scene};
//!
//! let (room, mut svg) = (Maze::room(3, 4)?, Vec::new());
//! let picture = Picture { caption: "An open room".into(), ..Picture::default() };
//! export::still(&Scene::still(&room), &picture, Format::Svg, &mut svg)?;
//! assert!(String::from_utf8(svg)?.contains(">An open room</text>"));
//! # anyhow::Ok(())
//! ```

mod animation;
mod board;
mod ending;
mod font;
mod frames;
mod html;
mod layout;
mod legend;
mod markers;
mod page;
mod panes;
mod png_file;
mod print;
mod raster;
mod side;
mod slide;
mod stage;
mod surface;
mod svg;
mod system_fonts;
mod thin_walls;
mod trace_table;

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use clap::ValueEnum;

#[doc(hidden)]
pub use self::animation::Animation;
pub(crate) use self::ending::Ending;
pub(crate) use self::frames::default_steps;
#[doc(hidden)]
pub use self::frames::sample_steps;
pub(crate) use self::html::{Deck, Worksheet};
use self::layout::{LONGEST_SIDE, Limits, PageLayout, Shape};
use self::page::Page;
use self::raster::Raster;
#[doc(hidden)]
pub use self::side::Side;
#[doc(hidden)]
pub use self::stage::Stage;
pub(crate) use self::system_fonts::take_note_on_missing_letters;
pub(crate) use self::trace_table::{TraceRow, trace_rows};
use crate::maze::{Coords, Grid, Pos};
use crate::picture::{Palette, Scene};
use crate::solver::Language;
use crate::text::{count, tr};

/// In pixels: the longer side of an SVG for paper. That is 19 cm, which fits a browser's window and a sheet.
const SHOWN_SHEET: u32 = 720;

/// A kind of picture file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// Shapes and text, sharp at any size.
    #[value(help = "help-export-format-svg")]
    Svg,
    /// Pixels.
    #[value(help = "help-export-format-png")]
    Png,
    /// Pixels, animated.
    #[value(help = "help-export-format-gif")]
    Gif,
    /// A web page.
    #[value(alias = "htm", help = "help-export-format-html")]
    Html,
}

impl Format {
    /// The format that the extension of `path` names, in any letter case.
    pub fn of(path: &Path) -> Option<Format> {
        Format::from_str(path.extension()?.to_str()?, true).ok()
    }

    fn name(self) -> &'static str {
        ["SVG", "PNG", "GIF", "HTML"][self as usize]
    }
}

/// The manner in which a maze is drawn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Style {
    /// As on the screen, with a caption, rulers and a legend.
    #[default]
    #[value(help = "help-style-screen")]
    Screen,
    /// Thin black walls on white, with the title, the ends and the scene's route, and nothing else.
    #[value(help = "help-style-print")]
    Print,
}

/// A thing that a picture of a search can show beside the maze.
#[doc(hidden)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum PaneKind {
    #[value(help = "help-pane-code")]
    Code,
    #[value(alias = "queue", help = "help-pane-stack")]
    Stack,
    #[value(help = "help-pane-tree")]
    Tree,
    #[value(help = "help-pane-sentence")]
    Sentence,
    /// The statistics of the maze, and the table of solvers.
    #[value(skip)]
    Summary,
}

/// How to present a scene.
#[derive(Debug, Clone, Default)]
pub struct Picture {
    /// The manner of drawing.
    pub style: Style,
    /// The colours.
    pub palette: Palette,
    /// Whether the rulers count from 1, and whether they are marked `y\x`.
    pub coords: Coords,
    /// A heading in large letters. It may be empty.
    pub title: String,
    /// A line above the maze. If it is too long, its beginning is cut off.
    pub caption: String,
    /// The part of the maze to show: its top left cell, its rows and its columns. `None` shows the whole maze.
    pub window: Option<(Pos, usize, usize)>,
    /// The side of a cell in pixels; `None` fits the maze to a slide.
    pub cell: Option<u32>,
    #[doc(hidden)]
    pub panes: Vec<PaneKind>,
    /// The language of the code pane.
    #[doc(hidden)]
    pub language: Language,
    #[doc(hidden)]
    pub is_side_by_side: bool,
    /// Whether walls are thin lines, as the screen can show them.
    #[doc(hidden)]
    pub thin_walls: bool,
}

impl Picture {
    /// The width and height of the picture in pixels, or an error if it is too large. This draws nothing.
    pub fn size(&self, grid: &Grid, format: Format) -> Result<(u32, u32), Error> {
        PageLayout::new(grid, self, format, Shape::of(self, format)).map(|layout| (layout.width, layout.height))
    }

    /// Its title, or else its caption.
    pub(crate) fn name(&self) -> &str {
        if self.title.is_empty() { &self.caption } else { &self.title }
    }

    pub(crate) fn has_sentence(&self) -> bool {
        self.panes.contains(&PaneKind::Sentence)
    }

    fn sides(&self) -> usize {
        1 + usize::from(self.is_side_by_side)
    }
}

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The maze has more cells than the format allows.
    #[error("{}", too_many_cells(*.rows, *.cols, *.format))]
    TooManyCells {
        /// The rows to show.
        rows: usize,
        /// The columns to show.
        cols: usize,
        /// The format that was asked for.
        format: Format,
    },
    /// The picture would have more pixels than the format allows.
    #[error("{}", too_many_pixels(*.size, *.format, *.largest_cell))]
    TooManyPixels {
        /// Its width and height.
        size: (u32, u32),
        /// The format that was asked for.
        format: Format,
        /// The largest [`Picture::cell`] that would fit.
        largest_cell: Option<u32>,
    },
    /// It could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

fn too_many_cells(rows: usize, cols: usize, format: Format) -> String {
    let fits_png = rows * cols <= Limits::of(Format::Png).most_cells;
    let id = if fits_png { "export-too-many-cells-use-png" } else { "export-too-many-cells" };
    tr!(id, rows = rows, cols = cols, format = format.name(), limit = count(Limits::of(format).most_cells))
}

fn too_many_pixels((width, height): (u32, u32), format: Format, largest_cell: Option<u32>) -> String {
    tr!(
        if largest_cell.is_some() { "export-too-many-pixels-use-cell" } else { "export-too-many-pixels" },
        width = width,
        height = height,
        format = format.name(),
        limit = count(Limits::of(format).most_pixels),
        side = count(LONGEST_SIDE),
        cell = largest_cell.unwrap_or_default(),
    )
}

/// Draws `scene`. As a GIF it is one frame, and as a web page one slide or one sheet. A PNG carries the maze.
pub fn still(scene: &Scene, picture: &Picture, format: Format, out: &mut dyn Write) -> Result<(), Error> {
    still_of_sides(&[Side::bare(scene)], picture, format, out)
}

/// Draws one or two `sides` with their panes.
pub(crate) fn still_of_sides(
    sides: &[Side],
    picture: &Picture,
    format: Format,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let grid = sides[0].scene.grid();
    let mut page = Page::new(grid, picture, format)?;
    let PageLayout { width, height, .. } = page.layout;
    match format {
        Format::Html if picture.style == Style::Screen => {
            let mut deck = Deck::new(picture.name(), picture.palette);
            deck.add(sides, picture)?;
            Ok(deck.finish(out)?)
        }
        Format::Svg | Format::Html => {
            let drawing = page.drawing(sides, &picture.caption, picture.name());
            let longest = if picture.style == Style::Print && picture.cell.is_none() { SHOWN_SHEET } else { u32::MAX };
            let file =
                if format == Format::Svg { drawing.file(longest) } else { html::sheet(picture.name(), &drawing) };
            Ok(out.write_all(file.as_bytes())?)
        }
        Format::Png => {
            let mut raster = Raster::new(width, height);
            page.draw(&mut raster, sides, &picture.caption);
            let file = png_file::png(raster.pixels(), width, sides[0].scene.maze()).map_err(io::Error::other)?;
            Ok(out.write_all(&file)?)
        }
        Format::Gif => {
            let mut animation = Animation::new(grid, picture)?;
            animation.add(sides, &picture.caption, Duration::ZERO)?;
            Ok(animation.finish(out)?)
        }
    }
}
