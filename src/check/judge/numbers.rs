//! Judging the lengths and totals that an answer states.

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Findings, Task};
use crate::check::read::{Measure, Role, Sense, Stated};
use crate::check::{Doubt, Expect, Flaw, Form, Size, Unit};
use crate::progress::Cancelled;

/// The most numbers that wait for a verdict. Older ones are passed over.
const WAITING: usize = 1000;

pub struct Numbers<'a> {
    task: Task<'a>,
    /// What the lengths of each wording count. All of one wording must count the same.
    units: FxHashMap<Sense, Unit>,
    /// Whether two bare numbers have stood together, or two of steps. Those may be debugging output, so any may be.
    has_column: bool,
    /// The numbers since the latest path that are not about that path.
    waiting: Vec<Stated>,
    /// The numbers that only the end of the answer can judge.
    totals: Vec<Stated>,
    /// The latest total that counted the paths so far.
    running: Option<Stated>,
    /// The latest length that is called the shortest.
    claim: Option<Stated>,
    /// The first steps that are not those of their path. Only the end shows whether they are its only length.
    false_steps: Option<(Stated, Size)>,
    latest: Option<Latest>,
    /// The moves of each path so far.
    lengths: FxHashSet<usize>,
}

#[derive(Clone, Copy)]
struct Latest {
    size: Size,
    last_line: u32,
    /// Whether its length stood on a line above it. The next length is then that of the next path.
    was_led: bool,
}

impl<'a> Numbers<'a> {
    pub fn new(task: Task<'a>) -> Numbers<'a> {
        let (units, waiting, totals, running, claim, false_steps, latest, lengths) = Default::default();
        Numbers { task, units, has_column: false, waiting, totals, running, claim, false_steps, latest, lengths }
    }

    pub fn is_empty(&self) -> bool {
        self.claim.is_none() && self.waiting.iter().all(|number| number.measure == Measure::Steps)
    }

    /// Whether a number says that there is a path.
    pub fn affirms(&self) -> bool {
        let mut numbers = self.waiting.iter().chain(&self.claim);
        numbers
            .any(|number| number.measure != Measure::Steps && number.digits.parse().is_ok_and(|value: f64| value > 0.0))
    }

    pub fn claims_shortest(&self) -> bool {
        self.claim.is_some()
    }

    pub fn number(&mut self, number: &Stated, found: &mut Findings) {
        let is_claim = matches!(number.role, Some(Role::Shortest | Role::BestSoFar)) && !number.is_beside_path;
        let may_follow = self.latest.filter(|latest| !latest.was_led && !number.is_beside_path);
        if is_claim && number.measure != Measure::Total {
            self.claim = Some(number.clone());
        } else if !may_follow.is_some_and(|latest| self.fits(number, latest.size)) {
            if self.waiting.len() == WAITING {
                found.doubt(&self.waiting.remove(0).quote, Doubt::Number);
            }
            self.waiting.push(number.clone());
            let may_be_log = matches!(number.measure, Measure::Bare | Measure::Steps);
            self.has_column |= may_be_log && matches!(&self.waiting[..], [.., a, b] if a.measure == b.measure);
        }
    }

    /// Holds the waiting numbers against a path, which `found` has just counted.
    pub fn path(&mut self, size: Size, [first_line, last_line]: [u32; 2], found: &mut Findings) {
        let mut was_led = false;
        for mut number in std::mem::take(&mut self.waiting) {
            let is_count = |paths: u64| number.digits == paths.to_string() && !number.is_length();
            if self.fits(&number, size) {
                was_led |= !number.is_beside_path;
            } else if is_count(found.paths) || is_count(found.paths - 1) {
                self.running = Some(number);
            } else if !number.is_length() {
                // A bare number right above a path is surely about the answer.
                number.is_beside_path = number.quote.line + 1 == first_line;
                self.totals.extend((self.totals.len() < WAITING).then_some(number));
            } else {
                let is_right_after = |latest: &Latest| !latest.was_led && number.quote.line <= latest.last_line + 1;
                let owner = self.latest.filter(|latest| is_right_after(latest) && !number.is_beside_path);
                self.false_length(&number, owner.map_or(size, |latest| latest.size), found);
            }
        }
        self.lengths.insert(size.moves);
        self.latest = Some(Latest { size, last_line, was_led });
    }

    /// What `number` must count, if that is known.
    fn unit_of(&self, number: &Stated) -> Option<Unit> {
        let called = number.is_called_moves().then_some(Unit::Moves);
        self.task.terms.unit.or(called).or(self.units.get(&number.wording).copied())
    }

    /// Whether `number` is the length of a path of this size.
    fn fits(&mut self, number: &Stated, size: Size) -> bool {
        let maze = self.task.maze;
        let (Ok(value), false) = (number.digits.parse::<f64>(), number.measure == Measure::Total) else { return false };
        let decimals = number.digits.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(4));
        let is_near =
            |real: f64| (value - real).abs() < if decimals == 0 { 1e-9 } else { 0.1f64.powi(decimals as i32) };
        let start = f64::from(maze.terrain(maze.start()).cost());
        let counts = |unit: &Unit| {
            let extra = f64::from(*unit == Unit::Cells);
            is_near(size.moves as f64 + extra) || maze.is_weighted() && is_near(size.cost.to_f64() + extra * start)
        };
        if number.measure == Measure::Cells && counts(&Unit::Cells) {
            return true;
        }
        let known = self.unit_of(number);
        let unit = known.map_or([Unit::Moves, Unit::Cells], |unit| [unit; 2]).into_iter().find(counts);
        self.units.extend(unit.map(|unit| (number.wording, unit)));
        unit.is_some()
    }

    /// Whether `number` is the length of a shortest solution. Cheapest paths may differ in their moves.
    fn fits_shortest(&mut self, number: &Stated) -> bool {
        let Some(shortest) = self.task.shortest else { return number.digits == "0" };
        let moves = if self.task.maze.is_weighted() {
            self.latest.map_or(usize::MAX, |latest| latest.size.moves)
        } else {
            shortest.moves
        };
        self.fits(number, Size { moves, ..shortest })
    }

    fn false_length(&mut self, number: &Stated, size: Size, found: &mut Findings) {
        let maze = self.task.maze;
        let is_any = |values: &[usize]| number.digits.parse().is_ok_and(|value| values.contains(&value));
        let has_other_reading = match number.measure {
            // Debugging output, a flag, or an echo of the maze's size.
            Measure::Bare => self.has_column || is_any(&[0, 1, maze.rows(), maze.cols()]),
            // Many programs for A* give each move a cost of 10.
            _ => is_any(&[10 * size.moves]),
        };
        if has_other_reading || number.role == Some(Role::Longest) {
            found.doubt(&number.quote, Doubt::Number);
        } else if number.measure == Measure::Steps {
            self.false_steps.get_or_insert_with(|| (number.clone(), size));
        } else {
            self.blame_length(number, size, found);
        }
    }

    /// Steps may be those of the search, unless they are called the path's only length.
    fn finish_steps(&self, found: &mut Findings) {
        let Some((number, size)) = &self.false_steps else { return };
        let is_only_length = self.units.keys().all(|&wording| wording == number.wording) && !self.has_column;
        if is_only_length && number.is_exact {
            self.blame_length(number, *size, found);
        } else {
            found.doubt(&number.quote, Doubt::Steps);
        }
    }

    /// The length of a path that breaks a rule is a detail.
    fn blame_length(&self, number: &Stated, size: Size, found: &mut Findings) {
        if !found.breaks_a_rule() {
            let flaw = Flaw::Length { stated: number.digits.clone(), moves: size.moves, cost: self.cost(size) };
            blame(number, flaw, found);
        }
    }

    fn cost(&self, size: Size) -> Option<crate::maze::Cost> {
        self.task.maze.is_weighted().then_some(size.cost)
    }

    fn false_shortest(&self, number: &Stated, found: &mut Findings) {
        // With no word for a length, `The best is path 2` may give a place in the list.
        let is_listed = |place: &usize| found.paths > 1 && number.wording == 0 && *place <= found.sample.len();
        let place = number.digits.parse().ok().filter(is_listed);
        let moves = place.and_then(|place| Some(found.sample[place.checked_sub(1)?].len() - 1));
        let flaw = match self.task.shortest {
            None => Flaw::Unsolvable,
            Some(size) if moves == Some(size.moves) => return,
            Some(_) if place.is_some() => return found.doubt(&number.quote, Doubt::Number),
            Some(_) if number.digits == "0" => Flaw::Denial,
            Some(size) => Flaw::Least {
                stated: number.digits.clone(),
                unit: self.unit_of(number),
                moves: size.moves,
                cost: self.cost(size),
            },
        };
        blame(number, flaw, found);
    }

    /// For an answer that may go on: judges the lengths that no later path or claim could make true.
    pub fn interrupt(mut self, found: &mut Findings) {
        if let Some(latest) = self.latest.filter(|latest| !latest.was_led) {
            let is_its_own = |number: &&Stated| number.is_length() && number.quote.line == latest.last_line + 1;
            if let Some(number) = self.waiting.iter().find(is_its_own).filter(|_| self.lengths.len() == 1).cloned() {
                self.false_length(&number, latest.size, found);
            }
        }
        let Some((claim, least)) = self.claim.take().zip(self.task.shortest) else { return };
        // The best so far is no longer than a path that was printed.
        let most = self.lengths.iter().max().map_or(self.task.maze.slots(), |moves| moves + 1);
        let is_impossible = claim.digits.parse().is_ok_and(|value| value > 0 && !(least.moves..=most).contains(&value));
        if is_impossible && claim.role == Some(Role::Shortest) && claim.wording != 0 && self.cost(least).is_none() {
            self.false_shortest(&claim, found);
        }
    }

    /// `is_denied` says whether the answer also says that there is no solution.
    pub fn finish(mut self, found: &mut Findings, is_denied: bool) -> Result<(), Cancelled> {
        let mut numbers = std::mem::take(&mut self.waiting);
        if let Some(mut claim) = self.claim.take() {
            claim.is_vague &= found.has_answer || self.task.expect != Expect::Shortest;
            let is_settled = claim.role == Some(Role::Shortest) || self.task.expect != Expect::Any;
            if is_settled && !self.fits_shortest(&claim) && !(is_denied && self.task.shortest.is_none()) {
                self.false_shortest(&claim, found);
            }
            if !found.has_answer && (self.task.expect != Expect::All || !found.faults.is_empty()) {
                // The other lengths are those of paths that were not printed.
                numbers.retain(|number| !number.is_length());
                (found.form, found.has_answer) = (Form::Number, true);
            }
        }
        if !found.has_answer && !is_denied {
            self.alone(&mut numbers, found)?;
        }
        for number in numbers.into_iter().chain(std::mem::take(&mut self.totals)).chain(self.running.take()) {
            self.leftover(&number, found)?;
        }
        self.finish_steps(found);
        found.unit = self.units.values().next().copied().filter(|unit| self.units.values().all(|other| other == unit));
        Ok(())
    }

    /// Judges the number that is the whole answer, and takes it from `numbers`.
    fn alone(&mut self, numbers: &mut Vec<Stated>, found: &mut Findings) -> Result<(), Cancelled> {
        let expect = self.task.expect;
        let is_wanted = |number: &Stated| match expect {
            Expect::All => !number.is_length(),
            _ if number.role == Some(Role::Longest) => false,
            Expect::Shortest => number.measure != Measure::Total || number.digits == "0",
            Expect::Any => true,
        };
        let mut wanted: Vec<Stated> = numbers.extract_if(.., |number| is_wanted(number)).collect();
        // Whatever its words, the only number that could be what is expected is meant as that.
        if let [only] = &mut wanted[..] {
            only.is_vague &= expect == Expect::Any;
        }
        let Some(number) = wanted.last() else { return Ok(()) };
        (found.form, found.has_answer) = (Form::Number, true);
        // Several totals are a count that goes up. Several lengths could be anything.
        let is_one_of_many =
            number.measure != Measure::Total && (wanted.len() > 2 || wanted[0].digits != number.digits);
        if is_one_of_many {
            found.doubt(&number.quote, Doubt::Number);
        } else if expect == Expect::All || number.measure == Measure::Total {
            self.total(number, found)?;
        } else if !self.fits_shortest(number) {
            let least = self.task.shortest.map_or(f64::MAX, |size| size.cost.to_f64());
            let is_too_small =
                number.measure == Measure::Length && number.digits.parse().is_ok_and(|value: f64| value < least);
            let is_sure = number.measure != Measure::Steps || self.task.shortest.is_some();
            if expect == Expect::Shortest && is_sure || is_too_small || number.digits == "0" {
                self.false_shortest(number, found);
            } else {
                let may_be_length = number.is_length() && self.task.shortest.is_some();
                found.doubt(&number.quote, if may_be_length { Doubt::Unprinted } else { Doubt::Number });
            }
        }
        Ok(())
    }

    /// Judges a number that is not the length of a path next to it.
    fn leftover(&mut self, number: &Stated, found: &mut Findings) -> Result<(), Cancelled> {
        let lengths: Vec<usize> = self.lengths.iter().copied().collect();
        let is_summary = self.latest.is_none_or(|latest| number.quote.line > latest.last_line + 1)
            || self.lengths.len() == 1
            || number.role.is_some();
        let is_a_length = is_summary && lengths.into_iter().any(|moves| self.fits(number, Size::unwalked(moves)));
        let counts = |paths: u64| paths > 0 && paths.to_string() == number.digits;
        let counts_printed = found.paths > 0 && (counts(found.paths) || counts(found.printed.len() as u64));
        found.has_total |= !is_a_length && !number.is_length();
        let as_length = Stated { measure: Measure::Length, ..number.clone() };
        match (number.measure, self.latest) {
            _ if is_a_length || counts_printed && !number.is_length() => {}
            // `Shortest of the paths: 14`
            (Measure::Total, _) if number.role == Some(Role::Shortest) && self.fits_shortest(&as_length) => {}
            (Measure::Total, _) => self.total(number, found)?,
            (Measure::Bare, Some(latest)) if !self.is_total(number)? => {
                if number.is_beside_path || number.quote.line == latest.last_line + 1 {
                    self.false_length(number, latest.size, found);
                } else {
                    found.doubt(&number.quote, Doubt::Number);
                }
            }
            (Measure::Bare, _) | (_, None) => {}
            (_, Some(latest)) => self.false_length(number, latest.size, found),
        }
        Ok(())
    }

    fn total(&self, number: &Stated, found: &mut Findings) -> Result<(), Cancelled> {
        if self.is_total(number)? {
            return Ok(());
        }
        match self.task.total()? {
            Ok(real) => {
                let flaw = Flaw::Total { stated: number.digits.clone(), real: real.to_string(), printed: found.paths };
                blame(number, flaw, found);
            }
            Err(_) => found.doubt(&number.quote, Doubt::Uncounted),
        }
        Ok(())
    }

    /// Whether `number` is known to count the solutions, or the shortest ones where it is about those.
    fn is_total(&self, number: &Stated) -> Result<bool, Cancelled> {
        let is = |total: BigUint| total.to_string() == number.digits;
        let is_of_shortest = number.role == Some(Role::Shortest) || self.task.expect == Expect::Shortest;
        Ok(is_of_shortest && self.task.total_of_shortest()?.is_some_and(is) || self.task.total()?.is_ok_and(is))
    }
}

/// A false number is a fault only if its words leave no doubt of what it measures.
fn blame(number: &Stated, flaw: Flaw, found: &mut Findings) {
    if number.is_vague { found.doubt(&number.quote, Doubt::Number) } else { found.fault(&number.quote, None, flaw) }
}
