//! The stack as its calls, from the latest; or the queue from its front.

use super::{Phrase, Room, Row, Tone, first_rows, longest_name, making};
use crate::generate::Keeps;
use crate::maze::Coords;
use crate::narrator::{FrameWords, call};
use crate::solver::{Solver, Waiting};
use crate::text::{count, padded, tr, width};

/// The columns that a row keeps for its words. A pane that has too few leaves out the name of the function.
const WORDS_WIDTH: usize = 15;
/// The narrowest queue in which each number has its word.
const ENTRY_WIDTH: usize = 34;
/// A list that is cut off says so in its last row, if it has this many.
const ROWS_TO_SPARE_ONE: usize = 3;

pub fn title(solver: &Solver) -> String {
    solver.frontier_title()
}

/// What each of so many `lines` shows: the depths of frames from the top of a stack, or places from the front of a
/// queue.
pub fn shown(solver: &Solver, lines: u16, selected: Option<usize>) -> Vec<usize> {
    let flip = |at: usize| if solver.walk().is_some() { solver.size().saturating_sub(at + 1) } else { at };
    first_rows(lines, solver.size(), selected.map_or(0, flip)).map(flip).collect()
}

pub fn rows(solver: &Solver, coords: Coords, room: Room, selected: Option<usize>) -> Vec<Row> {
    let shown = shown(solver, room.rows, selected);
    let mut rows = match solver {
        Solver::Walk(_) => calls(solver, coords, &shown, room.columns),
        Solver::Queue(_) => queue(solver, coords, &shown, room.columns),
        Solver::Making(making) => making::rows(making, coords, room),
    };
    // The size of Kruskal's is that of its sets, and its rows are walls.
    let lists_its_size = solver.making().is_none_or(|making| making.keeps() != Keeps::Sets);
    if selected.is_none() && lists_its_size && solver.size() > rows.len() && rows.len() >= ROWS_TO_SPARE_ONE {
        rows.pop();
        rows.push(vec![Phrase::new(tr!("stack-more", more = count(solver.size() - rows.len())), Tone::Dim)]);
    }
    if let Some(at) = shown.iter().position(|&at| Some(at) == selected) {
        rows[at] = vec![Phrase::selected(rows[at].iter().map(|phrase| &phrase.text[..]).collect(), Tone::Lit)];
    }
    rows
}

fn calls(solver: &Solver, coords: Coords, depths: &[usize], columns: usize) -> Vec<Row> {
    let (words, longest) = (FrameWords::new(solver), longest_name(solver.maze(), coords));
    // Another program's functions and reasons are unknown.
    let is_replay = solver.acts_played().is_some();
    let has_function = solver.has_calls() && width(&call(&longest)) + WORDS_WIDTH <= columns;
    let name_width = if has_function { width(&call(&longest)) + 2 } else { width(&longest) + 1 };
    let row = |&depth: &usize| {
        let cell = coords.show(solver.maze().pos(solver.walk()?.cell_at(depth)?));
        let name = padded(&if has_function { call(&cell) } else { cell }, name_width);
        let words = if is_replay { String::new() } else { words.of(depth).to_owned() };
        Some(if depth + 1 == solver.size() {
            let words = if name_width + width(&words) <= columns { words } else { tr!("stack-running") };
            vec![Phrase::strong(name + &words, Tone::Accent)]
        } else {
            vec![Phrase::new(name, Tone::Plain), Phrase::new(words, Tone::Dim)]
        })
    };
    depths.iter().filter_map(row).collect()
}

fn queue(solver: &Solver, coords: Coords, places: &[usize], columns: usize) -> Vec<Row> {
    let name_width = width(&longest_name(solver.maze(), coords));
    let (sentences, next) = (solver.description().sentences, tr!("stack-first-in-line"));
    let shown = Vec::from_iter(solver.queue().skip(places.first().copied().unwrap_or(0)).take(places.len()));
    let entry = |id, &Waiting { cell, mark, distance }: &Waiting| {
        let cell = padded(&coords.show(solver.maze().pos(cell)), name_width);
        tr!(solver.worded(id), cell = cell, depth = solver.numbered(mark), distance = distance, sum = mark + distance)
    };
    // Long numbers need the room of the words, or the sum would be cut off.
    let fits = |waiting| width(&entry(sentences.entry_in_words, waiting)) <= columns;
    let id = if columns >= ENTRY_WIDTH && shown.iter().all(fits) { sentences.entry_in_words } else { sentences.entry };
    let row = |(&place, waiting): (&usize, &Waiting)| {
        let text = entry(id, waiting);
        vec![match place {
            0 if width(&text) + 2 + width(&next) <= columns => Phrase::strong(format!("{text}  {next}"), Tone::Accent),
            0 => Phrase::strong(text, Tone::Accent),
            _ => Phrase::new(text, Tone::Plain),
        }]
    };
    places.iter().zip(&shown).map(row).collect()
}
