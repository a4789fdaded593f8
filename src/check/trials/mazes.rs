//! Makes the mazes that find faults.

use std::hash::BuildHasher;

use fastrand::Rng;
use rustc_hash::FxBuildHasher;

use crate::maze::{Cell, Dir, Maze, Pos, Terrain};
use crate::progress::Progress;
use crate::search::shortest::shortest;
use crate::solver::{Config, EventKind, Method, Solver};

/// The most solutions of a trial, so that a list of them is short.
const SOLUTIONS: usize = 40;
/// The most cells that plain backtracking may enter in a trial, beyond a few for each cell of the maze.
const PUSHES: usize = 600;
/// The cells of all the trees among which a long detour is sought.
const DETOUR_CELLS: usize = 600;

/// What every trial keeps of the sample.
pub struct Frame<'a> {
    pub sample: &'a Maze,
    /// Whether a trial may choose between wall and floor, by [`Cell::index`].
    is_free: Vec<bool>,
}

/// Where a trial gets more floor than a tree of passages has.
#[derive(Clone, Copy)]
enum Loops {
    Nowhere,
    Anywhere(usize),
    AtStart,
    AtGoal,
    AlongEdges,
}

/// For each kind of trial: how often a passage goes on from its newest cell, which makes long detours and not short dead
/// ends, and its loops.
const KINDS: [(f32, Loops); 8] = [
    (0.5, Loops::Anywhere(2)),
    (1.0, Loops::Nowhere),
    (0.5, Loops::AtStart),
    (1.0, Loops::Anywhere(4)),
    (0.5, Loops::AlongEdges),
    (0.0, Loops::Anywhere(8)),
    (0.8, Loops::AtGoal),
    (0.9, Loops::Anywhere(1)),
];

impl<'a> Frame<'a> {
    /// A side that is closed stays closed. With `thin_walls`, only the walls between rooms change.
    pub fn new(sample: &'a Maze, thin_walls: bool) -> Frame<'a> {
        let sides = |cell| {
            let Pos { row, col } = sample.pos(cell);
            [row == 0, col == 0, row + 1 == sample.rows(), col + 1 == sample.cols()]
        };
        let border: Vec<Cell> = sample.cells().filter(|&cell| sides(cell).contains(&true)).collect();
        let gaps = || border.iter().filter(|&&cell| sample.is_open(cell) && !sample.is_end(cell));
        // A few gaps in a wall all round are doors, and a program may rely on the rest of that wall.
        let is_walled = gaps().count() * 8 <= border.len() && sample.rows().min(sample.cols()) > 2;
        let mut is_free = vec![false; sample.slots()];
        for cell in sample.cells().filter(|&cell| !sample.is_end(cell)) {
            let Pos { row, col } = sample.pos(cell);
            is_free[cell.index()] =
                !(is_walled && sides(cell).contains(&true)) && (!thin_walls || (row + col) % 2 == 1);
        }
        Frame { sample, is_free }
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.is_free[cell.index()]
    }

    /// `maze`, with a wall or floor at each of `cells` that is free.
    pub(super) fn with(&self, maze: &Maze, cells: impl IntoIterator<Item = Cell>, is_wall: bool) -> Maze {
        let mut grid = maze.clone().into_grid();
        for cell in cells.into_iter().filter(|&cell| self.is_free(cell) && maze.is_open(cell) == is_wall) {
            grid.set_wall(cell, is_wall);
            grid.set_terrain(cell, if is_wall { Terrain::PLAIN } else { self.sample.terrain(cell) });
        }
        Maze::new(grid, maze.pos(maze.start()), maze.goals().iter().map(|&goal| maze.pos(goal)))
            .expect("the ends are not free")
    }

    fn closed(&self) -> Maze {
        self.with(self.sample, self.sample.cells(), true)
    }

    pub(super) fn can_be_closed(&self) -> bool {
        !is_solvable(&self.closed())
    }

    /// The trial with this `index`. The same `seed` gives the same maze.
    pub(super) fn trial(&self, seed: [u64; 2], index: usize, is_solvable: bool) -> Maze {
        let random = &mut Rng::with_seed(FxBuildHasher.hash_one((seed, index as u64)));
        let (winding, loops) = KINDS[index % KINDS.len()];
        // In a small maze few trees make the path turn away from the goal, so the longest of several is taken.
        let tries = if winding == 1.0 { DETOUR_CELLS.div_ceil(self.sample.slots()) } else { 1 };
        let closed = self.closed();
        let trees = (0..tries).map(|_| self.joined(self.with(&closed, self.tree(winding, random), false), random));
        let mut maze = trees.max_by_key(|maze| route(maze).map(|path| path.len())).expect("one try or more");
        for cells in self.openings(&maze, loops, random) {
            let wider = self.with(&maze, cells, false);
            maze = if is_small(&wider) { wider } else { maze };
        }
        while let Some(path) = route(&maze).filter(|_| !is_solvable) {
            let Some(cut) = random.choice(path.into_iter().filter(|&cell| self.is_free(cell)).collect::<Vec<_>>())
            else {
                break;
            };
            maze = self.with(&maze, [cut], true);
        }
        maze
    }

    /// Passages that grow from the start and never meet.
    fn tree(&self, winding: f32, random: &mut Rng) -> Vec<Cell> {
        let maze = self.sample;
        let mut is_in = vec![false; maze.slots()];
        let (mut growing, mut tree) = (vec![maze.start()], Vec::new());
        is_in[maze.start().index()] = true;
        while !growing.is_empty() {
            let at = if random.f32() < winding { growing.len() - 1 } else { random.usize(..growing.len()) };
            let around = |cell| Dir::ALL.map(|dir| maze.neighbour(cell, dir));
            let may_grow = |&next: &Cell| {
                (self.is_free(next) || maze.is_open(next))
                    && !is_in[next.index()]
                    && around(next).iter().filter(|cell| is_in[cell.index()]).count() == 1
            };
            match random.choice(around(growing[at]).into_iter().filter(may_grow).collect::<Vec<_>>()) {
                Some(next) => {
                    is_in[next.index()] = true;
                    tree.push(next);
                    growing.extend(Some(next).filter(|&next| !maze.is_goal(next)));
                }
                None => drop(growing.swap_remove(at)),
            }
        }
        tree
    }

    /// `maze` with a solution, if its frame allows one. More and more walls are opened, and only those on the way stay so.
    fn joined(&self, maze: Maze, random: &mut Rng) -> Maze {
        let wider = |share: f32| route(&self.with(&maze, maze.cells().filter(|_| random.f32() < share), false));
        let path = [0.0, 0.1, 0.3, 0.6, 1.0].into_iter().find_map(wider).unwrap_or_default();
        // A diagonal may need the cells beside it.
        let beside = path.windows(2).filter_map(|pair| Some((pair[0], maze.dir_between(pair[0], pair[1])?.parts()?)));
        let beside = beside.flat_map(|(cell, parts)| parts.map(|dir| maze.neighbour(cell, dir)));
        let joined = self.with(&maze, path.iter().copied(), false);
        if is_solvable(&joined) { joined } else { self.with(&joined, beside, false) }
    }

    /// Groups of cells to open, each of which may make a loop.
    fn openings(&self, maze: &Maze, loops: Loops, random: &mut Rng) -> Vec<Vec<Cell>> {
        let around = |cell| Dir::EIGHT.map(|dir| maze.neighbour(cell, dir)).to_vec();
        let joins = |&cell: &Cell| Dir::ALL.iter().filter(|&&dir| maze.is_open(maze.neighbour(cell, dir))).count() > 1;
        let mut walls: Vec<Cell> = maze.cells().filter(|&cell| self.is_free(cell) && !maze.is_open(cell)).collect();
        random.shuffle(&mut walls);
        let is_on_edge = |&cell: &Cell| Dir::ALL.iter().any(|&dir| !self.is_free(maze.neighbour(cell, dir)));
        let singly = |cells: &mut dyn Iterator<Item = Cell>, count| cells.take(count).map(|cell| vec![cell]).collect();
        match loops {
            Loops::Nowhere => Vec::new(),
            Loops::Anywhere(count) => singly(&mut walls.into_iter().filter(joins), count),
            Loops::AtStart => vec![around(maze.start())],
            Loops::AtGoal => maze.goals().iter().take(4).map(|&goal| around(goal)).collect(),
            Loops::AlongEdges => singly(&mut walls.into_iter().filter(is_on_edge), 10),
        }
    }
}

pub fn is_solvable(maze: &Maze) -> bool {
    route(maze).is_some()
}

/// The cells of a shortest solution.
fn route(maze: &Maze) -> Option<Vec<Cell>> {
    Some(maze.walk(&shortest(maze, &Progress::default()).ok()??).collect())
}

/// Whether a program that lists every path ends at once, and prints little.
fn is_small(maze: &Maze) -> bool {
    let (mut pushes, mut solutions) = (0, 0);
    Solver::new(maze.clone(), Config::new(Method::Backtrack)).all(|event| {
        pushes += usize::from(event.kind == EventKind::Push);
        solutions += usize::from(event.kind == EventKind::Solution);
        pushes <= PUSHES + 2 * maze.slots() && solutions <= SOLUTIONS
    })
}
