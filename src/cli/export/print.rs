//! `--style print`: a maze for paper, with or without a solution.

use std::io::Write;
use std::path::Path;

use anyhow::{bail, ensure};

use super::Args;
use super::subject::Subject;
use crate::cli::output::note;
use crate::cli::solve::NoSolution;
use crate::export::{Format, Side, Style};
use crate::format::is_stdio;
use crate::maze::Maze;
use crate::narrator::with_moves;
use crate::picture::{Route, Scene};
use crate::progress::Progress;
use crate::search::shortest::shortest;
use crate::solver::shortcuts;
use crate::text::tr;
use crate::timeline::Target;

/// The path that is drawn on a printed maze.
pub enum PrintedPath {
    None,
    /// The solver's best.
    Best,
    /// The solver's path at this moment of its search.
    At(Target),
}

impl Args {
    /// Refuses what a printed maze has no place for.
    pub(super) fn check_style(&self, format: Format) -> anyhow::Result<()> {
        if self.style == Style::Screen {
            return Ok(());
        }
        let flags = [
            ("--heat", self.heat),
            ("--steps", self.steps.is_some()),
            ("--panes", !self.drawing.panes.is_empty()),
            ("--code", self.code.is_some()),
            ("--versus", self.versus.is_some()),
            ("--lesson", self.lesson.is_some()),
            ("--worksheet", self.worksheet),
        ];
        if let Some((flag, _)) = flags.into_iter().find(|&(_, is_given)| is_given) {
            bail!(tr!("print-has-no-place", flag = flag));
        }
        ensure!(format != Format::Gif, tr!("print-is-no-gif"));
        Ok(())
    }

    /// To name a solver is to ask for its solution.
    pub(super) fn printed_path(&self, target: Option<Target>) -> PrintedPath {
        match target {
            Some(target) => PrintedPath::At(target),
            None if self.solved || self.names_solver() => PrintedPath::Best,
            None => PrintedPath::None,
        }
    }
}

/// The `chosen` title or else the name of the file, and the moves if they are not the usual four: whoever solves the
/// maze must know them. An empty title stays empty.
pub fn title(chosen: Option<String>, file: &Path, maze: &Maze) -> String {
    let name = file.file_stem().filter(|_| !is_stdio(file)).map(|name| name.to_string_lossy().into());
    let title = chosen.or(name).unwrap_or_else(|| tr!("print-untitled"));
    if title.is_empty() { title } else { with_moves(title, maze.moves()) }
}

impl Subject {
    pub fn print(&self, path: PrintedPath, out: &mut dyn Write) -> anyhow::Result<()> {
        let (maze, config) = (&self.maze, self.configs[0]);
        let moves = match path {
            PrintedPath::None => {
                if shortest(maze, &Progress::default())?.is_none() {
                    note(tr!("print-has-no-solution"));
                }
                None
            }
            PrintedPath::Best => {
                // With no promise to go by, the solver must be run.
                let best = match config.can_miss() {
                    true => self.searched(Target::End)?.first().best().map(<[_]>::to_vec),
                    false => shortcuts::best(maze, config),
                };
                Some(best.ok_or_else(|| NoSolution::of(maze, config))?)
            }
            PrintedPath::At(target) => Some(self.searched(target)?.first().solver().path()),
        };
        let (mut scene, route) = (Scene::still(maze), moves.map(|moves| Route::new(maze, moves)));
        scene.route = route.as_ref();
        self.write(&[Side::bare(&scene)], &self.picture, out)
    }
}
