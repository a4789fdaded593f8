//! `--lines` and `--encoding`.

use std::sync::Arc;

use maze_tui::format::{Document, Options, Source};
use maze_tui::maze::Pos;

use crate::saving::toggled;
use crate::{brief, outcome, scope};

const TWO: &str = "2\n3 3\nS#.\n...\n.#E\n3 4\nS..#\n##..\nE...\n";

fn gbk(text: &str) -> Vec<u8> {
    encoding_rs::GBK.encode(text).0.into_owned()
}

#[test]
fn each_choice_of_lines_gives_its_grid() {
    let files = [
        TWO,
        "a = [[2,1,0],\n[0,0,0],\n[0,1,3]]\nb = [\n[2,0,0,1],\n[1,1,0,0],\n[3,0,0,0]\n]\n",
        "a = '''S#.\n...\n.#E'''\nb = '''\nS..#\n##..\nE...\n'''\n",
    ];
    for file in files {
        let document = Document::from_bytes(file.into()).unwrap();
        let maze = |&lines| brief(&document.with_lines(lines).unwrap().read(&Options::default()).unwrap().maze);
        assert_eq!(document.choices().iter().map(maze).collect::<Vec<_>>(), ["S..#/##../E...", "S#./.../.#E"]);
    }
}

#[test]
fn lines_may_hold_more_than_the_grid_or_a_part_of_it() {
    assert_eq!(outcome(TWO, "--lines 1..5"), "S#./.../.#E");
    assert_eq!(outcome(TWO, "--lines 7..8 --goal 1,3"), "S..#/##.E");
    assert_eq!(outcome("S#.\n...\n.#.\n\n.#.\n...\n.#E\n", "--lines 1..7"), "S#./.../.#./.#./.../.#E");
    assert!(outcome(TWO, "--lines 1..9").contains("a second grid"));
    assert!(outcome(TWO, "--lines 7..10").contains("past the end of the file, which has 9"));
}

#[test]
fn the_next_size_line_is_not_a_start() {
    assert!(outcome("3 3\n.#.\n...\n.#.\n3 3\n...\n##.\n...\n", "--lines 2..4").contains("may belong to another grid"));
}

#[test]
fn text_that_does_not_decode_forbids_a_guess() {
    let file = gbk("// 0表示墙\nint m[3][3] = {{1,0,1},{1,1,1},{1,0,1}};\n");
    assert!(outcome(&file, "").contains("--encoding gbk"));
    assert_eq!(outcome(&file, "--encoding gbk"), "S#./.../.#E");
    assert_eq!(outcome(&file, "--wall 0 --start 0,0 --goal 2,2"), "S#./.../.#E");
    assert_eq!(outcome(gbk("起■□\n□□终\n"), "--encoding gbk"), "S#./..E");
}

#[test]
fn a_save_changes_only_the_bytes_of_its_cells() {
    let text = |cell| format!("迷宫\r\n起■■\r\n□{cell}□\r\n■■终\r\n另一个\r\nS..\r\n.#.\r\n..E\r\n");
    type Encode = fn(&str) -> Vec<u8>;
    let encodings: [(&str, Encode); 2] = [
        ("gbk", |text| [b"\xff\x81 title\n", &gbk(text)[6..]].concat()),
        ("utf-16be", |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ];
    for (label, encode) in encodings {
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        std::fs::write(&file, encode(&text('□'))).unwrap();
        let document = Document::open_with(&file, scope(&format!("--lines 2..4 --encoding {label}"))).unwrap();
        let edited = toggled(&document.read(&Options::default()).unwrap().maze, Pos::new(1, 1));
        Source::new(&*file, Arc::new(document), Options::default()).save(&edited, false).unwrap();
        assert_eq!(std::fs::read(&file).unwrap(), encode(&text('■')), "{label}");
    }
}

#[test]
fn the_flags_on_the_command_line() {
    let convert = |flags: &[&str]| crate::common::outcome(&[&["convert", "-", "-"], flags].concat(), TWO);
    assert_eq!(convert(&["--lines", "3..5", "--encoding", "GB2312"]), (0, "S#.\n...\n.#E\n".into(), String::new()));
    for (flags, words) in
        [(["--lines", "5..3"], "such as 3..12"), (["--lines", "0..3"], "from 1"), (["--encoding", "x"], "gbk")]
    {
        let (code, _, message) = convert(&flags);
        assert!(code == 2 && message.contains(words), "{message}");
    }
}
