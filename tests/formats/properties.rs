//! Any maze, in any style, reads back the same; saving one edit changes one cell.

use std::path::Path;

use maze_tui::format::{self, SaveError};
use maze_tui::maze::{Grid, Maze, Pos};
use proptest::prelude::*;

use crate::common::{mazes, seeded};
use crate::saving::{File, toggled};
use crate::styles::{rooms, styles, thin_styles};
use crate::{brief, outcome, read};

/// Mazes large enough to tell from a title or a table of directions, with one goal. They run from left to right,
/// since markers that stand the other way round may be a question.
fn plain_mazes() -> impl Strategy<Value = Maze> {
    mazes(12, 40).prop_filter("too small", |maze| maze.rows() >= 3 && maze.cols() >= 3).prop_map(|maze| {
        let mut ends = [maze.start(), maze.goals()[0]].map(|end| maze.pos(end));
        ends.sort_by_key(|pos| (pos.col, pos.row));
        let [start, goal] = ends;
        Maze::new(maze.into_grid(), start, [goal]).unwrap()
    })
}

/// The odd mazes of up to 3×3 cells: one row, no walls, no floor, a start that is a goal.
fn tiny_mazes() -> impl Strategy<Value = Maze> {
    (1..=3usize, 1..=3usize, any::<[u16; 3]>()).prop_map(|(rows, cols, [walls, goals, start])| {
        let pos = |at: usize| Pos::new(at / cols % rows, at % cols);
        let goals: Vec<Pos> = (0..9).filter(|at| goals >> at & 1 == 1).chain([usize::from(goals)]).map(pos).collect();
        let start = pos(start.into());
        let is_wall = |at: Pos| walls >> (at.row * cols + at.col) & 1 == 1 && at != start && !goals.contains(&at);
        Maze::new(Grid::from_fn(rows, cols, is_wall).unwrap(), start, goals.clone()).unwrap()
    })
}

/// Lines that people put above, below and into their mazes.
const REMARKS: &[&str] = &[
    "",
    "",
    "   ",
    "Maze",
    "Two",
    "box",
    "MAZE 2",
    "Level 10",
    "My first maze, by Ann",
    "迷宫",
    "第1关",
    "# maze",
    "# 1",
    "// row 3",
    "/* a */",
    "-- v2 --",
    "=====",
    "----",
    "-------",
    "***",
    "*****",
    "___",
    "2024",
    "2024-03-01",
    "v1.0",
    "Map A",
    "TEST",
    "Fig. 1",
    "(not to scale)",
    "Question 1 is to find an open route.",
    "Press 0 for a wall of fame",
    "; note",
    "% note",
    "```",
];

/// Asserts that `text`, with `remark` as a new line, is still `maze`, or else is not read at all.
fn survives(text: &str, remark: &str, at: prop::sample::Index, maze: &Maze) -> Result<(), TestCaseError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<&str> = text.lines().collect();
    // A line of the maze's own symbols is a row to anyone. So is a rule, where the maze shows no wall or no floor.
    let is_plain = ['#', '.'].iter().all(|&symbol| maze.to_string().contains(symbol));
    prop_assume!(remark.is_empty() || is_plain && !remark.chars().all(|c| text.contains(c)));
    let comment = format!("// {remark}");
    lines.insert(
        at.index(lines.len() + 1),
        if text.contains("maze = [") && !remark.is_empty() { &comment } else { remark },
    );
    let text = lines.join("\n");
    if let Ok(reading) = read(&text, "") {
        prop_assert_eq!(brief(&reading.maze), brief(maze), "{}", text);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_remark_changes_a_grid_without_a_question(maze in plain_mazes(), style in styles(), remark in prop::sample::select(REMARKS), at: prop::sample::Index) {
        survives(&style.write(&maze), remark, at, &maze)?;
    }

    #[test]
    fn no_remark_changes_a_walled_maze_without_a_question(maze in rooms(), style: prop::sample::Index, remark in prop::sample::select(REMARKS), at: prop::sample::Index) {
        let cells = |wall, floor| maze.to_string().replace('#', wall).replace(['.', 'S', 'E'], floor);
        let mut styles = thin_styles(&maze);
        styles.extend([cells("#", " "), cells("# ", "  "), cells("██", "  "), cells("1", "0"), cells("1 ", "0 "), cells("1,", "0,")]);
        survives(style.get::<String>(&styles), remark, at, &maze)?;
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_style_reads_back(maze in plain_mazes(), style in styles()) {
        let text = style.write(&maze);
        prop_assert_eq!(outcome(&text, ""), brief(&maze), "{}", text);
    }

    #[test]
    fn a_row_with_a_cell_too_few_or_too_many_is_refused(maze in plain_mazes(), style in styles(), row: prop::sample::Index, is_long: bool) {
        let mut rows: Vec<String> = maze.to_string().lines().map(String::from).collect();
        let row = row.get_mut(&mut rows);
        if is_long { row.push('.') } else { row.truncate(row.len() - 1) }
        let text = style.write_rows(&rows.join("\n"), &maze);
        prop_assert!(read(&text, "").is_err(), "{}", text);
    }

    #[test]
    fn blank_floor_reads_back_trimmed_or_not(maze in rooms(), gap in 0..2usize, is_trimmed: bool) {
        let line = |line: &str| line.chars().map(|c| if c == '#' { "#" } else { " " }).collect::<Vec<_>>().join(&" ".repeat(gap));
        let lines = maze.to_string().lines().map(line).map(|line| if is_trimmed { line.trim_end().into() } else { line + "  " }).collect::<Vec<_>>();
        prop_assert_eq!(outcome(lines.join("\n"), ""), brief(&maze));
    }

    #[test]
    fn thin_walls_read_back(maze in rooms()) {
        for text in thin_styles(&maze) {
            prop_assert_eq!(outcome(&text, ""), brief(&maze), "{}", text);
        }
    }

    #[test]
    fn a_saved_maze_from_corner_to_corner_opens_with_no_question(rows in 2..10usize, cols in 2..10usize, walls in 0.0..1.0, has_open_border: bool, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let corners = [Pos::new(0, 0), Pos::new(rows - 1, cols - 1)];
        let is_border = |pos: Pos| [0, rows - 1].contains(&pos.row) || [0, cols - 1].contains(&pos.col);
        let is_wall = |pos| random.f64() < walls && !corners.contains(&pos) && !(has_open_border && is_border(pos));
        let maze = Maze::new(Grid::from_fn(rows, cols, is_wall).unwrap(), corners[0], [corners[1]]).unwrap();
        for name in ["out.txt", "out.csv", "out.png"] {
            let mut bytes = Vec::new();
            prop_assert_eq!(format::write(&maze, Path::new(name), &mut bytes).unwrap(), None);
            prop_assert_eq!(outcome(&bytes, ""), brief(&maze), "{}", name);
        }
    }

    #[test]
    fn converted_files_read_back_with_the_flags_of_their_note(maze in prop_oneof![mazes(9, 9), tiny_mazes(), rooms()]) {
        // A note lists only so many goals.
        prop_assume!(maze.goals().len() <= 4);
        for name in ["out.txt", "out.csv", "out.PNG"] {
            let mut bytes = Vec::new();
            let note = format::write(&maze, Path::new(name), &mut bytes).unwrap().unwrap_or_default();
            let flags = note.find("--").map_or("", |at| &note[at..]);
            prop_assert_eq!(read(&bytes, flags).map(|reading| reading.maze), Ok(maze.clone()), "{} {}", name, flags);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn one_edit_changes_one_cell(maze in plain_mazes(), style in styles(), at: prop::sample::Index) {
        let cells: Vec<_> = maze.cells().filter(|&cell| cell != maze.start() && !maze.is_goal(cell)).collect();
        let edited = toggled(&maze, maze.pos(*at.get(&cells)));
        // A file that lacks a symbol cannot say how it would spell it.
        prop_assume!(['#', '.'].iter().all(|&symbol| maze.to_string().contains(symbol)));
        let mut file = File::new(style.write(&maze), "");
        file.source.save(&edited, false).unwrap();
        prop_assert_eq!(file.text(), style.write(&edited));
    }

    #[test]
    fn one_edit_changes_one_thin_wall(maze in rooms(), row in 1..3usize, col in 1..3usize, is_level: bool) {
        let edited = toggled(&maze, Pos::new(2 * row - usize::from(!is_level), 2 * col - usize::from(is_level)));
        for (before, after) in thin_styles(&maze).into_iter().zip(thin_styles(&edited)) {
            let mut file = File::new(before, "");
            file.source.save(&edited, false).unwrap();
            prop_assert!(file.text().lines().map(str::trim_end).eq(after.lines()), "{}", file.text());
        }
    }

    #[test]
    fn native_text_holds_any_maze(before in tiny_mazes(), after in tiny_mazes()) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        let on_disk = |path: &Path| read(std::fs::read(path).unwrap(), "").unwrap().maze;
        let mut source = format::Source::create(&path, &before, false).unwrap();
        prop_assert_eq!(&on_disk(&path), &before);
        prop_assert!(matches!(format::Source::create(&path, &after, false), Err(SaveError::Exists)));
        source.save(&after, false).unwrap();
        prop_assert_eq!(&on_disk(&path), &after);
    }
}
