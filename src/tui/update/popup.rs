//! The keys of pages, questions and prompts.

use std::path::PathBuf;

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::format::At;
use crate::maze::{Dir, Edit};
use crate::text::printable;
use crate::tui::app::{App, Leave};
use crate::tui::front::Front;
use crate::tui::keys::Action;
use crate::tui::panes;
use crate::tui::popup::{Popup, Prompt, Purpose, Question};
use crate::tui::theme::Tone;

/// The most characters that a paste adds. A solution's number may have thousands.
const LONGEST_PASTE: usize = 100_000;

impl App {
    /// Gives a key to the text that is being typed, and says whether that took it.
    pub(super) fn type_key(&mut self, key: KeyEvent) -> bool {
        let Some(request) = to_input_request(&Event::Key(key)) else { return false };
        let replaces = matches!(request, InputRequest::InsertChar(_)) || key.code == KeyCode::Backspace;
        self.typed(replaces).map(|input| input.handle(request)).is_some()
    }

    pub(super) fn paste(&mut self, text: &str) {
        if let Some(input) = self.typed(true) {
            let pasted = text.chars().filter(|letter| !letter.is_control()).take(LONGEST_PASTE);
            let (old, cursor) = (input.value(), input.cursor());
            let before: String = old.chars().take(cursor).chain(pasted).collect();
            let cursor_after = before.chars().count();
            *input = Input::new(before + &old.chars().skip(cursor).collect::<String>()).with_cursor(cursor_after);
        }
    }

    /// The text that is being typed, less any suggestion if the typing `replaces` it.
    fn typed(&mut self, replaces: bool) -> Option<&mut Input> {
        if let Some(Popup::Prompt(prompt)) = &mut self.popup {
            prompt.error = None;
            if std::mem::take(&mut prompt.is_suggested) && replaces {
                prompt.input.reset();
            }
        }
        self.popup.as_mut()?.input()
    }

    pub(super) fn act_in_popup(&mut self, action: Action) {
        let Some(popup) = self.popup.take() else { return };
        match (popup, action) {
            (Popup::Question(question), _) => self.answer(question, action),
            (_, Action::Escape) | (Popup::Page(..), Action::Accept | Action::Help) => {}
            (Popup::Page(page, scroll), _) => {
                let (lines, shown) = panes::page_extent(self, &page);
                let by = match action {
                    Action::Move(dir) => dir.delta().0 * isize::from(matches!(dir, Dir::Up | Dir::Down)),
                    Action::Page(way) => way.sign() * shown as isize,
                    _ => 0,
                };
                let most = lines.saturating_sub(shown);
                self.popup = Some(Popup::Page(page, scroll.min(most).saturating_add_signed(by).min(most)));
            }
            (Popup::Prompt(prompt), Action::Accept) => {
                if let Err(error) = self.submit(prompt.purpose, prompt.input.value().trim()) {
                    self.popup = Some(Popup::Prompt(Prompt { error: Some(error), ..prompt }));
                }
            }
            (Popup::Generator(generator), _) => self.act_in_generator(generator, action),
            (popup, _) => self.popup = Some(popup),
        }
    }

    fn submit(&mut self, purpose: Purpose, text: &str) -> Result<(), String> {
        match purpose {
            Purpose::GoTo => self.go_to(text),
            Purpose::GoToCell => self.go_to_cell(text),
            _ if text.is_empty() || text == "-" => Err("Type a name for the file.".into()),
            Purpose::SaveAs(then) => {
                self.save_as(expand_home(text), false, then);
                Ok(())
            }
            Purpose::Picture => self.save_picture(expand_home(text), false),
        }
    }

    fn go_to_cell(&mut self, text: &str) -> Result<(), String> {
        let grid = self.front.as_ref().map_or(&**self.session.maze, |front| &front.preview().grid);
        let pos = match At::parse(text, self.settings.coords) {
            Some(At::Pos(pos)) if grid.contains(pos) => pos,
            Some(At::Pos(_)) | None => {
                return Err(format!("That is outside this {}×{} maze.", grid.rows(), grid.cols()));
            }
            Some(_) => return Err("Type two numbers with a comma between them.".into()),
        };
        match (&mut self.front, &mut self.session.editor) {
            (Some(Front::Roles(roles)), _) => roles.cursor = Some(pos),
            (_, Some(editor)) => editor.cursor = pos,
            _ => self.session.inspected = Some(pos),
        }
        self.session.view.is_panned = false;
        Ok(())
    }

    fn answer(&mut self, question: Question, action: Action) {
        use Action::{Accept, Delete, Escape, No, Yes};
        match (question, action) {
            (Question::Create, Yes | Accept) => self.session.begin_editing(),
            (Question::Create, No | Escape) => self.leave = Some(Leave::Quit),
            (Question::Recover(path, maze), Yes | Accept) => {
                self.session.begin_editing();
                let result = self.session.stroke([Edit::Replace(maze)]);
                self.session.file.recovered = Some(path);
                self.session
                    .editor
                    .iter_mut()
                    .for_each(|editor| editor.cursor = self.session.maze.pos(self.session.maze.start()));
                self.say(Tone::Good, "The edits are back. w saves them; u goes back to the file.");
                self.tell_refusal(result);
            }
            (Question::Recover(path, _), Delete) => match std::fs::remove_file(&path) {
                Ok(()) => self.say(Tone::Info, format!("Deleted {}.", printable(&path.to_string_lossy()))),
                Err(error) => self.say(Tone::Bad, format!("Not deleted: {error}.")),
            },
            (Question::Unsaved(then), Yes) => self.save(false, then),
            (Question::Unsaved(then), No) => self.proceed(then),
            (Question::ChangedOnDisk(then), Yes) => self.save(true, then),
            (Question::Replace(path, then), Yes) => self.save_as(path, true, then),
            (Question::ChangedOnDisk(then) | Question::Replace(_, then), No) => {
                self.ask_for_name("That file stays as it is. Give a new name for native text.", then);
            }
            (Question::ReplacePicture(path), Yes) => {
                if let Err(error) = self.save_picture(path, true) {
                    self.say(Tone::Bad, error);
                }
            }
            (_, No | Escape) => {}
            (question, _) => self.popup = Some(Popup::Question(question)),
        }
    }
}

/// A typed name, with `~/` as the shell would take it.
fn expand_home(name: &str) -> PathBuf {
    name.strip_prefix("~/").zip(std::env::home_dir()).map_or(name.into(), |(rest, home)| home.join(rest))
}
