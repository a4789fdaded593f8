//! The command line: one file for each command.

mod answer;
mod arguments;
mod check;
mod convert;
mod count;
mod export;
mod generate;
mod help;
mod input;
mod learn;
mod mistyped;
mod output;
mod shell;
mod solve;
mod solver;
mod stats;
mod test;
mod trace;
mod watch;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::text::{foreign, tr};

#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(about = "help-program", after_help = "help-program-examples")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    _language: arguments::LanguageArgs,
    #[command(flatten)]
    watch: watch::Args,
}

#[derive(Subcommand)]
enum Command {
    Learn(learn::Args),
    Solve(solve::Args),
    Trace(trace::Args),
    Count(count::Args),
    Stats(stats::Args),
    Convert(convert::Args),
    Generate(generate::Args),
    Check(check::Args),
    Test(test::Args),
    Export(export::Args),
    Completions(shell::Completions),
    Man(shell::Man),
}

/// How a command ended. The number is the exit code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Exit {
    Done = 0,
    /// `solve` has no solution to print, or `check` or `test` found a fault.
    No = 1,
    BadInput = 2,
    /// The exact count, or solution K, costs too much.
    OutOfReach = 3,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let result =
        arguments::parse().and_then(|Cli { command, watch, .. }| command.map_or_else(|| watch.run(), Command::run));
    ExitCode::from(result.unwrap_or_else(|error| fail(&error)) as u8)
}

impl Command {
    fn run(self) -> anyhow::Result<Exit> {
        match self {
            Command::Completions(args) => args.run(),
            Command::Man(args) => args.run(),
            Command::Learn(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::Trace(args) => args.run(),
            Command::Count(args) => args.run(),
            Command::Stats(args) => args.run(),
            Command::Convert(args) => args.run(),
            Command::Generate(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Test(args) => args.run(),
            Command::Export(args) => args.run(),
        }
    }
}

/// Prints `error` and chooses the exit code. A closed pipe, as after `| head`, is not an error.
fn fail(error: &anyhow::Error) -> Exit {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return Exit::Done;
    }
    let causes = error.chain().map(|cause| foreign::translated(&cause.to_string(), foreign::SYSTEM));
    let told = causes.reduce(|subject, rest| tr!("with-subject", subject = subject, rest = rest));
    output::note(tr!("command-error", error = told.unwrap_or_default()));
    if error.is::<crate::count::Error>() { Exit::OutOfReach } else { Exit::BadInput }
}
