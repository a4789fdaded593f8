//! The few shapes of which a picture is made. Lengths are in pixels, from the top left.

use super::font::Font;
use crate::picture::Rgb;

pub(super) type Point = (f32, f32);

#[derive(Debug, Clone, Copy, Default)]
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

    /// Takes a strip off the top, and gives it.
    pub fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Rect {
        self.height -= height;
        Rect { y: self.y + self.height, height, ..*self }
    }

    pub fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        strip
    }

    pub fn cut_right(&mut self, width: f32) -> Rect {
        self.width -= width;
        Rect { x: self.x + self.width, width, ..*self }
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
