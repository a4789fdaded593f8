//! What a family of files offers: a grid, with the text that it uses.

use std::ops::Range;

use super::footer::Footer;
use super::layout::Layout;
use super::statements::Statements;
use super::symbols::{SymbolGrid, too_many_symbols};
use super::{Error, lexicon};

/// The most candidates that one family offers. It bounds the time that a file of many pieces takes.
pub const MAX_CANDIDATES: usize = 500;

/// More different symbols than this are data of some other kind.
const MAX_SYMBOLS: usize = 24;

/// A part of a text that may be the maze.
pub struct Candidate {
    /// The bytes of the text that it uses.
    pub span: Range<usize>,
    /// Its rows and columns.
    pub size: [usize; 2],
    /// A grid with a broken row is still a candidate, so that a smaller one cannot win in its place.
    pub parsed: Result<Parsed, Error>,
    /// Whether it would pass for a maze in the middle of other text.
    pub is_serious: bool,
    /// A line that touches the grid and has its width, but is not written like its rows.
    pub doubtful_line: Option<Range<usize>>,
}

impl Candidate {
    /// `size` counts only if the grid is broken.
    pub fn new(span: Range<usize>, size: [usize; 2], parsed: Result<Parsed, Error>) -> Candidate {
        let has_few_symbols = |parsed: &Parsed| parsed.symbols.ids().len() <= MAX_SYMBOLS;
        let parsed = parsed.and_then(|parsed| Some(parsed).filter(has_few_symbols).ok_or_else(too_many_symbols));
        let (size, is_like_a_maze) = match &parsed {
            Ok(Parsed { symbols, .. }) => ([symbols.rows, symbols.cols], symbols.ids().len() > 1 && repeats(symbols)),
            Err(error) => (size, *error != too_many_symbols()),
        };
        Candidate { span, size, parsed, is_serious: is_like_a_maze && size[0].min(size[1]) >= 3, doubtful_line: None }
    }

    pub fn cells(&self) -> usize {
        self.size[0].saturating_mul(self.size[1])
    }
}

/// Whether a few symbols fill the grid, as they do not in a table of data.
pub fn repeats(symbols: &SymbolGrid) -> bool {
    let strange = symbols.ids().into_iter().filter(|&id| !lexicon::is_known(&symbols.name(id))).count();
    strange <= 1 || 2 * strange < symbols.rows * symbols.cols
}

/// A grid of symbols, and what else its file tells.
#[derive(Debug)]
pub struct Parsed {
    pub symbols: SymbolGrid,
    /// Where the cells are in the text, if they can be edited there.
    pub layout: Option<Box<dyn Layout>>,
    pub statements: Statements,
    /// The names of the wall symbols, where the family fixes them.
    pub walls: Option<&'static [&'static str]>,
    /// Why those walls may be the wrong ones, and what to do about it.
    pub wall_doubt: Option<(String, String)>,
    /// Whether the file is written just as this program writes native text or a 0/1 grid. A saved maze must open
    /// again with no question, so no rival reading counts against such a file.
    pub is_own: bool,
    pub ends: EndRule,
    /// What the last lines say, and the flags that can say the same.
    pub footer: Footer,
    pub thin_walls: bool,
    pub notes: Vec<String>,
}

/// How a family of files gives its ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EndRule {
    /// By markers, by numbers, or by the shape of the border.
    Usual,
    /// As usual, and a closed maze runs from its last room to its first.
    CornerRooms,
    /// By markers alone.
    Markers,
    /// Nothing in the file can mean an end.
    Never,
}

impl Parsed {
    pub fn new(symbols: SymbolGrid) -> Parsed {
        Parsed {
            symbols,
            layout: None,
            statements: Statements::default(),
            walls: None,
            wall_doubt: None,
            is_own: false,
            ends: EndRule::Usual,
            footer: Footer::default(),
            thin_walls: false,
            notes: Vec::new(),
        }
    }
}
