//! The last step: places the ends. Each comes from flags, markers, the header, open corners or two
//! gaps in the border, whichever speaks first.

use super::family::Found;
use super::remarks::Remarks;
use super::roles::Roles;
use super::sheet::{Id, Sheet};
use super::{At, Options, Side};
use crate::maze::{Cell, Grid, Pos};
use crate::text::{counted, grouped};

/// The ends as far as they are known, all on floor.
#[derive(Debug, Default)]
pub struct Ends {
    pub start: Option<Pos>,
    /// Cells, which are a quarter the size of positions: most of a maze may be goals.
    pub goals: Vec<Cell>,
}

pub fn place(found: &Found, roles: &Roles, grid: &Grid, options: &Options, remarks: &mut Remarks) -> Ends {
    let mut placer = Placer { sheet: &found.sheet, grid, options, remarks, ends: Ends::default() };
    placer.by_flags_or_markers(roles);
    if found.start_is_goal && options.goals.is_empty() {
        placer
            .ends
            .goals
            .extend(roles.markers.start.iter().flat_map(|&id| found.sheet.places(id)).map(|pos| grid.cell(pos)));
    }
    if found.has_ends {
        placer.by_header(found);
        placer.by_border(!roles.markers.start.is_empty(), found.corner_rooms);
    }
    placer.or_ask();
    placer.ends
}

struct Placer<'a> {
    sheet: &'a Sheet,
    grid: &'a Grid,
    options: &'a Options,
    remarks: &'a mut Remarks,
    ends: Ends,
}

impl Placer<'_> {
    fn is_open(&self, pos: Pos) -> bool {
        self.grid.contains(pos) && self.grid.is_open(self.grid.cell(pos))
    }

    fn show(&self, pos: Pos) -> String {
        self.options.coords.show(pos)
    }

    fn is_complete(&self) -> bool {
        self.ends.start.is_some() && !self.ends.goals.is_empty()
    }

    /// The floor cells of the border.
    fn gaps(&self) -> impl Iterator<Item = Pos> + '_ {
        self.sheet.border().filter(|&pos| self.is_open(pos))
    }

    fn by_flags_or_markers(&mut self, roles: &Roles) {
        let options = self.options;
        let starts = match &options.start {
            Some(at) => self.flagged("start", at),
            None => self.marked("start", &roles.markers.start),
        };
        let mut starts = starts.into_iter().map(|cell| self.grid.pos(cell));
        self.ends.start = starts.next();
        if let (Some(first), Some(second)) = (self.ends.start, starts.next()) {
            let (first, other) = (self.show(first), self.show(second));
            let cause = format!("there is more than one start: {first} and {other}");
            self.remarks.ask(cause, "keep one, or choose one with --start ROW,COL", Some(second));
        }
        self.ends.goals = match &options.goals[..] {
            [] => self.marked("goal", &roles.markers.goals),
            goals => goals.iter().flat_map(|at| self.flagged("goal", at)).collect(),
        };
        self.ends.goals.sort_unstable();
        self.ends.goals.dedup();
    }

    fn marked(&mut self, end: &str, ids: &[Id]) -> Vec<Cell> {
        for &id in ids {
            let (name, count) = (self.sheet.name(id), self.sheet.count(id));
            // A letter speaks for itself, but a digit, a dot or a colour is a convention.
            if !name.starts_with(char::is_alphabetic) || matches!(&*name, "green" | "red" | "blue") {
                self.remarks.assume(match count {
                    1 => format!("'{name}' is taken for the {end}"),
                    _ => format!("each of the {} cells with '{name}' is taken for a {end}", grouped(count)),
                });
            }
        }
        ids.iter().flat_map(|&id| self.sheet.places(id)).map(|pos| self.grid.cell(pos)).collect()
    }

    fn flagged(&mut self, end: &str, at: &At) -> Vec<Cell> {
        let (sheet, grid) = (self.sheet, self.grid);
        let (cause, cell) = match at {
            At::Pos(pos) if self.is_open(*pos) => return vec![grid.cell(*pos)],
            At::Pos(pos) if grid.contains(*pos) => {
                (format!("the {end} {} is on '{}', a wall", self.show(*pos), sheet.name(sheet.at(*pos))), Some(*pos))
            }
            At::Pos(pos) => {
                let [first, last] = sheet.corners().map(|corner| self.show(corner));
                (format!("the {end} {} is outside the maze, which runs from {first} to {last}", self.show(*pos)), None)
            }
            At::Symbol(text) => match sheet.find(text).map(|id| (id, sheet.places(id).next())) {
                Some((id, Some(pos))) if self.is_open(pos) => {
                    return sheet.places(id).map(|pos| grid.cell(pos)).collect();
                }
                Some((_, cell)) => (format!("the {end} '{text}' is a wall"), cell),
                None => {
                    (format!("no cell holds the {end} '{text}'; the symbols are {}", sheet.list(&sheet.ids())), None)
                }
            },
            At::Side(side) => match self.exits(*side) {
                exits if exits.is_empty() => (format!("'{}' has no floor cell for the {end}", side.name()), None),
                exits => return exits,
            },
        };
        self.remarks.ask(cause, format!("give --{end} a floor cell, or name the walls with --wall"), cell);
        Vec::new()
    }

    /// The floor cells of `side`, but for the start.
    fn exits(&self, side: Side) -> Vec<Cell> {
        let is_on_side = |pos: &Pos| match side {
            Side::Top => pos.row == 0,
            Side::Bottom => pos.row + 1 == self.grid.rows(),
            Side::Left => pos.col == 0,
            Side::Right => pos.col + 1 == self.grid.cols(),
            Side::Border => true,
        };
        self.gaps()
            .filter(is_on_side)
            .filter(|&pos| Some(pos) != self.ends.start)
            .map(|pos| self.grid.cell(pos))
            .collect()
    }

    /// Fills in whichever ends are missing, and says so.
    fn assume(&mut self, mut start: Option<Pos>, mut goal: Option<Pos>, why: &str) {
        // Where a known end stands on the other's usual place, the maze is run backwards.
        let goal_at_start = start.is_some_and(|start| self.ends.goals.contains(&self.grid.cell(start)));
        if goal_at_start || goal.is_some() && goal == self.ends.start {
            (start, goal) = (goal, start);
        }
        let start = start.filter(|_| self.ends.start.is_none());
        let goal = goal.filter(|_| self.ends.goals.is_empty());
        let parts = [start.map(|pos| ("start", pos)), goal.map(|pos| ("goal", pos))].into_iter().flatten();
        let parts: Vec<String> = parts.map(|(end, pos)| format!("the {end} is {}", self.show(pos))).collect();
        if !parts.is_empty() {
            self.remarks.assume(format!("{}: {why}", parts.join(" and ")));
        }
        self.ends.start = self.ends.start.or(start);
        self.ends.goals.extend(goal.map(|pos| self.grid.cell(pos)));
    }

    fn by_header(&mut self, found: &Found) {
        let header = &found.header;
        if self.is_complete() {
            return;
        }
        let mend = "give the ends with --start ROW,COL and --goal ROW,COL";
        if let Some(doubt) = &header.doubt {
            self.remarks.ask(doubt, mend, None);
        }
        if header.is_silent() {
            return;
        }
        let fits = header.fits(|pos| self.is_open(pos));
        match &fits[..] {
            [] if header.is_firm() => {
                let cause = format!("the stated ends, {header}, are on a wall or outside, counted from 0 or from 1");
                self.remarks.ask(cause, mend, None);
            }
            [] => self.remarks.assume(format!("the numbers {header} name no floor cell, and are ignored")),
            [fit, others @ ..] => {
                if !others.is_empty() && !header.counts_from_zero {
                    self.remarks.ask(format!("the stated ends, {header}, may count from 0 or from 1"), mend, None);
                }
                self.assume(fit.start, fit.goal, &format!("the file's own numbers, {}", fit.how));
            }
        }
    }

    fn by_border(&mut self, start_is_marked: bool, corner_rooms: bool) {
        if self.is_complete() {
            return;
        }
        let [first, last] = self.sheet.corners();
        let gaps: Vec<Pos> = self.gaps().take(3).collect();
        let is_lone_start = start_is_marked && self.ends.start.is_some();
        match gaps[..] {
            _ if is_lone_start => {}
            _ if first != last && self.is_open(first) && self.is_open(last) => {
                self.assume(Some(first), Some(last), "the open corners");
            }
            [one, other] if one.distance(other) > 1 => {
                self.assume(Some(one), Some(other), "the two gaps in the border")
            }
            [] if corner_rooms => {
                let [first, last] = self.inner_corners();
                self.assume(last, first, "the corner rooms");
            }
            _ => {}
        }
        if self.ends.start.is_none() && !self.ends.goals.is_empty() {
            let gaps: Vec<Pos> = self.gaps().filter(|&pos| !self.is_goal(pos)).take(2).collect();
            if let [gap] = gaps[..] {
                self.assume(Some(gap), None, "the one gap in the border");
            }
        }
        if self.ends.start.is_some() && self.ends.goals.is_empty() {
            self.ends.goals = self.exits(Side::Border);
            if !self.ends.goals.is_empty() {
                let exits = counted(self.ends.goals.len(), "exit");
                self.remarks.assume(format!("there is only a start, so any way out is a goal: {exits} in the border"));
            }
        }
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.ends.goals.binary_search(&self.grid.cell(pos)).is_ok()
    }

    /// The first and the last floor cell.
    fn inner_corners(&self) -> [Option<Pos>; 2] {
        let tiles = self.grid.tiles();
        let ends = [tiles.iter().position(|tile| tile.is_open()), tiles.iter().rposition(|tile| tile.is_open())];
        ends.map(|at| Some(self.grid.pos(Cell(at? as u32))))
    }

    /// Asks for the ends that are still missing, and offers a likely pair.
    fn or_ask(&mut self) {
        if self.is_complete() {
            return;
        }
        let gaps = self.gaps().count();
        let [first, last] = if gaps > 1 { [self.gaps().next(), self.gaps().last()] } else { self.inner_corners() };
        let missing = [("start", self.ends.start.is_none(), first), ("goal", self.ends.goals.is_empty(), last)];
        let missing = missing.into_iter().filter(|&(_, is_missing, _)| is_missing);
        let (names, flags): (Vec<&str>, Vec<String>) = missing
            .map(|(end, _, pos)| {
                let numbers = pos.map(|pos| self.options.coords.numbers(pos));
                (end, numbers.map_or(format!("--{end} ROW,COL"), |(first, second)| format!("--{end} {first},{second}")))
            })
            .unzip();
        let cause = format!(
            "nothing shows where the {} is: the symbols are {}, and the border has {}",
            names.join(" or the "),
            self.sheet.list(&self.sheet.ids()),
            counted(gaps, "open cell"),
        );
        self.remarks.ask(cause, format!("say where, such as {}; --wall names the walls", flags.join(" ")), None);
    }
}
