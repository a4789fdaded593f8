//! Places the ends. Each comes from flags, markers, the file's statements, open corners or two gaps in the border,
//! whichever speaks first.

mod border;

use super::candidate::{EndRule, Parsed};
use super::lexicon;
use super::remarks::Remarks;
use super::roles::Roles;
use super::statements::Fit;
use super::symbols::{Id, SymbolGrid};
use super::{At, Options, Side};
use crate::maze::Pos;
use crate::text::{count, tr};

/// The ends as far as they are known, all on floor.
#[derive(Debug, Default)]
pub struct Ends {
    pub start: Option<Pos>,
    /// Sorted, and by [`SymbolGrid::index`], which is a quarter the size of a position: most of a maze may be goals.
    goals: Vec<u32>,
}

impl Ends {
    pub fn goals<'a>(&'a self, symbols: &'a SymbolGrid) -> impl Iterator<Item = Pos> + 'a {
        self.goals.iter().map(|&goal| symbols.pos(goal as usize))
    }

    fn is_complete(&self) -> bool {
        self.start.is_some() && !self.goals.is_empty()
    }

    /// Whether a path that avoids `walls` joins the start to a goal.
    pub fn are_joined(&self, symbols: &SymbolGrid, walls: &[Id]) -> bool {
        let reached =
            self.start.filter(|_| self.is_complete()).map(|start| symbols.reach(start, |id| !walls.contains(&id)));
        reached.is_some_and(|reached| self.goals.iter().any(|&goal| reached.contains(goal as usize)))
    }
}

pub fn place(parsed: &Parsed, roles: &Roles, options: &Options, remarks: &mut Remarks) -> Ends {
    let mut placer = Placer { parsed, symbols: &parsed.symbols, roles, options, remarks, ends: Ends::default() };
    placer.by_flags_or_markers();
    if matches!(parsed.ends, EndRule::Usual | EndRule::CornerRooms) && !placer.ends.is_complete() {
        placer.by_statements();
        let is_guessed = !placer.ends.is_complete();
        placer.by_border();
        placer.test_by_words(is_guessed);
    }
    placer.ask_for_the_rest();
    placer.ends
}

/// The flags that give these ends.
fn flags(start: Option<Pos>, goal: Option<Pos>, options: &Options) -> String {
    Options {
        start: start.map(At::Pos),
        goals: Vec::from_iter(goal.map(At::Pos)),
        walls: Vec::new(),
        coords: options.coords,
    }
    .to_string()
}

struct Placer<'a> {
    parsed: &'a Parsed,
    symbols: &'a SymbolGrid,
    roles: &'a Roles,
    options: &'a Options,
    remarks: &'a mut Remarks,
    ends: Ends,
}

impl Placer<'_> {
    /// Whether `pos` is floor, if it is inside.
    fn floor_at(&self, pos: Pos) -> Option<bool> {
        self.symbols.get(pos).map(|id| !self.roles.walls.contains(&id))
    }

    fn is_open(&self, pos: Pos) -> bool {
        self.floor_at(pos) == Some(true)
    }

    fn index(&self, pos: Pos) -> u32 {
        self.symbols.index(pos) as u32
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.ends.goals.binary_search(&self.index(pos)).is_ok()
    }

    fn show(&self, pos: Pos) -> String {
        self.options.coords.show(pos)
    }

    /// The floor cells of the border.
    fn gaps(&self) -> impl Iterator<Item = Pos> + '_ {
        self.symbols.border().filter(|&pos| self.is_open(pos))
    }

    fn by_flags_or_markers(&mut self) {
        let (options, markers) = (self.options, &self.roles.markers);
        if options.start.is_none() && options.goals.is_empty() {
            self.doubt_markers();
        }
        let starts = match &options.start {
            Some(at) => self.flagged("start", at),
            None => self.marked("start", &markers.start),
        };
        let mut starts = starts.into_iter().map(|index| self.symbols.pos(index as usize));
        self.ends.start = starts.next();
        if let (Some(first), Some(second)) = (self.ends.start, starts.next()) {
            let cause = tr!("read-two-starts", first = self.show(first), second = self.show(second));
            self.remarks.ask(cause, tr!("read-two-starts-hint"), Some(second));
        }
        self.ends.goals = match &options.goals[..] {
            [] if self.parsed.footer.start_is_goal => {
                self.marked("goal", &[&markers.goals[..], &markers.start].concat())
            }
            [] => self.marked("goal", &markers.goals),
            goals => goals.iter().flat_map(|at| self.flagged("goal", at)).collect(),
        };
        self.ends.goals.sort_unstable();
        self.ends.goals.dedup();
    }

    /// Asks, or says, which of two markers is the start, where a file's author may have meant the other.
    fn doubt_markers(&mut self) {
        let markers = &self.roles.markers;
        let (&[start], &[goal]) = (&markers.start[..], &markers.goals[..]) else { return };
        let [first, second] = [start, goal].map(|id| self.symbols.name(id));
        let is_gap = |id| self.gaps().any(|pos| self.symbols.at(pos) == id);
        if markers.may_be_swapped(self.parsed) {
            let cause = tr!("read-markers-unclear", symbol = first);
            self.remarks.ask(cause, tr!("read-markers-unclear-hint", first = first, second = second), None);
        } else if !self.parsed.is_own
            && [start, goal] == *b"SE"
            && self.gaps().count() == 2
            && is_gap(start)
            && is_gap(goal)
        {
            self.remarks.notes.push(tr!("read-s-is-start"));
        }
    }

    fn marked(&mut self, end: &str, ids: &[Id]) -> Vec<u32> {
        for &id in ids {
            let name = self.symbols.name(id);
            if lexicon::is_convention(&name) {
                self.remarks.guess(tr!(
                    "read-marker-assumed",
                    end = end,
                    symbol = name,
                    cells = count(self.symbols.marks(id).count())
                ));
            }
        }
        ids.iter().flat_map(|&id| self.symbols.marks(id)).map(|pos| self.index(pos)).collect()
    }

    fn flagged(&mut self, end: &str, at: &At) -> Vec<u32> {
        let symbols = self.symbols;
        let (cause, cell) = match at {
            At::Pos(pos) => match symbols.get(*pos) {
                _ if self.is_open(*pos) => return vec![self.index(*pos)],
                Some(id) => {
                    (tr!("read-end-on-wall", end = end, cell = self.show(*pos), symbol = symbols.name(id)), Some(*pos))
                }
                None => {
                    let [first, last] = symbols.corners().map(|corner| self.show(corner));
                    (tr!("read-end-outside", end = end, cell = self.show(*pos), first = first, last = last), None)
                }
            },
            At::Symbol(text) => match symbols.find(text) {
                Some(id) if self.roles.walls.contains(&id) => {
                    (tr!("read-end-is-wall", end = end, symbol = text), symbols.places(id).next())
                }
                Some(id) => return symbols.marks(id).map(|pos| self.index(pos)).collect(),
                None => (tr!("read-no-such-end", end = end, symbol = text, symbols = symbols.list()), None),
            },
            At::Side(side) => match self.exits(*side) {
                exits if exits.is_empty() => (tr!("read-side-is-closed", end = end, side = side.name()), None),
                exits => return exits,
            },
        };
        self.remarks.ask(cause, tr!("read-give-floor", flag = format!("--{end}")), cell);
        Vec::new()
    }

    /// The floor cells of `side`, but for the start.
    fn exits(&self, side: Side) -> Vec<u32> {
        self.gaps_in(side).filter(|&pos| Some(pos) != self.ends.start).map(|pos| self.index(pos)).collect()
    }

    fn gaps_in(&self, side: Side) -> impl Iterator<Item = Pos> + '_ {
        self.gaps().filter(move |pos| match side {
            Side::Top => pos.row == 0,
            Side::Bottom => pos.row + 1 == self.symbols.rows,
            Side::Left => pos.col == 0,
            Side::Right => pos.col + 1 == self.symbols.cols,
            Side::Border => true,
        })
    }

    /// Fills in whichever ends are missing, and returns the note that says so and `why`.
    fn fill(&mut self, mut start: Option<Pos>, mut goal: Option<Pos>, why: String) -> Option<String> {
        // Where a known end stands on the other's usual place, the maze is run backwards.
        if start.is_some_and(|start| self.is_goal(start)) || goal.is_some() && goal == self.ends.start {
            (start, goal) = (goal, start);
        }
        let (start, goal) = (start.filter(|_| self.ends.start.is_none()), goal.filter(|_| self.ends.goals.is_empty()));
        self.ends.start = self.ends.start.or(start);
        self.ends.goals.extend(goal.map(|pos| self.index(pos)));
        match (start.map(|pos| self.show(pos)), goal.map(|pos| self.show(pos))) {
            (Some(start), Some(goal)) => Some(tr!("read-ends-assumed", start = start, goal = goal, why = why)),
            (Some(start), None) => Some(tr!("read-start-assumed", start = start, why = why)),
            (None, goal) => goal.map(|goal| tr!("read-goal-assumed", goal = goal, why = why)),
        }
    }

    fn guess(&mut self, start: Option<Pos>, goal: Option<Pos>, why: String) {
        self.fill(start, goal, why).into_iter().for_each(|note| self.remarks.guess(note));
    }

    fn by_statements(&mut self) {
        let stated = &self.parsed.statements;
        if let Some(doubt) = &stated.doubt {
            self.remarks.ask(doubt, tr!("read-give-ends"), None);
        }
        let mut fits = stated.fits(|pos| self.floor_at(pos));
        // An end that is known already may show which reading is meant.
        let agrees = |fit: &Fit| {
            fit.start.is_some_and(|pos| Some(pos) == self.ends.start) || fit.goal.is_some_and(|pos| self.is_goal(pos))
        };
        if fits.iter().any(agrees) {
            fits.retain(agrees);
        }
        let Some(&Fit { start, goal, notation }) = fits.first() else {
            if !stated.is_silent() {
                let cause = tr!("read-stated-ends-closed", ends = stated.shown(), base = stated.base.unwrap_or(0));
                self.remarks.ask(cause, tr!("read-give-ends"), None);
            }
            return;
        };
        if fits.len() > 1 {
            let readings: Vec<String> = fits.iter().map(|fit| flags(fit.start, fit.goal, self.options)).collect();
            let is_base_open = fits.iter().any(|fit| fit.notation.one_based != notation.one_based);
            let cause = tr!(if is_base_open { "read-stated-base" } else { "read-stated-order" }, ends = stated.shown());
            self.remarks.ask(cause, tr!("read-give-ends-such-as", readings = readings.join("; ")), None);
        }
        let why = tr!(if notation.xy { "read-why-numbers-xy" } else { "read-why-numbers" }, base = notation.base());
        self.remarks.notation = notation;
        let note = self.fill(start, goal, why);
        self.remarks.notes.extend(note);
    }

    fn ask_for_the_rest(&mut self) {
        let (cause, flags) = match (self.ends.start, &self.ends.goals[..]) {
            (None, []) => ("read-no-ends", "--start ROW,COL --goal ROW,COL"),
            (None, _) => ("read-no-start", "--start ROW,COL"),
            (_, []) => ("read-no-goal", "--goal ROW,COL"),
            _ => return,
        };
        // One answer should settle the file, so a question about the walls asks for the ends too.
        if let Some((question, _)) = &mut self.remarks.question
            && question.hint().is_some_and(|hint| !hint.contains("--start") && !hint.contains("--goal"))
        {
            *question = question.clone().with_hint(tr!("read-ends-too-hint", flags = flags));
        }
        let cause = tr!(cause, symbols = self.symbols.list(), gaps = count(self.gaps().count()));
        let [first, last] = self.symbols.corners().map(|corner| self.show(corner));
        self.remarks.ask(cause, tr!("read-no-ends-hint", flags = flags, first = first, last = last), None);
    }
}
