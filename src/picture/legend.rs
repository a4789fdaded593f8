//! What goes around a maze, on the screen and in a picture alike: the legend's items, and the rulers' steps.

use super::{Background, Label, LineKind, Look, Marker, Sign, ThinWall};
use crate::maze::{Cost, Dir, DirSet, Terrain};
use crate::text::tr;

/// A thing that a legend explains.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LegendItem {
    Wall,
    ThinWall,
    Start,
    Goal,
    Head,
    Path,
    Solution,
    Route,
    Terrain,
    Depth,
    Cost,
    Estimate,
    Marked,
    FromGoal,
    JumpPoint,
    Overwritten,
    Queued,
    Pruned,
    Trapped,
    Unreachable,
    Next,
    Refused,
    Freed,
    ReachedBy,
    Tried,
    Later,
    Solid,
    Frontier,
    Set,
    LoneRoom,
    Post,
    Walk,
    Loop,
    Erased,
    Chamber,
}

impl LegendItem {
    /// Every one that a search has, in a legend's order.
    #[rustfmt::skip]
    pub const ALL: [LegendItem; 26] = [
        Self::Wall, Self::ThinWall,
        Self::Start, Self::Goal, Self::Head, Self::Path, Self::Solution, Self::Route, Self::Terrain,
        Self::Depth, Self::Cost, Self::Estimate,
        Self::Marked, Self::FromGoal, Self::JumpPoint,
        Self::Overwritten, Self::Queued, Self::Pruned, Self::Trapped, Self::Unreachable, Self::Next, Self::Refused,
        Self::Freed, Self::ReachedBy, Self::Tried, Self::Later,
    ];

    /// A cell that shows it and nothing else.
    pub fn look(self) -> Look {
        let (floor, marked) = (Look::bare(Background::Floor), Look::bare(Background::Marked(0)));
        let across = DirSet::default().with(Dir::Left).with(Dir::Right);
        match self {
            LegendItem::Wall => Look::bare(Background::Wall),
            LegendItem::ThinWall => Look::bare(Background::ThinWall(ThinWall { arms: across, ..ThinWall::default() })),
            LegendItem::Start => Look { marker: Some(Marker::Start), ..floor },
            LegendItem::Goal => Look { marker: Some(Marker::Goal), ..floor },
            LegendItem::Head => Look { marker: Some(Marker::Head), ..floor },
            LegendItem::Path | LegendItem::Walk => Look { path: Some((across, LineKind::Path)), ..floor },
            LegendItem::Solution => Look { path: Some((across, LineKind::Solution)), ..floor },
            LegendItem::Route => Look { route: Some(across), ..floor },
            LegendItem::Terrain => Look { terrain: Terrain::MAX, ..floor },
            LegendItem::Depth => Look { label: Some(Label::Whole(7)), ..marked },
            LegendItem::Cost => Look { label: Some(Label::Cost(Cost::whole(7).into())), ..marked },
            LegendItem::Estimate | LegendItem::Marked | LegendItem::JumpPoint | LegendItem::Chamber => marked,
            LegendItem::FromGoal => Look::bare(Background::MarkedFromGoal),
            LegendItem::Overwritten => Look::bare(Background::Overwritten),
            LegendItem::Queued | LegendItem::Frontier => Look::bare(Background::Waiting),
            LegendItem::Pruned | LegendItem::Trapped | LegendItem::Loop => Look::bare(Background::Trapped),
            LegendItem::Unreachable => Look::bare(Background::Unreachable),
            LegendItem::Next => Look { sign: Some(Sign::Next(Dir::Right)), ..floor },
            LegendItem::Refused => Look { sign: Some(Sign::Refused(Dir::Right)), ..floor },
            LegendItem::Freed | LegendItem::Erased => Look { sign: Some(Sign::Freed), ..floor },
            LegendItem::ReachedBy => Look { sign: Some(Sign::ReachedBy(Dir::Right)), ..marked },
            LegendItem::Tried => Look { sign: Some(Sign::Tried(Dir::Right)), ..marked },
            LegendItem::Solid => Look { sign: Some(Sign::Later(Dir::Right)), ..Look::bare(Background::Wall) },
            LegendItem::Post => Look { sign: Some(Sign::Post), ..floor },
            LegendItem::Set => Look { label: Some(Label::Name('a')), ..Look::bare(Background::Set(0)) },
            LegendItem::LoneRoom => Look { label: Some(Label::Whole(7)), ..floor },
            LegendItem::Later => Look { sign: Some(Sign::Later(Dir::Right)), ..floor },
        }
    }

    /// What a legend calls it, unless the route is known to be something else.
    pub fn name(self) -> String {
        match self {
            LegendItem::Wall | LegendItem::ThinWall => tr!("legend-wall"),
            LegendItem::Start => tr!("legend-start"),
            LegendItem::Goal => tr!("legend-goal"),
            LegendItem::Head => tr!("legend-head"),
            LegendItem::Path => tr!("legend-path"),
            LegendItem::Solution => tr!("legend-solution"),
            LegendItem::Route => tr!("legend-best"),
            LegendItem::Depth => tr!("legend-depth"),
            LegendItem::Terrain => tr!("legend-terrain"),
            LegendItem::Cost => tr!("legend-cost"),
            LegendItem::Estimate => tr!("legend-estimate"),
            LegendItem::Marked => tr!("legend-marked"),
            LegendItem::FromGoal => tr!("legend-from-goal"),
            LegendItem::JumpPoint => tr!("legend-jump-point"),
            LegendItem::Overwritten => tr!("legend-overwritten"),
            LegendItem::Queued => tr!("legend-queued"),
            LegendItem::Pruned => tr!("legend-pruned"),
            LegendItem::Trapped => tr!("legend-trapped"),
            LegendItem::Unreachable => tr!("screen-legend-unreachable"),
            LegendItem::Next => tr!("legend-next"),
            LegendItem::Refused => tr!("legend-refused"),
            LegendItem::Freed => tr!("legend-freed"),
            LegendItem::ReachedBy => tr!("legend-reached-by"),
            LegendItem::Tried => tr!("legend-tried"),
            LegendItem::Later => tr!("legend-later"),
            LegendItem::Solid => tr!("legend-solid"),
            LegendItem::Frontier => tr!("legend-frontier"),
            LegendItem::Set => tr!("legend-set"),
            LegendItem::LoneRoom => tr!("legend-lone-room"),
            LegendItem::Post => tr!("legend-post"),
            LegendItem::Walk => tr!("legend-walk"),
            LegendItem::Loop => tr!("legend-loop"),
            LegendItem::Erased => tr!("legend-erased"),
            LegendItem::Chamber => tr!("legend-chamber"),
        }
    }
}

/// The steps between a ruler's numbers, from which to take the first that leaves room: 1, 2, 5, 10, 20…
pub fn ruler_steps() -> impl Iterator<Item = usize> {
    (0..10).flat_map(|power| [1, 2, 5].map(|digit: usize| digit.saturating_mul(10usize.pow(power))))
}
