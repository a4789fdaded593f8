//! What every screen, mode and dialog can use.

use std::fmt::Display;
use std::time::Instant;

use ratatui::layout::Rect;

use super::job::Waker;
use super::settings::Settings;
use super::theme::Tone;
use crate::format::recovery::Autosave;
use crate::text::tr;

/// A sentence for the message area, and its tone.
pub type Remark = (Tone, String);

/// An error or a note from the library, which is written to follow `error:`, as a sentence that stands alone.
pub fn as_sentence(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.trim_end_matches(['.', '。']).chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    tr!("screen-sentence", text = first.chain(letters).collect::<String>())
}

#[derive(Clone)]
pub struct Context {
    pub settings: Settings,
    /// Whether the panes show. `None` leaves that to the layout.
    pub shows_panes: Option<bool>,
    pub now: Instant,
    /// The whole terminal.
    pub area: Rect,
    pub waker: Waker,
    pub autosave: Autosave,
    pub random: fastrand::Rng,
    /// The answer to the latest key. The next key clears it.
    pub notice: Option<Remark>,
    /// Whether a key has been pressed since the maze was opened.
    pub has_had_key: bool,
}

impl Context {
    pub fn new(settings: Settings, waker: Waker, now: Instant) -> Context {
        let (area, random) = (Rect::ZERO, fastrand::Rng::new());
        let wake = waker.clone();
        let autosave =
            settings.recovery.clone().map(|store| Autosave::start(store, move || wake())).unwrap_or_default();
        Context { settings, autosave, shows_panes: None, now, area, waker, random, notice: None, has_had_key: false }
    }

    pub fn say(&mut self, tone: Tone, text: String) {
        self.notice = Some((tone, text));
    }
}
