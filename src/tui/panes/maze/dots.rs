//! The maze zoomed out: a dot for each cell, or for each block of cells, and two dots to a character.

use std::hint::select_unpredictable;

use ratatui::buffer::{Buffer, Cell as Character};
use ratatui::layout::Rect;

use super::colour::two_dots;
use super::signs::{ground_sign, letter, line_tone, marker_tone};
use crate::count::Share;
use crate::maze::{Cell, Pos, Terrain, Tile};
use crate::picture::{Background, LineKind, Look, Marker, Palette, Rgb, Scene, TERRAIN_SIGN};
use crate::tui::overview::{Blocks, Summaries};
use crate::tui::painter::Painter;
use crate::tui::theme::{Theme, Tone, colour};
use crate::tui::viewport::Viewport;

/// The shades from no wall to all wall. Few of them make long runs of one colour, and so few bytes.
const SHADES: u8 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Dot {
    /// So many shades of wall over a background.
    Background(Background, u8),
    /// So many shades of wall over floor that costs more than 1.
    Terrain(Terrain, u8),
    Line(LineKind),
    Marker(Marker),
}

impl Dot {
    /// The open `cell`, under so many shades of wall.
    #[inline(always)]
    fn of_ground(scene: &Scene, cell: Cell, walls: u8) -> Dot {
        match (scene.far_background(cell), scene.grid().terrain(cell)) {
            (Background::Floor, terrain) if terrain != Terrain::PLAIN => Dot::Terrain(terrain, walls),
            (background, _) => Dot::Background(background, walls),
        }
    }

    #[inline]
    fn of(look: &Look) -> Dot {
        match (look.marker, look.line(), look.background) {
            (Some(marker), ..) => Dot::Marker(marker),
            (_, Some((_, kind)), _) => Dot::Line(kind),
            (.., Background::Wall) => Dot::Background(Background::Floor, SHADES),
            (.., background) => Dot::Background(background, 0),
        }
    }
}

/// The colours of dots, with those of the usual backgrounds mixed once for a frame.
struct Mixer {
    palette: Palette,
    shades: [[Rgb; SHADES as usize + 1]; 4],
    marks: [[Rgb; SHADES as usize + 1]; Background::SHADES as usize],
}

impl Mixer {
    fn new(palette: Palette) -> Mixer {
        let mixed = |background| std::array::from_fn(|walls| Mixer::mix(palette, background, walls as u8));
        Mixer {
            palette,
            shades: [Background::Floor, Background::Trapped, Background::Waiting, Background::MarkedFromGoal]
                .map(mixed),
            marks: std::array::from_fn(|shade| mixed(Background::Marked(shade as u8))),
        }
    }

    fn mix(palette: Palette, background: Background, walls: u8) -> Rgb {
        // What the search has done must show through the walls.
        let whole = if background == Background::Floor { SHADES } else { 3 * SHADES };
        palette.far_background(background).blend(palette.background(Background::Wall), walls, whole)
    }

    #[inline(always)]
    fn colour(&self, dot: Dot) -> Rgb {
        match dot {
            Dot::Marker(marker) => self.palette.marker(marker),
            Dot::Line(kind) => self.palette.line(kind),
            Dot::Terrain(terrain, walls) => {
                self.palette.on_terrain(self.shades[0][usize::from(walls)], Background::Floor, terrain)
            }
            Dot::Background(Background::Floor, walls) => self.shades[0][usize::from(walls)],
            Dot::Background(Background::Marked(shade), walls) => self.marks[usize::from(shade)][usize::from(walls)],
            Dot::Background(Background::Trapped, walls) => self.shades[1][usize::from(walls)],
            Dot::Background(Background::Waiting, walls) => self.shades[2][usize::from(walls)],
            Dot::Background(Background::MarkedFromGoal, walls) => self.shades[3][usize::from(walls)],
            Dot::Background(background, walls) => Mixer::mix(self.palette, background, walls),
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
            _ if scene.is_being_made() => dots.extend(
                (0..width).map(|at| convert(being_made(scene, Pos::new(first.row, first.col + (at << level)), level))),
            ),
            Some(summaries) => blocks(scene, summaries, level, first, width, |dot| dots.push(convert(dot))),
            None => dots.extend((grid.cell(first).0..).take(width).map(Cell).map(|cell| match grid.tile(cell) {
                Tile::Goal => convert(Dot::Marker(Marker::Goal)),
                Tile::Floor => match scene.far_line(cell) {
                    Some(kind) => convert(Dot::Line(kind)),
                    None => convert(Dot::of_ground(scene, cell, 0)),
                },
                Tile::Wall | Tile::Outside => convert(Dot::Background(Background::Floor, SHADES)),
            })),
        }
    }
    let lines = scene.lines_off_the_stack().map(|(cell, kind)| (cell, Dot::Line(kind)));
    for (cell, dot) in lines.chain(scene.landmarks(level == 0).map(|cell| (cell, Dot::of(&scene.look(cell))))) {
        if let Some(offset) = shown.offset_of(grid.pos(cell)) {
            dots[(offset.row >> level) * width + (offset.col >> level)] = convert(dot);
        }
    }
    dots
}

/// The dot that begins at `first`, in a maze whose walls change too often to be summed. For a block, its first room
/// with the post and the two doors before it stand for all of it.
fn being_made(scene: &Scene, first: Pos, level: usize) -> Dot {
    let (grid, side) = (scene.grid(), level.min(1));
    let looks = [(0, 0), (0, side), (side, 0), (side, side)].map(|(down, right)| {
        let pos = Pos::new((first.row + down).min(grid.rows() - 1), (first.col + right).min(grid.cols() - 1));
        scene.look(grid.cell(pos))
    });
    let walls = looks.iter().filter(|look| look.background == Background::Wall).count() as u8 * SHADES / 4;
    let ground = looks.iter().map(|look| look.background).rfind(|&ground| ground != Background::Wall);
    match looks.iter().find_map(Look::line) {
        Some((_, kind)) => Dot::Line(kind),
        None => Dot::Background(ground.unwrap_or(Background::Floor), walls),
    }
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
    let (grid, kind, has_grounds) = (scene.grid(), scene.path_kind(), scene.has_far_backgrounds());
    let row = |blocks: &'a Blocks| &blocks.row(level, first.row)[first.col >> level..][..width];
    let (walls, goals, route, stack) = (row(&overview.walls), row(&overview.goals), route.map(row), stack.map(row));
    let holds = |blocks: Option<&[u8]>, at: usize| blocks.is_some_and(|row| row[at] != 0);
    // One open cell of the four in its middle stands for the whole block.
    let middle = |first: usize, all: usize| (first + (1 << level >> 1) - 1).min(all - 1);
    let (Cell(left), stride) = (grid.cell(Pos::new(middle(first.row, grid.rows()), 0)), grid.stride() as u32);
    let sample = |at: usize| {
        let corner = left + middle(first.col + (at << level), grid.cols()) as u32;
        // Which of them is open cannot be predicted, so it is chosen with no branch.
        let prefer =
            |chosen, offset| select_unpredictable(grid.is_open(Cell(corner + offset)), corner + offset, chosen);
        Cell([1, stride, stride + 1].into_iter().fold(corner, prefer))
    };
    for at in 0..width {
        let shade = (u16::from(walls[at]) * u16::from(SHADES)).div_ceil(256) as u8;
        match () {
            _ if goals[at] != 0 => give(Dot::Marker(Marker::Goal)),
            _ if holds(stack, at) => give(Dot::Line(kind)),
            _ if holds(route, at) => give(Dot::Line(LineKind::Route)),
            _ if has_grounds && walls[at] < u8::MAX => give(Dot::of_ground(scene, sample(at), shade)),
            _ => give(Dot::Background(Background::Floor, shade)),
        }
    }
}

/// Without colour a character cannot show two dots, so it shows the more important one.
fn in_characters(character: &mut Character, theme: Theme, upper: Dot, lower: Option<Dot>, level: usize) {
    // Sets cover all the floor, and would hide the walls.
    let bare = |dot| {
        if let Dot::Background(Background::Set(_), walls) = dot {
            Dot::Background(Background::Floor, walls)
        } else {
            dot
        }
    };
    let (upper, lower) = (bare(upper), lower.map(bare));
    let importance = |dot: &Dot| match dot {
        Dot::Marker(Marker::Start | Marker::Goal) => 6,
        Dot::Marker(_) => 7,
        Dot::Line(kind) => 4 + u8::from(*kind != LineKind::Route),
        Dot::Background(Background::Floor, walls) => 2 * u8::from(*walls == SHADES),
        Dot::Background(..) => 3,
        Dot::Terrain(..) => 1,
    };
    let walls = |dot: Dot| if let Dot::Background(_, walls) = dot { walls } else { 0 };
    let (above, below) = (walls(upper), lower.map_or(0, walls));
    let (sign, style) = match lower.filter(|lower| importance(lower) > importance(&upper)).unwrap_or(upper) {
        Dot::Marker(marker) => (letter(marker), theme.selected(marker_tone(marker))),
        Dot::Line(kind) => (if kind == LineKind::Route { '○' } else { '•' }, theme.strong(line_tone(kind))),
        Dot::Terrain(..) => (TERRAIN_SIGN, theme.tone(Tone::Dim)),
        Dot::Background(Background::Heat(Share::Some(share)), _) => {
            (char::from(b'0' + (share * 9.99) as u8), theme.tone(Tone::Accent))
        }
        Dot::Background(Background::Floor, _) if level == 0 => {
            ([' ', '▀', '▄', '█'][usize::from(above > 0) + 2 * usize::from(below > 0)], theme.tone(Tone::Dim))
        }
        Dot::Background(Background::Floor, _) => {
            ([' ', '▒', '▒', '▓', '█'][usize::from((above + below).div_ceil(SHADES / 2))], theme.tone(Tone::Dim))
        }
        Dot::Background(Background::Marked(_), _) => ('·', theme.tone(Tone::Info)),
        Dot::Background(background, _) => (
            ground_sign(background).unwrap_or('·'),
            theme.tone(if background == Background::Trapped { Tone::Bad } else { Tone::Lit }),
        ),
    };
    character.set_char(sign).set_style(style);
}
