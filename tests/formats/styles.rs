//! Writers for each style of file that share no code with the readers.

use maze_tui::maze::{Grid, Maze, Pos};
use proptest::prelude::*;

/// A way to write a grid of cells.
#[derive(Debug, Clone, Copy)]
pub struct Style {
    /// Wall, floor, start and goal.
    pub symbols: [&'static str; 4],
    /// Before a row, between its cells, and after it.
    row: [&'static str; 3],
    around: [&'static str; 2],
    line_end: &'static str,
}

impl Style {
    pub fn write(&self, maze: &Maze) -> String {
        self.write_rows(&maze.to_string(), maze)
    }

    /// Rows of native text, under the size line of `maze`.
    pub fn write_rows(&self, rows: &str, maze: &Maze) -> String {
        let [before, between, after] = self.row;
        let mut text = self.around[0].replace("SIZE", &format!("{} {}", maze.rows(), maze.cols()));
        for line in rows.lines() {
            let cells: Vec<&str> = line.chars().map(|c| self.symbols["#.SE".find(c).unwrap()]).collect();
            text += &format!("{before}{}{after}\n", cells.join(between));
        }
        (text + self.around[1]).replace('\n', self.line_end)
    }
}

pub fn styles() -> impl Strategy<Value = Style> {
    use proptest::sample::select;
    let characters = || {
        select(&[
            ["#", ".", "S", "E"],
            ["█", "-", "A", "B"],
            ["X", ".", "s", "g"],
            ["*", "0", "S", "F"],
            ["@", ".", "P", "G"],
        ])
    };
    let words = || select(&[["-1", "0", "2", "3"], ["Block", "Empty", "Start", "Goal"], ["-1.0", "0.0", "2.0", "3.0"]]);
    let separators = || select(&[["", " ", ""], ["", "\t", ""], ["", ",", ""], ["", ", ", ","], ["\"", "\";\"", "\""]]);
    let prose = || {
        select(&[
            ["", ""],
            ["A small maze\n\n", "\n"],
            ["```\n", "```\n"],
            ["SIZE\n", ""],
            ["==========\n", "Good luck!\n"],
        ])
    };
    let code = || Just(["// Homework\nint n = 3;\nmaze = [\n", "];\nprint(maze[0][1]);\n"]);
    let forms = prop_oneof![
        (characters(), select(&[["", "", ""], ["  ", "", " "]]), prose()),
        (characters(), separators(), prose()),
        (words(), separators(), prose()),
        (words(), select(&[["  [", ", ", "],"], ["{", ",", "}, // row"]]), code()),
        (characters(), select(&[["['", "', '", "'],"], ["  \"", "", "\","]]), code()),
    ];
    (forms, select(&["\n", "\r\n", "\r"])).prop_map(|((symbols, row, around), line_end)| Style {
        symbols,
        row,
        around,
        line_end,
    })
}

/// Mazes of thin-walled rooms, with a gap above the first room and one below the last.
pub fn rooms() -> impl Strategy<Value = Maze> {
    (3..9usize, 3..9usize, any::<u64>()).prop_map(|(height, width, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let (start, goal) = (Pos::new(0, 1), Pos::new(2 * height, 2 * width - 1));
        // Each room opens to the one above or to the left, which makes a perfect maze.
        let opens_up: Vec<bool> =
            (0..height * width).map(|at| at >= width && (at % width == 0 || random.bool())).collect();
        let is_wall = |pos @ Pos { row, col }| match (row % 2, col % 2) {
            _ if pos == start || pos == goal => false,
            (1, 1) => false,
            (0, 1) if row < 2 * height => !opens_up[row / 2 * width + col / 2],
            (1, 0) if col > 0 && col < 2 * width => opens_up[row / 2 * width + col / 2],
            _ => true,
        };
        Maze::new(Grid::from_fn(2 * height + 1, 2 * width + 1, is_wall).unwrap(), start, [goal]).unwrap()
    })
}

pub fn is_wall(maze: &Maze, row: usize, col: usize) -> bool {
    !maze.is_open(maze.cell(Pos::new(row, col)))
}

/// `maze`, which is made of [`rooms`], in each style that has thin walls.
pub fn thin_styles(maze: &Maze) -> Vec<String> {
    let draw = |rows: &mut dyn Iterator<Item = usize>, cell: &dyn Fn(usize, usize) -> String| -> String {
        rows.map(|row| (0..maze.cols()).map(|col| cell(row, col)).collect::<String>().trim_end().to_owned() + "\n")
            .collect()
    };
    let posts = |post: &str, level: &str, upright: &str| {
        draw(&mut (0..maze.rows()), &|row, col| match (row % 2, col % 2, is_wall(maze, row, col)) {
            (0, 0, _) => post.into(),
            (0, _, true) => level.into(),
            (_, 0, wall) => if wall { upright } else { " " }.into(),
            _ => " ".repeat(level.chars().count()),
        })
    };
    let underscores = draw(&mut (0..maze.rows()).step_by(2), &|row, col| match col % 2 {
        0 if row > 0 && is_wall(maze, row - 1, col) => "|".into(),
        1 if is_wall(maze, row, col) => "_".into(),
        _ => " ".into(),
    });
    let hex = draw(&mut (1..maze.rows()).step_by(2), &|row, col| {
        let bits = || [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)].into_iter().zip([1, 2, 4, 8]);
        if col % 2 == 0 {
            String::new()
        } else {
            format!("{:X}", bits().filter(|&((row, col), _)| is_wall(maze, row, col)).map(|(_, bit)| bit).sum::<u8>())
        }
    });
    vec![posts("+", "-", "|"), posts("+", "--", "|"), posts("o", "---", "|"), posts("┼", "───", "│"), underscores, hex]
}
