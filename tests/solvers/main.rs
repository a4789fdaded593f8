//! The stepping solvers and the leap, against plain restatements of their rules.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/states.rs"]
mod states;

mod course;
mod leaps;
mod listings;
mod mistakes;
mod moves;
mod reference;
mod rules;
mod sentences;
mod worked;
