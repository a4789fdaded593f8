//! Where results, notes and progress go.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};

use super::Exit;
use crate::format::{is_stdio, replace_file};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::text::{printable, tr, translate};

/// The bars of progress that are shown. They make way for a note.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Buffered standard output. Flush it at the end, or a failed write goes unseen.
pub fn stdout() -> BufWriter<io::StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Prints `text`. If the pipe closes early, as after `| head`, the exit code must still be the verdict.
pub fn verdict(text: &str, exit: Exit) -> anyhow::Result<Exit> {
    let mut out = stdout();
    match writeln!(out, "{text}").and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(exit),
    }
}

/// The width of the terminal, if standard output is one that knows it.
pub fn columns() -> Option<usize> {
    let (columns, _) = io::stdout().is_terminal().then(crossterm::terminal::size)?.ok()?;
    (columns > 0).then_some(columns.into())
}

/// Fails as a write would if the reader of standard output has gone. It is for work that can go a long
/// time with nothing to write.
pub fn check_reader() -> io::Result<()> {
    #[cfg(unix)]
    {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};

        let mut watched = [PollFd::from_borrowed_fd(rustix::stdio::stdout(), PollFlags::empty())];
        if poll(&mut watched, Some(&Timespec::default())).is_ok()
            && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
        {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
    }
    Ok(())
}

/// Says something on standard error, with no control characters but line ends.
pub fn note(message: impl Display) {
    for line in message.to_string().lines() {
        // With standard error gone there is nobody left to tell.
        let _ = BARS.suspend(|| writeln!(io::stderr(), "{}", printable(line)));
    }
}

/// Lets `write` fill the file `out`, or standard output for `-`. A failure leaves the old file whole.
pub fn write_to(
    out: &Path,
    force: bool,
    write: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    if is_stdio(out) {
        let mut stdout = stdout();
        write(&mut stdout)?;
        return Ok(stdout.flush()?);
    }
    anyhow::ensure!(force || !out.is_file(), tr!("write-exists", file = out.display()));
    // The work that fills the file has failures of its own, which are not the file's.
    let is_io = |error: &anyhow::Error| error.chain().any(|cause| cause.is::<io::Error>());
    replace_file(out, write)
        .map_err(|error| if is_io(&error) { error.context(tr!("write-failed", file = out.display())) } else { error })
}

/// Writes the maze that `make` gives to `out`, in the form that its name asks for, and says what is lost.
/// `make` runs only once `out` is known to be free.
pub fn write_maze(out: &Path, force: bool, make: impl FnOnce() -> anyhow::Result<Maze>) -> anyhow::Result<()> {
    let mut lost = None;
    write_to(out, force, |file| {
        lost = crate::format::write(&make()?, out, file)?;
        Ok(())
    })?;
    if let Some(lost) = lost {
        note(tr!("read-note", note = lost));
    }
    Ok(())
}

/// Does `work`, with a bar on standard error if that is a terminal and the work lasts. `label` is an id in the
/// catalogue.
pub fn with_progress<T>(label: &'static str, work: impl FnOnce(&Progress) -> T) -> T {
    const TICKS: u64 = 1000;
    let progress = &Progress::default();
    if !io::stderr().is_terminal() {
        return work(progress);
    }
    let (finished, waiting) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}");
            let bar = BARS.add(ProgressBar::new(TICKS).with_style(style.expect("a valid template")));
            while waiting.recv_timeout(Duration::from_millis(300)) == Err(RecvTimeoutError::Timeout) {
                bar.set_message(translate(label, &[]));
                bar.set_position((progress.fraction() * TICKS as f64) as u64);
                bar.tick();
            }
            bar.finish_and_clear();
        });
        let _finished = finished;
        work(progress)
    })
}
