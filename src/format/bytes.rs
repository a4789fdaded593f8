//! From a path to bytes, and from bytes to text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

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
        return Err(io::Error::new(ErrorKind::IsADirectory, "this is a folder, not a file"));
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_limited(file, size)
}

fn read_limited(input: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let check = |size| match size {
        ..=MAX_BYTES => Ok(()),
        _ => Err(io::Error::new(
            ErrorKind::FileTooLarge,
            format!("this is more than the limit of {} MiB", MAX_BYTES >> 20),
        )),
    };
    check(expected)?;
    let mut bytes = Vec::with_capacity(expected as usize);
    check(input.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}

/// The text of a file: UTF-8, or UTF-16 after a byte-order mark. What does not decode becomes `�`.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
