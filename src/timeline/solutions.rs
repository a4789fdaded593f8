//! Numbering the solutions, and a bounded window on the latest.

use std::collections::VecDeque;
use std::fmt;

use num_bigint::{BigInt, BigUint};

use crate::text::shortened;

const WINDOW: usize = 4096;
/// The window never shows fewer than this, while the clock is absolute. A checkpoint keeps as many.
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
    /// As it is typed after `#`, or [`shortened`] where that takes more than `room` characters.
    pub fn fitted(&self, room: usize) -> String {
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
pub struct Found {
    /// Its place in the sequence; [`Timeline::number_of`](super::Timeline::number_of) names it.
    pub ordinal: i64,
    /// Its length.
    pub moves: u32,
    /// The length of the shortest seen up to and including this one.
    pub shortest: u32,
    /// Whether it is shorter than all that were seen before it.
    pub is_better: bool,
    /// The clock at this solution and at the first that short; `None` once a leap has reset the clock.
    pub(super) clock: Option<i64>,
    pub(super) shortest_clock: Option<i64>,
}

/// What ordinal 0 stands for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Origin {
    Nth(BigUint),
    Last,
}

#[derive(Debug, Clone)]
pub(super) struct Solutions {
    origin: Origin,
    latest: i64,
    window: VecDeque<Found>,
}

impl Default for Solutions {
    fn default() -> Self {
        Solutions { origin: Origin::Nth(BigUint::ZERO), latest: 0, window: VecDeque::new() }
    }
}

impl Solutions {
    pub fn latest_ordinal(&self) -> i64 {
        self.latest
    }

    pub fn window(&self) -> &VecDeque<Found> {
        &self.window
    }

    pub fn number(&self, ordinal: i64, total: Option<&BigUint>) -> Option<Number> {
        let origin = match (&self.origin, total) {
            (Origin::Nth(origin), _) | (Origin::Last, Some(origin)) => origin,
            (Origin::Last, None) => return Some(Number::BeforeLast(ordinal.unsigned_abs())),
        };
        let number = BigUint::try_from(BigInt::from(origin.clone()) + ordinal).ok();
        number.filter(|number| *number != BigUint::ZERO).map(Number::Nth)
    }

    pub fn push(&mut self, moves: u32, clock: i64) {
        self.latest += 1;
        let clock = Some(clock);
        let unbeaten = self.window.back().filter(|before| before.shortest <= moves);
        let (shortest, shortest_clock) = unbeaten.map_or((moves, clock), |best| (best.shortest, best.shortest_clock));
        let found =
            Found { ordinal: self.latest, moves, shortest, is_better: unbeaten.is_none(), clock, shortest_clock };
        if self.window.len() == WINDOW {
            self.window.pop_front();
        }
        self.window.push_back(found);
    }

    pub fn pop(&mut self) {
        self.latest -= 1;
        self.window.pop_back_if(|found| found.ordinal > self.latest);
    }

    /// Whether going back has drained the window of solutions that a replay would bring back.
    pub fn is_short(&self) -> bool {
        self.window.len() < KEPT.min(self.latest as usize)
    }

    /// Whether a [`pop`](Self::pop) would lose what only the window knows: the shortest so far, and
    /// where the solution before is.
    pub fn is_spent(&self) -> bool {
        self.window.len() <= 2 && self.is_short()
    }

    pub fn trimmed(&self) -> Solutions {
        let window = self.window.range(self.window.len().saturating_sub(KEPT)..).copied().collect();
        Solutions { origin: self.origin.clone(), latest: self.latest, window }
    }

    /// Makes `ordinal` the latest after a leap, counted from a new origin if one is given.
    pub fn leap(&mut self, origin: Option<Origin>, ordinal: i64) {
        self.window.retain(|found| origin.is_none() && found.ordinal <= ordinal);
        self.window.iter_mut().for_each(|found| (found.clock, found.shortest_clock) = (None, None));
        self.origin = origin.unwrap_or_else(|| self.origin.clone());
        self.latest = ordinal;
    }
}
