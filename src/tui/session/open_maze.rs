//! The maze with its edits, its file and what is known of it.
//!
//! No key waits for a large maze. A change of a few cells is made at once, in a copy that only the editor holds, and
//! other threads read a [`Snapshot`]. Any other change is made by a job, while the maze is still drawn as it was.

use std::sync::Arc;
use std::time::Instant;

use super::draft::{Change, Changed, Draft, FEW_CELLS, Stroke};
use super::facts::Facts;
use super::file::MazeFile;
use crate::format::recovery::{Autosave, Base, Edits, Recovery};
use crate::maze::{Cell, Differences, Edit, Maze, Snapshot};
use crate::memory::discard;
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::job::{Job, Waker};
use crate::tui::memory;
use crate::tui::overview::Overview;

pub struct OpenMaze {
    /// Only [`change`](Self::change) writes to this.
    draft: Draft,
    snapshot: Arc<Snapshot>,
    pub file: MazeFile,
    pub facts: Facts,
    /// Edits that an earlier run left behind, while the user is asked about them.
    pub offered: Option<Recovery>,
    /// The maze that recovered edits were made to, if it is not the one that was opened. It holds until the next save.
    pub other_base: Option<Base>,
    /// It is blank until `first_overview` is done.
    overview: Overview,
    first_overview: Job<Overview>,
    /// A copy of the maze, for the next edit to be made in while the maze itself is shared.
    spare: Job<Maze>,
    planning: Job<Change>,
    changing: Job<(Draft, Overview, Changed, Option<Vec<Cell>>)>,
    /// What came of the last change, until it is [asked for](Self::poll).
    changed: Option<Changed>,
    autosave: Autosave,
    waker: Waker,
}

impl OpenMaze {
    pub fn new(file: MazeFile, context: &Context) -> OpenMaze {
        let (maze, waker) = (file.saved.clone(), context.waker.clone());
        let snapshot = Arc::new(Snapshot::of(maze.clone()));
        OpenMaze {
            draft: Draft::new(maze.clone()),
            facts: Facts::new(&snapshot, &maze, context.settings.budget, &waker),
            snapshot,
            file,
            offered: None,
            other_base: None,
            overview: Overview::blank(&maze),
            first_overview: Job::start(maze.is_small(), &waker, move |_| Overview::new(&maze, maze.goals())),
            spare: Job::Idle,
            planning: Job::Idle,
            changing: Job::Idle,
            changed: None,
            autosave: context.autosave.clone(),
            waker,
        }
    }

    /// Whoever keeps a share of it makes the next edit slow. Work on another thread takes the
    /// [`snapshot`](Self::snapshot).
    pub fn maze(&self) -> &Arc<Maze> {
        &self.draft.maze
    }

    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.snapshot.clone()
    }

    pub fn overview(&self) -> &Overview {
        &self.overview
    }

    /// Whether a change has begun and is not yet made. Nothing may come before it.
    pub fn is_changing(&self) -> bool {
        self.planning.is_working() || self.changing.is_working()
    }

    pub fn is_working(&self) -> bool {
        self.is_changing() || self.first_overview.is_working() || self.spare.is_working() || self.facts.is_working()
    }

    /// Whether the maze differs from the one that is being searched.
    pub fn is_unsearched(&self) -> bool {
        self.draft.unsearched.any(self.maze())
    }

    /// Records that a search begins on the maze as it is now.
    pub fn mark_searched(&mut self) {
        let differences = Differences::since(self.maze().clone());
        discard(std::mem::replace(&mut self.draft.unsearched, differences));
    }

    fn is_shared(&self) -> bool {
        Arc::strong_count(self.maze()) > 1
    }

    /// A copy takes a byte or two for each cell, and an overview less than one.
    fn has_room_to_copy(&self) -> bool {
        memory::has_room(2 * self.maze().slots(), self.maze())
    }

    /// Makes sure that the next small edit will not have to copy the maze.
    pub fn prepare_to_edit(&mut self) {
        if self.spare.is_idle()
            && self.is_shared()
            && !self.is_changing()
            && !self.maze().is_small()
            && self.has_room_to_copy()
        {
            let maze = self.maze().clone();
            self.spare = Job::start(false, &self.waker, move |_| Maze::clone(&maze));
        }
    }

    /// Makes the edits that `plan` gives. To find them, it looks at no more than this many `cells`.
    pub fn plan(&mut self, cells: usize, stroke: Stroke, plan: impl FnOnce(&Maze) -> Vec<Edit> + Send + 'static) {
        let (maze, is_quick) = (self.maze().clone(), cells <= FEW_CELLS || self.maze().is_small());
        self.planning = Job::start(is_quick, &self.waker, move |_| Change::Edits(plan(&maze), stroke));
        self.take_in_jobs();
    }

    /// Every change of the maze passes through here. [`poll`](Self::poll) tells what came of it.
    pub fn change(&mut self, change: Change) {
        if !matches!(change, Change::Edits(_, Stroke::Continue)) {
            self.draft.history.end_stroke();
        }
        let (maze, edits) = (self.maze(), self.draft.edits(&change));
        let refusal = if let Change::Edits(edits, _) = &change { edits.first() } else { None };
        let refusal = refusal.and_then(|edit| maze.allows(edit).err()).map(|refusal| refusal.to_string());
        if edits.is_empty() || refusal.is_some() {
            self.changed = Some(Changed { refusal, ..Changed::default() });
            return;
        }
        let cells = maze.cells_changed_by(edits, FEW_CELLS);
        let before = (!self.draft.history.in_stroke()).then(|| self.facts.figures());
        self.take_in_jobs();
        if let Some(spare) = std::mem::take(&mut self.spare).take() {
            discard(std::mem::replace(&mut self.draft.maze, Arc::new(spare)));
        }
        if let Some(cells) = cells.as_deref().filter(|_| !self.is_shared() && self.first_overview.is_idle()) {
            let changed = self.draft.apply(change, Some(cells));
            cells.iter().for_each(|&cell| self.overview.update(&self.draft.maze, cell));
            return self.finish(Changed { before, ..changed }, Some(cells));
        }
        if !self.has_room_to_copy() {
            self.changed = Some(Changed { refusal: Some(tr!("memory-too-little")), ..Changed::default() });
            return;
        }
        let mut draft = self.draft.lend();
        self.first_overview = Job::Idle;
        self.changing = Job::start(self.maze().is_small(), &self.waker, move |_| {
            let changed = Changed { before, ..draft.apply(change, cells.as_deref()) };
            let overview = Overview::new(&draft.maze, draft.maze.goals());
            (draft, overview, changed, cells)
        });
        self.take_in_jobs();
    }

    /// Takes in finished work. Gives what came of a change, once.
    pub fn poll(&mut self, now: Instant) -> Option<Changed> {
        self.take_in_jobs();
        self.facts.poll(now);
        self.changed.take()
    }

    fn take_in_jobs(&mut self) {
        self.spare.poll();
        if let Some(overview) = self.first_overview.take() {
            discard(std::mem::replace(&mut self.overview, overview));
        }
        if let Some(change) = self.planning.take() {
            self.change(change);
        }
        if let Some((draft, overview, changed, cells)) = self.changing.take() {
            discard((std::mem::replace(&mut self.draft, draft), std::mem::replace(&mut self.overview, overview)));
            self.finish(changed, cells.as_deref());
        }
    }

    /// Forgets all that was known of the maze before it changed in `cells`, or with `None` anywhere.
    fn finish(&mut self, changed: Changed, cells: Option<&[Cell]>) {
        let maze = &self.draft.maze;
        let snapshot =
            Arc::new(cells.map_or_else(|| Snapshot::of(maze.clone()), |cells| self.snapshot.then(maze, cells)));
        let facts = self.facts.renewed(&snapshot, maze);
        discard((std::mem::replace(&mut self.facts, facts), std::mem::replace(&mut self.snapshot, snapshot)));
        self.file.is_dirty = self.draft.unsaved.any(maze);
        self.update_recovery_file();
        self.changed = Some(changed);
    }

    /// The maze as it was last read or saved.
    pub fn base(&self) -> Base {
        Base::of(&self.file.saved, self.file.source.as_ref())
    }

    pub fn update_recovery_file(&mut self) {
        let file = &mut self.file;
        if file.is_dirty {
            let (other, saved, source) = (self.other_base.clone(), file.saved.clone(), file.source.clone());
            let base = Box::new(move || other.clone().unwrap_or_else(|| Base::of(&saved, source.as_ref())));
            self.autosave.keep(Edits { maze: Arc::downgrade(&self.snapshot), origin: file.origin(), base });
        } else if std::mem::take(&mut file.is_recovered) {
            // What comes next may be an edit of this maze, or a redo of the edits to the other.
            self.other_base = self.other_base.take().map(|_| Base::default());
            // One undo must not delete the work of an earlier run, with no question asked.
            self.autosave.release();
        } else {
            self.autosave.discard();
        }
    }

    /// Takes over the file of `recovery`, and gives its maze, for the editor to put in place.
    pub fn adopt(&mut self, recovery: Recovery) -> Maze {
        self.autosave.adopt(recovery.file);
        self.file.is_recovered = true;
        self.other_base = Some(recovery.base).filter(|base| !base.is(&self.base()));
        recovery.maze
    }

    /// Records that the [`snapshot`](Self::snapshot) is now in the file.
    pub fn mark_saved(&mut self) {
        let (file, saved) = (&mut self.file, self.snapshot.maze().clone());
        self.draft.unsaved = Differences::since(saved.clone());
        discard(std::mem::replace(&mut file.saved, saved));
        (file.is_dirty, file.is_recovered, self.other_base) = (false, false, None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Pos, Tile};

    fn open(maze: &Arc<Maze>) -> OpenMaze {
        let context = Context::new(Default::default(), Arc::new(|| {}), Instant::now());
        OpenMaze::new(MazeFile::unsaved("room", maze.clone()), &context)
    }

    fn wall(pos: Pos) -> Change {
        Change::Edits(vec![Edit::Tile(pos, Tile::Wall)], Stroke::Begin)
    }

    #[test]
    fn a_change_that_does_nothing_does_not_copy_the_maze() {
        let maze = Arc::new(Maze::room(3, 3).unwrap());
        let mut open = open(&maze);
        for change in [Change::Undo, Change::Redo, wall(maze.pos(maze.start()))] {
            open.change(change);
            assert!(!open.poll(Instant::now()).unwrap().is_changed);
            assert!(Arc::ptr_eq(open.maze(), &maze));
        }
    }

    #[test]
    fn small_edits_of_a_large_maze_are_made_at_once_and_in_place() {
        let mut open = open(&Arc::new(Maze::room(200, 200).unwrap()));
        open.prepare_to_edit();
        while open.spare.is_working() || open.first_overview.is_working() {
            open.take_in_jobs();
            std::thread::yield_now();
        }
        let memory = open.spare.result().unwrap().tiles().as_ptr();
        for change in [wall(Pos::new(5, 5)), wall(Pos::new(199, 7)), Change::Undo, Change::Redo, Change::Undo] {
            let earlier = (open.snapshot(), Maze::clone(open.maze()));
            open.change(change);
            assert!(!open.is_changing() && open.file.is_dirty);
            assert_eq!(open.maze().tiles().as_ptr(), memory);
            assert_eq!(**earlier.0.maze(), earlier.1);
        }
        open.change(Change::Undo);
        assert!(!open.file.is_dirty && !open.is_unsearched());
    }
}
