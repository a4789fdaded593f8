//! The dialog that shows while a job runs, and gives way to what comes of it.

use ratatui::layout::{Position, Rect};

use super::frame;
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::effect::{Dialog, Effect};
use crate::tui::job::Job;
use crate::tui::keys::{Action, Hint, Keymap, hints};
use crate::tui::painter::Painter;

/// Whether the user may give up the job.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    MayCancel,
    MustFinish,
}

pub struct Waiting<T> {
    title: String,
    job: Job<T>,
    patience: Patience,
    then: Box<dyn Fn(T) -> Effect + Send>,
}

impl<T: Send + 'static> Waiting<T> {
    /// What `then` makes of the result of `job`: at once if it is ready, and otherwise after this dialog.
    pub fn for_job(
        title: String,
        mut job: Job<T>,
        patience: Patience,
        then: impl Fn(T) -> Effect + Send + 'static,
    ) -> Effect {
        match job.take() {
            Some(result) => then(result),
            None => Effect::show(Waiting { title, job, patience, then: Box::new(then) }),
        }
    }
}

impl<T: Send> Dialog for Waiting<T> {
    fn keymap(&self) -> Keymap {
        Keymap::Page
    }

    fn hints(&self) -> &'static [Hint] {
        if self.patience == Patience::MayCancel { &[hints::CANCEL] } else { &[] }
    }

    fn update(&mut self, action: Action, _: &Context) -> Option<Effect> {
        (action == Action::Escape).then_some(Effect::None)
    }

    fn is_working(&self) -> bool {
        true
    }

    fn must_finish(&self) -> bool {
        self.patience == Patience::MustFinish
    }

    fn poll(&mut self, _: &Context) -> Option<Effect> {
        self.job.take().map(&self.then)
    }

    fn draw(&self, painter: &mut Painter, screen: Rect) -> Option<Position> {
        let percent = (self.job.fraction().unwrap_or(0.0) * 100.0) as u32;
        let text = if percent > 0 { tr!("waiting-percent", percent = percent) } else { tr!("waiting-moment") };
        frame::draw_lines(painter, screen, &self.title, vec![text.into()], None)
    }
}
