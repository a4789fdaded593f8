//! Edits that could not be saved, kept beside their file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::format::family::native;
use crate::maze::Maze;

const SUFFIX: &str = ".recovered";

/// Writes `maze` as native text to `FILE.recovered`, or `FILE.recovered.2` and so on where that
/// exists. Where that fails, or there is no file, it goes to the temporary folder.
pub fn write(file: Option<&Path>, maze: &Maze) -> io::Result<PathBuf> {
    let file = file.filter(|&file| !crate::format::is_stdio(file));
    let text = native::complete(maze).to_string();
    let in_temp = |name: &Path| write_beside(&std::env::temp_dir().join(name), &text);
    let beside =
        file.and_then(|file| write_beside(file, &text).ok().or_else(|| in_temp(file.file_name()?.as_ref()).ok()));
    beside.map_or_else(|| in_temp("maze".as_ref()), Ok)
}

/// The newest recovered file beside `file`.
pub fn find(file: &Path) -> Option<PathBuf> {
    let modified = |path: &Path| fs::metadata(path).ok().filter(fs::Metadata::is_file)?.modified().ok();
    let newest = numbers(file).filter_map(|number| Some((modified(&numbered(file, number))?, number))).max()?;
    Some(numbered(file, newest.1))
}

fn numbered(file: &Path, number: u64) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(if number == 1 { SUFFIX.into() } else { format!("{SUFFIX}.{number}") });
    name.into()
}

/// The numbers of the recovered files that lie beside `file`.
fn numbers(file: &Path) -> impl Iterator<Item = u64> {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let stem = file.file_name().unwrap_or_default().to_string_lossy().into_owned() + SUFFIX;
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(move |entry| {
        match entry.file_name().to_string_lossy().strip_prefix(&stem)? {
            "" => Some(1),
            rest => rest.strip_prefix('.')?.parse::<u32>().ok().map(u64::from),
        }
    })
}

fn write_beside(file: &Path, text: &str) -> io::Result<PathBuf> {
    // Numbers only rise, so they tell the newest where the clock is too coarse to.
    let mut number = numbers(file).max().unwrap_or(0);
    loop {
        number += 1;
        let path = numbered(file, number);
        let mut out = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            other => other?,
        };
        if let Err(error) = out.write_all(text.as_bytes()).and_then(|()| out.sync_all()) {
            // Half a maze must not be offered at the next opening.
            let _ = fs::remove_file(&path);
            return Err(error);
        }
        return Ok(path);
    }
}
