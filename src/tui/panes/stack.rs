//! The stack from its top, with what became of each frame's directions; or the queue from its front.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::maze::{Cell, Pos};
use crate::solver::{Solver, Verdict, Waiting, Way};
use crate::text::{grouped, tr};
use crate::tui::layout::{cut_bottom, stack_legend_rows, stack_rows};
use crate::tui::painter::{Painter, padded};
use crate::tui::theme::{Theme, Tone};

/// The ids of the rows that explain the signs, the most needed first.
const SIGN_LEGEND: [&str; 3] = ["stack-signs-first", "stack-signs-second", "stack-signs-marks"];
/// The columns for the word on one direction.
const WORD_WIDTH: usize = 5;

/// The arrow for each direction.
pub const ARROWS: [char; 4] = ['↑', '↓', '←', '→'];

/// Each verdict's sign, the id of its word, and its tone.
const SIGNS: [(char, &str, Tone); 7] = [
    ('?', "stack-next", Tone::Plain),
    ('◆', "stack-now", Tone::Accent),
    ('✓', "stack-tried", Tone::Good),
    ('|', "stack-edge", Tone::Dim),
    ('#', "stack-wall", Tone::Dim),
    ('·', "stack-path", Tone::Dim),
    ('=', "stack-mark", Tone::Info),
];

fn place_in_signs(verdict: Verdict) -> usize {
    match verdict {
        Verdict::Untried => 0,
        Verdict::Current => 1,
        Verdict::Tried => 2,
        Verdict::Outside => 3,
        Verdict::Wall => 4,
        Verdict::OnPath => 5,
        Verdict::Marked(_) => 6,
    }
}

pub fn draw(painter: &mut Painter, pane: Rect, solver: &Solver, selected: Option<usize>) {
    let (theme, coords, maze) = (painter.theme, painter.coords, solver.maze());
    let title = if solver.walk().is_some() { "stack-title" } else { "stack-queue-title" };
    let mut area = painter.title(pane, &tr!(title, size = grouped(solver.size())), selected.is_some());
    let rows = stack_rows(pane, solver, selected);
    let name_width = coords.show(Pos::new(maze.rows() - 1, maze.cols() - 1)).len();
    let name = |cell: Cell| padded(&coords.show(maze.pos(cell)), name_width);
    let method = solver.description();
    let cells = rows.iter().filter_map(|&depth| solver.walk()?.cell_at(depth));
    let (mut lines, legend): (Vec<Line>, &[&str]) = match solver.walk() {
        None => (queue(solver, &rows, name), &[method.sentences.entry_key]),
        // Another program's reasons are unknown.
        Some(_) if solver.acts_played().is_some() => (cells.map(name).map(Line::raw).collect(), &[]),
        Some(_) => {
            let each = usize::from(area.width).saturating_sub(name_width) / 4;
            let (in_words, gap) = (each >= WORD_WIDTH + 2, if each >= 3 { " " } else { "" });
            // Each text is made once, not for each of the many rows.
            let spans = SIGNS.map(|(sign, word, tone)| {
                let text = if in_words { padded(&tr!(word), WORD_WIDTH) } else { sign.into() };
                ARROWS.map(|arrow| Span::styled(format!("{gap}{arrow}{text}"), theme.tone(tone)))
            });
            let rows_of_legend = if in_words { 0 } else { 2 + usize::from(method.keeps_marks) };
            (cells.map(|cell| frame(theme, solver, cell, name(cell), &spans)).collect(), &SIGN_LEGEND[..rows_of_legend])
        }
    };
    if let Some(at) = rows.iter().position(|&at| Some(at) == selected) {
        lines[at] = Line::styled(lines[at].to_string(), theme.selected(Tone::Lit));
    }
    if !lines.is_empty() {
        let place = cut_bottom(&mut area, stack_legend_rows(pane).min(legend.len() as u16));
        painter.write(place, legend.iter().map(|id| Line::styled(tr!(id), theme.tone(Tone::Dim))));
    }
    painter.write(area, lines);
}

/// One row of a stack. `spans` has the text for each of the `SIGNS` and each direction.
fn frame(theme: Theme, solver: &Solver, cell: Cell, name: String, spans: &[[Span<'static>; 4]]) -> Line<'static> {
    let style = if solver.head() == Some(cell) { theme.strong(Tone::Accent) } else { theme.tone(Tone::Plain) };
    let mut line = Line::from(Span::styled(name, style));
    if solver.maze().is_goal(cell) {
        line.push_span(Span::styled(format!(" {}", tr!("stack-goal")), theme.strong(Tone::Good)));
        return line;
    }
    for Way { dir, verdict, .. } in solver.ways(cell) {
        line.push_span(spans[place_in_signs(verdict)][dir as usize].clone());
    }
    line
}

fn queue(solver: &Solver, rows: &[usize], name: impl Fn(Cell) -> String) -> Vec<Line<'static>> {
    let shown = solver.queue().skip(rows.first().copied().unwrap_or(0)).take(rows.len());
    let id = solver.description().sentences.entry;
    let text = |Waiting { cell, depth, distance }| {
        tr!(id, cell = name(cell), depth = depth, distance = distance, sum = depth + distance)
    };
    shown.map(text).map(Line::raw).collect()
}
