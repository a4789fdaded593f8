//! docs/teaching.md, followed key by key.

use maze_tui::solver::Method;
use maze_tui::tui::Settings;

use crate::harness::{Screen, bundled, solvers};

/// The pieces of `text` that are between backticks.
fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// Opens the screen as a command of the lesson does.
fn open(command: &str) -> Screen {
    let words: Vec<&str> = command.split(' ').collect();
    let named: Vec<Method> =
        words.iter().filter_map(|&word| Method::ALL.into_iter().find(|method| method.name() == word)).collect();
    assert!(words.contains(&"--paused"), "{command}");
    Screen::with(
        if named.is_empty() { Settings::default() } else { solvers(&named) },
        bundled(&words[1]["mazes/".len()..]),
    )
}

#[test]
fn the_lesson_shows_what_it_says() {
    let (mut screen, mut checked) = (None, 0);
    for line in include_str!("../../docs/teaching.md").lines() {
        let columns: Vec<&str> = line.split(" | ").collect();
        if line.starts_with("maze-tui mazes/") {
            screen = Some(open(line));
        } else if let (Some(screen), [keys, shown, _], true) = (&mut screen, &columns[..], line.starts_with("| `")) {
            quoted(keys).for_each(|key| _ = screen.press(&key.replace("\\|", "|")));
            checked += quoted(shown).inspect(|text| _ = screen.shows(text)).count();
        }
    }
    assert!(checked >= 25, "{checked}");
}
