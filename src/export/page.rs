//! The whole picture: the heading, each side with its rulers and panes, and the legend.

use super::board::Board;
use super::font::Font;
use super::layout::{PageLayout, Shape, Window};
use super::legend::Legend;
use super::panes::{PaneWriter, colour};
use super::surface::{Anchor, Point, Rect, Surface};
use super::svg::{Drawing, Svg};
use super::{Error, Format, Picture, Side, Style, print};
use crate::count::Share;
use crate::maze::{DirSet, Grid, Pos};
use crate::pane::Tone;
use crate::picture::{Background, Label, Scene};
use crate::text::printable;

/// In pixels. A smaller cell has no room for three digits.
const SMALLEST_CELL_WITH_LABEL: f32 = 18.0;

/// The parts of a picture that stay the same from one frame to the next.
pub(super) struct Page {
    pub layout: PageLayout,
    picture: Picture,
    legend: Legend,
}

impl Page {
    pub fn new(grid: &Grid, picture: &Picture, format: Format) -> Result<Page, Error> {
        Page::with_shape(grid, picture, format, Shape::of(picture, format))
    }

    pub fn with_shape(grid: &Grid, picture: &Picture, format: Format, shape: Shape) -> Result<Page, Error> {
        let layout = PageLayout::new(grid, picture, format, shape)?;
        Ok(Page { layout, picture: picture.clone(), legend: Legend::default() })
    }

    pub fn draw(&mut self, surface: &mut impl Surface, sides: &[Side], caption: &str) {
        if self.picture.style == Style::Print {
            return print::draw(surface, sides[0].scene, &self.layout, &self.picture.title);
        }
        let PageLayout { width, height, em, mono, heading, legend, .. } = self.layout;
        surface.rect(Rect::new((0.0, 0.0), width as f32, height as f32), self.picture.palette.paper());
        let mut boards = Vec::new();
        for (side, layout) in sides.iter().zip(self.layout.sides.clone()) {
            let board = self.board(surface, side.scene, layout.corner);
            side.point.inspect(|&pos| self.point_at(surface, &board, pos));
            self.rulers(surface, layout.corner);
            PaneWriter { surface, picture: &self.picture, em, mono }.draw(&layout, side);
            boards.push((side.scene, board));
        }
        heading.inspect(|&area| self.heading(surface, area, caption));
        // A side with labels has the most to explain.
        if let Some((scene, board)) = boards.iter().max_by_key(|(scene, _)| scene.is_labelled()) {
            surface.layer();
            self.legend.draw(surface, scene, board, legend, colour(self.picture.palette, Tone::Dim));
        }
    }

    /// Draws it as SVG. The `description` is for those who cannot see it.
    pub fn drawing(mut self, sides: &[Side], caption: &str, description: &str) -> Drawing {
        let mut svg = Svg::default();
        self.draw(&mut svg, sides, caption);
        svg.finish(self.layout.width, self.layout.height, description)
    }

    fn board(&mut self, surface: &mut impl Surface, scene: &Scene, corner: Point) -> Board {
        let PageLayout { window: Window { first, rows, cols }, cell, em, .. } = self.layout;
        let palette = self.picture.palette;
        surface.layer();
        // A border shows where the maze ends, on the sides where it has no wall.
        let border = (em / 10.0).round();
        let (across, down) = (cols as f32 * cell + 2.0 * border, rows as f32 * cell + 2.0 * border);
        let ink = palette.background(Background::Wall).blend(palette.paper(), 1, 2);
        surface.rect(Rect::new((corner.0 - border, corner.1 - border), across, down), ink);
        let has_labels = cell >= SMALLEST_CELL_WITH_LABEL;
        let smallest_marker = if has_labels && scene.is_labelled() { cell } else { em };
        let board = Board { palette, corner, rows, cols, cell, smallest_marker, is_zoomed_out: !has_labels };
        board.draw(surface, |row, col| {
            let cell = scene.grid().cell(Pos::new(first.row + row, first.col + col));
            let mut look = if self.picture.thin_walls { scene.thin_look(cell) } else { scene.look(cell) };
            look.label = match look.background {
                _ if !has_labels => None,
                // A scene has no label for 100%, because the screen has no room for three digits.
                Background::Heat(Share::All) if look.marker.is_none() => Some(Label::Percent(100)),
                _ => look.label,
            };
            if !has_labels {
                (look.sign, look.refused_edges) = (None, DirSet::default());
            }
            self.legend.record(&look);
            look
        });
        board
    }

    /// Draws a frame around one cell.
    fn point_at(&self, surface: &mut impl Surface, board: &Board, pos: Pos) {
        let ((x, y), reach) = (board.centre(pos), board.cell.max(self.layout.em) / 2.0);
        let (left, right, top, bottom) = (x - reach, x + reach, y - reach, y + reach);
        let (width, ink) = ((self.layout.em / 4.0).round(), colour(self.picture.palette, Tone::Lit));
        surface.layer();
        for (x, y) in [(left, top), (right, bottom)] {
            surface.line((left, y), (right, y), width, ink);
            surface.line((x, top), (x, bottom), width, ink);
        }
    }

    /// Draws the title, if there is one, and under it the caption.
    fn heading(&self, surface: &mut impl Surface, area: Rect, caption: &str) {
        let (em, palette, title) = (self.layout.em, self.picture.palette, printable(&self.picture.title));
        let mut write = |text: &str, font: Font, y: f32, tone| {
            surface.layer();
            surface.text(&font.elide(text, area.width), (area.x, y * em), Anchor::Start, font, colour(palette, tone));
        };
        if title.is_empty() {
            return write(&printable(caption), Font::regular(em), 1.6, Tone::Plain);
        }
        let (title, font) = Font::bold(1.6 * em).squeezed(&title, area.width);
        write(&title, font, 1.8, Tone::Plain);
        write(&printable(caption), Font::regular(0.85 * em), 3.7, Tone::Dim);
    }

    fn rulers(&self, surface: &mut impl Surface, corner: Point) {
        let PageLayout { window: Window { first, rows, cols }, cell, em, .. } = self.layout;
        let (ruler, colour) = (self.layout.ruler(), colour(self.picture.palette, Tone::Dim));
        surface.layer();
        let (left, above, base) = (corner.0 - 0.6 * em, corner.1 - 0.8 * em, self.picture.coords.base());
        let widest = ruler.width(&(first.col + cols).to_string());
        for (number, along) in ticks(first.col + base, cols, cell, widest + 0.4 * em) {
            surface.text(&number, (corner.0 + along, above), Anchor::Middle, ruler, colour);
        }
        for (number, along) in ticks(first.row + base, rows, cell, em) {
            surface.text(&number, (left, corner.1 + along), Anchor::End, ruler, colour);
        }
        if self.picture.coords.xy {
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
