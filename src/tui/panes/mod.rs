//! One file for each pane. A pane takes only what it shows, and changes nothing. The work that it does depends on the
//! size of the terminal, never on the size of the maze.

pub mod changed_line;
pub mod code;
pub mod footer;
pub mod legend;
pub mod maze;
pub mod message;
pub mod page;
pub mod puzzle;
pub mod stack;
pub mod timeline;
pub mod top;
pub mod tree;
pub mod versus;
