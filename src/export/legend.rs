//! The legend. It explains only the colours that the picture has shown.

use rustc_hash::FxHashSet;

use super::board::Board;
use super::font::Font;
use super::surface::{Anchor, Rect, Surface};
use crate::count::Share;
use crate::maze::{Cost, Terrain};
use crate::picture::{Background, Label, LegendItem, LineKind, Look, Marker, Rgb, Scene, Sign};
use crate::solver::Solver;
use crate::text::tr;

/// The steps of the heat map's scale.
const SHADES: u8 = 24;

/// One sample of each thing, in the order in which they appeared. An animation only adds samples at the end, so none of
/// them moves.
#[derive(Debug, Default)]
pub(super) struct Legend {
    shown: Vec<LegendItem>,
    /// A bit for each [`LegendItem`] that the picture has shown.
    seen: u64,
}

fn look_and_name(sample: LegendItem, scene: &Scene, board: &Board, shown: &[LegendItem]) -> (Look, String) {
    let solver_does = |test: fn(&Solver) -> bool| scene.solver().is_some_and(test);
    let sample = match sample {
        LegendItem::Estimate if board.fits(Label::Estimate(Cost::ZERO, Cost::ZERO.into())) => sample,
        LegendItem::Estimate | LegendItem::Depth if solver_does(Solver::marks_costs) => LegendItem::Cost,
        LegendItem::Estimate => LegendItem::Depth,
        _ => sample,
    };
    let named = match sample {
        LegendItem::Route if solver_does(|solver| solver.failed_walk().is_some()) => LegendItem::Walk,
        LegendItem::Route if !scene.is_labelled() && !shown.contains(&LegendItem::Solution) => LegendItem::Solution,
        LegendItem::Route if solver_does(Solver::may_miss_the_best) => return (sample.look(), tr!("legend-found")),
        LegendItem::Marked | LegendItem::Cost if solver_does(Solver::jumps) => LegendItem::JumpPoint,
        LegendItem::Trapped if solver_does(Solver::looks_ahead) => LegendItem::Pruned,
        _ => sample,
    };
    (sample.look(), named.name())
}

impl Legend {
    /// Remembers what `look` shows, so that the legend will explain it.
    #[inline]
    pub fn record(&mut self, look: &Look) {
        let background = match look.background {
            Background::Wall => Some(LegendItem::Wall),
            Background::ThinWall(_) => Some(LegendItem::ThinWall),
            Background::MarkedFromGoal => Some(LegendItem::FromGoal),
            Background::Marked(_) if look.label.is_none() => Some(LegendItem::Marked),
            Background::Overwritten => Some(LegendItem::Overwritten),
            Background::Waiting => Some(LegendItem::Queued),
            Background::Trapped => Some(LegendItem::Trapped),
            Background::Unreachable => Some(LegendItem::Unreachable),
            _ => None,
        };
        let line = look.line().map(|(_, kind)| match kind {
            LineKind::Path | LineKind::Selected => LegendItem::Path,
            LineKind::Solution => LegendItem::Solution,
            LineKind::Route => LegendItem::Route,
        });
        let sign = look.sign.map(|sign| match sign {
            Sign::Next(_) => LegendItem::Next,
            Sign::Later(_) => LegendItem::Later,
            Sign::Refused(_) => LegendItem::Refused,
            Sign::Tried(_) => LegendItem::Tried,
            Sign::Post => LegendItem::Post,
            Sign::Freed => LegendItem::Freed,
            Sign::ReachedBy(_) => LegendItem::ReachedBy,
        });
        let head = (look.marker == Some(Marker::Head)).then_some(LegendItem::Head);
        let terrain = (look.terrain != Terrain::PLAIN).then_some(LegendItem::Terrain);
        let label =
            look.label.map(|label| if label.terms().is_some() { LegendItem::Estimate } else { LegendItem::Depth });
        let sign = sign.or((!look.refused_edges.is_empty()).then_some(LegendItem::Refused));
        let bit = |entry: Option<LegendItem>| entry.map_or(0, |entry| 1 << entry as u8);
        self.seen |= bit(background) | bit(line) | bit(sign) | bit(head) | bit(terrain) | bit(label);
    }

    /// Draws the legend of `board` along `strip`, whose height is that of a sample. A long legend goes on below it.
    pub fn draw(&mut self, surface: &mut impl Surface, scene: &Scene, board: &Board, strip: Rect, text: Rgb) {
        let side = strip.height.round();
        let mut writer = LegendWriter { surface, board, text, x: strip.x, y: strip.y.round(), side };
        if scene.heat.is_some() {
            return writer.heat_scale();
        }
        let is_new = |entry: &LegendItem| {
            (matches!(entry, LegendItem::Start | LegendItem::Goal) || self.seen >> *entry as u8 & 1 == 1)
                && !self.shown.contains(entry)
        };
        let new: Vec<LegendItem> = LegendItem::ALL.into_iter().filter(is_new).collect();
        match scene.legend_of_making() {
            Some(items) => (self.shown, self.seen) = (items, 0),
            None => self.shown.extend(new),
        }
        let mut named = FxHashSet::default();
        let samples = self.shown.iter().map(|entry| look_and_name(*entry, scene, board, &self.shown));
        // Two things can come to one name, as an estimate does where a cell has room for its mark only.
        for (look, name) in samples.filter(|(_, name)| named.insert(name.clone())) {
            if writer.x + 1.4 * side + writer.font().width(&name) > strip.x + strip.width {
                (writer.x, writer.y) = (strip.x, (writer.y + 1.25 * side).round());
            }
            writer.sample(look);
            writer.words(&name, 0.55);
        }
    }
}

/// Writes samples and words from left to right.
struct LegendWriter<'a, S> {
    surface: &'a mut S,
    /// Samples take their colours from this.
    board: &'a Board,
    text: Rgb,
    x: f32,
    y: f32,
    side: f32,
}

impl<S: Surface> LegendWriter<'_, S> {
    fn font(&self) -> Font {
        Font::regular(self.side * 0.68)
    }

    fn words(&mut self, words: &str, gap: f32) {
        self.surface.text(words, (self.x, self.y + self.side / 2.0), Anchor::Start, self.font(), self.text);
        self.x = (self.x + self.font().width(words) + gap * self.side).round();
    }

    fn sample(&mut self, look: Look) {
        let (palette, corner, cell) = (self.board.palette, (self.x, self.y), self.side);
        if look.marker.is_none() {
            let border = Rect::new((self.x - 1.0, self.y - 1.0), cell + 2.0, cell + 2.0);
            self.surface
                .rect(border, palette.background(Background::Floor).blend(palette.background(Background::Wall), 1, 3));
        }
        Board { corner, rows: 1, cols: 1, cell, smallest_marker: cell, ..*self.board }.draw(self.surface, |_, _| look);
        self.x += (1.35 * cell).round();
    }

    fn heat_scale(&mut self) {
        self.words(&tr!("export-heat-legend"), 0.8);
        self.sample(Look::bare(Background::Heat(Share::None)));
        self.words(&tr!("export-heat-none"), 0.8);
        self.words("1%", 0.35);
        let width = (self.side * 0.4).round();
        for shade in 0..SHADES {
            let share = Share::Some((f32::from(shade) + 0.5) / f32::from(SHADES));
            self.surface
                .rect(Rect::new((self.x, self.y), width, self.side), self.board.colour(Background::Heat(share)));
            self.x += width;
        }
        self.x += width;
        self.words("99%", 0.8);
        self.sample(Look::bare(Background::Heat(Share::All)));
        self.words(&tr!("export-heat-all"), 0.0);
    }
}
