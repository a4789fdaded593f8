//! Which lines are the grid's rows. A line that looks like a row is never dropped for its length.

use std::ops::Range;

use super::look::{self, Look, is_uniform};
use super::style::{Style, is_heading};
use super::{Cut, Table, blanks};
use crate::format::Error;
use crate::format::family::header::{Header, numbers};
use crate::format::family::lines::{place, sample, second_grid, span};

/// A grid's rows, and what stands around them.
pub struct Block {
    pub table: Table,
    pub header: Header,
    pub notes: Vec<String>,
}

pub fn find(text: &str, lines: &[&str]) -> Result<Option<Block>, Error> {
    let looks: Vec<Look> = lines.iter().map(|line| Look::of(line)).collect();
    let Some(run) = look::best_run(lines, &looks) else { return Ok(None) };
    let style = Style::learn(&lines[run.clone()], &looks[run.clone()], lines[..run.start].last().unwrap_or(&""));
    let finder = Finder { text, lines, style };
    let Some(extent) = finder.extent(run) else { return Ok(None) };

    let rows: Vec<usize> = extent.clone().filter(|&at| !finder.style.is_empty(lines[at])).collect();
    let (rows, header) = finder.peel(&rows);
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    if rows.len() == 1 && !header.has_size && !is_lone_row(lines, &looks, lines[first]) {
        return Ok(None);
    }
    finder.check_alone(0..extent.start)?;
    finder.check_alone(extent.end..lines.len())?;

    let mut notes = Vec::new();
    let (table, header) = if finder.style.blank_floor {
        blanks::table(text, lines, first..last + 1, &finder.style, &mut notes)
    } else {
        let cells: Vec<&str> = rows.iter().map(|&at| finder.style.row(lines[at])).collect();
        (Table::new(text, &cells, finder.style.cut, finder.style.width), header)
    };
    if table.rows.len() <= last - first && !header.has_size {
        finder.check_gaps(rows, &mut notes)?;
    }
    if first > 0 && !header.has_size && finder.may_be_heading(first - 1) {
        notes.push("the line above the grid is taken for the columns' numbers".into());
    }
    notes.extend(header.note([table.rows.len(), table.cols]));
    let header = header.with_labels(&text[..span(text, lines[first]).start], &text[span(text, lines[last]).end..]);
    Ok(Some(Block { table, header, notes }))
}

/// Whether `row` is a maze by itself. With more than a title around it, one line is more likely a
/// rule, numbers of some other kind, or what is left of a broken grid.
fn is_lone_row(lines: &[&str], looks: &[Look], row: &str) -> bool {
    let filled = || lines.iter().zip(looks).filter(|&(line, &look)| look != Look::Blank && !line.starts_with("```"));
    let titles = filled().filter(|&(_, &look)| look == Look::Prose).count();
    filled().count() == titles + 1 && (titles == 0 || titles <= 2 && !is_uniform(row) && !look::is_header(row))
}

struct Finder<'a> {
    text: &'a str,
    lines: &'a [&'a str],
    style: Style,
}

impl Finder<'_> {
    fn fits(&self, at: usize) -> bool {
        self.style.width_of(self.lines[at]) == self.style.width
    }

    /// Whether the line may number four columns, or be a row of four cells.
    fn may_be_heading(&self, at: usize) -> bool {
        self.style.width == 4 && self.fits(at) && is_heading(self.style.cut, self.lines[at])
    }

    /// From the first row to the last, around a sure one in `run`.
    fn extent(&self, run: Range<usize>) -> Option<Range<usize>> {
        let is_plain_row = |at: usize| self.style.is_row(self.lines[at]);
        // Under another row, `0 1 2 3` is floor, a wall and the two ends.
        let is_under_row = |at: usize| at > 0 && self.fits(at - 1) && is_plain_row(at - 1);
        let is_row = |&at: &usize| is_plain_row(at) || self.may_be_heading(at) && is_under_row(at);
        let mut sure = run.filter(|&at| self.fits(at)).filter(is_row).peekable();
        let first = *sure.peek()?;
        let anchor = sure.find(|&at| !is_uniform(self.lines[at])).unwrap_or(first);
        let is_filled = |&at: &usize| !self.style.is_empty(self.lines[at]);
        let reach = |lines: &mut dyn Iterator<Item = usize>| {
            let mut previous = anchor;
            let belongs = |at: &usize| {
                // Past an empty line, a solid line of another width is the underside of a banner.
                let is_apart = std::mem::replace(&mut previous, *at).abs_diff(*at) > 1;
                is_row(at) && !(is_apart && is_uniform(self.lines[*at]) && !self.fits(*at))
            };
            lines.filter(is_filled).take_while(belongs).last()
        };
        Some(reach(&mut (0..=anchor).rev())?..reach(&mut (anchor..self.lines.len()))? + 1)
    }

    /// Takes from both ends of `rows` the lines of numbers that prove to be the size and the ends.
    fn peel<'r>(&self, rows: &'r [usize]) -> (&'r [usize], Header) {
        let is_numbers = |&&at: &&usize| numbers(self.lines[at]).is_some_and(|numbers| numbers.len() <= 6);
        let (top, bottom) = (
            rows.iter().take(4).take_while(is_numbers).count(),
            rows.iter().rev().take(3).take_while(is_numbers).count(),
        );
        let header = |kept: &[usize]| {
            Header::read(
                &self.lines[..kept[0]],
                &self.lines[kept[kept.len() - 1] + 1..],
                [kept.len(), self.style.width],
            )
        };
        let choices = (0..=top).flat_map(|top| (0..=bottom).map(move |bottom| (top, bottom)));
        let choices = choices.filter(|(top, bottom)| top + bottom < rows.len()).filter_map(|(top, bottom)| {
            let (above, rest) = rows.split_at(top);
            let (kept, below) = rest.split_at(rest.len() - bottom);
            let peeled = || above.iter().chain(below);
            let is_neat = self.style.blank_floor || self.fits(kept[0]) && self.fits(kept[kept.len() - 1]);
            let header = header(kept);
            let is_explained = header.unused.is_empty() && (header.is_firm() || header.is_silent());
            let is_proof = match peeled().any(|&at| self.fits(at)) {
                true => header.has_size && is_explained && kept.len() > 1,
                // With no size to go by, only two pairs that cannot be rows of 0 and 1 will do.
                false => {
                    let lists: Vec<Vec<usize>> = peeled().filter_map(|&at| numbers(self.lines[at])).collect();
                    header.has_size || header.is_firm() && lists.iter().all(|list| list.len() == 2) && header.exceeds(1)
                }
            };
            (is_neat && is_proof).then_some((kept, header))
        });
        // Ends as wide as a row may stand above the grid or below it, and their digits tell which.
        let strays = |kept: &[usize]| {
            [kept[0], kept[kept.len() - 1]].into_iter().filter(|&at| look::is_header(self.lines[at])).count()
        };
        choices.min_by_key(|(kept, _)| strays(kept)).unwrap_or_else(|| (rows, header(rows)))
    }

    /// Fails if there are more rows among the lines `outside` the grid.
    fn check_alone(&self, outside: Range<usize>) -> Result<(), Error> {
        let lines = &self.lines[outside];
        let is_row = |line: &str| {
            let is_header = look::is_header(line) && self.style.width_of(line) != self.style.width;
            self.style.width_of(line) > 2 && self.style.is_row(line) && Look::of(line) != Look::Prose && !is_header
        };
        let is_mixed = |line: &str| !is_uniform(line) && is_row(line);
        for (at, line) in lines.iter().enumerate().filter(|(_, line)| is_mixed(line)) {
            let before = at.checked_sub(1).map(|at| lines[at]).filter(|line| is_row(line));
            if before.is_some() || lines.get(at + 1).is_some_and(|next| is_row(next)) {
                return Err(second_grid(self.text, before.unwrap_or(line)));
            }
            if self.style.width_of(line) == self.style.width && !look::is_header(line) {
                let error = Error::bad("this row is cut off from the others by a line that is not a row");
                return Err(error.with_mend("mend or remove that line").at(place(self.text, line)));
            }
        }
        Ok(())
    }

    /// Tells empty lines within one grid from those between two.
    fn check_gaps(&self, rows: &[usize], notes: &mut Vec<String>) -> Result<(), Error> {
        let parts: Vec<&[usize]> = rows.chunk_by(|above, below| above + 1 == *below).collect();
        for pair in parts.windows(2) {
            let (above, below) = (pair[0], pair[1]);
            let are_walls =
                [above[0], above[above.len() - 1], below[0], below[below.len() - 1]].iter().all(|&at| self.is_wall(at));
            let are_twins = above.len() == below.len() && above.len() * 3 >= self.style.width * 2;
            let are_square = [above, below].iter().all(|part| part.len() == self.style.width_of(self.lines[part[0]]));
            if above.len().min(below.len()) >= 3 && (are_walls || are_twins || are_square) {
                return Err(second_grid(self.text, self.lines[below[0]]));
            }
        }
        if let [above, _, ..] = parts[..] {
            let line = place(self.text, self.lines[above[above.len() - 1] + 1]).line;
            notes.push(format!("empty lines inside the grid are skipped, from line {line}"));
        }
        Ok(())
    }

    /// Whether the line is all of one symbol, but for a gap.
    fn is_wall(&self, at: usize) -> bool {
        let cut = if self.style.cut.is_fixed() { Cut::Packed } else { self.style.cut };
        let cells: Vec<&str> = cut.cells(sample(self.style.row(self.lines[at]))).collect();
        cells.iter().filter(|&cell| *cell != cells[0]).count() <= 1
    }
}
