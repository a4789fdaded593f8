//! The first two steps: finds the grid in a file and cuts it into symbols. Each family of file has a
//! module, which answers `None` for a file that is not of its kind.

mod art;
mod bits;
mod cell_list;
mod header;
mod image;
mod labels;
mod layout;
mod legend;
mod lines;
mod literal;
mod markdown;
mod moving_ai;
pub mod native;
mod rooms;
mod table;

use std::sync::Arc;

pub use self::image::pixel_label;
pub use header::Header;
pub use layout::{Layout, Splice};

use super::sheet::{self, Sheet};
use super::{Error, Place, decode};
use crate::maze::Pos;

/// More different symbols than this are data of some other kind.
const MAX_SYMBOLS: usize = 24;

/// A sheet of symbols, and what else its file tells.
#[derive(Debug)]
pub struct Found {
    pub sheet: Sheet,
    /// Where the cells are in the text, if they can be edited there.
    pub layout: Option<Box<dyn Layout>>,
    pub header: Header,
    /// The names of the wall symbols, where the family fixes them.
    pub walls: Option<&'static [&'static str]>,
    /// Whether anything in the file can mean an end.
    pub has_ends: bool,
    /// Whether a closed maze runs from its last room to its first.
    pub corner_rooms: bool,
    pub start_is_goal: bool,
    pub thin_walls: bool,
    pub notes: Vec<String>,
}

impl Found {
    fn new(sheet: Sheet) -> Found {
        Found {
            sheet,
            layout: None,
            header: Header::default(),
            walls: None,
            has_ends: true,
            corner_rooms: false,
            start_is_goal: false,
            thin_walls: false,
            notes: Vec::new(),
        }
    }

    /// Where the cell at `pos` is in `text`.
    pub fn place(&self, text: &str, pos: Pos) -> Option<Place> {
        Some(Place::of(text, self.layout.as_ref()?.locate(text, pos)))
    }
}

/// What a family makes of a file.
type Attempt = Result<Option<Found>, Error>;

pub fn find(bytes: &Arc<Vec<u8>>) -> Result<Found, Error> {
    if let Some(found) = native::find(bytes)? {
        return Ok(found);
    }
    if let Some(found) = image::find(bytes)? {
        return Ok(found);
    }
    // Decoding would triple a binary file's size only to refuse it.
    if encoding_rs::Encoding::for_bom(bytes).is_none() && bytes[..bytes.len().min(1 << 20)].contains(&0) {
        let mend = "give a PNG, BMP, GIF or JPEG image, or save the maze as UTF-8 text";
        return Err(Error::bad("this is binary data, not a maze").with_mend(mend));
    }
    let text = decode(bytes);
    if text.trim().is_empty() {
        return Err(Error::bad("it is empty"));
    }
    let found = in_text(&text)?.ok_or_else(|| {
        Error::bad("there is no grid in it").with_mend("a maze is rows of equal length, such as S.#. above ...E")
    })?;
    let ids = found.sheet.ids();
    if let Some(&id) = ids.iter().find(|&&id| found.sheet.name(id).contains(char::REPLACEMENT_CHARACTER)) {
        return Err(not_utf8().at(found.sheet.places(id).next().and_then(|pos| found.place(&text, pos))));
    }
    if ids.len() > MAX_SYMBOLS {
        return Err(sheet::too_many_symbols());
    }
    Ok(found)
}

fn not_utf8() -> Error {
    Error::bad("a cell is not readable text").with_mend("save the file as UTF-8")
}

fn in_text(text: &str) -> Attempt {
    let lines = lines::split(text)?;
    for family in [moving_ai::find, cell_list::find, literal::find, markdown::find] {
        if let Some(found) = family(text, &lines)? {
            return Ok(Some(found));
        }
    }
    in_lines(text, &lines)
}

/// The families that have a line or two for each row. The lines may be the strings of a program.
fn in_lines(text: &str, lines: &[&str]) -> Attempt {
    for family in [art::posts::find, art::underscores::find, table::find] {
        if let Some(found) = family(text, lines)? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}
