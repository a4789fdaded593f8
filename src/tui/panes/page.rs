//! The words of a lesson's page: its text, its question, and what is said of an answer.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::lesson::{Page, Question};
use crate::text::tr;
use crate::tui::keys::{Action, key};
use crate::tui::painter::{Painter, cut_to, wrapped};
use crate::tui::theme::{Theme, Tone};

/// The rows, with the title, in which `page` shows whole, whatever is answered.
pub fn rows(page: &Page, width: u16) -> u16 {
    let choices = page.question.as_ref().map_or(0, |question| question.choices.len());
    let answers = (0..choices).map(Some).chain([None]);
    let most = answers.map(|answer| lines(page, answer, width.saturating_sub(2), Theme::default()).len()).max();
    u16::try_from(most.unwrap_or(0) + 1).unwrap_or(u16::MAX)
}

pub fn draw(painter: &mut Painter, pane: Rect, title: &str, page: &Page, answer: Option<usize>) {
    let area = painter.title(pane, title, false);
    let mut lines = lines(page, answer, pane.width.saturating_sub(2), painter.theme);
    // Where the room is too small, the question stays and the text is cut.
    let asked = page.question.as_ref().map_or(0, |question| asked(question, answer, area.width, painter.theme).len());
    let question = lines.split_off(lines.len().saturating_sub(asked));
    cut_to(&mut lines, usize::from(area.height).saturating_sub(asked));
    painter.write(area, lines.into_iter().chain(question));
}

/// What is said of an answer takes the place of the text.
fn lines(page: &Page, answer: Option<usize>, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut lines = match page.question.as_ref().zip(answer).map(|(question, at)| &question.choices[at]) {
        Some(choice) if choice.is_right => {
            wrapped(&tr!("lesson-right", why = choice.why), width, theme.strong(Tone::Good))
        }
        Some(choice) => wrapped(&tr!("lesson-wrong", why = choice.why), width, theme.strong(Tone::Bad)),
        None => wrapped(&page.text, width, theme.strong(Tone::Plain)),
    };
    lines.extend(page.question.iter().flat_map(|question| asked(question, answer, width, theme)));
    lines
}

/// The question, and its choices on one line if they fit there.
fn asked(question: &Question, answer: Option<usize>, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut lines = wrapped(&question.text, width, theme.strong(Tone::Lit));
    let mut choices: Vec<Line> = Vec::new();
    for (at, choice) in question.choices.iter().enumerate() {
        let style = match (answer == Some(at), choice.is_right) {
            (true, true) => theme.selected(Tone::Good),
            (true, false) => theme.selected(Tone::Bad),
            (false, _) => theme.tone(Tone::Plain),
        };
        let key = Span::styled(format!("[{}] ", key(Action::Choose(at))), theme.strong(Tone::Accent));
        let mut parts = wrapped(&choice.text, width.saturating_sub(key.width() as u16), style).into_iter();
        let first = Span::styled(parts.next().unwrap_or_default().to_string(), style);
        match choices.last_mut() {
            Some(last) if last.width() + 3 + key.width() + first.width() <= width.into() => {
                last.extend([Span::raw("   "), key, first]);
            }
            _ => choices.push(Line::from_iter([key, first])),
        }
        choices.extend(parts.map(|part| Line::from(Span::styled(part.to_string(), style))));
    }
    lines.extend(choices);
    lines
}
