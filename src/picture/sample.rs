//! What goes around a maze, on the screen and in a picture alike: the legend's samples, and the rulers' steps.

use super::{Ground, Ink, Label, Links, Look, Piece};
use crate::maze::Dir;

/// A thing that a legend explains.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named by `Sample::name`")]
pub enum Sample {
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

impl Sample {
    /// Every one, in a legend's order.
    #[rustfmt::skip]
    pub const ALL: [Sample; 12] = [
        Self::Start, Self::Goal, Self::Path, Self::Solution, Self::Route, Self::Depth, Self::Marked,
        Self::Overwritten, Self::Queued, Self::Trail, Self::Pruned, Self::Trapped,
    ];

    /// A cell that shows it and nothing else.
    pub fn look(self) -> Look {
        let (floor, across) =
            (Look::bare(Ground::Floor), Links::default().with(Some(Dir::Left)).with(Some(Dir::Right)));
        match self {
            Sample::Start => Look { piece: Some(Piece::Start), ..floor },
            Sample::Goal => Look { piece: Some(Piece::Goal), ..floor },
            Sample::Path => Look { path: Some((across, Ink::Path)), ..floor },
            Sample::Solution => Look { path: Some((across, Ink::Solution)), ..floor },
            Sample::Route => Look { route: Some(across), ..Look::bare(Ground::Route) },
            Sample::Depth => Look { label: Some(Label::Depth(7)), ..Look::bare(Ground::Marked) },
            Sample::Marked => Look::bare(Ground::Marked),
            Sample::Overwritten => Look::bare(Ground::Overwritten),
            Sample::Queued => Look::bare(Ground::Waiting),
            Sample::Trail => Look::bare(Ground::Trail(0)),
            Sample::Pruned => Look::bare(Ground::Pruned),
            Sample::Trapped => Look::bare(Ground::Trapped),
        }
    }

    /// What a legend calls it, unless the route is known to be something else.
    pub fn name(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; 12] = [
            "start", "goal", "path", "solution", "best", "depth", "marked", "overwritten", "queued", "backtracked",
            "pruned", "trapped",
        ];
        NAMES[self as usize]
    }
}

/// The steps between a ruler's numbers, from which to take the first that leaves room: 1, 2, 5, 10, 20…
pub fn ruler_steps() -> impl Iterator<Item = usize> {
    (0..10).flat_map(|power| [1, 2, 5].map(|digit: usize| digit.saturating_mul(10usize.pow(power))))
}
