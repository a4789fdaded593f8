//! A camera does not turn its picture. It writes in a note, called Exif, how the picture is to be turned.

use super::decode::Image;

const ORIENTATION: usize = 0x112;

/// `image` as a viewer shows it.
pub fn upright(image: Image, exif: Option<&[u8]>) -> Image {
    let Some(orientation @ 2..=8) = exif.and_then(orientation) else { return image };
    let (rows, cols) = (image.shades.len() / image.cols, image.cols);
    let (is_transposed, is_upside_down, is_mirrored) =
        (orientation > 4, matches!(orientation, 3 | 4 | 6 | 7), matches!(orientation, 2 | 3 | 7 | 8));
    let stored = |at: usize| {
        let (row, col) = if is_transposed { (at % rows, at / rows) } else { (at / cols, at % cols) };
        let (row, col) =
            (if is_upside_down { rows - 1 - row } else { row }, if is_mirrored { cols - 1 - col } else { col });
        image.shades[row * cols + col]
    };
    Image { shades: (0..rows * cols).map(stored).collect(), cols: if is_transposed { rows } else { cols }, ..image }
}

/// The note names its byte order and the place of its table. Each entry there has 12 bytes.
fn orientation(exif: &[u8]) -> Option<usize> {
    let number = |at: usize, length: usize| {
        let (bytes, add) = (exif.get(at..)?.get(..length)?.iter(), |number, &byte| number << 8 | usize::from(byte));
        Some(if exif.starts_with(b"II") { bytes.rev().fold(0, add) } else { bytes.fold(0, add) })
    };
    let table = number(4, 4)?;
    let mut entries = (0..number(table, 2)?).map(|entry| table + 2 + 12 * entry);
    number(entries.find(|&entry| number(entry, 2) == Some(ORIENTATION))? + 8, 2)
}
