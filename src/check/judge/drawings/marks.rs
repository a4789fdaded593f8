//! What a grid of the maze's size shows: the maze itself, a path, or marks that are no path.

use rustc_hash::FxHashSet;

use super::thread;
use crate::check::Point;
use crate::check::judge::Task;
use crate::check::judge::solutions::SolutionSet;
use crate::check::read::Grid;
use crate::maze::{Cell, Maze};
use crate::progress::Cancelled;

#[derive(Debug)]
pub enum Drawing {
    /// The maze with nothing on it. If all its floor is one path, that may be meant too.
    Echo {
        symbols: Option<Symbols>,
        path: Option<Vec<Point>>,
    },
    Path(Vec<Point>),
    /// The marks lead from the start to this cell, and no further.
    Gap(Point),
    /// The marks join the ends, but this one is on no path.
    Stray(Point),
    /// The marks join the ends and branch, as the visited cells do.
    Visited,
    /// A table of costs or timings.
    Figures,
    Unclear,
    OtherMaze,
}

/// How an echo draws the maze.
#[derive(Debug)]
pub struct Symbols {
    wall: Option<String>,
    floor: String,
}

/// The usual symbols for floor, the likeliest first.
const BLANKS: [&str; 9] = ["", "0", ".", "□", "⬜", "·", "_", "-", "False"];
/// Symbols that draw one path together.
const ARROWS: &str = "↑↓←→↖↗↘↙^v<>VUDLRudlrNSEW上下左右东南西北|-+/\\─│┌┐└┘━┃┏┓┗┛╭╮╰╯═║╔╗╚╝";

/// `echo` has the symbols of an earlier echo. Of two paths with the same cells, one not `printed` is taken. `is_meant`
/// says that the marks are meant as a path.
pub fn read(
    grid: &Grid,
    task: Task,
    echo: Option<&Symbols>,
    printed: &SolutionSet,
    is_meant: bool,
) -> Result<Drawing, Cancelled> {
    let (maze, sheet) = (task.maze, Sheet::new(grid, task.maze));
    let name = |symbol: usize| grid.names[symbol].as_str();
    let echoed = echo.map(|echo| echo.floor.as_str());
    let mut marks: Vec<usize> =
        (0..grid.names.len()).filter(|&symbol| sheet.on_floor[symbol] > 0 && Some(symbol) != sheet.wall).collect();
    let is_matrix = sheet.wall.is_some_and(|wall| sheet.on_floor[wall] > 0);
    let path_of = |group: &[usize]| thread::path(maze, &sheet.cells_of(group), printed, task.progress);
    if let Some(drawing) = sheet.table(&marks, is_matrix) {
        return Ok(drawing);
    }
    if !is_matrix && marks.len() <= 1 && marks.iter().all(|&symbol| sheet.on_walls[symbol] == 0) {
        let floor = marks.first().map(|&symbol| name(symbol));
        let wall = sheet.wall.map(|wall| name(wall).to_owned());
        // Among the walls of an echo, only the floor of that echo is blank.
        let is_blank = floor.is_none_or(|floor| {
            BLANKS.contains(&floor)
                && echo.is_none_or(|echo| wall.is_none() || echo.wall != wall || echo.floor == floor)
        });
        return Ok(match path_of(&marks)?.filter(|_| !is_blank) {
            Some(path) if echoed.is_some() && echoed != floor => Drawing::Path(path),
            None if !is_blank && echoed.is_some() && echoed != floor => sheet.broken(&marks, false),
            path => Drawing::Echo { symbols: floor.map(|floor| Symbols { wall, floor: floor.to_owned() }), path },
        });
    }
    let in_file = task.terms.floor.iter().map(String::as_str).filter(|_| sheet.wall.is_some());
    // A room that is all ones may have been no echo, but the matrix of a path through all of it.
    let is_sure_floor = |floor: &&str| sheet.wall.is_some() || BLANKS.contains(floor);
    let mut floors = echoed.filter(is_sure_floor).into_iter().chain(in_file).chain(BLANKS).chain(echoed);
    let floor =
        floors.find_map(|floor| marks.iter().position(|&symbol| name(symbol) == floor)).filter(|_| marks.len() > 1);
    if floor.is_some_and(|at| sheet.on_walls[marks.remove(at)] > 0) {
        return Ok(Drawing::OtherMaze);
    }
    let is_arrow = |&symbol: &usize| !name(symbol).is_empty() && name(symbol).chars().all(|c| ARROWS.contains(c));
    let arrows: Vec<usize> = marks.iter().copied().filter(is_arrow).collect();
    let mut groups: Vec<Vec<usize>> = marks.iter().take(8).map(|&symbol| vec![symbol]).collect();
    groups.splice(..0, (arrows.len() > 1).then_some(arrows));
    // A path may be lettered a, b, c.
    let is_letter = |&symbol: &usize| name(symbol).chars().all(char::is_alphabetic);
    groups.extend((marks.len() > 4 && marks.iter().all(is_letter)).then(|| marks.clone()));
    // Most programs mark the start as they mark the path.
    groups.sort_by_key(|group| !group.contains(&sheet.at(maze.start())));
    for group in &groups {
        if let Some(path) = path_of(group)? {
            return Ok(Drawing::Path(path));
        }
    }
    let marked_wall = maze.cells().find(|&cell| !maze.is_open(cell) && marks.contains(&sheet.at(cell)));
    // After an echo, or on a trial, it is known to be this maze.
    if let Some(wall) = marked_wall.filter(|_| echoed.is_some() && !is_matrix || task.terms.is_settled) {
        return Ok(Drawing::Stray(Point::of(maze, wall)));
    }
    if marks.iter().any(|&symbol| sheet.on_walls[symbol] > 0 || is_matrix && BLANKS.contains(&name(symbol))) {
        return Ok(Drawing::OtherMaze);
    }
    // Among so many symbols, no one is the path's.
    if marks.iter().filter(|symbol| !is_arrow(symbol)).count() > 4 {
        return Ok(Drawing::Unclear);
    }
    let mut drawings: Vec<Drawing> = groups.iter().map(|group| sheet.broken(group, is_matrix || is_meant)).collect();
    drawings.sort_by_key(|drawing| match drawing {
        Drawing::Stray(_) | Drawing::Visited => 0,
        Drawing::Gap(_) => 1,
        _ => 2,
    });
    Ok(drawings.into_iter().next().unwrap_or(Drawing::Gap(Point::of(maze, maze.start()))))
}

/// A grid laid over the maze.
struct Sheet<'a> {
    grid: &'a Grid,
    maze: &'a Maze,
    /// How often each symbol is on a wall, and on floor other than the ends.
    on_walls: Vec<usize>,
    on_floor: Vec<usize>,
    /// The commonest symbol on walls.
    wall: Option<usize>,
}

impl<'a> Sheet<'a> {
    fn new(grid: &'a Grid, maze: &'a Maze) -> Sheet<'a> {
        let (mut on_walls, mut on_floor) = (vec![0; grid.names.len()], vec![0; grid.names.len()]);
        for (cell, &symbol) in maze.cells().zip(&grid.symbols).filter(|&(cell, _)| !maze.is_end(cell)) {
            (if maze.is_open(cell) { &mut on_floor } else { &mut on_walls })[symbol] += 1;
        }
        let walls =
            (0..grid.names.len()).filter(|&symbol| on_walls[symbol] > 0 && grid.names[symbol] != Grid::LEFT_OUT);
        let wall = walls.max_by_key(|&symbol| (on_walls[symbol], grid.names[symbol] == "0"));
        Sheet { grid, maze, on_walls, on_floor, wall }
    }

    fn at(&self, cell: Cell) -> usize {
        let pos = self.maze.pos(cell);
        self.grid.symbols[pos.row * self.maze.cols() + pos.col]
    }

    /// The cells, other than the ends, that hold one of `group`.
    fn cells_of(&self, group: &[usize]) -> FxHashSet<Cell> {
        self.maze.cells().filter(|&cell| group.contains(&self.at(cell)) && !self.maze.is_end(cell)).collect()
    }

    /// What is wrong with marks that are no path. `is_sure` says that they are meant as one.
    fn broken(&self, group: &[usize], is_sure: bool) -> Drawing {
        let (maze, cells) = (self.maze, self.cells_of(group));
        let [ahead, behind] = [&[maze.start()], maze.goals()].map(|ends| self.joined(ends, &cells));
        let is_beside_goal = |&cell: &Cell| maze.exits(cell).any(|(_, next)| maze.is_goal(next));
        let is_marked = |cell: Cell| cells.contains(&cell) || maze.is_end(cell);
        let is_tip =
            |cell: &Cell| cells.contains(cell) && maze.exits(*cell).filter(|&(_, next)| is_marked(next)).count() < 2;
        let has_one_gap = ahead.len() + behind.len() > cells.len() + maze.goals().len() && (is_sure || ahead.len() > 1);
        match (ahead.iter().any(is_beside_goal), maze.cells().find(is_tip)) {
            (true, Some(tip)) if is_sure => Drawing::Stray(Point::of(maze, tip)),
            (true, _) => Drawing::Visited,
            (false, _) if has_one_gap => Drawing::Gap(Point::of(maze, ahead[ahead.len() - 1])),
            (false, _) => Drawing::Unclear,
        }
    }

    /// `ends`, and those of `cells` that are joined to them, the nearest first.
    fn joined(&self, ends: &[Cell], cells: &FxHashSet<Cell>) -> Vec<Cell> {
        let (mut joined, mut left, mut at) = (ends.to_vec(), cells.clone(), 0);
        while let Some(&cell) = joined.get(at) {
            joined.extend(thread::around(self.maze, cell).filter(|next| left.remove(next)));
            at += 1;
        }
        joined
    }

    /// Reads numbers that go up along the path: the number of each step, or the depth of each cell.
    fn table(&self, marks: &[usize], is_matrix: bool) -> Option<Drawing> {
        let maze = self.maze;
        let reals = self.grid.names.iter().map(|name| name.parse::<f64>().ok().filter(|real| real.is_finite()));
        // One fraction may be the mark of a path.
        if reals.clone().flatten().filter(|real| real.fract() != 0.0).count() > 1 {
            return Some(Drawing::Figures);
        }
        let values: Vec<Option<i64>> = reals.map(|real| Some(real? as i64)).collect();
        let value = |cell: Cell| {
            let symbol = self.at(cell);
            values[symbol].filter(|_| maze.is_open(cell) || Some(symbol) != self.wall)
        };
        let numbers = marks.iter().filter(|&&symbol| values[symbol].is_some()).count();
        let mut goals = maze.goals().to_vec();
        goals.sort_by_key(|&goal| value(goal));
        let from_goal = goals.iter().find_map(|&goal| thread::descent(maze, goal, |cell| cell == maze.start(), value));
        let path = from_goal.or_else(|| thread::descent(maze, maze.start(), |cell| maze.is_goal(cell), value));
        let Some(path) =
            path.filter(|path| numbers > 2 || path.len() <= 4 && path.iter().all(|&cell| value(cell).is_some()))
        else {
            return (numbers > 4).then_some(Drawing::Unclear);
        };
        // Where walls and unvisited floor look alike, numbers off the path are left over, unless the search went all round.
        let is_numbered = |cell: Cell| Some(self.at(cell)) != self.wall || maze.is_end(cell);
        let on_path: FxHashSet<Cell> = path.iter().copied().collect();
        let is_inner = |cell: &Cell| {
            maze.is_open(*cell) && is_numbered(*cell) && !maze.is_goal(*cell) && value(*cell) < value(path[1])
        };
        let has_extra = maze
            .cells()
            .any(|cell| maze.is_open(cell) && is_numbered(cell) && !maze.is_end(cell) && !on_path.contains(&cell));
        let is_complete = maze.cells().filter(is_inner).all(|cell| maze.exits(cell).all(|(_, next)| is_numbered(next)));
        Some(match is_matrix && has_extra && !is_complete {
            true => Drawing::Unclear,
            false => Drawing::Path(path.into_iter().map(|cell| Point::of(maze, cell)).collect()),
        })
    }
}
