//! A surface of pixels.

use rustc_hash::FxHashMap;

use super::font::Font;
use super::surface::{Anchor, Point, Rect, Surface};
use crate::picture::Rgb;

/// Red, green, blue, and an alpha that is always full.
pub(super) type Pixel = [u8; 4];

/// The number of shades that smooth an edge. It is small, because a GIF has only 256 colours.
const SHADES: u8 = 7;

/// The pixels of a letter. Each has its offset right and down from the letter's origin, and its shade.
type Glyph = Vec<(i32, i32, u8)>;

pub(super) struct Raster {
    width: usize,
    pixels: Vec<Pixel>,
    /// Each with its width.
    glyphs: FxHashMap<(char, Font), (Glyph, f32)>,
}

impl Raster {
    pub fn new(width: u32, height: u32) -> Raster {
        let pixels = vec![[0; 4]; width as usize * height as usize];
        Raster { width: width as usize, pixels, glyphs: FxHashMap::default() }
    }

    /// The pixels, row by row.
    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    /// Fills a shape that lies within `bounds`. `distance` says how far outside it a point is, and is negative inside.
    fn fill(&mut self, bounds: Rect, colour: Rgb, distance: impl Fn(Point) -> f32) {
        let span = |from: f32, length: f32, all: usize| from as usize..((from + length).ceil() as usize).min(all);
        for y in span(bounds.y, bounds.height, self.pixels.len() / self.width) {
            for x in span(bounds.x, bounds.width, self.width) {
                let covered = 0.5 - distance((x as f32 + 0.5, y as f32 + 0.5));
                paint(&mut self.pixels[y * self.width + x], colour, shade(covered));
            }
        }
    }
}

/// The shade for a pixel of which this share is `covered`.
#[inline]
fn shade(covered: f32) -> u8 {
    (covered.min(1.0) * f32::from(SHADES) + 0.5) as u8
}

#[inline]
fn paint(pixel: &mut Pixel, colour: Rgb, shade: u8) {
    let Rgb(red, green, blue) = Rgb(pixel[0], pixel[1], pixel[2]).blend(colour, shade, SHADES);
    *pixel = [red, green, blue, u8::MAX];
}

#[inline]
fn length((x, y): Point) -> f32 {
    (x * x + y * y).sqrt()
}

/// The least rectangle that holds `points`, with a `margin` around them.
fn bounds(points: &[Point], margin: f32) -> Rect {
    let (left, top) = points.iter().fold(points[0], |least, point| (least.0.min(point.0), least.1.min(point.1)));
    let (right, bottom) = points.iter().fold(points[0], |most, point| (most.0.max(point.0), most.1.max(point.1)));
    Rect::new((left - margin, top - margin), right - left + 2.0 * margin, bottom - top + 2.0 * margin)
}

impl Surface for Raster {
    #[inline]
    fn rect(&mut self, Rect { x, y, width, height }: Rect, Rgb(red, green, blue): Rgb) {
        let span = (x as usize).min(self.width)..((x + width) as usize).min(self.width);
        let rows = self.pixels.chunks_mut(self.width).skip(y as usize);
        rows.take(height as usize).for_each(|row| row[span.clone()].fill([red, green, blue, u8::MAX]));
    }

    fn rounded(&mut self, rect @ Rect { x, y, width, height }: Rect, radius: f32, colour: Rgb) {
        let radius = radius.min(width.min(height) / 2.0).max(0.5);
        // The shape is a smaller rectangle, and all that lies within `radius` of it.
        let beyond = |at: f32, from: f32, side: f32| ((at - from - side / 2.0).abs() - side / 2.0 + radius).max(0.0);
        self.fill(rect, colour, |at| length((beyond(at.0, x, width), beyond(at.1, y, height))) - radius);
    }

    fn line(&mut self, from: Point, to: Point, width: f32, colour: Rgb) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let squared = (across * across + down * down).max(f32::MIN_POSITIVE);
        self.fill(bounds(&[from, to], width / 2.0), colour, |(x, y)| {
            let (x, y) = (x - from.0, y - from.1);
            let along = ((x * across + y * down) / squared).clamp(0.0, 1.0);
            length((x - along * across, y - along * down)) - width / 2.0
        });
    }

    fn triangle(&mut self, corners @ [a, b, c]: [Point; 3], colour: Rgb) {
        let left_of = |from: Point, to: Point, (x, y): Point| {
            ((to.1 - from.1) * (x - from.0) - (to.0 - from.0) * (y - from.1)) / length((to.0 - from.0, to.1 - from.1))
        };
        let outwards = -left_of(a, b, c).signum();
        let distance = |at| [(a, b), (b, c), (c, a)].map(|(from, to)| outwards * left_of(from, to, at));
        self.fill(bounds(&corners, 0.0), colour, |at| distance(at).into_iter().fold(f32::MIN, f32::max));
    }

    fn text_on_baseline(&mut self, text: &str, (x, y): Point, anchor: Anchor, font: Font, colour: Rgb) {
        let (width, height) = (self.width as i32, (self.pixels.len() / self.width) as i32);
        let mut pen = x - font.width(text) * f32::from(anchor as u8) / 2.0;
        for letter in text.chars() {
            let (glyph, advance) =
                &*self.glyphs.entry((letter, font)).or_insert_with(|| (glyph(letter, font), font.advance(letter)));
            for &(right, down, shade) in glyph {
                let (x, y) = (pen.round() as i32 + right, y as i32 + down);
                if (0..width).contains(&x) && (0..height).contains(&y) {
                    paint(&mut self.pixels[(y * width + x) as usize], colour, shade);
                }
            }
            pen += advance;
        }
    }
}

fn glyph(letter: char, font: Font) -> Glyph {
    let mut pixels = Vec::new();
    if let Some(outline) = font.outline(letter) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, covered| {
            let pixel = (corner.x as i32 + x as i32, corner.y as i32 + y as i32, shade(covered));
            pixels.extend((pixel.2 > 0).then_some(pixel));
        });
    }
    pixels
}
