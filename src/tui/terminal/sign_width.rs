//! Measuring how wide the terminal draws box lines, blocks and arrows. This must be done before the input thread starts.
//!
//! Unicode leaves their width open. The old Windows console takes it from its font, and the Chinese fonts make them two
//! columns wide. Other terminals have a setting for that.

use std::io;

use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, execute};

/// One sign of each kind that the screen uses.
const SIGNS: &str = "─█→●·";

/// Whether any sign takes two columns. This waits for the terminal, so ask only one that is known to answer.
pub fn draws_signs_wide() -> bool {
    let measure = || -> io::Result<u16> {
        execute!(io::stdout(), cursor::MoveToColumn(0), Print(SIGNS))?;
        let position = cursor::position();
        execute!(io::stdout(), cursor::MoveToColumn(0), Clear(ClearType::UntilNewLine))?;
        Ok(position?.0)
    };
    measure().is_ok_and(|column| usize::from(column) > crate::text::width(SIGNS))
}
