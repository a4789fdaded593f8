//! The few shapes of which a picture is made. Lengths are in pixels, from the top left.

use super::font::Font;
use crate::picture::Rgb;

pub(super) type Point = (f32, f32);

#[derive(Debug, Clone, Copy)]
pub(super) struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn new((x, y): Point, width: f32, height: f32) -> Rect {
        Rect { x, y, width, height }
    }

    pub fn around((x, y): Point, width: f32, height: f32) -> Rect {
        Rect::new((x - width / 2.0, y - height / 2.0), width, height)
    }
}

/// Which part of a text lies at its point.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// Something to draw on. Shapes within one layer may be drawn in any order, which lets SVG group them.
pub(super) trait Surface {
    /// Puts what follows above all that came before.
    fn layer(&mut self) {}

    /// A rectangle on whole pixels.
    fn rect(&mut self, rect: Rect, colour: Rgb);

    fn rounded(&mut self, rect: Rect, radius: f32, colour: Rgb);

    /// A line with round ends.
    fn line(&mut self, from: Point, to: Point, width: f32, colour: Rgb);

    fn triangle(&mut self, corners: [Point; 3], colour: Rgb);

    fn text_on_baseline(&mut self, text: &str, at: Point, anchor: Anchor, font: Font, colour: Rgb);

    /// Text whose digits and capitals are centred on the height of `at`.
    fn text(&mut self, text: &str, (x, y): Point, anchor: Anchor, font: Font, colour: Rgb) {
        self.text_on_baseline(text, (x, (y + font.cap_height() / 2.0).round()), anchor, font, colour);
    }
}
