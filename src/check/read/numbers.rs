//! The lengths and totals that a line states.

use super::Quote;
use super::tokens::Token::{self, Close, Mark, Number, Word};
use super::tokens::sense;
use super::words::*;

/// What a number measures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Length,
    /// A length that is said to count cells.
    Cells,
    /// The steps of a path, or perhaps of the search.
    Steps,
    Total,
    /// A length or a total.
    Bare,
}

/// A number that an answer states.
#[derive(Debug, Clone)]
pub struct Stated {
    pub quote: Quote,
    /// Without commas.
    pub digits: String,
    pub measure: Measure,
    /// Which of `length`, `moves`, `steps` and `distance` it is called. A program may count cells for one, and moves for another.
    pub wording: Sense,
    pub role: Option<Role>,
    /// Whether its words say that its steps are those of the path.
    pub is_exact: bool,
    /// Whether its words may be about something else than a whole path, or all the paths.
    pub is_vague: bool,
    /// Whether it is on the line of a path. It then comes before that path.
    pub is_beside_path: bool,
}

impl Stated {
    /// Whether it cannot be a total.
    pub fn is_length(&self) -> bool {
        !matches!(self.measure, Measure::Total | Measure::Bare)
    }

    pub fn is_called_moves(&self) -> bool {
        self.wording & MOVES != 0
    }
}

/// A number on a line, and the sense of its words.
#[derive(Debug)]
pub struct Found<'a> {
    digits: &'a str,
    measure: Measure,
    said: Sense,
    is_vague: bool,
}

impl Found<'_> {
    pub fn stated(&self, quote: Quote, heading: Sense, is_beside_path: bool) -> Stated {
        let role = Role::of(self.said).or(Role::of(heading).filter(|_| heading & VAGUE == 0));
        let (digits, wording) = (self.digits.replace(',', ""), self.said & (LENGTH | MOVES | STEPS | EXACT));
        // From one end to the other, a distance may be as the crow flies.
        let is_exact = self.said & (EXACT | START | GOAL) == EXACT;
        Stated {
            quote,
            digits,
            measure: self.measure,
            wording,
            role,
            is_exact,
            is_vague: self.is_vague,
            is_beside_path,
        }
    }
}

/// The numbers among `tokens` that measure a path or count paths.
pub fn numbers<'a>(tokens: &[Token<'a>], heading: Sense, is_beside_path: bool) -> Vec<Found<'a>> {
    let (mut numbers, mut from) = (Vec::new(), 0);
    let is_number = |token: &&Token| matches!(token, Number(_));
    let is_only_number = tokens.iter().filter(is_number).count() == 1;
    for (at, token) in tokens.iter().enumerate() {
        let &Number(digits) = token else { continue };
        let (before, after) = (&tokens[from.min(at)..at], &tokens[at + 1..]);
        let before = before.rsplit(ends_clause).next().unwrap_or_default();
        let unit = unit(after);
        let is_ordinal = match before {
            [.., Word("第", _)] | [.., Mark('#')] => true,
            _ if after.first() == Some(&Mark(':')) && sense(before) & MEASURES == 0 => true,
            [.., Word(_, sense)] => {
                sense & ORDINAL != 0 && (unit.is_empty() || unit.len() > 1) && self::sense(before) & SHORTEST == 0
            }
            [] => matches!(after, [Mark('.'), _, ..] | [Close, ..]),
            _ => false,
        };
        from = at + 1 + unit.len();
        let said = sense(before) | sense(unit);
        // A number on a line of its own takes its sense from the heading, if that has any to give.
        let is_headed = tokens.len() == 1 && heading & (MEASURES | SHORTEST | LONGEST | COUNT | LOG) != 0;
        let said = if is_headed { heading } else { said };
        // `5x8` and `3/4` are no lengths.
        let is_in_formula = matches!(after, [Word("x", _) | Mark('*' | '×' | '/' | '%'), ..])
            || matches!(before, [.., Word("x", _) | Mark('*' | '×' | '/')]);
        // In `0 is a path` and `0 for a path`, the number is a symbol of the maze.
        let is_verb =
            |token: &Token| token.sense() & MEANS != 0 || token.is_copula() || matches!(token, Word("for", _));
        let is_symbol = after.first().is_some_and(is_verb) && sense(before) & MEASURES == 0;
        let Some(measure) = measure(said & !EXACT, sense(unit), is_beside_path) else { continue };
        let has_other_unit = after.first().is_some_and(|next| next.sense() & !(FILLER | ORDINAL) != 0);
        let is_stray = measure == Measure::Bare && (!is_only_number || is_beside_path || has_other_unit);
        if !(is_ordinal || is_in_formula || is_symbol || is_stray) {
            numbers.push(Found { digits, measure, said, is_vague: is_vague(tokens, at, measure, said) });
        }
    }
    numbers
}

fn ends_clause(token: &Token) -> bool {
    matches!(token, Mark(',' | ';' | '|'))
}

/// Whether the words around the number at `at` may narrow it: `2 paths are blocked`, `2 paths have 6 moves`.
fn is_vague(tokens: &[Token], at: usize, measure: Measure, said: Sense) -> bool {
    // No label is longer, and a line may be very long.
    let (earlier, later) = (&tokens[at.saturating_sub(20)..at], &tokens[at + 1..tokens.len().min(at + 20)]);
    let before = earlier.rsplit(ends_clause).next().unwrap_or_default();
    let after = later.split(ends_clause).next().unwrap_or_default();
    let has_number = before.iter().chain(after).any(|token| matches!(token, Number(_)));
    let clause = said | if has_number { 0 } else { sense(after) };
    let may_be_other = match measure {
        // In a menu, `2 shortest path` counts nothing.
        Measure::Total => has_number || said & (MANY | COUNT) == 0 && tokens[at] != Number("1"),
        // It may be a sum, or the length of another path than the latest.
        _ => {
            sense(before) & MANY != 0 && has_number
                || said & COUNT != 0 && before.iter().any(|token| matches!(token, Word("all" | "所有", _)))
                || sense(earlier) & !said & SHORTEST != 0
        }
    };
    may_be_other || before.contains(&Mark('/')) || clause & (VAGUE | AXIS | DIRECTION | SO_FAR | NOT | LOG) != 0
}

/// The words after a number, up to the one that says what it counts: `different paths`, `ms`, `cells visited`.
fn unit<'a, 'b>(after: &'b [Token<'a>]) -> &'b [Token<'a>] {
    let words = after.iter().take(4).take_while(|token| token.sense() != 0).count();
    let is_label =
        matches!(after.get(words), Some(Mark('=') | Number(_))) || matches!(after[words..], [Mark(':'), Number(_), ..]);
    let noun = after[..words].iter().position(|token| token.sense() & (MEASURES | PATH | LOG) != 0);
    match noun {
        Some(noun) if !is_label || noun + 1 < words => {
            let has_verb = after.get(noun + 1).is_some_and(|next| next.sense() & (LOG | PATH) != 0);
            &after[..noun + 1 + usize::from(has_verb)]
        }
        _ => &[],
    }
}

fn measure(said: Sense, unit: Sense, is_beside_path: bool) -> Option<Measure> {
    let noun = if unit != 0 { unit } else { said };
    let is_of_path = is_beside_path || said & (PATH | SHORTEST) != 0;
    Some(match () {
        () if noun & (LOG | BACK) != 0 && noun & LENGTH == 0 || is_log(said) => return None,
        () if noun & CELLS != 0 => return (is_of_path && said & UNKNOWN == 0).then_some(Measure::Cells),
        () if noun & (LENGTH | STEPS) != 0 && is_of_path => Measure::Length,
        () if noun & LENGTH != 0 && said & MAZE != 0 => return None,
        () if noun & LENGTH != 0 && said & UNKNOWN == 0 && said & (GO | COUNT) != GO | COUNT => Measure::Length,
        () if noun & (LENGTH | STEPS) != 0 => Measure::Steps,
        () if noun & MANY != 0 && said & LONGEST == 0 => Measure::Total,
        () if noun & PATH != 0 && (unit != 0 || said & COUNT != 0) => Measure::Total,
        () if said & (SHORTEST | LONGEST) != 0 && said & UNKNOWN == 0
            || said & (SHORTEST | PATH) == SHORTEST | PATH =>
        {
            Measure::Length
        }
        () if said & !(PATH | ORDINAL | RESULT | COUNT | FILLER) == 0
            && (said == 0 || said & (PATH | RESULT | COUNT) != 0) =>
        {
            Measure::Bare
        }
        () => return None,
    })
}
