//! A question that is answered with one key.

use std::cell::Cell;
use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::frame;
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::effect::{Dialog, Effect};
use crate::tui::keys::{Action, Hint, Keymap};
use crate::tui::painter::{Painter, wrapped};
use crate::tui::theme::Tone;

/// A guarded question appears once no key has come for this long.
const PAUSE: Duration = Duration::from_millis(250);

/// Esc closes it, unless Esc is one of its answers.
pub struct Question {
    title: String,
    text: String,
    answers: Vec<Answer>,
    guard: Option<Guard>,
}

/// Keeps keys that were typed ahead from giving an answer that destroys work.
struct Guard {
    action: Action,
    stage: Cell<Stage>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    New,
    HiddenUntil(Instant),
    ToBeDrawn,
    Drawn,
}

struct Answer {
    /// The key of the first action is shown.
    actions: &'static [Action],
    label: String,
    effect: Effect,
}

impl Question {
    pub fn new(title: String, text: String) -> Question {
        Question { title, text, answers: Vec::new(), guard: None }
    }

    pub fn answer(mut self, actions: &'static [Action], label: String, effect: Effect) -> Question {
        self.answers.push(Answer { actions, label, effect });
        self
    }

    /// Marks the answer that destroys work. It counts only once the question has been drawn, and the question is not
    /// drawn until the keys pause.
    pub fn guard(self, action: Action) -> Question {
        Question { guard: Some(Guard { action, stage: Cell::new(Stage::New) }), ..self }
    }

    fn unseen_guard(&self) -> Option<&Guard> {
        self.guard.as_ref().filter(|guard| guard.stage.get() != Stage::Drawn)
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
        if self.unseen_guard().is_some_and(|guard| guard.action == action) {
            return None;
        }
        match self.answers.iter().position(|answer| answer.actions.contains(&action)) {
            Some(at) => Some(self.answers.remove(at).effect),
            None => (action == Action::Escape).then_some(Effect::None),
        }
    }

    fn note_key(&mut self) {
        if let Some(guard) = self.unseen_guard() {
            guard.stage.set(Stage::New);
        }
    }

    fn next_due(&self) -> Option<Instant> {
        if let Stage::HiddenUntil(time) = self.guard.as_ref()?.stage.get() { Some(time) } else { None }
    }

    fn poll(&mut self, context: &Context) -> Option<Effect> {
        self.guard.as_ref()?.stage.update(|stage| match stage {
            Stage::New => Stage::HiddenUntil(context.now + PAUSE),
            Stage::HiddenUntil(time) if context.now >= time => Stage::ToBeDrawn,
            _ => stage,
        });
        None
    }

    fn draw(&self, painter: &mut Painter, screen: Rect) -> Option<Position> {
        if let Some(guard) = &self.guard {
            match guard.stage.get() {
                Stage::New | Stage::HiddenUntil(_) => return None,
                Stage::ToBeDrawn | Stage::Drawn => guard.stage.set(Stage::Drawn),
            }
        }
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
