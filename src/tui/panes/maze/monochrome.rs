//! One cell in characters, for terminals with few colours or none. Every state has its own sign.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::signs::{
    across, first_whole_row, ground_sign, hatching, line_tone, marker_tone, middle_column, middle_row, straight,
};
use super::writing::{self, Glyph};
use crate::maze::Dir;
use crate::picture::{Background, LineKind, Look, Sign, slash};
use crate::tui::theme::{Theme, Tone};

fn put(buffer: &mut Buffer, at: impl Into<Position>, sign: char, style: Style) {
    let character = &mut buffer[at];
    character.reset();
    character.set_char(sign).set_style(style);
}

fn line_style(theme: Theme, kind: LineKind) -> Style {
    if kind == LineKind::Selected { theme.selected(line_tone(kind)) } else { theme.tone(line_tone(kind)) }
}

/// Draws the background and the straight lines. Cells must be drawn from the top down, since those of even height share
/// a row.
pub fn ground(buffer: &mut Buffer, theme: Theme, place: Rect, look: &Look) {
    if look.background == Background::Wall {
        wall(buffer, theme, place);
    }
    if let Some((sign, tone)) = hatching(look.background) {
        let own_rows = place.positions().filter(|at| at.y >= first_whole_row(place));
        own_rows.for_each(|at| put(buffer, at, sign, theme.tone(tone)));
    }
    let (x, y) = (middle_column(place), middle_row(place));
    for (sides, kind) in look.lines() {
        let (heavy, style) = (kind != LineKind::Route, line_style(theme, kind));
        for (dir, rows) in [(Dir::Up, place.y..y), (Dir::Down, y + 1..place.bottom())] {
            rows.filter(|_| sides.contains(dir)).for_each(|y| put(buffer, (x, y), straight(dir, heavy), style));
        }
        across(place, sides, heavy).for_each(|(x, sign)| put(buffer, (x, y), sign, style));
    }
}

/// Draws a line from the middle of a large cell towards the corner in `dir`, within `area`.
pub fn diagonal(buffer: &mut Buffer, theme: Theme, area: Rect, place: Rect, (dir, kind): (Dir, LineKind)) {
    let (x, y, (down, right)) = (middle_column(place), middle_row(place), dir.delta());
    for row in if down < 0 { place.y..y } else { y + 1..place.bottom() } {
        let at = Position::new(x.wrapping_add_signed(2 * right as i16 * row.abs_diff(y) as i16), row);
        if area.contains(at) {
            put(buffer, at, slash(dir), line_style(theme, kind));
        }
    }
}

pub fn text(buffer: &mut Buffer, theme: Theme, place: Rect, look: &Look) {
    let (mut look, mut ground) = (*look, ground_sign(look.background).filter(|_| look.line().is_none()));
    match look.background {
        // With no colour, it matters more that a cell waits than how it was reached.
        Background::Waiting => _ = look.sign.take_if(|sign| sign.side().is_none()),
        Background::Marked(_) | Background::MarkedFromGoal if look.label.is_some() => ground = None,
        _ => {}
    }
    let text_style = match (look.marker, look.line(), look.background) {
        (.., Background::Overwritten) => theme.selected(Tone::Lit).add_modifier(Modifier::BOLD | Modifier::UNDERLINED),
        (Some(marker), ..) => theme.strong(marker_tone(marker)),
        (_, Some((_, LineKind::Route)), _) => theme.tone(Tone::Info).add_modifier(Modifier::UNDERLINED),
        (_, Some((_, kind)), _) => theme.selected(line_tone(kind)),
        (.., Background::Waiting) => theme.strong(Tone::Lit),
        _ => theme.tone(Tone::Plain),
    };
    writing::write(place, &look, ground, true, |at, letter, glyph| {
        let style = match glyph {
            _ if look.background == Background::Wall && theme.has_solid_walls() => theme.selected(Tone::Dim),
            Glyph::Text => text_style,
            Glyph::Ground if let Some((_, tone)) = hatching(look.background) => theme.tone(tone),
            Glyph::Ground => text_style,
            Glyph::Sign(Sign::Next(_)) => theme.strong(Tone::Accent),
            Glyph::Sign(Sign::Refused(_)) => theme.strong(Tone::Bad),
            Glyph::Sign(_) | Glyph::Terrain => theme.tone(Tone::Dim),
        };
        put(buffer, at, letter, style);
    });
}

fn wall(buffer: &mut Buffer, theme: Theme, place: Rect) {
    // ASCII has no half blocks, so there a wall keeps to its place.
    let is_lowered = place.height.is_multiple_of(2) && !theme.ascii;
    for at in (Rect { height: place.height + u16::from(is_lowered), ..place }).positions() {
        let block = match at.y {
            y if y == place.bottom() => "▀",
            y if is_lowered && y == place.y && buffer[at].symbol() != "▀" => "▄",
            _ => "█",
        };
        buffer[at].set_symbol(block).set_style(theme.tone(Tone::Dim));
    }
}
