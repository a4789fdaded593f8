//! `stats`, against `petgraph` and against what `trace` and `solve` print.

use std::collections::HashSet;

use maze_tui::maze::{Cell, Dir, Maze};
use maze_tui::progress::Progress;
use maze_tui::search::shortest::shortest;
use maze_tui::stats::Stats;
use petgraph::algo::{dijkstra, min_spanning_tree};
use petgraph::data::Element;
use petgraph::graphmap::{DiGraphMap, UnGraphMap};
use petgraph::visit::{Dfs, Walker};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::{self, outcome};
use crate::{ALL_PATHS, UNSOLVABLE};

/// An edge for each move.
fn moves_of(maze: &Maze) -> DiGraphMap<Cell, ()> {
    let mut graph = DiGraphMap::new();
    for cell in maze.cells().filter(|&cell| maze.is_open(cell)) {
        graph.add_node(cell);
        graph.extend(Dir::EIGHT.into_iter().filter_map(|dir| Some((cell, common::step(maze, cell, dir)?.0))));
    }
    graph
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn the_figures_are_those_of_the_graph(maze in common::varied_mazes(8, 9)) {
        let (stats, moves) = (Stats::of(&maze, &Progress::default()).unwrap(), moves_of(&maze));
        let joined: HashSet<Cell> = Dfs::new(&moves, maze.start()).iter(&moves).collect();
        let graph: UnGraphMap<Cell, ()> = moves.all_edges().filter(|(from, ..)| joined.contains(from)).collect();
        let degree = |&cell: &Cell| graph.neighbors(cell).count();
        let is_end = |&cell: &Cell| cell == maze.start() || maze.is_goal(cell);
        let in_tree = min_spanning_tree(&graph).filter(|element| matches!(element, Element::Edge { .. })).count();
        prop_assert_eq!((stats.open, stats.unreachable), (moves.node_count(), moves.node_count() - joined.len()));
        prop_assert_eq!(stats.dead_ends, joined.iter().filter(|cell| degree(cell) == 1 && !is_end(cell)).count());
        prop_assert_eq!(stats.forks, joined.iter().filter(|cell| degree(cell) >= 3).count());
        prop_assert_eq!(stats.loops, graph.edge_count() - in_tree);
        prop_assert!(common::is_close(stats.solution.map(|solution| solution.cost.to_f64()), common::least_cost(&maze)));

        let Some(solution) = stats.solution else { return Ok(()) };
        let path: Vec<Cell> = maze.walk(&shortest(&maze, &Progress::default()).unwrap().unwrap()).collect();
        let ways_on = |at: usize| moves.neighbors(path[at]).filter(|&next| at == 0 || next != path[at - 1]).count();
        prop_assert_eq!(solution.decisions, (0..path.len() - 1).filter(|&at| ways_on(at) > 1).count());
        let mut strays = moves.clone();
        maze.goals().iter().for_each(|&goal| _ = strays.remove_node(goal));
        let off_the_path = |(_, to, _): (Cell, Cell, _)| usize::from(!path.contains(&to));
        let furthest = dijkstra(&strays, maze.start(), None, off_the_path).into_values().max();
        prop_assert_eq!(Some(solution.longest_false_branch), furthest);
    }
}

fn stats(maze: &str) -> Value {
    let (code, out, notes) = outcome(&["stats", "-", "--format", "json"], maze);
    assert_eq!(code, 0, "{notes}");
    serde_json::from_str(&out).unwrap()
}

fn solver<'a>(stats: &'a Value, name: &str) -> &'a Value {
    stats["solvers"].as_array().unwrap().iter().find(|solver| solver["name"] == name).unwrap()
}

#[test]
fn a_maze_that_was_measured_by_hand() {
    let stats = stats("S...E\n#.###\n#...#\n###.#\n.####\n");
    let names = ["open", "unreachable", "dead_ends", "forks", "loops", "decisions", "longest_false_branch"];
    assert_eq!(json!(names.map(|name| &stats[name])), json!([11, 1, 1, 1, 0, 1, 5]));
}

#[test]
fn each_solver_is_listed_as_its_trace_runs() {
    let stats = stats(ALL_PATHS);
    assert_eq!(stats["solvers"].as_array().unwrap().len(), 10, "all but jps");
    for solver in stats["solvers"].as_array().unwrap() {
        let name = solver["name"].as_str().unwrap();
        let trace = outcome(&["trace", "-", "--solver", name, "--format", "table"], ALL_PATHS).1;
        assert_eq!(solver["entered"], trace.matches("push").count(), "{name}");
        let moves = outcome(&["solve", "-", "--solver", name, "--format", "moves"], ALL_PATHS).1;
        assert_eq!(solver["moves"], moves.trim().len(), "{name}");
    }
}

#[test]
fn a_solver_that_takes_too_long_or_finds_nothing_has_no_moves() {
    let room = stats(&Maze::room(9, 9).unwrap().to_string());
    let backtrack = solver(&room, "backtrack");
    assert_eq!(json!([&backtrack["too_long"], &backtrack["entered"], &backtrack["moves"]]), json!([true, null, null]));
    assert_eq!(solver(&room, "bfs")["moves"], 16);
    let shut = stats(UNSOLVABLE);
    let bfs = solver(&shut, "bfs");
    assert_eq!(
        json!([&shut["decisions"], &bfs["too_long"], &bfs["entered"], &bfs["moves"]]),
        json!([null, false, 4, null])
    );
}

#[test]
fn the_table_says_who_misses_the_cheapest() {
    let table = outcome(&["stats", "-"], "S9E\n...\ndigits are costs\n").1;
    let row = |name| {
        table.lines().find(|line| line.starts_with(name)).unwrap().split_whitespace().skip(3).collect::<Vec<_>>()
    };
    assert_eq!((row("bfs").join(" "), row("dijkstra").join(" ")), ("2 10 not the best".into(), "4 4 best".into()));
}
