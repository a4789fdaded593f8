//! Maze files, in and out.
//!
//! A [`Document`] is a file whose grid has been found and cut into symbols. [`Document::read`] gives
//! the symbols roles and places the ends, under the [`Options`] that flags or a dialog chose. A
//! [`Source`] saves edits back into the file.

mod bytes;
mod document;
mod error;
mod native;
mod options;
pub mod recovery;
mod save;
mod write;

pub use bytes::{MAX_BYTES, decode, read_bytes};
pub use document::{Document, Draft, Reading, Role, Symbol};
pub use error::{Error, Place};
pub use options::{At, NO_WALLS, Options, Side};
pub use save::{SaveError, Source};
pub use write::write;
