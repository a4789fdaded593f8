//! Timing, peak memory, and the rows of the table.

use std::ffi::OsStr;
use std::hint::black_box;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Each figure is the best of up to this many runs, stopping early once they have taken `PATIENCE`.
const RUNS: usize = 7;
const PATIENCE: Duration = Duration::from_secs(3);

/// A folder for the mazes of one run.
pub struct Bench(tempfile::TempDir);

impl Bench {
    pub fn new() -> Bench {
        Bench(tempfile::tempdir().expect("a temporary folder"))
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        std::fs::write(&path, contents).expect("room for a maze");
        path
    }
}

/// What a whole process cost.
#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// Peak resident memory; 0 where the system does not tell.
    pub bytes: f64,
    pub exit: i32,
}

fn repeat<T>(mut run: impl FnMut() -> T) -> impl Iterator<Item = T> {
    let began = Instant::now();
    (0..RUNS).take_while(move |&done| done == 0 || began.elapsed() < PATIENCE).map(move |_| run())
}

/// The seconds that `work` takes.
pub fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let once = || {
        let began = Instant::now();
        black_box(work());
        began.elapsed().as_secs_f64()
    };
    repeat(once).fold(f64::INFINITY, f64::min)
}

/// The cost of a process, whose output is discarded.
///
/// A child's peak memory includes its parent's, so a fresh copy of this program does the spawning.
pub fn process(program: impl AsRef<OsStr>, args: &[&dyn AsRef<OsStr>]) -> Cost {
    let once = || {
        let mut command = Command::new(std::env::current_exe().expect("this program's path"));
        command.env("MAZE_TUI_LANG", "en");
        let output = command.arg("--measure").arg(&program).args(args).output().expect("a measurement");
        let text = String::from_utf8_lossy(&output.stdout);
        let figures: Vec<f64> = text.split_whitespace().flat_map(str::parse).collect();
        Cost { seconds: figures[0], bytes: figures[1], exit: figures[2] as i32 }
    };
    repeat(once).min_by(|a, b| a.seconds.total_cmp(&b.seconds)).expect("one run")
}

/// The cost of `maze-tui` with these arguments.
pub fn ours(args: &[&dyn AsRef<OsStr>]) -> Cost {
    process(env!("CARGO_BIN_EXE_maze-tui"), args)
}

/// The whole of `--measure PROGRAM ARGS...`.
pub fn child(args: &[String]) {
    let began = Instant::now();
    let status = Command::new(&args[0]).args(&args[1..]).stdout(Stdio::null()).stderr(Stdio::null()).status();
    let exit = status.ok().and_then(|status| status.code()).unwrap_or(-1);
    println!("{} {} {exit}", began.elapsed().as_secs_f64(), peak_of_children());
}

#[cfg(target_os = "linux")]
fn peak_of_children() -> i64 {
    // SAFETY: `rusage` is plain data, for which zeros are valid, and `getrusage` only fills it in.
    unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage.ru_maxrss * 1024
    }
}

#[cfg(not(target_os = "linux"))]
fn peak_of_children() -> i64 {
    0
}

/// What a ratio should be.
#[derive(Clone, Copy)]
pub enum Goal {
    AtLeast(f64),
    AtMost(f64),
    /// The row is there for scale.
    None,
}

/// Three figures of a time, in the unit that suits it.
pub fn seconds(time: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| time >= size).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", figures(time / size))
}

pub fn megabytes(bytes: f64) -> String {
    format!("{} MB", figures(bytes / 1e6))
}

fn figures(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 100.0) + usize::from(value < 10.0))
}

pub fn row(job: &str, ours: &str, beside: &str, ratio: f64, goal: Goal) {
    let verdict = |met| if met { "" } else { " **missed**" };
    let goal = match goal {
        Goal::AtLeast(bound) => format!("≥ {bound}×{}", verdict(ratio >= bound)),
        Goal::AtMost(bound) => format!("≤ {bound}×{}", verdict(ratio <= bound)),
        Goal::None => String::new(),
    };
    println!("| {job} | {ours} | {beside} | {}× | {goal} |", figures(ratio));
}

/// A row on how many times faster we are than a peer.
pub fn faster(job: &str, ours: f64, peer: &str, theirs: f64, goal: Goal) {
    row(job, &seconds(ours), &format!("{peer}: {}", seconds(theirs)), theirs / ours, goal);
}

/// A row on how many times a baseline we cost.
pub fn costs(job: &str, ours: f64, baseline: &str, base: f64, goal: Goal) {
    row(job, &seconds(ours), &format!("{baseline}: {}", seconds(base)), ours / base, goal);
}
