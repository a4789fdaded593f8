//! Asking the terminal whether it is dark or light. This must be done before the input thread starts.
//!
//! The answer arrives among the user's keys. A library that waits for it throws those keys away, so on Unix the answer
//! is picked out of the events here.

use std::io;
use std::sync::{Mutex, PoisonError};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use crate::picture::Palette;

/// The events that came while the answer was awaited, with as much of the answer as came.
static EARLY: Mutex<Vec<Event>> = Mutex::new(Vec::new());

/// The palette that suits the terminal's own background, if the terminal tells at once.
#[cfg(unix)]
pub fn background() -> Option<Palette> {
    use std::io::Write;
    use std::time::{Duration, Instant};

    use crossterm::terminal;

    const QUESTION: &[u8] = b"\x1b]11;?\x07";
    const LONGEST_WAIT: Duration = Duration::from_millis(100);

    let ask = || -> io::Result<Option<String>> {
        io::stdout().write_all(QUESTION)?;
        io::stdout().flush()?;
        let (end, mut answer) = (Instant::now() + LONGEST_WAIT, Answer::default());
        while answer.whole.is_none() && Instant::now() < end && event::poll(end - Instant::now())? {
            let event = event::read()?;
            answer.takes(&event);
            EARLY.lock().unwrap_or_else(PoisonError::into_inner).push(event);
        }
        Ok(answer.whole)
    };
    terminal::enable_raw_mode().ok()?;
    let answer = ask();
    terminal::disable_raw_mode().ok()?;
    palette_for(&answer.ok()??)
}

/// The palette that suits the terminal's own background, if the terminal tells.
#[cfg(not(unix))]
pub fn background() -> Option<Palette> {
    use terminal_colorsaurus::{QueryOptions, ThemeMode, theme_mode};

    Some(if theme_mode(QueryOptions::default()).ok()? == ThemeMode::Light { Palette::Light } else { Palette::Dark })
}

/// For an answer such as `11;rgb:ffff/ffff/dddd`. Each part has one to four digits.
#[cfg(unix)]
fn palette_for(answer: &str) -> Option<Palette> {
    use crate::picture::Rgb;

    let byte = |digits: &str| u8::from_str_radix(digits.repeat(2).get(..2)?, 16).ok();
    let mut parts = answer.split_once(':')?.1.split('/').map(byte);
    let colour = Rgb(parts.next()??, parts.next()??, parts.next()??);
    Some(if colour.contrast() == Rgb(0, 0, 0) { Palette::Light } else { Palette::Dark })
}

/// Every event since the question was asked, except for the answer, however late that comes.
pub fn other_events() -> impl Iterator<Item = io::Result<Event>> {
    let early = std::mem::take(&mut *EARLY.lock().unwrap_or_else(PoisonError::into_inner));
    let (events, mut answer) =
        (early.into_iter().map(Ok).chain(std::iter::repeat_with(event::read)), Answer::default());
    events.filter(move |event| !event.as_ref().is_ok_and(|event| answer.takes(event)))
}

/// The answer reads as keys: Alt-], some text, and Ctrl-G or Alt-\.
#[derive(Default)]
struct Answer {
    so_far: Option<String>,
    whole: Option<String>,
}

impl Answer {
    /// Gives whether `event` is a part of the answer.
    fn takes(&mut self, event: &Event) -> bool {
        const BEGINNING: &str = "11;";
        let &Event::Key(KeyEvent { code: KeyCode::Char(letter), modifiers, .. }) = event else { return false };
        match (self.so_far.take(), letter, modifiers) {
            _ if self.whole.is_some() => return false,
            (None, ']', KeyModifiers::ALT) => self.so_far = Some(String::new()),
            (None, ..) => return false,
            (text, 'g', KeyModifiers::CONTROL) | (text, '\\', KeyModifiers::ALT) => self.whole = text,
            // The user has pressed Alt-].
            (Some(text), ..) if BEGINNING.chars().nth(text.len()).is_some_and(|next| next != letter) => return false,
            (Some(text), ..) => self.so_far = Some(format!("{text}{letter}")),
        }
        true
    }
}
