//! One cell in colour: its background, then its lines, then its text.

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, Cell as Character, CellDiffOption};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::signs::{across, first_whole_row, ground_sign, middle_row};
use super::writing::{self, Glyph};
use crate::maze::{Dir, DirSet};
use crate::picture::{Background, LineKind, Look, Marker, Palette, Rgb, Sign, TERRAIN_SIGN};
use crate::tui::theme::colour;

/// The character at a place in a wall. Each row of bricks begins two characters further along than the one above.
#[inline(always)]
fn brick(x: u16, y: u16) -> Character {
    match (usize::from(x) + 2 * usize::from(y)) % 4 {
        0 => const { narrow("┬") },
        2 => const { narrow("┴") },
        _ => const { narrow("─") },
    }
}

/// A character that is known to be one column wide. Ratatui would measure each of thousands again for every frame.
const fn narrow(symbol: &'static str) -> Character {
    let mut character = Character::new(symbol);
    character.diff_option = CellDiffOption::ForcedWidth(NonZeroU16::MIN);
    character
}

/// The colour that fills a whole cell, and hides its lines.
#[inline]
fn cover(palette: Palette, place: Rect, look: &Look) -> Option<Rgb> {
    // A number in a small cell leaves no room for a line, so the whole cell takes the line's colour.
    let covered_line = look.line().filter(|_| place.height == 1 && look.label.is_some());
    match look.marker {
        _ if look.background == Background::Overwritten => Some(palette.background(look.background)),
        Some(marker) => Some(palette.marker(marker)),
        None => covered_line.map(|(_, kind)| palette.line(kind)),
    }
}

/// Draws the background and the straight lines. Cells must be drawn from the top down, since those of even height share
/// a row.
#[inline(always)]
pub fn ground(buffer: &mut Buffer, palette: Palette, place: Rect, look: &Look) {
    let cover = cover(palette, place, look);
    let line = look.line().filter(|_| cover.is_none());
    let back =
        cover.unwrap_or_else(|| palette.on_terrain(palette.background(look.background), look.background, look.terrain));
    let texture = match look.background {
        _ if cover.is_some() => None,
        Background::Wall => Some(colour(palette.mortar())),
        Background::Trapped => Some(colour(back.blend(palette.marker(Marker::Fault), 1, 3))),
        Background::Unreachable => Some(colour(back.blend(palette.line(LineKind::Selected), 1, 3))),
        _ => None,
    };
    let is_lowered = place.height.is_multiple_of(2);
    for y in place.y..place.bottom() + u16::from(is_lowered) {
        let first = buffer.index_of(place.x, y);
        for (character, x) in buffer.content[first..][..usize::from(place.width)].iter_mut().zip(place.x..) {
            let band = line.filter(|_| place.height > 1).and_then(|_| band_at(place, look, x, y));
            let fill = colour(band.map_or(back, |kind| palette.line(kind)));
            if is_lowered && y == place.y {
                if character.bg != fill {
                    character.set_symbol("▄").fg = fill;
                }
                continue;
            }
            if let (Some(ink), None) = (texture, band) {
                *character = match look.background {
                    Background::Wall => brick(x, y),
                    Background::Trapped => const { narrow("░") },
                    _ => const { narrow("╱") },
                };
                character.fg = ink;
            }
            character.bg = fill;
        }
    }
    if let Some((sides, kind)) = line.filter(|_| place.height == 1) {
        thin_line(buffer, place, sides, colour(palette.line(kind)));
    }
}

/// A line in a cell that is one row high. A slash would be too faint there, so a diagonal is a dot in its corner.
fn thin_line(buffer: &mut Buffer, place: Rect, sides: DirSet, ink: Color) {
    let flattened = sides.into_iter().map(|dir| dir.parts().map_or(dir, |[_, horizontal]| horizontal)).collect();
    across(place, flattened, true).for_each(|(x, sign)| buffer[(x, place.y)].set_char(sign).fg = ink);
    for (x, side) in [(place.x, Dir::Left), (place.right() - 1, Dir::Right)] {
        let has_corner = |vertical: Dir| sides.into_iter().any(|dir| dir.parts() == Some([vertical, side]));
        if has_corner(Dir::Up) || has_corner(Dir::Down) {
            // In the narrowest cell, a line up or down runs in the left column too.
            let is_middle = side == Dir::Left && place.width == 2;
            let is_filled = |vertical| usize::from(has_corner(vertical) || is_middle && sides.contains(vertical));
            buffer[(x, place.y)].set_char([' ', '▀', '▄', '█'][is_filled(Dir::Up) + 2 * is_filled(Dir::Down)]);
        }
    }
}

/// Draws a line from the middle of a large cell to the corner in `dir`, in dots of half a character. It also covers a
/// dot of each cell beside the corner, within `area`. Without those it would narrow to a point there.
pub fn diagonal(
    buffer: &mut Buffer,
    palette: Palette,
    area: Rect,
    place: Rect,
    look: &Look,
    (dir, kind): (Dir, LineKind),
) {
    let ((down, right), half) = (dir.delta(), place.height as isize);
    let top = 2 * place.y as isize + isize::from(place.height.is_multiple_of(2));
    let middle = (place.x as isize + half - isize::from(right < 0), top + half - isize::from(down < 0));
    let is_covered = cover(palette, place, look).is_some();
    let dots = (0..half).flat_map(|along| [(along, along), (along + 1, along), (along, along + 1)]);
    for (across, along) in dots.filter(|&(across, along)| !is_covered || across.max(along) == half) {
        let (x, y) = (middle.0 + right * across, middle.1 + down * along);
        let at = Position::new(x as u16, (y >> 1) as u16);
        if area.contains(at) {
            one_dot(&mut buffer[at], y % 2 == 0, colour(palette.line(kind)));
        }
    }
}

fn one_dot(character: &mut Character, is_upper: bool, ink: Color) {
    let lower = if character.symbol() == "▄" { character.fg } else { character.bg };
    (character.bg, character.fg) = if is_upper { (ink, lower) } else { (character.bg, ink) };
    character.set_symbol(if character.bg == character.fg { " " } else { "▄" });
}

/// The line that covers a character of a large cell. A line is two columns wide or one row high, which look the same.
#[inline]
fn band_at(place: Rect, look: &Look, x: u16, y: u16) -> Option<LineKind> {
    let (right_column, row) = (place.x + place.width / 2, middle_row(place));
    let side = match (x == right_column || x + 1 == right_column, y == row) {
        (true, true) => None,
        (true, false) => Some(if y < row { Dir::Up } else { Dir::Down }),
        (false, true) => Some(if x < right_column { Dir::Left } else { Dir::Right }),
        (false, false) => return None,
    };
    look.lines().rfind(|(sides, _)| side.is_none_or(|side| sides.contains(side))).map(|(_, kind)| kind)
}

#[inline]
pub fn text(buffer: &mut Buffer, palette: Palette, place: Rect, look: &Look) {
    // The other backgrounds have a hatching or a colour of their own that tells them apart.
    let has_ground =
        matches!(look.background, Background::Marked(_) | Background::MarkedFromGoal | Background::Heat(_));
    let ground = ground_sign(look.background).filter(|_| has_ground && look.label.is_none() && look.line().is_none());
    if !look.has_writing() && ground.is_none() {
        return;
    }
    if look.background == Background::Wall {
        // Mortar beside a sign would look like a part of it.
        let rows = Rect { y: first_whole_row(place), ..place }.intersection(place);
        rows.positions().for_each(|at| _ = buffer[at].set_char(' '));
    }
    let is_bold = look.marker.is_some() || look.line().is_some();
    // The edge of a line must not run through a number.
    let plate = look.line().filter(|_| cover(palette, place, look).is_none()).map(|(_, kind)| palette.line(kind));
    writing::write(place, look, ground, false, |at, letter, glyph| {
        let character = &mut buffer[at];
        if let (Glyph::Text, Some(plate)) = (glyph, plate) {
            character.bg = colour(plate);
        }
        let Color::Rgb(red, green, blue) = character.bg else { return };
        let behind = Rgb(red, green, blue);
        let (ink, is_bold) = match glyph {
            Glyph::Text => (behind.contrast(), is_bold),
            Glyph::Sign(sign) => (palette.sign(sign, behind), sign.side().is_some()),
            // Side by side, strong signs would read as one long number with dashes.
            Glyph::Terrain if letter == TERRAIN_SIGN => (palette.terrain_ink(behind).blend(behind, 1, 2), false),
            Glyph::Terrain => (palette.terrain_ink(behind), false),
            Glyph::Ground => (palette.sign(Sign::Freed, behind), false),
        };
        character.set_char(letter).fg = colour(ink);
        character.modifier.set(Modifier::BOLD, is_bold);
    });
}

/// Clears the lower half of `row`, into whose upper half the last cells reach.
pub fn end_half_way(buffer: &mut Buffer, row: Rect) {
    for at in row.positions() {
        let fill = std::mem::replace(&mut buffer[at].bg, Color::Reset);
        buffer[at].set_symbol("▀").fg = fill;
    }
}

/// Two dots in one character. The upper is the background, so that a sign written there sits on it.
#[inline]
pub fn two_dots(cell: &mut Character, upper: Rgb, lower: Rgb) {
    cell.bg = colour(upper);
    if upper != lower {
        cell.set_symbol("▄").fg = colour(lower);
    }
}
