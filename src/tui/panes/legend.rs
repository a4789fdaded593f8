//! What the colours and signs on the maze mean. It lists only those that can be there now.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::maze::{Detail, draw_sample, from_afar};
use crate::count::Share;
use crate::maze::Grid;
use crate::picture::{Background, Label, LegendItem, Look, Marker, Scene, is_labelled};
use crate::text::{tr, width};
use crate::timeline::Timeline;
use crate::tui::layout::cut_left;
use crate::tui::painter::Painter;
use crate::tui::theme::{Theme, Tone};
use crate::tui::viewport::Zoom;

/// A sample cell and its name.
pub type LegendEntry = (Look, String);

fn named(sample: LegendItem) -> LegendEntry {
    (sample.look(), sample.name())
}

fn reachable() -> LegendEntry {
    (LegendItem::Trapped.look(), tr!("screen-legend-reachable"))
}

pub fn for_heat() -> Vec<LegendEntry> {
    let heat = |share| Look::bare(Background::Heat(share));
    let mut entries = vec![(heat(Share::None), tr!("screen-legend-on-none"))];
    for percent in [1, 25, 50, 75, 99] {
        let look = Look { label: Some(Label::Percent(percent)), ..heat(Share::Some(f32::from(percent) / 100.0)) };
        entries.push((look, if percent == 99 { "%" } else { "" }.into()));
    }
    entries.push((heat(Share::All), tr!("screen-legend-on-all")));
    entries
}

pub fn for_editor(grid: &Grid, has_route: bool, has_unreachable: bool) -> Vec<LegendEntry> {
    let id = if grid.is_weighted() { "screen-legend-cheapest" } else { "screen-legend-shortest" };
    let mut entries = vec![named(LegendItem::Wall), named(LegendItem::Start), named(LegendItem::Goal)];
    entries.extend(grid.has_costs().then(|| named(LegendItem::Terrain)));
    entries.extend(has_route.then(|| (LegendItem::Route.look(), tr!(id))));
    entries.extend(has_unreachable.then(|| named(LegendItem::Unreachable)));
    entries
}

/// For a maze that is being made, or has just been.
pub fn for_making(scene: &Scene) -> Vec<LegendEntry> {
    let items = scene.legend_of_making().unwrap_or(vec![LegendItem::Wall, LegendItem::Start, LegendItem::Goal]);
    items.into_iter().map(named).collect()
}

/// One search on the screen.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub timeline: &'a Timeline,
    pub has_route: bool,
    pub detail: Detail,
}

/// What a search can show, with the most important first. A narrow screen loses the last.
#[rustfmt::skip]
const BY_IMPORTANCE: [LegendItem; 18] = {
    use LegendItem::*;
    [Head, Path, Terrain, Queued, FromGoal, JumpPoint, Estimate, Cost, Depth, Marked, Route,
     Pruned, Next, Refused, Freed, ReachedBy, Tried, Later]
};

impl Side<'_> {
    fn can_show(self, item: LegendItem) -> bool {
        let (solver, detail, is_running) = (self.timeline.solver(), self.detail, !self.timeline.is_done());
        let (method, has_stack, is_replay) =
            (solver.description(), solver.walk().is_some(), solver.acts_played().is_some());
        let has_numbers = is_labelled(solver) && matches!(detail, Detail::Numbers | Detail::NumbersAndArrows);
        let has_signs = is_running && detail > Detail::Dots;
        match item {
            LegendItem::Head => is_running,
            LegendItem::Path => is_running || is_replay,
            LegendItem::Terrain => solver.maze().has_costs(),
            LegendItem::Queued => !has_stack,
            LegendItem::FromGoal => solver.has_two_waves(),
            LegendItem::JumpPoint => solver.jumps(),
            LegendItem::Marked | LegendItem::ReachedBy if solver.jumps() => false,
            LegendItem::Estimate => detail == Detail::Estimates,
            LegendItem::Cost => has_numbers && solver.marks_costs(),
            LegendItem::Depth => has_numbers && !solver.marks_costs(),
            LegendItem::Marked => {
                method.keeps_marks && (detail == Detail::Dots || detail == Detail::Signs && has_stack)
            }
            LegendItem::Route => self.has_route || solver.overwrites_marks(),
            LegendItem::Pruned => solver.looks_ahead(),
            LegendItem::Next | LegendItem::Later => has_signs && !is_replay,
            LegendItem::Refused => has_signs,
            LegendItem::Freed => has_signs && !method.keeps_marks && (solver.has_calls() || is_replay),
            LegendItem::ReachedBy => !has_stack && !matches!(detail, Detail::Dots | Detail::Numbers),
            LegendItem::Tried => has_signs && method.keeps_marks && has_stack,
            _ => false,
        }
    }
}

/// One legend for all `sides`. What only one of two sides shows is the point of comparing them, so it comes early.
pub fn for_search(sides: &[Side], has_no_solution: bool) -> Vec<LegendEntry> {
    let showing = |item| sides.iter().filter(|side| side.can_show(item)).count();
    let mut items = Vec::from_iter(BY_IMPORTANCE.into_iter().filter(|&item| showing(item) > 0));
    items.sort_by_key(|&item| item.look().sign.is_some() && showing(item) == sides.len());
    let is_replay = sides.iter().any(|side| side.timeline.solver().acts_played().is_some());
    let walks = sides.iter().filter(|side| side.timeline.solver().failed_walk().is_some()).count();
    let may_miss = sides.iter().any(|side| side.has_route && side.timeline.solver().may_miss_the_best());
    let mut entries = vec![named(LegendItem::Wall), named(LegendItem::Start), named(LegendItem::Goal)];
    entries.extend(has_no_solution.then(reachable));
    entries.extend(items.into_iter().map(|item| match item {
        LegendItem::Route if is_replay => (item.look(), tr!("screen-legend-right-way")),
        LegendItem::Route if walks == showing(item) => (item.look(), LegendItem::Walk.name()),
        LegendItem::Route if may_miss => (item.look(), tr!("legend-found")),
        _ => named(item),
    }));
    entries
}

/// The `entries` as they show at this `zoom`.
pub fn at_zoom(entries: Vec<LegendEntry>, zoom: Zoom, theme: Theme) -> Vec<LegendEntry> {
    let shown = |(look, name)| Some((if zoom.has_dots() { from_afar(look, theme)? } else { look }, name));
    entries.into_iter().filter_map(shown).collect()
}

/// The signs for the help page, with longer names.
pub fn signs() -> Vec<LegendEntry> {
    let explained = [
        (LegendItem::Head, tr!("sign-head")),
        (LegendItem::Path, tr!("sign-path")),
        (LegendItem::Next, tr!("sign-next")),
        (LegendItem::Later, tr!("sign-later")),
        (LegendItem::Refused, tr!("sign-refused")),
        (LegendItem::Freed, tr!("sign-freed")),
        (LegendItem::Depth, tr!("sign-depth-mark")),
        (LegendItem::Queued, tr!("sign-queued")),
        (LegendItem::Trapped, tr!("sign-trapped")),
    ];
    let plain = [LegendItem::Wall, LegendItem::Start, LegendItem::Goal].map(named);
    plain.into_iter().chain(explained.map(|(item, name)| (item.look(), name))).collect()
}

/// The columns of an entry, with the gap after it.
fn columns(name: &str) -> u16 {
    if name.is_empty() { 3 } else { width(name) as u16 + 5 }
}

/// The columns of a row. Its last entry needs no gap.
fn total(entries: &[LegendEntry]) -> u16 {
    let gap = entries.last().map_or(0, |(_, name)| if name.is_empty() { 1 } else { 2 });
    entries.iter().map(|(_, name)| columns(name)).sum::<u16>() - gap
}

/// Draws in `area`, and in a `spare` row above or below it too if one row would have to leave out more than the start.
pub fn draw_with_spare_row(painter: &mut Painter, area: Rect, spare: Option<Rect>, mut entries: Vec<LegendEntry>) {
    let Some(spare) = spare.filter(|_| total(&entries) > area.width + columns(&LegendItem::Start.name())) else {
        return draw(painter, area, entries);
    };
    let fitting = (0..entries.len()).filter(|&at| total(&entries[..at]) <= area.width);
    let middle = fitting.min_by_key(|&at| total(&entries[..at]).max(total(&entries[at..])));
    let (upper, lower) = if spare.y < area.y { (spare, area) } else { (area, spare) };
    draw(painter, lower, entries.split_off(middle.unwrap_or(0)));
    draw(painter, upper, entries);
}

pub fn draw(painter: &mut Painter, mut area: Rect, mut entries: Vec<LegendEntry>) {
    if area.is_empty() {
        return;
    }
    // The start is left out first, since its letter explains it.
    if total(&entries) > area.width {
        entries.retain(|(look, _)| look.marker != Some(Marker::Start));
    }
    while total(&entries) > area.width {
        entries.pop();
    }
    let margin = (area.width - total(&entries)).div_ceil(2);
    cut_left(&mut area, margin);
    for (look, name) in entries {
        let mut place = cut_left(&mut area, columns(&name));
        draw_sample(painter, cut_left(&mut place, 2), &look);
        painter.write(place, [Line::styled(format!(" {name}"), painter.theme.tone(Tone::Dim))]);
    }
}
