//! Finds out from an answer whether its cells count from 0 or 1, and whether the row or the column is first.

use super::diagnose::lacks_start;
use super::judge::{Task, judge_part};
use super::point::NOTATIONS;
use super::read::{Item, Printed, Spelling, Standing};
use super::{Doubt, Expect, Flaw, Terms};
use crate::maze::Coords;
use crate::progress::Cancelled;

/// Counting from 1 shows in every cell. Column first can be a mistake, so it needs the word of the user or the file.
pub fn is_supported(coords: Coords, terms: &Terms) -> bool {
    let (given, file) = (terms.coords, terms.file_coords);
    (coords.xy == given.xy || coords.xy && file.xy) && (coords.one_based || !given.one_based)
}

/// The notation in which the head makes most sense. Of equals, one that is supported.
pub fn notation(task: Task, head: &[Item]) -> Result<Coords, Cancelled> {
    let given = task.terms.coords;
    let mut notations = NOTATIONS;
    let likely = Coords { xy: given.xy || task.terms.file_coords.xy, ..given };
    notations.sort_by_key(|&coords| (!is_supported(coords, task.terms), coords.xy != likely.xy, coords != likely));
    let has_cells =
        |item: &&Item| matches!(item, Item::Event(_) | Item::Path(Printed { spelling: Spelling::Cells, .. }));
    let with_cells: Vec<Item> = head.iter().filter(has_cells).take(1000).cloned().collect();
    let stands_as_path = |item: &Item| matches!(item, Item::Path(path) if path.standing == Standing::Path);
    let mut best = (given, u8::MAX);
    for coords in notations.into_iter().filter(|_| !task.terms.is_settled) {
        let found = judge_part(Task { coords, expect: Expect::Any, ..task }, &with_cells)?;
        let begins_wrong = found.faults.iter().any(|fault| matches!(fault.flaw, Flaw::WrongStart { .. }));
        let is_far = match found.doubt {
            Some((_, Doubt::Elsewhere)) => true,
            // A log with no label is known by its cells, so they fit this notation.
            Some((_, Doubt::Log)) => !with_cells.iter().any(stands_as_path),
            _ => false,
        };
        let rank = match () {
            () if begins_wrong && !is_far && lacks_start(task.maze, &found) => 2,
            () if begins_wrong || is_far => 3 + u8::from(coords != likely),
            () if !is_supported(coords, task.terms) && found.solutions == 0 && task.shortest.is_some() => 4,
            () if !found.breaks_a_rule() => return Ok(coords),
            () => 1 + u8::from(!is_supported(coords, task.terms)),
        };
        best = if rank < best.1 { (coords, rank) } else { best };
    }
    Ok(best.0)
}
