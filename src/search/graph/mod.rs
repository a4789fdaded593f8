//! The maze as junctions and corridors.
//!
//! Dead ends, and cells that the start cannot reach, are on no solution, so they are filled. What is left is
//! *junctions*, where a path has a choice, and *corridors* between them, where it has none:
//!
//! ```text
//! S a . . # .
//! # . # . # #        S ─1─ a ─4─ b ─2─ E
//! . . . b . E              └──4──┘
//! ```
//!
//! The solutions of the maze are exactly the paths of the [`Graph`] from its start to a goal that
//! repeat no junction and end at the first goal that they touch. Every move must have an opposite, so there is no graph for
//! [`Moves::DownRight`].

pub(crate) mod blocks;
mod passages;

use self::passages::Passages;
use crate::maze::{Cell, Dir, Maze, Moves};
use crate::progress::{Cancelled, Progress};

/// A corridor, and the direction in which it is walked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DirectedCorridor(u32);

impl DirectedCorridor {
    const NONE: DirectedCorridor = DirectedCorridor(u32::MAX);

    /// Corridor number `corridor`, from the first of its [`ends`](Corridor::ends) to the second.
    #[inline]
    pub fn along(corridor: usize) -> DirectedCorridor {
        DirectedCorridor(corridor as u32 * 2)
    }

    /// Its index in [`Graph::corridors`].
    #[inline]
    pub(crate) fn corridor(self) -> usize {
        self.0 as usize / 2
    }

    /// Whether it runs from the second of the corridor's ends to the first.
    #[inline]
    pub(crate) fn is_reversed(self) -> bool {
        self.0 & 1 == 1
    }

    /// The same corridor, from its other end.
    #[inline]
    pub fn reversed(self) -> DirectedCorridor {
        DirectedCorridor(self.0 ^ 1)
    }
}

/// The start, a goal, or a cell where corridors meet.
#[derive(Debug, Clone, Copy)]
pub struct Junction {
    /// Where it is.
    pub cell: Cell,
    /// Whether a solution ends here. No path passes through a goal, however many corridors it has.
    pub is_goal: bool,
}

/// The moves from one junction to another, with no choice on the way.
#[derive(Debug, Clone, Copy)]
pub struct Corridor {
    ends: [u32; 2],
    /// Where its moves begin in [`Graph::moves`].
    first: u32,
    length: u32,
}

impl Corridor {
    /// Its two junctions, by index, the smaller first. They are never the same, and never both goals.
    #[inline]
    pub fn ends(&self) -> [usize; 2] {
        self.ends.map(|end| end as usize)
    }

    /// Its number of moves: at least 1, and one more than the cells between its ends.
    #[inline]
    pub fn length(&self) -> usize {
        self.length as usize
    }
}

/// The junctions and corridors of a maze, built in linear time.
///
/// The start and each goal that it reaches are junctions. Two junctions may share several corridors.
/// A corridor that returns to its own junction is left out, so a junction may have fewer than three.
///
/// ```
/// use maze_tui::{maze::Maze, progress::Progress, search::graph::Graph};
///
/// let ring: Maze = "S..\n.#.\n..E\n".parse()?;
/// let graph = Graph::new(&ring, &Progress::default())?;
/// assert_eq!(graph.junctions().len(), 2);
/// assert!(graph.corridors().iter().map(|corridor| corridor.length()).eq([4, 4]));
/// # anyhow::Ok(())
/// ```
#[derive(Debug, Clone)]
pub struct Graph {
    junctions: Vec<Junction>,
    /// For each junction, the corridor in each of its `width` directions.
    exits: Vec<DirectedCorridor>,
    width: usize,
    corridors: Vec<Corridor>,
    /// The moves of every corridor from its first end, one corridor after another.
    moves: Vec<Dir>,
    start: usize,
}

impl Graph {
    /// The graph of `maze`. It takes about 60 bytes a junction, and 1 a cell while it is built.
    ///
    /// # Panics
    ///
    /// If its moves are [`Moves::DownRight`].
    pub fn new(maze: &Maze, progress: &Progress) -> Result<Graph, Cancelled> {
        Graph::contract(maze, &Passages::new(maze, progress)?, progress)
    }

    /// Like [`new`](Self::new), but `None` if the graph would have more than `most` junctions, as a huge room would.
    #[doc(hidden)]
    pub fn within(maze: &Maze, most: usize, progress: &Progress) -> Result<Option<Graph>, Cancelled> {
        let passages = Passages::new(maze, progress)?;
        (passages.junction_count() <= most).then(|| Graph::contract(maze, &passages, progress)).transpose()
    }

    /// The graph of a maze that is known to have no solution: its start alone.
    pub(crate) fn unsolvable(maze: &Maze) -> Graph {
        let (junctions, width) = (vec![Junction { cell: maze.start(), is_goal: false }], maze.moves().dirs().len());
        let exits = vec![DirectedCorridor::NONE; width];
        Graph { junctions, exits, width, corridors: Vec::new(), moves: Vec::new(), start: 0 }
    }

    fn contract(maze: &Maze, passages: &Passages, progress: &Progress) -> Result<Graph, Cancelled> {
        assert_ne!(maze.moves(), Moves::DownRight, "a corridor can be walked from either end");
        let junction = |cell| Junction { cell, is_goal: maze.is_goal(cell) };
        let mut junctions = Vec::with_capacity(passages.junction_count());
        junctions.extend(passages.junctions().map(junction));
        let width = maze.moves().dirs().len();
        let mut exits = vec![DirectedCorridor::NONE; junctions.len() * width];
        let (mut corridors, mut moves) = (Vec::new(), Vec::new());
        let progress = &progress.stage(1.0);
        for (from, &Junction { cell, .. }) in junctions.iter().enumerate() {
            progress.reach(from, junctions.len())?;
            for dir in passages.dirs(cell) {
                if exits[from * width + dir as usize] != DirectedCorridor::NONE {
                    continue;
                }
                let first = moves.len();
                let to = passages.index_of(passages.follow(maze, cell, dir, &mut moves, progress)?);
                if to == from {
                    moves.truncate(first);
                    continue;
                }
                let way = DirectedCorridor::along(corridors.len());
                exits[from * width + dir as usize] = way;
                exits[to * width + moves[moves.len() - 1].opposite() as usize] = way.reversed();
                let length = (moves.len() - first) as u32;
                corridors.push(Corridor { ends: [from as u32, to as u32], first: first as u32, length });
            }
        }
        Ok(Graph { junctions, exits, width, corridors, moves, start: passages.index_of(maze.start()) })
    }

    /// The junctions, in reading order.
    #[inline]
    pub fn junctions(&self) -> &[Junction] {
        &self.junctions
    }

    /// The corridor whose first move from `junction` is `dir`.
    #[inline]
    pub fn exit(&self, junction: usize, dir: Dir) -> Option<DirectedCorridor> {
        let way = self.exits[junction * self.width..][..self.width].get(dir as usize);
        way.copied().filter(|&way| way != DirectedCorridor::NONE)
    }

    /// Every corridor that leaves `junction`.
    #[inline]
    pub fn exits(&self, junction: usize) -> impl Iterator<Item = DirectedCorridor> + '_ {
        self.exits[junction * self.width..][..self.width].iter().copied().filter(|&way| way != DirectedCorridor::NONE)
    }

    /// The corridors, in the order of their first ends.
    #[inline]
    pub fn corridors(&self) -> &[Corridor] {
        &self.corridors
    }

    /// The index of the start among the junctions.
    #[inline]
    pub fn start(&self) -> usize {
        self.start
    }

    /// The junction that `way` leaves.
    #[inline]
    pub fn source(&self, way: DirectedCorridor) -> usize {
        self.target(way.reversed())
    }

    /// The junction at which `way` arrives.
    #[inline]
    pub fn target(&self, way: DirectedCorridor) -> usize {
        self.corridors[way.corridor()].ends()[usize::from(!way.is_reversed())]
    }

    /// The number of moves in `way`.
    #[inline]
    pub fn length(&self, way: DirectedCorridor) -> usize {
        self.corridors[way.corridor()].length()
    }

    /// The moves of `way`, from its source to its target.
    #[inline]
    pub fn moves(&self, way: DirectedCorridor) -> impl ExactSizeIterator<Item = Dir> + DoubleEndedIterator + '_ {
        let corridor = self.corridors[way.corridor()];
        let moves = &self.moves[corridor.first as usize..][..corridor.length()];
        (0..moves.len())
            .map(move |at| if way.is_reversed() { moves[moves.len() - 1 - at].opposite() } else { moves[at] })
    }

    /// The cells of `way` that lie between its two junctions, in the order in which it passes them.
    #[doc(hidden)]
    pub fn inner_cells<'a>(&'a self, maze: &'a Maze, way: DirectedCorridor) -> impl Iterator<Item = Cell> + 'a {
        let source = self.junctions[self.source(way)].cell;
        self.moves(way).take(self.length(way) - 1).scan(source, |cell, dir| {
            *cell = maze.neighbour(*cell, dir);
            Some(*cell)
        })
    }
}
