//! Counts, solution K and shares, against plain enumeration and published figures.

mod common;

use std::sync::Arc;

use maze_tui::count::{self, Budget, Error, Index, Share};
use maze_tui::generate::{Algorithm, Recipe, generate};
use maze_tui::maze::{Dir, Grid, Maze, Moves, Order, Pos};
use maze_tui::progress::Progress;
use maze_tui::search::leap;
use maze_tui::search::list::Solutions;
use num_bigint::BigUint;
use proptest::prelude::*;

fn count(maze: &Maze) -> BigUint {
    count::count(maze, Budget::default(), &Progress::default()).unwrap()
}

fn index(maze: &Maze) -> Index {
    Index::new(Arc::new(maze.clone()), Budget::default(), &Progress::default()).unwrap()
}

fn solution(index: &Index, order: Order, k: impl Into<BigUint>) -> Option<Vec<Dir>> {
    index.solution(order, &k.into(), &Progress::default()).unwrap()
}

fn verified(name: &str) -> Maze {
    std::fs::read_to_string(format!("{}/tests/counts/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap().parse().unwrap()
}

fn room(rows: usize, cols: usize, start: (usize, usize), goal: (usize, usize)) -> Maze {
    Maze::new(Grid::new(rows, cols).unwrap(), Pos::new(start.0, start.1), [Pos::new(goal.0, goal.1)]).unwrap()
}

/// Checks every answer about `maze` against the list of its solutions.
fn agrees_with_enumeration(maze: &Maze, order: Order) {
    let (all, progress) = (common::brute_force(maze, order), Progress::default());
    let index = index(maze);
    assert_eq!(count(maze), all.len().into(), "\n{maze}");
    assert_eq!(*index.total(), all.len().into(), "\n{maze}");

    let samples = (0..all.len()).step_by(all.len() / 8 + 1).chain(all.len().checked_sub(1));
    for at in samples {
        assert_eq!(solution(&index, order, at + 1).as_ref(), Some(&all[at]), "number {} by {order}\n{maze}", at + 1);
    }
    assert_eq!((solution(&index, order, 0u8), solution(&index, order, all.len() + 1)), (None, None));

    let mut through = vec![0; maze.slots()];
    all.iter().flat_map(|moves| maze.walk(moves)).for_each(|cell| through[cell.index()] += 1);
    let shares = index.shares(&progress).unwrap();
    for cell in maze.cells() {
        let through = through[cell.index()];
        let agrees = match shares.of(cell) {
            Share::None => through == 0,
            Share::All => through == all.len() && through > 0,
            Share::Some(share) => through < all.len() && (share * all.len() as f32 / through as f32 - 1.0).abs() < 1e-5,
        };
        assert!(agrees, "{:?} at {:?}, not {through} of {}\n{maze}", shares.of(cell), maze.pos(cell), all.len());
    }

    let least = common::least_cost(maze);
    let cheapest: Vec<_> =
        all.iter().filter(|moves| common::is_close(common::solution_cost(maze, moves), least)).collect();
    let shortest = cheapest.iter().map(|moves| moves.len()).min().map(|moves| (moves, cheapest.len().into()));
    assert_eq!(count::shortest(maze, &progress), Ok(shortest), "\n{maze}");
}

/// Mazes of corridors on a lattice of posts, with loops within loops, and up to twelve goals.
fn lattices() -> impl Strategy<Value = Maze> {
    (2..=6usize, 2..=7usize, 0.15..0.4, 1..=12usize, any::<u64>()).prop_map(|(rows, cols, shut, goals, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let goals = if random.bool() { 1 } else { goals };
        let ends: Vec<Pos> =
            (0..=goals).map(|_| Pos::new(random.usize(..rows) * 2, random.usize(..cols) * 2)).collect();
        let is_wall = |pos: Pos| match pos.row % 2 + pos.col % 2 {
            0 => false,
            1 => random.f64() < shut,
            _ => true,
        };
        Maze::new(Grid::from_fn(rows * 2 - 1, cols * 2 - 1, is_wall).unwrap(), ends[0], ends[1..].to_vec()).unwrap()
    })
}

proptest! {
    #![proptest_config(common::seeded(600))]

    #[test]
    fn rooms_agree_with_enumeration(maze in common::mazes(6, 6), order in common::orders()) {
        agrees_with_enumeration(&maze, order);
    }

    #[test]
    fn lattices_agree_with_enumeration(maze in lattices(), order in common::orders()) {
        agrees_with_enumeration(&maze, order);
    }
}

proptest! {
    #![proptest_config(common::seeded(40))]

    /// Each count is of a different graph, swept in a different order, with its ends elsewhere in the words.
    #[test]
    fn several_goals_are_the_sum_of_each_walked_backwards(maze in common::mazes(13, 12)) {
        let turned = |cell| Pos::new(maze.pos(cell).col, maze.pos(cell).row);
        let backwards = |&goal| {
            let cell = |pos: Pos| maze.cell(Pos::new(pos.col, pos.row));
            let is_wall = |pos| !maze.is_open(cell(pos)) || (maze.is_goal(cell(pos)) && cell(pos) != goal);
            let grid = Grid::from_fn(maze.cols(), maze.rows(), is_wall).unwrap();
            count(&Maze::new(grid, turned(goal), [turned(maze.start())]).unwrap())
        };
        prop_assert_eq!(count(&maze), maze.goals().iter().map(backwards).sum());
    }

    /// These are too large to list, but the leap finds the next solution with no counting at all.
    #[test]
    fn consecutive_numbers_are_consecutive_solutions(
        maze in common::mazes(10, 14),
        order in common::orders(),
        place in any::<u128>(),
    ) {
        let (index, progress) = (index(&maze), Progress::default());
        prop_assert_eq!(solution(&index, order, 1u8), leap::first_solution(&maze, order, &progress)?);
        let k = ((index.total() * place) >> 128u8) + 1u8;
        if let Some(moves) = solution(&index, order, k.clone()) {
            prop_assert_eq!(solution(&index, order, &k + 1u8), leap::next_solution(&maze, order, &moves, 0, &progress)?);
            prop_assert_eq!(solution(&index, order.mirrored(), index.total() + 1u8 - k), Some(moves));
        }
    }
}

#[test]
fn every_placing_of_the_ends_in_a_room_agrees_with_enumeration() {
    for (start, goal) in (0..25).flat_map(|start| (start..25).map(move |goal| (start, goal))) {
        let maze = room(5, 5, (start / 5, start % 5), (goal / 5, goal % 5));
        assert_eq!(count(&maze), common::brute_force(&maze, Order::UDLR).len().into(), "\n{maze}");
    }
}

#[test]
fn a_whole_border_of_goals_agrees_with_enumeration() {
    let grid = Grid::new(7, 7).unwrap();
    let border: Vec<Pos> =
        grid.cells().map(|cell| grid.pos(cell)).filter(|pos| pos.row % 6 * (pos.col % 6) == 0).collect();
    agrees_with_enumeration(&Maze::new(grid, Pos::new(3, 3), border).unwrap(), Order::URDL);
}

/// The benchmark checks the rows that are too slow for a test.
#[test]
fn verified_counts_match() {
    let mut checked = 0;
    for line in include_str!("counts/index.tsv").lines().skip(1) {
        let [name, moves, solutions] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("three columns") };
        let maze = match name.strip_prefix("open room ").and_then(|size| size.split('x').next()?.parse().ok()) {
            Some(14..) => continue,
            Some(side) => Maze::room(side, side).unwrap(),
            None => verified(name),
        };
        assert_eq!(count(&maze).to_string(), solutions, "{name}");
        assert_eq!(count::shortest(&maze, &Progress::default()).unwrap().unwrap().0.to_string(), moves, "{name}");
        checked += 1;
    }
    assert_eq!(checked, 17);
}

#[test]
fn a_solution_of_a_looped_maze_is_followed_by_the_next() {
    let maze = verified("braid-101.txt");
    let index = index(&maze);
    let k = index.total() / 3u8;
    let next = leap::next_solution(
        &maze,
        Order::URDL,
        &solution(&index, Order::URDL, k.clone()).unwrap(),
        0,
        &Progress::default(),
    );
    assert_eq!(Ok(solution(&index, Order::URDL, k + 1u8)), next);
}

#[test]
fn a_long_strip_is_looked_up_in_little_memory() {
    // From the middle, a solution can go to one end of the strip and then to the other.
    let (maze, progress) = (room(4, 400, (1, 200), (2, 203)), Progress::default());
    let index = Index::new(Arc::new(maze.clone()), Budget::with_memory(3_000_000), &progress).unwrap();
    for order in [Order::UDLR, Order::URDL.mirrored()] {
        let k = index.total() / 3u8;
        let next = leap::next_solution(&maze, order, &solution(&index, order, k.clone()).unwrap(), 0, &progress);
        assert_eq!(Ok(solution(&index, order, k + 1u8)), next);
    }
    assert!(index.shares(&progress).is_ok());
}

#[test]
fn tables_large_enough_for_threads_give_symmetric_shares() {
    let maze = room(12, 12, (5, 5), (6, 6));
    let shares = index(&maze).shares(&Progress::default()).unwrap();
    for cell in maze.cells() {
        let Pos { row, col } = maze.pos(cell);
        match (shares.of(cell), shares.of(maze.cell(Pos::new(11 - col, 11 - row)))) {
            (Share::Some(one), Share::Some(other)) => assert!((one - other).abs() < 1e-6, "at ({row},{col})"),
            pair => assert_eq!((pair, row, [5, 6].contains(&col)), ((Share::All, Share::All), col, true)),
        }
    }
}

/// `beads` open 2×2 squares in a row, with two ways through each.
fn necklace(beads: usize) -> [String; 2] {
    ["...".repeat(beads), "..#".repeat(beads)]
}

#[test]
fn very_many_blocks_multiply() {
    let [top, bottom] = necklace(20_000);
    let maze: Maze = format!("S{top}E\n#{bottom}#\n").parse().unwrap();
    let index = index(&maze);
    assert_eq!(*index.total(), BigUint::from(2u8).pow(20_000));
    // Down comes before right, so each 0 among the binary digits of K - 1 is a detour.
    let rank = BigUint::from(3u8).pow(12_000);
    let beads: String = (0..20_000).rev().map(|bit| if rank.bit(bit) { "RRR" } else { "DRURR" }).collect();
    assert_eq!(common::letters(&solution(&index, Order::UDLR, rank + 1u8).unwrap()), format!("R{beads}"));
}

#[test]
fn edges_of_many_limbs_go_through_a_sweep() {
    // A bridge between two necklaces and two plain corridors: a·a + 1 paths keep off it, and 2a take it.
    let [top, bottom] = necklace(100);
    let (wall, floor) = ("#".repeat(300), ".".repeat(300));
    let rows = [
        format!("#{bottom}###{bottom}##").replacen('#', "##", 1),
        format!("S.{top}...{top}.E"),
        format!(".#{wall}#.#{wall}#."),
        format!("..{floor}...{floor}.."),
    ];
    let maze: Maze = rows.join("\n").parse().unwrap();
    let index = index(&maze);
    assert_eq!(*index.total(), (BigUint::from(2u8).pow(100) + 1u8).pow(2));
    let moves = solution(&index, Order::UDLR, index.total() - 5u8).unwrap();
    let next = leap::next_solution(&maze, Order::UDLR, &moves, 0, &Progress::default());
    assert_eq!(Ok(solution(&index, Order::UDLR, index.total() - 4u8)), next);
    // One solution in 2^100 comes this way, which is still not none.
    let rare = index.shares(&Progress::default()).unwrap().of(maze.cell(Pos::new(3, 5)));
    assert!(matches!(rare, Share::Some(share) if (share * 2f32.powi(100) - 1.0).abs() < 1e-5), "{rare:?}");
}

#[test]
fn a_long_ladder_doubles_with_each_rung() {
    assert_eq!(count(&Maze::room(2, 5000).unwrap()), BigUint::from(2u8).pow(4999));
}

#[test]
fn shares_are_right_where_counts_have_many_limbs() {
    // Between two rungs a solution takes either rail, and it takes every second rung. So it misses a cell only if it
    // comes along the other rail and keeps to it.
    let ladder = Maze::room(2, 1000).unwrap();
    let shares = index(&ladder).shares(&Progress::default()).unwrap();
    for cell in ladder.cells().filter(|&cell| (1..999).contains(&ladder.pos(cell).col)) {
        assert_eq!(shares.of(cell), Share::Some(0.75), "at {:?}", ladder.pos(cell));
    }
}

#[test]
fn shortest_solutions_of_a_room_are_a_binomial() {
    let ways = num_integer::binomial(BigUint::from(298u32), BigUint::from(99u32));
    assert_eq!(count::shortest(&Maze::room(100, 200).unwrap(), &Progress::default()), Ok(Some((298, ways))));
}

#[test]
fn a_wide_room_off_the_way_costs_nothing() {
    let rows = [format!("S{}E", ".".repeat(58)), format!("#.{}", "#".repeat(58)), vec![".".repeat(60); 60].join("\n")];
    assert_eq!(count(&rows.join("\n").parse().unwrap()), 1u8.into());
}

/// A large maze is first judged by a piece around its solution. That piece must not be blamed for loops that lie beside it.
#[test]
fn a_huge_room_is_refused_only_where_solutions_cross_it() {
    let with_doors = |doors: &[usize]| {
        let grid = Grid::from_fn(450, 450, |pos| pos.row == 1 && !doors.contains(&pos.col)).unwrap();
        let maze = Maze::new(grid, Pos::new(0, 0), [Pos::new(0, 449)]).unwrap();
        count::count(&maze, Budget::background(), &Progress::default())
    };
    assert_eq!(with_doors(&[225]), Ok(1u8.into()));
    assert!(with_doors(&[220, 230]).is_err_and(|error| error.to_string().contains("more than 24 corridors")));

    let cut_in_two = Grid::from_fn(450, 450, |pos| pos.col == 440).unwrap();
    let maze = Maze::new(cut_in_two, Pos::new(0, 0), [Pos::new(0, 449)]).unwrap();
    let index = Index::new(maze.clone().into(), Budget::with_memory(1000), &Progress::default()).unwrap();
    assert_eq!(*index.total(), BigUint::ZERO);
    assert_eq!(index.shares(&Progress::default()).unwrap().of(maze.start()), Share::None);
}

#[test]
fn the_background_budget_covers_what_the_screen_needs() {
    let (budget, progress) = (Budget::background(), Progress::default());
    for maze in [room(12, 12, (0, 0), (11, 11)), room(12, 12, (4, 3), (7, 8)), verified("braid-141.txt")] {
        assert_eq!(count::count(&maze, budget, &progress).err(), None);
    }
    for maze in [room(10, 10, (0, 0), (9, 9)), room(10, 10, (3, 3), (6, 7)), verified("braid-101.txt")] {
        let index = Index::new(Arc::new(maze), budget, &progress).unwrap();
        assert!(index.solution(Order::UDLR, &(index.total() / 2u8), &progress).unwrap().is_some());
    }
    assert!(matches!(count::count(&Maze::room(16, 16).unwrap(), budget, &progress), Err(Error::OutOfReach(_))));
}

/// The bytes that the refusal of `maze` asks for.
fn memory_asked(maze: &Maze) -> u64 {
    let refusal = count::count(maze, Budget::with_memory(1), &Progress::default()).unwrap_err().to_string();
    let size = refusal.split_whitespace().skip_while(|&word| word != "--memory").nth(1);
    parse_size::parse_size(size.unwrap()).unwrap()
}

#[test]
fn a_few_walls_do_not_make_a_room_take_more_memory() {
    let open = memory_asked(&Maze::room(16, 16).unwrap());
    for (seed, walls) in (1..=6).flat_map(|seed| [0.01, 0.02, 0.05].map(|walls| (seed, walls))) {
        let (mut random, ends) = (fastrand::Rng::with_seed(seed), [Pos::new(0, 0), Pos::new(15, 15)]);
        let grid = Grid::from_fn(16, 16, |pos| random.f64() < walls && !ends.contains(&pos)).unwrap();
        let maze = Maze::new(grid, ends[0], [ends[1]]).unwrap();
        assert!(memory_asked(&maze) <= open, "\n{maze}");
    }
}

/// Here every search for an order comes to a face that can be closed only after another.
#[test]
fn the_search_for_an_order_gets_past_a_face_that_must_wait() {
    let recipe = Recipe { algorithm: Algorithm::default(), rows: 121, cols: 121, loops: 0.1, seed: 2 };
    assert!(memory_asked(&generate(&recipe, &Progress::default()).unwrap()) < 100_000_000);
}

#[test]
fn a_lookup_needs_more_memory_than_a_count() {
    let (maze, budget, progress) = (Maze::room(10, 10).unwrap(), Budget::with_memory(1_000_000), Progress::default());
    assert!(count::count(&maze, budget, &progress).is_ok());
    assert!(matches!(Index::new(Arc::new(maze), budget, &progress), Err(Error::OutOfReach(_))));
}

#[test]
fn planning_reports_its_progress() {
    let progress = Progress::default();
    assert!(count::count(&Maze::room(40, 40).unwrap(), Budget::background(), &progress).is_err());
    assert!((0.4..0.6).contains(&progress.fraction()), "the search for an order has half of the bar");
}

#[test]
fn work_reports_its_progress_and_can_be_cancelled() {
    let (maze, progress) = (Maze::room(8, 8).unwrap(), Progress::default());
    let index = Index::new(Arc::new(maze.clone()), Budget::default(), &progress).unwrap();
    assert!(progress.fraction() > 0.8);
    progress.cancel();
    assert_eq!(count::count(&maze, Budget::default(), &progress), Err(Error::Cancelled));
    assert_eq!(index.solution(Order::UDLR, index.total(), &progress), Err(Error::Cancelled));
    assert_eq!(index.shares(&progress).err(), Some(Error::Cancelled));
    assert!(count::shortest(&maze, &progress).is_err());
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn any_moves_and_costs_agree_with_enumeration(maze in common::varied_mazes(3, 5), order in common::long_orders()) {
        agrees_with_enumeration(&maze, order.fitted(maze.moves()));
    }

    #[test]
    fn down_and_right_agree_with_enumeration(maze in common::varied_mazes(9, 9), order in common::orders()) {
        agrees_with_enumeration(&maze.with_moves(Moves::DownRight), order.fitted(Moves::DownRight));
    }

    #[test]
    fn corridors_with_octile_moves_agree_with_enumeration(maze in lattices()) {
        prop_assume!(count(&maze) < 2000u32.into());
        agrees_with_enumeration(&maze.with_moves(Moves::Octile), Order::CLOCKWISE);
    }
}

#[test]
fn rooms_with_other_moves_have_their_published_counts() {
    // OEIS A140518, and the central binomial coefficients.
    for (side, eight, down_right) in [(1, 1u32, 1u32), (2, 5, 2), (3, 235, 6), (4, 96_371, 20), (5, 447_544_629, 70)] {
        let room = |moves| Maze::room(side, side).unwrap().with_moves(moves);
        assert_eq!([count(&room(Moves::Eight)), count(&room(Moves::DownRight))], [eight.into(), down_right.into()]);
    }
}

#[test]
fn a_long_chain_of_loops_is_counted_with_diagonals() {
    // Each link multiplies the count by the same factor.
    let rows = ["...##".repeat(3000), ".#...".repeat(3000), "...##".repeat(3000)];
    let grid = Grid::from_fn(3, 15_000, |pos| rows[pos.row].as_bytes()[pos.col] == b'#').unwrap();
    let chain = |links: usize| Maze::new(grid.clone(), Pos::new(1, 0), [Pos::new(1, 5 * links - 1)]).unwrap();
    let listed = |links| {
        let maze = chain(links).with_moves(Moves::Eight);
        let mut solutions = Solutions::new(&maze, Order::CLOCKWISE);
        BigUint::from(std::iter::from_fn(|| solutions.next_solution().map(drop)).count())
    };
    let (first, factor) = (listed(1), listed(2) / listed(1));
    assert_eq!(listed(3), &first * factor.pow(2));
    assert_eq!(count(&chain(3000).with_moves(Moves::Eight)), first * factor.pow(2999));
}

#[test]
fn a_large_room_is_counted_with_down_and_right_but_not_with_diagonals() {
    let room = Maze::room(201, 301).unwrap().with_moves(Moves::DownRight);
    let index = index(&room);
    assert_eq!(*index.total(), num_integer::binomial(BigUint::from(500u32), 200u32.into()));
    let middle = solution(&index, Order::UDLR, index.total() / 3u8).unwrap();
    let next = leap::next_solution(&room, Order::UDLR, &middle, 0, &Progress::default());
    assert_eq!(Ok(solution(&index, Order::UDLR, index.total() / 3u8 + 1u8)), next);

    let refusal = count::count(&room.with_moves(Moves::Eight), Budget::background(), &Progress::default());
    assert!(matches!(refusal, Err(Error::OutOfReach(_))));
}
