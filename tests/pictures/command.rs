//! `maze-tui export`.

use crate::common::maze_tui;
use crate::read::{frames, pixels, texts};

pub const ALL_PATHS: &str = "mazes/all-paths.txt";

pub fn export(file: &str, flags: &str) -> assert_cmd::Command {
    let mut command = maze_tui(&["export", file]);
    command.args(flags.split_whitespace());
    command
}

pub fn printed(file: &str, flags: &str) -> Vec<u8> {
    export(file, flags).args(["-o", "-"]).assert().success().get_output().stdout.clone()
}

pub fn refusal(mut command: assert_cmd::Command, code: i32) -> String {
    let output = command.assert().code(code).stdout("").get_output().clone();
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_caption_says_what_is_drawn() {
    for (file, flags, facts) in [
        ("all-paths.txt", "", "shortest path · 14 moves"),
        ("all-paths.txt", "--step 57", "backtrack udlr · step 57 · solution 1"),
        ("all-paths.txt", "--solution 8", "backtrack udlr · step 380 · solution 8 · 14 moves"),
        ("all-paths.txt", "--step 1,000", "backtrack udlr · step 408 · done · best 14 moves"),
        ("all-paths.txt", "--heat", "heat map · 8 solutions"),
        ("all-paths.txt", "--solver dfs", "dfs urdl · step 56 · done · found 20 moves"),
        ("shortest.txt", "--solver marks", "marks urdl · step 90 · done · best 13 moves"),
        ("shortest.txt", "--solver marks --solution 1", "marks urdl · step 40 · solution 1 · 17 moves"),
        ("no-solution.txt", "", "no solution"),
        ("no-solution.txt", "--heat", "heat map · 0 solutions"),
    ] {
        let (title, texts) = texts(&printed(&format!("mazes/{file}"), flags));
        assert_eq!(title, format!("{file} · {facts}"));
        assert!(texts.contains(&title));
    }
}

#[test]
fn a_solution_that_stepping_would_never_reach_is_drawn() {
    let (title, _) = texts(&printed("tests/counts/braid-61.txt", "--solution 33296733856473401696"));
    assert!(title.starts_with("braid-61.txt · backtrack udlr · solution ≈3.32e19 · "), "{title}");
}

#[test]
fn marks_and_shares_are_written_on_their_cells() {
    let count = |texts: &[String], text: &str| texts.iter().filter(|written| *written == text).count();
    let (_, marks) = texts(&printed("mazes/shortest.txt", "--solver marks"));
    assert_eq!(["11", "12", "13", "14"].map(|depth| count(&marks, depth)), [3, 2, 1, 0]);
    let (_, shares) = texts(&printed(ALL_PATHS, "--heat"));
    assert_eq!(["50%", "75%"].map(|share| count(&shares, share)), [10, 4]);
}

#[test]
fn a_gif_has_a_frame_for_each_step_rests_on_solutions_and_loops() {
    let gif = printed(ALL_PATHS, "--steps 48..52 --fps 5");
    let delays: Vec<u32> = frames(&gif).iter().map(|frame| frame.delay().numer_denom_ms().0).collect();
    assert_eq!(delays, [200, 200, 700, 200, 2500]);
    assert_eq!(gif::Decoder::new(&gif[..]).unwrap().repeat(), gif::Repeat::Infinite);
}

#[test]
fn a_gif_shows_the_whole_of_a_short_search_and_samples_a_long_range() {
    assert_eq!(frames(&printed("mazes/shortest.txt", "--format gif --solver marks --cell 8")).len(), 91);
    let sampled = export(ALL_PATHS, "-o - --steps 0..9999 --frames 20").assert().success().get_output().clone();
    assert_eq!(frames(&sampled.stdout).len(), 20);
    assert!(String::from_utf8_lossy(&sampled.stderr).contains("steps 0 to 408 are sampled to 20 frames"));
}

#[test]
fn the_extension_chooses_the_format_and_a_file_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let to = |name: &str, flags| {
        let mut command = export(ALL_PATHS, flags);
        command.arg("-o").arg(folder.path().join(name));
        command
    };
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    to("a.PNG", "").assert().success();
    let dark = read("a.PNG");
    assert!(dark.starts_with(b"\x89PNG"));
    assert!(refusal(to("a.PNG", "--theme light"), 2).contains("--force"));
    assert!(refusal(to("a.PNG", "--force --solution 9"), 2).contains("8 solutions"));
    assert_eq!(read("a.PNG"), dark);
    to("a.PNG", "--theme light --force").assert().success();
    assert_eq!(pixels(&read("a.PNG")).get_pixel(0, 0).0, [255; 3]);
    assert!(refusal(to("a.jpg", ""), 2).contains(".svg, .png or .gif"));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    for (file, flags, code, cause) in [
        (ALL_PATHS, "--steps 5..2", 2, "earlier step comes first"),
        (ALL_PATHS, "--steps 5", 2, "such as 0..200"),
        (ALL_PATHS, "--steps 500..600", 2, "after the search is done"),
        (ALL_PATHS, "--steps 0..9 --format png", 2, "needs a .gif"),
        (ALL_PATHS, "--step 3 --heat", 2, "cannot be used with"),
        (ALL_PATHS, "--cell 0", 2, "--cell"),
        ("mazes/no-solution.txt", "--solution 1", 2, "no goal can be reached"),
        // The step would take years to reach.
        ("tests/counts/braid-101.txt", "--cell 500 --step 1000000000000000000", 2, "would fit"),
        ("tests/counts/braid-141.txt", "--heat --memory 1MB", 3, "out of reach"),
    ] {
        let said = refusal(export(file, &format!("{flags} -o -")), code);
        assert!(said.contains(cause), "{flags}: {said}");
    }
}

#[test]
fn the_end_of_a_search_that_would_take_years_is_drawn() {
    // With ties, it walks each of the 35 billion shortest paths across this room.
    let mut command = export("-", "-o - --solver marks --ties --versus bfs");
    let room = maze_tui::maze::Maze::room(20, 20).unwrap().to_string();
    let output = command.args(["--cell", "40"]).write_stdin(room).assert().success().get_output().stdout.clone();
    let (_, texts) = texts(&output);
    assert!(texts.contains(&"done · best 38 moves".into()), "{texts:?}");
    // Each side has nine cells that are 30 moves from the start.
    assert_eq!(texts.iter().filter(|text| *text == "30").count(), 2 * 9);
}

#[test]
fn only_a_path_that_must_be_the_cheapest_is_called_best() {
    for (flags, name) in
        [("--solver dijkstra", "best"), ("--solver bfs", "path found"), ("--solver astar --weight 5", "path found")]
    {
        assert!(texts(&printed("mazes/swamp.txt", flags)).1.contains(&name.into()), "{flags}");
    }
}

#[test]
fn a_letter_comes_from_the_system_or_is_named_once_as_missing() {
    let draw = |flags: &str| {
        let output = export(ALL_PATHS, &format!("-o - --cell 4 {flags}")).assert().success().get_output().clone();
        (output.stdout, String::from_utf8(output.stderr).unwrap().matches("no font").count())
    };
    // Unicode has given no letter this number.
    assert_eq!(draw("--steps 0..3 --title \u{378}\u{378}").1, 1);
    assert_eq!(draw("--format svg --title \u{378}").1, 0);
    let [(one, missing), (other, _)] = ["迷", "宫"].map(|title| draw(&format!("--format png --title {title}")));
    assert_eq!(pixels(&one) == pixels(&other), missing == 1);
}

#[test]
fn a_caption_claims_no_more_than_the_search_knows() {
    let title = |flags| texts(&printed("mazes/open-room.txt", flags)).0;
    assert_eq!(title("--panes code"), "open-room.txt · backtrack udlr · done");
    assert!(title("--mistake no-pop").contains("no-pop · step 5,00"));
}

#[test]
fn the_summary_slide_has_the_figures_and_every_solver() {
    let (_, texts) = texts(&printed("mazes/all-paths.txt", "--stats"));
    for wanted in ["Dead ends", "Longest false branch", "backtrack", "bidirectional", "Cells", "entered"] {
        assert!(texts.iter().any(|text| text == wanted), "no {wanted} in {texts:?}");
    }
}

#[test]
fn a_solver_that_may_miss_the_shortest_shows_its_own_path() {
    let (title, _) = texts(&printed("mazes/cup.txt", "--solver idastar --moves 8 --heuristic manhattan"));
    assert!(title.ends_with("done · found 19 moves"), "{title}");
}
