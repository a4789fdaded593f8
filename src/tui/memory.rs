//! Whether the system would give the memory that some work needs. To be refused in the middle of the work ends the
//! program, so the screen asks first.

use std::thread;
use std::time::Duration;

use crate::maze::Grid;
use crate::memory;
use crate::progress::Progress;
use crate::text::tr;

/// Less than this is not asked about.
const LITTLE: usize = 16 << 20;
/// Work that was cancelled has this many pauses in which to give its memory back.
const PAUSES: usize = 100;
const PAUSE: Duration = Duration::from_millis(10);

/// The most that the tables of one solver take.
pub fn of_solver(grid: &Grid) -> usize {
    grid.slots() * if grid.is_weighted() { 17 } else { 10 }
}

/// Whether so many `bytes` can be had now, and still leave some for other work on `grid`.
pub fn has_room(bytes: usize, grid: &Grid) -> bool {
    bytes < LITTLE || memory::is_available(bytes.saturating_add(2 * grid.slots()))
}

/// As [`has_room`], with a sentence for the user where there is none.
pub fn ask_for(bytes: usize, grid: &Grid) -> Result<(), String> {
    if has_room(bytes, grid) { Ok(()) } else { Err(tr!("memory-too-little")) }
}

/// As [`has_room`], but it waits a moment for other threads. It gives `false` once `progress` is cancelled.
pub fn has_room_soon(bytes: usize, grid: &Grid, progress: &Progress) -> bool {
    for _ in (0..PAUSES).take_while(|_| progress.check().is_ok()) {
        if has_room(bytes, grid) {
            return progress.check().is_ok();
        }
        thread::sleep(PAUSE);
    }
    false
}
