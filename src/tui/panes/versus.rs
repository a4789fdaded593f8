//! Side by side: each maze's title, counters and sentence.

use ratatui::buffer::Buffer;
use ratatui::layout::Margin;

use super::counters::{flowed, tallies};
use super::{message, titled, write};
use crate::tui::app::App;
use crate::tui::layout::cut_top;

pub fn draw(app: &App, buffer: &mut Buffer) {
    let (theme, runs) = (app.settings.theme, &app.session.player.runs);
    for (at, (board, timeline)) in app.layout.boards.iter().zip(runs.all()).enumerate() {
        if board.title.is_empty() {
            continue;
        }
        let is_left_behind = runs.step().is_relative() && !timeline.step().is_relative();
        let state = if timeline.is_done() {
            ", finished"
        } else if is_left_behind {
            ", left behind"
        } else {
            ""
        };
        let title = format!("{}{state}", timeline.solver().config());
        titled(buffer, theme, board.title, &title, at == runs.lead_index());
        let ([entered, deepest, best], steps) = (tallies(timeline), ("steps", timeline.step().to_string()));
        let found = ("solution", timeline.number().map_or("–".into(), |number| number.fitted(12)));
        let lines = flowed(theme, board.account.width.saturating_sub(2), [steps, best, entered, deepest, found]);
        let mut area = board.account;
        write(buffer, cut_top(&mut area, lines.len() as u16).inner(Margin::new(1, 0)), lines);
        message::show(buffer, theme, area, Some(message::headline(app, at)), &[], false);
    }
}
