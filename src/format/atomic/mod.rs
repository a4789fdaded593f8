//! Replacing a file's contents, so that a failure leaves the old ones whole and the file stays the same file.
//!
//! The new contents are first written to a file with no name, which vanishes however the program ends. A rename then
//! puts them in place all at once. But a rename gives a new file, without the old one's hard links, owner, access list
//! or extended attributes. Where any of those could be lost, the contents are copied into the old file, and
//! a whole spare copy of them is kept until that is done.

mod identity;

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use tempfile::NamedTempFile;

use self::identity::can_stand_in;
use crate::text::tr;

/// Lets `write` fill the file that `path` leads to. A device or a pipe is simply written to.
pub fn replace_file<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    replace_or_restore(path, None, write)
}

/// As [`replace_file`]. If the file has gone, it is made with `permissions`.
pub(super) fn replace_or_restore<E: From<io::Error>>(
    path: &Path,
    permissions: Option<Permissions>,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let old = open_existing(path)?;
    let permissions = permissions.filter(|_| old.is_none());
    if let Some(device) = &old
        && !device.metadata()?.is_file()
    {
        return fill(device, write);
    }
    let path = follow_links(path)?;
    let contents = tempfile::tempfile_in(folder_of(&path)).or_else(|_| {
        // An old file can be written in a folder that cannot. A new one should fail now, before the work is done.
        if old.is_none() {
            AtomicWriteFile::open(&path)?;
        }
        tempfile::tempfile()
    })?;
    fill(&contents, write)?;
    Ok(put_in_place(&contents, &path, old, permissions)?)
}

/// The folder in which `path` lies.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Opens `path` for writing, if it exists. A rename asks only the folder's permission, so this asks the file's own.
fn open_existing(path: &Path) -> io::Result<Option<File>> {
    let Ok(metadata) = fs::metadata(path) else { return Ok(None) };
    if metadata.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, tr!("write-read-only")));
    }
    File::options().write(true).open(path).map(Some)
}

fn fill<E: From<io::Error>>(file: &File, write: impl FnOnce(&mut dyn Write) -> Result<(), E>) -> Result<(), E> {
    let mut buffered = BufWriter::new(file);
    write(&mut buffered)?;
    Ok(buffered.flush()?)
}

/// The file at the end of any links, which need not exist yet. Renaming over a link would replace the link.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path.set_file_name(link);
    }
    Err(io::Error::other(tr!("write-link-circle")))
}

fn put_in_place(contents: &File, path: &Path, old: Option<File>, permissions: Option<Permissions>) -> io::Result<()> {
    // Some disks have no permissions. The contents matter more.
    let permit = |file: &File| _ = permissions.clone().map(|permissions| file.set_permissions(permissions));
    if let Ok(mut new) = AtomicWriteFile::open(path)
        && old.is_none_or(|old| can_stand_in(&new, &old))
    {
        permit(&new);
        copy_all(contents, new.as_file_mut())?;
        // The rename can fail where a copy does not, as with a name that is too long for a temporary one.
        if new.commit().is_ok() {
            return Ok(());
        }
    }
    let file = File::options().write(true).create(true).truncate(false).open(path)?;
    permit(&file);
    overwrite(&file, path, contents)
}

fn copy_all(mut contents: &File, file: &mut File) -> io::Result<()> {
    contents.rewind()?;
    io::copy(&mut contents, file).map(drop)
}

/// Copies `contents` into `file`, which is at `path`. However this ends, the old contents or the new are whole on disk.
fn overwrite(mut file: &File, path: &Path, mut contents: &File) -> io::Result<()> {
    let mut spare = spare_copy(path, contents)?;
    // What lies past the old end goes first, so a full disk shows before a byte changes.
    let old_length = file.seek(SeekFrom::End(0))?;
    contents.seek(SeekFrom::Start(old_length))?;
    if contents.metadata()?.len() > old_length
        && let Err(error) = io::copy(&mut contents, &mut file).and_then(|_| file.sync_data())
    {
        file.set_len(old_length)?;
        return Err(error);
    }
    overwrite_start(file, contents, old_length).map_err(|error| {
        spare.disable_cleanup(true);
        io::Error::other(tr!("write-broke-off", cause = error, spare = spare.path().display()))
    })
}

fn overwrite_start(mut file: &File, mut contents: &File, length: u64) -> io::Result<()> {
    file.rewind()?;
    contents.rewind()?;
    io::copy(&mut contents.take(length), &mut file)?;
    file.set_len(contents.metadata()?.len())?;
    file.sync_all()
}

/// `contents` on disk beside `path`, or else in the temporary folder. It is removed when dropped, so a kill leaves it.
fn spare_copy(path: &Path, contents: &File) -> io::Result<NamedTempFile> {
    const MOST_BYTES: usize = 160;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let prefix = format!("{}.saving-", &name[..name.floor_char_boundary(MOST_BYTES)]);
    let mut spare =
        NamedTempFile::with_prefix_in(&prefix, folder_of(path)).or_else(|_| NamedTempFile::with_prefix(&prefix))?;
    copy_all(contents, spare.as_file_mut())?;
    spare.as_file().sync_all()?;
    // Its name must outlast a power failure too. Not every system can sync a folder.
    let _ = File::open(folder_of(spare.path())).and_then(|folder| folder.sync_all());
    Ok(spare)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_copy_that_breaks_off_leaves_the_new_contents_beside_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut contents) = (folder.path().join("m.txt"), tempfile::tempfile().unwrap());
        fs::write(&path, "S..E").unwrap();
        contents.write_all(b"S#E").unwrap();
        // A file that is open only for reading fails at the first byte of the copy.
        let error = overwrite(&File::open(&path).unwrap(), &path, &contents).unwrap_err();
        let spare = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).find(|other| *other != path);
        assert_eq!(fs::read_to_string(spare.as_ref().unwrap()).unwrap(), "S#E");
        assert!(error.to_string().contains(spare.unwrap().to_str().unwrap()), "{error}");
    }
}
