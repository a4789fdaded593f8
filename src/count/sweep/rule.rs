//! The transition rule: how each state of one level becomes states of the next.
//!
//! The rule reads a word from left to right and writes the new word as it goes. It keeps only the two ranks, never a
//! whole state. The **arms** of a node are its edges, its exit and the entry. A path uses none of them, or two:
//!
//! ```text
//! two edges out      . .  →  ( )        two edges in    ) (  →  . .
//! one in, one out      x  →  x                          ( ( … ) … )  →  . . … ( … )
//! an end, one out      .  →  *                          * ( … )      →  . . … *
//! ```
//!
//! The cases with `)` mirror those with `(`. An end of the path acts as a `*` that comes in. `( )`
//! would close a loop, and `* *` completes the path.

use super::graph::{ENTRY, EXIT};
use super::space::{Context, DONE, Ranks, StateSpace, Symbol};

/// The arms that a path uses at a node, one bit each: the edges in, the edges out, [`EXIT`] and [`ENTRY`].
pub type Choice = u8;

/// All that the rule needs to know about one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct StepShape {
    pub from: StateSpace,
    pub to: StateSpace,
    /// Where the node's edges lie in the cut.
    pub at: u8,
    pub ins: u8,
    pub outs: u8,
    pub has_exit: bool,
    pub is_entry: bool,
    /// Whether the entry was swept before this step.
    pub entered: bool,
}

impl StepShape {
    /// What a path may do at the node.
    pub fn choices(&self) -> impl Iterator<Item = Choice> + use<> {
        let entry = u8::from(self.is_entry) << ENTRY;
        let arms = ((1 << (self.ins + self.outs)) - 1) | u8::from(self.has_exit) << EXIT;
        let fits = move |choice: &Choice| matches!(choice.count_ones(), 0 | 2);
        (0..=arms).filter(move |choice| choice & !arms == 0).map(move |choice| choice | entry).filter(fits)
    }
}

/// When a node joins two arcs, a bracket outside the window changes too. This is that bracket, identified by the height
/// inside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Partner {
    None,
    /// An opening bracket was written as this symbol, on the guess that the node joins its arc.
    Left(u8, Symbol),
    /// The closing bracket is to be written as this symbol.
    Right(u8, Symbol),
}

/// How far the rule has come in the old word and in the new. Two equal scans have the same continuations.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Scan {
    from: Context,
    to: Context,
    partner: Partner,
    /// How many ends of the path the node must use. The new word has that many more stars.
    ends: u8,
    /// Whether the exit is still to be taken.
    may_exit: bool,
    /// Known once the window is passed.
    pub choice: Option<Choice>,
}

/// A [`Scan`], and the ranks so far of the old word and the new.
#[derive(Debug, Clone, Copy)]
pub struct Cursor {
    pub scan: Scan,
    pub from: usize,
    pub to: usize,
}

/// The rule for one step.
pub struct Rule {
    shape: StepShape,
    choices: Vec<Choice>,
    pub from: Ranks,
    pub to: Ranks,
}

impl Rule {
    pub fn new(shape: StepShape) -> Rule {
        Rule { shape, choices: shape.choices().collect(), from: Ranks::new(shape.from), to: Ranks::new(shape.to) }
    }

    /// The cursors before any symbol is read.
    pub fn beginnings(&self) -> impl Iterator<Item = Cursor> + '_ {
        let (fewest, most) = (u8::from(self.shape.is_entry), u8::from(self.shape.is_entry || self.shape.has_exit));
        (0..=2).flat_map(move |stars| (fewest..=most).map(move |ends| (stars, ends))).filter_map(|(stars, ends)| {
            let ((from, from_rank), (to, to_rank)) = (self.from.begin(stars)?, self.to.begin(stars + ends)?);
            let may_exit = stars == u8::from(self.shape.entered);
            let scan = Scan { from, to, partner: Partner::None, ends, may_exit, choice: None };
            Some(Cursor { scan, from: from_rank, to: to_rank })
        })
    }

    /// The old states that lead to [`DONE`], each with its choice: two stars meet, and nothing else is left.
    pub fn completions(&self) -> impl Iterator<Item = (usize, Choice)> + '_ {
        let StepShape { at, ins, outs, from, .. } = self.shape;
        let inward = move |choice: &&Choice| **choice >> ins & ((1 << outs) - 1) == 0;
        self.choices.iter().filter(inward).filter_map(move |&choice| {
            if choice == 0 {
                return Some((DONE, choice));
            }
            // With the entry still to come, the one star is an exit's, and there cannot be two exits.
            (choice >> EXIT & 1 == 0 || self.shape.entered).then_some(())?;
            let used = choice & ((1 << ins) - 1);
            let (mut context, mut rank) = self.from.begin(used.count_ones() as u8)?;
            for place in 0..from.width {
                let is_used = (at..at + ins).contains(&place) && used >> (place - at) & 1 == 1;
                let (next, more) = self.from.read(context, if is_used { Symbol::Star } else { Symbol::Empty })?;
                (context, rank) = (next, rank + more);
            }
            Some((rank, choice))
        })
    }

    /// How many symbols of the old word `scan` has read.
    pub fn place(scan: Scan) -> usize {
        usize::from(scan.from.at)
    }

    /// The number of endings, if each is copied unchanged. They then have consecutive ranks at both levels.
    #[inline]
    pub fn copied(&self, scan: Scan) -> Option<usize> {
        // Every old ending that can be reached is allowed at the new level. So if the numbers are equal, the sets are
        // equal.
        let endings = self.from.endings(scan.from);
        (scan.choice.is_some() && scan.partner == Partner::None && endings == self.to.endings(scan.to))
            .then_some(endings)
    }

    /// Each way to read one more symbol, or the whole window.
    #[inline]
    pub fn successors(&self, cursor: Cursor, visit: &mut impl FnMut(Cursor)) {
        let Scan { from, partner, choice, .. } = cursor.scan;
        if choice.is_none() && from.at == self.shape.at {
            return self.choices.iter().for_each(|&choice| self.cross(cursor, choice, visit));
        }
        for symbol in Symbol::ALL {
            let Some(cursor) = self.read(cursor, symbol) else { continue };
            let mut write = |symbol, partner| {
                if let Some(mut cursor) = self.write(cursor, symbol) {
                    cursor.scan.partner = partner;
                    visit(cursor);
                }
            };
            match (symbol, partner) {
                (Symbol::Close, Partner::Left(height, _)) if height == from.height => {}
                (Symbol::Close, Partner::Right(height, changed)) if height == from.height => {
                    write(changed, Partner::None)
                }
                (Symbol::Open, Partner::None) if choice.is_none() => {
                    write(symbol, partner);
                    if self.shape.ins + cursor.scan.ends >= 2 {
                        write(Symbol::Close, Partner::Left(from.height + 1, Symbol::Close));
                        write(Symbol::Star, Partner::Left(from.height + 1, Symbol::Star));
                    }
                }
                _ => write(symbol, partner),
            }
        }
    }

    /// Passes the window, with each set of symbols that `choice` can meet there.
    fn cross(&self, mut cursor: Cursor, choice: Choice, visit: &mut impl FnMut(Cursor)) {
        let Scan { ends, may_exit, .. } = cursor.scan;
        if (choice >> EXIT).count_ones() != u32::from(ends) || (choice >> EXIT & 1 == 1 && !may_exit) {
            return;
        }
        cursor.scan = Scan { choice: Some(choice), ends: 0, may_exit: false, ..cursor.scan };
        let met = [if ends == 1 { Symbol::Star } else { Symbol::Empty }, Symbol::Empty];
        self.read_edges_in(cursor, choice, 0, met, cursor.scan.from.height, visit);
    }

    /// Reads the edges in, from `arm` on. `met` holds the symbols so far, and `height` is the height before them.
    fn read_edges_in(
        &self,
        cursor: Cursor,
        choice: Choice,
        arm: u8,
        met: [Symbol; 2],
        height: u8,
        visit: &mut impl FnMut(Cursor),
    ) {
        if arm == self.shape.ins {
            return self.write_edges_out(cursor, choice >> arm, met, height).into_iter().for_each(visit);
        }
        let symbols = if choice >> arm & 1 == 1 { &Symbol::ALL[1..] } else { &Symbol::ALL[..1] };
        for &symbol in symbols {
            let Some(cursor) = self.read(cursor, symbol) else { continue };
            let mut met = met;
            if symbol != Symbol::Empty {
                met[usize::from(met[0] != Symbol::Empty)] = symbol;
            }
            self.read_edges_in(cursor, choice, arm + 1, met, height, visit);
        }
    }

    /// Joins what came in, and writes the edges out, of which those in `used` are on the path.
    fn write_edges_out(&self, mut cursor: Cursor, used: Choice, met: [Symbol; 2], height: u8) -> Option<Cursor> {
        use Symbol::{Close, Empty, Open, Star};
        let (given, guess, partner) = match met {
            [Empty, Empty] => ([Open, Close], Partner::None, Partner::None),
            [carried, Empty] => ([carried, Empty], Partner::None, Partner::None),
            [Close, Open] => ([Empty; 2], Partner::None, Partner::None),
            [Open, Open] => ([Empty; 2], Partner::None, Partner::Right(height + 2, Open)),
            [Close, Close] => ([Empty; 2], Partner::Left(height, Close), Partner::None),
            [Open, Star] | [Star, Open] => ([Empty; 2], Partner::None, Partner::Right(height + 1, Star)),
            [Close, Star] | [Star, Close] => ([Empty; 2], Partner::Left(height, Star), Partner::None),
            [Open, Close] | [Star, Star] | [Empty, _] => return None,
        };
        if std::mem::replace(&mut cursor.scan.partner, partner) != guess {
            return None;
        }
        let mut given = given.into_iter();
        (0..self.shape.outs).try_fold(cursor, |cursor, arm| {
            self.write(cursor, if used >> arm & 1 == 1 { given.next()? } else { Empty })
        })
    }

    #[inline]
    fn read(&self, cursor: Cursor, symbol: Symbol) -> Option<Cursor> {
        let (from, more) = self.from.read(cursor.scan.from, symbol)?;
        Some(Cursor { scan: Scan { from, ..cursor.scan }, from: cursor.from + more, ..cursor })
    }

    #[inline]
    fn write(&self, cursor: Cursor, symbol: Symbol) -> Option<Cursor> {
        let (to, more) = self.to.read(cursor.scan.to, symbol)?;
        Some(Cursor { scan: Scan { to, ..cursor.scan }, to: cursor.to + more, ..cursor })
    }
}
