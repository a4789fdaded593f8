//! Orders that read the grid by rows or by columns. They suit rooms, where every way forward looks alike.

use super::Search;
use crate::count::sweep::frontier::Window;
use crate::count::sweep::web::Port;
use crate::maze::{Grid, Pos};
use crate::progress::Cancelled;

/// By rows or by columns, from each of four corners.
pub const HEADINGS: usize = 8;

/// Where `pos` comes in the reading of the grid that `heading` names.
fn rank(pos: Pos, heading: usize) -> [usize; 2] {
    let row = if heading & 2 == 0 { pos.row } else { !pos.row };
    let col = if heading & 4 == 0 { pos.col } else { !pos.col };
    if heading & 1 == 0 { [row, col] } else { [col, row] }
}

impl Search<'_> {
    /// Tries the order that follows `heading` as nearly as it can.
    pub(super) fn straight(&mut self, grid: &Grid, rim: &[Port], heading: usize) -> Result<(), Cancelled> {
        let web = self.web;
        let rank = |port: Port| rank(grid.pos(web[port.node()].cell), heading);
        let (mut partial, mut windows) = (self.begin(), Vec::new());
        let mut next = rim.iter().min_by_key(|&&port| rank(port)).map(|&port| Window::first(web, port));
        while let Some(window) = next
            && self.place(&mut partial, window)
        {
            self.progress.check()?;
            windows.push(window);
            next = partial.frontier.windows(web, 1).min_by_key(|window| (!window.narrows(), rank(window.port)));
        }
        if windows.len() == web.len() {
            (self.best, self.states) = (Some(windows), partial.states);
        }
        Ok(())
    }
}
