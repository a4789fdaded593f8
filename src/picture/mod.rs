//! How a cell looks in a given state, for the screen and for exported pictures alike.
//!
//! A [`Scene`] gives each cell a look in constant time, and a [`Palette`] gives each part of a
//! look its colour. Neither knows what is drawing.

mod label;
mod legend;
mod look;
mod making;
mod palette;
mod route;
mod scene;
mod slant;
mod story;
mod thin;

#[doc(hidden)]
pub use label::Label;
pub(crate) use label::fit_labels;
pub(crate) use legend::{LegendItem, ruler_steps};
pub(crate) use look::TERRAIN_SIGN;
#[doc(hidden)]
pub use look::{Background, LineKind, Look, Marker, Sign};
pub use palette::Palette;
#[doc(hidden)]
pub use palette::Rgb;
pub use route::Route;
pub use scene::Scene;
pub(crate) use scene::is_labelled;
pub(crate) use slant::{slant, slash};
pub(crate) use story::has_cost_many_steps;
#[doc(hidden)]
pub use thin::ThinWall;
pub(crate) use thin::along;
