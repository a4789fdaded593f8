//! Where a search is, for the top line and for the caption of a picture.

use crate::maze::Moves;
use crate::narrator;
use crate::text::{self, tr, width};
use crate::timeline::{Number, Step, Timeline};
use crate::tui::session::{EventSource, Facts, Total};

/// The longest total that is written out in full.
const TOTAL_ROOM: usize = 27;

pub struct SearchPosition<'a> {
    step: Step,
    /// The latest solution.
    pub number: Option<Number>,
    total: Option<&'a Total>,
}

impl<'a> SearchPosition<'a> {
    pub const START: SearchPosition<'static> = SearchPosition { step: Step::Absolute(0), number: None, total: None };

    pub fn new(step: Step, timeline: &Timeline, facts: &'a Facts) -> SearchPosition<'a> {
        SearchPosition { step, number: timeline.number(), total: facts.total().filter(|_| timeline.can_leap()) }
    }

    /// `step 57 · solution 1 of 8`, as fully as `room` allows.
    pub fn fitted(&self, room: usize) -> String {
        let Some(number) = &self.number else { return tr!("position-step", step = self.step) };
        let text = |number_room, total_room: Option<usize>| match self.total.zip(total_room) {
            Some((total, total_room)) => {
                let total = text::fitted(&total.digits, total_room);
                tr!("position-solution-of", step = self.step, number = number.fitted(number_room), total = total)
            }
            None => tr!("position-solution", step = self.step, number = number.fitted(number_room)),
        };
        let longest_first = [(room, TOTAL_ROOM), (room, 0), (0, 0)].into_iter();
        let mut texts = longest_first.map(|(number_room, total_room)| text(number_room, Some(total_room)));
        texts.find(|text| width(text) <= room).unwrap_or_else(|| text(0, None))
    }
}

/// `details` for the top line, the fullest first, with the kind of moves if that is not the usual one.
pub fn with_moves(details: Vec<String>, moves: Moves) -> Vec<String> {
    let fuller = details.iter().map(|details| narrator::with_moves(details.clone(), moves));
    fuller.chain(details.last().cloned()).collect()
}

pub fn source_name(source: &EventSource) -> String {
    match source {
        EventSource::Solver(config) => config.title(),
        EventSource::Making(recording) => recording.recipe.algorithm.name().into(),
        EventSource::Replay(_, name) => tr!("top-replay", name = name),
    }
}
