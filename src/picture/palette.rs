//! The colours. They differ in lightness as well as hue, and lean on orange against blue, so that
//! they survive colour blindness and a grey printer.

use super::{Ground, Ink, Look, Piece};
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
    /// Pale walls on a dark floor
    #[default]
    Dark,
    /// Dark walls on a white floor, for projectors and print
    Light,
}

impl Palette {
    #[inline]
    fn pick(self, dark: u32, light: u32) -> Rgb {
        Rgb::hex(if self == Palette::Dark { dark } else { light })
    }

    /// The colour that fills a cell.
    #[inline]
    pub fn ground(self, ground: Ground) -> Rgb {
        let floor = self.pick(0x1a1e2a, 0xf7f5ee);
        match ground {
            Ground::Wall => self.pick(0x636e85, 0x3b4254),
            Ground::Floor | Ground::Heat(Share::None) => floor,
            Ground::Marked => self.pick(0x26304a, 0xd9e1f0),
            Ground::Waiting => self.pick(0x7a5fc0, 0xbba6f0),
            Ground::Trail(age) => self.pick(0xa8502a, 0xf0a078).blend(floor, age, Ground::FADES + 1),
            Ground::Pruned => self.pick(0x9c3d7a, 0xe59ac8),
            Ground::Trapped => self.pick(0x4c101c, 0xfad6dc),
            Ground::Route => self.pick(0x0c3560, 0xb5dcf5),
            Ground::Overwritten => self.pick(0xf06ec8, 0xd0409c),
            Ground::Heat(Share::All) => self.pick(0xffffff, 0x19d3c5),
            Ground::Heat(Share::Some(share)) => {
                // The darkest part of the scale is left out: it would pass for a wall or bare floor.
                let colour = colorous::PLASMA.eval_continuous(0.1 + 0.9 * f64::from(share));
                Rgb(colour.r, colour.g, colour.b)
            }
        }
    }

    /// The same from afar, where a ground is mixed with walls and must be stronger to show.
    #[inline]
    pub fn far_ground(self, ground: Ground) -> Rgb {
        match ground {
            Ground::Marked => self.pick(0x463680, 0xd5ccf2),
            Ground::Trapped => self.pick(0x7a2038, 0xf5b0bc),
            _ => self.ground(ground),
        }
    }

    /// The colour of a line.
    #[inline]
    pub fn ink(self, ink: Ink) -> Rgb {
        match ink {
            Ink::Path => self.pick(0xffb02e, 0xf29410),
            Ink::Solution => self.pick(0x6ff0b0, 0x0f9d6a),
            Ink::Lit => self.pick(0xe6d2ff, 0x7a3fd0),
            Ink::Route => self.pick(0x2f8fd8, 0x2276c4),
        }
    }

    /// The colour of a piece.
    #[inline]
    pub fn piece(self, piece: Piece) -> Rgb {
        match piece {
            Piece::Start => self.pick(0x56c8f0, 0x56b4e9),
            Piece::Goal => self.pick(0x14885e, 0x0b7a54),
            Piece::Head(_) => self.pick(0xfff3c4, 0xa33c00),
            Piece::Arrived => self.ink(Ink::Solution),
            Piece::Fault => self.pick(0xe5304a, 0xd11a35),
        }
    }

    /// The one colour for a cell that is too small to show more.
    #[inline]
    pub fn dot(self, look: &Look) -> Rgb {
        match (look.piece, look.line()) {
            (Some(piece), _) => self.piece(piece),
            (None, Some((_, ink))) => self.ink(ink),
            (None, None) => self.ground(look.ground),
        }
    }
}
