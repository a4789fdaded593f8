//! The maze that an exported PNG carries, so that it opens again exactly, whatever is drawn on it.
//!
//! It is a text chunk. Its first line is a checksum of the pixels, and the rest is native text. Many programs keep the
//! chunk when they change the picture, and the checksum then shows that the two may no longer agree.

use std::io::Cursor;
use std::sync::Arc;

use super::pixels::{Image, shade};
use crate::format::candidate::Parsed;
use crate::format::family::native;
use crate::format::symbols::Id;
use crate::format::{Error, NO_WALLS, Scope, shell};
use crate::maze::Maze;
use crate::text::tr;

/// The name of the chunk.
pub const KEYWORD: &str = "maze-tui maze";
/// The longest text. It has room for any maze that a PNG can show whole. A small chunk could unpack to far more.
const MAX_BYTES: usize = 64 << 20;

/// The text for a picture of `maze` with these `pixels`, row by row. `None` if the maze is too large to be carried.
pub fn text(maze: &Maze, pixels: &[[u8; 4]], cols: usize) -> Option<String> {
    let text = || {
        let shades: Vec<Id> = pixels.iter().copied().map(shade).collect();
        format!("{}\n{}", checksum(&shades, cols), native::complete(maze))
    };
    (maze.slots() <= MAX_BYTES).then(text).filter(|text| text.len() <= MAX_BYTES)
}

/// It is taken over shades, so it stays the same if a program only packs the pixels in another way.
fn checksum(shades: &[Id], cols: usize) -> String {
    format!("pixels {cols}x{} {:08x}", shades.len() / cols, crc32fast::hash(shades))
}

/// The text that `file` carries, if it is such a PNG.
pub(super) fn find(file: &[u8]) -> Result<Option<String>, Error> {
    if memchr::memmem::find(file, KEYWORD.as_bytes()).is_none() {
        return Ok(None);
    }
    let limits = png::Limits { bytes: file.len() + MAX_BYTES };
    let Ok(mut reader) = png::Decoder::new_with_limits(Cursor::new(file), limits).read_info() else { return Ok(None) };
    // Text may come after the pixels. A file that breaks off there still has its picture.
    let _ = reader.finish();
    chunk_text(reader.info()).transpose().map_err(|_| damaged())
}

/// A program may have moved the text to any of the three kinds of text chunk.
fn chunk_text(info: &png::Info) -> Option<Result<String, png::DecodingError>> {
    if let Some(chunk) = info.compressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD) {
        let mut chunk = chunk.clone();
        return Some(chunk.decompress_text_with_limit(MAX_BYTES).and_then(|()| chunk.get_text()));
    }
    if let Some(chunk) = info.utf8_text.iter().find(|chunk| chunk.keyword == KEYWORD) {
        let mut chunk = chunk.clone();
        return Some(chunk.decompress_text_with_limit(MAX_BYTES).and_then(|()| chunk.get_text()));
    }
    info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD).map(|chunk| Ok(chunk.text.clone()))
}

fn damaged() -> Error {
    Error::bad(tr!("read-carried-damaged", limit = MAX_BYTES >> 20))
}

/// The maze in `text`, which `image` carries.
pub(super) fn parse(text: &str, image: &Image, scope: Scope) -> Result<Parsed, Error> {
    let (stated, maze) = text.split_once('\n').ok_or_else(damaged)?;
    let parsed = native::find(&Arc::new(maze.into()), scope).ok().flatten().ok_or_else(damaged)?;
    let wall = shell::quoted(if parsed.symbols.count(b'#') > 0 { "#" } else { NO_WALLS });
    let wall_doubt = (stated != checksum(&image.shades, image.cols))
        .then(|| (tr!("read-carried-changed"), tr!("read-carried-changed-hint", wall = wall)));
    // With no layout, edits are saved under a new name, and the picture stays true to its maze.
    Ok(Parsed { layout: None, wall_doubt, ..parsed })
}
