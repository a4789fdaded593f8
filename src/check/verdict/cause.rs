//! The mistakes in a program that can explain its faults.

use std::fmt;

use super::alternatives;
use crate::maze::{Coords, DirSet};
use crate::solver::{Config, Mistake};
use crate::text::tr;

/// Why a program printed what it did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// Its cells are meant in another notation.
    Notation {
        /// The notation that fits.
        coords: Coords,
        /// The one that the user gave.
        given: Coords,
    },
    /// The start is never marked.
    StartUnmarked,
    /// The bounds test lets a neighbour outside the grid through.
    Bounds,
    /// An index was out of range in a maze that is not square. The bounds test is wrong, or rows and columns are
    /// swapped.
    BoundsOrSwapped,
    /// The walk does not return at a goal.
    PastGoal,
    /// A mark is not removed on backtracking.
    VisitedStays,
    /// Either a mark is not removed, or the search ends at its first solution: here both print the same.
    VisitedStaysOrStops,
    /// The search ends at its first solution.
    StopsAtFirst,
    /// A direction is never tried.
    DirectionLeftOut {
        /// Those that it may be.
        dirs: DirSet,
        /// Whether a mark that is not removed would print the same.
        or_stays: bool,
        /// Whether a search that ends at its first solution would print the same.
        or_stops: bool,
    },
    /// Rows and columns are mixed up.
    Swapped,
    /// Recursion goes deeper than the call stack allows.
    Overflow,
    /// Recursion never ends.
    Endless,
    /// The program touched memory that is not its own.
    EndlessOrBounds,
    /// Dead ends stay in the path.
    NeverPopped,
    /// Paths are printed without their first cell.
    StartLeftOut,
    /// Paths are printed without their last cell.
    GoalLeftOut,
    /// Moves are printed last first.
    LastFirst,
    /// `push` is printed for cells that are then refused.
    PushedUntested,
    /// No `pop` is printed for a goal.
    GoalUnpopped,
    /// The trace is of a queue, and does not say which cell leaves it.
    Queue,
}

impl Cause {
    /// What the mistaken solvers that fit an answer have in common.
    pub(crate) fn of(fitting: &[Config]) -> Option<Cause> {
        let with = |mistake| fitting.iter().filter(move |config| config.mistake == Some(mistake));
        let has = |mistake| with(mistake).next().is_some();
        let (or_stays, or_stops) = (has(Mistake::NoUnmark) || has(Mistake::NoOverwrite), has(Mistake::StopAtFirst));
        let dirs = with(Mistake::DirectionLeftOut).filter_map(|config| config.order.dirs().last().copied()).collect();
        Some(match () {
            () if has(Mistake::DirectionLeftOut) => Cause::DirectionLeftOut { dirs, or_stays, or_stops },
            () if or_stays && or_stops => Cause::VisitedStaysOrStops,
            () if or_stays => Cause::VisitedStays,
            () if or_stops => Cause::StopsAtFirst,
            () if has(Mistake::StartUnmarked) => Cause::StartUnmarked,
            () if has(Mistake::PastGoal) => Cause::PastGoal,
            () if has(Mistake::NoPop) => Cause::NeverPopped,
            () => has(Mistake::NoMark).then_some(Cause::Endless)?,
        })
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Cause::DirectionLeftOut { or_stays: false, or_stops: false, .. } => "direction-left-out",
            Cause::DirectionLeftOut { .. } => "direction-or-other",
            _ => self.id().trim_start_matches("check-cause-"),
        }
    }

    /// Its message in the catalogue.
    fn id(self) -> &'static str {
        match self {
            Cause::Notation { .. } => "check-cause-notation",
            Cause::DirectionLeftOut { or_stays: false, or_stops: false, .. } => "check-cause-direction",
            Cause::DirectionLeftOut { or_stops: false, .. } => "check-cause-direction-or-stays",
            Cause::DirectionLeftOut { or_stays: false, .. } => "check-cause-direction-or-stops",
            Cause::DirectionLeftOut { .. } => "check-cause-direction-or-stays-or-stops",
            Cause::StartUnmarked => "check-cause-start-unmarked",
            Cause::Bounds => "check-cause-bounds",
            Cause::BoundsOrSwapped => "check-cause-bounds-or-swapped",
            Cause::PastGoal => "check-cause-past-goal",
            Cause::VisitedStays => "check-cause-visited-stays",
            Cause::VisitedStaysOrStops => "check-cause-visited-stays-or-stops",
            Cause::StopsAtFirst => "check-cause-stops-at-first",
            Cause::Swapped => "check-cause-swapped",
            Cause::Overflow => "check-cause-overflow",
            Cause::Endless => "check-cause-endless",
            Cause::EndlessOrBounds => "check-cause-endless-or-bounds",
            Cause::NeverPopped => "check-cause-never-popped",
            Cause::StartLeftOut => "check-cause-start-left-out",
            Cause::GoalLeftOut => "check-cause-goal-left-out",
            Cause::LastFirst => "check-cause-last-first",
            Cause::PushedUntested => "check-cause-pushed-untested",
            Cause::GoalUnpopped => "check-cause-goal-unpopped",
            Cause::Queue => "check-cause-queue",
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Cause::Notation { coords, given } => tr!(self.id(), advice = notation(coords, given)),
            Cause::DirectionLeftOut { dirs, .. } => tr!(self.id(), dirs = alternatives(dirs.into_iter())),
            _ => tr!(self.id()),
        })
    }
}

/// Says which flags to add or remove, to get from the notation that was `given` to the one that `fits`.
pub(super) fn notation(fits: Coords, given: Coords) -> String {
    let needed = |fits: bool, given: bool| (fits != given).then_some(fits);
    let id = match (needed(fits.xy, given.xy), needed(fits.one_based, given.one_based)) {
        (Some(true), None) => "check-notation-xy",
        (Some(false), None) => "check-notation-not-xy",
        (None, Some(true)) => "check-notation-from-1",
        (None, _) => "check-notation-from-0",
        (Some(true), Some(true)) => "check-notation-xy-from-1",
        (Some(true), Some(false)) => "check-notation-xy-from-0",
        (Some(false), Some(true)) => "check-notation-not-xy-from-1",
        (Some(false), Some(false)) => "check-notation-not-xy-from-0",
    };
    tr!(id)
}
