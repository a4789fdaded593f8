//! The colours. They differ in lightness as well as hue, and lean on orange against blue, so that
//! they survive colour blindness and a grey printer.

use std::sync::LazyLock;

use super::{Background, LineKind, Marker, Sign};
use crate::count::Share;
use crate::maze::Terrain;

/// How much light each value of red, green or blue gives, from 0 to 1. This is the curve of sRGB.
static LIGHT: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|value| match value as f32 / 255.0 {
        share if share <= 0.04045 => share / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    })
});

/// The colours of sets, in either theme. Each differs from the others, and from the walls, the floor and the head. Those
/// that differ most come first, since a small maze needs no more.
const SETS: [u32; Background::HUES as usize] = [
    0xd7263d, 0x2f5fe0, 0xf5d000, 0x2aa04a, 0xf07f1a, 0x8a24b8, 0x4fd8f0, 0xffa3c7, 0xa8e84a, 0x8a5220, 0x00837f,
    0xf03cdc, 0xb9a8ff, 0x1a2c8c, 0x9cf0c8, 0x7c1240, 0x14521c, 0xd9b380,
];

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

    /// Black or white, whichever is easier to read on this colour. The contrast is always above 4.5:1.
    #[inline]
    pub fn contrast(self) -> Rgb {
        let [red, green, blue] = [self.0, self.1, self.2].map(|value| LIGHT[usize::from(value)]);
        Rgb::hex(if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 { 0x000000 } else { 0xffffff })
    }
}

/// A set of colours for the maze.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Palette {
    /// Grey brick walls on a dark floor.
    #[value(help = "help-theme-dark")]
    #[default]
    Dark,
    /// Dark brick walls on a pale floor, for projectors and print.
    #[value(help = "help-theme-light")]
    Light,
}

#[doc(hidden)]
impl Palette {
    #[inline]
    fn pick(self, dark: u32, light: u32) -> Rgb {
        Rgb::hex(if self == Palette::Dark { dark } else { light })
    }

    /// The colour of the page around the maze.
    pub fn paper(self) -> Rgb {
        self.pick(0x0e1016, 0xffffff)
    }

    /// The colour of the lines between a wall's bricks.
    #[inline]
    pub fn mortar(self) -> Rgb {
        self.pick(0x565b68, 0x747a88)
    }

    /// The colour of a wall that is a thin line.
    #[inline]
    pub fn thin_wall(self) -> Rgb {
        self.pick(0xc8ccd6, 0x20232a)
    }

    /// The colour that fills a cell.
    #[inline]
    pub fn background(self, background: Background) -> Rgb {
        match background {
            Background::Wall => self.pick(0x70747e, 0x565b68),
            Background::Floor | Background::ThinWall(_) | Background::Heat(Share::None) => {
                self.pick(0x23252c, 0xf1efe9)
            }
            Background::Marked(shade) => {
                self.pick(0x1f3580, 0xc4d6ff).blend(self.pick(0x005a5c, 0xc0f4e0), shade, Background::SHADES - 1)
            }
            Background::MarkedFromGoal => self.pick(0x175218, 0xc4ecac),
            Background::Set(hue) => Rgb::hex(SETS[usize::from(hue)]),
            Background::Waiting => self.pick(0xcdb8ff, 0x6a35d0),
            Background::Trapped => self.pick(0x4c1824, 0xfadce0),
            Background::Unreachable => self.pick(0x33284a, 0xe2d8f2),
            Background::Overwritten => self.pick(0xff9ce0, 0xb01c7c),
            Background::Heat(Share::All) => self.pick(0xffffff, 0x19d3c5),
            Background::Heat(Share::Some(share)) => {
                // The darkest part of the scale is left out: it would pass for a wall or bare floor. So is a part in
                // the middle, on which numbers are hard to read in 256 colours.
                let along = 0.1 + 0.81 * f64::from(share);
                let colour = colorous::PLASMA.eval_continuous(if along < 0.42 { along } else { along + 0.09 });
                Rgb(colour.r, colour.g, colour.b)
            }
        }
    }

    /// The colour `plain` of a `background`, on `terrain`. It is browner the more the cell costs.
    #[inline]
    pub fn on_terrain(self, plain: Rgb, background: Background, terrain: Terrain) -> Rgb {
        // Even a cost of 2 is well on the way, so that it shows.
        let (mud, parts) = (self.pick(0x64440c, 0xf2cf86), terrain.cost() as u8 + 3);
        match background {
            _ if terrain == Terrain::PLAIN => plain,
            Background::Floor => plain.blend(mud, parts, 12),
            Background::Marked(_) | Background::MarkedFromGoal => plain.blend(mud, parts, 16),
            _ => plain,
        }
    }

    /// The colour of a cell's cost, on the colour `behind` it. It is fainter than a mark.
    #[inline]
    pub fn terrain_ink(self, behind: Rgb) -> Rgb {
        if behind.contrast() == Rgb::hex(0xffffff) { Rgb::hex(0xffefcc) } else { Rgb::hex(0x4e3000) }
    }

    /// The colour of a background from afar, where a background is mixed with walls and must be stronger to show.
    #[inline]
    pub fn far_background(self, background: Background) -> Rgb {
        match background {
            Background::Trapped => self.pick(0x7a2038, 0xf5b0bc),
            Background::Unreachable => self.pick(0x46307a, 0xcbb8ec),
            _ => self.background(background),
        }
    }

    /// The colour of a line.
    #[inline]
    pub fn line(self, kind: LineKind) -> Rgb {
        match kind {
            LineKind::Path => self.pick(0xffb02e, 0xb25600),
            LineKind::Solution => self.pick(0x6ff0b0, 0x007020),
            LineKind::Selected => self.pick(0xe6d2ff, 0x6a20c0),
            LineKind::Route => self.pick(0x78c4ff, 0x1560c0),
        }
    }

    /// The colour of a marker.
    #[inline]
    pub fn marker(self, marker: Marker) -> Rgb {
        match marker {
            Marker::Start => self.pick(0x56c8f0, 0x0f62a8),
            Marker::Goal => self.pick(0x3ccf8c, 0x087028),
            Marker::Head => self.pick(0xfff6d8, 0x4a1c00),
            Marker::HeadOnGoal => self.line(LineKind::Solution),
            Marker::Fault => self.pick(0xff9c9c, 0xd11a35),
        }
    }

    /// The colour of a sign on the colour `behind` it. The next move stands out, and what is past is faint.
    #[inline]
    pub fn sign(self, sign: Sign, behind: Rgb) -> Rgb {
        match sign {
            Sign::Next(_) if behind == self.background(Background::Floor) => self.line(LineKind::Path),
            Sign::Freed | Sign::ReachedBy(_) | Sign::Post => behind.contrast().blend(behind, 1, 3),
            _ => behind.contrast(),
        }
    }
}
