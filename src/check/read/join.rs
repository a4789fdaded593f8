//! Joins the runs of successive lines into paths, and keeps apart those that are a log of the search.

use super::runs::{self, Run};
use super::words::{self, *};
use super::{Item, Lack, Output, Pair, Printed, Quote, Role, Spelling, Standing};
use crate::check::Point;
use crate::maze::Maze;

#[derive(Clone)]
pub struct Joiner<'a> {
    maze: &'a Maze,
    pub output: Output,
    /// The path that the next line may go on with.
    open: Option<Printed>,
    /// Whether other text has come since the last line of that path.
    pub has_gap: bool,
    /// Whether that path has one step on each line.
    is_column: bool,
    log: Option<Printed>,
    /// The first place that may lack a path, of those that say most.
    lack: Option<(Quote, Lack)>,
    /// The cell on the line before, if it was called the start or the goal.
    named_end: Option<(u32, Pair)>,
    /// The sense of the latest line of words, which is about what follows it.
    pub heading: Sense,
    /// Whether no path has begun since the heading.
    pub is_heading_new: bool,
    /// Whether the next line is a further piece of a very long one.
    pub is_in_piece: bool,
    /// Whether the runs of the latest line are inside brackets.
    pub is_in_brackets: bool,
}

impl<'a> Joiner<'a> {
    pub fn new(maze: &'a Maze) -> Joiner<'a> {
        Joiner {
            maze,
            output: Output::default(),
            open: None,
            has_gap: false,
            is_column: false,
            log: None,
            lack: None,
            named_end: None,
            heading: 0,
            is_heading_new: false,
            is_in_piece: false,
            is_in_brackets: false,
        }
    }

    /// Adds a run to the open path or to the log, or begins a path with it. Returns whether it is part of a path.
    pub fn run(&mut self, number: u32, run: Run, label: Sense, has_colon: bool, is_whole: bool) -> bool {
        let is_moves = run.spelling == Spelling::Moves;
        // `moves: down` is a whole path, where `Move down` is one step of a story.
        let is_whole = is_whole || is_moves && has_colon && label & LENGTH != 0;
        let may_be_one_move = run.steps.len() == 2 && !is_moves && label & (PATH | FIND) == 0;
        let is_step = !is_whole && (run.steps.len() == 1 || may_be_one_move);
        let is_single = is_step && run.steps.len() == 1;
        let standing = self.standing(&run, label, is_step);
        let names_an_end = label & (START | GOAL) != 0 && label & (GO | LOG) == 0;
        if is_single && !is_moves && names_an_end {
            self.named_end(number, run.steps[0]);
            return false;
        }
        if standing != Standing::Path {
            self.output.skipped += 1;
            self.add_to_log(number, run, standing, is_step);
            return false;
        }
        let has_own_label = !is_step && (label != 0 || has_colon) && !self.is_in_piece;
        let goes_on = !is_whole && !has_own_label && self.goes_on(&run, is_step);
        match self.open.as_mut() {
            // An arrow between two cells of a column only links them.
            Some(open) if is_step && is_moves && is_column_of_cells(open) && !self.has_gap => return false,
            Some(open) if goes_on => extend(open, number, &run.steps),
            _ => self.begin_path(number, run, label, has_colon, is_step),
        }
        self.has_gap = false;
        true
    }

    fn begin_path(&mut self, number: u32, run: Run, label: Sense, has_colon: bool, is_step: bool) {
        self.close();
        let Run { mut steps, spelling, .. } = run;
        let is_single = is_step && steps.len() == 1;
        if let Some((line, end)) = self.named_end.take() {
            let begins_column = is_step && spelling != Spelling::Moves && line + 1 == number && touch(end, steps[0]);
            steps.splice(..0, begins_column.then_some(end));
        }
        // A path with a label of its own is not what a title is about.
        let is_apart = label & UNKNOWN != 0 || label & PATH != 0 && self.heading & (VAGUE | COLON) == VAGUE;
        let heading = if is_apart { 0 } else { self.heading };
        let role = Role::of(label).or(Role::of(heading));
        let is_announced = std::mem::take(&mut self.is_heading_new) && heading & PATH != 0;
        let is_called_path = is_announced || label & PATH != 0;
        self.open = Some(Printed {
            steps,
            spelling,
            line: number,
            role,
            is_vague: if Role::of(label).is_some() { label } else { heading } & VAGUE != 0,
            is_bare_column: is_single && !is_called_path,
            is_named: is_called_path || role.is_some(),
            has_own_start: label & FROM != 0,
            is_bracketed: self.is_in_brackets,
            ..Printed::default()
        });
        // After `Path 2:` or `2:`, even one cell is a whole path.
        let says_only_path = label & PATH != 0 && label & !(PATH | ORDINAL | MEASURES | FILLER) == 0;
        self.is_column = is_step && !(has_colon && (label == 0 || says_only_path));
        // A heading is about the paths right under it.
        if label != 0 || is_step {
            self.heading &= PATH;
        }
    }

    fn standing(&self, run: &Run, label: Sense, is_step: bool) -> Standing {
        let heading = self.heading;
        let is_announced = (label | heading) & PATH != 0 && !words::is_log(heading);
        // `Visited cells:` heads a log. A sentence such as `Exploring the maze` may stand above anything.
        let is_sentence = heading & (FIND | MAZE | BACK | START | GOAL | FROM) != 0
            || !is_step && heading & (UNKNOWN | COLON) == UNKNOWN;
        let is_under_log = words::is_log(heading) && !is_sentence;
        let is_each_direction = run.spelling == Spelling::Moves
            && run.steps.len() == 4
            && (1..4).all(|at| !run.steps[..at].contains(&run.steps[at]));
        match () {
            () if words::is_log(label) || is_under_log && label & !(ORDINAL | FILLER) == 0 => Standing::Log,
            () if is_each_direction && label != 0 && label & (PATH | GO) == 0 => Standing::Log,
            () if !is_step => Standing::Path,
            () if label & (BACK | NOT | MAZE) != 0 => Standing::Log,
            () if is_announced => Standing::Path,
            () if label & UNKNOWN != 0 => Standing::Log,
            () if label & GO != 0 => Standing::Story,
            () => Standing::Path,
        }
    }

    /// Whether `run`, which has no label of its own, is more of the open path.
    fn goes_on(&self, run: &Run, is_step: bool) -> bool {
        let Some(open) = self.open.as_ref().filter(|open| open.spelling == run.spelling) else { return false };
        let (Some(&first), Some(&last), Some(&next)) = (open.steps.first(), open.steps.last(), run.steps.first())
        else {
            return false;
        };
        let is_column = self.is_column && is_step && !self.has_gap;
        if run.spelling == Spelling::Moves {
            // With a goal on two sides of the start, one move is a whole path.
            let are_whole =
                [&open.steps, &run.steps].iter().all(|moves| moves.len() == 1 && runs::is_whole(self.maze, moves));
            // A long line may have been cut inside a path, or between two.
            let is_cut = self.is_in_piece && !runs::is_whole(self.maze, &open.steps);
            return is_column && !(are_whole && next != first) || is_cut;
        }
        let begins_again =
            next == first && open.steps.len() > 1 && (!is_step || !touch(last, next) || is_end(self.maze, last));
        let is_size = open.steps.len() == 1 && first == [self.maze.rows(), self.maze.cols()].map(|side| side as i32);
        let is_edge = next == last && run.steps.len() == 2 && (open.steps.len() > 1 || is_step && run.steps[1] != next);
        // Only the last line of a list is as short as a step.
        let shares_a_side = last[0].abs_diff(next[0]) + last[1].abs_diff(next[1]) == 1;
        let is_after_list = is_step && !self.is_column && open.steps.len() > 2 && !shares_a_side;
        let is_apart = is_after_list && !self.is_in_piece && !is_end(self.maze, run.steps[run.steps.len() - 1]);
        // Paths that are printed backwards may begin at different goals.
        let [from, to, on] = [first, last, next].map(|pair| Point::read(pair, <_>::default()));
        let is_other_goal = from.is_goal(self.maze) && to.is_start(self.maze) && on.is_goal(self.maze);
        if begins_again || is_other_goal || is_apart {
            return false;
        }
        touch(last, next) || is_edge || is_column && !is_size
    }

    /// `Start (0,0)` or `Exit (5,9)` is part of a column of cells, if it is next to the cell on the line beside it.
    fn named_end(&mut self, number: u32, end: Pair) {
        self.named_end = Some((number, end));
        for path in [self.open.as_mut().filter(|_| self.is_column), self.log.as_mut()].into_iter().flatten() {
            let is_beside = path.line_of(path.steps.len()) + 1 == number && path.spelling == Spelling::Cells;
            if is_beside && path.steps.last().is_some_and(|&last| touch(last, end) && !path.steps.contains(&end)) {
                return extend(path, number, &[end]);
            }
        }
        self.output.skipped += 1;
        self.has_gap = true;
    }

    /// Keeps the steps of a log, or its latest list, in case the answer has no path.
    fn add_to_log(&mut self, number: u32, mut run: Run, standing: Standing, is_step: bool) {
        match self.log.as_mut().filter(|log| is_step && log.spelling == run.spelling) {
            Some(log) if log.steps.len() > longest(self.maze) => {}
            Some(log) => {
                log.standing = log.standing.max(standing);
                extend(log, number, &run.steps);
            }
            None => {
                let named = self
                    .named_end
                    .filter(|&(_, end)| is_step && run.spelling == Spelling::Cells && touch(end, run.steps[0]));
                run.steps.splice(..0, named.map(|(_, end)| end));
                self.log = Some(Printed {
                    steps: run.steps,
                    spelling: run.spelling,
                    line: number,
                    standing,
                    ..Printed::default()
                });
            }
        }
    }

    /// Ends the open path if no solution is as long, so that it need not be read to its end.
    pub fn close_if_endless(&mut self) {
        if self.open.as_ref().is_some_and(|open| open.steps.len() > longest(self.maze)) {
            self.close();
        }
    }

    /// Ends the open path.
    pub fn close(&mut self) {
        let Some(path) = self.open.take() else { return };
        // One cell, or two that are apart, are a size or an echo of the input.
        let only_names_places = match path.steps[..] {
            _ if !self.is_column || path.spelling == Spelling::Moves => false,
            [_] => !self.maze.is_goal(self.maze.start()),
            [first, last] if !touch(first, last) => {
                path.is_bare_column || is_end(self.maze, first) && is_end(self.maze, last)
            }
            _ => false,
        };
        if only_names_places {
            self.output.first_skipped.get_or_insert_with(|| path.quote());
            self.output.skipped += 1;
            // A stack may be shown with only the start on it, but not twice running.
            if path.is_bracketed {
                let is_repeated = matches!(path.steps[..], [first, last] if first == last);
                self.lack(if is_repeated { Lack::Empty } else { Lack::Unsure }, || path.quote());
            }
        } else {
            self.output.items.push_back(Item::Path(path));
        }
    }

    pub fn lack(&mut self, lack: Lack, quote: impl Fn() -> Quote) {
        if self.lack.as_ref().is_none_or(|(_, kept)| *kept < lack) {
            self.lack = Some((quote(), lack));
        }
    }

    /// For a line that begins with a number. A label right above it announced that number, and no path.
    pub fn fill_label(&mut self, line: u32) {
        self.lack.take_if(|(quote, lack)| *lack == Lack::Unsure && quote.line + 1 == line);
    }

    /// Ends the open path, and gives `item` after it.
    pub fn give(&mut self, item: Item) {
        self.close();
        self.output.items.push_back(item);
    }

    pub fn finish(&mut self) {
        self.close();
        self.output.items.extend(self.log.take().map(Item::Path));
        self.output.items.extend(self.lack.take().map(|(quote, lack)| Item::Lack(quote, lack)));
    }
}

fn is_column_of_cells(path: &Printed) -> bool {
    path.spelling != Spelling::Moves && path.steps.len() == path.later_lines.len() + 1
}

fn extend(path: &mut Printed, line: u32, steps: &[Pair]) {
    // In `(0,0) -> (0,1)` and then `(0,1) -> (1,1)`, each line begins with the cell before.
    let repeats = path.spelling != Spelling::Moves && steps.len() == 2 && path.steps.last() == steps.first();
    path.later_lines.push((path.steps.len(), line));
    path.steps.extend(&steps[usize::from(repeats)..]);
}

/// The most steps that are kept of one path. That is enough for a walk that reports every dead end too.
fn longest(maze: &Maze) -> usize {
    (2 * maze.slots()).max(1 << 16)
}

/// Whether two cells share a side or a corner.
fn touch(a: Pair, b: Pair) -> bool {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) == 1
}

/// Whether `pair` is the start or a goal in some notation.
fn is_end(maze: &Maze, pair: Pair) -> bool {
    Point::readings(pair).any(|point| point.is_end(maze))
}
