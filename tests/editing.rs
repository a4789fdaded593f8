//! Edits, undo and redo, against the same changes made to rows of characters.

mod common;
#[path = "common/states.rs"]
mod states;

use maze_tui::maze::{Axis, Edit, Grid, History, Maze, Moves, Pos, Refusal, Terrain, Tile};
use proptest::prelude::*;
use states::native;

type Rows = Vec<Vec<char>>;

const TILES: [(Tile, char); 3] = [(Tile::Floor, '.'), (Tile::Wall, '#'), (Tile::Goal, 'E')];

fn symbol(tile: Tile) -> char {
    TILES.iter().find(|(known, _)| *known == tile).unwrap().1
}

fn rows_of(maze: &Maze) -> Rows {
    let mut rows: Rows = (0..maze.rows()).map(|row| maze.row(row).iter().copied().map(symbol).collect()).collect();
    let start = maze.pos(maze.start());
    rows[start.row][start.col] = 'S';
    rows
}

/// The maze after `edit`, unless that loses the start or the last goal, or puts the start on a goal.
fn edited(maze: &Maze, edit: &Edit) -> Option<Maze> {
    let (mut rows, start) = (rows_of(maze), maze.pos(maze.start()));
    match *edit {
        Edit::Tile(pos, Tile::Floor) if pos == start => {}
        Edit::Tile(pos, tile) => rows[pos.row][pos.col] = symbol(tile),
        Edit::Start(pos) if rows[pos.row][pos.col] == 'E' => return None,
        Edit::Start(pos) => {
            rows[start.row][start.col] = '.';
            rows[pos.row][pos.col] = 'S';
        }
        Edit::Insert(Axis::Row, at, ref tiles) => rows.insert(at, tiles.iter().copied().map(symbol).collect()),
        Edit::Insert(Axis::Col, at, ref tiles) => {
            rows.iter_mut().zip(tiles).for_each(|(row, &tile)| row.insert(at, symbol(tile)));
        }
        Edit::Delete(Axis::Row, at) => _ = rows.remove(at),
        Edit::Delete(Axis::Col, at) => rows.iter_mut().for_each(|row| _ = row.remove(at)),
        Edit::Terrain(..) | Edit::Moves(_) => unreachable!("these have a test of their own"),
        Edit::Replace(ref other) => return Some(Maze::clone(other)),
        Edit::Patch(_) => rows.iter_mut().flatten().filter(|cell| **cell == '#').for_each(|cell| *cell = '.'),
    }
    let text: String = rows.join(&' ').into_iter().collect();
    (text.contains('S') && text.contains('E')).then(|| native(&text))
}

fn random_edit(maze: &Maze, random: &mut fastrand::Rng) -> Edit {
    let pos = Pos::new(random.usize(..maze.rows()), random.usize(..maze.cols()));
    let axis = if random.bool() { Axis::Row } else { Axis::Col };
    let (kind, after) = (random.u8(0..13), random.usize(0..2));
    let mut tile = || TILES[random.usize(..3)].0;
    match kind {
        0..5 => Edit::Tile(pos, tile()),
        5..7 => Edit::Start(pos),
        7..9 => Edit::Insert(axis, axis.of(pos) + after, axis.line(maze, 0).map(|_| tile()).collect()),
        9..11 => Edit::Delete(axis, axis.of(pos)),
        11 => Edit::Replace(Box::new(native("S.# #.E"))),
        _ => Edit::Patch(maze.clearing()),
    }
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn strokes_are_made_undone_and_redone(mut maze in common::mazes(4, 5), seed: u64) {
        let (mut history, mut random, mut versions) = (History::default(), fastrand::Rng::with_seed(seed), vec![maze.clone()]);
        for _ in 0..20 {
            for _ in 0..random.usize(1..4) {
                let edit = random_edit(&maze, &mut random);
                let (before, expected) = (maze.clone(), edited(&maze, &edit));
                prop_assert_eq!(history.apply(&mut maze, edit).is_ok(), expected.is_some());
                prop_assert_eq!(&maze, &expected.unwrap_or(before));
            }
            versions.extend(history.in_stroke().then(|| maze.clone()));
            history.end_stroke();
        }
        for version in versions.iter().rev().skip(1) {
            prop_assert!(history.undo(&mut maze).is_some());
            prop_assert_eq!(&maze, version);
        }
        prop_assert!(history.undo(&mut maze).is_none());
        for version in &versions[1..] {
            prop_assert!(history.redo(&mut maze).is_some());
            prop_assert_eq!(&maze, version);
        }
        prop_assert!(history.redo(&mut maze).is_none());
    }
}

#[test]
fn a_grid_cloned_from_a_maze_takes_other_goals() {
    let maze = Maze::new(Grid::clone(&native("SE..")), Pos::new(0, 0), [Pos::new(0, 3)]);
    assert_eq!(maze, Ok(native("S..E")));
}

#[test]
fn each_refusal_names_its_cause() {
    let (maze, start, goal) = (native("S. .E"), Pos::new(0, 0), Pos::new(1, 1));
    for (edit, refusal) in [
        (Edit::Tile(start, Tile::Wall), Refusal::Start),
        (Edit::Delete(Axis::Col, 0), Refusal::Start),
        (Edit::Tile(goal, Tile::Floor), Refusal::LastGoal),
        (Edit::Delete(Axis::Row, 1), Refusal::LastGoal),
        (Edit::Tile(start, Tile::Goal), Refusal::Shared),
        (Edit::Start(goal), Refusal::Shared),
    ] {
        assert_eq!(maze.allows(&edit), Err(refusal));
    }
}

#[test]
fn an_edit_drops_what_could_be_redone_but_a_refusal_does_not() {
    let (mut maze, mut history) = (native("S..E"), History::default());
    for (col, can_redo) in [(1, true), (0, true), (2, false)] {
        _ = history.apply(&mut maze, Edit::Tile(Pos::new(0, col), Tile::Wall));
        if col == 1 {
            history.undo(&mut maze);
        }
        assert_eq!((history.next_undo().is_some(), history.next_redo().is_some()), (col == 2, can_redo));
        assert_eq!(history.redo(&mut maze).is_some(), can_redo);
        history.undo(&mut maze);
    }
    assert_eq!(maze, native("S..E"));
}

/// What each cell costs, or 0 for a wall.
fn costs(maze: &Maze) -> Vec<Vec<u32>> {
    let cost = |cell| if maze.is_open(cell) { maze.terrain(cell).cost() } else { 0 };
    (0..maze.rows()).map(|row| (0..maze.cols()).map(|col| cost(maze.cell(Pos::new(row, col)))).collect()).collect()
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn costs_and_moves_last_through_edits_and_undo(mut maze in common::varied_mazes(5, 5), seed: u64) {
        let (mut random, mut history, mut past) = (fastrand::Rng::with_seed(seed), History::default(), Vec::new());
        for _ in 0..20 {
            let pos = Pos::new(random.usize(..maze.rows()), random.usize(..maze.cols()));
            let (before, mut expected, mut moves) = (maze.clone(), costs(&maze), maze.moves());
            let edit = match random.u8(..7) {
                0 => {
                    expected[pos.row][pos.col] = 0;
                    Edit::Tile(pos, Tile::Wall)
                }
                1 => {
                    expected.remove(pos.row);
                    Edit::Delete(Axis::Row, pos.row)
                }
                2 => {
                    expected.iter_mut().for_each(|row| _ = row.remove(pos.col));
                    Edit::Delete(Axis::Col, pos.col)
                }
                3 => {
                    expected.iter_mut().for_each(|row| row.insert(pos.col, 1));
                    Edit::Insert(Axis::Col, pos.col, vec![Tile::Floor; maze.rows()])
                }
                4 => {
                    moves = Moves::ALL[random.usize(..4)];
                    Edit::Moves(moves)
                }
                _ => {
                    expected[pos.row][pos.col] = random.u32(1..=9);
                    Edit::Terrain(pos, Terrain::new(expected[pos.row][pos.col]).unwrap())
                }
            };
            history.end_stroke();
            if history.apply(&mut maze, edit).is_ok() {
                prop_assert_eq!(maze.has_costs(), expected.iter().flatten().any(|&cost| cost > 1));
                prop_assert_eq!((costs(&maze), maze.moves()), (expected, moves));
                past.push(before);
            }
        }
        let last = maze.clone();
        while let Some(before) = past.pop() {
            history.undo(&mut maze);
            prop_assert_eq!(&maze, &before);
        }
        while history.redo(&mut maze).is_some() {}
        prop_assert_eq!(maze, last);
    }
}
