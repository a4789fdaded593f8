//! The trace table: a row for each step, as text and on a worksheet.

use crate::maze::{Cell, Coords};
use crate::solver::{EventKind, Solver};

/// What stands for no cell, and for an empty stack or queue.
const NOTHING: &str = "-";

/// One step.
pub struct TraceRow {
    pub step: u64,
    pub action: EventKind,
    pub cell: String,
    /// After the step: the stack from its bottom, or the queue from its front.
    pub cells: String,
}

/// The rows of the steps that `solver` has yet to take. It must be at step `taken`.
pub fn trace_rows(solver: &mut Solver, taken: u64, coords: Coords) -> impl Iterator<Item = TraceRow> {
    (taken + 1..=u64::MAX).map_while(move |step| {
        let event = solver.next()?;
        let name = |cell: Cell| coords.show(solver.maze().pos(cell));
        let cells: Vec<String> = match solver.walk() {
            Some(walk) => (0..walk.size()).filter_map(|depth| walk.cell_at(depth)).map(name).collect(),
            None => solver.queue().map(|waiting| name(waiting.cell)).collect(),
        };
        Some(TraceRow {
            step,
            action: event.kind,
            cell: if event.kind == EventKind::Done { NOTHING.into() } else { name(event.cell) },
            cells: if cells.is_empty() { NOTHING.into() } else { cells.join(" ") },
        })
    })
}

impl TraceRow {
    /// Writes each cell of the queue with the number that orders it, as `(2,3)=7`, if there is such a number. `solver`
    /// must be at the step of this row.
    pub fn with_priorities(self, solver: &Solver, coords: Coords) -> TraceRow {
        if !solver.has_priorities() || solver.size() == 0 {
            return self;
        }
        let entry = |cell: Cell| {
            let (number, _) = solver.precedence(cell)?.priority;
            Some(format!("{}={number}", coords.show(solver.maze().pos(cell))))
        };
        let cells: Vec<String> = solver.queue().filter_map(|waiting| entry(waiting.cell)).collect();
        TraceRow { cells: cells.join(" "), ..self }
    }
}
