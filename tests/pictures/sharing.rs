//! An exported picture, opened as a maze.

use std::io::Cursor;
use std::sync::Arc;

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};
use maze_tui::export::{self, Format, Picture, Style};
use maze_tui::format::{Document, Error, Obstacle, Options, SaveError, Source};
use maze_tui::maze::{Maze, Pos};
use maze_tui::picture::Scene;
use proptest::prelude::*;

use crate::command::{ALL_PATHS, printed};
use crate::common::{seeded, varied_mazes};
use crate::read::pixels;

const SWAMP: &str = "mazes/swamp.txt";
const CHUNK: [u8; 4] = *b"maZe";

fn open(file: &[u8], options: &Options) -> Result<Maze, Error> {
    Ok(Document::from_bytes(file.into())?.read(options)?.maze)
}

fn maze(path: &str) -> Maze {
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

fn carried(file: &[u8]) -> String {
    let packed = &file[memchr::memmem::rfind(file, &CHUNK).unwrap() + 4..];
    String::from_utf8(miniz_oxide::inflate::decompress_to_vec_zlib(packed).unwrap()).unwrap()
}

/// `image` as another program would save it: with alpha, and with the chunk before the pixels.
fn saved_again(image: RgbImage, text: &str) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, image.width(), image.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().unwrap();
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 1);
    writer.write_chunk(png::chunk::ChunkType(CHUNK), &packed).unwrap();
    writer.write_image_data(&image::DynamicImage::from(image).into_rgba8()).unwrap();
    writer.finish().unwrap();
    file
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_png_opens_as_its_maze(maze in varied_mazes(7, 9), is_print: bool, is_cropped: bool) {
        let style = if is_print { Style::Print } else { Style::Screen };
        let window = is_cropped.then_some((Pos::new(1, 1), 2, 2));
        let (picture, mut file) = (Picture { style, window, cell: Some(4), ..Picture::default() }, Vec::new());
        export::still(&Scene::still(&maze), &picture, Format::Png, &mut file).unwrap();
        prop_assert_eq!(open(&file, &Options::default()).unwrap(), maze);
    }
}

#[test]
fn it_does_so_whatever_is_drawn() {
    for flags in ["--heat", "--step 9 --panes code,sentence", "--solver astar --versus bfs", "--style print --solved"] {
        let file = printed(SWAMP, &format!("--format png --cell 6 {flags}"));
        assert_eq!(open(&file, &Options::default()).unwrap(), maze(SWAMP), "{flags}");
    }
}

#[test]
fn other_programs_find_no_text_to_unpack() {
    let mut reader = png::Decoder::new(Cursor::new(printed(SWAMP, "--format png --cell 4"))).read_info().unwrap();
    reader.finish().unwrap();
    assert!(reader.info().compressed_latin1_text.is_empty() && reader.info().utf8_text.is_empty());
}

#[test]
fn a_changed_picture_is_a_question_and_a_repacked_one_is_not() {
    let file = printed(SWAMP, "--format png --cell 12");
    let (image, text) = (pixels(&file), carried(&file));
    assert_eq!(open(&saved_again(image.clone(), &text), &Options::default()).unwrap(), maze(SWAMP));
    let mut painted = image.clone();
    painted.put_pixel(image.width() / 2, image.height() / 2, Rgb([255; 3]));
    for changed in [painted, imageops::resize(&image, 300, 100, FilterType::Nearest)] {
        let file = saved_again(changed, &text);
        let error = open(&file, &Options::default()).unwrap_err();
        assert!(error.is_open_question() && error.to_string().replace('"', "'").ends_with("--wall '#'"), "{error}");
        assert_eq!(open(&file, &Options { walls: vec!["#".into()], ..Options::default() }).unwrap(), maze(SWAMP));
    }
}

#[test]
fn a_picture_that_carries_no_maze_is_never_taken_for_another() {
    for flags in ["--cell 12", "--cell 12 --theme light --step 0", "--cell 20 --style print"] {
        let mut stripped = Cursor::new(Vec::new());
        pixels(&printed(ALL_PATHS, &format!("--format png {flags}")))
            .write_to(&mut stripped, ImageFormat::Png)
            .unwrap();
        assert!(open(stripped.get_ref(), &Options::default()).unwrap_err().is_open_question(), "{flags}");
    }
    assert!(open(&printed(ALL_PATHS, "--steps 0..1 --cell 12"), &Options::default()).unwrap_err().is_open_question());
    for format in ["svg", "html"] {
        let error = open(&printed(ALL_PATHS, &format!("--step 9 --format {format}")), &Options::default()).unwrap_err();
        assert_eq!(error.cause(), "SVG is not read");
    }
}

#[test]
fn a_chunk_that_is_no_maze_or_unpacks_past_the_limit_is_refused() {
    for text in ["", "pixels\nno maze"] {
        let error = open(&saved_again(RgbImage::new(1, 1), text), &Options::default()).unwrap_err();
        assert!(error.cause().contains("damaged"), "{error}");
    }
    let error = open(&saved_again(RgbImage::new(1, 1), &format!("\nS{}E", ".".repeat(64 << 20))), &Options::default());
    assert!(error.err().is_some_and(|error| error.cause().contains("64 MiB")));
}

#[test]
fn edits_are_not_saved_over_the_picture() {
    let (folder, file) = (tempfile::tempdir().unwrap(), printed(ALL_PATHS, "--format png --cell 4"));
    let path = folder.path().join("shared.png");
    std::fs::write(&path, &file).unwrap();
    let mut source = Source::new(&path, Arc::new(Document::open(&path).unwrap()), Options::default());
    let edited: Maze = maze(ALL_PATHS).to_string().replacen('.', "#", 1).parse().unwrap();
    assert!(matches!(source.save(&edited, false), Err(SaveError::NeedsNewName(Obstacle::NoCells))));
    assert_eq!(std::fs::read(&path).unwrap(), file);
}
