//! Reads line by line. For each line, it decides what the line holds, and whether it continues the path of the lines
//! before.

use std::ops::{ControlFlow, Range};

use super::cells::Cells;
use super::letters::{self, MazeEcho, Run};
use super::{Confidence, MoveReading, Paths, PrintedPath, Role, confidence, label, shorthand};
use crate::check::Point;
use crate::maze::{Coords, Dir};

/// Puts paths together, and calls `take` with each one when it is complete.
pub struct Reader<'a, F> {
    paths: Paths<'a>,
    take: F,
    path: PrintedPath,
    /// The confidence of `path`. `None` while it is a single cell, which counts only if more cells follow.
    confidence: Option<Confidence>,
    /// The latest line of `path` and its number, if that had a single cell or move.
    step: Option<(u32, &'a str)>,
    /// What the latest line of other text called the paths below it.
    heading: Option<Role>,
    echo: MazeEcho,
    /// Room for the moves of a line.
    moves: Vec<Dir>,
}

impl<'a, B, F: FnMut(&PrintedPath) -> ControlFlow<B>> Reader<'a, F> {
    pub fn new(paths: Paths<'a>, take: F) -> Self {
        let (path, echo, moves) = Default::default();
        Reader { paths, take, path, confidence: None, step: None, heading: None, echo, moves }
    }

    /// Records a line of other text, which may be the heading of the paths below it.
    pub fn heading(&mut self, line: &str) {
        if label::has_words(line) {
            self.heading = label::role(line);
        }
    }

    /// Reads one line, and returns whether it held a path or a part of one.
    pub fn line(&mut self, number: u32, line: &'a str, cells: &Cells<'a>) -> ControlFlow<B, bool> {
        let (maze, is_our_json) = (self.paths.maze, line.starts_with("{\"index\":"));
        let coords = if is_our_json { Coords::default() } else { self.paths.coords };
        let points = |run: Range<usize>| cells.numbers(run).map(move |numbers| Point::read(numbers, coords));
        if line.starts_with('{') && !is_our_json && line.contains("\"event\"") {
            return ControlFlow::Continue(false);
        }
        let mut found = false;
        for run in cells.runs().filter(|run| run.len() > 1) {
            let (before, after) = (cells.before(run.start), cells.before(run.end));
            if let Some(confidence) =
                confidence::run(maze, points(run.clone()), before, after).filter(|&confidence| self.reads(confidence))
            {
                self.cells(points(run), before, confidence, number)?;
                found = true;
            }
        }
        if found {
            return ControlFlow::Continue(true);
        }
        let arrows = shorthand::arrows_to_letters(line).filter(|_| cells.len() == 0);
        let at_best = if arrows.is_some() { Confidence::Possible } else { Confidence::Certain };
        let counted = shorthand::expand_counts(maze, line);
        let spelled = counted.as_deref().or(arrows.as_deref()).unwrap_or(line);
        if let Some(run) = letters::longest_run(spelled).filter(|run| run.len > 1 || cells.len() == 0)
            && let Some(confidence) = run.confidence(maze, &self.echo).map(|confidence| confidence.max(at_best))
            // If such a line is not read as a path, it must not split the path around it.
            && (confidence != Confidence::Possible || self.reads(confidence))
        {
            self.moves(&run, confidence, (number, line))?;
        } else if let Some((run, stray)) = letters::with_stray_letter(line) {
            self.spell(&run, Confidence::Certain, number)?;
            self.path.stray = Some(stray);
        } else if let Some(point) = points(0..cells.len()).next().filter(|&point| is_lone(cells, point, self.paths)) {
            self.cell(point, cells, (number, line))?;
        } else {
            return ControlFlow::Continue(false);
        }
        ControlFlow::Continue(self.confidence.is_some_and(|confidence| self.reads(confidence)))
    }

    fn reads(&self, confidence: Confidence) -> bool {
        confidence <= self.paths.confidence
    }

    /// Adds a run of cells. They begin a path, or continue one that is wrapped over lines or printed as `from -> to`
    /// steps.
    fn cells(
        &mut self,
        mut points: impl ExactSizeIterator<Item = Point> + Clone,
        label: &str,
        confidence: Confidence,
        number: u32,
    ) -> ControlFlow<B> {
        let (maze, path) = (self.paths.maze, &self.path);
        let is_open = self.confidence == Some(confidence) && !path.as_moves && !path.is_finished(maze);
        match points.clone().next().filter(|_| is_open) {
            Some(first) if points.len() == 2 && first == path.last() && first != path.points[0] => drop(points.next()),
            Some(first) if !label.contains(char::is_alphanumeric) && path.leads_to(first, maze) => {}
            _ => self.begin(label, Some(confidence), false)?,
        }
        self.path.extend(points, number);
        self.step = None;
        ControlFlow::Continue(())
    }

    /// Adds a line that has one cell. It is part of a path only if the lines around it agree.
    fn cell(&mut self, point: Point, cells: &Cells<'a>, line: (u32, &'a str)) -> ControlFlow<B> {
        let (maze, before, after) = (self.paths.maze, cells.before(0), cells.before(1));
        let confidence = confidence::cell(cells.is_round(), before, after);
        if self.continues_path(point, confidence, line) {
            self.confidence = Some(self.confidence.map_or(confidence, |so_far| so_far.min(confidence)));
        } else {
            let is_named = confidence != Confidence::Doubtful && label::names_path(before) && !label::has_words(after);
            let alone = match () {
                () if confidence == Confidence::Certain || is_named && cells.is_round() => Some(Confidence::Certain),
                () => (is_named || point.is_start(maze) && point.is_goal(maze)).then_some(Confidence::Likely),
            };
            self.begin(before, alone, false)?;
        }
        self.path.extend([point].into_iter(), line.0);
        self.step = Some(line);
        ControlFlow::Continue(())
    }

    /// Whether the only cell of a line continues the path so far. It does if the line above is worded in the same way,
    /// wherever the cell is. Otherwise it must be a neighbour of the last cell.
    fn continues_path(&self, point: Point, confidence: Confidence, line: (u32, &str)) -> bool {
        let (maze, path) = (self.paths.maze, &self.path);
        if path.points.is_empty() || path.as_moves {
            return false;
        }
        if self.is_under_similar_line(line) {
            let is_end = point == path.points[0] || point.is_end(maze) && path.last().dir_to(point).is_none();
            let lists_goals = confidence != Confidence::Certain
                && self.confidence.is_none()
                && path.last().is_goal(maze)
                && point.is_goal(maze);
            return !(path.is_finished(maze) && is_end || lists_goals);
        }
        let is_log = confidence == Confidence::Doubtful || self.step.is_some_and(|(_, step)| label::names_other(step));
        let follows_remark = self.confidence.is_none() && point.is_start(maze);
        let may_follow = self.step.is_some() || !label::has_words(line.1);
        may_follow && !is_log && !follows_remark && path.leads_to(point, maze)
    }

    fn is_under_similar_line(&self, (number, line): (u32, &str)) -> bool {
        self.step
            .is_some_and(|(above, step)| above + 1 == number && confidence::wording(step).eq(confidence::wording(line)))
    }

    fn moves(&mut self, run: &Run, confidence: Confidence, line: (u32, &'a str)) -> ControlFlow<B> {
        if run.len == 1
            && self.path.as_moves
            && self.is_under_similar_line(line)
            && !self.path.is_finished(self.paths.maze)
        {
            let last = self.path.last();
            self.path.extend(run.moves().map(|dir| last.step(dir)), line.0);
        } else {
            run.paths(self.paths.maze).try_for_each(|path| self.spell(&path, confidence, line.0))?;
        }
        self.step = (run.len == 1).then_some(line);
        ControlFlow::Continue(())
    }

    /// Begins a path with the cells that some moves lead through.
    fn spell(&mut self, run: &Run, confidence: Confidence, number: u32) -> ControlFlow<B> {
        self.begin(run.before, Some(confidence), true)?;
        run.collect_into(&mut self.moves);
        match self.paths.move_reading {
            MoveReading::Plain => {}
            MoveReading::LastFirst => self.moves.reverse(),
            MoveReading::Transposed => self.moves.iter_mut().for_each(|dir| *dir = Dir::ALL[*dir as usize ^ 2]),
        }
        self.path.spell(self.paths.maze, &mut self.moves, number);
        ControlFlow::Continue(())
    }

    fn begin(&mut self, label: &str, confidence: Option<Confidence>, as_moves: bool) -> ControlFlow<B> {
        self.flush()?;
        self.path.points.clear();
        (self.path.as_moves, self.path.stray) = (as_moves, None);
        // `Result:` under `Shortest path` is still a claim.
        let own = label::role(label);
        self.path.role = own.filter(|&role| role != Role::Result).or(self.heading).or(own);
        (self.confidence, self.step) = (confidence, None);
        ControlFlow::Continue(())
    }

    /// Calls `take` with the path so far.
    pub fn flush(&mut self) -> ControlFlow<B> {
        if self.confidence.take().is_none_or(|confidence| !self.reads(confidence)) {
            return ControlFlow::Continue(());
        }
        self.path.orient(self.paths.maze);
        (self.take)(&self.path)
    }
}

/// Whether `point` is a line's only pair, and not just the size of the maze.
fn is_lone(cells: &Cells, point: Point, paths: Paths) -> bool {
    let size = [paths.maze.rows() as i32, paths.maze.cols() as i32];
    let is_size = cells.numbers(0..1).any(|[a, b]| [a, b] == size || [b, a] == size);
    cells.len() == 1 && (!is_size || point.is_end(paths.maze))
}
