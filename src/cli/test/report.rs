//! What `test` says of the trial that failed, or that could not be judged.

use std::path::Path;

use super::{Args, answer_file};
use crate::check::trials::{FLOOD, Outcome, Trial, is_solvable};
use crate::check::{Error, Expect, Terms, cells_of};
use crate::format::{Options, shell};
use crate::maze::{Coords, Dir, Maze, Order};
use crate::progress::Progress;
use crate::search::list::Solutions;
use crate::search::shortest::shortest;
use crate::text::{count, printable, tr};

/// The most lines that are shown of what the program printed, and of the right answer.
const SHOWN: usize = 12;
/// The most bytes that are shown of a line that the program printed.
const SHOWN_OF_LINE: usize = 150;

impl Args {
    /// For a sample whose answer cannot be judged, so that no trial was run.
    pub(super) fn report_on_sample(&self, sample: &Trial, terms: &Terms) -> Vec<String> {
        let reason = match &sample.outcome {
            Outcome::Silent(Error::Empty) => vec![tr!("class-empty")],
            Outcome::Silent(error) => vec![tr!("class-cannot-tell", reason = error)],
            _ => self.outcome(sample, ""),
        };
        [vec![tr!("command-error", error = tr!("test-sample-unread"))], printed(sample, terms), reason].concat()
    }

    pub(super) fn report(&self, headline: String, trial: &Trial, terms: &Terms, options: &Options) -> Vec<String> {
        let suggested = Path::new("failing").with_extension(self.sample.extension().unwrap_or_default());
        let out = self.out.as_deref().unwrap_or(&suggested);
        let file = self.read.command_words(out, options);
        let coords = if let Outcome::Wrong(report) = &trial.outcome { report.coords } else { terms.coords };
        let mut lines = vec![headline];
        lines.extend(trial.maze.to_string().lines().map(indented));
        lines.extend(printed(trial, terms));
        lines.extend(right_answer(&trial.maze, terms.expect, coords));
        lines.push(String::new());
        lines.extend(self.outcome(trial, &file));
        if !self.solvable && !is_solvable(&trial.maze) {
            lines.push(tr!("test-solvable-hint"));
        }
        let answer = printable(&shell::file(&answer_file(out)));
        lines.push(match trial.outcome {
            Outcome::Wrong(_) => {
                tr!("test-replay", command = format!("maze-tui {file} --replay {answer} {}", terms.expect.flag()))
            }
            _ => tr!("test-open", command = format!("maze-tui {file}")),
        });
        let out = printable(&shell::file(out));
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
            Outcome::Silent(_) => tr!("test-silent"),
            Outcome::Unclear(error) => tr!("class-cannot-tell", reason = error),
            Outcome::Right(None) => tr!("check-right-no-solution"),
        }]
    }
}

fn indented(line: &str) -> String {
    shortened(line, 400)
}

fn shortened(line: &str, most: usize) -> String {
    let line = printable(&line.replace('\t', "    "));
    let head = &line[..line.floor_char_boundary(most)];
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
    [String::new(), heading].into_iter().chain(lines.into_iter().map(|line| shortened(line, SHOWN_OF_LINE))).collect()
}

fn right_answer(maze: &Maze, expect: Expect, coords: Coords) -> Vec<String> {
    let cells = |moves: &[Dir]| indented(&cells_of(maze, moves, coords));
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
