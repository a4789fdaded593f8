//! What the editor's keys should do, worked out on plain text with none of the program's code.

type Rows = Vec<Vec<char>>;

/// A maze in the editor, with its undo and redo.
pub struct Model {
    rows: Rows,
    done: Vec<Rows>,
    undone: Vec<Rows>,
}

const PEN: &str = "d → ↓ d";
// What a shape is made of depends on the maze and on earlier choices. After a digit, `Space` always chooses wall.
const LINE: &str = "/ 1 Space → → Enter";
const RECTANGLE: &str = "o 1 Space ↓ ↓ → → o";
const BLOCK_OF_FLOOR: &str = "O 1 Space Space ↓ → Enter";
const KEYS: [&str; 19] = [
    "Space",
    "Space",
    "Space",
    "E",
    "S",
    PEN,
    LINE,
    RECTANGLE,
    BLOCK_OF_FLOOR,
    "f",
    "r",
    "a",
    "c",
    "b",
    "R",
    "C",
    "X",
    "u",
    "Ctrl-R",
];

fn count(rows: &Rows, symbol: char) -> usize {
    rows.iter().flatten().filter(|&&cell| cell == symbol).count()
}

fn transposed(rows: &Rows) -> Rows {
    (0..rows[0].len()).map(|col| rows.iter().map(|row| row[col]).collect()).collect()
}

fn replaced(rows: &Rows, old: char, new: char) -> Rows {
    rows.iter().map(|row| row.iter().map(|&cell| if cell == old { new } else { cell }).collect()).collect()
}

/// With a new row of floor at `at`. A wall that runs across that place goes on through it.
fn with_row(mut rows: Rows, at: usize) -> Rows {
    let (above, below) = (&rows[at.saturating_sub(1)], &rows[at.min(rows.len() - 1)]);
    let new = above.iter().zip(below).map(|pair| if pair == (&'#', &'#') { '#' } else { '.' }).collect();
    rows.insert(at, new);
    rows
}

/// With `symbol` on the edge of a rectangle, which is cut to fit. The ends stay.
fn with_rectangle(mut rows: Rows, (top, left): (usize, usize), (down, across): (usize, usize), symbol: char) -> Rows {
    let (bottom, right) = ((top + down).min(rows.len() - 1), (left + across).min(rows[0].len() - 1));
    for (row, col) in (top..=bottom).flat_map(|row| (left..=right).map(move |col| (row, col))) {
        if ([top, bottom].contains(&row) || [left, right].contains(&col)) && !matches!(rows[row][col], 'S' | 'E') {
            rows[row][col] = symbol;
        }
    }
    rows
}

/// With walls for the floor round `first`, or floor for the walls round it. The ends stay.
fn filled(mut rows: Rows, first: (usize, usize)) -> Rows {
    let is_wall = |(row, col): (usize, usize)| Some(*rows.get(row)?.get(col)? == '#');
    let alike = |&(row, col): &(usize, usize)| {
        let sides = [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))];
        sides.into_iter().filter(|&side| is_wall(side) == is_wall(first))
    };
    for (row, col) in Vec::from_iter(pathfinding::prelude::bfs_reach(first, alike)) {
        rows[row][col] = match rows[row][col] {
            '#' => '.',
            '.' => '#',
            end => end,
        };
    }
    rows
}

impl Model {
    pub fn new(text: &str) -> Model {
        Model { rows: text.lines().map(|line| line.chars().collect()).collect(), done: Vec::new(), undone: Vec::new() }
    }

    /// The maze as native text.
    pub fn text(&self) -> String {
        self.rows.iter().map(|row| String::from_iter(row) + "\n").collect()
    }

    /// Puts another maze in the editor, as one step that can be undone.
    pub fn replace(&mut self, text: &str) {
        self.record(Model::new(text).rows);
    }

    /// Makes a random edit, and gives the keys that make it in the editor.
    pub fn edit_at_random(&mut self, random: &mut fastrand::Rng) -> String {
        let (row, col) = (random.usize(..self.rows.len()), random.usize(..self.rows[0].len()));
        let key = KEYS[random.usize(..KEYS.len())];
        match key {
            "u" => self.undone.extend(self.done.pop().map(|rows| std::mem::replace(&mut self.rows, rows))),
            "Ctrl-R" => self.done.extend(self.undone.pop().map(|rows| std::mem::replace(&mut self.rows, rows))),
            "X" => self.record(replaced(&self.rows, '#', '.')),
            _ => {
                let rows = self.edited(key, row, col);
                // The editor refuses to take away the start or the last goal.
                if rows != self.rows && count(&rows, 'S') == 1 && count(&rows, 'E') > 0 {
                    self.record(rows);
                }
            }
        }
        format!("g {row},{col} Enter {key}")
    }

    fn record(&mut self, rows: Rows) {
        self.done.push(std::mem::replace(&mut self.rows, rows));
        self.undone.clear();
    }

    fn edited(&self, key: &str, row: usize, col: usize) -> Rows {
        let (mut rows, here) = (self.rows.clone(), self.rows[row][col]);
        let toggled = |symbol| if here == symbol { '.' } else { symbol };
        match key {
            "Space" => rows[row][col] = toggled('#'),
            "E" => rows[row][col] = toggled('E'),
            "S" if here == 'E' => {}
            "S" => {
                rows = replaced(&rows, 'S', '.');
                rows[row][col] = 'S';
            }
            PEN => {
                let (right, below) = ((col + 1).min(rows[0].len() - 1), (row + 1).min(rows.len() - 1));
                for (row, col) in [(row, col), (row, right), (below, right)] {
                    if !matches!(rows[row][col], 'S' | 'E') {
                        rows[row][col] = toggled('#');
                    }
                }
            }
            LINE => rows = with_rectangle(rows, (row, col), (0, 2), '#'),
            RECTANGLE => rows = with_rectangle(rows, (row, col), (2, 2), '#'),
            BLOCK_OF_FLOOR => rows = with_rectangle(rows, (row, col), (1, 1), '.'),
            "f" => rows = filled(rows, (row, col)),
            "r" | "a" => rows = with_row(rows, row + usize::from(key == "r")),
            "c" | "b" => rows = transposed(&with_row(transposed(&rows), col + usize::from(key == "c"))),
            "R" => _ = rows.remove(row),
            "C" => rows.iter_mut().for_each(|cells| _ = cells.remove(col)),
            _ => unreachable!("{key} is not an edit"),
        }
        rows
    }
}
