//! Writes a maze afresh: as native text, a 0/1 grid or a pixel for each cell.

use std::io::{self, Write};
use std::path::Path;

use super::family::image::pixel_label;
use super::family::native;
use super::{At, Document, Options, Reading, Scope};
use crate::maze::{Cell, Maze, Moves, Pos};
use crate::text::tr;

pub(super) const IMAGES: &[&str] = &["png", "bmp", "gif", "jpg", "jpeg"];

/// Whether `name` ends in one of `extensions`, in either case.
pub(super) fn has_extension(name: &Path, extensions: &[&str]) -> bool {
    name.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

/// Writes `maze` as a 0/1 grid if `name` ends in `.csv`, as an image for `.png`, and else as native
/// text. Where that would not read back as the same maze, it returns a note with the flags that mend it.
pub fn write(maze: &Maze, name: &Path, out: &mut dyn Write) -> io::Result<Option<String>> {
    let (bytes, note) = if has_extension(name, &["csv"]) {
        (csv(maze), "write-csv-loses-ends")
    } else if has_extension(name, &["png"]) {
        (png(maze)?, "write-png-loses-ends")
    } else if has_extension(name, IMAGES) || has_extension(name, &["svg", "pdf", "html"]) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, tr!("write-only-png")));
    } else {
        write!(out, "{}", native::complete(maze))?;
        return Ok(maze.is_goal(maze.start()).then(|| tr!("write-start-is-goal")));
    };
    out.write_all(&bytes)?;
    let has_costs = maze.has_costs() && has_extension(name, &["csv"]);
    let scope =
        Scope { has_costs, moves: Some(maze.moves()).filter(|&moves| moves != Moves::Four), ..Scope::default() };
    let again = Document::parse(bytes, scope).and_then(|document| document.read(&Options::default()));
    let has_same_ends = again.is_ok_and(|Reading { maze: again, .. }| {
        let same_walls = again.cols() == maze.cols() && again.tiles() == maze.tiles();
        same_walls && again.start() == maze.start()
    });
    let notes = [
        (!has_same_ends).then(|| tr!(if has_costs { "write-costs-lose-ends" } else { note }, flags = flags(maze))),
        (scope != Scope::default()).then(|| tr!("write-needs-flags", flags = scope)),
        (maze.has_costs() && !has_costs).then(|| tr!("write-png-loses-costs")),
    ];
    Ok(notes.into_iter().flatten().reduce(|all, note| all + "; " + &note))
}

/// The flags that give the ends of `maze`.
fn flags(maze: &Maze) -> String {
    const SHOWN: usize = 4;
    let at = |&cell: &Cell| At::Pos(maze.pos(cell));
    let goals = maze.goals().iter().take(SHOWN).map(at).collect();
    let flags = Options { start: Some(at(&maze.start())), goals, ..Options::default() }.to_string();
    if maze.goals().len() > SHOWN { tr!("write-more-flags", flags = flags) } else { flags }
}

/// 0 for floor and 1 for a wall. If there are costs, those, and 0 for a wall.
fn csv(maze: &Maze) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(2 * maze.rows() * maze.cols());
    for row in 0..maze.rows() {
        if maze.has_costs() {
            let digit = |cell| if maze.is_open(cell) { maze.terrain(cell).digit() as u8 } else { b'0' };
            bytes.extend((0..maze.cols()).flat_map(|col| [digit(maze.cell(Pos::new(row, col))), b',']));
        } else {
            bytes.extend(maze.row(row).iter().flat_map(|tile| [b'1' - u8::from(tile.is_open()), b',']));
        }
        bytes.pop();
        bytes.push(b'\n');
    }
    bytes
}

/// Black walls on white, one bit deep.
fn png(maze: &Maze) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, maze.cols() as u32, maze.rows() as u32);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_depth(png::BitDepth::One);
    encoder.add_text_chunk("Description".into(), pixel_label(maze.rows(), maze.cols()))?;
    let eights = (0..maze.rows()).flat_map(|row| maze.row(row).chunks(8));
    let bits: Vec<u8> = eights
        .map(|tiles| (0..).zip(tiles).map(|(at, tile)| u8::from(tile.is_open()) << (7 - at)).sum::<u8>())
        .collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bits)?;
    writer.finish()?;
    Ok(bytes)
}
