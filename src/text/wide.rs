//! Text in wide characters: what an input method types, and where a line may end.

use std::borrow::Cow;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator};
use unicode_width::UnicodeWidthChar;

/// Whether `c` takes two columns, as a Chinese letter does.
pub fn is_wide(c: char) -> bool {
    c.width() == Some(2)
}

/// The ASCII character of which `c` is the full-width form, or else `c`.
pub fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    }
}

/// The key for which a Chinese input method sends `c`, or else `c`.
pub fn key_typed(c: char) -> char {
    match c {
        '\u{3000}' => ' ',
        '。' => '.',
        '、' => '\\',
        '【' | '「' => '[',
        '】' | '」' => ']',
        '《' => '<',
        '》' => '>',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '￥' => '$',
        '·' => '`',
        '…' => '^',
        '—' => '_',
        _ => narrow(c),
    }
}

/// What `c` means in a value such as a number or a cell. There, `、` is the comma of a list.
pub fn value_typed(c: char) -> char {
    if c == '、' { ',' } else { key_typed(c) }
}

/// `text`, as [`value_typed`] reads it.
pub fn narrowed(text: &str) -> String {
    text.chars().map(value_typed).collect()
}

/// `text` in lines of at most so many `columns`.
pub fn wrap(text: &str, columns: usize) -> Vec<Cow<'_, str>> {
    wrap_under(text, columns, "")
}

/// The same, with `indent` before each line but the first.
pub fn wrap_under<'a>(text: &'a str, columns: usize, indent: &'a str) -> Vec<Cow<'a, str>> {
    let separator = if text.contains(is_wide) { WordSeparator::Custom(words) } else { WordSeparator::AsciiSpace };
    textwrap::wrap(text, Options::new(columns).word_separator(separator).subsequent_indent(indent))
}

/// Chinese has no spaces, so a line may also end beside a wide character. Unicode's rules keep closing punctuation
/// from the start of a line, and opening punctuation from the end.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let may_end = |&at: &usize| {
        at == line.len() || line[..at].ends_with(|c| c == ' ' || is_wide(c)) || line[at..].starts_with(is_wide)
    };
    let ends = unicode_linebreak::linebreaks(line).map(|(at, _)| at).filter(may_end);
    Box::new(ends.scan(0, |start, end| Some(Word::from(&line[std::mem::replace(start, end)..end]))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_ends_between_letters_but_not_before_closing_punctuation() {
        assert_eq!(wrap("此路不通，退回上一格。", 8), ["此路不", "通，退回", "上一格。"]);
        assert_eq!(wrap("先入栈（见图）再调用 explore(0,1)。", 8)[..2], ["先入栈", "（见图）"]);
        assert_eq!(wrap("调用 explore(0,1)。", 15), ["调用", "explore(0,1)。"]);
        assert_eq!(wrap("see mazes/trap.txt", 15), ["see", "mazes/trap.txt"]);
    }

    #[test]
    fn an_input_method_types_our_keys_and_values() {
        assert_eq!(String::from_iter("？：。、！｜＃\u{3000}ｎ１".chars().map(key_typed)), "?:.\\!|# n1");
        assert_eq!(["（２，３）", "【2、3】", "3。。12"].map(narrowed), ["(2,3)", "[2,3]", "3..12"]);
    }
}
