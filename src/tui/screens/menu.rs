//! The menu of bundled mazes, and the menu of lessons.

use std::sync::Arc;

use crossterm::event::MouseEvent;
use ratatui::layout::Position;

use super::behaviour::ScreenBehaviour;
use super::preview::{List, Preview, PreviewLayout};
use crate::format::recovery::Store;
use crate::generate::{self, Algorithm, Recipe};
use crate::lesson::Lesson;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::solver::Config;
use crate::text::{printable, tr};
use crate::tui::bundled::{self, Bundled};
use crate::tui::context::Context;
use crate::tui::dialogs::Generator;
use crate::tui::effect::{Destination, Effect, Leave, Response};
use crate::tui::keys::Direction::{Back, Forward};
use crate::tui::keys::hints::{CHOOSE, HELP, QUIT};
use crate::tui::keys::{
    self, Action, Direction, FileAction, Hint, Keymap, SolverAction, StepKind, TimeAction, ViewAction, key,
};
use crate::tui::painter::Painter;
use crate::tui::panes::message::{self, Message};
use crate::tui::panes::top;
use crate::tui::session::MazeFile;
use crate::tui::settings::{Settings, StartOptions};
use crate::tui::theme::Tone;

/// A row of the menu.
enum MenuItem {
    /// A maze with no file, which has this name and edits that an earlier run left behind.
    Recovered(String),
    Lesson(Lesson),
    Bundled(&'static Bundled),
    /// The way to the menu of lessons.
    Lessons,
    /// The way back from there.
    Mazes,
    New,
    Generate,
}

impl MenuItem {
    fn name(&self) -> String {
        match self {
            MenuItem::Recovered(name) => tr!("recovery-menu-name", name = printable(name)),
            MenuItem::Bundled(bundled) => tr!(bundled.title),
            MenuItem::Lesson(lesson) => lesson.title.clone(),
            MenuItem::Lessons => tr!("menu-lessons-name"),
            MenuItem::Mazes => tr!("menu-mazes-name"),
            MenuItem::New => tr!("menu-new-name"),
            MenuItem::Generate => tr!("menu-generate-name"),
        }
    }

    fn description(&self) -> String {
        match self {
            MenuItem::Recovered(name) => tr!("recovery-menu", name = printable(name)),
            MenuItem::Bundled(bundled) => tr!(
                bundled.lesson,
                random = key(Action::Time(TimeAction::Random)),
                next = key(Action::Time(TimeAction::Step(StepKind::Solution, Forward))),
                prune = key(Action::Solver(SolverAction::Prune)),
                zoom_in = key(Action::View(ViewAction::Zoom(Forward))),
                zoom_out = key(Action::View(ViewAction::Zoom(Back))),
                whole = key(Action::View(ViewAction::Whole)),
            ),
            MenuItem::Lesson(lesson) => lesson.about.clone(),
            MenuItem::Lessons => tr!("menu-lessons"),
            MenuItem::Mazes => tr!("menu-mazes"),
            MenuItem::New => tr!("menu-new"),
            MenuItem::Generate => tr!("menu-watch-making"),
        }
    }

    fn maze(&self) -> Maze {
        match self {
            // A generated or piped maze cannot be made again. Its edits hold all of it.
            MenuItem::Recovered(name) => {
                bundled::MAZES.iter().find(|bundled| bundled.name == name).map_or_else(bundled::new_maze, Bundled::maze)
            }
            MenuItem::Bundled(bundled) => bundled.maze(),
            MenuItem::Lesson(lesson) => Maze::clone(&lesson.pages[0].maze),
            MenuItem::Lessons | MenuItem::Mazes => bundled::MAZES[0].maze(),
            MenuItem::New => Maze::room(9, 11).expect("a size within the limits"),
            MenuItem::Generate => {
                let recipe = Recipe { algorithm: Algorithm::ALL[0], rows: 15, cols: 21, loops: 0.0, seed: 1 };
                generate::generate(&recipe, &Progress::default()).expect("a valid recipe")
            }
        }
    }
}

pub struct Menu {
    title: String,
    items: Vec<MenuItem>,
    selected: usize,
    preview: Preview,
    view: PreviewLayout,
    start: StartOptions,
    /// Whether the command line chose the solvers. Otherwise each maze opens with its own.
    keeps_solvers: bool,
}

impl Menu {
    /// The first screen of the program.
    pub fn first(start: StartOptions, context: &Context) -> Menu {
        let searches = context.settings.solvers.iter().map(|&config| Config { marks_from: 0, ..config });
        Menu { start, keeps_solvers: searches.ne(Settings::default().solvers), ..Menu::new(context) }
    }

    pub fn new(context: &Context) -> Menu {
        let recovered = context.settings.recovery.iter().flat_map(Store::names).map(MenuItem::Recovered);
        let items = recovered
            .chain(Lesson::built_in().take(1).map(MenuItem::Lesson))
            .chain(bundled::MAZES.iter().map(MenuItem::Bundled))
            .chain([MenuItem::Lessons, MenuItem::New, MenuItem::Generate]);
        Menu::of(tr!("menu-title"), items.collect(), 0)
    }

    pub fn of_lessons(selected: usize) -> Menu {
        Menu::of(
            tr!("menu-lessons-title"),
            Lesson::built_in().map(MenuItem::Lesson).chain([MenuItem::Mazes]).collect(),
            selected,
        )
    }

    fn of(title: String, items: Vec<MenuItem>, selected: usize) -> Menu {
        Menu {
            title,
            preview: Preview::of_maze(items[selected].maze()),
            items,
            selected,
            view: PreviewLayout::default(),
            start: StartOptions::default(),
            keeps_solvers: false,
        }
    }

    fn list(&self) -> List {
        List { rows: self.items.len(), selected: self.selected }
    }

    fn select(&mut self, row: usize) {
        (self.selected, self.preview) = (row, Preview::of_maze(self.items[row].maze()));
    }

    fn open(&self, context: &mut Context) -> Response {
        let (item, solvers) = (&self.items[self.selected], &context.settings.solvers);
        let file = |name: &str| MazeFile::unsaved(name, Arc::new(item.maze()));
        match *item {
            MenuItem::Recovered(ref name) => Effect::open(file(name), solvers, self.start.clone(), context),
            MenuItem::Bundled(bundled) => {
                let own = [Config { marks_from: solvers[0].marks_from, ..Config::new(bundled.method) }];
                let solvers = if self.keeps_solvers { solvers } else { &own[..] };
                let mut file = file(bundled.name);
                file.title = Some(item.name());
                Effect::open(file, solvers, self.start.clone(), context)
            }
            MenuItem::Lesson(ref lesson) => Ok(Effect::Learn(lesson.clone())),
            MenuItem::Lessons => Ok(Effect::Go(Destination::Lessons(0))),
            MenuItem::Mazes => Ok(Effect::Go(Destination::Menu)),
            MenuItem::New => Ok(Effect::show(Generator::for_blank_maze(&item.maze(), context))),
            MenuItem::Generate => Ok(Effect::Go(Destination::Generator)),
        }
    }
}

impl ScreenBehaviour for Menu {
    fn keymap(&self) -> Keymap {
        Keymap::Menu
    }

    fn hints(&self) -> Vec<Hint> {
        vec![
            CHOOSE,
            (&[Action::Accept], "hint-open"),
            (&[Action::File(FileAction::Generate)], "hint-quiz-new-maze"),
            HELP,
            QUIT,
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::Escape => return Ok(Effect::BackOr(Box::new(Effect::Leave(Leave::Quit)))),
            Action::Accept => return self.open(context),
            Action::File(FileAction::Generate) => return Ok(Effect::Go(Destination::Generator)),
            Action::Move(dir) => {
                let rows = Vec::from_iter(0..self.items.len());
                self.select(Direction::of(dir).cycle(&rows, self.selected));
            }
            _ => {}
        }
        Ok(Effect::None)
    }

    fn mouse(&mut self, mouse: MouseEvent, context: &mut Context) -> Response {
        if let Some(action) = keys::scroll_action(mouse) {
            return self.update(action, context);
        }
        match self.view.row_under(self.list(), Position::new(mouse.column, mouse.row)).filter(|_| mouse.kind.is_down())
        {
            Some(row) if row == self.selected => return self.open(context),
            Some(row) => self.select(row),
            None => {}
        }
        Ok(Effect::None)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.view.arrange(context.area, &self.preview.grid, None);
        self.view.make_room_for(self.list());
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        top::draw_name(painter, self.view.layout.top, env!("CARGO_PKG_NAME"), &format!(" · {}", tr!("menu-subtitle")));
        self.view.draw_list(painter, &self.title, self.list(), true, |row| self.items[row].name());
        self.view.draw_maze(painter, &self.preview, None);
        let headline = Some((Tone::Plain, self.items[self.selected].description()));
        let urgent = Vec::from_iter(context.notice.clone());
        message::draw(painter, self.view.layout.message, Message { headline, urgent, minor: Vec::new() });
    }
}
