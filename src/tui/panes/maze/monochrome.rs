//! One cell in characters, for terminals with few colours or none. Every state has its own sign.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::signs::{self, Glyph, first_whole_row, ground_sign, joint, line_tone, marker_tone, middle_row, straight};
use crate::maze::{Dir, DirSet};
use crate::picture::{Background, LineKind, Look, Sign};
use crate::tui::theme::{Theme, Tone};

/// Cells must be drawn from the top down, since those of even height share a row.
pub fn cell(buffer: &mut Buffer, theme: Theme, place: Rect, look: &Look) {
    if look.background == Background::Wall {
        wall(buffer, theme, place);
    }
    let mut put = |x: u16, y: u16, sign: char, style: Style| {
        buffer[(x, y)].reset();
        buffer[(x, y)].set_char(sign).set_style(style);
    };
    let (x, y) = (place.x + (place.width - 1) / 2, middle_row(place));
    let mut ground = ground_sign(look.background).filter(|_| look.line().is_none());
    if let Some(shade) = ground_sign(look.background).filter(|_| look.background == Background::Trapped) {
        let own_rows = place.positions().filter(|at| at.y >= first_whole_row(place));
        own_rows.for_each(|at| put(at.x, at.y, shade, theme.tone(Tone::Bad)));
    }
    let mut line = |sides: DirSet, kind: LineKind| {
        let (heavy, mut style) = (kind != LineKind::Route, theme.tone(line_tone(kind)));
        style.add_modifier.set(Modifier::REVERSED, kind == LineKind::Selected);
        let arms = [
            (Dir::Up, place.y..y),
            (Dir::Down, y + 1..place.bottom()),
            (Dir::Left, place.x..x),
            (Dir::Right, x + 1..place.right()),
        ];
        for (dir, along) in arms.into_iter().filter(|&(dir, _)| sides.contains(dir)) {
            let is_vertical = matches!(dir, Dir::Up | Dir::Down);
            along.for_each(|at| {
                if is_vertical {
                    put(x, at, straight(dir, heavy), style)
                } else {
                    put(at, y, straight(dir, heavy), style)
                }
            });
        }
        put(x, y, joint(sides, heavy), style);
    };
    look.route.into_iter().for_each(|sides| line(sides, LineKind::Route));
    look.path.into_iter().for_each(|(sides, kind)| line(sides, kind));

    let mut look = *look;
    match look.background {
        // With no colour, it matters more that a cell waits than how it was reached.
        Background::Waiting => _ = look.sign.take_if(|sign| sign.side().is_none()),
        Background::Marked(_) if look.label.is_some() => ground = None,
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
    signs::write(place, &look, ground, |at, letter, glyph| {
        let style = match glyph {
            _ if look.background == Background::Wall && !theme.ascii => theme.selected(Tone::Dim),
            Glyph::Text => text_style,
            Glyph::Ground if look.background == Background::Trapped => theme.tone(Tone::Bad),
            Glyph::Ground => text_style,
            Glyph::Sign(Sign::Next(_)) => theme.strong(Tone::Accent),
            Glyph::Sign(Sign::Refused(_)) => theme.strong(Tone::Bad),
            Glyph::Sign(_) => theme.tone(Tone::Dim),
        };
        put(at.x, at.y, letter, style);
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
