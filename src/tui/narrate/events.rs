//! One sentence on the latest event.

use crate::maze::{Cell, Coords, Dir};
use crate::solver::{Event, EventKind, Method, QueueSearch, Solver, Verdict, Walk};
use crate::text::{self, counted, grouped, sentence};
use crate::timeline::{Number, Timeline};
use crate::tui::session::EventSource;

pub struct Narrator<'a> {
    pub timeline: &'a Timeline,
    pub coords: Coords,
    /// The length of a shortest solution, if there is one and it is known.
    pub least_moves: Option<usize>,
    pub thin_walls: bool,
}

/// `a`, `a and b`, `a, b and c`.
fn listed(items: &[&str]) -> String {
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// What the timeline has just done, and why.
pub fn latest(narrator: &Narrator, source: &EventSource) -> String {
    let timeline = narrator.timeline;
    match (source, timeline.solver(), timeline.solver().latest()) {
        (EventSource::Replay(_, name), _, None) => format!("Ready to play what {name} did."),
        (EventSource::Replay(replay, _), Solver::Script(script), Some(event)) => match event.kind {
            EventKind::Done => sentence(&replay.ending.sentence),
            _ => format!("Line {}: {}", replay.lines[script.played() - 1], narrator.scripted(event)),
        },
        (.., None) => narrator.ready(),
        (.., Some(event)) if event.kind == EventKind::Solution => narrator.solution(event),
        (.., Some(event)) if event.kind == EventKind::Done => narrator.done(),
        (_, Solver::Queue(search), Some(event)) => narrator.queued(search, event),
        (_, Solver::Walk(walk), Some(event)) => narrator.walked(walk, event),
        (_, Solver::Script(script), Some(event)) => narrator.walked(script, event),
    }
}

impl Narrator<'_> {
    fn at(&self, cell: Cell) -> String {
        self.coords.show(self.timeline.solver().maze().pos(cell))
    }

    fn method(&self) -> Method {
        self.timeline.solver().config().method
    }

    /// A path's length, also in rooms where the file has thin walls.
    fn length(&self, moves: usize) -> String {
        let rooms = || format!(" through {}", counted(self.timeline.solver().maze().rooms_on(moves), "room"));
        counted(moves, "move") + &self.thin_walls.then(rooms).unwrap_or_default()
    }

    fn ready(&self) -> String {
        let solver = self.timeline.solver();
        let order = solver.config().order.dirs().map(Dir::name);
        format!("Ready at {}. From each cell it will try {}.", self.at(solver.maze().start()), listed(&order))
    }

    fn solution(&self, event: Event) -> String {
        let number = self.timeline.number().map_or(String::new(), |number| number.fitted(20));
        let found = self.timeline.solutions();
        let verdict = match (found.back(), found.len().checked_sub(2).map(|before| found[before])) {
            _ if self.timeline.step().is_relative() => {
                self.least_moves.map_or(String::new(), |least| format!("; the shortest has {}", grouped(least)))
            }
            (Some(this), Some(before)) if this.is_better => format!(", which beats {}", grouped(before.shortest)),
            (Some(this), Some(_)) if this.moves == this.shortest => ", as short as the best so far".into(),
            (Some(this), Some(_)) => format!("; the best so far has {}", grouped(this.shortest)),
            _ => String::new(),
        };
        format!(
            "{} is a goal: solution {number} has {}{verdict}.",
            self.at(event.cell),
            self.length(event.depth as usize)
        )
    }

    fn done(&self) -> String {
        let Some(number) = self.timeline.number() else { return "Done: there is no solution.".into() };
        let best = self.timeline.best().map_or(String::new(), |best| self.length(best.len()));
        let least = self.least_moves;
        match self.method() {
            Method::Backtrack => {
                let all = match &number {
                    Number::Nth(total) if total.bits() == 1 => ", and there is just one".into(),
                    Number::Nth(total) => format!(", and there are {}", text::fitted(&total.to_string(), 30)),
                    Number::BeforeLast(_) => String::new(),
                };
                let shortest = least.map(|moves| format!(" The shortest has {}.", self.length(moves)));
                format!(
                    "Done: the stack is empty, so every solution has been met{all}.{}",
                    shortest.unwrap_or_default()
                )
            }
            Method::Marks => format!("Done: no mark can be bettered, so the best path, {best}, is a shortest."),
            Method::Bfs | Method::Astar => {
                format!("Done: no shorter path could still be waiting, so {best} is the least.")
            }
            Method::Dfs | Method::Greedy => match least {
                Some(least) if Some(least) != self.timeline.best().map(<[Dir]>::len) => {
                    format!("Done: it stops at its first solution, {best}, and misses one of {least}.")
                }
                _ => format!("Done: it stops at its first solution, {best}."),
            },
        }
    }

    fn scripted(&self, event: Event) -> String {
        let at = self.at(event.cell);
        match event.kind {
            EventKind::Solution => format!("it reports a path to {at}, of {}.", self.length(event.depth as usize)),
            EventKind::Backtrack => format!("it leaves {at}."),
            _ => format!("it enters {at}, at depth {}.", event.depth),
        }
    }

    /// Why these neighbours, which would have had this depth, were not entered.
    fn reasons(&self, refusals: &[(Dir, Cell, Verdict)], depth: u32) -> Vec<String> {
        let kinds = [
            (Verdict::Wall, "is a wall", "are walls"),
            (Verdict::Outside, "is outside", "are outside"),
            (Verdict::OnPath, "is on the path", "are on the path"),
        ];
        let grouped = kinds.into_iter().filter_map(|(kind, one, several)| {
            let dirs: Vec<&str> =
                refusals.iter().filter(|refusal| refusal.2 == kind).map(|refusal| refusal.0.name()).collect();
            (!dirs.is_empty()).then(|| format!("{} {}", listed(&dirs), if dirs.len() == 1 { one } else { several }))
        });
        let marked = refusals.iter().filter_map(|&(_, cell, verdict)| match (verdict, self.method()) {
            (Verdict::Marked(mark), Method::Marks) => {
                Some(format!("{} would be depth {depth}, but is already marked {mark}", self.at(cell)))
            }
            (Verdict::Marked(_), _) => Some(format!("{} is already marked", self.at(cell))),
            _ => None,
        });
        // The marks come first: they are the lesson, and a narrow screen cuts the end.
        marked.chain(grouped).collect()
    }

    fn walked(&self, walk: &Walk, event: Event) -> String {
        let Event { kind, cell, depth, .. } = event;
        let (at, refusals) = (self.at(cell), walk.refusals());
        let why = self.reasons(&refusals, depth + u32::from(kind == EventKind::Backtrack)).join("; ");
        let from = walk.cell_at((depth as usize).wrapping_sub(1));
        let dir = from.and_then(|from| walk.maze().dir_between(from, cell)).map(Dir::name);
        let lead_in = if why.is_empty() { String::new() } else { format!("{} ", sentence(&why)) };
        match (kind, dir) {
            (EventKind::Push, None) => format!("Push the start, {at}."),
            (EventKind::Push, Some(dir)) => match walk.mark(cell) {
                Some(mark) if mark == depth => format!("{lead_in}Go {dir}: push {at}, as depth {depth} ties its mark."),
                Some(mark) => format!("{lead_in}Go {dir}: push {at}, as depth {depth} beats its mark of {mark}."),
                None => format!("{lead_in}Go {dir}: push {at}."),
            },
            (EventKind::Prune, _) => {
                format!("{lead_in}Prune {at}: no goal can be reached from there without crossing the path.")
            }
            (EventKind::Mark, _) => {
                let ways = match walk.ways_on() {
                    _ if walk.maze().is_goal(cell) => String::new(),
                    0 => " There is no way on.".into(),
                    1 => String::new(),
                    ways => format!(" It is a fork, with {ways} ways on."),
                };
                format!("{}{ways}", self.marked(event))
            }
            _ => {
                let undoing =
                    if self.method() == Method::Backtrack { "Unmark it and backtrack." } else { "Backtrack." };
                match refusals.len() {
                    _ if walk.maze().is_goal(cell) => format!("A path ends at its first goal, {at}. {undoing}"),
                    0 => format!("Every way from {at} has been tried. {undoing}"),
                    4 => format!("Dead end at {at}: {why}. {undoing}"),
                    _ => format!("Nothing is left at {at}: {why}. {undoing}"),
                }
            }
        }
    }

    fn marked(&self, event: Event) -> String {
        let (at, depth) = (self.at(event.cell), event.depth);
        match (self.method(), event.overwrote()) {
            (Method::Backtrack, _) => format!("Mark {at}, so that this path cannot come back to it."),
            (_, Some(old)) if old == depth => format!("Mark {at} with {depth} again: this way is just as short."),
            (_, Some(old)) => format!("Overwrite the mark of {at}: {old} becomes {depth}, as this way is shorter."),
            (Method::Dfs, _) => format!("Mark {at} with its depth, {depth}, for good."),
            _ => format!("Mark {at} with its depth, {depth}."),
        }
    }

    fn queued(&self, search: &QueueSearch, event: Event) -> String {
        let (at, depth, distance) = (self.at(event.cell), event.depth, search.distance(event.cell));
        let sum = format!("depth {depth} + distance {distance} = {}", depth + distance);
        match (event.kind, self.method(), search.reached_by(event.cell)) {
            (EventKind::Mark, ..) => self.marked(event),
            (EventKind::Push, _, None) => format!("Put the start, {at}, in the queue."),
            (EventKind::Push, method, Some(dir)) => {
                let why = match (method, search.mark(event.cell)) {
                    (_, Some(mark)) => format!("again, as depth {depth} beats its mark of {mark}"),
                    (Method::Astar, _) => format!("in the queue, at {sum}"),
                    (Method::Greedy, _) => format!("in the queue, at distance {distance} from a goal"),
                    _ => "at the back of the queue".into(),
                };
                format!("{} is open: put {at} {why}.", sentence(dir.name()).trim_end_matches('.'))
            }
            (_, method, _) => {
                let why = match method {
                    Method::Astar => format!("{sum} is the least in the queue"),
                    Method::Greedy => format!("at distance {distance}, it looks nearest to a goal"),
                    _ => format!("it has waited longest, at depth {depth}"),
                };
                let ways = match search.ways_on() {
                    _ if search.maze().is_goal(event.cell) => String::new(),
                    0 => " Each neighbour is a wall or already marked.".into(),
                    ways => format!(" It has {} to push.", counted(ways, "neighbour")),
                };
                format!("Visit {at}: {why}.{ways}")
            }
        }
    }
}
