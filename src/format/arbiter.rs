//! Chooses among the candidates of all families. It accepts one that has no serious rival, and otherwise asks.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::candidate::{Candidate, MAX_CANDIDATES, Parsed, repeats};
use super::lines::{self, Page, is_blank, lines_of, sample, span};
use super::statements::{arrows, numbers};
use super::{Error, Lines, Place, costs, family, lexicon};
use crate::text::{count, tr};

/// The most grids that a question lists.
const MAX_CHOICES: usize = 9;

/// The likeliest grid of a file.
pub struct Verdict {
    pub parsed: Parsed,
    /// Why it may be the wrong one.
    pub question: Option<Error>,
    /// The answers to that question, the likeliest first.
    pub choices: Vec<Lines>,
}

/// Finds the grid of `text`, in the `chosen` lines if there are any.
pub fn judge(text: &str, chosen: Option<Lines>, has_costs: bool) -> Result<Verdict, Error> {
    let (text, first_arrow) = arrows::blank_out(text);
    let text = &*text;
    let all = lines::split(text)?;
    if all.is_empty() {
        return Err(no_maze(text));
    }
    let mut page = Page { text, lines: &all, is_chosen: false, has_costs };
    let mut candidates = family::candidates(page);
    let has_several = candidates.iter().filter(|candidate| candidate.is_serious).count() > 1;
    if let Some(chosen) = chosen {
        let past_the_end = || Error::bad(tr!("read-lines-past-the-end", lines = chosen, total = count(all.len())));
        page =
            Page { lines: all.get(chosen.first - 1..chosen.last).ok_or_else(past_the_end)?, is_chosen: true, ..page };
        // Lines that a question offered must give the very grid that it meant.
        let inside = lines::span_of_all(text, page.lines);
        candidates
            .retain(|candidate| inside.contains(&candidate.span.start) && lines_of(text, &candidate.span) == chosen);
        if candidates.is_empty() {
            candidates = family::candidates(page);
        }
    }
    // A grid of costs has too many different symbols to look like a maze.
    for candidate in candidates.iter_mut().filter(|candidate| has_costs && candidate.size[0].min(candidate.size[1]) > 1)
    {
        candidate.is_serious |= candidate.parsed.as_ref().is_ok_and(|parsed| costs::are_numbers(&parsed.symbols));
    }
    let is_complete = candidates.len() < MAX_CANDIDATES;
    if candidates.iter().any(|candidate| candidate.is_serious) {
        candidates.retain(|candidate| candidate.is_serious);
    } else {
        candidates.retain(|candidate| page.is_chosen || stands_alone(text, candidate));
        candidates.sort_by_key(|candidate| Reverse(candidate.cells()));
        candidates.truncate(1);
    }
    candidates.sort_by_key(|candidate| candidate.span.start);

    let rank = |&at: &usize| (candidates[at].parsed.is_ok(), candidates[at].cells(), Reverse(at));
    let best = (0..candidates.len()).max_by_key(rank).ok_or_else(|| no_maze(text))?;
    let (question, choices) = match &candidates[..] {
        [_] if !is_complete => return Err(Error::bad(tr!("read-too-many-pieces")).with_hint(tr!("read-give-lines"))),
        [_] if page.is_chosen => (None, Vec::new()),
        [only] => ask_about_line(text, only),
        _ => ask_which(text, &candidates, best)?,
    };
    let Candidate { span, parsed, .. } = candidates.swap_remove(best);
    let mut parsed = parsed?;
    if has_several {
        parsed.statements.doubt_bare_numbers();
    }
    parsed.statements.first_arrow = first_arrow;
    parsed.is_own = is_own(text);
    parsed.statements.read_words(text, &span, &parsed.symbols);
    Ok(Verdict { parsed, question, choices })
}

/// Whether `text` is native text, or a 0/1 grid as `convert` writes it. Its beginning is enough to tell.
fn is_own(text: &str) -> bool {
    let head = &text.as_bytes()[..text.len().min(1 << 16)];
    let is_csv = text.ends_with('\n') && head.chunks(2).all(|cell| matches!(cell, [b'0' | b'1', b',' | b'\n']));
    is_csv || head.iter().all(|byte| b"#.SE\r\n".contains(byte))
}

/// Whether a candidate that is very small, or has one symbol, is nearly all that its file holds.
fn stands_alone(text: &str, candidate: &Candidate) -> bool {
    const TITLE: usize = 200;
    let others = text[..candidate.span.start].trim().len() + text[candidate.span.end..].trim().len();
    others <= TITLE && candidate.parsed.as_ref().map_or(true, |parsed| repeats(&parsed.symbols))
}

fn no_maze(text: &str) -> Error {
    let error = Error::bad(tr!("read-no-grid")).with_hint(tr!("read-no-grid-hint"));
    if text.contains('=') && text.contains('(') { error.with_hint(tr!("read-no-array-hint")) } else { error }
}

/// Asks which of several grids is the maze.
fn ask_which(text: &str, rivals: &[Candidate], best: usize) -> Result<(Option<Error>, Vec<Lines>), Error> {
    if let Some(line) = rivals.windows(2).find_map(|pair| broken_row(text, &pair[0], &pair[1])) {
        return Err(Error::bad(tr!("read-broken-row"))
            .with_hint(tr!("read-broken-row-hint"))
            .at(lines::place(text, line)));
    }
    let others = (0..rivals.len()).filter(|&at| at != best && rivals[at].parsed.is_ok());
    let listed = [best].into_iter().chain(others).take(MAX_CHOICES).map(|at| &rivals[at]);
    let mut choices: Vec<(Lines, [usize; 2])> = listed.map(|rival| (lines_of(text, &rival.span), rival.size)).collect();
    let place = Place::of(text, rivals[1].span.start);
    if choices.iter().skip(1).any(|(lines, _)| *lines == choices[0].0) {
        return Err(Error::bad(tr!("read-second-grid")).with_hint(tr!("read-keep-one-grid")).at(place));
    }
    // An empty line may have been put into the middle of one maze.
    if let [upper, lower] = rivals
        && upper.parsed.as_ref().is_ok_and(|parsed| !parsed.thin_walls)
        && upper.size[1] == lower.size[1]
        && text.get(upper.span.end..lower.span.start).is_some_and(is_blank)
    {
        let size = [upper.size[0] + lower.size[0], upper.size[1]];
        choices.push((lines_of(text, &(upper.span.start..lower.span.end)), size));
    }
    let flags: Vec<String> =
        choices.iter().map(|(lines, [rows, cols])| format!("--lines {lines} ({rows}x{cols})")).collect();
    let hint = tr!("read-choose-grid", grids = count(rivals.len()), choices = flags.join(", "));
    let question = Error::question(tr!("read-second-grid")).with_hint(hint).at(place);
    Ok((Some(question), choices.into_iter().map(|(lines, _)| lines).collect()))
}

/// The one line between two grids, if it is a row with words beside it. They are then the pieces of one maze.
fn broken_row<'a>(text: &'a str, upper: &Candidate, lower: &Candidate) -> Option<&'a str> {
    let between = text.get(upper.span.end..lower.span.start)?;
    let [_, line] = between.lines().take(3).collect::<Vec<_>>()[..] else { return None };
    let rows = &text[upper.span.clone()];
    let above = rows.lines().next_back()?.trim_end();
    let cells = line.get(above.len() - above.trim_start().len()..above.len())?;
    let has_words = line.contains(char::is_alphabetic);
    (has_words && !is_blank(cells) && sample(cells).chars().all(|c| rows.contains(c))).then_some(line)
}

/// Asks about a line outside the grid that may be one of its rows.
fn ask_about_line(text: &str, grid: &Candidate) -> (Option<Error>, Vec<Lines>) {
    let Some(line) = grid.doubtful_line.clone().or_else(|| stray_row(text, grid)) else { return (None, Vec::new()) };
    let joined = line.start.min(grid.span.start)..line.end.max(grid.span.end);
    let between = line.end.min(grid.span.end)..line.start.max(grid.span.start);
    let [without, with] = [&grid.span, &joined].map(|span| lines_of(text, span));
    let (cause, hint, choices) = match text.get(between).is_none_or(is_blank) {
        true => (
            tr!("read-doubtful-row"),
            tr!("read-doubtful-row-hint", with = with, without = without),
            vec![without, with],
        ),
        false => (tr!("read-stray-row"), tr!("read-stray-row-hint", without = without), vec![without]),
    };
    (Some(Error::question(cause).with_hint(hint).at(Place::of(text, line.start))), choices)
}

/// A line near the grid that is as long as its lines are, and has the same characters.
fn stray_row(text: &str, grid: &Candidate) -> Option<Range<usize>> {
    let statements = &grid.parsed.as_ref().ok()?.statements;
    let own: Vec<&str> = text[grid.span.clone()].split(['\n', '\r']).filter(|line| !is_blank(line)).take(64).collect();
    let begins_a_line = text[..grid.span.start].chars().next_back().is_none_or(|c| matches!(c, '\n' | '\r'));
    if statements.has_size || !begins_a_line || own.iter().any(|line| sample(line).contains(['[', '{', '('])) {
        return None;
    }
    let characters: FxHashSet<char> = own.iter().flat_map(|line| sample(line).chars()).collect();
    // Rows whose floor is blank may have been trimmed, and cells of several characters differ in length.
    let length = |line: &str| line.trim_end().chars().count();
    let cells = |line: &str| line.split([' ', '\t', ',', ';']).filter(|cell| !cell.is_empty()).count();
    let (shortest, longest) = (own.iter().map(|line| length(line)).min()?, own.iter().map(|line| length(line)).max()?);
    let lengths = (2 * shortest).saturating_sub(longest).max(3)..=2 * longest - shortest;
    let is_row = |line: &&str| {
        let (known, strange): (FxHashSet<char>, FxHashSet<char>) =
            sample(line).chars().filter(|c| !c.is_whitespace()).partition(|c| characters.contains(c));
        let are_symbols =
            !known.is_empty() && strange.len() <= 3 && strange.iter().all(|c| lexicon::is_known(&c.to_string()));
        let has_width =
            lengths.contains(&length(line)) || cells(line) > 2 && own.iter().all(|row| cells(row) == cells(line));
        let is_statement = statements.exceeds(1) && numbers(line).is_some_and(|numbers| numbers.len() <= 4);
        are_symbols && has_width && !is_statement && numbers(line) != Some(vec![0, 1, 2, 3])
    };
    lines::around(text, &grid.span).concat().into_iter().find(is_row).map(|line| span(text, line))
}
