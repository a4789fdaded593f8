//! Where recovery files lie, and which one to offer.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::{self, DirBuilder};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::{Base, RecoveryFile};
use crate::format::atomic::{folder_of, follow_links};
use crate::format::{Document, Error, MAX_BYTES, Options};
use crate::maze::Maze;

const SUFFIX: &str = ".recovered";
/// The folders in the state folder: for mazes that have a file, and for those that have none.
const FILES: &str = "files";
const UNSAVED: &str = "unsaved";

/// What recovery files are kept under.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    /// This file, which need not exist yet.
    File(PathBuf),
    /// The name of a bundled, new, generated or piped maze, or one that [`Store::names`] gave.
    Named(String),
}

impl Origin {
    /// The file at the end of any symbolic links, so that all the ways to it share its edits.
    fn file(&self) -> Option<PathBuf> {
        match self {
            Origin::File(path) => Some(follow_links(path).unwrap_or_else(|_| path.clone())),
            Origin::Named(_) => None,
        }
    }
}

/// Edits that an earlier run left behind.
#[derive(Debug)]
pub struct Recovery {
    /// The file that holds them.
    pub file: RecoveryFile,
    /// The edited maze.
    pub maze: Maze,
    /// The file's date.
    pub date: SystemTime,
    /// The maze that they were made to.
    pub base: Base,
}

/// A recovery file that does not give a maze. It is left as it is.
#[derive(Debug)]
pub struct Unreadable {
    /// Where it lies.
    pub path: PathBuf,
    /// What is wrong with it.
    pub error: Error,
}

/// The places for recovery files: beside the maze's file, or else in the user's state folder.
#[derive(Debug, Clone)]
pub struct Store {
    state_folder: Option<PathBuf>,
}

impl Store {
    /// With the state folder that the system gives this user.
    pub fn for_user() -> Store {
        let folders = etcetera::choose_base_strategy().ok();
        let state = folders.map(|folders| folders.state_dir().unwrap_or_else(|| folders.data_dir()));
        Store { state_folder: state.map(|state| state.join(env!("CARGO_PKG_NAME"))) }
    }

    /// With this state folder, which is made when it is first needed.
    pub fn in_folder(state_folder: impl Into<PathBuf>) -> Store {
        Store { state_folder: Some(state_folder.into()) }
    }

    /// The edits to `origin` that were left behind, the newest first. Each is read only when it is reached.
    pub fn recoveries(&self, origin: &Origin) -> impl Iterator<Item = Result<Recovery, Unreadable>> + use<> {
        let mut listed: Vec<Listed> = match origin {
            Origin::Named(name) => {
                self.list().filter(|listed| listed.stem == safe_name(name) || listed.stem == *name).collect()
            }
            Origin::File(path) => {
                // A link can have edits beside it too, from when it was a file or led elsewhere.
                let stems = [Some(path.clone()), origin.file(), self.stem_in_state_folder(origin)];
                HashSet::from(stems).into_iter().flatten().flat_map(|stem| list_for(&stem)).collect()
            }
        };
        listed.sort_by(Listed::newest_first);
        listed.into_iter().filter_map(Listed::open)
    }

    /// The names of all that was left behind in the state folder, the newest first. A file may have moved since, so
    /// its edits too are listed, and are found under [`Origin::Named`].
    pub fn names(&self) -> Vec<String> {
        let mut listed: Vec<Listed> = self.list().collect();
        listed.sort_by(Listed::newest_first);
        let mut seen = HashSet::new();
        let left_behind = listed.into_iter().filter(|listed| listed.take().is_some());
        left_behind.map(|listed| listed.stem).filter(|name| seen.insert(name.clone())).collect()
    }

    /// Writes `maze` to a new recovery file, in the first place that takes it.
    pub(super) fn create(&self, origin: &Origin, maze: &Maze, base: &Base) -> io::Result<RecoveryFile> {
        let beside = origin.file().map(|file| create_numbered(&file, maze, base));
        match (beside, self.stem_in_state_folder(origin)) {
            (Some(Ok(file)), _) => Ok(file),
            (_, Some(stem)) => {
                create_private_folder(folder_of(&stem))?;
                create_numbered(&stem, maze, base)
            }
            (failed, None) => failed.unwrap_or(Err(ErrorKind::NotFound.into())),
        }
    }

    /// The recovery files in the state folder.
    fn list(&self) -> impl Iterator<Item = Listed> {
        self.state_folder.iter().flat_map(|state| [UNSAVED, FILES].map(|folder| list(&state.join(folder)))).flatten()
    }

    /// The path to which the suffix is added, for a recovery file in the state folder.
    fn stem_in_state_folder(&self, origin: &Origin) -> Option<PathBuf> {
        match origin {
            Origin::Named(name) => Some(self.state_folder.as_ref()?.join(UNSAVED).join(safe_name(name))),
            Origin::File(_) => {
                // The checksum tells apart files of one name in different folders.
                let path = origin.file()?;
                let (folder, name) = (folder_of(&path), path.file_name()?);
                let folder = folder.canonicalize().or_else(|_| std::path::absolute(folder)).ok()?;
                let checksum = crc32fast::hash(folder.join(name).as_os_str().as_encoded_bytes());
                let stem = format!("{}.{checksum:08x}", safe_name(&name.to_string_lossy()));
                Some(self.state_folder.as_ref()?.join(FILES).join(stem))
            }
        }
    }
}

/// `name`, cut and changed so that every system takes it as part of a file's name.
fn safe_name(name: &str) -> String {
    const MOST_BYTES: usize = 160;
    let name = name.replace(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter), "_");
    name[..name.floor_char_boundary(MOST_BYTES)].to_owned()
}

fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Writes `maze` to `STEM.recovered`, or to `STEM.recovered.2` and so on where that exists.
fn create_numbered(stem: &Path, maze: &Maze, base: &Base) -> io::Result<RecoveryFile> {
    // Numbers only rise, so they tell the newest where the disk's dates are too coarse to.
    let mut number = list_for(stem).iter().map(|listed| u64::from(listed.number)).max().unwrap_or(0);
    let mut file = loop {
        number += 1;
        let mut path = OsString::from(stem);
        path.push(if number == 1 { SUFFIX.into() } else { format!("{SUFFIX}.{number}") });
        match RecoveryFile::create(path.into()) {
            Err(error) if matches!(error.kind(), ErrorKind::AlreadyExists | ErrorKind::WouldBlock) => {}
            created => break created?,
        }
    };
    match file.write(maze, base) {
        Ok(()) => Ok(file),
        Err(error) => file.remove().and(Err(error)),
    }
}

fn stem_and_number(name: &str) -> Option<(&str, u32)> {
    let (stem, after_suffix) = name.rsplit_once(SUFFIX)?;
    Some((stem, if after_suffix.is_empty() { 1 } else { after_suffix.strip_prefix('.')?.parse().ok()? }))
}

/// Whether a file at `path` would be taken for a recovery file or a part of one, even on a disk that ignores case.
pub fn has_recovery_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    stem_and_number(name.trim_end_matches(".part")).is_some()
}

/// A recovery file, as its folder lists it.
struct Listed {
    path: PathBuf,
    /// Its name, without the suffix and the number.
    stem: String,
    number: u32,
    date: SystemTime,
}

impl Listed {
    fn new(path: PathBuf) -> Option<Listed> {
        let name = path.file_name()?.to_string_lossy().into_owned();
        let (stem, number) = stem_and_number(&name)?;
        Some(Listed { stem: stem.into(), number, date: modified(&path)?, path })
    }

    fn newest_first(&self, other: &Listed) -> std::cmp::Ordering {
        (other.date, other.number).cmp(&(self.date, self.number))
    }

    /// Locks it. There is nothing to offer if a running program or another user owns it, or if it is empty.
    fn take(&self) -> Option<RecoveryFile> {
        let file = RecoveryFile::take(self.path.clone()).ok()?;
        // Its owner may have put a newer file under this name since the folder was listed.
        if modified(&self.path)? != self.date {
            return None;
        }
        if file.contents().metadata().ok()?.len() == 0 {
            // Its owner died during the first write.
            let _ = file.remove();
            return None;
        }
        Some(file)
    }

    fn open(self) -> Option<Result<Recovery, Unreadable>> {
        let (file, date) = (self.take()?, self.date);
        Some(match read(&file) {
            Ok((maze, base)) => Ok(Recovery { file, maze, date, base }),
            Err(error) => Err(Unreadable { path: self.path, error }),
        })
    }
}

fn read(file: &RecoveryFile) -> Result<(Maze, Base), Error> {
    let mut bytes = Vec::new();
    file.contents().take(MAX_BYTES).read_to_end(&mut bytes)?;
    let base = Base::read(&bytes);
    Ok((Document::from_bytes(bytes)?.read(&Options::default())?.maze, base))
}

/// The recovery files in `folder`. An empty path is the current folder.
fn list(folder: &Path) -> Vec<Listed> {
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    entries.filter_map(|entry| Listed::new(folder.join(entry.file_name()))).collect()
}

/// The recovery files whose paths begin with `stem`.
fn list_for(stem: &Path) -> Vec<Listed> {
    let name = stem.file_name().map(OsStr::to_string_lossy).unwrap_or_default();
    list(stem.parent().unwrap_or(stem)).into_iter().filter(|listed| listed.stem == name).collect()
}

/// When `path` was last written, if it is an ordinary file.
fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file)?.modified().ok()
}
