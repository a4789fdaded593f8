//! Even sizes. Rooms and walls of one cell each can fill only an odd size.
//!
//! So one line of walls is doubled. Wherever a wall is then two cells thick, one of the two is opened, as an *alcove*
//! of the room beside it. The maze stays perfect, and every wall stays thin:
//!
//! ```text
//! . . . . .      . . . . .
//! # # . # #      . # . # #
//! . # . . .      # # . # .
//!                . # . . .
//! ```

use super::random::Random;
use crate::maze::{Grid, Pos, SizeError};

/// `grid`, which is of odd size, with a row or a column added as `rows` and `cols` need.
pub(super) fn stretch(grid: Grid, rows: usize, cols: usize, random: &mut Random) -> Result<Grid, SizeError> {
    // Pick a line of walls between rooms. If the maze is only one room across, this picks the far border.
    let mut pick = |size: usize| size.is_multiple_of(2).then(|| 2 + 2 * random.below(size / 2 - 2));
    let (row_line, col_line) = (pick(rows), pick(cols));
    if row_line.or(col_line).is_none() {
        return Ok(grid);
    }
    let old = |at: usize, line: Option<usize>| at - usize::from(line.is_some_and(|line| at > line));
    let (odd, mut grid) = (grid, Grid::new(rows, cols)?);
    for row in 0..rows {
        let tiles = odd.row(old(row, row_line));
        let (left, right) = col_line.map_or((tiles, &[][..]), |line| (&tiles[..=line], &tiles[line..]));
        grid.fill_row(row, left.iter().chain(right).map(|tile| !tile.is_open()));
    }

    let mut open_alcoves = |line: usize, size: usize, rooms: Vec<usize>, pos: fn(usize, usize) -> Pos| {
        for room in rooms {
            let side = usize::from(line + 2 < size && random.chance(0.5));
            grid.set_wall(grid.cell(pos(line + side, room)), false);
        }
    };
    let rooms = |size: usize, line| (0..size).filter(|&at| old(at, line) % 2 == 1).collect();
    if let Some(line) = row_line {
        open_alcoves(line, rows, rooms(cols, col_line), Pos::new);
    }
    if let Some(line) = col_line {
        open_alcoves(line, cols, rooms(rows, row_line), |col, row| Pos::new(row, col));
    }
    Ok(grid)
}
