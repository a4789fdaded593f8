//! The edits that the editor's tools make.

use fixedbitset::FixedBitSet;

use super::shape::Shape;
use crate::maze::{Axis, Cell, Dir, Edit, Ground, Maze, Patch, Pos, Terrain, Tile};

/// A paint is suggested from no more cells than a square with this side has, so that keys answer at once.
const SAMPLE: usize = 200;

/// What a tool lays.
#[derive(Clone, Copy, PartialEq)]
pub enum Paint {
    Wall,
    /// It takes walls away, and leaves costs alone.
    Floor,
    /// It leaves walls alone.
    Terrain(Terrain),
}

impl Paint {
    /// For a stroke that begins at `pos`: this `terrain`, or with none a wall. On a cell that has it already, the stroke
    /// takes it away.
    pub fn starting_at(maze: &Maze, pos: Pos, terrain: Option<Terrain>) -> Paint {
        match (terrain, maze.ground(maze.cell(pos))) {
            (None, Ground::Wall) => Paint::Floor,
            (None, Ground::Floor(_)) => Paint::Wall,
            (Some(terrain), ground) if ground == Ground::Floor(terrain) => Paint::Terrain(Terrain::PLAIN),
            (Some(terrain), _) => Paint::Terrain(terrain),
        }
    }

    /// What shapes are first made of: floor in a maze that is mostly solid, and else wall.
    pub fn usual_in(maze: &Maze) -> Paint {
        let sample = || (0..maze.rows()).take(SAMPLE).flat_map(|row| maze.row(row).iter().take(SAMPLE));
        if 3 * sample().filter(|tile| tile.is_open()).count() < sample().count() { Paint::Floor } else { Paint::Wall }
    }

    pub fn opposite(self) -> Paint {
        if self == Paint::Wall { Paint::Floor } else { Paint::Wall }
    }

    /// This paint, unless only its opposite would change the cells of `shape`.
    pub fn or_opposite(self, maze: &Maze, shape: Shape) -> Paint {
        let changes = |paint: Paint| shape.cells().any(|pos| paint.on(maze, maze.cell(pos)).is_some());
        if shape.most_cells() <= SAMPLE * SAMPLE && !changes(self) && changes(self.opposite()) {
            self.opposite()
        } else {
            self
        }
    }

    /// What it makes of `cell`, if it changes that. It leaves the start and the goals alone.
    #[inline]
    pub fn on(self, maze: &Maze, cell: Cell) -> Option<Ground> {
        match (self, maze.ground(cell)) {
            _ if maze.is_end(cell) => None,
            (Paint::Wall, Ground::Floor(_)) => Some(Ground::Wall),
            (Paint::Floor, Ground::Wall) => Some(Ground::PLAIN),
            (Paint::Terrain(new), Ground::Floor(old)) if new != old => Some(Ground::Floor(new)),
            _ => None,
        }
    }

    /// The edit that lays it on `cells`. There is none if that changes nothing.
    fn over(self, maze: &Maze, cells: impl Iterator<Item = Cell>) -> Vec<Edit> {
        let patch: Patch = cells.filter_map(|cell| Some((cell, self.on(maze, cell)?))).collect();
        Vec::from_iter((patch.size() > 0).then_some(Edit::Patch(patch)))
    }
}

pub fn draw(maze: &Maze, shape: Shape, paint: Paint) -> Vec<Edit> {
    paint.over(maze, shape.cells().map(|pos| maze.cell(pos)))
}

/// Lays `paint` on the cell at `pos`, and on all cells of the same ground that are joined to it by their sides.
pub fn fill(maze: &Maze, pos: Pos, paint: Paint) -> Vec<Edit> {
    let (first, mut area) = (maze.cell(pos), FixedBitSet::with_capacity(maze.slots()));
    let ground = maze.ground(first);
    let is_alike = |cell: Cell| maze.tile(cell) != Tile::Outside && maze.ground(cell) == ground;
    let end_of_run = |cell, dir| {
        let onward = |&cell: &Cell| Some(maze.neighbour(cell, dir)).filter(|&next| is_alike(next));
        std::iter::successors(Some(cell), onward).last().unwrap_or(cell).0
    };
    // It takes a whole run of a row at a time, which is many times quicker than a search from cell to cell.
    let mut seeds = vec![first];
    while let Some(seed) = seeds.pop() {
        if area[seed.index()] {
            continue;
        }
        let run = end_of_run(seed, Dir::Left)..end_of_run(seed, Dir::Right) + 1;
        area.insert_range(run.start as usize..run.end as usize);
        for dir in [Dir::Up, Dir::Down] {
            let mut is_in_run = false;
            for next in run.clone().map(|cell| maze.neighbour(Cell(cell), dir)) {
                let was_in_run = std::mem::replace(&mut is_in_run, !area[next.index()] && is_alike(next));
                seeds.extend((is_in_run && !was_in_run).then_some(next));
            }
        }
    }
    paint.over(maze, area.ones().map(|index| Cell(index as u32)))
}

/// `wanted`, or floor if the cell at `pos` is that already.
pub fn toggled(maze: &Maze, pos: Pos, wanted: Tile) -> Tile {
    if maze.tile(maze.cell(pos)) == wanted { Tile::Floor } else { wanted }
}

/// Adds a row or a column of floor. A wall that runs across that place continues through it.
pub fn insert(maze: &Maze, axis: Axis, at: usize) -> Edit {
    let last = axis.of(Pos::new(maze.rows() - 1, maze.cols() - 1));
    let sides = axis.line(maze, at.saturating_sub(1)).zip(axis.line(maze, at.min(last)));
    let is_wall = |pos| !maze.is_open(maze.cell(pos));
    let tiles = sides.map(|(before, after)| if is_wall(before) && is_wall(after) { Tile::Wall } else { Tile::Floor });
    Edit::Insert(axis, at, tiles.collect())
}
