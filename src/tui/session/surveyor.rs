//! Runs a copy of the search in the background, to find what the timeline shows.

use std::sync::Arc;

use super::source::EventSource;
use crate::maze::Maze;
use crate::memory::discard;
use crate::progress::{Cancelled, Progress};
use crate::timeline::{Breakpoints, Survey};
use crate::tui::job::{Job, Waker};
use crate::tui::memory;

#[derive(Default)]
pub struct Surveyor {
    /// The latest survey. It stays while a new one is made for other breakpoints.
    pub survey: Option<Survey>,
    pub lacks_memory: bool,
    job: Job<Result<Survey, Cancelled>>,
    /// The breakpoints for which a survey was last begun.
    begun_for: Option<Breakpoints>,
}

impl Surveyor {
    /// Whether a survey with these `breakpoints` is still to be begun.
    pub fn is_due(&self, breakpoints: &Breakpoints) -> bool {
        self.begun_for.as_ref() != Some(breakpoints)
    }

    pub fn is_working(&self) -> bool {
        self.job.is_working()
    }

    /// Takes in the survey, and begins one if that is due.
    pub fn update(&mut self, maze: &Arc<Maze>, sources: &[EventSource], breakpoints: &Breakpoints, waker: &Waker) {
        if self.is_due(breakpoints) {
            let (maze, sources) = (maze.clone(), sources.to_vec());
            let breakpoints = self.begun_for.insert(breakpoints.clone()).clone();
            let survey = move |progress: &Progress| {
                // Its stack grows too.
                if !memory::has_room_soon(memory::of_solver(&maze) * 3 / 2, &maze, progress) {
                    return Err(Cancelled);
                }
                Survey::of(sources.iter().map(|source| source.solver(&maze)), &breakpoints, progress)
            };
            discard(std::mem::replace(&mut self.job, Job::start(false, waker, survey)));
        }
        if let Some(survey) = self.job.take() {
            (self.lacks_memory, self.survey) = (survey.is_err(), survey.ok());
        }
    }
}
