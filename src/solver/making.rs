//! A generator as a solver: its steps as events, and its code. So all that plays a search plays a making too.

use std::sync::Arc;

use super::description::{Description, Machine, Sentences};
use super::undo::Undo;
use super::{Event, EventKind, ListingLine, Method, Solver};
use crate::generate::{Deed, Keeps, Line, Making, Move, Recording};
use crate::text::tr;

pub(super) const DESCRIPTION: Description =
    Description::new("generate", Machine::Recording, Sentences::stack("help-generate", "help-generate"));

impl Solver {
    /// A solver at step 0 that makes the maze of `recording`. Its [`maze`](Self::maze) is the finished one.
    pub fn of_recording(recording: Arc<Recording>) -> Solver {
        Solver::Making(Box::new(Making::new(recording)))
    }

    /// The making, if this makes a maze and does not search one.
    #[inline]
    pub fn making(&self) -> Option<&Making> {
        if let Solver::Making(making) = self { Some(making) } else { None }
    }

    /// For a making, the method that solves a maze by the same walk.
    pub(crate) fn own_method(&self) -> Option<Method> {
        (self.making()?.script().keeps == Keeps::Stack).then_some(Method::Dfs)
    }
}

/// The latest step, as the event of a search that is most like it. A breakpoint stops at a `push`, and the camera
/// treats a `visit` as one of many places that are being worked on.
#[inline(never)]
pub(super) fn latest(making: &Making) -> Option<Event> {
    let Move { deed, cell, .. } = making.latest()?;
    let kind = match deed {
        Deed::FirstCall | Deed::Call | Deed::FirstPost | Deed::Walk | Deed::Split | Deed::Drop => EventKind::Push,
        Deed::FirstRoom | Deed::Connect | Deed::Join | Deed::Corner | Deed::Edge | Deed::Toss => EventKind::Push,
        Deed::Return => EventKind::Backtrack,
        Deed::Pick | Deed::Try => EventKind::Visit,
        Deed::Finish => EventKind::Done,
        _ => EventKind::Mark,
    };
    let depth = making.list().len().saturating_sub(usize::from(kind != EventKind::Backtrack)) as u32;
    Some(Event { kind, cell, depth, undo: Undo::Nothing })
}

/// The event is put together in the caller. If a call wrote it, every solver's events would have to pass through
/// memory, which halves the speed of stepping.
#[inline(always)]
pub(super) fn next(making: &mut Making) -> Option<Event> {
    let Event { kind, cell, depth, .. } = if making.forward() { latest(making)? } else { return None };
    Some(Event { kind, cell, depth, undo: Undo::Nothing })
}

/// How many things the generator keeps in mind.
pub(super) fn size(making: &Making) -> usize {
    match making.script().keeps {
        Keeps::Sets => making.sets().count(),
        Keeps::Chambers => making.chambers().len(),
        _ => making.list().len(),
    }
}

/// The id of the title of the pane that lists those things.
pub(super) fn title(making: &Making) -> &'static str {
    match making.script().keeps {
        Keeps::Stack => "stack-title",
        Keeps::Frontier => "making-title-frontier",
        Keeps::Sets => "making-title-sets",
        Keeps::Walk => "making-title-walk",
        Keeps::Chambers => "making-title-chambers",
        Keeps::Nothing => "making-title-nothing",
    }
}

/// The algorithm's own lines, and then those of the last touches that its recipe asks for.
pub(super) fn pseudocode(making: &Making) -> Vec<ListingLine> {
    let (script, recipe) = (making.script(), making.recording.recipe);
    let touches: [(bool, Line); 3] = [
        (recipe.algorithm.has_rooms() && recipe.loops > 0.0, (0, "making-code-loops", &[Deed::Loop])),
        (recipe.algorithm.has_rooms() && recipe.size().is_even(), (0, "making-code-widen", &[Deed::Widen])),
        (true, (0, "making-code-finish", &[Deed::Finish])),
    ];
    let touches = touches.into_iter().filter_map(|(is_needed, line)| is_needed.then_some(line));
    let lines = script.code.iter().copied().chain(touches).map(|(indent, id, deeds)| ListingLine {
        text: "  ".repeat(indent) + &tr!(id),
        is_lit: deeds.iter().any(|&deed| making.is_on(deed)),
        is_changed: script.changed.contains(&id),
    });
    lines.collect()
}
