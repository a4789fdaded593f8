//! The mistakes in a program that its faults can point to, and the sentence for each.

use std::fmt;

use crate::maze::{Coords, Dir};

/// Why a program printed what it did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// Its cells are meant in another notation.
    Notation {
        /// The notation that fits.
        coords: Coords,
        /// The one that it was read in.
        given: Coords,
        /// Whether nothing else is wrong.
        is_right: bool,
    },
    /// The start is never marked.
    StartUnmarked,
    /// The bounds test lets a neighbour outside the grid through.
    Bounds,
    /// Either that, or rows and columns are mixed up: an index was out of range in a maze that is not square.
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
        /// Whether each of [`Dir::ALL`] is one that the paths lack.
        dirs: [bool; 4],
        /// Whether a mark that is not removed would print the same.
        or_stays: bool,
        /// Whether a search that ends at its first solution would.
        or_stops: bool,
    },
    /// Rows and columns are mixed up.
    Swapped,
    /// Recursion goes deeper than the call stack allows.
    Overflow,
    /// Recursion never ends.
    Endless,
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
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Cause::Notation { .. } => ("notation", ""),
            Cause::DirectionLeftOut { or_stays: false, or_stops: false, .. } => {
                ("direction-left-out", ": try all four directions")
            }
            Cause::DirectionLeftOut { or_stays, or_stops, .. } => (
                "direction-or-other",
                match (or_stays, or_stops) {
                    (true, true) => ", or a visited flag stays set, or it stops at its first solution",
                    (true, false) => ", or a visited flag stays set on backtracking",
                    (false, _) => ", or it stops at its first solution",
                },
            ),
            Cause::StartUnmarked => {
                ("start-unmarked", "your paths pass through the start again: mark it before the first call")
            }
            Cause::Bounds => {
                ("bounds", "your bounds test lets a cell outside through: test the neighbour, with >= 0 and < (not <=)")
            }
            Cause::BoundsOrSwapped => {
                ("bounds-or-swapped", "your bounds test lets a cell outside through, or rows and columns are swapped")
            }
            Cause::PastGoal => ("past-goal", "your walk goes on past a goal: return as soon as it reaches one"),
            Cause::VisitedStays => {
                ("visited-stays", "a visited flag stays set on backtracking: clear it when you leave the cell")
            }
            Cause::VisitedStaysOrStops => (
                "visited-stays-or-stops",
                "a visited flag stays set on backtracking, or the search stops at its first solution",
            ),
            Cause::StopsAtFirst => ("stops-at-first", "your search stops at its first solution: backtrack and go on"),
            Cause::Swapped => ("swapped", "rows and columns are swapped somewhere: the row comes first, and runs down"),
            Cause::Overflow => {
                ("overflow", "recursion overflows the call stack on a long path: keep a stack of your own")
            }
            Cause::Endless => {
                ("endless", "recursion goes deeper than this maze has cells: mark each cell before you go on from it")
            }
            Cause::NeverPopped => {
                ("never-popped", "dead ends stay in your path: pop a cell when you backtrack from it")
            }
            Cause::StartLeftOut => {
                ("start-left-out", "the start is left out: add it to the path before the first call")
            }
            Cause::GoalLeftOut => ("goal-left-out", "the goal is left out: add it to the path before you print"),
            Cause::LastFirst => ("last-first", "your moves are printed last first: reverse them"),
            Cause::PushedUntested => {
                ("pushed-untested", "push is printed for cells that are then refused: print it after the tests")
            }
            Cause::GoalUnpopped => ("goal-unpopped", "no pop is printed for a goal: print it before that return too"),
            Cause::Queue => ("queue", "this is the trace of a queue: say which cell leaves it, with pop ROW COL"),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Cause::DirectionLeftOut { dirs, .. } = self {
            let names: Vec<_> = Dir::ALL.into_iter().filter(|&dir| dirs[dir as usize]).map(Dir::name).collect();
            write!(f, "your search never tries {}", names.join(" or "))?;
        }
        let Cause::Notation { coords, given, is_right } = *self else { return f.write_str(self.words().1) };
        let flags = [
            (coords.xy, given.xy, "--xy", ["the row comes first", "rows and columns are swapped, as in (x,y)"]),
            (coords.one_based, given.one_based, "--one-based", ["cells count from 0", "cells count from 1"]),
        ];
        let changed = || flags.iter().filter(|(fits, given, ..)| fits != given);
        let facts: Vec<_> = changed().map(|&(fits, _, _, facts)| facts[usize::from(fits)]).collect();
        let mends: Vec<_> =
            changed().map(|(fits, _, flag, _)| format!("{} {flag}", if *fits { "with" } else { "without" })).collect();
        let (facts, mends) = (facts.join(", and "), mends.join(" and ").replace(" and with --one", " --one"));
        let outcome = if is_right { "the answer would be right" } else { "to see what else is wrong, check it" };
        write!(f, "{facts}: {outcome} {mends}")
    }
}
