//! The speed of play.

use std::time::{Duration, Instant};

use crate::maze::Grid;
use crate::tui::keys::Direction;

/// Steps a second. After the last comes "as fast as possible".
const RATES: [u32; 13] = [1, 2, 5, 10, 20, 50, 100, 300, 1_000, 3_000, 10_000, 100_000, 1_000_000];
/// No more than 60 frames a second.
pub const FRAME: Duration = Duration::from_millis(16);
/// After a stall or a suspend, play catches up by at most this much time.
const BACKLOG: Duration = Duration::from_millis(250);

pub struct Speed {
    notch: usize,
    /// When the last step was due. With none, the next is due at once.
    last: Option<Instant>,
    /// Steps a second, as last measured while playing as fast as possible.
    pub measured_rate: Option<f64>,
}

impl Speed {
    /// A speed that the eye can follow on this grid.
    pub fn for_grid(grid: &Grid) -> Speed {
        let wanted = (grid.rows() * grid.cols() / 25).clamp(10, 1000) as u32;
        Speed { notch: RATES.partition_point(|&rate| rate <= wanted) - 1, last: None, measured_rate: None }
    }

    pub fn change(&mut self, direction: Direction) {
        self.notch = self.notch.saturating_add_signed(direction.sign()).min(RATES.len());
    }

    /// Steps a second; `None` is as fast as possible.
    pub fn rate(&self) -> Option<u32> {
        RATES.get(self.notch).copied()
    }

    pub fn reset(&mut self) {
        self.last = None;
    }

    fn period(&self) -> Option<Duration> {
        self.rate().map(|rate| Duration::from_secs(1) / rate)
    }

    /// Takes the steps that have come due.
    pub fn take_due(&mut self, now: Instant) -> u64 {
        let Some(period) = self.period() else { return u64::MAX };
        let waited = self.last.map_or(period, |last| now.saturating_duration_since(last)).min(BACKLOG.max(period));
        let steps = (waited.as_nanos() / period.as_nanos()) as u32;
        self.last = now.checked_sub(waited - period * steps);
        u64::from(steps)
    }

    /// When there will be steps to take.
    pub fn next_due(&self, now: Instant) -> Instant {
        self.last.zip(self.period()).map_or(now, |(last, period)| last + period.max(FRAME))
    }
}
