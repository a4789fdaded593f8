//! The screen.
//!
//! Input waits in one queue. The table in `keys` turns a key into an action. The open dialog, or else the screen and
//! its mode, applies the action and returns an effect, which the [`App`] performs. Panes only draw.
//!
//! Time is passed in, so tests and benchmarks make the same calls as the real loop in `terminal`: [`App::handle`],
//! [`App::tick`] and [`App::draw`].
//!
//! No module below uses one from a later group.

mod ascii;
mod job;
mod keys;
mod memory;
mod numbers;
mod overview;
mod theme;
mod viewport;

mod input_queue;
mod layout;
mod settings;

mod context;
mod painter;

mod session;

mod bundled;
mod effect;
mod narrate;

mod panes;

mod dialogs;

mod recovery;
mod saving;

mod modes;

mod screens;

mod app;

mod terminal;

pub use app::App;
pub use effect::Leave;
pub use keys::{key_named, manual};
pub use settings::{Opening, Settings, StartOptions};
pub use terminal::{Ending, run};
pub(crate) use terminal::{background, draws_signs_wide};
pub use theme::{Colours, Theme};
