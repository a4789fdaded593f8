//! What stands in for the screens while another thread has them, for work that reads all of a large maze.

use std::sync::mpsc::{self, Receiver, Sender};

use crossterm::event::MouseEvent;
use ratatui::buffer::Buffer;

use super::behaviour::ScreenBehaviour;
use crate::tui::context::{Context, Remark};
use crate::tui::effect::{Effect, Response};
use crate::tui::job::Job;
use crate::tui::keys::{Action, Hint, Keymap};
use crate::tui::painter::Painter;

/// A picture of a screen. A dialog lies over it and holds back all input, until what was lent has come back.
pub struct Away<T> {
    picture: Buffer,
    returned: Receiver<(T, Option<Remark>, Response)>,
}

/// The way by which it comes back.
pub struct Loan<T>(Sender<(T, Option<Remark>, Response)>);

impl<T: Send + 'static> Loan<T> {
    /// Begins `work` on what is `lent`. Of what that does to its context, only a notice lasts.
    pub fn work(
        self,
        mut lent: T,
        context: &Context,
        work: impl FnOnce(&mut T, &mut Context) -> Response + Send + 'static,
    ) -> Job<()> {
        let mut copy = context.clone();
        Job::start(false, &context.waker, move |_| {
            let response = work(&mut lent, &mut copy);
            // Nobody waits for it if the program is ending.
            let _ = self.0.send((lent, copy.notice, response));
        })
    }
}

impl<T> Away<T> {
    pub fn new(screen: &dyn ScreenBehaviour, context: &Context) -> (Away<T>, Loan<T>) {
        let (mut picture, settings) = (Buffer::empty(context.area), &context.settings);
        screen.draw(&mut Painter { buffer: &mut picture, theme: settings.theme, coords: settings.coords }, context);
        let (sender, returned) = mpsc::channel();
        (Away { picture, returned }, Loan(sender))
    }

    /// What was lent, and what came of the work. Its job must have ended.
    pub fn end(&self, context: &mut Context) -> (T, Response) {
        let (lent, notice, response) = self.returned.try_recv().expect("the job has ended");
        context.notice = context.notice.take().or(notice);
        (lent, response)
    }
}

impl<T> ScreenBehaviour for Away<T> {
    fn keymap(&self) -> Keymap {
        Keymap::Page
    }

    fn hints(&self) -> Vec<Hint> {
        Vec::new()
    }

    fn update(&mut self, _: Action, _: &mut Context) -> Response {
        Ok(Effect::None)
    }

    fn mouse(&mut self, _: MouseEvent, _: &mut Context) -> Response {
        Ok(Effect::None)
    }

    fn refresh(&mut self, _: &mut Context) {}

    fn draw(&self, painter: &mut Painter, context: &Context) {
        if self.picture.area == context.area {
            painter.buffer.clone_from(&self.picture);
        }
    }
}
