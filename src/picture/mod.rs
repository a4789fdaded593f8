//! How a cell looks in a given state, for the screen and for exported pictures alike.
//!
//! A [`Scene`] gives each cell a look in constant time, and a [`Palette`] gives each part of a
//! look its colour. Neither knows what is drawing.

mod legend;
mod look;
mod palette;
mod route;
mod scene;
mod story;

pub(crate) use legend::{LegendItem, ruler_steps};
#[doc(hidden)]
pub use look::{Background, Label, LineKind, Look, Marker, Sign};
pub use palette::Palette;
#[doc(hidden)]
pub use palette::Rgb;
pub use route::Route;
pub use scene::Scene;
pub(crate) use story::has_cost_many_steps;
