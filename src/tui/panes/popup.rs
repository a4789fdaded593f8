//! Questions, prompts and the generator's settings, each in a frame over the screen.

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};
use tui_input::Input;

use super::{page, wrapped, write};
use crate::tui::app::App;
use crate::tui::layout::{cut_bottom, cut_top};
use crate::tui::popup::{Generator, Popup, Prompt, Purpose, Question};
use crate::tui::theme::Tone;

const WIDTH: u16 = 56;

/// The screen, less the top line and the footer.
fn stage(app: &App) -> Rect {
    let mut area = app.area;
    cut_top(&mut area, app.layout.top.height);
    cut_bottom(&mut area, app.layout.footer.height);
    area
}

/// The frame and its padding, which a tiny screen does without.
fn margin(stage: Rect) -> Margin {
    if stage.height >= 6 && stage.width >= 20 { Margin::new(2, 1) } else { Margin::new(0, 0) }
}

/// The most that a popup can hold.
pub fn room(app: &App) -> Rect {
    stage(app).inner(margin(stage(app)))
}

/// Clears and frames the middle of the screen, and gives the inside.
pub fn framed(app: &App, buffer: &mut Buffer, title: &str, width: u16, height: u16) -> Rect {
    let (theme, margin) = (app.settings.theme, margin(stage(app)));
    let (width, height) = (width.saturating_add(2 * margin.horizontal), height.saturating_add(2 * margin.vertical));
    let outer = stage(app).centered(Constraint::Length(width), Constraint::Length(height));
    Clear.render(outer, buffer);
    if margin.vertical > 0 {
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(theme.tone(Tone::Info));
        block
            .padding(Padding::horizontal(1))
            .title(Span::styled(format!(" {title} "), theme.strong(Tone::Info)))
            .render(outer, buffer);
    }
    outer.inner(margin)
}

/// Gives the place for the terminal's cursor, where something is being typed.
pub fn draw(app: &App, popup: &Popup, buffer: &mut Buffer) -> Option<Position> {
    let width = WIDTH.min(room(app).width);
    let (title, lines, typing) = match popup {
        Popup::Page(shown, scroll) => {
            page::draw(app, shown, *scroll, buffer);
            return None;
        }
        Popup::Question(question) => ask(app, question, width),
        Popup::Prompt(prompt) => prompt_lines(app, prompt, width),
        Popup::Generator(generator) => generator_lines(app, generator, width),
    };
    let area = framed(app, buffer, title, width, lines.len().try_into().unwrap_or(u16::MAX));
    // On a short screen the end matters most: it has the keys, or what is typed.
    let skipped = lines.len().saturating_sub(usize::from(area.height));
    write(buffer, area, lines.into_iter().skip(skipped));
    let (row, col) = typing?;
    Some(Position::new(area.x + col as u16, area.y + row.checked_sub(skipped)? as u16)).filter(|&at| area.contains(at))
}

/// A title, lines, and the row and column of the cursor.
type Contents = (&'static str, Vec<Line<'static>>, Option<(usize, usize)>);

fn ask(app: &App, question: &Question, width: u16) -> Contents {
    let (theme, name) = (app.settings.theme, &app.session.file.name);
    let replace = |path: &Path| format!("{} exists. Replace it?", path.display());
    let (title, text, answers): (_, _, &[(&str, &str)]) = match question {
        Question::Unsaved(_) => (
            "unsaved edits",
            format!("Save the changes to {name}?"),
            &[("y", "save"), ("n", "discard"), ("Esc", "stay")],
        ),
        Question::ChangedOnDisk(_) => {
            let text = format!("{name} has changed on disk since it was read. Overwrite it?");
            ("changed on disk", text, &[("y", "overwrite"), ("n", "another name"), ("Esc", "stay")])
        }
        Question::Replace(path, _) => {
            ("replace", replace(path), &[("y", "replace"), ("n", "another name"), ("Esc", "stay")])
        }
        Question::ReplacePicture(path) => ("replace", replace(path), &[("y", "replace"), ("n", "keep it")]),
        Question::Recover(path, _) => {
            let text = format!("{} holds edits that were never saved. Open them?", path.display());
            ("recovered edits", text, &[("y", "open them"), ("n", "not now"), ("d", "delete them")])
        }
        Question::Create => {
            ("new maze", format!("{name} does not exist. Draw a new maze?"), &[("y", "yes"), ("n", "quit")])
        }
    };
    let mut lines = wrapped(&text, width, theme.tone(Tone::Plain));
    let answer = |&(key, does): &(&'static str, &str)| {
        [Span::styled(key, theme.strong(Tone::Accent)), Span::raw(format!(" {does}  "))]
    };
    lines.extend((room(app).height > 2).then(Line::default));
    let in_one: Line = answers.iter().flat_map(answer).collect();
    let apart = answers.iter().map(|one| Line::from_iter(answer(one)));
    lines.extend(if in_one.width() <= usize::from(width) + 2 { vec![in_one] } else { apart.collect() });
    (title, lines, None)
}

/// The part of `input` that shows in `width`, and the cursor's column in it.
fn field(input: &Input, width: usize) -> (String, usize) {
    let scroll = input.visual_scroll(width.saturating_sub(1));
    let mut skipped = 0;
    let shown = input.value().chars().skip_while(|&letter| {
        let is_before = skipped < scroll;
        skipped += unicode_width::UnicodeWidthChar::width(letter).unwrap_or(0);
        is_before
    });
    (crate::text::printable(&shown.take(width).collect::<String>()), input.visual_cursor().saturating_sub(scroll))
}

fn prompt_lines(app: &App, prompt: &Prompt, width: u16) -> Contents {
    let theme = app.settings.theme;
    let title = match prompt.purpose {
        Purpose::GoTo | Purpose::GoToCell => "go to",
        Purpose::SaveAs(_) => "save as",
        Purpose::Picture => "save a picture",
    };
    let mut lines = wrapped(&prompt.hint, width, theme.tone(Tone::Plain));
    lines.extend(prompt.error.iter().flat_map(|error| wrapped(error, width, theme.strong(Tone::Bad))));
    let (text, cursor) = field(&prompt.input, usize::from(width).saturating_sub(2));
    let style = if prompt.is_suggested { theme.selected(Tone::Plain) } else { theme.strong(Tone::Plain) };
    lines.push(Line::from_iter([Span::styled("> ", theme.strong(Tone::Accent)), Span::styled(text, style)]));
    let cursor = (lines.len() - 1, cursor + 2);
    (title, lines, Some(cursor))
}

fn generator_lines(app: &App, generator: &Generator, width: u16) -> Contents {
    const LABEL: usize = 12;
    let theme = app.settings.theme;
    let values = generator.inputs.iter().map(|input| field(input, usize::from(width).saturating_sub(LABEL)));
    let values: Vec<(String, usize)> =
        std::iter::once((format!("◀ {} ▶", generator.algorithm.name()), 0)).chain(values).collect();
    let row = |at: usize| {
        let (sign, style) =
            if at == generator.field { ('▶', theme.strong(Tone::Accent)) } else { (' ', theme.tone(Tone::Dim)) };
        let label = format!("{sign}{:1$}", Generator::FIELDS[at], LABEL - 1);
        Line::from_iter([Span::styled(label, style), Span::raw(values[at].0.clone())])
    };
    let mut lines: Vec<Line> = (0..values.len()).map(row).collect();
    lines.extend(generator.error.iter().flat_map(|error| wrapped(error, width, theme.strong(Tone::Bad))));
    lines.extend(
        generator
            .job
            .fraction()
            .map(|done| Line::styled(format!("Making it… {}%", (done * 100.0) as u32), theme.tone(Tone::Info))),
    );
    ("generate a maze", lines, (generator.field > 0).then(|| (generator.field, LABEL + values[generator.field].1)))
}
