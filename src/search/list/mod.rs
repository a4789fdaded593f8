//! Every solution, or every shortest one, in solution order.
//!
//! Memory does not grow with the number of solutions. The time to the next solution is at most linear in the maze, even
//! where plain backtracking would spend years in a trap.

mod all_paths;
mod guided;

use self::all_paths::AllPaths;
use self::guided::{Follow, Guided};
use super::graph::Graph;
use super::leap;
use crate::maze::{Dir, Maze, Moves, Order};
use crate::progress::{Cancelled, Progress};

/// With more junctions than this, the graph would take hundreds of megabytes. Each solution is then found by a
/// [`leap`].
const MOST_JUNCTIONS: usize = 1 << 21;

/// The solutions of a maze, one at a time. Each is borrowed and not copied, because the next shares most of its moves.
///
/// ```
/// use maze_tui::maze::{Dir::*, Maze, Order};
/// use maze_tui::search::list::Solutions;
///
/// let room = Maze::room(2, 2)?;
/// let mut solutions = Solutions::new(&room, Order::UDLR);
/// assert_eq!(solutions.next_solution(), Some(&[Down, Right][..]));
/// assert_eq!(solutions.next_solution(), Some(&[Right, Down][..]));
/// assert_eq!(solutions.next_solution(), None);
/// # anyhow::Ok(())
/// ```
#[derive(Debug, Clone)]
pub struct Solutions<'a> {
    strategy: Strategy<'a>,
    moves: Vec<Dir>,
    effort: u64,
}

#[derive(Debug, Clone)]
enum Strategy<'a> {
    /// The start is a goal. The only solution has no moves, and it has not been given yet.
    StartIsGoal,
    Four(AllPaths<4>),
    Eight(AllPaths<8>),
    Guided(Guided<'a>),
    Leaps(&'a Maze, Order),
    Finished,
}

fn never_cancelled<T>(work: impl FnOnce(&Progress) -> Result<T, Cancelled>) -> T {
    work(&Progress::default()).expect("nobody else can cancel it")
}

impl<'a> Solutions<'a> {
    /// Every solution.
    pub fn new(maze: &'a Maze, order: Order) -> Solutions<'a> {
        if maze.moves() == Moves::DownRight {
            return Solutions::guided(maze, order, Follow::Any);
        }
        let order = order.fitted(maze.moves());
        Solutions::with_strategy(maze, |progress| {
            Ok(match Graph::within(maze, MOST_JUNCTIONS, progress)? {
                Some(graph) if maze.moves().has_diagonals() => Strategy::Eight(AllPaths::new(&graph, order, progress)?),
                Some(graph) => Strategy::Four(AllPaths::new(&graph, order, progress)?),
                None => Strategy::Leaps(maze, order),
            })
        })
    }

    /// The shortest solutions only: those of least cost.
    pub fn shortest(maze: &'a Maze, order: Order) -> Solutions<'a> {
        Solutions::guided(maze, order, Follow::Shortest)
    }

    fn guided(maze: &'a Maze, order: Order, follow: Follow) -> Solutions<'a> {
        let order = order.fitted(maze.moves());
        Solutions::with_strategy(maze, |progress| Guided::new(maze, order, follow, progress).map(Strategy::Guided))
    }

    fn with_strategy(
        maze: &Maze,
        strategy: impl FnOnce(&Progress) -> Result<Strategy<'a>, Cancelled>,
    ) -> Solutions<'a> {
        let strategy = if maze.is_goal(maze.start()) { Strategy::StartIsGoal } else { never_cancelled(strategy) };
        Solutions { strategy, moves: Vec::new(), effort: 0 }
    }

    /// The moves of the next solution.
    #[inline]
    pub fn next_solution(&mut self) -> Option<&[Dir]> {
        self.next_change().map(|(moves, _)| moves)
    }

    /// The moves of the next solution, and how many of the first moves it shares with the one before.
    #[inline]
    #[doc(hidden)]
    pub fn next_change(&mut self) -> Option<(&[Dir], usize)> {
        let (shared, searched) = match &mut self.strategy {
            Strategy::StartIsGoal => {
                self.strategy = Strategy::Finished;
                (Some(0), 0)
            }
            Strategy::Four(paths) => (paths.advance(&mut self.moves), std::mem::take(&mut paths.entered)),
            Strategy::Eight(paths) => (paths.advance(&mut self.moves), std::mem::take(&mut paths.entered)),
            Strategy::Guided(paths) => (paths.advance(&mut self.moves), 0),
            Strategy::Leaps(maze, order) => (leap_to_next(maze, *order, &mut self.moves), maze.slots()),
            Strategy::Finished => return None,
        };
        let Some(shared) = shared else {
            self.strategy = Strategy::Finished;
            return None;
        };
        self.effort += (1 + searched + (self.moves.len() - shared) / 8) as u64;
        Some((&self.moves, shared))
    }

    /// The work done so far, in units of a few nanoseconds. It is the same on every machine.
    #[inline]
    pub(crate) fn effort(&self) -> u64 {
        self.effort
    }
}

/// Replaces `moves` with the next solution, and returns how many of its first moves did not change.
fn leap_to_next(maze: &Maze, order: Order, moves: &mut Vec<Dir>) -> Option<usize> {
    let next = never_cancelled(|progress| leap::next_solution(maze, order, moves, 0, progress))?;
    let before = std::mem::replace(moves, next);
    Some(before.iter().zip(moves).take_while(|(old, new)| old == new).count())
}
