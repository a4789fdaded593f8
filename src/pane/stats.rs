//! The summary of a maze: its figures, and a table of what each solver makes of it.

use super::{Phrase, Row, Tone};
use crate::maze::Maze;
use crate::stats::{Outcome, SolverStats, Stats};
use crate::text::{count, grouped, padded, tr, width};

/// What stands for a figure that does not exist.
const NOTHING: &str = "-";
const GAP: &str = "  ";

/// How the heads of the table are set.
#[derive(Clone, Copy, PartialEq)]
pub enum Heads {
    OneRow,
    /// In two rows, for a slide or a narrow screen.
    Narrow,
}

/// The figures, an empty row and the table.
pub fn summary(maze: &Maze, stats: &Stats, solvers: &[SolverStats], setting: Heads) -> Vec<Row> {
    [figures(maze, stats), vec![Row::new()], table(maze, stats, solvers, setting)].concat()
}

/// The figures of the maze, and beside them those of its solution.
pub fn figures(maze: &Maze, stats: &Stats) -> Vec<Row> {
    let of_maze = vec![
        (tr!("stats-open"), grouped(stats.open)),
        (tr!("stats-unreachable"), grouped(stats.unreachable)),
        (tr!("stats-dead-ends"), grouped(stats.dead_ends)),
        (tr!("stats-forks"), grouped(stats.forks)),
        (tr!("stats-loops"), grouped(stats.loops)),
    ];
    let mut of_solution = Vec::new();
    match stats.solution {
        Some(solution) => {
            of_solution.push((tr!("stats-moves"), grouped(solution.moves)));
            of_solution.extend(maze.is_weighted().then(|| (tr!("stats-least-cost"), solution.cost.written())));
            of_solution.push((tr!("stats-decisions"), grouped(solution.decisions)));
            of_solution.push((tr!("stats-false-branch"), grouped(solution.longest_false_branch)));
        }
        None => of_solution.push((tr!("stats-no-solution"), String::new())),
    }
    let [left, right] = [of_maze, of_solution].map(|figures| {
        let row = |(name, figure)| vec![Phrase::new(name, Tone::Plain), Phrase::strong(figure, Tone::Plain)];
        aligned(figures.into_iter().map(row).collect(), 1..2)
    });
    let gap = Phrase::new(GAP.repeat(2), Tone::Plain);
    let mut right = right.into_iter().map(|row| [vec![gap.clone()], row].concat());
    left.into_iter().map(|row| [row, right.next().unwrap_or_default()].concat()).collect()
}

fn table(maze: &Maze, stats: &Stats, solvers: &[SolverStats], setting: Heads) -> Vec<Row> {
    let mut heads = vec![tr!("stats-head-entered"), tr!("stats-head-held"), tr!("stats-head-moves")];
    heads.extend(maze.is_weighted().then(|| tr!("stats-head-cost")));
    let columns = heads.len();
    let row = |solver: &SolverStats| {
        let mut numbers = solver.outcome.map_or(Vec::new(), numbers);
        numbers.resize(columns, NOTHING.into());
        let mut row = vec![Phrase::strong(solver.method.name().into(), Tone::Plain)];
        row.extend(numbers.into_iter().map(|number| Phrase::new(number, Tone::Plain)));
        row.push(result(solver.outcome, stats));
        row
    };
    let heads = [vec![tr!("stats-head-solver")], heads, vec![tr!("stats-head-result")]].concat();
    let parts =
        heads.iter().map(|head| head.split_once(' ').filter(|_| setting == Heads::Narrow).unwrap_or(("", head)));
    let (upper, lower): (Vec<_>, Vec<_>) = parts.unzip();
    let heads = [upper, lower].into_iter().filter(|words| !words.concat().is_empty());
    let heads = heads.map(|words| words.into_iter().map(|word| Phrase::strong(word.into(), Tone::Info)).collect());
    let mut rows = aligned(heads.chain(solvers.iter().map(row)).collect(), 1..columns + 1);
    if solvers.iter().any(|solver| solver.outcome.is_none()) {
        rows.push(vec![Phrase::new(tr!("stats-budget", steps = count(stats.step_budget())), Tone::Dim)]);
    }
    rows
}

fn numbers(outcome: Outcome) -> Vec<String> {
    let of_best = outcome.best.into_iter().flat_map(|(moves, cost)| [grouped(moves), cost.written()]);
    [grouped(outcome.entered), grouped(outcome.most_held)].into_iter().chain(of_best).collect()
}

fn result(outcome: Option<Outcome>, stats: &Stats) -> Phrase {
    match (outcome.map(|outcome| outcome.best), stats.solution) {
        (None, _) => Phrase::new(tr!("stats-too-long"), Tone::Dim),
        (Some(_), None) => Phrase::new(tr!("stats-none-to-find"), Tone::Plain),
        (Some(None), Some(_)) => Phrase::new(tr!("stats-missed"), Tone::Bad),
        (Some(Some((_, cost))), Some(best)) if cost == best.cost => Phrase::new(tr!("stats-best"), Tone::Good),
        (Some(Some(_)), Some(_)) => Phrase::new(tr!("stats-worse"), Tone::Accent),
    }
}

/// Gives each column one width. The columns of `numbers` keep to the right.
fn aligned(mut rows: Vec<Row>, numbers: std::ops::Range<usize>) -> Vec<Row> {
    let last = rows[0].len() - 1;
    for column in 0..=last {
        let widest = rows.iter().map(|row| width(&row[column].text)).max().unwrap_or(0);
        for Phrase { text, .. } in rows.iter_mut().map(|row| &mut row[column]) {
            if numbers.contains(&column) {
                text.insert_str(0, &" ".repeat(widest - width(text)));
            }
            if column < last {
                *text = padded(text, widest) + GAP;
            }
        }
    }
    rows
}
