//! The menu, and the dialog for reading a file: a list on the left, and a preview.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::maze::{Canvas, Far};
use super::{body, message, titled, write};
use crate::format::Role;
use crate::text::{grouped, printable, sentence};
use crate::tui::app::App;
use crate::tui::front::{Choice, Front, Roles};
use crate::tui::theme::Tone;

/// How many rows the list has, and which is selected.
fn list(front: &Front) -> (usize, usize) {
    match front {
        Front::Menu(menu) => (Choice::all().len(), Choice::all().iter().take_while(|&&row| row != menu.choice).count()),
        Front::Roles(roles) => (roles.symbols.len(), roles.selected),
    }
}

/// The rows of the list that the pane shows.
pub fn rows(front: &Front, pane: Rect) -> Range<usize> {
    let ((rows, selected), shown) = (list(front), usize::from(body(pane).height));
    let first = (selected + 1).saturating_sub(shown);
    first..rows.min(first + shown)
}

pub fn draw(app: &App, front: &Front, buffer: &mut Buffer) {
    let (theme, layout, preview) = (app.settings.theme, &app.layout, front.preview());
    let size = format!("{}×{}", preview.grid.rows(), preview.grid.cols());
    let (name, about, title, headline, cursor) = match front {
        Front::Menu(menu) => {
            ("maze-tui".into(), "see how backtracking works".into(), "mazes", menu.choice.text().1.into(), None)
        }
        Front::Roles(roles) => {
            let name =
                roles.path.as_ref().and_then(|path| path.file_name()).map(|name| printable(&name.to_string_lossy()));
            (
                name.unwrap_or("standard input".into()),
                format!("{size} · how to read it"),
                "symbols",
                advice(roles),
                roles.cursor,
            )
        }
    };
    let top = [
        Span::styled(format!(" {name}"), theme.strong(Tone::Plain)),
        Span::styled(format!(" · {about}"), theme.tone(Tone::Dim)),
    ];
    write(buffer, layout.top, [Line::from_iter(top)]);

    let area = titled(buffer, theme, layout.panel, title, false);
    let lines = rows(front, layout.panel).map(|at| {
        let text = match front {
            Front::Menu(_) => Choice::all()[at].text().0.into(),
            Front::Roles(roles) => symbol(roles, at),
        };
        let is_selected = at == list(front).1 && cursor.is_none();
        let style = if is_selected { theme.selected(Tone::Accent) } else { theme.tone(Tone::Plain) };
        Line::styled(
            format!("{}{text:1$}", if is_selected { '▶' } else { ' ' }, usize::from(area.width).saturating_sub(3)),
            style,
        )
    });
    write(buffer, area, lines);

    let far = Far { overview: Some(&preview.overview), route: None, stack: None };
    let mut canvas = Canvas { buffer, theme, shown: app.viewports[0] };
    canvas.draw(&preview.scene(), far, layout.boards[0].has_rulers.then_some(app.settings.coords));
    cursor.into_iter().for_each(|pos| canvas.cursor(pos));

    let problem = if let Front::Roles(roles) = front { roles.problem.as_deref() } else { None };
    let place = cursor.map(|pos| (Tone::Lit, format!("The cursor is at {}.", app.settings.coords.show(pos))));
    let remarks =
        app.notice.clone().into_iter().chain(place).chain(problem.map(|problem| (Tone::Bad, sentence(problem))));
    message::show(buffer, theme, layout.message, Some((Tone::Plain, headline)), &remarks.collect::<Vec<_>>(), true);
}

fn symbol(roles: &Roles, at: usize) -> String {
    let symbol = &roles.symbols[at];
    let role = match symbol.role {
        Role::Wall => "wall",
        Role::Floor => "floor",
        Role::Start => "start",
        Role::Goal => "goal",
    };
    let name = if symbol.text == " " { "space".into() } else { printable(&symbol.text) };
    format!("{name:9.9} {:>11}  {role}", format!("×{}", grouped(symbol.count)))
}

fn advice(roles: &Roles) -> String {
    match (roles.cursor, roles.missing()) {
        (None, None) => "Give each symbol its role. Enter opens the maze as it is shown.",
        (None, Some(_)) => "Give each symbol its role. Enter goes on to placing the ends.",
        (Some(_), Some(Role::Start)) => "Place the start: move there and press S or Enter, or click.",
        (Some(_), Some(_)) => "Place a goal: move there and press E or Enter, or click.",
        (Some(_), None) => "Enter opens the maze. S moves the start, and E toggles a goal.",
    }
    .into()
}
