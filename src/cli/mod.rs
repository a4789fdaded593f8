//! The command line: one file for each command.

mod check;
mod convert;
mod count;
mod export;
mod generate;
mod input;
mod output;
mod solve;
mod solver;
mod trace;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Trace(trace::Args),
    Count(count::Args),
    Convert(convert::Args),
    Generate(generate::Args),
    Check(check::Args),
    Export(export::Args),
}

/// How a command ended, where it did not fail with bad input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Exit {
    Done = 0,
    /// `solve` has no solution to print, or `check` found a fault.
    No = 1,
    BadInput = 2,
    /// The exact count, or solution K, costs too much.
    OutOfReach = 3,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Solve(args) => args.run(),
        Command::Trace(args) => args.run(),
        Command::Count(args) => args.run(),
        Command::Convert(args) => args.run(),
        Command::Generate(args) => args.run(),
        Command::Check(args) => args.run(),
        Command::Export(args) => args.run(),
    };
    ExitCode::from(result.unwrap_or_else(|error| fail(&error)) as u8)
}

fn fail(error: &anyhow::Error) -> Exit {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return Exit::Done;
    }
    output::note(format_args!("error: {error:#}"));
    if error.is::<crate::count::Error>() { Exit::OutOfReach } else { Exit::BadInput }
}
