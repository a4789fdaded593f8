//! Replacing a file all at once, so that a failure leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Lets `write` fill the file that `path` leads to, which keeps its permissions. A device or a pipe
/// is simply written to.
pub fn replace_file<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    if let Ok(metadata) = fs::metadata(path) {
        // A rename asks only the folder's permission, so the file's own is asked here.
        if metadata.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only").into());
        }
        let file = File::options().write(true).open(path)?;
        if !metadata.is_file() {
            return filled(file, write).map(drop);
        }
    }
    Ok(filled(AtomicWriteFile::open(follow_links(path)?)?, write)?.commit()?)
}

fn filled<W: Write, E: From<io::Error>>(file: W, write: impl FnOnce(&mut dyn Write) -> Result<(), E>) -> Result<W, E> {
    let mut buffered = BufWriter::new(file);
    write(&mut buffered)?;
    Ok(buffered.into_inner().map_err(io::IntoInnerError::into_error)?)
}

/// The file at the end of any links, which need not exist yet. Renaming over a link would replace the link.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path.set_file_name(link);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}
