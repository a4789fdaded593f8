//! Arithmetic on blocks of counts.
//!
//! The counts lie end to end. Each has the same number of *limbs* (64-bit words), the *stride*, and always has spare
//! bits. So no carry ever leaves a count, and a whole block can be added as one long number.
//!
//! The usual strides have code of their own, in which the compiler makes a few instructions of each addition.

use num_bigint::BigUint;

/// Which of a step's two levels is filled. As a number, it is that level's place in a pair of old and new.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// The old level from the new.
    Backward = 0,
    /// The new level from the old.
    Forward = 1,
}

impl Direction {
    /// The source and the target, from the old and the new.
    #[inline(always)]
    pub fn order<T: Copy>(self, pair: &[T; 2]) -> [T; 2] {
        [pair[1 - self as usize], pair[self as usize]]
    }
}

/// `target = one + other`, for counts of `stride` limbs.
#[inline]
pub fn sum_counts(target: &mut [u64], one: &[u64], other: &[u64], stride: usize) {
    fn of_stride<const STRIDE: usize>(target: &mut [u64], one: &[u64], other: &[u64]) {
        let terms = one.as_chunks::<STRIDE>().0.iter().zip(other.as_chunks::<STRIDE>().0);
        for (target, (one, other)) in target.as_chunks_mut().0.iter_mut().zip(terms) {
            let mut sum = *one;
            add(&mut sum, other, false);
            *target = sum;
        }
    }
    match stride {
        1 => of_stride::<1>(target, one, other),
        2 => of_stride::<2>(target, one, other),
        3 => of_stride::<3>(target, one, other),
        _ => {
            target.copy_from_slice(one);
            add_multiple(target, other, &[1]);
        }
    }
}

/// Adds counts of `source`, times `weight`, to counts of `target`. Each of `blocks` is the state at which a block begins
/// in the one and in the other, and the old and the new rank of each word that goes on.
#[inline]
pub fn add_blocks<'a>(
    target: &mut [u64],
    source: &[u64],
    stride: usize,
    weight: &[u64],
    blocks: impl Iterator<Item = ([usize; 2], &'a [[u32; 2]])>,
    way: Direction,
) {
    fn of_stride<const STRIDE: usize>(target: &mut [u64], source: &[u64], states: impl Iterator<Item = [usize; 2]>) {
        let (target, source) = (target.as_chunks_mut::<STRIDE>().0, source.as_chunks::<STRIDE>().0);
        states.for_each(|[from, to]| _ = add(&mut target[to], &source[from], false));
    }
    let states = blocks.flat_map(|([from, to], pairs)| {
        pairs.iter().map(move |pair| {
            let ranks = way.order(pair);
            [from + ranks[0] as usize, to + ranks[1] as usize]
        })
    });
    match (stride, weight) {
        (1, [1]) => of_stride::<1>(target, source, states),
        (2, [1]) => of_stride::<2>(target, source, states),
        (3, [1]) => of_stride::<3>(target, source, states),
        _ => states.for_each(|[from, to]| {
            add_multiple(&mut target[to * stride..][..stride], &source[from * stride..][..stride], weight)
        }),
    }
}

/// `target += source * weight`.
#[inline(always)]
pub fn add_multiple(target: &mut [u64], source: &[u64], weight: &[u64]) {
    match *weight {
        [1] => {
            // Within a chunk the carry stays in the processor's flag.
            let ((targets, last_target), (sources, last_source)) =
                (target.as_chunks_mut::<8>(), source.as_chunks::<8>());
            let carry =
                targets.iter_mut().zip(sources).fold(false, |carry, (target, source)| add(target, source, carry));
            add(last_target, last_source, carry);
        }
        [factor] => add_scaled(target, source, factor),
        // The counts have been given room for a long weight, so many of their limbs are zero.
        _ => (0..source.len())
            .filter(|&at| source[at] != 0)
            .for_each(|at| add_scaled(&mut target[at..], weight, source[at])),
    }
}

/// `target += source * factor`, where `target` may be the longer.
#[inline(always)]
fn add_scaled(target: &mut [u64], source: &[u64], factor: u64) {
    let ((low, high), mut carry) = (target.split_at_mut(source.len()), 0);
    for (target, &source) in low.iter_mut().zip(source) {
        (*target, carry) = source.carrying_mul_add(factor, carry, *target);
    }
    for target in high {
        if !add(std::slice::from_mut(target), &[carry], false) {
            break;
        }
        carry = 1;
    }
}

#[inline(always)]
fn add(target: &mut [u64], source: &[u64], mut carry: bool) -> bool {
    for (target, &source) in target.iter_mut().zip(source) {
        (*target, carry) = target.carrying_add(source, carry);
    }
    carry
}

/// How many limbs of each factor go into a product, from the highest that is not zero.
#[derive(Debug, Clone, Copy)]
pub struct Precision(usize);

impl Precision {
    pub const EXACT: Precision = Precision(usize::MAX);
    /// Right to over a hundred bits, and zero only where the exact product is. Its time is linear in the limbs.
    pub const ROUNDED: Precision = Precision(3);

    /// How many low limbs of `count` are left out, and those that are kept.
    #[inline(always)]
    fn leading(self, mut count: &[u64]) -> (usize, &[u64]) {
        while count.len() > self.0
            && let [lower @ .., 0] = count
        {
            count = lower;
        }
        let left_out = count.len().saturating_sub(self.0);
        (left_out, &count[left_out..])
    }
}

/// `sum += a * b`, with no carry between places. Each place has 64 bits to spare, so carries can wait until the end.
#[inline(always)]
pub fn add_product(sum: &mut [u128], a: &[u64], b: &[u64], precision: Precision) {
    let ((below_a, a), (below_b, b)) = (precision.leading(a), precision.leading(b));
    let sum = &mut sum[below_a + below_b..];
    for (shift, &a) in a.iter().enumerate().filter(|&(_, &a)| a != 0) {
        let mut carry = 0;
        for (place, &b) in sum[shift..].iter_mut().zip(b) {
            let low;
            (low, carry) = a.carrying_mul(b, carry);
            *place += u128::from(low);
        }
        sum[shift + b.len()] += u128::from(carry);
    }
}

/// The value of a sum that [`add_product`] has made.
pub fn carried(sum: &[u128]) -> BigUint {
    let (mut digits, mut carry) = (Vec::with_capacity(2 * sum.len() + 2), 0);
    for &place in sum.iter().chain(&[0]) {
        carry += place;
        digits.extend([carry as u32, (carry >> 32) as u32]);
        carry >>= 64;
    }
    BigUint::new(digits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_multiple_is_added_with_all_its_carries() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut limbs = |len| Vec::from_iter((0..len).map(|_| [0, 1, u64::MAX, random.u64(..)][random.usize(..4)]));
        let value = |limbs: &[u64]| limbs.iter().rfold(BigUint::ZERO, |high, &limb| (high << 64u8) + limb);
        for weight_len in (1..=4).cycle().take(400) {
            let (mut target, mut source, weight) = (limbs(8), limbs(4), limbs(weight_len));
            target.push(0);
            source.resize(target.len(), 0);
            let expected = value(&target) + value(&source) * value(&weight);
            add_multiple(&mut target, &source, &weight);
            assert_eq!(value(&target), expected);
        }
    }
}
