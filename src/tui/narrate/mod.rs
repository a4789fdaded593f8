//! The plain sentences: what just happened and why, what a solver promises, what is known of a cell.

mod events;
mod facts;
mod methods;

pub use self::events::latest;
pub use self::facts::{comparison, digits, inspection, shortfall};
pub use self::methods::{code, promise};

/// `text` with a capital and a full stop.
pub fn sentence(text: &str) -> String {
    let mut chars = text.trim_end_matches('.').chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).chain(['.']).collect()
}

/// `a`, `a and b`, `a, b and c`.
fn listed<T: AsRef<str>>(items: &[T]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
