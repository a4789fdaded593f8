//! A question that is answered with one key.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::frame;
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::effect::{Dialog, Effect};
use crate::tui::keys::{Action, Hint, Keymap};
use crate::tui::painter::{Painter, wrapped};
use crate::tui::theme::Tone;

/// Esc closes it, unless Esc is one of its answers.
pub struct Question {
    title: String,
    text: String,
    answers: Vec<Answer>,
}

struct Answer {
    /// The key of the first action is shown.
    actions: &'static [Action],
    label: String,
    effect: Effect,
}

impl Question {
    pub fn new(title: String, text: String) -> Question {
        Question { title, text, answers: Vec::new() }
    }

    pub fn answer(mut self, actions: &'static [Action], label: String, effect: Effect) -> Question {
        self.answers.push(Answer { actions, label, effect });
        self
    }

    /// Lists Esc as an answer that changes nothing.
    pub fn or_stay(self) -> Question {
        self.answer(&[Action::Escape], tr!("answer-stay"), Effect::None)
    }
}

impl Dialog for Question {
    fn keymap(&self) -> Keymap {
        Keymap::Question
    }

    /// A question names its own keys.
    fn hints(&self) -> &'static [Hint] {
        &[]
    }

    fn update(&mut self, action: Action, _: &Context) -> Option<Effect> {
        match self.answers.iter().position(|answer| answer.actions.contains(&action)) {
            Some(at) => Some(self.answers.remove(at).effect),
            None => (action == Action::Escape).then_some(Effect::None),
        }
    }

    fn draw(&self, painter: &mut Painter, screen: Rect) -> Option<Position> {
        let (theme, width) = (painter.theme, frame::width(screen));
        let spans = |answer: &Answer| {
            let key = Span::styled(Keymap::Question.key_for(answer.actions[0]), theme.strong(Tone::Accent));
            [key, Span::raw(format!(" {}  ", answer.label))]
        };
        let mut lines = wrapped(&self.text, width, theme.tone(Tone::Plain));
        lines.extend((frame::room(screen).height > 2).then(Line::default));
        let one_line: Line = self.answers.iter().flat_map(spans).collect();
        if one_line.width() <= usize::from(width) + 2 {
            lines.push(one_line);
        } else {
            lines.extend(self.answers.iter().map(spans).map(Line::from_iter));
        }
        frame::draw_lines(painter, screen, &self.title, lines, None)
    }
}
