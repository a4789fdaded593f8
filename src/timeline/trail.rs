//! A copy of the moves on the stack, for other threads. Bringing it up to date costs only what has changed.

use std::sync::Arc;

use crate::maze::Dir;
use crate::solver::Walk;

#[derive(Debug, Default)]
pub(super) struct Trail {
    moves: Arc<Vec<Dir>>,
    /// This many of them are still on the stack.
    unchanged: usize,
}

impl Trail {
    /// Takes note that there has been an event at this depth, so that the stack may have changed from there up.
    pub fn note_depth(&mut self, depth: u32) {
        self.unchanged = self.unchanged.min(depth.saturating_sub(1) as usize);
    }

    /// Copies up to `most` more moves of `walk`. Gives them all, once it has them.
    pub fn catch_up(&mut self, walk: &Walk, most: usize) -> Option<Arc<Vec<Dir>>> {
        let moves = Arc::make_mut(&mut self.moves);
        moves.truncate(self.unchanged);
        moves.extend((self.unchanged..).map_while(|depth| walk.move_at(depth)).take(most));
        self.unchanged = moves.len();
        (self.unchanged + 1 >= walk.size()).then(|| self.moves.clone())
    }
}
