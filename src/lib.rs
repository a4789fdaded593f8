//! Mazes, and searches through them that can be watched one event at a time.
//!
//! | To | See |
//! |---|---|
//! | Read a maze file, or make a maze | [`mod@format`], [`maze`], [`generate`] |
//! | Step through a search, or go back in it | [`solver`], [`timeline`] |
//! | Find, list or count solutions quickly | [`search`], [`count`] |
//! | Measure a maze | [`stats`] |
//! | Judge another program's answer | [`check`] |
//! | Draw a picture | [`export`] |

// Each module uses only those before it, and nothing before `tui` knows about a terminal.

mod memory;
pub mod progress;
mod text;
#[doc(hidden)]
pub use text::Locale;

pub mod maze;

pub mod format;

pub mod search;

pub mod generate;

pub mod solver;

pub mod count;

pub mod stats;

pub mod timeline;

#[doc(hidden)]
pub mod narrator;

mod pane;

pub mod check;

mod quiz;

#[doc(hidden)]
pub mod lesson;

pub mod picture;

pub mod export;

#[doc(hidden)]
pub mod tui;

#[doc(hidden)]
pub mod cli;
