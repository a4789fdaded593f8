//! Mazes, and searches through them that can be watched one event at a time.
//!
//! Each module uses only those listed before it, and nothing before `tui` knows about a terminal.

pub mod progress;
pub mod text;

pub mod maze;

pub mod format;

pub mod search;

pub mod solver;

pub mod count;

pub mod generate;

pub mod timeline;

pub mod check;

pub mod picture;

pub mod export;

pub mod tui;

pub mod cli;
