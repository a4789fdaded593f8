//! The system's fonts, for the letters that the built-in ones lack. They are not looked at until one is needed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, Mutex};

use ab_glyph::{Font as _, FontRef};
use fontdb::{Database, FaceInfo, ID, Stretch, Style, Weight};

use crate::text::{count, tr};

/// The usual fonts for Chinese on Windows, macOS and Linux. Other fonts have the same letters in their Japanese shapes.
const PREFERRED: [&str; 4] = ["Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Noto Sans CJK SC"];
/// The most letters that the note on missing ones names.
const MOST_NAMED: usize = 8;

static FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});
/// For each letter, regular or bold, the font that was found for it.
static FOUND: Mutex<BTreeMap<(char, bool), Option<ID>>> = Mutex::new(BTreeMap::new());
/// The letters that have been drawn as boxes, and that nobody has been told of.
static MISSING: Mutex<BTreeSet<char>> = Mutex::new(BTreeSet::new());

/// Gives `read` the best font that has `letter`, if there is one.
pub(super) fn with_font<T>(letter: char, bold: bool, read: impl FnOnce(&FontRef) -> T) -> Option<T> {
    let id = (*FOUND.lock().ok()?.entry((letter, bold)).or_insert_with(|| find(letter, bold)))?;
    open(id, read)
}

fn open<T>(id: ID, read: impl FnOnce(&FontRef) -> T) -> Option<T> {
    FONTS.with_face_data(id, |bytes, index| Some(read(&FontRef::try_from_slice_and_index(bytes, index).ok()?)))?
}

fn find(letter: char, bold: bool) -> Option<ID> {
    let weight = if bold { Weight::BOLD } else { Weight::NORMAL };
    let rank = |face: &&FaceInfo| {
        let is_named = |name: &&str| face.families.iter().any(|(family, _)| family == name);
        let is_unusual = face.style != Style::Normal || face.stretch != Stretch::Normal;
        let preference = PREFERRED.iter().position(is_named).unwrap_or(PREFERRED.len());
        (preference, is_unusual, face.weight.0.abs_diff(weight.0), face.post_script_name.clone())
    };
    // This font of macOS has a box for every letter.
    let mut faces = Vec::from_iter(FONTS.faces().filter(|face| !face.post_script_name.contains("LastResort")));
    faces.sort_by_cached_key(rank);
    // A font of coloured emoji has the letter, but no outline to draw.
    let has_letter = |font: &FontRef| font.glyph_id(letter).0 != 0 && font.outline(font.glyph_id(letter)).is_some();
    faces.into_iter().map(|face| face.id).find(|&id| open(id, has_letter) == Some(true))
}

pub(super) fn record_missing(letter: char) {
    MISSING.lock().iter_mut().for_each(|missing| _ = missing.insert(letter));
}

/// A note on the letters that were drawn as boxes since the last call, if any were.
pub(crate) fn take_note_on_missing_letters() -> Option<String> {
    let missing = std::mem::take(&mut *MISSING.lock().ok()?);
    let letters = String::from_iter(missing.iter().take(MOST_NAMED));
    (!missing.is_empty()).then(|| tr!("export-letters-missing", number = count(missing.len()), letters = letters))
}
