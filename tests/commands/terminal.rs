use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::room;

/// The lines that `solve` leaves on a terminal of `width` columns, from the drawing on.
fn drawn(maze: impl ToString, width: u16) -> Vec<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, maze.to_string()).unwrap();
    let pty = native_pty_system().openpty(PtySize { rows: 24, cols: width, ..PtySize::default() }).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_maze-tui"));
    command.env("MAZE_TUI_LANG", "en");
    command.args(["solve", "--order", "drul", file.path().to_str().unwrap()]);
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut bytes = Vec::new();
    pty.master.try_clone_reader().unwrap().read_to_end(&mut bytes).unwrap();
    assert!(child.wait().unwrap().success());
    let mut terminal = vt100::Parser::new(1000.try_into().unwrap(), width.try_into().unwrap(), 0);
    terminal.process(&bytes);
    let text = terminal.screen().contents();
    text.split_once("\n\n").unwrap().1.lines().map(|line| line.trim_end().into()).collect()
}

const HOOK: &str = "S#...\n.#.#.\n...#E\n";

#[test]
fn a_solution_is_drawn_with_square_cells_and_its_length() {
    assert_eq!(drawn(HOOK, 80), ["S ██╭───╮", "│ ██│ ██│", "╰───╯ ██E", "", "10 moves"]);
}

#[test]
fn a_narrow_terminal_gets_one_column_for_a_cell() {
    assert_eq!(drawn(HOOK, 9), ["S█╭─╮", "│█│█│", "╰─╯█E", "", "10 moves"]);
}

#[test]
fn a_maze_wider_than_the_terminal_shows_the_route_alone() {
    let (blank, last) = ("·".repeat(59), format!("╰{}E", "─".repeat(58)));
    let note = "657 moves; each character stands for 20×10 cells";
    assert_eq!(drawn(room(59, 600), 60), [&format!("S{blank}"), &format!("│{blank}"), &last, "", note]);
}

#[test]
fn thin_walls_also_give_the_length_in_rooms() {
    let lines = drawn("+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +\n", 80);
    assert_eq!(lines.last().unwrap(), "8 moves, through 4 rooms");
}
