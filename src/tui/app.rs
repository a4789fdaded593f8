//! The state of the whole screen, and its three calls: handle, tick and draw.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::layout::{Rect, Size};

use super::front::Front;
use super::job::Waker;
use super::keys::{Mode, Untangler};
use super::layout::Layout;
use super::narrate;
use super::popup::Popup;
use super::session::{Focus, Report, Session};
use super::theme::{Theme, Tone};
use super::view::Viewport;
use crate::count::Budget;
use crate::format::recovery;
use crate::maze::Coords;
use crate::solver::{Config, Method};
use crate::text::sentence;
use crate::timeline::Step;

/// How often a figure of progress is redrawn.
const PROGRESS: Duration = Duration::from_millis(100);

/// What holds for every maze that is opened.
#[derive(Debug, Clone)]
pub struct Settings {
    /// Colours and characters.
    pub theme: Theme,
    /// How coordinates are spelt.
    pub coords: Coords,
    /// The cap for counting, if one was given.
    pub budget: Option<Budget>,
    /// The solver, or two to show side by side.
    pub solvers: Vec<Config>,
    /// Whether the order was chosen, and so outlasts a change of solver.
    pub keeps_order: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        let solvers = vec![Config::new(Method::Backtrack)];
        Settings { theme: Theme::default(), coords: Coords::default(), budget: None, solvers, keeps_order: false }
    }
}

/// What the app asks of the loop that runs it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Leave {
    /// End; any edits are saved or were given up.
    Quit,
    /// End at once, and [rescue](App::rescue) the edits.
    Abandon,
    /// Hand the terminal back to the shell for a while.
    Suspend,
    /// Paint the whole screen again.
    Redraw,
}

/// The program's state.
pub struct App {
    pub(super) settings: Settings,
    pub(super) session: Session,
    /// A screen that stands in front of the session.
    pub(super) front: Option<Front>,
    /// No maze has been opened yet, so the session is not to be seen.
    pub(super) is_blank: bool,
    pub(super) popup: Option<Popup>,
    /// An answer to the latest key, shown until the next.
    pub(super) notice: Option<(Tone, String)>,
    pub(super) has_had_key: bool,
    pub(super) untangler: Untangler,
    pub(super) hides_panes: bool,
    /// Where the mouse went down to pan, and whether it has moved since.
    pub(super) grip: Option<(ratatui::layout::Position, bool)>,
    pub(super) random: fastrand::Rng,
    pub(super) area: Rect,
    pub(super) layout: Layout,
    /// One for each of the layout's boards.
    pub(super) viewports: Vec<Viewport>,
    pub(super) now: Instant,
    pub(super) waker: Waker,
    pub(super) leave: Option<Leave>,
}

impl App {
    pub(super) fn mode(&self) -> Mode {
        match (&self.popup, &self.front, &self.session.focus) {
            (Some(popup), ..) => popup.mode(),
            (_, Some(front), _) => front.mode(),
            _ if self.session.editor.is_some() => Mode::Edit,
            (.., Focus::None) => Mode::Watch,
            (.., Focus::Cell) => Mode::Inspect,
            _ => Mode::Pane,
        }
    }

    pub(super) fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Some((tone, text.into()));
    }

    /// Lets time pass: plays, travels and takes in finished work, for at most about one frame's time,
    /// and makes ready to draw on a screen of this size.
    pub fn tick(&mut self, now: Instant, size: Size) {
        (self.now, self.area) = (now, size.into());
        self.session.facts.poll();
        self.poll_generator();
        self.poll_random();
        if self.front.is_none() {
            self.advance();
        }
        self.arrange();
    }

    pub(super) fn advance(&mut self) {
        let Session { player, facts, .. } = &mut self.session;
        let remark = match player.tick(self.now, facts, &self.waker) {
            Some(Report::Ended(target)) => narrate::shortfall(&target, &player.runs),
            Some(Report::OutOfReach(error)) => Some(sentence(&error.to_string())),
            None => None,
        };
        remark.into_iter().for_each(|remark| self.say(Tone::Info, remark));
    }

    /// When to [tick](Self::tick) again if nothing happens; `None` while there is nothing to do.
    pub fn next_due(&self) -> Option<Instant> {
        let Session { player, facts, overlays, .. } = &self.session;
        let shows_progress = player.is_moving()
            || facts.heat.is_working()
            || (facts.counts_hard && facts.count.is_working())
            || self.popup.as_ref().is_some_and(Popup::is_working);
        let playing = player.next_due(self.now).filter(|_| self.front.is_none());
        let traps = overlays.iter().filter_map(|overlay| overlay.next_due()).filter(|_| self.front.is_none());
        traps.chain(playing).chain(shows_progress.then(|| self.now + PROGRESS)).min()
    }

    /// Whether work other than play is under way, which will change the screen with no key pressed.
    pub fn is_busy(&self) -> bool {
        let Session { player, facts, overlays, .. } = &self.session;
        let is_moving = !player.is_playing && (player.is_moving() || player.next_due(self.now).is_some());
        let is_working = is_moving || facts.is_working() || overlays.iter().any(|overlay| overlay.is_working());
        (is_working && self.front.is_none()) || self.popup.as_ref().is_some_and(Popup::is_working)
    }

    /// Draws the state as of the last [tick](Self::tick), on a frame of the size given to that.
    pub fn draw(&self, frame: &mut Frame) {
        if frame.area() == self.area {
            super::panes::draw(self, frame);
            self.settings.theme.adapt(frame.buffer_mut());
        }
    }

    /// The step that the top line shows.
    pub fn step(&self) -> Step {
        if self.session.search_is_stale() { Step::Absolute(0) } else { self.session.player.runs.step() }
    }

    /// What the latest key asked of the loop. Asking clears it.
    pub fn take_leave(&mut self) -> Option<Leave> {
        self.leave.take()
    }

    /// Writes unsaved edits, if there are any, where the next opening will find them.
    pub fn rescue(&self) -> Option<io::Result<PathBuf>> {
        let Session { maze, file, .. } = &self.session;
        (*maze != file.saved).then(|| recovery::write(file.path.as_deref(), maze))
    }
}
