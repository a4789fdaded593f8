//! The ways in which a file can hold its pixels. The `image` crate says what they are.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageFormat};
use proptest::prelude::*;

use crate::common::seeded;
use crate::outcome;

const ROWS: [&str; 3] = ["S#..#", "..###", "#...E"];
const MAZE: &str = "S#..#/..###/#...E";

fn picture() -> DynamicImage {
    GrayImage::from_fn(5, 3, |x, y| [if ROWS[y as usize].as_bytes()[x as usize] == b'#' { 0 } else { 255 }].into())
        .into()
}

fn encoded(picture: DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// A BMP that is five pixels wide. `table` is its palette or its masks.
fn bmp(height: i32, depth: u32, packing: u32, table: &[u32], data: &[u8]) -> Vec<u8> {
    let (start, colours) = (54 + 4 * table.len() as u32, if depth <= 8 { table.len() as u32 } else { 0 });
    let header =
        [start + data.len() as u32, 0, start, 40, 5, height as u32, 1 | depth << 16, packing, 0, 0, 0, colours, 0];
    let numbers = header.iter().chain(table).flat_map(|number| number.to_le_bytes());
    b"BM".iter().copied().chain(numbers).chain(data.iter().copied()).collect()
}

fn bmps() -> Vec<Vec<u8>> {
    let black_is_1 = &[0xffffff, 0];
    let shorts = |white: u16| {
        let row = |row: &&'static str| row.bytes().map(move |cell| if cell == b'#' { 0 } else { white }).chain([0]);
        Vec::from_iter(ROWS.iter().flat_map(row).flat_map(u16::to_le_bytes))
    };
    vec![
        bmp(3, 1, 0, black_is_1, &[0x80, 0, 0, 0, 0x38, 0, 0, 0, 0x48, 0, 0, 0]),
        bmp(-3, 4, 0, black_is_1, &[0x01, 0, 0x10, 0, 0, 0x11, 0x10, 0, 0x10, 0, 0, 0]),
        bmp(3, 8, 1, black_is_1, &[1, 1, 4, 0, 0, 0, 2, 0, 3, 1, 0, 0, 0, 5, 0, 1, 0, 0, 1, 0, 0, 1]),
        bmp(3, 4, 2, black_is_1, &[2, 0x10, 3, 0, 0, 0, 2, 0, 3, 0x11, 0, 0, 0, 5, 0x01, 0, 0x10, 0, 0, 1]),
        bmp(-3, 16, 0, &[], &shorts(0x7fff)),
        bmp(-3, 16, 3, &[0xf800, 0x7e0, 0x1f], &shorts(0xffff)),
        encoded(picture(), ImageFormat::Bmp),
        encoded(picture().into_rgb8().into(), ImageFormat::Bmp),
        encoded(picture().into_rgba8().into(), ImageFormat::Bmp),
    ]
}

#[test]
fn every_kind_of_bmp_is_read() {
    for (kind, file) in bmps().into_iter().enumerate() {
        assert_eq!(image::load_from_memory(&file).unwrap().into_luma8(), picture().into_luma8(), "{kind}");
        assert_eq!(outcome(file, ""), MAZE, "{kind}");
    }
}

#[test]
fn every_kind_of_png_is_read() {
    let kinds: [DynamicImage; 4] = [
        picture().into_luma16().into(),
        picture().into_luma_alpha8().into(),
        picture().into_rgb16().into(),
        picture().into_rgba8().into(),
    ];
    kinds.into_iter().for_each(|kind| assert_eq!(outcome(encoded(kind, ImageFormat::Png), ""), MAZE));
}

#[test]
fn a_picture_is_turned_as_its_camera_says() {
    for orientation in 1..=8 {
        let mut info = png::Info::with_size(5, 3);
        let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation, 0, 0][..]].concat();
        info.exif_metadata = Some(exif.into());
        let (mut file, mut turned) = (Vec::new(), picture());
        let mut writer = png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
        writer.write_image_data(picture().as_bytes()).unwrap();
        writer.finish().unwrap();
        turned.apply_orientation(Orientation::from_exif(orientation).unwrap());
        let ends = "--start 1,1 --goal 1,1 --wall dark";
        let flags = [ends, &ends.replace("dark", "light")];
        let expected = flags.map(|flags| outcome(encoded(turned.clone(), ImageFormat::Png), flags));
        assert!(expected.iter().any(|maze| !maze.starts_with("error")));
        assert_eq!(flags.map(|flags| outcome(&file, flags)), expected, "{orientation}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_file_gives_a_maze_or_an_error(kind in 0..12usize, at: prop::sample::Index, byte: u8, is_cut: bool) {
        let others = [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Jpeg];
        let mut file = bmps().into_iter().nth(kind).unwrap_or_else(|| encoded(picture().into_rgb8().into(), others[kind - 9]));
        let at = at.index(file.len());
        if is_cut { file.truncate(at) } else { file[at] = byte }
        let outcome = outcome(file, "");
        prop_assert!(outcome.starts_with("error: ") || outcome.contains('S'), "{outcome}");
    }
}
