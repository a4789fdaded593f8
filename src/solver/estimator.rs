//! The estimate for a cell: its distance to the nearest goal.

use std::sync::Arc;

use super::heuristic::Distance;
use super::{Config, Heuristic, Outlook, Weight};
use crate::maze::{Axis, Cell, Cost, Maze, Pos};

/// Up to this many goals are measured one by one.
const FEW: usize = 8;

#[derive(Debug, Clone)]
pub(super) struct Estimator {
    heuristic: Heuristic,
    weight: Weight,
    goals: Arc<Goals>,
}

/// A k-d tree: many goals are cut in half again and again, so that a half that lies too far away is passed over whole.
#[derive(Debug)]
enum Goals {
    Few(Vec<Pos>),
    Halves(Box<[(Corners, Goals); 2]>),
}

/// The top left and the bottom right of the least rectangle round some goals.
#[derive(Debug, Clone, Copy)]
struct Corners(Pos, Pos);

impl Estimator {
    pub fn new(maze: &Maze, config: Config) -> Estimator {
        let heuristic = config.heuristic_for(maze.moves());
        let goals = maze.goals().iter().filter(|_| heuristic != Heuristic::None).map(|&goal| maze.pos(goal));
        let goals = Arc::new(Goals::new(&mut Vec::from_iter(goals)));
        Estimator { heuristic, weight: config.chosen_weight().unwrap_or(Weight::ONE), goals }
    }

    /// How `cell` looks, if it is reached at this `cost`.
    #[inline]
    pub fn outlook(&self, maze: &Maze, cell: Cell, cost: Cost) -> Outlook {
        let least = self.goals.distance(maze.pos(cell), self.heuristic, None);
        Outlook::new(cost, least.unwrap_or(Cost::ZERO.into()), self.weight)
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
    #[inline]
    fn distance(&self, from: Pos, heuristic: Heuristic, known: Option<Distance>) -> Option<Distance> {
        let halves = match self {
            Goals::Halves(halves) => halves,
            Goals::Few(goals) => {
                let distances = goals.iter().map(|&goal| heuristic.between(from, goal));
                return distances.chain(known).min_by_key(|distance| distance.value());
            }
        };
        let mut halves = halves.each_ref().map(|(corners, half)| (heuristic.between(from, corners.near(from)), half));
        halves.sort_by_key(|(least, _)| least.value());
        halves.into_iter().fold(known, |known, (least, half)| match known {
            Some(distance) if distance.value() <= least.value() => known,
            _ => half.distance(from, heuristic, known),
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
                assert_eq!(tree.distance(from, heuristic, None).map(Distance::value), least);
            }
        }
    }
}
