//! The names of keys.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::text::{is_wide, key_typed};

const NAMED: &[(&str, KeyCode)] = &[
    ("Space", KeyCode::Char(' ')),
    ("←", KeyCode::Left),
    ("↓", KeyCode::Down),
    ("↑", KeyCode::Up),
    ("→", KeyCode::Right),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PgUp", KeyCode::PageUp),
    ("PgDn", KeyCode::PageDown),
    ("Tab", KeyCode::Tab),
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Backspace", KeyCode::Backspace),
];

/// The name that `key` has in the table.
pub fn name_of(mut key: KeyEvent) -> Option<String> {
    if let KeyCode::Char(letter) = &mut key.code {
        *letter = key_typed(*letter);
    }
    let named = NAMED.iter().position(|&(_, code)| code == key.code);
    Some(match (key.code, named) {
        (KeyCode::Char(letter), _) if key.modifiers == KeyModifiers::CONTROL => {
            format!("Ctrl-{}", letter.to_ascii_uppercase())
        }
        // Shift and an arrow is the capital of that arrow's letter.
        (_, Some(arrow @ 1..=4)) if key.modifiers == KeyModifiers::SHIFT => ["H", "J", "K", "L"][arrow - 1].into(),
        (_, Some(at)) => NAMED[at].0.into(),
        (KeyCode::Char(letter), _) => letter.into(),
        _ => return None,
    })
}

/// Whether `key` is a letter such as `你`, which an input method has made of the keys that were pressed.
pub fn is_from_input_method(key: KeyEvent) -> bool {
    key.code.as_char().map(key_typed).is_some_and(is_wide)
}

/// The key that the manual calls `name`: `n`, `Space`, `→`, `Ctrl-S`.
pub fn key_named(name: &str) -> Option<KeyEvent> {
    if let Some(&(_, code)) = NAMED.iter().find(|(known, _)| *known == name) {
        return Some(code.into());
    }
    Some(match name.strip_prefix("Ctrl-") {
        Some(letter) => KeyEvent::new(KeyCode::Char(letter.to_lowercase().parse().ok()?), KeyModifiers::CONTROL),
        None => KeyCode::Char(name.parse().ok()?).into(),
    })
}
