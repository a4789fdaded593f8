//! From what a program printed to paths and events. Nothing here judges.

mod cells;
mod events;
mod label;
mod letters;
mod lines;
mod paths;
mod printed;
mod reader;
mod remarks;
mod shape;
mod shorthand;
mod table;
mod weigh;

pub(super) use events::{Event, Trace};
pub(super) use label::Role;
pub(super) use lines::tidy;
pub(super) use paths::{Paths, Spelling};
pub(super) use printed::Printed;
pub(super) use remarks::{Crash, Remarks};

use weigh::Weight;
