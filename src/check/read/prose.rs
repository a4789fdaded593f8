//! Sorts the lines that are in no grid: a crash, an event, words and numbers, or runs for the [`Joiner`].

use super::join::Joiner;
use super::line::{self, Line};
use super::lines::End;
use super::tokens::{self, Token};
use super::words::{self, *};
use super::{Crash, Event, Item, Quote, Remark, Spelling, crash, events, grid, lack, runs};
use crate::maze::Maze;

#[derive(Clone)]
pub struct Prose<'a> {
    maze: &'a Maze,
    pub joiner: Joiner<'a>,
    pub is_in_crash: bool,
}

impl<'a> Prose<'a> {
    pub fn new(maze: &'a Maze) -> Prose<'a> {
        Prose { maze, joiner: Joiner::new(maze), is_in_crash: false }
    }

    pub fn line(&mut self, number: u32, text: &str, tokens: &[Token], end: End) {
        let quote = || Quote::new(number, text);
        if tokens.is_empty() {
            return self.joiner.has_gap = true;
        }
        if grid::is_whole_maze(text, self.maze) {
            return self.words(0, &Line::default(), quote);
        }
        let said = tokens::sense(tokens);
        if said & UNKNOWN != 0 && text.contains(char::REPLACEMENT_CHARACTER) {
            self.joiner.output.undecoded.get_or_insert_with(quote);
        }
        // The indented lines of a crash quote source code, which is full of pairs. One of them has the file and line.
        self.is_in_crash &= text.starts_with([' ', '\t']);
        let may_be_crash = said & (UNKNOWN | LOG) != 0 && tokens.len() > 1;
        let crash = may_be_crash.then(|| crash::crash(text.trim_end())).flatten();
        if let Some(crash) = self.is_in_crash.then_some(Crash::Quoted).or(crash) {
            self.is_in_crash = true;
            return self.joiner.give(Item::Crash(quote(), crash));
        }
        if let Some(event) = (said & LOG != 0).then(|| events::plain(number, tokens)).flatten() {
            return self.event(Some(event), end);
        }
        let line = line::parse(tokens, self.joiner.heading, self.maze);
        if line.runs.is_empty() {
            if let Some(lack) = lack::lack(text, tokens).filter(|_| said != 0 || !words::is_log(self.joiner.heading)) {
                self.joiner.lack(lack, quote);
            } else if !line.numbers.is_empty() && tokens[0].whole().is_some() {
                self.joiner.fill_label(number);
            }
            let colon = if said != 0 && tokens.last() == Some(&Token::Mark(':')) { COLON } else { 0 };
            // With no colon and no verb, `Shortest path` may be a title or a line of a menu.
            let has_verb = tokens.iter().any(|token| token.is_copula() || matches!(token, Token::Word("found", _)));
            let is_title = said & (SHORTEST | LONGEST) != 0 && colon == 0 && !has_verb && line.numbers.is_empty();
            return self.words(said | colon | if is_title { VAGUE } else { 0 }, &line, quote);
        }
        let is_solvable = line.remark == Some(Remark::Solvable);
        self.runs(number, text, tokens, line);
        if is_solvable {
            self.joiner.heading = said & !(GOAL | START);
        }
    }

    /// `None` is an event of a kind that is not known.
    pub fn event(&mut self, event: Option<Event>, end: End) {
        match event {
            Some(event) => self.joiner.give(Item::Event(Event { may_be_cut: end == End::Cut, ..event })),
            None => self.joiner.output.skipped += 1,
        }
    }

    fn runs(&mut self, number: u32, text: &str, tokens: &[Token], line: Line) {
        let (is_own_json, is_alone) = (text.starts_with(r#"{"index":""#), line.runs.len() == 1);
        self.joiner.is_in_brackets = runs::are_bracketed(tokens, &line.runs);
        let colon = tokens.iter().position(|token| matches!(token, Token::Mark(':' | '=')));
        let beside = |run: usize| line.numbers.partition_point(|&(other, _)| other < run);
        for (index, (mut run, label)) in line.runs.into_iter().enumerate() {
            if is_own_json && run.spelling == Spelling::Cells {
                run.spelling = Spelling::PlainCells;
            }
            let has_colon = colon.is_some_and(|colon| colon < run.span.start);
            let is_whole = !is_alone && (index > 0 || !self.joiner.is_in_piece);
            if self.joiner.run(number, run, label, has_colon, is_whole) {
                let numbers = line.numbers[beside(index)..beside(index + 1)].iter();
                let stated = numbers.map(|(_, found)| found.stated(Quote::new(number, text), 0, true));
                self.joiner.output.items.extend(stated.map(Item::Number));
            } else {
                self.joiner.output.first_skipped.get_or_insert_with(|| Quote::new(number, text));
            }
        }
        self.joiner.close_if_endless();
    }

    /// A line with no cells and no moves.
    fn words(&mut self, said: Sense, line: &Line, quote: impl Fn() -> Quote) {
        let (heading, joiner) = (self.joiner.heading, &mut self.joiner);
        if said & PATH != 0 {
            joiner.close();
        }
        match line.remark {
            _ if !line.numbers.is_empty() => {
                line.numbers
                    .iter()
                    .for_each(|(_, found)| joiner.give(Item::Number(found.stated(quote(), heading, false))));
            }
            Some(remark) => joiner.give(Item::Remark(quote(), remark)),
            None if line.is_unread && !(said == 0 && words::is_log(heading)) => joiner.give(Item::Unread(quote())),
            None => {
                joiner.output.skipped += 1;
                joiner.output.first_skipped.get_or_insert_with(quote);
            }
        }
        (joiner.has_gap, joiner.is_heading_new) = (true, true);
        // A length may stand between a heading and its path. A rule of dashes changes nothing.
        joiner.heading = match () {
            () if !line.numbers.is_empty() => (heading | said) & (PATH | SHORTEST | SO_FAR | LONGEST | VAGUE),
            () if said == 0 => heading,
            () => said,
        };
    }
}
