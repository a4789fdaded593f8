//! Contrast as WCAG defines it, for the colours that reach the terminal: 4.5:1 for text, and 3:1 for states.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::{Colours, Theme, Tone, colour};
use crate::count::Share;
use crate::maze::{Dir, Terrain};
use crate::picture::{Background, LineKind, Marker, Palette, Rgb, Sign};

const LINES: [LineKind; 4] = [LineKind::Path, LineKind::Solution, LineKind::Selected, LineKind::Route];
const MARKERS: [Marker; 5] = [Marker::Start, Marker::Goal, Marker::Head, Marker::HeadOnGoal, Marker::Fault];

fn themes() -> impl Iterator<Item = Theme> {
    let theme = |palette, colours| Theme { palette, colours, terminal: Some(palette), ..Theme::default() };
    let both = move |palette| [theme(palette, Colours::True), theme(palette, Colours::Indexed)];
    [Palette::Dark, Palette::Light].into_iter().flat_map(both)
}

fn luminance(theme: Theme, colour: Color) -> f64 {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 1, 1));
    buffer.content[0].fg = colour;
    theme.adapt(&mut buffer);
    let channels = match buffer.content[0].fg {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => {
            [36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / unit % 6)])
        }
        other => panic!("{other} differs between terminals"),
    };
    let [red, green, blue] = channels.map(|value| match f64::from(value) / 255.0 {
        share if share <= 0.04045 => share / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Checks each pair of colours that `pairs` gives for each theme.
fn assert_contrast(least: f64, pairs: impl Fn(Theme) -> Vec<(Color, Rgb)>) {
    let mut failures = Vec::new();
    for theme in themes() {
        for (front, back) in pairs(theme) {
            let [one, other] = [front, colour(back)].map(|colour| luminance(theme, colour) + 0.05);
            let ratio = one.max(other) / one.min(other);
            if ratio < least {
                failures.push(format!(
                    "{:?} {:?}: {front} on {} is {ratio:.2}",
                    theme.palette,
                    theme.colours,
                    colour(back)
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// The floor and the marks, with every cost, on which everything else is drawn.
fn floors(palette: Palette) -> impl Iterator<Item = Rgb> {
    let marks = (0..Background::SHADES).map(Background::Marked);
    marks.chain([Background::Floor, Background::Trapped, Background::MarkedFromGoal]).flat_map(move |background| {
        let terrains = (1..=9).filter_map(Terrain::new);
        terrains.map(move |terrain| palette.on_terrain(palette.background(background), background, terrain))
    })
}

/// What is told from the floor by its colour.
fn states(palette: Palette) -> impl Iterator<Item = Rgb> {
    let backgrounds = [Background::Waiting, Background::Overwritten].map(|background| palette.background(background));
    LINES
        .map(|kind| palette.line(kind))
        .into_iter()
        .chain(MARKERS.map(|marker| palette.marker(marker)))
        .chain(backgrounds)
}

#[test]
fn every_tone_can_be_read_on_the_page() {
    assert_contrast(4.5, |theme| {
        // Few dark terminals are quite black.
        let page = if theme.palette == Palette::Dark { Rgb::hex(0x282c34) } else { theme.palette.paper() };
        let tones = [Tone::Dim, Tone::Accent, Tone::Good, Tone::Bad, Tone::Info, Tone::Lit];
        tones.map(|tone| (theme.tone(tone).fg.unwrap(), page)).into()
    });
}

#[test]
fn letters_and_numbers_can_be_read_on_every_cell() {
    assert_contrast(4.5, |Theme { palette, .. }| {
        let heat = (1..100_u8).map(|percent| Background::Heat(Share::Some(f32::from(percent) / 100.0)));
        let others = heat.chain([Background::Wall]).map(|background| palette.background(background));
        floors(palette).chain(states(palette)).chain(others).map(|back| (colour(back.contrast()), back)).collect()
    });
}

#[test]
fn a_cost_can_be_read_on_every_floor() {
    assert_contrast(4.5, |Theme { palette, .. }| {
        let backs = floors(palette).chain([palette.background(Background::Waiting)]);
        backs.map(|back| (colour(palette.terrain_ink(back)), back)).collect()
    });
}

#[test]
fn every_state_and_sign_stands_out_from_the_floor() {
    assert_contrast(3.0, |Theme { palette, .. }| {
        let mut pairs = vec![(colour(palette.background(Background::Wall)), palette.background(Background::Floor))];
        for floor in floors(palette) {
            let signs = [Sign::Next(Dir::Up), Sign::Freed].map(|sign| palette.sign(sign, floor));
            pairs.extend(states(palette).chain(signs).map(|state| (colour(state), floor)));
        }
        pairs
    });
}
