//! Whether each generator is near linear: 100 times the cells in at most 200 times the time. And what it costs to
//! record one, so that it can be watched.

use maze_tui::generate::{Algorithm, Recipe, generate, record};
use maze_tui::maze::Moves;
use maze_tui::progress::Progress;

use crate::measure::{Bench, Goal, costs, time};

/// A small size and one of 100 times its cells: square, and long and thin.
const SIZES: [[(usize, usize); 2]; 2] = [[(400, 400), (4000, 4000)], [(7, 10_000), (7, 1_000_000)]];

pub fn run(_: &Bench) {
    for [small, large] in SIZES {
        for algorithm in Algorithm::ALL {
            // A mean over seeds: the work depends on luck, and a processor learns one small maze by heart.
            let seconds = |(rows, cols), seeds: u32| {
                let make = |seed| generate(&Recipe { algorithm, rows, cols, loops: 0.0, seed }, &Progress::default());
                time(|| (0..seeds.into()).map(make).filter(Result::is_ok).count()) / f64::from(seeds)
            };
            let job = format!("`{}`, {}×{}", algorithm.name(), large.0, large.1);
            costs(
                &job,
                seconds(large, 2),
                &format!("{}×{}", small.0, small.1),
                seconds(small, 50),
                Goal::AtMost(200.0),
            );
        }
    }
    for algorithm in Algorithm::ALL {
        let (recipe, progress) =
            (Recipe { algorithm, rows: 2001, cols: 2001, loops: 0.0, seed: 1 }, Progress::default());
        let (recorded, plain) =
            (time(|| record(&recipe, Moves::Four, &progress)), time(|| generate(&recipe, &progress)));
        costs(
            &format!("Record `{}` to watch it, 2001×2001", algorithm.name()),
            recorded,
            "unwatched",
            plain,
            Goal::None,
        );
    }
}
