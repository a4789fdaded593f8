//! What a line looks like on its own.

use super::Cut;
use crate::format::lexicon;
use crate::format::lines::sample;
use crate::format::statements::numbers;

const SEPARATORS: [char; 4] = [';', ',', '，', '；'];

/// How `line` would be cut into cells. `None` for words, code and blank lines.
pub fn cut_of(line: &str) -> Option<Cut> {
    let text = sample(line);
    let separator = SEPARATORS.into_iter().find(|&separator| text.contains(separator));
    let cut = separator.map_or(Cut::Words, Cut::Split);
    let mut cells: Vec<&str> = cut.cells(text).collect();
    // The sample may end in the middle of a cell.
    cells.truncate(cells.len().saturating_sub(usize::from(text.len() < line.trim().len())));
    // Beside others, three digits are one number, unless they are a piece of wall such as `111`.
    let is_number = |cell: &str| cell.len() == 3 && cell.parse::<u16>().is_ok_and(|n| n >= 100 && n % 111 != 0);
    let is_name = |cell: &str| separator.is_some() && cell.len() <= 12 && cell.chars().all(char::is_alphabetic);
    let is_code =
        || text.contains(['(', ')', '[', ']', '{', '}', '"']) || text.starts_with('/') || text.ends_with("*/");
    match cells.iter().all(|cell| is_cell(cell) || is_number(cell) || is_name(cell)) {
        _ if text.is_empty() || is_ruler(&cells) || is_heading(Cut::Packed, text) => None,
        true if cells.len() > 1 => Some(cut),
        _ if separator.is_some() || is_prose(text) || is_code() => None,
        _ => Some(Cut::Packed),
    }
}

/// Whether `word` is one cell, and not several side by side.
pub fn is_cell(word: &str) -> bool {
    if word.len() == 1 {
        return true;
    }
    let name = lexicon::name(word);
    let is_packed_digits =
        word.chars().all(char::is_numeric) && (word.chars().count() > 2 && name != "255" || word.starts_with('0'));
    !is_packed_digits && (name.chars().count() == 1 || name.parse::<i32>().is_ok() || lexicon::is_known(&name))
}

/// How many different characters of `text` pass `test`.
pub fn distinct(text: &str, test: impl Fn(char) -> bool) -> usize {
    let mut found: Vec<char> = text.chars().filter(|&c| test(c)).collect();
    found.sort_unstable();
    found.dedup();
    found.len()
}

/// Whether `text` has words in it. Rows of letters differ from words by repeating a few.
pub fn is_prose(text: &str) -> bool {
    const USUAL_CELLS: &str = "sexowg";
    let is_word = |run: &str| {
        let letters = distinct(run, |c| !c.is_uppercase() && !USUAL_CELLS.contains(c))
            + distinct(run, |c| USUAL_CELLS.contains(c)).min(2);
        letters >= 3 && letters * 2 > run.chars().count()
    };
    let is_hex = text.chars().all(|c| c.is_ascii_hexdigit());
    !is_hex && (distinct(text, char::is_alphabetic) > 6 || text.split(|c: char| !c.is_alphabetic()).any(is_word))
}

/// Whether `cells` number rows or columns, from 0 or from 1, perhaps as `V1`, `V2`. A spreadsheet
/// leaves the corner empty.
pub fn is_ruler(cells: &[&str]) -> bool {
    let (numbers, enough) = if let ["", rest @ ..] = cells { (rest, 3) } else { (cells, 4) };
    let number = |cell: &str| cell.trim_start_matches(char::is_alphabetic).trim_end_matches(':').parse();
    numbers.len() >= enough && (0..=1).any(|base| numbers.iter().zip(base..).all(|(cell, at)| number(cell) == Ok(at)))
}

/// Whether `line` names the columns, by numbers or by letters. The corner may hold anything.
pub fn is_heading(cut: Cut, line: &str) -> bool {
    if cut == Cut::Packed {
        return ["01234", "12345"].iter().any(|ruler| sample(line).starts_with(ruler));
    }
    let cells: Vec<&str> = cut.cells(sample(line)).take(6).collect();
    let letters = cells.iter().skip_while(|cell| cell.is_empty());
    let is_lettered =
        cells.len() > 2 && letters.clone().count() > 2 && letters.zip('A'..).all(|(cell, c)| cell.starts_with(c));
    is_lettered || is_ruler(&cells) || cells.len() > 4 && is_ruler(&cells[1..]) && cells[0].parse::<i32>().is_err()
}

/// Whether the line is a word and a cell, such as `start 4 0`.
pub fn is_label(line: &str) -> bool {
    let (word, rest) = sample(line).split_once(|c: char| !c.is_alphabetic()).unwrap_or_default();
    word.chars().count() > 1 && numbers(rest).is_some_and(|numbers| numbers.len() == 2)
}

/// Whether the line is one character over and over: a banner, or a solid wall.
pub fn is_uniform(line: &str) -> bool {
    let text = sample(line);
    text.chars().all(|c| text.starts_with(c))
}

/// Whether the line could give a size or the ends, and is no row of 0 and 1.
pub fn is_header(line: &str) -> bool {
    line.len() < 64
        && line.contains(|c| matches!(c, '2'..='9'))
        && numbers(line).is_some_and(|numbers| matches!(numbers[..], [0..100]) || (2..=6).contains(&numbers.len()))
}
