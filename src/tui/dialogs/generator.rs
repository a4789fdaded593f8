//! The dialog for a new maze: generated, or blank.

use std::sync::Arc;

use clap::ValueEnum;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use tui_input::Input;

use super::generator_preview::{Preview, QUICK};
use super::{frame, text_field};
use crate::generate::{self, Algorithm, Recipe, Recording, Size};
use crate::maze::{Dir, Grid, Maze, Moves};
use crate::progress::Progress;
use crate::text::{padded, tr};
use crate::tui::context::{Context, as_sentence};
use crate::tui::effect::{Dialog, Effect, Request, Response};
use crate::tui::job::Job;
use crate::tui::keys::{Action, Direction, Hint, Keymap, hints};
use crate::tui::layout::{cut_left, cut_top};
use crate::tui::painter::{Painter, wrapped};
use crate::tui::session::MazeFile;
use crate::tui::settings::StartOptions;
use crate::tui::theme::Tone;

const LABEL_WIDTH: usize = 12;
const FORM_WIDTH: u16 = 29;
/// The preview needs this much room beside the form.
const LEAST_PREVIEW_WIDTH: u16 = 20;
const MOST_WIDTH: u16 = 116;
const MOST_HEIGHT: u16 = 26;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Algorithm,
    Size,
    Loops,
    Seed,
}

pub struct Generator {
    algorithm: Algorithm,
    size: Input,
    loops: Input,
    seed: Input,
    selected: Field,
    /// Whether the user has typed in the selected field since coming to it. The first letter replaces what was there.
    has_typed: bool,
    /// Whether the result is an edit of the open maze, which can be undone.
    is_edit: bool,
    /// There is none while the fields are not a recipe.
    preview: Option<Preview>,
    error: Option<String>,
    job: Job<Result<Made, generate::Error>>,
}

struct Made {
    recipe: Recipe,
    maze: Arc<Maze>,
    recording: Option<Arc<Recording>>,
}

impl Made {
    /// The maze, and its making if that `is_wanted` and can be recorded.
    fn new(recipe: Recipe, is_wanted: bool, progress: &Progress) -> Result<Made, generate::Error> {
        if is_wanted && recipe.check_for_recording().is_ok() {
            let recording = Arc::new(generate::record(&recipe, Moves::default(), progress)?);
            return Ok(Made { recipe, maze: recording.maze.clone(), recording: Some(recording) });
        }
        Ok(Made { recipe, maze: generate::generate(&recipe, progress)?.into(), recording: None })
    }
}

impl Generator {
    /// For a new maze. It offers the `last` recipe with a new seed, or else the largest odd size that fits the screen.
    pub fn for_new_maze(last: Option<Recipe>, context: &mut Context) -> Generator {
        let (area, odd) = (context.area, |room: u16| usize::from((room.max(5) - 1) | 1));
        match last {
            Some(Recipe { algorithm, rows, cols, loops, .. }) => {
                Generator { algorithm, loops: loops.to_string().into(), ..Generator::new(rows, cols, context) }
            }
            None => Generator::new(odd(area.height.saturating_sub(8)), odd(area.width.saturating_sub(38) / 2), context),
        }
    }

    /// For a new maze to draw on. It offers the size of `grid`.
    pub fn for_blank_maze(grid: &Grid, context: &mut Context) -> Generator {
        Generator { algorithm: Algorithm::Open, ..Generator::new(grid.rows(), grid.cols(), context) }
    }

    /// For a maze in place of the one in the editor. It offers the same size.
    pub fn for_editor(grid: &Grid, context: &mut Context) -> Generator {
        Generator { is_edit: true, ..Generator::new(grid.rows(), grid.cols(), context) }
    }

    fn new(rows: usize, cols: usize, context: &mut Context) -> Generator {
        Generator {
            algorithm: Algorithm::default(),
            size: Size { rows, cols }.to_string().into(),
            loops: "0".into(),
            seed: context.random.u64(..1_000_000).to_string().into(),
            selected: Field::Algorithm,
            has_typed: false,
            is_edit: false,
            preview: None,
            error: None,
            job: Job::Idle,
        }
    }

    /// A blank maze has only a size.
    fn fields(&self) -> &'static [Field] {
        let all = &[Field::Algorithm, Field::Size, Field::Loops, Field::Seed];
        if self.algorithm.is_blank() { &all[..2] } else { all }
    }

    fn recipe(&self) -> Result<Recipe, String> {
        let Size { rows, cols } = self.size.value().trim().parse::<Size>().map_err(as_sentence)?;
        let mut recipe = Recipe { algorithm: self.algorithm, rows, cols, loops: 0.0, seed: 0 };
        if !self.algorithm.is_blank() {
            recipe.loops = self.loops.value().trim().parse().map_err(|_| tr!("generator-bad-loops"))?;
            recipe.seed = self.seed.value().trim().parse().map_err(|_| tr!("generator-bad-seed"))?;
        }
        Ok(recipe)
    }

    /// Moves the selected field to its next or previous value.
    fn adjust(&mut self, direction: Direction) {
        let by = direction.sign();
        let resized = |side: usize| side.saturating_add_signed(2 * by).max(3);
        match (self.selected, self.recipe()) {
            (Field::Algorithm, _) => self.algorithm = direction.cycle(Algorithm::value_variants(), self.algorithm),
            (_, Err(why)) => self.error = Some(why),
            (Field::Size, Ok(Recipe { rows, cols, .. })) => {
                self.size = Size { rows: resized(rows), cols: resized(cols) }.to_string().into();
            }
            (Field::Loops, Ok(recipe)) => {
                let twentieths = ((recipe.loops * 20.0).round() + by as f64).clamp(0.0, 20.0);
                self.loops = (twentieths / 20.0).to_string().into();
            }
            (Field::Seed, Ok(recipe)) => self.seed = recipe.seed.wrapping_add_signed(by as i64).to_string().into(),
        }
    }

    fn start(&mut self, recipe: Recipe, context: &Context) {
        let (is_quick, is_watched) = (recipe.rows.saturating_mul(recipe.cols) < QUICK, !self.is_edit);
        self.job = Job::start(is_quick, &context.waker, move |progress| Made::new(recipe, is_watched, progress));
    }

    fn open(&self, Made { recipe, maze, recording }: Made, context: &Context) -> Response {
        let file = MazeFile::generated(&recipe, maze);
        if self.is_edit {
            let (maze, note) = (Arc::unwrap_or_clone(file.saved), file.note.unwrap_or_else(|| about(recipe.algorithm)));
            return Ok(Effect::Request(Request::Replace(Box::new(maze), note)));
        }
        let start = StartOptions { making: recording, paused: recipe.algorithm.is_blank(), ..StartOptions::default() };
        let opened = Effect::open(file, &context.settings.solvers, start, context)?;
        let then = if recipe.algorithm.is_blank() { Effect::Request(Request::StartEditing) } else { Effect::None };
        Ok(Effect::Both(Box::new(opened), Box::new(then)))
    }

    /// What is said under the fields.
    fn remark(&self) -> (Tone, String) {
        match (&self.error, self.job.fraction(), self.selected) {
            (Some(error), ..) => (Tone::Bad, error.clone()),
            (_, Some(done), _) => (Tone::Info, tr!("generator-working", percent = (done * 100.0) as u32)),
            (.., Field::Algorithm) => (Tone::Dim, about(self.algorithm)),
            (.., Field::Size) => (Tone::Dim, tr!("generator-about-size")),
            (.., Field::Loops) => (Tone::Dim, tr!("generator-about-loops")),
            (.., Field::Seed) => (Tone::Dim, tr!("generator-about-seed")),
        }
    }

    /// Draws the fields and the remark. Gives the place of the cursor.
    fn draw_form(&self, painter: &mut Painter, mut area: Rect) -> Option<Position> {
        let (theme, mut cursor) = (painter.theme, None);
        let typed = |field| text_field::visible(field, usize::from(area.width).saturating_sub(LABEL_WIDTH));
        let mut lines = Vec::new();
        for &field in self.fields() {
            let (label, (value, column)) = match field {
                Field::Algorithm => (tr!("generator-algorithm"), (format!("◀ {} ▶", self.algorithm.name()), 0)),
                Field::Size => (tr!("generator-size"), typed(&self.size)),
                Field::Loops => (tr!("generator-loops"), typed(&self.loops)),
                Field::Seed => (tr!("generator-seed"), typed(&self.seed)),
            };
            let is_selected = field == self.selected;
            let is_typed_in = is_selected && field != Field::Algorithm;
            if is_typed_in {
                cursor = Some(Position::new(area.x + (LABEL_WIDTH + column) as u16, area.y + lines.len() as u16));
            }
            let (sign, style) =
                if is_selected { ('▶', theme.strong(Tone::Accent)) } else { (' ', theme.tone(Tone::Dim)) };
            let label = Span::styled(padded(&format!("{sign}{label}"), LABEL_WIDTH), style);
            let style =
                if is_typed_in && !self.has_typed { theme.selected(Tone::Plain) } else { theme.tone(Tone::Plain) };
            lines.push(Line::from_iter([label, Span::styled(value, style)]));
        }
        let rows = lines.len() as u16 + u16::from(area.height >= 9);
        let fields = cut_top(&mut area, rows);
        painter.write(fields, lines);
        let (tone, remark) = self.remark();
        painter.write(area, wrapped(&remark, area.width, theme.tone(tone)));
        cursor.filter(|&at| fields.contains(at))
    }
}

/// What `--help` says of an algorithm.
fn about(algorithm: Algorithm) -> String {
    let id = algorithm.to_possible_value().and_then(|value| value.get_help().map(ToString::to_string));
    as_sentence(tr!(&id.expect("each algorithm has its help")))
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
        (self.error, self.has_typed) = (None, false);
        match action {
            Action::Escape => return Some(Effect::None),
            Action::Move(dir @ (Dir::Up | Dir::Down)) => {
                self.selected = Direction::of(dir).cycle(self.fields(), self.selected);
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

    fn text_field(&mut self, overwrites: bool) -> Option<&mut Input> {
        let field = match self.selected {
            _ if self.job.is_working() => return None,
            Field::Algorithm => return None,
            Field::Size => &mut self.size,
            Field::Loops => &mut self.loops,
            Field::Seed => &mut self.seed,
        };
        self.error = None;
        if !std::mem::replace(&mut self.has_typed, true) && overwrites {
            field.reset();
        }
        Some(field)
    }

    fn is_working(&self) -> bool {
        self.job.is_working()
    }

    fn poll(&mut self, context: &Context) -> Option<Effect> {
        let recipe = self.recipe().ok().filter(|recipe| recipe.check().is_ok());
        if self.preview.as_ref().map(|preview| preview.recipe) != recipe {
            self.preview = recipe.map(Preview::new);
        }
        let opened = self.job.take()?.map_err(as_sentence).and_then(|made| self.open(made, context));
        opened.map_err(|why| self.error = Some(why)).ok()
    }

    fn draw(&self, painter: &mut Painter, screen: Rect) -> Option<Position> {
        let Rect { width, height, .. } = frame::room(screen);
        let has_preview = width >= FORM_WIDTH + LEAST_PREVIEW_WIDTH;
        let mut area =
            frame::draw(painter, screen, &tr!("generator-new-title"), width.min(MOST_WIDTH), height.min(MOST_HEIGHT));
        let form = cut_left(&mut area, if has_preview { FORM_WIDTH } else { width });
        cut_left(&mut area, 2);
        self.preview.iter().for_each(|preview| preview.draw(painter, area));
        self.draw_form(painter, form)
    }
}
