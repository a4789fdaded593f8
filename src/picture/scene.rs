//! What there is to see at one moment, and the rules that turn it into a look for each cell.

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::{Ground, Ink, Label, Links, Look, Piece, Route};
use crate::count::{Share, Shares};
use crate::maze::{Cell, Dir, Grid, Maze, Tile};
use crate::solver::{Event, EventKind, Method, Solver, Walk};
use crate::timeline::Timeline;

/// The steps for which the trail keeps each stage of its fading.
const STEPS_A_FADE: usize = 7;
/// A queue solver has no stack, so the way to its head is traced back for each frame, this far.
const TRACED_BACK: usize = 300;

/// A maze and whatever is laid over it. Making one costs the same at any size.
pub struct Scene<'a> {
    grid: &'a Grid,
    start: Option<Cell>,
    /// Sorted goals that the grid's tiles do not hold.
    loose_goals: &'a [Cell],
    solver: Option<&'a Solver>,
    trail: FxHashMap<Cell, Ground>,
    /// Lines that no stack holds: the way to a queue solver's head, or a branch that is lit.
    lines: FxHashMap<Cell, (Links, Ink)>,
    /// The stack is lit up to this depth.
    lit: Option<usize>,
    /// A path to draw under the current one.
    pub route: Option<&'a Route>,
    /// Cells from which no goal can be reached, by [`Cell::index`].
    pub trapped: Option<&'a FixedBitSet>,
    /// The heat map, which takes the place of the search.
    pub heat: Option<&'a Shares>,
    /// Where another program went wrong.
    pub fault: Option<Cell>,
}

impl<'a> Scene<'a> {
    /// Walls, and such ends as are known. `goals` must be sorted.
    pub fn draft(grid: &'a Grid, start: Option<Cell>, goals: &'a [Cell]) -> Scene<'a> {
        Scene {
            grid,
            start,
            loose_goals: goals,
            solver: None,
            trail: FxHashMap::default(),
            lines: FxHashMap::default(),
            route: None,
            trapped: None,
            heat: None,
            lit: None,
            fault: None,
        }
    }

    /// The untouched maze.
    pub fn still(maze: &'a Maze) -> Scene<'a> {
        Scene::draft(maze, Some(maze.start()), &[])
    }

    /// A search, at the step where `timeline` is. Its [best path](Timeline::best) is the caller's to
    /// lay out as the `route`, since that takes time.
    pub fn of(timeline: &'a Timeline) -> Scene<'a> {
        let solver = timeline.solver();
        let mut scene = Scene { solver: Some(solver), ..Scene::still(solver.maze()) };
        if timeline.is_done() {
            return scene;
        }
        for (age, event) in timeline.recent().take(STEPS_A_FADE * usize::from(Ground::FADES)).enumerate() {
            let ground = match event.kind {
                EventKind::Backtrack => Ground::Trail((age / STEPS_A_FADE) as u8),
                EventKind::Prune => Ground::Pruned,
                _ => continue,
            };
            scene.trail.entry(event.cell).or_insert(ground);
        }
        scene.trace_back(TRACED_BACK);
        scene
    }

    /// Draws the way to a queue solver's head for up to this many `cells`.
    pub fn trace_back(&mut self, cells: usize) {
        let Some(Solver::Queue(search)) = self.solver else { return };
        let (mut next, mut onward) = (self.head(), None);
        self.lines.clear();
        self.lines.reserve(cells.min(TRACED_BACK));
        while let Some(cell) = next.filter(|_| self.lines.len() < cells) {
            let back = search.reached_by(cell).map(|dir| dir.opposite());
            self.lines.insert(cell, (Links::default().with(back).with(onward), self.path_ink()));
            (next, onward) = (back.map(|dir| self.grid.neighbour(cell, dir)), search.reached_by(cell));
        }
    }

    /// Lights the stack up to `depth`, and from there a `branch` of cells that have left it.
    pub fn light(&mut self, depth: usize, branch: &[Cell]) {
        self.lit = Some(depth);
        let fork = self.solver.and_then(Solver::walk).and_then(|walk| Some((walk, walk.cell_at(depth)?)));
        let mut from = fork.and_then(|(walk, cell)| {
            let back = walk.cell_at(depth.wrapping_sub(1)).and_then(|below| self.grid.dir_between(cell, below));
            (!branch.is_empty()).then_some((cell, Links::default().with(back)))
        });
        for &cell in branch {
            let dir = from.and_then(|(before, _)| self.grid.dir_between(before, cell));
            self.lines.extend(from.map(|(before, links)| (before, (links.with(dir), Ink::Lit))));
            from = Some((cell, Links::default().with(dir.map(Dir::opposite))));
        }
        self.lines.extend(from.map(|(last, links)| (last, (links, Ink::Lit))));
    }

    /// The walls.
    pub fn grid(&self) -> &'a Grid {
        self.grid
    }

    /// Whether cells have labels, for which a line should leave room.
    #[inline]
    pub fn is_labelled(&self) -> bool {
        self.heat.is_some() || self.solver.is_some_and(|solver| solver.config().method != Method::Backtrack)
    }

    /// The ink of the current path, short of any part that is lit.
    #[inline]
    pub fn path_ink(&self) -> Ink {
        if self.latest().is_some_and(|event| event.kind == EventKind::Solution) { Ink::Solution } else { Ink::Path }
    }

    /// The few cells whose look is more than their [far](Self::far_ground) look, those that must show
    /// however small the picture last. The trail and a draft's goals are among them only
    /// where `each_cell_shows`.
    pub fn landmarks(&self, each_cell_shows: bool) -> impl Iterator<Item = Cell> + '_ {
        let trail = self.trail.keys().filter(move |_| each_cell_shows);
        let loose = self.loose_goals.iter().take(if each_cell_shows { usize::MAX } else { 0 });
        trail.chain(loose).copied().chain([self.start, self.head(), self.fault].into_iter().flatten())
    }

    /// The cells with a line that [`far_line`](Self::far_line) does not know of.
    pub fn loose_lines(&self) -> impl Iterator<Item = (Cell, Ink)> + '_ {
        self.lines.iter().filter(|_| self.heat.is_none()).map(|(&cell, &(_, ink))| (cell, ink))
    }

    /// The line that crosses an open cell, as seen from too far away to tell which way it runs.
    #[inline(always)]
    pub fn far_line(&self, cell: Cell) -> Option<Ink> {
        if self.heat.is_some() {
            return None;
        }
        let depth = self.solver.and_then(Solver::walk).and_then(|walk| walk.depth_on_stack(cell));
        depth.map(|depth| self.ink_at(depth)).or_else(|| self.route?.links(cell).map(|_| Ink::Route))
    }

    #[inline]
    fn ink_at(&self, depth: usize) -> Ink {
        if self.lit.is_some_and(|lit| depth <= lit) { Ink::Lit } else { self.path_ink() }
    }

    #[inline]
    fn latest(&self) -> Option<Event> {
        self.solver?.latest()
    }

    #[inline]
    fn head(&self) -> Option<Cell> {
        let solver = self.solver.filter(|_| self.heat.is_none())?;
        solver.head().filter(|_| {
            matches!(solver, Solver::Script(_)) || self.latest().is_some_and(|event| event.kind != EventKind::Done)
        })
    }

    /// Whether any [`far_ground`](Self::far_ground) can be other than floor.
    pub fn has_far_grounds(&self) -> bool {
        self.is_labelled() || self.trapped.is_some()
    }

    /// What fills an open cell, as seen from too far away for the trail or any line.
    #[inline(always)]
    pub fn far_ground(&self, cell: Cell) -> Ground {
        match (self.heat, self.solver) {
            (Some(heat), _) => Ground::Heat(heat.of(cell)),
            (_, Some(Solver::Queue(search))) if search.is_waiting(cell) => Ground::Waiting,
            _ if self.trapped.is_some_and(|cells| cells[cell.index()]) => Ground::Trapped,
            (_, Some(solver)) if self.is_labelled() && solver.mark(cell).is_some() => Ground::Marked,
            _ => Ground::Floor,
        }
    }

    /// How `cell` looks.
    #[inline]
    pub fn look(&self, cell: Cell) -> Look {
        let tile = self.grid.tile(cell);
        let mut look = Look::bare(if tile.is_open() { self.far_ground(cell) } else { Ground::Wall });
        if tile == Tile::Goal || self.loose_goals.binary_search(&cell).is_ok() {
            look.piece = Some(Piece::Goal);
        }
        if self.start == Some(cell) {
            look.piece = Some(Piece::Start);
        }
        if let Ground::Heat(share) = look.ground {
            look.label = match share {
                Share::Some(share) => Some(Label::Percent(((share * 100.0).round() as u8).clamp(1, 99))),
                Share::None | Share::All => None,
            };
        } else if tile.is_open() {
            self.add_search(cell, &mut look);
        }
        if self.fault == Some(cell) {
            look.piece = Some(Piece::Fault);
        }
        look
    }

    #[inline]
    fn add_search(&self, cell: Cell, look: &mut Look) {
        look.route = self.route.and_then(|route| route.links(cell));
        if look.route.is_some() {
            look.ground = Ground::Route;
        }
        let Some(solver) = self.solver else { return };
        let on_path = self.lines.get(&cell).copied().or_else(|| self.on_stack(solver.walk()?, cell));
        look.path = on_path;
        if look.line().is_none()
            && let Some(&ground) = self.trail.get(&cell)
// In a trap only the freshest trail hides the shading.
&& (look.ground != Ground::Trapped || ground == Ground::Trail(0))
        {
            look.ground = ground;
        }
        if self.is_labelled() {
            look.label = solver.mark(cell).map(Label::Depth);
        }
        if self.latest().is_some_and(|event| event.cell == cell && event.overwrote().is_some()) {
            look.ground = Ground::Overwritten;
        } else if self.head() == Some(cell) {
            let came_by = solver.walk().map_or(on_path, |walk| self.on_stack(walk, cell));
            let back = came_by.and_then(|(links, _)| Dir::ALL.into_iter().find(|&dir| links.has(dir)));
            let is_goal = solver.maze().is_goal(cell);
            look.piece = Some(if is_goal { Piece::Arrived } else { Piece::Head(back.map(|dir| dir.opposite())) });
        }
    }

    #[inline]
    fn on_stack(&self, walk: &Walk, cell: Cell) -> Option<(Links, Ink)> {
        let depth = walk.depth_on_stack(cell)?;
        let back = depth.checked_sub(1).and_then(|below| walk.move_at(below)).map(|dir| dir.opposite());
        Some((Links::default().with(back).with(walk.move_at(depth)), self.ink_at(depth)))
    }
}
