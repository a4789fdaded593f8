//! Replacing a file's contents, so that a failure leaves the old ones whole and the file stays the same file.
//!
//! The new contents are first written to a file with no name, which vanishes however the program ends. A rename then
//! puts them in place all at once. But a rename gives a new file, without the old one's hard links, owner, access list
//! or extended attributes. Where any of those could be lost, the contents are copied into the old file.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::text::tr;

/// Lets `write` fill the file that `path` leads to. A device or a pipe is simply written to.
pub fn replace_file<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let old = open_existing(path)?;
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
    Ok(put_in_place(&contents, &path, old)?)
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
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path.set_file_name(link);
    }
    Err(io::Error::other(tr!("write-link-circle")))
}

fn put_in_place(mut contents: &File, path: &Path, old: Option<File>) -> io::Result<()> {
    if let Ok(mut new) = AtomicWriteFile::open(path)
        && old.is_none_or(|old| can_stand_in(&new, &old))
    {
        contents.rewind()?;
        io::copy(&mut contents, new.as_file_mut())?;
        // The rename can fail where a copy does not, as with a name that is too long for a temporary one.
        if new.commit().is_ok() {
            return Ok(());
        }
    }
    overwrite(&File::options().write(true).create(true).truncate(false).open(path)?, contents)
}

/// Whether `new` would differ from `old` in nothing but its contents.
#[cfg(target_os = "linux")]
fn can_stand_in(new: &File, old: &File) -> bool {
    use std::collections::BTreeMap;
    use std::os::unix::fs::MetadataExt;

    use xattr::FileExt;

    // Linux keeps an access list as an extended attribute.
    let attributes = |file: &File| -> BTreeMap<_, _> {
        let names = file.list_xattr().into_iter().flatten();
        names.map(|name| (name.clone(), file.get_xattr(name).ok())).collect()
    };
    let properties = |metadata: &fs::Metadata| (metadata.dev(), metadata.uid(), metadata.gid(), metadata.mode());
    let (Ok(new_metadata), Ok(old_metadata)) = (new.metadata(), old.metadata()) else { return false };
    old_metadata.nlink() == 1
        && properties(&new_metadata) == properties(&old_metadata)
        && attributes(new) == attributes(old)
}

/// Other systems keep access lists where the standard library cannot see them, so any file may have one.
#[cfg(not(target_os = "linux"))]
fn can_stand_in(_new: &File, _old: &File) -> bool {
    false
}

/// Copies `contents` into `file`. What lies past the old end goes first, so a full disk shows before a byte changes.
fn overwrite(mut file: &File, mut contents: &File) -> io::Result<()> {
    let old_length = file.seek(SeekFrom::End(0))?;
    contents.seek(SeekFrom::Start(old_length))?;
    if let Err(error) = io::copy(&mut contents, &mut file).and_then(|_| file.sync_data()) {
        file.set_len(old_length)?;
        return Err(error);
    }
    file.rewind()?;
    contents.rewind()?;
    io::copy(&mut contents.take(old_length), &mut file)?;
    file.set_len(contents.metadata()?.len())?;
    file.sync_all()
}
