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
pub struct TerminalGuard {
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Output>>>,
    is_held: bool,
}

impl TerminalGuard {
    pub fn enter(colours: Colours) -> io::Result<TerminalGuard> {
        // The theme has already weighed NO_COLOR against --colours. crossterm would drop its colours, walls and all.
        crossterm::style::force_color_output(true);
        let backend = CrosstermBackend::new(Output::new(colours));
        let mut guard = TerminalGuard { terminal: ManuallyDrop::new(Terminal::new(backend)?), is_held: false };
        guard.take()?;
        Ok(guard)
    }

    /// Sets the terminal up, and has the next frame paint all of it.
    pub fn take(&mut self) -> io::Result<()> {
        self.is_held = true;
        // A shell resets the terminal while we are stopped, unknown to crossterm.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, EnableBracketedPaste)?;
        // `clear` would ask where the cursor is, and the input thread would take the answer.
        let size = self.size()?;
        self.terminal.resize(size.into())
    }

    /// Gives the terminal back, if it is held.
    pub fn release(&mut self) {
        if std::mem::take(&mut self.is_held) {
            give_back();
        }
    }

    /// Whether the terminal is ours to draw on.
    pub fn is_held(&self) -> bool {
        self.is_held
    }

    pub fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(draw).map(|_| ())
    }
}

/// Each step is tried even if another fails, and in silence: there may be no terminal left.
pub fn give_back() {
    let _ = execute!(io::stdout(), DisableBracketedPaste, DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        self.release();
    }
}
