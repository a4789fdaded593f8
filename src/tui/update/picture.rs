//! Saving the view as a picture.

use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;

use crate::export::{self, Format, Picture};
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
        let write = || {
            let mut file = std::io::BufWriter::new(AtomicWriteFile::open(path.canonicalize().unwrap_or(path.clone()))?);
            export::still(&panes::scene(&self.session, board), &picture, format, &mut file)?;
            anyhow::Ok(file.into_inner().map_err(std::io::IntoInnerError::into_error)?.commit()?)
        };
        write().map_err(|error| format!("Not saved: {error}."))?;
        self.say(Tone::Good, format!("Saved {}.", path.display()));
        Ok(())
    }
}
