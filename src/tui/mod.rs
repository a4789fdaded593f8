//! The screen.
//!
//! A key becomes an action by the one table in `keys`; `update` applies it to the [`App`]; `panes`
//! only read. Time is passed in, so tests and benchmarks drive the same calls as the real loop in
//! `terminal`: [`App::handle`], [`App::tick`], [`App::draw`].

mod app;
mod ascii;
mod bundled;
mod front;
mod job;
mod keys;
mod layout;
mod narrate;
mod numbers;
mod opening;
mod overview;
mod panes;
mod popup;
mod session;
mod terminal;
mod theme;
mod update;
mod view;

pub use app::{App, Leave, Settings};
pub use job::Waker;
pub use keys::{key_named, manual};
pub use opening::{Begin, Opening};
pub use terminal::{Ending, run};
pub use theme::{Colours, Theme};
