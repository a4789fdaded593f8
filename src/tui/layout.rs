//! Where everything goes. The maze is served first; the panes get what it cannot use. A part for
//! which there is no room has an empty rectangle.

use ratatui::layout::Rect;

use super::view::Zoom;
use crate::maze::Grid;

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
    pub side: Side,
    /// A zoom that the person chose.
    pub zoom: Option<Zoom>,
    /// Whether a maze too large for whole characters may begin as dots, where it then all shows.
    pub allows_dots: bool,
}

/// What stands beside the maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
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
enum Message {
    Under,
    /// Under, in one row fewer.
    Squeezed,
    Beside,
}

/// One maze, with what belongs to it when there are two.
#[derive(Debug, Clone, Copy, Default)]
pub struct Board {
    /// The room for cells. Rulers go just outside it.
    pub room: Rect,
    pub has_rulers: bool,
    pub title: Rect,
    pub account: Rect,
}

#[derive(Debug, Clone, Default)]
pub struct Layout {
    pub top: Rect,
    pub boards: Vec<Board>,
    pub zoom: Zoom,
    pub legend: Rect,
    pub message: Rect,
    pub footer: Rect,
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

impl Layout {
    pub fn new(screen: Rect, needs: Needs) -> Layout {
        // The message gives way where the rows that it frees make small cells larger.
        let fit = |layout: &Layout| Zoom::fitting(needs.grid, layout.boards[0].room.as_size());
        let usual = Layout::arranged(screen, needs, Message::Under);
        let others = [Message::Squeezed, Message::Beside].map(|message| Layout::arranged(screen, needs, message));
        others.into_iter().find(|other| fit(other) > fit(&usual) && (1..=3).contains(&fit(other).0)).unwrap_or(usual)
    }

    fn arranged(mut area: Rect, needs: Needs, message: Message) -> Layout {
        let (height, width) = (area.height, area.width);
        let has_side = width >= WIDE && needs.side != Side::None && needs.boards == 1;
        let message_beside = message == Message::Beside && has_side && needs.side != Side::List && height >= 20;
        let mut layout = Layout { top: cut_top(&mut area, u16::from(height >= 2 || width >= 16)), ..Layout::default() };
        layout.footer = cut_bottom(&mut area, u16::from(height >= 5));
        if !message_beside {
            let roomy = if message == Message::Squeezed { 110 } else { 150 };
            let rows = if needs.boards > 1 { 1 } else { 2 + u16::from(width < roomy) } + u16::from(width < 60);
            layout.message = cut_bottom(&mut area, rows.min(height / 6));
        }
        let mut side = match needs.side {
            Side::List if has_side => cut_left(&mut area, SIDE_LEAST),
            Side::List => {
                let rows = area.height / 2;
                cut_top(&mut area, rows)
            }
            _ if has_side => Layout::cut_side(&mut area, needs),
            _ => Layout::cut_under(&mut area, needs),
        };
        layout.legend = cut_bottom(&mut area, u16::from(height >= 16 && needs.side != Side::List));
        layout.boards = if needs.boards > 1 && area.width >= 4 && area.height >= 3 {
            Layout::pair(area, needs.grid)
        } else {
            vec![board(area, needs.grid)]
        };
        let fit = Zoom::fitting(needs.grid, layout.boards[0].room.as_size());
        let is_legible = fit >= Zoom(i8::from(!needs.allows_dots)) || layout.boards[0].room.width < 2;
        layout.zoom = needs.zoom.unwrap_or(if is_legible { fit } else { Zoom(1) });
        if message_beside {
            layout.message = cut_bottom(&mut side, 6);
        }
        match needs.side {
            Side::Search | Side::SearchWithTree => layout.share_out(side, needs.side == Side::SearchWithTree),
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
            spare >= PANES_LEAST && area.width >= SIDE_LEAST && needs.side != Side::None && needs.boards == 1;
        cut_bottom(area, if is_worth_it { spare } else { 0 })
    }

    /// Two boards, beside or above each other, whichever shows the maze larger.
    fn pair(area: Rect, grid: &Grid) -> Vec<Board> {
        let titled = |mut area: Rect| {
            let account_rows = (if area.width >= 100 { 3 } else { 5 }).min(area.height / 3);
            let (title, account) = (cut_top(&mut area, 1), cut_bottom(&mut area, account_rows));
            Board { title, account, ..board(area, grid) }
        };
        let (mut right, mut lower) = (area, area);
        let beside = [cut_left(&mut right, area.width / 2), right]
            .map(|half| Rect { width: area.width / 2 - 1, ..half })
            .map(titled);
        let above = [cut_top(&mut lower, area.height / 2), Rect { height: area.height / 2, ..lower }].map(titled);
        let fit = |boards: &[Board; 2]| Zoom::fitting(grid, boards[0].room.as_size());
        (if fit(&above) > fit(&beside).max(Zoom(0)) { above } else { beside }).into()
    }

    fn share_out(&mut self, mut side: Rect, has_tree: bool) {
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
