//! Reads the arguments. Before clap sees them, full-width characters become narrow, and the language is chosen, so
//! that even a complaint about the arguments is in that language.

use std::any::TypeId;
use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use anyhow::bail;
use clap::builder::PossibleValuesParser;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, CommandFactory, Parser};

use super::{Cli, help, mistyped};
use crate::text::{Locale, foreign, narrowed, tr};

/// Names a language in the same way on every system. Windows and macOS do not read `LANG`.
const VARIABLE: &str = "MAZE_TUI_LANG";

/// `--lang`, as help, completions and errors show it. [`prepared`] is what reads it.
#[derive(clap::Args)]
pub struct LanguageArgs {
    #[arg(long, global = true, display_order = 100, help = "help-lang")]
    #[arg(value_parser = PossibleValuesParser::new(Locale::all().map(Locale::tag)))]
    lang: Option<String>,
}

/// Reads the arguments. Where clap has help or an error to give, it prints that and exits.
pub fn parse() -> anyhow::Result<Cli> {
    let words = prepared();
    if let Some(complaint) = words.get(1..).and_then(mistyped::complaint) {
        bail!(complaint);
    }
    Cli::try_parse_from(&words).or_else(|error| {
        let in_words = |error: &clap::Error, ids| foreign::translated(&error.render().ansi().to_string(), ids);
        // If the write fails, there is nobody left to tell.
        let _ = match error.kind() {
            ErrorKind::DisplayHelp if let Err(help) = help::command().try_get_matches_from(&words) => {
                anstream::stdout().write_all(help::wrapped(&in_words(&help, foreign::HELP)).as_bytes())
            }
            // clap calls any word after FILE a command.
            ErrorKind::ArgumentConflict if error.get(ContextKind::InvalidSubcommand).is_some() => {
                bail!(tr!("command-not-first"))
            }
            ErrorKind::DisplayVersion => error.print(),
            _ => anstream::stderr().write_all(in_words(&error, foreign::USAGE).as_bytes()),
        };
        std::process::exit(error.exit_code())
    })
}

/// The process's arguments, less any `--lang` that names a language. That language is then in use.
fn prepared() -> Vec<OsString> {
    let mut ours = Vec::from_iter(env::args_os());
    // What follows `--` is for another program, or is the name of a file.
    let theirs = ours.split_off(ours.iter().position(|word| word == "--").unwrap_or(ours.len()));
    if !ours.iter().all(|word| word.is_ascii()) {
        ours = with_narrow_flags(ours, &Cli::command());
    }
    let chosen = std::iter::from_fn(|| take_language(&mut ours)).last().or_else(users_language);
    chosen.unwrap_or(Locale::ENGLISH).choose();
    ours.extend(theirs);
    ours
}

fn users_language() -> Option<Locale> {
    Locale::named(&env::var(VARIABLE).ok().filter(|name| !name.is_empty()).or_else(sys_locale::get_locale)?)
}

/// Once it is taken out, it may stand before the command too, where clap allows no flag.
fn take_language(words: &mut Vec<OsString>) -> Option<Locale> {
    let (places, locale) = (0..words.len()).find_map(|at| match words[at].to_str()?.strip_prefix("--lang")? {
        "" => Some((at..at + 2, Locale::named(&narrowed(words.get(at + 1)?.to_str()?))?)),
        rest => Some((at..at + 1, Locale::named(&narrowed(rest.strip_prefix('=')?))?)),
    })?;
    words.drain(places);
    Some(locale)
}

/// Makes each flag narrow, and its value too. Names of files and free text stay as they are.
fn with_narrow_flags(words: Vec<OsString>, program: &Command) -> Vec<OsString> {
    let mut command = program;
    let mut waiting: Option<&Arg> = None;
    let value_of = |flag: &Arg, value: &str| if is_free_text(flag) { value.into() } else { narrowed(value) };
    let mut narrow = |word: &str| {
        if let Some(flag) = waiting.take() {
            return Some(value_of(flag, word));
        }
        command = program.find_subcommand(word).unwrap_or(command);
        // A shell does not part words at the wide space.
        let (name, value) = word.split_once(['=', '＝', '\u{3000}']).unzip();
        let name = narrowed(name.unwrap_or(word));
        let flag = command.get_arguments().chain(program.get_arguments()).find(|flag| is_named(flag, &name))?;
        waiting = (value.is_none() && flag.get_action().takes_values()).then_some(flag);
        Some(value.map_or(name.clone(), |value| format!("{name}={}", value_of(flag, value))))
    };
    words.into_iter().map(|word| word.to_str().and_then(&mut narrow).map_or(word, OsString::from)).collect()
}

fn is_named(flag: &Arg, name: &str) -> bool {
    let long = flag.get_long().into_iter().chain(flag.get_all_aliases().unwrap_or_default());
    long.map(|long| format!("--{long}")).chain(flag.get_short().map(|short| format!("-{short}"))).any(|its| its == name)
}

fn is_free_text(flag: &Arg) -> bool {
    let kind = flag.get_value_parser().type_id();
    kind == TypeId::of::<PathBuf>() || kind == TypeId::of::<String>()
}
