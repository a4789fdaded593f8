//! The program among other processes: under a shell's job control, in a script, and completed by bash.

use std::fs;
use std::process::Command;

use crate::pty::Pty;
use crate::{BINARY, folder, read};

/// An interactive shell, which has job control, with the program as `$MAZE_TUI`.
fn shell(folder: &tempfile::TempDir) -> Pty {
    let command = ["env", "PS1=ready>", &format!("MAZE_TUI={BINARY}"), "sh", "-i"];
    let mut pty = Pty::spawn(folder.path(), &command, (80, 24));
    pty.wait_for("ready>");
    pty
}

#[test]
fn ctrl_z_stops_the_script_around_it_too() {
    let folder = folder();
    fs::write(folder.path().join("wrapper"), "\"$MAZE_TUI\" m.txt --paused\necho \"it gave $?\"\n").unwrap();
    let mut pty = shell(&folder);
    pty.send("sh wrapper\n").wait_for("paused").send("n").wait_for("step 50");
    pty.send("\x1a").wait_for("Stopped").assert_restored();
    pty.send("echo $((6 * 7))\n").wait_for("42");
    pty.send("fg\n").wait_for("paused · step 50").send("q").wait_for("it gave 0");
}

#[test]
fn a_terminal_that_is_lost_with_no_signal_ends_it() {
    let folder = folder();
    // The shell leads the session, so only it gets SIGHUP. It ignores that, and waits for the program.
    let script = "trap '' HUP; \"$0\" m.txt --paused; true";
    let mut pty = Pty::spawn(folder.path(), &["sh", "-c", script, BINARY], (80, 24));
    pty.wait_for("paused").send("el ").wait_for("m.txt*").hang_up();
    assert!(read(&folder, "m.txt.recovered").starts_with("S.####"));
}

#[test]
fn ctrl_c_in_an_export_leaves_no_file() {
    let folder = folder();
    let large = concat!(env!("CARGO_MANIFEST_DIR"), "/mazes/large.txt");
    let mut pty = Pty::spawn(folder.path(), &[BINARY, "export", large, "-o", "x.gif", "--frames", "5000"], (80, 24));
    assert!(pty.wait_for("drawing").send("\x03").finish().signal().is_some());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn bash_completes_commands_flags_and_values() {
    if Command::new("bash").arg("--version").output().is_err() {
        return eprintln!("skipped: there is no bash");
    }
    // This calls the function that the script registers, as bash does at a Tab.
    let script = r#"eval "$("$0" completions bash)"
        COMP_WORDS=(maze-tui "$@") COMP_CWORD=$#
        $(complete -p maze-tui | sed 's/.*-F \([^ ]*\).*/\1/') maze-tui "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"
        echo "${COMPREPLY[@]}""#;
    for (typed, completed) in [("conv", "convert"), ("solve --all-s", "--all-shortest"), ("solve --solver as", "astar")]
    {
        let output = Command::new("bash").args(["-c", script, BINARY]).args(typed.split(' ')).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), completed, "{typed}");
    }
}
