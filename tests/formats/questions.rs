//! A guess that has a serious rival is a question, and each flag that the question offers settles it.

use maze_tui::format::{Document, Options, Role};

use crate::{all_ask, all_read_as, outcome, read};

#[test]
fn a_line_with_the_width_of_a_row_is_neither_dropped_nor_taken_in() {
    let file = "****\nS.#.\n.#..\n...E\n";
    all_ask("--lines 1..4 to take it in, or --lines 2..4 to leave it out", &[file]);
    assert_eq!(outcome(file, "--lines 2..4"), "S.#./.#../...E");
    assert_eq!(outcome(file, "--lines 1..4 --wall # --wall *"), "####/S.#./.#../...E");
    all_ask("line 5, column 1: this line has the width", &["S.#.\n.#..\n...E\n\n####\n", "\n#####\n#S E#\n#####\n#\n"]);
}

#[test]
fn a_size_line_accounts_for_such_a_line() {
    assert_eq!(outcome("3 4\n****\nS.#.\n.#..\n...E\n", ""), "S.#./.#../...E");
    assert_eq!(outcome("3x7 *SE\n*S*****\n*     *\n*****E*\n", ""), "#S#####/#.....#/#####E#");
}

#[test]
fn the_only_floor_or_the_only_wall_is_a_row() {
    assert_eq!(outcome("____\nS##E\n####\n", ""), "..../S##E/####");
    assert_eq!(outcome("A title\nXXXX\nS..E\nXXXX\n", ""), "####/S..E/####");
}

#[test]
fn a_border_of_zeros_may_be_a_wall() {
    let file = "000000\n011010\n001110\n011010\n000000\n";
    all_ask("--wall 0 or --wall 1", &[file]);
    all_ask("--wall o or --wall '#'", &["oooooo\noS#o#o\noo###o\no##oEo\noooooo\n"]);
    assert_eq!(outcome(file, "--wall 0 --start 1,1 --goal 3,4"), "######/#S.#.#/##...#/#..#E#/######");
    // What `convert` writes gets no question, but its note names the other reading.
    let csv = "0,0,0,0,0\n0,1,1,1,0\n0,1,1,0,0\n0,1,0,0,0\n0,0,0,0,0\n";
    assert_eq!(outcome(csv, ""), "S..../.###./.##../.#.../....E");
    assert!(crate::read(csv, "").unwrap().notes[0].ends_with("give --wall 0"));
    all_ask("--wall 0 or --wall 1", &[csv.replace(',', " ")]);
    // Pillars are not passages.
    assert_eq!(outcome("00000\n01010\n00000\n01010\n00000\n", ""), "S..../.#.#./...../.#.#./....E");
}

#[test]
fn a_guessed_wall_that_leaves_no_solution() {
    let file = "S110\n0010\n001E\n0000\n".replace("0000", "0010");
    all_ask("no solution if '1' is the wall", &[&file]);
    assert_eq!(outcome(&file, "--wall 1"), "S##./..#./..#E/..#.");
    all_ask("--wall 0", &["1101\n0000\n1001\n0111\n"]);
    // With no other reading, a maze with no solution is just that.
    assert_eq!(outcome("010\n111\n010\n", ""), "S#./###/.#E");
}

#[test]
fn stated_ends_that_fit_in_two_ways() {
    let square = "4 4\n0 1 2 3\n#...\n....\n....\n...#\n";
    all_ask("--start 0,1 --goal 2,3; --start 1,0 --goal 3,2", &[square]);
    all_ask("from 0 or from 1", &["m = [[0,0,1,0],[0,0,0,0],[1,0,0,0]]\nstart = (1, 1)\nend = (2, 2)\n"]);
    assert_eq!(outcome(square, "--start 1,0"), "#.../S.../..../..E#");
}

#[test]
fn one_end_does_not_show_the_other() {
    all_ask("only one of the ends", &["..#.\n.S..\n#...\n", "..#.\n.E..\n#...\n", "1111\n10E1\n0011\n1111\n"]);
    all_ask("only one of the ends", &["1E111\n10001\n11101\n", "#####\n    #\n# #A#\n#####\n"]);
    // The walls are settled, but the 9 is still not explained.
    let error = read("0 1 0\n0 9 0\n0 1 0\n", "--wall 1").unwrap_err();
    assert!(error.to_string().contains("one cell holds '9'"), "{error}");
}

#[test]
fn symbols_with_two_meanings() {
    all_ask(
        "cannot tell what the symbols mean",
        &["%%%%%\n%P..%\n%.G.%\n%%%%%\n", "#####\n#S-O#\n###|#\n#E-O#\n#####\n"],
    );
    all_ask("cannot tell what the symbols mean", &["0 3 2\n3 3 0\n1 3 0\n"]);
}

#[test]
fn a_flag_that_confirms_a_guess_changes_nothing() {
    let file = "Title\n3 4\n1 0 1 1\n1 0 0 0\n1 1 1 1\n";
    for flags in ["", "--wall 1", "--start 0,1", "--goal 1,3", "--lines 3..5", "--lines 1..5", "--encoding utf-8"] {
        all_read_as("#S##/#..E/####", flags, &[file]);
    }
}

#[test]
fn blank_floor_with_no_outer_wall() {
    assert_eq!(outcome("    *   \n S ** * \n  * * * \n  *   E \n", ""), "....#.../.S.##.#./..#.#.#./..#...E.");
}

#[test]
fn wide_symbols_take_two_columns() {
    all_read_as(
        "#S##/#..#/##E#",
        "",
        &[
            "■  ■■\n■    ■\n■■  ■\n",
            "🧱    🧱 🧱\n🧱       🧱\n🧱 🧱    🧱\n",
            "###   ######\n###      ###\n######   ###\n",
        ],
    );
}

#[test]
fn what_is_not_read_is_named() {
    let cases = [
        ("[[0 1 ... 0 0]\n [0 1 ... 1 0]\n ...\n [0 0 ... 1 0]]", "abridged"),
        ("<svg width=\"9\">\n<line x1=\"0\"/>\n</svg>\n", "SVG is not read"),
        ("m <- matrix(c(0, 0, 1,\n 1, 0, 0,\n 1, 0, 0), nrow = 3)", "column by column"),
    ];
    for (file, words) in cases {
        assert!(outcome(file, "").contains(words), "{}", outcome(file, ""));
    }
}

#[test]
fn a_frame_and_packed_numbers_around_a_grid() {
    assert_eq!(outcome("+---+\n|S# |\n|  E|\n+---+\n", ""), "#####/#S#.#/#..E#/#####");
    assert_eq!(outcome("  01234\n0 S#...\n1 ...#.\n2 .#...\n3 .##.E\n", ""), "S#.../...#./.#.../.##.E");
}

#[test]
fn markers_that_may_be_the_other_way_round() {
    let file = "######\n#E   #\n# ## #\n#   S#\n######\n";
    all_ask("--start S --goal E, or --start E --goal S", &[file, "Laberinto\nS.#\n#..\n#.E\n"]);
    all_ask("--start 2 --goal 3, or --start 3 --goal 2", &["1 1 1 1\n1 0 2 1\n1 3 0 1\n1 1 1 1\n"]);
    let turned = "######/#S...#/#.##.#/#...E#/######";
    for flags in ["--start E --goal S", "--start E", "--goal S"] {
        assert_eq!(outcome(file, flags), turned);
    }
    all_read_as(turned, "", &[format!("{file}\nE = entrada, S = salida\n"), format!("inicio = 'E'\n\n{file}")]);
    // Native text has one meaning.
    assert_eq!(outcome(file.replace(' ', "."), ""), "######/#E...#/#.##.#/#...S#/######");
    // Where each is a gap in the border, nothing tells.
    assert!(read("#S##\n#  #\n##E#\n", "").unwrap().notes.concat().contains("--start E"));
}

#[test]
fn a_question_about_the_walls_asks_for_the_ends_too() {
    all_ask("--wall 0 or --wall 1; you may also need --start", &["000000\n011010\n001110\n011010\n000000\n"]);
}

#[test]
fn the_pieces_of_one_maze_are_not_offered() {
    let half = "#########\n#   #   #\n# # # # #\n";
    let error = outcome(format!("{half}# #   #     the way out\n# ##### #\n#       #\n#########\n"), "");
    assert!(error.contains("line 4") && !error.contains("--lines 1..3"), "{error}");
}

#[test]
fn arrows_beside_the_grid_show_its_ends() {
    let file = "         #####\n         #     <--END\n         # ###\nSTART-->     #\n         #####\n";
    assert_eq!(outcome(file, ""), "#####/#...E/#.###/S...#/#####");
    let thin = "          +--+--+\nstart -->    |  |\n          +  +  +\n          |\n          +--+--+\n";
    assert_eq!(outcome(thin, ""), "#####/S.#.#/#.#.#/#...E/#####");
}

#[test]
fn thin_walls_with_a_space_for_each_post() {
    let file = "3 3\n - - - \n|S .|.|\n -     \n|. . .|\n       \n|.|. F|\n - - - \n";
    assert_eq!(outcome(file, ""), "#######/#S..#.#/###.#.#/#.....#/#.#.#.#/#.#..E#/#######");
}

#[test]
fn a_draft_takes_two_lone_symbols_for_the_ends() {
    let document = Document::from_bytes("1 1 1 1\n1 x 0 1\n1 0 y 1\n1 1 1 1\n".into()).unwrap();
    let roles: Vec<_> = document.draft(&Options::default()).symbols.iter().map(|symbol| symbol.role).collect();
    assert_eq!(roles, [Role::Wall, Role::Floor, Role::Start, Role::Goal]);
}

#[test]
fn one_corridor_through_many_zeros() {
    let row = |at: usize| match at {
        1 => format!("{}0\n", "1".repeat(19)),
        2..18 => format!("{}10\n", "0".repeat(18)),
        18 => format!("{}1111{}\n", "0".repeat(15), "0"),
        _ => format!("{}\n", "0".repeat(20)),
    };
    all_ask("--wall 0 or --wall 1", &[(0..20).map(row).collect::<String>()]);
}

#[test]
fn a_row_of_blanks_may_be_the_only_floor() {
    assert_eq!(outcome("#S###\n     \n###E#\n", ""), "#S###/...../###E#");
    assert_eq!(outcome("######\n      \n######\n", ""), "######/S....E/######");
}

#[test]
fn a_word_in_one_cell_does_not_drop_the_row() {
    let files = ["0,#REF!,0,0\n0,1,0,1\n0,0,0,0\n0,1,1,0\n", "0 0 0 0\n0 1 0 1\n0 0 0 0\n0 1 wall? 0\n"];
    all_ask("cannot tell what the symbols mean", &files);
}

#[test]
fn many_digits_may_be_costs() {
    all_ask("--costs", &["S 1 2 3\n# 3 # 2\n# 1 1 E\n"]);
}
