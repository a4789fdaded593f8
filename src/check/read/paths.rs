//! The paths among the lines of an answer.

use std::ops::{ControlFlow, Range};

use super::cells::Cells;
use super::letters::{self, Echo, Run};
use super::printed::{Column, Pending};
use super::{Printed, Remarks, Weight, label, lines, table};
use crate::check::Point;
use crate::maze::{Coords, Dir, Maze};

/// How moves are taken. All but the first serve to find out why an answer is wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Plain,
    LastFirst,
    Transposed,
}

/// An answer that holds paths, and how to read them.
#[derive(Debug, Clone, Copy)]
pub struct Paths<'a> {
    maze: &'a Maze,
    text: &'a str,
    pub coords: Coords,
    pub spelling: Spelling,
    weight: Weight,
}

impl<'a> Paths<'a> {
    /// Reads only what could be nothing but a path.
    pub fn firm(maze: &'a Maze, text: &'a str, coords: Coords) -> Paths<'a> {
        Paths { maze, text, coords, spelling: Spelling::Plain, weight: Weight::Firm }
    }

    /// Reads the surest kind of path that `text` holds.
    pub fn new(maze: &'a Maze, text: &'a str, coords: Coords) -> Paths<'a> {
        let firm = Paths::firm(maze, text, coords);
        let weights = [Weight::Firm, Weight::Table, Weight::Loose, Weight::Doubtful];
        weights.into_iter().map(|weight| Paths { weight, ..firm }).find(Paths::any).unwrap_or(firm)
    }

    pub fn any(&self) -> bool {
        self.each(|_| ControlFlow::Break(())).is_break()
    }

    /// Hands each path to `take`, and gives what the other lines said.
    pub fn each<B>(&self, mut take: impl FnMut(&Printed) -> ControlFlow<B>) -> ControlFlow<B, Remarks> {
        if self.weight == Weight::Table {
            table::path(self.maze, self.text).map_or(ControlFlow::Continue(()), |path| take(&path))?;
            return ControlFlow::Continue(Remarks::default());
        }
        let mut reader =
            Reader { how: *self, take, pending: Pending::default(), heading_claims: false, echo: Echo::default() };
        let (mut cells, mut remarks) = (Cells::default(), Remarks::default());
        for (number, line) in lines::numbered(self.text) {
            cells.scan(line);
            if !reader.line(number, line, &cells)? {
                remarks.hear(number, line);
                if label::has_words(line) {
                    reader.heading_claims = label::claims_shortest(line);
                }
            }
        }
        reader.flush()?;
        ControlFlow::Continue(remarks)
    }
}

struct Reader<'a, F> {
    how: Paths<'a>,
    take: F,
    pending: Pending<'a>,
    /// The latest line of chatter spoke of the shortest path.
    heading_claims: bool,
    echo: Echo,
}

impl<'a, B, F: FnMut(&Printed) -> ControlFlow<B>> Reader<'a, F> {
    /// Reads one line, and says whether it was more than chatter.
    fn line(&mut self, number: u32, line: &'a str, cells: &Cells<'a>) -> ControlFlow<B, bool> {
        let is_ours = line.starts_with("{\"index\":");
        let coords = if is_ours { Coords::default() } else { self.how.coords };
        let points = |run: Range<usize>| cells.numbers(run).map(move |numbers| Point::read(numbers, coords));
        let mut found = false;
        for run in cells.runs().filter(|run| run.len() > 1) {
            let (before, after) = (cells.before(run.start), cells.before(run.end));
            if !self.is_other_list(points(run.clone()), before, after) {
                self.cells(points(run), before, number)?;
                found = true;
            }
        }
        if found {
            return ControlFlow::Continue(true);
        }
        let run = letters::longest_run(line).filter(|run| run.len > 1 || cells.len() == 0);
        if let Some((run, weight)) = run.and_then(|run| Some((run.clone(), run.weight(self.how.maze, &self.echo)?))) {
            self.moves(&run, weight, number)?;
            return ControlFlow::Continue(weight <= self.how.weight);
        }
        if let Some((run, stray)) = letters::garbled(line) {
            self.spell(&run, Weight::Firm, number)?;
            self.pending.path.stray = Some(stray);
            return ControlFlow::Continue(true);
        }
        match points(0..cells.len()).next() {
            Some(point) if cells.len() == 1 => self.lone_cell(point, cells, number),
            _ => ControlFlow::Continue(false),
        }
    }

    /// Whether some cells are the walls, the cells visited, or just the maze's ends: `Solving (0,0) -> (5,9)`.
    fn is_other_list(&self, mut points: impl Iterator<Item = Point> + Clone, before: &str, after: &str) -> bool {
        let maze = self.how.maze;
        let is_move = points.clone().zip(points.clone().skip(1)).take(1).any(|(from, to)| from.dir_to(to).is_some());
        let in_sentence =
            || label::has_words(before) && !label::names_path(before) || label::has_words(after) || after.contains(':');
        let is_offset = |point: Point| point.row.abs() + point.col.abs() == 1;
        !is_move && (points.clone().all(|point| point.is_end(maze)) && in_sentence())
            || !is_move && points.clone().count() == 4 && points.all(is_offset)
            || label::names_other(before)
    }

    /// A path, or the next line of one that was wrapped.
    fn cells(&mut self, points: impl Iterator<Item = Point> + Clone, label: &str, number: u32) -> ControlFlow<B> {
        let Pending { path, weight, .. } = &self.pending;
        let wraps = label.is_empty() || !label.contains(char::is_alphanumeric);
        let carries_on = |next| !path.as_moves && path.leads_to(next, self.how.maze);
        if !(wraps && *weight == Some(Weight::Firm) && points.clone().next().is_some_and(carries_on)) {
            self.begin(label, Some(Weight::Firm), false)?;
        }
        self.pending.path.extend(points, number);
        self.pending.column = None;
        ControlFlow::Continue(())
    }

    /// A line with one cell: part of a path where the lines around it agree, and otherwise chatter.
    fn lone_cell(&mut self, point: Point, cells: &Cells<'a>, number: u32) -> ControlFlow<B, bool> {
        let (maze, label) = (self.how.maze, cells.before(0));
        let is_plain = !label::has_words(label) && cells.is_round();
        let weight = match () {
            () if is_plain => Weight::Firm,
            () if label::names_other(label) => Weight::Doubtful,
            () => Weight::Loose,
        };
        let Pending { path, column, .. } = &self.pending;
        let goes_on = !path.points.is_empty() && !path.as_moves && {
            let begins_again = path.is_finished(maze) && point.is_end(maze) && path.last().dir_to(point).is_none()
                || path.is_finished(maze) && point == path.points[0];
            let lists_ends = !is_plain && path.points.len() == 1 && path.last().is_goal(maze) && point.is_goal(maze);
            let is_log = weight == Weight::Doubtful || column.is_some_and(|column| label::names_other(column.label));
            let is_apart = is_log || self.pending.weight.is_none() && point.is_start(maze);
            self.is_next_in_column(label, number) && !begins_again && !lists_ends
                || !is_apart && (column.is_some() || !label::has_words(label)) && path.leads_to(point, maze)
        };
        if goes_on {
            self.pending.weight = Some(self.pending.weight.map_or(weight, |before| before.min(weight)));
        } else {
            let size = [maze.rows() as i32, maze.cols() as i32];
            if cells.numbers(0..1).any(|[a, b]| [a, b] == size || [b, a] == size) && !point.is_end(maze) {
                return ControlFlow::Continue(false);
            }
            let is_named = label::names_path(label) && !label::has_words(cells.before(1));
            let is_whole = is_named || point.is_start(maze) && point.is_goal(maze);
            self.begin(label, if is_plain { Some(weight) } else { is_whole.then_some(Weight::Loose) }, false)?;
        }
        self.pending.path.extend([point].into_iter(), number);
        self.pending.column = Some(Column { label, line: number });
        ControlFlow::Continue(self.pending.weight.is_some_and(|weight| weight <= self.how.weight))
    }

    /// Whether a line comes straight after one with a single cell or move, under the same words.
    fn is_next_in_column(&self, label: &str, number: u32) -> bool {
        let words = |label| label::words(label).filter(|word| !letters::is_direction(word));
        self.pending.column.is_some_and(|column| column.line + 1 == number && words(column.label).eq(words(label)))
    }

    fn moves(&mut self, run: &Run<'a>, weight: Weight, number: u32) -> ControlFlow<B> {
        let path = &self.pending.path;
        if run.len == 1
            && path.as_moves
            && self.is_next_in_column(run.before, number)
            && !path.is_finished(self.how.maze)
        {
            let last = path.last();
            self.pending.path.extend(run.moves().map(|dir| last.step(dir)), number);
        } else {
            run.paths(self.how.maze).try_for_each(|path| self.spell(&path, weight, number))?;
        }
        self.pending.column = (run.len == 1).then_some(Column { label: run.before, line: number });
        ControlFlow::Continue(())
    }

    /// Begins a path with the cells that some moves lead through.
    fn spell(&mut self, run: &Run, weight: Weight, number: u32) -> ControlFlow<B> {
        self.begin(run.before, Some(weight), true)?;
        let (maze, path) = (self.how.maze, &mut self.pending.path);
        let start = Point::of(maze, maze.start());
        path.extend([start].into_iter(), number);
        match self.how.spelling {
            Spelling::Plain => walk(&mut path.points, run.moves()),
            Spelling::LastFirst => walk(&mut path.points, run.moves().rev()),
            Spelling::Transposed => walk(&mut path.points, run.moves().map(|dir| Dir::ALL[dir as usize ^ 2])),
        }
        // Moves that lead from a goal to the start end at that goal's mirror image when taken from the start.
        let end = path.last();
        let mirrored = Point { row: 2 * start.row - end.row, col: 2 * start.col - end.col };
        if !end.is_goal(maze) && mirrored.is_goal(maze) && run.len > 1 {
            walk(&mut path.points, run.moves().rev().map(Dir::opposite));
        }
        ControlFlow::Continue(())
    }

    fn begin(&mut self, label: &str, weight: Option<Weight>, as_moves: bool) -> ControlFlow<B> {
        self.flush()?;
        let Pending { path, .. } = &mut self.pending;
        path.points.clear();
        (path.as_moves, path.stray) = (as_moves, None);
        path.claims_shortest = self.heading_claims || label::claims_shortest(label);
        (self.pending.weight, self.pending.column) = (weight, None);
        ControlFlow::Continue(())
    }

    fn flush(&mut self) -> ControlFlow<B> {
        if self.pending.weight.take().is_none_or(|weight| weight > self.how.weight) {
            return ControlFlow::Continue(());
        }
        self.pending.path.orient(self.how.maze);
        (self.take)(&self.pending.path)
    }
}

/// Replaces all but the first of `points` by those that `moves` lead through.
fn walk(points: &mut Vec<Point>, moves: impl Iterator<Item = Dir>) {
    points.truncate(1);
    let mut point = points[0];
    moves.for_each(|dir| {
        point = point.step(dir);
        points.push(point);
    });
}
