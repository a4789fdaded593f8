//! A dialog that asks for one line of text.

use std::path::PathBuf;

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use tui_input::Input;

use super::{frame, text_field};
use crate::format::At;
use crate::maze::{Coords, Grid};
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::effect::{Dialog, Effect, Response};
use crate::tui::keys::{Action, Hint, Keymap, hints};
use crate::tui::painter::{Painter, wrapped};
use crate::tui::theme::Tone;

pub struct Prompt {
    title: String,
    /// What to type, or why.
    advice: String,
    field: Input,
    /// The text is a suggestion, which typing replaces.
    is_suggested: bool,
    takes_file_name: bool,
    error: Option<String>,
    hints: &'static [Hint],
    submit: Box<dyn Fn(&str) -> Response + Send>,
}

impl Prompt {
    /// The prompt stays open, and shows why, if `submit` or the effect that it gives is refused.
    pub fn new(title: String, advice: String, submit: impl Fn(&str) -> Response + Send + 'static) -> Prompt {
        Prompt {
            title,
            advice,
            field: Input::default(),
            is_suggested: false,
            takes_file_name: false,
            error: None,
            hints: &[hints::GO_ON, hints::CANCEL],
            submit: Box::new(submit),
        }
    }

    /// Asks for a name to save under. `~/` means the home folder, as in a shell.
    pub fn for_path(
        title: String,
        advice: String,
        suggestion: String,
        submit: impl Fn(PathBuf) -> Response + Send + 'static,
    ) -> Prompt {
        let submit = move |name: &str| match name.strip_prefix("~/").zip(std::env::home_dir()) {
            _ if name.is_empty() || name == "-" => Err(tr!("prompt-needs-name")),
            Some((rest, home)) => submit(home.join(rest)),
            None => submit(name.into()),
        };
        Prompt {
            is_suggested: !suggestion.is_empty(),
            field: suggestion.into(),
            takes_file_name: true,
            hints: &[(&[Action::Accept], "hint-save"), hints::CANCEL],
            ..Prompt::new(title, advice, submit)
        }
    }

    /// Asks for a cell of `grid`, and moves the cursor there.
    pub fn for_cell(grid: &Grid, coords: Coords) -> Prompt {
        let (rows, cols) = (grid.rows(), grid.cols());
        let advice = if coords.xy { tr!("prompt-cell-xy") } else { tr!("prompt-cell") };
        Prompt::new(tr!("prompt-go-to-title"), advice, move |text| match At::parse(text, coords) {
            Some(At::Pos(pos)) if pos.row < rows && pos.col < cols => Ok(Effect::PutCursor(pos)),
            Some(At::Pos(_)) | None => Err(tr!("prompt-cell-outside", rows = rows, cols = cols)),
            Some(_) => Err(tr!("prompt-cell-needs-numbers")),
        })
    }
}

impl Dialog for Prompt {
    fn keymap(&self) -> Keymap {
        Keymap::Prompt
    }

    fn hints(&self) -> &'static [Hint] {
        self.hints
    }

    fn update(&mut self, action: Action, _: &Context) -> Option<Effect> {
        match action {
            Action::Escape => Some(Effect::None),
            Action::Accept => (self.submit)(self.field.value().trim()).map_err(|why| self.error = Some(why)).ok(),
            _ => None,
        }
    }

    fn text_field(&mut self, overwrites: bool) -> Option<&mut Input> {
        self.error = None;
        if std::mem::take(&mut self.is_suggested) && overwrites {
            self.field.reset();
        }
        Some(&mut self.field)
    }

    fn takes_file_name(&self) -> bool {
        self.takes_file_name
    }

    fn reopen(&mut self, why: &str) -> bool {
        self.error = Some(why.into());
        true
    }

    fn draw(&self, painter: &mut Painter, screen: Rect) -> Option<Position> {
        let (theme, width) = (painter.theme, frame::width(screen));
        let mut lines = wrapped(&self.advice, width, theme.tone(Tone::Plain));
        lines.extend(self.error.iter().flat_map(|error| wrapped(error, width, theme.strong(Tone::Bad))));
        let (text, column) = text_field::visible(&self.field, usize::from(width).saturating_sub(2));
        let style = if self.is_suggested { theme.selected(Tone::Plain) } else { theme.strong(Tone::Plain) };
        let cursor = (lines.len(), column + 2);
        lines.push(Line::from_iter([Span::styled("> ", theme.strong(Tone::Accent)), Span::styled(text, style)]));
        frame::draw_lines(painter, screen, &self.title, lines, Some(cursor))
    }
}
