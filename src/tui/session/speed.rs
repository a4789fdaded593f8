//! The pace of play.

use std::time::{Duration, Instant};

use crate::maze::Grid;
use crate::tui::keys::Way;

/// Steps a second. Past the last comes flat out.
const RATES: [u32; 13] = [1, 2, 5, 10, 20, 50, 100, 300, 1_000, 3_000, 10_000, 100_000, 1_000_000];
/// No more than 60 frames a second.
pub const FRAME: Duration = Duration::from_millis(16);
/// Time lost to a stall, or while suspended, is not made up beyond this.
const BACKLOG: Duration = Duration::from_millis(250);

pub struct Speed {
    notch: usize,
    /// When the last step was due. With none, the next is due at once.
    last: Option<Instant>,
    /// Steps a second, as last measured flat out.
    pub flat_out: Option<f64>,
}

impl Speed {
    /// A pace that the eye can follow on this grid.
    pub fn for_grid(grid: &Grid) -> Speed {
        let wanted = (grid.rows() * grid.cols() / 25).clamp(10, 1000) as u32;
        Speed { notch: RATES.partition_point(|&rate| rate <= wanted) - 1, last: None, flat_out: None }
    }

    pub fn change(&mut self, way: Way) {
        self.notch = self.notch.saturating_add_signed(way.sign()).min(RATES.len());
    }

    /// Steps a second; `None` is flat out.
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
