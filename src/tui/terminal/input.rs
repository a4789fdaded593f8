//! Keys, signals and finished work all arrive on one channel, so the loop can block on it.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{Event, MouseEventKind};

use super::background;

#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
pub enum Input {
    Event(Event),
    /// Background work has finished.
    News,
    /// A signal asks the process to stop, so that the shell can have the terminal.
    Stop,
    /// The shell has given the terminal back.
    Continue,
    /// This signal ends the process.
    End(i32),
    Failed(io::Error),
}

pub fn read_terminal(sender: Sender<Input>) {
    thread::spawn(move || {
        for event in background::other_events() {
            let input = match event {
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
