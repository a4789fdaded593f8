//! Splits Esc from a key that follows it quickly. A terminal sends the two as one sequence.
//!
//! Esc and `x` arrive as Alt-x. Esc and an arrow are worse: the arrow's own Esc is swallowed, and the
//! rest of its sequence arrives as letters, such as `[` and `C`, which must not be taken for keys.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// The bytes of one sequence arrive within this time. Two keys that a person presses do not.
const AT_ONCE: Duration = Duration::from_millis(40);

#[derive(Debug, Default)]
pub struct EscapeSplitter {
    /// When Esc came, and what has come of a sequence since.
    after_escape: Option<(Instant, String)>,
}

impl EscapeSplitter {
    /// The keys that were meant, now that `key` has come.
    pub fn keys(&mut self, mut key: KeyEvent, now: Instant) -> [Option<KeyEvent>; 2] {
        let pending =
            self.after_escape.take().filter(|(since, sequence)| !sequence.is_empty() || now < *since + AT_ONCE);
        if let (Some((since, mut sequence)), KeyCode::Char(letter)) = (pending, key.code)
            && (letter == '[' || !sequence.is_empty())
        {
            sequence.push(letter);
            if sequence.len() == 1 || letter.is_ascii_digit() || matches!(letter, ';' | '<') {
                self.after_escape = Some((since, sequence));
                return [None; 2];
            }
            return [key_of(&sequence).map(KeyEvent::from), None];
        }
        if key.code == KeyCode::Esc {
            self.after_escape = Some((now, String::new()));
        }
        match (key.code, key.modifiers) {
            (KeyCode::Char('j'), KeyModifiers::CONTROL) => [Some(KeyCode::Enter.into()), None],
            // Windows sends the two keys apart. There, Ctrl with Alt is the AltGr that types `#` or `|`.
            (KeyCode::Char(_), held) if cfg!(windows) && held.contains(KeyModifiers::ALT) => {
                [Some(key.code.into()), None]
            }
            (_, held) if held.contains(KeyModifiers::ALT) => {
                key.modifiers.remove(KeyModifiers::ALT);
                [Some(KeyCode::Esc.into()), Some(key)]
            }
            _ => [Some(key), None],
        }
    }
}

fn key_of(sequence: &str) -> Option<KeyCode> {
    Some(match sequence {
        "[A" => KeyCode::Up,
        "[B" => KeyCode::Down,
        "[C" => KeyCode::Right,
        "[D" => KeyCode::Left,
        "[H" | "[1~" => KeyCode::Home,
        "[F" | "[4~" => KeyCode::End,
        "[5~" => KeyCode::PageUp,
        "[6~" => KeyCode::PageDown,
        _ => return None,
    })
}
