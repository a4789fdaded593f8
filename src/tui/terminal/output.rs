//! The bytes on their way to the terminal: one write for each frame.

use std::io::{self, Write};

use regex_lite::{Captures, Regex};

use crate::tui::theme::Colours;

pub struct Output {
    frame: Vec<u8>,
    /// crossterm spells even the basic colours in the 256-colour form, which a terminal with only 16
    /// may not know. For such a terminal, this finds them.
    long_colours: Option<Regex>,
}

impl Output {
    pub fn new(colours: Colours) -> Output {
        let long_colours =
            (colours == Colours::Basic).then(|| Regex::new("\x1b\\[38;5;([0-9]+)").expect("a valid pattern"));
        Output { frame: Vec::new(), long_colours }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Some(long_colours) = &self.long_colours {
            let short = |found: &Captures| {
                let number: u32 = found[1].parse().unwrap_or(7);
                format!("\x1b[{}", if number < 8 { 30 + number } else { 90 + number - 8 })
            };
            self.frame = long_colours.replace_all(&String::from_utf8_lossy(&self.frame), short).into_owned().into();
        }
        let mut terminal = io::stdout().lock();
        let written = terminal.write_all(&self.frame);
        self.frame.clear();
        written.and_then(|()| terminal.flush())
    }
}
