//! The families of maze files. Each has a module, which offers the grids that it finds, cut into symbols.

mod art;
mod bits;
mod cell_list;
mod cost_table;
pub mod image;
mod lexer;
mod literal;
mod markdown;
pub mod moving_ai;
pub mod native;
mod rooms;
mod table;

use super::candidate::Candidate;
use super::lines::Page;

/// The grids that `page` may hold. No two of them use the same text.
pub fn candidates(page: Page) -> Vec<Candidate> {
    // The first two name their own format.
    let cost_table = || page.has_costs.then(|| cost_table::find(page))?;
    if let Some(candidate) = moving_ai::find(page).or_else(|| cell_list::find(page)).or_else(cost_table) {
        return vec![Candidate { is_serious: true, ..candidate }];
    }
    let literals = literal::find(page);
    // Where a program has a maze in its code, other grids in it are comments, such as its output.
    let is_program = || page.text.contains('=') && !page.text.contains("```");
    if literals.iter().any(|literal| literal.is_serious) && is_program() {
        return without_overlaps(literals);
    }
    without_overlaps(literals.into_iter().chain(markdown::find(page)).chain(in_lines(page)).collect())
}

/// The families that have a line or two for each row.
fn in_lines(page: Page) -> Vec<Candidate> {
    let families = [art::posts::find, art::underscores::find, table::find];
    families.into_iter().flat_map(|find| find(page)).collect()
}

/// Of candidates that use the same text, keeps the first serious one: earlier families demand more of a text.
fn without_overlaps(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.sort_by_key(|candidate| !candidate.is_serious);
    let mut kept: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        if kept.iter().all(|other| other.span.end <= candidate.span.start || candidate.span.end <= other.span.start) {
            kept.push(candidate);
        }
    }
    kept
}
