//! Help from the catalogue.
//!
//! A flag, a value or a command names its help by an id: `#[arg(help = "help-solve-all")]`. The ids become sentences
//! only when help is asked for, so an ordinary command does not spend time on loading the catalogue.

use clap::builder::{PossibleValue, PossibleValuesParser, StyledStr};
use clap::{Arg, Command, CommandFactory};

use super::{Cli, output};
use crate::text::{translate, width, wrap_under};

/// The width of help where there is no terminal, and the most that it takes on one.
const USUAL_COLUMNS: usize = 100;
const MOST_COLUMNS: usize = 120;

/// `help` within the terminal's width. clap can break a line only at a space, and Chinese has none.
pub fn wrapped(help: &str) -> String {
    let of_shell = || std::env::var("COLUMNS").ok()?.parse().ok().filter(|&columns| columns > 0);
    let columns = output::columns().or_else(of_shell).unwrap_or(USUAL_COLUMNS).min(MOST_COLUMNS);
    let wrapped_line = |line: &str| {
        // A row of a table goes on under its last column, if that leaves enough room.
        let plain = anstream::adapter::strip_str(line).to_string().replacen("  - ", "    ", 1);
        let mut indents = plain.rmatch_indices("  ").map(|(at, gap)| width(&plain[..at]) + gap.len());
        let indent = " ".repeat(indents.find(|&indent| indent <= columns * 3 / 5).unwrap_or(0));
        wrap_under(line, columns, &indent).join("\n") + "\n"
    };
    help.lines().map(wrapped_line).collect()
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
    if id.starts_with("help-") || id.starts_with("language-") { translate(&id, &[]) } else { id }
}
