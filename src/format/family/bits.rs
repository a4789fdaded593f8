//! A number for each room, with a bit for each of its walls: usually N 1, E 2, S 4 and W 8, in hex.
//!
//! Two rooms share each inner wall, so the numbers themselves show whether they are of this kind,
//! and which bit is which side.

use super::rooms;
use crate::format::candidate::Parsed;
use crate::format::layout::{Layout, Splice};
use crate::format::statements::{AxisOrder, Statements};
use crate::format::symbols::SymbolGrid;
use crate::format::{Error, Place};
use crate::maze::{Dir, Pos};
use crate::text::tr;

/// The bits for north, east, south and west.
type Sides = [u8; 4];

const USUAL: Sides = [1, 2, 4, 8];

/// The rooms that `table` stands for, or `table` itself if its symbols are not wall bits.
pub fn expand(text: &str, table: Parsed) -> Result<Parsed, Error> {
    let Some(numbers) = Numbers::of(&table.symbols) else { return Ok(table) };
    let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| 1 << (code >> shift & 3)));
    let mut orders = [USUAL].into_iter().chain(orders.filter(|sides: &Sides| sides.iter().sum::<u8>() == 15));
    let Some(sides) =
        orders.find(|&sides| numbers.mismatches(sides).next().is_none() && numbers.is_enclosed(sides).is_some())
    else {
        let few = table.symbols.rows * table.symbols.cols / 8;
        return match numbers.mismatches(USUAL).next() {
            Some(pos) if numbers.is_enclosed(USUAL) == Some(true) && numbers.mismatches(USUAL).nth(few).is_none() => {
                let place = table.layout.map(|layout| Place::of(text, layout.locate(text, pos)));
                Err(Error::bad(tr!("read-rooms-disagree")).at(place))
            }
            _ => Ok(table),
        };
    };
    let set_is_wall = numbers.is_enclosed(sides) == Some(true);
    let [north, east, south, west] = sides;
    let has = |room, side: Dir| (numbers.at(room) & [north, south, west, east][side as usize] != 0) == set_is_wall;
    let mut parsed = rooms::from_sides([table.symbols.rows, table.symbols.cols], has)?;
    parsed.notes = table.notes;
    if (sides, set_is_wall) != (USUAL, true) {
        let id = if set_is_wall { "read-bits-are-walls" } else { "read-bits-are-openings" };
        parsed.notes.push(tr!(id, north = north, east = east, south = south, west = west));
    }
    let mut statements: Statements = table.statements;
    if !statements.has_size {
        statements.order = AxisOrder::ColumnFirst;
    }
    (statements.base, statements.in_rooms) = (Some(0), true);
    let layout = table.layout.map(|table_layout| Bits { table: table_layout, numbers, sides, set_is_wall });
    Ok(Parsed { statements, layout: layout.map(|bits| Box::new(bits) as _), ..parsed })
}

/// A grid whose symbols are all numbers below 16.
#[derive(Debug)]
struct Numbers {
    symbols: SymbolGrid,
    values: [u8; 256],
}

impl Numbers {
    fn of(symbols: &SymbolGrid) -> Option<Numbers> {
        let mut values = [0; 256];
        for id in symbols.ids() {
            let name = symbols.name(id);
            let value = u8::from_str_radix(name.trim_start_matches("0x"), if name.len() == 2 { 10 } else { 16 });
            values[usize::from(id)] = value.ok().filter(|&value| value < 16)?;
        }
        let uses_all_bits = values.iter().fold(0, |bits, value| bits | value) == 15;
        (uses_all_bits && symbols.ids().len() > 2).then(|| Numbers { symbols: symbols.clone(), values })
    }

    fn at(&self, pos: Pos) -> u8 {
        self.values[usize::from(self.symbols.at(pos))]
    }

    /// The rooms that disagree with the one above or to the left.
    fn mismatches(&self, [north, east, south, west]: Sides) -> impl Iterator<Item = Pos> + '_ {
        let has = |row, col, side: u8| self.at(Pos::new(row, col)) & side != 0;
        self.symbols.positions().filter(move |&Pos { row, col }| {
            row > 0 && has(row, col, north) != has(row - 1, col, south)
                || col > 0 && has(row, col, west) != has(row, col - 1, east)
        })
    }

    /// The value that nearly all bits of the outer wall have, if there is one.
    fn is_enclosed(&self, sides: Sides) -> Option<bool> {
        let (rows, cols) = (self.symbols.rows, self.symbols.cols);
        let set_outwards = |pos: Pos| {
            let outer = [pos.row == 0, pos.col + 1 == cols, pos.row + 1 == rows, pos.col == 0];
            sides.into_iter().zip(outer).filter(|&(side, is_outer)| is_outer && self.at(pos) & side != 0).count()
        };
        let (set, all) = (self.symbols.border().map(set_outwards).sum::<usize>(), 2 * (rows + cols));
        (set.min(all - set) <= all / 4).then_some(set * 2 > all)
    }
}

#[derive(Debug)]
struct Bits {
    table: Box<dyn Layout>,
    numbers: Numbers,
    sides: Sides,
    set_is_wall: bool,
}

impl Bits {
    /// The numbers for the walls of `cells`.
    fn numbers_for(&self, cells: &SymbolGrid) -> Result<SymbolGrid, Error> {
        let old = &self.numbers.symbols;
        let names: String = old.ids().into_iter().map(|id| old.name(id) + " ").collect();
        let spell = |value: u8| match names.split(' ').map(str::len).max() {
            _ if names.contains("0x") => format!("0x{value:X}"),
            Some(2) => value.to_string(),
            _ if names.contains(char::is_lowercase) => format!("{value:x}"),
            _ => format!("{value:X}"),
        };
        let mut alphabet = old.alphabet.clone();
        let ids = (0..16).map(|value| alphabet.id(&spell(value))).collect::<Result<Vec<_>, _>>()?;
        let id = |room: Pos| {
            let (row, col) = (2 * room.row + 1, 2 * room.col + 1);
            let around = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)];
            let set = around.map(|(row, col)| rooms::is_wall(cells, Pos::new(row, col)) == self.set_is_wall);
            let value: u8 = self.sides.into_iter().zip(set).map(|(side, set)| side * u8::from(set)).sum();
            if value == self.numbers.at(room) { old.at(room) } else { ids[usize::from(value)] }
        };
        SymbolGrid::new(old.positions().map(id).collect(), old.cols, alphabet)
    }
}

impl Layout for Bits {
    fn locate(&self, text: &str, pos: Pos) -> usize {
        self.table.locate(text, Pos::new(pos.row.saturating_sub(1) / 2, pos.col.saturating_sub(1) / 2))
    }

    fn rewrite(&self, text: &str, _: &SymbolGrid, new: &SymbolGrid) -> Vec<Splice> {
        self.numbers_for(new)
            .map(|numbers| self.table.rewrite(text, &self.numbers.symbols, &numbers))
            .unwrap_or_default()
    }
}
