//! From the bytes of an answer to its verdict.
//!
//! Only the *head* of the answer is kept. It shows the notation, and later the cause of a fault.

use std::io::{ErrorKind, Read};

use super::findings::{Findings, Task};
use super::judge::Judge;
use super::point::NOTATIONS;
use super::read::{Item, Printed, Reader, Spelling, Standing};
use super::stack::Recording;
use super::{Cause, Doubt, Error, Expect, Flaw, Missing, Report, Size, Terms, diagnose, missing};
use crate::maze::{Coords, Maze, Moves};
use crate::progress::{Cancelled, Progress};
use crate::search::shortest::shortest;

/// The bytes of the head, and the most that are read after a fault.
const HEAD: u64 = 1 << 20;

pub fn examine(
    maze: &Maze,
    answer: impl Read,
    terms: &Terms,
    is_recorded: bool,
    progress: &Progress,
) -> Result<(Report, Recording), Error> {
    let shortest = shortest(maze, progress)?;
    let size = shortest.as_deref().map(|moves| Size::of(maze, moves));
    let task = Task { maze, terms, expect: terms.expect, coords: terms.coords, shortest: size, is_recorded, progress };
    let (mut reader, mut head) = (Reader::new(maze, answer, terms.encoding), Vec::new());
    // What the reader still held when the program paused after a fault.
    let mut last_items = None;
    while !reader.is_done() && last_items.is_none() && (reader.bytes_parsed() < HEAD || head.len() < 3) {
        progress.check()?;
        match reader.poll() {
            Ok(item) => head.extend(item),
            Err(error) => {
                ensure_pause(error)?;
                let so_far = [head.clone(), reader.pending()].concat();
                let task = Task { coords: notation(task, &so_far)?, ..task };
                last_items = is_beyond_mending(task, &so_far)?.then(|| reader.pending());
            }
        }
    }
    let has_hung = last_items.is_some();
    head.extend(last_items.into_iter().flatten());
    let is_all_head = reader.is_done() || has_hung;
    let task = Task { coords: notation(task, &head)?, ..task };
    let mut judge = Judge::new(task, &head)?;
    let mut stop_at = (has_hung || judge.has_sure_fault()).then_some(0);
    while !reader.is_done() && stop_at.is_none_or(|stop_at| reader.bytes_parsed() < stop_at) {
        progress.check()?;
        match reader.poll() {
            Ok(None) => {}
            Ok(Some(item)) => {
                judge.item(&item)?;
                stop_at = stop_at.or(judge.has_sure_fault().then(|| reader.bytes_parsed() + HEAD));
            }
            Err(error) => {
                ensure_pause(error)?;
                let pending = reader.pending();
                if is_beyond_mending(task, &pending)? {
                    pending.iter().try_for_each(|item| judge.item(item))?;
                }
                if judge.has_sure_fault() {
                    break;
                }
            }
        }
    }
    let (is_whole, (skipped, first_skipped)) = (reader.is_done(), reader.skipped());
    let mut found = judge.finish(is_whole, skipped)?;
    let missing = if is_whole && found.doubt.is_none() { lacking(task, &found)? } else { None };
    // Text that did not decode may call a path the shortest, or deny that there is one.
    let may_be_explained = !found.has_answer || found.doubt.is_some() || !found.faults.is_empty();
    if let Some(quote) =
        reader.undecoded().filter(|_| may_be_explained && !found.breaks_a_rule() && found.crash.is_none())
    {
        return Err(Error::Unclear(quote.clone(), Doubt::Undecoded));
    }
    if let Some((quote, doubt)) = found
        .doubt
        .take()
        .filter(|(_, doubt)| found.faults.is_empty() || *doubt == Doubt::OtherMaze && found.crash.is_none())
    {
        return Err(Error::Unclear(quote, doubt));
    }
    // If the start is a goal, the solution has no moves, and printing it gives an empty line.
    let is_empty_path = first_skipped.is_none() && reader.bytes_parsed() > 0 && maze.is_goal(maze.start());
    if !found.has_answer && !is_empty_path {
        return Err(first_skipped.cloned().map_or(Error::Empty, Error::Unreadable));
    }

    let (is_right, given) = (found.faults.is_empty() && missing.is_none(), terms.coords);
    let is_supported = is_supported(task.coords, terms);
    if is_right && !is_supported {
        return Err(Error::Notation { fits: task.coords, given });
    }
    let other_moves = if is_right || !is_all_head { None } else { other_moves(task, &head)? };
    // One diagonal is as likely a cell that was left out.
    if let Some(moves) =
        other_moves.filter(|_| !terms.is_settled && diagonals(&found) > 1 && !maze.moves().has_diagonals())
    {
        return Err(Error::Moves(moves));
    }
    let (cause, mistakes) = match () {
        () if is_right => (None, Vec::new()),
        () if !is_supported => (Some(Cause::Notation { coords: task.coords, given }), Vec::new()),
        () => diagnose::cause(task, &head, &found, other_moves)?,
    };
    let report = Report {
        expect: task.expect,
        form: found.form,
        coords: task.coords,
        unit: found.unit,
        paths: found.paths,
        solutions: found.solutions,
        skipped,
        is_whole,
        orders: found.precedence.orders(maze.moves()),
        faults: found.faults,
        missing,
        shortest,
        least_cost: size.map(|size| size.cost).filter(|_| maze.is_weighted()),
        cause,
        mistakes,
        other_moves,
    };
    Ok((report, found.recording))
}

/// Passes on any error but that of a program that has paused.
fn ensure_pause(error: std::io::Error) -> Result<(), Error> {
    if error.kind() == ErrorKind::WouldBlock { Ok(()) } else { Err(Error::Io(error.to_string())) }
}

/// Whether `items` have a fault that stays one, whatever the program prints next.
fn is_beyond_mending(task: Task, items: &[Item]) -> Result<bool, Cancelled> {
    let found = Judge::new(Task { is_recorded: false, ..task }, items)?.finish(false, 0)?;
    let has_column = items.iter().any(|item| matches!(item, Item::Path(path) if path.is_bare_column));
    Ok(found.faults.iter().any(|fault| match fault.flaw {
        // A later path would show that a bare column is a log.
        _ if has_column && fault.path.is_some() => false,
        // The last path may go on, towards either end.
        Flaw::Short | Flaw::WrongStart { .. } => fault.path != Some(found.paths),
        Flaw::Crash { .. } | Flaw::Duplicate { .. } | Flaw::Again | Flaw::Untried { .. } => true,
        Flaw::EmptyPop | Flaw::NotTop { .. } | Flaw::NotQueued => true,
        _ => fault.flaw.is_illegal(),
    }))
}

/// Judges `items` as a whole answer.
pub fn judge_all(task: Task, items: &[Item]) -> Result<Findings, Cancelled> {
    Judge::new(Task { is_recorded: false, ..task }, items)?.finish(true, 0)
}

fn lacking(task: Task, found: &Findings) -> Result<Option<Missing>, Cancelled> {
    if task.expect == Expect::All && found.lists_paths { missing::find(task, &found.printed) } else { Ok(None) }
}

/// Counting from 1 shows in every cell. Column first can be a mistake, so it needs the word of the user or the file.
fn is_supported(coords: Coords, terms: &Terms) -> bool {
    let (given, file) = (terms.coords, terms.file_coords);
    (coords.xy == given.xy || coords.xy && file.xy) && (coords.one_based || !given.one_based)
}

/// The notation in which the head makes most sense. Of equals, one that is supported.
fn notation(task: Task, head: &[Item]) -> Result<Coords, Cancelled> {
    let given = task.terms.coords;
    let mut notations = NOTATIONS;
    let likely = Coords { xy: given.xy || task.terms.file_coords.xy, ..given };
    notations.sort_by_key(|&coords| (!is_supported(coords, task.terms), coords.xy != likely.xy, coords != likely));
    let has_cells =
        |item: &&Item| matches!(item, Item::Event(_) | Item::Path(Printed { spelling: Spelling::Cells, .. }));
    let with_cells: Vec<Item> = head.iter().filter(has_cells).take(1000).cloned().collect();
    let stands_as_path = |item: &Item| matches!(item, Item::Path(path) if path.standing == Standing::Path);
    let mut best = (given, u8::MAX);
    for coords in notations.into_iter().filter(|_| !task.terms.is_settled) {
        let task = Task { coords, expect: Expect::Any, is_recorded: false, ..task };
        let found = Judge::new(task, &with_cells)?.finish(false, 0)?;
        let begins_wrong = found.faults.iter().any(|fault| matches!(fault.flaw, Flaw::WrongStart { .. }));
        let is_far = match found.doubt {
            Some((_, Doubt::Elsewhere)) => true,
            // A log with no label is known by its cells, so they fit this notation.
            Some((_, Doubt::Log)) => !with_cells.iter().any(stands_as_path),
            _ => false,
        };
        let rank = match () {
            () if begins_wrong || is_far => 3 + u8::from(coords != likely),
            () if !is_supported(coords, task.terms) && found.solutions == 0 && task.shortest.is_some() => 4,
            () if !found.breaks_a_rule() => return Ok(coords),
            () => 1 + u8::from(!is_supported(coords, task.terms)),
        };
        best = if rank < best.1 { (coords, rank) } else { best };
    }
    Ok(best.0)
}

fn diagonals(found: &Findings) -> usize {
    let moves = found.sample.iter().flat_map(|path| path.windows(2)).filter_map(|pair| pair[0].dir_to(pair[1]));
    moves.filter(|dir| dir.is_diagonal()).count()
}

/// The `--moves` with which the answer would be right.
fn other_moves(task: Task, answer: &[Item]) -> Result<Option<Moves>, Cancelled> {
    // A denial or a number can fit other moves by chance, and a large maze would take long.
    if !answer.iter().any(|item| matches!(item, Item::Path(_) | Item::Grid(_) | Item::Event(_)))
        || task.maze.slots() > 1 << 20
    {
        return Ok(None);
    }
    for moves in Moves::ALL.into_iter().filter(|&moves| moves != task.maze.moves()) {
        let maze = &task.maze.clone().with_moves(moves);
        let shortest = shortest(maze, task.progress)?.map(|moves| Size::of(maze, &moves));
        let task = Task { maze, shortest, ..task };
        let found = judge_all(task, answer)?;
        let is_complete = || task.expect != Expect::All || !found.lists_paths || missing::is_all(task, &found.printed);
        if found.faults.is_empty() && found.doubt.is_none() && found.solutions > 0 && is_complete() {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}
