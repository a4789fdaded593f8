//! The list of commands, and the help.

use maze_tui::tui::{Leave, Opening};

use crate::harness::{Screen, bundled};

fn textbook() -> Screen {
    Screen::open(bundled("all-paths.txt"))
}

#[test]
fn a_command_does_what_its_key_does() {
    for (words, key) in [("next Space fork", "f"), ("tree", "t"), ("heat", "m"), ("edit", "e"), ("zoom Space out", "Z")]
    {
        let mut by_name = textbook();
        by_name.press(&format!(": {words}")).shows(&format!(" {key} │"));
        assert_eq!(by_name.press("Enter").buffer(), textbook().press(key).buffer(), "{words}");
    }
    assert_eq!(textbook().press(":quit Enter").left, Some(Leave::Quit));
}

#[test]
fn solvers_orders_and_languages_have_names() {
    let mut screen = textbook();
    screen.press(":python Enter").shows("def ").press(":pseudo Enter").lacks("def ");
    screen.press(":rdlu Enter").shows("right, down, left and up").press(":bfs Enter").shows("· bfs").shows("queue");
    screen.press(":compare Space dfs Enter").shows("side by side").shows("queue:").shows("stack:");
    for solver in ["marks", "backtrack"] {
        textbook().press(&format!(":bfs Enter :{solver} Enter")).shows(&format!("· {solver}"));
    }
    assert_eq!(textbook().press(":theme Enter").buffer(), textbook().press("y").buffer());
}

#[test]
fn typing_filters_and_never_acts() {
    let mut screen = textbook();
    screen.press(":").shows("Play or pause").press("breakpoint").lacks("Play or pause").shows("commands (4)");
    screen.press("qqq Enter").shows("Nothing has that name.").press("Esc").lacks("commands (").is_at("paused · step 0");
    assert_eq!(screen.left, None);
    screen.press(": ↓ Enter").is_at("step 1").press("e :column Space right Enter").shows("6×11");
    Screen::open(Opening::Menu).press(":").lacks("Solver").press("open Enter").is_at("step 0");
}

#[test]
fn the_help_is_one_page_with_a_dozen_keys_and_the_signs() {
    let mut screen = textbook();
    screen.press("?").shows("Play or pause").shows("Quit").shows("wall").shows("★ a solution").lacks("…");
    screen.press(":").shows("commands (").press("Esc e ?").shows("Toggle the wall").lacks("Play or pause").lacks("…");
}

#[test]
fn on_a_narrow_screen_the_signs_are_a_second_page_of_help() {
    let mut screen = textbook();
    screen.resize(60, 20).press("?").shows("Play or pause").shows("Space shows the signs").lacks("where it goes next");
    screen.press("Space").shows("where it goes next").lacks("Play or pause").press("Esc e").shows("w save  Esc watch");
}

#[test]
fn a_clicker_steps() {
    textbook().press("PgDn PgDn PgDn PgUp").is_at("paused · step 2");
}
