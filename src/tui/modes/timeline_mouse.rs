//! Clicking and dragging on the timeline.

use std::time::Instant;

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::tui::panes::timeline;
use crate::tui::session::{Scale, Session};

/// Gives whether the event was for the timeline.
pub fn update(mouse: MouseEvent, session: &mut Session, now: Instant) -> bool {
    let (held, area) = (session.held_column.take(), session.view.layout.timeline);
    let Some(scale) = Scale::new(&session.player, &session.open.facts) else { return false };
    let (line, _) = timeline::split(area, scale);
    let is_for_timeline = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => area.contains(Position::new(mouse.column, mouse.row)),
        MouseEventKind::Drag(_) | MouseEventKind::Up(_) => held.is_some(),
        _ => false,
    };
    if !is_for_timeline || line.is_empty() {
        return false;
    }
    let column = mouse.column.clamp(line.x, line.right() - 1) - line.x;
    if held != Some(column) || mouse.kind.is_down() {
        let target = scale.target(column, line.width);
        session.player.seek(target, now);
    }
    session.held_column = (!mouse.kind.is_up()).then_some(column);
    true
}
