//! One cell in colour. Half blocks give a cell of 2k×k characters 2k×2k square dots.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::signs::{cell_text, ground_sign, joint, straight};
use crate::maze::{Dir, DirSet};
use crate::picture::{Background, LineKind, Look, Marker, Palette, Rgb};
use crate::tui::theme::colour;
use crate::tui::viewport::Zoom;

/// What the drawing of a cell needs to know besides its look.
#[derive(Debug, Clone, Copy, Default)]
pub struct Surroundings {
    /// Lines run along a row of text, so that numbers can sit on them.
    pub is_labelled: bool,
    /// Every other cell is a shade different, so that cells can be counted across a room.
    pub is_odd: bool,
}

#[inline]
pub fn cell(buffer: &mut Buffer, palette: Palette, place: Rect, look: &Look, around: Surroundings) {
    let mut background = palette.background(look.background);
    if around.is_odd && matches!(look.background, Background::Floor | Background::Marked) {
        background = background.blend(palette.background(Background::Wall), 1, 12);
    }
    let is_bare = look.marker.is_none() && look.line().is_none();
    if is_bare {
        fill(buffer, palette, place, look, background);
    } else if place.height == 1 {
        small(buffer, palette, place, look, background, around);
    } else {
        large(buffer, palette, place, look, background, around);
    }
    if look.marker.is_some() || look.label.is_some() {
        write_text(buffer, place, look, around);
    }
}

/// The row of text that holds a cell's sign.
fn middle(place: Rect) -> u16 {
    place.y + (place.height - 1) / 2
}

#[inline]
fn fill(buffer: &mut Buffer, palette: Palette, place: Rect, look: &Look, background: Rgb) {
    for y in place.y..place.bottom() {
        let first = buffer.index_of(place.x, y);
        buffer.content[first..][..usize::from(place.width)].iter_mut().for_each(|cell| cell.bg = colour(background));
    }
    match ground_sign(look.background) {
        Some(shade) if look.background == Background::Trapped => {
            let faint = colour(background.blend(palette.marker(Marker::Fault), 1, 2));
            place.positions().for_each(|at| _ = buffer[at].set_char(shade).set_fg(faint));
        }
        Some(sign) if look.label.is_none() => {
            buffer[(place.x + place.height - 1, middle(place))].set_char(sign).set_fg(colour(background.blend(
                background.contrast(),
                1,
                2,
            )));
        }
        _ => {}
    }
}

/// One row of characters: a marker or a numbered path fills them, and any other line is drawn across them.
fn small(buffer: &mut Buffer, palette: Palette, place: Rect, look: &Look, background: Rgb, around: Surroundings) {
    let (back, front, signs) = match (look.marker, look.line()) {
        _ if look.background == Background::Overwritten => (background, background, [' '; 2]),
        (None, Some((sides, kind))) => {
            let signs = [joint(sides, true), if sides.contains(Dir::Right) { straight(Dir::Right, true) } else { ' ' }];
            let line = palette.line(kind);
            match look.label.filter(|label| label.number() < 10u32.pow(place.width.into())) {
                Some(_) => (
                    background.blend(line, if kind == LineKind::Route { 4 } else { 7 } - u8::from(around.is_odd), 7),
                    line,
                    [' '; 2],
                ),
                None => (background.blend(line, 1, 4), line, signs),
            }
        }
        _ => (palette.dot(look), background, [' '; 2]),
    };
    for (x, sign) in (place.x..place.right()).zip([signs[0], signs[1], signs[1]]) {
        buffer[(x, place.y)].set_char(sign).set_fg(colour(front)).set_bg(colour(back));
    }
}

/// The dots of a line in a cell that is `size` characters high: its row across, and its column.
fn line_dots(sides: DirSet, size: u16, around: Surroundings) -> [(Range<u16>, Range<u16>); 2] {
    let half = if size < 6 { 1 } else { 2 + size % 2 };
    let raised = u16::from(around.is_labelled && size.is_multiple_of(2) && half == 1);
    let (across, down) = (size - half..size + half, size - half - raised..size + half - raised);
    let reach = |core: &Range<u16>, before: Dir| {
        (if sides.contains(before) { 0 } else { core.start })..(if sides.contains(before.opposite()) {
            2 * size
        } else {
            core.end
        })
    };
    [(reach(&across, Dir::Left), down.clone()), (across, reach(&down, Dir::Up))]
}

fn large(buffer: &mut Buffer, palette: Palette, place: Rect, look: &Look, background: Rgb, around: Surroundings) {
    const MOST: usize = 2 * Zoom::LARGEST.0 as usize;
    let (size, side, mut canvas) = (place.height, place.width, [[background; MOST]; MOST]);
    let mut paint = |(across, down): (Range<u16>, Range<u16>), colour: Rgb| {
        down.for_each(|y| canvas[usize::from(y)][across.start.into()..across.end.into()].fill(colour));
    };
    for (sides, kind) in look.route.map(|sides| (sides, LineKind::Route)).into_iter().chain(look.path) {
        line_dots(sides, size, around).into_iter().for_each(|dots| paint(dots, palette.line(kind)));
    }
    let middle = if look.background == Background::Overwritten {
        Some(background)
    } else {
        look.marker.map(|marker| palette.marker(marker))
    };
    let inset = size / 3..side - size / 3;
    middle.into_iter().for_each(|colour| paint((inset.clone(), inset.clone()), colour));
    for ([upper, lower], y) in canvas.as_chunks().0.iter().zip(place.y..place.bottom()) {
        let first = buffer.index_of(place.x, y);
        buffer.content[first..][..side.into()]
            .iter_mut()
            .enumerate()
            .for_each(|(x, cell)| two_dots(cell, upper[x], lower[x]));
    }
}

/// Two dots in one character. The upper is the background, so that a sign written there sits on it.
#[inline]
pub fn two_dots(cell: &mut ratatui::buffer::Cell, upper: Rgb, lower: Rgb) {
    cell.bg = colour(upper);
    if upper != lower {
        cell.set_symbol("▄").fg = colour(lower);
    }
}

fn write_text(buffer: &mut Buffer, place: Rect, look: &Look, around: Surroundings) {
    let is_plain = look.marker.is_none() && look.line().is_none() && matches!(look.background, Background::Marked);
    for (x, sign) in cell_text(look, place.width).across(place, look.marker.is_none()) {
        let cell = &mut buffer[(x, middle(place))];
        let ratatui::style::Color::Rgb(red, green, blue) = cell.bg else { continue };
        let back = Rgb(red, green, blue);
        // Two-digit numbers touch in the smallest cells, so every other one is fainter.
        let fading = u8::from(is_plain) * (1 + u8::from(around.is_odd && place.height == 1));
        cell.set_char(sign).fg = colour(back.contrast().blend(back, fading, 5));
        cell.modifier.set(Modifier::BOLD, !is_plain);
    }
}
