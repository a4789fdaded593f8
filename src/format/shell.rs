//! Words of a command that a message suggests, as a shell takes them.

use std::path::Path;

use super::is_stdio;

/// One word. A sign such as `.` is quoted though it need not be, so that it stands out from the sentence.
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./,:+".contains(c) || cfg!(windows) && c == '\\';
    if word.chars().all(is_plain) && word.contains(char::is_alphanumeric) && !word.starts_with('-') {
        word.into()
    } else if cfg!(windows) && !word.contains('"') {
        // Both shells of Windows take these quotation marks.
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// The name of a file, which must not pass for a flag.
pub fn file(path: &Path) -> String {
    match path.to_string_lossy() {
        name if is_stdio(path) => name.into(),
        name if name.starts_with('-') => quoted(&format!("./{name}")),
        name => quoted(&name),
    }
}
