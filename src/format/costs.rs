//! Grids whose digits are costs.

use super::Error;
use super::candidate::Parsed;
use super::lexicon::Hint;
use super::remarks::Remarks;
use super::symbols::{Id, SymbolGrid};
use crate::maze::{Grid, Pos, Terrain};
use crate::text::tr;

/// The cost that a symbol stands for, if it is one of the digits 1 to 9.
pub fn terrain(id: Id) -> Option<Terrain> {
    char::from(id).to_digit(10).and_then(Terrain::new)
}

fn number(symbols: &SymbolGrid, id: Id) -> Option<f64> {
    symbols.name(id).parse().ok().filter(|number: &f64| number.is_finite())
}

/// 0, the negative numbers and `#`.
pub fn walls(symbols: &SymbolGrid) -> Vec<Id> {
    symbols
        .ids()
        .into_iter()
        .filter(|&id| id == b'#' || number(symbols, id).is_some_and(|number| number <= 0.0))
        .collect()
}

/// Whether a grid is mostly numbers, as a grid of costs is.
pub fn are_numbers(symbols: &SymbolGrid) -> bool {
    let numbers = symbols.ids().into_iter().filter(|&id| number(symbols, id).is_some());
    2 * numbers.map(|id| symbols.count(id)).sum::<usize>() >= symbols.rows * symbols.cols
}

/// Asks about `rest`, the symbols that are neither walls, ends nor costs. They would cost 1, which is right only for
/// plain floor, or where a person has named the walls.
pub fn question_others(symbols: &SymbolGrid, rest: &[Id], walls_are_named: bool, remarks: &mut Remarks) {
    let is_floor = |id| match number(symbols, id) {
        Some(number) => number <= 0.0,
        None => walls_are_named || symbols.hint(id) <= Hint::Floor,
    };
    if let Some(&id) = rest.iter().find(|&&id| !is_floor(id)) {
        let cause = tr!("read-not-a-cost", symbol = symbols.name(id));
        remarks.ask(cause, tr!("read-not-a-cost-hint"), symbols.places(id).next());
    }
}

/// Gives the cells of `grid` the costs that the file states.
pub fn fill(grid: &mut Grid, Parsed { symbols, footer, .. }: &Parsed) -> Result<(), Error> {
    if footer.has_costs {
        for row in 0..symbols.rows {
            let terrains = symbols.row(row).iter().map(|&id| terrain(id).unwrap_or_default());
            grid.fill_terrain(grid.cell(Pos::new(row, 0)), terrains);
        }
    }
    for &(pos, terrain) in &footer.end_costs {
        if !grid.contains(pos) || !grid.is_open(grid.cell(pos)) {
            return Err(Error::bad(tr!("read-cost-off-the-floor", row = pos.row, col = pos.col)));
        }
        grid.set_terrain(grid.cell(pos), terrain);
    }
    Ok(())
}
