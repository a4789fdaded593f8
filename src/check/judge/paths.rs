//! Judging a list of paths.

use super::stack::Stack;
use super::{Findings, Task};
use crate::check::read::{Printed, Role, Spelling};
use crate::check::verdict::FAULTS;
use crate::check::{Doubt, Expect, Fault, Flaw, Point, Size};
use crate::maze::{Coords, Dir, Maze};
use crate::solver::Act;

/// The most cells that are kept as evidence for a cause.
const SAMPLE: usize = 100_000;

/// Keeps one stack for all the paths, so it works only on the cells in which a path differs from the one before.
#[derive(Debug)]
pub struct Judge<'a> {
    task: Task<'a>,
    stack: Stack<'a>,
    pub found: Findings,
    /// In a trace only the best path must be the shortest.
    pub is_beside_trace: bool,
    /// Whether a path that stops short only shows how far the search has come.
    pub skips_unfinished: bool,
    points: Vec<Point>,
    sampled: usize,
    /// The faults of paths that are too long. A later claim cancels them.
    longer: Vec<Fault>,
    /// The strongest label so far that calls a path the shortest. Once there is one, other paths may be longer.
    claim: Option<Role>,
    has_shortest: bool,
    /// The most moves of a solution so far.
    longest: usize,
    /// How the latest path was written.
    spelling: Spelling,
}

impl<'a> Judge<'a> {
    pub fn new(task: Task<'a>) -> Judge<'a> {
        Judge {
            task,
            stack: Stack::new(task.maze, task.is_recorded),
            found: Findings::default(),
            is_beside_trace: false,
            skips_unfinished: false,
            points: Vec::new(),
            sampled: 0,
            longer: Vec::new(),
            claim: None,
            has_shortest: false,
            longest: 0,
            spelling: Spelling::default(),
        }
    }

    pub fn has_sure_fault(&self) -> bool {
        // No later claim cancels that of the shortest, and a search that only repeats itself will never make one.
        let is_looping = self.longer.len() == FAULTS && self.found.printed.len() < FAULTS / 10;
        !self.found.faults.is_empty() || !self.longer.is_empty() && self.claim == Some(Role::Shortest) || is_looping
    }

    /// Judges a path, and returns its size unless it is no path after all.
    pub fn printed(&mut self, path: &Printed) -> Option<Size> {
        let (maze, mut points) = (self.task.maze, std::mem::take(&mut self.points));
        let is_reversed = place(path, self.task, &mut points);
        // A path of moves has one point more than it has steps.
        let (last, extra) = (points.len() - 1, points.len() - path.steps.len());
        let line = |depth: usize| path.line_of(if is_reversed { last - depth } else { depth }.saturating_sub(extra));
        // A program may leave out the ends. But once it has printed them, this path may be for another maze.
        let is_near =
            |point: &Point| self.found.solutions == 0 && Dir::EIGHT.iter().any(|&dir| point.step(dir).is_end(maze));
        let is_far = |point: &Point| !point.is_end(maze) && !is_near(point);
        let starts_elsewhere = path.has_own_start && self.found.solutions > 0 && !points[0].is_start(maze);
        let size = if is_far(&points[0]) && is_far(&points[last]) || starts_elsewhere {
            self.found.doubt(&path.quote(), Doubt::Elsewhere);
            None
        } else {
            let before = std::mem::replace(&mut self.spelling, path.spelling);
            self.found.confirms_notation |=
                (before == Spelling::Cells) != (path.spelling == Spelling::Cells) && self.stack.points() == points;
            self.path(&points, path, line)
        };
        self.points = points;
        size
    }

    /// Judges the `points` of `path`. `line` gives the line of a depth.
    pub fn path(&mut self, points: &[Point], path: &Printed, line: impl Fn(usize) -> u32) -> Option<Size> {
        let last = points.len() - 1;
        let is_short = !points[last].is_goal(self.task.maze);
        if is_short && self.skips_unfinished {
            return None;
        }
        // The shortest may be given as moves, and then drawn with no label.
        let is_again = self.stack.points() == points;
        let walked = self.follow(points, &line);
        let is_legal = walked.is_ok();
        let size = if is_legal { Size::of(self.task.maze, self.stack.moves()) } else { Size::unwalked(last) };
        let role = self.role(path, size);
        self.found.paths += 1;
        self.found.lists_paths |= matches!(role, None | Some(Role::Result)) && !is_again;
        if self.sampled < SAMPLE {
            self.sampled += points.len();
            self.found.sample.push(points.to_vec());
        }
        if matches!(role, Some(Role::BestSoFar | Role::Shortest)) && self.claim != Some(Role::Shortest) {
            (self.longer, self.claim) = (Vec::new(), role);
        }
        let verdict = walked.and_then(|()| self.arrive(size, path, role, line(0)).map_err(|flaw| (last, flaw)));
        let (is_solution, acts_before) = (is_legal && !is_short, self.stack.acts_recorded());
        if is_solution && !matches!(verdict, Err((_, Flaw::Duplicate { .. }))) {
            self.stack.record(Act::Solution, line(last));
        }
        if let Err((depth, flaw)) = verdict {
            let faults = if flaw.is_longer() { &mut self.longer } else { &mut self.found.faults };
            let fault = Fault::new(line(depth), Some(points[depth]), flaw, acts_before);
            faults.extend((faults.len() < FAULTS).then_some(Fault { path: Some(self.found.paths), ..fault }));
        }
        Some(size)
    }

    /// What is claimed of `path`. Vague words that would be false claim nothing, and leave a doubt.
    fn role(&mut self, path: &Printed, size: Size) -> Option<Role> {
        let is_false = match path.role.filter(|_| path.is_vague) {
            Some(Role::Shortest) => self.task.shortest.is_some_and(|shortest| size.cost > shortest.cost),
            role => role == Some(Role::Longest) && size.moves < self.longest,
        };
        if is_false {
            self.found.doubt(&path.quote(), Doubt::Claim);
        }
        path.role.filter(|_| !is_false)
    }

    /// Puts a path on the stack. At an illegal move it stops, and returns the depth of that move.
    fn follow(&mut self, points: &[Point], line: impl Fn(usize) -> u32) -> Result<(), (usize, Flaw)> {
        let shared = self.stack.points().iter().zip(points).take_while(|(old, new)| old == new).count();
        // If the same path is printed again, pop its goal, so that a replay has a step to show.
        let shared = shared.min(points.len() - 1);
        let left = shared.checked_sub(1).and_then(|fork| self.stack.moves().get(fork).copied());
        self.stack.truncate(shared, line(shared));
        for (depth, &point) in points.iter().enumerate().skip(shared) {
            self.stack.push(point, || line(depth)).map_err(|flaw| (depth, flaw))?;
        }
        left.inspect(|&left| self.found.precedence.saw(left, self.stack.moves()[shared - 1]));
        Ok(())
    }

    /// Judges a path whose moves are all legal.
    fn arrive(&mut self, size: Size, path: &Printed, role: Option<Role>, line: u32) -> Result<(), Flaw> {
        let Some(shortest) = self.task.shortest.filter(|_| self.stack.is_at_goal()) else { return Err(Flaw::Short) };
        self.found.solutions += 1;
        self.has_shortest |= size.cost == shortest.cost;
        self.longest = self.longest.max(size.moves);
        if role == Some(Role::Longest) && size.moves < self.longest {
            return Err(Flaw::NotLongest { longest: self.longest });
        }
        let is_longer = size.cost > shortest.cost && self.must_be_shortest(role);
        // A list may give each path in each spelling, and may end by repeating the shortest and the longest.
        let style = role.map_or(0, |role| role as u8) << 3 | u8::from(path.is_bracketed) << 2 | path.spelling as u8;
        let is_kept = self.task.expect == Expect::All || is_longer && self.longer.len() < FAULTS;
        match is_kept.then(|| self.found.printed.insert(self.stack.moves(), style, line)).flatten() {
            _ if is_longer => Err(Flaw::longer(size, shortest, self.task.maze)),
            Some(first) => Err(Flaw::Duplicate { first }),
            None => Ok(()),
        }
    }

    fn must_be_shortest(&self, role: Option<Role>) -> bool {
        let is_expected = self.task.expect == Expect::Shortest;
        match (self.claim, role) {
            (None, _) => is_expected,
            // After a new best, an unlabelled path is the result, unless the program lists each path that it finds.
            (Some(Role::BestSoFar), None) => {
                is_expected && self.found.paths == self.found.sample.len() as u64 && !self.lists_each()
            }
            (Some(Role::BestSoFar), Some(Role::Result)) => is_expected,
            (Some(Role::BestSoFar), Some(Role::BestSoFar)) => self.task.expect != Expect::Any,
            (claim, role) => claim == role,
        }
    }

    /// Whether the first new best was also printed as a path of the list.
    fn lists_each(&self) -> bool {
        self.found.sample.get(..2).is_some_and(|first| first[0] == first[1])
    }

    /// `is_claimed` says whether a number states the length of the shortest. That is a claim too.
    pub fn finish(mut self, is_claimed: bool) -> Findings {
        if !(self.has_shortest && self.claim.is_none() && (self.is_beside_trace || is_claimed)) {
            self.found.faults.append(&mut self.longer);
            self.found.faults.sort_by_key(|fault| fault.line);
        }
        Findings { recording: self.stack.recording.unwrap_or_default(), ..self.found }
    }
}

/// Puts the cells of `path` in `points`, from the start, and returns whether it was printed from the goal.
fn place(path: &Printed, task: Task, points: &mut Vec<Point>) -> bool {
    let maze = task.maze;
    points.clear();
    if path.spelling == Spelling::Moves {
        walk(origin(maze, path), path, points);
    } else {
        let coords = if path.spelling == Spelling::Cells { task.coords } else { Coords::default() };
        points.extend(path.steps.iter().map(|&pair| Point::read(pair, coords)));
    }
    let [first, last] = [points[0], points[points.len() - 1]];
    let is_reversed = !first.is_start(maze) && (first.is_goal(maze) || last.is_start(maze));
    if is_reversed {
        points.reverse();
    }
    is_reversed
}

/// Where moves begin: at the start, unless they add up to the way from a goal to the start.
fn origin(maze: &Maze, path: &Printed) -> Point {
    let start = Point::of(maze, maze.start());
    let [down, right] = path.steps.iter().fold([0, 0], |[down, right], step| [down + step[0], right + step[1]]);
    Some(start.moved([-down, -right]))
        .filter(|from| from.is_goal(maze) && !start.moved([down, right]).is_goal(maze))
        .unwrap_or(start)
}

fn walk(mut point: Point, path: &Printed, points: &mut Vec<Point>) {
    points.push(point);
    points.extend(path.steps.iter().map(|&delta| {
        point = point.moved(delta);
        point
    }));
}
