//! A program in a pseudo-terminal, and what its screen shows.
#![allow(dead_code, reason = "the tests and the recorder each use a part of this")]

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

const PATIENCE: Duration = Duration::from_secs(30);

/// Our end of the terminal. Dropping it hangs up.
struct Line {
    master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
}

pub struct Pty {
    line: Option<Line>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// All that the program has written.
    pub bytes: Vec<u8>,
    /// The program's home folder, so that it never writes to the real one.
    home: tempfile::TempDir,
}

fn size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn side(length: u16) -> std::num::NonZeroU16 {
    length.try_into().unwrap()
}

impl Pty {
    pub fn spawn(folder: &Path, command: &[&str], (cols, rows): (u16, u16)) -> Pty {
        let pair = native_pty_system().openpty(size((cols, rows))).unwrap();
        let mut builder = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        builder.env_clear();
        builder.cwd(folder);
        let path = std::env::var("PATH").unwrap_or_default();
        for (name, value) in [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("PATH", &path)] {
            builder.env(name, value);
        }
        let home = tempfile::tempdir().unwrap();
        builder.env("MAZE_TUI_LANG", "en");
        builder.env("HOME", home.path());
        let child = pair.slave.spawn_command(builder).unwrap();
        let (reader, writer) = (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let line = Some(Line { master: pair.master, reader, writer });
        Pty { line, child, parser: vt100::Parser::new(side(rows), side(cols), 0), bytes: Vec::new(), home }
    }

    fn line(&mut self) -> &mut Line {
        self.line.as_mut().unwrap()
    }

    fn fd(&mut self) -> RawFd {
        self.line().master.as_raw_fd().unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.line().writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in what the program writes for this long, and gives how many bytes that was.
    pub fn drain(&mut self, time: Duration) -> usize {
        let (end, before, mut chunk) = (Instant::now() + time, self.bytes.len(), [0; 1 << 16]);
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            let mut waited = libc::pollfd { fd: self.fd(), events: libc::POLLIN, revents: 0 };
            // SAFETY: it is given one valid `pollfd`.
            if unsafe { libc::poll(&mut waited, 1, left.as_millis() as i32 + 1) } > 0 {
                let read = self.line().reader.read(&mut chunk).unwrap_or(0);
                self.parser.process(&chunk[..read]);
                self.bytes.extend(&chunk[..read]);
            }
        }
        self.bytes.len() - before
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Pty) -> bool) -> &mut Self {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < PATIENCE, "waited in vain for {what}:\n{}", self.screen().contents());
            self.drain(Duration::from_millis(5));
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contents().contains(text))
    }

    /// The row and column at which `text` first shows.
    pub fn find(&self, text: &str) -> (u16, u16) {
        let place = |(line, row): (String, u16)| Some((row, line[..line.find(text)?].chars().count() as u16));
        self.screen().rows(0, u16::MAX).zip(0..).find_map(place).unwrap()
    }

    pub fn resize(&mut self, (cols, rows): (u16, u16)) -> &mut Self {
        self.line().master.resize(size((cols, rows))).unwrap();
        self.parser.screen_mut().set_size(side(rows), side(cols));
        self
    }

    pub fn signal(&mut self, signal: i32) -> &mut Self {
        // SAFETY: it takes two numbers, and the process is our own child.
        assert_eq!(unsafe { libc::kill(self.pid() as i32, signal) }, 0);
        self
    }

    pub fn wait_until_stopped(&mut self) -> &mut Self {
        self.until("it to stop", |pty| {
            let mut status = 0;
            // SAFETY: it is given a valid place for the status.
            let changed = unsafe { libc::waitpid(pty.pid() as i32, &mut status, libc::WUNTRACED | libc::WNOHANG) };
            changed > 0 && libc::WIFSTOPPED(status)
        })
    }

    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        self.until("it to end", |pty| pty.child.try_wait().unwrap().is_some()).child.wait().unwrap()
    }

    /// Stops the terminal's output, as on a frozen link: the program's next write never returns.
    pub fn freeze(&mut self) -> &mut Self {
        let name = self.line().master.tty_name().unwrap();
        let terminal = File::options().write(true).custom_flags(libc::O_NOCTTY).open(name).unwrap();
        // SAFETY: it is given an open terminal.
        assert_eq!(unsafe { libc::tcflow(terminal.as_raw_fd(), libc::TCOOFF) }, 0);
        self
    }

    /// Closes the terminal, and waits for the program to end.
    pub fn hang_up(&mut self) {
        let began = Instant::now();
        self.line = None;
        while self.child.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < PATIENCE, "it outlived its terminal");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Asserts that the terminal is as a shell would want it.
    #[track_caller]
    pub fn assert_restored(&mut self) {
        self.until("the terminal to be restored", |pty| {
            let screen = pty.screen();
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse)
        });
        let flags = self.line().master.get_termios().unwrap().local_flags.bits();
        assert_eq!(flags & (libc::ICANON | libc::ECHO | libc::ISIG), libc::ICANON | libc::ECHO | libc::ISIG);
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(libc::SIGKILL).child.wait().unwrap();
        }
    }
}
