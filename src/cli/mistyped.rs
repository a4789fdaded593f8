//! A wrong command. clap takes any first word that is no command for FILE, and so it would blame another word.

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, Subcommand};

use super::{Cli, Command};
use crate::text::tr;

/// What to say if the first of `words` is meant as a command, and is none. A word alone that is like no command is left
/// to be the name of a new maze.
pub fn complaint(words: &[OsString]) -> Option<String> {
    let word = words.first()?.to_str()?;
    let is_command = word == "help" || Command::has_subcommand(word);
    if is_command || !word.chars().all(char::is_alphabetic) || Path::new(word).exists() {
        return None;
    }
    let (program, lower) = (Cli::command(), word.to_lowercase());
    let is_near =
        |name: &&str| strsim::osa_distance(&lower, name) <= 1 || (lower.len() >= 3 && name.starts_with(&lower));
    let has_operand = words.get(1).is_some_and(|next| next == "-" || !next.to_string_lossy().starts_with('-'));
    let flag = program.get_arguments().filter_map(clap::Arg::get_long).find(|&flag| flag == lower && has_operand);
    let command = program.get_subcommands().map(clap::Command::get_name).find(is_near);
    match command.map(str::to_owned).or(flag.map(|flag| format!("FILE --{flag}"))) {
        Some(command) => Some(tr!("command-mistyped", word = word, command = command)),
        None => has_operand.then(|| tr!("command-unknown", word = word)),
    }
}
