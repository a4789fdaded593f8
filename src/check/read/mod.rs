//! Turns what a program printed into paths and events. Nothing here judges them.

mod cells;
mod confidence;
mod events;
mod label;
mod letters;
mod lines;
mod paths;
mod pattern;
mod printed;
mod reader;
mod remarks;
mod shorthand;
mod table;

pub(super) use events::{Event, Trace};
pub(super) use label::Role;
pub(super) use lines::normalise;
pub(super) use paths::{MoveReading, Paths};
pub(super) use printed::PrintedPath;
pub(super) use remarks::{Crash, Remarks};

use confidence::Confidence;
