//! What the text around a grid says: headings, legends and ends.

use crate::{all_ask, all_read_as, outcome};

const GRID: &str = "maze = [[0,1,0,0,0],[0,0,0,0,0],[0,0,0,1,0]]\n";
const CORNERS: &str = "S#.../...../...#E";
const STATED: &str = ".#S../...../.E.#.";

fn above_spaced_grid(text: &str) -> String {
    format!("{text}\n0 1 0 0 0\n0 0 0 0 0\n0 0 0 1 0\n")
}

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
fn ends_in_sentences() {
    let sentences = [
        "// 从(0,2)走到(2,1)",
        "/* 从（0，2）出发，目的地是（2，1） */",
        "// 起点 maze[0][2]\n// 终点 maze[2][1]",
        "# 入口在(0,2)，出口在(2,1)",
        "(2,1)是终点 (0,2)是起点",
        "// 入口和出口分别为(0,2)和(2,1)",
        "// 入口：第0行第2列，出口：第2行第1列",
        "// 起点0,2 终点2,1",
        "起点（０，２），终点（２，１）",
        "由(0,2)至(2,1)",
        "// 入口在第2列第0行，出口在第1列第2行",
        "起点：行0 列2，终点：行2 列1",
        "# Start at column 2, row 0 and finish at column 1, row 2.",
        "# 起点x=0,y=2 终点x=2,y=1（x是行，y是列）",
        "# from (2,0) to (1,2), given as (column, row)",
        "// The rat starts at (0,2), and has to reach (2,1).",
        "// 从(0,0)走到(2,4)\nsolve(maze, 0, 2, 2, 1)",
    ];
    all_read_as(STATED, "", &sentences.map(|text| format!("{text}\n{GRID}")));
    let others = [
        "// 从左上角走到右下角",
        "// 起点是左上角(0,0)，终点是右下角(2,4)",
        "// (0,0) (1,0) (1,1) (1,2) (1,3) (1,4) (2,4)",
        "// add (0,1) to move right, endlessly",
        "// int steps[1][2] = {{0,1}};",
        "show(start, maze[0][1])",
        "max = 2\nday = 2",
    ];
    all_read_as(CORNERS, "", &others.map(|text| format!("{text}\n{GRID}")));
}

#[test]
fn words_that_cast_doubt_on_the_corners() {
    let words = [
        "// 从左下角走到右上角",
        "// 从右下角走到左上角",
        "// 起点(0,0)，终点在左下角",
        "// The exit is at the top right.",
        "// 起点 maze[0][2]",
        "// 老鼠在(0,2)",
        "puts(\"从(0,2)到(2,1)的路径：\");",
        "int x1 = 0, y1 = 2;",
        "// 入口在第一行第三列，出口在第三行第二列",
        "// 起点(0,2)，终点(2,1)和(2,4)",
        "// 例如从(1,1)走到(1,2)算一步",
        "// 比如，从(1,1)到(1,2)",
        "// 从(2,4)回溯到(0,2)",
        "// 小明从(1,0)走到(2,4)",
        "// You cannot move from (0,2) to (2,1).",
        "// start at (0,0); the path passes (1,2) before the exit",
        "// There is a dead end at (0,4).",
    ];
    all_ask("--start ROW,COL", &words.map(|text| format!("{text}\n{GRID}")));
}

#[test]
fn a_cell_with_a_name() {
    all_read_as(
        STATED,
        "",
        &["入口A(0,2)，出口B(2,1)", "Start P1(0,2), goal P2(2,1)", "Start(0,2) End(2,1)"].map(above_spaced_grid),
    );
    assert_eq!(outcome(above_spaced_grid("求从A(1,0)到B(0,4)的路径"), ""), ".#..E/S..../...#.");
    all_ask(
        "--start ROW,COL",
        &["S(0,2) E(2,1)", "小明在A(0,2)，学校在B(2,1)", "Mouse(0,2) Cheese(2,1)"].map(above_spaced_grid),
    );
}

#[test]
fn an_unusual_corner_is_a_question_in_any_sentence() {
    let with = |text: &str| format!("// {text}\n{GRID}");
    let places = ["入口在西南角，出口在东北角", "从左下角进，右上角出", "Leave by the north-east corner."];
    all_ask("--start ROW,COL", &places.map(with));
    all_read_as(CORNERS, "", &["入口在西北角，出口在东南角", "try up, top right, right"].map(with));
}

#[test]
fn a_place_in_words_tests_the_guessed_ends() {
    let elsewhere = [
        "Come in at the south-east corner and leave by the north-west corner.",
        "The cat sits in the SW corner, and the dog in the NE corner.",
        "右上进，左下出。",
        "老鼠在东南角，奶酪在西北角。",
        "Begin at the top left. The goal is the middle square.",
        "从左上角走到中心。",
        "Start at B3, finish at D1.",
        "Walk from B3 to D1.",
        "The cat is in the second row, and wants the bottom right corner.",
        "0 = open\nhome: upper right",
        "// 右上 -> 左下\nn = 3",
        "Enter at the top left, and leave anywhere in the bottom row.",
        "Cell (0,0) is the bottom left corner. Go from (0,0) to (2,4).",
    ];
    all_ask("the file says", &elsewhere.map(above_spaced_grid));
    let usual = [
        "Get to the bottom right from the top left.",
        "Start at the top-left corner, and move to the right or down until the exit.",
        "出口在右下角，入口在左上角。",
        "从左上角出发，可以向右下走，走到右下角。",
        "在下面的迷宫中，找出从入口到出口的路。顺序是右下左上。",
        "行号从上到下递增。有人位于左上角(1,1)处，要走到右下角。",
        "Go from the top left to the bottom right, by (-1,0), (1,0), (0,-1) or (0,1).",
        "// at a dead end, take the next from the left of the queue\n// 右上\nn = 3",
        "The goal is reached when it is at the top of the stack.",
    ];
    all_read_as(CORNERS, "", &usual.map(above_spaced_grid));
    assert_eq!(outcome(above_spaced_grid(elsewhere[0]), "--start 0,2 --goal 2,1"), STATED);
    assert_eq!(outcome(above_spaced_grid(usual[0]), "--goal 0,2"), "S#E../...../...#.");
    all_ask("mentions the cell (2,1)", &[above_spaced_grid("充电桩：2,1")]);
    assert_eq!(outcome(above_spaced_grid("Go from (0,2) to (2,1). Rows and columns start at 0."), ""), STATED);
}

#[test]
fn a_side_in_words_tests_the_order_of_two_gaps() {
    let with = |text: &str| format!("{text}\n#####\n#....\n#.#.#\n....#\n#####\n");
    let reversed = [
        "Enter on the left, and leave on the right.",
        "左边是入口，右边是出口",
        "左侧进，右侧出",
        "左进右出",
        "西门进，东门出",
        "自西向东穿过",
        "Come in by the west door.",
    ];
    all_ask("the file says", &reversed.map(with));
    let in_order = ["The entrance is on the right, and the exit on the left.", "入口在右边，出口在左边。"];
    all_read_as("#####/#...S/#.#.#/E...#/#####", "", &in_order.map(with));
}

#[test]
fn ends_on_lines_of_their_own_beside_a_spaced_grid() {
    let grid = "0 1 0 0 0\n0 0 0 0 0\n0 0 0 1 0\n";
    all_read_as(STATED, "", &[format!("start 0 2\nend 2 1\n{grid}"), format!("{grid}起点 0 2\n终点 2 1\n")]);
    all_ask("\"1 3 3 2\"", &[format!("3 5\n{grid}1 3 3 2\nOutput\n3\n")]);
}

#[test]
fn the_words_say_what_the_numbers_count_from() {
    let words = [
        "入口(1,3)，出口(3,2)（行列均从1开始编号）",
        "Start (1,3), goal (3,2), 1-based.",
        "Rows and columns are numbered from 1. Start (1,3), goal (3,2).",
        "Coordinates count from zero. Go from (0,2) to (2,1).",
    ];
    all_read_as(STATED, "", &words.map(above_spaced_grid));
    assert_eq!(outcome(above_spaced_grid("下标从1开始。起点(1,3)，终点(2,2)"), ""), ".#S../.E.../...#.");
    all_ask("from 0 or from 1", &[above_spaced_grid("步数从1开始。起点(1,3)，终点(2,2)")]);
    let program = "// prints 1-based cells\nint m[3][5]={{0,1,0,0,0},{0,0,0,0,0},{0,0,0,1,0}};\npath(1,3,2,2);";
    all_ask("from 0 or from 1", &[program.to_string()]);
    let walled = "1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1\n";
    assert_eq!(outcome(format!("下标从1开始。入口(1,1)，出口(2,3)\n{walled}"), ""), "#####/#S..#/#..E#/#####");
}

#[test]
fn a_legend_in_other_words() {
    let with = |text: &str| format!("// {text}\nm = [[0,0,1],[1,0,1],[1,0,0]]\n");
    let zero = [
        "1可以走，0不能走",
        "0墙1路",
        "1表示路",
        "1通0不通",
        "墙用0表示",
        "值为0的位置是墙",
        "1表示没有障碍",
        "1和0分别表示迷宫中的通路和障碍",
        "walls are 0",
        "不可通行为0",
        "non-walls are 1",
        "0 is not walkable",
        "impassable is 0, passable is 1",
        "1 means you can go, 0 means you cannot",
    ];
    all_read_as("##./S#./E##", "--start 1,0 --goal 2,0", &zero.map(with));
    let none = [
        "第0墙",
        "walls: 0",
        "0表示路径",
        "0表示没有墙",
        "不可通行为1",
        "非障碍为0",
        "cells that are not walls are 0",
        "passages are 1 cell wide",
        "a maze with 0 walls on the border and 1 exit",
        "0 means you cannot be blocked",
        "返回0表示不能走，返回1表示可以走",
    ];
    all_read_as("S.#/#.#/#.E", "", &none.map(with));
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
    let none = [
        "Maze 1: open field",
        "if cell == 0: wall += 1",
        "0 is not a wall",
        "1 = wall. In the output, 1 marks the path",
    ];
    all_read_as("S#/.E", "", &none.map(|text| format!("{text}\nmaze = [[0,1],[0,0]]\n")));
    all_ask("--wall 0 or --wall 1", &[with("0 is a wall. 1 is a wall.")]);
}

#[test]
fn what_a_legend_calls_the_path_is_never_guessed_to_be_the_wall() {
    let with = |text: &str| format!("{text}\nmaze = [[0,0,1],[1,0,1],[1,0,0]]\n");
    let files = ["# 1 = path", "1 is the path", "// 1: path", "// 1表示路径", "#define PATH 1"].map(with);
    all_ask("calls it the path", &files);
    all_read_as("##./S#./E##", "--wall 0 --start 1,0 --goal 2,0", &files);
    all_read_as("S.#/#.#/#.E", "", &["# 0 = path", "Number of paths: 1"].map(with));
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
    assert_eq!(outcome("3 5 7 9\n0 2 2 1\n0 1 0 0 0\n0 0 0 0 0\n0 0 0 1 0\n", ""), STATED);
}

#[test]
fn a_call_of_unknown_name_does_not_overrule_the_search() {
    let maze = "int m[4][5]={{1,1,1,1,1},{1,0,0,0,1},{1,0,0,0,1},{1,1,1,1,1}};";
    assert_eq!(outcome(format!("{maze}\nfun(1,1,2,3);"), ""), "#####/#S..#/#..E#/#####");
    all_ask("--start ROW,COL", &[format!("{maze}\nif(x==1&&y==3) done();\ndrawRect(1,1,2,3); dfs(2,1);")]);
    all_ask("--start ROW,COL", &[format!("{maze}\nint dx=1, dy=1;\nif(x==2&&y==3) done();")]);
}

#[test]
fn two_gaps_are_the_ends_in_reading_order_as_saved_files_expect() {
    assert_eq!(outcome("1,1,1,1\n1,0,0,0\n0,0,0,1\n1,1,1,1\n", ""), "####/#..S/E..#/####");
    assert_eq!(outcome("1101\n1001\n0001\n1111\n", ""), "##S#/#..#/E..#/####");
}
