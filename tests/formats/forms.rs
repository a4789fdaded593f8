//! A small file of each form, with the maze that it means.

use maze_tui::format::{Document, Options, Role};

use crate::{all_read_as, brief, options, outcome, read, utf16};

/// Open corners and no markers.
const CORNERS: &str = "S#.../.#.#./...#E";
/// A border, and markers inside it.
const MARKED: &str = "#####/#S#E#/#...#/#####";
/// Two rows of three rooms, with two gaps.
const ROOMS: &str = "#S#####/#.#...#/#.#.#.#/#...#.#/#####E#";

#[test]
fn character_grids() {
    all_read_as(
        MARKED,
        "",
        &[
            "#####\n#S#E#\n#...#\n#####",
            "#####\r#s#e#\r#   #\r#####\r",
            "█████\n█A█B█\n█   █\n█████\n",
            "%%%%%\n%P%.%\n%   %\n%%%%%\n",
            "@@@@@\n@S@G@\n@---@\n@@@@@\n",
            "*****\n*S*F*\n*000*\n*****\n",
            "+++++  \n+P+G+ \n+   +   \n+++++\n",
            "XXXXX\nXSXEX\nXOOOX\nXXXXX\n",
            "xxxxx\nxsxex\nxooox\nxxxxx\n",
            "WWWWW\nWSWTW\nW   W\nWWWWW\n",
            "    #####\n    #S#E#\n    #   #\n    #####\n",
            "# # # # #\n# S # E #\n# . . . #\n# # # # #\n",
            "# # # # #\n# S # E #\n#       #\n# # # # #\n",
            "##########\n##S ## E##\n##      ##\n##########\n",
            "⬛️⬛️⬛️⬛️⬛️\n⬛️S⬛️E⬛️\n⬛️⬜⬜⬜⬛️\n⬛️⬛️⬛️⬛️⬛️\n",
            "■■■■■\n■起■终■\n■\u{3000}\u{3000}\u{3000}■\n■■■■■\n",
            "11111\n1S1E1\n10001\n11111\n",
            "#,#,#,#,#\n#,S,#,E,#\n#, , , ,#\n#,#,#,#,#\n",
            "x,x,x,x,x\nx,S,x,E,x\nx,,,,x\nx,x,x,x,x\n",
            "Title,,,,,,\n,,,,,,\n,x,x,x,x,x,\n,x,S,x,E,x,\n,x,,,,x,\n,x,x,x,x,x,\n,,,,,,\n",
            "+-----+-------+\n| Key | Means |\n+-----+-------+\n\n#####\n#S#E#\n#...#\n#####\n",
            "x\tx\tx\tx\tx\nx\tS\tx\tE\tx\nx\t\t\t\tx\nx\tx\tx\tx\tx\n",
            "wall wall wall wall wall\nwall start wall goal wall\nwall path path path wall\nwall wall wall wall wall\n",
            "-----\n|S|E|\n|   |\n-----\n",
        ],
    );
}

#[test]
fn number_grids() {
    all_read_as(
        CORNERS,
        "",
        &[
            "01000\n01010\n00010\n",
            "0 1 0 0 0\n0 1 0 1 0 \n 0 0  0 1 0\n",
            "0\t1\t0\t0\t0\n0\t1\t0\t1\t0\n0\t0\t0\t1\t0\n",
            "0,1,0,0,0,\r\r\n0,1,0,1,0,\r\r\n0,0,0,1,0\r\r\n,,,,\r\r\n",
            "0, 1, 0, 0, 0\n0, 1, 0, 1, 0\n0, 0, 0, 1, 0\n",
            "sep=;\n0;1,0;0;0;0\n0;1;0;1;0\n0;0;0;1;0\n",
            "\"0\",\"1\",\"0\",\"0\",\"0\"\n\"0\",\"1\",\"0\",\"1\",\"0\"\n\"0\",\"0\",\"0\",\"1\",\"0\"\n",
            "0.0 1.0 0.0 0.0 0.0\n0.0 1.0 0.0 1.0 0.0\n0.0 0.0 0.0 1.0 0.0\n",
            &"0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n"
                .replace('0', "0.000000000000000000e+00")
                .replace("1", "1.000000000000000000e+00"),
            "０１０００\n０１０１０\n０００１０\n",
            "0，1，0，0，0\n0，1，0，1，0\n0，0，0，1，0\n",
            " 0 -1  0  0  0\n 0 -1  0 -1  0\n 0  0  0 -1  0\n",
            "2 1 0 0 0\n0 1 0 1 0\n0 0 0 1 3\n",
            "02000\n02020\n00020\n",
            ",0,1,2,3,4\n0,0,1,0,0,0\n1,0,1,0,1,0\n2,0,0,0,1,0\n",
            "0,1,2,3,4\n0,1,0,0,0\n0,1,0,1,0\n0,0,0,1,0\n",
            "A,B,C,D,E\n0,1,0,0,0\n0,1,0,1,0\n0,0,0,1,0\n",
            ",,,,,\n,0,1,0,0,0\n,0,1,0,1,0\n,0,0,0,1,0\n",
            "False,True,False,False,False\nFalse,True,False,True,False\nFalse,False,False,True,False\n",
            "P1\n# from a paint program\n5 3\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n",
        ],
    );
}

#[test]
fn text_around_a_grid() {
    let grids = [
        "01000\n01010\n00010",
        "0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0",
        "0,1,0,0,0\n0,1,0,1,0\n0,0,0,1,0",
        ".#...\n.#.#.\n...#.",
    ];
    let surroundings = [
        ("My maze\n\n", "\n\n\n"),
        ("MAZE1\n", "\nThe end"),
        ("迷宫\n", ""),
        ("Maze 1\n", "\nEND\n"),
        ("1 = wall, 0 = path\n", ""),
        ("=== 1 ===\n", ""),
        ("```text\n", "\n```\n"),
        ("=====\n", "\n=====\n"),
        ("########################\n### Homework 3: maze ###\n########################\n\n", ""),
        ("Exported, by the lab\nDate,2024-03-01\n", ""),
        ("Maze 1, level 2:\n", "\nanswer: 10\n"),
        ("3 5\n", "\n"),
        ("5x3\n", "\n"),
        ("3\n5\n", "\x1a"),
        ("1\n3 5\n", "\n"),
        ("3 5 20\n", "\n"),
        ("3 5\n1 1\n3 5\n", "\n"),
        ("3 5 0 0 2 4\n", "\n"),
        ("3 5\n", "\n1 1\n3 5\n"),
        ("5 3\n0 0\n4 2\n", "\n"),
        ("3 5\n", "\n\nPath: DDRRUURRDD\n(0, 0)\n(1, 0)\n(2, 0)\n(2, 1)\n(2, 2)\n"),
    ];
    let around =
        |grid: &str| surroundings.iter().map(|(before, after)| format!("{before}{grid}{after}")).collect::<Vec<_>>();
    all_read_as(CORNERS, "", &grids.map(around).concat());
    all_read_as("#S###/#...#/###E#", "", &around("# ###\n#   #\n### #")[..16]);
    // Only a size line can show that a margin of blanks is floor.
    all_read_as(CORNERS, "", &["3 5\n #\n # #\n   #  \n"]);
}

#[test]
fn empty_lines_inside_a_grid() {
    all_read_as(
        MARKED,
        "",
        &["#####\n\n#S#E#\n#...#\n#####\n", "#####\n\n#S#E#\n\n#   #\n\n#####\n", "#####\n#S#E#\n  \n#   #\n#####\n"],
    );
    all_read_as("S.##/..../##.E", "", &["S ##\n    \n## E\n", "3 4\nS ##\n\n## E\n", "S,,x,x\n,,,\nx,x,,E\n"]);
}

#[test]
fn encodings() {
    let text = "迷宫\r\n█████\r\n█S█E█\r\n█   █\r\n█████\r\n";
    let not_utf8 = b"\xc3\xd4\xb9\xac \xe9t\xe9\n#####\n#S#E#\n#...#\n#####\n".to_vec();
    for file in
        [format!("\u{feff}{text}").into(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes), not_utf8]
    {
        assert_eq!(outcome(file, ""), MARKED);
    }
}

#[test]
fn array_literals() {
    all_read_as(
        CORNERS,
        "",
        &[
            "[[0,1,0,0,0],[0,1,0,1,0],[0,0,0,1,0]]",
            "[0, 1, 0, 0, 0]\n[0, 1, 0, 1, 0]\n[0, 0, 0, 1, 0]\n",
            "[[0 1 0 0 0]\n [0 1 0 1 0]\n [0 0 0 1 0]]",
            "maze = [0 1 0 0 0; 0 1 0 1 0; 0 0 0 1 0];",
            "maze = ((0, 1, 0, 0, 0),\n  (0, 1, 0, 1, 0),  # it's [1, 2]\n  (0, 0, 0, 1, 0))\nsteps = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n",
            "int maze[3][5] = {\n\t0, 1, 0, 0, 0,\n\t0, 1, 0, 1, 0,\n\t0, 0, 0, 1, 0,\n};\n",
            "int dx[4] = {0,0,1,-1}, dy[4] = {1,-1,0,0};\nint seen[3][3] = {{0,0,0},{0,0,0},{0,0,0}};\n\
         /* {{1,1,1},{1,0,1},{1,1,1}} */\nint m[3][5]={{0,1,0,0,0}, /* top */\n{0,1,0,1,0},{0,0,0,1,0}};\n\
         int main() { printf(\"%d %d\\n\", m[0][0], f(1, 2)); }\n",
            "int[][] m = new int[][] { new int[] {0,1,0,0,0}, new int[] {0,1,0,1,0}, new int[] {0,0,0,1,0} };",
            "let maze = vec![vec![0, 1, 0, 0, 0], vec![0, 1, 0, 1, 0], vec![0, 0, 0, 1, 0]];",
            "val m = arrayOf(intArrayOf(0,1,0,0,0), intArrayOf(0,1,0,1,0), intArrayOf(0,0,0,1,0))",
            "maze = []\nmaze.append([' ', '#', ' ', ' ', ' '])\nmaze.append([' ', '#', ' ', '#', ' '])\nmaze.append([' ', ' ', ' ', '#', ' '])\n",
            "[., #, ., ., .]\n[., #, ., #, .]\n[., ., ., #, .]\n",
            "{{Cell::Open, Cell::Wall, Cell::Open, Cell::Open, Cell::Open},\n{Cell::Open, Cell::Wall, Cell::Open, Cell::Wall, Cell::Open},\n\
         {Cell::Open, Cell::Open, Cell::Open, Cell::Wall, Cell::Open}}",
            "{\n \"name\": \"first\",\n \"grid\": [\n  [\n0,\n1,\n0,\n0,\n0\n],\n[\n0,\n1,\n0,\n1,\n0\n],\n[\n0,\n0,\n0,\n1,\n0\n]\n]\n}",
            "Here's the rat's maze (see https://example.org/a), where 1 is a wall:\n\n```c\nint m[3][5] = {{0,1,0,0,0},\n{0,1,0,1,0},\n{0,0,0,1,0}};\n```\nIt isn't hard.\n",
        ],
    );
    all_read_as(
        MARKED,
        "",
        &[
            "[\"#####\", \"#S#E#\", \"#   #\", \"#####\"]",
            "#include <stdio.h>\nchar m[4][6] = {\n  \"#####\",\n  \"#S#E#\",\n  \"#...#\",\n  \"#####\"\n};\nint main() { puts(\"No way out\"); printf(\"%d\\n\", 1); }\n",
            "String m = \"#####\\n\" +\n  \"#S#E#\\n\" +\n  \"#   #\\n\" +\n  \"#####\\n\";",
            "maze = \"\"\"#####\n#S#E#\n#   #\n#####\"\"\"\nsteps = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n",
            "const maze = `\n  #####\n  #S#E#\n  #   #\n  #####\n`;\n",
            "maze = [list('#####'), list('#S#E#'), list('#   #'), list('#####')]",
            "{\"maze\": \"#####\\n#S#E#\\n#...#\\n#####\"}",
            "{\"start\": [1, 1], \"end\": [1, 3], \"maze\": [[1,1,1,1,1],[1,0,1,0,1],[1,0,0,0,1],[1,1,1,1,1]]}",
            "m = [[1,1,1,1,1],[1,0,1,0,1],[1,0,0,0,1],[1,1,1,1,1]]\nstart = (1, 1)\ngoal = 1, 3\n",
            "#####\n#S#E#\n#...#\n#####\npath: [(1, 1), (2, 1), (2, 2), (2, 3), (1, 3)]\n",
        ],
    );
    all_read_as("S#/.E", "", &["[[0, 1], [0, 0]]"]);
}

#[test]
fn thin_walls() {
    let files = [
        "+  +--+--+\n|  |     |\n+  +  +  +\n|     |  |\n+--+--+  +\n",
        "+ +-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+ +\n",
        "+   + - + - +\n|   |       |\n+   +   +   +\n|       |   |\n+ - + - +   +\n",
        "Maze 2x3\n  o   o---o---o\n  |   |       |\n\n  o   o   o   o\n  |       |   |\n  o---o---o   o\n",
        "+   +---+---+\n|   |       |\n|   |       |\n+   +   +   +\n|       |   |\n|       |   |\n+---+---+   +\n",
        "+ S +---+---+\n| * | *   * |\n+   +   +   +\n| *   * | * |\n+---+---+ E +\n",
        "maze = [\"+  +--+--+\",\n \"|  |     |\",\n \"+  +  +  +\",\n \"|     |  |\",\n \"+--+--+  +\"]",
        "╻  ┏━━━━━┓\n┃  ┃     ┃\n┃  ╹  ╻  ┃\n┃     ┃  ┃\n┗━━━━━┛  ╹\n",
        "╷ ┌───┐\n│ ╵ ╷ │\n└───┘ ╵\n",
        "   _ _\n| |   |\n|_ _| |\n",
        "  ____\n| |   |\n|___| |\n",
        ".  .__.__.\n|  |     |\n|__.__|  |\n",
        "A93\nC6A\n",
        "2 3\n10 9 3\n12 6 10\n",
        "3,6,10\n5,9,3\n",
    ];
    all_read_as(ROOMS, "", &files);
    assert!(files.iter().all(|file| read(file, "").unwrap().thin_walls));
    all_read_as(
        "#######/#S#...#/#.#.#.#/#...#E#/#######",
        "",
        &[
            "b93\nc6e\n\n0,0\n2,1\nSENES\n",
            "+---+---+---+\n| S |       |\n+   +   +   +\n|       | G |\n+---+---+---+\n",
        ],
    );
    all_read_as("#####/#E.S#/#####", "", &["  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n"]);
}

#[test]
fn moving_ai_terrain_is_not_a_marker() {
    let map = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nTWO.\n";
    assert_eq!(outcome(map, "--start 0,0 --goal 0,1"), "SE.#/###.");
    assert!(read(map, "").unwrap_err().is_open_question());
}

#[test]
fn zero_is_the_wall_only_where_the_file_shows_it() {
    all_read_as("S#.#/.#../...#/##.E", "", &["1 0 1 0\n1 0 1 1\n1 1 1 0\n0 0 1 1\n"]);
    all_read_as("####/#S.E/####", "", &["3 4\n0 0 0 0\n0 1 1 1\n0 0 0 0\n2 2\n2 4\n"]);
    all_read_as("S.../.##./...E", "", &["0000\n0110\n0000\n"]);
    all_read_as("#S#/#.#/#E#", "", &["101\n101\n101\n"]);
    let carved = "#S#####/#...#.#/###.#.#/#...#.#/#.###.#/#.....#/#####E#";
    all_read_as(carved, "", &[carved.replace('#', "0").replace(['.', 'S', 'E'], "1").replace('/', "\n")]);
}

#[test]
fn ends_come_from_the_first_source_that_has_them() {
    let file = "3 4\n1 2 3 3\n....\n.##.\n....\n";
    assert_eq!(outcome(file, ""), ".S../.##./..E.");
    assert_eq!(outcome(file.replacen("....", "A..B", 1), ""), "S..E/.##./....");
    assert_eq!(outcome(file, "--start 1,0"), "..../S##./..E.");
    assert_eq!(outcome(file, "--goal right --goal 2,0"), ".S.E/.##E/E..E");
    assert_eq!(outcome("#.##\n#S..\n####", ""), "#E##/#S.E/####");
    assert_eq!(outcome("#.##\n#.E#\n####", ""), "#S##/#.E#/####");
    assert_eq!(outcome("#.##\n#...\n####", "--start 1,3"), "#E##/#..S/####");
    assert_eq!(outcome("S.E\n.#E", ""), "S.E/.#E");
    assert_eq!(outcome("Start: 1 1\nExit: 1 3\n#####\n#.#.#\n#...#\n#####\n", ""), MARKED);
}

#[test]
fn flags_name_symbols() {
    all_read_as(MARKED, "--wall 4 --wall 0 --start 7 --goal 9", &["4 4 4 4 4\n4 7 0 9 4\n4 1 1 1 4\n4 4 4 4 4\n"]);
    all_read_as(MARKED, "--start m --goal c", &["#####\n#M#C#\n#...#\n#####\n"]);
    all_read_as(MARKED, "--start 1,1 --goal 1,3", &["#####\n#M#C#\n#...#\n#####\n"]);
    all_read_as("S../..E", "--wall none", &["S#.\n.#E\n"]);
}

#[test]
fn assumptions_are_said_and_certainties_are_not() {
    assert!(read("S#\n.E\n", "").unwrap().notes.is_empty());
    assert_eq!(
        read("0 1\n0 0\n", "").unwrap().notes,
        ["1 is taken for the wall, and 0 for floor", "the start is (0,0) and the goal is (1,1): the open corners"]
    );
    assert_eq!(read("4 3\nS#.\n..E\n", "").unwrap().notes, ["the numbers 4 3 beside the 2x3 grid are ignored"]);
}

#[test]
fn a_draft_leads_to_options_that_settle_the_file() {
    let document = Document::from_bytes("qqqqq\nqMqCq\nqzzzq\nqqqqq\n".into()).unwrap();
    assert!(document.read(&Options::default()).unwrap_err().is_open_question());
    let mut symbols = document.draft(&options("")).symbols;
    let listed: Vec<(&str, usize)> = symbols.iter().map(|symbol| (symbol.text.as_str(), symbol.count)).collect();
    assert_eq!(listed, [("q", 15), ("z", 3), ("C", 1), ("M", 1)]);
    symbols
        .iter_mut()
        .zip([Role::Wall, Role::Floor, Role::Goal, Role::Start])
        .for_each(|(symbol, role)| symbol.role = role);
    let chosen = Options::from_roles(&symbols, <_>::default());
    assert_eq!(brief(&document.read(&chosen).unwrap().maze), MARKED);
    assert_eq!(document.draft(&chosen).symbols, symbols);
}
