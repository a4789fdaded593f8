//! Taking the terminal, and giving it back whatever happens.

use std::io;
use std::mem::ManuallyDrop;

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;
use ratatui::{Frame, Terminal};

use super::output::Output;
use crate::tui::theme::Colours;

/// Restores the terminal when it is dropped.
///
/// ratatui's own `Drop` is never run: it prints on failure, which aborts once the terminal has gone.
pub struct Screen(ManuallyDrop<Terminal<CrosstermBackend<Output>>>);

impl Screen {
    pub fn enter(colours: Colours) -> io::Result<Screen> {
        let backend = CrosstermBackend::new(Output::new(colours));
        let mut screen = Screen(ManuallyDrop::new(Terminal::new(backend)?));
        screen.reclaim()?;
        Ok(screen)
    }

    /// Sets the terminal up, and has the next frame paint all of it.
    pub fn reclaim(&mut self) -> io::Result<()> {
        // A shell resets the terminal while we are stopped, unknown to crossterm.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, EnableBracketedPaste)?;
        // `clear` would ask where the cursor is, and the input thread would take the answer.
        let size = self.size()?;
        self.0.resize(size.into())
    }

    pub fn size(&self) -> io::Result<Size> {
        self.0.size()
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(draw).map(|_| ())
    }

    /// Stops the process, and comes back when the shell resumes it.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            release();
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        }
        self.reclaim()
    }
}

/// Each step is tried even if another fails, and in silence: there may be no terminal left.
fn release() {
    let _ = execute!(io::stdout(), DisableBracketedPaste, DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

impl Drop for Screen {
    fn drop(&mut self) {
        release();
    }
}
