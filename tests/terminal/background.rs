//! The theme follows the terminal's background, and asking for that loses no key.

use crate::pty::Pty;
use crate::{BINARY, folder};

#[test]
fn keys_typed_while_a_silent_terminal_is_asked_are_kept() {
    let folder = folder();
    let mut pty = Pty::spawn(folder.path(), &[BINARY, "m.txt", "--paused", "--colours", "true"], (80, 24));
    pty.until("the question", |pty| pty.bytes.windows(3).any(|bytes| bytes == b"\x1b[c"));
    // The answer comes late, between two keys.
    pty.send("n").wait_for("step 50").send("\x1b[?62cn").wait_for("step 102");
}
