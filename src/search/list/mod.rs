//! Every solution, or every shortest one, in solution order.
//!
//! Memory does not grow with the solutions listed, and the wait for the next is at most linear in
//! the maze, however many steps plain backtracking would spend in traps on the way.

mod descent;
mod tour;

use self::descent::Descent;
use self::tour::Tour;
use super::graph::Graph;
use super::leap;
use crate::maze::{Dir, Maze, Order};
use crate::progress::{Cancelled, Progress};

/// Past this many junctions the graph would take hundreds of megabytes, so the listing leaps instead.
const MOST_JUNCTIONS: usize = 1 << 21;

/// The solutions of a maze, one at a time. Each is lent, since the next shares most of its moves.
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
    source: Source<'a>,
    moves: Vec<Dir>,
    effort: u64,
}

#[derive(Debug, Clone)]
enum Source<'a> {
    /// The start is a goal, and the solution of no moves is still to come.
    Arrived,
    Tour(Tour),
    Descent(Descent<'a>),
    Leaps(&'a Maze, Order),
    Spent,
}

fn unwatched<T>(work: impl FnOnce(&Progress) -> Result<T, Cancelled>) -> T {
    work(&Progress::default()).expect("nobody else can cancel it")
}

impl<'a> Solutions<'a> {
    /// Every solution.
    pub fn new(maze: &'a Maze, order: Order) -> Solutions<'a> {
        Solutions::from_source(maze, || match unwatched(|progress| Graph::within(maze, MOST_JUNCTIONS, progress)) {
            Some(graph) => Source::Tour(Tour::new(&graph, order)),
            None => Source::Leaps(maze, order),
        })
    }

    /// The shortest solutions only.
    pub fn shortest(maze: &'a Maze, order: Order) -> Solutions<'a> {
        Solutions::from_source(maze, || Source::Descent(unwatched(|progress| Descent::new(maze, order, progress))))
    }

    fn from_source(maze: &Maze, source: impl FnOnce() -> Source<'a>) -> Solutions<'a> {
        let source = if maze.is_goal(maze.start()) { Source::Arrived } else { source() };
        Solutions { source, moves: Vec::new(), effort: 0 }
    }

    /// The moves of the next solution.
    #[inline]
    pub fn next_solution(&mut self) -> Option<&[Dir]> {
        self.next_change().map(|(moves, _)| moves)
    }

    /// The same, with how many of its first moves are those of the solution before.
    #[inline]
    pub fn next_change(&mut self) -> Option<(&[Dir], usize)> {
        let (shared, searched) = match &mut self.source {
            Source::Arrived => {
                self.source = Source::Spent;
                (Some(0), 0)
            }
            Source::Tour(tour) => (tour.advance(&mut self.moves), std::mem::take(&mut tour.entered)),
            Source::Descent(descent) => (descent.advance(&mut self.moves), 0),
            Source::Leaps(maze, order) => (leap_on(maze, *order, &mut self.moves), maze.slots()),
            Source::Spent => return None,
        };
        let Some(shared) = shared else {
            self.source = Source::Spent;
            return None;
        };
        self.effort += (1 + searched + (self.moves.len() - shared) / 8) as u64;
        Some((&self.moves, shared))
    }

    /// The work done so far, in units of a few nanoseconds. It is the same on every machine.
    #[inline]
    pub fn effort(&self) -> u64 {
        self.effort
    }
}

/// Replaces `moves` with the next solution, and gives the number of moves that stayed.
fn leap_on(maze: &Maze, order: Order, moves: &mut Vec<Dir>) -> Option<usize> {
    let next = unwatched(|progress| leap::next_solution(maze, order, moves, 0, progress))?;
    let before = std::mem::replace(moves, next);
    Some(before.iter().zip(moves).take_while(|(old, new)| old == new).count())
}
