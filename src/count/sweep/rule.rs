//! The transition rule: how each state of one level becomes states of the next.
//!
//! The rule reads a word from left to right and writes the new word as it goes, so it can follow
//! both ranks without ever holding a state. A node uses none of its arms, or two:
//!
//! ```text
//! two edges out      . .  →  ( )        two edges in    ) (  →  . .
//! one in, one out      x  →  x                          ( ( … ) … )  →  . . … ( … )
//! an end, one out      .  →  *                          * ( … )      →  . . … *
//! ```
//!
//! The cases with `)` mirror those with `(`. An end of the path acts as a `*` that comes in. `( )`
//! would close a loop, and `* *` completes the path.

use super::space::{Context, DONE, Ranks, Space, Symbol};
use super::web::{ENTRY, EXIT};

/// The arms that a path uses at a node, one bit each: the edges in, the edges out, [`EXIT`] and [`ENTRY`].
pub type Choice = u8;

/// All that the rule needs to know about one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    pub from: Space,
    pub to: Space,
    /// Where the node's edges lie in the cut.
    pub at: u8,
    pub ins: u8,
    pub outs: u8,
    pub has_exit: bool,
    pub is_entry: bool,
    /// Whether the entry was swept before this step.
    pub entered: bool,
}

impl Shape {
    /// What a path may do at the node.
    pub fn choices(&self) -> impl Iterator<Item = Choice> + use<> {
        let entry = u8::from(self.is_entry) << ENTRY;
        let arms = ((1 << (self.ins + self.outs)) - 1) | u8::from(self.has_exit) << EXIT;
        let fits = move |choice: &Choice| matches!(choice.count_ones(), 0 | 2);
        (0..=arms).filter(move |choice| choice & !arms == 0).map(move |choice| choice | entry).filter(fits)
    }
}

/// A bracket outside the window that a join changes, known by the height inside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Far {
    None,
    /// An opening bracket was written as this symbol, on the guess that the node joins its arc.
    Left(u8, Symbol),
    /// The closing bracket is to be written as this symbol.
    Right(u8, Symbol),
}

/// Where the rule stands in the old word and in the new. Equal readings go on alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Reading {
    from: Context,
    to: Context,
    far: Far,
    /// The ends of the path that the node must use: the new word has that many more stars.
    ends: u8,
    /// Whether the exit is still to be taken.
    may_exit: bool,
    /// Known once the window is passed.
    pub choice: Option<Choice>,
}

/// A [`Reading`], and the ranks so far of the old word and the new.
#[derive(Debug, Clone, Copy)]
pub struct Cursor {
    pub reading: Reading,
    pub from: usize,
    pub to: usize,
}

/// The rule for one step.
pub struct Rule {
    shape: Shape,
    choices: Vec<Choice>,
    pub from: Ranks,
    pub to: Ranks,
}

impl Rule {
    pub fn new(shape: Shape) -> Rule {
        Rule { shape, choices: shape.choices().collect(), from: Ranks::new(shape.from), to: Ranks::new(shape.to) }
    }

    /// The cursors before any symbol is read.
    pub fn beginnings(&self) -> impl Iterator<Item = Cursor> + '_ {
        let (fewest, most) = (u8::from(self.shape.is_entry), u8::from(self.shape.is_entry || self.shape.has_exit));
        (0..=2).flat_map(move |stars| (fewest..=most).map(move |ends| (stars, ends))).filter_map(|(stars, ends)| {
            let ((from, from_rank), (to, to_rank)) = (self.from.begin(stars)?, self.to.begin(stars + ends)?);
            let may_exit = stars == u8::from(self.shape.entered);
            let reading = Reading { from, to, far: Far::None, ends, may_exit, choice: None };
            Some(Cursor { reading, from: from_rank, to: to_rank })
        })
    }

    /// The old states that lead to [`DONE`], each with its choice: two stars meet, and nothing else is left.
    pub fn completions(&self) -> impl Iterator<Item = (usize, Choice)> + '_ {
        let Shape { at, ins, outs, from, .. } = self.shape;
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

    /// How many symbols of the old word `reading` has behind it.
    pub fn place(reading: Reading) -> usize {
        usize::from(reading.from.at)
    }

    /// The number of endings, if each is copied unchanged. They then have consecutive ranks at both levels.
    #[inline]
    pub fn copied(&self, reading: Reading) -> Option<usize> {
        // Old endings are all allowed at the new level, or cannot be reached, so equal numbers mean equal sets.
        let endings = self.from.endings(reading.from);
        (reading.choice.is_some() && reading.far == Far::None && endings == self.to.endings(reading.to))
            .then_some(endings)
    }

    /// Each way to read one more symbol, or the whole window.
    #[inline]
    pub fn successors(&self, cursor: Cursor, visit: &mut impl FnMut(Cursor)) {
        let Reading { from, far, choice, .. } = cursor.reading;
        if choice.is_none() && from.at == self.shape.at {
            return self.choices.iter().for_each(|&choice| self.cross(cursor, choice, visit));
        }
        for symbol in Symbol::ALL {
            let Some(cursor) = self.read(cursor, symbol) else { continue };
            let mut write = |symbol, far| {
                if let Some(mut cursor) = self.write(cursor, symbol) {
                    cursor.reading.far = far;
                    visit(cursor);
                }
            };
            match (symbol, far) {
                (Symbol::Close, Far::Left(height, _)) if height == from.height => {}
                (Symbol::Close, Far::Right(height, changed)) if height == from.height => write(changed, Far::None),
                (Symbol::Open, Far::None) if choice.is_none() => {
                    write(symbol, far);
                    if self.shape.ins + cursor.reading.ends >= 2 {
                        write(Symbol::Close, Far::Left(from.height + 1, Symbol::Close));
                        write(Symbol::Star, Far::Left(from.height + 1, Symbol::Star));
                    }
                }
                _ => write(symbol, far),
            }
        }
    }

    /// Passes the window, with each set of symbols that `choice` can meet there.
    fn cross(&self, mut cursor: Cursor, choice: Choice, visit: &mut impl FnMut(Cursor)) {
        let Reading { ends, may_exit, .. } = cursor.reading;
        if (choice >> EXIT).count_ones() != u32::from(ends) || (choice >> EXIT & 1 == 1 && !may_exit) {
            return;
        }
        cursor.reading = Reading { choice: Some(choice), ends: 0, may_exit: false, ..cursor.reading };
        let met = [if ends == 1 { Symbol::Star } else { Symbol::Empty }, Symbol::Empty];
        self.take_in(cursor, choice, 0, met, cursor.reading.from.height, visit);
    }

    /// Reads the edges in, from `arm` on. `met` holds the symbols so far, and `height` is the height before them.
    fn take_in(
        &self,
        cursor: Cursor,
        choice: Choice,
        arm: u8,
        met: [Symbol; 2],
        height: u8,
        visit: &mut impl FnMut(Cursor),
    ) {
        if arm == self.shape.ins {
            return self.give_out(cursor, choice >> arm, met, height).into_iter().for_each(visit);
        }
        let symbols = if choice >> arm & 1 == 1 { &Symbol::ALL[1..] } else { &Symbol::ALL[..1] };
        for &symbol in symbols {
            let Some(cursor) = self.read(cursor, symbol) else { continue };
            let mut met = met;
            if symbol != Symbol::Empty {
                met[usize::from(met[0] != Symbol::Empty)] = symbol;
            }
            self.take_in(cursor, choice, arm + 1, met, height, visit);
        }
    }

    /// Joins what came in, and writes the edges out, of which those in `used` are on the path.
    fn give_out(&self, mut cursor: Cursor, used: Choice, met: [Symbol; 2], height: u8) -> Option<Cursor> {
        use Symbol::{Close, Empty, Open, Star};
        let (given, guess, far) = match met {
            [Empty, Empty] => ([Open, Close], Far::None, Far::None),
            [carried, Empty] => ([carried, Empty], Far::None, Far::None),
            [Close, Open] => ([Empty; 2], Far::None, Far::None),
            [Open, Open] => ([Empty; 2], Far::None, Far::Right(height + 2, Open)),
            [Close, Close] => ([Empty; 2], Far::Left(height, Close), Far::None),
            [Open, Star] | [Star, Open] => ([Empty; 2], Far::None, Far::Right(height + 1, Star)),
            [Close, Star] | [Star, Close] => ([Empty; 2], Far::Left(height, Star), Far::None),
            [Open, Close] | [Star, Star] | [Empty, _] => return None,
        };
        if std::mem::replace(&mut cursor.reading.far, far) != guess {
            return None;
        }
        let mut given = given.into_iter();
        (0..self.shape.outs).try_fold(cursor, |cursor, arm| {
            self.write(cursor, if used >> arm & 1 == 1 { given.next()? } else { Empty })
        })
    }

    #[inline]
    fn read(&self, cursor: Cursor, symbol: Symbol) -> Option<Cursor> {
        let (from, more) = self.from.read(cursor.reading.from, symbol)?;
        Some(Cursor { reading: Reading { from, ..cursor.reading }, from: cursor.from + more, ..cursor })
    }

    #[inline]
    fn write(&self, cursor: Cursor, symbol: Symbol) -> Option<Cursor> {
        let (to, more) = self.to.read(cursor.reading.to, symbol)?;
        Some(Cursor { reading: Reading { to, ..cursor.reading }, to: cursor.to + more, ..cursor })
    }
}
