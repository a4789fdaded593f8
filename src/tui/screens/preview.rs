//! What the menu and the reading screen share: a list on the left, and beside it a maze that is not open yet.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use crate::format::Draft;
use crate::maze::{Cell, Grid, Maze, Pos};
use crate::memory::discard;
use crate::picture::Scene;
use crate::text::padded;
use crate::tui::layout::{Needs, Panes, ScreenLayout, body, row_at};
use crate::tui::overview::{Blocks, Overview, Summaries};
use crate::tui::painter::Painter;
use crate::tui::panes::maze;
use crate::tui::theme::Tone;
use crate::tui::viewport::{Camera, Viewport, Zoom};

/// Walls, with such ends as are known.
pub struct Preview {
    pub grid: Grid,
    pub start: Option<Cell>,
    /// Sorted.
    pub goals: Vec<Cell>,
    overview: Overview,
}

impl Preview {
    fn new(grid: Grid, start: Option<Cell>, mut goals: Vec<Cell>) -> Preview {
        goals.sort_unstable();
        Preview { overview: Overview::new(&grid, &goals), grid, start, goals }
    }

    pub fn of_maze(maze: Maze) -> Preview {
        let (start, goals) = (maze.start(), maze.goals().to_vec());
        Preview::new(maze.into_grid(), Some(start), goals)
    }

    pub fn of_draft(Draft { grid, start, goals, .. }: Draft) -> Preview {
        let (start, goals) = (start.map(|pos| grid.cell(pos)), goals.iter().map(|&pos| grid.cell(pos)).collect());
        Preview::new(grid, start, goals)
    }

    pub fn set_ends(&mut self, start: Option<Cell>, goals: Vec<Cell>) {
        discard(std::mem::replace(&mut self.overview.goals, Blocks::of_cells(&self.grid, goals.iter().copied())));
        (self.start, self.goals) = (start, goals);
    }
}

/// A list's length, and its selected row.
#[derive(Clone, Copy)]
pub struct List {
    pub rows: usize,
    pub selected: usize,
}

/// Where the list and the preview are on the screen.
#[derive(Default)]
pub struct PreviewLayout {
    pub layout: ScreenLayout,
    camera: Camera,
    viewport: Option<Viewport>,
}

impl PreviewLayout {
    /// Shows the whole grid. With a cursor, it shows cells that are large enough to point at, and follows the cursor.
    pub fn arrange(&mut self, screen: Rect, grid: &Grid, cursor: Option<Pos>) {
        self.layout = ScreenLayout::new(
            screen,
            Needs { grid, boards: 1, panes: Panes::List, message_rows: 3, has_timeline: false },
        );
        let room = self.layout.boards[0].room;
        self.viewport = Some(match cursor {
            None => Viewport::new(grid, room, Zoom::fitting(grid, room.as_size()), Pos::default()),
            Some(cursor) => {
                let place = |centre| Viewport::new(grid, room, self.layout.zoom, centre);
                self.camera.keep(cursor, &place(self.camera.centre));
                place(self.camera.centre)
            }
        });
    }

    /// Gives a `list` that is too long the empty rows above and below it, if it stands beside the maze.
    pub fn make_room_for(&mut self, list: List) {
        let ScreenLayout { list: area, top, message, boards, .. } = &mut self.layout;
        if !area.is_empty() && usize::from(body(*area).height) < list.rows && area.right() <= boards[0].room.x {
            (area.y, area.height) = (top.bottom(), message.y.saturating_sub(top.bottom()).max(area.height));
        }
    }

    fn visible_rows(&self, list: List) -> Range<usize> {
        let shown = usize::from(body(self.layout.list).height);
        let first = (list.selected + 1).saturating_sub(shown);
        first..list.rows.min(first + shown)
    }

    pub fn row_under(&self, list: List, at: Position) -> Option<usize> {
        self.visible_rows(list).nth(row_at(self.layout.list, at)?)
    }

    pub fn cell_under(&self, at: Position) -> Option<Pos> {
        self.viewport?.pos_at(at)
    }

    /// `row` gives the text of a row. The selected row stands out if the list `has_keys`.
    pub fn draw_list(
        &self,
        painter: &mut Painter,
        title: &str,
        list: List,
        has_keys: bool,
        row: impl Fn(usize) -> String,
    ) {
        let (theme, area) = (painter.theme, painter.title(self.layout.list, title, false));
        let visible = self.visible_rows(list);
        let lines = visible.clone().map(|at| {
            let is_selected = has_keys && at == list.selected;
            let sign = match at {
                _ if is_selected => '▶',
                1.. if at == visible.start => '↑',
                _ if at + 1 == visible.end && visible.end < list.rows => '↓',
                _ => ' ',
            };
            let style = if is_selected { theme.selected(Tone::Accent) } else { theme.tone(Tone::Plain) };
            Line::styled(format!("{sign}{}", padded(&row(at), usize::from(area.width).saturating_sub(3))), style)
        });
        painter.write(area, lines);
    }

    pub fn draw_maze(&self, painter: &mut Painter, preview: &Preview, cursor: Option<Pos>) {
        let Some(shown) = self.viewport else { return };
        let scene = Scene::draft(&preview.grid, preview.start, &preview.goals);
        let summaries =
            (shown.zoom.level() > 0).then_some(Summaries { overview: &preview.overview, route: None, stack: None });
        maze::draw(painter, shown, &scene, summaries, self.layout.boards[0].has_rulers);
        if let Some(cursor) = cursor {
            maze::draw_cursor(painter, shown, cursor);
        }
    }
}
