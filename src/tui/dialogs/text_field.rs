//! Typing and pasting into a dialog.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::text::{printable, value_typed, width};
use crate::tui::effect::Dialog;

/// The most characters that a paste adds. A solution's number may have thousands.
const LONGEST_PASTE: usize = 100_000;

/// Gives a key to the dialog's text, and says whether the text took it. A letter is typed even if it has an action.
pub fn type_key(dialog: &mut dyn Dialog, key: KeyEvent) -> bool {
    let is_letter = matches!(key.code, KeyCode::Char(_)) && key.modifiers != KeyModifiers::CONTROL;
    let is_for_text = is_letter || dialog.keymap().action(key).is_none();
    let Some(request) = to_input_request(&Event::Key(key)).filter(|_| is_for_text) else { return false };
    let overwrites = matches!(request, InputRequest::InsertChar(_)) || key.code == KeyCode::Backspace;
    let request = match request {
        InputRequest::InsertChar(letter) => InputRequest::InsertChar(as_meant(dialog)(letter)),
        other => other,
    };
    dialog.text_field(overwrites).map(|field| field.handle(request)).is_some()
}

/// `2，3` is a cell as much as `2,3` is, but a file may have any name.
fn as_meant(dialog: &dyn Dialog) -> fn(char) -> char {
    if dialog.takes_file_name() { std::convert::identity } else { value_typed }
}

pub fn paste(dialog: &mut dyn Dialog, text: &str) {
    let as_meant = as_meant(dialog);
    if let Some(field) = dialog.text_field(true) {
        let pasted = text.chars().filter(|letter| !letter.is_control()).take(LONGEST_PASTE).map(as_meant);
        let (old, cursor) = (field.value(), field.cursor());
        let before: String = old.chars().take(cursor).chain(pasted).collect();
        let cursor_after = before.chars().count();
        *field = Input::new(before + &old.chars().skip(cursor).collect::<String>()).with_cursor(cursor_after);
    }
}

/// The part of `field` that shows in so many `columns`, and the cursor's column in it.
pub fn visible(field: &Input, columns: usize) -> (String, usize) {
    let (scroll, mut skipped) = (field.visual_scroll(columns.saturating_sub(1)), 0);
    let shown = field.value().chars().skip_while(|letter| {
        let is_before = skipped < scroll;
        skipped += width(letter.encode_utf8(&mut [0; 4]));
        is_before
    });
    (printable(&shown.take(columns).collect::<String>()), field.visual_cursor().saturating_sub(scroll))
}
