//! `--ascii`: the stand-in for each other character that the screen uses.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Modifier;

use crate::text::{Locale, is_wide};

const STAND_INS: &[(&str, char)] = &[
    ("█▀▄═║╔╗╚╝╠╣╦╩╬■", '#'),
    ("▓", '%'),
    ("▒╱◥◣↗↙", '/'),
    ("╲◤◢↖↘", '\\'),
    ("░", ':'),
    ("━╸╺", '='),
    ("┃╹╻│", '|'),
    ("┏┓┗┛╭╮╰╯├", '+'),
    ("─╴╶–", '-'),
    ("┊╵╷", ':'),
    ("┌┐└┘┬┴↔↕", '+'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("←◀", '<'),
    ("→▶≥", '>'),
    ("·◌", '.'),
    ("×✗", 'x'),
    ("✓", '+'),
    ("★•", '*'),
    ("◆", '@'),
    ("○", 'o'),
    ("●", 'O'),
    ("…≈", '~'),
];

/// A block stays solid, in reverse video, where it `has_solid_walls`.
pub fn flatten(buffer: &mut Buffer, has_solid_walls: bool) {
    // Chinese has no stand-ins, and whoever reads it has a terminal that shows it.
    let keeps_wide = Locale::current() != Locale::ENGLISH;
    let is_word = |cell: &Cell| keeps_wide && cell.symbol().starts_with(is_wide);
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii() && !is_word(cell)) {
        if has_solid_walls && cell.symbol() == "█" {
            cell.modifier |= Modifier::REVERSED;
        }
        let stand_in = STAND_INS.iter().find(|(symbols, _)| symbols.contains(cell.symbol()));
        cell.set_char(stand_in.map_or('?', |&(_, plain)| plain));
    }
}
