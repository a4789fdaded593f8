//! The maze that an exported PNG carries, so that it opens again exactly, whatever is drawn on it.
//!
//! It is a private chunk, which other programs pass over: some refuse a picture with a long text chunk. It holds packed
//! text, whose first line is a checksum of the pixels, and whose rest is native text. A program may keep the chunk when
//! it changes the picture, and the checksum then shows that the two may no longer agree.

use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use png::chunk::ChunkType;

use super::pixels::{Image, shade};
use crate::format::candidate::Parsed;
use crate::format::family::native;
use crate::format::symbols::Id;
use crate::format::{Error, NO_WALLS, Scope, shell};
use crate::maze::Maze;
use crate::text::tr;

/// The case of the letters says that the chunk is ancillary, private and safe to copy.
pub const CHUNK: ChunkType = ChunkType(*b"maZe");
/// The longest text. It has room for any maze that a PNG can show whole. A small chunk could unpack to far more.
const MAX_BYTES: usize = 64 << 20;

/// The chunk for a picture of `maze` with these `pixels`, row by row. `None` if the maze is too large to be carried.
pub fn chunk(maze: &Maze, pixels: &[[u8; 4]], cols: usize) -> Option<Vec<u8>> {
    let text = || {
        let shades: Vec<Id> = pixels.iter().copied().map(shade).collect();
        format!("{}\n{}", checksum(&shades, cols), native::complete(maze))
    };
    let text = (maze.slots() <= MAX_BYTES).then(text).filter(|text| text.len() <= MAX_BYTES)?;
    Some(compress_to_vec_zlib(text.as_bytes(), 2))
}

/// It is taken over shades, so it stays the same if a program only packs the pixels in another way.
fn checksum(shades: &[Id], cols: usize) -> String {
    format!("pixels {cols}x{} {:08x}", shades.len() / cols, crc32fast::hash(shades))
}

/// The text that `file` carries, if it is such a PNG.
pub(super) fn find(file: &[u8]) -> Result<Option<String>, Error> {
    let unpack = |data| String::from_utf8(decompress_to_vec_zlib_with_limit(data, MAX_BYTES).ok()?).ok();
    chunk_data(file).map(|data| unpack(data).ok_or_else(damaged)).transpose()
}

/// The data of the chunk, as far as the file has it. Each chunk is a length, a type, data and a CRC.
fn chunk_data(file: &[u8]) -> Option<&[u8]> {
    let mut chunks = file.strip_prefix(b"\x89PNG\r\n\x1a\n")?;
    loop {
        let (length, rest) = chunks.split_first_chunk()?;
        let (kind, rest) = rest.split_first_chunk()?;
        let (data, rest) = rest.split_at(rest.len().min(u32::from_be_bytes(*length) as usize));
        if *kind == CHUNK.0 {
            return Some(data);
        }
        chunks = rest.get(4..)?;
    }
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
