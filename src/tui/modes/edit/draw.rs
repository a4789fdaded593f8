//! What the editor shows.

use super::brush::Paint;
use super::{Editor, Tool};
use crate::maze::Maze;
use crate::text::{count, tr};
use crate::tui::context::Context;
use crate::tui::keys::{Action, EditAction, key};
use crate::tui::modes::behaviour::ModeBehaviour;
use crate::tui::narrate;
use crate::tui::overview::Summaries;
use crate::tui::painter::Painter;
use crate::tui::panes::message::Message;
use crate::tui::panes::top::TopLine;
use crate::tui::panes::{legend, maze, message, top};
use crate::tui::session::Session;
use crate::tui::theme::Tone;

pub(super) fn draw(editor: &Editor, painter: &mut Painter, session: &Session, context: &Context) {
    let (open, layout, shown) = (&session.open, &session.view.layout, session.view.viewports[0]);
    let (state, position) = ((Tone::Lit, tr!("top-editing")), editor.position(session));
    let (rows, cols, cell) = (open.maze().rows(), open.maze().cols(), painter.coords.show(editor.cursor.0));
    let details =
        vec![tr!("top-size-and-cursor", rows = rows, cols = cols, cell = cell), tr!("top-cursor", cell = cell)];
    let details = &narrate::with_moves(details, open.maze().moves());
    top::draw(painter, layout.top, TopLine { file: &open.file, details, state, position });

    let summaries = session.summaries(0).map(|summaries| Summaries { stack: None, ..summaries });
    maze::draw(painter, shown, &editor.scene(session, 0), summaries, layout.boards[0].has_rulers);
    if let Some(shape) = editor.shape() {
        maze::draw_preview(painter, shown, sign(editor.paint_of_shapes(open.maze())), |rows, cols| {
            shape.touches(rows, cols)
        });
    }
    maze::draw_cursor(painter, shown, editor.cursor.0);
    let entries = match session.heat() {
        Some(_) => legend::for_heat(),
        None => {
            legend::for_editor(open.maze(), open.facts.shut_in().is_none(), open.facts.unreachable_cells().is_some())
        }
    };
    legend::draw(painter, layout.legend, legend::at_zoom(entries, shown.zoom, painter.theme));
    message::draw(painter, layout.message, message(editor, session, context));
}

/// What a shape is drawn with until it is laid.
fn sign(paint: Paint) -> char {
    match paint {
        Paint::Wall => '#',
        Paint::Floor => '.',
        Paint::Terrain(terrain) => terrain.digit(),
    }
}

fn message(editor: &Editor, session: &Session, context: &Context) -> Message {
    let (facts, mut note) = (&session.open.facts, session.open.file.note.clone().map(|note| (Tone::Dim, note)));
    let room = usize::from(session.view.layout.message.width.saturating_sub(40) / 2).clamp(15, 27);
    let arrow = if context.settings.theme.ascii { "->" } else { "→" };
    let mut urgent = Vec::from_iter(context.notice.clone());
    urgent.extend(session.open.is_changing().then(|| (Tone::Info, tr!("edit-is-changing"))));
    urgent.extend(narrate::progress_of_facts(facts, false, session.view.shows_heat));
    urgent.extend(about_tool(editor, session.open.maze()).map(|sentence| (Tone::Info, sentence)));
    urgent.extend(facts.shut_in().map(|_| (Tone::Bad, tr!("edit-no-solution"))));
    urgent.extend(note.take_if(|_| !context.has_had_key));
    let headline = Some((Tone::Plain, narrate::comparison(&editor.before, facts, arrow, room)));
    let figures = facts.stats().map(|stats| (Tone::Plain, narrate::stats(stats)));
    Message { headline, urgent, minor: figures.into_iter().chain(note).collect() }
}

fn about_tool(editor: &Editor, maze: &Maze) -> Option<String> {
    let [pen, wall, goal] = [EditAction::Pen, EditAction::Wall, EditAction::Goal].map(Action::Edit).map(key);
    let paint = match editor.paint_of_shapes(maze) {
        Paint::Wall => "wall".into(),
        Paint::Floor => "floor".into(),
        Paint::Terrain(terrain) => terrain.digit().to_string(),
    };
    match (editor.tool, editor.shape(), editor.terrain) {
        (_, Some(shape), _) => {
            let id = ["edit-line", "edit-rectangle", "edit-filled-rectangle"][shape.kind as usize];
            Some(tr!(id, paint = paint, rows = shape.rows().len(), cols = shape.cols().len()))
        }
        (Tool::Shape(..), ..) => Some(tr!("edit-tool-in-hand", paint = paint)),
        (Tool::Pen(_), ..) => Some(tr!("edit-pen-is-down", key = pen)),
        (.., Some(terrain)) => Some(tr!("edit-paints-cost", cost = terrain.cost(), pen = pen, wall = wall)),
        _ => (maze.goals().len() > 1 && maze.is_goal(maze.cell(editor.cursor.0)))
            .then(|| tr!("edit-one-of-goals", goals = count(maze.goals().len()), key = goal)),
    }
}
