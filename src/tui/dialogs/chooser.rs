//! A list to choose from by name. Typing filters it.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use tui_input::Input;

use super::{frame, text_field};
use crate::maze::Moves;
use crate::pane::first_rows;
use crate::text::{Locale, narrowed, padded, tr, width};
use crate::tui::context::Context;
use crate::tui::effect::{Dialog, Effect};
use crate::tui::keys::{Action, Command, Direction, Hint, Keymap, hints};
use crate::tui::painter::Painter;
use crate::tui::theme::Tone;

const MOST_ROWS: u16 = 14;

pub struct Choice {
    pub name: String,
    /// Shown on the right, such as a command's keys.
    pub note: String,
    pub effect: Effect,
}

pub struct Chooser {
    title: String,
    choices: Vec<Choice>,
    /// For each choice, the words that find it.
    words: Vec<String>,
    field: Input,
    /// A place among the choices that match.
    selected: usize,
}

impl Choice {
    /// How well its `name` matches the `typed` words: the less, the better. `None` if it lacks one of them.
    fn distance(&self, name: &str, typed: &str) -> Option<usize> {
        let of_word = |wanted: &str| {
            let (is_key, wanted) = (self.note.split(' ').any(|key| key == wanted), wanted.to_lowercase());
            let words = || name.split(|letter: char| !letter.is_alphanumeric());
            let is_word = words().any(|word| word == wanted);
            let begins_word = words().any(|word| word.starts_with(&wanted));
            let is_value = name.rsplit_once(": ").is_some_and(|(_, value)| value == wanted);
            [is_key, is_value, is_word, begins_word, name.contains(&wanted)].into_iter().position(|holds| holds)
        };
        typed.split_whitespace().map(of_word).sum()
    }
}

impl Chooser {
    pub fn new(title: String, choices: Vec<Choice>) -> Chooser {
        let words = choices.iter().map(|choice| narrowed(&choice.name).to_lowercase()).collect();
        Chooser { title, choices, words, field: Input::default(), selected: 0 }
    }

    /// Every command of `keymap`, with its keys. The manual is in English, so the English names find them too.
    pub fn commands(keymap: Keymap, moves: Moves) -> Chooser {
        let choice =
            |Command { name, keys, action }| Choice { name, note: keys.join(" "), effect: Effect::Act(action) };
        let mut chooser = Chooser::new(tr!("commands-title"), keymap.commands(moves).into_iter().map(choice).collect());
        for (words, english) in chooser.words.iter_mut().zip(Locale::ENGLISH.during(|| keymap.commands(moves))) {
            *words += &format!(" {}", english.name.to_lowercase());
        }
        chooser
    }

    /// The places of the choices that match, the best first.
    fn matching(&self) -> Vec<usize> {
        let ranked = |(at, choice): (usize, &Choice)| Some((choice.distance(&self.words[at], self.field.value())?, at));
        let mut ranked: Vec<_> = self.choices.iter().enumerate().filter_map(ranked).collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, at)| at).collect()
    }

    /// The rows for choices. The number stays the same while the user types, so that the frame stands still.
    fn rows(&self, screen: Rect) -> u16 {
        let room = frame::room(screen).height.saturating_sub(1).min(MOST_ROWS);
        self.choices.len().min(room.into()) as u16
    }
}

impl Dialog for Chooser {
    fn keymap(&self) -> Keymap {
        Keymap::Chooser
    }

    fn hints(&self) -> &'static [Hint] {
        &[hints::CHOOSE, hints::GO_ON, hints::CANCEL]
    }

    fn update(&mut self, action: Action, context: &Context) -> Option<Effect> {
        let matching = self.matching();
        let by = match action {
            Action::Escape => return Some(Effect::None),
            Action::Accept => return Some(self.choices.swap_remove(*matching.get(self.selected)?).effect),
            Action::Move(dir) => Direction::of(dir).sign(),
            Action::Page(direction) => direction.sign() * self.rows(context.area) as isize,
            _ => 0,
        };
        self.selected = self.selected.saturating_add_signed(by).min(matching.len().saturating_sub(1));
        None
    }

    fn text_field(&mut self, _: bool) -> Option<&mut Input> {
        self.selected = 0;
        Some(&mut self.field)
    }

    fn draw(&self, painter: &mut Painter, screen: Rect) -> Option<Position> {
        let (theme, columns, rows) = (painter.theme, usize::from(frame::width(screen)), self.rows(screen));
        let (typed, column) = text_field::visible(&self.field, columns.saturating_sub(2));
        let advice = if typed.is_empty() { tr!("chooser-advice") } else { String::new() };
        let mut lines = vec![Line::from_iter([
            Span::styled("> ", theme.strong(Tone::Accent)),
            Span::styled(typed, theme.strong(Tone::Plain)),
            Span::styled(advice, theme.tone(Tone::Dim)),
        ])];
        let matching = self.matching();
        for at in first_rows(rows, matching.len(), self.selected) {
            let Choice { name, note, .. } = &self.choices[matching[at]];
            let name = padded(&format!("{name} "), columns.saturating_sub(width(note) + 2));
            lines.push(if at == self.selected {
                Line::styled(format!("▶ {name}{note}"), theme.selected(Tone::Accent))
            } else {
                Line::from_iter([Span::raw(format!("  {name}")), Span::styled(note, theme.strong(Tone::Accent))])
            });
        }
        if matching.is_empty() {
            lines.push(Line::styled(tr!("chooser-no-match"), theme.tone(Tone::Bad)));
        }
        lines.resize(usize::from(rows) + 1, Line::default());
        let title = tr!("chooser-title", title = self.title, matching = matching.len());
        frame::draw_lines(painter, screen, &title, lines, Some((0, column + 2)))
    }
}
