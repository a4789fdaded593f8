//! What a search has just done and why, in words.
//!
//! The sentences that differ from one method to another are named in its description, so nothing here knows a method.

mod frames;
mod mistakes;

pub use self::frames::{FrameWords, call};
use crate::maze::{Cell, Coords, Dir};
use crate::solver::{Event, EventKind, Finds, Solver, Verdict, Way};
use crate::text::{self, count, tr};
use crate::timeline::{Number, Timeline};

/// A number with more digits is shortened in a caption.
pub const MOST_DIGITS: usize = 18;

/// The columns that surely fit in two lines of 80, when they are broken between words.
const TWO_LINES: usize = 146;

/// Tells of one timeline.
pub struct Narrator<'a> {
    /// The search.
    pub timeline: &'a Timeline,
    /// How cells are written.
    pub coords: Coords,
    /// Whether the maze was drawn with thin walls, so that lengths are given in rooms too.
    pub thin_walls: bool,
    /// The moves of the maze's shortest solution, if that is known yet.
    pub shortest: Option<usize>,
}

impl Narrator<'_> {
    /// One or two sentences on the latest event.
    pub fn latest(&self) -> String {
        let solver = self.solver();
        let Some(event) = solver.latest() else {
            let order: Vec<_> = solver.config().order.dirs().iter().map(ToString::to_string).collect();
            return tr!("step-ready", cell = self.cell(solver.maze().start()), order = text::list(&order));
        };
        match event.kind {
            EventKind::Push => self.after_refusals(event, self.push(event)),
            EventKind::Prune => self.after_refusals(event, self.about("step-prune", event)),
            EventKind::Mark => self.before_ways(event, self.mark(event)),
            EventKind::Visit => self.before_ways(event, self.about(solver.description().sentences.visit, event)),
            EventKind::Backtrack => self.backtrack(event),
            EventKind::Solution => self.solution(event),
            EventKind::Done => self.done(),
        }
    }

    /// The same for a replay of the file `name`. `lines` has the line of that file for each act.
    pub fn replayed(&self, name: &str, lines: &[u32]) -> String {
        let (Some(event), Some(played)) = (self.solver().latest(), self.solver().acts_played()) else {
            return tr!("replayed-ready", name = name);
        };
        let line = lines[played - 1];
        let (cell, length) = (self.cell(event.cell), self.length(event.depth as usize));
        match event.kind {
            EventKind::Solution => tr!("replayed-report", line = line, cell = cell, length = length),
            EventKind::Backtrack => tr!("replayed-leave", line = line, cell = cell),
            _ => tr!("replayed-enter", line = line, cell = cell, depth = event.depth),
        }
    }

    /// A path's length: `14 moves`, or `14 moves through 7 rooms`.
    fn length(&self, moves: usize) -> String {
        if self.thin_walls {
            tr!("length-in-rooms", moves = count(moves), rooms = count(self.solver().maze().rooms_on(moves)))
        } else {
            tr!("length-in-moves", moves = count(moves))
        }
    }

    fn solver(&self) -> &Solver {
        self.timeline.solver()
    }

    fn cell(&self, cell: Cell) -> String {
        self.coords.show(self.solver().maze().pos(cell))
    }

    /// The sentence `id`, which may use any fact about `event`.
    fn about(&self, id: &str, event: Event) -> String {
        let (solver, Event { cell, depth, .. }) = (self.solver(), event);
        let (distance, mark) = (solver.distance(cell), event.overwrote().or(solver.mark(cell)).unwrap_or(0));
        let dir = solver.reached_by(cell).map(|dir| dir.to_string()).unwrap_or_default();
        let from = solver.walk().and_then(|walk| walk.cell_at((depth as usize).checked_sub(1)?));
        tr!(
            id,
            from = from.map(|from| self.cell(from)).unwrap_or_default(),
            cell = self.cell(cell),
            depth = depth,
            distance = distance,
            sum = depth + distance,
            mark = mark,
            dir = dir
        )
    }

    fn push(&self, event: Event) -> String {
        let sentences = self.solver().description().sentences;
        let id = match self.solver().mark(event.cell) {
            _ if event.depth == 0 => sentences.push_start,
            None => sentences.push,
            Some(mark) if mark == event.depth => "step-push-tie",
            Some(_) => sentences.push_again,
        };
        self.about(id, event)
    }

    fn mark(&self, event: Event) -> String {
        let id = match event.overwrote() {
            None => self.solver().description().sentences.mark,
            Some(old) if old == event.depth => "step-mark-again",
            Some(_) => "step-mark-overwrite",
        };
        self.about(id, event)
    }

    fn backtrack(&self, Event { cell, depth, .. }: Event) -> String {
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
        let action = tr!(solver.description().sentences.leave, back = back);
        let told = |id: &str| {
            let why = tr!(id, cell = self.cell(cell), reasons = self.reasons(&refusals, depth + 1));
            tr!("two-sentences", first = why, second = action)
        };
        if_it_fits(told(full)).unwrap_or_else(|| told(brief))
    }

    /// `sentence`, after one on the neighbours that were refused on the way to `event`.
    fn after_refusals(&self, event: Event, sentence: String) -> String {
        match &self.solver().refusals()[..] {
            [] => sentence,
            refusals => {
                let reasons = self.reasons(refusals, event.depth);
                if_it_fits(tr!("step-after-refusals", reasons = reasons, sentence = sentence)).unwrap_or(sentence)
            }
        }
    }

    /// `sentence`, and one on where the search can go from a cell at which it has just arrived.
    fn before_ways(&self, event: Event, sentence: String) -> String {
        let solver = self.solver();
        let id = match (solver.ways_left(event.cell), event.kind) {
            _ if !solver.has_arrived() || solver.ends_at(event.cell) => return sentence,
            (0, EventKind::Visit) => "step-nothing-to-push",
            (_, EventKind::Visit) => "step-neighbours-to-push",
            (0, _) => "step-no-way-on",
            (1, _) => return sentence,
            (_, _) => "step-fork",
        };
        tr!("two-sentences", first = sentence, second = tr!(id, ways = count(solver.ways_left(event.cell))))
    }

    /// Why these neighbours, which would have had this depth, were not entered.
    fn reasons(&self, refusals: &[Way], depth: u32) -> String {
        let id_of = |way: &Way| match way.verdict {
            Verdict::Marked(_) => self.solver().description().sentences.refused,
            Verdict::Wall => "refused-wall",
            Verdict::Outside => "refused-outside",
            _ => "refused-on-path",
        };
        // The marks come first: they are the lesson, and a narrow screen cuts off the end.
        let ids = [self.solver().description().sentences.refused, "refused-wall", "refused-outside", "refused-on-path"];
        let clauses = ids.into_iter().filter_map(|id| {
            let ways: Vec<&Way> = refusals.iter().filter(|way| id_of(way) == id).collect();
            let mark = self.solver().mark(ways.first()?.cell).unwrap_or(0);
            let sides: Vec<_> = ways.iter().map(|way| tr!("side", letter = way.dir.letter(), dir = way.dir)).collect();
            Some(tr!(id, sides = text::list(&sides), number = count(ways.len()), depth = depth, mark = mark))
        });
        clauses.reduce(|first, second| tr!("two-clauses", first = first, second = second)).unwrap_or_default()
    }

    fn solution(&self, event: Event) -> String {
        let mut earlier = self.timeline.solutions().iter().rev().skip(1);
        let (id, other) = match earlier.next().map(|before| before.shortest as usize) {
            _ if self.solver().config().reports_dead_ends() => ("step-solution-with-dead-ends", 0),
            // A leap may have passed better solutions, so the best that was seen says nothing.
            _ if self.timeline.step().is_relative() => match self.shortest {
                Some(shortest) => ("step-solution-and-shortest", shortest),
                None => ("step-solution", 0),
            },
            None => ("step-solution", 0),
            Some(best) if best > event.depth as usize => ("step-solution-better", best),
            Some(best) if best == event.depth as usize => ("step-solution-as-short", best),
            Some(best) => ("step-solution-longer", best),
        };
        let number = self.timeline.number().map(|number| number.fitted(20)).unwrap_or_default();
        let (cell, length) = (self.cell(event.cell), self.length(event.depth as usize));
        tr!(id, cell = cell, number = number, length = length, other = count(other))
    }

    fn done(&self) -> String {
        if self.solver().config().mistake().is_some() {
            return self.score(None);
        }
        let Some(number) = self.timeline.number() else { return tr!("done-no-solution") };
        let moves = self.timeline.best().map_or(0, <[Dir]>::len);
        let length = self.length(moves);
        match self.solver().description().finds {
            Finds::EverySolution => self.done_with_all(&number),
            Finds::EveryDistance | Finds::EveryShortest => tr!("done-marks-final", length = length),
            Finds::OneShortest => tr!("done-none-shorter", length = length),
            _ => match self.shortest.filter(|&shortest| shortest != moves) {
                Some(shortest) => tr!("done-first-misses", length = length, shortest = shortest),
                None => tr!("done-first", length = length),
            },
        }
    }

    fn done_with_all(&self, last: &Number) -> String {
        let all = match last {
            Number::Nth(total) if *total == 1_u8.into() => tr!("done-all-one"),
            Number::Nth(total) => tr!("done-all-counted", total = text::fitted(&total.to_string(), 30)),
            Number::BeforeLast(_) => tr!("done-all"),
        };
        let Some(shortest) = self.shortest else { return all };
        tr!("two-sentences", first = all, second = tr!("done-shortest", length = self.length(shortest)))
    }
}

/// The maze shows the refused ways too, so a sentence can do without them where it would be too long.
fn if_it_fits(sentence: String) -> Option<String> {
    (text::width(&sentence) <= TWO_LINES).then_some(sentence)
}

/// `marks urdl · step 63 · solution 2 · 13 moves`, to put with a picture. After a leap the step is unknown, and left out.
pub fn caption(timeline: &Timeline, solver: impl ToString) -> String {
    let mut facts = vec![solver.to_string()];
    facts.extend((!timeline.step().is_relative()).then(|| tr!("export-caption-step", step = timeline.step())));
    match (timeline.solutions().back().zip(timeline.number()), timeline.is_done()) {
        (None, false) => {}
        (None, true) => facts.push(tr!("export-caption-done-unsolved")),
        (Some((latest, _)), true) => facts.push(tr!("export-caption-done", moves = count(latest.shortest))),
        (Some((latest, number)), false) => {
            facts.push(tr!("export-caption-solution", number = number.fitted(MOST_DIGITS)));
            facts.extend(
                timeline.is_on(EventKind::Solution).then(|| tr!("length-in-moves", moves = count(latest.moves))),
            );
        }
    }
    facts.join(" · ")
}
