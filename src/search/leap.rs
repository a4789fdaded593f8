//! From any stack of plain backtracking to its next solution, in time linear in the maze.
//!
//! Pop the stack, and from each cell probe the directions that it has left. While the popped cells
//! have no way to a goal, the probes' marks stay, so nothing is searched twice. Once a popped cell
//! has a way, so has every cell below it, and each gets fresh marks: a region that fails then is
//! next entered through a cell that joins it to a goal, so it fails only once.

use fixedbitset::FixedBitSet;

use super::Probe;
use crate::maze::{Cell, Dir, Maze, Order};
use crate::progress::{Cancelled, Progress};

/// A stack that is being popped.
struct Retreat<'a> {
    maze: &'a Maze,
    order: Order,
    moves: Vec<Dir>,
    top: Cell,
    on_stack: FixedBitSet,
    probe: Probe,
    progress: &'a Progress,
}

impl<'a> Retreat<'a> {
    fn new(maze: &'a Maze, order: Order, moves: &[Dir], progress: &'a Progress) -> Self {
        let mut on_stack = FixedBitSet::with_capacity(maze.slots());
        let top = maze.walk(moves).inspect(|cell| on_stack.insert(cell.index())).last().unwrap_or(maze.start());
        Retreat { maze, order, moves: moves.to_vec(), top, on_stack, probe: Probe::new(maze), progress }
    }

    /// The first of `dirs` that leads from the top cell to a goal.
    fn way_on(&mut self, dirs: &[Dir]) -> Result<Option<Dir>, Cancelled> {
        for &dir in dirs {
            let (from, blocked) = (self.maze.neighbour(self.top, dir), |cell: Cell| self.on_stack[cell.index()]);
            if self.probe.reaches_goal(self.maze, self.order, from, blocked, self.progress)? {
                return Ok(Some(dir));
            }
        }
        Ok(None)
    }

    /// Pops the top cell, and gives the move that led to it.
    fn pop(&mut self) -> Option<Dir> {
        let dir = self.moves.pop()?;
        self.on_stack.remove(self.top.index());
        self.top = self.maze.neighbour(self.top, dir.opposite());
        Some(dir)
    }
}

/// The first solution that backtracking finds after it has the path `moves` on its stack, with the
/// first `tried` directions of the top cell behind it. A top cell that is a goal counts as reported.
///
/// The [mirrored](Order::mirrored) order gives the solution before.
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
    let mut stack = Retreat::new(maze, order, moves, progress);
    let dirs = order.dirs();
    let mut live = false;
    loop {
        if maze.is_goal(stack.top) {
            live = true;
        } else if let Some(dir) = stack.way_on(&dirs[tried..])? {
            stack.moves.push(dir);
            stack.moves.append(&mut stack.probe.path);
            return Ok(Some(stack.moves));
        }
        live = live || stack.way_on(&dirs[..tried])?.is_some();
        if live {
            stack.probe.clear();
        } else {
            stack.probe.mark(stack.top);
        }
        let Some(dir) = stack.pop() else { return Ok(None) };
        tried = order.rank(dir) + 1;
    }
}

/// Solution number 1.
pub fn first_solution(maze: &Maze, order: Order, progress: &Progress) -> Result<Option<Vec<Dir>>, Cancelled> {
    if maze.is_goal(maze.start()) {
        return Ok(Some(Vec::new()));
    }
    next_solution(maze, order, &[], 0, progress)
}

/// A region that the search has entered, and from which no goal can be reached.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trap {
    /// The depth of the first cell on the stack that lies in the region. At 0 the maze has no solution.
    pub depth: usize,
    /// The region, by [`Cell::index`].
    pub cells: FixedBitSet,
    /// How many cells it has.
    pub size: usize,
}

/// The region in which the path `moves` is shut, if no goal can be reached without crossing it.
pub fn trap(maze: &Maze, moves: &[Dir], progress: &Progress) -> Result<Option<Trap>, Cancelled> {
    let mut stack = Retreat::new(maze, Order::UDLR, moves, progress);
    let mut entrance = None;
    while !maze.is_goal(stack.top) && stack.way_on(&Dir::ALL)?.is_none() {
        entrance = Some((stack.moves.len(), stack.top));
        stack.probe.mark(stack.top);
        if stack.pop().is_none() {
            stack.on_stack.clear();
            break;
        }
    }
    let Some((depth, entrance)) = entrance else { return Ok(None) };
    // The marks also hold the search that found the way out, so flood the region afresh.
    stack.probe.clear();
    stack.probe.reaches_goal(maze, stack.order, entrance, |cell| stack.on_stack[cell.index()], progress)?;
    let cells = stack.probe.seen().clone();
    Ok(Some(Trap { depth, size: cells.count_ones(..), cells }))
}
