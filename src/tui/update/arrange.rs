//! Making ready to draw: the layout, the views and the overlays.

use crate::maze::Pos;
use crate::solver::Method;
use crate::timeline::Number;
use crate::tui::app::App;
use crate::tui::front::Front;
use crate::tui::layout::{Layout, Needs, Side};
use crate::tui::overview::Overview;
use crate::tui::session::{Focus, Session, Source};
use crate::tui::view::{Viewport, Zoom};

impl App {
    pub(in crate::tui) fn arrange(&mut self) {
        if self.front.is_none() {
            self.refresh_overlays();
        }
        self.place_views();
        let session = &mut self.session;
        if self.front.is_none() && self.layout.zoom.level() > 0 {
            session.overview.get_or_insert_with(|| Overview::new(&session.maze, session.maze.goals()));
            for (overlay, timeline) in session.overlays.iter_mut().zip(session.player.runs.all()) {
                overlay.sum_up(&session.maze, timeline.solver().walk().filter(|_| session.editor.is_none()));
            }
        }
    }

    fn refresh_overlays(&mut self) {
        let Session { facts, player, overlays, editor, .. } = &mut self.session;
        for ((overlay, timeline), source) in overlays.iter_mut().zip(player.runs.all_mut()).zip(&player.sources) {
            if let Some(total) =
                facts.total().filter(|_| editor.is_none() && matches!(timeline.number(), Some(Number::BeforeLast(_))))
            {
                timeline.learn_total(total.number.clone());
            }
            overlay.watch(timeline, self.now, &self.waker);
            match source {
                _ if editor.is_some() => overlay.show(facts.route()),
                Source::Replay(replay, _) => {
                    let instead = &replay.ending.instead[..];
                    overlay.show_moves(timeline, Some(instead).filter(|moves| timeline.is_done() && !moves.is_empty()));
                }
                Source::Solver(_) if timeline.can_leap() => overlay.show(facts.route().filter(|_| timeline.is_done())),
                Source::Solver(_) => overlay.show_moves(timeline, timeline.best()),
            }
        }
        let session = &mut self.session;
        if let Some(tree) = &mut session.tree {
            *tree = session.player.lead().tree();
        }
        if session.editor.is_none() && session.cursor().is_some() {
            session.facts.want_distances();
        }
        if session.shows_heat {
            session.facts.want_heat();
        }
    }

    pub(super) fn place_views(&mut self) {
        match &mut self.front {
            Some(front) => {
                let grid = &front.preview().grid;
                let needs = Needs { grid, boards: 1, side: Side::List, zoom: None, allows_dots: false };
                self.layout = Layout::new(self.area, needs);
                let room = self.layout.boards[0].room;
                let mut viewport = Viewport::new(grid, room, Zoom::fitting(grid, room.as_size()), Pos::default());
                if let Front::Roles(roles) = front
                    && let Some(cursor) = roles.cursor
                {
                    let place = |centre| Viewport::new(&roles.preview.grid, room, self.layout.zoom, centre);
                    roles.camera.keep(cursor, &place(roles.camera.centre));
                    viewport = place(roles.camera.centre);
                }
                self.viewports = vec![viewport];
            }
            None => self.place_session_views(),
        }
    }

    fn place_session_views(&mut self) {
        let session = &mut self.session;
        let is_editing = session.editor.is_some();
        let side = match &session.tree {
            _ if self.hides_panes => Side::None,
            _ if is_editing => Side::Panel,
            Some(_) => Side::SearchWithTree,
            None => Side::Search,
        };
        let boards = if is_editing { 1 } else { session.overlays.len() };
        let has_labels = session.player.configs().iter().any(|config| config.method != Method::Backtrack);
        let allows_dots = self.settings.theme.paints() && !is_editing && !has_labels;
        self.layout =
            Layout::new(self.area, Needs { grid: &session.maze, boards, side, zoom: session.view.zoom, allows_dots });

        let is_dragging = session.editor.as_ref().is_some_and(|editor| editor.drag.is_some());
        let cursor = session.cursor().filter(|_| is_editing || session.focus != Focus::None);
        let (maze, zoom, step) = (&session.maze, self.layout.zoom, session.player.runs.step());
        let views = self.layout.boards.iter().zip(&mut session.overlays).zip(session.player.runs.all());
        let placed = views.map(|((board, overlay), timeline)| {
            let (camera, place) = (&mut overlay.camera, |centre| Viewport::new(maze, board.room, zoom, centre));
            match cursor {
                // The maze must not slide under the mouse.
                _ if session.view.is_panned || is_dragging => {}
                Some(cursor) => camera.keep(cursor, &place(camera.centre)),
                None => camera.follow(maze.pos(timeline.solver().head().unwrap_or(maze.start())), step, place),
            }
            let shown = place(camera.centre);
            if (has_labels && !is_editing) || session.shows_heat { shown.stretched(maze, board.room) } else { shown }
        });
        self.viewports = placed.collect();
    }
}
