//! The solver's pseudocode, with the line that made the latest event lit.

use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::{cut_to, titled, wrapped, write};
use crate::text::sentence;
use crate::tui::app::App;
use crate::tui::narrate;
use crate::tui::session::Source;
use crate::tui::theme::Tone;

pub fn draw(app: &App, buffer: &mut Buffer) {
    let (theme, player) = (app.settings.theme, &app.session.player);
    let solver = player.lead().solver();
    if let Source::Replay(replay, _) = &player.sources[0] {
        let body = titled(buffer, theme, app.layout.code, "verdict", false);
        let tone = if replay.ending.right { Tone::Good } else { Tone::Bad };
        // At the end the verdict is the sentence under the maze.
        let text = match (player.lead().is_done(), replay.ending.right) {
            (false, _) => sentence(&replay.ending.sentence),
            (true, true) => "Right.".into(),
            (true, false) => "Wrong. Step back to see how it came to this.".into(),
        };
        let mut lines = wrapped(&text, body.width.saturating_sub(1), theme.tone(tone));
        cut_to(&mut lines, body.height.into());
        return write(buffer, body, lines);
    }
    let body = titled(buffer, theme, app.layout.code, &solver.config().to_string(), false);
    let code = narrate::code(solver.config()).map(|(text, kinds)| {
        if solver.latest().is_some_and(|event| kinds.contains(&event.kind)) {
            Line::styled(format!("▶{text:0$}", usize::from(body.width).saturating_sub(2)), theme.selected(Tone::Accent))
        } else {
            Line::raw(format!(" {text}"))
        }
    });
    let promise = wrapped(narrate::promise(solver.config()), body.width.saturating_sub(1), theme.tone(Tone::Dim));
    let fits = code.len() + promise.len() <= usize::from(body.height);
    write(buffer, body, code.into_iter().chain(promise.into_iter().filter(|_| fits)));
}
