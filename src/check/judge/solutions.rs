//! The solutions that an answer has given, and those that it lacks.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHashMap;

use super::Task;
use crate::check::Missing;
use crate::maze::{Dir, Order};
use crate::progress::Cancelled;
use crate::search::list::Solutions;

/// How many missing solutions are shown.
const EXAMPLES: usize = 5;

/// The first moves of a solution, which choose its group.
const SHARED: usize = 14;

/// The first line of each solution, and a bit for each style in which it was printed.
///
/// Solutions that begin alike are kept together. A search prints them one after another, so their group stays in the
/// processor's cache. One table for a million paths would take a third of the time of a check.
#[derive(Debug, Default)]
pub struct SolutionSet {
    groups: FxHashMap<u64, FxHashMap<[u64; 2], (u32, u32)>>,
    len: usize,
}

fn group(moves: &[Dir]) -> u64 {
    moves.iter().take(SHARED).fold(1, |packed, &dir| packed << 3 | dir as u64)
}

/// Up to 42 moves fit as they are. More are hashed to 128 bits, which two paths do not share in practice.
fn key(moves: &[Dir]) -> [u64; 2] {
    if moves.len() <= 42 {
        let packed = moves.iter().fold(1u128, |packed, &dir| packed << 3 | dir as u128);
        return [packed as u64, (packed >> 64) as u64];
    }
    let mut hasher = DefaultHasher::new();
    moves.iter().map(|&dir| dir as u8).collect::<Vec<_>>().hash(&mut hasher);
    let first = hasher.finish();
    hasher.write_u8(0);
    [first, hasher.finish()]
}

impl SolutionSet {
    /// How many different solutions it holds.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Adds a solution. If it was printed before in the same `style`, a number below 32, returns its first line.
    pub fn insert(&mut self, moves: &[Dir], style: u8, line: u32) -> Option<u32> {
        let (first, styles) = self.groups.entry(group(moves)).or_default().entry(key(moves)).or_insert((line, 0));
        self.len += usize::from(*styles == 0);
        let is_repeat = *styles >> style & 1 == 1;
        *styles |= 1 << style;
        is_repeat.then_some(*first)
    }

    pub fn contains(&self, moves: &[Dir]) -> bool {
        self.groups.get(&group(moves)).is_some_and(|group| group.contains_key(&key(moves)))
    }

    /// The solutions that it lacks, if there are any.
    ///
    /// It finds them by listing solutions, which works even if the count is out of reach. That takes no longer than
    /// reading the answer did, because every solution that it passes was in the answer.
    pub fn missing(&self, task: Task) -> Result<Option<Missing>, Cancelled> {
        let total = task.total()?;
        if total == Ok(self.len().into()) {
            return Ok(None);
        }
        let (mut solutions, mut number, mut examples) = (Solutions::new(task.maze, Order::UDLR), 0, Vec::new());
        while examples.len() < EXAMPLES
            && let Some(moves) = solutions.next_solution()
        {
            task.progress.check()?;
            number += 1;
            if !self.contains(moves) {
                examples.push((number, moves.to_vec()));
            }
        }
        // If the listing came to its end, it has counted the solutions.
        let total = if examples.len() < EXAMPLES { Ok(number.into()) } else { total };
        Ok((!examples.is_empty()).then_some(Missing { total, given: self.len(), examples }))
    }

    /// Whether it has every solution. This needs no count, so it is quick for any maze.
    pub fn is_all(&self, task: Task) -> bool {
        let mut solutions = Solutions::new(task.maze, Order::UDLR);
        std::iter::from_fn(|| solutions.next_solution().map(|moves| self.contains(moves))).all(|is_given| is_given)
    }
}
