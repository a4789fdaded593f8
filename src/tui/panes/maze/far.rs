//! The maze from afar: a dot for each cell, or for each block of cells, and two dots to a character.

use ratatui::buffer::Cell as Character;

use super::drawn::{ink_tone, piece_tone};
use super::{Canvas, cue, letter, painted};
use crate::count::Share;
use crate::maze::{Cell, Pos};
use crate::picture::{Ground, Ink, Look, Palette, Piece, Rgb, Scene};
use crate::tui::overview::{Blocks, Overview};
use crate::tui::theme::{Theme, Tone};

/// The shades from no wall to all wall. Few of them make long runs of one colour, and so few bytes.
const SHADES: u8 = 8;

/// The summaries that blocks are drawn from.
#[derive(Clone, Copy)]
pub struct Far<'a> {
    pub overview: Option<&'a Overview>,
    pub route: Option<&'a Blocks>,
    pub stack: Option<&'a Blocks>,
}

#[derive(Clone, Copy, PartialEq)]
enum Dot {
    /// So many shades of wall over a ground.
    Ground(Ground, u8),
    Line(Ink),
    Piece(Piece),
}

impl Dot {
    #[inline]
    fn of(look: &Look) -> Dot {
        match (look.piece, look.line(), look.ground) {
            (Some(piece), ..) => Dot::Piece(piece),
            (_, Some((_, ink)), _) => Dot::Line(ink),
            (.., Ground::Wall) => Dot::Ground(Ground::Floor, SHADES),
            (.., ground) => Dot::Ground(ground, 0),
        }
    }

    #[inline]
    fn colour(self, palette: Palette) -> Rgb {
        match self {
            Dot::Piece(piece) => palette.piece(piece),
            Dot::Line(ink) => palette.ink(ink),
            Dot::Ground(ground, 0) => palette.ground(ground),
            Dot::Ground(Ground::Floor, walls) => {
                palette.ground(Ground::Floor).blend(palette.ground(Ground::Wall), walls, SHADES)
            }
            // What the search has done must show through the walls.
            Dot::Ground(ground, walls) => {
                palette.far_ground(ground).blend(palette.ground(Ground::Wall), walls, 3 * SHADES)
            }
        }
    }
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, far: Far) {
    let (shown, grid, level) = (canvas.shown, scene.grid(), canvas.shown.zoom.level());
    let (width, height) = (usize::from(shown.area.width), shown.rows.div_ceil(1 << level));
    let mut dots = Vec::with_capacity(width * height);
    for row in (0..height).map(|at| shown.origin.row + (at << level)) {
        match far.overview.filter(|_| level > 0) {
            Some(overview) => blocks(&mut dots, scene, (overview, far), level, Pos::new(row, shown.origin.col), width),
            None => {
                dots.extend((0..width).map(|at| Dot::of(&scene.look(grid.cell(Pos::new(row, shown.origin.col + at))))))
            }
        }
    }
    for cell in scene.landmarks().filter(|&cell| level > 0 && shown.rect_of(grid.pos(cell)).is_some()) {
        let pos = grid.pos(cell);
        let at = ((pos.row - shown.origin.row) >> level) * width + ((pos.col - shown.origin.col) >> level);
        dots[at] = Dot::of(&scene.look(cell));
    }
    // Neighbours are often alike, and a colour costs more than a comparison.
    let (theme, mut last) = (canvas.theme, [None; 2]);
    let mut colour = |half: usize, dot: Dot| match last[half] {
        Some((same, colour)) if same == dot => colour,
        _ => last[half].insert((dot, dot.colour(theme.palette))).1,
    };
    for (pair, y) in dots.chunks(2 * width).zip(shown.area.y..) {
        let (first, (upper, lower)) = (canvas.buffer.index_of(shown.area.x, y), pair.split_at(width));
        for (at, character) in canvas.buffer.content[first..][..width].iter_mut().enumerate() {
            match lower.get(at) {
                _ if !theme.paints() => in_characters(character, theme, upper[at], lower.get(at).copied(), level),
                Some(&lower) => painted::dots(character, colour(0, upper[at]), colour(1, lower)),
                None => character.set_symbol("▀").fg = crate::tui::theme::colour(colour(0, upper[at])),
            }
        }
    }
}

/// Adds a row of `width` blocks, from the one that holds `first`.
fn blocks<'a>(
    dots: &mut Vec<Dot>,
    scene: &Scene,
    (overview, far): (&'a Overview, Far<'a>),
    level: usize,
    first: Pos,
    width: usize,
) {
    let (grid, ink, has_grounds) = (scene.grid(), scene.path_ink(), scene.has_far_grounds());
    let row = |blocks: &'a Blocks| &blocks.row(level, first.row)[first.col >> level..][..width];
    let (walls, goals, route, stack) =
        (row(&overview.walls), row(&overview.goals), far.route.map(row), far.stack.map(row));
    let holds = |blocks: Option<&[u8]>, at: usize| blocks.is_some_and(|row| row[at] != 0);
    // One open cell near its middle speaks for a block.
    let ground = |at: usize| {
        let middle = |first: usize, all: usize| (first + (1 << level >> 1) - 1).min(all - 1);
        let Cell(cell) =
            grid.cell(Pos::new(middle(first.row, grid.rows()), middle(first.col + (at << level), grid.cols())));
        let stride = grid.stride() as u32;
        let open =
            [stride + 1, stride, 1, 0].into_iter().map(|offset| Cell(cell + offset)).find(|&cell| grid.is_open(cell));
        open.map_or(Ground::Floor, |cell| scene.far_ground(cell))
    };
    dots.extend((0..width).map(|at| match () {
        _ if goals[at] != 0 => Dot::Piece(Piece::Goal),
        _ if holds(stack, at) => Dot::Line(ink),
        _ if holds(route, at) => Dot::Line(Ink::Route),
        _ => {
            let shade = (u16::from(walls[at]) * u16::from(SHADES)).div_ceil(256) as u8;
            Dot::Ground(if has_grounds { ground(at) } else { Ground::Floor }, shade)
        }
    }));
}

/// With no colours to spare, the more telling of the two dots takes the whole character.
fn in_characters(character: &mut Character, theme: Theme, upper: Dot, lower: Option<Dot>, level: usize) {
    let rank = |dot: &Dot| match dot {
        Dot::Piece(Piece::Start | Piece::Goal) => 4,
        Dot::Piece(_) => 5,
        Dot::Line(ink) => 2 + u8::from(*ink != Ink::Route),
        Dot::Ground(ground, _) => u8::from(*ground != Ground::Floor),
    };
    let walls = |dot: Dot| if let Dot::Ground(_, walls) = dot { walls } else { 0 };
    let (above, below) = (walls(upper), lower.map_or(0, walls));
    let (sign, style) = match lower.filter(|lower| rank(lower) > rank(&upper)).unwrap_or(upper) {
        Dot::Piece(piece) => (letter(piece), theme.selected(piece_tone(piece))),
        Dot::Line(ink) => (if ink == Ink::Route { '○' } else { '•' }, theme.strong(ink_tone(ink))),
        Dot::Ground(Ground::Heat(Share::Some(share)), _) => {
            (char::from(b'0' + (share * 9.99) as u8), theme.tone(Tone::Accent))
        }
        Dot::Ground(Ground::Floor, _) if level == 0 => {
            ([' ', '▀', '▄', '█'][usize::from(above > 0) + 2 * usize::from(below > 0)], theme.tone(Tone::Dim))
        }
        Dot::Ground(Ground::Floor, _) => {
            ([' ', '▒', '▒', '▓', '█'][usize::from((above + below).div_ceil(SHADES / 2))], theme.tone(Tone::Dim))
        }
        Dot::Ground(ground, _) => {
            (cue(ground).unwrap_or('·'), theme.tone(if ground == Ground::Trapped { Tone::Bad } else { Tone::Lit }))
        }
    };
    character.set_char(sign).set_style(style);
}
