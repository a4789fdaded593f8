//! What the colours and signs on the maze mean. It lists only those that can be there now.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::maze::draw_sample;
use crate::count::Share;
use crate::picture::{Background, Label, LegendItem, Look, Marker};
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

/// `entries` for a maze that is drawn in dots, where no sign or number shows.
pub fn without_signs(entries: Vec<LegendEntry>) -> Vec<LegendEntry> {
    let plain = |(look, name): LegendEntry| match look.sign {
        _ if [LegendItem::Depth.look(), LegendItem::ReachedBy.look()].contains(&look) => {
            Some(named(LegendItem::Marked))
        }
        Some(_) => None,
        None => Some((look, name)),
    };
    entries.into_iter().filter_map(plain).collect()
}

pub fn for_editor(has_no_solution: bool) -> Vec<LegendEntry> {
    let last = if has_no_solution { reachable() } else { (LegendItem::Route.look(), tr!("screen-legend-shortest")) };
    vec![named(LegendItem::Wall), named(LegendItem::Start), named(LegendItem::Goal), last]
}

pub fn for_search(timeline: &Timeline, has_route: bool, has_no_solution: bool) -> Vec<LegendEntry> {
    let solver = timeline.solver();
    let (method, is_replay) = (solver.description(), solver.acts_played().is_some());
    let (has_stack, has_best) =
        (solver.walk().is_some(), matches!(method.finds, Finds::EveryDistance | Finds::EveryShortest));
    // A narrow screen loses the last of these first.
    let possible = [
        (!timeline.is_done(), LegendItem::Head),
        (!timeline.is_done() || is_replay, LegendItem::Path),
        (has_route || has_best, LegendItem::Route),
        (method.keeps_marks && has_stack, LegendItem::Depth),
        (!has_stack, LegendItem::ReachedBy),
        (!has_stack, LegendItem::Queued),
        (solver.looks_ahead(), LegendItem::Pruned),
        (!timeline.is_done() && !is_replay, LegendItem::Next),
        (!timeline.is_done(), LegendItem::Refused),
        (!timeline.is_done() && !method.keeps_marks, LegendItem::Freed),
        (!timeline.is_done() && method.keeps_marks && has_stack, LegendItem::Tried),
        (!timeline.is_done() && !is_replay, LegendItem::Later),
    ];
    let mut entries = vec![named(LegendItem::Wall), named(LegendItem::Start), named(LegendItem::Goal)];
    entries.extend(has_no_solution.then(reachable));
    entries.extend(possible.into_iter().filter(|&(is_possible, _)| is_possible).map(|(_, sample)| match sample {
        LegendItem::Route if is_replay => (sample.look(), tr!("screen-legend-right-way")),
        _ => named(sample),
    }));
    entries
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
        (LegendItem::Depth, tr!("sign-depth")),
        (LegendItem::Queued, tr!("sign-queued")),
        (LegendItem::Trapped, tr!("sign-trapped")),
    ];
    let plain = [LegendItem::Wall, LegendItem::Start, LegendItem::Goal].map(named);
    plain.into_iter().chain(explained.map(|(item, name)| (item.look(), name))).collect()
}

pub fn draw(painter: &mut Painter, mut area: Rect, mut entries: Vec<LegendEntry>) {
    if area.is_empty() {
        return;
    }
    let columns = |name: &str| if name.is_empty() { 3 } else { width(name) as u16 + 5 };
    // The last entry needs no gap after it.
    let total = |entries: &[LegendEntry]| {
        let gap = entries.last().map_or(0, |(_, name)| if name.is_empty() { 1 } else { 2 });
        entries.iter().map(|(_, name)| columns(name)).sum::<u16>() - gap
    };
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
