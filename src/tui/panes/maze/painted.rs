//! One cell in colour. Half blocks give a cell of 2k×k characters 2k×2k square dots.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::{cue, inscription, joint, straight};
use crate::maze::Dir;
use crate::picture::{Ground, Ink, Links, Look, Palette, Piece, Rgb};
use crate::tui::theme::colour;

/// What a cell's look does not tell.
#[derive(Debug, Clone, Copy, Default)]
pub struct Setting {
    /// Lines run along a row of text, so that numbers can sit on them.
    pub is_labelled: bool,
    /// Every other cell is a shade different, so that cells can be counted across a room.
    pub is_odd: bool,
}

#[inline]
pub fn cell(buffer: &mut Buffer, palette: Palette, place: Rect, look: &Look, setting: Setting) {
    let mut ground = palette.ground(look.ground);
    if setting.is_odd && matches!(look.ground, Ground::Floor | Ground::Marked) {
        ground = ground.blend(palette.ground(Ground::Wall), 1, 12);
    }
    let is_bare = look.piece.is_none() && look.line().is_none();
    if is_bare {
        fill(buffer, palette, place, look, ground);
    } else if place.height == 1 {
        small(buffer, palette, place, look, ground, setting);
    } else {
        large(buffer, palette, place, look, ground, setting);
    }
    if look.piece.is_some() || look.label.is_some() {
        inscribe(buffer, place, look, setting);
    }
}

/// The row of text that holds a cell's sign.
fn middle(place: Rect) -> u16 {
    place.y + (place.height - 1) / 2
}

#[inline]
fn fill(buffer: &mut Buffer, palette: Palette, place: Rect, look: &Look, ground: Rgb) {
    for y in place.y..place.bottom() {
        let first = buffer.index_of(place.x, y);
        buffer.content[first..][..usize::from(place.width)].iter_mut().for_each(|cell| cell.bg = colour(ground));
    }
    match cue(look.ground) {
        Some(shade) if look.ground == Ground::Trapped => {
            let faint = colour(ground.blend(palette.piece(Piece::Fault), 1, 2));
            place.positions().for_each(|at| _ = buffer[at].set_char(shade).set_fg(faint));
        }
        Some(sign) if look.label.is_none() => {
            buffer[(place.x + place.height - 1, middle(place))].set_char(sign).set_fg(colour(ground.blend(
                ground.contrast(),
                1,
                2,
            )));
        }
        _ => {}
    }
}

/// Two characters: a piece or a numbered path fills them, and any other line is drawn across them.
fn small(buffer: &mut Buffer, palette: Palette, place: Rect, look: &Look, ground: Rgb, setting: Setting) {
    let (back, front, signs) = match (look.piece, look.line()) {
        _ if look.ground == Ground::Overwritten => (ground, ground, [' '; 2]),
        (None, Some((links, ink))) => {
            let signs = [joint(links, true), if links.has(Dir::Right) { straight(Dir::Right, true) } else { ' ' }];
            let line = palette.ink(ink);
            match look.label.filter(|label| label.number() < 100) {
                Some(_) => (
                    ground.blend(line, if ink == Ink::Route { 4 } else { 7 } - u8::from(setting.is_odd), 7),
                    line,
                    [' '; 2],
                ),
                None => (ground.blend(line, 1, 4), line, signs),
            }
        }
        _ => (palette.dot(look), ground, [' '; 2]),
    };
    for (x, sign) in (place.x..).zip(signs) {
        buffer[(x, place.y)].set_char(sign).set_fg(colour(front)).set_bg(colour(back));
    }
}

fn large(buffer: &mut Buffer, palette: Palette, place: Rect, look: &Look, ground: Rgb, setting: Setting) {
    let (size, side) = (place.height, place.width);
    let half = if size < 6 { 1 } else { 2 + size % 2 };
    let across = size - half..size + half;
    let raised = u16::from(setting.is_labelled && size % 2 == 0 && half == 1);
    let down = across.start - raised..across.end - raised;
    let arm = |links: Links, at: u16, core: &Range<u16>, before: Dir| {
        core.contains(&at) || links.has(if at < core.start { before } else { before.opposite() })
    };
    let on_line = |links: Links, x: u16, y: u16| {
        (down.contains(&y) && arm(links, x, &across, Dir::Left))
            || (across.contains(&x) && arm(links, y, &down, Dir::Up))
    };
    let inset = if size == 2 { 0..side } else { size / 3..side - size / 3 };
    let is_flash = look.ground == Ground::Overwritten;
    let dot = |x: u16, y: u16| match (look.piece, look.path, look.route) {
        _ if is_flash && inset.contains(&x) && inset.contains(&y) => ground,
        (Some(piece), ..) if inset.contains(&x) && inset.contains(&y) => palette.piece(piece),
        (_, Some((links, ink)), _) if on_line(links, x, y) => palette.ink(ink),
        (.., Some(links)) if on_line(links, x, y) => palette.ink(Ink::Route),
        _ => ground,
    };
    for at in place.positions() {
        let (x, y) = (at.x - place.x, 2 * (at.y - place.y));
        dots(&mut buffer[at], dot(x, y), dot(x, y + 1));
    }
}

/// Two dots in one character. The upper is the background, so that a sign written there sits on it.
#[inline]
pub fn dots(cell: &mut ratatui::buffer::Cell, upper: Rgb, lower: Rgb) {
    cell.bg = colour(upper);
    if upper != lower {
        cell.set_symbol("▄").fg = colour(lower);
    }
}

fn inscribe(buffer: &mut Buffer, place: Rect, look: &Look, setting: Setting) {
    let is_plain = look.piece.is_none() && look.line().is_none() && matches!(look.ground, Ground::Marked);
    for (x, sign) in inscription(look, place.width).across(place, look.piece.is_none()) {
        let cell = &mut buffer[(x, middle(place))];
        let ratatui::style::Color::Rgb(red, green, blue) = cell.bg else { continue };
        let back = Rgb(red, green, blue);
        // Two-digit numbers touch in the smallest cells, so every other one is fainter.
        let fading = u8::from(is_plain) * (1 + u8::from(setting.is_odd && place.height == 1));
        cell.set_char(sign).fg = colour(back.contrast().blend(back, fading, 5));
        cell.modifier.set(Modifier::BOLD, !is_plain);
    }
}
