//! Native text: a line for each row, with `#` wall, `.` floor, `S` start and `E` goal.

use std::fmt::{self, Write};
use std::str::FromStr;

use anyhow::Context;

use crate::maze::{Grid, Maze, Pos, Tile};

impl FromStr for Maze {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Maze> {
        let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
        let cols = rows.first().map_or(0, |row| row.len());
        anyhow::ensure!(rows.iter().all(|row| row.len() == cols), "the rows differ in length");
        let grid = Grid::from_fn(rows.len(), cols, |pos| rows[pos.row][pos.col] == b'#')?;
        let find = |symbol| {
            let rows = rows.iter().enumerate();
            rows.flat_map(move |(row, bytes)| memchr::memchr_iter(symbol, bytes).map(move |col| Pos::new(row, col)))
        };
        Ok(Maze::new(grid, find(b'S').next().context("no start")?, find(b'E'))?)
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.cells() {
            f.write_char(match self.tile(cell) {
                _ if cell == self.start() => 'S',
                Tile::Goal => 'E',
                Tile::Floor => '.',
                Tile::Wall | Tile::Outside => '#',
            })?;
            if self.pos(cell).col + 1 == self.cols() {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
