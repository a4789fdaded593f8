//! Arithmetic on very many numbers, by divide and conquer. Taking them one at a time would be quadratic in the digits.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use crate::progress::{Cancelled, Progress};

/// Up to this many numbers are taken one at a time.
const FEW: usize = 16;

/// The product of `factors`.
pub fn product(factors: &[&BigUint], progress: &Progress) -> Result<BigUint, Cancelled> {
    if factors.len() <= FEW {
        return Ok(factors.iter().copied().product());
    }
    let (first, second) = factors.split_at(factors.len() / 2);
    let (first, second) = (product(first, progress)?, product(second, progress)?);
    progress.check()?;
    Ok(first * second)
}

/// Calls `digit` with each digit of `number` in the mixed base `radices`, the least significant first.
pub fn digits(
    mut number: BigUint,
    radices: &[&BigUint],
    progress: &Progress,
    digit: &mut impl FnMut(BigUint),
) -> Result<(), Cancelled> {
    progress.check()?;
    if radices.len() <= FEW || number.is_zero() {
        for radix in radices.iter().rev() {
            let low;
            (number, low) = number.div_rem(radix);
            digit(low);
        }
        return Ok(());
    }
    let (first, second) = radices.split_at(radices.len() / 2);
    let (high, low) = number.div_rem(&product(second, progress)?);
    digits(low, second, progress, digit)?;
    digits(high, first, progress, digit)
}

/// `part / whole`, where either may be far too large for a float.
pub fn fraction(part: &BigUint, whole: &BigUint) -> f64 {
    let shift = whole.bits().saturating_sub(512);
    let float = |number: &BigUint| (number >> shift).to_f64().unwrap_or(f64::MAX);
    float(part) / float(whole)
}
