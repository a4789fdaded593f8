//! The typeface, which is built in so that a PNG is the same on every machine.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, PxScaleFont, ScaleFont};

/// The fonts that an SVG asks for. Text is measured in the built-in font, and none of these is wider.
pub(super) const FAMILY: &str = "DejaVu Sans,Helvetica,Arial,sans-serif";
/// Smaller text cannot be read.
const SMALLEST: f32 = 7.0;

static FACES: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()].map(|bytes| FontRef::try_from_slice(bytes).expect("a valid font"))
});

/// A size and a weight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Font {
    /// In pixels.
    pub size: u32,
    pub bold: bool,
}

impl Font {
    pub fn regular(size: f32) -> Font {
        Font { size: size.round() as u32, bold: false }
    }

    pub fn bold(size: f32) -> Font {
        Font { bold: true, ..Font::regular(size) }
    }

    pub fn face(self) -> PxScaleFont<&'static FontRef<'static>> {
        let face = &FACES[usize::from(self.bold)];
        face.as_scaled(self.size as f32 * face.height_unscaled() / face.units_per_em().expect("a valid font"))
    }

    pub fn width(self, text: &str) -> f32 {
        let face = self.face();
        text.chars().map(|letter| face.h_advance(face.glyph_id(letter))).sum()
    }

    pub fn cap_height(self) -> f32 {
        self.size as f32 * 0.73
    }

    /// This font, made smaller if needed so that `text` fits in `room`. `None` if it would be too small to read.
    pub fn fitted(self, text: &str, room: f32) -> Option<Font> {
        let size = (self.size as f32 * (room / self.width(text)).min(1.0)).floor();
        (size >= SMALLEST).then_some(Font { size: size as u32, ..self })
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
