//! Exported pictures, read back with other crates' decoders.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/states.rs"]
mod states;

mod command;
mod drawing;
mod pages;
mod panes;
mod print;
mod read;
mod sets;
mod sharing;
mod story;
