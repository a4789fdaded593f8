//! Pictures for slides: SVG, PNG and animated GIF.
//!
//! A [`Scene`] says how each cell looks, as it does for the screen. The geometry is written once,
//! against a surface that is either SVG text or pixels. docs/pictures.md has the sizes and limits.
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
mod font;
mod layout;
mod legend;
mod pieces;
mod raster;
mod reel;
mod sheet;
mod stage;
mod surface;
mod svg;

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use clap::ValueEnum;

pub use self::animation::Animation;
use self::layout::Layout;
use self::raster::Raster;
pub use self::reel::{opening, sample};
use self::sheet::Sheet;
pub use self::stage::Stage;
use self::svg::Svg;
use crate::maze::{Coords, Grid, Pos};
use crate::picture::{Palette, Scene};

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
}

impl Format {
    /// The format that the extension of `path` names, in any letter case.
    pub fn of(path: &Path) -> Option<Format> {
        Format::from_str(path.extension()?.to_str()?, true).ok()
    }

    fn name(self) -> &'static str {
        ["SVG", "PNG", "GIF"][self as usize]
    }
}

/// How to present a scene.
#[derive(Debug, Clone, Default)]
pub struct Picture {
    /// The colours.
    pub palette: Palette,
    /// How the rulers count, and which of them is said to come first.
    pub coords: Coords,
    /// A line above the maze. One that is too long loses its beginning.
    pub caption: String,
    /// The top left cell, the rows and the columns to show, cut to the maze; `None` is the whole maze.
    pub window: Option<(Pos, usize, usize)>,
    /// The side of a cell in pixels; `None` fits the maze to a slide.
    pub cell: Option<u32>,
}

impl Picture {
    /// The width and height that it would have, or its refusal. It draws nothing.
    pub fn size(&self, grid: &Grid, format: Format) -> Result<(u32, u32), Error> {
        Layout::new(grid, self, format).map(|layout| (layout.width, layout.height))
    }
}

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It is past a limit of its format. The text says which, and what would fit.
    #[error("{0}")]
    TooLarge(String),
    /// It could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Draws `scene`. As a GIF, it is one frame.
pub fn still(scene: &Scene, picture: &Picture, format: Format, out: &mut dyn Write) -> Result<(), Error> {
    let mut sheet = Sheet::new(scene.grid(), picture, format)?;
    let Layout { width, height, .. } = sheet.layout;
    match format {
        Format::Svg => {
            let mut svg = Svg::new(width, height, &picture.caption);
            sheet.draw(&mut svg, scene, &picture.caption);
            Ok(out.write_all(svg.finish().as_bytes())?)
        }
        Format::Png => {
            let mut raster = Raster::new(width, height);
            sheet.draw(&mut raster, scene, &picture.caption);
            Ok(out.write_all(&raster.png().map_err(io::Error::other)?)?)
        }
        Format::Gif => {
            let mut animation = Animation::on(sheet)?;
            animation.add(scene, &picture.caption, Duration::ZERO)?;
            Ok(animation.finish(out)?)
        }
    }
}
