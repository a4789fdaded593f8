//! Guesses the ends from the border, and tests the guess against the rest of the file.

use std::collections::BTreeSet;

use super::Placer;
use crate::format::candidate::EndRule;
use crate::format::lexicon::Hint;
use crate::format::statements::places::{Naming, Place};
use crate::format::symbols::Id;
use crate::format::{Role, Side, costs};
use crate::maze::Pos;
use crate::text::{count, tr};

impl Placer<'_> {
    /// Guesses the missing ends from the shape of the border, and asks where the file gives a reason to doubt that.
    pub(super) fn by_border(&mut self) {
        if self.ends.is_complete() {
            return;
        }
        if let Some(id) = self.unused_marker() {
            let cause = tr!("read-unused-marker", symbol = self.symbols.name(id));
            self.remarks.ask(cause, tr!("read-give-ends"), self.symbols.places(id).next());
        }
        let has_own_end = self.ends.start.is_some() && self.options.start.is_none()
            || !self.ends.goals.is_empty() && self.options.goals.is_empty();
        let fits_known_end = self.guess_by_border();
        if !self.ends.is_complete() {
            return;
        }
        let stated = &self.parsed.statements;
        // With no partner, an A may be the arrival, and an S the way out.
        let has = |name| self.symbols.find(name).is_some_and(|id| self.roles.markers.start.contains(&id));
        let may_be_goal = stated.called(Role::Start).is_empty() && (has("a") || has("s") && stated.has_e_for_entrance);
        if has_own_end && (!fits_known_end || may_be_goal && self.options.goals.is_empty()) {
            self.remarks.ask(tr!("read-one-end-only"), tr!("read-give-ends"), None);
        }
        // The border is a poor guide where the code speaks of another floor cell.
        let mut mentioned = stated.mentions.iter().map(|&[row, col]| Pos::new(row, col));
        if let Some(pos) =
            mentioned.find(|&pos| self.is_open(pos) && Some(pos) != self.ends.start && !self.is_goal(pos))
        {
            self.remarks.ask(tr!("read-cell-mentioned", cell = self.show(pos)), tr!("read-give-ends"), None);
        }
    }

    /// Asks if the words name a place, and the ends are not there.
    pub(super) fn test_by_words(&mut self, is_guessed: bool) {
        let namings = &self.parsed.statements.places;
        if namings.is_empty() || !self.ends.is_complete() {
            return;
        }
        let places = [self.places_of(self.ends.start.into_iter()), self.places_of(self.ends.goals(self.symbols))];
        let has_two_gaps = self.gaps().count() == 2;
        let is_flagged = [self.options.start.is_some(), !self.options.goals.is_empty()];
        // Stated numbers outweigh words, unless they may count from the bottom.
        let counts = |naming: &&Naming| {
            (is_guessed || naming.place == Place::BOTTOM_LEFT)
                && (!naming.is_vague || has_two_gaps)
                && naming.end.is_none_or(|end| !is_flagged[end])
        };
        if let Some(naming) = namings.iter().filter(counts).find(|naming| !naming.fits(&places)) {
            self.remarks.ask(tr!("read-place-named", words = naming.words.as_str()), tr!("read-give-ends"), None);
        }
    }

    /// The places that can mean one of `cells`: its quarter of the grid, and a side in which it is the only gap.
    fn places_of(&self, cells: impl Iterator<Item = Pos>) -> BTreeSet<Place> {
        let sides = Place::SIDES.map(|(side, place)| (Vec::from_iter(self.gaps_in(side).take(2)), place));
        let places = cells.flat_map(|pos| {
            let corner = Place::corner_near(pos, [self.symbols.rows, self.symbols.cols]);
            sides.iter().filter(move |(gaps, _)| *gaps == [pos]).map(|&(_, side)| side).chain([corner])
        });
        places.collect()
    }

    /// A symbol that stands in one cell, and has no role that explains it.
    fn unused_marker(&self) -> Option<Id> {
        self.symbols.ids().into_iter().find(|&id| {
            let is_cost = self.parsed.footer.has_costs && costs::terrain(id).is_some();
            let is_under_flag = self.options.positions().any(|pos| self.symbols.get(pos) == Some(id));
            let has_role =
                is_cost || is_under_flag || self.roles.walls.contains(&id) || self.roles.markers.contains(id);
            self.symbols.count(id) == 1 && self.symbols.hint(id) > Hint::Zero && !has_role
        })
    }

    /// Fills in the missing ends. It returns whether an end that was known already fits the guess.
    fn guess_by_border(&mut self) -> bool {
        let gaps: Vec<Pos> = self.gaps().collect();
        if let Some((start, goal, why)) = self.usual_ends(&gaps) {
            // Outside native text, a goal that stands where starts stand may be an entry.
            let is_backwards = self.is_goal(start);
            let fits = [Some(start), Some(goal)].contains(&self.ends.start) || self.is_goal(goal);
            self.guess(Some(start), Some(goal), why);
            return if is_backwards { self.parsed.is_own } else { fits };
        }
        let is_walled = gaps.len() * 4 <= self.symbols.border().count();
        if self.ends.start.is_some() {
            self.ends.goals = self.exits(Side::Border);
            if !self.ends.goals.is_empty() {
                self.remarks.guess(tr!("read-any-exit", exits = count(self.ends.goals.len())));
            }
        } else if let [&gap] = gaps.iter().filter(|&&pos| !self.is_goal(pos)).collect::<Vec<_>>()[..]
            && !self.ends.goals.is_empty()
        {
            self.guess(Some(gap), None, tr!("read-why-gap"));
            // Where the walls are not `#`, an E with no S is as often the entry.
            return is_walled && (self.roles.walls == b"#" || self.symbols.find("e").is_none());
        }
        is_walled
    }

    /// The start and the goal that a border with these `gaps` suggests, and why.
    fn usual_ends(&self, gaps: &[Pos]) -> Option<(Pos, Pos, String)> {
        let ([first, last], first_arrow) = (self.symbols.corners(), self.parsed.statements.first_arrow);
        match *gaps {
            _ if self.ends.start.is_some() && !self.roles.markers.start.is_empty() => None,
            [goal, start] if first_arrow == Some(Role::Goal) => Some((start, goal, tr!("read-why-gaps"))),
            _ if first_arrow.is_some() && gaps.len() != 2 => None,
            _ if first != last && self.is_open(first) && self.is_open(last) => {
                Some((first, last, tr!("read-why-corners")))
            }
            [start, goal] if start.distance(goal) > 1 => Some((start, goal, tr!("read-why-gaps"))),
            [] if self.parsed.ends == EndRule::CornerRooms => {
                Some((Pos::new(last.row - 1, last.col - 1), Pos::new(1, 1), tr!("read-why-corner-rooms")))
            }
            _ => None,
        }
    }
}
