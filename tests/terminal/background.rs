//! The theme follows the terminal's background and the width of its signs, and asking for that loses no key.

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
    measured(folder.path(), 5).wait_for("step 102");
}

/// Tells the colour, between two keys, and then that the signs took so many `columns`.
fn measured(folder: &std::path::Path, columns: u16) -> Pty {
    let mut pty = asked(folder);
    pty.send(&format!("n{WHITE}\x07n"));
    pty.until("the second question", |pty| pty.bytes.windows(4).any(|bytes| bytes == b"\x1b[6n"));
    pty.send(&format!("\x1b[1;{}R", columns + 1));
    pty
}

#[test]
fn a_terminal_that_draws_a_sign_wide_gets_none() {
    let folder = folder();
    for (columns, is_ascii) in [(5, false), (6, true), (10, true)] {
        let mut pty = measured(folder.path(), columns);
        assert_eq!(pty.wait_for("step 102").screen().contents().is_ascii(), is_ascii, "{columns} columns");
    }
}

#[test]
fn an_answer_that_comes_late_is_not_taken_for_keys() {
    let folder = folder();
    asked(folder.path()).send("n").wait_for("step 50").send(&format!("{WHITE}\x1b\\n")).wait_for("step 102");
}
