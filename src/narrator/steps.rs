//! The sentence on each step of a search, with the ways that it refused and those that it has left.

use super::Narrator;
use crate::solver::{Event, EventKind, Outlook, Verdict, Wave, Way};
use crate::text::{self, count, tr};

/// A sentence should fit two lines of this width: a terminal of 80 columns, less its margins.
const LINE_COLUMNS: usize = 78;

impl Narrator<'_> {
    pub(super) fn step(&self, event: Event) -> String {
        let solver = self.solver();
        match event.kind {
            EventKind::Push | EventKind::Backtrack if let Some(sentence) = self.turn(event) => sentence,
            EventKind::Push => self.after_refusals(event, self.push(event)),
            EventKind::Prune => self.after_refusals(event, self.about("step-prune", event)),
            EventKind::Mark => self.before_ways(event, self.mark(event)),
            EventKind::Visit => self.before_ways(event, self.about(solver.description().sentences.visit, event)),
            EventKind::Backtrack => self.backtrack(event),
            EventKind::Solution => self.solution(event),
            EventKind::Done => self.done(),
        }
    }

    /// The cell below that of `event` on the stack, if there is one.
    fn caller(&self, event: Event) -> String {
        let below = self.solver().walk().and_then(|walk| walk.cell_at((event.depth as usize).checked_sub(1)?));
        below.map(|cell| self.cell(cell)).unwrap_or_default()
    }

    /// The sentence `id`, which may use any fact about `event`.
    fn about(&self, id: &str, event: Event) -> String {
        let (solver, cell) = (self.solver(), event.cell);
        let mark = event.overwrote().or(solver.mark(cell)).unwrap_or_default();
        let Outlook { g, h, f } = solver.outlook_at(cell, solver.new_mark().unwrap_or_default());
        let dir = solver.reached_by(cell).map(|dir| dir.to_string()).unwrap_or_default();
        tr!(
            solver.worded(id),
            from = self.caller(event),
            cell = self.cell(cell),
            depth = solver.numbered(g),
            first = solver.marks_from(),
            distance = h,
            sum = f,
            bound = solver.bound().unwrap_or_default(),
            wave = if solver.wave(cell) == Some(Wave::Goals) { "goals" } else { "start" },
            mark = solver.numbered(mark),
            dir = dir
        )
    }

    fn push(&self, event: Event) -> String {
        let sentences = self.solver().description().sentences;
        let id = match self.solver().mark(event.cell) {
            _ if event.depth == 0 && self.solver().rounds() > 1 => "step-raise-bound",
            _ if event.depth == 0 => sentences.push_start,
            None => sentences.push,
            mark if mark == self.solver().new_mark() => "step-push-tie",
            Some(_) => sentences.push_again,
        };
        self.about(id, event)
    }

    fn mark(&self, event: Event) -> String {
        let id = match event.overwrote() {
            None => self.solver().description().sentences.mark,
            old if old == self.solver().new_mark() => "step-mark-again",
            Some(_) => "step-mark-overwrite",
        };
        self.about(id, event)
    }

    fn backtrack(&self, Event { cell, .. }: Event) -> String {
        let (solver, refusals) = (self.solver(), self.solver().refusals());
        let (full, brief) = match refusals.len() {
            _ if solver.ends_at(cell) => ("step-leave-goal", "step-leave-goal"),
            0 => ("step-leave-all-tried", "step-leave-all-tried"),
            _ if solver.has_left_dead_end() => ("step-leave-dead-end", "step-leave-dead-end-briefly"),
            _ => ("step-leave-no-more", "step-leave-all-tried"),
        };
        let back = match solver.head() {
            Some(caller) => tr!("return-to-caller", cell = self.cell(caller)),
            None => tr!("return-from-first"),
        };
        let action = tr!(solver.worded(solver.description().sentences.leave), back = back);
        let told = |id: &str, refusals: &[Way]| {
            let why = tr!(id, cell = self.cell(cell), reasons = self.reasons(refusals));
            tr!("two-sentences", first = why, second = action)
        };
        // Where not all reasons fit, those about marks stay: the walls can be seen.
        let by_marks: Vec<Way> =
            refusals.iter().copied().filter(|way| matches!(way.verdict, Verdict::Marked(_))).collect();
        if_it_fits(told(full, &refusals))
            .or_else(|| if_it_fits(told(full, &by_marks)).filter(|_| !by_marks.is_empty()))
            .unwrap_or_else(|| told(brief, &[]))
    }

    /// `sentence`, after one on the neighbours that were refused on the way to `event`.
    fn after_refusals(&self, event: Event, sentence: String) -> String {
        match &self.solver().refusals()[..] {
            [] => sentence,
            refusals => {
                let (from, reasons) = (self.caller(event), self.reasons(refusals));
                if_it_fits(tr!("step-after-refusals", from = from, reasons = reasons, sentence = sentence))
                    .unwrap_or(sentence)
            }
        }
    }

    /// `sentence`, and one on where the search can go from a cell at which it has just arrived.
    fn before_ways(&self, event: Event, sentence: String) -> String {
        let solver = self.solver();
        let id = match (solver.ways_left(event.cell), event.kind) {
            _ if !solver.has_arrived() || solver.ends_at(event.cell) => return sentence,
            _ if solver.have_waves_met() => "step-wave-touches",
            (0, _) => solver.description().sentences.no_way_on,
            (1, EventKind::Mark) => return sentence,
            (_, _) => solver.description().sentences.ways_on,
        };
        tr!("two-sentences", first = sentence, second = tr!(id, ways = count(solver.ways_left(event.cell))))
    }

    /// Why these neighbours were not entered.
    fn reasons(&self, refusals: &[Way]) -> String {
        let id_of = |way: &Way| match way.verdict {
            Verdict::Marked(_) => self.solver().description().sentences.refused,
            Verdict::TooFar => "refused-too-far",
            Verdict::Wall => "refused-wall",
            Verdict::Corner => "refused-corner",
            Verdict::Outside => "refused-outside",
            _ => "refused-on-path",
        };
        // The marks come first: they are the lesson, and a narrow screen cuts off the end.
        let marked = self.solver().description().sentences.refused;
        let ids = [marked, "refused-too-far", "refused-wall", "refused-corner", "refused-outside", "refused-on-path"];
        let clauses = ids.into_iter().filter_map(|id| {
            let ways: Vec<&Way> = refusals.iter().filter(|way| id_of(way) == id).collect();
            let mark = self.solver().mark(ways.first()?.cell).unwrap_or_default();
            let depth = self.solver().refused_mark(*ways[0]).unwrap_or_default();
            let sides: Vec<_> = ways.iter().map(|way| tr!("side", letter = way.dir.name(), dir = way.dir)).collect();
            let id = self.solver().worded(id);
            Some(tr!(
                id,
                sides = text::list(&sides),
                number = count(ways.len()),
                depth = self.solver().numbered(depth),
                mark = self.solver().numbered(mark),
                bound = self.solver().bound().unwrap_or_default()
            ))
        });
        clauses.reduce(|first, second| tr!("two-clauses", first = first, second = second)).unwrap_or_default()
    }
}

/// The maze shows the refused ways too, so a sentence can do without them where it would be too long.
fn if_it_fits(sentence: String) -> Option<String> {
    let lines = text::wrap(&sentence, LINE_COLUMNS).len();
    (lines <= 2).then_some(sentence)
}
