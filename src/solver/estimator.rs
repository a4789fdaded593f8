//! The estimate for a cell: its distance to the nearest goal.

use std::cmp::min_by_key;
use std::sync::Arc;

use super::deferred::Deferred;
use super::heuristic::Distance;
use super::{Config, Heuristic, Outlook, Weight};
use crate::maze::{Axis, Cell, Cost, Maze, Pos};

/// Up to this many goals are measured one by one.
const FEW: usize = 8;

#[derive(Debug, Clone)]
pub(super) struct Estimator {
    heuristic: Heuristic,
    weight: Weight,
    /// Most mazes have no other goal, and need no tree.
    first: Pos,
    others: Option<Deferred<Goals>>,
}

/// A k-d tree: many goals are cut in half again and again, so that a half that lies too far away is passed over whole.
#[derive(Debug, Clone)]
enum Goals {
    Few(Vec<Pos>),
    Halves(Box<[(Corners, Goals); 2]>),
}

/// The top left and the bottom right of the least rectangle round some goals.
#[derive(Debug, Clone, Copy)]
struct Corners(Pos, Pos);

impl Estimator {
    pub fn new(maze: &Arc<Maze>, config: Config) -> Estimator {
        let (heuristic, first) = (config.heuristic_for(maze.moves()), maze.pos(maze.goals()[0]));
        let tree = |maze: &Maze| Goals::new(&mut Vec::from_iter(maze.goals()[1..].iter().map(|&goal| maze.pos(goal))));
        let others = (maze.goals().len() > 1 && heuristic != Heuristic::None).then(|| Deferred::new(maze, tree));
        Estimator { heuristic, weight: config.chosen_weight().unwrap_or(Weight::ONE), first, others }
    }

    /// Has the tree built on another thread. Gives whether an outlook will now be quick.
    pub fn prepare(&mut self) -> bool {
        self.others.as_mut().is_none_or(Deferred::prepare)
    }

    /// How `cell` looks, if it is reached at this `cost`.
    #[inline]
    pub fn outlook(&self, maze: &Maze, cell: Cell, cost: Cost) -> Outlook {
        let from = maze.pos(cell);
        let to_first = self.heuristic.between(from, self.first);
        let least = self.others.as_ref().map_or(to_first, |others| others.distance(from, self.heuristic, to_first));
        Outlook::new(cost, least, self.weight)
    }
}

impl Goals {
    fn new(goals: &mut [Pos]) -> Goals {
        if goals.len() <= FEW {
            return Goals::Few(goals.to_vec());
        }
        let (Corners(low, high), middle) = (Corners::round(goals), goals.len() / 2);
        let longer = if high.row - low.row > high.col - low.col { Axis::Row } else { Axis::Col };
        goals.select_nth_unstable_by_key(middle, |&goal| longer.of(goal));
        let halves: [_; 2] = goals.split_at_mut(middle).into();
        Goals::Halves(Box::new(halves.map(|half| (Corners::round(half), Goals::new(half)))))
    }

    /// The distance to the nearest of them, unless a `known` one is less.
    fn distance(&self, from: Pos, heuristic: Heuristic, known: Distance) -> Distance {
        let halves = match self {
            Goals::Halves(halves) => halves,
            Goals::Few(goals) => {
                let distances = goals.iter().map(|&goal| heuristic.between(from, goal));
                return distances.fold(known, |one, other| min_by_key(one, other, |distance| distance.value()));
            }
        };
        let least = |half: usize| heuristic.between(from, halves[half].0.near(from)).value();
        let leasts = [least(0), least(1)];
        let nearer = usize::from(leasts[1] < leasts[0]);
        [nearer, 1 - nearer].into_iter().fold(known, |known, half| {
            if leasts[half] < known.value() { halves[half].1.distance(from, heuristic, known) } else { known }
        })
    }
}

impl Corners {
    fn round(goals: &[Pos]) -> Corners {
        goals.iter().fold(Corners(goals[0], goals[0]), |Corners(low, high), &Pos { row, col }| {
            Corners(Pos::new(low.row.min(row), low.col.min(col)), Pos::new(high.row.max(row), high.col.max(col)))
        })
    }

    /// The place in the rectangle that is nearest to `pos`.
    fn near(self, pos: Pos) -> Pos {
        Pos::new(pos.row.clamp(self.0.row, self.1.row), pos.col.clamp(self.0.col, self.1.col))
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    #[test]
    fn the_tree_gives_the_distance_of_the_nearest_goal() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut place = || Pos::new(random.usize(..60), random.usize(..90));
        for goals in [1, 9, 40, 700] {
            let mut goals = Vec::from_iter((0..goals).map(|_| place()));
            let tree = Goals::new(&mut goals);
            for (from, &heuristic) in (0..200).map(|_| place()).zip(Heuristic::value_variants().iter().cycle()) {
                let least = goals.iter().map(|&goal| heuristic.between(from, goal).value()).min();
                assert_eq!(Some(tree.distance(from, heuristic, Cost::whole(1000).into()).value()), least);
            }
        }
    }
}
