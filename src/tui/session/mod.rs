//! One open maze: its file, its edits, what is known of it, and the search that is being watched.

mod editor;
mod facts;
mod file;
mod overlay;
mod player;
mod speed;

use std::sync::Arc;

pub use self::editor::{Drag, Editor};
pub use self::facts::{Facts, Figures};
pub use self::file::MazeFile;
pub use self::overlay::Overlay;
pub use self::player::{Player, Report, Source};
use super::app::Settings;
use super::job::Waker;
use super::overview::Overview;
use super::view::View;
use crate::maze::{Cell, History, Maze, Pos};
use crate::timeline::{Branch, Number, Step, Timeline};

/// What the up and down keys select, while watching.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Focus {
    #[default]
    None,
    /// The inspected cell.
    Cell,
    /// The frame at this depth, or this entry of a queue.
    Frame(usize),
    /// The solutions as they were listed when the pane was entered, since choosing one goes back to it.
    Solution(Vec<Listed>, Option<usize>),
    /// This branch of the tree.
    Branch(usize),
}

/// A row of the solutions pane.
#[derive(Debug, Clone, PartialEq)]
pub struct Listed {
    pub number: Number,
    pub moves: u32,
    pub is_shortest: bool,
}

pub struct Session {
    pub maze: Arc<Maze>,
    pub file: MazeFile,
    pub history: History,
    pub editor: Option<Editor>,
    pub facts: Facts,
    pub player: Player,
    /// One for each of the player's timelines.
    pub overlays: Vec<Overlay>,
    /// Built when the view is first zoomed out that far.
    pub overview: Option<Overview>,
    pub view: View,
    pub focus: Focus,
    pub inspected: Option<Pos>,
    /// The search tree, while its pane is open.
    pub tree: Option<Vec<Branch>>,
    pub shows_heat: bool,
}

impl Session {
    /// Opens the maze of `file`, paused at step 0.
    pub fn new(file: MazeFile, settings: &Settings, waker: &Waker) -> Session {
        let maze = file.saved.clone();
        let sources: Vec<Source> = settings.solvers.iter().copied().map(Source::Solver).collect();
        Session {
            facts: Facts::new(&maze, settings.budget, waker),
            overlays: sources.iter().map(|_| Overlay::default()).collect(),
            player: Player::new(&maze, sources),
            maze,
            file,
            history: History::default(),
            editor: None,
            overview: None,
            view: View::default(),
            focus: Focus::None,
            inspected: None,
            tree: None,
            shows_heat: false,
        }
    }

    /// Begins the search again, with these solvers, on the maze as it is now.
    pub fn restart(&mut self, sources: Vec<Source>) {
        let camera = self.overlays[0].camera.centre;
        self.overlays = sources.iter().map(|_| Overlay::looking_at(camera)).collect();
        self.player.restart(&self.maze, sources);
        self.focus = Focus::None;
    }

    /// Whether the maze has been edited since the search began.
    pub fn search_is_stale(&self) -> bool {
        self.editor.as_ref().is_some_and(|editor| editor.has_changed)
    }

    /// The length of the best solution so far. A leap may have passed over better ones, so after one it
    /// is the length of the shortest of all.
    pub fn length_to_beat(&self, timeline: &Timeline) -> Option<u32> {
        match timeline.step() {
            Step::Absolute(_) => timeline.solutions().back().map(|latest| latest.shortest),
            Step::Relative(_) => self.facts.least_moves().flatten().map(|moves| moves as u32),
        }
    }

    /// Up to `most` of the solutions so far, the earliest first.
    pub fn listed(&self, most: usize) -> Vec<Listed> {
        let timeline = self.player.lead();
        let found = timeline.solutions();
        let shortest = self.length_to_beat(timeline);
        let rows = found.range(found.len().saturating_sub(most)..).filter_map(|found| {
            let number = timeline.number_of(found.ordinal)?;
            Some(Listed { number, moves: found.moves, is_shortest: Some(found.moves) == shortest })
        });
        rows.collect()
    }

    /// The cell that has the cursor: the editor's, a selected frame's or branch's, or the inspected one.
    pub fn cursor(&self) -> Option<Pos> {
        let selected = self.selected_cell().map(|cell| self.maze.pos(cell));
        self.editor.as_ref().map(|editor| editor.cursor).or(selected).or(self.inspected)
    }

    /// The cell that a key means: the cursor's, or else the head of the search, or else the start.
    pub fn cell_in_hand(&self) -> Pos {
        let head = self.player.lead().solver().head().unwrap_or(self.maze.start());
        self.cursor().unwrap_or(self.maze.pos(head))
    }

    fn selected_cell(&self) -> Option<Cell> {
        match (&self.focus, self.player.lead().solver()) {
            (Focus::Frame(at), crate::solver::Solver::Queue(search)) => Some(search.queue().nth(*at)?.cell),
            (Focus::Frame(depth), solver) => solver.walk()?.cell_at(*depth),
            (Focus::Branch(at), _) => self.tree.as_ref()?.get(*at)?.cells.last().copied(),
            _ => None,
        }
    }

    /// The depth up to which the selection lies on the stack, and its cells beyond that.
    pub fn selected_path(&self) -> Option<(usize, Vec<Cell>)> {
        let (tree, mut at) = match self.focus {
            Focus::Frame(depth) => return Some((depth, Vec::new())),
            Focus::Branch(at) => (self.tree.as_ref()?, Some(at)),
            _ => return None,
        };
        let mut cells = Vec::new();
        while let Some(branch) = at.and_then(|at| tree.get(at)).filter(|branch| !branch.on_stack) {
            cells.extend(branch.cells.iter().rev());
            at = branch.parent;
        }
        cells.reverse();
        Some((at.and_then(|at| tree.get(at)).map_or(0, |branch| branch.depth), cells))
    }
}
