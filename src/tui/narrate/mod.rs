//! The plain sentences: what just happened and why, what a solver promises, what is known of a cell.

mod events;
mod facts;
mod methods;

pub use self::events::latest;
pub use self::facts::{comparison, digits, inspection, shortfall};
pub use self::methods::{code, promise};

/// `a`, `a and b`, `a, b and c`.
fn listed<T: AsRef<str>>(items: &[T]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
