//! Asking the terminal whether it is dark or light. This must be done before the input thread starts.

use std::time::Duration;

use terminal_colorsaurus::{QueryOptions, ThemeMode};

use crate::picture::Palette;

/// The palette that suits the terminal's own background, if the terminal tells.
pub fn background() -> Option<Palette> {
    // The library discards the keys that it reads while it waits, and an answer that came after it had given up would
    // be taken for keys. So it asks only a terminal that has just answered at once, and it waits long.
    #[cfg(unix)]
    if !answers_at_once().unwrap_or(false) {
        return None;
    }
    let mut options = QueryOptions::default();
    options.timeout = Duration::from_secs(1);
    let mode = terminal_colorsaurus::theme_mode(options).ok()?;
    Some(if mode == ThemeMode::Light { Palette::Light } else { Palette::Dark })
}

/// Whether the terminal answers a question quickly, and no key is waiting.
///
/// Only crossterm reads here. It keeps keys for later, and it drops this answer however late that comes.
#[cfg(unix)]
fn answers_at_once() -> std::io::Result<bool> {
    use std::io::{Write, stdout};

    use crossterm::{event, terminal};
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    /// "Which kind of terminal are you?" Nearly all of them answer this.
    const DEVICE_ATTRIBUTES: &[u8] = b"\x1b[c";
    const LONGEST_WAIT_IN_MS: u32 = 100;

    let has_input = |milliseconds: u32| {
        let wait = Timespec { tv_sec: 0, tv_nsec: (milliseconds * 1_000_000) as _ };
        poll(&mut [PollFd::new(&stdout(), PollFlags::IN)], Some(&wait)).map(|ready| ready > 0)
    };
    let ask = || -> std::io::Result<bool> {
        stdout().write_all(DEVICE_ATTRIBUTES)?;
        stdout().flush()?;
        Ok(has_input(LONGEST_WAIT_IN_MS)? && !event::poll(Duration::from_millis(5))? && !has_input(0)?)
    };
    terminal::enable_raw_mode()?;
    let answer = ask();
    terminal::disable_raw_mode()?;
    answer
}
