//! The coordinate pairs on a line, and where one run of them ends and the next begins.

use std::ops::Range;

use super::pattern::{PairPattern, WINDOW};
use super::{label, letters};

/// Larger than any maze, and small enough that a difference cannot overflow.
pub const LARGEST: i32 = 999_999_999;

/// A pair of numbers, and where it stands, counted from the line's first pair.
#[derive(Debug, Clone, Copy, Default)]
struct Pair {
    numbers: [i32; 2],
    begin: u32,
    end: u32,
}

/// The pairs of the latest line. Successive paths mostly begin alike, so the pairs in the text that a line shares
/// with the one before are kept and not read again.
#[derive(Debug, Default)]
pub struct Cells<'a> {
    line: &'a str,
    /// The line from its first pair on.
    body: &'a str,
    pairs: Vec<Pair>,
    /// The pairs that begin a new run, other than the first.
    breaks: Vec<usize>,
    bracketed: bool,
    /// The pattern of a recent pair that continued a run.
    pattern: Option<PairPattern>,
}

impl<'a> Cells<'a> {
    /// Finds the pairs in brackets or, where there are none, the bare ones.
    pub fn scan(&mut self, line: &'a str) {
        let first = next_pair(line.as_bytes(), 0);
        let body = &line[first.map_or(0, |pair| pair.begin as usize)..];
        let shared = if self.bracketed && first.is_some() { shared_bytes(self.body, body) } else { 0 };
        self.pairs.truncate(self.pairs.partition_point(|pair| pair.end as usize <= shared));
        while self.breaks.pop_if(|&mut at| at >= self.pairs.len()).is_some() {}
        (self.line, self.body, self.bracketed) = (line, body, first.is_some());
        if !self.bracketed {
            return bare_pairs(body).into_iter().for_each(|pair| _ = self.add(pair));
        }
        self.add_by_pattern();
        let mut may_learn = true;
        while let Some(pair) = next_pair(body.as_bytes(), self.end()) {
            let from = self.end();
            // Learn a pattern at most once on each line, so that a line with many patterns is not much slower.
            if self.add(pair) && from > WINDOW && std::mem::take(&mut may_learn) {
                let text = &body.as_bytes()[from..pair.end as usize];
                self.pattern = PairPattern::of(text, pair.begin as usize - from, pair.numbers);
                self.add_by_pattern();
            }
        }
    }

    fn end(&self) -> usize {
        self.pairs.last().map_or(0, |pair| pair.end as usize)
    }

    /// Adds the next pairs, for as long as they match the known pattern.
    #[inline(never)]
    fn add_by_pattern(&mut self) {
        let (bytes, mut end) = (self.body.as_bytes(), self.end());
        let Some(pattern) = self.pattern.filter(|_| end > 0) else { return };
        // Room is made first, so that the loop has no call in it.
        let mut len = self.pairs.len();
        self.pairs.resize(len + (bytes.len() - end) / pattern.len, Pair::default());
        for pair in &mut self.pairs[len..] {
            let Some(numbers) = pattern.read(&bytes[..end + pattern.len]) else { break };
            *pair = Pair { numbers, begin: (end + pattern.gap) as u32, end: (end + pattern.len) as u32 };
            (end, len) = (end + pattern.len, len + 1);
        }
        self.pairs.truncate(len);
    }

    /// Adds `pair`, and returns whether it is in the same run as the pair before it.
    #[inline]
    fn add(&mut self, pair: Pair) -> bool {
        let is_joined = self
            .pairs
            .last()
            .is_none_or(|last| pair.begin - last.end == 1 || joins(&self.body[last.end as usize..pair.begin as usize]));
        if !is_joined {
            self.breaks.push(self.pairs.len());
        }
        self.pairs.push(pair);
        is_joined
    }

    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// Whether the first pair is in round brackets, which nothing but a cell is likely to be.
    pub fn is_round(&self) -> bool {
        self.bracketed && self.body.starts_with('(')
    }

    /// The stretches of pairs with only punctuation between them, or always the same word.
    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let len = self.len();
        let is_chain = len > 2 && self.breaks.len() == len - 1 && (2..len).all(|at| self.before(at) == self.before(1));
        let ends = if is_chain { &[][..] } else { &self.breaks }.iter().copied().chain([len]);
        ends.scan(0, |from, end| Some(std::mem::replace(from, end)..end)).filter(|run| !run.is_empty())
    }

    pub fn numbers(&self, run: Range<usize>) -> impl ExactSizeIterator<Item = [i32; 2]> + Clone {
        self.pairs[run].iter().map(|pair| pair.numbers)
    }

    /// The text from the end of the pair before number `at` to the beginning of that one. Either may be missing.
    pub fn before(&self, at: usize) -> &'a str {
        let lead = self.line.len() - self.body.len();
        let from = at.checked_sub(1).map_or(0, |at| lead + self.pairs[at].end as usize);
        &self.line[from..self.pairs.get(at).map_or(self.line.len(), |pair| lead + pair.begin as usize)]
    }
}

fn shared_bytes(a: &str, b: &str) -> usize {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    let whole = 8 * a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0).take_while(|(a, b)| a == b).count();
    whole + a[whole..].iter().zip(&b[whole..]).take_while(|(a, b)| a == b).count()
}

/// Whether the pairs on either side of `gap` belong to one path.
fn joins(gap: &str) -> bool {
    if matches!(gap, "" | ", " | "->" | " -> " | "→" | " → ") {
        return true;
    }
    // The name in `Point(1,2)` belongs to the pair.
    let gap = gap.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '.');
    let next_list = gap.find([']', ')', '}']).is_some_and(|at| gap[at..].contains(['[', '(', '{']));
    let ends_label = gap.contains(':') && !gap.contains(|c: char| c.is_ascii_digit());
    !next_list && !ends_label && label::words(gap).all(letters::is_direction)
}

/// The first pair in brackets at or after `from`.
#[inline(always)]
fn next_pair(bytes: &[u8], from: usize) -> Option<Pair> {
    for begin in from..bytes.len() {
        let (numbers, rest) = match &bytes[begin..] {
            [b'(', row @ b'0'..=b'9', b',', col @ b'0'..=b'9', b')', rest @ ..] => {
                ([row, col].map(|digit| i32::from(digit - b'0')), rest)
            }
            [open @ (b'(' | b'[' | b'{' | b'<'), rest @ ..] => match inside(*open, rest) {
                Some(found) => found,
                None => continue,
            },
            _ => continue,
        };
        return Some(Pair { numbers, begin: begin as u32, end: (bytes.len() - rest.len()) as u32 });
    }
    None
}

/// What follows an opening bracket: `1, 2)`, `1 2)`, `1][2]`, `x=1,y=2]`, or `1,2,3)` with a direction last.
fn inside(open: u8, text: &[u8]) -> Option<([i32; 2], &[u8])> {
    let (first, text) = field(text)?;
    let (second, text) = match text {
        [b',' | b';', text @ ..] | [b']', b'[', text @ ..] => field(text)?,
        _ => field(text)?,
    };
    let text = match text {
        [b',', third @ ..] if open == b'(' => {
            let third = third.trim_ascii_start();
            &third[third.iter().take_while(|&&c| c.is_ascii_alphanumeric() || b"-'".contains(&c)).count()..]
        }
        _ => text,
    };
    match text {
        [b')' | b']' | b'}' | b'>', rest @ ..] => Some(([first, second], rest)),
        _ => None,
    }
}

/// One coordinate, perhaps named, quoted or as NumPy prints it, and the text after it.
#[inline]
fn field(text: &[u8]) -> Option<(i32, &[u8])> {
    const NAMES: &[&str] = &["x", "y", "r", "c", "i", "j", "row", "col", "column", "first", "second"];
    let text = text.trim_ascii_start();
    let (value, rest) = number(text).or_else(|| {
        const WRAPPERS: [(&[u8], &[u8]); 4] =
            [(b"np.int64(", b")"), (b"np.int32(", b")"), (b"'", b"'"), (b"\"", b"\"")];
        let unwrap = |(open, close)| {
            number(text.strip_prefix(open)?).and_then(|(value, rest)| Some((value, rest.strip_prefix(close)?)))
        };
        if let Some(found) = WRAPPERS.into_iter().find_map(unwrap) {
            return Some(found);
        }
        let end = text.iter().take(10).position(|c| b"=:".contains(c))?;
        let name = str::from_utf8(&text[..end]).ok()?.trim_matches([' ', '"', '\'']);
        NAMES.iter().find(|known| known.eq_ignore_ascii_case(name))?;
        number(text[end + 1..].trim_ascii_start())
    })?;
    Some((value, rest.trim_ascii_start()))
}

/// The whole number that begins `text`, and the text after it.
#[inline]
fn number(text: &[u8]) -> Option<(i32, &[u8])> {
    let (sign, text) = text.strip_prefix(b"-").map_or((1, text), |digits| (-1, digits));
    let (digits, rest) = text.split_at(text.iter().take_while(|c| c.is_ascii_digit()).count());
    // A coordinate that was kept in a float.
    let rest = rest.strip_prefix(b".0").filter(|rest| !rest.first().is_some_and(u8::is_ascii_digit)).unwrap_or(rest);
    let value = digits.iter().fold(0, |value, digit| (value * 10 + i64::from(digit - b'0')).min(LARGEST.into()));
    (!digits.is_empty()).then_some((sign * value as i32, rest))
}

/// Every whole number on a line, with its place.
pub fn numbers(line: &str) -> impl Iterator<Item = (i32, Range<usize>)> {
    let (bytes, mut from) = (line.as_bytes(), 0);
    std::iter::from_fn(move || {
        let digit = from + bytes[from..].iter().position(u8::is_ascii_digit)?;
        // In `0,0-1,0` the dash is not a sign.
        let signed = matches!(bytes[..digit], [b'-'] | [.., b' ' | b'\t' | b',' | b'(' | b'[' | b'=', b'-']);
        let begin = digit - usize::from(signed);
        let (value, rest) = number(&bytes[begin..])?;
        from = bytes.len() - rest.len();
        Some((value, begin..from))
    })
}

/// Pairs with no brackets, split by whichever separator gives the most pairs. Three or more numbers in a chain, as in a
/// row of the maze or in `1,262,816`, are not cells.
fn bare_pairs(line: &str) -> Vec<Pair> {
    const SEPARATORS: [fn(&str) -> bool; 4] = [
        |gap| gap.trim() == ";",
        |gap| gap.trim().is_empty(),
        |gap| gap.trim_matches([' ', '\t', '"']) == ",",
        |gap| gap == ",",
    ];
    let all: Vec<_> = numbers(line).collect();
    if all.len() < 2 {
        return Vec::new();
    }
    let pairs = |separates: fn(&str) -> bool| {
        let chains = all.chunk_by(|(_, left), (_, right)| separates(&line[left.end..right.start]));
        let pair = |chain: &[(i32, Range<usize>)]| match chain {
            [(a, first), (b, last)] => {
                Some(Pair { numbers: [*a, *b], begin: first.start as u32, end: last.end as u32 })
            }
            _ => None,
        };
        chains.filter_map(pair).collect::<Vec<_>>()
    };
    SEPARATORS.map(pairs).into_iter().max_by_key(Vec::len).unwrap_or_default()
}
