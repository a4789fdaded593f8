//! The searches, one to a file. Begin with `backtrack.rs`.
//!
//! Each file has the lines that the screen's code pane shows, as comments on the Rust that does them. The top of
//! `backtrack.rs` says how to read a `step`.
#![allow(non_upper_case_globals, reason = "`Method::Bfs` is used like an enum's variant")]

mod astar;
pub(super) mod backtrack;
mod bfs;
mod bidirectional;
mod dfs;
mod dijkstra;
mod greedy;
mod idastar;
mod jps;
mod marks;
mod wall;

use super::Method;

impl Method {
    /// Every method, the two textbook ones first.
    pub const ALL: [Method; 11] = [
        Self::Backtrack,
        Self::Marks,
        Self::Dfs,
        Self::Bfs,
        Self::Astar,
        Self::Greedy,
        Self::Dijkstra,
        Self::Idastar,
        Self::Bidirectional,
        Self::Wall,
        Self::Jps,
    ];
}

#[cfg(test)]
mod tests {
    use std::fs;

    use crate::maze::{Maze, Moves};
    use crate::solver::{Config, Language, Method, Solver};

    #[test]
    fn each_line_of_the_code_pane_is_in_its_methods_file() {
        for method in Method::ALL {
            let read = |name: &str| fs::read_to_string(format!("src/solver/methods/{name}.rs")).unwrap();
            let own = read(method.name());
            // A method that runs the loop of `bfs` has only the lines that differ.
            let source = if own.contains("bfs::step") { own + &read("bfs") } else { own };
            let rooms = [Moves::Four, Moves::Octile].map(|moves| Maze::room(2, 2).unwrap().with_moves(moves));
            let room = rooms.iter().find(|room| method.suits(room)).unwrap();
            let comments: Vec<&str> = source.lines().map(|line| line.trim_start_matches([' ', '/', '!'])).collect();
            let variants = method.0.variants.iter().map(|&(variant, _)| Config::new(method).toggled(variant));
            for config in variants.chain([Config::new(method)]) {
                for line in Solver::new(room.clone(), config).listing(Language::Pseudo) {
                    assert!(comments.contains(&line.text.trim()), "{config}: {}", line.text);
                }
            }
        }
    }

    #[test]
    fn each_method_has_a_rival_that_differs_from_it() {
        for config in Method::ALL.map(Config::new) {
            assert_ne!(config.rival(), config);
        }
    }
}
