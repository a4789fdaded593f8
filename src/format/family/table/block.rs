//! Which lines are the rows of one grid. A line that looks like a row is never dropped for its length.

use std::ops::Range;

use super::look::{cut_of, is_header, is_heading, is_uniform};
use super::style::{Kind, Style};
use super::{Cut, Table, blanks};
use crate::format::candidate::{Candidate, MAX_CANDIDATES, Parsed};
use crate::format::family::bits;
use crate::format::lines::{Page, is_blank, place, sample, span, span_of_all};
use crate::format::statements::{Statements, numbers};
use crate::text::tr;

/// The most lines from which a style is learnt.
const EVIDENCE: usize = 48;
/// The fewest rows that are a grid of their own, where an empty line parts them from the next.
const GRID: usize = 3;
/// The most lines in a file whose maze has one row.
const SHORT_FILE: usize = 8;

pub fn find(page: Page) -> Vec<Candidate> {
    let (mut candidates, mut unread) = (Vec::new(), Vec::new());
    unread.push(0..page.lines.len());
    while let Some(range) = unread.pop().filter(|_| candidates.len() < MAX_CANDIDATES) {
        let seed = first_rows(page.lines, range.clone());
        let Some(&last) = seed.last() else { continue };
        let block =
            (seed.len() > 1 || page.lines.len() <= SHORT_FILE).then(|| Block::grow(page, &seed, &range)).flatten();
        match block {
            Some(block) => {
                unread.extend([block.last() + 1..range.end, range.start.max(seed[0])..block.rows[0]]);
                candidates.extend(block.candidate());
            }
            None => unread.push(last + 1..range.end),
        }
    }
    candidates
}

/// The first lines in `range` that look like rows of one grid.
fn first_rows(lines: &[&str], range: Range<usize>) -> Vec<usize> {
    let separator = |at: usize| cut_of(lines[at]).map(|cut| if let Cut::Split(c) = cut { c } else { ' ' });
    let mut filled = range.filter(|&at| !is_blank(lines[at])).skip_while(|&at| separator(at).is_none()).peekable();
    let usual = filled.peek().and_then(|&first| separator(first));
    filled.take_while(|&at| separator(at) == usual).take(EVIDENCE).collect()
}

/// Lines that are written in one style.
struct Block<'a> {
    page: Page<'a>,
    style: Style,
    rows: Vec<usize>,
}

impl<'a> Block<'a> {
    /// Learns a style from the lines `seed`, and gathers its rows on both sides, within `range`.
    fn grow(page: Page<'a>, seed: &[usize], range: &Range<usize>) -> Option<Block<'a>> {
        let evidence: Vec<&str> = seed.iter().map(|&at| page.lines[at]).collect();
        let mut style = Style::learn(&evidence, page.lines[..seed[0]].last().unwrap_or(&""));
        style.allow_blank_rows(&page.lines[seed[0]..seed[seed.len() - 1]]);
        let mut block = Block { page, style, rows: Vec::new() };
        let sure = seed.iter().copied().filter(|&at| block.fits(at) && block.kind(at) == Kind::Row);
        let anchor = sure.min_by_key(|&at| (is_uniform(page.lines[at]), is_header(page.lines[at])))?;
        let mut rows = block.reach((range.start..=anchor).rev(), 0);
        rows.reverse();
        let touching = rows.windows(2).rev().take_while(|pair| pair[0] + 1 == pair[1]).count();
        rows.pop();
        rows.extend(block.reach(anchor..range.end, touching));
        block.rows = rows;
        Some(block)
    }

    fn last(&self) -> usize {
        self.rows[self.rows.len() - 1]
    }

    fn fits(&self, at: usize) -> bool {
        self.style.fits(self.page.lines[at])
    }

    fn kind(&self, at: usize) -> Kind {
        let (lines, style) = (self.page.lines, &self.style);
        // Under another row, `0 1 2 3` is floor, a wall and the two ends.
        let is_under_row = || at > 0 && self.fits(at - 1) && style.kind(lines[at - 1]) == Kind::Row;
        match style.kind(lines[at]) {
            Kind::Other if style.width == 4 && self.fits(at) && is_header(lines[at]) && is_under_row() => Kind::Row,
            kind => kind,
        }
    }

    /// The rows among `lines`, as far as they belong to one grid. So many are `touching` the first already.
    fn reach(&self, mut lines: impl Iterator<Item = usize> + Clone, mut touching: usize) -> Vec<usize> {
        let mut rows: Vec<usize> = Vec::new();
        while let Some(at) = lines.next() {
            let kind = self.kind(at);
            if kind == Kind::Empty {
                continue;
            }
            let is_apart = rows.last().is_some_and(|last| last.abs_diff(at) > 1);
            if kind == Kind::Other || is_apart && self.begins_afresh(at, lines.clone(), touching) {
                break;
            }
            touching = if is_apart { 1 } else { touching + 1 };
            rows.push(at);
            // A rule may part two grids.
            if kind == Kind::Doubtful && is_uniform(self.page.lines[at]) && !self.page.is_chosen {
                break;
            }
        }
        rows
    }

    /// Whether the line `at`, which comes after an empty one, is a remark or the first row of another grid.
    fn begins_afresh(&self, at: usize, following: impl Iterator<Item = usize>, rows_before: usize) -> bool {
        let line = self.page.lines[at];
        let is_remark = !self.fits(at) && (is_uniform(line) || self.count_numbers(at).is_some_and(|count| count <= 4));
        let rows_after = 1 + following.take(GRID - 1).take_while(|&at| self.kind(at) == Kind::Row).count();
        !self.page.is_chosen && (self.kind(at) == Kind::Doubtful || is_remark || rows_before.min(rows_after) >= GRID)
    }

    /// How many numbers the line `at` has, if it has nothing else.
    fn count_numbers(&self, at: usize) -> Option<usize> {
        numbers(self.page.lines[at]).map(|numbers| numbers.len())
    }

    fn span(&self, rows: &[usize]) -> Range<usize> {
        span_of_all(self.page.text, &self.page.lines[rows[0]..=rows[rows.len() - 1]])
    }

    fn statements(&self, rows: &[usize]) -> Statements {
        Statements::around(self.page.text, &self.span(rows), [rows.len(), self.style.width])
    }

    /// The rows, less the lines at both ends that prove to be the size and the ends, or that a size line leaves out.
    fn without_numbers(&self) -> &[usize] {
        let rows = &self.rows[..];
        let may_go =
            |&&at: &&usize| self.kind(at) == Kind::Doubtful || self.count_numbers(at).is_some_and(|count| count <= 6);
        let top = rows.iter().take(4).take_while(may_go).count();
        let bottom = rows.iter().rev().take(8).take_while(may_go).count();
        let choices = (0..=top).flat_map(|top| (0..=bottom).map(move |bottom| top..rows.len() - bottom));
        // Ends as wide as a row may stand above the grid or below it, and their digits tell which.
        let headers = |kept: &Range<usize>| {
            [kept.start, kept.end - 1].into_iter().filter(|&at| is_header(self.page.lines[rows[at]])).count()
        };
        &rows[choices
            .filter(|kept| !kept.is_empty() && self.is_proved(kept))
            .min_by_key(headers)
            .unwrap_or(0..rows.len())]
    }

    /// Whether the numbers outside the `kept` rows show that just those are the grid.
    fn is_proved(&self, kept: &Range<usize>) -> bool {
        let (gone, kept) = ([&self.rows[..kept.start], &self.rows[kept.end..]].concat(), &self.rows[kept.clone()]);
        let is_neat = self.style.blank_floor || self.fits(kept[0]) && self.fits(kept[kept.len() - 1]);
        if !is_neat {
            return false;
        }
        let stated = self.statements(kept);
        if gone.iter().any(|&at| self.fits(at) && self.kind(at) == Kind::Row) {
            return stated.has_size && stated.explains_all() && kept.len() > 1;
        }
        // With no size to go by, only pairs that cannot be rows of 0 and 1 will do.
        stated.has_size || stated.exceeds(1) && gone.iter().all(|&at| self.count_numbers(at) == Some(2))
    }

    /// The rows, less the lines at both ends that may be no rows, and the last of those lines.
    fn sure_rows(&self) -> (&[usize], Option<usize>) {
        let (mut rows, mut doubtful) = (self.without_numbers(), None);
        if self.page.is_chosen || self.statements(rows).has_size {
            return (rows, None);
        }
        while let [edge, inner, ..] = *rows
            && self.is_doubtful(edge, inner)
        {
            (rows, doubtful) = (&rows[1..], Some(edge));
        }
        while let [.., inner, edge] = *rows
            && self.is_doubtful(edge, inner)
        {
            (rows, doubtful) = (&rows[..rows.len() - 1], Some(edge));
        }
        (rows, doubtful)
    }

    /// Whether the line at `edge` may be no row, given the `inner` one beside it.
    fn is_doubtful(&self, edge: usize, inner: usize) -> bool {
        let (line, next) = (sample(self.page.lines[edge]), sample(self.page.lines[inner]));
        // Past an empty line, a solid line is a banner unless it closes the side walls.
        let is_banner = edge.abs_diff(inner) > 1
            && is_uniform(line)
            && (is_uniform(next) || !line.starts_with(|c| next.starts_with(c)));
        // Where short rows are allowed, one that lies outside a wall is more likely a label.
        let is_wall =
            self.fits(inner) && next.chars().filter(|&c| !next.starts_with(c)).count() * 4 < next.chars().count();
        let is_label =
            self.style.blank_floor && is_wall && self.style.cut.width(self.page.lines[edge]) + 2 < self.style.width;
        self.kind(edge) == Kind::Doubtful || is_banner || is_label
    }

    fn candidate(&self) -> Option<Candidate> {
        let (Page { text, lines, is_chosen, .. }, style) = (self.page, &self.style);
        let (rows, doubtful) = self.sure_rows();
        // Lines of every length are text of some other kind.
        let fitting = rows.iter().take(EVIDENCE).filter(|&&at| self.fits(at)).count();
        if !style.blank_floor && rows.len() > 2 && 2 * fitting <= rows.len().min(EVIDENCE) {
            return None;
        }
        let (first, last, used) = (rows[0], rows[rows.len() - 1], self.span(rows));
        let mut notes = Vec::new();
        let table = if style.blank_floor {
            blanks::table(text, &lines[first..=last], style, &mut notes)
        } else {
            Table::new(text, &rows.iter().map(|&at| style.row(lines[at])).collect::<Vec<_>>(), style.cut, style.width)
        };
        let size = [table.rows.len(), table.cols];
        let statements = Statements::around(text, &used, size);
        if size[0] == 1 && !statements.has_size && !is_chosen && !self.is_lone_row(first) {
            return None;
        }
        if let Some(pair) = rows.windows(2).find(|pair| pair[0] + 1 < pair[1]).filter(|_| !statements.has_size) {
            notes.push(tr!("read-empty-lines-skipped", line = place(text, lines[pair[0] + 1]).line));
        }
        if first > 0 && !statements.has_size && style.width == 4 && is_heading(style.cut, lines[first - 1]) {
            notes.push(tr!("read-column-numbers"));
        }
        notes.extend(statements.note(size));
        let parsed = table.parse(text).and_then(|parsed| bits::expand(text, Parsed { statements, notes, ..parsed }));
        Some(Candidate {
            doubtful_line: doubtful.map(|at| span(text, lines[at])),
            ..Candidate::new(used, size, parsed)
        })
    }

    /// Whether one row is a maze by itself. With more than a title around it, it is more likely a rule, numbers
    /// of some other kind, or what is left of a broken grid.
    fn is_lone_row(&self, row: usize) -> bool {
        let lines = self.page.lines;
        let others = (0..lines.len()).filter(|&at| at != row && !is_blank(lines[at]) && !lines[at].starts_with("```"));
        let others: Vec<usize> = others.take(3).collect();
        let are_titles = others.len() <= 2 && others.iter().all(|&at| cut_of(lines[at]).is_none());
        others.is_empty() || are_titles && !is_uniform(lines[row]) && !is_header(lines[row])
    }
}
