//! Arithmetic on blocks of counts.
//!
//! The counts lie end to end. Each has the same number of *limbs* (64-bit words), the *stride*, and always has spare
//! bits. So no carry ever leaves a count, and a whole block can be added as one long number.

use super::transfer::{Ranks, Transition};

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

/// Adds each count of the block at the start of `source`, times `weight`, to the count in `target` that it leads to.
#[inline]
pub fn add_block(target: &mut [u64], source: &[u64], stride: usize, weight: &[u64], by: &Transition, way: Direction) {
    match (&by.ranks, stride, weight) {
        // The target is still all zeros, and a copy is far quicker than a sum.
        (&Ranks::Same(words), _, [1]) if by.is_first[way as usize] => {
            target[..words * stride].copy_from_slice(&source[..words * stride]);
        }
        (&Ranks::Same(words), ..) => add_multiple(&mut target[..words * stride], &source[..words * stride], weight),
        // With a constant stride, the compiler makes a few instructions of each addition.
        (Ranks::Pairs(pairs), 1, [1]) => add_pairs(target, source, 1, &[1], pairs, way),
        (Ranks::Pairs(pairs), 2, [1]) => add_pairs(target, source, 2, &[1], pairs, way),
        (Ranks::Pairs(pairs), 3, [1]) => add_pairs(target, source, 3, &[1], pairs, way),
        (Ranks::Pairs(pairs), 4, [1]) => add_pairs(target, source, 4, &[1], pairs, way),
        (Ranks::Pairs(pairs), ..) => add_pairs(target, source, stride, weight, pairs, way),
    }
}

#[inline(always)]
fn add_pairs(target: &mut [u64], source: &[u64], stride: usize, weight: &[u64], pairs: &[[u32; 2]], way: Direction) {
    for pair in pairs {
        let [from, to] = way.order(pair).map(|rank| rank as usize * stride);
        add_multiple(&mut target[to..to + stride], &source[from..from + stride], weight);
    }
}

/// `target += source * weight`.
#[inline(always)]
fn add_multiple(target: &mut [u64], source: &[u64], weight: &[u64]) {
    if weight == [1] {
        // Within a chunk the carry stays in the processor's flag.
        let ((targets, last_target), (sources, last_source)) = (target.as_chunks_mut::<8>(), source.as_chunks::<8>());
        let carry = targets.iter_mut().zip(sources).fold(false, |carry, (target, source)| add(target, source, carry));
        add(last_target, last_source, carry);
        return;
    }
    for (shift, &factor) in weight.iter().enumerate() {
        let mut carry = 0;
        for (target, &source) in target[shift..].iter_mut().zip(source) {
            (*target, carry) = source.carrying_mul_add(factor, carry, *target);
        }
    }
}

#[inline(always)]
fn add(target: &mut [u64], source: &[u64], mut carry: bool) -> bool {
    for (target, &source) in target.iter_mut().zip(source) {
        (*target, carry) = target.carrying_add(source, carry);
    }
    carry
}

/// `sum += a * b`, with no carry between places. Each place has 64 bits to spare, so carries can wait until the end.
#[inline(always)]
pub fn add_product(sum: &mut [u128], a: &[u64], b: &[u64]) {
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
