//! The screen with no terminal: the same three calls as the real loop, on a clock of our own.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use maze_tui::format::{Document, Options};
use maze_tui::maze::Maze;
use maze_tui::solver::{Config, Method};
use maze_tui::tui::{App, Leave, Opening, Settings, StartOptions, key_named};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use unicode_width::UnicodeWidthStr;

pub struct Screen {
    pub app: App,
    pub now: Instant,
    terminal: Terminal<TestBackend>,
    /// The latest frame. The backend's own copy keeps old letters under wide ones, which a terminal does not.
    buffer: Buffer,
    news: Receiver<()>,
    pub left: Option<Leave>,
}

pub fn solvers(methods: &[Method]) -> Settings {
    let order = methods[0].default_order();
    Settings {
        solvers: methods.iter().map(|&method| Config { order, ..Config::new(method) }).collect(),
        ..Settings::default()
    }
}

pub fn file(path: impl AsRef<Path>) -> Opening {
    let (document, options) = (Arc::new(Document::open(path.as_ref()).unwrap()), Options::default());
    Opening::File { path: Some(path.as_ref().into()), reading: document.read(&options).ok(), document, options }
}

pub fn bundled(name: &str) -> Opening {
    file(Path::new(env!("CARGO_MANIFEST_DIR")).join("mazes").join(name))
}

pub fn unsaved(maze: Maze) -> Opening {
    Opening::Maze("maze".into(), maze)
}

pub fn paused() -> StartOptions {
    StartOptions { paused: true, ..StartOptions::default() }
}

impl Screen {
    pub fn begin(settings: Settings, opening: Opening, begin: StartOptions, (width, height): (u16, u16)) -> Screen {
        let ((sender, news), now) = (mpsc::channel(), Instant::now());
        let app = App::new(settings, opening, begin, Arc::new(move || _ = sender.send(())), now);
        let terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let mut screen = Screen { app, now, terminal, buffer: Buffer::default(), news, left: None };
        screen.settle();
        screen
    }

    /// Paused, at 80×24.
    pub fn with(settings: Settings, opening: Opening) -> Screen {
        Screen::begin(settings, opening, paused(), (80, 24))
    }

    pub fn open(opening: Opening) -> Screen {
        Screen::with(Settings::default(), opening)
    }

    /// One turn of the real loop.
    pub fn frame(&mut self) -> &mut Self {
        self.app.tick(self.now, self.terminal.size().unwrap());
        self.left = self.app.take_leave().or(self.left);
        self.buffer = self.terminal.draw(|frame| self.app.draw(frame)).unwrap().buffer.clone();
        self
    }

    /// Turns the loop until all work but play is over. It waits only on what the real loop would.
    pub fn settle(&mut self) -> &mut Self {
        let began = Instant::now();
        while self.frame().app.is_busy() {
            assert!(began.elapsed() < Duration::from_secs(120), "it never settled:\n{}", self.text());
            match self.app.next_due() {
                Some(due) if due <= self.now => {}
                Some(due) if self.news.recv_timeout(due - self.now).is_err() => self.now = due,
                Some(_) => {}
                None => self.news.recv_timeout(Duration::from_secs(120)).expect("busy, with nothing to wake it"),
            }
        }
        self
    }

    /// The same as `settle`, but our clock stands still, so that no work counts as long however slow the machine is.
    pub fn settle_in_no_time(&mut self) -> &mut Self {
        let began = Instant::now();
        while self.frame().app.is_busy() {
            assert!(began.elapsed() < Duration::from_secs(120), "it never settled:\n{}", self.text());
            if self.app.next_due() != Some(self.now) {
                let _ = self.news.recv_timeout(Duration::from_millis(100));
            }
        }
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event, self.now);
        self.left = self.app.take_leave().or(self.left);
        self
    }

    /// Sends keys in one burst, by the manual's names. A word that names no key is typed.
    pub fn burst(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let typed = || word.chars().map(|letter| key_named(&letter.to_string()).unwrap()).collect();
            for key in key_named(word).map_or_else(typed, |key| vec![key]) {
                self.send(Event::Key(key));
            }
        }
        self
    }

    /// Presses each key, and waits for its work.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace().for_each(|word| _ = self.burst(word).settle());
        self
    }

    /// Lets time pass, frame by frame.
    pub fn wait(&mut self, time: Duration) -> &mut Self {
        let end = self.now + time;
        while let Some(due) = self.app.next_due().filter(|&due| due <= end) {
            self.now = due.max(self.now + Duration::from_millis(1));
            self.frame();
        }
        self.now = end;
        self.settle()
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Presses the button at the first place, drags through the others and lets go.
    pub fn drag(&mut self, button: MouseButton, places: &[(u16, u16)]) -> &mut Self {
        self.mouse(MouseEventKind::Down(button), places[0]);
        places[1..].iter().for_each(|&place| _ = self.mouse(MouseEventKind::Drag(button), place));
        self.mouse(MouseEventKind::Up(button), places[places.len() - 1]).settle()
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.frame()
    }

    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    pub fn lines(&self) -> Vec<String> {
        let rows = self.buffer().content.chunks(usize::from(self.buffer().area.width).max(1));
        // A wide character covers the cell after it.
        let line = |row: &[Cell]| {
            let places = std::iter::successors(Some(0), |&at| Some(at + row.get(at)?.symbol().width().max(1)));
            places.filter_map(|at| row.get(at)).map(Cell::symbol).collect::<String>().trim_end().into()
        };
        rows.map(line).collect()
    }

    pub fn text(&self) -> String {
        self.lines().join("\n")
    }

    /// Where `text` first shows, below the top line.
    pub fn find(&self, text: &str) -> (u16, u16) {
        let place = |(line, row): (&String, u16)| Some((line[..line.find(text)?].width() as u16, row));
        self.lines()
            .iter()
            .zip(0..)
            .skip(1)
            .find_map(place)
            .unwrap_or_else(|| panic!("no {text:?} in\n{}", self.text()))
    }

    /// Asserts that the top line ends with `text`.
    #[track_caller]
    pub fn is_at(&mut self, text: &str) -> &mut Self {
        assert!(self.lines()[0].ends_with(text), "not at {text:?}:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "no {text:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "{text:?} is in\n{}", self.text());
        self
    }

    /// Whether `text` shows, on one line or wrapped across the whole width.
    pub fn has(&self, text: &str) -> bool {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        words(&self.text()).contains(&words(text))
    }
}
