//! The keys that change the view and nothing else.

use super::moved;
use crate::maze::Dir;
use crate::picture::Palette;
use crate::tui::app::App;
use crate::tui::job::Job;
use crate::tui::keys::{Look, Way};
use crate::tui::narrate;
use crate::tui::popup::{Page, Popup};
use crate::tui::session::Focus;
use crate::tui::theme::Tone;
use crate::tui::view::Zoom;

impl App {
    pub(super) fn look(&mut self, action: Look) {
        let session = &mut self.session;
        match action {
            Look::Zoom(way) => self.zoom(way),
            Look::Whole => {
                let whole = self.whole_zoom();
                self.session.view.zoom = (self.layout.zoom != whole).then_some(whole);
                // Where the whole maze is what shows anyway, "back" is to cells that can be read.
                self.place_views();
                if self.session.view.zoom.is_none() && self.layout.zoom < Zoom(1) {
                    self.session.view.zoom = Some(Zoom(1));
                }
                self.session.view.is_panned = false;
            }
            Look::Pan(dir) => {
                let Some(shown) = self.viewports.first() else { return };
                let by = (if matches!(dir, Dir::Up | Dir::Down) { shown.rows } else { shown.cols }).div_ceil(4);
                match (&mut session.editor, &mut session.inspected) {
                    (Some(editor), _) => editor.cursor = moved(&session.maze, editor.cursor, dir, by),
                    (_, Some(pos)) if session.focus == Focus::Cell => *pos = moved(&session.maze, *pos, dir, by),
                    _ => return self.pan(dir, by),
                }
                session.view.is_panned = false;
            }
            Look::Follow => session.view.is_panned = false,
            Look::Panes => (self.hides_panes, session.focus) = (!self.hides_panes, Focus::None),
            Look::Palette => {
                let palette = &mut self.settings.theme.palette;
                *palette = if *palette == Palette::Dark { Palette::Light } else { Palette::Dark };
            }
            Look::Heat => {
                session.shows_heat ^= true;
                if session.facts.heat.is_working() {
                    session.facts.heat = Job::Idle;
                }
            }
            Look::Digits => self.popup = Some(Popup::Page(Page::Text("count".into(), narrate::digits(session)), 0)),
            Look::CountHarder if session.facts.total().is_some() => {
                self.say(Tone::Info, "The count is in; # shows all of it.")
            }
            Look::CountHarder => session.facts.count_hard(),
        }
    }

    fn whole_zoom(&self) -> Zoom {
        self.layout.boards.first().map_or(Zoom(1), |board| Zoom::fitting(&self.session.maze, board.room.as_size()))
    }

    pub(super) fn zoom(&mut self, way: Way) {
        let wanted = self.layout.zoom.0.saturating_add(way.sign() as i8);
        self.session.view.zoom = Some(Zoom(wanted).clamp(self.whole_zoom().min(Zoom(0)), Zoom::LARGEST));
    }

    /// Moves every view by so many cells, and stops following the head.
    pub(super) fn pan(&mut self, dir: Dir, by: usize) {
        let session = &mut self.session;
        for (shown, overlay) in self.viewports.iter().zip(&mut session.overlays) {
            if !shown.shows_all(&session.maze) {
                overlay.camera.point_at(moved(
                    &session.maze,
                    shown.centre(),
                    dir,
                    by.next_multiple_of(1 << shown.zoom.level()),
                ));
                session.view.is_panned = true;
            }
        }
        self.place_views();
    }
}
