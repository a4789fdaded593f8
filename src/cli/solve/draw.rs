//! One solution as lines of text. As on the screen and in pictures, a [`Scene`] says what each cell shows.

use std::io::{self, Write};

use crossterm::style::Stylize;

use crate::maze::{Cell, Dir, Maze, Terrain};
use crate::picture::{Background, Look, Marker, Route, Scene, slant};
use crate::text::{count, tr};

/// A maze with more rows is shrunk.
const MOST_LINES: usize = 250;

/// The character for a line that leaves a cell by some sides, indexed by `DirSet::bits`.
const JOINS: [char; 16] = [' ', '╵', '╷', '│', '╴', '╯', '╮', '┤', '╶', '╰', '╭', '├', '─', '┴', '┬', '┼'];

/// The block of cells that one character stands for.
#[derive(Clone, Copy)]
struct Scale {
    rows: usize,
    cols: usize,
}

impl Scale {
    fn to_fit(maze: &Maze, width: usize) -> Scale {
        let cols = maze.cols().div_ceil(width);
        // A character is about twice as tall as it is wide.
        Scale { rows: maze.rows().div_ceil(MOST_LINES).max(if cols > 1 { cols * 2 } else { 1 }), cols }
    }

    fn is_shrunk(self) -> bool {
        self.rows * self.cols > 1
    }
}

/// Draws `moves` in at most `width` columns, and writes their number below.
///
/// A cell takes two columns, which makes it square, or one column if two do not fit. If one does not fit either, each
/// character stands for a block of cells, and the walls are left out.
pub fn solution(out: &mut impl Write, maze: &Maze, moves: Vec<Dir>, thin_walls: bool, width: usize) -> io::Result<()> {
    let (route, scale) = (Route::new(maze, moves), Scale::to_fit(maze, width));
    writeln!(out)?;
    for line in blocks(maze, &route, scale) {
        let columns_each = if line.len() * 2 <= width { 2 } else { 1 };
        for look in line {
            let text: String = characters(&look, scale)[..columns_each].iter().collect();
            if look.route.is_some() || look.marker.is_some() {
                write!(out, "{}", text.magenta().bold())?;
            } else {
                write!(out, "{text}")?;
            }
        }
        writeln!(out)?;
    }
    writeln!(out, "\n{}", caption(maze, route.moves(), thin_walls, scale))
}

/// The look of each block, line by line. A block shows the ends in it, and where the route crosses its sides.
fn blocks(maze: &Maze, route: &Route, scale: Scale) -> Vec<Vec<Look>> {
    let mut scene = Scene::still(maze);
    scene.route = Some(route);
    let block_of = |cell: Cell| (maze.pos(cell).row / scale.rows, maze.pos(cell).col / scale.cols);
    let line = vec![Look::bare(Background::Floor); maze.cols().div_ceil(scale.cols)];
    let mut blocks = vec![line; maze.rows().div_ceil(scale.rows)];

    let every_cell = (!scale.is_shrunk()).then(|| maze.cells()).into_iter().flatten();
    // The start comes last, so that it shows in a block that also holds a goal.
    let ends = maze.goals().iter().copied().chain([maze.start()]);
    for cell in every_cell.chain(maze.walk(route.moves())).chain(ends) {
        let (look, (row, col)) = (scene.look(cell), block_of(cell));
        let block = &mut blocks[row][col];
        (block.background, block.terrain) = (look.background, look.terrain);
        block.marker = look.marker.or(block.marker);
        for dir in look.route.unwrap_or_default() {
            // A diagonal can leave a block by one of its sides.
            let (next_row, next_col) = block_of(maze.neighbour(cell, dir));
            let delta = (next_row as isize - row as isize, next_col as isize - col as isize);
            if let Some(side) = Dir::EIGHT.into_iter().find(|side| side.delta() == delta) {
                block.route = Some(block.route.unwrap_or_default().with(side));
            }
        }
    }
    blocks
}

/// The two characters of a block. A narrow drawing uses only the first.
fn characters(look: &Look, scale: Scale) -> [char; 2] {
    let sides = look.route.unwrap_or_default();
    let (first, onward) = slant(sides).unwrap_or_else(|| (JOINS[sides.bits()], None));
    let second = onward.unwrap_or(if sides.contains(Dir::Right) { '─' } else { ' ' });
    match (look.marker, look.route) {
        (Some(Marker::Start), _) => ['S', second],
        (Some(_), _) => ['E', second],
        (None, Some(_)) => [first, second],
        (None, None) if look.background == Background::Wall => ['█', '█'],
        (None, None) if scale.is_shrunk() => ['·', ' '],
        (None, None) if look.terrain != Terrain::PLAIN => [look.terrain.digit(), ' '],
        (None, None) => [' ', ' '],
    }
}

fn caption(maze: &Maze, path: &[Dir], thin_walls: bool, scale: Scale) -> String {
    let moves = path.len();
    let length = if maze.is_weighted() {
        tr!("length-and-cost", moves = count(moves), cost = maze.cost(path))
    } else if thin_walls {
        tr!("solve-length-in-rooms", moves = count(moves), rooms = count(maze.rooms_on(moves)))
    } else {
        tr!("length-in-moves", moves = count(moves))
    };
    if scale.is_shrunk() {
        tr!("solve-shrunk", length = length, rows = count(scale.rows), cols = count(scale.cols))
    } else {
        length
    }
}
