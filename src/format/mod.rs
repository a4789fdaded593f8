//! Maze files, in and out.
//!
//! Reading has four steps, and each either knows, assumes and says so, or asks:
//!
//! 1. find the grid, and
//! 2. cut it into symbols (`family`, with a module for each kind of file), which gives a [`Document`];
//! 3. give each symbol a role (`roles`), and
//! 4. place the ends (`ends`), which [`Document::read`] does under the [`Options`] of flags or a dialog.
//!
//! A [`Source`] saves edits back into the file, and [`write()`] writes a maze afresh.
//!
//! ```
//! use maze_tui::format::{Document, Options};
//!
//! let document = Document::from_bytes("int maze[2][3] = {{0, 1, 1}, {0, 0, 0}};".into())?;
//! assert_eq!(document.read(&Options::default())?.maze.to_string(), "S##\n..E\n");
//! # Ok::<(), maze_tui::format::Error>(())
//! ```

mod atomic;
mod binary;
mod bytes;
mod document;
mod ends;
mod error;
mod family;
mod lexicon;
mod markers;
mod options;
mod patch;
pub mod recovery;
mod remarks;
mod roles;
mod save;
mod sheet;
mod write;

pub use atomic::replace_file;
pub use bytes::{MAX_BYTES, decode, is_stdio, read_bytes};
pub use document::{Document, Draft, Reading, Role, Symbol};
pub use error::{Error, Place};
pub use options::{At, NO_WALLS, Options, Side};
pub use save::{SaveError, Source};
pub use write::write;
