//! Files that are wrong or ambiguous get a message with the cause, never a maze.

use crate::read;

/// Asserts that each file fails with these words, and whether flags could settle it.
#[track_caller]
fn all_fail(is_question: bool, cases: &[(&[u8], &str, &str)]) {
    let wrong: Vec<String> = cases
        .iter()
        .filter_map(|&(file, flags, words)| {
            let got = match read(file, flags) {
                Ok(reading) => crate::brief(&reading.maze),
                Err(error) if crate::says(&error.to_string(), words) && error.is_open_question() == is_question => {
                    return None;
                }
                Err(error) => format!("{error} (question: {})", error.is_open_question()),
            };
            Some(format!(
                "{:?}\n    gave {got}\n    not {words}",
                String::from_utf8_lossy(&file[..file.len().min(200)])
            ))
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn what_is_no_maze() {
    let numbers: String = (0..100).map(|n| format!("{}{}", n * 7 % 41, if n % 10 == 9 { '\n' } else { ',' })).collect();
    all_fail(false, &[
        (b"", "", "empty"),
        (b"\x1a", "", "empty"),
        (b"\xef\xbb\xbf \r\n\n", "", "empty"),
        (b"\x7fELF\x02\x01\x01\0\0", "", "binary"),
        (b"Dear reader,\nthere is no maze here.\n", "", "no grid"),
        (b"int steps[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\n", "", "no grid"),
        (numbers.as_bytes(), "", "too many different symbols"),
        (&b"[".repeat(200_000), "", "no grid"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "", "image cannot be read"),
        (b"GIF89a\xff\xff\xff\xff\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;", "", "limit"),
        (b"type octile\nheight 99999999999\nwidth 99999999999\nmap\n..\n", "", "limit"),
        (b"type octile\nheight 3\nwidth 2\nmap\n..\n..\n", "", "says 3 rows"),
        (b"   _ _\n| \xbe   |\n|_ _| |\n", "", "UTF-8"),
(b"4 3\n---\n---\nB##-\nA--\n", "", "no grid"),
(b"\xdb\xdb\xdb\xdb\n\xdbSE\xdb\n\xdb\xdb\xdb\xdb\n", "", "UTF-8"),
        (b"\xa1\xf6\xa1\xf6\xa1\xf6\xa1\xf6\n\xa1\xf6\xa1\xf5\xa1\xf5\xa1\xf6\n\xa1\xf6\xa1\xf6\xa1\xf6\xa1\xf6\n", "", "UTF-8"),
    ]);
}

#[test]
fn a_wrong_row_never_cuts_the_maze_short() {
    all_fail(
        false,
        &[
            (b"S...\n.#.\n...E\n", "", "line 2, column 4: this row has 3 cells"),
            (b"S..\n.#..\n...E\n", "", "line 1"),
            (b"0 0 0 0\r\n0 1 1 0\r\n0 0 0 0\r\n0 1\r\n", "", "line 4"),
            (b"0 1 0\n0 0 0 0\n0 1 1 0\n0 0 0 0\n", "", "line 1"),
            (b"4 5\n0 0 0 0\n0 1 1 0 0\n0 1 1 0 0\n0 0 0 0 0\n", "", "line 2"),
            (b"0000\n0110\n0000\n10\n", "", "line 4"),
            (b"0,0,0,0\n0,1,1,0,1\n0,0,0,0\n", "", "line 2, column 9"),
            (b"#S###  <- start\n#...#\n#.#.#\n###E#\n", "", "line 1"),
            (b"#####\n#S  #\n# #  #\n#  E#\n#####\n", "", "line 3"),
            (b"#####\n#S..#\n#. #.#\n#..E#\n#####\n", "", "line 3"),
            (b"[[0,0,0],\n[0,1],\n[0,0,0],\n[0,0,0]]", "", "line 2"),
            (b"[[0,0,0],\n[0,1,0],\n[0,0,0],\n[0,1", "", "line 4"),
            (b"[[0,f(1),0],\n[0,1,0],\n[0,0,0],\n[0,1,0]]", "", "line 1"),
            (b"[[0,1,0],\n[0,0,0],\n[0,1,0],\n[0,f(1),0]]", "", "line 4"),
            (b"+--+--+--+\n|    |   |\n+--+--+--+\n", "", "line 2"),
            (b" _ _ _\n|_| |_|\n|  |  |\n|_|_|_|\n", "", "line 3"),
            (b"9553\nA93A\nAE8A\nC546\n", "", "disagree"),
        ],
    );
    all_fail(true, &[(b"0 0 0 0 0\n0 1 1 1 0\n0 0 0 0 0\nto be continued\n0 1 0 0 0\n", "", "line 5")]);
}

#[test]
fn two_grids_are_not_one() {
    all_fail(false, &[(b"[[[0,1,0],[0,0,0],[1,1,0]],[[0,0,0],[1,1,0],[0,0,0]]]", "", "second grid")]);
    all_fail(
        true,
        &[
            (b"#S##\n#..#\n##E#\n\n#.##\n#..#\n#..#\n##.#\n", "", "line 5, column 1: a second grid"),
            (b"0 1 0\n0 1 0\n0 0 0\n\n0 0 0\n1 1 0\n0 0 0\n", "", "second grid"),
            (b"Maze one\n0100\n0000\n0010\nMaze two\n00000\n01110\n00000\n", "", "second grid"),
            (b"2\n3 3\n.#.\n...\n.#.\n3 3\n...\n##.\n...\n", "", "second grid"),
            (b"a = [[0,1,0],[0,0,0],[1,1,0]]\nb = [[0,0,0],[1,1,0],[0,0,0]]\n", "", "line 2"),
            (b"a = ['S#.', '...', '.#E']\nb = ['.#.', '...', '##.']\n", "", "second grid"),
            (b"+  +--+--+\n|        |\n+--+--+  +\n\n+  +--+--+\n|        |\n+--+--+  +\n", "", "second grid"),
        ],
    );
}

#[test]
fn open_questions_name_symbols_and_flags() {
    all_fail(
        true,
        &[
            (b"#M#\n#.#\n#C#\n", "", "--wall '#' --start M --goal C"),
            (b"S.*.\n.#*#\n.**E\n", "", "'*' (4)"),
            (b"0,0,0\n0,,1\n0,0,0\n", "", "'empty' (1)"),
            (b"n/a,0,0\n0,1,1\n0,0,0\n", "", "line 1, column 1"),
            (b"0 0 0\n0 1 1\n0 0 9\n", "", "'9' (1)"),
            (b"0 0 0\n0 1 1\n0 0 2\n", "", "'2' (1)"),
            ("0,1\n0,\u{fe0f}\n".as_bytes(), "", "U+FE0F"),
            (b"00000\n02130\n00000\n", "", "--wall 0"),
            (b"####\n#..#\n####\n", "", "--start ROW,COL --goal ROW,COL"),
            (b"#.#.#\n#...#\n##.##\n", "", "3 open cells"),
            (b"S.S\n..E\n", "", "line 1, column 3: there is more than one start"),
            (b"3 3\n1 1 2 2\n...\n...\n...\n", "", "from 0 or from 1"),
            (b"3 3\n0 1 9 9\n...\n...\n...\n", "", "on a wall or outside"),
            (b"S#\n.E\n", "--start 0,1", "line 1, column 2: the start (0,1) is on '#'"),
            (b"0 1\n0 0\n", "--goal 0,1", "a wall"),
            (b"S#\n.E\n", "--goal 2,0", "outside"),
            (b"S#\n.E\n", "--goal Z", "no cell holds"),
            (b"S#\n.E\n", "--wall X", "no cell holds"),
            (b"S.E\n###\n", "--goal bottom", "no floor cell"),
        ],
    );
}

#[test]
fn a_footer_alone_is_no_maze() {
    all_fail(false, &[(b"\nmoves 8\n", "", "no maze"), (b"\ndigits are costs\n", "", "no maze")]);
}

#[test]
fn control_characters_stay_out_of_errors() {
    for file in ["S.\x1b\n.#.\n\x07.E\n", "0,0,0\n0,\x1b[2J,1\n0,0,\u{9b}\n"] {
        let error = read(file, "").unwrap_err();
        assert!(!format!("{error}{}", error.place().unwrap().excerpt).contains(char::is_control), "{error:?}");
    }
}
