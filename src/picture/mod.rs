//! How a cell looks in a given state, for the screen and for exported pictures alike.
//!
//! A [`Scene`] gives each cell a [`Look`] in constant time, and a [`Palette`] gives each part of a
//! look its colour. Neither knows what is drawing.

mod look;
mod palette;
mod route;
mod sample;
mod scene;

pub use look::{Ground, Ink, Label, Links, Look, Piece};
pub use palette::{Palette, Rgb};
pub use route::Route;
pub use sample::{Sample, ruler_steps};
pub use scene::Scene;
