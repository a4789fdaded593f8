//! From a key to a finished frame at 160×48: handling, drawing, the diff and the escape codes.

use std::io::{self, Sink};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use maze_tui::generate::{Algorithm, Recipe, record};
use maze_tui::maze::{Maze, Moves};
use maze_tui::search::shortest::distances;
use maze_tui::solver::{Config, Method, Solver};
use maze_tui::timeline::{Step, Target};
use maze_tui::tui::{App, Opening, Settings, StartOptions, key_named};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::measure::{Bench, Goal, costs, faster, time};
use crate::stepping::generated;

const AREA: Rect = Rect::new(0, 0, 160, 48);
const PRESSES: usize = 100;

fn terminal() -> Terminal<CrosstermBackend<Sink>> {
    Terminal::with_options(CrosstermBackend::new(io::sink()), TerminalOptions { viewport: Viewport::Fixed(AREA) })
        .unwrap()
}

pub struct Screen {
    pub app: App,
    terminal: Terminal<CrosstermBackend<Sink>>,
}

impl Screen {
    fn new(maze: &Maze, methods: &[Method], step: u64) -> Screen {
        let settings = Settings { solvers: methods.iter().copied().map(Config::new).collect(), ..Settings::default() };
        let begin = StartOptions { at: Some(Target::Step(Step::Absolute(step))), ..StartOptions::default() };
        Screen::opened(settings, maze, begin)
    }

    /// Half way through the making of a square maze.
    fn making(algorithm: Algorithm, side: usize) -> Screen {
        let recipe = Recipe { algorithm, rows: side, cols: side, loops: 0.0, seed: 1 };
        let recording = Arc::new(record(&recipe, Moves::Four, &Default::default()).unwrap());
        let at = Some(Target::Step(Step::Absolute(Solver::of_recording(recording.clone()).count() as u64 / 2)));
        let begin = StartOptions { at, making: Some(recording.clone()), ..StartOptions::default() };
        Screen::opened(Settings::default(), &recording.maze, begin)
    }

    fn opened(settings: Settings, maze: &Maze, begin: StartOptions) -> Screen {
        Screen::open(settings, Opening::Maze("maze".into(), maze.clone()), begin)
    }

    pub fn open(settings: Settings, opening: Opening, begin: StartOptions) -> Screen {
        let app = App::new(settings, opening, begin, Arc::new(|| {}), Instant::now());
        let mut screen = Screen { app, terminal: terminal() };
        screen.prepare("");
        screen
    }

    pub fn frame(&mut self) {
        self.app.tick(Instant::now(), AREA.as_size());
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
    }

    pub fn press(&mut self, key: &str) {
        self.app.handle(Event::Key(key_named(key).unwrap()), Instant::now());
        self.frame();
    }

    /// Presses keys, and waits for all work to end.
    fn prepare(&mut self, keys: &str) -> &mut Screen {
        keys.split_whitespace().for_each(|key| self.press(key));
        self.frame();
        while self.app.is_busy() {
            std::thread::sleep(Duration::from_micros(100));
            self.frame();
        }
        self
    }

    /// The mean cost of moving the mouse by one column along the timeline.
    fn drag_cost(&mut self) -> f64 {
        let mut point = |kind, column| {
            let mouse = MouseEvent { kind, column, row: AREA.height - 2, modifiers: KeyModifiers::NONE };
            self.app.handle(Event::Mouse(mouse), Instant::now());
            self.frame();
        };
        point(MouseEventKind::Down(MouseButton::Left), 1);
        let columns = (2..).take(PRESSES);
        time(|| columns.clone().for_each(|column| point(MouseEventKind::Drag(MouseButton::Left), column)))
            / PRESSES as f64
    }

    /// The mean cost of a key, going round `keys`.
    fn cost(&mut self, keys: &str) -> f64 {
        time(|| keys.split(' ').cycle().take(PRESSES).for_each(|key| self.press(key))) / PRESSES as f64
    }
}

pub fn run(_: &Bench) {
    let mut blank = terminal();
    let empty = time(|| (0..PRESSES).for_each(|_| _ = blank.draw(|_| {}).unwrap())) / PRESSES as f64;
    let beside_empty = |job: &str, cost| costs(job, cost, "an empty frame", empty, Goal::AtMost(5.0));
    let textbook: Maze = include_str!("../../mazes/all-paths.txt").parse().unwrap();
    let (room, small) = (Maze::room(8, 8).unwrap(), generated(Algorithm::Backtracker, 41));
    let to_and_fro = format!("{} {}", ["→"; 50].join(" "), ["←"; 50].join(" "));
    beside_empty("`→` `←`, all-paths.txt", Screen::new(&textbook, &[Method::Backtrack], 50).cost(&to_and_fro));
    beside_empty("`n` `N`, all-paths.txt", Screen::new(&textbook, &[Method::Backtrack], 50).cost("n n N N"));
    beside_empty("`f` `d` `F` `D`, open 8×8 room", Screen::new(&room, &[Method::Backtrack], 50_000).cost("f d F D"));
    beside_empty(
        "`→` `←` with the tree, open 8×8 room",
        Screen::new(&room, &[Method::Backtrack], 50_000).prepare("t").cost(&to_and_fro),
    );
    beside_empty(
        "`→` `←` with the code in C, all-paths.txt",
        Screen::new(&textbook, &[Method::Backtrack], 50).prepare(": c o d e Space C Enter").cost(&to_and_fro),
    );
    beside_empty("Drag the timeline, all-paths.txt", Screen::new(&textbook, &[Method::Backtrack], 0).drag_cost());
    for method in Method::ALL {
        beside_empty(
            &format!("`→` `←`, `{}`, 41×41", method.name()),
            Screen::new(&small, &[method], 400).cost(&to_and_fro),
        );
    }
    beside_empty(
        "`→` `←` side by side, 41×41",
        Screen::new(&small, &[Method::Dfs, Method::Marks], 400).cost(&to_and_fro),
    );
    beside_empty(
        "Toggle a wall, 41×41",
        Screen::new(&small, &[Method::Backtrack], 0).prepare("e ↓ ↓ → →").cost("Space"),
    );
    large(&small, &to_and_fro);
    making(&to_and_fro);
    flat_out(&room);
}

fn making(to_and_fro: &str) {
    for algorithm in Algorithm::ALL {
        let mut screen = Screen::making(algorithm, 4001);
        let worst =
            (0..8).map(|zoom| screen.prepare(if zoom > 0 { "Z" } else { "" }).cost(to_and_fro)).fold(0.0, f64::max);
        let job = format!("`→` `←`, making by `{}`, 4001×4001, at the worst zoom", algorithm.name());
        costs(&job, worst, "a frame at 60 a second", 1.0 / 60.0, Goal::AtMost(1.0));
    }
}

/// A perfect maze with its ends as far apart as they can be, so that every solver has to go deep.
fn huge() -> Maze {
    let mut maze = generated(Algorithm::Backtracker, 4001);
    for _ in 0..2 {
        let distances = distances(&maze, &Default::default()).unwrap();
        let furthest = maze.cells().max_by_key(|&cell| distances.cost(cell)).unwrap();
        let (start, goal) = (maze.pos(furthest), maze.pos(maze.start()));
        maze = Maze::new(maze.into_grid(), start, [goal]).unwrap();
    }
    maze
}

/// The first step at which the search is more than a million moves deep.
fn deep(method: Method, maze: &Maze) -> u64 {
    let mut solver = Solver::new(maze.clone(), Config::new(method));
    let step = (0..).find(|_| solver.next().expect("a deep stack").depth > 1_000_000);
    step.unwrap()
}

fn large(small: &Maze, to_and_fro: &str) {
    let huge = huge();
    let goal = Goal::AtMost(2.0);
    for method in [Method::Backtrack, Method::Marks, Method::Bfs] {
        let base = Screen::new(small, &[method], 400).cost(to_and_fro);
        let mut screen = Screen::new(&huge, &[method], deep(method, &huge));
        let zooms: Vec<f64> =
            (0..8).map(|zoom| screen.prepare(if zoom > 0 { "Z" } else { "" }).cost(to_and_fro)).collect();
        let job = format!("`→` `←`, `{}`, 4001×4001, a million deep, at the worst zoom", method.name());
        costs(&job, zooms.into_iter().fold(0.0, f64::max), "41×41", base, goal);
    }
    // Panning and zooming repaint the screen, so each zoom is set beside a maze that fills it there.
    let mut screen = Screen::new(&huge, &[Method::Backtrack], deep(Method::Backtrack, &huge));
    for (zoom, outs, side) in
        [("whole characters", 0, 81), ("dots", 1, 161), ("blocks of 4×4", 3, 641), ("blocks of 16×16", 5, 2001)]
    {
        let filling = generated(Algorithm::Backtracker, side);
        let mut beside = Screen::new(&filling, &[Method::Backtrack], (side * side / 16) as u64);
        // From the largest zoom, seven keys lead to the smallest cells of whole characters.
        let keys = "z ".repeat(16) + &"Z ".repeat(7 + outs);
        beside.prepare(&keys);
        screen.prepare(&keys);
        for (job, keys) in [("Pan", "L J H K"), ("Zoom", "z Z")] {
            costs(
                &format!("{job}, 4001×4001, {zoom}"),
                screen.cost(keys),
                &format!("{side}×{side}"),
                beside.cost(keys),
                goal,
            );
        }
    }
    let drag = Screen::new(&huge, &[Method::Dfs], 0).drag_cost();
    costs("Drag the timeline, `dfs`, 4001×4001", drag, "a frame at 60 a second", 1.0 / 60.0, Goal::None);
}

fn flat_out(room: &Maze) {
    const STEPS: usize = 100_000_000;
    let bare = time(|| {
        let (mut solver, mut steps) = (Solver::new(room.clone(), Config::new(Method::Backtrack)), 0);
        solver.run_until(|_, _| {
            steps += 1;
            steps == STEPS
        });
        solver.size()
    });
    let mut screen = Screen::new(room, &[Method::Backtrack], 0);
    screen.prepare(&"+ ".repeat(20)).prepare("a");
    let played = time(|| {
        screen.prepare("Home").press("Space");
        while screen.app.step().clock() < STEPS as i64 {
            screen.frame();
        }
    });
    let played = played * STEPS as f64 / screen.app.step().clock() as f64;
    faster("100 million steps played flat out, open 8×8 room", played, "the bare machine", bare, Goal::AtLeast(0.5));
}
