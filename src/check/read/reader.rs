//! Joins lines into paths and grids.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::lines::{End, Lines};
use super::runs::{self, Run};
use super::tokens::{self, Token};
use super::words::{self, *};
use super::{
    Crash, Event, Item, Pair, Printed, Quote, Remark, Role, Spelling, Standing, Stated, events, grid, line, remarks,
};
use crate::check::Point;
use crate::format::Encoding;
use crate::maze::Maze;

/// The items of an answer, in the order of their lines. A log or a story comes last.
pub struct Reader<'a, R> {
    lines: Lines<R>,
    text: String,
    joiner: Joiner<'a>,
    is_at_end: bool,
}

impl<'a, R: Read> Reader<'a, R> {
    pub fn new(maze: &'a Maze, input: R, encoding: Encoding) -> Reader<'a, R> {
        let joiner = Joiner { maze, state: State::default() };
        Reader { lines: Lines::new(input, encoding), text: String::new(), joiner, is_at_end: false }
    }

    /// Reads one more line, if no item is ready. So it may return no item before [`is_done`](Self::is_done).
    pub fn poll(&mut self) -> io::Result<Option<Item>> {
        if self.joiner.state.items.is_empty() && !self.is_at_end {
            match self.lines.next(&mut self.text)? {
                Some((number, end)) => self.joiner.unwrap_brackets(number, &self.text, end),
                None => {
                    self.joiner.finish();
                    self.is_at_end = true;
                }
            }
        }
        Ok(self.joiner.state.items.pop_front())
    }

    /// The items that would still come if the answer ended here.
    pub fn pending(&self) -> Vec<Item> {
        let mut joiner = Joiner { maze: self.joiner.maze, state: self.joiner.state.clone() };
        joiner.finish();
        joiner.state.items.into()
    }

    pub fn is_done(&self) -> bool {
        self.is_at_end && self.joiner.state.items.is_empty()
    }

    pub fn bytes_parsed(&self) -> u64 {
        self.lines.given
    }

    /// How many lines so far held only other text, and the first of them or of a grid.
    pub fn skipped(&self) -> (u64, Option<&Quote>) {
        (self.joiner.state.skipped, self.joiner.state.first_skipped.as_ref())
    }

    /// The first line with bytes that did not decode.
    pub fn undecoded(&self) -> Option<&Quote> {
        self.joiner.state.undecoded.as_ref()
    }
}

struct Joiner<'a> {
    maze: &'a Maze,
    state: State,
}

#[derive(Clone, Default)]
struct State {
    items: VecDeque<Item>,
    /// A bracket that was opened at the end of a line, as in indented JSON, and the text since.
    bracket: Option<(u32, String)>,
    /// The latest lines, while they may be the rows of a grid.
    rows: Vec<(u32, String)>,
    /// How many lines in a row looked like rows, and were in no grid.
    stray_rows: usize,
    /// The path that the next line may go on with.
    open: Option<Printed>,
    /// Whether other text has come since the last line of that path.
    has_gap: bool,
    /// Whether that path has one step on each line.
    is_column: bool,
    log: Option<Printed>,
    /// The cell on the line before, if it was called the start or the goal.
    named_end: Option<(u32, Pair)>,
    /// The sense of the latest line of words, which is about what follows it.
    heading: Sense,
    /// Whether no path has begun since the heading.
    is_heading_new: bool,
    is_in_piece: bool,
    is_in_crash: bool,
    skipped: u64,
    first_skipped: Option<Quote>,
    undecoded: Option<Quote>,
}

impl Joiner<'_> {
    /// Makes one line of the innermost brackets of indented JSON.
    fn unwrap_brackets(&mut self, number: u32, text: &str, end: End) {
        let trimmed = text.trim_ascii();
        if let Some((first, mut held)) = self.state.bracket.take() {
            if held.ends_with(['[', '{']) && trimmed.starts_with(['[', '{']) || held.len() > 1 << 20 {
                self.gather_rows(first, &held, End::Whole);
            } else {
                held.extend([" ", trimmed]);
                if trimmed.contains([']', '}']) {
                    return self.gather_rows(first, &held, end);
                }
                return self.state.bracket = Some((first, held));
            }
        }
        if trimmed.ends_with(['[', '{']) && !self.state.is_in_crash {
            self.state.bracket = Some((number, trimmed.into()));
        } else {
            self.gather_rows(number, text, end);
        }
    }

    fn gather_rows(&mut self, number: u32, text: &str, end: End) {
        if text.starts_with('{') && text.contains("\"event\"") {
            return self.event(events::json(number, text.trim_end()), end);
        }
        let tokens = tokens::tokens(text);
        if let Some((label, rows)) = grid::unfolded(text, self.maze).filter(|_| end != End::Piece) {
            self.gather_rows(number, label, End::Whole);
            self.state.rows.extend(rows.into_iter().map(|row| (number, row.into())));
            return self.take_rows(0);
        }
        // Some programs leave an empty line after each row.
        if text.trim_ascii().is_empty() && self.is_double_spaced(number) {
            return;
        }
        if end != End::Piece && !self.state.is_in_crash && grid::may_be_row(text, &tokens, self.maze) {
            self.state.rows.push((number, text.into()));
            return self.take_rows(self.maze.rows() + 3);
        }
        self.take_rows(0);
        self.state.stray_rows = 0;
        self.line(number, text, &tokens, end);
        self.state.is_in_piece = end == End::Piece;
    }

    /// Whether an empty line at `number` may stand between two rows of a grid.
    fn is_double_spaced(&self, number: u32) -> bool {
        let rows = &self.state.rows;
        let Some((last, text)) = rows.last().filter(|(last, _)| last + 1 == number) else { return false };
        let is_path = text.len() <= 3 || text.chars().all(char::is_alphabetic);
        !is_path && (rows.len() < self.maze.rows().min(3) || rows.len() > 1 && rows[rows.len() - 2].0 + 2 == *last)
    }

    /// Reads the lines that may be rows, as grids or one by one, until at most `keep` are left.
    fn take_rows(&mut self, keep: usize) {
        while self.state.rows.len() > keep {
            let mut rows = std::mem::take(&mut self.state.rows);
            let found = grid::find(&rows, self.state.heading, self.maze);
            let (before, end) = found.as_ref().map_or((1, 1), |(_, used)| (used.start, used.end));
            for (number, text) in rows.drain(..end).take(before) {
                if found.is_none() || !grid::is_header(&text) {
                    self.stray_row(number, &text);
                }
            }
            if let Some((grid, _)) = found {
                self.close();
                self.state.first_skipped.get_or_insert_with(|| grid.quote.clone());
                self.state.items.push_back(Item::Grid(grid));
                (self.state.heading, self.state.stray_rows) = (0, 0);
            }
            self.state.rows = rows;
        }
    }

    /// Three rows that say nothing as lines are a drawing that could not be read.
    fn stray_row(&mut self, number: u32, text: &str) {
        let skipped = self.state.skipped;
        self.line(number, text, &tokens::tokens(text), End::Whole);
        let is_rule = text.trim().chars().all(|c| "-=*_~ ".contains(c));
        self.state.stray_rows =
            if self.state.skipped > skipped { self.state.stray_rows + usize::from(!is_rule) } else { 0 };
        if self.state.stray_rows == 3 && !is_rule && !words::is_log(self.state.heading) {
            self.state.items.push_back(Item::Unread(Quote::new(number, text)));
        }
    }

    fn event(&mut self, event: Option<Event>, end: End) {
        self.take_rows(0);
        self.close();
        let Some(mut event) = event else { return self.state.skipped += 1 };
        event.may_be_cut = end == End::Cut;
        self.state.items.push_back(Item::Event(event));
    }

    fn line(&mut self, number: u32, text: &str, tokens: &[Token], end: End) {
        let quote = || Quote::new(number, text);
        if tokens.is_empty() {
            return self.state.has_gap = true;
        }
        if grid::is_whole_maze(text, self.maze) {
            return self.words(0, Vec::new(), false, quote);
        }
        let said = tokens::sense(tokens);
        if said & UNKNOWN != 0 && self.state.undecoded.is_none() && text.contains(char::REPLACEMENT_CHARACTER) {
            self.state.undecoded = Some(quote());
        }
        // The indented lines of a crash quote source code, which is full of pairs. One of them has the file and line.
        self.state.is_in_crash &= text.starts_with([' ', '\t']);
        let may_be_crash = said & (UNKNOWN | LOG) != 0 && tokens.len() > 1;
        let crash = may_be_crash.then(|| remarks::crash(text.trim_end())).flatten();
        if let Some(crash) = self.state.is_in_crash.then_some(Crash::Quoted).or(crash) {
            self.close();
            self.state.is_in_crash = true;
            return self.state.items.push_back(Item::Crash(quote(), crash));
        }
        if let Some(event) = (said & LOG != 0).then(|| events::plain(number, tokens)).flatten() {
            return self.event(Some(event), end);
        }
        let line = line::parse(tokens, self.state.heading, self.maze);
        let stated = |&(_, digits, measure, said): &(usize, &str, _, Sense), is_beside_path, heading| {
            let role = Role::of(said).or(Role::of(heading));
            Item::Number(Stated { quote: quote(), digits: digits.replace(',', ""), measure, role, is_beside_path })
        };
        if line.runs.is_empty() {
            let heading = self.state.heading;
            let mut items: Vec<Item> = line.numbers.iter().map(|number| stated(number, false, heading)).collect();
            items.extend(line.remark.filter(|_| items.is_empty()).map(|remark| Item::Remark(quote(), remark)));
            items.extend((line.is_unread && !(said == 0 && words::is_log(heading))).then(|| Item::Unread(quote())));
            return self.words(said, items, !line.numbers.is_empty(), quote);
        }
        let (is_own_json, is_alone) = (text.starts_with("{\"index\":"), line.runs.len() == 1);
        for (index, (mut run, label)) in line.runs.into_iter().enumerate() {
            run.spelling = if is_own_json { Spelling::PlainCells } else { run.spelling };
            let is_numbered =
                tokens[..run.span.start].iter().any(|token| matches!(token, Token::Mark(':' | '='))) || is_own_json;
            let is_whole = !is_alone && (index > 0 || !self.state.is_in_piece);
            if self.run(number, run, label, is_numbered, is_whole) {
                let numbers = line.numbers.iter().filter(|number| number.0 == index);
                self.state.items.extend(numbers.map(|number| stated(number, true, 0)));
            }
        }
        if line.remark == Some(Remark::Solvable) {
            self.state.heading = said & !(GOAL | START);
        }
        // No solution is this long, so the path need not be read to its end.
        if self.state.open.as_ref().is_some_and(|open| open.steps.len() > longest(self.maze)) {
            self.close();
        }
    }

    /// A line with no cells and no moves.
    fn words(&mut self, said: Sense, items: Vec<Item>, has_number: bool, quote: impl Fn() -> Quote) {
        if !items.is_empty() || said & PATH != 0 {
            self.close();
        }
        if items.is_empty() {
            self.state.skipped += 1;
            self.state.first_skipped.get_or_insert_with(quote);
        }
        self.state.items.extend(items);
        (self.state.has_gap, self.state.is_heading_new) = (true, true);
        // A length may stand between a heading and its path. A rule of dashes changes nothing.
        self.state.heading = match () {
            () if has_number => (self.state.heading | said) & (PATH | SHORTEST | SO_FAR | LONGEST),
            () if said == 0 => self.state.heading,
            () => said,
        };
    }

    /// Adds a run to the open path or to the log, or begins a path with it. Returns whether it is part of a path.
    fn run(&mut self, number: u32, run: Run, label: Sense, has_colon: bool, is_whole: bool) -> bool {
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
            self.state.skipped += 1;
            self.add_to_log(number, run, standing, is_step);
            return false;
        }
        let has_own_label = !is_step && (label != 0 || has_colon) && !self.state.is_in_piece;
        let goes_on = !is_whole && !has_own_label && self.goes_on(&run, is_step);
        match self.state.open.as_mut() {
            // An arrow between two cells of a column only links them.
            Some(open) if is_step && is_moves && is_column_of_cells(open) && !self.state.has_gap => return false,
            Some(open) if goes_on => extend(open, number, &run.steps),
            _ => self.begin_path(number, run, label, has_colon, is_step),
        }
        self.state.has_gap = false;
        true
    }

    fn begin_path(&mut self, number: u32, run: Run, label: Sense, has_colon: bool, is_step: bool) {
        self.close();
        let Run { mut steps, spelling, .. } = run;
        let is_single = is_step && steps.len() == 1;
        if let Some((line, end)) = self.state.named_end.take() {
            let begins_column = is_step && spelling != Spelling::Moves && line + 1 == number && touch(end, steps[0]);
            steps.splice(..0, begins_column.then_some(end));
        }
        let heading = if label & UNKNOWN == 0 { self.state.heading } else { 0 };
        let role = Role::of(label).or(Role::of(heading));
        let is_announced = std::mem::take(&mut self.state.is_heading_new) && heading & PATH != 0;
        let is_called_path = is_announced || label & PATH != 0;
        self.state.open = Some(Printed {
            steps,
            spelling,
            line: number,
            role,
            is_bare_column: is_single && !is_called_path,
            is_named: is_called_path || role.is_some(),
            ..Printed::default()
        });
        // After `Path 2:` or `2:`, even one cell is a whole path.
        let says_only_path = label & PATH != 0 && label & !(PATH | ORDINAL | MEASURES | FILLER) == 0;
        self.state.is_column = is_step && !(has_colon && (label == 0 || says_only_path));
        // A heading is about the paths right under it.
        if label != 0 || is_step {
            self.state.heading &= PATH;
        }
    }

    fn standing(&self, run: &Run, label: Sense, is_step: bool) -> Standing {
        let heading = self.state.heading;
        let is_announced = (label | heading) & PATH != 0 && !words::is_log(heading);
        // `Visited cells:` heads a log. A sentence such as `Exploring the maze` may stand above anything.
        let is_sentence =
            heading & (FIND | MAZE | BACK | START | GOAL | FROM) != 0 || !is_step && heading & UNKNOWN != 0;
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
        let Some(open) = self.state.open.as_ref().filter(|open| open.spelling == run.spelling) else { return false };
        let (Some(&first), Some(&last), Some(&next)) = (open.steps.first(), open.steps.last(), run.steps.first())
        else {
            return false;
        };
        let is_column = self.state.is_column && is_step && !self.state.has_gap;
        if run.spelling == Spelling::Moves {
            // With a goal on two sides of the start, one move is a whole path.
            let are_whole =
                [&open.steps, &run.steps].iter().all(|moves| moves.len() == 1 && runs::is_whole(self.maze, moves));
            return is_column && !(are_whole && next != first) || self.state.is_in_piece;
        }
        let begins_again =
            next == first && open.steps.len() > 1 && (!is_step || !touch(last, next) || is_end(self.maze, last));
        let is_size = open.steps.len() == 1 && first == [self.maze.rows(), self.maze.cols()].map(|side| side as i32);
        let is_edge = next == last && run.steps.len() == 2 && (open.steps.len() > 1 || is_step && run.steps[1] != next);
        // Only the last line of a list is as short as a step.
        let shares_a_side = last[0].abs_diff(next[0]) + last[1].abs_diff(next[1]) == 1;
        let is_after_list = is_step && !self.state.is_column && open.steps.len() > 2 && !shares_a_side;
        let is_apart = is_after_list && !self.state.is_in_piece && !is_end(self.maze, run.steps[run.steps.len() - 1]);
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
        self.state.named_end = Some((number, end));
        for path in
            [self.state.open.as_mut().filter(|_| self.state.is_column), self.state.log.as_mut()].into_iter().flatten()
        {
            let is_beside = path.line_of(path.steps.len()) + 1 == number && path.spelling == Spelling::Cells;
            if is_beside && path.steps.last().is_some_and(|&last| touch(last, end) && !path.steps.contains(&end)) {
                return extend(path, number, &[end]);
            }
        }
        self.state.skipped += 1;
        self.state.has_gap = true;
    }

    /// Keeps the steps of a log, or its latest list, in case the answer has no path.
    fn add_to_log(&mut self, number: u32, mut run: Run, standing: Standing, is_step: bool) {
        match self.state.log.as_mut().filter(|log| is_step && log.spelling == run.spelling) {
            Some(log) if log.steps.len() > longest(self.maze) => {}
            Some(log) => {
                log.standing = log.standing.max(standing);
                extend(log, number, &run.steps);
            }
            None => {
                let named = self
                    .state
                    .named_end
                    .filter(|&(_, end)| is_step && run.spelling == Spelling::Cells && touch(end, run.steps[0]));
                run.steps.splice(..0, named.map(|(_, end)| end));
                self.state.log = Some(Printed {
                    steps: run.steps,
                    spelling: run.spelling,
                    line: number,
                    standing,
                    ..Printed::default()
                });
            }
        }
    }

    fn close(&mut self) {
        let Some(path) = self.state.open.take() else { return };
        // One cell, or just the two ends, is a size or an echo of the input.
        let only_names_places = match path.steps[..] {
            _ if !self.state.is_column || path.spelling == Spelling::Moves => false,
            [_] => !self.maze.is_goal(self.maze.start()),
            [first, last] => !touch(first, last) && is_end(self.maze, first) && is_end(self.maze, last),
            _ => false,
        };
        if only_names_places {
            self.state.skipped += 1;
        } else {
            self.state.items.push_back(Item::Path(path));
        }
    }

    fn finish(&mut self) {
        if let Some((number, held)) = self.state.bracket.take() {
            self.gather_rows(number, &held, End::Whole);
        }
        self.take_rows(0);
        self.close();
        self.state.items.extend(self.state.log.take().map(Item::Path));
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
