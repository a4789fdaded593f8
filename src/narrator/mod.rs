//! What a search has just done and why, in words.
//!
//! The sentences that differ from one method to another are named in its description, so nothing here knows a method.

mod frames;
mod hand;
mod making;
mod mistakes;

pub use self::frames::{FrameWords, call};
pub use self::making::rooms_in;
use crate::maze::{Cell, Coords, Cost, Dir, Maze, Moves};
use crate::solver::{Event, EventKind, Finds, Outlook, Real, Solver, Verdict, Wave, Way};
use crate::text::{self, count, tr};
use crate::timeline::{Number, Timeline};

/// A number with more digits is shortened in a caption.
pub const MOST_DIGITS: usize = 18;

/// A sentence should fit two lines of this width: a terminal of 80 columns, less its margins.
const LINE_COLUMNS: usize = 78;

/// Tells of one timeline.
pub struct Narrator<'a> {
    /// The search.
    pub timeline: &'a Timeline,
    /// How cells are written.
    pub coords: Coords,
    /// Whether the maze was drawn with thin walls, so that lengths are given in rooms too.
    pub thin_walls: bool,
    /// The moves of the maze's shortest solution, if that is known yet.
    pub shortest: Option<&'a [Dir]>,
}

impl Narrator<'_> {
    /// One or two sentences on the latest event.
    pub fn latest(&self) -> String {
        let solver = self.solver();
        if let Some(making) = solver.making() {
            return making::latest(making, self.coords);
        }
        let Some(event) = solver.latest() else {
            let order: Vec<_> = solver.config().order.dirs().iter().map(ToString::to_string).collect();
            return tr!(
                solver.description().sentences.ready,
                cell = self.cell(solver.maze().start()),
                order = text::list(&order)
            );
        };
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

    /// A sentence on the latest event in a replay of the file `name`. `lines` has the line of that file for each act.
    pub fn replayed(&self, name: &str, lines: &[u32]) -> String {
        let (Some(event), Some(played)) = (self.solver().latest(), self.solver().acts_played()) else {
            return tr!("replayed-ready", name = name);
        };
        let line = lines[played - 1];
        let (cell, length) = (self.cell(event.cell), self.length(event.depth as usize, self.solver().cost()));
        match event.kind {
            EventKind::Solution => tr!("replayed-report", line = line, cell = cell, length = length),
            EventKind::Backtrack => tr!("replayed-leave", line = line, cell = cell),
            _ => tr!("replayed-enter", line = line, cell = cell, depth = event.depth),
        }
    }

    /// A path's length: `14 moves`, `14 moves through 7 rooms`, or `14 moves at a cost of 20`.
    fn length(&self, moves: usize, cost: Cost) -> String {
        if self.solver().maze().is_weighted() {
            tr!("length-and-cost", moves = count(moves), cost = cost)
        } else if self.thin_walls {
            tr!("length-in-rooms", moves = count(moves), rooms = count(self.solver().maze().rooms_on(moves)))
        } else {
            tr!("length-in-moves", moves = count(moves))
        }
    }

    fn length_of(&self, path: &[Dir]) -> String {
        self.length(path.len(), self.solver().maze().cost(path))
    }

    /// What another path is compared by: `13`, or `a cost of 15`.
    fn measure(&self, cost: Cost) -> String {
        if self.solver().maze().is_weighted() { tr!("measure-cost", cost = cost) } else { text::grouped(cost) }
    }

    /// The cost of the maze's shortest solution, if that is known yet.
    fn least(&self) -> Option<Cost> {
        self.shortest.map(|path| self.solver().maze().cost(path))
    }

    fn solver(&self) -> &Solver {
        self.timeline.solver()
    }

    fn cell(&self, cell: Cell) -> String {
        self.coords.show(self.solver().maze().pos(cell))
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
            wave = wave_name(solver, cell),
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

    fn solution(&self, event: Event) -> String {
        let mut earlier = self.timeline.solutions().iter().rev().skip(1);
        let cost = self.solver().cost();
        let (id, other) = match earlier.next().map(|before| before.least) {
            _ if self.solver().config().reports_dead_ends() => ("step-solution-with-dead-ends", cost),
            // A leap may have passed better solutions, so the best that was seen says nothing.
            _ if self.timeline.step().is_relative() => match self.least() {
                Some(least) => ("step-solution-and-shortest", least),
                None => ("step-solution", cost),
            },
            None if event.depth == 0 => ("step-solution", cost),
            None => (self.solver().description().sentences.solution, cost),
            Some(best) if best > cost => ("step-solution-better", best),
            Some(best) if best == cost => ("step-solution-as-short", best),
            Some(best) => ("step-solution-longer", best),
        };
        let number = self.timeline.number().map(|number| number.fitted(20)).unwrap_or_default();
        let (cell, length) = (self.cell(event.cell), self.length(event.depth as usize, cost));
        let head = self.cell(self.solver().head().unwrap_or(event.cell));
        tr!(id, cell = cell, head = head, number = number, length = length, other = self.measure(other))
    }

    fn done(&self) -> String {
        if self.solver().config().mistake().is_some() {
            return self.score(None);
        }
        let Some(number) = self.timeline.number() else {
            return match (self.solver().config().can_miss(), self.shortest) {
                (false, _) => tr!("done-no-solution"),
                (true, None) => tr!("done-gives-up"),
                (true, Some(shortest)) => tr!("done-gives-up-wrongly", length = self.length_of(shortest)),
            };
        };
        let (maze, best) = (self.solver().maze(), self.timeline.best().unwrap_or_default());
        let (length, missed) = (self.length_of(best), self.least().filter(|&least| least != maze.cost(best)));
        match self.solver().description().finds {
            _ if self.solver().config().can_overestimate(maze.moves()) => match (self.least(), missed) {
                (_, Some(least)) => {
                    let excess = Real::excess(maze.cost(best), least);
                    tr!("done-overestimate-misses", length = length, least = self.measure(least), excess = excess)
                }
                (Some(_), None) => tr!("done-overestimate-lucky", length = length),
                (None, None) => tr!("done-overestimate", length = length),
            },
            Finds::FirstShortest => tr!("done-within-bound", length = length, rounds = count(self.solver().rounds())),
            Finds::EverySolution => self.done_with_all(&number),
            Finds::EveryDistance | Finds::EveryShortest => tr!("done-marks-final", length = length),
            Finds::OneShortest => tr!("done-none-shorter", length = length),
            Finds::FewestMoves => match missed {
                _ if !maze.is_weighted() => tr!("done-none-shorter", length = length),
                Some(least) => tr!("done-fewest-misses", length = length, least = least),
                None => tr!("done-fewest", length = length),
            },
            _ => match missed {
                Some(least) if maze.is_weighted() => tr!("done-first-costs-more", length = length, least = least),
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
        tr!("two-sentences", first = all, second = tr!("done-shortest", length = self.length_of(shortest)))
    }
}

/// What selects the words for the wave of `cell` in the catalogue.
pub(crate) fn wave_name(solver: &Solver, cell: Cell) -> &'static str {
    if solver.wave(cell) == Some(Wave::Goals) { "goals" } else { "start" }
}

/// The maze shows the refused ways too, so a sentence can do without them where it would be too long.
fn if_it_fits(sentence: String) -> Option<String> {
    let lines = text::wrap(&sentence, LINE_COLUMNS).len();
    (lines <= 2).then_some(sentence)
}

/// `done · best 13 moves`. A path that may not be the best is only said to be found.
pub(crate) fn caption_of_result(solver: &Solver, moves: usize, cost: Cost) -> String {
    let id = match (solver.may_miss_the_best(), solver.maze().is_weighted()) {
        (false, false) => "export-caption-done",
        (false, true) => "caption-done-and-cost",
        (true, false) => "caption-found",
        (true, true) => "caption-found-and-cost",
    };
    tr!(id, moves = count(moves), cost = cost)
}

/// `marks urdl · step 63 · solution 2 · 13 moves`, to put with a picture. After a leap the step is unknown, and left out.
pub fn caption(timeline: &Timeline, solver: impl ToString) -> String {
    if let Some(making) = timeline.solver().making() {
        return format!("{} · {}", making::recipe_in_words(making), tr!("export-caption-step", step = timeline.step()));
    }
    let maze = timeline.solver().maze();
    let (mut facts, is_weighted) = (vec![with_moves(solver.to_string(), maze.moves())], maze.is_weighted());
    facts.extend((!timeline.step().is_relative()).then(|| tr!("export-caption-step", step = timeline.step())));
    match (timeline.solutions().back().zip(timeline.number()), timeline.is_done()) {
        (None, false) => {}
        // A leap has passed over solutions, so the best of them is unknown.
        (_, true) if timeline.step().is_relative() && timeline.number().is_some() => facts.push(tr!("top-done")),
        (None, true) if timeline.solver().config().can_miss() => facts.push(tr!("caption-done-none-found")),
        (None, true) => facts.push(tr!("export-caption-done-unsolved")),
        (Some((latest, _)), true) => {
            facts.push(caption_of_result(timeline.solver(), latest.shortest as usize, latest.least))
        }
        (Some((latest, number)), false) => {
            facts.push(tr!("export-caption-solution", number = number.fitted(MOST_DIGITS)));
            let length = if is_weighted { "length-and-cost" } else { "length-in-moves" };
            facts.extend(
                timeline
                    .is_on(EventKind::Solution)
                    .then(|| tr!(length, moves = count(latest.moves), cost = latest.cost)),
            );
        }
    }
    facts.join(" · ")
}

/// `shortest path · 14 moves`, to put with a picture of that path.
pub fn caption_of_shortest(maze: &Maze, path: &[Dir]) -> String {
    let id = if maze.is_weighted() { "export-caption-cheapest" } else { "export-caption-shortest" };
    with_moves(tr!(id, moves = count(path.len()), cost = maze.cost(path)), maze.moves())
}

/// Part of a caption, and after it the kind of moves, unless they are the usual four.
pub(crate) fn with_moves(details: String, moves: Moves) -> String {
    let id = match moves {
        Moves::Four => return details,
        Moves::Eight => "top-with-moves-8",
        Moves::Octile => "top-with-moves-octile",
        Moves::DownRight => "top-with-moves-down-right",
    };
    tr!(id, details = details)
}
