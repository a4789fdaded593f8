//! Judging the grids of an answer, one after another.

mod marks;
mod thread;

use self::marks::{Drawing, Symbols};
use super::{Findings, Task};
use crate::check::read::{Grid, Printed, Quote, Spelling};
use crate::check::{Doubt, Expect, Flaw, Point};
use crate::progress::Cancelled;

pub struct Drawings<'a> {
    task: Task<'a>,
    /// Whether the answer has a path as cells or as moves.
    has_list: bool,
    has_path: bool,
    /// Whether an unfinished path was drawn before any whole one. The program then draws each step of its search.
    is_animated: bool,
    /// The symbols of the first echo of the maze.
    echo: Option<Symbols>,
    /// The latest echo whose floor one path covers, and how many there were. Each may be a drawing of such a path.
    covered: Option<(Grid, usize)>,
    /// The latest drawing, if it shows no path. An earlier one may be a step of the search.
    broken: Option<(Quote, Drawing)>,
}

impl<'a> Drawings<'a> {
    pub fn new(task: Task<'a>, has_list: bool) -> Drawings<'a> {
        Drawings { task, has_list, has_path: false, is_animated: false, echo: None, covered: None, broken: None }
    }

    /// The path that `grid` shows, if it shows one.
    pub fn grid(&mut self, grid: &Grid, found: &mut Findings) -> Result<Option<Printed>, Cancelled> {
        let is_meant = grid.is_announced || self.task.terms.is_settled && !self.has_list && !self.is_animated;
        let drawing = marks::read(grid, self.task, self.echo.as_ref(), &found.printed, is_meant)?;
        self.is_animated |= !self.has_path && matches!(drawing, Drawing::Gap(_));
        match drawing {
            Drawing::Echo { symbols, path } => {
                if path.is_some() {
                    self.covered = Some((grid.clone(), self.covered.take().map_or(1, |(_, count)| count + 1)));
                }
                self.echo = self.echo.take().or(symbols);
                // The search has taken back all its marks, so the drawings since its last path were steps.
                self.broken.take_if(|_| self.is_animated && self.has_path);
            }
            Drawing::Path(points) if self.may_be_visits(grid, &points) => {}
            Drawing::Path(points) => {
                (self.broken, self.has_path) = (None, true);
                // The steps onto the goal and off it show the same path.
                let is_step = self.is_animated && grid.role.is_none() && found.printed.contains(&Point::moves(&points));
                return Ok((!is_step).then(|| self.printed(grid, &points)));
            }
            Drawing::Figures => {}
            _ if grid.is_log => {}
            Drawing::OtherMaze => found.doubt = Some((grid.quote.clone(), Doubt::OtherMaze)),
            broken => self.broken = Some((grid.quote.clone(), broken)),
        }
        Ok(None)
    }

    /// Whether a drawing beside a list may be the visited cells. In a small maze one path often covers those.
    fn may_be_visits(&self, grid: &Grid, points: &[Point]) -> bool {
        let is_detour = self.task.expect == Expect::Shortest && !grid.is_announced && self.is_longer(points);
        self.has_list && (is_detour || grid.is_log && self.task.expect != Expect::All)
    }

    fn is_longer(&self, points: &[Point]) -> bool {
        self.task.shortest.is_some_and(|shortest| points.len() > shortest.moves + 1)
    }

    fn printed(&self, grid: &Grid, points: &[Point]) -> Printed {
        let (line, last_line) = (grid.quote.line, grid.quote.line + self.task.maze.rows() as u32 - 1);
        Printed {
            steps: points.iter().map(|point| [point.row, point.col]).collect(),
            spelling: Spelling::Drawn,
            line,
            later_lines: vec![(points.len(), last_line)],
            role: grid.role,
            is_vague: grid.is_vague,
            ..Printed::default()
        }
    }

    /// The next echo that is meant as a path: the answer has no other, or is a list of drawings that lacks this one. A
    /// path that only winds through a room needs more to show that it is meant.
    pub fn covering(&mut self, found: &Findings, has_number: bool) -> Result<Option<Printed>, Cancelled> {
        let Some((grid, count @ 1..)) = &mut self.covered else { return Ok(None) };
        *count -= 1;
        let (grid, task) = (&grid.clone(), self.task);
        let Drawing::Echo { path: Some(points), .. } = marks::read(grid, task, None, &found.printed, false)? else {
            return Ok(None);
        };
        let is_meant = !self.is_longer(&points) || !has_number && (grid.is_announced || task.terms.is_settled);
        let is_lacking = task.expect == Expect::All && self.has_path && !found.printed.contains(&Point::moves(&points));
        Ok((found.paths == 0 && is_meant || is_lacking).then(|| self.printed(grid, &points)))
    }

    pub fn has_broken(&self) -> bool {
        self.broken.is_some()
    }

    pub fn finish(self, found: &mut Findings) {
        let Some((quote, drawing)) = self.broken else { return };
        match drawing {
            // The marks of a search that finds nothing join nothing.
            Drawing::Gap(_) | Drawing::Unclear if self.task.shortest.is_none() => found.has_answer = true,
            Drawing::Gap(at) if found.paths == 0 => found.fault(&quote, Some(at), Flaw::Gap),
            Drawing::Stray(at) if found.paths == 0 => found.fault(&quote, Some(at), Flaw::Stray),
            // Beside a list of cells it shows the work of the search. After a drawn path it may be meant as another.
            Drawing::Visited if found.paths > 0 && !self.has_path => {}
            _ => found.doubt(&quote, Doubt::Marks),
        }
    }
}
