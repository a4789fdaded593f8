//! What the colours and signs on the maze mean. It lists only those that can be there now.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::maze::draw_sample;
use crate::count::Share;
use crate::picture::{Background, Label, LegendItem, Look};
use crate::solver::Finds;
use crate::text::{tr, width};
use crate::timeline::Timeline;
use crate::tui::layout::cut_left;
use crate::tui::painter::Painter;
use crate::tui::theme::Tone;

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

pub fn for_editor(has_no_solution: bool) -> Vec<LegendEntry> {
    let last = if has_no_solution { reachable() } else { (LegendItem::Route.look(), tr!("screen-legend-shortest")) };
    vec![named(LegendItem::Start), named(LegendItem::Goal), last]
}

pub fn for_search(timeline: &Timeline, has_route: bool, has_no_solution: bool) -> Vec<LegendEntry> {
    let solver = timeline.solver();
    let (method, is_replay) = (solver.description(), solver.acts_played().is_some());
    let possible = [
        (true, LegendItem::Path),
        (has_route || matches!(method.finds, Finds::EveryDistance | Finds::EveryShortest), LegendItem::Route),
        (method.keeps_marks, LegendItem::Depth),
        (solver.walk().is_none(), LegendItem::Queued),
        (solver.looks_ahead(), LegendItem::Pruned),
        (solver.walk().is_some(), LegendItem::Trail),
        (timeline.can_leap() && !solver.looks_ahead() && !has_no_solution, LegendItem::Trapped),
    ];
    let mut entries = vec![named(LegendItem::Start), named(LegendItem::Goal)];
    entries.extend(has_no_solution.then(reachable));
    entries.extend(possible.into_iter().filter(|&(is_possible, _)| is_possible).map(|(_, sample)| match sample {
        LegendItem::Route if is_replay => (sample.look(), tr!("screen-legend-right-way")),
        _ => named(sample),
    }));
    entries
}

pub fn draw(painter: &mut Painter, mut area: Rect, mut entries: Vec<LegendEntry>) {
    if area.is_empty() {
        return;
    }
    let columns = |name: &str| if name.is_empty() { 3 } else { width(name) as u16 + 5 };
    let total = |entries: &[LegendEntry]| entries.iter().map(|(_, name)| columns(name)).sum::<u16>();
    // The start and the goal are left out first, since their letters explain them.
    if total(&entries) > area.width {
        entries.retain(|(look, _)| look.marker.is_none());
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
