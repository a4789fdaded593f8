//! Maze files, in and out.

mod native;
