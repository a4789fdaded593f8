//! The stack as its calls, from the latest; or the queue from its front.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::maze::{Cell, Pos};
use crate::narrator::{FrameWords, call};
use crate::solver::{Solver, Waiting};
use crate::text::{count, tr, width};
use crate::tui::layout::stack_rows;
use crate::tui::painter::{Painter, padded};
use crate::tui::theme::Tone;

/// The columns that a row keeps for its words. A pane that has too few leaves out the name of the function.
const WORDS_WIDTH: usize = 15;
/// The narrowest queue in which each number has its word.
const ENTRY_WIDTH: usize = 34;

pub fn draw(painter: &mut Painter, pane: Rect, solver: &Solver, selected: Option<usize>) {
    let id = if solver.walk().is_some() { "stack-title" } else { "stack-queue-title" };
    let area = painter.title(pane, &tr!(id, size = count(solver.size())), selected.is_some());
    let (rows, columns) = (stack_rows(pane, solver, selected), usize::from(area.width));
    let mut lines = if solver.walk().is_some() {
        calls(painter, solver, &rows, columns)
    } else {
        queue(painter, solver, &rows, columns)
    };
    if let Some(at) = rows.iter().position(|&at| Some(at) == selected) {
        lines[at] = Line::styled(lines[at].to_string(), painter.theme.selected(Tone::Lit));
    }
    painter.write(area, lines);
}

fn name(painter: &Painter, solver: &Solver, cell: Cell) -> String {
    painter.coords.show(solver.maze().pos(cell))
}

fn longest_name(painter: &Painter, solver: &Solver) -> String {
    painter.coords.show(Pos::new(solver.maze().rows() - 1, solver.maze().cols() - 1))
}

fn calls(painter: &Painter, solver: &Solver, depths: &[usize], columns: usize) -> Vec<Line<'static>> {
    let (theme, words, longest) = (painter.theme, FrameWords::new(solver), longest_name(painter, solver));
    // Another program's functions and reasons are unknown.
    let is_replay = solver.acts_played().is_some();
    let has_function = !is_replay && width(&call(&longest)) + WORDS_WIDTH <= columns;
    let name_width = if has_function { width(&call(&longest)) + 2 } else { width(&longest) + 1 };
    let line = |&depth: &usize| {
        let cell = name(painter, solver, solver.walk()?.cell_at(depth)?);
        let name = padded(&if has_function { call(&cell) } else { cell }, name_width);
        let words = if is_replay { String::new() } else { words.of(depth).to_owned() };
        Some(if depth + 1 == solver.size() {
            let words = if name_width + width(&words) <= columns { words } else { tr!("stack-running") };
            Line::styled(name + &words, theme.strong(Tone::Accent))
        } else {
            Line::from_iter([Span::raw(name), Span::styled(words, theme.tone(Tone::Dim))])
        })
    };
    depths.iter().filter_map(line).collect()
}

fn queue(painter: &Painter, solver: &Solver, places: &[usize], columns: usize) -> Vec<Line<'static>> {
    let (theme, name_width) = (painter.theme, width(&longest_name(painter, solver)));
    let (sentences, next) = (solver.description().sentences, tr!("stack-leaves-next"));
    let id = if columns >= ENTRY_WIDTH { sentences.entry_in_words } else { sentences.entry };
    let line = |(&place, Waiting { cell, mark, distance }): (&usize, Waiting)| {
        let cell = padded(&name(painter, solver, cell), name_width);
        let text = tr!(solver.worded(id), cell = cell, depth = mark, distance = distance, sum = mark + distance);
        match place {
            0 if width(&text) + 2 + width(&next) <= columns => {
                Line::styled(format!("{text}  {next}"), theme.strong(Tone::Accent))
            }
            0 => Line::styled(text, theme.strong(Tone::Accent)),
            _ => Line::raw(text),
        }
    };
    places.iter().zip(solver.queue().skip(places.first().copied().unwrap_or(0))).map(line).collect()
}
