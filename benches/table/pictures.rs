//! Whether pictures take time in proportion to what they show, and whether a refusal is quick.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::measure::{Bench, Goal, costs, megabytes, ours, row};

/// A small side and one of ten times its cells, for each format.
const STILLS: [(&str, usize, usize); 2] = [("svg", 633, 2001), ("png", 1265, 4001)];

fn maze(bench: &Bench, side: usize) -> PathBuf {
    let (file, size) = (bench.file(&format!("picture-{side}.txt"), ""), format!("{side}x{side}"));
    assert_eq!(ours(&[&"generate", &"--size", &size, &"--loops=0.02", &"--seed=8", &"--force", &"-o", &file]).exit, 0);
    file
}

/// The seconds that an export takes, and the bytes that it writes.
fn export(bench: &Bench, maze: &Path, format: &str, flags: &[&str], exit: i32) -> (f64, f64) {
    let out = bench.file(&format!("picture.{format}"), "");
    let mut args: Vec<&dyn AsRef<OsStr>> = vec![&"export", &maze, &"--force", &"-o", &out];
    args.extend(flags.iter().map(|flag| flag as &dyn AsRef<OsStr>));
    let cost = ours(&args);
    assert_eq!(cost.exit, exit);
    (cost.seconds, out.metadata().map_or(0.0, |file| file.len() as f64))
}

pub fn run(bench: &Bench) {
    for (format, small, large) in STILLS {
        let [few, many] = [small, large].map(|side| export(bench, &maze(bench, side), format, &["--cell=1"], 0));
        let job = format!("`export` of {large}×{large} as `.{format}`, {}", megabytes(many.1));
        costs(&job, many.0, &format!("{small}×{small}"), few.0, Goal::AtMost(20.0));
    }

    let lesson = maze(bench, 41);
    let [short, long] = ["--steps=0..49", "--steps=0..499"].map(|steps| export(bench, &lesson, "gif", &[steps], 0));
    costs("A GIF of 500 steps, 41×41", long.0, "50 steps", short.0, Goal::AtMost(20.0));
    let whole = 500.0 * export(bench, &lesson, "gif", &["--step=499"], 0).1;
    let beside = format!("500 whole frames: {}", megabytes(whole));
    row("The size of that GIF", &megabytes(long.1), &beside, whole / long.1, Goal::AtLeast(5.0));

    let refused = export(bench, &lesson, "png", &["--cell=5000", "--step=1000000000000"], 2);
    let drawn = export(bench, &lesson, "png", &[], 0);
    costs("Refusing a picture that is too large", refused.0, "a PNG of 41×41", drawn.0, Goal::AtMost(1.0));
}
