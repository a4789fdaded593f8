//! What the colours and signs on the maze mean: only those that can be there now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::maze::swatch;
use super::write;
use crate::count::Share;
use crate::picture::{Ground, Label, Look, Sample};
use crate::solver::{Method, Solver};
use crate::tui::app::App;
use crate::tui::layout::cut_left;
use crate::tui::theme::Tone;

fn entries(app: &App) -> Vec<(Look, &'static str)> {
    let session = &app.session;
    let named = |sample: Sample| (sample.look(), sample.name());
    let (ends, route) = ([Sample::Start, Sample::Goal].map(named), Sample::Route.look());
    if session.shows_heat && session.facts.shares().is_some() {
        let heat = |share| Look::bare(Ground::Heat(share));
        let scale = [1, 25, 50, 75, 99].map(|percent: u8| {
            let look = Look { label: Some(Label::Percent(percent)), ..heat(Share::Some(f32::from(percent) / 100.0)) };
            (look, if percent == 99 { "%" } else { "" })
        });
        return [(heat(Share::None), "on none")]
            .into_iter()
            .chain(scale)
            .chain([(heat(Share::All), "on all")])
            .collect();
    }
    let shut_in = session.facts.shut_in().map(|_| (Sample::Trapped.look(), "reachable"));
    if session.editor.is_some() {
        return ends.into_iter().chain(shut_in.or(Some((route, "shortest path")))).collect();
    }
    let (solver, overlay) = (session.player.lead().solver(), &session.overlays[session.player.runs.lead_index()]);
    let (config, is_replay) = (solver.config(), matches!(solver, Solver::Script(_)));
    let possible = [
        (true, Sample::Path),
        (overlay.route.is_some() || config.method == Method::Marks, Sample::Route),
        (config.method != Method::Backtrack, Sample::Depth),
        (config.method.has_queue(), Sample::Queued),
        (config.prunes(), Sample::Pruned),
        (!config.method.has_queue(), Sample::Trail),
        (session.player.lead().can_leap() && !config.prune && shut_in.is_none(), Sample::Trapped),
    ];
    let now = possible.into_iter().filter(|entry| entry.0).map(|(_, sample)| match sample {
        Sample::Route if is_replay => (route, "a right way"),
        _ => named(sample),
    });
    ends.into_iter().chain(shut_in).chain(now).collect()
}

pub fn draw(app: &App, buffer: &mut Buffer) {
    let (theme, mut area, mut entries) = (app.settings.theme, app.layout.legend, entries(app));
    let width = |name: &str| if name.is_empty() { 3 } else { name.len() as u16 + 5 };
    let total = |entries: &[(Look, &str)]| entries.iter().map(|(_, name)| width(name)).sum::<u16>();
    // The ends go first, since their letters explain them.
    if total(&entries) > area.width {
        entries.retain(|(look, _)| look.piece.is_none());
    }
    while total(&entries) > area.width {
        entries.pop();
    }
    let margin = (area.width - total(&entries)).div_ceil(2);
    cut_left(&mut area, margin);
    for (look, name) in entries.iter().filter(|_| !app.layout.legend.is_empty()) {
        let mut place: Rect = cut_left(&mut area, width(name));
        swatch(buffer, theme, cut_left(&mut place, 2), look);
        write(buffer, place, [Line::styled(format!(" {name}"), theme.tone(Tone::Dim))]);
    }
}
