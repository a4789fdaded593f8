//! What there is to see at one moment. `near.rs` and `far.rs` turn it into a look for each cell.

mod far;
mod near;

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::making::{self, MakingScene};
use super::story::Story;
use super::{Background, LegendItem, LineKind, Marker, Route};
use crate::count::Shares;
use crate::maze::{Cell, Cost, Dir, DirSet, Grid, Maze, Tile};
use crate::solver::{EventKind, Solver};
use crate::timeline::Timeline;

/// A queue solver has no stack, so each frame follows the path back from its head, for at most this many cells.
const TRACED_BACK: usize = 300;

/// Whether the cells of this search have numbers.
#[inline]
pub(crate) fn is_labelled(solver: &Solver) -> bool {
    solver.description().keeps_marks || solver.adds_estimate()
}

/// A maze and whatever is laid over it. Making one costs the same at any size.
pub struct Scene<'a> {
    grid: &'a Grid,
    /// A draft has none. While a maze is being made, it is the finished one.
    maze: Option<&'a Maze>,
    start: Option<Cell>,
    /// The goals of a draft, sorted. A finished maze has its goals in its tiles.
    draft_goals: &'a [Cell],
    solver: Option<&'a Solver>,
    /// They take the place of the solver's own marks.
    final_marks: Option<&'a dyn Fn(Cell) -> Option<Cost>>,
    story: Story,
    /// A maze that is being made. It takes the place of everything else.
    making: Option<MakingScene<'a>>,
    /// The shades by which a mark changes with each move, in 65,536ths.
    shades_per_move: u64,
    /// Lines that are not on a stack: the path to a queue solver's head, or a selected branch of the tree.
    lines: FxHashMap<Cell, (DirSet, LineKind)>,
    /// The stack is selected up to this depth.
    selected_depth: Option<usize>,
    /// A path to draw under the current one.
    pub route: Option<&'a Route>,
    /// Cells from which no goal can be reached, by [`Cell::index`].
    pub trapped: Option<&'a FixedBitSet>,
    /// Cells to which no moves lead from the start, by [`Cell::index`].
    pub(crate) unreachable: Option<&'a FixedBitSet>,
    /// The heat map, which takes the place of the search.
    pub heat: Option<&'a Shares>,
    /// Where another program went wrong.
    pub fault: Option<Cell>,
}

impl<'a> Scene<'a> {
    /// Walls, and such ends as are known. `goals` must be sorted.
    #[doc(hidden)]
    pub fn draft(grid: &'a Grid, start: Option<Cell>, goals: &'a [Cell]) -> Scene<'a> {
        Scene {
            grid,
            maze: None,
            start,
            draft_goals: goals,
            solver: None,
            final_marks: None,
            story: Story::default(),
            making: None,
            // All the shades are used on the way across an open room.
            shades_per_move: (u64::from(Background::SHADES) << 16).div_ceil((grid.rows() + grid.cols()) as u64),
            lines: FxHashMap::default(),
            route: None,
            trapped: None,
            unreachable: None,
            heat: None,
            selected_depth: None,
            fault: None,
        }
    }

    /// The untouched maze.
    pub fn still(maze: &'a Maze) -> Scene<'a> {
        Scene { maze: Some(maze), ..Scene::draft(maze, Some(maze.start()), &[]) }
    }

    /// A search, at the step where `timeline` is. Its [best path](Timeline::best) is the caller's to
    /// lay out as the `route`, since that takes time.
    pub fn of(timeline: &'a Timeline) -> Scene<'a> {
        let solver = timeline.solver();
        match solver.making() {
            Some(_) if timeline.is_done() => return Scene::still(solver.maze()),
            Some(making) => {
                let draft = Scene::draft(making.grid(), None, &[]);
                return Scene { making: Some(MakingScene::new(making)), maze: Some(solver.maze()), ..draft };
            }
            None => {}
        }
        let mut scene = Scene { solver: Some(solver), ..Scene::still(solver.maze()) };
        if timeline.is_done() {
            return scene;
        }
        scene.story = Story::of(timeline);
        scene.trace_back(TRACED_BACK);
        scene
    }

    /// The end of a search that was not run. `solver` is at step 0.
    pub(crate) fn ended(solver: &'a Solver, marks: &'a dyn Fn(Cell) -> Option<Cost>) -> Scene<'a> {
        Scene { solver: Some(solver), final_marks: Some(marks), ..Scene::still(solver.maze()) }
    }

    /// Draws the way to a queue solver's head for up to this many `cells`.
    pub(crate) fn trace_back(&mut self, cells: usize) {
        let Some(search) = self.solver.filter(|solver| solver.walk().is_none()) else { return };
        let (shown, mut onward) = (if self.head().is_some() { cells } else { 0 }, None);
        self.lines.clear();
        self.lines.reserve(cells.min(TRACED_BACK));
        for (cell, entered_by) in search.way_back().take(shown) {
            let sides = DirSet::default().with(entered_by.map(Dir::opposite)).with(onward);
            self.lines.insert(cell, (sides, self.path_kind()));
            onward = entered_by;
        }
    }

    /// Shows as selected the stack up to `depth`, and from there a `branch` of cells that have left it.
    pub(crate) fn select(&mut self, depth: usize, branch: &[Cell]) {
        self.selected_depth = Some(depth);
        let mut from = self.solver.filter(|_| !branch.is_empty()).and_then(|solver| {
            let fork = solver.walk()?.cell_at(depth)?;
            Some((fork, DirSet::default().with(solver.reached_by(fork).map(Dir::opposite))))
        });
        for &cell in branch {
            let dir = from.and_then(|(before, _)| self.grid.dir_between(before, cell));
            self.lines.extend(from.map(|(before, sides)| (before, (sides.with(dir), LineKind::Selected))));
            from = Some((cell, DirSet::default().with(dir.map(Dir::opposite))));
        }
        self.lines.extend(from.map(|(last, sides)| (last, (sides, LineKind::Selected))));
    }

    /// Leaves out the signs that tell the next move.
    pub(crate) fn hide_next(&mut self) {
        self.story.hide_next();
    }

    /// The walls.
    pub(crate) fn grid(&self) -> &'a Grid {
        self.grid
    }

    /// Whether its walls change from step to step.
    pub(crate) fn is_being_made(&self) -> bool {
        self.making.is_some()
    }

    /// The whole legend, for a maze that is being made.
    pub(crate) fn legend_of_making(&self) -> Option<Vec<LegendItem>> {
        self.making.as_ref().map(|scene| making::legend(scene.making))
    }

    /// The maze, unless this is a draft.
    pub(crate) fn maze(&self) -> Option<&'a Maze> {
        self.maze
    }

    /// The search, if one is shown.
    pub(crate) fn solver(&self) -> Option<&'a Solver> {
        self.solver
    }

    /// The marker of `cell`, if it is the start or a goal.
    #[inline]
    pub(crate) fn end(&self, cell: Cell) -> Option<Marker> {
        let is_goal = self.grid.tile(cell) == Tile::Goal || self.draft_goals.binary_search(&cell).is_ok();
        if self.start == Some(cell) { Some(Marker::Start) } else { is_goal.then_some(Marker::Goal) }
    }

    /// Whether cells have labels.
    #[inline]
    pub(crate) fn is_labelled(&self) -> bool {
        self.heat.is_some() || self.solver.is_some_and(is_labelled)
    }

    /// The kind of line for the current path, apart from any selected part.
    #[inline]
    pub(crate) fn path_kind(&self) -> LineKind {
        if self.solver.is_some_and(|solver| solver.is_on(EventKind::Solution)) {
            LineKind::Solution
        } else {
            LineKind::Path
        }
    }

    #[inline]
    fn kind_at(&self, depth: usize) -> LineKind {
        if self.selected_depth.is_some_and(|selected| depth <= selected) {
            LineKind::Selected
        } else {
            self.path_kind()
        }
    }

    #[inline]
    fn head(&self) -> Option<Cell> {
        if let Some(making) = &self.making {
            return making.head;
        }
        let solver = self.solver.filter(|_| self.heat.is_none())?;
        // A replay ends at its fault, and there its head still matters.
        solver.head().filter(|_| solver.acts_played().is_some() || !solver.is_on(EventKind::Done))
    }

    #[inline(always)]
    fn mark(&self, solver: &Solver, cell: Cell) -> Option<Cost> {
        self.final_marks.map_or_else(|| solver.mark(cell), |marks| marks(cell))
    }
}
