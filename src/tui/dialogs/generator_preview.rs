//! The maze that the dialog for a new maze will make.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::generate::{Recipe, generate};
use crate::maze::{Maze, Pos};
use crate::picture::Scene;
use crate::progress::Progress;
use crate::text::tr;
use crate::tui::layout::cut_bottom;
use crate::tui::painter::Painter;
use crate::tui::panes::maze;
use crate::tui::theme::Tone;
use crate::tui::viewport::{Viewport, Zoom};

/// A maze with fewer cells is made at once, with no thread.
pub const QUICK: usize = 100_000;
/// The longest side of the sample that stands for a larger maze.
const SAMPLE_SIDE: usize = 101;

pub struct Preview {
    pub recipe: Recipe,
    maze: Maze,
    is_sample: bool,
}

impl Preview {
    /// `recipe` must have been checked.
    pub fn new(recipe: Recipe) -> Preview {
        let is_sample = recipe.rows * recipe.cols >= QUICK;
        let sample = Recipe { rows: recipe.rows.min(SAMPLE_SIDE), cols: recipe.cols.min(SAMPLE_SIDE), ..recipe };
        let maze = generate(if is_sample { &sample } else { &recipe }, &Progress::default());
        Preview { recipe, maze: maze.expect("the recipe was checked"), is_sample }
    }

    /// Smaller than a dot for each cell, all mazes look the same. So a maze that is too large for that is cut off.
    pub fn draw(&self, painter: &mut Painter, mut area: Rect) {
        let zoom = Zoom::fitting(&self.maze, area.as_size());
        if self.is_sample || zoom < Zoom(0) {
            let caption = tr!(if self.is_sample { "generator-preview-sample" } else { "generator-preview-corner" });
            painter.write(cut_bottom(&mut area, 1), [Line::styled(caption, painter.theme.tone(Tone::Dim)).centered()]);
        }
        let shown = Viewport::new(&self.maze, area, zoom.max(Zoom(0)), Pos::default());
        maze::draw(painter, shown, &Scene::still(&self.maze), None, false);
    }
}
