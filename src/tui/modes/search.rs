//! How a search is shown: the maze, the panes and the message. The modes that watch a search share this.

use std::time::Duration;

use ratatui::layout::Size;

use super::selection::Selection;
use super::{making, mistake};
use crate::maze::{Grid, Pos};
use crate::picture::{Scene, Sign, is_labelled};
use crate::solver::{EventKind, Language, ListingLine};
use crate::text::{count, tr};
use crate::timeline::tree::branches;
use crate::timeline::{Number, Step, Timeline};
use crate::tui::context::{Context, Remark, as_sentence};
use crate::tui::keys::{Action, Direction, SolverAction, StepKind, TimeAction, ViewAction, key};
use crate::tui::layout::{Needs, Panes};
use crate::tui::narrate::{self, SearchPosition};
use crate::tui::painter::Painter;
use crate::tui::panes::message::Message;
use crate::tui::panes::top::TopLine;
use crate::tui::panes::{changed_line, code, legend, maze, message, puzzle, stack, timeline, top, tree, versus};
use crate::tui::session::{CameraTarget, EventSource, Player, Scale, Session};
use crate::tui::theme::Tone;

/// A seek that ends sooner than this shows no progress.
const NOTICEABLE: Duration = Duration::from_millis(90);
/// Every dead end is a trap. Only for a trap of this many cells does the message say how to get out.
const LARGE_TRAP: usize = 12;

/// What the user is pointing at.
#[derive(Clone, Copy)]
pub struct Focus<'a> {
    pub cursor: Option<Pos>,
    /// Whether the view follows the cursor, and not the head of the search.
    pub is_followed: bool,
    pub selection: Option<&'a Selection>,
}

/// The cell that the search is at, or else the start.
pub fn head(timeline: &Timeline) -> Pos {
    let solver = timeline.solver();
    solver.maze().pos(solver.head().unwrap_or(solver.maze().start()))
}

/// What the layout must find room for.
pub fn needs<'a>(
    grid: &'a Grid,
    player: &Player,
    code: &[ListingLine],
    has_tree: bool,
    context: &Context,
) -> Needs<'a> {
    let boards = player.sources.len();
    let code = match player.sources[0] {
        EventSource::Solver(_) | EventSource::Making(_) => code::size(code),
        EventSource::Replay(..) => Size::new(0, code::VERDICT_ROWS),
    };
    let is_optional = context.shows_panes.is_none() && !has_tree && context.settings.language == Language::default();
    // A mistake shows in the marks, and so does the whole method of a solver that overwrites them.
    let overwrites = player.runs.all().iter().any(|timeline| timeline.solver().overwrites_marks());
    let needs_marks = player.mistaken_side().is_some() || (overwrites && is_optional);
    let search = Panes::Search { code, has_tree, is_optional, needs_marks };
    let panes = if context.shows_panes == Some(false) { Panes::None } else { search };
    // Side by side, each board has its own sentence, and the message is only for remarks.
    Needs { grid, boards, panes, message_rows: if boards > 1 { 2 } else { 3 }, has_timeline: true }
}

pub fn arrange(session: &mut Session, cursor: Option<Pos>, is_followed: bool, context: &Context) {
    let Session { open, player, view, overlays, tree, code, .. } = session;
    if cursor.is_some() {
        open.facts.want_distances(player.lead().solver().maze());
    }
    *tree = if view.shows_tree { branches(player.lead()) } else { Vec::new() };
    // Side by side, the code shows only for a mistake.
    let listed = if overlays.len() == 1 { Some(0) } else { player.mistaken_side() };
    // A question about a queue needs the room, to list the cells.
    let listed = listed.filter(|_| !view.hides_next || player.lead().solver().walk().is_some());
    *code = listed.map_or(Vec::new(), |side| player.runs.all()[side].solver().listing(context.settings.language));

    let has_numbers =
        open.maze().has_costs() || player.runs.all().iter().any(|timeline| is_labelled(timeline.solver()));
    let mut needs = needs(open.maze(), player, code, view.shows_tree, context);
    // The heat map is no moment of the search.
    if view.shows_heat && matches!(needs.panes, Panes::Search { is_optional: true, .. }) {
        needs.panes = Panes::None;
    }
    let target = |side: usize| match cursor.filter(|_| is_followed) {
        Some(cursor) => CameraTarget::Cursor(cursor),
        None => CameraTarget::of(&player.runs.all()[side], player.runs.step()),
    };
    view.arrange(context.area, needs, has_numbers, target);

    for ((overlay, timeline), source) in overlays.iter_mut().zip(player.runs.all_mut()).zip(&player.sources) {
        if let (Some(Number::BeforeLast(_)), Some(total)) = (timeline.number(), open.facts.total()) {
            timeline.set_total(total.number.clone());
        }
        match source {
            EventSource::Replay(replay, _) => {
                let right_way = &replay.ending.instead[..];
                overlay.show_moves(
                    timeline,
                    Some(right_way).filter(|moves| timeline.is_done() && !moves.is_empty()),
                    &context.waker,
                );
            }
            // This solver keeps no best path, so a shortest one is shown at its end.
            _ if timeline.can_leap() => overlay.show_route(open.facts.route().filter(|_| timeline.is_done())),
            _ => overlay.show_moves(timeline, timeline.route(), &context.waker),
        }
        if view.zoom().level() > 0 {
            overlay.summarise(timeline.solver().maze(), timeline.solver().walk(), &context.waker);
        }
    }
}

pub fn position(session: &Session) -> SearchPosition<'_> {
    SearchPosition::new(session.player.runs.step(), session.player.lead(), &session.open.facts)
}

pub fn scene<'a>(session: &'a Session, side: usize, selection: Option<&Selection>) -> Scene<'a> {
    let timeline = &session.player.runs.all()[side];
    let mut scene = session.with_overlay(Scene::of(timeline), side);
    scene.trapped = scene.trapped.or(session.overlays[side].trap.as_ref().map(|trap| &trap.cells));
    if let Some((depth, branch)) = selection.and_then(|selection| selection.path(&session.tree)) {
        scene.select(depth, &branch);
    }
    if let EventSource::Replay(replay, _) = &session.player.sources[side] {
        scene.fault = replay.ending.at.filter(|_| timeline.is_done()).map(|pos| session.open.maze().cell(pos));
    }
    if let Some(parting) = session.player.parting_here().filter(|_| session.player.mistaken_side() == Some(side)) {
        scene.fault = Some(parting.cell).filter(|_| !session.view.hides_next);
    }
    if session.view.hides_next {
        scene.hide_next();
    }
    scene
}

pub fn draw(painter: &mut Painter, session: &Session, focus: Focus, context: &Context) {
    let player = &session.player;
    let state = if player.is_playing || player.is_seeking() {
        (Tone::Good, tr!("top-playing"))
    } else if player.runs.is_done() {
        (Tone::Info, tr!("top-done"))
    } else {
        (Tone::Accent, tr!("top-paused"))
    };
    draw_top(painter, session, state);
    draw_boards(painter, session, focus, context);
    message::draw(painter, session.view.layout.message, message(session, focus.cursor, context));
}

pub fn draw_top(painter: &mut Painter, session: &Session, state: Remark) {
    let (file, details) = (&session.open.file, &solver_names(&session.player));
    top::draw(painter, session.view.layout.top, TopLine { file, details, state, position: position(session) });
}

/// Draws all but the top line and the message.
pub fn draw_boards(painter: &mut Painter, session: &Session, focus: Focus, context: &Context) {
    let (Session { open, player, view, overlays, .. }, grid) = (session, session.open.maze());
    let mut sides = Vec::new();
    for (side, (&board, &shown)) in view.layout.boards.iter().zip(&view.viewports).enumerate() {
        let selection = focus.selection.filter(|_| side == player.runs.lead_index());
        let detail =
            maze::draw(painter, shown, &scene(session, side, selection), session.summaries(side), board.has_rulers);
        sides.push(legend::Side {
            timeline: &player.runs.all()[side],
            has_route: overlays[side].route.is_some(),
            detail,
        });
        for &cell in player.breakpoints.iter() {
            maze::draw_breakpoint(painter, shown, grid.pos(cell));
        }
        if let Some(cursor) = focus.cursor {
            maze::draw_cursor(painter, shown, cursor);
        }
        let solver = player.runs.all()[side].solver();
        match selection {
            _ if board.stack.is_empty() => {}
            None if view.hides_next && !session.is_side_by_side() && !player.runs.is_done() => {
                puzzle::draw(painter, board.stack, solver, focus.cursor);
            }
            _ => stack::draw(painter, board.stack, solver, selection.and_then(Selection::frame)),
        }
        if !board.code.is_empty() {
            changed_line::draw(painter, board.code, solver.listing(context.settings.language), &session.code);
        }
        if !board.title.is_empty() {
            let sentence = (!view.hides_sentence).then(|| latest_event(session, side, context));
            versus::draw(painter, board, &player.runs, side, sentence);
        }
    }
    let mut entries = match session.heat() {
        Some(_) => legend::for_heat(),
        None if player.making().is_some() => legend::for_making(&scene(session, 0, None)),
        None => legend::for_search(&sides, open.facts.shut_in().is_some()),
    };
    entries.retain(|(look, _)| !(view.hides_next && look.sign.is_some_and(Sign::foretells)));
    let entries = legend::at_zoom(entries, view.zoom(), painter.theme);
    legend::draw_with_spare_row(painter, view.layout.legend, view.spare_row(), entries);
    draw_panes(painter, session, focus.selection);
}

/// The name of what the lead side runs.
pub fn solver_name(player: &Player) -> String {
    narrate::source_name(&player.sources[player.runs.lead_index()])
}

/// What the top line says of the solver, the fullest first. It names only an order that is not the usual one.
fn solver_names(player: &Player) -> Vec<String> {
    let (config, moves) = (player.lead().solver().config(), player.lead().solver().maze().moves());
    let names = match &player.sources[..] {
        [EventSource::Solver(_)] if config.order != config.method.default_order().fitted(moves) => {
            let order = if moves.has_diagonals() { config.order.to_string() } else { config.order_in_words() };
            vec![tr!("top-solver-and-order", solver = config.title(), order = order), config.title()]
        }
        [EventSource::Making(recording)] => {
            vec![tr!("making-top-with-seed", seed = recording.recipe.seed), tr!("making-top")]
        }
        [only] => vec![narrate::source_name(only)],
        _ => vec![tr!("top-side-by-side")],
    };
    narrate::with_moves(names, moves)
}

fn draw_panes(painter: &mut Painter, session: &Session, selection: Option<&Selection>) {
    let (player, layout, facts) = (&session.player, &session.view.layout, &session.open.facts);
    match &player.sources[0] {
        _ if layout.code.is_empty() => {}
        EventSource::Replay(replay, _) => {
            code::draw_verdict(painter, layout.code, &replay.ending, player.runs.is_done())
        }
        EventSource::Solver(_) | EventSource::Making(_) => code::draw(painter, layout.code, &session.code),
    }
    if !layout.tree.is_empty() {
        tree::draw(painter, layout.tree, &session.tree, player.lead().solver(), selection.and_then(Selection::branch));
    }
    if let Some(scale) = Scale::new(player, facts) {
        timeline::draw(painter, layout.timeline, scale, session.held_column, || narrate::progress(player, facts));
    }
}

/// The sentence on what one side has just done.
pub fn latest_event(session: &Session, side: usize, context: &Context) -> Remark {
    let (timeline, source) = (&session.player.runs.all()[side], &session.player.sources[side]);
    let tone = match source {
        EventSource::Replay(replay, _) if timeline.is_done() && replay.ending.right => Tone::Good,
        EventSource::Replay(..) if timeline.is_done() => Tone::Bad,
        _ if timeline.is_on(EventKind::Solution) => Tone::Good,
        _ => Tone::Plain,
    };
    let narrator = session.narrator(side, context.settings.coords);
    let sentence = match source {
        // The score is in the message, so this says why it is so.
        EventSource::Solver(config) if timeline.is_done() && config.mistake().is_some() => {
            tr!(config.description().sentences.promise)
        }
        EventSource::Solver(_) | EventSource::Making(_) => narrator.latest(),
        EventSource::Replay(replay, _) if timeline.is_done() => as_sentence(&replay.ending.sentence),
        EventSource::Replay(replay, name) => narrator.replayed(name, &replay.lines),
    };
    (tone, sentence)
}

fn message(session: &Session, cursor: Option<Pos>, context: &Context) -> Message {
    let Session { open, player, view, overlays, .. } = session;
    let mut on_mistake = mistake::remarks(session, context).into_iter();
    let headline = match session.heat() {
        Some(_) => Some((Tone::Plain, tr!("heat-explained", key = key(Action::View(ViewAction::Heat))))),
        None if let Some(remark) = on_mistake.next() => Some(remark),
        None => (!session.is_side_by_side() && !view.hides_sentence).then(|| latest_event(session, 0, context)),
    };
    let (mut urgent, mut minor) = (Vec::from_iter(context.notice.clone()), Vec::from_iter(on_mistake));
    if player.has_been_seeking_for(NOTICEABLE, context.now) {
        let (fraction, is_leap) = player.progress();
        urgent.push(narrate::working(if is_leap { "working-leaping" } else { "working-stepping" }, fraction));
    }
    if let Some(making) = player.making() {
        minor.push(making::remark(making, player.runs.is_done()));
        minor.extend(open.file.note.clone().filter(|_| player.runs.is_done()).map(|note| (Tone::Dim, note)));
        return Message { headline, urgent, minor };
    }
    urgent.extend(narrate::progress_of_facts(&open.facts, player.wants_random, view.shows_heat));
    if let Some(pos) = cursor {
        let (distances, coords) = (open.facts.distances(), context.settings.coords);
        urgent.push((Tone::Lit, narrate::inspection(pos, player, distances, session.heat(), coords)));
    }
    urgent.extend(narrate::no_solution(&open.facts, view.shows_heat));
    minor.extend(player.shortage(&open.facts).map(|id| (Tone::Bad, tr!(id))));
    // At the end, the closing sentence says what came of it.
    let mut running = player.runs.all().iter().filter(|timeline| !timeline.is_done());
    urgent.extend(running.find_map(|timeline| timeline.solver().lost_promise()).map(|warning| (Tone::Bad, warning)));

    let (is_at_start, mut note) = (player.runs.step() == Step::Absolute(0), open.file.note.clone());
    urgent.extend(
        note.take_if(|_| is_at_start || (player.is_playing && !context.has_had_key)).map(|note| (Tone::Dim, note)),
    );
    let trap = overlays[player.runs.lead_index()].trap.as_ref();
    match trap.filter(|_| !view.shows_heat && open.facts.shut_in().is_none()) {
        Some(trap) if trap.size >= LARGE_TRAP => {
            let next = key(Action::Time(TimeAction::Step(StepKind::Solution, Direction::Forward)));
            let prune = key(Action::Solver(SolverAction::Prune));
            urgent.push((Tone::Bad, tr!("remark-large-trap", cells = count(trap.size), next = next, prune = prune)));
        }
        Some(trap) => minor.push((Tone::Dim, tr!("remark-trap", cells = count(trap.size)))),
        None => {}
    }
    if view.is_panned {
        minor.push((Tone::Dim, tr!("remark-panned", key = key(Action::View(ViewAction::Follow)))));
    }
    minor.extend(note.map(|note| (Tone::Dim, note)));

    let mut message = Message { headline, urgent, minor };
    // Before the first step, the note on how the file was read matters more than the headline.
    if is_at_start && open.file.note.is_some() && !message.fits(view.layout.message) {
        message.headline = None;
    }
    message
}
