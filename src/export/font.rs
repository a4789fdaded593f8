//! The typeface, which is built in so that a PNG is the same on every machine. Only a letter that it lacks, such as a
//! Chinese one, comes from the system.

use std::borrow::Cow;
use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, OutlinedGlyph, PxScaleFont, ScaleFont};

use super::system_fonts;
use crate::text;

/// The fonts that an SVG asks for. Text is measured in the built-in font, and none of these is wider.
pub(super) const FAMILY: &str = "DejaVu Sans,Helvetica,Arial,sans-serif";
pub(super) const MONO_FAMILY: &str = "DejaVu Sans Mono,Menlo,Consolas,monospace";
/// The width of a letter in the font whose letters are all equally wide, as a share of its size.
pub(super) const MONO_ADVANCE: f32 = 0.602;
/// Smaller text cannot be read.
const SMALLEST: f32 = 7.0;

static FACES: LazyLock<[FontRef; 4]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular(), dejavu::sans_mono::bold()]
        .map(|bytes| FontRef::try_from_slice(bytes).expect("a valid font"))
});

/// A size, a weight and a face.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Font {
    /// In pixels.
    pub size: u32,
    pub bold: bool,
    /// Whether all its letters are equally wide.
    pub is_mono: bool,
}

impl Font {
    pub fn regular(size: f32) -> Font {
        Font { size: size.round() as u32, bold: false, is_mono: false }
    }

    pub fn bold(size: f32) -> Font {
        Font { bold: true, ..Font::regular(size) }
    }

    pub fn mono(size: f32) -> Font {
        Font { is_mono: true, ..Font::regular(size.floor()) }
    }

    fn built_in(self) -> &'static FontRef<'static> {
        &FACES[2 * usize::from(self.is_mono) + usize::from(self.bold)]
    }

    fn scaled<'a, 'b>(self, face: &'a FontRef<'b>) -> PxScaleFont<&'a FontRef<'b>> {
        let em = face.units_per_em().unwrap_or(face.height_unscaled());
        face.as_scaled(self.size as f32 * face.height_unscaled() / em)
    }

    /// Gives `read` a face that has `letter`, at this size. `None` if no font has it.
    fn with_face<T>(self, letter: char, read: impl Fn(PxScaleFont<&FontRef>) -> T) -> Option<T> {
        let built_in = [self, Font { is_mono: false, ..self }].map(Font::built_in);
        match built_in.into_iter().find(|face| face.glyph_id(letter).0 != 0) {
            Some(face) => Some(read(self.scaled(face))),
            None => system_fonts::with_font(letter, self.bold, |face| read(self.scaled(face))),
        }
    }

    /// The shape of `letter`, or a box if no font has it. `None` for a blank.
    pub fn outline(self, letter: char) -> Option<OutlinedGlyph> {
        let outline = |face: PxScaleFont<&FontRef>| face.outline_glyph(face.scaled_glyph(letter));
        self.with_face(letter, outline).unwrap_or_else(|| {
            let is_visible = !letter.is_whitespace() && columns(letter) > 0;
            is_visible.then(|| system_fonts::record_missing(letter))?;
            outline(self.scaled(self.built_in()))
        })
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    /// The width of one letter. A wide letter, such as a Chinese one, is a square in every font.
    pub fn advance(self, letter: char) -> f32 {
        let own = || self.with_face(letter, |face| face.h_advance(face.glyph_id(letter)));
        match columns(letter) {
            0 => 0.0,
            1 => own().unwrap_or(MONO_ADVANCE * self.size as f32),
            _ => self.size as f32,
        }
    }

    /// `text` in lines that fit in `room`. A word that is longer than that is broken.
    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let fits = |lines: &Vec<Cow<str>>| lines.iter().all(|line| self.width(line) <= room);
        // No text has more than three letters to each em.
        let mut widest_first = (1..=(3.0 * room) as usize / self.size as usize).rev();
        let lines = widest_first.find_map(|columns| Some(text::wrap(text, columns)).filter(fits));
        lines.unwrap_or_default().into_iter().map(Cow::into_owned).collect()
    }

    pub fn cap_height(self) -> f32 {
        self.size as f32 * 0.73
    }

    /// This font, made smaller if needed so that `text` fits in `room`. `None` if it would be too small to read.
    pub fn fitted(self, text: &str, room: f32) -> Option<Font> {
        let size = (self.size as f32 * (room / self.width(text)).min(1.0)).floor();
        (size >= SMALLEST).then_some(Font { size: size as u32, ..self })
    }

    /// A title that fits in `room`, and its font. It gets smaller letters, and loses its beginning if that is not enough.
    pub fn squeezed(self, text: &str, room: f32) -> (String, Font) {
        let smallest = Font { size: (self.size / 3).max(SMALLEST as u32), ..self };
        let font = self.fitted(text, room).filter(|font| font.size > smallest.size).unwrap_or(smallest);
        (font.elide(text, room), font)
    }

    /// As much of the end of `text` as fits in `room`.
    pub fn elide(self, text: &str, room: f32) -> String {
        if self.width(text) <= room {
            return text.into();
        }
        let mut left = room - self.width("…");
        let kept = text.char_indices().rev().take_while(|&(at, letter)| {
            left -= self.width(&text[at..at + letter.len_utf8()]);
            left >= 0.0
        });
        format!("…{}", kept.last().map_or("", |(at, _)| &text[at..]))
    }
}

fn columns(letter: char) -> usize {
    text::width(letter.encode_utf8(&mut [0; 4]))
}
