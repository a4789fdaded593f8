//! Reading pictures back.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Frame, RgbImage};
use maze_tui::picture::Rgb;

/// The title of an SVG, which must be valid, and every text in it.
pub fn texts(svg: &[u8]) -> (String, Vec<String>) {
    let document = roxmltree::Document::parse(str::from_utf8(svg).unwrap()).unwrap();
    let all = |name| {
        let nodes = document.descendants().filter(|node| node.tag_name().name() == name);
        nodes.map(|node| node.text().unwrap_or_default().to_string()).collect::<Vec<_>>()
    };
    (all("title").concat(), all("text"))
}

pub fn pixels(file: &[u8]) -> RgbImage {
    image::load_from_memory(file).unwrap().into_rgb8()
}

pub fn colour(image: &RgbImage, x: u32, y: u32) -> Rgb {
    let [red, green, blue] = image.get_pixel(x, y).0;
    Rgb(red, green, blue)
}

/// Each frame as a viewer shows it.
pub fn frames(gif: &[u8]) -> Vec<Frame> {
    GifDecoder::new(Cursor::new(gif)).unwrap().into_frames().collect_frames().unwrap()
}

/// The colour that the SVG's straight strokes leave at a point. Round ends are left out.
pub fn stroked(document: &roxmltree::Document, (x, y): (f32, f32)) -> Option<Rgb> {
    let covers = |path: &roxmltree::Node| {
        let (half, mut pen) = (path.attribute("stroke-width").unwrap().parse::<f32>().unwrap() / 2.0, (0.0, 0.0));
        path.attribute("d").unwrap().split('m').skip(1).any(|stroke| {
            let numbers: Vec<f32> = stroke.split([' ', 'h', 'v']).map(|number| number.parse().unwrap()).collect();
            let (from, length) = ((pen.0 + numbers[0], pen.1 + numbers[1]), numbers[2]);
            pen = if stroke.contains('h') { (from.0 + length, from.1) } else { (from.0, from.1 + length) };
            let (along, aside) = if stroke.contains('h') { (x - from.0, y - from.1) } else { (y - from.1, x - from.0) };
            (0.0..=length).contains(&along) && aside.abs() <= half
        })
    };
    let top = document.descendants().filter(|node| node.has_tag_name("path")).rfind(covers)?;
    Some(Rgb::hex(u32::from_str_radix(&top.attribute("stroke")?[1..], 16).ok()?))
}
