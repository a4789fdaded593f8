//! The theme follows the terminal's background, and asking for that loses no key.

use crate::pty::Pty;
use crate::{BINARY, folder};

const WHITE: &str = "\x1b]11;rgb:ffff/ffff/ffff";

fn asked(folder: &std::path::Path) -> Pty {
    let mut pty = Pty::spawn(folder, &[BINARY, "m.txt", "--paused", "--colours", "true"], (80, 24));
    pty.until("the question", |pty| pty.bytes.windows(6).any(|bytes| bytes == b"\x1b]11;?"));
    pty
}

#[test]
fn keys_typed_on_both_sides_of_the_answer_are_kept() {
    let folder = folder();
    asked(folder.path()).send(&format!("n{WHITE}\x07n")).wait_for("step 102");
}

#[test]
fn an_answer_that_comes_late_is_not_taken_for_keys() {
    let folder = folder();
    asked(folder.path()).send("n").wait_for("step 50").send(&format!("{WHITE}\x1b\\n")).wait_for("step 102");
}
