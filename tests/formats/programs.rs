//! Programs: which array is the maze, and what the code says of it.

use crate::{all_ask, all_read_as, outcome};

const WALLED: &str =
    "int m[5][6] = {\n{1,1,1,1,1,1},\n{1,0,0,1,0,1},\n{1,0,1,0,0,1},\n{1,0,0,0,0,1},\n{1,1,1,1,1,1}};\n";
const INNER_CORNERS: &str = "######/#S.#.#/#.#..#/#...E#/######";

fn walled(code: &[&str]) -> Vec<String> {
    code.iter().map(|code| format!("#define M 3\nconst int N = 4;\n{WALLED}{code}\n")).collect()
}

#[test]
fn code_is_not_a_grid() {
    let others = [
        "bool go(int r, int c) {\n  return go(r, c + 1) || go(r + 1, c) || go(r, c - 1) || go(r - 1, c);\n}",
        "if (go(m, r, c)) return;\nif (go(m, c, r)) return;\nif (go(m, r, r)) return;\nif (go(m, c, c)) return;",
        "n = m[p - 1] + m[p - 4] + m[p + 1] + m[p + 4];",
        "put(1, 0, 1);\nput(0, 0, 1);\nput(1, 1, 0);",
        "Step steps[4] = {{-1, 0, 0}, {0, 1, 0}, {1, 0, 0}, {0, -1, 0}};",
        "void f() {\n  for (;;) {\n    if (a) {\n      b();\n    }\n  }\n}",
        "String name() {\n  return \"Cell\" +\n    \"r=\" + r +\n    \"c=\" + c +\n    '.';\n}",
        "near = [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]",
        "struct Step {\n  int r;\n  int c;\n  struct Way w;\n  struct Step *up;\n};",
    ];
    let maze = "char m[3][3] = {{'S','0','1'},{'1','0','1'},{'1','0','G'}};";
    all_read_as("S.#/#.#/#.E", "", &others.map(|code| format!("{maze}\n{code}\n")));
    for code in others {
        assert!(outcome(code, "").contains("there is no maze in this file"), "{code}");
    }
}

#[test]
fn a_comment_is_no_rival_to_the_code() {
    all_read_as("S#./.../.#E", "", &["m = [[0,1,0],[0,0,0],[0,1,0]]\n/* It prints\n2 1 0\n2 2 2\n0 1 2\n*/\n"]);
}

#[test]
fn rows_that_are_added_one_by_one() {
    let rows = ["0, 1, 0", "0, 0, 0", "1, 1, 0"];
    let forms = ["m[AT] = new int[] {ROW};\n", "m.push_back({ROW});\n", "rowAT = [ROW]\n"];
    let program =
        |form: &str| (0..3).map(|at| form.replace("AT", &at.to_string()).replace("ROW", rows[at])).collect::<String>();
    all_read_as("S#./.../##E", "", &forms.map(program));
}

#[test]
fn a_row_of_zeros_may_be_short_and_no_other() {
    assert_eq!(outcome("int m[3][4] = {{0}, {0,1,1,0}, {0}};", ""), "S.../.##./...E");
    assert!(outcome("int m[3][4] = {{1}, {0,1,1,0}, {0,0,0,0}};", "").contains("this row has 1 cell"));
    assert!(outcome("m = [[0] * 3,\n[0,1,0],\n[0,1,0],\n[0,0,0]]", "").contains("not a plain list"));
}

#[test]
fn ends_in_calls_constants_and_tests() {
    let code = [
        "int main() { path(1, 1, M, N); }",
        "if (!lookUp(1, 1, M, N, m)) draw(2, 1, 3, 3);",
        "printf(\"%d\", length(solve(m, 1, 1, M, N)));",
        "int sx = 1, sy = 1;\nwhile (!(top(s).x == M && top(s).y == N)) m[x][y] = 2;",
        "s[top].x = 1;\ns[top].y = 1;\nif (s[top].x == M && s[top].y == N) done();",
        "solve(m, new Point(1, 1), new Point(3, 4));",
        "void dfs(int x, int y) { if (x == M && y == N) done(); dfs(x + 1, y); }\nint main() { dfs(1, 1); }",
        "if (m[3][4] == 2) return true;\nfindWay(m, 1, 1);",
        "int sx = 1, sy = 1, ex = M, ey = N;\nif (m[x][y]) return;",
        "#define DST_ROW 3\n#define DST_COL 4\nPos entry = {1, 1};",
        "start = (1, 1)\nend = (len(m) - 2, len(m[0]) - 2)",
        "path(1, 1, 3, 4); puts(\"The exit is at (2,3)\");",
        "x_start = 1\ny_start = 1\nx_end = 4\ny_end = 3\nprint(m[y][x])",
    ];
    all_read_as(INNER_CORNERS, "", &walled(&code));
}

#[test]
fn ends_that_disagree_or_are_on_walls() {
    all_ask(
        "in more than one place",
        &walled(&["path(1, 1, 3, 4);\npath(1, 1, 1, 4);", "path(1, 1, 3, 4);\nend = (1, 4)"]),
    );
    all_ask("in more than one place", &walled(&["int tx = 1, ty = 4;\nif (x == 3 && y == 4) return;\npath(1, 1);"]));
    all_ask("on a wall or outside", &walled(&["path(1, 1, 2, 2);"]));
    all_ask("--wall 0 or --wall 1", &["m = [[1,1,1],[1,0,1],[0,1,1]]\nif x == 2 and y == 2: return True\n"]);
    all_ask("'2' may be the start or the goal", &["m = [[3,1,0],[0,0,0],[0,1,2]]\nif m[x][y] == 2: return True\n"]);
}

#[test]
fn a_legend_may_name_any_symbol() {
    let legends = [
        "# 4 is a wall, 1 is open, 3 is the start, 2 is the exit",
        "// 4表示墙，1表示通路，3表示入口，2表示出口",
        "WALL = 4\nSTART = 3\nEXIT = 2",
    ];
    all_read_as("E#./.../.#S", "", &legends.map(|legend| format!("{legend}\nm = [[2,4,1],[1,1,1],[1,4,3]]\n")));
    assert_eq!(outcome("m = ['#O#', '# #', '#X#']\nstart = 'O'\nend = 'X'\n", ""), "#S#/#.#/#E#");
}

#[test]
fn prose_and_printed_strings_are_no_legend() {
    let others = ["Task 1 is to find an open route.", "print(\"0 = wall\")", "int wall = 0;"];
    all_read_as("S#./.../.#E", "", &others.map(|text| format!("{text}\nm = [[0,1,0],[0,0,0],[0,1,0]]\n")));
}

#[test]
fn open_corners_are_a_poor_guide_where_the_code_names_another_cell() {
    let with = |code: &str| format!("m = [[0,1,0,0],[0,0,0,1],[0,1,0,0]]\n{code}\n");
    all_ask("mentions the cell (0,2)", &["a, b = (0, 2), (2, 3)", "fun(0, 2, 2, 3)", "m[0][2] = 'S'"].map(with));
    all_read_as(
        "S#../...#/.#.E",
        "",
        &["fun(0, 0, 2, 3)", "int d[2][2] = {0};", "for i in range(0, 3): pass", "seen = zeros((3, 4))"].map(with),
    );
}

#[test]
fn the_matrix_of_a_graph_is_not_taken_for_a_maze() {
    all_ask("matrix of a graph", &["g = [[0,1,1,0,0],[1,0,0,1,0],[1,0,0,1,1],[0,1,1,0,1],[0,0,1,1,0]]"]);
}

#[test]
fn long_rows_of_numbers_hide_no_comment_and_no_bracket() {
    for cols in 10..50 {
        let (open, walls) = (vec!["0"; cols].join(", "), "-1, ".repeat(cols - 1));
        let file = format!("maze = [[{open}], # [1, 1]\n[{walls}/* ] */ 0],\n[{open}]]\n");
        let (floor, wall) = (".".repeat(cols - 1), "#".repeat(cols - 1));
        assert_eq!(crate::outcome(file, ""), format!("S{floor}/{wall}./{floor}E"));
    }
}

#[test]
fn the_last_cell_inside_the_wall_counts_from_zero() {
    let file = "m = [[1,1,1,1,1],[1,0,0,0,1],[1,0,0,0,1],[1,1,1,1,1]]\nexitRow = 2\nexitCol = 3\n";
    assert_eq!(outcome(file, "--start 1,1"), "#####/#S..#/#..E#/#####");
}

#[test]
fn a_full_width_comma_is_read_or_named() {
    let arrays =
        ["{{0,1，0},\n{0,0,0},\n{1,1,0}}", "{{0,1,0}，\n{0,0,0},\n{1,1,0}}", "[[0，1，0]，[0，0，0]，[1，1，0]]"];
    all_read_as("S#./.../##E", "", &arrays);
    for (file, separator) in [("0,1,0\n0，0,0\n1,1,0\n0,0,0\n", "'，'"), ("[[0,1,0],[0、0,0],[1,1,0]]", "'、'")] {
        assert!(outcome(file, "").contains(&format!("{separator} is not what parts")), "{}", outcome(file, ""));
    }
}
