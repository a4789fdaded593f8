//! What `check`, `test` and `--replay` share: where an answer comes from, and the terms on which it is judged.

mod pipe;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::Path;

use self::pipe::Pipe;
use super::count::BudgetArgs;
use super::input::{self, ReadArgs};
use super::output;
use crate::check::{Expect, Terms, Unit};
use crate::format::{Reading, is_stdio, read_bytes};
use crate::text::tr;

const SOURCES: &str = "c cc cpp cs cxx go h hpp java js kt lua m pas php pl py r rb rs swift ts";
/// How a program begins on Linux, Windows and macOS, and in Java.
const EXECUTABLES: &[&[u8]] = &[b"\x7fELF", b"MZ\x90", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
/// How an archive or a document begins. A .docx is a .zip.
const PACKAGES: &[&[u8]] = &[b"PK\x03\x04", b"Rar!", b"7z\xbc", b"\x1f\x8b", b"%PDF"];

/// The flags that say what a right answer is.
#[derive(clap::Args)]
#[command(next_help_heading = None::<&str>)]
pub struct TermsArgs {
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = "help-check-expect")]
    expect: Expect,
    #[arg(long, value_enum, value_name = "UNIT", ignore_case = true, help = "help-check-length")]
    length: Option<Unit>,
    #[command(flatten)]
    budget: BudgetArgs,
}

impl TermsArgs {
    pub fn terms(&self, read: &ReadArgs, reading: &Reading) -> Terms {
        Terms { expect: self.expect, unit: self.length, budget: self.budget.budget(), ..terms(read, reading) }
    }
}

/// What the maze's file and its flags say about how an answer is written.
pub fn terms(read: &ReadArgs, reading: &Reading) -> Terms {
    let (coords, encoding) = (read.coords(), read.scope().encoding);
    Terms { coords, encoding, file_coords: reading.notation, floor: reading.floor.clone(), ..Terms::default() }
}

/// The bytes of an answer, from standard input for `-`. Where they are slow to come, a note says what is awaited.
pub fn open(answer: &Path) -> io::Result<Box<dyn Read>> {
    // A person may pause for as long as they like, and no bar of progress must be drawn over what they type.
    if is_stdio(answer) && io::stdin().is_terminal() {
        output::note(tr!("check-type-answer", key = if cfg!(windows) { "Ctrl-Z Enter" } else { "Ctrl-D" }));
        return Ok(Box::new(Cursor::new(read_bytes(answer)?)));
    }
    let name = input::name(answer);
    let on_stall = move || output::note(tr!("check-waiting", answer = name));
    if is_stdio(answer) {
        return Ok(Box::new(Pipe::new(io::stdin(), on_stall)));
    }
    let file = File::open(answer)?;
    if !file.metadata()?.is_file() {
        return Ok(Box::new(Pipe::new(file, on_stall)));
    }
    let mut file = BufReader::new(file);
    let head = file.fill_buf()?;
    let begins = |signatures: &[&[u8]]| signatures.iter().any(|signature| head.starts_with(signature));
    if is_source(answer) || begins(EXECUTABLES) {
        return Err(io::Error::other(tr!("check-is-program")));
    }
    if begins(PACKAGES) {
        return Err(io::Error::other(tr!("check-is-packed")));
    }
    Ok(Box::new(file))
}

/// Whether `file` is named as the source of a program is.
pub fn is_source(file: &Path) -> bool {
    file.extension().is_some_and(|extension| SOURCES.split(' ').any(|source| extension.eq_ignore_ascii_case(source)))
}
