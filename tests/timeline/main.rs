//! However a timeline gets to a step, it shows what plain stepping would.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/states.rs"]
mod states;

mod leaps;
mod lockstep;
mod making;
mod seeking;
mod stops;
mod survey;
mod view;
