//! The direction orders that fit what a search did.

use crate::maze::{Dir, DirSet, Moves, Order};

/// For each direction, those that were seen to be tried after it, from one cell.
#[derive(Debug, Clone, Copy, Default)]
pub struct Precedence([DirSet; Dir::EIGHT.len()]);

impl Precedence {
    /// Records that `earlier` was tried before `later`.
    pub fn saw(&mut self, earlier: Dir, later: Dir) {
        self.0[earlier as usize] = self.0[earlier as usize].with(later);
    }

    /// The usual orders that fit, the commonest first. It is `None` where nothing shows the order.
    pub fn orders(self, moves: Moves) -> Option<Vec<Order>> {
        let fits = |order: &Order| {
            let dirs = order.dirs();
            (0..dirs.len()).all(|at| dirs[..at].iter().all(|&earlier| !self.0[dirs[at] as usize].contains(earlier)))
        };
        let choices = usual_first(moves);
        let orders: Vec<Order> = choices.iter().copied().filter(fits).collect();
        // With diagonals most orders are not among the choices, so it does not follow that the order varies.
        (orders.len() < choices.len() && !(orders.is_empty() && moves.has_diagonals())).then_some(orders)
    }
}

/// The orders that a program with these `moves` may use, the two commonest first.
pub fn usual_first(moves: Moves) -> Vec<Order> {
    let mut orders = Order::choices(moves);
    orders.sort_by_key(|order| ![Order::UDLR, Order::URDL].contains(order));
    orders
}
