//! The whole picture: the page, the caption, the rulers, the board and the legend.

use super::board::Board;
use super::font::Type;
use super::layout::Layout;
use super::legend::Legend;
use super::surface::{Anchor, Rect, Surface};
use super::{Error, Format, Picture};
use crate::count::Share;
use crate::maze::{Coords, Grid, Pos};
use crate::picture::{Ground, Label, Palette, Rgb, Scene};
use crate::text::printable;

/// From this size a cell has room for three digits.
const SMALLEST_LABELLED: f32 = 18.0;

/// What stays the same from one frame to the next.
pub(super) struct Sheet {
    pub layout: Layout,
    palette: Palette,
    coords: Coords,
    legend: Legend,
}

impl Sheet {
    pub fn new(grid: &Grid, picture: &Picture, format: Format) -> Result<Sheet, Error> {
        let layout = Layout::new(grid, picture, format)?;
        Ok(Sheet { layout, palette: picture.palette, coords: picture.coords, legend: Legend::default() })
    }

    pub fn draw(&mut self, surface: &mut impl Surface, scene: &Scene, caption: &str) {
        let Layout { width, height, first, rows, cols, cell, corner, em, .. } = self.layout;
        let (width, height) = (width as f32, height as f32);
        let page = Rgb::hex(if self.palette == Palette::Dark { 0x0e1016 } else { 0xffffff });
        let dim = page.contrast().blend(page, 1, 3);
        surface.rect(Rect::new((0.0, 0.0), width, height), page);
        surface.layer();

        // A rim shows where the maze ends, on the sides where it has no wall.
        let rim = (em / 10.0).round();
        let (across, down) = (cols as f32 * cell + 2.0 * rim, rows as f32 * cell + 2.0 * rim);
        let wall = self.palette.ground(Ground::Wall);
        surface.rect(Rect::new((corner.0 - rim, corner.1 - rim), across, down), wall.blend(page, 1, 2));
        let has_labels = cell >= SMALLEST_LABELLED;
        let least_piece = if has_labels && scene.is_labelled() { cell } else { em };
        let board = Board { palette: self.palette, corner, rows, cols, cell, least_piece, is_far: !has_labels };
        board.draw(surface, |row, col| {
            let mut look = scene.look(scene.grid().cell(Pos::new(first.row + row, first.col + col)));
            look.label = match look.ground {
                _ if !has_labels => None,
                // The screen has no room for the third digit.
                Ground::Heat(Share::All) if look.piece.is_none() => Some(Label::Percent(100)),
                _ => look.label,
            };
            self.legend.note(&look);
            look
        });

        let margin = if corner.0 < 4.0 * em { corner.0 } else { 1.5 * em };
        let room = width - margin - em;
        let caption = Type::regular(em).elide(&printable(caption), room);
        surface.text(&caption, (margin, 1.6 * em), Anchor::Start, Type::regular(em), page.contrast());
        self.rulers(surface, dim);
        self.legend.draw(surface, scene, &board, Rect::new((margin, height - 2.3 * em), room, 1.2 * em), dim);
    }

    fn rulers(&self, surface: &mut impl Surface, colour: Rgb) {
        let Layout { first, rows, cols, cell, corner, em, ruler, .. } = self.layout;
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

/// The round numbers among `count` from `first` that lie at least `gap` apart, each with its place.
fn ticks(first: usize, count: usize, cell: f32, gap: f32) -> impl Iterator<Item = (String, f32)> {
    // Numbers that skip cells get more air, or they would read as one for each.
    let step = crate::picture::ruler_steps()
        .find(|&step| step as f32 * cell >= if step == 1 { gap } else { 1.6 * gap })
        .unwrap_or(1);
    let numbers = (first.next_multiple_of(step)..first + count).step_by(step);
    numbers.map(move |number| (number.to_string(), ((number - first) as f32 + 0.5) * cell))
}
