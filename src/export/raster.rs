//! A surface of pixels.

use std::io::Write;

use ab_glyph::ScaleFont;
use rustc_hash::FxHashMap;
use tiny_skia::{FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::font::Font;
use super::surface::{Anchor, Point, Rect, Surface};
use crate::picture::Rgb;

/// Red, green, blue, and an alpha that is always full.
pub(super) type Pixel = [u8; 4];

/// The number of shades that smooth the edge of a letter. It is small, because a GIF has only 256 colours.
const SHADES: u8 = 7;

/// Above this many pixels, good compression would take several times as long as the drawing.
const MOST_PIXELS_TO_COMPRESS_WELL: usize = 4_000_000;

/// The pixels of a letter. Each has its offset right and down from the letter's origin, and its shade.
type Glyph = Vec<(i32, i32, u8)>;

pub(super) struct Raster {
    pixmap: Pixmap,
    glyphs: FxHashMap<(char, Font), Glyph>,
}

impl Raster {
    pub fn new(width: u32, height: u32) -> Raster {
        Raster { pixmap: Pixmap::new(width, height).expect("a layout has a sound size"), glyphs: FxHashMap::default() }
    }

    pub fn pixels(&self) -> &[Pixel] {
        self.pixmap.data().as_chunks().0
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.pixmap.width(), self.pixmap.height());
        encoder.set_color(png::ColorType::Rgb);
        // Most rows repeat the one above.
        encoder.set_filter(png::Filter::Up);
        let level = if self.pixels().len() > MOST_PIXELS_TO_COMPRESS_WELL { 2 } else { 6 };
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer()?;
        for row in self.pixels().chunks(self.pixmap.width() as usize) {
            let row: Vec<[u8; 3]> = row.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
            stream.write_all(row.as_flattened())?;
        }
        stream.finish()?;
        writer.finish()?;
        Ok(file)
    }

    fn fill(&mut self, mut outline: PathBuilder, Rgb(red, green, blue): Rgb) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        outline.close();
        if let Some(path) = outline.finish() {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }
}

impl Surface for Raster {
    #[inline]
    fn rect(&mut self, Rect { x, y, width, height }: Rect, Rgb(red, green, blue): Rgb) {
        let stride = self.pixmap.width() as usize;
        let span = (x as usize).min(stride)..((x + width) as usize).min(stride);
        let rows = self.pixmap.data_mut().as_chunks_mut().0.chunks_mut(stride).skip(y as usize);
        rows.take(height as usize).for_each(|row| row[span.clone()].fill([red, green, blue, u8::MAX]));
    }

    fn rounded(&mut self, Rect { x, y, width, height }: Rect, radius: f32, colour: Rgb) {
        let radius = radius.min(width.min(height) / 2.0);
        // How far from the corner the control points of a quarter circle lie.
        let pull = radius * 0.4477;
        let (right, bottom, mut outline) = (x + width, y + height, PathBuilder::new());
        outline.move_to(x + radius, y);
        for ((x, y), (dx, dy)) in
            [((right, y), (1.0, 0.0)), ((right, bottom), (0.0, 1.0)), ((x, bottom), (-1.0, 0.0)), ((x, y), (0.0, -1.0))]
        {
            outline.line_to(x - dx * radius, y - dy * radius);
            outline.cubic_to(
                x - dx * pull,
                y - dy * pull,
                x - dy * pull,
                y + dx * pull,
                x - dy * radius,
                y + dx * radius,
            );
        }
        self.fill(outline, colour);
    }

    fn line(&mut self, from: Point, to: Point, width: f32, colour: Rgb) {
        let mut line = PathBuilder::new();
        line.move_to(from.0, from.1);
        line.line_to(to.0, to.1);
        let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
        if let Some(outline) = line.finish().and_then(|line| line.stroke(&stroke, 1.0)) {
            let mut shape = PathBuilder::new();
            shape.push_path(&outline);
            self.fill(shape, colour);
        }
    }

    fn triangle(&mut self, [first, rest @ ..]: [Point; 3], colour: Rgb) {
        let mut outline = PathBuilder::new();
        outline.move_to(first.0, first.1);
        rest.into_iter().for_each(|(x, y)| outline.line_to(x, y));
        self.fill(outline, colour);
    }

    fn text_on_baseline(&mut self, text: &str, (x, y): Point, anchor: Anchor, font: Font, colour: Rgb) {
        let (width, height) = (self.pixmap.width() as i32, self.pixmap.height() as i32);
        let pixels: &mut [Pixel] = self.pixmap.data_mut().as_chunks_mut().0;
        let mut pen = x - font.width(text) * f32::from(anchor as u8) / 2.0;
        for letter in text.chars() {
            for &(right, down, shade) in &*self.glyphs.entry((letter, font)).or_insert_with(|| glyph(letter, font)) {
                let (x, y) = (pen.round() as i32 + right, y as i32 + down);
                if (0..width).contains(&x) && (0..height).contains(&y) {
                    let pixel = &mut pixels[(y * width + x) as usize];
                    let Rgb(red, green, blue) = Rgb(pixel[0], pixel[1], pixel[2]).blend(colour, shade, SHADES);
                    *pixel = [red, green, blue, u8::MAX];
                }
            }
            pen += font.advance(letter);
        }
    }
}

fn glyph(letter: char, font: Font) -> Glyph {
    let (face, mut pixels) = (font.face(), Vec::new());
    if let Some(outline) = face.outline_glyph(face.scaled_glyph(letter)) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, coverage| {
            let shade = (coverage.min(1.0) * f32::from(SHADES)).round() as u8;
            pixels.extend((shade > 0).then_some((corner.x as i32 + x as i32, corner.y as i32 + y as i32, shade)));
        });
    }
    pixels
}
