//! Works out the bytes of a file in which only the edited cells have changed.

use std::fmt;
use std::sync::Arc;

use super::candidate::Parsed;
use super::family::native;
use super::layout::Splice;
use super::lexicon::{self, Hint};
use super::remarks::Remarks;
use super::roles::Roles;
use super::symbols::{Id, SymbolGrid};
use super::{At, Document, Error, NO_WALLS, Options, costs};
use crate::maze::{Maze, Pos, Terrain};
use crate::text::tr;

/// Why a maze cannot be saved in a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Obstacle {
    /// The name is that of a folder, a device or standard input.
    NotAFile,
    /// The name is that of an image, and mazes are saved as text.
    ImageName,
    /// The name is that of a recovery file, which would be deleted as one.
    RecoveryName,
    /// The file has no cells that can be changed one by one, as in an image.
    NoCells,
    /// The maze has another size than the file's.
    OtherSize,
    /// A flag would put back an end that has moved.
    EndsFromFlags,
    /// An edit would erase this symbol, which marks an end that a flag keeps off the screen.
    HiddenMarker(String),
    /// The file would be read back with other ends.
    OtherEnds,
    /// The file would be read back with other walls.
    OtherWalls,
    /// The file has no way to hold these costs.
    OtherCosts,
    /// The file has no way to name these moves, or a flag would overrule it.
    OtherMoves,
    /// The file would not be read back at all.
    Unreadable(Error),
}

impl From<Error> for Obstacle {
    fn from(error: Error) -> Obstacle {
        Obstacle::Unreadable(error)
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Obstacle::NotAFile => tr!("obstacle-not-a-file"),
            Obstacle::ImageName => tr!("obstacle-image-name"),
            Obstacle::RecoveryName => tr!("obstacle-recovery-name"),
            Obstacle::NoCells => tr!("obstacle-no-cells"),
            Obstacle::OtherSize => tr!("obstacle-other-size"),
            Obstacle::EndsFromFlags => tr!("obstacle-ends-from-flags"),
            Obstacle::HiddenMarker(symbol) => tr!("obstacle-hidden-marker", symbol = symbol),
            Obstacle::OtherEnds => tr!("obstacle-other-ends"),
            Obstacle::OtherWalls => tr!("obstacle-other-walls"),
            Obstacle::OtherCosts => tr!("obstacle-other-costs"),
            Obstacle::OtherMoves => tr!("obstacle-other-moves"),
            Obstacle::Unreadable(error) => tr!("obstacle-unreadable", cause = error.cause()),
        })
    }
}

impl Document {
    /// The bytes that a save of `maze` would write.
    pub(crate) fn patched(&self, options: &Options, maze: &Maze) -> Result<Vec<u8>, Obstacle> {
        Ok(Arc::unwrap_or_clone(patch(self, options, maze)?.bytes))
    }
}

/// `document`, changed so that it is `new` when it is read with the same scope and `options`.
pub fn patch(document: &Document, options: &Options, new: &Maze) -> Result<Document, Obstacle> {
    let old = document.read(options)?.maze;
    let apply = |splices: &[Splice]| {
        let patched = Document::parse(document.scope.encoding.splice(&document.bytes, splices), document.scope)?;
        compare(&patched.read(options)?.maze, new, options).map(|()| patched)
    };
    if old == *new {
        return Ok(Document::parse(document.bytes.clone(), document.scope)?);
    }
    edited_cells(document, options, &old, new)
        .and_then(|splices| apply(&splices))
        .or_else(|obstacle| whole_text(document, &old, new).and_then(|splice| apply(&[splice]).ok()).ok_or(obstacle))
}

/// Says how the maze that was read back differs from the one that is `wanted`, if it does.
fn compare(read_back: &Maze, wanted: &Maze, options: &Options) -> Result<(), Obstacle> {
    let has_same_walls = || {
        read_back.cols() == wanted.cols()
            && read_back.tiles().iter().map(|tile| tile.is_open()).eq(wanted.tiles().iter().map(|tile| tile.is_open()))
    };
    // A flag that names a symbol is no obstacle, because the symbol moves with its end.
    let names_a_place = |at: &At| !matches!(at, At::Symbol(_));
    let flag_holds_start = read_back.start() != wanted.start() && options.start.iter().any(names_a_place);
    let flag_holds_goals = read_back.goals() != wanted.goals() && options.goals.iter().any(names_a_place);
    if read_back == wanted {
        Ok(())
    } else if !has_same_walls() {
        Err(Obstacle::OtherWalls)
    } else if read_back.moves() != wanted.moves() {
        Err(Obstacle::OtherMoves)
    } else if wanted.cells().any(|cell| read_back.terrain(cell) != wanted.terrain(cell)) {
        Err(Obstacle::OtherCosts)
    } else if flag_holds_start || flag_holds_goals {
        Err(Obstacle::EndsFromFlags)
    } else {
        Err(Obstacle::OtherEnds)
    }
}

/// The change that writes all of the file afresh, if it is native text that says nothing but `old`.
fn whole_text(document: &Document, old: &Maze, new: &Maze) -> Option<Splice> {
    document.parsed.layout.as_ref()?;
    let text = document.text();
    // Flags can hide lines of the file, or the ends that it marks.
    let says_only_old = native::is_all_native(&text, old.rows())
        && document.read(&Options::default()).is_ok_and(|plain| plain.maze == *old);
    let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    says_only_old
        .then(|| Splice { span: 0..text.len(), text: native::complete(new).to_string().replace('\n', line_end) })
}

/// The changes to the cells in which `new` differs from `old`.
fn edited_cells(document: &Document, options: &Options, old: &Maze, new: &Maze) -> Result<Vec<Splice>, Obstacle> {
    let (parsed, symbols) = (&document.parsed, &document.parsed.symbols);
    let layout = parsed.layout.as_ref().ok_or(Obstacle::NoCells)?;
    if (new.rows(), new.cols()) != (old.rows(), old.cols()) {
        return Err(Obstacle::OtherSize);
    }
    let roles = Roles::assign(parsed, options, &mut Remarks::default());
    let mut alphabet = symbols.alphabet.clone();
    let (wall, floor) = wall_and_floor(parsed, &roles, options, |name| alphabet.id(name))?;
    let start_marker = Some(symbols.at(old.pos(old.start()))).filter(|id| roles.markers.start.contains(id));
    let marks_a_goal = |id: &Id| old.goals().iter().any(|&goal| symbols.at(old.pos(goal)) == *id);
    let goal_marker = roles.markers.goals.iter().copied().find(marks_a_goal);

    let symbol = |pos: Pos| {
        let (cell, id) = (new.cell(pos), symbols.at(pos));
        let (was_start, is_start) = (cell == old.start(), cell == new.start());
        let has_same_cost = old.terrain(cell) == new.terrain(cell);
        if old.tile(cell) == new.tile(cell) && was_start == is_start && has_same_cost {
            return Ok(id);
        }
        let is_marker = roles.markers.contains(id);
        if is_marker && !was_start && !old.is_goal(cell) {
            return Err(Obstacle::HiddenMarker(symbols.name(id)));
        }
        let marker = if is_start { start_marker } else { goal_marker.filter(|_| new.is_goal(cell)) };
        let unmarked = match new.terrain(cell) {
            terrain if terrain != Terrain::PLAIN && parsed.footer.has_costs => terrain.digit() as Id,
            _ if is_marker || !old.is_open(cell) || !has_same_cost => floor,
            _ => id,
        };
        Ok(if new.is_open(cell) { marker.unwrap_or(unmarked) } else { wall })
    };
    let edited = SymbolGrid::new(symbols.positions().map(symbol).collect::<Result<_, _>>()?, symbols.cols, alphabet)?;
    Ok(layout.rewrite(&document.text(), symbols, &edited))
}

/// The symbols for a new wall and for new floor: the file's own, or else usual ones. `add` makes a symbol of a name.
fn wall_and_floor(
    Parsed { symbols, footer, .. }: &Parsed,
    roles: &Roles,
    options: &Options,
    add: impl FnOnce(&str) -> Result<Id, Error>,
) -> Result<(Id, Id), Error> {
    let is_costly = |id| footer.has_costs && costs::terrain(id).is_some_and(|terrain| terrain != Terrain::PLAIN);
    let is_plain_floor = |&id: &Id| !roles.walls.contains(&id) && !roles.markers.contains(id) && !is_costly(id);
    let floor = symbols.ids().into_iter().find(is_plain_floor);
    let is_binary = floor.is_some_and(|id| matches!(lexicon::hint(&symbols.name(id)), Hint::Zero | Hint::One));
    let (usual_wall, usual_floor) = match footer.has_costs {
        true if floor != Some(b'.') && roles.markers.is_empty() => ("0", b'1'),
        false if is_binary => ("1", b'0'),
        _ => ("#", b'.'),
    };
    let flagged = options.walls.iter().map(String::as_str).find(|&name| name != NO_WALLS);
    let wall = match roles.walls.first() {
        Some(&wall) => wall,
        None => add(flagged.unwrap_or(usual_wall))?,
    };
    Ok((wall, floor.unwrap_or(if wall == b'1' { b'0' } else { usual_floor })))
}
