//! Moves, orders and costs, against arithmetic on rows and columns.

mod common;

use maze_tui::maze::{Cost, Dir, Moves, Order};
use proptest::prelude::*;

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn neighbours_are_those_of_the_rules(maze in common::varied_mazes(5, 5)) {
        for cell in maze.cells().filter(|&cell| maze.is_open(cell)) {
            for dir in Dir::EIGHT {
                let (expected, to) = (common::step(&maze, cell, dir), maze.neighbour(cell, dir));
                prop_assert_eq!(maze.can_move(cell, dir), expected.is_some());
                prop_assert_eq!(maze.exits(cell).any(|exit| exit == (dir, to)), expected.is_some());
                prop_assert_eq!(maze.is_open(to) && maze.entrances(to).any(|way| way == (dir, cell)), expected.is_some());
                prop_assert!(expected.is_none_or(|(next, cost)| next == to && cost == maze.move_cost(dir, to).to_f64()));
            }
        }
    }

    #[test]
    fn an_order_fits_any_moves_and_reads_back(order in common::long_orders()) {
        for moves in Moves::ALL {
            let fitted = order.fitted(moves);
            prop_assert!(order.dirs().into_iter().filter(|&dir| moves.dirs().contains(dir)).eq(fitted.dirs()));
            prop_assert_eq!(fitted.to_string().parse(), Ok(fitted));
            prop_assert_eq!(fitted.mirrored(), order.mirrored().fitted(moves));
        }
    }
}

#[test]
fn an_order_has_each_direction_of_some_moves_once() {
    assert_eq!("u,ur,r,dr,d,dl,l,ul".parse(), Ok(Order::UDLR.fitted(Moves::Eight)));
    assert_eq!("U, D, L, R".parse(), Ok(Order::UDLR));
    assert_eq!("rd".parse(), Ok(Order::URDL.fitted(Moves::DownRight)));
    for text in ["", "ul", "udl", "udlrr", "u,ur,r,dr", "u,d,l,r,", "上下左右"] {
        assert!(text.parse::<Order>().is_err(), "{text}");
    }
}

#[test]
fn costs_compare_exactly_where_floats_cannot() {
    // The solutions of p² − 2q² = ±1 are the fractions nearest to √2, on each side in turn.
    let (mut p, mut q, mut is_less) = (1u64, 1u64, true);
    while let Ok(ones) = u32::try_from(p) {
        let (whole, roots) = (Cost::whole(ones), Cost::ROOT_TWO * q as u32);
        assert_eq!((whole < roots, roots < whole), (is_less, !is_less), "{p} {q}");
        (p, q, is_less) = (p + 2 * q, p + q, !is_less);
    }
}
