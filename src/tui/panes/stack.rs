//! The stack from its top, with what became of each frame's directions; or the queue from its front.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{body, titled, write};
use crate::maze::{Cell, Dir};
use crate::solver::{Method, QueueSearch, Solver, Verdict, Walk};
use crate::text::grouped;
use crate::tui::app::App;
use crate::tui::layout::cut_bottom;
use crate::tui::session::{Focus, Session};
use crate::tui::theme::Tone;

/// What the signs mean, the least obvious first, for as many rows as can be spared.
const KEY: [&str; 3] = ["?next #wall ·path", "◆now ✓tried |edge", "=already marked"];

/// The rows at the bottom of a body this tall that explain the others.
fn key_rows(height: u16) -> u16 {
    u16::from(height >= 5) + u16::from(height >= 9) + u16::from(height >= 13)
}

pub fn arrow(dir: Dir) -> char {
    ['↑', '↓', '←', '→'][dir as usize]
}

/// A verdict's sign, its word and its tone.
fn sign(verdict: Verdict) -> (char, &'static str, Tone) {
    match verdict {
        Verdict::Untried => ('?', "next", Tone::Plain),
        Verdict::Current => ('◆', "now", Tone::Accent),
        Verdict::Tried => ('✓', "tried", Tone::Good),
        Verdict::Outside => ('|', "edge", Tone::Dim),
        Verdict::Wall => ('#', "wall", Tone::Dim),
        Verdict::OnPath => ('·', "path", Tone::Dim),
        Verdict::Marked(_) => ('=', "mark", Tone::Info),
    }
}

fn selected(session: &Session) -> Option<usize> {
    if let Focus::Frame(at) = session.focus { Some(at) } else { None }
}

/// The depths of the frames, or the places in the queue, that the pane shows, from its first row.
pub fn rows(session: &Session, pane: Rect) -> Vec<usize> {
    let (solver, height) = (session.player.lead().solver(), body(pane).height);
    let (size, shown) = (solver.size(), usize::from(height - key_rows(height)));
    let flip = |at: usize| if solver.walk().is_some() { size.saturating_sub(at + 1) } else { at };
    let first = selected(session).map_or(0, |at| (flip(at) + 1 + shown / 3).min(size).saturating_sub(shown));
    (first..size.min(first + shown)).map(flip).collect()
}

pub fn draw(app: &App, buffer: &mut Buffer) {
    let (theme, session) = (app.settings.theme, &app.session);
    let solver = session.player.lead().solver();
    let title = format!("{} {}", if solver.walk().is_some() { "stack" } else { "queue" }, grouped(solver.size()));
    let mut area = titled(buffer, theme, app.layout.stack, &title, selected(session).is_some());
    let rows = rows(session, app.layout.stack);
    let widest =
        app.settings.coords.show(crate::maze::Pos::new(session.maze.rows() - 1, session.maze.cols() - 1)).len();
    let place = |cell: Cell| format!("{:widest$}", app.settings.coords.show(session.maze.pos(cell)));
    let in_words = usize::from(area.width) >= widest + 4 * 7;
    let (mut lines, key) = match solver {
        Solver::Queue(search) => queue(search, &rows, place),
        Solver::Script(script) => {
            (rows.iter().filter_map(|&at| script.cell_at(at)).map(place).map(Line::raw).collect(), Vec::new())
        }
        Solver::Walk(walk) => {
            let lines = rows.iter().map(|&depth| frame(app, walk, depth, place, in_words)).collect();
            let signs = if walk.config().method == Method::Backtrack { &KEY[..2] } else { &KEY };
            (lines, if in_words { Vec::new() } else { signs.into() })
        }
    };
    if let Some(at) = rows.iter().position(|&at| Some(at) == selected(session)) {
        lines[at] = Line::styled(lines[at].to_string(), theme.selected(Tone::Lit));
    }
    if !lines.is_empty() {
        let rows = key_rows(area.height).min(key.len() as u16);
        write(buffer, cut_bottom(&mut area, rows), key.into_iter().map(|row| Line::styled(row, theme.tone(Tone::Dim))));
    }
    write(buffer, area, lines);
}

fn frame(app: &App, walk: &Walk, depth: usize, place: impl Fn(Cell) -> String, in_words: bool) -> Line<'static> {
    let (theme, cell) = (app.settings.theme, walk.cell_at(depth).unwrap_or(walk.maze().start()));
    let style = if depth + 1 == walk.size() { theme.strong(Tone::Accent) } else { theme.tone(Tone::Plain) };
    let mut line = Line::from(Span::styled(place(cell), style));
    if walk.maze().is_goal(cell) {
        line.push_span(Span::styled(" goal", theme.strong(Tone::Good)));
        return line;
    }
    // Long coordinates leave no room for spaces.
    let gap = if usize::from(body(app.layout.stack).width) >= line.width() + 12 { " " } else { "" };
    for (dir, verdict) in walk.verdicts(depth) {
        let (sign, word, tone) = sign(verdict);
        let text = if in_words { format!(" {}{word:5}", arrow(dir)) } else { format!("{gap}{}{sign}", arrow(dir)) };
        line.push_span(Span::styled(text, theme.tone(tone)));
    }
    line
}

fn queue(
    search: &QueueSearch,
    rows: &[usize],
    place: impl Fn(Cell) -> String,
) -> (Vec<Line<'static>>, Vec<&'static str>) {
    let method = search.config().method;
    let lines = search.queue().skip(rows.first().copied().unwrap_or(0)).take(rows.len()).map(|waiting| {
        let (place, depth, distance) = (place(waiting.cell), waiting.depth, waiting.distance);
        Line::raw(match method {
            Method::Astar => format!("{place} {depth}+{distance}={}", depth + distance),
            Method::Greedy => format!("{place} {distance}"),
            _ => format!("{place} {depth}"),
        })
    });
    let key = match method {
        Method::Astar => "depth+distance",
        Method::Greedy => "cell, distance",
        _ => "cell, depth",
    };
    (lines.collect(), vec![key])
}
