//! The dialog that generates a maze.

use std::sync::Arc;

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use tui_input::Input;

use super::{frame, text_field};
use crate::generate::{self, Algorithm, Recipe, Size};
use crate::maze::{Dir, Grid, Maze};
use crate::text::{padded, tr};
use crate::tui::context::{Context, as_sentence};
use crate::tui::effect::{Dialog, Effect, Request};
use crate::tui::job::Job;
use crate::tui::keys::{Action, Direction, Hint, Keymap, hints};
use crate::tui::painter::{Painter, wrapped};
use crate::tui::session::{MazeFile, Session};
use crate::tui::settings::StartOptions;
use crate::tui::theme::Tone;

const LABEL_WIDTH: usize = 12;
/// A maze with fewer cells is made at once, with no thread.
const QUICK: usize = 100_000;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Algorithm,
    Size,
    Loops,
    Seed,
}

const FIELDS: [Field; 4] = [Field::Algorithm, Field::Size, Field::Loops, Field::Seed];

pub struct Generator {
    algorithm: Algorithm,
    size: Input,
    loops: Input,
    seed: Input,
    selected: Field,
    /// Whether the result is an edit of the open maze, which can be undone.
    is_edit: bool,
    error: Option<String>,
    job: Job<(Recipe, Result<Maze, generate::Error>)>,
}

impl Generator {
    /// For a new maze. It offers the largest odd size that fits the screen.
    pub fn for_new_maze(context: &mut Context) -> Generator {
        let (area, odd) = (context.area, |room: u16| usize::from((room.max(5) - 1) | 1));
        Generator::new(odd(area.height.saturating_sub(7)), odd(area.width.saturating_sub(38) / 2), context)
    }

    /// For a maze in place of the one in the editor. It offers the same size.
    pub fn for_editor(grid: &Grid, context: &mut Context) -> Generator {
        Generator { is_edit: true, ..Generator::new(grid.rows(), grid.cols(), context) }
    }

    fn new(rows: usize, cols: usize, context: &mut Context) -> Generator {
        Generator {
            algorithm: Algorithm::ALL[0],
            size: format!("{rows}x{cols}").into(),
            loops: "0".into(),
            seed: context.random.u64(..1_000_000).to_string().into(),
            selected: Field::Algorithm,
            is_edit: false,
            error: None,
            job: Job::Idle,
        }
    }

    fn recipe(&self) -> Result<Recipe, String> {
        let Size { rows, cols } = self.size.value().trim().parse::<Size>().map_err(as_sentence)?;
        let loops = self.loops.value().trim().parse().map_err(|_| tr!("generator-bad-loops"))?;
        let seed = self.seed.value().trim().parse().map_err(|_| tr!("generator-bad-seed"))?;
        Ok(Recipe { algorithm: self.algorithm, rows, cols, loops, seed })
    }

    /// Moves the selected field to its next or previous value.
    fn adjust(&mut self, direction: Direction) {
        let (Ok(recipe), by) = (self.recipe(), direction.sign()) else { return };
        let resized = |side: usize| side.saturating_add_signed(2 * by).max(3);
        match self.selected {
            Field::Algorithm => self.algorithm = direction.cycle(&Algorithm::ALL, self.algorithm),
            Field::Size => self.size = format!("{}x{}", resized(recipe.rows), resized(recipe.cols)).into(),
            Field::Loops => {
                let twentieths = ((recipe.loops * 20.0).round() + by as f64).clamp(0.0, 20.0);
                self.loops = (twentieths / 20.0).to_string().into();
            }
            Field::Seed => self.seed = recipe.seed.wrapping_add_signed(by as i64).to_string().into(),
        }
    }

    fn start(&mut self, recipe: Recipe, context: &Context) {
        let is_quick = recipe.rows.saturating_mul(recipe.cols) < QUICK;
        self.job =
            Job::start(is_quick, &context.waker, move |progress| (recipe, generate::generate(&recipe, progress)));
    }
}

impl Dialog for Generator {
    fn keymap(&self) -> Keymap {
        Keymap::Generator
    }

    fn hints(&self) -> &'static [Hint] {
        &[
            hints::CHOOSE,
            (&[Action::Move(Dir::Left), Action::Move(Dir::Right)], "hint-change"),
            (&[Action::Accept], "hint-make"),
            hints::CANCEL,
        ]
    }

    fn update(&mut self, action: Action, context: &Context) -> Option<Effect> {
        self.error = None;
        match action {
            Action::Escape => return Some(Effect::None),
            Action::Move(dir @ (Dir::Up | Dir::Down)) => {
                self.selected = Direction::of(dir).cycle(&FIELDS, self.selected);
            }
            Action::Move(dir) => self.adjust(Direction::of(dir)),
            Action::Accept => match self.recipe() {
                Ok(recipe) => self.start(recipe, context),
                Err(why) => self.error = Some(why),
            },
            _ => {}
        }
        None
    }

    fn text_field(&mut self, _: bool) -> Option<&mut Input> {
        match self.selected {
            _ if self.job.is_working() => None,
            Field::Algorithm => None,
            Field::Size => Some(&mut self.size),
            Field::Loops => Some(&mut self.loops),
            Field::Seed => Some(&mut self.seed),
        }
    }

    fn is_working(&self) -> bool {
        self.job.is_working()
    }

    fn poll(&mut self, context: &Context) -> Option<Effect> {
        let (Recipe { algorithm, loops, seed, .. }, result) = self.job.take()?;
        let maze = result.map_err(|error| self.error = Some(as_sentence(error))).ok()?;
        let note = tr!("generator-made", algorithm = algorithm.name(), loops = loops, seed = seed);
        if self.is_edit {
            return Some(Effect::Request(Request::Replace(Box::new(maze), note)));
        }
        let mut file = MazeFile::unsaved(algorithm.name(), Arc::new(maze));
        file.note = Some(note);
        Some(Effect::Open(Session::new(file, &context.settings.solvers, StartOptions::default(), context)))
    }

    fn draw(&self, painter: &mut Painter, screen: Rect) -> Option<Position> {
        let (theme, width) = (painter.theme, frame::width(screen));
        let typed = |field| text_field::visible(field, usize::from(width).saturating_sub(LABEL_WIDTH));
        let (mut lines, mut cursor) = (Vec::new(), None);
        for field in FIELDS {
            let (label, (value, column)) = match field {
                Field::Algorithm => (tr!("generator-algorithm"), (format!("◀ {} ▶", self.algorithm.name()), 0)),
                Field::Size => (tr!("generator-size"), typed(&self.size)),
                Field::Loops => (tr!("generator-loops"), typed(&self.loops)),
                Field::Seed => (tr!("generator-seed"), typed(&self.seed)),
            };
            let is_selected = field == self.selected;
            if is_selected && field != Field::Algorithm {
                cursor = Some((lines.len(), LABEL_WIDTH + column));
            }
            let (sign, style) =
                if is_selected { ('▶', theme.strong(Tone::Accent)) } else { (' ', theme.tone(Tone::Dim)) };
            let label = Span::styled(padded(&format!("{sign}{label}"), LABEL_WIDTH), style);
            lines.push(Line::from_iter([label, Span::raw(value)]));
        }
        lines.extend(self.error.iter().flat_map(|error| wrapped(error, width, theme.strong(Tone::Bad))));
        if let Some(done) = self.job.fraction() {
            lines.push(Line::styled(tr!("generator-working", percent = (done * 100.0) as u32), theme.tone(Tone::Info)));
        }
        frame::draw_lines(painter, screen, &tr!("generator-title"), lines, cursor)
    }
}
