//! Saving the view as a picture.

use std::path::PathBuf;

use crate::export::{self, Format, Picture};
use crate::format::replace_file;
use crate::tui::app::App;
use crate::tui::panes;
use crate::tui::popup::{Popup, Question};
use crate::tui::theme::Tone;

impl App {
    pub(super) fn save_picture(&mut self, path: PathBuf, replace: bool) -> Result<(), String> {
        let format = Format::of(&path).ok_or("The name must end in .svg or .png.")?;
        if path.exists() && !replace {
            self.popup = Some(Popup::Question(Question::ReplacePicture(path)));
            return Ok(());
        }
        let board = if self.viewports.len() > 1 { self.session.player.runs.lead_index() } else { 0 };
        let window = self.viewports.get(board).filter(|shown| !shown.area.is_empty());
        let picture = Picture {
            palette: self.settings.theme.palette,
            coords: self.settings.coords,
            caption: panes::caption(self),
            window: window.map(|shown| (shown.origin, shown.rows, shown.cols)),
            cell: None,
        };
        let scene = panes::scene(&self.session, board);
        replace_file(&path, |file| anyhow::Ok(export::still(&scene, &picture, format, file)?))
            .map_err(|error| format!("Not saved: {error}."))?;
        self.say(Tone::Good, format!("Saved {}.", path.display()));
        Ok(())
    }
}
