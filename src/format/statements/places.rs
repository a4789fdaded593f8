//! Places that a sentence names in words: `the top right corner`, `the gap on the left`, `正中央`.
//!
//! Such words give no cell. They only test the ends that were found in another way.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::{GOAL, Pair, START, pattern};
use crate::format::Side;
use crate::maze::Pos;

pub const CORNER: &str =
    r"\b(?:top|upper|bottom|lower)[ -](?:left|right)\b|\b(?:nor|sou)th[ -]?(?:ea|we)st\b|(?-i:\b[NS][EW]\b)";
pub const UNSPACED_CORNER: &str = "[左右东西][上下南北]";
const SIDE: &str = "top|bottom|left|right|north|south|east|west";
const WAY: &str = "[上下左右东南西北]";

/// Whether it is at the bottom, and whether it is on the right. A side tells only one, and the centre neither.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place([Option<bool>; 2]);

impl Place {
    /// The usual corner of the start and of the goal.
    pub const USUAL: [Place; 2] = [Place([Some(false); 2]), Place([Some(true); 2])];
    /// A graph counts from here.
    pub const BOTTOM_LEFT: Place = Place([Some(true), Some(false)]);
    pub const SIDES: [(Side, Place); 4] = [
        (Side::Top, Place([Some(false), None])),
        (Side::Bottom, Place([Some(true), None])),
        (Side::Left, Place([None, Some(false)])),
        (Side::Right, Place([None, Some(true)])),
    ];

    pub fn called(words: &str) -> Place {
        const NAMES: [[&str; 2]; 2] = [
            ["top|upper|north|nw|ne|上|北", "bottom|lower|south|sw|se|下|南"],
            ["left|west|nw|sw|左|西", "right|east|ne|se|右|东"],
        ];
        let words = words.to_lowercase();
        // `NE` must be the whole word.
        let has = |names: &str| names.split('|').any(|name| words == name || name.len() > 2 && words.contains(name));
        Place(NAMES.map(|sides| sides.into_iter().position(has).map(|side| side == 1)))
    }

    /// The corner of the quarter of the grid that holds `pos`.
    pub fn corner_near(pos: Pos, [rows, cols]: Pair) -> Place {
        Place([Some(2 * pos.row >= rows), Some(2 * pos.col >= cols)])
    }
}

/// A place, as a sentence names it.
#[derive(Debug, Clone)]
pub struct Naming {
    pub words: String,
    pub place: Place,
    /// 0 for the start and 1 for the goal, if the sentence tells which is there.
    pub end: Option<usize>,
    /// Whether it is a side in a program's comment, which is as often that of a stack or a queue.
    pub is_vague: bool,
}

impl Naming {
    /// Whether it is true of a start and a goal that are at these `places`.
    pub fn fits(&self, places: &[BTreeSet<Place>; 2]) -> bool {
        (0..2).any(|end| self.end.is_none_or(|own| own == end) && places[end].contains(&self.place))
    }
}

/// The places at which `line` may put an end. In a program, that takes a word for an end or for a corner, since its
/// comments are full of directions.
pub fn named(line: &str, is_program: bool) -> Vec<Naming> {
    let found: Vec<Captures> = PLACE.captures_iter(line).filter(|found| found.iter().flatten().count() > 1).collect();
    if found.is_empty() {
        return Vec::new();
    }
    let mut ends = ends_named(line);
    let has_corner = line.contains('角') || line.to_lowercase().contains("corner");
    let naming = |found: &Captures| {
        let (words, is_corner) = (found.iter().flatten().last()?.as_str(), found.name("corner").is_some());
        let words = words.trim_end_matches(|c: char| !c.is_alphanumeric());
        let naming =
            Naming { words: words.into(), place: Place::called(words), end: None, is_vague: is_program && !is_corner };
        (!is_program || !ends.is_empty() || is_corner && has_corner).then_some(naming)
    };
    let mut namings: Vec<Naming> = found.iter().filter_map(naming).collect();
    if namings.len() == 2 && ends.len() != 2 {
        ends = vec![0, 1];
    }
    if namings.len() == ends.len() {
        namings.iter_mut().zip(ends).for_each(|(naming, end)| naming.end = Some(end));
    }
    namings
}

/// A place is in a group. What is in none only looks like one: a move, an order of moves, or a part of a stack.
static PLACE: LazyLock<Regex> = LazyLock::new(|| {
    let no_place = format!(
        r"(?:the )?top of (?:the )?stack.*|to the (?:left|right)\b[^-]|[向往朝]{WAY}+|{WAY}{{3,}}|[从自][上左][到至向往][下右]"
    );
    let spaced = format!(
        r"\b(?:the )?(?:{SIDE}|first|second|last|\w+(?:rd|th)) (?:row|column|side|edge|gap|opening|gate|door)\b|\bthe (?:{SIDE}|cent(?:re|er)|middle)\b"
    );
    // Before other words, 下面 means "the following".
    let side =
        format!("(?:{WAY}[面边侧方部端]|中[央心间])(?:$|[ ,.;，。；进出入]|的?[缺开]?[口门]|[是为][入出起终][口点])");
    let unspaced = format!(
        "{side}|{WAY}门|[左右东南西北][进出]|[上下]进|[从自][东南西北]|(?:位于|[在到从]达?)[第最].{{1,3}}[行列]"
    );
    let square = format!(r"(?:{START}|{GOAL}|from)s?(?: at| is|:|：|在|是|为)? ?[a-z]\d+\b");
    pattern(&format!("{no_place}|(?:[从自]|the )?(?<corner>{CORNER}|{UNSPACED_CORNER})|({spaced}|{unspaced}|{square})"))
});

/// The ends that `line` speaks of, in order.
fn ends_named(line: &str) -> Vec<usize> {
    static END: LazyLock<Regex> = LazyLock::new(|| {
        let place = format!("(?:{WAY}|[角面边侧方部端门])");
        let start = format!(
            r"\b(?:{START}|from|in (?:at|by|through))(?:s|ed|ing)?\b|起[点點始]|出发|入口|[从自]{WAY}|{place}[进入]"
        );
        let goal = format!(
            r"\b(?:{GOAL}|leave|escape|reach|to the (?:{SIDE}|upper|lower))(?:e?s|ed|ing)?\b|终点|終點|目[标的]|出口|离开|[到至]达?{WAY}|{place}出|->|→"
        );
        // 出 is the way out, but not in 出发.
        pattern(&format!("{place}出发|(?<goal>{goal})|{start}"))
    });
    let mut ends: Vec<usize> = END.captures_iter(line).map(|found| usize::from(found.name("goal").is_some())).collect();
    ends.dedup();
    ends
}
