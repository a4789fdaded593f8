//! Pictures of the making of a maze, for `maze-tui generate`.

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use anyhow::ensure;

use super::subject::Subject;
use super::{DrawingArgs, SLIDE_PANES, format_of, note_missing_letters, parse_steps};
use crate::cli::output;
use crate::cli::solver::step_number;
use crate::count::Budget;
use crate::export::{Format, Picture};
use crate::generate::Recording;
use crate::picture::Palette;
use crate::solver::{Config, Language};
use crate::text::tr;
use crate::timeline::{Step, Target};

#[derive(clap::Args)]
pub struct MakingArgs {
    #[arg(long, value_name = "N", value_parser = step_number, help = "help-generate-step")]
    pub step: Option<u64>,
    #[arg(long, value_name = "A..B", conflicts_with = "step", value_parser = parse_steps, help = "help-generate-steps")]
    steps: Option<RangeInclusive<u64>>,
    #[command(flatten)]
    drawing: DrawingArgs,
}

impl MakingArgs {
    /// Whether `out` is to be a picture of the making. A PNG is the maze itself, unless a flag asks for more. Where
    /// the making `is_watched`, the step is for the screen.
    pub fn wants_picture(&self, out: &Path, is_watched: bool) -> bool {
        let DrawingArgs { panes, title, cell, .. } = &self.drawing;
        Format::of(out).is_some_and(|format| format != Format::Png)
            || (self.step.is_some() && !is_watched)
            || (self.steps.is_some() || !panes.is_empty() || title.is_some() || cell.is_some())
    }

    /// Draws the recording that `record` gives. That runs only once `out` is known to be free.
    pub fn write(
        &self,
        out: &Path,
        force: bool,
        (palette, language): (Palette, Language),
        record: impl FnOnce() -> anyhow::Result<Recording>,
    ) -> anyhow::Result<()> {
        ensure!(Format::of(out).is_some(), tr!("generate-picture-needs-file"));
        let format = format_of(out, None, None, self.steps.is_some())?;
        output::write_to(out, force, |file| {
            let recording = Arc::new(record()?);
            let (maze, size) = (recording.maze.clone(), recording.recipe.size());
            let mut picture = Picture { palette, language, caption: size.to_string(), ..self.drawing.picture() };
            if format == Format::Html && picture.panes.is_empty() {
                picture.panes = SLIDE_PANES.into();
            }
            picture.size(&maze, format)?;
            let (configs, budget) = (vec![Config::default()], Budget::default());
            let subject =
                Subject { maze, making: Some(recording), thin_walls: false, configs, budget, picture, format };
            match (self.step, format) {
                (Some(step), _) => subject.search(Target::Step(Step::Absolute(step)), file),
                (_, Format::Gif) => subject.animation(self.steps.clone(), self.drawing.frames, self.drawing.fps, file),
                (_, Format::Html) => subject.slides(self.steps.clone(), file),
                _ => subject.search(Target::End, file),
            }
        })?;
        note_missing_letters();
        Ok(())
    }
}
