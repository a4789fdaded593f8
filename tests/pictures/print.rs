//! `--style print`.

use image::RgbImage;
use maze_tui::export::{self, Format, Picture, Style};
use maze_tui::generate::{Algorithm, Recipe, generate};
use maze_tui::maze::{Grid, Maze, Pos};
use maze_tui::picture::Scene;
use petgraph::unionfind::UnionFind;
use proptest::prelude::*;

use crate::command::{ALL_PATHS, export, printed, refusal};
use crate::common::seeded;
use crate::read::{pixels, texts};

/// The areas of a grid of this `width`, in which neighbours that are both open are joined.
fn areas(is_open: &[bool], width: usize) -> UnionFind<usize> {
    let mut areas = UnionFind::new(is_open.len());
    for at in (0..is_open.len()).filter(|&at| is_open[at]) {
        let before = [(at % width > 0).then(|| at - 1), at.checked_sub(width)];
        before.into_iter().flatten().filter(|&other| is_open[other]).for_each(|other| _ = areas.union(at, other));
    }
    areas
}

/// A lattice of rooms, in which each cell is changed with the chance of `noise` in 100. Its ends are inside.
fn untidy_rooms(seed: u64, noise: u8) -> Maze {
    let (mut random, ends) = (fastrand::Rng::with_seed(seed), [Pos::new(1, 1), Pos::new(9, 11)]);
    let is_wall = |pos: Pos| {
        let is_border = pos.row.is_multiple_of(10) || pos.col.is_multiple_of(12);
        let is_usual = is_border || [true, random.bool(), false][pos.row % 2 + pos.col % 2];
        is_usual != (random.u8(..100) < noise) && !ends.contains(&pos)
    };
    Maze::new(Grid::from_fn(11, 13, is_wall).unwrap(), ends[0], [ends[1]]).unwrap()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_pencil_can_go_just_where_a_path_can(seed: u64, noise in prop::sample::select(&[0, 2, 4, 30][..])) {
        const CELL: usize = 18;
        let (maze, mut file) = (untidy_rooms(seed, noise), Vec::new());
        let picture = Picture { style: Style::Print, cell: Some(CELL as u32), ..Picture::default() };
        export::still(&Scene::still(&maze), &picture, Format::Png, &mut file).unwrap();
        let image = pixels(&file);
        let (width, height) = (image.width() as usize, image.height() as usize);
        let on_paper = areas(&Vec::from_iter(image.pixels().map(|pixel| pixel[0] > 128)), width);
        let in_maze = areas(&Vec::from_iter(maze.cells().map(|cell| maze.is_open(cell))), maze.cols());
        let (left, top) = ((width - maze.cols() * CELL) / 2 + CELL / 2, (height - maze.rows() * CELL) / 2 + CELL / 2);
        let pixel = |at: usize| (top + at / maze.cols() * CELL) * width + left + at % maze.cols() * CELL;
        let is_plain = |&(_, cell): &(usize, _)| maze.is_open(cell) && cell != maze.start() && !maze.is_goal(cell);
        let plain: Vec<usize> = maze.cells().enumerate().filter(is_plain).map(|(at, _)| at).collect();
        for &one in &plain {
            prop_assert!(!on_paper.equiv(pixel(one), 0), "a way out of\n{maze}");
            for &other in &plain {
                prop_assert_eq!(on_paper.equiv(pixel(one), pixel(other)), in_maze.equiv(one, other), "{}", maze);
            }
        }
    }
}

#[test]
fn the_only_words_are_the_title_the_ends_and_the_costs() {
    let words = |file, flags: &str| {
        let mut words = texts(&printed(file, &format!("--style print {flags}"))).1;
        words.sort();
        words.join(" ")
    };
    assert_eq!(words(ALL_PATHS, ""), "E S all-paths");
    assert_eq!(words(ALL_PATHS, "--title Puzzle --solved"), "E Puzzle S");
    assert_eq!(words(ALL_PATHS, "--title Puzzle --moves 8"), "E Puzzle · 8 directions S");
    assert_eq!(words(ALL_PATHS, "--title= --moves 8"), "E S");
    assert_eq!(words("mazes/swamp.txt", "--moves octile"), format!("5 5 {}E S swamp · octile", "9 ".repeat(12)));
}

#[test]
fn an_svg_fits_a_window_unless_its_cell_is_given() {
    let svg = |flags: &str| String::from_utf8(printed(ALL_PATHS, &format!("--style print {flags}"))).unwrap();
    assert!(svg("").contains(r#" width="720""#) && !svg("--cell 120").contains(r#" width="720""#));
}

#[test]
fn there_is_little_ink_and_only_a_solution_has_colour() {
    let image =
        |flags: &str| pixels(&printed("mazes/large.txt", &format!("--style print --format png --cell 6 {flags}")));
    let coloured = |image: &RgbImage| image.pixels().filter(|pixel| pixel[0] != pixel[2]).count();
    let puzzle = image("");
    assert!(puzzle.pixels().filter(|pixel| pixel[0] < 255).count() * 5 < puzzle.pixels().len());
    assert_eq!((coloured(&puzzle), coloured(&image("--step 0"))), (0, 0));
    for flags in ["--solved", "--solver dfs", "--solution 1"] {
        assert!(coloured(&image(flags)) > 1000, "{flags}");
    }
}

#[test]
fn a_page_is_one_drawing_that_turns_the_paper_to_suit_it() {
    let page = String::from_utf8(printed("mazes/large.txt", "--style print --format html")).unwrap();
    assert!(page.contains("size: landscape") && page.matches("<svg").count() == 1 && !page.contains("<script"));
}

#[test]
fn what_has_no_place_on_it_is_refused() {
    for (file, flags, cause) in [
        (ALL_PATHS, "--heat", "--heat"),
        (ALL_PATHS, "--panes code", "--panes"),
        (ALL_PATHS, "--format gif", "no .gif"),
        ("mazes/no-solution.txt", "--solved", "no goal can be reached"),
    ] {
        let said = refusal(export(file, &format!("--style print {flags} -o -")), 2);
        assert!(said.contains(cause), "{flags}: {said}");
    }
}

#[test]
fn a_maze_of_even_size_has_only_lines() {
    let has_shade = |maze: &Maze| {
        let (mut file, picture) = (Vec::new(), Picture { style: Style::Print, ..Picture::default() });
        export::still(&Scene::still(maze), &picture, Format::Svg, &mut file).unwrap();
        String::from_utf8(file).unwrap().contains("d8d8d8")
    };
    for seed in 0..10 {
        let recipe = Recipe { algorithm: Algorithm::Wilson, rows: 20, cols: 20, loops: 0.0, seed };
        assert!(!has_shade(&generate(&recipe, &Default::default()).unwrap()), "{seed}");
    }
    let is_wall = |Pos { row, col }| row % 6 == 0 || col % 6 == 0 || (2..4).contains(&row) && (2..5).contains(&col);
    assert!(has_shade(&Maze::new(Grid::from_fn(7, 7, is_wall).unwrap(), Pos::new(1, 1), [Pos::new(5, 5)]).unwrap()));
}

#[test]
fn a_puzzle_with_no_solution_gets_a_note() {
    let notes = |file| String::from_utf8(export(file, "--style print -o -").output().unwrap().stderr).unwrap();
    assert!(notes("mazes/no-solution.txt").contains("no solution") && notes(ALL_PATHS).is_empty());
}
