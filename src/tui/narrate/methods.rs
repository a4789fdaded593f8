//! Each solver's pseudocode, and what it promises.

use crate::solver::EventKind::{self, Backtrack, Mark, Prune, Push, Solution, Visit};
use crate::solver::{Config, Method};

/// Six lines that fit the narrowest pane, each with the events that it makes.
pub fn code(config: Config) -> [(&'static str, &'static [EventKind]); 6] {
    let (test, take) = match config.method {
        Method::Backtrack if config.prune => ("  if unmarked, not cut off:", ""),
        Method::Marks if config.ties => ("  if depth+1 <= its mark:", ""),
        Method::Marks => ("  if depth+1 < its mark:", ""),
        Method::Backtrack | Method::Dfs => ("  if it has no mark:", ""),
        Method::Bfs => ("  if it has no mark:", "loop: visit the oldest cell"),
        Method::Astar => ("  if depth+1 < its mark:", "loop: visit least depth+dist"),
        Method::Greedy => ("  if it has no mark:", "loop: visit least distance"),
    };
    let (mark, report, leave) = match config.method {
        Method::Backtrack => ("mark the top cell", "if it is a goal: report", "no way left: unmark it, pop"),
        Method::Marks => ("mark the top with its depth", "if a goal: keep the best", "no way left: pop, mark stays"),
        _ => ("mark the top with its depth", "if a goal: report and stop", "no way left: pop, mark stays"),
    };
    let each = "else for each open neighbour:";
    if config.method.has_queue() {
        let (push, mark) = ("    push it on the queue", "    mark it with its depth");
        [(take, &[Visit]), (report, &[Solution]), (each, &[]), (test, &[]), (push, &[Push]), (mark, &[Mark])]
    } else {
        let push = "    push it and explore it";
        [(mark, &[Mark]), (report, &[Solution]), (each, &[]), (test, &[Prune]), (push, &[Push]), (leave, &[Backtrack])]
    }
}

/// What a solver promises, and what it costs.
pub fn promise(config: Config) -> &'static str {
    match config.method {
        Method::Backtrack if config.prune => {
            "Finds every solution, in the same order as without pruning. It looks before it enters a cell, so each branch \
             ends in a solution; but there can still be exponentially many."
        }
        Method::Backtrack => {
            "Finds every solution. It unmarks a cell on the way back, so that another route can use it. That takes \
             exponential time, and only the stack in memory."
        }
        Method::Marks if config.ties => {
            "Finds a shortest path, and walks every path that is as short, since an equal depth enters too. In an open \
             room that takes exponential time."
        }
        Method::Marks => {
            "Finds a shortest path. Marks stay, but a smaller depth overwrites one, so an early route cannot block a \
             better one. A cell may be entered many times: quadratic time at worst."
        }
        Method::Dfs => {
            "Finds some path, often not the shortest. A mark is never overwritten, so the first route to a cell blocks \
             all others. Each cell is entered at most once."
        }
        Method::Bfs => {
            "Finds a shortest path. Cells are visited in the order of their depth, so the first goal is the nearest. \
             Each is visited at most once; the queue holds the whole frontier."
        }
        Method::Astar => {
            "Finds a shortest path. It adds the distance that is left, ignoring walls, to the depth. That never \
             overestimates, so it can skip many cells that bfs visits."
        }
        Method::Greedy => {
            "Finds some path, often quickly. It always visits the cell that looks nearest to a goal and ignores the \
             depth, so a wall can lead it the long way round."
        }
    }
}
