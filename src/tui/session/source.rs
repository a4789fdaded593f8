//! What a side of the screen plays.

use std::sync::Arc;

use crate::check::Replay;
use crate::generate::Recording;
use crate::maze::{Maze, Order};
use crate::solver::{Config, Solver};

/// What gives a timeline its events.
#[derive(Clone)]
pub enum EventSource {
    Solver(Config),
    /// Another program's answer, and the name of its file.
    Replay(Arc<Replay>, String),
    /// The steps that made the maze.
    Making(Arc<Recording>),
}

impl EventSource {
    /// Its solver, at step 0.
    pub(super) fn solver(&self, maze: &Arc<Maze>) -> Solver {
        match self {
            EventSource::Solver(config) => Solver::new(maze.clone(), *config),
            EventSource::Making(recording) => Solver::of_recording(recording.clone()),
            EventSource::Replay(replay, _) => {
                Solver::replay(maze.clone(), replay.order.unwrap_or(Order::UDLR), replay.acts[..].into())
            }
        }
    }
}
