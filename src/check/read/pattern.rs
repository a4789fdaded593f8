//! The text around a pair of digits, which repeats all along a path.

/// The bytes that are compared at once.
pub const WINDOW: usize = 16;

/// The text from the end of one pair to the end of the next, such as ` -> (1, 2)`, with any digits in place of these.
/// Text that matches a known pattern is read with one comparison.
#[derive(Debug, Clone, Copy)]
pub struct PairPattern {
    pub len: usize,
    /// The bytes before the opening bracket.
    pub gap: usize,
    /// The last [`WINDOW`] bytes, and the bits of them that must match.
    text: u128,
    mask: u128,
    /// Where the digits are in the window.
    digits: [usize; 2],
}

impl PairPattern {
    /// The pattern of `text`, if it is short and its only digits are the two `numbers`.
    pub fn of(text: &[u8], gap: usize, numbers: [i32; 2]) -> Option<PairPattern> {
        let from = WINDOW.checked_sub(text.len())?;
        let (mut window, mut mask) = ([0; WINDOW], [0; WINDOW]);
        window[from..].copy_from_slice(text);
        mask[from..].fill(0xff);
        let mut places = (from..WINDOW).filter(|&at| window[at].is_ascii_digit());
        let digits = [places.next()?, places.next()?];
        digits.iter().for_each(|&at| mask[at] = 0);
        let [bytes, mask] = [window, mask].map(u128::from_ne_bytes);
        let pattern = PairPattern { len: text.len(), gap, text: bytes & mask, mask, digits };
        // `-0` reads as 0, so the test below would miss its sign. With another digit, the sign would matter.
        let is_plain = places.next().is_none() && !text[gap..].contains(&b'-');
        (is_plain && pattern.read(&window) == Some(numbers)).then_some(pattern)
    }

    /// The numbers at the end of `text`, if it matches this pattern.
    #[inline]
    pub fn read(&self, text: &[u8]) -> Option<[i32; 2]> {
        let window = text.last_chunk::<WINDOW>()?;
        let [first, second] = self.digits.map(|at| window[at % WINDOW].wrapping_sub(b'0'));
        (u128::from_ne_bytes(*window) & self.mask == self.text && first < 10 && second < 10)
            .then_some([first.into(), second.into()])
    }
}
