//! What a person can say about a file that the file does not say itself.

use std::fmt;

use super::shell::quoted;
use crate::maze::{Coords, Pos};
use crate::text::narrowed;

/// The entry of [`Options::walls`] that means that no symbol is a wall.
pub const NO_WALLS: &str = "none";

/// What a symbol stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A wall.
    Wall,
    /// Plain floor.
    Floor,
    /// The floor on which the start is.
    Start,
    /// Floor with a goal on it.
    Goal,
}

/// One of the things that a file's cells hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Symbol {
    /// Its name, as `--wall` takes it.
    pub text: String,
    /// The cells that hold it.
    pub count: usize,
    /// What it is taken for.
    pub role: Role,
}

/// A part of the border.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// The first row.
    Top,
    /// The last row.
    Bottom,
    /// The first column.
    Left,
    /// The last column.
    Right,
    /// All four.
    Border,
}

impl Side {
    const ALL: [Side; 5] = [Side::Top, Side::Bottom, Side::Left, Side::Right, Side::Border];

    /// The word that `--goal` takes.
    pub fn name(self) -> &'static str {
        ["top", "bottom", "left", "right", "border"][self as usize]
    }
}

/// Where an end is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum At {
    /// One cell.
    Pos(Pos),
    /// Each cell that holds this symbol.
    Symbol(String),
    /// Each floor cell on this side.
    Side(Side),
}

impl At {
    /// What a person means by `text`: two numbers, a side, or else a symbol. `None` for numbers
    /// that no cell has, such as a 0 where counting begins at 1.
    pub fn parse(text: &str, coords: Coords) -> Option<At> {
        let is_number = |text: &str| text.trim().trim_start_matches('-').parse::<u128>().is_ok();
        let narrow = narrowed(text);
        let pair = narrow.trim().trim_matches(['(', ')', '[', ']']).split_once(',');
        if let Some((first, second)) = pair.filter(|&(first, second)| is_number(first) && is_number(second)) {
            let number = |text: &str| text.trim().parse::<u32>().ok().map(|number| number as usize);
            return coords.pos(number(first)?, number(second)?).map(At::Pos);
        }
        let side = Side::ALL.into_iter().find(|side| side.name().eq_ignore_ascii_case(&narrow));
        Some(side.map_or_else(|| At::Symbol(text.into()), At::Side))
    }
}

/// How to read a file. Whatever is left empty is worked out from the file.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Options {
    /// The start.
    pub start: Option<At>,
    /// The goals.
    pub goals: Vec<At>,
    /// The symbols that are walls, or `none`. Every other symbol is floor.
    pub walls: Vec<String>,
    /// How notes and errors spell coordinates.
    pub coords: Coords,
}

impl Options {
    /// The options that give each symbol its role. An end that no symbol marks is left to the file.
    pub fn from_roles(symbols: &[Symbol], coords: Coords) -> Options {
        let with = |role| symbols.iter().filter(move |symbol| symbol.role == role).map(|symbol| symbol.text.clone());
        let walls: Vec<String> = with(Role::Wall).collect();
        Options {
            start: with(Role::Start).next().map(At::Symbol),
            goals: with(Role::Goal).map(At::Symbol).collect(),
            walls: if walls.is_empty() { vec![NO_WALLS.into()] } else { walls },
            coords,
        }
    }

    /// The ends that are given by position.
    pub(super) fn positions(&self) -> impl Iterator<Item = Pos> + '_ {
        self.start.iter().chain(&self.goals).filter_map(|at| if let At::Pos(pos) = at { Some(*pos) } else { None })
    }
}

impl fmt::Display for Options {
    /// As the flags that give them, quoted for a shell, less those for coordinates.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |at: &At| match at {
            At::Pos(pos) => self.coords.show(*pos).replace(['(', ')'], ""),
            At::Symbol(symbol) => quoted(symbol),
            At::Side(side) => side.name().into(),
        };
        let walls = self.walls.iter().map(|wall| format!("--wall {}", quoted(wall)));
        let start = self.start.iter().map(|at| format!("--start {}", place(at)));
        let goals = self.goals.iter().map(|at| format!("--goal {}", place(at)));
        f.write_str(&walls.chain(start).chain(goals).collect::<Vec<_>>().join(" "))
    }
}
