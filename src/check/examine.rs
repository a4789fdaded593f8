//! From the bytes of an answer to its verdict.
//!
//! Only the *head* of the answer is kept. It shows the notation, and later the cause of a fault.

use std::io::Read;

use super::judge::{Findings, Judge, Recording, Task, Totals, judge_part};
use super::notation::{is_supported, notation};
use super::read::{Item, Next, Reader, Remark, Role};
use super::{Cause, Doubt, Error, Expect, Fault, Flaw, Point, Report, Size, Terms, diagnose};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::search::shortest::shortest;

/// The bytes of the head, and the most that are read after a fault.
const HEAD: u64 = 1 << 20;

pub fn examine(
    maze: &Maze,
    answer: impl Read,
    terms: &Terms,
    totals: &Totals,
    is_recorded: bool,
    progress: &Progress,
) -> Result<(Report, Recording), Error> {
    let shortest = shortest(maze, progress)?;
    let size = shortest.as_deref().map(|moves| Size::of(maze, moves));
    let (expect, coords) = (terms.expect, terms.coords);
    let task = Task { maze, terms, expect, coords, shortest: size, totals, is_recorded, progress };
    let mut reader = Reader::new(maze, answer, terms.encoding);
    let (head, has_more) = read_head(task, &mut reader)?;
    let task = Task { coords: notation(task, &head)?, ..task };
    let mut judge = Judge::new(task, &head)?;
    if has_more && !judge.has_sure_fault() {
        read_rest(task, &mut reader, &mut judge)?;
    }
    let (is_whole, skipped) = (reader.is_done(), reader.output().skipped);
    let found = judge.finish(is_whole, skipped)?;
    ensure_clear(maze, &found, &reader)?;
    let may_lack = task.expect == Expect::All && found.lists_paths && is_whole && found.doubt.is_none();
    let missing = if may_lack { found.printed.missing(task)? } else { None };

    let (is_right, given) = (found.faults.is_empty() && missing.is_none(), terms.coords);
    let is_supported = is_supported(task.coords, terms) || found.confirms_notation;
    if is_right && !is_supported {
        return Err(Error::Notation { fits: task.coords, given });
    }
    let other_moves = if is_right || has_more { None } else { diagnose::other_moves(task, &head, &found)? };
    // One diagonal is as likely a cell that was left out.
    if let Some(moves) =
        other_moves.filter(|_| !terms.is_settled && diagonals(&found) > 1 && !maze.moves().has_diagonals())
    {
        return Err(Error::Moves(moves));
    }
    let (cause, mistakes) = match () {
        () if is_right => (None, Vec::new()),
        () if !is_supported && !diagnose::lacks_start(maze, &found) => {
            (Some(Cause::Notation { coords: task.coords, given }), Vec::new())
        }
        () => diagnose::cause(task, &head, &found, other_moves)?,
    };
    let report = Report {
        expect: task.expect,
        form: found.form,
        coords: task.coords,
        unit: found.unit,
        paths: found.paths,
        solutions: found.solutions,
        lists_paths: found.lists_paths,
        skipped: skipped.saturating_sub(found.log_lines),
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

/// The first items, and whether there are more to judge.
fn read_head(task: Task, reader: &mut Reader<impl Read>) -> Result<(Vec<Item>, bool), Error> {
    let mut head = Vec::new();
    // In a large maze one path may be longer than the head.
    while reader.bytes_parsed() < HEAD || head.len() < 3 {
        task.progress.check()?;
        match reader.next()? {
            Next::Item(item) => head.push(item),
            Next::Pause => {
                let so_far = [head.clone(), reader.pending()].concat();
                if is_beyond_mending(Task { coords: notation(task, &so_far)?, ..task }, &so_far)? {
                    return Ok((so_far, false));
                }
            }
            Next::End => return Ok((head, false)),
        }
    }
    Ok((head, !reader.is_done()))
}

/// Judges the items after the head, until the end or soon after a fault.
fn read_rest(task: Task, reader: &mut Reader<impl Read>, judge: &mut Judge) -> Result<(), Error> {
    let mut stop_at = None;
    while stop_at.is_none_or(|stop_at| reader.bytes_parsed() < stop_at) {
        task.progress.check()?;
        match reader.next()? {
            Next::Item(item) => judge.item(&item)?,
            Next::Pause if stop_at.is_some() => break,
            Next::Pause => {
                // An event means nothing without those before it, and it comes again when its line ends.
                let mut pending = reader.pending();
                pending.retain(|item| item.event().is_none());
                if is_beyond_mending(task, &pending)? {
                    pending.iter().try_for_each(|item| judge.item(item))?;
                    stop_at = judge.has_sure_fault().then_some(0);
                }
            }
            Next::End => break,
        }
        stop_at = stop_at.or(judge.has_sure_fault().then(|| reader.bytes_parsed() + HEAD));
    }
    Ok(())
}

/// Whether `items` have a fault that stays one, whatever the program prints next.
fn is_beyond_mending(task: Task, items: &[Item]) -> Result<bool, Cancelled> {
    let found = judge_part(task, items)?;
    let has_column = items.iter().filter_map(Item::path).any(|path| path.is_bare_column);
    let has_claim = items.iter().filter_map(Item::path).any(|path| path.role == Some(Role::Shortest));
    let stays = |fault: &Fault| match fault.flaw {
        // A later path would show that a bare column is a log.
        Flaw::Jump { .. } | Flaw::PastGoal { .. } | Flaw::Short | Flaw::WrongStart { .. }
            if has_column && fault.path.is_some() =>
        {
            false
        }
        // The latest paths may go on towards either end, or may be the first steps of a search.
        Flaw::Short | Flaw::WrongStart { .. } => fault.path.is_none_or(|path| path + 2 < found.paths),
        Flaw::Crash { .. } | Flaw::Duplicate { .. } | Flaw::Again | Flaw::Untried { .. } | Flaw::Length { .. } => true,
        // After `-1` or `[]`, a path may still make the answer right.
        Flaw::Denial => items.iter().any(|item| matches!(item, Item::Remark(_, Remark::Denial))),
        Flaw::Least { .. } | Flaw::EmptyPop | Flaw::NotTop { .. } | Flaw::NotQueued | Flaw::Depth { .. } => true,
        Flaw::Longer { .. } | Flaw::Dearer { .. } => has_claim,
        _ => fault.flaw.is_illegal(),
    };
    Ok(found.faults.iter().any(stays))
}

/// Gives "cannot tell" where a line could change the verdict, or where nothing answers the maze.
fn ensure_clear(maze: &Maze, found: &Findings, reader: &Reader<impl Read>) -> Result<(), Error> {
    let output = reader.output();
    // Text that did not decode may call a path the shortest, or deny that there is one.
    let may_be_explained = !found.has_answer || found.doubt.is_some() || !found.faults.is_empty();
    if let Some(quote) = &output.undecoded
        && may_be_explained
        && !found.breaks_a_rule()
        && found.crash.is_none()
    {
        return Err(Error::Unclear(quote.clone(), Doubt::Undecoded));
    }
    if let Some((quote, doubt)) = &found.doubt
        && (found.faults.is_empty() || *doubt == Doubt::OtherMaze && found.crash.is_none())
    {
        return Err(Error::Unclear(quote.clone(), *doubt));
    }
    // If the start is a goal, the solution has no moves, and printing it gives an empty line.
    let is_empty_path = output.first_skipped.is_none() && reader.bytes_parsed() > 0 && maze.is_goal(maze.start());
    if found.has_answer || is_empty_path {
        return Ok(());
    }
    Err(output.first_skipped.clone().map_or(Error::Empty, Error::Unreadable))
}

fn diagonals(found: &Findings) -> usize {
    found.sample.iter().flat_map(|path| Point::moves(path)).filter(|dir| dir.is_diagonal()).count()
}
