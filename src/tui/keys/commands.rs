//! The commands that the user finds by name: the actions of the key table, and each value that can be chosen.

use clap::ValueEnum;

use super::{Action, EditAction, Keymap, QuizAction, SolverAction, ViewAction};
use crate::maze::{Moves, Order};
use crate::solver::{Config, Heuristic, Language, Method, Mistake};
use crate::text::tr;

/// The weights of the estimate that are offered.
const WEIGHTS: [&str; 4] = ["1", "1.5", "2", "5"];

pub struct Command {
    pub name: String,
    pub keys: Vec<&'static str>,
    pub action: Action,
}

impl Action {
    /// The others move a cursor, or are for the terminal, and make sense only as keys.
    fn is_command(self) -> bool {
        !matches!(
            self,
            Action::Move(_)
                | Action::Choose(_)
                | Action::Quiz(QuizAction::Go(_))
                | Action::Commands
                | Action::Interrupt
                | Action::Suspend
                | Action::Redraw
        )
    }
}

impl Keymap {
    /// The commands for a maze that has these `moves`.
    pub fn commands(self, moves: Moves) -> Vec<Command> {
        let from_table = self.bindings().filter(|(_, action, _)| action.is_command()).map(|&(keys, action, id)| {
            let keys = keys.iter().copied().filter(|key| self.action_named(key) == Some(action)).collect();
            let name = match action {
                Action::Edit(EditAction::Terrain(terrain)) => tr!("command-cost", cost = terrain.cost()),
                _ => tr!(id),
            };
            Command { name, keys, action }
        });
        let mut commands = Vec::from_iter(from_table);
        let mut add = |name, action| commands.push(Command { name, keys: Vec::new(), action });
        if self.has_search() {
            for method in Method::ALL {
                let name = tr!("command-solver", solver = method.name());
                add(name, Action::Solver(SolverAction::UseMethod(method)));
            }
            for method in Method::ALL {
                let name = tr!("command-compare", solver = method.name());
                add(name, Action::Solver(SolverAction::CompareWith(method)));
            }
            add(tr!("command-usual-heuristic"), Action::Solver(SolverAction::UseHeuristic(None)));
            for &heuristic in Heuristic::value_variants() {
                let name = tr!("command-heuristic", heuristic = heuristic.name());
                add(name, Action::Solver(SolverAction::UseHeuristic(Some(heuristic))));
            }
            for weight in WEIGHTS.map(|weight| weight.parse().expect("a weight")) {
                add(tr!("command-weight", weight = weight), Action::Solver(SolverAction::UseWeight(weight)));
            }
            for mistake in Mistake::ALL {
                let about = tr!(Config::mistaken(mistake).description().sentences.about);
                let name = tr!("command-mistake", mistake = mistake.name(), about = about);
                add(name, Action::Solver(SolverAction::UseMistake(Some(mistake))));
            }
            add(tr!("command-no-mistake"), Action::Solver(SolverAction::UseMistake(None)));
            for language in Language::ALL {
                add(tr!("command-language", language = language), Action::View(ViewAction::UseLanguage(language)));
            }
            for order in Order::choices(moves) {
                let words = Config { order, ..Config::default() }.order_in_words();
                // Eight directions in words are too long for a row.
                let id = if moves.has_diagonals() { "command-order-in-letters" } else { "command-order" };
                add(tr!(id, words = words, letters = order), Action::Solver(SolverAction::UseOrder(order)));
            }
        }
        for moves in Moves::ALL.into_iter().filter(|_| self.has_maze()) {
            let id = ["command-moves-4", "command-moves-8", "command-moves-octile", "command-moves-down-right"];
            add(tr!(id[moves as usize]), Action::UseMoves(moves));
        }
        commands
    }
}
