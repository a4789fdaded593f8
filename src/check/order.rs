//! The direction orders that fit what a search did.

use crate::maze::{Dir, Order};

/// Which directions were seen to be tried before which, from one cell.
#[derive(Debug, Clone, Copy, Default)]
pub struct Precedence([[bool; 4]; 4]);

impl Precedence {
    /// Records that `earlier` was tried before `later`.
    #[inline]
    pub fn saw(&mut self, earlier: Dir, later: Dir) {
        self.0[earlier as usize][later as usize] = true;
    }

    /// Like [`saw`](Self::saw), and returns whether some order still fits. Some order must have fitted before.
    #[inline]
    pub fn admits(&mut self, earlier: Dir, later: Dir) -> bool {
        let is_known = std::mem::replace(&mut self.0[earlier as usize][later as usize], true);
        earlier != later && (is_known || !self.orders().is_empty())
    }

    /// Every order that fits, the usual two first: all 24 where nothing was seen, and none where the order varies.
    pub fn orders(self) -> Vec<Order> {
        let fits = |order: &Order| {
            let dirs = order.dirs();
            (0..4).all(|later| (0..later).all(|earlier| !self.0[dirs[later] as usize][dirs[earlier] as usize]))
        };
        let mut orders: Vec<Order> = Order::all().filter(fits).collect();
        orders.sort_by_key(|order| ![Order::UDLR, Order::URDL].contains(order));
        orders
    }
}
