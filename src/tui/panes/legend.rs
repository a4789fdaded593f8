//! What the colours and signs on the maze mean. It lists only those that can be there now.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::maze::draw_sample;
use crate::count::Share;
use crate::picture::{Ground, Label, Look, Sample};
use crate::solver::{Method, Solver};
use crate::text::{tr, width};
use crate::timeline::Timeline;
use crate::tui::layout::cut_left;
use crate::tui::painter::Painter;
use crate::tui::theme::Tone;

/// A sample cell and its name.
pub type LegendEntry = (Look, String);

fn named(sample: Sample) -> LegendEntry {
    (sample.look(), sample.name().into())
}

fn reachable() -> LegendEntry {
    (Sample::Trapped.look(), tr!("screen-legend-reachable"))
}

pub fn for_heat() -> Vec<LegendEntry> {
    let heat = |share| Look::bare(Ground::Heat(share));
    let mut entries = vec![(heat(Share::None), tr!("screen-legend-on-none"))];
    for percent in [1, 25, 50, 75, 99] {
        let look = Look { label: Some(Label::Percent(percent)), ..heat(Share::Some(f32::from(percent) / 100.0)) };
        entries.push((look, if percent == 99 { "%" } else { "" }.into()));
    }
    entries.push((heat(Share::All), tr!("screen-legend-on-all")));
    entries
}

pub fn for_editor(has_no_solution: bool) -> Vec<LegendEntry> {
    let last = if has_no_solution { reachable() } else { (Sample::Route.look(), tr!("screen-legend-shortest")) };
    vec![named(Sample::Start), named(Sample::Goal), last]
}

pub fn for_search(timeline: &Timeline, has_route: bool, has_no_solution: bool) -> Vec<LegendEntry> {
    let (config, is_replay) = (timeline.solver().config(), matches!(timeline.solver(), Solver::Script(_)));
    let possible = [
        (true, Sample::Path),
        (has_route || config.method == Method::Marks, Sample::Route),
        (config.method != Method::Backtrack, Sample::Depth),
        (config.method.has_queue(), Sample::Queued),
        (config.prunes(), Sample::Pruned),
        (!config.method.has_queue(), Sample::Trail),
        (timeline.can_leap() && !config.prune && !has_no_solution, Sample::Trapped),
    ];
    let mut entries = vec![named(Sample::Start), named(Sample::Goal)];
    entries.extend(has_no_solution.then(reachable));
    entries.extend(possible.into_iter().filter(|&(is_possible, _)| is_possible).map(|(_, sample)| match sample {
        Sample::Route if is_replay => (sample.look(), tr!("screen-legend-right-way")),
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
        entries.retain(|(look, _)| look.piece.is_none());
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
