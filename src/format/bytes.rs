//! From a path to bytes.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use crate::text::tr;

/// The largest file that is read.
pub const MAX_BYTES: u64 = 512 << 20;

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_stdio(path: &Path) -> bool {
    path == Path::new("-")
}

/// The bytes of a file, or of standard input for `-`. Past [`MAX_BYTES`] it stops with an error.
pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    if is_stdio(path) {
        return read_limited(io::stdin().lock(), 0);
    }
    if path.is_dir() {
        return Err(io::Error::new(ErrorKind::IsADirectory, tr!("read-folder")));
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_limited(file, size)
}

fn read_limited(input: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let check = |size| match size {
        ..=MAX_BYTES => Ok(()),
        _ => Err(io::Error::new(ErrorKind::FileTooLarge, tr!("read-too-large", limit = MAX_BYTES >> 20))),
    };
    check(expected)?;
    let mut bytes = Vec::with_capacity(expected as usize);
    check(input.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}
