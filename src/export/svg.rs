//! A surface of SVG text. The shapes of one layer that share a style share an element or a group.

use std::collections::BTreeMap;

use super::font::{FAMILY, Font, MONO_FAMILY};
use super::surface::{Anchor, Point, Rect, Surface};
use crate::picture::Rgb;
use crate::text::{printable, tr};

/// XML readers refuse very long attributes, so a path is ended at about this many bytes.
const LONGEST_PATH: usize = 1 << 16;

/// A finished picture.
pub(super) struct Drawing {
    pub width: u32,
    pub height: u32,
    /// What it shows, in words that are safe to write.
    description: String,
    /// One on each line.
    pub elements: String,
}

impl Drawing {
    /// As an SVG file, which is shown with no side longer than `longest` pixels.
    pub fn file(&self, longest: u32) -> String {
        let Drawing { width, height, description, elements } = self;
        let scale = (f64::from(longest) / f64::from(*width.max(height))).min(1.0);
        let [across, down] = [*width, *height].map(|side| (f64::from(side) * scale).round().max(1.0));
        let size = format!(r#"width="{across}" height="{down}" viewBox="0 0 {width} {height}""#);
        // The language chooses between the Chinese and the Japanese shape of a letter.
        let font = format!(r#"font-family="{FAMILY}" xml:lang="{}""#, tr!("html-language"));
        let open = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} fill="none" {font}>"#);
        format!("{open}\n<title>{description}</title>\n{elements}</svg>\n")
    }

    /// As a part of a web page, around `elements` that draw the same as its own.
    pub fn inline(&self, elements: &str) -> String {
        let Drawing { width, height, description, .. } = self;
        let label = format!(r#"role="img" aria-label="{description}""#);
        format!(r#"<svg viewBox="0 0 {width} {height}" fill="none" {label}>{elements}</svg>"#)
    }
}

#[derive(Default)]
pub(super) struct Svg {
    text: String,
    /// For each set of attributes: the path data, and the point where it ends.
    paths: BTreeMap<String, (String, Point)>,
    /// For each set of attributes: the elements that have them.
    groups: BTreeMap<String, String>,
}

impl Svg {
    pub fn finish(mut self, width: u32, height: u32, description: &str) -> Drawing {
        self.layer();
        Drawing { width, height, description: escaped(description), elements: self.text }
    }

    /// Adds a straight stroke. Its position is relative to the end of the last stroke, which takes the fewest digits.
    fn stroke(&mut self, from: Point, to: Point, width: f32, colour: Rgb, style: &str) {
        let attributes = format!(r#"stroke="{}" stroke-width="{width}" {style}"#, hex(colour));
        let (data, pen) = self.paths.entry(attributes).or_default();
        let reach = match (to.0 - from.0, to.1 - from.1) {
            (across, 0.0) => format!("h{across}"),
            (0.0, down) => format!("v{down}"),
            (across, down) => format!("l{across} {down}"),
        };
        *data += &format!("m{} {}{reach}", from.0 - pen.0, from.1 - pen.1);
        *pen = to;
        if data.len() > LONGEST_PATH {
            self.layer();
        }
    }

    fn element(&mut self, colour: Rgb, style: &str, element: &str) {
        *self.groups.entry(format!(r#"fill="{}"{style}"#, hex(colour))).or_default() += element;
    }
}

impl Surface for Svg {
    fn layer(&mut self) {
        let (paths, groups) = (std::mem::take(&mut self.paths), std::mem::take(&mut self.groups));
        self.text
            .extend(paths.into_iter().map(|(attributes, (data, _))| format!("<path {attributes} d=\"{data}\"/>\n")));
        self.text.extend(groups.into_iter().map(|(attributes, elements)| format!("<g {attributes}>{elements}</g>\n")));
    }

    fn rect(&mut self, Rect { x, y, width, height }: Rect, colour: Rgb) {
        // Smoothing would leave seams between neighbours when the picture is scaled.
        let middle = y + height / 2.0;
        self.stroke((x, middle), (x + width, middle), height, colour, r#"shape-rendering="crispEdges""#);
    }

    fn rounded(&mut self, rect: Rect, radius: f32, colour: Rgb) {
        let [x, y, width, height, radius] = [rect.x, rect.y, rect.width, rect.height, radius].map(short);
        self.element(
            colour,
            "",
            &format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>"#),
        );
    }

    fn line(&mut self, from: Point, to: Point, width: f32, colour: Rgb) {
        self.stroke(from, to, width, colour, r#"stroke-linecap="round""#);
    }

    fn triangle(&mut self, corners: [Point; 3], colour: Rgb) {
        let points = corners.map(|(x, y)| format!("{},{}", short(x), short(y))).join(" ");
        self.element(colour, "", &format!(r#"<polygon points="{points}"/>"#));
    }

    fn text_on_baseline(&mut self, text: &str, (x, y): Point, anchor: Anchor, font: Font, colour: Rgb) {
        let anchor = ["", r#" text-anchor="middle""#, r#" text-anchor="end""#][anchor as usize];
        let weight = if font.bold { r#" font-weight="bold""# } else { "" };
        let family = if font.is_mono { format!(r#" font-family="{MONO_FAMILY}""#) } else { String::new() };
        let element = format!(r#"<text x="{}" y="{y}">{}</text>"#, short(x), escaped(text));
        self.element(colour, &format!(r#" font-size="{}"{family}{weight}{anchor}"#, font.size), &element);
    }
}

pub(super) fn hex(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn short(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

/// Besides the control characters, XML has no way to write U+FFFE and U+FFFF.
pub(super) fn escaped(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
