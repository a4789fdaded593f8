//! The last lines of native text, which say what its symbols cannot.

use std::fmt;

use clap::ValueEnum;

use super::{Error, Place, Scope};
use crate::maze::{Maze, Moves, Pos, Terrain};
use crate::text::tr;

const START_IS_GOAL: &str = "S is also a goal";
const DIGITS_ARE_COSTS: &str = "digits are costs";

/// How the last line of a recovery file begins. The line says nothing about the maze above it.
pub const RECORD: &str = "Unsaved edits to maze ";

/// The rest of such a line, if `bytes` end in one.
pub fn record(bytes: &[u8]) -> &[u8] {
    let last = bytes.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    last.trim_ascii_start().strip_prefix(RECORD.as_bytes()).unwrap_or_default()
}

/// What the other lines say.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Footer {
    pub start_is_goal: bool,
    /// The costs that an `S` or an `E` hides, written as `cost 5 at 2,9`.
    pub end_costs: Vec<(Pos, Terrain)>,
    pub has_costs: bool,
    pub moves: Moves,
}

impl Footer {
    pub fn of(maze: &Maze) -> Footer {
        let ends = maze.goals().iter().copied().filter(|&goal| goal != maze.start()).chain([maze.start()]);
        let costly = ends.filter(|&end| maze.terrain(end) != Terrain::PLAIN);
        Footer {
            start_is_goal: maze.is_goal(maze.start()),
            end_costs: costly.map(|end| (maze.pos(end), maze.terrain(end))).collect(),
            has_costs: maze.has_costs(),
            moves: maze.moves(),
        }
    }

    /// This footer, with what flags add to it or overrule.
    pub fn under(self, scope: Scope) -> Footer {
        Footer { has_costs: self.has_costs || scope.has_costs, moves: scope.moves.unwrap_or(self.moves), ..self }
    }

    /// The length of `text` without its footer, and the footer. Under other text than a bare grid, a line such as
    /// `moves 8` may mean anything. So there a footer must have `digits are costs`, which means only one thing.
    pub fn split(text: &[u8]) -> Result<(usize, Footer), Error> {
        let (mut body, mut footer, mut fault) = (text, Footer::default(), None);
        while let Some(end) = memchr::memrchr2(b'\n', b'\r', body.trim_ascii_end())
            && let Ok(line) = str::from_utf8(body[end..].trim_ascii())
            && let Some(is_sound) = footer.read(line)
        {
            fault = fault.or((!is_sound).then_some(end + 1));
            body = &body[..end];
        }
        let is_in_a_grid = |byte: &u8| byte.is_ascii_digit() | byte.is_ascii_whitespace() | b"#.SE-,".contains(byte);
        if body.len() == text.len() || !(footer.has_costs || body.iter().take(1 << 16).all(is_in_a_grid)) {
            return Ok((text.len(), Footer::default()));
        }
        match fault {
            Some(at) => Err(Error::bad(tr!("read-bad-footer")).at(Place::of(&String::from_utf8_lossy(text), at))),
            None => Ok((body.len(), footer)),
        }
    }

    /// Takes in a line, and says whether it is sound. `None` if it is no line of a footer.
    fn read(&mut self, line: &str) -> Option<bool> {
        match line.split_once(' ')? {
            _ if line.starts_with(RECORD) => {}
            _ if line == START_IS_GOAL => self.start_is_goal = true,
            _ if line == DIGITS_ARE_COSTS => self.has_costs = true,
            ("moves", name) if let Ok(moves) = Moves::from_str(name.trim(), true) => self.moves = moves,
            ("cost", rest) if let Some(end_cost) = end_cost(rest) => self.end_costs.push(end_cost),
            ("moves", rest) => return (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(false),
            ("cost", rest) => return rest.contains(" at ").then_some(false),
            _ => return None,
        }
        Some(true)
    }
}

/// Reads `5 at 2,9`.
fn end_cost(text: &str) -> Option<(Pos, Terrain)> {
    let (cost, place) = text.split_once(" at ")?;
    let (row, col) = place.split_once(',')?;
    Some((Pos::new(row.parse().ok()?, col.parse().ok()?), Terrain::new(cost.parse().ok()?)?))
}

impl fmt::Display for Footer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.start_is_goal {
            writeln!(f, "{START_IS_GOAL}")?;
        }
        for (Pos { row, col }, terrain) in &self.end_costs {
            writeln!(f, "cost {} at {row},{col}", terrain.cost())?;
        }
        if self.has_costs {
            writeln!(f, "{DIGITS_ARE_COSTS}")?;
        }
        if self.moves != Moves::Four {
            writeln!(f, "moves {}", self.moves)?;
        }
        Ok(())
    }
}
