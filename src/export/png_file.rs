//! Writes pixels as a PNG that carries its maze.

use std::io::Write;

use super::raster::Pixel;
use crate::format::carried;
use crate::maze::Maze;

/// Above this many pixels, good compression would take several times as long as the drawing.
const MOST_PIXELS_TO_COMPRESS_WELL: usize = 4_000_000;

pub(super) fn png(pixels: &[Pixel], width: u32, maze: Option<&Maze>) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, (pixels.len() / width as usize) as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Most rows repeat the one above.
    encoder.set_filter(png::Filter::Up);
    let level = if pixels.len() > MOST_PIXELS_TO_COMPRESS_WELL { 2 } else { 6 };
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    for row in pixels.chunks(width as usize) {
        let row: Vec<[u8; 3]> = row.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        stream.write_all(row.as_flattened())?;
    }
    stream.finish()?;
    if let Some(chunk) = maze.and_then(|maze| carried::chunk(maze, pixels, width as usize)) {
        writer.write_chunk(carried::CHUNK, &chunk)?;
    }
    writer.finish()?;
    Ok(file)
}
