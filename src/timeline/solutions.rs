//! Numbering the solutions, and a bounded window on the latest.

use std::collections::VecDeque;
use std::fmt;

use num_bigint::{BigInt, BigUint};

use crate::maze::Cost;
use crate::text::shortened;

const CAPACITY: usize = 4096;
/// While the step is absolute, the window holds at least this many, if there were so many. A checkpoint keeps these.
const KEPT: usize = 64;

/// Which solution.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Number {
    /// Counted from 1, in the order in which the solver reports them.
    Nth(BigUint),
    /// This many before the last, where the total is not known.
    BeforeLast(u64),
}

impl Number {
    /// As it is typed after `#`, or shortened where that takes more than `room` characters.
    pub(crate) fn fitted(&self, room: usize) -> String {
        let text = self.to_string();
        if matches!(self, Number::Nth(_)) && text.len() > room.max(9) { shortened(&text) } else { text }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Number::Nth(number) => number.fmt(f),
            Number::BeforeLast(0) => f.write_str("last"),
            Number::BeforeLast(before) => write!(f, "last-{before}"),
        }
    }
}

/// A solution that the timeline has passed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SolutionRecord {
    /// Its place in the sequence; [`Timeline::number_of`](super::Timeline::number_of) names it.
    pub ordinal: i64,
    /// Its length.
    pub moves: u32,
    /// Its cost.
    pub cost: Cost,
    /// The length of the shortest seen up to and including this one. The shortest is the one of least cost.
    pub shortest: u32,
    /// The cost of that one.
    pub least: Cost,
    /// Whether it is shorter than all that were seen before it.
    pub is_better: bool,
    /// The clock at this solution; `None` once a leap has reset the clock.
    pub(super) clock: Option<i64>,
    /// The clock at the first solution that was as short as `shortest`.
    pub(super) shortest_clock: Option<i64>,
}

/// What ordinal 0 stands for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Origin {
    Nth(BigUint),
    Last,
}

/// The latest solutions. Each has an ordinal, which counts from the origin and so stays small after a far leap.
#[derive(Debug, Clone)]
pub(super) struct SolutionWindow {
    origin: Origin,
    latest: i64,
    records: VecDeque<SolutionRecord>,
}

impl Default for SolutionWindow {
    fn default() -> Self {
        SolutionWindow { origin: Origin::Nth(BigUint::ZERO), latest: 0, records: VecDeque::new() }
    }
}

impl SolutionWindow {
    pub fn latest_ordinal(&self) -> i64 {
        self.latest
    }

    pub fn records(&self) -> &VecDeque<SolutionRecord> {
        &self.records
    }

    pub fn number(&self, ordinal: i64, total: Option<&BigUint>) -> Option<Number> {
        let origin = match (&self.origin, total) {
            (Origin::Nth(origin), _) | (Origin::Last, Some(origin)) => origin,
            (Origin::Last, None) => return Some(Number::BeforeLast(ordinal.unsigned_abs())),
        };
        let number = BigUint::try_from(BigInt::from(origin.clone()) + ordinal).ok();
        number.filter(|number| *number != BigUint::ZERO).map(Number::Nth)
    }

    pub fn push(&mut self, moves: u32, cost: Cost, clock: i64) {
        self.latest += 1;
        let clock = Some(clock);
        let not_beaten = self.records.back().filter(|before| before.least <= cost);
        let (shortest, least, shortest_clock) =
            not_beaten.map_or((moves, cost, clock), |best| (best.shortest, best.least, best.shortest_clock));
        let record = SolutionRecord {
            ordinal: self.latest,
            moves,
            cost,
            shortest,
            least,
            is_better: not_beaten.is_none(),
            clock,
            shortest_clock,
        };
        if self.records.len() == CAPACITY {
            self.records.pop_front();
        }
        self.records.push_back(record);
    }

    pub fn pop(&mut self) {
        self.latest -= 1;
        self.records.pop_back_if(|record| record.ordinal > self.latest);
    }

    /// The latest solution that is strictly before `clock`, which is the present one.
    pub fn last_before(&self, clock: i64) -> Option<&SolutionRecord> {
        self.records.iter().rfind(|record| record.clock != Some(clock))
    }

    /// Whether going back has left too few solutions in the window. A replay brings them back.
    pub fn is_short(&self) -> bool {
        self.records.len() < KEPT.min(self.latest as usize)
    }

    /// Whether a [`pop`](Self::pop) would lose what only the window knows: the shortest so far, and
    /// where the solution before is.
    pub fn is_nearly_empty(&self) -> bool {
        self.records.len() <= 2 && self.is_short()
    }

    /// A copy for a checkpoint.
    pub fn trimmed(&self) -> SolutionWindow {
        let records = self.records.range(self.records.len().saturating_sub(KEPT)..).copied().collect();
        SolutionWindow { origin: self.origin.clone(), latest: self.latest, records }
    }

    /// Makes `ordinal` the latest after a leap, counted from a new origin if one is given.
    pub fn leap(&mut self, origin: Option<Origin>, ordinal: i64) {
        self.records.retain(|record| origin.is_none() && record.ordinal <= ordinal);
        self.records.iter_mut().for_each(|record| (record.clock, record.shortest_clock) = (None, None));
        self.origin = origin.unwrap_or_else(|| self.origin.clone());
        self.latest = ordinal;
    }
}
