//! The screen, driven by keys and the mouse through the calls that the real loop makes.

mod chinese;
mod commands;
mod counting;
mod editing;
mod files;
mod harness;
mod large;
mod layout;
mod lesson;
mod looks;
mod making;
mod mistakes;
mod model;
mod monkey;
mod quiz;
mod recovery;
mod shaping;
mod solvers;
mod space;
mod teaching;
mod terrain;
mod thin_walls;
mod timeline;
mod typing_ahead;
mod watching;
