//! A rectangle of symbols that have no roles yet: what every family of file is cut into.

use std::cmp::Reverse;
use std::sync::Arc;

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::Error;
use super::lexicon::{self, Hint};
use crate::maze::{Grid, Pos};
use crate::text::{grouped, tr};

/// A symbol's number. A single ASCII character is its own, so that plain text needs no translation.
pub type Id = u8;

const FIRST_NAMED: usize = 128;

/// The symbols of one file.
#[derive(Debug, Clone, Default)]
pub struct Alphabet {
    /// The names of the ids from `FIRST_NAMED` up.
    names: Vec<String>,
    ids: FxHashMap<String, Id>,
}

impl Alphabet {
    /// The id of the symbol with this spelling, which is added if it is new.
    #[inline]
    pub fn id(&mut self, spelling: &str) -> Result<Id, Error> {
        match spelling.as_bytes() {
            &[byte] => Ok(byte),
            _ => self.ids.get(spelling).copied().map_or_else(|| self.add(spelling), Ok),
        }
    }

    fn add(&mut self, spelling: &str) -> Result<Id, Error> {
        let name = lexicon::name(spelling);
        let id = match name.as_bytes() {
            &[byte] => byte,
            _ if name == lexicon::SPACE => b' ',
            _ => {
                let at = self.names.iter().position(|known| *known == name).unwrap_or(self.names.len());
                let id = Id::try_from(FIRST_NAMED + at).map_err(|_| too_many_symbols())?;
                self.names.resize(self.names.len().max(at + 1), name.into_owned());
                id
            }
        };
        self.ids.insert(spelling.into(), id);
        Ok(id)
    }

    /// The name that messages show and flags take.
    pub fn name(&self, id: Id) -> String {
        match usize::from(id).checked_sub(FIRST_NAMED) {
            Some(at) => self.names[at].clone(),
            None => lexicon::name(&char::from(id).to_string()).into_owned(),
        }
    }
}

pub fn too_many_symbols() -> Error {
    Error::bad(tr!("read-too-many-symbols"))
}

/// The rectangle. Its rows lie `stride` apart in `data`, which may be the file itself.
#[derive(Debug, Clone)]
pub struct SymbolGrid {
    pub rows: usize,
    pub cols: usize,
    pub alphabet: Alphabet,
    /// The middle of each patch, for the symbols whose patches each count as one mark.
    pub dots: Vec<(Id, Pos)>,
    stride: usize,
    data: Arc<Vec<Id>>,
    counts: [usize; 256],
}

impl SymbolGrid {
    /// A grid of `cells`, row after row.
    pub fn new(cells: Vec<Id>, cols: usize, alphabet: Alphabet) -> Result<SymbolGrid, Error> {
        let rows = cells.len().checked_div(cols).unwrap_or(0);
        SymbolGrid::over(Arc::new(cells), (rows, cols), cols, alphabet)
    }

    /// A grid that shares `data`.
    pub fn over(
        data: Arc<Vec<Id>>,
        size: (usize, usize),
        stride: usize,
        alphabet: Alphabet,
    ) -> Result<SymbolGrid, Error> {
        let (rows, cols) = size;
        Grid::check_size(rows, cols)?;
        let mut symbols = SymbolGrid { rows, cols, alphabet, dots: Vec::new(), stride, data, counts: [0; 256] };
        symbols.counts = tally((0..rows).map(|row| symbols.row(row)));
        Ok(symbols)
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[Id] {
        &self.data[row * self.stride..][..self.cols]
    }

    #[inline]
    pub fn at(&self, pos: Pos) -> Id {
        self.row(pos.row)[pos.col]
    }

    /// The symbol at `pos`, if that is inside.
    pub fn get(&self, pos: Pos) -> Option<Id> {
        (pos.row < self.rows && pos.col < self.cols).then(|| self.at(pos))
    }

    pub fn count(&self, id: Id) -> usize {
        self.counts[usize::from(id)]
    }

    pub fn name(&self, id: Id) -> String {
        self.alphabet.name(id)
    }

    /// Text that stands for the symbol, where the file has no example.
    pub fn spelling(&self, id: Id) -> String {
        match self.name(id) {
            name if name == lexicon::EMPTY => String::new(),
            name if name == lexicon::SPACE => " ".into(),
            name => name,
        }
    }

    pub fn hint(&self, id: Id) -> Hint {
        lexicon::hint(&self.name(id))
    }

    /// The place of `pos` in reading order.
    pub fn index(&self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    pub fn pos(&self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    pub fn neighbours(&self, Pos { row, col }: Pos) -> impl Iterator<Item = Pos> + '_ {
        let beside = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
        beside.into_iter().map(|(row, col)| Pos::new(row, col)).filter(|&pos| self.get(pos).is_some())
    }

    /// The cells, by index, that can be reached from `start` over floor.
    pub fn reach(&self, start: Pos, is_floor: impl Fn(Id) -> bool) -> FixedBitSet {
        let mut reached = FixedBitSet::with_capacity(self.rows * self.cols);
        reached.insert(self.index(start));
        let is_floor: [bool; 256] = std::array::from_fn(|id| is_floor(id as Id));
        // A stack follows one corridor at a time, which is twice as fast as a queue.
        let mut stack = vec![[start.row as u32, start.col as u32]];
        while let Some([row, col]) = stack.pop() {
            self.neighbours(Pos::new(row as usize, col as usize)).for_each(|next| {
                if is_floor[usize::from(self.at(next))] && !reached.put(self.index(next)) {
                    stack.push([next.row as u32, next.col as u32]);
                }
            });
        }
        reached
    }

    /// The symbols that occur, the most frequent first.
    pub fn ids(&self) -> Vec<Id> {
        let mut ids: Vec<Id> = (0..=Id::MAX).filter(|&id| self.count(id) > 0).collect();
        ids.sort_by_key(|&id| Reverse(self.count(id)));
        ids
    }

    /// The symbol that a person means by `text`. Its case matters only where both cases occur.
    pub fn find(&self, text: &str) -> Option<Id> {
        let (ids, name) = (self.ids(), lexicon::name(text));
        let exact = ids.iter().find(|&&id| self.name(id) == name);
        exact.or_else(|| ids.iter().find(|&&id| lexicon::key(&self.name(id)) == lexicon::key(&name))).copied()
    }

    /// The cells that hold `id`, in reading order.
    pub fn places(&self, id: Id) -> impl Iterator<Item = Pos> + '_ {
        let in_row = move |row| memchr::memchr_iter(id, self.row(row)).map(move |col| Pos::new(row, col));
        (0..self.rows).flat_map(in_row).take(self.count(id))
    }

    /// The cells that `id` marks as ends: the middles of its dots, or else all that hold it.
    pub fn marks(&self, id: Id) -> impl Iterator<Item = Pos> + '_ {
        let dots = self.dots.iter().filter(move |dot| dot.0 == id).map(|dot| dot.1);
        let cells = dots.clone().next().is_none().then(|| self.places(id));
        dots.chain(cells.into_iter().flatten())
    }

    /// Every cell, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + '_ {
        (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    /// The outermost cells, in reading order.
    pub fn border(&self) -> impl Iterator<Item = Pos> + '_ {
        (0..self.rows).flat_map(move |row| {
            let step = if row == 0 || row + 1 == self.rows { 1 } else { (self.cols - 1).max(1) };
            (0..self.cols).step_by(step).map(move |col| Pos::new(row, col))
        })
    }

    /// The top left and bottom right cells.
    pub fn corners(&self) -> [Pos; 2] {
        [Pos::new(0, 0), Pos::new(self.rows - 1, self.cols - 1)]
    }

    /// Whether it has a generator's pattern: a post of `wall` at every even row and column, a
    /// room at every odd one, and enough openings to join the rooms.
    pub fn is_carved(&self, wall: Id) -> bool {
        let has_shape = [self.rows, self.cols].iter().all(|&side| side >= 7 && side % 2 == 1);
        let every_other = |first| {
            let in_row = move |row| (first..self.cols).step_by(2).map(move |col| self.at(Pos::new(row, col)));
            (first..self.rows).step_by(2).flat_map(in_row)
        };
        let rooms = (self.rows / 2) * (self.cols / 2);
        has_shape
            && every_other(0).all(|id| id == wall)
            && every_other(1).all(|id| id != wall)
            && self.rows * self.cols - self.count(wall) >= 2 * rooms - 1
    }

    /// A grid with a wall wherever one of `walls` stands.
    pub fn grid(&self, walls: &[Id]) -> Grid {
        let mut grid = Grid::new(self.rows, self.cols).expect("the size has been checked");
        let is_wall: [bool; 256] = std::array::from_fn(|id| walls.contains(&(id as Id)));
        for row in 0..self.rows {
            let ids = self.row(row).iter();
            match *walls {
                // A comparison takes many cells at a time, which a look-up cannot.
                [wall] => grid.fill_row(row, ids.map(|&id| id == wall)),
                _ => grid.fill_row(row, ids.map(|&id| is_wall[usize::from(id)])),
            }
        }
        grid
    }

    /// The symbols and their counts, for a message: `'#' (120), 'M' (1)`.
    pub fn list(&self) -> String {
        let entries = self.ids().into_iter().map(|id| format!("'{}' ({})", self.name(id), grouped(self.count(id))));
        entries.collect::<Vec<_>>().join(", ")
    }
}

/// How often each id occurs. A maze has few symbols, and counting each of those met so far in
/// vector registers is many times faster than a histogram, which is left for rows with a new one.
pub fn tally<'a>(rows: impl Iterator<Item = &'a [Id]>) -> [usize; 256] {
    const FEW: usize = 6;
    let mut counts = [0; 256];
    let mut met: Vec<Id> = Vec::new();
    for part in rows.flat_map(|row| row.chunks(1 << 13)) {
        let (mut found, mut left) = ([0; FEW], part.len());
        for (found, &id) in found.iter_mut().zip(&met) {
            *found = if left > 0 { memchr::memchr_iter(id, part).count() } else { 0 };
            left -= *found;
        }
        if left == 0 {
            met.iter().zip(found).for_each(|(&id, found)| counts[usize::from(id)] += found);
            continue;
        }
        for &id in part {
            if counts[usize::from(id)] == 0 {
                met.push(id);
            }
            counts[usize::from(id)] += 1;
        }
        met.sort_by_key(|&id| Reverse(counts[usize::from(id)]));
    }
    counts
}
