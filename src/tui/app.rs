//! Takes input from the queue, gives it to the dialog or the screen, and performs the effects.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyEvent, KeyEventKind, MouseEvent};
use ratatui::Frame;
use ratatui::layout::Size;

use super::context::Context;
use super::dialogs::{self, Chooser, Help};
use super::effect::{Destination, Dialog, Effect, Leave, Response};
use super::input_queue::InputQueue;
use super::job::Waker;
use super::keys::{self, Action, EscapeSplitter, Keymap};
use super::painter::Painter;
use super::screens::Screens;
use super::session::FRAME;
use super::settings::{Opening, Settings, StartOptions};
use super::theme::{Colours, Tone};
use super::{layout, panes};
use crate::format::SaveError;
use crate::format::recovery::Autosave;
use crate::generate::Recipe;
use crate::memory;
use crate::text::tr;
use crate::timeline::Step;

/// How often the screen is drawn while it shows the progress of some work.
const PROGRESS: Duration = Duration::from_millis(100);

/// The program's state.
pub struct App {
    context: Context,
    screens: Screens,
    dialog: Option<Box<dyn Dialog>>,
    /// Whether the dialog stands between the user and quitting.
    is_quitting: bool,
    splitter: EscapeSplitter,
    queue: InputQueue,
    /// Whether an input has been applied since the last [`refresh`](Self::refresh).
    needs_refresh: bool,
    leave: Option<Leave>,
}

impl App {
    /// Opens the first screen. `waker` is called when background work has finished.
    pub fn new(settings: Settings, opening: Opening, start: StartOptions, waker: Waker, now: Instant) -> App {
        memory::take_large_tables_from_system();
        let mut context = Context::new(settings, waker, now);
        let (screens, effect) = Screens::new(opening, start, &mut context);
        let mut app = App {
            context,
            screens,
            dialog: None,
            is_quitting: false,
            splitter: EscapeSplitter::default(),
            queue: InputQueue::default(),
            needs_refresh: true,
            leave: None,
        };
        app.respond(Ok(effect));
        app
    }

    /// Takes a key, a mouse event or a paste.
    pub fn handle(&mut self, event: Event, now: Instant) {
        self.context.now = now;
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                for key in self.splitter.keys(key, now).into_iter().flatten() {
                    match self.keymap().action(key) {
                        // These act on the terminal and change no state, so they need not wait.
                        Some(Action::Suspend) => self.leave = Some(Leave::Suspend),
                        Some(Action::Redraw) => self.leave = Some(Leave::Redraw),
                        _ => self.queue.push(Event::Key(key), now),
                    }
                }
            }
            // Each move along the timeline is a seek, so only the latest is made, with the next frame.
            Event::Mouse(mouse) if mouse.kind.is_drag() && self.is_on_timeline() => {
                return self.queue.push_latest_drag(event, now);
            }
            Event::Mouse(_) | Event::Paste(_) => self.queue.push(event, now),
            _ => return,
        }
        self.run_queue();
    }

    /// Lets time pass, for about one frame at most, and prepares to draw on a screen of this size.
    pub fn tick(&mut self, now: Instant, size: Size) {
        (self.context.now, self.context.area) = (now, size.into());
        self.refresh();
        self.run_queue();
        if self.needs_refresh {
            self.refresh();
        }
    }

    /// Draws the state as of the last [tick](Self::tick), on a frame of the size given to that.
    pub fn draw(&self, frame: &mut Frame) {
        let (Settings { theme, coords, .. }, area) = (&self.context.settings, self.context.area);
        if frame.area() != area {
            return;
        }
        let (screen, painter) =
            (self.screens.current(), &mut Painter { buffer: frame.buffer_mut(), theme: *theme, coords: *coords });
        screen.draw(painter, &self.context);
        let hints = self.dialog.as_ref().map_or_else(|| screen.hints(), |dialog| dialog.hints().into());
        panes::footer::draw(painter, layout::bars(area).footer, self.keymap(), &hints);
        if let Some(cursor) = self.dialog.as_ref().and_then(|dialog| dialog.draw(painter, area)) {
            frame.set_cursor_position(cursor);
        }
        theme.adapt(frame.buffer_mut());
    }

    /// When to [tick](Self::tick) again if nothing happens; `None` while there is nothing to do.
    pub fn next_due(&self) -> Option<Instant> {
        let (now, session) = (self.context.now, self.screens.showing_session());
        if self.leave.is_some() || (!self.queue.is_empty() && !self.input_must_wait()) {
            return Some(now);
        }
        let shows_progress = self.input_must_wait() || session.is_some_and(|session| session.shows_progress());
        session
            .and_then(|session| session.next_due(now))
            .into_iter()
            .chain(self.dialog_due())
            .chain(shows_progress.then(|| now + PROGRESS))
            .min()
    }

    /// Whether work other than play is under way, which will change the screen with no key pressed.
    pub fn is_busy(&self) -> bool {
        !self.takes_input()
            || self.dialog_due().is_some()
            || self.screens.showing_session().is_some_and(|session| session.is_busy())
    }

    /// Whether a key that came now would be applied at once.
    pub fn takes_input(&self) -> bool {
        self.queue.is_empty() && !self.input_must_wait()
    }

    /// The step that the search is at.
    pub fn step(&self) -> Step {
        self.screens.showing_session().map_or(Step::Absolute(0), |session| session.player.runs.step())
    }

    pub(super) fn colours(&self) -> Colours {
        self.context.settings.theme.colours
    }

    /// What the last [`handle`](Self::handle) or [`tick`](Self::tick) asked of the loop. Asking clears it.
    pub fn take_leave(&mut self) -> Option<Leave> {
        self.leave.take()
    }

    /// Waits until the recovery file is up to date, and gives its place if there are unsaved edits.
    pub fn rescue(&self) -> Option<io::Result<PathBuf>> {
        self.context.autosave.flush()
    }

    pub(super) fn unsaved_recipe(&self) -> Option<Recipe> {
        let file = &self.screens.session()?.open.file;
        file.recipe.filter(|recipe| file.path.is_none() && !recipe.algorithm.is_blank())
    }

    pub(super) fn autosave(&self) -> Autosave {
        self.context.autosave.clone()
    }

    fn dialog_due(&self) -> Option<Instant> {
        self.dialog.as_ref()?.next_due()
    }

    fn is_on_timeline(&self) -> bool {
        self.screens.showing_session().is_some_and(|session| session.held_column.is_some())
    }

    fn keymap(&self) -> Keymap {
        self.dialog.as_ref().map_or_else(|| self.screens.current().keymap(), |dialog| dialog.keymap())
    }

    /// Whether the maze is being changed or saved. That ends soon, and to stop it would lose an edit.
    fn work_must_finish(&self) -> bool {
        self.dialog.as_ref().is_some_and(|dialog| dialog.must_finish())
            || self.screens.showing_session().is_some_and(|session| session.open.is_changing())
    }

    fn input_must_wait(&self) -> bool {
        match (&self.dialog, self.screens.showing_session()) {
            _ if self.work_must_finish() => true,
            (Some(dialog), _) => dialog.is_working(),
            (None, Some(session)) => session.must_wait(self.queue.next_action(self.keymap())),
            (None, None) => false,
        }
    }

    /// Takes in finished work, moves the search on and lays out the screen.
    fn refresh(&mut self) {
        if let Some(effect) = self.dialog.as_mut().and_then(|dialog| dialog.poll(&self.context)) {
            self.close_dialog(effect);
        }
        if let Some(error) = self.context.autosave.take_failure() {
            self.context.say(Tone::Bad, tr!("recovery-failed", why = SaveError::Io(error)));
        }
        self.screens.current_mut().refresh(&mut self.context);
        self.needs_refresh = false;
    }

    /// Applies the inputs that need not wait, for about one frame at most.
    fn run_queue(&mut self) {
        let began = Instant::now();
        while self.leave.is_none() && began.elapsed() < FRAME {
            // Each input must find the state that it would find if a frame had been drawn before it.
            if self.needs_refresh && !self.queue.is_empty() {
                self.refresh();
            }
            if self.work_must_finish() {
                return;
            }
            let Some(input) = self.queue.pop(self.keymap(), self.input_must_wait(), self.context.now) else { return };
            match (input, &mut self.dialog) {
                (Event::Key(key), _) => self.press(key),
                (Event::Mouse(mouse), _) => self.point(mouse),
                (Event::Paste(text), Some(dialog)) => dialogs::paste(dialog.as_mut(), &text),
                _ => {}
            }
            self.is_quitting &= self.dialog.is_some();
            self.needs_refresh = true;
        }
    }

    fn press(&mut self, key: KeyEvent) {
        (self.context.notice, self.context.has_had_key) = (None, true);
        if let Some(dialog) = &mut self.dialog {
            dialog.note_key();
        }
        let is_typed = self.dialog.as_mut().is_some_and(|dialog| dialogs::type_key(dialog.as_mut(), key));
        if let Some(action) = self.keymap().action(key).filter(|_| !is_typed) {
            self.act(action);
        } else if !is_typed && keys::is_from_input_method(key) {
            self.context.say(Tone::Info, tr!("notice-input-method"));
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        if mouse.kind.is_down() {
            self.context.notice = None;
        }
        if self.dialog.is_none() {
            let response = self.screens.current_mut().mouse(mouse, &mut self.context);
            self.respond(response);
        } else if let (Keymap::Page | Keymap::Chooser, Some(action)) = (self.keymap(), keys::scroll_action(mouse)) {
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) {
        match (action, &mut self.dialog) {
            (Action::Interrupt, _) if self.is_quitting => self.leave = Some(Leave::Abandon),
            (Action::Quit | Action::Interrupt, _) => {
                self.is_quitting = true;
                self.respond(Ok(Effect::AskThenGo(Destination::Quit)));
            }
            (_, Some(dialog)) => {
                if let Some(effect) = dialog.update(action, &self.context) {
                    self.close_dialog(effect);
                }
            }
            (Action::Help, None) => {
                let first_rows = self.screens.current().help_rows();
                self.dialog = Some(Box::new(Help::new(self.keymap(), first_rows)));
            }
            (Action::Commands, None) => {
                let moves = self.screens.session().map(|session| session.open.maze().moves()).unwrap_or_default();
                self.dialog = Some(Box::new(Chooser::commands(self.keymap(), moves)));
            }
            (_, None) => {
                let response = self.screens.current_mut().update(action, &mut self.context);
                self.respond(response);
            }
        }
    }

    fn close_dialog(&mut self, effect: Effect) {
        let closed = self.dialog.take();
        if let Err(why) = self.perform(effect) {
            self.dialog = closed.and_then(|mut dialog| dialog.reopen(&why).then_some(dialog));
            if self.dialog.is_none() {
                self.context.say(Tone::Bad, why);
            }
        }
    }

    fn respond(&mut self, response: Response) {
        if let Err(why) = response.and_then(|effect| self.perform(effect)) {
            self.context.say(Tone::Bad, why);
        }
    }

    /// Performs an effect, and any that follow from it.
    fn perform(&mut self, effect: Effect) -> Result<(), String> {
        let (screens, context) = (&mut self.screens, &mut self.context);
        let next = match effect {
            Effect::None => return Ok(()),
            Effect::Show(dialog) => {
                self.dialog = Some(dialog);
                return Ok(());
            }
            Effect::Act(action) => {
                self.act(action);
                return Ok(());
            }
            Effect::Leave(leave) => {
                self.leave = Some(leave);
                return Ok(());
            }
            Effect::Open(session) => screens.open(*session, context),
            Effect::Learn(lesson) => screens.learn(lesson, context),
            Effect::AskThenGo(destination) => screens.ask_then_go(destination),
            Effect::Go(destination) => screens.go(destination, context)?,
            Effect::BackOr(otherwise) => screens.back_or(*otherwise),
            Effect::PutCursor(pos) => {
                screens.current_mut().put_cursor(pos);
                Effect::None
            }
            Effect::Request(request) => screens.request(request, context)?,
            Effect::Read(choice) => screens.read(choice, context)?,
            Effect::Photograph(path, format) => screens.photograph(path, format, context)?,
            Effect::Quiz => screens.quiz(context)?,
            Effect::Resume => screens.resume(context)?,
            Effect::Both(first, second) => {
                self.perform(*first)?;
                *second
            }
        };
        self.perform(next)
    }
}
