//! Products of very many numbers, by halves: one at a time would take time quadratic in the digits.

use num_bigint::BigUint;

use crate::progress::{Cancelled, Progress};

/// The product of `factors`.
pub fn product(factors: &[&BigUint], progress: &Progress) -> Result<BigUint, Cancelled> {
    if factors.len() <= 8 {
        return Ok(factors.iter().copied().product());
    }
    let (first, second) = factors.split_at(factors.len() / 2);
    let (first, second) = (product(first, progress)?, product(second, progress)?);
    progress.check()?;
    Ok(first * second)
}
