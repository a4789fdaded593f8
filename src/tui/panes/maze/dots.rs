//! The maze zoomed out: a dot for each cell, or for each block of cells, and two dots to a character.

use std::hint::select_unpredictable;

use ratatui::buffer::{Buffer, Cell as Character};
use ratatui::layout::Rect;

use super::colour::two_dots;
use super::signs::{ground_sign, ink_tone, letter, piece_tone};
use crate::count::Share;
use crate::maze::{Cell, Pos, Tile};
use crate::picture::{Ground, Ink, Look, Palette, Piece, Rgb, Scene};
use crate::tui::overview::{Blocks, Summaries};
use crate::tui::painter::Painter;
use crate::tui::theme::{Theme, Tone, colour};
use crate::tui::viewport::Viewport;

/// The shades from no wall to all wall. Few of them make long runs of one colour, and so few bytes.
const SHADES: u8 = 8;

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
}

/// The colours of dots, with those of the usual grounds mixed once for a frame.
struct Mixer {
    palette: Palette,
    shades: [[Rgb; SHADES as usize + 1]; 4],
}

impl Mixer {
    fn new(palette: Palette) -> Mixer {
        let usual = [Ground::Floor, Ground::Marked, Ground::Trapped, Ground::Waiting];
        Mixer {
            palette,
            shades: usual.map(|ground| std::array::from_fn(|walls| Mixer::mix(palette, ground, walls as u8))),
        }
    }

    fn mix(palette: Palette, ground: Ground, walls: u8) -> Rgb {
        // What the search has done must show through the walls.
        let whole = if ground == Ground::Floor { SHADES } else { 3 * SHADES };
        palette.far_ground(ground).blend(palette.ground(Ground::Wall), walls, whole)
    }

    #[inline(always)]
    fn colour(&self, dot: Dot) -> Rgb {
        match dot {
            Dot::Piece(piece) => self.palette.piece(piece),
            Dot::Line(ink) => self.palette.ink(ink),
            Dot::Ground(Ground::Floor, walls) => self.shades[0][usize::from(walls)],
            Dot::Ground(Ground::Marked, walls) => self.shades[1][usize::from(walls)],
            Dot::Ground(Ground::Trapped, walls) => self.shades[2][usize::from(walls)],
            Dot::Ground(Ground::Waiting, walls) => self.shades[3][usize::from(walls)],
            Dot::Ground(ground, walls) => Mixer::mix(self.palette, ground, walls),
        }
    }
}

/// `summaries` are needed where a dot is more than one cell.
pub fn draw(painter: &mut Painter, shown: Viewport, scene: &Scene, summaries: Option<Summaries>) {
    let theme = painter.theme;
    if theme.paints() {
        let mixer = Mixer::new(theme.palette);
        let colours = dots(
            &shown,
            scene,
            summaries,
            #[inline(always)]
            |dot| mixer.colour(dot),
        );
        in_pairs(painter.buffer, shown.area, &colours, |character, upper, lower| match lower {
            Some(lower) => two_dots(character, upper, lower),
            None => character.set_symbol("▀").fg = colour(upper),
        });
    } else {
        let dots = dots(&shown, scene, summaries, |dot| dot);
        in_pairs(painter.buffer, shown.area, &dots, |character, upper, lower| {
            in_characters(character, theme, upper, lower, shown.zoom.level())
        });
    }
}

/// Gives each character its upper dot, and its lower one if the maze reaches that far.
fn in_pairs<T: Copy>(buffer: &mut Buffer, area: Rect, dots: &[T], put: impl Fn(&mut Character, T, Option<T>)) {
    let width = usize::from(area.width);
    for (pair, y) in dots.chunks(2 * width).zip(area.y..) {
        let (first, (upper, lower)) = (buffer.index_of(area.x, y), pair.split_at(width));
        for (at, (character, &upper)) in buffer.content[first..].iter_mut().zip(upper).enumerate() {
            put(character, upper, lower.get(at).copied());
        }
    }
}

/// Every dot in view, row by row, each turned into what is to be drawn.
fn dots<T>(shown: &Viewport, scene: &Scene, summaries: Option<Summaries>, convert: impl Fn(Dot) -> T) -> Vec<T> {
    let (grid, level, origin) = (scene.grid(), shown.zoom.level(), shown.origin);
    let (width, height) = (usize::from(shown.area.width), shown.rows.div_ceil(1 << level));
    let mut dots = Vec::with_capacity(width * height);
    for first in (0..height).map(|at| Pos::new(origin.row + (at << level), origin.col)) {
        match summaries {
            Some(summaries) => blocks(scene, summaries, level, first, width, |dot| dots.push(convert(dot))),
            None => dots.extend((grid.cell(first).0..).take(width).map(Cell).map(|cell| match grid.tile(cell) {
                Tile::Goal => convert(Dot::Piece(Piece::Goal)),
                Tile::Floor => match scene.far_line(cell) {
                    Some(ink) => convert(Dot::Line(ink)),
                    None => convert(Dot::Ground(scene.far_ground(cell), 0)),
                },
                Tile::Wall | Tile::Outside => convert(Dot::Ground(Ground::Floor, SHADES)),
            })),
        }
    }
    let lines = scene.loose_lines().map(|(cell, ink)| (cell, Dot::Line(ink)));
    for (cell, dot) in lines.chain(scene.landmarks(level == 0).map(|cell| (cell, Dot::of(&scene.look(cell))))) {
        if let Some(offset) = shown.offset_of(grid.pos(cell)) {
            dots[(offset.row >> level) * width + (offset.col >> level)] = convert(dot);
        }
    }
    dots
}

/// Gives a row of `width` blocks, from the one that holds `first`.
#[inline(always)]
fn blocks<'a>(
    scene: &Scene,
    Summaries { overview, route, stack }: Summaries<'a>,
    level: usize,
    first: Pos,
    width: usize,
    mut give: impl FnMut(Dot),
) {
    let (grid, ink, has_grounds) = (scene.grid(), scene.path_ink(), scene.has_far_grounds());
    let row = |blocks: &'a Blocks| &blocks.row(level, first.row)[first.col >> level..][..width];
    let (walls, goals, route, stack) = (row(&overview.walls), row(&overview.goals), route.map(row), stack.map(row));
    let holds = |blocks: Option<&[u8]>, at: usize| blocks.is_some_and(|row| row[at] != 0);
    // One open cell of the four in its middle stands for the whole block.
    let middle = |first: usize, all: usize| (first + (1 << level >> 1) - 1).min(all - 1);
    let (Cell(left), stride) = (grid.cell(Pos::new(middle(first.row, grid.rows()), 0)), grid.stride() as u32);
    let ground = |at: usize| {
        let corner = left + middle(first.col + (at << level), grid.cols()) as u32;
        // Which of them is open cannot be predicted, so it is chosen with no branch.
        let prefer =
            |chosen, offset| select_unpredictable(grid.is_open(Cell(corner + offset)), corner + offset, chosen);
        scene.far_ground(Cell([1, stride, stride + 1].into_iter().fold(corner, prefer)))
    };
    for at in 0..width {
        let shade = (u16::from(walls[at]) * u16::from(SHADES)).div_ceil(256) as u8;
        match () {
            _ if goals[at] != 0 => give(Dot::Piece(Piece::Goal)),
            _ if holds(stack, at) => give(Dot::Line(ink)),
            _ if holds(route, at) => give(Dot::Line(Ink::Route)),
            _ if has_grounds && walls[at] < u8::MAX => give(Dot::Ground(ground(at), shade)),
            _ => give(Dot::Ground(Ground::Floor, shade)),
        }
    }
}

/// Without colour a character cannot show two dots, so it shows the more important one.
fn in_characters(character: &mut Character, theme: Theme, upper: Dot, lower: Option<Dot>, level: usize) {
    let importance = |dot: &Dot| match dot {
        Dot::Piece(Piece::Start | Piece::Goal) => 4,
        Dot::Piece(_) => 5,
        Dot::Line(ink) => 2 + u8::from(*ink != Ink::Route),
        Dot::Ground(ground, _) => u8::from(*ground != Ground::Floor),
    };
    let walls = |dot: Dot| if let Dot::Ground(_, walls) = dot { walls } else { 0 };
    let (above, below) = (walls(upper), lower.map_or(0, walls));
    let (sign, style) = match lower.filter(|lower| importance(lower) > importance(&upper)).unwrap_or(upper) {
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
        Dot::Ground(ground, _) => (
            ground_sign(ground).unwrap_or('·'),
            theme.tone(if ground == Ground::Trapped { Tone::Bad } else { Tone::Lit }),
        ),
    };
    character.set_char(sign).set_style(style);
}
