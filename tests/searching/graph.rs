use maze_tui::maze::{Dir, Maze, Order};
use maze_tui::progress::{Cancelled, Progress};
use maze_tui::search::graph::{DirectedCorridor, Graph};
use proptest::prelude::*;

use crate::common::{brute_force, mazes, seeded};

fn graph(maze: &Maze) -> Graph {
    Graph::new(maze, &Progress::default()).unwrap()
}

/// Every path from the last junction of `stack` to a goal, in the order `udlr`.
fn paths(graph: &Graph, stack: &[usize]) -> Vec<Vec<Dir>> {
    let junction = graph.junctions()[stack[stack.len() - 1]];
    if junction.is_goal {
        return vec![Vec::new()];
    }
    let ways = graph.exits(stack[stack.len() - 1]).filter(|&way| !stack.contains(&graph.target(way)));
    ways.flat_map(|way| {
        let rests = paths(graph, &[stack, &[graph.target(way)]].concat());
        rests.into_iter().map(move |rest| graph.moves(way).chain(rest).collect())
    })
    .collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn its_paths_are_the_solutions(maze in mazes(5, 6)) {
        let graph = graph(&maze);
        prop_assert_eq!(paths(&graph, &[graph.start()]), brute_force(&maze, Order::UDLR));
    }

    #[test]
    fn corridors_join_their_ends_and_share_no_cell(maze in mazes(20, 20)) {
        let graph = graph(&maze);
        let mut cells: std::collections::HashSet<_> = graph.junctions().iter().map(|junction| junction.cell).collect();
        for (index, corridor) in graph.corridors().iter().enumerate() {
            let way = DirectedCorridor::along(index);
            prop_assert_eq!(corridor.ends(), [graph.source(way), graph.target(way)]);
            prop_assert!(graph.source(way) < graph.target(way));
            prop_assert!(graph.inner_cells(&maze, way).all(|cell| maze.is_open(cell) && cells.insert(cell)));
            for way in [way, way.reversed()] {
                let source = graph.junctions()[graph.source(way)];
                prop_assert_eq!(graph.exit(graph.source(way), graph.moves(way).next().unwrap()), Some(way));
                let end = graph.moves(way).fold(source.cell, |cell, dir| maze.neighbour(cell, dir));
                prop_assert_eq!(end, graph.junctions()[graph.target(way)].cell);
            }
        }
    }
}

#[test]
fn dead_ends_and_cells_past_a_goal_are_filled() {
    let graph = graph(&"S...E..\n#.#.#..\n#.###..\n".parse().unwrap());
    assert_eq!((graph.junctions().len(), graph.corridors().len(), graph.corridors()[0].length()), (2, 1, 4));
}

#[test]
fn it_can_be_capped_and_cancelled() {
    let (room, progress) = (Maze::room(4, 4).unwrap(), Progress::default());
    assert!(Graph::within(&room, 13, &progress).unwrap().is_none());
    assert!(Graph::within(&room, 14, &progress).unwrap().is_some());
    progress.cancel();
    assert_eq!(Graph::new(&room, &progress).err(), Some(Cancelled));
}
