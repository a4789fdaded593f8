//! Slides that keys turn. Each prints as one page.

use std::io::{self, Write};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{document, element};
use crate::export::layout::Shape;
use crate::export::page::Page;
use crate::export::panes::colour;
use crate::export::svg::{Drawing, escaped, hex};
use crate::export::{Error, Format, Picture, Side};
use crate::lesson::{self, Choice, Question};
use crate::maze::Grid;
use crate::pane::Tone;
use crate::picture::Palette;
use crate::text::tr;

/// A shorter element takes less room than a reference to it.
const SHORTEST_SHARED: usize = 48;

/// Slides that are being made.
pub struct Deck {
    title: String,
    palette: Palette,
    slides: Vec<Slide>,
}

struct Slide {
    drawing: Option<Drawing>,
    /// The HTML under the drawing.
    words: String,
}

impl Deck {
    /// The most steps that a deck may show.
    pub const MOST_STEPS: usize = 500;
    /// The most cells that all its mazes may have together.
    pub const MOST_CELLS: usize = 1_000_000;

    /// A deck with no slides yet.
    pub fn new(title: &str, palette: Palette) -> Deck {
        Deck { title: title.into(), palette, slides: Vec::new() }
    }

    /// How many steps of a search in `grid` it may show.
    pub fn most_steps(grid: &Grid, picture: &Picture) -> usize {
        (Deck::MOST_CELLS / (grid.rows() * grid.cols() * picture.sides())).clamp(1, Deck::MOST_STEPS)
    }

    /// Adds a slide that is all picture.
    pub fn add(&mut self, sides: &[Side], picture: &Picture) -> Result<(), Error> {
        self.slides.push(Slide { drawing: Some(drawing(sides, picture, Shape::Slide)?), words: String::new() });
        Ok(())
    }

    /// Adds a slide with the deck's title, and `about` under it.
    pub fn add_cover(&mut self, about: &str) {
        self.slides.push(Slide { drawing: None, words: element("h1", &self.title) + &element("p", about) });
    }

    /// Adds a page of a lesson, with its question if it has one.
    pub fn add_lesson_page(&mut self, page: &lesson::Page, sides: &[Side], picture: &Picture) -> Result<(), Error> {
        let words = element("p", &page.text) + &page.question.as_ref().map(asked).unwrap_or_default();
        self.slides.push(Slide { drawing: Some(drawing(sides, picture, Shape::AboveText)?), words });
        Ok(())
    }

    /// Adds the answer to a question. It has a slide of its own, so that a class can think first.
    pub fn add_answer(&mut self, question: &Question, sides: &[Side], picture: &Picture) -> Result<(), Error> {
        self.slides
            .push(Slide { drawing: Some(drawing(sides, picture, Shape::AboveText)?), words: answered(question) });
        Ok(())
    }

    /// Writes the page. What several slides draw alike, such as the walls, is written once.
    pub fn finish(self, out: &mut dyn Write) -> io::Result<()> {
        let (mut body, mut seen, mut ids) = (String::new(), FxHashSet::default(), FxHashMap::default());
        body += r#"<svg class="shared" aria-hidden="true"><defs>"#;
        for shape in self.slides.iter().flat_map(|slide| &slide.drawing).flat_map(|drawing| drawing.elements.lines()) {
            if shape.len() >= SHORTEST_SHARED && !seen.insert(shape) && !ids.contains_key(shape) {
                body += &format!("<g id=\"s{}\">{shape}</g>\n", ids.len());
                ids.insert(shape, ids.len());
            }
        }
        body += "</defs></svg>\n";
        for Slide { drawing, words } in &self.slides {
            body += "<section>";
            if let Some(drawing) = drawing {
                let shorten =
                    |shape: &str| ids.get(shape).map_or(shape.to_owned(), |id| format!(r##"<use href="#s{id}"/>"##));
                body += &drawing.inline(&drawing.elements.lines().map(shorten).collect::<String>());
            }
            body += &if words.is_empty() { "</section>\n".into() } else { format!("<div>{words}</div></section>\n") };
        }
        let button = |name: String, sign| format!(r#"<button aria-label="{}">{sign}</button>"#, escaped(&name));
        let (back, on) = (button(tr!("slides-previous"), '‹'), button(tr!("slides-next"), '›'));
        body += &format!(
            "<nav hidden=\"\">{back}<output></output>{on}</nav>\n<script>\n{}</script>\n",
            include_str!("deck.js")
        );
        out.write_all(document(&self.title, &(self.colours() + include_str!("deck.css")), &body).as_bytes())
    }

    fn colours(&self) -> String {
        let [ink, dim, good, info] =
            [Tone::Plain, Tone::Dim, Tone::Good, Tone::Info].map(|tone| hex(colour(self.palette, tone)));
        let paper = hex(self.palette.paper());
        format!(":root {{ --paper: {paper}; --ink: {ink}; --dim: {dim}; --good: {good}; --info: {info} }}\n")
    }
}

fn drawing(sides: &[Side], picture: &Picture, shape: Shape) -> Result<Drawing, Error> {
    let page = Page::with_shape(sides[0].scene.grid(), picture, Format::Html, shape)?;
    let sentences = sides.iter().map(|side| &side.sentence.1[..]).filter(|sentence| !sentence.is_empty());
    let description: Vec<&str> = std::iter::once(&picture.caption[..]).chain(sentences).collect();
    Ok(page.drawing(sides, &picture.caption, &description.join(" · ")))
}

fn asked(question: &Question) -> String {
    let choices: String = question.choices.iter().map(|choice| element("li", &choice.text)).collect();
    format!(r#"{}<ol class="asked">{choices}</ol>"#, element("h2", &question.text))
}

fn answered(question: &Question) -> String {
    let item = |Choice { text, why, is_right }: &Choice| {
        let (class, sign) = if *is_right { ("right", '✓') } else { ("wrong", '✗') };
        format!(r#"<li class="{class}">{sign} {} {}</li>"#, element("b", text), element("span", why))
    };
    format!("{}<ol>{}</ol>", element("h2", &question.text), question.choices.iter().map(item).collect::<String>())
}
