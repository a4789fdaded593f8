//! Pictures at any scale, in each format.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use maze_tui::maze::Maze;
use proptest::prelude::*;

use crate::common::seeded;
use crate::styles::{is_wall, rooms};
use crate::{brief, outcome, read};

const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

/// `maze` with even rows and columns `wall` pixels thick, and odd ones `room`.
fn draw(maze: &Maze, [wall, room, margin]: [u32; 3], [ink, paper]: [Rgba<u8>; 2]) -> RgbaImage {
    let side = |cells: usize| cells as u32 / 2 * (wall + room) + cells as u32 % 2 * wall;
    let cell = |at: u32, cells: usize| {
        let at = at.checked_sub(margin).filter(|&at| at < side(cells))?;
        Some((at / (wall + room) * 2 + u32::from(at % (wall + room) >= wall)) as usize)
    };
    RgbaImage::from_fn(side(maze.cols()) + 2 * margin, side(maze.rows()) + 2 * margin, |x, y| {
        let place = cell(y, maze.rows()).zip(cell(x, maze.cols()));
        if place.is_some_and(|(row, col)| is_wall(maze, row, col)) { ink } else { paper }
    })
}

/// The walls of `maze` as lines `width` pixels thick, between posts that are each up to `jitter` pixels off their place.
fn sketch(maze: &Maze, [width, pitch, margin, jitter]: [i32; 4], seed: u64) -> RgbaImage {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut place = |at: usize| at as i32 * pitch + margin + jitter + random.i32(-jitter..=jitter);
    let posts: Vec<Vec<[i32; 2]>> =
        (0..=maze.rows() / 2).map(|row| (0..=maze.cols() / 2).map(|col| [place(col), place(row)]).collect()).collect();
    let side = |cells: usize| (cells as i32 / 2 * pitch + 2 * (margin + jitter) + width) as u32;
    let mut picture = RgbaImage::from_pixel(side(maze.cols()), side(maze.rows()), WHITE);
    let pen = RgbaImage::from_pixel(width as u32, width as u32, BLACK);
    let cells = (0..maze.rows()).flat_map(|row| (0..maze.cols()).map(move |col| (row, col)));
    for (row, col) in cells.filter(|&(row, col)| row % 2 != col % 2 && is_wall(maze, row, col)) {
        let (from, to) = (posts[row / 2][col / 2], posts[row.div_ceil(2)][col.div_ceil(2)]);
        for step in 0..=2 * pitch {
            let [x, y] = [0, 1].map(|axis| from[axis] + ((to[axis] - from[axis]) * step + pitch).div_euclid(2 * pitch));
            imageops::replace(&mut picture, &pen, x.into(), y.into());
        }
    }
    picture
}

fn encode(picture: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let picture = DynamicImage::from(picture);
    let picture = if format == ImageFormat::Jpeg { picture.into_rgb8().into() } else { picture };
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_scale_reads_back(
        maze in rooms(),
        sizes in prop::sample::select(&[[1, 1], [2, 2], [3, 3], [10, 10], [1, 4], [1, 9], [2, 14], [4, 12], [3, 5]]),
        margin in 0..12u32,
        format in prop::sample::select(&[ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Gif]),
        colours in prop::sample::select(&[[BLACK, WHITE], [BLACK, Rgba([0; 4])], [Rgba([0, 0, 200, 255]), WHITE], [Rgba([90, 90, 90, 255]), Rgba([250, 230, 90, 255])]]),
    ) {
        let picture = draw(&maze, [sizes[0], sizes[1], margin], colours);
        prop_assert_eq!(outcome(encode(picture, format), ""), brief(&maze));
    }

    #[test]
    fn a_resized_jpeg_reads_back(maze in rooms(), sizes in prop::sample::select(&[[2, 14, 8], [3, 20, 0], [12, 12, 0], [12, 12, 20]]), scale in 0.9..1.7) {
        let picture = draw(&maze, sizes, [BLACK, WHITE]);
        let [width, height] = [picture.width(), picture.height()].map(|side| (f64::from(side) * scale) as u32);
        let picture = imageops::resize(&picture, width, height, FilterType::Triangle);
        prop_assert_eq!(outcome(encode(picture, ImageFormat::Jpeg), ""), brief(&maze));
    }

    #[test]
    fn light_lines_on_a_dark_ground_are_walls(maze in rooms()) {
        prop_assert_eq!(outcome(encode(draw(&maze, [2, 18, 6], [WHITE, BLACK]), ImageFormat::Png), ""), brief(&maze));
    }

    #[test]
    fn scaled_blocks_need_no_lattice_of_rooms(maze in crate::common::mazes(14, 14), scale in 2..9u32) {
        prop_assume!(maze.rows().min(maze.cols()) >= 8 && maze.to_string().matches('#').count() > 20);
        let flags = maze.cells().filter(|&cell| cell == maze.start()).chain(maze.goals().iter().copied()).zip(["start", "goal", "goal", "goal"]);
        let flags: String = flags.map(|(cell, end)| format!("--{end} {},{} ", maze.pos(cell).row, maze.pos(cell).col)).collect();
        prop_assert_eq!(outcome(encode(draw(&maze, [scale, scale, 0], [BLACK, WHITE]), ImageFormat::Png), &flags), brief(&maze));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn wobbly_lines_are_never_taken_for_another_maze(
        maze in rooms(), width in 1..7, pitch in 22..50, rooms_of_margin in 0..3, margin in 0..9, jitter in 1..6, seed: u64,
    ) {
        let picture = sketch(&maze, [width, pitch, rooms_of_margin * pitch + margin, jitter], seed);
        // With an end given, only the walls can raise a question.
        match read(encode(picture, ImageFormat::Png), "--start 0,1 --goal bottom") {
            Ok(reading) => prop_assert_eq!(brief(&reading.maze), brief(&maze)),
            Err(error) => prop_assert!(error.is_open_question(), "{}", error),
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn slightly_wobbly_lines_read_back(maze in rooms(), width in 2..7, margin in 0..70, seed: u64) {
        let picture = sketch(&maze, [width, 60, margin, 2], seed);
        prop_assert_eq!(outcome(encode(picture, ImageFormat::Png), ""), brief(&maze));
    }
}

#[test]
fn a_line_across_a_door_is_no_wall_and_half_a_wall_is_a_question() {
    let maze: Maze = CARVED.replace('/', "\n").parse().unwrap();
    let with = |width, height, x, y| {
        let mut picture = draw(&maze, [2, 28, 20], [BLACK, WHITE]);
        imageops::replace(&mut picture, &RgbaImage::from_pixel(width, height, BLACK), x, y);
        outcome(encode(picture, ImageFormat::Png), "")
    };
    assert_eq!(with(3, 20, 35, 5), CARVED);
    assert!(with(17, 2, 22, 50).contains("part of a room's side"));
}

#[test]
fn a_solution_in_the_ink_of_the_walls_is_a_question() {
    let mut picture = draw(&CARVED.replace('/', "\n").parse().unwrap(), [2, 28, 20], [BLACK, WHITE]);
    for (width, height, x, y) in [(2, 32, 35, 5), (32, 2, 35, 35), (2, 32, 65, 35), (32, 2, 65, 65)] {
        imageops::replace(&mut picture, &RgbaImage::from_pixel(width, height, BLACK), x, y);
    }
    assert!(outcome(encode(picture, ImageFormat::Png), "--start 0,1 --goal bottom").contains("no regular grid"));
}

#[test]
fn a_dot_among_pixels_is_one_end() {
    let with_red = |width| {
        let ring = |x: u32, y: u32| (30..33).contains(&(x.abs_diff(40).pow(2) + y.abs_diff(40).pow(2)).isqrt());
        let mut picture = RgbaImage::from_fn(80, 80, |x, y| if ring(x, y) { BLACK } else { WHITE });
        imageops::replace(&mut picture, &RgbaImage::from_pixel(5, 5, Rgba([0, 128, 0, 255])), 20, 28);
        imageops::replace(&mut picture, &RgbaImage::from_pixel(width, 3, Rgba([255, 0, 0, 255])), 25, 49);
        encode(picture, ImageFormat::Png)
    };
    let expected = read(with_red(7), "--wall dark --start 30,22 --goal 50,28").unwrap().maze;
    for flags in ["--wall dark", "--wall dark --start green --goal red"] {
        assert_eq!(read(with_red(7), flags).unwrap().maze, expected, "{flags}");
    }
    // A long stroke may be a drawn path.
    assert!(read(with_red(30), "--wall dark").unwrap_err().is_open_question());
}

#[test]
fn green_and_red_mark_the_ends() {
    let maze: Maze = "#######\n#S#...#\n#.#.#.#\n#...#E#\n#######".parse().unwrap();
    let mut picture = draw(&maze, [2, 18, 5], [BLACK, WHITE]);
    imageops::replace(&mut picture, &RgbaImage::from_pixel(8, 8, Rgba([0, 200, 0, 255])), 9, 9);
    imageops::replace(&mut picture, &RgbaImage::from_pixel(8, 8, Rgba([255, 0, 0, 255])), 52, 32);
    let reading = read(encode(picture, ImageFormat::Png), "").unwrap();
    assert!(reading.thin_walls);
    assert_eq!(reading.maze, maze);
}

#[test]
fn a_margin_that_cannot_be_cropped_gives_no_ends() {
    let ring = |x: u32, y: u32| (30..33).contains(&(x.abs_diff(40).pow(2) + y.abs_diff(40).pow(2)).isqrt());
    let picture = RgbaImage::from_fn(80, 80, |x, y| if ring(x, y) { BLACK } else { WHITE });
    assert!(read(encode(picture, ImageFormat::Png), "").unwrap_err().is_open_question());
}

#[test]
fn a_caption_is_part_of_the_margin() {
    let maze: Maze = "#S#####\n#.#...#\n#.#.#.#\n#...#.#\n#####E#".parse().unwrap();
    let mut picture = draw(&maze, [2, 28, 20], [BLACK, WHITE]);
    (10..110).step_by(5).for_each(|x| imageops::replace(&mut picture, &RgbaImage::from_pixel(3, 6, BLACK), x, 5));
    assert_eq!(outcome(encode(picture, ImageFormat::Png), ""), brief(&maze));
}

#[test]
fn a_flag_swaps_light_and_dark() {
    let maze: Maze = "#S##\n#..#\n##E#".parse().unwrap();
    let picture = encode(draw(&maze, [1, 1, 0], [WHITE, BLACK]), ImageFormat::Png);
    assert_eq!(outcome(picture, "--wall light"), brief(&maze));
}

/// A maze with the lattice of a generator, and two gaps.
const CARVED: &str = "#S#######/#...#...#/#.#.#.#.#/#.#...#.#/#.#####.#/#...#...#/#######E#";

#[test]
fn lines_around_the_cells_are_not_walls() {
    let maze: Maze = CARVED.replace('/', "\n").parse().unwrap();
    for line in [BLACK, WHITE, Rgba([128, 128, 128, 255]), Rgba([200, 200, 200, 255]), Rgba([0, 0, 255, 255])] {
        for (size, thickness) in [(12, 1), (50, 1), (30, 3)] {
            let mut picture = draw(&maze, [size, size, 0], [BLACK, WHITE]);
            let on_lines = picture.enumerate_pixels_mut().filter(|(x, y, _)| (x % size).min(y % size) < thickness);
            on_lines.for_each(|(_, _, pixel)| *pixel = line);
            assert_eq!(outcome(encode(picture, ImageFormat::Png), ""), CARVED, "{line:?}, {size}, {thickness}");
        }
    }
}

#[test]
fn white_walls_on_black_with_no_margin() {
    let maze: Maze = CARVED.replace('/', "\n").parse().unwrap();
    for sizes in [[1, 1, 0], [10, 10, 0], [2, 14, 0]] {
        assert_eq!(outcome(encode(draw(&maze, sizes, [WHITE, BLACK]), ImageFormat::Png), ""), CARVED, "{sizes:?}");
    }
}

#[test]
fn a_colour_that_fills_many_cells_is_a_question() {
    let maze: Maze = CARVED.replace('/', "\n").parse().unwrap();
    let mut picture = draw(&maze, [1, 3, 0], [Rgba([255, 0, 0, 255]), WHITE]);
    picture.enumerate_pixels_mut().filter(|(x, y, _)| x % 4 + y % 4 == 0).for_each(|(_, _, pixel)| *pixel = BLACK);
    let picture = encode(picture, ImageFormat::Png);
    assert!(outcome(&picture, "").contains("many cells are red"));
    assert_eq!(outcome(&picture, "--wall red --wall dark"), CARVED);
    // The posts alone are ink, so no two lines of it meet.
    let square: Maze = "#S###/#.#.#/#.#.#/#...#/###E#".replace('/', "\n").parse().unwrap();
    let mut picture = draw(&square, [1, 3, 0], [Rgba([255, 0, 0, 255]), WHITE]);
    picture.enumerate_pixels_mut().filter(|(x, y, _)| x % 4 + y % 4 == 0).for_each(|(_, _, pixel)| *pixel = BLACK);
    assert_eq!(outcome(encode(picture, ImageFormat::Png), "--wall red --wall dark"), brief(&square));
}

#[test]
fn a_picture_with_no_wall_is_a_question() {
    assert!(outcome(encode(RgbaImage::from_pixel(9, 9, WHITE), ImageFormat::Png), "").contains("no wall"));
}

#[test]
fn pixels_past_the_memory_limit_are_refused_before_they_are_decoded() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 14_000, 14_000);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_depth(png::BitDepth::Sixteen);
    encoder.write_header().unwrap().write_chunk(png::chunk::IDAT, &[0; 1 << 13]).unwrap();
    assert!(outcome(bytes, "").contains("limit of 512 MiB"));
}

#[test]
fn a_freehand_drawing_is_a_question() {
    let is_stroke = |x: u32, y: u32| (x + y * y / 150) % 37 < 3 && (10..90).contains(&y);
    let picture = RgbaImage::from_fn(100, 100, |x, y| if is_stroke(x, y) { BLACK } else { WHITE });
    let file = encode(picture, ImageFormat::Png);
    assert!(outcome(&file, "").contains("no regular grid"));
    assert!(outcome(&file, "--wall dark").contains("--start ROW,COL"));
    // Thin slanting lines, smoothed with grey.
    let shades = [BLACK, Rgba([200, 200, 200, 255]), WHITE, WHITE];
    let picture = RgbaImage::from_fn(100, 100, |x, y| shades[(x + y + 1) as usize % 4]);
    assert!(outcome(encode(picture, ImageFormat::Png), "").contains("no regular grid"));
    // The same, far apart and inside an outer wall.
    let shade = |x: u32, y: u32| if x.min(y) == 0 || x.max(y) == 99 { 0 } else { ((x + y) % 6).min(2) as usize };
    let picture = RgbaImage::from_fn(100, 100, |x, y| shades[shade(x, y)]);
    assert!(outcome(encode(picture, ImageFormat::Png), "").contains("no regular grid"));
}
