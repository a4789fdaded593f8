//! Two timelines on one clock.

use maze_tui::maze::Maze;
use maze_tui::solver::{Config, EventKind, Method, Solver};
use maze_tui::timeline::{Lockstep, Poll, Step, Stop, Target};
use proptest::prelude::*;

use crate::common::{mazes, seeded};
use crate::states::configs;
use crate::view::{at_solutions, every_view, step, timeline, view};

fn pair(maze: &Maze, configs: [Config; 2]) -> Lockstep {
    Lockstep::new(configs.map(|config| timeline(maze, config)).into(), 0)
}

fn arrive(lockstep: &mut Lockstep) -> usize {
    while matches!(lockstep.poll(), Poll::Pending) {}
    lockstep.step().clock() as usize
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn both_are_always_at_the_shared_step(maze in mazes(4, 4), configs in [configs(), configs()], seed: u64) {
        let views = configs.map(|config| every_view(&mut timeline(&maze, config)));
        let end = views[0].len().max(views[1].len()) - 1;
        let events = configs.into_iter().flat_map(|config| (1..).zip(Solver::new(maze.clone(), config)));
        let solutions: Vec<usize> = events.filter(|(_, event)| event.kind == EventKind::Solution).map(|(at, _)| at).collect();
        let (mut lockstep, mut random, mut now) = (pair(&maze, configs), fastrand::Rng::with_seed(seed), 0);
        for _ in 0..30 {
            let (by, next) = (random.usize(1..40), solutions.iter().copied().filter(|&at| at > now).min().unwrap_or(end));
            let previous = solutions.iter().copied().filter(|&at| at < now).max().unwrap_or(0);
            let expected = match random.u8(0..9) {
                0 => (lockstep.step_by(by as i64), Some(end.min(now + by))),
                1 => (lockstep.step_by(-(by as i64)), Some(now.saturating_sub(by))),
                2 => (lockstep.start_seek(Target::NextSolution), Some(next)),
                3 => (lockstep.start_seek(Target::PreviousSolution), Some(previous)),
                4 => (lockstep.start_seek(Target::End), Some(end)),
                5 => (lockstep.play(by as u64, at_solutions()), Some(next.min(now + by))),
                6 => (lockstep.start_seek(Target::Forward(Stop::Fork)), None),
                7 => (lockstep.start_seek(Target::Backward(Stop::DeadEnd)), None),
                _ => (assert!(lockstep.pass_lead()), Some(now)),
            };
            now = arrive(&mut lockstep);
            prop_assert_eq!(now, expected.1.unwrap_or(now));
            for (timeline, views) in lockstep.all().iter().zip(&views) {
                prop_assert_eq!(&view(timeline), &views[now.min(views.len() - 1)]);
            }
        }
    }
}

#[test]
fn a_cancelled_trip_leaves_them_together() {
    let mut lockstep = pair(&Maze::room(30, 30).unwrap(), [Method::Backtrack, Method::Marks].map(Config::new));
    for target in [step(200_000), Target::Forward(Stop::Leave(0)), Target::End, step(40_000)] {
        lockstep.start_seek(target);
        (0..2).for_each(|_| _ = lockstep.poll());
        lockstep.cancel();
        let now = Step::Absolute(arrive(&mut lockstep) as u64);
        assert!(lockstep.all().iter().all(|timeline| timeline.step() == now));
    }
}

#[test]
fn steps_that_are_asked_for_on_the_way_add_up() {
    let mut lockstep = pair(&Maze::room(200, 200).unwrap(), [Method::Backtrack, Method::Bfs].map(Config::new));
    lockstep.start_seek(step(300_000));
    for _ in 0..30 {
        lockstep.poll();
        lockstep.step_by(1);
    }
    assert_eq!(arrive(&mut lockstep), 300_030);
}
