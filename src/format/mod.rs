//! Maze files, in and out.
//!
//! Reading has three steps, and each either knows, assumes and says so, or asks:
//!
//! 1. Find the grid. Each `family` of files offers candidates, cut into symbols, and the `arbiter` chooses one.
//!    That gives a [`Document`].
//! 2. Give each symbol a role (`roles`).
//! 3. Place the ends (`ends`). [`Document::read`] takes these two steps, under the [`Options`] of flags or a dialog.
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

mod arbiter;
mod atomic;
mod binary;
mod bytes;
mod candidate;
mod costs;
mod document;
mod encoding;
mod ends;
mod error;
mod family;
mod footer;
mod layout;
mod lexicon;
mod lines;
mod markers;
mod options;
mod patch;
pub mod recovery;
mod remarks;
mod roles;
mod save;
mod scenarios;
mod scope;
pub(crate) mod shell;
mod statements;
mod symbols;
mod write;

pub(crate) use atomic::replace_file;
pub use bytes::MAX_BYTES;
pub(crate) use bytes::{is_stdio, read_bytes};
pub use document::{Document, Draft, Reading};
pub use encoding::Encoding;
pub use error::{Error, Place};
pub(crate) use family::image::carried;
pub(crate) use options::NO_WALLS;
pub use options::{At, Options, Role, Side, Symbol};
pub use patch::Obstacle;
pub use save::{SaveError, Source};
pub(crate) use scenarios::read_scenarios;
pub use scope::{Lines, Scope};
pub use write::write;
