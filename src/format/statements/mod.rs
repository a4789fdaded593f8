//! What the text around a grid says of it: its size, its ends, and what its symbols mean.

pub mod arrows;
mod code;
mod labels;
mod legend;
pub mod places;
mod prose;

use std::ops::Range;

use regex_lite::Regex;

use self::code::Source;
use self::places::Naming;
use super::symbols::{Id, SymbolGrid};
use super::{Role, lines};
use crate::maze::{Coords, Pos};
use crate::text::{narrow, tr};

/// Two numbers, as the file has them.
pub type Pair = [usize; 2];

/// The words for each end.
const START: &str = r"start(?:ing)?|begin|entrance|entry|enter|source|src|origin|initial|init|inicio|entrada|depart|起[点點]|起始|出发点|入口";
const GOAL: &str = r"end(?:ing)?|goal|exit|finish|final|target|destination|dest|dst|destino|salida|saida|arrivee|sortie|终点|終點|目标|目的地|出口";

/// The bytes on each side of a grid in which words count.
const REACH: usize = 1 << 16;

/// Which of a pair's numbers is the row.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum AxisOrder {
    #[default]
    RowFirst,
    ColumnFirst,
    /// The file gives reasons for both.
    Either,
}

#[derive(Debug, Clone, Default)]
pub struct Statements {
    /// The start and the goal.
    ends: [Option<Pair>; 2],
    /// Whether a size line matches the grid.
    pub has_size: bool,
    /// Numbers that are neither its size nor its ends.
    unused: Vec<usize>,
    pub order: AxisOrder,
    /// Whether a count from 1 is as likely as a count from 0. In most programs it is not.
    pub may_count_from_one: bool,
    /// The number of the first row, if the format or the words say it.
    pub base: Option<usize>,
    /// Whether the numbers count rooms between thin walls, not cells.
    pub in_rooms: bool,
    /// Why an end that the file names cannot be trusted.
    pub doubt: Option<String>,
    /// Whether the code compares cells with 2 and never with 3. Then 2 is more likely its goal than its start.
    pub looks_for_two: bool,
    /// Whether the words are in a language whose way in begins with E, and whose way out begins with S.
    pub has_e_for_entrance: bool,
    /// The end that the first of the arrows beside the grid shows.
    pub first_arrow: Option<Role>,
    /// Pairs of numbers in the code and the words that are not known to be ends.
    pub mentions: Vec<Pair>,
    /// The places in words at which the file may put an end.
    pub places: Vec<Naming>,
    /// The roles that a legend gives. They may contradict each other.
    legend: Vec<(Id, Option<Role>)>,
}

/// One way to read the stated ends.
#[derive(Debug, Clone, Copy)]
pub struct Fit {
    pub start: Option<Pos>,
    pub goal: Option<Pos>,
    pub notation: Coords,
}

/// The numbers of a line that holds nothing else, such as `10 10` or `(1, 1)`, or the size in `5x8 maze`.
pub fn numbers(line: &str) -> Option<Vec<usize>> {
    let line: String = Some(line.trim()).filter(|line| line.len() < 1 << 12)?.chars().map(narrow).collect();
    let number = |part: &str| {
        part.parse::<u32>().ok().filter(|_| part == "0" || !part.starts_with(['0', '+'])).map(|number| number as usize)
    };
    let size = line.split_once(['x', '×', '*']).and_then(|(rows, rest)| {
        let cols = rest.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
        Some(vec![number(rows.trim_end())?, number(cols)?]).filter(|size| size.iter().all(|&side| side > 1))
    });
    let parts = line.split(|c: char| c.is_whitespace() || ",;()\"".contains(c)).filter(|part| !part.is_empty());
    size.or_else(|| parts.map(number).collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty()))
}

impl Statements {
    /// Reads the bare numbers above and below a grid of `size`, which lies at `span`.
    pub fn around(text: &str, span: &Range<usize>, size: Pair) -> Statements {
        let [mut above, below] =
            lines::around(text, span).map(|lines| lines.into_iter().filter_map(numbers).collect::<Vec<_>>());
        above.reverse();
        // Column numbers are no ends, though four of them under a size line may be.
        let counts_columns = |line: &mut Vec<usize>| (0..=1).any(|base| line.iter().copied().eq(base..base + size[1]));
        if size[1] > 4 || size[1] > 2 && above.len() == 1 {
            above.pop_if(counts_columns);
        }
        let mut stated = Statements::default();
        let four = below.iter().find(|line| line.len() == 4).cloned();
        let (above, below) = (stated.take_size(&above, size), below.concat());
        let all = [&above[..], &below].concat();
        let ends = [&above[..], &below, &all].into_iter().find(|numbers| numbers.len() == 4);
        match (ends.unwrap_or(&all), stated.has_size) {
            (&[a, b, c, d], _) | (&[_, _, a, b, c, d], false) => stated.ends = [Some([a, b]), Some([c, d])],
            (&[a, b], true) => stated.ends[0] = Some([a, b]),
            _ => {
                stated.unused.extend(all);
                // A judge's sample may have its answer under the ends.
                let four = four.filter(|_| stated.has_size);
                stated.doubt = four.map(|four| tr!("read-place-named", words = spaced(&four)));
            }
        }
        stated.may_count_from_one = !stated.is_silent();
        stated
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
                self.has_size = true;
                self.order = match stated {
                    _ if rows == cols => AxisOrder::Either,
                    [first, _] if first == rows => AxisOrder::RowFirst,
                    _ => AxisOrder::ColumnFirst,
                };
                // A judge's size line may end with the start, both ends, or a limit such as a number of moves.
                let later = lines[later..].concat();
                let has_ends = rest.len() == 4 || rest.len() == 2 && later.len() != 4;
                let (ends, limits) = if has_ends { (rest, &[][..]) } else { (&[][..], rest) };
                self.unused.extend(limits);
                return [ends, &later].concat();
            }
        }
        lines.concat()
    }

    /// The ends of a literal that has nothing after it but two pairs, as a judge's test case has.
    pub fn of_arguments(after: &str) -> Statements {
        let bare = Some(after).filter(|after| after.len() < 64).map(|after| after.replace(['[', ']', '{', '}'], " "));
        match bare.and_then(|bare| numbers(&bare)).as_deref() {
            Some(&[a, b, c, d]) => Statements { ends: [Some([a, b]), Some([c, d])], ..Statements::default() },
            _ => Statements::default(),
        }
    }

    /// In a file of several grids, numbers between two may belong to either.
    pub fn doubt_bare_numbers(&mut self) {
        if !self.is_silent() {
            (self.ends, self.doubt) = ([None; 2], Some(tr!("read-numbers-of-which-grid")));
        }
    }

    /// Adds what the words and the code around `span` say of the grid there.
    pub fn read_words(&mut self, text: &str, span: &Range<usize>, symbols: &SymbolGrid) {
        let (before, after) = (&text[..span.start], &text[span.end..]);
        let before = &before[before.ceil_char_boundary(before.len().saturating_sub(REACH))..];
        let words = [before, &after[..after.floor_char_boundary(REACH)]].join(" ").replace('\r', "\n");
        if !words.contains(char::is_alphabetic) {
            return;
        }
        let words: String = words.chars().map(|c| if c.is_numeric() { narrow(c) } else { c }).collect();
        let source = Source::new(&words, [symbols.rows, symbols.cols]);
        self.legend = legend::read(&source, symbols);
        self.mentions = labels::mentions(&source);
        let lines = [&source.code, &source.comments, &source.sentences].into_iter().flat_map(|text| text.lines());
        let named = lines.map(|line| (line, places::named(line, source.is_program)));
        let in_sentences = named.filter(|(line, places)| !places.is_empty() && !prose::is_code(line));
        self.places = in_sentences.flat_map(|(_, places)| places).collect();
        self.looks_for_two = legend::is_compared(&source, '2') && !legend::is_compared(&source, '3');
        self.has_e_for_entrance =
            pattern("entrada|entr[eé]e|salida|sa[ií]da|sortie|labirinto|laberinto").is_match(&words);
        if self.is_silent() {
            labels::read(&source, self);
        }
        // A program may say so of what it reads or prints, and not of its own numbers.
        self.base = self.base.or_else(|| prose::base(&words).filter(|_| !source.is_program));
        self.may_count_from_one |= self.base == Some(1);
    }

    /// The symbols to which a legend gives `role`.
    pub fn called(&self, role: Role) -> Vec<Id> {
        self.legend.iter().filter(|&&(_, other)| other == Some(role)).map(|&(id, _)| id).collect()
    }

    /// Whether a legend calls `id` the path, which may be the floor or an answer that a program draws.
    pub fn calls_path(&self, id: Id) -> bool {
        self.legend.contains(&(id, None))
    }

    /// Whether it states no end.
    pub fn is_silent(&self) -> bool {
        self.ends == [None; 2]
    }

    /// Whether it has no numbers at all.
    pub fn is_empty(&self) -> bool {
        self.is_silent() && self.unused.is_empty()
    }

    pub fn has_both_ends(&self) -> bool {
        self.ends.iter().all(Option::is_some)
    }

    /// Whether each number is the size or one of two ends.
    pub fn explains_all(&self) -> bool {
        self.unused.is_empty() && (self.is_silent() || self.has_both_ends())
    }

    /// Whether it has both ends, and one of their numbers is more than `limit`.
    pub fn exceeds(&self, limit: usize) -> bool {
        self.has_both_ends() && self.ends.iter().flatten().flatten().any(|&number| number > limit)
    }

    /// The different readings that put the ends on floor, the likeliest first. `is_floor` is `None` outside the grid.
    pub fn fits(&self, is_floor: impl Fn(Pos) -> Option<bool>) -> Vec<Fit> {
        let read = |notation: Coords| {
            let place = |[first, second]: Pair| {
                let Pos { row, col } = notation.pos(first, second)?;
                let pos = if self.in_rooms { Pos::new(2 * row + 1, 2 * col + 1) } else { Pos::new(row, col) };
                is_floor(pos).map(|_| pos)
            };
            let end = |pair: Option<Pair>| pair.map_or(Some(None), |pair| place(pair).map(Some));
            Some(Fit { start: end(self.ends[0])?, goal: end(self.ends[1])?, notation })
        };
        let is_open = |fit: &Fit| fit.start.iter().chain(&fit.goal).all(|&pos| is_floor(pos) == Some(true));
        let likely = Coords { xy: self.order == AxisOrder::ColumnFirst, one_based: false };
        let notations =
            [likely.xy, !likely.xy].into_iter().flat_map(|xy| [false, true].map(|one_based| Coords { xy, one_based }));
        // Those who count from 1 may leave an outer wall out of the count.
        let base = self.base.filter(|&base| base == 0 || is_floor(Pos::new(0, 0)) == Some(true));
        let notations = notations
            .filter(|notation| !self.is_silent() && base.is_none_or(|base| base == usize::from(notation.one_based)));
        let mut fits: Vec<Fit> = notations.filter_map(read).filter(is_open).collect();
        // Most programs count from 0. Their end on a wall is no sign of another notation, and nor is the last cell,
        // or the last inside an outer wall.
        let is_last = |Pos { row, col }| {
            let is_inside = [Pos::new(row + 1, col), Pos::new(row, col + 1)].map(&is_floor).contains(&Some(true));
            !is_inside && is_floor(Pos::new(row + 2, col)).or(is_floor(Pos::new(row, col + 2))).is_none()
        };
        if let Some(fit) = read(likely).filter(|_| !self.may_count_from_one && !self.is_silent()) {
            if !is_open(&fit) && self.order != AxisOrder::Either {
                return Vec::new();
            }
            fits.retain(|other| !other.notation.one_based || !fit.goal.is_some_and(is_last));
        }
        if self.order != AxisOrder::Either && fits.iter().any(|fit| fit.notation.xy == likely.xy) {
            fits.retain(|fit| fit.notation.xy == likely.xy);
        }
        let is_new = |&(at, fit): &(usize, &Fit)| {
            fits[..at].iter().all(|other| (other.start, other.goal) != (fit.start, fit.goal))
        };
        fits.iter().enumerate().filter(is_new).map(|(_, &fit)| fit).collect()
    }

    /// The stated ends, for a message.
    pub fn shown(&self) -> String {
        self.ends.iter().flatten().map(|[first, second]| format!("({first},{second})")).collect::<Vec<_>>().join(" ")
    }

    /// A note on numbers that look like a size but are not the grid's.
    pub fn note(&self, [rows, cols]: Pair) -> Option<String> {
        (self.unused.len() > 1)
            .then(|| tr!("read-numbers-ignored", numbers = spaced(&self.unused), rows = rows, cols = cols))
    }
}

/// The first few `numbers`, for a message.
fn spaced(numbers: &[usize]) -> String {
    let first = numbers.iter().take(6).map(usize::to_string);
    first.chain((numbers.len() > 6).then(|| "...".into())).collect::<Vec<_>>().join(" ")
}

/// A pattern that matches in either case.
fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?i){source}")).expect("a valid pattern")
}
