//! A picture of what the main screen shows: each side, with the panes that are open.

use std::path::{Path, PathBuf};

use crate::export::{self, Format, PaneKind, Picture, Side};
use crate::format::replace_file;
use crate::narrator::{caption, with_moves};
use crate::pane::versus;
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::dialogs::Prompt;
use crate::tui::effect::{Effect, Response};
use crate::tui::keys::Action::{No, Yes};
use crate::tui::modes::{Mode, latest_event};
use crate::tui::session::{EventSource, Session};
use crate::tui::theme::Tone;
use crate::tui::{narrate, saving};

pub fn ask_for_name(session: &Session) -> Effect {
    let suffix = format!("-step-{}", session.player.runs.step().clock());
    let suggestion = saving::unused_name(&session.open.file, None, &suffix, "svg");
    Effect::show(Prompt::for_path(tr!("screen-picture-title"), tr!("screen-picture-name"), suggestion, check_name))
}

fn check_name(path: PathBuf) -> Response {
    let save = Effect::Photograph(path.clone(), Format::of(&path).ok_or_else(|| tr!("screen-picture-bad-name"))?);
    if !path.exists() {
        return Ok(save);
    }
    let question = saving::name_is_taken(&path).answer(&[Yes], tr!("answer-replace"), save);
    Ok(Effect::show(question.answer(&[No], tr!("answer-keep"), Effect::None).guard(Yes)))
}

pub fn save(session: &Session, mode: &Mode, path: &Path, format: Format, context: &mut Context) -> Response {
    let (runs, selection) = (&session.player.runs, mode.get().focus(session).selection);
    let shows_search = !matches!(mode, Mode::Edit(_)) && session.heat().is_none();
    let side_count = if shows_search { session.view.viewports.len() } else { 1 };
    let scenes: Vec<_> = (0..side_count).map(|side| mode.get().scene(session, side)).collect();
    let sides = scenes.iter().zip(runs.all()).enumerate().map(|(side, (scene, timeline))| {
        let selection = selection.filter(|_| side == runs.lead_index());
        Side {
            timeline: Some(timeline),
            title: versus::title(timeline, runs.all()),
            sentence: latest_event(session, side, context),
            frame: selection.and_then(|selection| selection.frame()),
            branch: selection.and_then(|selection| selection.branch()),
            ..Side::bare(scene)
        }
    });
    let sides: Vec<Side> = sides.collect();

    let (name, shown) = (&session.open.file.name, session.view.viewports[0]);
    let mut picture = Picture {
        palette: context.settings.theme.palette,
        thin_walls: context.settings.theme.thin_walls,
        coords: context.settings.coords,
        caption: if shows_search { format!("{name} · {}", facts(session, side_count)) } else { name.clone() },
        window: (!shown.area.is_empty()).then_some((shown.origin, shown.rows, shown.cols)),
        panes: if shows_search { open_panes(session) } else { Vec::new() },
        language: context.settings.language,
        is_side_by_side: side_count > 1,
        ..Picture::default()
    };
    // Beside millions of cells, the panes would take more pixels than a picture may have.
    if picture.size(session.open.maze(), format).is_err() {
        picture.panes.clear();
    }
    replace_file(path, |file| anyhow::Ok(export::still_of_sides(&sides, &picture, format, file)?))
        .map_err(|error| tr!("screen-picture-failed", cause = error))?;
    match export::take_note_on_missing_letters() {
        Some(note) => {
            context.say(Tone::Info, tr!("screen-picture-saved-with-note", name = path.display(), note = note))
        }
        None => context.say(Tone::Good, tr!("screen-save-saved", name = path.display())),
    }
    Ok(Effect::None)
}

/// Where the search is, for the caption.
fn facts(session: &Session, side_count: usize) -> String {
    let player = &session.player;
    match &player.sources[player.runs.lead_index()] {
        _ if side_count > 1 => with_moves(versus::caption(player.runs.step()), session.open.maze().moves()),
        EventSource::Solver(_) => caption(player.lead(), player.lead().solver().config()),
        replay => caption(player.lead(), narrate::source_name(replay)),
    }
}

fn open_panes(session: &Session) -> Vec<PaneKind> {
    let (view, layout) = (&session.view, &session.view.layout);
    // A replay has its verdict in the place of the code.
    let is_solver = !matches!(session.player.sources[0], EventSource::Replay(..));
    let has_code = is_solver && !(layout.code.is_empty() && layout.boards[0].code.is_empty());
    let panes = [
        (PaneKind::Code, has_code),
        // The stack names the next move, which a quiz asks for.
        (PaneKind::Stack, layout.has_panes() && !view.hides_next),
        (PaneKind::Tree, !layout.tree.is_empty()),
        (PaneKind::Sentence, !view.hides_next && !view.hides_sentence),
    ];
    panes.into_iter().filter_map(|(kind, is_open)| is_open.then_some(kind)).collect()
}
