//! Cuts the usual rows of large files with no branch for each cell, since walls are not predictable.
//! It gives just what [`Cut::cells`] does, which takes every other row.

use super::Cut;
use crate::format::Error;
use crate::format::symbols::{Alphabet, Id};

/// Turns rows into ids.
pub struct Cutter {
    cut: Cut,
    pub alphabet: Alphabet,
    /// A row's cells, each with its bytes in one number.
    words: Vec<u64>,
    /// The ids of such numbers, by hash. No cell's number is 0.
    cache: [(u64, Id); 256],
}

impl Cutter {
    pub fn new(cut: Cut) -> Cutter {
        Cutter { cut, alphabet: Alphabet::default(), words: Vec::new(), cache: [(0, 0); 256] }
    }

    /// Appends the ids of the cells of `row`.
    pub fn extend(&mut self, row: &str, ids: &mut Vec<Id>) -> Result<(), Error> {
        fn firsts<const STRIDE: usize>(bytes: &[u8], ids: &mut Vec<Id>, first: impl Fn(&[u8; STRIDE]) -> Id) {
            let (steps, rest) = bytes.as_chunks::<STRIDE>();
            ids.extend(steps.iter().map(first));
            ids.extend(rest.first());
        }
        match self.cut.stride(row) {
            Some(1) => ids.extend_from_slice(row.as_bytes()),
            Some(2) => firsts::<2>(row.as_bytes(), ids, |&step| u16::from_le_bytes(step) as Id),
            Some(_) => firsts::<3>(row.as_bytes(), ids, |step| step[0]),
            None => match self.gather(row) {
                Some(count) => {
                    for &word in &self.words[..count] {
                        let entry = &mut self.cache[(word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as usize];
                        if entry.0 != word {
                            let spelling = String::from_utf8_lossy(&word.to_be_bytes()).replace('\0', "");
                            *entry = (word, self.alphabet.id(&spelling)?);
                        }
                        ids.push(entry.1);
                    }
                }
                None => {
                    for cell in self.cut.cells(row) {
                        ids.push(self.alphabet.id(self.cut.symbol(cell))?);
                    }
                }
            },
        }
        Ok(())
    }

    /// Fills `words` and returns how many there are, if the cells are bare words or numbers of up to
    /// seven bytes, with one separator between each and the next.
    fn gather(&mut self, row: &str) -> Option<usize> {
        const LONGEST_ROW: usize = 1 << 24;
        let separator = self.cut.separator()?;
        let is_bare = |byte: u8| byte.is_ascii_alphanumeric() | matches!(byte, b'-' | b'.' | b' ' | b'\t');
        if row.len() > LONGEST_ROW || !row.bytes().fold(true, |all, byte| all & (is_bare(byte) | (byte == separator))) {
            return None;
        }
        self.words.resize(row.len() / 2 + 2, 0);
        let (mut word, mut all_bits, mut count, mut separators, mut is_astray) = (0, 0, 0, 0, false);
        for byte in row.bytes().chain([separator]) {
            let is_gap = (byte <= b' ') | (byte == separator);
            self.words[count] = word;
            count += usize::from(is_gap & (word != 0));
            word = std::hint::select_unpredictable(is_gap, 0, word << 8 | u64::from(byte));
            all_bits |= word;
            separators += usize::from(byte == separator);
            is_astray |= (byte == separator) & (count != separators);
        }
        (all_bits >> 56 == 0 && (self.cut == Cut::Words || !is_astray)).then_some(count)
    }
}

impl Cut {
    /// The byte between the cells, if there is one.
    fn separator(self) -> Option<u8> {
        match self {
            Cut::Packed | Cut::Columns { .. } => None,
            Cut::Words => Some(b' '),
            Cut::Split(separator) => u8::try_from(separator).ok().filter(u8::is_ascii),
            Cut::Code => Some(b','),
        }
    }

    /// The bytes from one cell to the next, if each cell is one byte and all gaps are alike.
    pub(super) fn stride(self, row: &str) -> Option<usize> {
        let bytes = row.as_bytes();
        let separator = match self {
            Cut::Packed => return row.is_ascii().then_some(1),
            // Each cell's character comes first, unless a marker stands after a space.
            Cut::Columns { pitch, .. } if row.is_ascii() => {
                return bytes
                    .chunks(pitch)
                    .all(|cell| (cell[0] != b' ') | cell.trim_ascii().is_empty())
                    .then_some(pitch);
            }
            Cut::Words if bytes.get(1) == Some(&b'\t') => b'\t',
            _ => self.separator()?,
        };
        let (&last, body) = bytes.split_last()?;
        // In code, other characters may be brackets or begin a comment.
        let (low, high) = if self == Cut::Code { (b'0', b'9') } else { (b'#', b'~') };
        let is_cell = |byte: u8| (byte >= low) & (byte <= high) & (byte != separator);
        if !is_cell(last) {
            return None;
        }
        // Folds with no early exit, which the compiler turns into vector instructions.
        if bytes.get(2) == Some(&b' ') {
            let (steps, rest) = body.as_chunks::<3>();
            let fits = |all, step: &[u8; 3]| all & is_cell(step[0]) & (step[1] == separator) & (step[2] == b' ');
            return (rest.is_empty() && steps.iter().fold(true, fits)).then_some(3);
        }
        let (steps, rest) = body.as_chunks::<2>();
        // A cell and its separator are one number, which must lie in the range of cells above that separator.
        let (least, gap) = (u16::from_le_bytes([low, separator]), u16::from_le_bytes([separator; 2]));
        let excess = |step: u16| step.wrapping_sub(least).saturating_sub((high - low).into()) | u16::from(step == gap);
        let excess = steps.iter().fold(0, |all, &step| all | excess(u16::from_le_bytes(step)));
        (rest.is_empty() && excess == 0).then_some(2)
    }
}
