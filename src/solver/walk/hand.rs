//! A walk that keeps one hand on a wall, and so comes back over its own cells.
//!
//! The stack is the walk with its loops cut out. A move to a cell that is on the stack pops every cell above that one.

use super::{Neighbour, Walk};
use crate::maze::{Cell, Dir, Maze, Order};
use crate::solver::{EventKind, Verdict, Way};

/// A move, as the one who walks sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    Left,
    Ahead,
    Right,
    Back,
    /// Straight on, with no wall in reach yet.
    Seeking,
}

impl Turn {
    /// The sequence that keeps the left hand on the wall.
    const LEFT_HAND: [Turn; 4] = [Turn::Left, Turn::Ahead, Turn::Right, Turn::Back];

    fn from(self, facing: Dir) -> Dir {
        let left = match facing {
            Dir::Up => Dir::Left,
            Dir::Left => Dir::Down,
            Dir::Down => Dir::Right,
            _ => Dir::Up,
        };
        match self {
            Turn::Left => left,
            Turn::Ahead | Turn::Seeking => facing,
            Turn::Right => left.opposite(),
            Turn::Back => facing.opposite(),
        }
    }
}

/// The one who walks.
#[derive(Debug, Clone)]
pub(super) struct Hand {
    /// Where it is. While a loop is being cut out, it is still where the loop closed.
    cell: Cell,
    /// Every move so far, with the loops.
    moves: Vec<Dir>,
    /// The number of moves straight ahead to the first cell beside a wall.
    approach: usize,
    /// That cell, and the direction that has the wall on its left.
    contact: (Cell, Dir),
}

impl Hand {
    /// It goes in the first direction of `order` until there is a wall beside it, and takes the first such wall.
    pub fn new(maze: &Maze, order: Order) -> Hand {
        let (mut cell, mut approach) = (maze.start(), 0);
        loop {
            if let Some(wall) = order.dirs().into_iter().find(|&dir| !maze.can_move(cell, dir)) {
                return Hand {
                    cell: maze.start(),
                    moves: Vec::new(),
                    approach,
                    contact: (cell, Turn::Right.from(wall)),
                };
            }
            (cell, approach) = (maze.neighbour(cell, order.as_slice()[0]), approach + 1);
        }
    }

    pub fn bytes(&self) -> usize {
        self.moves.len()
    }

    /// The turns that it tries after this many of its moves, with their directions.
    fn choices(&self, moves: usize, order: Order) -> impl Iterator<Item = (Turn, Dir)> + use<> {
        let (turns, facing) = match moves.checked_sub(self.approach) {
            None => (&[Turn::Seeking][..], order.as_slice()[0]),
            Some(0) => (&Turn::LEFT_HAND[..], self.contact.1),
            Some(_) => (&Turn::LEFT_HAND[..], self.moves[moves - 1]),
        };
        turns.iter().map(move |&turn| (turn, turn.from(facing)))
    }
}

impl Walk {
    /// The first open way of left, ahead, right and back.
    pub(in crate::solver) fn left_hand_way(&self) -> Option<Neighbour> {
        let hand = self.hand.as_ref()?;
        let (_, dir) =
            hand.choices(hand.moves.len(), self.config.order).find(|&(_, dir)| self.maze.can_move(hand.cell, dir))?;
        Some(Neighbour { index: self.config.order.rank(dir), cell: self.maze.neighbour(hand.cell, dir) })
    }

    /// Whether it has made this move before. Each move along a wall has just one that can come before it, so the
    /// first to come again is the first that was made.
    pub(in crate::solver) fn would_repeat(&self, next: Neighbour) -> bool {
        let is_first =
            |hand: &Hand| hand.cell == hand.contact.0 && hand.moves.get(hand.approach) == Some(&self.dir_of(next));
        self.hand.as_deref().is_some_and(is_first)
    }

    pub(in crate::solver) fn is_on_path(&self, next: Neighbour) -> bool {
        self.stack.depth_of(next.cell).is_some()
    }

    pub(in crate::solver) fn walk_to(&mut self, next: Neighbour) {
        self.push(next);
        self.move_hand(next);
    }

    /// Takes one cell off the path. The move is complete when `next` is the top.
    pub(in crate::solver) fn cut_back_to(&mut self, next: Neighbour) {
        self.pop();
        if self.top().cell == next.cell {
            self.move_hand(next);
        }
    }

    fn move_hand(&mut self, next: Neighbour) {
        let dir = self.dir_of(next);
        if let Some(hand) = &mut self.hand {
            hand.cell = next.cell;
            hand.moves.push(dir);
        }
    }

    /// Whether the hand is at the top of the stack, so that no loop is half cut out.
    fn is_hand_on_top(&self) -> bool {
        self.hand.as_ref().zip(self.stack.top()).is_some_and(|(hand, top)| hand.cell == top.cell)
    }

    /// Takes back the move that an event of this kind has just completed, if any.
    pub(super) fn undo_hand(&mut self, kind: EventKind) {
        if matches!(kind, EventKind::Push | EventKind::Backtrack)
            && self.is_hand_on_top()
            && let Some(hand) = &mut self.hand
            && let Some(dir) = hand.moves.pop()
        {
            hand.cell = self.maze.neighbour(hand.cell, dir.opposite());
        }
    }

    /// Every move of a walk that has ended at no goal. Its stack shows nothing of them: they were all loops.
    pub(crate) fn failed_walk(&self) -> Option<&[Dir]> {
        let has_failed = |hand: &&Hand| self.last_step() == Some(EventKind::Done) && !self.maze.is_goal(hand.cell);
        self.hand.as_deref().filter(has_failed).map(|hand| &hand.moves[..])
    }

    /// The move that the latest `push` or `backtrack` is a part of, and the cell to which it leads.
    pub(crate) fn latest_turn(&self) -> Option<(Turn, Dir, Cell)> {
        let hand = self.hand.as_ref()?;
        let (before, dir, to) = match self.is_hand_on_top() {
            true => (hand.moves.len().checked_sub(1)?, *hand.moves.last()?, hand.cell),
            false => self.left_hand_way().map(|next| (hand.moves.len(), self.dir_of(next), next.cell))?,
        };
        let (turn, _) = hand.choices(before, self.config.order).find(|&(_, choice)| choice == dir)?;
        Some((turn, dir, to))
    }

    /// The ways of the frame at `depth`: for the top, the walls that the hand meets and then the way that it takes.
    pub(super) fn ways_by_hand(&self, hand: &Hand, depth: usize) -> Vec<Way> {
        let from = self.stack.frames()[depth].cell;
        let way = |dir, verdict| Way { dir, cell: self.maze.neighbour(from, dir), verdict };
        if from != hand.cell || self.move_at(depth).is_some() {
            return Vec::from_iter(self.move_at(depth).map(|dir| way(dir, Verdict::Current)));
        }
        let choices = || hand.choices(hand.moves.len(), self.config.order);
        let walls = choices().map_while(|(_, dir)| Some(way(dir, Verdict::of_move(&self.maze, from, dir)?)));
        let next = self.left_hand_way().filter(|&next| !self.would_repeat(next));
        walls.chain(next.map(|next| way(self.dir_of(next), Verdict::Untried))).collect()
    }
}
