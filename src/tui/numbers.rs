//! Shares, times and rates that come from very large numbers.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::text::{self, YEAR, tr};

/// The logarithm to base 10, for numbers past the range of a float too.
pub fn log10(number: &BigUint) -> f64 {
    let shift = number.bits().saturating_sub(64);
    (number >> shift).to_f64().unwrap_or(0.0).log10() + shift as f64 * 2f64.log10()
}

/// A share from 0 to 1, rounded down, so that only the whole is 100%.
pub fn percent(part: &BigUint, whole: &BigUint) -> String {
    match (part * 1000u32 / whole).to_u32().unwrap_or(1000) {
        0 if *part != BigUint::ZERO => "<0.1%".into(),
        tenths if tenths % 10 == 0 => format!("{}%", tenths / 10),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}

/// A time of 10 to the power `log_seconds`, rounded down.
pub fn duration(log_seconds: f64) -> String {
    let log_years = log_seconds - YEAR.log10();
    if log_years >= 9.0 {
        return tr!("screen-very-many-years", power = log_years.floor());
    }
    // Rounding in the logarithm could turn exactly 2 hours into 1.999… hours.
    text::duration(10f64.powf(log_seconds) * (1.0 + 1e-9), f64::floor)
}

/// A rate such as `950`, `30k` or `120M`.
pub fn rate(per_second: f64) -> String {
    let (size, unit) = [(1e6, "M"), (1e3, "k")].into_iter().find(|&(size, _)| per_second >= size).unwrap_or((1.0, ""));
    format!("{:.0}{unit}", per_second / size)
}

/// A number drawn evenly from 1 to `total`, which is not 0.
pub fn random_up_to(total: &BigUint, random: &mut fastrand::Rng) -> BigUint {
    let words = total.bits().div_ceil(32);
    let mut draw = || BigUint::new((0..words).map(|_| random.u32(..)).collect()) >> (words * 32 - total.bits());
    loop {
        let number = draw();
        if number < *total {
            return number + 1u32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_and_times_are_rounded_down() {
        assert_eq!(percent(&3u32.into(), &8u32.into()), "37.5%");
        assert_eq!(percent(&99_999u32.into(), &100_000u32.into()), "99.9%");
        assert_eq!(duration(log10(&7200u32.into())), "2 hours");
        assert_eq!(duration(log10(&BigUint::from(10u32).pow(400))), "1e392 years");
    }

    #[test]
    fn random_numbers_are_even_and_in_range() {
        let (mut random, mut seen) = (fastrand::Rng::with_seed(1), [0; 7]);
        for _ in 0..5000 {
            seen[random_up_to(&5u32.into(), &mut random).to_usize().unwrap()] += 1;
        }
        assert_eq!((seen[0], seen[6]), (0, 0));
        assert!(seen[1..6].iter().all(|times| (900..1100).contains(times)), "{seen:?}");
    }
}
