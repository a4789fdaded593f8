//! Unsaved edits, kept on disk so that it does not matter how the program ends.
//!
//! There is one rule. **A maze with unsaved edits owns one recovery file, which follows the screen.** The file is
//! made at the first edit, or taken over when an offer is accepted, and is removed when the edits are saved or given
//! up. Its owner holds a lock on it, so a recovery file that nobody has locked is work that was left behind.
//!
//! Each file records its [`Base`], so that edits to one maze never replace another unasked.
//!
//! A [`Store`] knows where the files lie. An [`Autosave`] writes them on its own thread.

mod autosave;
mod base;
mod file;
mod store;

pub use autosave::{Autosave, Edits};
pub use base::Base;
pub use file::RecoveryFile;
pub(super) use store::has_recovery_name;
pub use store::{Origin, Recovery, Store, Unreadable};
