//! `maze-tui test`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueEnum;

use super::check::{TermsArgs, file_and_flags, print, quoted};
use super::input::{self, ReadArgs};
use super::{Exit, output};
use crate::check::trials::{self, FLOOD, Frame, Guard, Outcome, Program, Test, Trial, Verdict};
use crate::check::{Error, Expect, Terms};
use crate::format::{At, Document, Options, Role};
use crate::maze::{Coords, Dir, Maze, Order};
use crate::progress::Progress;
use crate::search::list::Solutions;
use crate::search::shortest::shortest;
use crate::text::{count, printable, tr};

/// The most lines that are shown of what the program printed, and of the right answer.
const SHOWN: usize = 20;

#[derive(clap::Args)]
#[command(about = "help-test", long_about = "help-test-long", after_help = "help-test-examples")]
pub struct Args {
    #[arg(help = "help-test-sample")]
    sample: PathBuf,
    #[arg(last = true, required = true, help = "help-test-command")]
    command: Vec<OsString>,
    #[command(flatten)]
    terms: TermsArgs,
    #[arg(long, value_name = "N", default_value_t = RUNS, help = "help-test-runs")]
    runs: usize,
    #[arg(long, value_name = "N", default_value_t = 0, help = "help-test-seed")]
    seed: u64,
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds, help = "help-test-timeout")]
    timeout: Duration,
    #[arg(long, help = "help-test-solvable")]
    solvable: bool,
    #[arg(short, long = "output", value_name = "OUT", help = "help-test-output")]
    out: Option<PathBuf>,
    #[arg(long, requires = "out", help = "help-test-force")]
    force: bool,
    #[command(flatten)]
    read: ReadArgs,
}

const RUNS: usize = 100;

fn seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or_else(|| tr!("test-bad-timeout"))
}

/// The file beside `out` that gets what the program printed.
fn answer_file(out: &Path) -> PathBuf {
    out.with_added_extension("out")
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let (given, explain) = (self.read.options()?, |error| input::explain(&self.sample, &error));
        anyhow::ensure!(
            self.sample.is_file() || !self.sample.exists() && self.sample != Path::new("-"),
            tr!("test-not-a-file")
        );
        let document = Document::open_with(&self.sample, self.read.scope()).map_err(explain)?;
        let reading = document.read(&given).map_err(explain)?;
        reading.notes.iter().for_each(|note| output::note(tr!("read-note", note = note)));
        self.check_outputs()?;
        let (options, terms) = (pinned(&document, &given, &reading.maze), self.terms.terms(&self.read, &reading));
        let test = Test {
            document: &document,
            options: options.clone(),
            frame: Frame::new(&reading.maze, reading.thin_walls),
            terms: terms.clone(),
            program: Program::new(&self.sample, &self.command)?,
            timeout: self.timeout,
            runs: self.runs,
            seed: self.seed,
            is_all_solvable: self.solvable,
        };
        let (guard, verdict) = output::with_progress("progress-testing", |progress| {
            Guard::new(progress).map(|guard| (guard, test.run(progress)))
        })?;
        guard.finish()?;
        let (headline, trial, exit) = match verdict? {
            Verdict::Passed { unsolvable } => {
                return print(&tr!("test-passed", runs = count(self.runs), unsolvable = count(unsolvable)), Exit::Done);
            }
            Verdict::Unclear { number: 0, trial, .. } => {
                let lines = [tr!("command-error", error = tr!("test-sample-unread"))]
                    .into_iter()
                    .chain(printed(&trial, &terms));
                output::note(lines.chain([self.outcome(&trial, "").join("\n")]).collect::<Vec<_>>().join("\n"));
                return Ok(Exit::BadInput);
            }
            Verdict::Unclear { number, trial, count: unclear } => (
                tr!("test-unclear", number = number, unclear = count(unclear), runs = count(self.runs)),
                trial,
                Exit::BadInput,
            ),
            Verdict::Failed { number, trial, is_like_sample: true, .. } => {
                (tr!("test-failed-like-sample", number = number), trial, Exit::No)
            }
            Verdict::Failed { number, trial, is_shrunk, .. } => {
                let maze = tr!(if is_shrunk { "test-maze-shrunk" } else { "test-maze" });
                (
                    tr!("two-sentences", first = tr!("test-fails", number = count(number)), second = maze),
                    trial,
                    Exit::No,
                )
            }
        };
        // The saved maze needs the flags that name its walls and ends only if it would be read otherwise without them.
        let read_back = Document::parse(trial.bytes.clone(), self.read.scope()).and_then(|saved| saved.read(&given));
        let options = if read_back.is_ok_and(|reading| reading.maze == trial.maze) { &given } else { &options };
        let exit = print(&self.report(headline, &trial, &terms, options).join("\n"), exit)?;
        if let Some(out) = &self.out {
            let answer = [&trial.printed[..], &trial.errors].concat();
            output::write_to(out, self.force, |file| Ok(file.write_all(&trial.bytes)?))?;
            output::write_to(&answer_file(out), self.force, |file| Ok(file.write_all(&answer)?))?;
        }
        Ok(exit)
    }

    /// Refuses a name that is taken before the runs, and not after them.
    fn check_outputs(&self) -> anyhow::Result<()> {
        for file in self.out.iter().flat_map(|out| [out.clone(), answer_file(out)]) {
            let is_sample =
                file.canonicalize().is_ok_and(|file| self.sample.canonicalize().is_ok_and(|sample| sample == file));
            anyhow::ensure!(!is_sample && file != Path::new("-"), tr!("test-bad-output"));
            anyhow::ensure!(self.force || !file.is_file(), tr!("write-exists", file = file.display()));
        }
        Ok(())
    }

    fn report(&self, headline: String, trial: &Trial, terms: &Terms, options: &Options) -> Vec<String> {
        let suggested = Path::new("failing").with_extension(self.sample.extension().unwrap_or_default());
        let out = self.out.as_deref().unwrap_or(&suggested);
        let file = file_and_flags(out, options, self.read.scope());
        let coords = if let Outcome::Wrong(report) = &trial.outcome { report.coords } else { terms.coords };
        let mut lines = vec![headline];
        lines.extend(trial.maze.to_string().lines().map(indented));
        lines.extend(printed(trial, terms));
        lines.extend(right_answer(&trial.maze, terms.expect, coords));
        lines.push(String::new());
        lines.extend(self.outcome(trial, &file));
        if !self.solvable && !trials::is_solvable(&trial.maze) {
            lines.push(tr!("test-solvable-hint"));
        }
        let answer = printable(&quoted(&answer_file(out).to_string_lossy()));
        let expect = terms.expect.to_possible_value().expect("no value is hidden");
        lines.push(match trial.outcome {
            Outcome::Wrong(_) => {
                tr!(
                    "test-replay",
                    command = format!("maze-tui {file} --replay {answer} --expect {}", expect.get_name())
                )
            }
            _ => tr!("test-open", command = format!("maze-tui {file}")),
        });
        let out = printable(&quoted(&out.to_string_lossy()));
        lines.push(tr!(
            if self.out.is_some() { "test-written" } else { "test-write-first" },
            file = out,
            answer = answer
        ));
        lines
    }

    fn outcome(&self, trial: &Trial, file: &str) -> Vec<String> {
        vec![match &trial.outcome {
            Outcome::Wrong(report) | Outcome::Right(Some(report)) => return report.findings(file),
            Outcome::Hang => tr!("test-hang", seconds = self.timeout.as_secs_f64()),
            Outcome::Flood if trial.time > self.timeout => tr!("test-slow-flood", seconds = self.timeout.as_secs_f64()),
            Outcome::Flood => tr!("test-flood", limit = FLOOD >> 20),
            Outcome::Silent(_) if !file.is_empty() => tr!("test-silent"),
            Outcome::Silent(Error::Empty) => tr!("class-empty"),
            Outcome::Silent(error) | Outcome::Unclear(error) => tr!("class-cannot-tell", reason = error),
            Outcome::Right(None) => tr!("check-right-no-solution"),
        }]
    }
}

/// `given`, with the walls and the ends that it leads to spelt out.
fn pinned(document: &Document, given: &Options, maze: &Maze) -> Options {
    let walls = document.draft(given).symbols.into_iter().filter(|symbol| symbol.role == Role::Wall);
    let mut options = given.clone();
    if options.walls.is_empty() {
        options.walls = walls.map(|symbol| symbol.text).collect();
    }
    options.start = Some(At::Pos(maze.pos(maze.start())));
    options.goals = maze.goals().iter().map(|&goal| At::Pos(maze.pos(goal))).collect();
    options
}

fn indented(line: &str) -> String {
    let line = printable(&line.replace('\t', "    "));
    let head = &line[..line.floor_char_boundary(400)];
    format!("  {head}{}", if head.len() < line.len() { "..." } else { "" })
}

/// The first and the last lines that the program printed.
fn printed(trial: &Trial, terms: &Terms) -> Vec<String> {
    let text = [&trial.printed, &trial.errors]
        .map(|bytes| anstream::adapter::strip_str(&terms.encoding.decode(bytes)).to_string());
    // How much a program prints before it is ended differs from run to run.
    let most = if trial.outcome.is_endless() { SHOWN / 2 } else { usize::MAX };
    let mut lines: Vec<&str> = text.iter().flat_map(|text| text.trim_end().lines()).take(most).collect();
    if lines.len() > 2 * SHOWN {
        lines.splice(SHOWN..lines.len() - SHOWN / 2, ["..."]);
    }
    let heading = tr!(if lines.is_empty() { "test-printed-nothing" } else { "test-printed" });
    [String::new(), heading].into_iter().chain(lines.into_iter().map(indented)).collect()
}

fn right_answer(maze: &Maze, expect: Expect, coords: Coords) -> Vec<String> {
    let cells = |moves: &[Dir]| {
        indented(&maze.walk(moves).map(|cell| coords.show(maze.pos(cell))).collect::<Vec<_>>().join(" "))
    };
    let Ok(Some(best)) = shortest(maze, &Progress::default()) else {
        return vec![String::new(), tr!("test-right-none")];
    };
    if expect != Expect::All {
        return vec![String::new(), tr!("test-right-shortest", moves = count(best.len())), cells(&best)];
    }
    let mut solutions = Solutions::new(maze, Order::UDLR);
    let mut paths: Vec<String> = std::iter::from_fn(|| solutions.next_solution().map(cells)).take(SHOWN + 1).collect();
    let heading = if paths.len() > SHOWN {
        tr!("test-right-first")
    } else {
        tr!("test-right-all", solutions = count(paths.len()))
    };
    paths.truncate(SHOWN);
    [String::new(), heading].into_iter().chain(paths).collect()
}
