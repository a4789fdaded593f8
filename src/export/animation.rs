//! A GIF that loops. Each frame holds only the pixels that have changed, and the rest shows through.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::page::Page;
use super::raster::{Pixel, Raster};
use super::{Error, Format, Picture, Side};
use crate::maze::Grid;

/// The index that is transparent.
const UNCHANGED: u8 = 0;

/// A GIF that is being made.
pub struct Animation {
    page: Page,
    raster: Raster,
    /// The last frame. At first its alpha is 0, so every pixel of the first frame counts as changed.
    shown: Vec<Pixel>,
    encoder: Encoder<Vec<u8>>,
}

impl Animation {
    /// An animation with no frames yet, for scenes of `grid`. Each frame has its own caption.
    pub fn new(grid: &Grid, picture: &Picture) -> Result<Animation, Error> {
        let page = Page::new(grid, picture, Format::Gif)?;
        let (width, height) = (page.layout.width, page.layout.height);
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        let shown = vec![[0; 4]; (width * height) as usize];
        Ok(Animation { page, raster: Raster::new(width, height), shown, encoder })
    }

    /// Adds a frame, which is shown for `time`.
    pub fn add(&mut self, sides: &[Side], caption: &str, time: Duration) -> io::Result<()> {
        self.page.draw(&mut self.raster, sides, caption);
        let delay = u16::try_from(time.as_millis() / 10).unwrap_or(u16::MAX);
        let frame = Frame { delay, dispose: DisposalMethod::Keep, transparent: Some(UNCHANGED), ..self.take_changes() };
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    /// Writes the file.
    pub fn finish(self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&self.encoder.into_inner().map_err(io::Error::other)?)
    }

    /// The smallest rectangle that holds every change, with a palette of its own.
    fn take_changes(&mut self) -> Frame<'static> {
        let stride = self.page.layout.width as usize;
        let mut changes = Vec::new();
        for (y, (now, shown)) in self.raster.pixels().chunks(stride).zip(self.shown.chunks_mut(stride)).enumerate() {
            if now.as_flattened() != shown.as_flattened() {
                changes.extend((0..stride).filter(|&x| now[x] != shown[x]).map(|x| (x as u16, y as u16, now[x])));
                shown.copy_from_slice(now);
            }
        }
        let bounds = |along: fn(&(u16, u16, Pixel)) -> u16| {
            let least = changes.iter().map(along).min().unwrap_or(0);
            (least, changes.iter().map(along).max().unwrap_or(0) - least + 1)
        };
        let ((left, width), (top, height)) = (bounds(|change| change.0), bounds(|change| change.1));
        let (palette, indices) = choose_colours(changes.iter().map(|change| change.2));
        let mut buffer = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        for (x, y, pixel) in changes {
            buffer[usize::from(y - top) * usize::from(width) + usize::from(x - left)] = indices[&pixel];
        }
        Frame { left, top, width, height, palette: Some(palette), buffer: buffer.into(), ..Frame::default() }
    }
}

/// A palette of the most common colours, and for each colour the index of the nearest one in that palette.
///
/// A general quantiser averages colours. One flat area would then get slightly different colours in different frames.
/// Here only the rare colours at smoothed edges change.
fn choose_colours(pixels: impl Iterator<Item = Pixel>) -> (Vec<u8>, FxHashMap<Pixel, u8>) {
    let mut counts = FxHashMap::<Pixel, u32>::default();
    pixels.for_each(|pixel| *counts.entry(pixel).or_default() += 1);
    let mut colours: Vec<Pixel> = counts.keys().copied().collect();
    colours.sort_unstable_by_key(|colour| (Reverse(counts[colour]), *colour));
    let kept = &colours[..colours.len().min(usize::from(u8::MAX))];
    let nearest = |colour: &Pixel| {
        let distance =
            |other: &Pixel| colour.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum::<u32>();
        kept.iter().zip(1..=u8::MAX).min_by_key(|(other, _)| distance(other)).map_or(UNCHANGED, |(_, index)| index)
    };
    let palette = [[0; 4]].iter().chain(kept).flat_map(|colour| &colour[..3]).copied().collect();
    (palette, colours.iter().map(|colour| (*colour, nearest(colour))).collect())
}
