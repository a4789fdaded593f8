//! A maze: a grid with a start and goals.

use std::ops::Deref;

use super::{Cell, Coords, Cost, Dir, Grid, Moves, Pos, SizeError, Tile};
use crate::text::tr;

/// Why a start and goals (the *ends*) cannot be placed on a grid.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum EndsError {
    /// An end lies outside the grid.
    #[error("{}", tr!("maze-end-outside", cell = Coords::default().show(*.0)))]
    Outside(Pos),
    /// An end lies on a wall.
    #[error("{}", tr!("maze-end-on-wall", cell = Coords::default().show(*.0)))]
    OnWall(Pos),
    /// No goal was given.
    #[error("{}", tr!("maze-no-goal"))]
    NoGoal,
}

/// A [`Grid`] with one start and one or more goals, all on floor. It has all the methods that read its grid.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Maze {
    pub(super) grid: Grid,
    pub(super) start: Cell,
    /// Sorted, and exactly the cells that hold [`Tile::Goal`].
    pub(super) goals: Vec<Cell>,
}

impl Maze {
    /// Places the ends on `grid`. The start may be a goal too. If `grid` was cloned from another maze, the goals of that
    /// maze become floor.
    pub fn new(mut grid: Grid, start: Pos, goals: impl IntoIterator<Item = Pos>) -> Result<Maze, EndsError> {
        let place = |pos: Pos| match grid.contains(pos).then(|| grid.cell(pos)) {
            None => Err(EndsError::Outside(pos)),
            Some(cell) if grid.is_open(cell) => Ok(cell),
            Some(_) => Err(EndsError::OnWall(pos)),
        };
        let start = place(start)?;
        let mut goals = goals.into_iter().map(place).collect::<Result<Vec<_>, _>>()?;
        if goals.is_empty() {
            return Err(EndsError::NoGoal);
        }
        goals.sort_unstable();
        goals.dedup();
        grid.clear_goals();
        goals.iter().for_each(|&goal| grid.set(goal, Tile::Goal));
        Ok(Maze { grid, start, goals })
    }

    /// An open room, from its top left corner to its bottom right.
    pub fn room(rows: usize, cols: usize) -> Result<Maze, SizeError> {
        let mut grid = Grid::new(rows, cols)?;
        let (start, goal) = (grid.cell(Pos::new(0, 0)), grid.cell(Pos::new(rows - 1, cols - 1)));
        grid.set(goal, Tile::Goal);
        Ok(Maze { grid, start, goals: vec![goal] })
    }

    /// The same maze with another kind of moves.
    pub fn with_moves(mut self, moves: Moves) -> Maze {
        self.grid.set_moves(moves);
        self
    }

    /// The grid without the start and the goals. To edit a maze, change this grid and place the ends again.
    ///
    /// ```
    /// use maze_tui::maze::{Maze, Pos};
    ///
    /// let mut grid = Maze::room(2, 3)?.into_grid();
    /// grid.set_wall(grid.cell(Pos::new(0, 1)), true);
    /// assert_eq!(Maze::new(grid, Pos::new(0, 0), [Pos::new(0, 2)])?.to_string(), "S#E\n...\n");
    /// # anyhow::Ok(())
    /// ```
    pub fn into_grid(mut self) -> Grid {
        self.goals.iter().for_each(|&goal| self.grid.set(goal, Tile::Floor));
        self.grid
    }

    /// Where every solution begins.
    #[inline]
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The goals, in reading order.
    #[inline]
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// Whether a solution ends at `cell`.
    #[inline]
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Goal
    }

    /// Whether `cell` is the start or a goal.
    #[inline]
    pub(crate) fn is_end(&self, cell: Cell) -> bool {
        cell == self.start || self.is_goal(cell)
    }

    /// The number of rooms on a path of this many moves, in a maze that was drawn with thin walls. Rooms are at odd
    /// rows and columns, so every second cell of a path is a room.
    pub(crate) fn rooms_on(&self, moves: usize) -> usize {
        let start = self.pos(self.start);
        (moves + 1 + start.row % 2 * (start.col % 2)) / 2
    }

    /// The cells of a path, the start first. It does not test that each move [is possible](Grid::can_move).
    pub fn walk<'a>(&'a self, moves: &'a [Dir]) -> impl Iterator<Item = Cell> + 'a {
        let rest = moves.iter().scan(self.start, |cell, &dir| {
            *cell = self.neighbour(*cell, dir);
            Some(*cell)
        });
        std::iter::once(self.start).chain(rest)
    }

    /// The cost of a path: for each move, its length times the cost of the cell that it enters.
    pub fn cost(&self, moves: &[Dir]) -> Cost {
        if !self.is_weighted() {
            return Cost::whole(moves.len() as u32);
        }
        moves.iter().zip(self.walk(moves).skip(1)).map(|(&dir, to)| self.move_cost(dir, to)).sum()
    }
}

impl Deref for Maze {
    type Target = Grid;

    #[inline]
    fn deref(&self) -> &Grid {
        &self.grid
    }
}
