//! Counting with diagonals. Two paths can then cross between cells, so no sweep is possible, and the paths are listed.
//!
//! The listing remembers. How a path can go on depends only on its *state*: the junction where it stands, and the
//! junctions that it can still reach. Many paths come to the same state, and what follows is listed once for them all.
//! A path that has left a block cannot come back, so a state needs to hold only the junctions of one block.
//! The number of states is still exponential, and is not known beforehand, so the listing stops where the budget ends.

use fixedbitset::FixedBitSet;
use num_bigint::BigUint;
use num_traits::{One, Zero};
use rustc_hash::FxHashMap;

use super::budget::{Budget, Error, Reason, Resources};
use super::plan::graph_within;
use super::radix::fraction;
use super::shares::{ALL, Shares};
use crate::maze::{Dir, Maze, Order};
use crate::progress::{Cancelled, Progress};
use crate::search::graph::{DirectedCorridor, Graph, blocks};

/// The memory of a state, apart from its set of junctions and its count.
const STATE_BYTES: f64 = 200.0;
/// The work of looking a state up, and of looking along one corridor.
const STATE_WORK: f64 = 300.0;
const CORRIDOR_WORK: f64 = 4.0;
/// The listing gets only this part of the work in the budget. It cannot know that it will fail, and a refusal should
/// not take minutes.
const WORK_SHARE: f64 = 0.08;

/// The junction at the end of a path, and those of its block that it can reach without crossing itself or a goal.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Key(usize, FixedBitSet);

/// A state from which a goal can be reached.
#[derive(Debug, Default)]
struct State {
    /// Each corridor that leads on to a solution, and the index of the state at its end.
    onward: Vec<(DirectedCorridor, u32)>,
    paths: BigUint,
}

/// The index of the state of every path that has ended.
const AT_GOAL: u32 = 0;

/// Every state. Each comes after all that it leads to, so the last is that of the start.
#[derive(Debug)]
pub(super) struct Listing {
    graph: Graph,
    states: Vec<State>,
}

/// Where a junction lies in the tree of blocks.
#[derive(Debug, Clone, Copy, Default)]
struct Place {
    /// The junction by which paths enter its block, and the first of the others. The start has none, nor has a junction
    /// that is on no solution.
    block: Option<(u32, u32)>,
    /// Its number among the junctions of the block, and how many those are.
    number: u32,
    size: u32,
    /// Whether a path can leave the block here, and come to a goal.
    is_exit: bool,
}

/// A state whose corridors are being tried.
struct Frame {
    key: Key,
    untried: Vec<DirectedCorridor>,
    state: State,
}

impl Listing {
    pub fn new(maze: &Maze, budget: Budget, progress: &Progress) -> Result<Listing, Error> {
        let graph = graph_within(maze, budget, &progress.stage(0.0))?;
        let mut states = vec![State { onward: Vec::new(), paths: BigUint::one() }];
        if maze.is_goal(maze.start()) {
            return Ok(Listing { graph, states });
        }
        let (limit, mut spent) = (Resources { work: budget.0.work * WORK_SHARE, ..budget.0 }, Resources::default());
        let mut known: FxHashMap<Key, u32> = FxHashMap::default();
        let frame = |key: Key| Frame { untried: graph.exits(key.0).collect(), key, state: State::default() };
        let places = places(&graph, progress)?;
        let (mut stack, mut flood) = (vec![frame(Key(graph.start(), FixedBitSet::new()))], Vec::new());
        while let Some(top) = stack.last_mut() {
            progress.check()?;
            progress.set((spent.work / limit.work).max(spent.bytes / limit.bytes));
            if spent.work > limit.work || spent.bytes > limit.bytes {
                return Err(Reason::TooManyToList { limit }.into());
            }
            let Some(&way) = top.untried.last() else {
                let Frame { key, state, .. } = stack.pop().expect("it has a top");
                spent.bytes += state.paths.bits() as f64 / 8.0;
                known.insert(key, states.len() as u32);
                states.push(state);
                if let Some(below) = stack.last_mut() {
                    below.take_last_way(states.len() as u32 - 1, &states);
                }
                continue;
            };
            let target = graph.target(way);
            if graph.junctions()[target].is_goal {
                top.take_last_way(AT_GOAL, &states);
                continue;
            }
            match after(&graph, &places, &top.key, target, &mut flood, &mut spent) {
                None => _ = top.untried.pop(),
                Some(key) if let Some(&index) = known.get(&key) => top.take_last_way(index, &states),
                Some(key) => {
                    spent.bytes += STATE_BYTES + key.1.len() as f64 / 8.0;
                    stack.push(frame(key));
                }
            }
        }
        Ok(Listing { graph, states })
    }

    fn first(&self) -> &State {
        self.states.last().expect("there is always a state")
    }

    pub fn total(&self) -> &BigUint {
        &self.first().paths
    }

    /// The solution that has `rank` others before it.
    pub fn solution(&self, order: Order, mut rank: BigUint) -> Vec<Dir> {
        let (mut moves, mut state) = (Vec::new(), self.first());
        while !state.onward.is_empty() {
            let mut onward = state.onward.clone();
            onward.sort_by_key(|&(way, _)| self.graph.moves(way).next().map(|dir| order.rank(dir)));
            for (way, next) in onward {
                state = &self.states[next as usize];
                if rank < state.paths {
                    moves.extend(self.graph.moves(way));
                    break;
                }
                rank -= &state.paths;
            }
        }
        moves
    }

    pub fn shares(&self, maze: &Maze, progress: &Progress) -> Result<Shares, Error> {
        // The paths that come to each state, and the solutions that take each corridor and that enter each junction.
        let mut arriving = vec![BigUint::ZERO; self.states.len()];
        let mut along = FxHashMap::<DirectedCorridor, BigUint>::default();
        let mut entering = vec![BigUint::ZERO; self.graph.junctions().len()];
        (arriving[self.states.len() - 1], entering[self.graph.start()]) = (BigUint::one(), self.total().clone());
        for (at, state) in self.states.iter().enumerate().rev() {
            progress.check()?;
            let before = std::mem::take(&mut arriving[at]);
            for &(way, next) in &state.onward {
                let solutions = &before * &self.states[next as usize].paths;
                entering[self.graph.target(way)] += &solutions;
                *along.entry(DirectedCorridor::along(way.corridor())).or_default() += solutions;
                arriving[next as usize] += &before;
            }
        }
        let share = |solutions: &BigUint| match solutions {
            _ if solutions.is_zero() => 0.0,
            _ if solutions == self.total() => ALL,
            _ => (fraction(solutions, self.total()) as f32).max(f32::MIN_POSITIVE),
        };
        let mut shares = vec![0.0; maze.slots()];
        for (junction, solutions) in self.graph.junctions().iter().zip(&entering) {
            shares[junction.cell.index()] = share(solutions);
        }
        for (&way, solutions) in &along {
            let share = share(solutions);
            self.graph.inner_cells(maze, way).for_each(|cell| shares[cell.index()] = share);
        }
        Ok(Shares(shares))
    }
}

impl Frame {
    /// Takes note that the corridor that is being tried leads to the state at `index`.
    fn take_last_way(&mut self, index: u32, states: &[State]) {
        self.state.onward.extend(self.untried.pop().map(|way| (way, index)));
        self.state.paths += &states[index as usize].paths;
    }
}

fn places(graph: &Graph, progress: &Progress) -> Result<Vec<Place>, Cancelled> {
    let sees_goal = |junction| graph.exits(junction).any(|way| graph.junctions()[graph.target(way)].is_goal);
    let mut places =
        Vec::from_iter((0..graph.junctions().len()).map(|at| Place { is_exit: sees_goal(at), ..Place::default() }));
    blocks::for_each(graph, &progress.stage(0.0), |root, members| {
        for (&member, number) in members.iter().zip(0..) {
            let is_exit = places[member as usize].is_exit;
            places[member as usize] =
                Place { block: Some((root as u32, members[0])), number, size: members.len() as u32, is_exit };
            places[root].is_exit |= is_exit;
        }
        Ok(())
    })?;
    Ok(places)
}

/// The state of a path that goes on from the state `before` to `head`; `None` if it cannot, or can then reach no goal.
fn after(
    graph: &Graph,
    places: &[Place],
    Key(before, free): &Key,
    head: usize,
    waiting: &mut Vec<usize>,
    spent: &mut Resources,
) -> Option<Key> {
    let Place { block, number, size, .. } = places[head];
    let (mut reached, mut has_exit, mut corridors) = (FixedBitSet::with_capacity(size as usize), false, 0);
    let is_new_block = block?.0 as usize == *before;
    let is_free = |place: Place| place.block == block && (is_new_block || free[place.number as usize]);
    if !(is_new_block || block == places[*before].block) || !is_free(places[head]) {
        return None;
    }
    reached.insert(number as usize);
    waiting.push(head);
    while let Some(junction) = waiting.pop() {
        has_exit |= places[junction].is_exit;
        for next in graph.exits(junction).map(|way| graph.target(way)) {
            corridors += 1;
            if is_free(places[next]) && !reached.put(places[next].number as usize) {
                waiting.push(next);
            }
        }
    }
    spent.work += STATE_WORK + f64::from(corridors) * CORRIDOR_WORK + reached.as_slice().len() as f64;
    reached.remove(number as usize);
    has_exit.then_some(Key(head, reached))
}
