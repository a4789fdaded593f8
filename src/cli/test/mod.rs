//! `maze-tui test`.

mod report;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::answer::{TermsArgs, is_source};
use super::input::ReadArgs;
use super::{Exit, output};
use crate::check::trials::{Frame, Guard, Program, Test, Verdict};
use crate::format::{At, Document, Options, Role, is_stdio};
use crate::maze::Maze;
use crate::text::{count, printable, tr};

#[derive(clap::Args)]
#[command(about = "help-test", long_about = "help-test-long", after_help = "help-test-examples")]
pub struct Args {
    #[arg(help = "help-test-sample")]
    sample: PathBuf,
    #[arg(last = true, required = true, help = "help-test-command")]
    command: Vec<OsString>,
    #[command(flatten)]
    terms: TermsArgs,
    #[arg(long, value_name = "N", default_value_t = 100, help = "help-test-runs")]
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
        let is_missing = !self.sample.exists() && !is_stdio(&self.sample);
        anyhow::ensure!(self.sample.is_file() || is_missing, tr!("test-not-a-file"));
        let (given, (document, reading)) = (self.read.options()?, self.read.open(&self.sample)?);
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
        let verdict = match verdict {
            Err(error) if is_source(Path::new(&self.command[0])) => {
                anyhow::bail!(tr!("test-runs-source", error = error))
            }
            verdict => verdict?,
        };
        let (headline, trial, exit) = match verdict {
            Verdict::Passed { unsolvable } => {
                return output::verdict(
                    &tr!("test-passed", runs = count(self.runs), unsolvable = count(unsolvable)),
                    Exit::Done,
                );
            }
            Verdict::Unclear { number: 0, trial, .. } => {
                output::note(self.report_on_sample(&trial, &terms).join("\n"));
                return Ok(Exit::BadInput);
            }
            Verdict::Unclear { number, trial, count: unclear } => (
                tr!("test-unclear", number = number, unclear = count(unclear), runs = count(self.runs)),
                trial,
                Exit::BadInput,
            ),
            Verdict::Failed { trial, is_like_sample: true, .. } if self.skips_source() => {
                (tr!("test-not-compiled", file = printable(&self.sample.to_string_lossy())), trial, Exit::BadInput)
            }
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
        let exit = output::verdict(&self.report(headline, &trial, &terms, options).join("\n"), exit)?;
        if let Some(out) = &self.out {
            let answer = [&trial.printed[..], &trial.errors].concat();
            output::write_to(out, self.force, |file| Ok(file.write_all(&trial.bytes)?))?;
            output::write_to(&answer_file(out), self.force, |file| Ok(file.write_all(&answer)?))?;
        }
        Ok(exit)
    }

    /// Whether the sample is source code that the command does not name, and so perhaps does not compile.
    fn skips_source(&self) -> bool {
        let name = self.sample.file_name().unwrap_or_default().to_string_lossy();
        // As in `python3 -m maze`.
        let is_module = self.command[1..].iter().any(|word| Some(word.as_os_str()) == self.sample.file_stem());
        is_source(&self.sample)
            && !is_module
            && !self.command.iter().any(|word| word.to_string_lossy().contains(&*name))
    }

    /// Refuses a name that is taken before the runs, and not after them.
    fn check_outputs(&self) -> anyhow::Result<()> {
        for file in self.out.iter().flat_map(|out| [out.clone(), answer_file(out)]) {
            let is_sample =
                file.canonicalize().is_ok_and(|file| self.sample.canonicalize().is_ok_and(|sample| sample == file));
            anyhow::ensure!(!is_sample && !is_stdio(&file), tr!("test-bad-output"));
            anyhow::ensure!(self.force || !file.is_file(), tr!("write-exists", file = file.display()));
        }
        Ok(())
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
