//! Runs the command once, in a fresh folder that holds one trial.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use super::process::{self, Family};

/// The most bytes that a run may print.
pub const FLOOD: u64 = 16 << 20;

pub struct Program {
    /// The name of the sample's file.
    name: OsString,
    permissions: fs::Permissions,
    /// The program and its arguments. `None` stands for the trial.
    words: Vec<Option<OsString>>,
}

pub struct Run {
    pub printed: Vec<u8>,
    pub errors: Vec<u8>,
    pub time: Duration,
    pub ending: Ending,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exit,
    Hang,
    Flood,
    /// Its result was no longer wanted.
    Stopped,
}

impl Program {
    /// `command` must have at least one word.
    pub fn new(sample: &Path, command: &[OsString]) -> io::Result<Program> {
        let real = fs::canonicalize(sample)?;
        let word = |(at, word): (usize, &OsString)| {
            // A program with a bare name is found as a shell would find it.
            let is_path = at > 0 || Path::new(word).components().count() > 1 || cfg!(windows);
            match fs::canonicalize(word).ok().filter(|_| is_path) {
                Some(file) if file == real => Ok(None),
                Some(_) => path::absolute(word).map(|file| Some(file.into())),
                None => Ok(Some(word.clone())),
            }
        };
        Ok(Program {
            name: sample.file_name().unwrap_or(OsStr::new("maze")).into(),
            permissions: fs::metadata(sample)?.permissions(),
            words: command.iter().enumerate().map(word).collect::<io::Result<_>>()?,
        })
    }

    /// Runs it on the maze in `bytes`, until it ends, or takes too long, or prints too much, or `stops` says so.
    ///
    /// Its streams are files. Unlike pipes they never block either side, whatever the program leaves running.
    pub(super) fn run(&self, bytes: &[u8], timeout: Duration, stops: &dyn Fn() -> bool) -> io::Result<Run> {
        let folder = tempfile::Builder::new().prefix("maze-tui-").tempdir()?;
        let trial = folder.path().join(&self.name);
        fs::write(&trial, bytes)?;
        fs::set_permissions(&trial, self.permissions.clone())?;
        let streams = [tempfile::tempfile()?, tempfile::tempfile()?];
        let mut command = Command::new(self.words[0].as_ref().map_or(trial.clone(), PathBuf::from));
        let relative = Path::new(".").join(&self.name);
        let name = if self.name.as_encoded_bytes().starts_with(b"-") { relative.as_os_str() } else { &self.name };
        command.args(self.words[1..].iter().map(|word| word.as_deref().unwrap_or(name))).current_dir(&folder);
        command.stdin(File::open(&trial)?).stdout(streams[0].try_clone()?).stderr(streams[1].try_clone()?);

        let (began, started) = (Instant::now(), Family::start(&mut command));
        let named =
            |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", command.get_program().display()));
        let mut family = started.map_err(named)?;
        // What it had printed at half time. A flood may be too slow to reach the limit.
        let mut at_half = 0;
        let (ending, status) = loop {
            let (status, time) = (family.program.try_wait()?, began.elapsed());
            let printed = streams.iter().map(|stream| Ok(stream.metadata()?.len())).sum::<io::Result<u64>>()?;
            at_half = if time < timeout / 2 { printed } else { at_half };
            match status {
                _ if stops() => break (Ending::Stopped, None),
                _ if printed > FLOOD => break (Ending::Flood, None),
                Some(_) => break (Ending::Exit, status),
                None if time > timeout && at_half > 0 && printed > at_half => break (Ending::Flood, None),
                None if time > timeout => break (Ending::Hang, None),
                None => std::thread::sleep((time / 32).clamp(Duration::from_micros(250), Duration::from_millis(5))),
            }
        };
        let time = began.elapsed();
        drop(family);
        let [printed, errors] = streams.map(|stream| contents(stream, folder.path()));
        let mut errors = errors?;
        errors.extend(status.and_then(process::death).iter().flat_map(|message| format!("\n{message}\n").into_bytes()));
        Ok(Run { printed: printed?, errors, time, ending })
    }
}

/// What was written to `stream`, less the name of the folder, which differs from run to run.
fn contents(mut stream: File, folder: &Path) -> io::Result<Vec<u8>> {
    let (mut bytes, folder) = (Vec::new(), folder.join(""));
    stream.rewind()?;
    stream.take(FLOOD).read_to_end(&mut bytes)?;
    let (name, mut kept, mut from) = (folder.as_os_str().as_encoded_bytes(), Vec::new(), 0);
    for at in memchr::memmem::find_iter(&bytes, name) {
        kept.extend(&bytes[std::mem::replace(&mut from, at + name.len())..at]);
    }
    kept.extend(&bytes[from..]);
    Ok(kept)
}
