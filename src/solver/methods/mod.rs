//! The searches, one to a file. Begin with `backtrack.rs`.
//!
//! Each file has the lines that the screen's code pane shows, as comments on the Rust that does them. Its `step`
//! looks at the latest event, which tells where in the code the search is, and does the next line.
#![allow(non_upper_case_globals, reason = "`Method::Bfs` is used like an enum's variant")]

mod astar;
pub(super) mod backtrack;
mod bfs;
mod dfs;
mod greedy;
mod marks;

use super::Method;

impl Method {
    /// Every method, the two textbook ones first.
    pub const ALL: [Method; 6] = [Self::Backtrack, Self::Marks, Self::Dfs, Self::Bfs, Self::Astar, Self::Greedy];
}

#[cfg(test)]
mod tests {
    use std::fs;

    use crate::maze::Maze;
    use crate::solver::{Config, Language, Method, Solver};

    #[test]
    fn each_line_of_the_code_pane_is_in_its_methods_file() {
        for method in Method::ALL {
            let source = fs::read_to_string(format!("src/solver/methods/{}.rs", method.name())).unwrap();
            let comments: Vec<&str> = source.lines().map(|line| line.trim_start_matches([' ', '/', '!'])).collect();
            let variants = method.0.variants.iter().map(|&(variant, _)| Config::new(method).toggled(variant));
            for config in variants.chain([Config::new(method)]) {
                for line in Solver::new(Maze::room(2, 2).unwrap(), config).listing(Language::Pseudo) {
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
