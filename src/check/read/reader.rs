//! Line by line: what each holds, and whether it carries on the path of the lines before.

use std::ops::{ControlFlow, Range};

use super::cells::Cells;
use super::letters::{self, Echo, Run};
use super::{Paths, Printed, Role, Spelling, Weight, label, shorthand, weigh};
use crate::check::Point;
use crate::maze::{Coords, Dir};

/// Puts paths together, and hands each to `take` once it is sure to be whole.
pub struct Reader<'a, F> {
    how: Paths<'a>,
    take: F,
    path: Printed,
    /// That of `path`; `None` while it is a lone cell that is only chatter unless more follow.
    weight: Option<Weight>,
    /// The latest line of `path` and its number, if that had a single cell or move.
    step: Option<(u32, &'a str)>,
    /// What the latest line of chatter called the paths below it.
    heading: Option<Role>,
    echo: Echo,
    /// Room for the moves of a line.
    moves: Vec<Dir>,
}

impl<'a, B, F: FnMut(&Printed) -> ControlFlow<B>> Reader<'a, F> {
    pub fn new(how: Paths<'a>, take: F) -> Self {
        let (path, echo, moves) = Default::default();
        Reader { how, take, path, weight: None, step: None, heading: None, echo, moves }
    }

    /// Notes a line of chatter, which may be the heading of the paths below it.
    pub fn heading(&mut self, line: &str) {
        if label::has_words(line) {
            self.heading = label::role(line);
        }
    }

    /// Reads one line, and says whether it was more than chatter.
    pub fn line(&mut self, number: u32, line: &'a str, cells: &Cells<'a>) -> ControlFlow<B, bool> {
        let (maze, is_our_json) = (self.how.maze, line.starts_with("{\"index\":"));
        let coords = if is_our_json { Coords::default() } else { self.how.coords };
        let points = |run: Range<usize>| cells.numbers(run).map(move |numbers| Point::read(numbers, coords));
        if line.starts_with('{') && !is_our_json && line.contains("\"event\"") {
            return ControlFlow::Continue(false);
        }
        let mut found = false;
        for run in cells.runs().filter(|run| run.len() > 1) {
            let (before, after) = (cells.before(run.start), cells.before(run.end));
            if let Some(weight) =
                weigh::run(maze, points(run.clone()), before, after).filter(|&weight| self.reads(weight))
            {
                self.cells(points(run), before, weight, number)?;
                found = true;
            }
        }
        if found {
            return ControlFlow::Continue(true);
        }
        let arrows = shorthand::arrows(line).filter(|_| cells.len() == 0);
        let least = if arrows.is_some() { Weight::Hinted } else { Weight::Firm };
        let counted = shorthand::counted(maze, line);
        let spelled = counted.as_deref().or(arrows.as_deref()).unwrap_or(line);
        if let Some(run) = letters::longest_run(spelled).filter(|run| run.len > 1 || cells.len() == 0)
            && let Some(weight) = run.weight(maze, &self.echo).map(|weight| weight.max(least))
            // As chatter, a hint does not part the lines of a path around it.
            && (weight != Weight::Hinted || self.reads(weight))
        {
            self.moves(&run, weight, (number, line))?;
        } else if let Some((run, stray)) = letters::garbled(line) {
            self.spell(&run, Weight::Firm, number)?;
            self.path.stray = Some(stray);
        } else if let Some(point) = points(0..cells.len()).next().filter(|&point| is_lone(cells, point, self.how)) {
            self.cell(point, cells, (number, line))?;
        } else {
            return ControlFlow::Continue(false);
        }
        ControlFlow::Continue(self.weight.is_some_and(|weight| self.reads(weight)))
    }

    fn reads(&self, weight: Weight) -> bool {
        weight <= self.how.weight
    }

    /// A path; or the next line of one that was wrapped, or is printed as steps from one cell to the next.
    fn cells(
        &mut self,
        mut points: impl ExactSizeIterator<Item = Point> + Clone,
        label: &str,
        weight: Weight,
        number: u32,
    ) -> ControlFlow<B> {
        let (maze, path) = (self.how.maze, &self.path);
        let is_open = self.weight == Some(weight) && !path.as_moves && !path.is_finished(maze);
        match points.clone().next().filter(|_| is_open) {
            Some(first) if points.len() == 2 && first == path.last() && first != path.points[0] => drop(points.next()),
            Some(first) if !label.contains(char::is_alphanumeric) && path.leads_to(first, maze) => {}
            _ => self.begin(label, Some(weight), false)?,
        }
        self.path.extend(points, number);
        self.step = None;
        ControlFlow::Continue(())
    }

    /// A line with one cell: part of a path where the lines around it agree, and otherwise chatter.
    fn cell(&mut self, point: Point, cells: &Cells<'a>, line: (u32, &'a str)) -> ControlFlow<B> {
        let (maze, before, after) = (self.how.maze, cells.before(0), cells.before(1));
        let weight = weigh::cell(cells.is_round(), before, after);
        if self.carries_on(point, weight, line) {
            self.weight = Some(self.weight.map_or(weight, |so_far| so_far.min(weight)));
        } else {
            let is_named = weight != Weight::Doubtful && label::names_path(before) && !label::has_words(after);
            let alone = match () {
                () if weight == Weight::Firm || is_named && cells.is_round() => Some(Weight::Firm),
                () => (is_named || point.is_start(maze) && point.is_goal(maze)).then_some(Weight::Loose),
            };
            self.begin(before, alone, false)?;
        }
        self.path.extend([point].into_iter(), line.0);
        self.step = Some(line);
        ControlFlow::Continue(())
    }

    /// Whether a line's only cell belongs to the path so far: by standing straight under a line like it, wherever the
    /// cell is, or else by being the next cell of a path.
    fn carries_on(&self, point: Point, weight: Weight, line: (u32, &str)) -> bool {
        let (maze, path) = (self.how.maze, &self.path);
        if path.points.is_empty() || path.as_moves {
            return false;
        }
        if self.is_under_its_like(line) {
            let is_end = point == path.points[0] || point.is_end(maze) && path.last().dir_to(point).is_none();
            let lists_goals =
                weight != Weight::Firm && self.weight.is_none() && path.last().is_goal(maze) && point.is_goal(maze);
            return !(path.is_finished(maze) && is_end || lists_goals);
        }
        let is_log = weight == Weight::Doubtful || self.step.is_some_and(|(_, step)| label::names_other(step));
        let follows_remark = self.weight.is_none() && point.is_start(maze);
        let may_follow = self.step.is_some() || !label::has_words(line.1);
        may_follow && !is_log && !follows_remark && path.leads_to(point, maze)
    }

    fn is_under_its_like(&self, (number, line): (u32, &str)) -> bool {
        self.step.is_some_and(|(above, step)| above + 1 == number && weigh::wording(step).eq(weigh::wording(line)))
    }

    fn moves(&mut self, run: &Run, weight: Weight, line: (u32, &'a str)) -> ControlFlow<B> {
        if run.len == 1 && self.path.as_moves && self.is_under_its_like(line) && !self.path.is_finished(self.how.maze) {
            let last = self.path.last();
            self.path.extend(run.moves().map(|dir| last.step(dir)), line.0);
        } else {
            run.paths(self.how.maze).try_for_each(|path| self.spell(&path, weight, line.0))?;
        }
        self.step = (run.len == 1).then_some(line);
        ControlFlow::Continue(())
    }

    /// Begins a path with the cells that some moves lead through.
    fn spell(&mut self, run: &Run, weight: Weight, number: u32) -> ControlFlow<B> {
        self.begin(run.before, Some(weight), true)?;
        run.collect_into(&mut self.moves);
        match self.how.spelling {
            Spelling::Plain => {}
            Spelling::LastFirst => self.moves.reverse(),
            Spelling::Transposed => self.moves.iter_mut().for_each(|dir| *dir = Dir::ALL[*dir as usize ^ 2]),
        }
        self.path.spell(self.how.maze, &mut self.moves, number);
        ControlFlow::Continue(())
    }

    fn begin(&mut self, label: &str, weight: Option<Weight>, as_moves: bool) -> ControlFlow<B> {
        self.flush()?;
        self.path.points.clear();
        (self.path.as_moves, self.path.stray) = (as_moves, None);
        // `Result:` under `Shortest path` is still a claim.
        let own = label::role(label);
        self.path.role = own.filter(|&role| role != Role::Result).or(self.heading).or(own);
        (self.weight, self.step) = (weight, None);
        ControlFlow::Continue(())
    }

    /// Hands on the path so far.
    pub fn flush(&mut self) -> ControlFlow<B> {
        if self.weight.take().is_none_or(|weight| !self.reads(weight)) {
            return ControlFlow::Continue(());
        }
        self.path.orient(self.how.maze);
        (self.take)(&self.path)
    }
}

/// Whether `point` is a line's only pair, and not just the size of the maze.
fn is_lone(cells: &Cells, point: Point, how: Paths) -> bool {
    let size = [how.maze.rows() as i32, how.maze.cols() as i32];
    let is_size = cells.numbers(0..1).any(|[a, b]| [a, b] == size || [b, a] == size);
    cells.len() == 1 && (!is_size || point.is_end(how.maze))
}
