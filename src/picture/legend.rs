//! What goes around a maze, on the screen and in a picture alike: the legend's items, and the rulers' steps.

use super::{Background, Label, LineKind, Look, Marker};
use crate::maze::{Dir, DirSet};
use crate::text::tr;

/// A thing that a legend explains.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named by `LegendItem::name`")]
pub enum LegendItem {
    Start,
    Goal,
    Path,
    Solution,
    Route,
    Depth,
    Marked,
    Overwritten,
    Queued,
    Trail,
    Pruned,
    Trapped,
}

impl LegendItem {
    /// Every one, in a legend's order.
    #[rustfmt::skip]
    pub const ALL: [LegendItem; 12] = [
        Self::Start, Self::Goal, Self::Path, Self::Solution, Self::Route, Self::Depth, Self::Marked,
        Self::Overwritten, Self::Queued, Self::Trail, Self::Pruned, Self::Trapped,
    ];

    /// A cell that shows it and nothing else.
    pub fn look(self) -> Look {
        let (floor, across) = (Look::bare(Background::Floor), DirSet::default().with(Dir::Left).with(Dir::Right));
        match self {
            LegendItem::Start => Look { marker: Some(Marker::Start), ..floor },
            LegendItem::Goal => Look { marker: Some(Marker::Goal), ..floor },
            LegendItem::Path => Look { path: Some((across, LineKind::Path)), ..floor },
            LegendItem::Solution => Look { path: Some((across, LineKind::Solution)), ..floor },
            LegendItem::Route => Look { route: Some(across), ..Look::bare(Background::Route) },
            LegendItem::Depth => Look { label: Some(Label::Depth(7)), ..Look::bare(Background::Marked) },
            LegendItem::Marked => Look::bare(Background::Marked),
            LegendItem::Overwritten => Look::bare(Background::Overwritten),
            LegendItem::Queued => Look::bare(Background::Waiting),
            LegendItem::Trail => Look::bare(Background::Trail(0)),
            LegendItem::Pruned => Look::bare(Background::Pruned),
            LegendItem::Trapped => Look::bare(Background::Trapped),
        }
    }

    /// What a legend calls it, unless the route is known to be something else.
    pub fn name(self) -> String {
        match self {
            LegendItem::Start => tr!("legend-start"),
            LegendItem::Goal => tr!("legend-goal"),
            LegendItem::Path => tr!("legend-path"),
            LegendItem::Solution => tr!("legend-solution"),
            LegendItem::Route => tr!("legend-best"),
            LegendItem::Depth => tr!("legend-depth"),
            LegendItem::Marked => tr!("legend-marked"),
            LegendItem::Overwritten => tr!("legend-overwritten"),
            LegendItem::Queued => tr!("legend-queued"),
            LegendItem::Trail => tr!("legend-backtracked"),
            LegendItem::Pruned => tr!("legend-pruned"),
            LegendItem::Trapped => tr!("legend-trapped"),
        }
    }
}

/// The steps between a ruler's numbers, from which to take the first that leaves room: 1, 2, 5, 10, 20…
pub fn ruler_steps() -> impl Iterator<Item = usize> {
    (0..10).flat_map(|power| [1, 2, 5].map(|digit: usize| digit.saturating_mul(10usize.pow(power))))
}
