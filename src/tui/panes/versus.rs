//! Side by side: one side's title, counters and sentence.

use ratatui::layout::Margin;

use super::counters;
use super::message::{self, Message};
use crate::text::tr;
use crate::timeline::Lockstep;
use crate::tui::context::Remark;
use crate::tui::layout::{Board, cut_top};
use crate::tui::painter::Painter;

pub fn draw(painter: &mut Painter, board: Board, runs: &Lockstep, side: usize, sentence: Remark) {
    let timeline = &runs.all()[side];
    let solver = timeline.solver().config();
    let title = if timeline.is_done() {
        tr!("versus-finished", solver = solver)
    } else if runs.step().is_relative() && !timeline.step().is_relative() {
        tr!("versus-left-behind", solver = solver)
    } else {
        solver.to_string()
    };
    painter.title(board.title, &title, side == runs.lead_index());

    let [entered, fullest, best] = counters::of_search(timeline);
    let steps = (tr!("counter-steps"), timeline.step().to_string());
    let found = (tr!("counter-solution"), timeline.number().map_or("–".into(), |number| number.fitted(12)));
    let mut area = board.summary;
    let lines = counters::lines_of(painter.theme, area.width.saturating_sub(2), [steps, best, entered, fullest, found]);
    painter.write(cut_top(&mut area, lines.len() as u16).inner(Margin::new(1, 0)), lines);
    message::draw(painter, area, Message { headline: Some(sentence), ..Message::default() });
}
