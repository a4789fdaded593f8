//! `--ascii`: the stand-in for each other character that the screen uses.

use ratatui::buffer::Buffer;

const STAND_INS: &[(&str, char)] = &[
    ("█▀▄", '#'),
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

pub fn flatten(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let stand_in = STAND_INS.iter().find(|(symbols, _)| symbols.contains(cell.symbol()));
        cell.set_char(stand_in.map_or('?', |&(_, plain)| plain));
    }
}
