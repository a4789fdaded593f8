//! One cell in characters, for terminals with few colours or none. Every state has its own sign.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::signs::{cell_text, ground_sign, ink_tone, joint, piece_tone, straight};
use crate::maze::Dir;
use crate::picture::{Ground, Ink, Links, Look, Piece};
use crate::tui::theme::{Theme, Tone};

pub fn cell(buffer: &mut Buffer, theme: Theme, place: Rect, look: &Look) {
    let mut put = |x: u16, y: u16, sign: char, style: Style| {
        buffer[(x, y)].reset();
        buffer[(x, y)].set_char(sign).set_style(style);
    };
    let (x, y) = (place.x + place.height - 1, place.y + (place.height - 1) / 2);
    match (look.ground, ground_sign(look.ground)) {
        (Ground::Wall, _) => place.positions().for_each(|at| put(at.x, at.y, '█', theme.tone(Tone::Dim))),
        (Ground::Trapped, Some(shade)) => {
            place.positions().for_each(|at| put(at.x, at.y, shade, theme.tone(Tone::Bad)))
        }
        // A number takes the middle, so the sign moves to a corner.
        (_, Some(sign)) if look.label.is_some() => put(place.x, place.bottom() - 1, sign, theme.tone(Tone::Lit)),
        (_, Some(sign)) => put(x, y, sign, theme.tone(Tone::Accent)),
        _ => {}
    }
    let mut line = |links: Links, ink: Ink| {
        let (heavy, mut style) = (ink != Ink::Route, theme.tone(ink_tone(ink)));
        style.add_modifier.set(Modifier::REVERSED, ink == Ink::Lit);
        let arms = [
            (Dir::Up, place.y..y),
            (Dir::Down, y + 1..place.bottom()),
            (Dir::Left, place.x..x),
            (Dir::Right, x + 1..place.right()),
        ];
        for (dir, along) in arms.into_iter().filter(|&(dir, _)| links.has(dir)) {
            let is_vertical = matches!(dir, Dir::Up | Dir::Down);
            along.for_each(|at| {
                if is_vertical {
                    put(x, at, straight(dir, heavy), style)
                } else {
                    put(at, y, straight(dir, heavy), style)
                }
            });
        }
        put(x, y, joint(links, heavy), style);
    };
    look.route.into_iter().for_each(|links| line(links, Ink::Route));
    look.path.into_iter().for_each(|(links, ink)| line(links, ink));

    let style = match (look.piece, look.line(), look.ground) {
        (.., Ground::Overwritten) => theme.selected(Tone::Lit).add_modifier(Modifier::BOLD | Modifier::UNDERLINED),
        (Some(piece @ Piece::Head(_)), ..) if look.label.is_some() => {
            theme.selected(piece_tone(piece)).add_modifier(Modifier::BOLD | Modifier::UNDERLINED)
        }
        (Some(piece), ..) => theme.strong(piece_tone(piece)),
        (_, Some((_, Ink::Route)), _) => theme.tone(Tone::Info).add_modifier(Modifier::UNDERLINED),
        (_, Some((_, ink)), _) => theme.selected(ink_tone(ink)),
        (.., Ground::Waiting) => theme.strong(Tone::Lit).add_modifier(Modifier::UNDERLINED),
        (.., Ground::Trail(_)) => theme.strong(Tone::Accent),
        _ => theme.tone(Tone::Plain),
    };
    cell_text(look, place.width).across(place, look.piece.is_none()).for_each(|(x, sign)| put(x, y, sign, style));
}
