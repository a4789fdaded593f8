//! Where the user is looking: the zoom, the camera and the layout that comes from them.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect, Size};

use crate::maze::{Dir, Grid, Pos};
use crate::solver::EventKind;
use crate::text::tr;
use crate::timeline::{Step, Timeline};
use crate::tui::keys::{Action, Direction, ViewAction, key};
use crate::tui::layout::{Board, Needs, ScreenLayout};
use crate::tui::viewport::{Camera, Viewport, Zoom, moved};

/// The characters that one notch of the wheel pans by.
const NOTCH: u16 = 3;

#[derive(Default)]
pub struct View {
    /// `None` leaves the zoom to the layout.
    chosen_zoom: Option<Zoom>,
    /// The user has moved the view, so it follows nothing.
    pub is_panned: bool,
    pub shows_heat: bool,
    pub shows_tree: bool,
    /// The user is asked what comes next, so nothing may tell it.
    pub hides_next: bool,
    /// A lesson's page speaks of this step, so the usual sentence is left out.
    pub hides_sentence: bool,
    /// The rows above the footer that a lesson's page takes.
    pub page_rows: u16,
    /// Each side follows its own search. A pan takes both to the same part of the maze.
    cameras: [Camera; 2],
    /// Set while a mouse button is held down on the maze.
    pub drag: Option<PanDrag>,
    pub layout: ScreenLayout,
    /// One for each of the layout's boards.
    pub viewports: Vec<Viewport>,
}

#[derive(Clone, Copy)]
pub struct PanDrag {
    from: Position,
    has_panned: bool,
}

/// What a camera keeps in view.
pub enum CameraTarget {
    None,
    Cursor(Pos),
    Head(Pos, Step),
    /// The head of a queue solver, and the cells that it visited just before. The head jumps from one side of the wave
    /// to the other, so it is enough that any of them is in view.
    Wave(Pos, Step, Vec<Pos>),
}

impl CameraTarget {
    /// Where the search of `timeline` is working at `step`.
    pub fn of(timeline: &Timeline, step: Step) -> CameraTarget {
        let (solver, maze) = (timeline.solver(), timeline.solver().maze());
        let head = maze.pos(solver.head().unwrap_or(maze.start()));
        if solver.walk().is_some() || solver.is_on(EventKind::Solution) || timeline.is_done() {
            return CameraTarget::Head(head, step);
        }
        // The head goes once round the wave in as many visits as there are cells in the queue.
        let visits = timeline.recent().filter(|event| event.kind == EventKind::Visit).take(2 * solver.size() + 1);
        CameraTarget::Wave(head, step, visits.map(|event| maze.pos(event.cell)).collect())
    }
}

pub enum Click {
    Cell(Pos, MouseButton),
    Elsewhere(Position),
}

impl View {
    /// Forgets where the camera was at the steps of a search that is gone.
    pub fn reset_camera(&mut self) {
        self.point_at(self.cameras[0].centre);
    }

    fn point_at(&mut self, centre: Pos) {
        self.cameras.iter_mut().for_each(|camera| camera.point_at(centre));
    }

    pub fn zoom(&self) -> Zoom {
        self.chosen_zoom.unwrap_or(self.layout.zoom)
    }

    /// The layout of what a lesson's page leaves of `screen`.
    pub fn layout_for(&self, screen: Rect, needs: Needs) -> ScreenLayout {
        let message_rows = if self.page_rows > 0 { needs.message_rows.min(2) } else { needs.message_rows };
        let rest = Rect { height: screen.height.saturating_sub(self.page_rows), ..screen };
        ScreenLayout::new(rest, Needs { message_rows, ..needs })
    }

    /// Lays out the screen, and points the camera of each side at its target.
    pub fn arrange(&mut self, screen: Rect, needs: Needs, has_numbers: bool, target: impl Fn(usize) -> CameraTarget) {
        self.layout = self.layout_for(screen, needs);
        let (zoom, is_stretched, is_panned) = (self.zoom(), has_numbers || self.shows_heat, self.is_panned);
        let viewport = |(side, (board, camera)): (usize, (&Board, &mut Camera))| {
            let place = |centre| Viewport::new(needs.grid, board.room, zoom, centre);
            let shown = place(camera.centre);
            match if is_panned { CameraTarget::None } else { target(side) } {
                CameraTarget::None => {}
                CameraTarget::Cursor(cursor) => camera.keep(cursor, &shown),
                CameraTarget::Wave(.., visited) if visited.iter().any(|&pos| shown.offset_of(pos).is_some()) => {}
                CameraTarget::Head(head, step) | CameraTarget::Wave(head, step, _) => camera.follow(head, step, place),
            }
            let shown = place(camera.centre);
            if is_stretched { shown.stretched(needs.grid, board.room) } else { shown }
        };
        self.viewports = self.layout.boards.iter().zip(&mut self.cameras).enumerate().map(viewport).collect();
    }

    /// An empty row above the legend, or else below it, for a legend that needs two.
    pub fn spare_row(&self) -> Option<Rect> {
        let ScreenLayout { legend, message, boards, .. } = &self.layout;
        // The row under a maze may have its border, or a cross.
        let mazes = self.viewports.iter().map(|shown| shown.area.bottom() + u16::from(!shown.zoom.is_lowered()));
        let panes = boards.iter().flat_map(|board| [board.stack, board.code, board.sentence].map(Rect::bottom));
        let above = mazes.chain(panes).all(|bottom| bottom < legend.y).then(|| legend.y - 1);
        let row = above.or((legend.bottom() < message.y).then_some(legend.bottom()));
        row.filter(|_| !legend.is_empty()).map(|y| Rect { y, ..*legend })
    }

    fn whole_zoom(&self, grid: &Grid) -> Zoom {
        Zoom::fitting(grid, self.layout.boards[0].room.as_size())
    }

    pub fn zoom_by(&mut self, grid: &Grid, direction: Direction) {
        let wanted = Zoom(self.zoom().0.saturating_add(direction.sign() as i8));
        self.chosen_zoom = Some(wanted.clamp(self.whole_zoom(grid).min(Zoom(0)), Zoom::LARGEST));
    }

    /// If cells are dots, gives each its own characters, and says so.
    pub fn leave_dots(&mut self) -> Option<String> {
        self.zoom().has_dots().then(|| {
            self.chosen_zoom = Some(Zoom::default());
            tr!("zoomed-in-to-cells", key = key(Action::View(ViewAction::Whole)))
        })
    }

    /// Shows the whole maze. If it already does, goes back to cells that are large enough to read.
    pub fn toggle_whole(&mut self, grid: &Grid) {
        let whole = self.whole_zoom(grid);
        let readable = (self.layout.zoom < Zoom(1)).then_some(Zoom(1));
        self.chosen_zoom = if self.zoom() == whole { readable } else { Some(whole) };
        self.is_panned = false;
    }

    /// Moves the camera by so many cells in each of these directions, and stops following.
    pub fn pan(&mut self, grid: &Grid, moves: &[(Dir, usize)]) {
        if let Some(shown) = self.viewports.first().filter(|shown| !shown.shows_all(grid)) {
            let dot = shown.zoom.cells_per_dot();
            let pan = |centre, &(dir, by): &(Dir, usize)| moved(grid, centre, dir, by.next_multiple_of(dot));
            self.point_at(moves.iter().fold(shown.centre(), pan));
            self.is_panned = true;
        }
    }

    /// The cell that is drawn at `at`.
    pub fn cell_under(&self, at: Position) -> Option<Pos> {
        self.viewports.iter().find_map(|shown| shown.pos_at(at))
    }

    /// Pans or zooms for the wheel and for a drag. Gives anything else back as a click.
    pub fn mouse(&mut self, grid: &Grid, mouse: MouseEvent) -> Option<Click> {
        let at = Position::new(mouse.column, mouse.row);
        let notch = self.zoom().cells_in(Size::new(2 * NOTCH, NOTCH)).0.max(1);
        match (mouse.kind, mouse.modifiers) {
            (MouseEventKind::ScrollUp, KeyModifiers::CONTROL) => self.zoom_by(grid, Direction::Forward),
            (MouseEventKind::ScrollDown, KeyModifiers::CONTROL) => self.zoom_by(grid, Direction::Back),
            (MouseEventKind::ScrollUp, KeyModifiers::SHIFT) | (MouseEventKind::ScrollLeft, _) => {
                self.pan(grid, &[(Dir::Left, notch)]);
            }
            (MouseEventKind::ScrollDown, KeyModifiers::SHIFT) | (MouseEventKind::ScrollRight, _) => {
                self.pan(grid, &[(Dir::Right, notch)]);
            }
            (MouseEventKind::ScrollUp, _) => self.pan(grid, &[(Dir::Up, notch)]),
            (MouseEventKind::ScrollDown, _) => self.pan(grid, &[(Dir::Down, notch)]),
            (MouseEventKind::Down(_), _) if self.cell_under(at).is_none() => return Some(Click::Elsewhere(at)),
            (MouseEventKind::Down(_), _) => self.drag = Some(PanDrag { from: at, has_panned: false }),
            (MouseEventKind::Drag(_), _) => self.drag_to(grid, at),
            (MouseEventKind::Up(button), _) if !self.drag.take()?.has_panned => {
                return Some(Click::Cell(self.cell_under(at)?, button));
            }
            _ => {}
        }
        None
    }

    fn drag_to(&mut self, grid: &Grid, to: Position) {
        let Some(PanDrag { from, .. }) = self.drag else { return };
        let (rows, cols) = self.zoom().cells_in(Size::new(from.x.abs_diff(to.x), from.y.abs_diff(to.y)));
        if rows + cols > 0 {
            let vertical = if to.y > from.y { Dir::Up } else { Dir::Down };
            let horizontal = if to.x > from.x { Dir::Left } else { Dir::Right };
            self.pan(grid, &[(vertical, rows), (horizontal, cols)]);
            // The view moves by whole cells. A shorter distance is kept for the next event.
            let from = Position::new(if cols > 0 { to.x } else { from.x }, if rows > 0 { to.y } else { from.y });
            self.drag = Some(PanDrag { from, has_panned: true });
        }
    }
}
