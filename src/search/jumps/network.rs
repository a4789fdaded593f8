//! The jump points that searches have met, and the jumps between them.
//!
//! The jumps from a point are the same in every search, unless they pass over its goal. So they are made once and kept,
//! with the rectangle that they cover, and are made again only for a goal that lies in that rectangle.

use std::ops::Range;

use super::{Jumps, Point};
use crate::maze::{Cell, Cost, Dir, Grid, Pos};
use crate::search::length::Length;

/// The number of a point, in the order in which they were met.
pub(super) type Id = u32;

/// A way from one point to another: some diagonal moves and then some straight ones. A jump point where the two meet
/// needs no place in a queue, because the straight jumps from it are made at once.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub length: Length,
    pub to: Id,
    pub last_move: Dir,
}

/// A jump point. All that a search needs of it lies together, in one line of the processor's cache.
#[derive(Debug, Clone)]
#[repr(align(64))]
pub(super) struct Node {
    /// The least so far in the present search, and the last move of that path.
    pub length: Length,
    pub last_move: Option<Dir>,
    pub is_settled: bool,
    row: u32,
    col: u32,
    /// For each straight direction in which a path can come here, the index of its fan and of that fan's first link.
    fans: [(u32, u32); 4],
}

impl Node {
    #[inline]
    pub fn pos(&self) -> Pos {
        Pos::new(self.row as usize, self.col as usize)
    }
}

/// The links from one point, for a path that has come to it in one direction.
#[derive(Debug, Clone)]
struct Fan {
    /// The index after its last link.
    end: u32,
    /// The rectangle that the jumps cover.
    rows: Range<u32>,
    cols: Range<u32>,
}

impl Fan {
    #[inline]
    fn covers(&self, pos: Pos) -> bool {
        self.rows.contains(&(pos.row as u32)) && self.cols.contains(&(pos.col as u32))
    }

    /// Widens the rectangle to the cell that is so many `moves` from `pos` in `dir`.
    #[inline(always)]
    fn cover(&mut self, pos: Pos, dir: Dir, moves: u32) {
        match dir {
            Dir::Up => self.rows.start = self.rows.start.min(pos.row as u32 - moves),
            Dir::Down => self.rows.end = self.rows.end.max(pos.row as u32 + moves + 1),
            Dir::Left => self.cols.start = self.cols.start.min(pos.col as u32 - moves),
            _ => self.cols.end = self.cols.end.max(pos.col as u32 + moves + 1),
        }
    }
}

pub(super) struct Network<'a> {
    grid: &'a Grid,
    jumps: Jumps,
    goal: Pos,
    /// For each cell, 1 more than its id, or 0.
    ids: Vec<Id>,
    pub nodes: Vec<Node>,
    /// The first covers every goal, so it stands for those that are still to be made.
    fans: Vec<Fan>,
    /// The first `kept` belong to fans. The rest are only for the present goal.
    links: Vec<Link>,
    kept: usize,
}

impl<'a> Network<'a> {
    pub fn new(grid: &'a Grid, jumps: Jumps) -> Network<'a> {
        let (goal, ids) = (Pos::default(), vec![0; grid.slots()]);
        let fans = vec![Fan { end: 0, rows: 0..u32::MAX, cols: 0..u32::MAX }];
        Network { grid, jumps, goal, ids, nodes: Vec::new(), fans, links: Vec::new(), kept: 0 }
    }

    pub fn set_goal(&mut self, goal: Pos) {
        self.jumps.set_goal(Point::at(self.grid, self.goal), false);
        self.jumps.set_goal(Point::at(self.grid, goal), true);
        self.goal = goal;
    }

    /// The id of `cell`, which becomes a point if it is not one yet.
    #[inline]
    pub fn id(&mut self, cell: Cell) -> Id {
        if self.ids[cell.index()] == 0 {
            let Pos { row, col } = self.grid.pos(cell);
            let (row, col, fans) = (row as u32, col as u32, [(0, 0); 4]);
            self.nodes.push(Node { length: Length::NONE, last_move: None, is_settled: false, row, col, fans });
            self.ids[cell.index()] = self.nodes.len() as Id;
        }
        self.ids[cell.index()] - 1
    }

    /// The links from a point, and all the nodes. `arrived` is a straight direction, or `None` for the start.
    #[inline]
    pub fn links(&mut self, from: Id, arrived: Option<Dir>) -> (&[Link], &mut [Node]) {
        let links = match arrived.map(|dir| self.nodes[from as usize].fans[dir as usize]) {
            Some((fan, first)) if !self.fans[fan as usize].covers(self.goal) => first..self.fans[fan as usize].end,
            _ => self.make_links(from, arrived),
        };
        (&self.links[links.start as usize..links.end as usize], &mut self.nodes)
    }

    #[inline(never)]
    fn make_links(&mut self, from: Id, arrived: Option<Dir>) -> Range<u32> {
        self.links.truncate(self.kept);
        let point = Point::at(self.grid, self.nodes[from as usize].pos());
        let (row, col) = (point.pos.row as u32, point.pos.col as u32);
        let mut fan = Fan { end: 0, rows: row..row + 1, cols: col..col + 1 };
        for dir in Jumps::onward(self.grid, point.cell, arrived) {
            // An arm for each direction lets the compiler make code for that one alone.
            match dir {
                Dir::Up => self.go_straight(point, 0, Dir::Up, &mut fan),
                Dir::Down => self.go_straight(point, 0, Dir::Down, &mut fan),
                Dir::Left => self.go_straight(point, 0, Dir::Left, &mut fan),
                Dir::Right => self.go_straight(point, 0, Dir::Right, &mut fan),
                Dir::UpLeft => self.go_diagonally(point, Dir::UpLeft, &mut fan),
                Dir::DownRight => self.go_diagonally(point, Dir::DownRight, &mut fan),
                Dir::UpRight => self.go_diagonally(point, Dir::UpRight, &mut fan),
                Dir::DownLeft => self.go_diagonally(point, Dir::DownLeft, &mut fan),
            }
        }
        let links = self.kept as u32..self.links.len() as u32;
        if let Some(dir) = arrived.filter(|_| !fan.covers(self.goal)) {
            self.nodes[from as usize].fans[dir as usize] = (self.fans.len() as u32, links.start);
            self.fans.push(Fan { end: links.end, ..fan });
            self.kept = self.links.len();
        }
        links
    }

    /// Jumps from `point`, which is so many `diagonals` from the beginning of the link.
    #[inline(always)]
    fn go_straight(&mut self, point: Point, diagonals: u32, dir: Dir, fan: &mut Fan) {
        let stop = self.jumps.straight(point, dir);
        fan.cover(point.pos, dir, stop.moves - u32::from(stop.is_wall));
        if !stop.is_wall {
            let to = self.id(point.after(self.grid, dir, stop.moves));
            self.links.push(Link { length: Cost::new(stop.moves, diagonals).into(), to, last_move: dir });
        }
    }

    #[inline(always)]
    fn go_diagonally(&mut self, mut point: Point, dir: Dir, fan: &mut Fan) {
        let (Some([vertical, horizontal]), mut diagonals) = (dir.parts(), 0) else { return };
        while let Some(next) = point.step(self.grid, dir) {
            (point, diagonals) = (next, diagonals + 1);
            self.go_straight(point, diagonals, vertical, fan);
            self.go_straight(point, diagonals, horizontal, fan);
            if point.pos == self.goal {
                let to = self.id(point.cell);
                return self.links.push(Link { length: Cost::new(0, diagonals).into(), to, last_move: dir });
            }
        }
    }
}
