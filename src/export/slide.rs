//! Where the parts of a slide lie. A slide has a fixed shape, and the maze takes the room that its panes leave.
//!
//! ```text
//! caption                         caption
//! ┌──────┐  code                  title           title
//! │      │                        ┌────┐ stack    ┌────┐ stack
//! └──────┘  stack                 └────┘          └────┘
//! sentence                        sentence        sentence
//! legend                          legend
//! ```

use super::font::MONO_ADVANCE;
use super::surface::{Point, Rect};
use super::{PaneKind, Picture};
use crate::solver::Language;

/// Every length in this file is in ems: the size of the caption's text.
pub(super) const WIDTH: f32 = 64.0;
pub(super) const MARGIN: f32 = 1.5;
const GAP: f32 = 1.5;
/// The height of a pane's row, as a multiple of its font's size. At this height the lines of the tree join.
pub(super) const ROW_HEIGHT: f32 = 1.22;

/// Where one side lies.
#[derive(Debug, Clone, Default)]
pub(super) struct SideLayout {
    /// The top left corner of the board.
    pub corner: Point,
    pub title: Rect,
    pub sentence: Rect,
    /// Each column, with the panes in it from the top.
    pub columns: Vec<(Vec<PaneKind>, Rect)>,
}

/// The plan of the first side. A second side is the same, [`stride`](Self::stride) further right.
pub(super) struct SlidePlan {
    /// The room for cells. Rulers go just outside it.
    pub board: Rect,
    pub stride: f32,
    /// The size of the panes' text.
    pub mono: f32,
    title: Rect,
    sentence: Rect,
    columns: Vec<(Vec<PaneKind>, Rect)>,
}

impl SlidePlan {
    /// The sides lie between `top` and `bottom`.
    pub fn new(picture: &Picture, top: f32, bottom: f32) -> SlidePlan {
        let (sides, is_pair) = (picture.sides() as f32, picture.is_side_by_side);
        let stride = (WIDTH - 2.0 * MARGIN + GAP) / sides;
        let mut area = Rect::new((MARGIN, top), stride - GAP, bottom - top);
        let title = area.cut_top(if is_pair { 2.8 } else { 0.0 });
        let sentence_height = if is_pair { 4.4 } else { 3.4 };
        let sentence = area.cut_bottom(if picture.has_sentence() { sentence_height } else { 0.0 });
        area.cut_bottom(0.8);

        let groups = groups(picture);
        let mono = match (is_pair, groups.len()) {
            (true, 2) => 0.65,
            (true, _) | (false, 2) => 0.72,
            (false, _) if picture.panes.contains(&PaneKind::Summary) => 1.0,
            (false, _) => 0.85,
        };
        let width_of = |group: &[PaneKind]| columns_of(group, picture) * mono * MONO_ADVANCE + GAP;
        let width: f32 = groups.iter().map(|group| width_of(group)).sum();
        // Half of a slide is too narrow for code beside a maze.
        let mut strip = if is_pair && picture.panes.contains(&PaneKind::Code) {
            let rows = if picture.language == Language::Pseudo { 8.5 } else { 14.0 };
            let under = area.cut_bottom((rows * mono * ROW_HEIGHT).min(area.height / 2.0));
            area.cut_bottom(0.6);
            Rect { x: under.x - GAP, width, ..under }
        } else {
            area.cut_right(width)
        };
        let place = |group: Vec<PaneKind>| {
            let mut column = strip.cut_left(width_of(&group));
            column.cut_left(GAP);
            (group, column)
        };
        let columns = groups.into_iter().map(place).collect();
        area.cut_top(1.5);
        area.cut_left(2.0);
        SlidePlan { board: area, stride, mono, title, sentence, columns }
    }

    /// The place of a side in pixels, with a board of this size in the middle of its room.
    pub fn side(&self, side: usize, em: f32, (across, down): (f32, f32)) -> SideLayout {
        let in_pixels = |Rect { x, y, width, height }| {
            Rect::new((((x + side as f32 * self.stride) * em).round(), (y * em).round()), width * em, height * em)
        };
        let room = in_pixels(self.board);
        SideLayout {
            corner: ((room.x + (room.width - across) / 2.0).round(), (room.y + (room.height - down) / 2.0).round()),
            title: in_pixels(self.title),
            sentence: in_pixels(self.sentence),
            columns: self.columns.iter().map(|(group, column)| (group.clone(), in_pixels(*column))).collect(),
        }
    }
}

/// The panes of each column, from the top.
fn groups(picture: &Picture) -> Vec<Vec<PaneKind>> {
    use PaneKind::{Code, Stack, Summary, Tree};
    let mut first: Vec<_> =
        [Code, Stack, Tree, Summary].into_iter().filter(|kind| picture.panes.contains(kind)).collect();
    let second = match first[..] {
        [Code, _, ..] if picture.is_side_by_side => first.split_off(1),
        [Code, Stack, Tree] => first.split_off(2),
        _ => Vec::new(),
    };
    [first, second].into_iter().filter(|group| !group.is_empty()).collect()
}

/// The characters in a row of the widest pane of `group`.
fn columns_of(group: &[PaneKind], picture: &Picture) -> f32 {
    let columns = |kind: &PaneKind| match kind {
        PaneKind::Code if picture.language == Language::Pseudo => 37.0,
        PaneKind::Code => 43.0,
        PaneKind::Summary => 50.0,
        PaneKind::Tree if picture.is_side_by_side => 30.0,
        _ if picture.is_side_by_side => 24.0,
        _ => 37.0,
    };
    group.iter().map(columns).fold(0.0, f32::max)
}
