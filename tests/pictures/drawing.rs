//! The library: each format shows what the scene says.

use std::time::Duration;

use image::RgbImage;
use maze_tui::export::{self, Animation, Error, Format, Picture, Side, Stage};
use maze_tui::maze::{Coords, Dir, Maze, Pos};
use maze_tui::picture::{Background, Marker, Palette, Scene};
use maze_tui::solver::{Config, Method, Solver};
use maze_tui::timeline::{Step, Target, Timeline};
use proptest::prelude::*;

use crate::common::{mazes, seeded};
use crate::read::{colour, frames, pixels, stroked, texts};
use crate::states::{configs, native};

fn drawn(scene: &Scene, picture: &Picture, format: Format) -> Vec<u8> {
    let mut file = Vec::new();
    export::still(scene, picture, format, &mut file).unwrap();
    file
}

fn at_step(maze: &Maze, config: Config, step: u64) -> Timeline {
    let mut timeline = Timeline::new(Solver::new(maze.clone(), config));
    timeline.go(Target::Step(Step::Absolute(step)), Default::default(), &Default::default()).unwrap();
    timeline
}

/// Where the board is in a picture of a maze of this size: at the first pixel of a maze that begins with a wall.
fn corner(maze: &Maze, picture: &Picture) -> (u32, u32) {
    let grid = maze_tui::maze::Grid::from_fn(maze.rows(), maze.cols(), |_| true).unwrap();
    let walls: RgbImage = pixels(&drawn(&Scene::draft(&grid, None, &[]), picture, Format::Png));
    let wall = picture.palette.background(Background::Wall);
    walls.enumerate_pixels().map(|(x, y, _)| (x, y)).find(|&(x, y)| colour(&walls, x, y) == wall).unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn png_and_svg_show_each_ground_and_line(maze in mazes(6, 7), config in configs(), step in 0..90_u64, light: bool) {
        const CELL: u32 = 60;
        let palette = if light { Palette::Light } else { Palette::Dark };
        let (picture, timeline) = (Picture { palette, cell: Some(CELL), ..Picture::default() }, at_step(&maze, config, step));
        let stage = Stage::of(&timeline, &Default::default())?;
        let (scene, (left, top)) = (stage.scene(), corner(&maze, &picture));
        let (png, svg) = (pixels(&drawn(&scene, &picture, Format::Png)), String::from_utf8(drawn(&scene, &picture, Format::Svg))?);
        let svg = roxmltree::Document::parse(&svg)?;
        for cell in maze.cells() {
            let (look, pos) = (scene.look(cell), maze.pos(cell));
            let background = palette.background(look.background);
            // Just inside the corner and each side, which no marker reaches.
            let side = |dir: Dir, x, y| {
                let lines = [look.path, look.route.map(|sides| (sides, maze_tui::picture::LineKind::Route))];
                (x, y, lines.into_iter().flatten().find(|(sides, _)| sides.contains(dir)).map_or(background, |(_, kind)| palette.line(kind)))
            };
            let (middle, last) = (CELL / 2, CELL - 1);
            let probes = [(2, 2, background), side(Dir::Up, middle, 1), side(Dir::Left, 1, middle), side(Dir::Down, middle, last), side(Dir::Right, last, middle)];
            // A cross on the edge covers its side.
            for (x, y, expected) in probes.into_iter().take(if look.refused_edges.is_empty() { 5 } else { 1 }) {
                let (x, y) = (left + pos.col as u32 * CELL + x, top + pos.row as u32 * CELL + y);
                prop_assert_eq!(colour(&png, x, y), expected, "{:?} at {:?}", look, pos);
                prop_assert_eq!(stroked(&svg, (x as f32 + 0.5, y as f32 + 0.5)), Some(expected));
            }
            if let Some(marker) = look.marker.filter(|marker| !matches!(marker, Marker::Head)) {
                let (x, y) = (left + pos.col as u32 * CELL + 8, top + pos.row as u32 * CELL + 44);
                prop_assert_eq!(colour(&png, x, y), palette.marker(marker));
            }
        }
    }

    #[test]
    fn any_caption_makes_a_valid_svg(caption in proptest::collection::vec(any::<char>(), 0..200)) {
        let (maze, caption) = (native("SE"), caption.into_iter().chain("]]>&<\"\u{fffe}\0 end".chars()).collect());
        let picture = Picture { caption, ..Picture::default() };
        let (title, texts) = texts(&drawn(&Scene::still(&maze), &picture, Format::Svg));
        prop_assert!(title.ends_with("]]>&<\"�� end") && texts.iter().any(|text| text.ends_with(" end")));
        prop_assert_eq!(pixels(&drawn(&Scene::still(&maze), &picture, Format::Png)).dimensions(), picture.size(&maze, Format::Png)?);
    }
}

#[test]
fn each_frame_of_an_animation_is_the_still_picture_of_its_step() {
    let (maze, config) = (native("S... .#.. ...E"), Config::new(Method::Marks));
    let picture = Picture { cell: Some(40), caption: "frame".into(), ..Picture::default() };
    let (mut animation, mut stills, mut gif) = (Animation::new(&maze, &picture).unwrap(), Vec::new(), Vec::new());
    for step in [0, 0].into_iter().chain(1..45) {
        let timeline = at_step(&maze, config, step);
        let stage = Stage::of(&timeline, &Default::default()).unwrap();
        animation.add(&[Side::bare(&stage.scene())], "frame", Duration::from_millis(100)).unwrap();
        stills.push(drawn(&stage.scene(), &picture, Format::Png));
    }
    animation.finish(&mut gif).unwrap();
    assert!(gif.len() < stills.concat().len() / 4, "only the changes are stored");
    let (frames, below_the_board) = (frames(&gif), corner(&maze, &picture).1 + 3 * 40);
    assert_eq!(frames.len(), stills.len());
    for (frame, still) in frames.iter().zip(stills) {
        // The legend of an animation keeps what earlier frames showed.
        for (x, y, pixel) in pixels(&still).enumerate_pixels().filter(|&(_, y, _)| y < below_the_board) {
            let shown = frame.buffer().get_pixel(x, y);
            assert!((0..3).all(|channel| shown[channel].abs_diff(pixel[channel]) < 24), "({x},{y})");
        }
    }
}

#[test]
fn rulers_number_the_window_as_a_person_would() {
    let (room, coords) = (Maze::room(30, 40).unwrap(), Coords { xy: true, one_based: true });
    let picture = Picture { coords, window: Some((Pos::new(27, 9), 100, 2)), ..Picture::default() };
    let (_, texts) = texts(&drawn(&Scene::still(&room), &picture, Format::Svg));
    let mut numbers: Vec<u32> = texts.iter().flat_map(|text| text.parse()).collect();
    numbers.sort_unstable();
    assert_eq!((numbers, texts.contains(&"y\\x".into())), (vec![10, 11, 28, 29, 30], true));
}

#[test]
fn every_cell_size_and_shape_of_maze_can_be_drawn() {
    for (rows, cols) in [(1, 1), (1, 70), (70, 1), (9, 9)] {
        let maze = Maze::room(rows, cols).unwrap();
        let timeline = at_step(&maze, Config::new(Method::Astar), 25);
        for cell in [None, Some(1), Some(2), Some(5), Some(7), Some(13), Some(19)] {
            let picture = Picture { cell, ..Picture::default() };
            for format in [Format::Png, Format::Gif] {
                let image = pixels(&drawn(&Scene::of(&timeline), &picture, format));
                assert_eq!(image.dimensions(), picture.size(&maze, format).unwrap());
            }
        }
    }
}

#[test]
fn a_refusal_names_a_size_that_fits() {
    let room = Maze::room(500, 500).unwrap();
    let size = |cell| Picture { cell: Some(cell), ..Picture::default() }.size(&room, Format::Png);
    let Err(refusal @ Error::TooManyPixels { .. }) = size(u32::MAX) else { panic!("it cannot fit") };
    let refusal = refusal.to_string();
    let cell: u32 = refusal.split("--cell ").nth(1).unwrap().trim_end_matches(" would fit").parse().unwrap();
    assert!(size(cell).is_ok() && size(cell + 1).is_err());
}

#[test]
fn every_maze_within_the_limit_on_cells_fits_by_default() {
    for (side, format) in [(1048, Format::Gif), (2049, Format::Svg), (6324, Format::Png)] {
        let size = |side| Picture::default().size(&Maze::room(side, side).unwrap(), format);
        assert!(size(side).is_ok() && size(side / 3).is_ok() && size(side + 1).is_err(), "{format:?}");
    }
}

#[test]
fn a_long_range_is_sampled_evenly_from_end_to_end() {
    assert_eq!(export::sample_steps(3..=6, 500), [3, 4, 5, 6]);
    assert_eq!(export::sample_steps(7..=7, 500), [7]);
    assert_eq!(export::sample_steps(0..=1000, 5), [0, 250, 500, 750, 1000]);
    assert_eq!(export::sample_steps(0..=u64::MAX, 2), [0, u64::MAX]);
}

#[test]
fn a_diagonal_runs_through_the_corner_between_its_cells_and_terrain_is_written() {
    let maze: Maze = "S9\n.E\ndigits are costs\nmoves 8\n".parse().unwrap();
    let (route, picture) =
        (maze_tui::picture::Route::new(&maze, vec![Dir::DownRight]), Picture { cell: Some(60), ..Picture::default() });
    let mut scene = Scene::still(&maze);
    scene.route = Some(&route);
    let (png, (left, top)) = (pixels(&drawn(&scene, &picture, Format::Png)), corner(&maze, &picture));
    assert_eq!(colour(&png, left + 60, top + 60), picture.palette.line(maze_tui::picture::LineKind::Route));
    assert_eq!(colour(&png, left + 30, top + 90), picture.palette.background(Background::Floor));
    assert_ne!(colour(&png, left + 90, top + 10), picture.palette.background(Background::Floor));
    let svg = drawn(&scene, &picture, Format::Svg);
    assert!(String::from_utf8_lossy(&svg).contains("l30 30") && texts(&svg).1.contains(&"~9".into()));
}
