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
    let mut rows: Vec<usize> = Vec::new();
    for at in range.skip_while(|&at| separator(at).is_none()) {
        let is_gap = is_blank(lines[at]);
        let ends_a_grid = is_gap && rows.len() >= GRID && rows[rows.len() - GRID] + GRID == at;
        if rows.len() == EVIDENCE
            || ends_a_grid
            || !is_gap && rows.first().is_some_and(|&first| separator(first) != separator(at))
        {
            break;
        }
        rows.extend((!is_gap).then_some(at));
    }
    rows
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
        let style = Style::learn(&evidence, page.lines[..seed[0]].last().unwrap_or(&""));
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
            let is_another_grid = || {
                let line = self.page.lines[at];
                let following = lines.clone().take(GRID - 1).take_while(|&at| self.kind(at) == Kind::Row);
                let is_grid =
                    following.count() == GRID - 1 && (touching >= GRID || !self.fits(at) && !self.style.blank_floor);
                let is_remark =
                    !self.fits(at) && (is_uniform(line) || numbers(line).is_some_and(|numbers| numbers.len() <= 4));
                kind == Kind::Doubtful || is_remark || is_grid
            };
            if kind == Kind::Other || is_apart && !self.page.is_chosen && is_another_grid() {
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

    fn span(&self, rows: &[usize]) -> Range<usize> {
        span_of_all(self.page.text, &self.page.lines[rows[0]..=rows[rows.len() - 1]])
    }

    fn statements(&self, rows: &[usize]) -> Statements {
        Statements::around(self.page.text, &self.span(rows), [rows.len(), self.style.width])
    }

    /// The rows, less the lines at both ends that prove to be the size and the ends, or that a size line leaves out.
    fn without_numbers(&self) -> &[usize] {
        let (rows, lines) = (&self.rows[..], self.page.lines);
        let may_go = |&&at: &&usize| {
            self.kind(at) == Kind::Doubtful || numbers(lines[at]).is_some_and(|numbers| numbers.len() <= 6)
        };
        let (top, bottom) =
            (rows.iter().take(4).take_while(may_go).count(), rows.iter().rev().take(8).take_while(may_go).count());
        let choices = (0..=top).flat_map(|top| (0..=bottom).map(move |bottom| top..rows.len() - bottom));
        let is_proved = |kept: &Range<usize>| {
            let gone: Vec<usize> = [&rows[..kept.start], &rows[kept.end..]].concat();
            let stated = self.statements(&rows[kept.clone()]);
            let is_neat = self.style.blank_floor || self.fits(rows[kept.start]) && self.fits(rows[kept.end - 1]);
            let is_pair = |&at: &usize| numbers(lines[at]).is_some_and(|numbers| numbers.len() == 2);
            is_neat
                && match gone.iter().any(|&at| self.fits(at) && self.kind(at) == Kind::Row) {
                    true => stated.has_size && stated.explains_all() && kept.len() > 1,
                    // With no size to go by, only pairs that cannot be rows of 0 and 1 will do.
                    false => stated.has_size || stated.exceeds(1) && gone.iter().all(is_pair),
                }
        };
        // Ends as wide as a row may stand above the grid or below it, and their digits tell which.
        let headers = |kept: &Range<usize>| {
            [kept.start, kept.end - 1].into_iter().filter(|&at| is_header(lines[rows[at]])).count()
        };
        &rows[choices.filter(|kept| !kept.is_empty()).filter(is_proved).min_by_key(headers).unwrap_or(0..rows.len())]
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
        let (mut rows, mut doubtful) = (self.without_numbers(), None);
        if !is_chosen && !self.statements(rows).has_size {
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
        }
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
