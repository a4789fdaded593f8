//! The maze as junctions and corridors.
//!
//! Cells that the start cannot reach and dead ends lie on no solution, so they are filled. What is
//! left is runs of cells with no choice in them, the corridors, between junctions:
//!
//! ```text
//! S a . . # .
//! # . # . # #        S ─1─ a ─4─ b ─2─ E
//! . . . b . E              └──4──┘
//! ```
//!
//! The solutions of the maze are exactly the paths of the [`Graph`] from its start to a goal that
//! repeat no junction and end at the first goal that they touch.

mod links;

use self::links::Links;
use crate::maze::{Cell, Dir, Maze};
use crate::progress::{Cancelled, Progress};

/// A corridor, taken from one of its two ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Way(u32);

impl Way {
    const NONE: Way = Way(u32::MAX);

    /// Corridor number `corridor`, from the first of its [`ends`](Corridor::ends) to the second.
    #[inline]
    pub fn along(corridor: usize) -> Way {
        Way(corridor as u32 * 2)
    }

    /// Its index in [`Graph::corridors`].
    #[inline]
    pub fn corridor(self) -> usize {
        self.0 as usize / 2
    }

    /// Whether it runs from the second of the corridor's ends to the first.
    #[inline]
    pub fn is_reversed(self) -> bool {
        self.0 & 1 == 1
    }

    /// The same corridor, from its other end.
    #[inline]
    pub fn reversed(self) -> Way {
        Way(self.0 ^ 1)
    }
}

/// The start, a goal, or a cell where corridors meet.
#[derive(Debug, Clone, Copy)]
pub struct Junction {
    /// Where it is.
    pub cell: Cell,
    /// Whether a solution ends here. No path passes through a goal, however many corridors it has.
    pub is_goal: bool,
    exits: [Way; 4],
}

impl Junction {
    /// The corridor whose first move from here is `dir`.
    #[inline]
    pub fn exit(&self, dir: Dir) -> Option<Way> {
        Some(self.exits[dir as usize]).filter(|&way| way != Way::NONE)
    }

    /// Every corridor that leaves here.
    #[inline]
    pub fn exits(&self) -> impl Iterator<Item = Way> + use<> {
        self.exits.into_iter().filter(|&way| way != Way::NONE)
    }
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
    corridors: Vec<Corridor>,
    /// The moves of every corridor from its first end, one corridor after another.
    moves: Vec<Dir>,
    start: usize,
}

impl Graph {
    /// The graph of `maze`. It takes about 60 bytes a junction, and 1 a cell while it is built.
    pub fn new(maze: &Maze, progress: &Progress) -> Result<Graph, Cancelled> {
        Graph::contract(maze, &Links::new(maze, progress)?, progress)
    }

    /// The same, unless it would have more than `most` junctions, as a huge open room would.
    pub fn within(maze: &Maze, most: usize, progress: &Progress) -> Result<Option<Graph>, Cancelled> {
        let links = Links::new(maze, progress)?;
        (links.junction_count() <= most).then(|| Graph::contract(maze, &links, progress)).transpose()
    }

    fn contract(maze: &Maze, links: &Links, progress: &Progress) -> Result<Graph, Cancelled> {
        let junction = |cell| Junction { cell, is_goal: maze.is_goal(cell), exits: [Way::NONE; 4] };
        let mut junctions = Vec::with_capacity(links.junction_count());
        junctions.extend(links.junctions().map(junction));
        let (mut corridors, mut moves) = (Vec::new(), Vec::new());
        for from in 0..junctions.len() {
            let cell = junctions[from].cell;
            for dir in links.dirs(cell) {
                if junctions[from].exit(dir).is_some() {
                    continue;
                }
                let first = moves.len();
                let to = links.index_of(links.follow(maze, cell, dir, &mut moves, progress)?);
                if to == from {
                    moves.truncate(first);
                    continue;
                }
                let way = Way::along(corridors.len());
                junctions[from].exits[dir as usize] = way;
                junctions[to].exits[moves[moves.len() - 1].opposite() as usize] = way.reversed();
                let length = (moves.len() - first) as u32;
                corridors.push(Corridor { ends: [from as u32, to as u32], first: first as u32, length });
            }
        }
        Ok(Graph { junctions, corridors, moves, start: links.index_of(maze.start()) })
    }

    /// The junctions, in reading order.
    #[inline]
    pub fn junctions(&self) -> &[Junction] {
        &self.junctions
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

    /// The index of the junction at `cell`, if there is one.
    pub fn junction_at(&self, cell: Cell) -> Option<usize> {
        self.junctions.binary_search_by_key(&cell, |junction| junction.cell).ok()
    }

    /// The junction that `way` leaves.
    #[inline]
    pub fn source(&self, way: Way) -> usize {
        self.target(way.reversed())
    }

    /// The junction at which `way` arrives.
    #[inline]
    pub fn target(&self, way: Way) -> usize {
        self.corridors[way.corridor()].ends()[usize::from(!way.is_reversed())]
    }

    /// The number of moves in `way`.
    #[inline]
    pub fn length(&self, way: Way) -> usize {
        self.corridors[way.corridor()].length()
    }

    /// The moves of `way`, from its source to its target.
    #[inline]
    pub fn moves(&self, way: Way) -> impl ExactSizeIterator<Item = Dir> + DoubleEndedIterator + '_ {
        let corridor = self.corridors[way.corridor()];
        let moves = &self.moves[corridor.first as usize..][..corridor.length()];
        (0..moves.len())
            .map(move |at| if way.is_reversed() { moves[moves.len() - 1 - at].opposite() } else { moves[at] })
    }

    /// The cells of `way` that lie between its two junctions, in the order in which it passes them.
    pub fn inner_cells<'a>(&'a self, maze: &'a Maze, way: Way) -> impl Iterator<Item = Cell> + 'a {
        let source = self.junctions[self.source(way)].cell;
        self.moves(way).take(self.length(way) - 1).scan(source, |cell, dir| {
            *cell = maze.neighbour(*cell, dir);
            Some(*cell)
        })
    }
}
