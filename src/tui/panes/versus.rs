//! Side by side: one side's title, score and sentence.

use ratatui::layout::Margin;
use ratatui::text::Line;

use super::message::{self, Message};
use crate::pane::versus;
use crate::timeline::Lockstep;
use crate::tui::context::Remark;
use crate::tui::layout::Board;
use crate::tui::painter::Painter;
use crate::tui::theme::Tone;

pub fn draw(painter: &mut Painter, board: Board, runs: &Lockstep, side: usize, sentence: Option<Remark>) {
    let timeline = &runs.all()[side];
    painter.title(board.title, &versus::title(timeline, runs.all()), side == runs.lead_index());
    let score = versus::score(timeline).map(|score| Line::styled(score, painter.theme.tone(Tone::Dim)));
    painter.write(board.score.inner(Margin::new(1, 0)), score);
    message::draw(painter, board.sentence, Message { headline: sentence, ..Message::default() });
}
