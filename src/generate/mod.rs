//! New mazes.
