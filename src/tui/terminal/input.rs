//! Keys, signals and finished work all arrive on one channel, so the loop can block on it.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event, MouseEventKind};

use crate::tui::app::Leave;

pub enum Input {
    Event(Event),
    /// Background work has finished.
    News,
    /// A signal asks for what a key can.
    #[cfg_attr(not(unix), allow(dead_code))]
    Asks(Leave),
    /// A signal ends the process.
    #[cfg_attr(not(unix), allow(dead_code))]
    Ends(i32),
    Failed(io::Error),
}

pub fn read_terminal(sender: Sender<Input>) {
    thread::spawn(move || {
        loop {
            let input = match event::read() {
                Ok(Event::Mouse(mouse)) if mouse.kind == MouseEventKind::Moved => continue,
                Ok(event) => Input::Event(event),
                Err(error) => Input::Failed(error),
            };
            let is_last = matches!(input, Input::Failed(_));
            if sender.send(input).is_err() || is_last {
                return;
            }
        }
    });
}

#[cfg(unix)]
pub fn catch_signals(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    // A write past the limit on file size must fail like any other, not end the process.
    signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default())?;
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            sender.send(match signal {
                SIGTSTP => Input::Asks(Leave::Suspend),
                SIGCONT => Input::Asks(Leave::Redraw),
                _ => Input::Ends(signal),
            })
        })
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn catch_signals(_: Sender<Input>) -> io::Result<()> {
    Ok(())
}
