//! One recovery file, and the lock that shows that a running program owns it.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Base;
use crate::format::family::native;
use crate::maze::Maze;

/// A recovery file that this program has locked. Dropping it leaves the file on disk, for the next program to find.
#[derive(Debug)]
pub struct RecoveryFile {
    path: PathBuf,
    locked: File,
}

impl RecoveryFile {
    /// Takes a name that no file has. The file is empty until it is [written](Self::write).
    pub(super) fn create(path: PathBuf) -> io::Result<RecoveryFile> {
        Ok(RecoveryFile { locked: lock(create_private(&path)?)?, path })
    }

    /// Takes a file that was left behind. It fails if a running program owns the file.
    pub(super) fn take(path: PathBuf) -> io::Result<RecoveryFile> {
        // A network disk locks only a file that is open for writing.
        let file = File::options().read(true).write(true).open(&path).or_else(|_| File::open(&path))?;
        Ok(RecoveryFile { locked: lock(file)?, path })
    }

    /// Where it lies.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The open file. On Windows the lock keeps out every other reader, even in this program.
    pub(super) fn contents(&self) -> &File {
        &self.locked
    }

    /// Puts `maze` in the file. Whenever the program dies, the file holds a whole maze or none.
    pub(super) fn write(&mut self, maze: &Maze, base: &Base) -> io::Result<()> {
        self.remove_part();
        let part = lock(create_private(&self.part())?)?;
        let written = fill(&part, maze, base).and_then(|()| {
            let renamed = fs::rename(self.part(), &self.path);
            // This closes the old file. On Windows, many kinds of disk cannot replace it before that.
            self.locked = part;
            renamed.or_else(|_| fs::rename(self.part(), &self.path))
        });
        written.inspect_err(|_| self.remove_part())
    }

    /// Whether its path still leads to it. Someone may have removed it, moved it, or put another file there.
    pub(super) fn is_in_place(&self) -> bool {
        let facts = |metadata: io::Result<fs::Metadata>| metadata.ok().map(|file| (file.len(), file.modified().ok()));
        facts(fs::metadata(&self.path)) == facts(self.locked.metadata())
    }

    /// Deletes the file, but never another that has taken its name.
    pub fn remove(self) -> io::Result<()> {
        if !self.is_in_place() {
            return Ok(());
        }
        self.remove_part();
        fs::remove_file(&self.path)
    }

    /// Where the next contents are written first. The name is fixed, so that a part left by a crash is found again.
    fn part(&self) -> PathBuf {
        self.path.with_added_extension("part")
    }

    fn remove_part(&self) {
        // There is usually none.
        let _ = fs::remove_file(self.part());
    }
}

fn fill(file: &File, maze: &Maze, base: &Base) -> io::Result<()> {
    let mut buffered = BufWriter::new(file);
    write!(buffered, "{}{}", native::complete(maze), base.record())?;
    buffered.flush()?;
    // The disk's own clock is coarse. Some disks cannot set a date, and the edits matter more.
    let _ = file.set_modified(SystemTime::now());
    file.sync_all()
}

/// Makes a new file that only its owner can read, because the maze's own file may be private.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

fn lock(file: File) -> io::Result<File> {
    match file.try_lock() {
        Err(busy @ TryLockError::WouldBlock) => Err(busy.into()),
        // A disk that has no locks is used without them.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}
