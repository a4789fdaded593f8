//! Where everything goes. The maze takes its room first, and the panes share the rest. A part for
//! which there is no room has an empty rectangle.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::viewport::Zoom;
use crate::maze::Grid;
use crate::solver::Solver;

const SIDE_LEAST: u16 = 33;
const SIDE_MOST: u16 = 64;
/// The narrowest screen with panes beside the maze.
const WIDE: u16 = 70;
const STACK_IN_WORDS: u16 = 37;
const CODE_ROWS: u16 = 7;
const COUNTER_ROWS: u16 = 5;
/// The rows that the panes need when they go under the maze.
const PANES_LEAST: u16 = 8;

/// What is to be laid out.
#[derive(Debug, Clone, Copy)]
pub struct Needs<'a> {
    pub grid: &'a Grid,
    pub boards: usize,
    pub panes: Panes,
    /// Whether a maze too large for whole characters may begin as dots, where it then all shows.
    pub allows_dots: bool,
}

/// What stands beside the maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Panes {
    None,
    Search,
    SearchWithTree,
    /// The editor's pane.
    Panel,
    /// A list on the left that the keys work on, and so cannot be left out.
    List,
}

/// Where the sentence and the remarks go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum MessagePlace {
    Under,
    /// Under, in one row fewer.
    Squeezed,
    Beside,
}

/// The place of one maze. When there are two, each has a title and a summary.
#[derive(Debug, Clone, Copy, Default)]
pub struct Board {
    /// The room for cells. Rulers go just outside it.
    pub room: Rect,
    pub has_rulers: bool,
    pub title: Rect,
    pub summary: Rect,
}

#[derive(Debug, Clone, Default)]
pub struct ScreenLayout {
    pub top: Rect,
    pub boards: Vec<Board>,
    /// The zoom to use until the user chooses one.
    pub zoom: Zoom,
    pub legend: Rect,
    pub message: Rect,
    pub panel: Rect,
    pub code: Rect,
    pub tree: Rect,
    pub stack: Rect,
    pub solutions: Rect,
    pub counters: Rect,
}

pub fn cut_top(area: &mut Rect, rows: u16) -> Rect {
    let cut = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (cut.bottom(), area.height - cut.height);
    cut
}

pub fn cut_bottom(area: &mut Rect, rows: u16) -> Rect {
    let rest = cut_top(area, area.height.saturating_sub(rows));
    std::mem::replace(area, rest)
}

pub fn cut_left(area: &mut Rect, cols: u16) -> Rect {
    let cut = Rect { width: cols.min(area.width), ..*area };
    (area.x, area.width) = (cut.right(), area.width - cut.width);
    cut
}

pub fn cut_right(area: &mut Rect, cols: u16) -> Rect {
    let rest = cut_left(area, area.width.saturating_sub(cols));
    std::mem::replace(area, rest)
}

/// The top line, the footer and what lies between them.
pub struct Bars {
    pub top: Rect,
    pub middle: Rect,
    pub footer: Rect,
}

pub fn bars(screen: Rect) -> Bars {
    let mut middle = screen;
    let top = cut_top(&mut middle, u16::from(screen.height >= 2 || screen.width >= 16));
    let footer = cut_bottom(&mut middle, u16::from(screen.height >= 5));
    Bars { top, middle, footer }
}

/// The part of a pane that is under its title.
pub fn body(mut pane: Rect) -> Rect {
    cut_top(&mut pane, 1);
    cut_left(&mut pane, 1);
    pane
}

/// The row of a pane's body that is at `at`.
pub fn row_at(pane: Rect, at: Position) -> Option<usize> {
    body(pane).contains(at).then(|| usize::from(at.y - body(pane).y))
}

/// Which of `rows` a pane shows: the last ones, or as near to those as keeps `selected` in view.
pub fn last_rows(pane: Rect, rows: usize, selected: Option<usize>) -> Range<usize> {
    let shown = usize::from(body(pane).height).min(rows);
    let first = (rows - shown).min(selected.map_or(rows, |at| at.saturating_sub(shown / 3)));
    first..first + shown
}

/// The rows at the bottom of the stack pane that explain its signs.
pub fn stack_legend_rows(pane: Rect) -> u16 {
    [5, 9, 13].into_iter().filter(|&least| body(pane).height >= least).count() as u16
}

/// What the stack pane shows, row by row: the depths of frames from the top of a stack, or places from the front
/// of a queue.
pub fn stack_rows(pane: Rect, solver: &Solver, selected: Option<usize>) -> Vec<usize> {
    let (size, shown) = (solver.size(), usize::from(body(pane).height - stack_legend_rows(pane)));
    let flip = |at: usize| if solver.walk().is_some() { size.saturating_sub(at + 1) } else { at };
    let first = selected.map_or(0, |at| (flip(at) + 1 + shown / 3).min(size).saturating_sub(shown));
    (first..size.min(first + shown)).map(flip).collect()
}

/// The columns that the row numbers take, with a space after them.
pub fn ruler_width(grid: &Grid) -> u16 {
    grid.rows().ilog10() as u16 + 2
}

fn board(mut area: Rect, grid: &Grid) -> Board {
    let has_rulers = area.height >= 8 && area.width >= 20;
    if has_rulers {
        cut_top(&mut area, 1);
        cut_left(&mut area, ruler_width(grid));
    }
    Board { room: area, has_rulers, ..Board::default() }
}

impl ScreenLayout {
    pub fn new(screen: Rect, needs: Needs) -> ScreenLayout {
        // The message shrinks or moves if the rows that it frees make small cells larger.
        let fit = |layout: &ScreenLayout| Zoom::fitting(needs.grid, layout.boards[0].room.as_size());
        let usual = ScreenLayout::arranged(screen, needs, MessagePlace::Under);
        let others = [MessagePlace::Squeezed, MessagePlace::Beside]
            .map(|message| ScreenLayout::arranged(screen, needs, message));
        others.into_iter().find(|other| fit(other) > fit(&usual) && (1..=3).contains(&fit(other).0)).unwrap_or(usual)
    }

    fn arranged(screen: Rect, needs: Needs, message: MessagePlace) -> ScreenLayout {
        let (Rect { height, width, .. }, Bars { top, middle: mut area, .. }) = (screen, bars(screen));
        let has_side = width >= WIDE && needs.panes != Panes::None && needs.boards == 1;
        let message_beside = message == MessagePlace::Beside && has_side && needs.panes != Panes::List && height >= 20;
        let mut layout = ScreenLayout { top, ..ScreenLayout::default() };
        if !message_beside {
            let roomy = if message == MessagePlace::Squeezed { 110 } else { 150 };
            let rows = if needs.boards > 1 { 1 } else { 2 + u16::from(width < roomy) } + u16::from(width < 60);
            layout.message = cut_bottom(&mut area, rows.min(height / 6));
        }
        let mut side = match needs.panes {
            Panes::List if has_side => cut_left(&mut area, SIDE_LEAST),
            Panes::List => {
                let rows = area.height / 2;
                cut_top(&mut area, rows)
            }
            _ if has_side => ScreenLayout::cut_side(&mut area, needs),
            _ => ScreenLayout::cut_under(&mut area, needs),
        };
        layout.legend = cut_bottom(&mut area, u16::from(height >= 16 && needs.panes != Panes::List));
        layout.boards = if needs.boards > 1 && area.width >= 4 && area.height >= 3 {
            ScreenLayout::pair(area, needs.grid)
        } else {
            vec![board(area, needs.grid)]
        };
        let fit = Zoom::fitting(needs.grid, layout.boards[0].room.as_size());
        let is_legible = fit >= Zoom(i8::from(!needs.allows_dots)) || layout.boards[0].room.width < 2;
        layout.zoom = if is_legible { fit } else { Zoom(1) };
        if message_beside {
            layout.message = cut_bottom(&mut side, 6);
        }
        match needs.panes {
            Panes::Search | Panes::SearchWithTree => {
                layout.divide_among_panes(side, needs.panes == Panes::SearchWithTree)
            }
            _ => layout.panel = side,
        }
        layout
    }

    /// The columns on the right that the whole maze does not need.
    fn cut_side(area: &mut Rect, needs: Needs) -> Rect {
        let room = Rect { width: area.width - SIDE_LEAST, height: area.height.saturating_sub(1), ..*area };
        let zoom = Zoom::fitting(needs.grid, board(room, needs.grid).room.as_size()).max(Zoom(1));
        let used = zoom.extent(needs.grid.rows(), needs.grid.cols()).width.saturating_add(ruler_width(needs.grid) + 2);
        cut_right(
            area,
            area.width.saturating_sub(used).clamp(SIDE_LEAST, SIDE_MOST.min(area.width / 20 * 9).max(SIDE_LEAST)),
        )
    }

    /// On a narrow screen, the rows at the bottom that the maze does not need.
    fn cut_under(area: &mut Rect, needs: Needs) -> Rect {
        let zoom = Zoom::fitting(needs.grid, board(*area, needs.grid).room.as_size()).max(Zoom(1));
        let spare =
            area.height.saturating_sub(zoom.extent(needs.grid.rows(), needs.grid.cols()).height.saturating_add(2));
        let is_worth_it =
            spare >= PANES_LEAST && area.width >= SIDE_LEAST && needs.panes != Panes::None && needs.boards == 1;
        cut_bottom(area, if is_worth_it { spare } else { 0 })
    }

    /// Two boards, beside or above each other, whichever shows the maze larger.
    fn pair(area: Rect, grid: &Grid) -> Vec<Board> {
        let titled = |mut area: Rect| {
            let summary_rows = (if area.width >= 100 { 3 } else { 5 }).min(area.height / 3);
            let (title, summary) = (cut_top(&mut area, 1), cut_bottom(&mut area, summary_rows));
            Board { title, summary, ..board(area, grid) }
        };
        let (mut right, mut lower) = (area, area);
        let beside = [cut_left(&mut right, area.width / 2), right]
            .map(|half| Rect { width: area.width / 2 - 1, ..half })
            .map(titled);
        let above = [cut_top(&mut lower, area.height / 2), Rect { height: area.height / 2, ..lower }].map(titled);
        let fit = |boards: &[Board; 2]| Zoom::fitting(grid, boards[0].room.as_size());
        (if fit(&above) > fit(&beside).max(Zoom(0)) { above } else { beside }).into()
    }

    fn divide_among_panes(&mut self, mut side: Rect, has_tree: bool) {
        let tall = side.height >= 32;
        if side.height >= CODE_ROWS + 5 && (tall || !has_tree) {
            self.code = cut_top(&mut side, CODE_ROWS + u16::from(tall) * if has_tree { 1 } else { 5 });
        }
        if side.height >= COUNTER_ROWS + 2 && (tall || !has_tree) {
            let rows = if side.height >= COUNTER_ROWS + 7 { COUNTER_ROWS } else { 3 };
            self.counters = cut_bottom(&mut side, rows);
        }
        if has_tree {
            let rows = side.height - (side.height / 3).clamp(5, 10).min(side.height / 2);
            self.tree = cut_top(&mut side, rows);
        }
        // The stack comes first where that lets it use words in place of signs.
        let cols =
            side.width.checked_sub(STACK_IN_WORDS).filter(|&left| left >= 14).unwrap_or(side.width * 2 / 5 + 1).min(22);
        self.solutions = cut_right(&mut side, cols);
        self.stack = side;
    }
}
