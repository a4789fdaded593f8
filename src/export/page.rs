//! The whole picture: the caption, the rulers, the board and the legend.

use super::board::Board;
use super::font::Font;
use super::layout::PageLayout;
use super::legend::Legend;
use super::surface::{Anchor, Rect, Surface};
use super::{Error, Format, Picture};
use crate::count::Share;
use crate::maze::{Coords, Grid, Pos};
use crate::picture::{Background, Label, Palette, Rgb, Scene};
use crate::text::printable;

/// In pixels. A smaller cell has no room for three digits.
const SMALLEST_CELL_WITH_LABEL: f32 = 18.0;

/// The parts of a picture that stay the same from one frame to the next.
pub(super) struct Page {
    pub layout: PageLayout,
    palette: Palette,
    coords: Coords,
    legend: Legend,
}

impl Page {
    pub fn new(grid: &Grid, picture: &Picture, format: Format) -> Result<Page, Error> {
        let layout = PageLayout::new(grid, picture, format)?;
        Ok(Page { layout, palette: picture.palette, coords: picture.coords, legend: Legend::default() })
    }

    pub fn draw(&mut self, surface: &mut impl Surface, scene: &Scene, caption: &str) {
        let PageLayout { width, height, first, rows, cols, cell, corner, em, .. } = self.layout;
        let (width, height) = (width as f32, height as f32);
        let paper = self.palette.paper();
        let dim = paper.contrast().blend(paper, 1, 3);
        surface.rect(Rect::new((0.0, 0.0), width, height), paper);
        surface.layer();

        // A border shows where the maze ends, on the sides where it has no wall.
        let border = (em / 10.0).round();
        let (across, down) = (cols as f32 * cell + 2.0 * border, rows as f32 * cell + 2.0 * border);
        let wall = self.palette.background(Background::Wall);
        surface.rect(Rect::new((corner.0 - border, corner.1 - border), across, down), wall.blend(paper, 1, 2));
        let has_labels = cell >= SMALLEST_CELL_WITH_LABEL;
        let smallest_marker = if has_labels && scene.is_labelled() { cell } else { em };
        let board =
            Board { palette: self.palette, corner, rows, cols, cell, smallest_marker, is_zoomed_out: !has_labels };
        board.draw(surface, |row, col| {
            let mut look = scene.look(scene.grid().cell(Pos::new(first.row + row, first.col + col)));
            look.label = match look.background {
                _ if !has_labels => None,
                // A scene has no label for 100%, because the screen has no room for three digits.
                Background::Heat(Share::All) if look.marker.is_none() => Some(Label::Percent(100)),
                _ => look.label,
            };
            look.sign = look.sign.filter(|_| has_labels);
            self.legend.record(&look);
            look
        });

        let margin = if corner.0 < 4.0 * em { corner.0 } else { 1.5 * em };
        let room = width - margin - em;
        let caption = Font::regular(em).elide(&printable(caption), room);
        surface.text(&caption, (margin, 1.6 * em), Anchor::Start, Font::regular(em), paper.contrast());
        self.rulers(surface, dim);
        self.legend.draw(surface, scene, &board, Rect::new((margin, height - 3.3 * em), room, 1.2 * em), dim);
    }

    fn rulers(&self, surface: &mut impl Surface, colour: Rgb) {
        let PageLayout { first, rows, cols, cell, corner, em, ruler, .. } = self.layout;
        let (left, above, base) = (corner.0 - 0.6 * em, corner.1 - 0.8 * em, self.coords.base());
        let widest = ruler.width(&(first.col + cols).to_string());
        for (number, along) in ticks(first.col + base, cols, cell, widest + 0.4 * em) {
            surface.text(&number, (corner.0 + along, above), Anchor::Middle, ruler, colour);
        }
        for (number, along) in ticks(first.row + base, rows, cell, em) {
            surface.text(&number, (left, corner.1 + along), Anchor::End, ruler, colour);
        }
        if self.coords.xy {
            surface.text("y\\x", (left, above), Anchor::End, ruler, colour);
        }
    }
}

/// A ruler's numbers, each with its distance in pixels from the start. They are round numbers, at least `gap` pixels
/// apart.
fn ticks(first: usize, count: usize, cell: f32, gap: f32) -> impl Iterator<Item = (String, f32)> {
    // Numbers that skip cells need more space between them, or they would look like one number for each cell.
    let step = crate::picture::ruler_steps()
        .find(|&step| step as f32 * cell >= if step == 1 { gap } else { 1.6 * gap })
        .unwrap_or(1);
    let numbers = (first.next_multiple_of(step)..first + count).step_by(step);
    numbers.map(move |number| (number.to_string(), ((number - first) as f32 + 0.5) * cell))
}
