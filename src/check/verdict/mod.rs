//! What is said of an answer: its faults, their cause, and the text and JSON that report them.

mod cause;
mod error;
mod fault;
mod json;
mod missing;
mod report;

pub use cause::Cause;
pub use error::{Doubt, Error};
pub use fault::{Fault, Flaw, Size};
pub(crate) use json::JsonReport;
pub use missing::Missing;
pub(crate) use report::cells_of;
pub use report::{Form, Report};

use crate::text::tr;

/// The most faults that a report keeps.
pub const FAULTS: usize = 10_000;

/// `up`, or `up or left`, or `up or left or right`.
fn alternatives(items: impl Iterator<Item = impl ToString>) -> String {
    let joined = items.map(|item| item.to_string()).reduce(|first, last| tr!("check-or", first = first, last = last));
    joined.unwrap_or_default()
}
