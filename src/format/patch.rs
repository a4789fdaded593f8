//! Works out the bytes of a file in which only the edited cells have changed.

use super::family::native;
use super::layout::Splice;
use super::lexicon::{self, Hint};
use super::remarks::Remarks;
use super::roles::Roles;
use super::symbols::{Id, SymbolGrid};
use super::{At, Document, Error, NO_WALLS, Options};
use crate::maze::{Maze, Pos};

/// The file that holds `maze`, and the options under which it has been read back as just that.
/// The error is why there is none.
pub fn patch(document: &Document, options: &Options, maze: &Maze) -> Result<(Document, Options), String> {
    let patched = patch_cells(document, options, maze);
    if patched.is_ok() || document.parsed.layout.is_none() {
        return patched;
    }
    let text = document.text();
    if !native::is_all_native(&text) {
        return patched;
    }
    let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    let whole = Splice { span: 0..text.len(), text: native::complete(maze).to_string().replace('\n', line_end) };
    let options = Options { coords: options.coords, ..Options::default() };
    verified(document, document.scope.encoding.splice(&document.bytes, &[whole]), options, maze).or(patched)
}

fn patch_cells(document: &Document, options: &Options, maze: &Maze) -> Result<(Document, Options), String> {
    let parsed = &document.parsed;
    let layout = parsed.layout.as_ref().ok_or("this kind of file cannot be edited cell by cell")?;
    if (maze.rows(), maze.cols()) != (parsed.symbols.rows, parsed.symbols.cols) {
        return Err("the maze's size has changed, so the file cannot be edited cell by cell".into());
    }
    let old = document.read(options).map_err(|error| error.cause().to_owned())?.maze;
    let roles = Roles::assign(parsed, options, &mut Remarks::default());
    let symbols = edited(&parsed.symbols, &roles, options, &old, maze).map_err(|error| error.cause().to_owned())?;
    let text = document.text();
    let bytes = document.scope.encoding.splice(&document.bytes, &layout.rewrite(&text, &parsed.symbols, &symbols));

    // A flag that named a symbol still holds, since the symbol has moved with its end.
    let mut options = options.clone();
    options.start.take_if(|at| old.start() != maze.start() && !matches!(at, At::Symbol(_)));
    if old.goals() != maze.goals() {
        let with_sides = options.clone();
        options.goals.retain(|at| matches!(at, At::Symbol(_)));
        // An opening made in a side is a goal by the very flag that names the side.
        if with_sides.goals.iter().any(|at| matches!(at, At::Side(_)))
            && let Ok(same) = verified(document, bytes.clone(), with_sides, maze)
        {
            return Ok(same);
        }
    }
    verified(document, bytes, options, maze)
}

fn verified(old: &Document, bytes: Vec<u8>, options: Options, maze: &Maze) -> Result<(Document, Options), String> {
    let unclear = |error: Error| format!("the edited file could not be read back: {}", error.cause());
    let document = Document::parse(bytes, old.scope).map_err(unclear)?;
    let again = document.read(&options).map_err(unclear)?.maze;
    let open = |maze: &Maze| maze.tiles().iter().map(|tile| tile.is_open()).collect::<Vec<_>>();
    match again == *maze {
        true => Ok((document, options)),
        false if again.cols() == maze.cols() && open(&again) == open(maze) => {
            Err("the file has no way to show these ends".into())
        }
        false => Err("the edited file would be read back with other walls".into()),
    }
}

/// `symbols` with the changes from `old` to `new`, in the file's own symbols.
fn edited(symbols: &SymbolGrid, roles: &Roles, options: &Options, old: &Maze, new: &Maze) -> Result<SymbolGrid, Error> {
    let mut alphabet = symbols.alphabet.clone();
    let floor = symbols.ids().into_iter().find(|&id| !roles.walls.contains(&id) && !roles.markers.contains(id));
    let wall = roles.walls.first().copied();
    let is_digit =
        |id: Option<Id>| id.is_some_and(|id| matches!(lexicon::hint(&symbols.name(id)), Hint::Zero | Hint::One));
    let flagged = options.walls.iter().map(String::as_str).find(|&name| name != NO_WALLS);
    let wall = wall.map_or_else(|| alphabet.id(flagged.unwrap_or(if is_digit(floor) { "1" } else { "#" })), Ok)?;
    let floor = floor.unwrap_or(if wall == b'1' { b'0' } else { b'.' });

    let start_marker = roles.markers.start.first().filter(|_| old.start() != new.start());
    let goal_marker = roles.markers.goals.first().filter(|_| old.goals() != new.goals());
    let symbol = |pos: Pos| {
        let (cell, id) = (new.cell(pos), symbols.at(pos));
        let was_start = start_marker.is_some() && roles.markers.start.contains(&id);
        let was_goal = goal_marker.is_some() && roles.markers.goals.contains(&id);
        match (start_marker, goal_marker) {
            _ if !new.is_open(cell) => {
                if old.is_open(cell) {
                    wall
                } else {
                    id
                }
            }
            (Some(&marker), _) if cell == new.start() => marker,
            (_, Some(&marker)) if new.is_goal(cell) => {
                if was_goal {
                    id
                } else {
                    marker
                }
            }
            _ if was_start || was_goal || !old.is_open(cell) => floor,
            _ => id,
        }
    };
    SymbolGrid::new(symbols.positions().map(symbol).collect(), symbols.cols, alphabet)
}
