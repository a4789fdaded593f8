//! The colours. They differ in lightness as well as hue, and lean on orange against blue, so that
//! they survive colour blindness and a grey printer.

use super::{Background, LineKind, Look, Marker};
use crate::count::Share;

/// Red, green and blue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// From `0xRRGGBB`.
    pub const fn hex(code: u32) -> Rgb {
        Rgb((code >> 16) as u8, (code >> 8) as u8, code as u8)
    }

    /// The colour that lies `parts` of `whole` along the way to `other`.
    #[inline]
    pub fn blend(self, other: Rgb, parts: u8, whole: u8) -> Rgb {
        let mix = |from: u8, to: u8| {
            (i32::from(from) + (i32::from(to) - i32::from(from)) * i32::from(parts) / i32::from(whole)) as u8
        };
        Rgb(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }

    /// A colour for text that can be read on this one.
    #[inline]
    pub fn contrast(self) -> Rgb {
        let lightness = 3 * u32::from(self.0) + 6 * u32::from(self.1) + u32::from(self.2);
        Rgb::hex(if lightness > 1300 { 0x14161c } else { 0xf2f4f8 })
    }
}

/// A set of colours for the maze.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Palette {
    /// Pale walls on a dark floor.
    #[value(help = "help-theme-dark")]
    #[default]
    Dark,
    /// Dark walls on a white floor, for projectors and print.
    #[value(help = "help-theme-light")]
    Light,
}

#[doc(hidden)]
impl Palette {
    #[inline]
    fn pick(self, dark: u32, light: u32) -> Rgb {
        Rgb::hex(if self == Palette::Dark { dark } else { light })
    }

    /// The colour that fills a cell.
    #[inline]
    pub fn background(self, background: Background) -> Rgb {
        let floor = self.pick(0x1a1e2a, 0xf7f5ee);
        match background {
            Background::Wall => self.pick(0x636e85, 0x3b4254),
            Background::Floor | Background::Heat(Share::None) => floor,
            Background::Marked => self.pick(0x26304a, 0xd9e1f0),
            Background::Waiting => self.pick(0x7a5fc0, 0xbba6f0),
            Background::Trail(age) => self.pick(0xa8502a, 0xf0a078).blend(floor, age, Background::FADES + 1),
            Background::Pruned => self.pick(0x9c3d7a, 0xe59ac8),
            Background::Trapped => self.pick(0x4c101c, 0xfad6dc),
            Background::Route => self.pick(0x0c3560, 0xb5dcf5),
            Background::Overwritten => self.pick(0xf06ec8, 0xd0409c),
            Background::Heat(Share::All) => self.pick(0xffffff, 0x19d3c5),
            Background::Heat(Share::Some(share)) => {
                // The darkest part of the scale is left out: it would pass for a wall or bare floor.
                let colour = colorous::PLASMA.eval_continuous(0.1 + 0.9 * f64::from(share));
                Rgb(colour.r, colour.g, colour.b)
            }
        }
    }

    /// The same from afar, where a background is mixed with walls and must be stronger to show.
    #[inline]
    pub fn far_background(self, background: Background) -> Rgb {
        match background {
            Background::Marked => self.pick(0x463680, 0xd5ccf2),
            Background::Trapped => self.pick(0x7a2038, 0xf5b0bc),
            _ => self.background(background),
        }
    }

    /// The colour of a line.
    #[inline]
    pub fn line(self, kind: LineKind) -> Rgb {
        match kind {
            LineKind::Path => self.pick(0xffb02e, 0xf29410),
            LineKind::Solution => self.pick(0x6ff0b0, 0x0f9d6a),
            LineKind::Selected => self.pick(0xe6d2ff, 0x7a3fd0),
            LineKind::Route => self.pick(0x2f8fd8, 0x2276c4),
        }
    }

    /// The colour of a marker.
    #[inline]
    pub fn marker(self, marker: Marker) -> Rgb {
        match marker {
            Marker::Start => self.pick(0x56c8f0, 0x56b4e9),
            Marker::Goal => self.pick(0x14885e, 0x0b7a54),
            Marker::Head(_) => self.pick(0xfff3c4, 0xa33c00),
            Marker::HeadOnGoal => self.line(LineKind::Solution),
            Marker::Fault => self.pick(0xe5304a, 0xd11a35),
        }
    }

    /// The one colour for a cell that is too small to show more.
    #[inline]
    pub fn dot(self, look: &Look) -> Rgb {
        match (look.marker, look.line()) {
            (Some(marker), _) => self.marker(marker),
            (None, Some((_, kind))) => self.line(kind),
            (None, None) => self.background(look.background),
        }
    }
}
