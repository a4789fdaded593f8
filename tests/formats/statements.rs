//! What the text around a grid says: headings, legends and ends.

use crate::{all_ask, all_read_as, outcome};

const GRID: &str = "maze = [[0,1,0,0,0],[0,0,0,0,0],[0,0,0,1,0]]\n";
const CORNERS: &str = "S#.../...../...#E";
const STATED: &str = ".#S../...../.E.#.";

#[test]
fn column_numbers_are_neither_ends_nor_cells() {
    all_read_as(
        "S#..../....../...#.E",
        "",
        &[
            ",0,1,2,3,4,5\n0,0,1,0,0,0,0\n1,0,0,0,0,0,0\n2,0,0,0,1,0,0\n",
            "1 2 3 4 5 6\n0 1 0 0 0 0\n0 0 0 0 0 0\n0 0 0 1 0 0\n",
        ],
    );
    all_read_as(
        "S#../..../...E",
        "",
        &[
            "0,1,2,3\n0,1,0,0\n0,0,0,0\n0,0,0,0\n",
            "   0  1  2  3\n0  0  1  0  0\n1  0  0  0  0\n2  0  0  0  0\n",
            "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",0,1,0,0\n\"2\",0,0,0,0\n\"3\",0,0,0,0\n",
            "\"V1\",\"V2\",\"V3\",\"V4\"\n0,1,0,0\n0,0,0,0\n0,0,0,0\n",
        ],
    );
    assert_eq!(outcome("0 1 0 0\n0 0 0 0\n0 1 2 3\n", ""), ".#../..../.#SE");
    assert_eq!(outcome("0 1 0 0\n0 1 2 3\n0 0 0 1\n1 0 0 0\n", ""), ".#../.#SE/...#/#...");
}

#[test]
fn ends_as_wide_as_a_row() {
    let grid = "0 0 0 0\n0 1 0 0\n0 0 0 0\n";
    let files = ["1 2 3 4", "0 1 2 3"].map(|ends| [format!("3 4\n{ends}\n{grid}"), format!("3 4\n{grid}{ends}\n")]);
    all_read_as(".S../.#../...E", "", &files.concat());
    all_read_as("S.../.#../...E", "", &[format!("3 4\n0 0 2 3\n{grid}")]);
}

#[test]
fn markdown_tables() {
    all_read_as(
        "S#../..../..#E",
        "",
        &[
            "# Maze\n\n| A | B | C | D |\n|---|---|---|---|\n| 0 | 1 | 0 | 0 |\n| 0 | 0 | 0 | 0 |\n| 0 | 0 | 1 | 0 |\n",
            "| S | # |   |   |\n|:-:|:-:|:-:|:-:|\n|   |   |   |   |\n|   |   | # | E |\n",
            "| |0|1|2|3|\n|-|-|-|-|-|\n|0|0|1|0|0|\n|1|0|0|0|0|\n|2|0|0|1|0|\n",
        ],
    );
}

#[test]
fn ends_in_code_and_in_words() {
    let statements = [
        "start, end = (0, 2), (2, 1)",
        "# start = (0, 0)\nstart = (0, 2)\nend = (2, 1)\n/*\nend = (2, 4) */",
        "// start: 0 2, exit: 2 1",
        "\"start\": [\n  0,\n  2\n],\n\"end\": [\n  2,\n  1\n]",
        "\"start\": {\"row\": 0, \"col\": 2}, \"end\": {\"col\": 1, \"row\": 2}",
        "\"start\": {\"x\": 2, \"y\": 0}, \"end\": {\"x\": 1, \"y\": 2}",
        "int startRow = 0, startCol = 2;\nint END_ROW = 2, END_COL = 1;",
        "int start_x = 0, start_y = 2, end_x = 2, end_y = 1;\nif (maze[x][y]) return;",
        "Point start = new Point(0, 2);\nint goal[2] = {2, 1};",
        "start_node = (0, 2)\ngoal_node = (2, 1)",
        "Find a path from (0,2) to (2,1).",
        "[0,2]\n[2,1]",
    ];
    all_read_as(STATED, "", &statements.map(|text| format!("{GRID}{text}\n")));
    let others = ["start = time.time()", "goal = (len(maze) - 1, len(maze[0]) - 1)", "start = (0, 0)\nstart = (0, 0)"];
    all_read_as(CORNERS, "", &others.map(|text| format!("{GRID}{text}\n")));
}

#[test]
fn ends_in_doubt_are_a_question() {
    let statements = ["start = (0, cols - 1)", "end = (1, 1)\nend = (2, 2)", "startRow = 1", "from (1,1) to (2,2)"];
    let files = statements.map(|text| format!("{GRID}{text}\n"));
    all_ask("--start ROW,COL", &files);
    all_read_as(STATED, "--start 0,2 --goal 2,1", &files);
    all_ask("from 0 or from 1", &["maze = [0 0 1; 0 0 0; 1 0 0];\nstart = [1, 1];\ngoal = [2, 2];\n"]);
}

#[test]
fn a_legend_names_the_wall() {
    let with = |text: &str| format!("{text}\nmaze = [[1,0,1],[1,0,1],[1,0,1],[1,0,1],[1,0,1]]\n");
    let zero = ["# 1 = open path, 0 = wall", "// 0: wall 1: path", "0s are walls.", "#define WALL 0", "1表示通路"];
    all_read_as("S#./.#./.#./.#./.#E", "", &zero.map(with));
    let one = "1 = wall\nmaze = [[1,0,0,1],[1,0,0,1],[1,0,0,1]]\n";
    assert_eq!(outcome(one, "--start 0,1 --goal bottom"), "#S.#/#..#/#EE#");
    let none = ["Maze 1: open field", "if cell == 0: wall += 1", "0 is not a wall", "In the output, 1 marks the path"];
    all_read_as("S#/.E", "", &none.map(|text| format!("{text}\nmaze = [[0,1],[0,0]]\n")));
    all_ask("--wall 0 or --wall 1", &[with("0 is a wall. 1 is a wall.")]);
}

#[test]
fn corners_of_one_need_two_ways_in_to_be_an_outer_wall() {
    let files = ["11111\n10101\n11011\n01010\n11111\n", "10111\n10001\n11111\n", "110110\n110110\n111111\n111101\n"];
    all_ask("--wall 0 to go from corner to corner", &files);
    assert_eq!(outcome("10111\n10001\n11101\n", ""), "#S###/#...#/###E#");
}

#[test]
fn suggested_flags_name_only_what_has_evidence() {
    all_ask("--wall '-1' --start 1 --goal 2, or --wall '-1' --start 2 --goal 1", &["[[1,0,0],[0,0,0],[0,2,-1]]"]);
    all_ask("--wall SYMBOL --start ROW,COL --goal ROW,COL", &["[[0,1,0],[0,1,0],[0,0,9]]"]);
}

#[test]
fn pac_man_with_dashes_for_floor() {
    all_read_as(
        "#####/#S#E#/#...#/#####",
        "",
        &["%%%%%\n%P%.%\n%---%\n%%%%%\n", "1 1\n1 3\n4 5\n%%%%%\n%P%.%\n%---%\n%%%%%\n"],
    );
}

#[test]
fn a_size_line_may_end_with_the_start() {
    assert_eq!(outcome("4 5 2 2\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 0\n1 1 1 1 1\n", ""), "#####/#S..#/#.#.E/#####");
}
