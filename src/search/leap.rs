//! A *leap* goes from any stack of plain backtracking straight to its next solution, in time linear in the maze.
//!
//! It pops the stack, and probes the untried directions of each cell. While no goal can be reached from the popped
//! cells, the probe keeps its marks, so nothing is searched twice. Once a goal can be reached from a popped cell, that
//! is true of every cell below it, and each of them starts with no marks. That is still linear: a region that fails is
//! next entered through a cell that connects it to a goal, so it fails only once.

use fixedbitset::FixedBitSet;

use super::Probe;
use crate::maze::{Cell, Dir, Maze, Order};
use crate::progress::{Cancelled, Progress};

/// A stack that is being popped.
struct Unwinding<'a> {
    maze: &'a Maze,
    order: Order,
    moves: Vec<Dir>,
    top: Cell,
    on_stack: FixedBitSet,
    probe: Probe,
    progress: &'a Progress,
}

impl<'a> Unwinding<'a> {
    fn new(maze: &'a Maze, order: Order, moves: &[Dir], progress: &'a Progress) -> Self {
        let mut on_stack = FixedBitSet::with_capacity(maze.slots());
        let top = maze.walk(moves).inspect(|cell| on_stack.insert(cell.index())).last().unwrap_or(maze.start());
        let order = order.fitted(maze.moves());
        Unwinding { maze, order, moves: moves.to_vec(), top, on_stack, probe: Probe::new(maze), progress }
    }

    /// The first of `dirs` that leads from the top cell to a goal.
    fn first_dir_to_goal(&mut self, dirs: &[Dir]) -> Result<Option<Dir>, Cancelled> {
        let on_stack = |cell: Cell| self.on_stack[cell.index()];
        self.probe.first_dir_to_goal(self.maze, self.order, self.top, dirs.iter().copied(), on_stack, self.progress)
    }

    /// Pops the top cell, and gives the move that led to it.
    fn pop(&mut self) -> Option<Dir> {
        let dir = self.moves.pop()?;
        self.on_stack.remove(self.top.index());
        self.top = self.maze.neighbour(self.top, dir.opposite());
        Some(dir)
    }
}

/// The next solution that backtracking finds, if the path `moves` is on its stack and it has tried `tried` directions
/// of the top cell. If the top cell is a goal, that solution counts as already found.
///
/// `moves` must be a path from the start, and `tried` at most the number of directions that the maze has. The
/// [mirrored](Order::mirrored) order gives the solution before.
///
/// ```
/// use maze_tui::{maze::{Dir::*, Maze, Order}, progress::Progress, search::leap};
///
/// let room = Maze::room(2, 2)?;
/// let next = leap::next_solution(&room, Order::UDLR, &[Down, Right], 0, &Progress::default())?;
/// assert_eq!(next, Some(vec![Right, Down]));
/// # anyhow::Ok(())
/// ```
pub fn next_solution(
    maze: &Maze,
    order: Order,
    moves: &[Dir],
    mut tried: usize,
    progress: &Progress,
) -> Result<Option<Vec<Dir>>, Cancelled> {
    let mut stack = Unwinding::new(maze, order, moves, progress);
    let dirs = stack.order.dirs();
    let mut reaches_goal = false;
    loop {
        if maze.is_goal(stack.top) {
            reaches_goal = true;
        } else if let Some(dir) = stack.first_dir_to_goal(&dirs[tried..])? {
            stack.moves.push(dir);
            stack.moves.append(&mut stack.probe.path);
            return Ok(Some(stack.moves));
        }
        reaches_goal = reaches_goal || stack.first_dir_to_goal(&dirs[..tried])?.is_some();
        stack.probe.popped(stack.top, reaches_goal);
        let Some(dir) = stack.pop() else { return Ok(None) };
        tried = stack.order.rank(dir) + 1;
    }
}

/// Solution number 1.
#[doc(hidden)]
pub fn first_solution(maze: &Maze, order: Order, progress: &Progress) -> Result<Option<Vec<Dir>>, Cancelled> {
    if maze.is_goal(maze.start()) {
        return Ok(Some(Vec::new()));
    }
    next_solution(maze, order, &[], 0, progress)
}

/// A region that the search has entered, and from which no goal can be reached.
#[derive(Debug, Clone, PartialEq, Eq)]
#[doc(hidden)]
pub struct Trap {
    /// The depth of the first cell on the stack that lies in the region. At 0 the maze has no solution.
    pub depth: usize,
    /// The region, by [`Cell::index`].
    pub cells: FixedBitSet,
    /// How many cells it has.
    pub size: usize,
}

/// The region in which the path `moves` is trapped, if no goal can be reached without crossing the path.
#[doc(hidden)]
pub fn trap(maze: &Maze, moves: &[Dir], progress: &Progress) -> Result<Option<Trap>, Cancelled> {
    let mut stack = Unwinding::new(maze, Order::UDLR, moves, progress);
    let mut entrance = None;
    while !maze.is_goal(stack.top) && stack.first_dir_to_goal(&Dir::EIGHT)?.is_none() {
        entrance = Some((stack.moves.len(), stack.top));
        stack.probe.popped(stack.top, false);
        if stack.pop().is_none() {
            stack.on_stack.clear();
            break;
        }
    }
    let Some((depth, entrance)) = entrance else { return Ok(None) };
    // The marks include the search that found a way out, so mark the region again from nothing.
    stack.probe.clear();
    stack.probe.reaches_goal(maze, stack.order, entrance, |cell| stack.on_stack[cell.index()], progress)?;
    let cells = stack.probe.seen().clone();
    Ok(Some(Trap { depth, size: cells.count_ones(..), cells }))
}
