//! One open maze and the search on it. Each kind of state has its own type:
//!
//! - [`OpenMaze`] is what can be undone and saved;
//! - [`Player`] is the search, and where in time it is;
//! - [`View`] is where the user is looking;
//! - [`Overlay`], the tree and the code are caches for drawing.
//!
//! Cursors and selections belong to the modes.

mod draft;
mod facts;
mod file;
mod mistake;
mod open_maze;
mod overlay;
mod player;
mod scale;
mod source;
mod speed;
mod stride;
mod surveyor;
mod view;

use std::time::Instant;

pub use self::draft::{Change, Changed, Stroke};
pub use self::facts::{Facts, Figures, Total};
pub use self::file::MazeFile;
pub use self::mistake::Comparison;
pub use self::open_maze::OpenMaze;
pub use self::overlay::Overlay;
pub use self::player::{Player, SeekEnd};
pub use self::scale::Scale;
pub use self::source::EventSource;
pub use self::speed::{FRAME, Speed};
pub use self::view::{CameraTarget, Click, View};
use super::context::Context;
use super::keys::{Action, FileAction};
use super::overview::Summaries;
use super::settings::StartOptions;
use crate::count::Shares;
use crate::maze::Coords;
use crate::memory::discard;
use crate::narrator::Narrator;
use crate::picture::Scene;
use crate::solver::{Config, ListingLine};
use crate::timeline::tree::Branch;

pub struct Session {
    pub open: OpenMaze,
    pub player: Player,
    pub view: View,
    /// One for each side: two when solvers run side by side.
    pub overlays: Vec<Overlay>,
    /// The search tree. It is empty while its pane is closed.
    pub tree: Vec<Branch>,
    /// The lines of the code pane.
    pub code: Vec<ListingLine>,
    /// The column of the timeline at which the mouse button is held down.
    pub held_column: Option<u16>,
    /// A quiz is to begin, as soon as the search is at rest.
    pub wants_quiz: bool,
}

impl Session {
    pub fn new(file: MazeFile, solvers: &[Config], start: StartOptions, context: &Context) -> Session {
        let open = OpenMaze::new(file, context);
        let sources = match (start.replay, start.making) {
            (Some((replay, name)), _) => vec![EventSource::Replay(replay, name)],
            (_, Some(recording)) => vec![EventSource::Making(recording)],
            _ => solvers.iter().map(|config| EventSource::Solver(config.fitted(open.maze()))).collect(),
        };
        let (view, overlays) = (View::default(), sources.iter().map(|_| Overlay::default()).collect());
        let mut player = Player::new(open.maze(), sources);
        match start.at {
            Some(target) => player.seek(target, context.now),
            None if start.paused || start.quiz => {}
            None => player.play(),
        }
        Session {
            open,
            player,
            view,
            overlays,
            tree: Vec::new(),
            code: Vec::new(),
            held_column: None,
            wants_quiz: start.quiz,
        }
    }

    /// Begins the search again, with these solvers, on the maze as it is now.
    pub fn restart(&mut self, solvers: &[Config]) {
        self.view.reset_camera();
        self.open.mark_searched();
        discard(std::mem::take(&mut self.overlays));
        self.player.restart(self.open.maze(), solvers);
        self.overlays = self.player.sources.iter().map(|_| Overlay::default()).collect();
    }

    /// Begins the search again if the maze is no longer the one that is being searched.
    pub fn follow_edits(&mut self) {
        if self.open.is_unsearched() {
            self.restart(&self.player.configs());
        }
    }

    pub fn is_side_by_side(&self) -> bool {
        self.overlays.len() > 1
    }

    /// Whether the next input, which does `action`, needs the result of work that is still under way.
    pub fn must_wait(&self, action: Option<Action>) -> bool {
        let is_picture = action == Some(Action::File(FileAction::Picture));
        // A drag along the timeline replaces the seek that it began.
        let is_dragging = action.is_none() && self.held_column.is_some();
        let is_parting = action == Some(Action::Parting) && self.player.is_comparing();
        let is_incomplete = self.open.facts.heat.is_working() || self.overlays.iter().any(Overlay::awaits_route);
        !(self.player.is_settled() || is_dragging) || is_parting || (is_picture && is_incomplete)
    }

    pub fn is_busy(&self) -> bool {
        !self.player.is_settled()
            || self.player.is_surveying()
            || self.player.is_comparing()
            || self.open.is_working()
            || self.overlays.iter().any(Overlay::is_working)
    }

    /// Whether the screen shows how far some work has got.
    pub fn shows_progress(&self) -> bool {
        self.player.is_seeking() || self.open.facts.heat.is_working() || self.open.facts.is_counting_hard()
    }

    /// When there is next work to do, unless a job ends first.
    pub fn next_due(&self, now: Instant) -> Option<Instant> {
        let overlays = self.overlays.iter().filter_map(|overlay| overlay.next_due(now));
        overlays.chain(self.player.next_due(now)).chain(self.open.facts.next_due()).min()
    }

    /// Stops one piece of long work that the user asked for. Gives whether there was any.
    pub fn cancel_work(&mut self) -> bool {
        let facts = &mut self.open.facts;
        if self.player.is_seeking() || self.player.wants_random {
            self.player.halt();
        } else if facts.heat.is_working() {
            facts.cancel_heat();
            self.view.shows_heat = false;
        } else if facts.is_counting_hard() {
            facts.count_in_background();
        } else {
            return false;
        }
        true
    }

    /// The heat map, if it is switched on and ready.
    pub fn heat(&self) -> Option<&Shares> {
        self.open.facts.shares().filter(|_| self.view.shows_heat)
    }

    /// Adds to `scene` what every mode shows: the route, the heat map, and the area to which the start is confined.
    pub fn with_overlay<'a>(&'a self, mut scene: Scene<'a>, side: usize) -> Scene<'a> {
        scene.route = self.overlays[side].route.as_deref();
        scene.trapped = self.open.facts.shut_in().map(|region| &region.cells);
        scene.heat = self.heat();
        scene
    }

    /// What a side is drawn from when one dot stands for several cells.
    pub fn summaries(&self, side: usize) -> Option<Summaries<'_>> {
        let overlay = Some(&self.overlays[side]).filter(|_| self.heat().is_none());
        (self.view.zoom().level() > 0).then(|| Summaries {
            overview: self.open.overview(),
            route: overlay.and_then(|overlay| overlay.route_blocks.result()),
            stack: overlay.and_then(|overlay| Some(&overlay.stack_blocks.as_ref()?.blocks)),
        })
    }

    /// What puts one side's events into words.
    pub fn narrator(&self, side: usize, coords: Coords) -> Narrator<'_> {
        let (facts, thin_walls) = (&self.open.facts, self.open.file.thin_walls);
        let shortest = facts.route().map(|route| route.moves().len()).zip(facts.least_cost().flatten());
        Narrator { timeline: &self.player.runs.all()[side], coords, shortest, thin_walls }
    }
}
