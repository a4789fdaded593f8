//! Where everything goes. From the top: the maze with its panes, the legend, the message and the timeline. A part for
//! which there is no room has an empty rectangle.

use ratatui::layout::{Position, Rect, Size};

use super::viewport::Zoom;
use crate::maze::Grid;
use crate::pane::Room;

/// The usual width of the panes, and the most that they take of room that the maze cannot use.
const SIDE_LEAST: u16 = 35;
const SIDE_MOST: u16 = 52;
/// The panes leave the maze at least this many columns.
const MAZE_LEAST: u16 = 24;
/// Side by side, what a stack needs for its words beside the digits of a cell.
const STACK_WORDS: u16 = 15;
/// A title and three frames.
const STACK_ROWS: u16 = 4;
const LIST_WIDTH: u16 = 33;

/// What is to be laid out.
#[derive(Debug, Clone, Copy)]
pub struct Needs<'a> {
    pub grid: &'a Grid,
    pub boards: usize,
    pub panes: Panes,
    /// The rows of the message, on a screen of the usual size.
    pub message_rows: u16,
    pub has_timeline: bool,
}

/// What stands beside the maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Panes {
    None,
    /// Code of this size, and the stack. Panes that are optional give way to a maze that needs their room.
    Search {
        code: Size,
        has_tree: bool,
        is_optional: bool,
        /// Side by side, whether the numbers of the marks matter more than the stacks.
        needs_marks: bool,
    },
    /// A list on the left that the keys work on, and so cannot be left out.
    List,
}

/// How much the rest of the screen gives up for the maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Spacing {
    /// Empty rows keep the parts apart.
    Roomy,
    Tight,
    /// Tight, and without the optional panes.
    MazeOnly,
}

/// The place of one solver. When there are two, each has its own title, score and sentence.
#[derive(Debug, Clone, Copy, Default)]
pub struct Board {
    /// The room for cells. Rulers go just outside it. It has the same size on each board.
    pub room: Rect,
    pub has_rulers: bool,
    pub stack: Rect,
    /// The code round a mistake.
    pub code: Rect,
    pub title: Rect,
    pub score: Rect,
    pub sentence: Rect,
}

#[derive(Debug, Clone, Default)]
pub struct ScreenLayout {
    pub top: Rect,
    pub boards: Vec<Board>,
    /// The zoom to use until the user chooses one.
    pub zoom: Zoom,
    pub code: Rect,
    pub tree: Rect,
    pub list: Rect,
    pub legend: Rect,
    pub message: Rect,
    pub timeline: Rect,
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

/// The room for rows of text in `area`.
pub fn room(area: Rect) -> Room {
    Room { rows: area.height, columns: area.width.into() }
}

/// The columns that the row numbers take, with a space after them.
pub fn ruler_width(grid: &Grid) -> u16 {
    grid.rows().ilog10() as u16 + 2
}

impl Board {
    fn new(mut area: Rect, grid: &Grid) -> Board {
        let has_rulers = usize::from(area.height) > grid.rows().min(6) && area.width >= 20;
        if has_rulers {
            cut_top(&mut area, 1);
            cut_left(&mut area, ruler_width(grid));
        }
        Board { room: area, has_rulers, ..Board::default() }
    }

    /// One of two. Its stack is beside the maze, or under it or left out if the maze then shows more.
    fn of_pair(mut area: Rect, grid: &Grid, panes: Panes) -> Board {
        let (has_stack, code_rows, is_optional, needs_marks) = match panes {
            Panes::Search { code, is_optional, needs_marks, .. } => (true, code.height, is_optional, needs_marks),
            _ => (false, 0, false, false),
        };
        let sentence_rows = 170u16.div_ceil(area.width.max(1)).min((area.height + 1) / 4);
        let (title, sentence) = (cut_top(&mut area, 1), cut_bottom(&mut area, sentence_rows));
        let score_rows = u16::from(area.height >= 9);
        let score = cut_bottom(&mut area, score_rows);
        // The code takes the rows that the maze does not need, and always has one for the changed line.
        let spare = usize::from(area.height).saturating_sub(grid.rows() + 1) as u16;
        let most_code_rows = if spare > 0 { spare.min(area.height / 2) } else { area.height / 5 };
        let code = cut_bottom(&mut area, code_rows.min(most_code_rows.max(1)));
        let with = |mut maze, stack| {
            // Where it can, the maze leaves a column between its ruler and the other side's stack.
            let close = Board::new(maze, grid);
            cut_left(&mut maze, 1);
            let cells = |board: &Board| (board.fit(grid), usize::from(board.room.width) / grid.cols());
            let apart = Some(Board::new(maze, grid)).filter(|apart| cells(apart) == cells(&close));
            Board { stack, code, title, score, sentence, ..apart.unwrap_or(close) }
        };
        let digits = |count: usize| (count - 1).max(1).ilog10() as u16 + 1;
        let least = STACK_WORDS + digits(grid.rows()) + digits(grid.cols());
        if !has_stack || area.height < STACK_ROWS || area.width < least + 10 {
            return with(area, Rect::ZERO);
        }
        let (mut left, mut upper) = (area, area);
        let right = cut_right(&mut left, (area.width / 3).min(SIDE_LEAST).max(least));
        let lower = cut_bottom(&mut upper, (STACK_ROWS - 1).max(area.height / 4));
        let (beside, under) = (with(left, right), with(upper, lower));
        let best = if under.fit(grid).min(Zoom(1)) > beside.fit(grid).max(Zoom(-1)) { under } else { beside };
        let alone = with(area, Rect::ZERO);
        let shows_depths =
            |board: &Board| board.fit(grid) >= Zoom(1) && usize::from(board.room.width) / grid.cols() >= 3;
        let detail = |board: &Board| {
            let is_wide_enough = board.fit(grid) >= Zoom(0) || board.room.width >= MAZE_LEAST;
            (board.fit(grid).clamp(Zoom(-1), Zoom(1)), is_wide_enough, needs_marks && shows_depths(board))
        };
        if (is_optional || needs_marks) && detail(&alone) > detail(&best) { alone } else { best }
    }

    fn fit(&self, grid: &Grid) -> Zoom {
        Zoom::fitting(grid, self.room.as_size())
    }
}

impl ScreenLayout {
    /// The roomy layout, unless the maze or long code gains enough from a tighter one.
    pub fn new(screen: Rect, needs: Needs) -> ScreenLayout {
        let mut best = ScreenLayout::arranged(screen, needs, Spacing::Roomy);
        for (spacing, large_enough) in [(Spacing::Tight, Zoom(3)), (Spacing::MazeOnly, Zoom(1))] {
            let other = ScreenLayout::arranged(screen, needs, spacing);
            let (before, after) = (best.boards[0].fit(needs.grid), other.boards[0].fit(needs.grid));
            if (before < large_enough && after > before && after >= Zoom(0)) || other.code.height > best.code.height {
                best = other;
            }
        }
        best
    }

    pub fn has_panes(&self) -> bool {
        !self.boards[0].stack.is_empty()
    }

    fn arranged(screen: Rect, needs: Needs, spacing: Spacing) -> ScreenLayout {
        let (Rect { height, width, .. }, Bars { top, middle: mut area, .. }) = (screen, bars(screen));
        let mut layout = ScreenLayout { top, ..ScreenLayout::default() };
        let gap = u16::from(spacing == Spacing::Roomy && height >= 24);
        let message_rows = match width {
            ..70 => needs.message_rows + 1,
            100.. if spacing != Spacing::Roomy => needs.message_rows.min(2),
            _ => needs.message_rows,
        };
        layout.timeline = cut_bottom(&mut area, u16::from(needs.has_timeline && height >= 10));
        layout.message = cut_bottom(&mut area, message_rows.min(height / 5));
        cut_bottom(&mut area, if needs.boards == 1 { gap } else { 0 });
        layout.legend = cut_bottom(&mut area, u16::from(height >= 18 && needs.panes != Panes::List));
        cut_top(&mut area, gap);

        let panes = match needs.panes {
            Panes::Search { is_optional: true, .. } if spacing == Spacing::MazeOnly && needs.boards == 1 => Panes::None,
            panes => panes,
        };
        layout.boards = if needs.boards > 1 && width >= 4 && area.height >= 3 {
            let halves = [cut_left(&mut area, width / 2), Rect { width: width / 2, ..area }];
            halves.map(|half| Board::of_pair(half, needs.grid, panes)).into()
        } else {
            vec![layout.share(area, needs.grid, panes, gap)]
        };
        let fit = layout.boards[0].fit(needs.grid);
        layout.zoom = if fit >= Zoom(0) || layout.boards[0].room.width < 2 { fit } else { Zoom(1) };
        layout
    }

    /// Gives the panes their part of `area`, and the maze the rest.
    fn share(&mut self, mut area: Rect, grid: &Grid, panes: Panes, gap: u16) -> Board {
        let Rect { width, height, .. } = area;
        let mut stack = Rect::ZERO;
        match panes {
            Panes::List if width >= 70 => self.list = cut_left(&mut area, LIST_WIDTH),
            Panes::List => self.list = cut_top(&mut area, height / 2),
            Panes::Search { code, has_tree, .. } if width >= SIDE_LEAST + MAZE_LEAST && height >= STACK_ROWS => {
                let tree_width = if has_tree { SIDE_MOST.min(width / 5 * 2) } else { 0 };
                let cols = side_width(area, grid, code.width.max(tree_width));
                let mut side = cut_right(&mut area, cols);
                cut_bottom(&mut side, gap);
                stack = self.divide(side, code.height, has_tree);
            }
            Panes::Search { .. } | Panes::None => {}
        }
        Board { stack, ..Board::new(area, grid) }
    }

    /// Puts the code and the tree in `side`, and gives what is left for the stack.
    fn divide(&mut self, mut side: Rect, code_rows: u16, has_tree: bool) -> Rect {
        let code_room = side.height.saturating_sub(STACK_ROWS + if has_tree { 18 } else { 1 });
        if code_room >= code_rows.min(4) {
            self.code = cut_top(&mut side, code_rows.min(code_room));
            // A short stack needs the empty row for one more call.
            let gap = u16::from(side.height > STACK_ROWS + 1);
            cut_top(&mut side, gap);
        }
        if has_tree {
            let rows = side.height - (side.height / 4).max(STACK_ROWS);
            self.tree = cut_top(&mut side, rows);
            cut_bottom(&mut self.tree, u16::from(rows > 12));
        }
        side
    }
}

/// The panes are as wide as they need, and wider where the whole maze has columns to spare.
fn side_width(area: Rect, grid: &Grid, needed: u16) -> u16 {
    let least = needed.clamp(SIDE_LEAST, area.width - MAZE_LEAST);
    let zoom = Board::new(Rect { width: area.width - least, ..area }, grid).fit(grid).max(Zoom(1));
    let used = zoom.extent(grid.rows(), grid.cols()).width.saturating_add(ruler_width(grid) + 2);
    area.width.saturating_sub(used).min(SIDE_MOST).min(area.width / 5 * 2).max(least)
}
