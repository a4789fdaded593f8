//! Dots of colour in a picture with a cell for each pixel. Each may mark one end.

use super::pixels::LIGHT;
use crate::format::symbols::{Id, SymbolGrid};
use crate::maze::Pos;

/// A colour with more patches than this is a pattern.
const MOST_DOTS: usize = 16;

/// The middle of each dot, for the colours that are only dots.
pub fn find(symbols: &SymbolGrid) -> Vec<(Id, Pos)> {
    let colours = symbols.ids().into_iter().filter(|&id| id > LIGHT);
    colours.flat_map(|id| middles(symbols, id).into_iter().flatten().map(move |pos| (id, pos))).collect()
}

/// `None` if a patch of `colour` spans over a quarter of the picture, as a drawn path or a wall does.
fn middles(symbols: &SymbolGrid, colour: Id) -> Option<Vec<Pos>> {
    let widest = symbols.rows.max(symbols.cols) / 4;
    let mut rest: Vec<Pos> = (symbols.count(colour) <= widest * widest).then(|| symbols.places(colour).collect())?;
    let mut middles = Vec::new();
    while let Some(&first) = rest.first() {
        let joined = symbols.reach(first, |id| id == colour);
        let patch: Vec<Pos> = rest.extract_if(.., |pos| joined.contains(symbols.index(*pos))).collect();
        let (left, right) = (patch.iter().map(|pos| pos.col).min()?, patch.iter().map(|pos| pos.col).max()?);
        let (top, bottom) = (first.row, patch.last()?.row);
        if (bottom - top).max(right - left) >= widest || middles.len() == MOST_DOTS {
            return None;
        }
        let centre = Pos::new(top.midpoint(bottom), left.midpoint(right));
        middles.extend(patch.into_iter().min_by_key(|pos| pos.distance(centre)));
    }
    Some(middles)
}
