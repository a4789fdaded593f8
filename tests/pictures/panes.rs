//! Panes, titles and two sides in a picture.

use crate::command::{ALL_PATHS, export, printed, refusal};
use crate::read::{frames, pixels, texts};

fn written(file: &str, flags: &str) -> Vec<String> {
    texts(&printed(file, flags)).1
}

fn has(texts: &[String], part: &str) -> bool {
    texts.iter().any(|text| text.contains(part))
}

#[test]
fn each_pane_shows_only_when_it_is_asked_for() {
    let panes =
        [("code", "try up, down"), ("stack", "stack: 2 calls"), ("tree", "now at (1,0)"), ("sentence", "Go down")];
    for (asked, _) in panes {
        let texts = written(ALL_PATHS, &format!("--step 3 --panes {asked}"));
        for (pane, words) in panes {
            assert_eq!(has(&texts, words), pane == asked, "{asked}: {texts:?}");
        }
    }
    assert!(has(&written(ALL_PATHS, "--step 3 --code python"), "def "));
    assert!(has(&written(ALL_PATHS, "--step 2 --solver bfs --panes stack"), "queue: 1 cell"));
}

#[test]
fn the_stack_has_each_call() {
    let mut calls = written(ALL_PATHS, "--step 5 --panes stack");
    calls.retain(|text| text.starts_with("explore"));
    calls.sort();
    assert_eq!(calls, ["explore(0,0)", "explore(1,0)", "explore(2,0)"]);
}

#[test]
fn versus_draws_both_solvers_at_one_step_and_a_mistake_alone_draws_one() {
    let mazes = |texts: &[String]| texts.iter().filter(|text| *text == "S").count() - 1;
    let both = written(ALL_PATHS, "--step 20 --solver dfs --versus bfs --panes stack");
    assert!(has(&both, "stack: ") && has(&both, "queue: ") && has(&both, "step 20"));
    assert_eq!(mazes(&both), 2, "a start for each maze, and one in the legend");

    let alone = written(ALL_PATHS, "--mistake no-unmark --panes sentence").join(" ");
    assert!(alone.contains("step 92") && alone.contains("1 of 8") && !alone.contains("408"), "{alone}");
    let pair = written(ALL_PATHS, "--mistake no-unmark --versus backtrack");
    assert!(has(&pair, "no-unmark") && has(&pair, "backtrack, done at step 408"));
    assert!(refusal(export(ALL_PATHS, "--versus jps -o -"), 2).contains("octile"));
}

#[test]
fn a_title_is_text_in_every_format() {
    let svg = export(ALL_PATHS, "-o - --title").arg("<Week \"3\"> & more").output().unwrap().stdout;
    let (title, texts) = texts(&svg);
    assert!(title == "<Week \"3\"> & more" && texts.contains(&title) && has(&texts, "shortest path"));
    let height = |flags| pixels(&printed(ALL_PATHS, flags)).height();
    assert!(height("--format png --title Week") > height("--format png"));
}

#[test]
fn a_picture_with_panes_has_the_shape_of_a_slide() {
    for flags in ["--panes stack", "--panes code,stack,tree,sentence --versus bfs --code java --title T"] {
        assert_eq!(pixels(&printed(ALL_PATHS, &format!("--format png --step 57 {flags}"))).dimensions(), (1920, 1080));
        let frames = frames(&printed(ALL_PATHS, &format!("--steps 3..5 {flags}")));
        assert_eq!((frames.len(), frames[0].buffer().dimensions()), (3, (1280, 720)));
    }
}

#[test]
fn a_gif_ends_on_the_best_path() {
    // The first search ends, and the second is cut off.
    for file in [ALL_PATHS, "mazes/open-room.txt"] {
        let path = pixels(&printed(file, "--format png --cell 20"));
        let frames = frames(&printed(file, "--format gif --cell 20 --frames 5"));
        assert_eq!(frames.len(), 5);
        let last = frames[4].buffer();
        // The caption and the legend may differ.
        for (x, y, pixel) in path.enumerate_pixels().filter(|&(_, y, _)| (40..path.height() - 48).contains(&y)) {
            assert!(
                (0..3).all(|channel| last.get_pixel(x, y)[channel].abs_diff(pixel[channel]) < 24),
                "{file} ({x},{y})"
            );
        }
    }
}

const SWAMP: &str = "mazes/swamp.txt";

#[test]
fn a_caption_names_any_moves_but_the_usual_four() {
    for flags in ["", "--solver astar", "--solver astar --versus bfs", "--heat"] {
        let caption = |moves| texts(&printed(ALL_PATHS, &format!("{flags} --moves {moves}"))).0;
        for (moves, name) in [("8", " · 8 directions"), ("octile", " · octile"), ("down-right", " · down and right")]
        {
            assert!(caption(moves).contains(name) && !caption("4").contains(name), "{}", caption(moves));
        }
    }
}

#[test]
fn a_score_says_what_its_side_found() {
    let texts = written(SWAMP, "--solver astar --weight 5 --versus bfs");
    assert!(has(&texts, "found cost 21") && has(&texts, "found cost 43") && !has(&texts, "· best"), "{texts:?}");
    let texts = written("mazes/shortest.txt", "--solver dfs --versus marks");
    assert!(has(&texts, "found 17 moves") && has(&texts, "found 13 moves") && !has(&texts, "· best"), "{texts:?}");
}

#[test]
fn a_legend_names_each_thing_once() {
    for (file, solver, name) in [(SWAMP, "dijkstra", "cost so far"), ("mazes/cup.txt", "greedy", "depth")] {
        let texts = written(file, &format!("--solver {solver} --versus astar --step 60 --panes code,stack,sentence"));
        assert_eq!(texts.iter().filter(|text| *text == name).count(), 1, "{texts:?}");
    }
}

#[test]
fn a_note_says_when_code_is_not_in_the_language_that_was_asked_for() {
    for (flags, notes) in [
        ("--solver dijkstra --code python", 1),
        ("--solver dijkstra --code python --format html --steps 0..3", 1),
        ("--solver dijkstra --code python --format gif --steps 0..3", 1),
        ("--solver bfs --versus dijkstra --code python", 1),
        ("--solver bfs --code python", 0),
        ("--solver dijkstra --panes code", 0),
    ] {
        let said = export(SWAMP, &format!("{flags} -o -")).assert().success().get_output().stderr.clone();
        assert_eq!(String::from_utf8(said).unwrap().matches("no Python for dijkstra").count(), notes, "{flags}");
    }
}

#[test]
fn code_shows_whole_however_little_room_it_has() {
    let lines = |flags| {
        let mut texts = written(ALL_PATHS, &format!("--step 68 --code java --panes code,sentence {flags}"));
        texts.retain(|text| text.ends_with([';', '{', '}']));
        texts.len()
    };
    assert_eq!(lines("--solver marks --versus marks --ties"), 2 * lines("--solver marks"));
    assert_eq!(lines("--mistake no-unmark --versus backtrack"), 2 * lines(""));
}
