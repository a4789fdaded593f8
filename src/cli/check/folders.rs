//! The answers in a class's folders.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use same_file::Handle;

use super::class::CSV_HEADER;
use crate::text::{printable, tr};

/// `paths`, with the files in and under each folder in its place: the shells of Windows do not expand `answers/*`, and
/// a course site gives each student a folder. A student's folder with no answer stays, to get its row. The `maze` is no
/// answer, and nor are the marks.
pub fn answers(paths: &[PathBuf], maze: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let others: Vec<Handle> = [Handle::stdout().ok(), handle(maze)].into_iter().flatten().collect();
    let mut answers = Vec::new();
    for path in paths {
        if !path.is_dir() {
            answers.push(path.clone());
            continue;
        }
        let name = || printable(&path.to_string_lossy());
        let mut found = files_under(path, &mut HashSet::new()).with_context(name)?;
        found.retain(|file| handle(file).is_none_or(|file| !others.contains(&file) && !is_marks(file.as_file())));
        if found.is_empty() {
            return Err(anyhow!(tr!("check-empty-folder")).context(name()));
        }
        answers.append(&mut found);
    }
    Ok(answers)
}

/// To open a pipe could wait for ever.
fn handle(file: &Path) -> Option<Handle> {
    file.is_file().then(|| Handle::from_path(file).ok()).flatten()
}

fn is_marks(mut file: &File) -> bool {
    let mut head = [0; CSV_HEADER.len()];
    file.read_exact(&mut head).is_ok() && head == CSV_HEADER.as_bytes()
}

/// Links are followed, but not to a folder that has been `seen`.
fn files_under(folder: &Path, seen: &mut HashSet<PathBuf>) -> io::Result<Vec<PathBuf>> {
    seen.insert(folder.canonicalize()?);
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")));
    paths.sort();
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() && path.canonicalize().is_ok_and(|real| seen.contains(&real)) {
            continue;
        }
        let inner = if path.is_dir() { files_under(&path, seen).unwrap_or_default() } else { Vec::new() };
        files.extend(if inner.is_empty() { vec![path] } else { inner });
    }
    Ok(files)
}
