//! Web pages: slides and worksheets. They are written so that an XML reader can read them too.

use std::fs;

use roxmltree::{Document, Node, ParsingOptions};

use crate::command::{ALL_PATHS, export, printed, refusal};
use crate::common::maze_tui;
use crate::read::texts;

fn parsed(html: &str) -> Document<'_> {
    Document::parse_with_options(html, ParsingOptions { allow_dtd: true, ..ParsingOptions::default() }).unwrap()
}

fn named<'a>(node: Node<'a, 'a>, name: &str) -> Vec<Node<'a, 'a>> {
    node.descendants().filter(|node| node.has_tag_name(name)).collect()
}

/// Every text that `node` shows, with those that it takes from the shared shapes.
fn shown(node: Node) -> Vec<String> {
    let parts = node.descendants().flat_map(|part| match part.attribute("href") {
        Some(id) => shown(node.document().descendants().find(|shape| shape.attribute("id") == Some(&id[1..])).unwrap()),
        None => Vec::from_iter(part.text().filter(|_| part.is_text()).map(String::from)),
    });
    parts.collect()
}

fn slides(html: &[u8]) -> Vec<Vec<String>> {
    named(parsed(str::from_utf8(html).unwrap()).root(), "section").into_iter().map(shown).collect()
}

#[test]
fn each_slide_says_what_the_picture_of_its_step_says() {
    let html = printed(ALL_PATHS, "--format html --steps 47..52");
    let slides = slides(&html);
    assert_eq!(slides.len(), 6);
    for (step, slide) in (47..).zip(slides) {
        assert_eq!(slide, texts(&printed(ALL_PATHS, &format!("--step {step} --panes code,stack,sentence"))).1);
    }
}

#[test]
fn a_page_is_small_and_needs_nothing_else() {
    let html = String::from_utf8(printed(ALL_PATHS, "--format html")).unwrap();
    let page = parsed(&html);
    assert_eq!(named(page.root(), "section").len(), 409);
    assert!(html.len() < 409 * 3000, "{}", html.len());
    assert!(!html.contains("://") && !html.contains("url(") && !html.contains("src="));
    assert!(page.descendants().filter_map(|node| node.attribute("href")).all(|link| link.starts_with('#')));
}

#[test]
fn a_lesson_has_a_cover_its_pages_and_its_answers_and_its_text_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let (file, odd) = (folder.path().join("odd.toml"), r#"</script><i a="b">&amp; 迷宫"#);
    let choices = format!("[{{ text = '{odd}', why = 'Not so.' }}, {{ text = 'No', right = true, why = '{odd}' }}]");
    let pages =
        format!("[[page]]\nmaze = 'S.E'\ntext = '{odd}'\n[[page]]\nstep = 3\ntext = 'Two.'\nquestion = '{odd}'");
    fs::write(&file, format!("title = '{odd}'\n{pages}\nchoices = {choices}")).unwrap();
    let html = maze_tui(&["export", "-o", "-", "--lesson"]).arg(&file).assert().success().get_output().stdout.clone();

    let slides = slides(&html);
    let times =
        |text: &str| Vec::from_iter(slides.iter().map(|slide| slide.iter().filter(|shown| *shown == text).count()));
    assert_eq!((times(odd), times("Not so.")), (vec![1, 1, 2, 3], vec![0, 0, 0, 1]));
    assert_eq!(times("stack: 2 calls"), [0, 0, 0, 1], "the stack would tell the answer");
    assert!(!String::from_utf8(html).unwrap().contains("<i "));
}

/// Makes slides of a lesson of one page, from the folder that it is in.
fn lesson_of(keys: &str) -> assert_cmd::assert::Assert {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("one.toml"), format!("title = 'T'\n[[page]]\ntext = 'a'\n{keys}")).unwrap();
    maze_tui(&["export", "-o", "-", "--lesson", "one.toml"]).current_dir(folder.path()).write_stdin("S.E").assert()
}

#[test]
fn a_lessons_keys_choose_the_solvers_that_the_same_flags_do() {
    for (first, second, key, value) in [
        ("dijkstra", "astar", "weight", "2"),
        ("astar", "greedy", "heuristic", "'euclidean'"),
        ("astar", "astar", "heuristic", "'none'"),
        ("bfs", "backtrack", "prune", "true"),
    ] {
        let titles = |texts: &[String]| {
            Vec::from_iter(texts.iter().filter(|text| text.starts_with(first) || text.starts_with(second)).cloned())
        };
        let keys = format!("maze = 'S.E'\nsolver = '{first}'\nversus = '{second}'\n{key} = {value}");
        let of_keys = titles(&slides(&lesson_of(&keys).success().get_output().stdout)[1]);
        let flags = format!("--step 0 --solver {first} --versus {second} --{key} {}", value.trim_matches('\''));
        assert_eq!(of_keys, titles(&texts(&printed(ALL_PATHS, flags.trim_end_matches("true"))).1));
        assert_eq!(of_keys.len(), 2);
    }
}

#[test]
fn a_lesson_cannot_read_standard_input_or_begin_marks_where_no_flag_can() {
    for (keys, cause) in [("file = '-'", "cannot be read"), ("marks_from = 10\nmaze = 'S.E'", "from 0 to 9")] {
        let message = String::from_utf8(lesson_of(keys).code(2).get_output().stderr.clone()).unwrap();
        assert!(message.contains("line 4") && message.contains(cause), "{message}");
    }
}

#[test]
fn every_built_in_lesson_becomes_slides() {
    for lesson in maze_tui::lesson::Lesson::built_in() {
        let html = maze_tui(&["export", "-o", "-", "--lesson", &lesson.name]).output().unwrap().stdout;
        let shown = slides(&html).concat();
        assert!(lesson.pages.iter().all(|page| shown.contains(&page.text)), "{}", lesson.name);
    }
}

fn table(html: &str) -> Vec<Vec<String>> {
    let cells = |row| named(row, "td").iter().map(|cell| cell.text().unwrap_or_default().to_owned()).collect();
    named(parsed(html).root(), "tr").into_iter().map(cells).filter(|row: &Vec<String>| !row.is_empty()).collect()
}

#[test]
fn the_key_of_a_worksheet_is_the_trace_table_and_the_sheet_has_only_its_first_row() {
    for (solver, steps, rows) in [("backtrack", "", 1..51), ("bfs", "--steps 11..40", 11..41)] {
        let folder = tempfile::tempdir().unwrap();
        let flags = format!("--worksheet --solver {solver} {steps} -o");
        export(ALL_PATHS, &flags).arg(folder.path().join("week.html")).assert().success();
        let [sheet, key] =
            ["week.html", "week-key.html"].map(|name| table(&fs::read_to_string(folder.path().join(name)).unwrap()));

        let trace = maze_tui(&["trace", ALL_PATHS, "--format", "table", "--solver", solver]).output().unwrap().stdout;
        let words = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
        let trace: Vec<String> = String::from_utf8(trace).unwrap().lines().map(words).collect();
        assert_eq!(Vec::from_iter(key.iter().map(|row| row.join(" "))), trace[rows]);
        assert_eq!((sheet.len(), &sheet[0]), (key.len(), &key[0]));
        assert!(sheet.iter().zip(&key).skip(1).all(|(blank, row)| blank.concat() == row[0]));
    }
}

/// The sheet and the key for the swamp.
fn swamp_worksheet(flags: &str) -> [String; 2] {
    let folder = tempfile::tempdir().unwrap();
    export("mazes/swamp.txt", &format!("--worksheet {flags} -o")).arg(folder.path().join("w.html")).assert().success();
    ["w.html", "w-key.html"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap())
}

#[test]
fn a_worksheet_states_the_rules_that_its_key_depends_on_and_no_others() {
    let cases: [(&str, &[&str]); 6] = [
        ("astar --moves octile", &["may not cut", "length times", "(octile)", "smaller distance wins", "cell=number"]),
        ("astar --weight 2.5", &["length times", "Manhattan", "weight, 2.5", "smaller distance wins", "cell=number"]),
        ("dijkstra --moves 8", &["may cut", "length times", "is its mark, and", "cell=number"]),
        ("greedy --heuristic euclidean", &["no costs", "Euclidean", "is its distance, and", "cell=number"]),
        ("idastar", &["length times", "Manhattan"]),
        ("bfs", &["no costs"]),
    ];
    for (solver, parts) in cases {
        let [sheet, _] = swamp_worksheet(&format!("--solver {solver}"));
        let rules: Vec<String> = named(parsed(&sheet).root(), "li").into_iter().flat_map(shown).collect();
        let is_stated = rules.iter().zip(parts).all(|(rule, part)| rule.contains(part));
        assert!(is_stated && rules.len() == parts.len(), "{solver}: {rules:?}");
    }
}

#[test]
fn a_key_has_the_number_that_orders_each_cell_of_the_queue() {
    // Worked by hand: the start is (0,0), the goal is (2,9), and both neighbours of the start cost 1.
    for (solver, queue) in [
        ("astar --moves octile", "(0,1)=9.828 (1,0)=10.414"),
        ("astar --weight 2", "(1,0)=21 (0,1)=21"),
        ("dijkstra", "(1,0)=1 (0,1)=1"),
        ("greedy", "(1,0)=10 (0,1)=10"),
        ("bfs", "(1,0) (0,1)"),
    ] {
        let [_, key] = swamp_worksheet(&format!("--solver {solver} --steps 1..7"));
        assert_eq!(table(&key)[6][3], queue, "{solver}");
    }
}

#[test]
fn a_key_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let (sheet, key) = (folder.path().join("a.html"), folder.path().join("a-key.html"));
    fs::write(&key, "mine").unwrap();
    let mut command = export(ALL_PATHS, "--worksheet -o");
    command.arg(&sheet);
    assert!(refusal(command, 2).contains("a-key.html"));
    assert!(!sheet.exists() && fs::read_to_string(&key).unwrap() == "mine");
    export(ALL_PATHS, "--worksheet --force -o").arg(&sheet).assert().success();
    assert!(sheet.exists() && fs::read_to_string(&key).unwrap().contains("Key: "));
}

#[test]
fn a_page_past_a_limit_is_refused_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    for (file, flags, cause) in [
        ("mazes/open-room.txt", "--steps 7..1000000000000000000", "--steps 7..506 would fit"),
        ("mazes/open-room.txt", "--worksheet --steps 0..1000000000000000000", "at most 500 steps"),
        ("tests/counts/braid-61.txt", "--worksheet", "too large for a worksheet"),
        (ALL_PATHS, "--worksheet --steps 409..410", "after the search is done"),
        (ALL_PATHS, "--worksheet --steps 0..0", "nothing to fill in"),
        (ALL_PATHS, "--worksheet --format png", "must end in .html"),
        (ALL_PATHS, "--lesson nothing", "unmark"),
        (ALL_PATHS, "--lesson unmark --solver bfs", "cannot be used with"),
    ] {
        let mut command = export(file, flags);
        command.arg("-o").arg(folder.path().join("x.html"));
        let said = refusal(command, 2);
        assert!(said.contains(cause), "{flags}: {said}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
