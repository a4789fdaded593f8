//! Costs and moves, through saving and reading back.

use std::fs;
use std::sync::Arc;

use maze_tui::format::{Document, Obstacle, Options, SaveError, Scope, Source};
use maze_tui::maze::{Edit, History, Maze, Moves, Pos, Terrain, Tile};
use proptest::prelude::*;

use crate::common::{seeded, varied_mazes};

/// The file after `edits` have been saved to it.
fn saved(text: &str, scope: Scope, edits: &[Edit]) -> Result<String, SaveError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.txt");
    fs::write(&path, text).unwrap();
    let document = Arc::new(Document::open_with(&path, scope).unwrap());
    let (mut maze, mut history) = (document.read(&Options::default()).unwrap().maze, History::default());
    edits.iter().for_each(|edit| history.apply(&mut maze, edit.clone()).unwrap());
    Source::new(&path, document, Options::default()).save(&maze, false)?;
    Ok(fs::read_to_string(path).unwrap())
}

fn paint(row: usize, col: usize, cost: u32) -> Edit {
    Edit::Terrain(Pos::new(row, col), Terrain::new(cost).unwrap())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn native_text_holds_any_costs_and_moves(maze in varied_mazes(6, 6), ends in prop::sample::select(&["\n", "\r\n"][..])) {
        prop_assert_eq!(maze.to_string().replace('\n', ends).parse::<Maze>().unwrap(), maze);
    }
}

#[test]
fn native_text_gains_the_last_lines_that_it_needs() {
    let save = |text, edits: &[Edit]| saved(text, Scope::default(), edits).unwrap();
    assert_eq!(save("S..E\n", &[paint(0, 1, 7)]), "S7.E\ndigits are costs\n");
    assert_eq!(save("S..E\r\n", &[Edit::Moves(Moves::Octile)]), "S..E\r\nmoves octile\r\n");
    assert_eq!(save("S7.E\ndigits are costs\n", &[paint(0, 3, 2)]), "S7.E\ncost 2 at 0,3\ndigits are costs\n");
    assert_eq!(save("S77E\ndigits are costs\nmoves 8\n", &[paint(0, 1, 1)]), "S.7E\ndigits are costs\nmoves 8\n");
}

#[test]
fn another_form_keeps_its_own_symbols_or_refuses() {
    let (costs, wall) = (Scope { has_costs: true, ..Scope::default() }, Edit::Tile(Pos::new(1, 0), Tile::Wall));
    let edited = saved(
        "g = [[1, 3, 1],\n     [2, 5, 1],\n     [4, 2, 8]]\n",
        costs,
        &[paint(0, 1, 9), paint(1, 1, 1), wall.clone()],
    );
    assert_eq!(edited.unwrap(), "g = [[1, 9, 1],\n     [0, 1, 1],\n     [4, 2, 8]]\n");
    let eight = Scope { moves: Some(Moves::Eight), ..Scope::default() };
    assert_eq!(saved("S..\n..E\n", eight, &[wall]).unwrap(), "S..\n#.E\n");
    for (edit, obstacle) in [(paint(0, 1, 5), Obstacle::OtherCosts), (Edit::Moves(Moves::Eight), Obstacle::OtherMoves)]
    {
        let refusal = saved("S . #\n. . #\n# . E\n", Scope::default(), &[edit]);
        assert!(matches!(refusal, Err(SaveError::NeedsNewName(found)) if found == obstacle));
    }
}
