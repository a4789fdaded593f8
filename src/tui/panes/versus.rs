//! Side by side: one side's title, score and sentence.

use ratatui::layout::Margin;
use ratatui::text::Line;

use super::message::{self, Message};
use crate::text::tr;
use crate::timeline::Lockstep;
use crate::tui::context::Remark;
use crate::tui::layout::Board;
use crate::tui::narrate;
use crate::tui::painter::Painter;
use crate::tui::theme::Tone;

pub fn draw(painter: &mut Painter, board: Board, runs: &Lockstep, side: usize, sentence: Remark) {
    let timeline = &runs.all()[side];
    let config = timeline.solver().config();
    let has_own_order = runs.all().iter().any(|other| other.solver().config().order != config.order);
    let solver = if has_own_order {
        tr!("versus-with-order", solver = config.title(), order = config.order_in_words())
    } else {
        config.title()
    };
    let title = if timeline.is_done() {
        tr!("versus-finished", solver = solver, step = timeline.step())
    } else if runs.step().is_relative() && !timeline.step().is_relative() {
        tr!("versus-left-behind", solver = solver)
    } else {
        solver
    };
    painter.title(board.title, &title, side == runs.lead_index());
    let score = narrate::score(timeline).map(|score| Line::styled(score, painter.theme.tone(Tone::Dim)));
    painter.write(board.score.inner(Margin::new(1, 0)), score);
    message::draw(painter, board.sentence, Message { headline: Some(sentence), ..Message::default() });
}
