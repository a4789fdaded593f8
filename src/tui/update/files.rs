//! Saving, and not losing edits.

use std::path::{Path, PathBuf};

use crate::format::{SaveError, Source};
use crate::text::sentence;
use crate::tui::app::{App, Leave};
use crate::tui::front::{Front, Menu, Roles};
use crate::tui::keys::File;
use crate::tui::opening::Begin;
use crate::tui::popup::{Popup, Prompt, Purpose, Question, Then};
use crate::tui::theme::Tone;

impl App {
    pub(super) fn file(&mut self, action: File) {
        match action {
            File::Save if !self.session.file.is_dirty && self.session.file.source.is_some() => {
                self.say(Tone::Info, "There are no changes to save.");
            }
            File::Save => self.save(false, Then::Stay),
            File::SaveAs => self.ask_for_name("It is written as native text.", Then::Stay),
            File::Picture => {
                let name = self.free_name(None, &format!("-step-{}", self.session.player.runs.step().clock()), "svg");
                let side = if self.viewports.len() > 1 { ", for the side that Tab has picked" } else { "" };
                let hint = format!("A name that ends in .svg or .png{side}");
                self.popup = Some(Popup::Prompt(Prompt::new(Purpose::Picture, hint, name)));
            }
            File::Roles if self.session.file.document().is_none() => {
                self.say(Tone::Bad, "This maze was not read from a file.")
            }
            File::Roles => self.guard_edits(Then::Roles),
            File::Menu => self.guard_edits(Then::Menu),
            // In the editor a generated maze is an edit like any other, and can be undone.
            File::Generate if self.session.editor.is_some() => self.proceed(Then::Generate),
            File::Generate => self.guard_edits(Then::Generate),
        }
    }

    /// Goes on to `then`, after asking what is to become of any unsaved edits.
    pub(super) fn guard_edits(&mut self, then: Then) {
        if self.session.file.is_dirty {
            self.popup = Some(Popup::Question(Question::Unsaved(then)));
        } else {
            self.proceed(then);
        }
    }

    pub(super) fn proceed(&mut self, then: Then) {
        let file = &self.session.file;
        match (then, file.document()) {
            (Then::Stay, _) | (Then::Roles, None) => return,
            (Then::Quit, _) => self.leave = Some(Leave::Quit),
            (Then::Menu, _) => self.front = Some(Front::Menu(Menu::new(Begin::default()))),
            (Then::Roles, Some((document, options))) => {
                let roles = Roles::new(file.path.clone(), document.clone(), options.clone(), Begin::default());
                self.front = Some(Front::Roles(Box::new(roles)));
            }
            (Then::Generate, _) => self.open_generator(),
        }
        self.session.player.halt();
    }

    pub(super) fn save(&mut self, overwrite_changed: bool, then: Then) {
        let (maze, file) = (&self.session.maze, &mut self.session.file);
        let result = match (&mut file.source, file.path.clone()) {
            (Some(source), _) => source.save(maze, overwrite_changed),
            (None, Some(path)) => return self.save_as(path, false, then),
            (None, None) => return self.ask_for_name("This maze has no file yet.", then),
        };
        match result {
            Ok(()) => self.note_saved(then),
            Err(SaveError::ChangedOnDisk) => self.popup = Some(Popup::Question(Question::ChangedOnDisk(then))),
            Err(error) => self.save_failed(error, then),
        }
    }

    pub(super) fn save_as(&mut self, path: PathBuf, replace: bool, then: Then) {
        match Source::create(&path, &self.session.maze, replace) {
            Ok(source) => {
                self.session.file.adopt(source);
                (self.session.file.note, self.session.file.thin_walls) = (None, false);
                self.note_saved(then);
            }
            Err(SaveError::Exists) => self.popup = Some(Popup::Question(Question::Replace(path, then))),
            Err(error) => self.save_failed(error, then),
        }
    }

    fn save_failed(&mut self, error: SaveError, then: Then) {
        if let SaveError::NeedsNewName(why) = error {
            return self.ask_for_name(&format!("Not saved. {} Give a new name for native text.", sentence(&why)), then);
        }
        let error = error.to_string();
        let cause = error.split(" (os error").next().unwrap_or_default();
        let why = format!("Not saved: {cause}. The edits are still here; try another name or folder.");
        // The same folder would most likely fail again.
        let name = self.free_name(Some(&std::env::home_dir().unwrap_or_else(std::env::temp_dir)), "", "txt");
        self.popup = Some(Popup::Prompt(Prompt::new(Purpose::SaveAs(then), why, name)));
    }

    fn note_saved(&mut self, then: Then) {
        let file = &mut self.session.file;
        (file.saved, file.is_dirty) = (self.session.maze.clone(), false);
        // If it cannot be removed it is offered again, which loses nothing.
        file.recovered.take().into_iter().for_each(|recovered| _ = std::fs::remove_file(recovered));
        let text = format!("Saved {}.", file.name);
        self.say(Tone::Good, text);
        self.proceed(then);
    }

    pub(super) fn ask_for_name(&mut self, why: &str, then: Then) {
        let name = self.free_name(None, if self.session.file.path.is_some() { "-edited" } else { "" }, "txt");
        self.popup = Some(Popup::Prompt(Prompt::new(Purpose::SaveAs(then), why, name)));
    }

    /// A name that nothing has yet, in `folder` or else beside the maze's file.
    fn free_name(&self, folder: Option<&Path>, suffix: &str, extension: &str) -> String {
        let path = self.session.file.path.as_deref().unwrap_or(Path::new("maze"));
        let folder = folder.or(path.parent()).unwrap_or(Path::new(""));
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let numbers = std::iter::once(String::new()).chain((2..1000).map(|number| format!("-{number}")));
        let mut names = numbers.map(|number| folder.join(format!("{stem}{suffix}{number}.{extension}")));
        names.find(|name| !name.exists()).unwrap_or_default().to_string_lossy().into_owned()
    }
}
