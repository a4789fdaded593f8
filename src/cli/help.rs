//! Help from the catalogue.
//!
//! A flag, a value or a command names its help by an id: `#[arg(help = "help-solve-all")]`. The ids become sentences
//! only when help is asked for, so an ordinary command does not spend time on loading the catalogue.

use clap::builder::{PossibleValue, PossibleValuesParser, StyledStr};
use clap::error::ErrorKind;
use clap::{Arg, Command, CommandFactory, Parser};

use super::Cli;
use crate::text::translate;

/// Reads the arguments. If they are wrong, or ask for help, it prints the error or the help and exits.
pub fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| match error.kind() {
        ErrorKind::DisplayHelp => command().try_get_matches().err().unwrap_or(error).exit(),
        _ => error.exit(),
    })
}

/// The command line with its help in words, for `--help`, the manual page and completions.
pub fn command() -> Command {
    translate_command(<Cli as CommandFactory>::command())
}

fn translate_command(command: Command) -> Command {
    let [about, long_about, examples] =
        [command.get_about(), command.get_long_about(), command.get_after_help()].map(|id| id.map(words));
    let command = apply(command, about, Command::about);
    let command = apply(command, long_about, Command::long_about);
    apply(command, examples, Command::after_help).mut_args(translate_arg).mut_subcommands(translate_command)
}

fn translate_arg(arg: Arg) -> Arg {
    let help = arg.get_help().map(words);
    // clap keeps a heading for as long as the program runs.
    let heading = arg.get_help_heading().map(|id| &*words(&StyledStr::from(id.to_owned())).leak());
    let values = arg.get_possible_values();
    let has_help = values.iter().any(|value| value.get_help().is_some());
    let values = has_help.then(|| PossibleValuesParser::new(values.into_iter().map(translate_value)));
    let arg = apply(arg, help, Arg::help);
    let arg = apply(arg, heading, Arg::help_heading);
    apply(arg, values, Arg::value_parser)
}

fn translate_value(value: PossibleValue) -> PossibleValue {
    let help = value.get_help().map(words);
    apply(value, help, PossibleValue::help)
}

/// Calls a builder's method `set`, if there is a `value` for it.
fn apply<T, V>(builder: T, value: Option<V>, set: impl FnOnce(T, V) -> T) -> T {
    match value {
        Some(value) => set(builder, value),
        None => builder,
    }
}

/// The sentence that `id` names. Text that is not an id stays as it is.
fn words(id: &StyledStr) -> String {
    let id = id.to_string();
    if id.starts_with("help-") { translate(&id, &[]) } else { id }
}
