//! One solution drawn on its maze, for a terminal.

use std::io::{self, Write};

use crossterm::style::Stylize;

use crate::maze::{Dir, Maze, Pos};
use crate::picture::Links;
use crate::text::{counted, grouped};

/// A taller maze is shrunk, as a wider one is.
const MOST_LINES: usize = 250;

/// The line that leaves a place by each set of sides, by [`Links::bits`].
const JOINS: [char; 16] = [' ', '╵', '╷', '│', '╴', '╯', '╮', '┤', '╶', '╰', '╭', '├', '─', '┴', '┬', '┼'];

/// What stands at one place of the drawing.
#[derive(Clone, Copy, Default)]
struct Place {
    sides: Links,
    end: Option<char>,
}

/// Draws `moves` in at most `width` columns, and gives their number below.
///
/// A cell takes two columns, to be square, or one where only that fits. Past that, each character
/// stands for a block of cells and shows the route alone.
pub fn solution(out: &mut impl Write, maze: &Maze, moves: &[Dir], thin_walls: bool, width: usize) -> io::Result<()> {
    let across = maze.cols().div_ceil(width);
    let down = maze.rows().div_ceil(MOST_LINES).max(if across > 1 { across * 2 } else { 1 });
    let (lines, columns) = (maze.rows().div_ceil(down), maze.cols().div_ceil(across));
    let (whole, square) = (across * down == 1, columns * 2 <= width);

    let place_of = |pos: Pos| pos.row / down * columns + pos.col / across;
    let mut places = vec![Place::default(); lines * columns];
    for (cell, &dir) in maze.walk(moves).zip(moves) {
        let [from, to] = [cell, maze.neighbour(cell, dir)].map(|cell| place_of(maze.pos(cell)));
        if from != to {
            places[from].sides = places[from].sides.with(Some(dir));
            places[to].sides = places[to].sides.with(Some(dir.opposite()));
        }
    }
    maze.goals().iter().for_each(|&goal| places[place_of(maze.pos(goal))].end = Some('E'));
    places[place_of(maze.pos(maze.start()))].end = Some('S');

    writeln!(out)?;
    for (row, line) in places.chunks(columns).enumerate() {
        for (col, &Place { sides, end }) in line.iter().enumerate() {
            let is_wall = whole && !maze.is_open(maze.cell(Pos::new(row, col)));
            let pair = match end {
                _ if is_wall => ['█'; 2],
                None if sides.bits() == 0 => [if whole { ' ' } else { '·' }, ' '],
                _ => [end.unwrap_or(JOINS[sides.bits()]), if sides.has(Dir::Right) { '─' } else { ' ' }],
            };
            let text: String = pair[..1 + usize::from(square)].iter().collect();
            if sides.bits() == 0 && end.is_none() {
                write!(out, "{text}")
            } else {
                write!(out, "{}", text.magenta().bold())
            }?;
        }
        writeln!(out)?;
    }

    write!(out, "\n{}", counted(moves.len(), "move"))?;
    if thin_walls {
        write!(out, ", through {}", counted(maze.rooms_on(moves.len()), "room"))?;
    }
    if !whole {
        write!(out, "; each character stands for {}×{} cells", grouped(down), grouped(across))?;
    }
    writeln!(out)
}
