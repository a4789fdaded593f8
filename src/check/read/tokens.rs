//! Cuts a line into cells, numbers, words and marks.

use super::Pair;
use super::words::{self, AXIS, COLUMN, DIRECTION, FILLER, GOAL, LOG, MAZE, PATH, START, Sense, UNKNOWN};

/// Larger than any maze, and small enough that a difference cannot overflow.
pub const LARGEST: i32 = 999_999_999;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Cell(Pair),
    /// With its sign, and any commas and decimals.
    Number(&'a str),
    Word(&'a str, Sense),
    /// `->`, `<-` or `=>`, of any length.
    Link,
    Open,
    Close,
    /// Any other character but a space or a quotation mark.
    Mark(char),
}

use Token::{Cell, Close, Link, Mark, Number, Open, Word};

impl Token<'_> {
    pub fn is_copula(&self) -> bool {
        matches!(self, Word("is" | "为" | "是", _))
    }

    pub fn sense(&self) -> Sense {
        if let Word(_, sense) = self { *sense } else { 0 }
    }

    /// Its value, if it is a whole number.
    pub fn whole(&self) -> Option<i32> {
        let Number(text) = self else { return None };
        let text = text.strip_suffix(".0").unwrap_or(text);
        let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
        let add = |value: i32, digit: u8| {
            digit.is_ascii_digit().then(|| (i64::from(value) * 10 + i64::from(digit - b'0')).min(LARGEST.into()) as i32)
        };
        Some(sign * digits.bytes().try_fold(0, add)?)
    }
}

/// All that the words among `tokens` are about.
pub fn sense(tokens: &[Token]) -> Sense {
    tokens.iter().fold(0, |sense, token| sense | token.sense())
}

pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut at, mut has_cell) = (Vec::with_capacity(line.len().min(256) / 3), 0, false);
    let bytes = line.as_bytes();
    while at < bytes.len() {
        let before = at.checked_sub(1).map_or(b' ', |at| bytes[at]);
        at += match bytes[at..] {
            [b' ' | b'\t' | b'"' | b'\'' | b'_', ..] => 1,
            [b'(' | b'[' | b'{' | b'<', ref rest @ ..] if bytes[at] != b'<' || rest.first() != Some(&b'-') => {
                if before.is_ascii_alphanumeric() {
                    drop_type_name(&mut tokens);
                }
                let (token, len) = plain_cell(rest).map_or((Open, 0), |(pair, len)| (Cell(pair), len));
                has_cell |= token != Open;
                tokens.push(token);
                1 + len
            }
            [b'-', b'>', ..] => {
                tokens.push(Link);
                2
            }
            // `[1][2]` is one cell.
            [b']', b'[', ..] if matches!(tokens[..], [.., Open, Number(_)]) => 2,
            [b')' | b']' | b'}' | b'>', ..] => {
                has_cell |= close(&mut tokens, bytes[at] == b')');
                1
            }
            _ => {
                let (token, len) = token(&line[at..], before, &tokens);
                tokens.extend(token);
                len
            }
        };
        // Most tokens have a space after them, and a turn of this loop costs more than the test.
        at += usize::from(bytes.get(at) == Some(&b' '));
    }
    if has_cell { tokens } else { with_bare_cells(tokens, line) }
}

/// The commonest cell, `1, 2)`, and its bytes. [`close`] would read it too, but several times more slowly.
fn plain_cell(text: &[u8]) -> Option<(Pair, usize)> {
    let number = |text: &[u8]| match *text {
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9', ..] => Some((i32::from((tens - b'0') * 10 + (ones - b'0')), 2)),
        [ones @ b'0'..=b'9', ..] => Some((i32::from(ones - b'0'), 1)),
        _ => None,
    };
    let (first, comma) = number(text).filter(|&(_, len)| text.get(len) == Some(&b','))?;
    let from = comma + 1 + usize::from(text.get(comma + 1) == Some(&b' '));
    let (second, len) = number(&text[from..])?;
    matches!(text.get(from + len), Some(b')' | b']')).then_some(([first, second], from + len + 1))
}

/// The token that begins `text`, and its bytes. `before` is the byte before it.
fn token<'a>(text: &'a str, before: u8, earlier: &[Token]) -> (Option<Token<'a>>, usize) {
    let span = |within: fn(char) -> bool| text.find(|c| !within(c)).unwrap_or(text.len());
    let word = |(len, sense)| (Some(Word(&text[..len], sense)), len);
    let first = text.chars().next().unwrap_or(' ');
    // In `0,0-1,0` the dash is not a sign.
    let is_signed = matches!(text.as_bytes(), [b'-', b'0'..=b'9', ..]) && b" \t,([{=:".contains(&before);
    match first {
        _ if first.is_ascii_digit() || is_signed => {
            let len = number_len(text, earlier);
            (Some(Number(&text[..len])), len)
        }
        '-' | '=' | '<' => match span(|c| matches!(c, '-' | '=' | '<')) {
            len if text[len..].starts_with('>') => (Some(Link), len + 1),
            len => (Some(if first == '<' { Link } else { Mark(first) }), len),
        },
        '↑' | '↓' | '←' | '→' | '↖' | '↗' | '↘' | '↙' => word((first.len_utf8(), DIRECTION)),
        char::REPLACEMENT_CHARACTER => word((first.len_utf8(), UNKNOWN)),
        '\u{2e80}'.. if first.is_alphabetic() => word(words::first_unspaced(text)),
        _ if first.is_alphabetic() => {
            let len = word_len(text);
            word((len, words::sense(&text[..len])))
        }
        _ => ((!first.is_whitespace()).then_some(Mark(first)), first.len_utf8()),
    }
}

/// A word ends before a capital that follows a small letter, as in `pathLength`. It includes the `'t` of `can't`.
fn word_len(text: &str) -> usize {
    let mut was_small = false;
    let ends = |c: char| {
        let is_hump = std::mem::replace(&mut was_small, c.is_lowercase()) && c.is_uppercase();
        is_hump || !c.is_alphabetic() || c >= '\u{2e80}'
    };
    let len = text.find(ends).unwrap_or(text.len());
    len + if text[len..].starts_with("'t") || text[len..].starts_with("'s ") { 2 } else { 0 }
}

fn number_len(text: &str, earlier: &[Token]) -> usize {
    let bytes = text.as_bytes();
    let digits = |from: usize| bytes.iter().skip(from).take_while(|byte| byte.is_ascii_digit()).count();
    let whole = 1 + digits(1);
    if bytes.get(whole) == Some(&b'.') && digits(whole + 1) > 0 {
        return whole + 1 + digits(whole + 1);
    }
    let mut grouped = whole;
    while bytes.get(grouped) == Some(&b',') && digits(grouped + 1) == 3 {
        grouped += 4;
    }
    // `8,512 paths` is one number, but `8,512 9,512` is two cells.
    let is_in_prose = matches!(earlier, [] | [.., Word(..) | Mark(':' | '=')])
        && text[grouped..].trim_start().chars().next().map_or(!earlier.is_empty(), |c| c.is_alphabetic() || c == '.');
    if is_in_prose || grouped > whole + 4 { grouped } else { whole }
}

/// Takes away the name before a bracket, as in `java.awt.Point[` and `np.int64(`.
fn drop_type_name(tokens: &mut Vec<Token>) {
    if let [.., Word("int", _), Number(_)] = tokens[..] {
        tokens.pop();
    }
    if tokens.pop_if(|name| name.sense() & (UNKNOWN | FILLER) != 0).is_some() {
        while let [.., Word(..), Mark('.')] = tokens[..] {
            tokens.truncate(tokens.len() - 2);
        }
    }
}

/// Closes a bracket, and returns whether it held a cell: two numbers, perhaps named, and perhaps a third in `( )`.
fn close(tokens: &mut Vec<Token>, is_round: bool) -> bool {
    let is_field = |token: &Token| match token {
        Word(word, sense) => sense & (AXIS | DIRECTION) != 0 || word.len() == 1 || *word == "second",
        token => matches!(token, Number(_) | Mark(',' | ';' | '=' | ':')),
    };
    let len = tokens.iter().rev().take(12).take_while(|token| is_field(token)).count();
    let open = tokens.len().checked_sub(len + 1).filter(|&open| tokens[open] == Open);
    let fields = &tokens[tokens.len() - len..];
    let numbers: Vec<_> = fields.iter().filter(|token| matches!(token, Number(_))).map(Token::whole).collect();
    // A letter that names no number is a symbol, as in the row `['X', '1', '0']`. But a move may come last.
    let is_row = fields.windows(2).any(|pair| matches!(pair, [Word(..), Mark(',')]))
        || !is_round && matches!(fields, [.., Word(word, sense)] if sense & DIRECTION == 0 && !"UDLR".contains(word));
    let whole = match (fields, &numbers[..]) {
        ([number @ Number(_)], _) => Some(*number),
        _ if is_row => None,
        (_, &[Some(first), Some(second), ref third @ ..]) if third.len() <= usize::from(is_round) => {
            Some(Cell(in_order(fields[0].sense(), [first, second])))
        }
        _ => None,
    };
    let (open, token) = open.zip(whole).unwrap_or((tokens.len(), Close));
    tokens.truncate(open);
    tokens.push(token);
    matches!(token, Cell(_))
}

/// `col=2 row=1` names its order. `x` and `y` do not, because many programs call the row `x`.
fn in_order(first_name: Sense, [first, second]: Pair) -> Pair {
    if first_name & COLUMN != 0 { [second, first] } else { [first, second] }
}

/// Makes cells of the numbers that have no brackets: `r1c2`, `x=1 y=2`, `1行2列`, `1,2` and `1 2`.
fn with_bare_cells<'a>(tokens: Vec<Token<'a>>, line: &str) -> Vec<Token<'a>> {
    let count = tokens.iter().filter(|token| token.whole().is_some()).count();
    if count < 2 {
        return tokens;
    }
    let named = replace(&tokens, |_, rest| named_cell(rest));
    let is_list = sense(&tokens) & !(FILLER | PATH | START | GOAL) == 0;
    // `1 -> 2` and `1:2` are cells only as a whole line.
    let arrows: &[_] = if count == 2 && is_list { &[Some(Link), Some(Word("→", DIRECTION))] } else { &[] };
    let colon = (tokens.len() == 3 && !line.contains(": ")).then_some(Some(Mark(':')));
    let separators = [Some(Mark(';')), None, Some(Mark(','))].into_iter().chain(arrows.iter().copied()).chain(colon);
    let paired = separators.map(|separator| replace(&tokens, |before, rest| bare_cell(before, rest, separator)));
    let cells = |tokens: &Vec<Token>| tokens.iter().filter(|token| matches!(token, Cell(_))).count();
    if cells(&named) > 0 { named } else { paired.max_by_key(cells).unwrap_or_default() }
}

/// `tokens`, with a cell wherever `find` sees one, given the tokens before a place and those from it on.
fn replace<'a>(tokens: &[Token<'a>], find: impl Fn(&[Token], &[Token]) -> Option<(Pair, usize)>) -> Vec<Token<'a>> {
    let (mut replaced, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let (token, len) = find(&tokens[..at], &tokens[at..]).map_or((tokens[at], 1), |(pair, len)| (Cell(pair), len));
        replaced.push(token);
        at += len;
    }
    replaced
}

fn named_cell(tokens: &[Token]) -> Option<(Pair, usize)> {
    let is_part = |(_, token): &(usize, &Token)| !matches!(token, Mark(',' | '=' | ':') | Word("第", _));
    let mut parts = tokens.iter().take(8).enumerate().filter(is_part);
    let [(0, a), (_, b), (_, c), (last, d)] = [parts.next()?, parts.next()?, parts.next()?, parts.next()?] else {
        return None;
    };
    let (names, numbers) = if a.sense() == 0 { ([b, d], [a, c]) } else { ([a, c], [b, d]) };
    let is_name = |name: &Token| name.sense() & AXIS != 0 && (a.sense() != 0 || matches!(name, Word("行" | "列", _)));
    let pair = in_order(names[0].sense(), [numbers[0].whole()?, numbers[1].whole()?]);
    (names[0] != names[1] && names.into_iter().all(is_name)).then_some((pair, last + 1))
}

/// Two numbers with `separator` between them. Three or more in such a chain, as in a row of the maze, are no cells.
fn bare_cell(before: &[Token], rest: &[Token], separator: Option<Token>) -> Option<(Pair, usize)> {
    let gap = usize::from(separator.is_some());
    let chains = |tokens: &[Token]| {
        tokens.len() > 1 + gap
            && [tokens[0], tokens[1 + gap]].iter().all(|token| matches!(token, Number(_)))
            && separator.is_none_or(|separator| tokens[1] == separator)
    };
    let is_chained = |number: Option<&Token>, between: Option<&Token>| {
        matches!(number, Some(Number(_))) && separator.is_none_or(|separator| between == Some(&separator))
    };
    let is_longer =
        is_chained(before.iter().rev().nth(gap), before.last()) || is_chained(rest.get(2 + 2 * gap), rest.get(2 + gap));
    // In `Path 1, 14 moves` each number has a word of its own.
    let has_unit = rest.get(2 + gap).is_some_and(|unit| unit.sense() & (LOG | MAZE | words::MEASURES) != 0);
    if !chains(rest) || is_longer || has_unit {
        return None;
    }
    Some(([rest[0].whole()?, rest[1 + gap].whole()?], 2 + gap))
}
