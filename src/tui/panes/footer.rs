//! The few keys that matter now.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::text::tr;
use crate::tui::keys::hints::{COMMANDS, HELP};
use crate::tui::keys::{Hint, Keymap};
use crate::tui::painter::Painter;
use crate::tui::theme::Tone;

pub fn draw(painter: &mut Painter, area: Rect, keymap: Keymap, hints: &[Hint]) {
    let line = |&(actions, id): &Hint| {
        let keys: String = actions.iter().map(|&action| keymap.key_for(action)).collect();
        let keys = Span::styled(format!(" {keys}"), painter.theme.strong(Tone::Accent));
        Line::from_iter([keys, Span::raw(format!(" {} ", tr!(id)))])
    };
    let mut shown: Vec<(Hint, Line)> = hints.iter().map(|hint| (*hint, line(hint))).collect();
    // The commands and the help are the last to go, since they lead to all the others.
    while shown.len() > 1 && shown.iter().map(|(_, line)| line.width()).sum::<usize>() > usize::from(area.width) + 1 {
        shown.remove(shown.iter().rposition(|(hint, _)| ![COMMANDS, HELP].contains(hint)).unwrap_or(0));
    }
    painter.write(area, [Line::from_iter(shown.into_iter().flat_map(|(_, line)| line))]);
}
