//! Signals and job control on Unix, and a terminal that freezes or goes away.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGABRT, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::guard::give_back;
use super::input::Input;
use crate::text::tr;

/// A terminal that takes no output for this long is frozen.
const FROZEN_AFTER: Timespec = Timespec { tv_sec: 1, tv_nsec: 0 };
/// How often that is asked, once a signal has come.
const FROZEN_CHECK: Duration = Duration::from_millis(100);

/// The time that an abort leaves for writing the edits of a huge maze.
const LONGEST_RESCUE: Duration = Duration::from_secs(20);

/// Turns signals into input. If the terminal is frozen, the loop is stuck in a write and cannot end the process.
/// Then `rescue` is called, and the process is ended from here.
pub fn catch(sender: Sender<Input>, rescue: impl FnOnce() + Send + 'static) -> io::Result<()> {
    // A write past the limit on file size must fail like any other, not end the process.
    signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default())?;
    let mut signals = Signals::new([SIGABRT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    // A thread that is refused memory aborts the process as soon as this handler returns. So the handler holds that
    // thread, while the next one gives the terminal back and rescues the edits.
    // SAFETY: to sleep is allowed in a signal handler.
    unsafe { signal_hook::low_level::register(SIGABRT, || thread::sleep(LONGEST_RESCUE)) }?;
    thread::spawn(move || {
        let last = signals.forever().find(|&signal| {
            let _ = sender.send(match signal {
                SIGABRT => Input::News,
                SIGTSTP => Input::Stop,
                SIGCONT => Input::Continue,
                _ => Input::End(signal),
            });
            !matches!(signal, SIGTSTP | SIGCONT)
        });
        if last == Some(SIGABRT) {
            // The loop may still be running, so it is kept from drawing again.
            std::mem::forget(io::stdout().lock());
            give_back();
            let _ = writeln!(io::stderr(), "{}", tr!("terminal-aborted"));
        } else {
            while !terminal_state(PollFlags::OUT, Some(&FROZEN_AFTER)).is_empty() {
                thread::sleep(FROZEN_CHECK);
            }
        }
        rescue();
        let _ = crossterm::terminal::disable_raw_mode();
        last.map(emulate_default_handler)
    });
    // Only the leader of a session is sure to get SIGHUP. Without it, crossterm would read a lost terminal for ever.
    thread::spawn(|| {
        if terminal_state(PollFlags::empty(), None).intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = raise(SIGHUP);
        }
    });
    Ok(())
}

/// Waits until the terminal is ready for `wanted` or has gone, and says which. It is empty if the time runs out.
fn terminal_state(wanted: PollFlags, timeout: Option<&Timespec>) -> PollFlags {
    let mut terminal = [PollFd::from_borrowed_fd(rustix::stdio::stdout(), wanted)];
    retry_on_intr(|| poll(&mut terminal, timeout)).map_or(PollFlags::NVAL, |_| terminal[0].revents())
}

/// Does what Ctrl-Z does outside raw mode. It signals the whole job, because the shell waits for any script that
/// started this program. Our own signal comes back as [`Input::Stop`].
pub fn suspend_job() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Stops this process, and returns when it is continued.
pub fn stop() -> io::Result<()> {
    emulate_default_handler(SIGTSTP)
}
