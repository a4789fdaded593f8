//! One cell in characters, for terminals with few colours or none. Every state has its own sign.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::signs::{cell_text, ground_sign, joint, line_tone, marker_tone, straight};
use crate::maze::{Dir, DirSet};
use crate::picture::{Background, LineKind, Look, Marker};
use crate::tui::theme::{Theme, Tone};

pub fn cell(buffer: &mut Buffer, theme: Theme, place: Rect, look: &Look) {
    let mut put = |x: u16, y: u16, sign: char, style: Style| {
        buffer[(x, y)].reset();
        buffer[(x, y)].set_char(sign).set_style(style);
    };
    let (x, y) = (place.x + place.height - 1, place.y + (place.height - 1) / 2);
    match (look.background, ground_sign(look.background)) {
        (Background::Wall, _) => place.positions().for_each(|at| put(at.x, at.y, '█', theme.tone(Tone::Dim))),
        (Background::Trapped, Some(shade)) => {
            place.positions().for_each(|at| put(at.x, at.y, shade, theme.tone(Tone::Bad)))
        }
        // A number takes the middle, so the sign moves to a corner.
        (_, Some(sign)) if look.label.is_some() => put(place.x, place.bottom() - 1, sign, theme.tone(Tone::Lit)),
        (_, Some(sign)) => put(x, y, sign, theme.tone(Tone::Accent)),
        _ => {}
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

    let style = match (look.marker, look.line(), look.background) {
        (.., Background::Overwritten) => theme.selected(Tone::Lit).add_modifier(Modifier::BOLD | Modifier::UNDERLINED),
        (Some(marker @ Marker::Head(_)), ..) if look.label.is_some() => {
            theme.selected(marker_tone(marker)).add_modifier(Modifier::BOLD | Modifier::UNDERLINED)
        }
        (Some(marker), ..) => theme.strong(marker_tone(marker)),
        (_, Some((_, LineKind::Route)), _) => theme.tone(Tone::Info).add_modifier(Modifier::UNDERLINED),
        (_, Some((_, kind)), _) => theme.selected(line_tone(kind)),
        (.., Background::Waiting) => theme.strong(Tone::Lit).add_modifier(Modifier::UNDERLINED),
        (.., Background::Trail(_)) => theme.strong(Tone::Accent),
        _ => theme.tone(Tone::Plain),
    };
    cell_text(look, place.width).across(place, look.marker.is_none()).for_each(|(x, sign)| put(x, y, sign, style));
}
