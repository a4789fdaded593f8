//! Orders that read the grid by rows or by columns. They suit rooms, where every way forward looks alike.

use super::OrderSearch;
use crate::count::sweep::frontier::Window;
use crate::count::sweep::graph::Port;
use crate::maze::{Grid, Pos};
use crate::progress::Cancelled;

/// By rows or by columns, from each of four corners.
pub const READING_ORDERS: usize = 8;

/// A key that sorts positions in this `reading_order`.
fn position(pos: Pos, reading_order: usize) -> [usize; 2] {
    let row = if reading_order & 2 == 0 { pos.row } else { !pos.row };
    let col = if reading_order & 4 == 0 { pos.col } else { !pos.col };
    if reading_order & 1 == 0 { [row, col] } else { [col, row] }
}

impl OrderSearch<'_> {
    /// Tries the order that follows `reading_order` as nearly as it can.
    pub(super) fn straight(&mut self, grid: &Grid, outer_face: &[Port], reading_order: usize) -> Result<(), Cancelled> {
        let core = self.core;
        let position = |port: Port| position(grid.pos(core[port.node()].cell), reading_order);
        let (mut prefix, mut windows) = (self.begin(), Vec::new());
        let mut next = outer_face.iter().min_by_key(|&&port| position(port)).map(|&port| Window::first(core, port));
        while let Some(window) = next
            && self.place(&mut prefix, window)
        {
            self.progress.check()?;
            windows.push(window);
            next = prefix.frontier.windows(core, 1).min_by_key(|window| (!window.narrows(), position(window.port)));
        }
        if windows.len() == core.len() {
            (self.best, self.least) = (Some(windows), prefix.cost);
        }
        Ok(())
    }
}
