//! The ways in which programs print a list of paths. In each, a right list passes and a spoiled one does not.

use maze_tui::check::Expect;
use maze_tui::maze::{Maze, Order};
use proptest::prelude::*;

use crate::student::{self, Bug, Point};
use crate::{common, judge, try_judge};

type Style = fn(usize, &[Point]) -> String;

fn cells(path: &[Point], cell: &str, between: &str) -> String {
    let show = |&(row, col): &Point| cell.replace('%', &row.to_string()).replace('&', &col.to_string());
    path.iter().map(show).collect::<Vec<_>>().join(between)
}

fn moves(path: &[Point], names: &str, between: &str) -> String {
    let names: Vec<&str> = names.split(' ').collect();
    let name = |pair: &[Point]| match (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1) {
        (-1, _) => names[0],
        (1, _) => names[1],
        (_, -1) => names[2],
        _ => names[3],
    };
    path.windows(2).map(name).collect::<Vec<_>>().join(between)
}

fn reversed(path: &[Point]) -> Vec<Point> {
    path.iter().rev().copied().collect()
}

pub const PLAIN: Style = |_, path| cells(path, "(%,&)", " ") + "\n";

/// Each says surely enough that it is a path to be read among any chatter.
const STYLES: &[Style] = &[
    PLAIN,
    |n, path| format!("{n}: {}\r\n", cells(path, "(%,&)", "")),
    |n, path| format!("Path {n} (length {}): {}\n", path.len(), cells(path, "(%, &)", "->")),
    |n, path| {
        format!("Solution #{n} ({} moves, {} cells) {}.\n", path.len() - 1, path.len(), cells(path, "<%,&>", " - "))
    },
    |_, path| format!("[{}]\n", cells(path, "[%,&]", ",")),
    |_, path| format!("Found [{}] in 0.25 s\n", cells(path, "(%, &)", ", ")),
    |_, path| format!("[{}]\n", cells(path, "java.awt.Point[x=%,y=&]", ", ")),
    |_, path| format!("[{}]\n", cells(path, "(np.int64(%), np.int64(&))", ", ")),
    |_, path| format!("[{}]\n", cells(path, r#"{"row": %, "col": &}"#, ", ")),
    |_, path| format!("{} \n", cells(path, "[%][&]", " ")),
    |n, path| format!("Path {n}: {}\n", cells(path, "%,&", " ")),
    |_, path| format!("{}\n", cells(path, "% &", " -> ")),
    |_, path| format!("{}->END\n", cells(path, "(%,&,1)", "->")),
    |n, path| format!("第{n}条路径：{}，长度：{}\n", cells(path, "（%，&）", "→"), path.len()),
    |n, path| format!("\x1b[1;32mPath {n}:\x1b[0m {}\n", cells(path, "(\x1b[33m%\x1b[m,\x1b[33m&\x1b[m)", " ")),
    |_, path| {
        format!("From {}: {}\n", cells(&[path[0], path[path.len() - 1]], "(%,&)", " to "), cells(path, "(%,&)", " "))
    },
    |_, path| format!("{}\n", cells(&reversed(path), "(%,&)", " <- ")),
    |n, path| format!("Path {n}:\n{}", path.chunks(5).map(|row| cells(row, "\t(%,&)", "") + "\n").collect::<String>()),
    |_, path| format!("{}\n", cells(path, "(%,&)", "\n")),
    |_, path| format!("{}\n\n", cells(&reversed(path), "(%, &)", "\n")),
    |n, path| format!("Path {n}: {}\n", moves(path, "U D L R", "")),
    |n, path| format!("Route {n} = {} ({} moves)\n", moves(path, "n s w e", ""), path.len() - 1),
    |n, path| format!("{n}. {}\n", moves(path, "N S W E", " ")),
    |_, path| format!("['{}']\n", moves(path, "U D L R", "', '")),
    |_, path| format!("moves: {}\n", moves(path, "up down left right", " -> ")),
    |_, path| format!("{}\n", moves(path, "U D L R", "")),
    |n, path| format!("Path {n}: {}\n", moves(path, "U1 D1 L1 R1", " ")),
    |n, path| format!("{n}: {}\nMoves: {}\n", cells(path, "(%,&)", " "), moves(path, "U D L R", "")),
];

pub fn print(paths: &[Vec<Point>], style: Style) -> String {
    paths.iter().enumerate().map(|(at, path)| style(at + 1, path)).collect()
}

/// What a program says before and after its paths.
fn with_chatter(maze: &Maze, paths: &str) -> String {
    let (rows, cols) = (maze.rows(), maze.cols());
    let [start, goal] = [maze.start(), maze.goals()[0]].map(|cell| maze.pos(cell));
    let (start, goal) = (format!("({},{})", start.row, start.col), format!("({},{})", goal.row, goal.col));
    let digits = maze.to_string().replace('#', "1 ").replace(['.', 'S', 'E'], "0 ");
    format!(
        "Enter rows and columns: {rows} {cols}\nSize: ({rows}, {cols})\n{maze}\n{digits}\nStart: {start} End: {goal}\n\
         Start: {start}\nEnd: {goal}\nSearching from {start} to {goal}, order UDLR\nDirections: N E S W\n\
         Trying {start}\nTrying (0,1)\nNo path found yet\nWe see new dull news\n----\n{paths}\n\
         Total: 1,262 calls, 8,512 cells visited in 12 ns\nVisited: (0,1) (0,0) (2,2)\n"
    )
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn right_lists_pass_in_any_style_and_order(maze in common::mazes(4, 5), seed: u64) {
        let mut paths = student::solve(&maze, Order::UDLR, Bug::None).paths;
        // An echoed row of nothing but S and E cannot be told from moves.
        prop_assume!(!paths.is_empty() && maze.to_string().lines().all(|row| row.contains(['.', '#'])));
        fastrand::Rng::with_seed(seed).shuffle(&mut paths);
        for &style in STYLES {
            let bare = print(&paths, style);
            for answer in [with_chatter(&maze, &bare), bare] {
                let report = judge(&maze, &answer, Expect::All);
                prop_assert!(report.is_right(), "{maze}\n{answer}\n{:?}", report.faults.first());
            }
        }
    }

    #[test]
    fn spoiled_lists_never_pass(maze in common::mazes(4, 5), seed: u64) {
        let right = student::solve(&maze, Order::UDLR, Bug::None).paths;
        prop_assume!(right.iter().any(|path| path.len() > 5));
        let mut random = fastrand::Rng::with_seed(seed);
        for &style in STYLES {
            let mut paths = right.clone();
            let at = random.choice((0..paths.len()).filter(|&at| paths[at].len() > 5).collect::<Vec<_>>()).unwrap();
            let (path, mut expect) = (&mut paths[at], Expect::Any);
            let depth = random.usize(1..path.len());
            match random.u8(..5) {
                0 => path.truncate(path.len() - 1),
                1 => path.push(path[path.len() - 2]),
                2 => drop(path.splice(depth..depth, [path[depth], path[depth - 1]])),
                3 => (_, expect) = (paths.remove(at), Expect::All),
                _ => (_, expect) = (paths.insert(random.usize(..=right.len()), right[at].clone()), Expect::All),
            }
            let answer = with_chatter(&maze, &print(&paths, style));
            prop_assert!(!try_judge(&maze, &answer, expect).is_ok_and(|report| report.is_right()), "{maze}\n{answer}");
        }
    }

    #[test]
    fn the_missing_are_those_left_out(maze in common::mazes(4, 5), seed: u64) {
        let (all, paths) = (common::brute_force(&maze, Order::UDLR), student::solve(&maze, Order::UDLR, Bug::None).paths);
        let mut random = fastrand::Rng::with_seed(seed);
        let (kept, lost): (Vec<usize>, Vec<usize>) = (0..all.len()).partition(|_| random.bool());
        prop_assume!(!kept.is_empty() && !lost.is_empty());
        let kept: Vec<_> = kept.iter().map(|&at| paths[at].clone()).collect();
        let missing = judge(&maze, &print(&kept, PLAIN), Expect::All).missing.unwrap();
        prop_assert_eq!(missing.count(), Some(lost.len().into()));
        let first: Vec<_> = lost.iter().take(5).map(|&at| (at as u64 + 1, all[at].clone())).collect();
        prop_assert_eq!(missing.examples, first);
    }
}
