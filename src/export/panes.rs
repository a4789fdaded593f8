//! Draws what is said beside a maze: its title, its panes and its sentence.

use super::font::Font;
use super::slide::{ROW_HEIGHT, SideLayout};
use super::surface::{Anchor, Point, Rect, Surface};
use super::{PaneKind, Picture, Side};
use crate::pane::{Emphasis, Phrase, Room, Row, Tone, code, stack, tree, versus};
use crate::picture::{LineKind, Marker, Palette, Rgb};
use crate::solver::ListingLine;
use crate::text::{printable, width};
use crate::timeline::Timeline;
use crate::timeline::tree::branches;

/// The code leaves this many rows to the pane under it.
const LEAST_ROWS: u16 = 6;
/// The height of a line of a sentence, as a multiple of its font's size.
const LINE_HEIGHT: f32 = 1.35;

pub(super) fn colour(palette: Palette, tone: Tone) -> Rgb {
    let paper = palette.paper();
    match tone {
        Tone::Plain => paper.contrast(),
        Tone::Dim => paper.contrast().blend(paper, 1, 3),
        Tone::Accent => palette.line(LineKind::Path),
        Tone::Good => palette.line(LineKind::Solution),
        Tone::Bad => palette.marker(Marker::Fault),
        Tone::Info => palette.line(LineKind::Route),
        Tone::Lit => palette.line(LineKind::Selected),
    }
}

pub(super) struct PaneWriter<'a, S> {
    pub surface: &'a mut S,
    pub picture: &'a Picture,
    pub em: f32,
    /// The font of the panes' rows.
    pub mono: Font,
}

impl<S: Surface> PaneWriter<'_, S> {
    pub fn draw(&mut self, layout: &SideLayout, side: &Side) {
        self.surface.layer();
        if self.picture.is_side_by_side {
            self.side_title(layout.title, side);
        }
        if self.picture.has_sentence() {
            self.sentence(layout.sentence, side);
        }
        if let Some((_, area)) = layout.columns.iter().find(|(kinds, _)| kinds.contains(&PaneKind::Summary)) {
            self.summary(side.summary, *area);
        }
        if let Some(timeline) = side.timeline {
            layout.columns.iter().for_each(|(kinds, column)| self.column(kinds, *column, timeline, side));
        }
    }

    fn write(&mut self, text: &str, at: Point, font: Font, tone: Tone) {
        self.surface.text(text, at, Anchor::Start, font, colour(self.picture.palette, tone));
    }

    fn side_title(&mut self, area: Rect, side: &Side) {
        let font = Font::bold(self.em);
        let font = font.fitted(&side.title, area.width).unwrap_or(font);
        self.write(&side.title, (area.x, area.y + 0.6 * self.em), font, Tone::Info);
        if let Some(score) = side.result.clone().or_else(|| versus::score(side.timeline?)) {
            self.write(&score, (area.x, area.y + 1.9 * self.em), Font::regular(0.8 * self.em), Tone::Dim);
        }
    }

    /// A long sentence gets smaller letters, so that all of it shows.
    fn sentence(&mut self, area: Rect, Side { sentence: (tone, text), .. }: &Side) {
        let text = printable(text);
        let mut font = Font::regular(self.em * if self.picture.is_side_by_side { 0.95 } else { 1.15 });
        while font.size > 1 && font.wrap(&text, area.width).len() as f32 * font.size as f32 * LINE_HEIGHT > area.height
        {
            font.size -= 1;
        }
        for (at, line) in font.wrap(&text, area.width).iter().enumerate() {
            self.write(line, (area.x, area.y + (at as f32 + 0.5) * font.size as f32 * LINE_HEIGHT), font, *tone);
        }
    }

    fn row_height(&self) -> f32 {
        (self.mono.size as f32 * ROW_HEIGHT).floor()
    }

    /// Draws panes one under the other. The code takes the rows that it needs, and the others share the rest.
    fn column(&mut self, kinds: &[PaneKind], mut area: Rect, timeline: &Timeline, side: &Side) {
        let (solver, coords) = (timeline.solver(), self.picture.coords);
        let columns = self.columns(area);
        for (at, kind) in kinds.iter().enumerate() {
            let (left, others) = ((area.height / self.row_height()) as u16, (kinds.len() - at - 1) as u16);
            let share = left.saturating_sub(others) / (others + 1);
            let under_title = Room { rows: share.saturating_sub(1), columns };
            let (title, rows) = match kind {
                PaneKind::Code => {
                    let listing = solver.listing(self.picture.language);
                    let rows = code::room(&listing).rows.min(left.saturating_sub(others * LEAST_ROWS));
                    self.code(&listing, area.cut_top(f32::from(rows) * self.row_height()));
                    area.cut_top(self.row_height());
                    continue;
                }
                PaneKind::Stack if side.hides_next => continue,
                PaneKind::Stack => (stack::title(solver), stack::rows(solver, coords, under_title, side.frame)),
                PaneKind::Tree => {
                    (tree::title(), tree::rows(&branches(timeline), solver, coords, under_title, side.branch))
                }
                PaneKind::Sentence | PaneKind::Summary => continue,
            };
            let mut pane = area.cut_top(f32::from(share + 1) * self.row_height());
            self.pane_title(&title, pane.cut_top(self.row_height()));
            rows.iter().for_each(|row| self.row(row, pane.cut_top(self.row_height()), columns));
        }
    }

    fn columns(&self, area: Rect) -> usize {
        (area.width / self.mono.width(" ")).round() as usize
    }

    /// A picture cannot scroll, so long code gets smaller letters.
    fn code(&mut self, listing: &[ListingLine], mut area: Rect) {
        let (lines, usual) = (code::room(listing).rows, self.mono);
        while self.mono.size > 1 && f32::from(lines) * self.row_height() > area.height {
            self.mono.size -= 1;
        }
        let columns = self.columns(area);
        for row in code::rows(listing, Room { rows: lines, columns }) {
            self.row(&row, area.cut_top(self.row_height()), columns);
        }
        self.mono = usual;
    }

    /// Draws a table in the middle of `area`. All its rows have letters of one size, so that its columns line up.
    fn summary(&mut self, rows: &[Row], mut area: Rect) {
        let length = |row: &Row| row.iter().map(|phrase| width(&phrase.text)).sum::<usize>();
        let (columns, usual) = (rows.iter().map(length).max().unwrap_or(1), self.mono);
        let scale = (area.width / (usual.width(" ") * columns as f32)).min(1.0);
        self.mono.size = ((usual.size as f32 * scale) as u32).max(1);
        let height = (1.2 * self.row_height()).min(area.height / rows.len() as f32).floor();
        area.cut_top((area.height - height * rows.len() as f32) / 2.0);
        rows.iter().for_each(|row| self.row(row, area.cut_top(height), columns));
        self.mono = usual;
    }

    fn pane_title(&mut self, title: &str, area: Rect) {
        let (font, middle) = (Font { bold: true, ..self.mono }, (area.y + area.height / 2.0).round());
        self.write(title, (area.x, middle), font, Tone::Info);
        let taken = (font.width(title) + font.width(" ")).round();
        let rule = Rect::new((area.x + taken, middle), (area.width - taken).max(0.0).round(), (self.em / 20.0).ceil());
        self.surface.rect(rule, colour(self.picture.palette, Tone::Dim));
    }

    fn row(&mut self, row: &Row, area: Rect, columns: usize) {
        // A row that is too long gets smaller letters, so that no number is cut.
        let length = row.iter().map(|phrase| width(phrase.text.trim_end())).sum::<usize>().max(columns).max(1);
        let mono = Font { size: (self.mono.size * columns as u32 / length as u32).max(1), ..self.mono };
        let (palette, mut x) = (self.picture.palette, area.x);
        for Phrase { text, tone, emphasis } in row {
            let (font, mut ink) = (Font { bold: *emphasis != Emphasis::None, ..mono }, colour(palette, *tone));
            if *emphasis == Emphasis::Selected {
                self.surface.layer();
                self.surface.rounded(
                    Rect { x, width: width(text) as f32 * font.advance(' '), ..area },
                    0.15 * self.em,
                    ink,
                );
                self.surface.layer();
                ink = palette.paper();
            }
            // As text, the screen's pointer is an emoji in some programs.
            let text = text.replace(code::POINTER, "►");
            // SVG joins spaces into one, so each piece between them is put at its own place.
            for piece in text.split_inclusive("  ") {
                let indent = font.width(&piece[..piece.len() - piece.trim_start().len()]);
                if !piece.trim().is_empty() {
                    self.surface.text(piece.trim(), (x + indent, area.y + area.height / 2.0), Anchor::Start, font, ink);
                }
                // A Chinese letter is narrower than its two columns. The next piece still begins in its own column.
                x += width(piece) as f32 * font.advance(' ');
            }
        }
    }
}
