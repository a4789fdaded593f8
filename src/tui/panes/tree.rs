//! The search tree as an outline: a row for each corridor, indented under the fork that it leaves.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::stack::arrow;
use super::{titled, window, wrapped, write};
use crate::text::counted;
use crate::timeline::{Branch, Tip};
use crate::tui::app::App;
use crate::tui::session::{Focus, Session};
use crate::tui::theme::Tone;

/// The columns kept for a row's text.
const TEXT: usize = 20;

fn selected(session: &Session) -> Option<usize> {
    if let Focus::Branch(at) = session.focus { Some(at) } else { None }
}

/// The branches that the pane shows. They end with the latest, and take in the head.
pub fn rows(session: &Session, pane: Rect) -> Range<usize> {
    window(session.tree.as_ref().map_or(0, Vec::len), selected(session), pane)
}

pub fn draw(app: &App, buffer: &mut Buffer) {
    let (theme, session) = (app.settings.theme, &app.session);
    let Some(tree) = &session.tree else { return };
    let area = titled(buffer, theme, app.layout.tree, "search tree", selected(session).is_some());
    if tree.is_empty() {
        let has_stack = session.player.lead().solver().walk().is_some();
        let text = if has_stack {
            "It grows with the first step."
        } else {
            "This solver keeps a queue, so it has no recursion to draw."
        };
        return write(buffer, area, wrapped(text, area.width, theme.tone(Tone::Dim)));
    }
    let rows = rows(session, app.layout.tree);
    // Levels slide off to the left as the tree deepens, and narrow before they do.
    let levels = || tree[rows.clone()].iter().map(|branch| branch.level);
    let (shallowest, deepest) = (levels().min().unwrap_or(0).saturating_sub(1), levels().max().unwrap_or(0));
    let room = usize::from(area.width).saturating_sub(TEXT).max(2);
    let indent = if 2 * (deepest - shallowest) <= room { 2 } else { 1 };
    let hidden = shallowest.max(deepest.saturating_sub(room / indent));
    let lines = rows.clone().map(|at| {
        let (text, tone) = describe(app, &tree[at]);
        let style = match () {
            _ if selected(session) == Some(at) => theme.selected(Tone::Lit),
            _ if tree[at].on_stack => theme.strong(tone),
            _ => theme.tone(tone),
        };
        Line::from_iter([
            Span::styled(guides(tree, at, hidden, indent), theme.tone(Tone::Dim)),
            Span::styled(text, style),
        ])
    });
    write(buffer, area, lines);
}

/// The lines to the left of a branch, for the levels past `hidden`.
fn guides(tree: &[Branch], at: usize, hidden: usize, indent: usize) -> String {
    let lineage = std::iter::successors(Some(&tree[at]), |branch| Some(&tree[branch.parent?]));
    let shown = lineage.take_while(|branch| branch.level > hidden).enumerate();
    let mut pieces: Vec<&str> = shown
        .map(|(above, branch)| match (above, branch.is_last) {
            (0, true) => "╰─",
            (0, false) => "├─",
            (_, true) => "  ",
            (_, false) => "│ ",
        })
        .collect();
    pieces.reverse();
    pieces.iter().flat_map(|piece| piece.chars().take(indent)).collect()
}

fn describe(app: &App, branch: &Branch) -> (String, Tone) {
    let last = branch.cells[branch.cells.len() - 1];
    let lead = branch.dir.map_or(String::new(), |dir| format!("{}{} ", arrow(dir), branch.cells.len()));
    let (sign, tip) = match branch.tip {
        Tip::Fork => ('○', String::new()),
        Tip::Head => ('◆', " here".into()),
        Tip::Solution => ('★', format!(" {}", counted(branch.depth, "move"))),
        Tip::DeadEnd => ('✗', String::new()),
        Tip::Pruned => ('×', " pruned".into()),
    };
    let tone = match branch {
        Branch { tip: Tip::Solution, .. } => Tone::Good,
        Branch { on_stack: true, .. } => Tone::Accent,
        Branch { fruitful: true, .. } => Tone::Plain,
        _ => Tone::Dim,
    };
    (format!("{lead}{sign} {}{tip}", app.settings.coords.show(app.session.maze.pos(last))), tone)
}
