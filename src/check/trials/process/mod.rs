//! What differs between systems: ending a program with all that it started, naming a crash, and Ctrl-C.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{Family, Guard, death};
#[cfg(windows)]
pub use windows::{Family, Guard, death};
