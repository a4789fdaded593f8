//! Every transition of one step, in about the square root of the memory that a list of them would take.
//!
//! Cut each word near its middle, into a **head** and an ending. All heads that leave the rule in the same [`Scan`]
//! have the same endings, and the rank of a word is a number for its head plus a number for its ending. So the
//! transitions form a few groups. In each group, every head is paired with every **run** of endings.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::rule::{Choice, Cursor, Rule, Scan, StepShape};
use super::space::DONE;

/// No run is longer, so that a cancel is noticed soon.
const LONGEST_RUN: usize = 1 << 16;

/// Consecutive states that go to consecutive states, counted from a head.
#[derive(Debug, Clone, Copy)]
pub struct Run {
    /// The first of them, at the old level and at the new.
    pub first: [u32; 2],
    pub len: u32,
    pub choice: Choice,
}

/// Heads, as ranks at the old level and the new, and the runs that follow each of them.
#[derive(Debug)]
pub struct Group {
    pub heads: Vec<[usize; 2]>,
    pub runs: Vec<Run>,
    /// How far past a head the runs go, at each level.
    pub reach: [usize; 2],
}

impl Group {
    fn new(heads: Vec<[usize; 2]>, runs: Vec<Run>) -> Group {
        let reach = [0, 1].map(|level| runs.iter().map(|run| run.first[level] + run.len).max().unwrap_or(0) as usize);
        Group { heads, runs, reach }
    }
}

/// The transitions of one step.
#[derive(Debug)]
pub struct Transfer {
    pub groups: Vec<Group>,
    /// The number of states at the old level and at the new.
    pub states: [usize; 2],
}

impl Transfer {
    fn new(shape: StepShape) -> Transfer {
        let rule = Rule::new(shape);
        // A run covers copied symbols for free, so the endings can be longer than the heads at the same cost.
        let middle = usize::from(shape.at.max(shape.from.width * 2 / 3)).div_ceil(2) + 1;
        let mut heads: FxHashMap<Scan, Vec<[usize; 2]>> = FxHashMap::default();
        let stop = |scan| Rule::place(scan) >= middle || run_length(&rule, scan).is_some();
        for cursor in rule.beginnings() {
            walk(&rule, cursor, &stop, &mut |head| heads.entry(head.scan).or_default().push([head.from, head.to]));
        }
        let mut groups: Vec<Group> =
            heads.into_iter().map(|(scan, heads)| Group::new(heads, runs(&rule, scan))).collect();
        groups.retain(|group| !group.runs.is_empty());
        let completion = |(from, choice)| Group::new(vec![[from, DONE]], vec![Run { first: [0, 0], len: 1, choice }]);
        groups.extend(rule.completions().map(completion));
        Transfer { groups, states: [rule.from.states(), rule.to.states()] }
    }

    fn bytes(&self) -> usize {
        let bytes = |group: &Group| size_of::<Group>() + size_of_val(&group.heads[..]) + size_of_val(&group.runs[..]);
        // Vectors that grew by doubling are about two thirds full.
        size_of::<StepShape>() + self.groups.iter().map(bytes).sum::<usize>() * 3 / 2
    }
}

fn run_length(rule: &Rule, scan: Scan) -> Option<usize> {
    rule.copied(scan).filter(|&len| len <= LONGEST_RUN)
}

/// Follows the rule from `cursor` in every way, as far as `stop`. It goes no deeper than a word is long.
fn walk(rule: &Rule, cursor: Cursor, stop: &impl Fn(Scan) -> bool, found: &mut impl FnMut(Cursor)) {
    if stop(cursor.scan) {
        found(cursor);
    } else {
        rule.successors(cursor, &mut |next| walk(rule, next, stop, found));
    }
}

fn runs(rule: &Rule, scan: Scan) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let stop = |scan| run_length(rule, scan).is_some();
    walk(rule, Cursor { scan, from: 0, to: 0 }, &stop, &mut |end| {
        let (Some(len), Some(choice)) = (rule.copied(end.scan), end.scan.choice) else { return };
        let run = Run { first: [end.from as u32, end.to as u32], len: len as u32, choice };
        match runs.last_mut() {
            Some(last)
                if (last.first.map(|first| first + last.len), last.choice) == (run.first, choice)
                    && last.len as usize + len <= LONGEST_RUN =>
            {
                last.len += run.len;
            }
            _ => runs.push(run),
        }
    });
    runs
}

/// A cache of transfers. The rows of a room, and the small blocks of a large maze, repeat a few shapes.
pub struct Transfers {
    known: FxHashMap<StepShape, Rc<Transfer>>,
    room: usize,
}

impl Transfers {
    /// Keeps the first transfers that are asked for, up to `bytes`.
    pub fn new(bytes: usize) -> Transfers {
        Transfers { known: FxHashMap::default(), room: bytes }
    }

    pub fn get(&mut self, shape: &StepShape) -> Rc<Transfer> {
        if let Some(transfer) = self.known.get(shape) {
            return transfer.clone();
        }
        let transfer = Rc::new(Transfer::new(*shape));
        if let Some(room) = self.room.checked_sub(transfer.bytes()) {
            self.room = room;
            self.known.insert(*shape, transfer.clone());
        }
        transfer
    }
}
