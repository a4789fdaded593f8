//! The real loop: wait for input or for the next step, apply all that has come, draw once.

mod background;
mod guard;
mod input;
mod output;
mod sign_width;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

pub(crate) use self::background::background;
use self::guard::TerminalGuard;
use self::input::Input;
pub(crate) use self::sign_width::draws_signs_wide;
use super::app::App;
use super::effect::Leave;
use super::job::Waker;
use crate::generate::Recipe;
use crate::text::tr;

/// A flood of input is cut off this often, for a frame.
const LONGEST_BATCH: Duration = Duration::from_millis(50);

/// How the screen ended. The terminal has been restored.
#[derive(Debug, Default)]
pub struct Ending {
    /// Where unsaved edits went, if it ended before they could be asked about.
    pub rescued: Option<io::Result<PathBuf>>,
    /// What the open maze was generated from, if it has no file.
    pub recipe: Option<Recipe>,
    /// The signal that ended it.
    pub signal: Option<i32>,
    /// What went wrong: the terminal failed, or the program panicked.
    pub failure: Option<String>,
}

/// Runs the app that `make` gives, on the terminal, to its end.
pub fn run(make: impl FnOnce(Waker) -> App) -> io::Result<Ending> {
    let (sender, inputs) = mpsc::channel();
    let news = sender.clone();
    let mut app = make(Arc::new(move || _ = news.send(Input::News)));
    let autosave = app.autosave();
    signals::catch(sender.clone(), move || _ = autosave.flush())?;
    let mut terminal = TerminalGuard::enter(app.colours())?;
    input::read_terminal(sender);

    // A panic's message would be lost on the alternate screen, so it is kept for afterwards.
    let message = Arc::new(Mutex::new(None));
    let (usual_hook, kept) = (panic::take_hook(), message.clone());
    panic::set_hook(Box::new(move |info| _ = kept.lock().map(|mut kept| _ = kept.get_or_insert(info.to_string()))));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| drive(&mut app, &mut terminal, &inputs)));
    panic::set_hook(usual_hook);

    // The edits come first: a terminal that has stopped reading could hold up the rest.
    let rescued = app.rescue();
    drop(terminal);
    let mut ending = Ending { rescued, recipe: app.unsaved_recipe(), ..Ending::default() };
    match outcome {
        Ok(Ok(signal)) => ending.signal = signal,
        Ok(Err(error)) => ending.failure = Some(tr!("terminal-failed", cause = error)),
        Err(_) => {
            ending.failure =
                message.lock().unwrap_or_else(PoisonError::into_inner).take().or_else(|| Some(tr!("terminal-panicked")))
        }
    }
    Ok(ending)
}

/// Runs the loop. Gives the signal that ended it, if one did.
fn drive(app: &mut App, terminal: &mut TerminalGuard, inputs: &Receiver<Input>) -> io::Result<Option<i32>> {
    loop {
        if terminal.is_held() {
            app.tick(Instant::now(), terminal.size()?);
            terminal.draw(|frame| app.draw(frame))?;
        }
        let first = match app.next_due().filter(|_| terminal.is_held()) {
            // A key that waited in the queue until this tick may have asked to leave, so a timeout is news too.
            Some(due) => inputs.recv_timeout(due.saturating_duration_since(Instant::now())).ok().or(Some(Input::News)),
            None => inputs.recv().ok(),
        };
        let began = Instant::now();
        let more = std::iter::from_fn(|| (began.elapsed() < LONGEST_BATCH).then(|| inputs.try_recv().ok())?);
        for input in first.into_iter().chain(more) {
            match input {
                Input::Event(event) => app.handle(event, Instant::now()),
                Input::News => {}
                Input::Stop => {
                    // A stopped process may be killed without ever running again.
                    app.rescue();
                    terminal.release();
                    signals::stop()?;
                }
                Input::Continue => terminal.take()?,
                Input::End(signal) => return Ok(Some(signal)),
                Input::Failed(error) => return Err(error),
            }
            match app.take_leave() {
                Some(Leave::Quit | Leave::Abandon) => return Ok(None),
                Some(Leave::Suspend) if cfg!(unix) => {
                    // The shell takes the terminal as soon as a script around this program stops.
                    terminal.release();
                    signals::suspend_job()?;
                }
                Some(Leave::Suspend | Leave::Redraw) => terminal.take()?,
                None => {}
            }
        }
    }
}
