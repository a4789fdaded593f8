//! What stands around a grid: its size, its ends, and which digit is the wall.

use std::fmt;

use super::labels::Labels;
use super::legend;
use super::lines::is_blank;
use crate::maze::Pos;
use crate::text::narrow;

pub type Pair = [usize; 2];

/// The lines on each side of a grid in which bare numbers count.
const NEAR: usize = 8;
/// The text on each side of a grid in which labelled ends count.
const REACH: usize = 1 << 14;

/// What the text around a grid says of it.
#[derive(Debug, Clone, Default)]
pub struct Header {
    start: Option<Pair>,
    goal: Option<Pair>,
    /// Whether a size line matches the grid.
    pub has_size: bool,
    /// Numbers that are neither its size nor its ends.
    pub unused: Vec<usize>,
    /// Whether the column comes first.
    pub xy: bool,
    /// Whether a count from 0 is to be taken where a count from 1 fits too.
    pub counts_from_zero: bool,
    /// Whether the numbers count rooms between thin walls, not cells.
    pub in_rooms: bool,
    /// Why an end that it names cannot be trusted.
    pub doubt: Option<String>,
    /// Whether a legend makes 0 the wall, and whether one makes 1 the wall.
    pub legend: [bool; 2],
}

/// One way to read the stated ends.
pub struct Fit {
    pub start: Option<Pos>,
    pub goal: Option<Pos>,
    pub how: String,
}

/// The numbers of a line that holds nothing else, such as `10 10`, `5x8` or `(1, 1)`.
pub fn numbers(line: &str) -> Option<Vec<usize>> {
    let line: String = Some(line.trim()).filter(|line| line.len() < 1 << 12)?.chars().map(narrow).collect();
    let parts = line.split(|c: char| c.is_whitespace() || ",;x×*()\"".contains(c)).filter(|part| !part.is_empty());
    let is_plain = |part: &str| part == "0" || !part.starts_with(['0', '+']);
    let numbers: Option<Vec<usize>> =
        parts.map(|part| part.parse::<u32>().ok().filter(|_| is_plain(part)).map(|n| n as usize)).collect();
    numbers.filter(|numbers| !numbers.is_empty())
}

impl Header {
    /// Reads the lines `before` and `after` a grid of `size`.
    pub fn read(before: &[&str], after: &[&str], size: Pair) -> Header {
        let mut before = near(before.iter().rev());
        before.reverse();
        let after = near(after.iter());
        let mut header = Header::default();
        // Column numbers are no ends, though four of them under a size line may be.
        let counts_columns = |line: &mut Vec<usize>| (0..=1).any(|base| line.iter().copied().eq(base..base + size[1]));
        if size[1] > 4 || size[1] > 2 && before.len() == 1 {
            before.pop_if(counts_columns);
        }
        let before = header.take_size(&before, size);
        let after = after.concat();
        let all = [&before[..], &after].concat();
        let ends = [&before[..], &after, &all].into_iter().find(|numbers| numbers.len() == 4);
        match (ends.unwrap_or(&all), header.has_size) {
            (&[a, b, c, d], _) | (&[_, _, a, b, c, d], false) => {
                (header.start, header.goal) = (Some([a, b]), Some([c, d]))
            }
            (&[a, b], true) => header.start = Some([a, b]),
            _ => header.unused.extend(all),
        }
        header
    }

    /// Finds the size among `lines`, and returns the numbers that follow it, or all if it is not there.
    fn take_size(&mut self, lines: &[Vec<usize>], [rows, cols]: Pair) -> Vec<usize> {
        for at in 0..lines.len() {
            let (stated, rest, later) = match (&lines[at][..], lines.get(at + 1).map(Vec::as_slice)) {
                (&[a], Some(&[b])) if [a, b] == [rows, cols] || [b, a] == [rows, cols] => ([a, b], &[][..], at + 2),
                (&[side], _) => ([side, side], &[][..], at + 1),
                (&[a, b, ref rest @ ..], _) => ([a, b], rest, at + 1),
                _ => continue,
            };
            if stated == [rows, cols] || stated == [cols, rows] {
                (self.has_size, self.xy) = (true, stated != [rows, cols]);
                // A judge's size line may end with a limit of its own, such as a number of moves.
                let rest = if rest.len() == 4 {
                    rest
                } else {
                    self.unused.extend(rest);
                    &[]
                };
                return [rest, &lines[later..].concat()].concat();
            }
        }
        lines.concat()
    }

    /// The ends of a literal that has nothing after it but two pairs, as a judge's test case has.
    pub fn of_arguments(after: &str) -> Header {
        let bare =
            Some(after).filter(|after| after.len() < REACH).map(|after| after.replace(['[', ']', '{', '}'], " "));
        match bare.and_then(|bare| numbers(&bare)).as_deref() {
            Some(&[a, b, c, d]) => {
                Header { start: Some([a, b]), goal: Some([c, d]), counts_from_zero: true, ..Header::default() }
            }
            _ => Header::default(),
        }
    }

    /// Adds what the words `before` and `after` the grid say of its digits and its ends.
    pub fn with_labels(mut self, before: &str, after: &str) -> Header {
        let before = &before[before.ceil_char_boundary(before.len().saturating_sub(REACH))..];
        let text = [before, &after[..after.floor_char_boundary(REACH)]].join("\n");
        if !text.contains(char::is_alphabetic) {
            return self;
        }
        self.legend = legend::walls(&text);
        if self.is_silent() {
            let Labels { ends, xy, is_base_open, doubt } = Labels::read(&text);
            ([self.start, self.goal], self.doubt) = (ends, doubt);
            self.xy |= xy;
            self.counts_from_zero = !self.is_silent() && !is_base_open;
        }
        self
    }

    /// Whether it states no end.
    pub fn is_silent(&self) -> bool {
        self.start.is_none() && self.goal.is_none()
    }

    /// Whether its numbers can be nothing but ends.
    pub fn is_firm(&self) -> bool {
        self.start.is_some() && self.goal.is_some()
    }

    /// Whether a number of its ends is more than `limit`.
    pub fn exceeds(&self, limit: usize) -> bool {
        self.start.iter().chain(&self.goal).flatten().any(|&number| number > limit)
    }

    /// The counts, from 0 and from 1, that put the ends on floor. The other order of row and column
    /// is tried only where the likelier one has none.
    pub fn fits(&self, is_floor: impl Fn(Pos) -> bool) -> Vec<Fit> {
        let fit = |xy: bool, base: usize| {
            let place = |[first, second]: Pair| {
                let [row, col] = if xy { [second, first] } else { [first, second] }.map(|number| {
                    number.checked_sub(base).map(|number| if self.in_rooms { 2 * number + 1 } else { number })
                });
                Some(Pos::new(row?, col?)).filter(|&pos| is_floor(pos))
            };
            let end = |pair: Option<Pair>| pair.map_or(Some(None), |pair| place(pair).map(Some));
            let how = format!("{}counted from {base}", if xy { "column first and " } else { "" });
            Some(Fit { start: end(self.start)?, goal: end(self.goal)?, how }).filter(|_| !self.is_silent())
        };
        let orders = [self.xy, !self.xy].into_iter();
        let mut fits = orders.map(|xy| [0, 1].into_iter().filter_map(|base| fit(xy, base)).collect::<Vec<_>>());
        fits.find(|fits| !fits.is_empty()).unwrap_or_default()
    }

    /// A note on numbers that look like a size but are not the grid's.
    pub fn note(&self, [rows, cols]: Pair) -> Option<String> {
        let numbers: Vec<String> = self.unused.iter().take(6).map(usize::to_string).collect();
        let more = if self.unused.len() > numbers.len() { " ..." } else { "" };
        let note = format!("the numbers {}{more} beside the {rows}x{cols} grid are ignored", numbers.join(" "));
        (self.unused.len() > 1).then_some(note)
    }
}

fn near<'a>(lines: impl Iterator<Item = &'a &'a str>) -> Vec<Vec<usize>> {
    lines.take(8 * NEAR).filter(|line| !is_blank(line)).take(NEAR).filter_map(|line| numbers(line)).collect()
}

/// The stated ends.
impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<String> =
            self.start.iter().chain(&self.goal).map(|[first, second]| format!("{first} {second}")).collect();
        f.write_str(&pairs.join(" and "))
    }
}
