//! The maze itself, at any zoom.

mod drawn;
mod far;
mod painted;
mod rulers;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

pub use self::far::Far;
use crate::maze::{Coords, Dir, Pos};
use crate::picture::{Ground, Look, Piece, Rgb, Scene};
use crate::tui::app::App;
use crate::tui::session::{Session, Source};
use crate::tui::theme::{Theme, Tone, colour};
use crate::tui::view::Viewport;

/// What there is to see on the board at place `at`.
pub fn scene(session: &Session, at: usize) -> Scene<'_> {
    let (player, overlay) = (&session.player, &session.overlays[at]);
    let timeline = &player.runs.all()[at];
    let is_watching = session.editor.is_none();
    let mut scene = if is_watching { Scene::of(timeline) } else { Scene::still(&session.maze) };
    scene.route = overlay.route.as_deref();
    scene.trapped = session.facts.shut_in().or(overlay.trap.as_ref().filter(|_| is_watching)).map(|trap| &trap.cells);
    scene.heat = session.facts.shares().filter(|_| session.shows_heat);
    if let Some((depth, branch)) = session.selected_path().filter(|_| is_watching) {
        scene.light(depth, &branch);
    }
    if let Source::Replay(replay, _) = &player.sources[at] {
        scene.fault = replay.ending.at.filter(|_| is_watching && timeline.is_done()).map(|pos| session.maze.cell(pos));
    }
    scene
}

pub fn draw(app: &App, buffer: &mut Buffer) {
    let session = &app.session;
    for (at, (board, &shown)) in app.layout.boards.iter().zip(&app.viewports).enumerate() {
        let (overlay, scene) = (&session.overlays[at], scene(session, at));
        let (shows_lines, is_watching) = (scene.heat.is_none(), session.editor.is_none());
        let far = Far {
            overview: session.overview.as_ref(),
            route: overlay.route_blocks.as_ref().filter(|_| shows_lines),
            stack: overlay.stack_blocks.as_ref().filter(|_| shows_lines && is_watching).map(|stack| &stack.blocks),
        };
        let mut canvas = Canvas { buffer, theme: app.settings.theme, shown };
        canvas.draw(&scene, far, board.has_rulers.then_some(app.settings.coords));
        for &cell in session.player.breakpoints.iter().filter(|_| is_watching) {
            canvas.breakpoint(session.maze.pos(cell));
        }
        session.cursor().into_iter().for_each(|pos| canvas.cursor(pos));
    }
}

/// One cell as it looks at the smallest size with whole characters, for the legend.
pub fn swatch(buffer: &mut Buffer, theme: Theme, area: Rect, look: &Look) {
    if theme.paints() {
        painted::cell(buffer, theme.palette, area, look, painted::Setting::default());
    } else {
        drawn::cell(buffer, theme, area, look);
    }
}

/// Where one maze is drawn.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub shown: Viewport,
}

impl Canvas<'_> {
    pub fn draw(&mut self, scene: &Scene, far: Far, rulers: Option<Coords>) {
        if self.shown.area.is_empty() {
            return;
        }
        match self.shown.zoom.near() {
            Some(size) => self.draw_near(scene, size),
            None => far::draw(self, scene, far),
        }
        rulers.into_iter().for_each(|coords| rulers::draw(self, scene.grid(), coords));
    }

    fn draw_near(&mut self, scene: &Scene, size: u16) {
        let (Viewport { area, origin, rows, cols, .. }, is_labelled) = (self.shown, scene.is_labelled());
        let width = self.shown.cell_size().width;
        for (row, y) in (origin.row..origin.row + rows).zip((area.y..).step_by(size.into())) {
            for (col, x) in (origin.col..origin.col + cols).zip((area.x..).step_by(width.into())) {
                let (look, place) = (scene.look(scene.grid().cell(Pos::new(row, col))), Rect::new(x, y, width, size));
                if self.theme.paints() {
                    let setting = painted::Setting { is_labelled, is_odd: (row + col) % 2 == 1 };
                    painted::cell(self.buffer, self.theme.palette, place, &look, setting);
                } else {
                    drawn::cell(self.buffer, self.theme, place, &look);
                }
            }
        }
    }

    /// Writes a sign over whatever is at a place, so that it shows on it.
    fn stamp(&mut self, x: u16, y: u16, sign: char, tone: Tone) {
        let cell = &mut self.buffer[(x, y)];
        match cell.bg {
            Color::Rgb(red, green, blue) => cell.fg = colour(Rgb(red, green, blue).contrast()),
            _ if cell.symbol() == "█" => _ = cell.set_style(self.theme.selected(tone)),
            _ => _ = cell.set_style(self.theme.tone(tone)),
        }
        cell.set_char(sign).modifier |= Modifier::BOLD;
    }

    pub fn cursor(&mut self, pos: Pos) {
        let Some(place) = self.shown.rect_of(pos) else { return };
        let (left, top, right, bottom) = (place.x, place.y, place.right() - 1, place.bottom() - 1);
        let holds_letter = matches!(self.buffer[(left, top)].symbol(), "S" | "E");
        let signs: &[_] = match (place.width, place.height) {
            (1, _) => &[(left, top, '+')],
            (_, 1) if holds_letter => &[(right, top, ']')],
            (_, 1) => &[(left, top, '['), (right, top, ']')],
            _ => &[(left, top, '┏'), (right, top, '┓'), (left, bottom, '┗'), (right, bottom, '┛')],
        };
        signs.iter().for_each(|&(x, y, sign)| self.stamp(x, y, sign, Tone::Lit));
    }

    fn breakpoint(&mut self, pos: Pos) {
        let Some(place) = self.shown.rect_of(pos) else { return };
        self.stamp(place.right() - 1, place.y, '●', Tone::Bad);
        if self.theme.paints() {
            self.buffer[(place.right() - 1, place.y)].fg = colour(self.theme.palette.piece(Piece::Fault));
        }
    }
}

/// The character for a piece.
fn letter(piece: Piece) -> char {
    match piece {
        Piece::Start => 'S',
        Piece::Goal => 'E',
        Piece::Arrived => '★',
        Piece::Fault => '✗',
        Piece::Head(None) => '◆',
        Piece::Head(Some(dir)) => ['▲', '▼', '◀', '▶'][dir as usize],
    }
}

/// The sign that tells a ground apart without its colour.
fn cue(ground: Ground) -> Option<char> {
    use crate::count::Share;
    match ground {
        Ground::Trail(0 | 1) => Some('•'),
        Ground::Trail(_) => Some('·'),
        Ground::Pruned => Some('×'),
        Ground::Trapped => Some('░'),
        Ground::Waiting => Some('○'),
        Ground::Heat(Share::All) => Some('●'),
        Ground::Heat(Share::None) => Some('·'),
        _ => None,
    }
}

/// The box-drawing character at which a line meets the middle of a cell.
fn joint(links: crate::picture::Links, heavy: bool) -> char {
    const HEAVY: [char; 16] = ['•', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
    const LIGHT: [char; 16] = ['·', '╵', '╷', '┊', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
    (if heavy { HEAVY } else { LIGHT })[links.bits()]
}

/// The character for a line that runs from the middle of a cell towards `dir`.
fn straight(dir: Dir, heavy: bool) -> char {
    joint(crate::picture::Links::default().with(Some(dir)).with(Some(dir.opposite())), heavy)
}

/// What is written in the middle of a cell that is `width` wide: a letter, a number, both or neither.
fn inscription(look: &Look, width: u16) -> Text {
    let mut text = Text::default();
    let is_head = matches!(look.piece, Some(Piece::Head(_)));
    let mut digits = itoa::Buffer::new();
    let number = look.label.map_or("", |label| digits.format(label.number()));
    let letter = look.piece.filter(|_| !is_head || number.is_empty() || number.len() > usize::from(width)).map(letter);
    letter.into_iter().for_each(|letter| text.push(letter));
    // The start's depth goes without saying.
    if look.piece != Some(Piece::Start) && text.len + number.len() <= usize::from(width) {
        number.chars().for_each(|digit| text.push(digit));
    }
    text
}

/// A few characters, with no allocation: there may be one of these for each cell on the screen.
#[derive(Default)]
struct Text {
    chars: [char; 12],
    len: usize,
}

impl Text {
    fn push(&mut self, letter: char) {
        self.chars[self.len] = letter;
        self.len += 1;
    }

    /// Each character with its column, centred in `place`; to the right in the smallest cells.
    fn across(&self, place: Rect, is_number: bool) -> impl Iterator<Item = (u16, char)> + '_ {
        let spare = place.width - self.len as u16;
        (place.x + if place.height == 1 && is_number { spare } else { spare / 2 }..)
            .zip(self.chars[..self.len].iter().copied())
    }
}
