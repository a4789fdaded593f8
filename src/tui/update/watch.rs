//! The keys for time and for solvers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use num_bigint::BigUint;

use crate::maze::{Order, Pos};
use crate::solver::{Config, Method};
use crate::text::{self, counted};
use crate::timeline::{Step, Target};
use crate::tui::app::App;
use crate::tui::keys::{Stride, Watch, Way};
use crate::tui::popup::{Page, Popup, Prompt, Purpose};
use crate::tui::session::{Focus, Source};
use crate::tui::theme::Tone;
use crate::tui::{narrate, numbers};

impl App {
    pub(super) fn watch(&mut self, action: Watch) {
        if matches!(action, Watch::Play | Watch::Edit | Watch::Breakpoint | Watch::Inspect) {
            self.finish_quick_move();
        }
        let config = self.session.player.lead().solver().config();
        let session = &mut self.session;
        let player = &mut session.player;
        match action {
            Watch::Play if player.is_playing || player.is_moving() => player.halt(),
            Watch::Play => {
                player.play();
                self.leave_selection();
            }
            Watch::Go(stride, way) => self.stride(stride, way),
            Watch::Home => self.go(Target::Step(Step::Absolute(0))),
            Watch::End => self.go(Target::End),
            Watch::GoTo => {
                let hint = "A step, such as 1234, or a solution, such as #12";
                self.popup = Some(Popup::Prompt(Prompt::new(Purpose::GoTo, hint, String::new())));
            }
            Watch::Random if !player.lead().can_leap() => {
                self.say(Tone::Bad, "Only backtrack can go to any solution; s changes the solver.")
            }
            Watch::Random => {
                player.halt();
                player.wants_random = true;
                self.poll_random();
            }
            Watch::Speed(way) => {
                player.speed.change(way);
                player.replan();
                let text = player
                    .speed
                    .rate()
                    .map_or("Flat out.".into(), |rate| format!("{} a second.", counted(rate, "step")));
                self.say(Tone::Info, text);
            }
            Watch::PauseAtSolutions => {
                player.pauses_at_solutions ^= true;
                player.replan();
                let text = if player.pauses_at_solutions {
                    "Play pauses at each solution."
                } else {
                    "Play goes on past solutions."
                };
                self.say(Tone::Info, text);
            }
            Watch::Solver(way) => {
                let method = way.cycle(&Method::ALL, config.method);
                let keeps_order = self.settings.keeps_order || player.sources.len() > 1;
                self.use_solver(Config {
                    method,
                    order: if keeps_order { config.order } else { method.default_order() },
                    ..config
                });
            }
            Watch::Order(way) => {
                self.settings.keeps_order = true;
                self.use_solver(Config { order: way.cycle(&Order::all().collect::<Vec<_>>(), config.order), ..config });
            }
            Watch::Prune if config.method == Method::Backtrack => {
                self.use_solver(Config { prune: !config.prune, ..config })
            }
            Watch::Prune => self.say(Tone::Bad, "Pruning belongs to backtrack; s changes the solver."),
            Watch::Ties if config.method == Method::Marks => self.use_solver(Config { ties: !config.ties, ..config }),
            Watch::Ties => self.say(Tone::Bad, "Ties belong to marks; s changes the solver."),
            Watch::Versus if player.sources.len() > 1 => self.use_solvers(vec![config]),
            Watch::Versus => {
                self.use_solvers(vec![config, rival(config)]);
                self.say(Tone::Info, "Side by side. Tab picks the side that s, o and p change; | goes back to one.");
            }
            Watch::Tree => self.toggle_tree(),
            Watch::Inspect => self.toggle_inspecting(),
            Watch::Breakpoint => self.toggle_breakpoint(self.session.cell_in_hand()),
            Watch::ClearBreakpoints => {
                player.breakpoints = Arc::default();
                player.replan();
                self.say(Tone::Info, "There are no breakpoints now.");
            }
            Watch::About => {
                self.popup = Some(Popup::Page(Page::Text(config.to_string(), narrate::promise(config).into()), 0));
            }
            Watch::Edit => session.begin_editing(),
        }
    }

    /// Lets a move that has only just begun arrive, so that a key typed ahead acts where it was meant to.
    fn finish_quick_move(&mut self) {
        const QUICK: Duration = Duration::from_millis(400);
        let began = Instant::now();
        while self.session.player.is_moving()
            && !self.session.player.has_moved_for(QUICK, self.now + began.elapsed())
            && began.elapsed() < QUICK
        {
            self.advance();
            std::thread::yield_now();
        }
    }

    /// A selected row means nothing once time has moved; an inspected cell still does.
    fn leave_selection(&mut self) {
        self.session.player.wants_random = false;
        if self.session.focus != Focus::Cell {
            self.session.focus = Focus::None;
        }
    }

    pub(super) fn go(&mut self, target: Target) {
        self.leave_selection();
        self.session.player.go(target, self.now);
        self.advance();
    }

    fn stride(&mut self, stride: Stride, way: Way) {
        let (player, least) = (&self.session.player, self.session.facts.least_moves().flatten());
        let best = player.lead().solutions().back().map(|found| found.shortest as usize);
        match stride {
            Stride::Over | Stride::Out if player.lead().solver().walk().is_none() => {
                self.say(Tone::Bad, "A queue has no frames to step over or out of.");
            }
            Stride::Breakpoint if player.breakpoints.is_empty() => {
                self.say(Tone::Bad, "There are no breakpoints: x or a right click sets one.");
            }
            Stride::Better if way == Way::Forward && best.is_some() && best == least && !player.is_moving() => {
                self.say(Tone::Info, "No solution is shorter than the best so far.");
            }
            _ => {
                let is_free = !player.is_moving();
                self.leave_selection();
                self.session.player.stride(stride, way, self.now);
                if is_free {
                    self.advance();
                }
            }
        }
    }

    /// Goes where `text` says: `1234` or `#1234`.
    pub(super) fn go_to(&mut self, text: &str) -> Result<(), String> {
        let number: BigUint =
            text::ungrouped(text.strip_prefix('#').unwrap_or(text)).ok_or("Type a step, or # and a solution.")?;
        let total = self.session.facts.total().filter(|_| self.session.player.lead().can_leap());
        self.go(match total {
            _ if !text.starts_with('#') => Target::Step(Step::Absolute(u64::try_from(number).unwrap_or(u64::MAX))),
            _ if number == BigUint::ZERO => return Err("Solutions are counted from 1.".into()),
            Some(total) if total.digits == "0" => return Err("This maze has no solution.".into()),
            Some(total) if number > total.number => {
                return Err(format!("The last solution is number {}.", text::fitted(&total.digits, 40)));
            }
            _ => Target::Solution(number),
        });
        Ok(())
    }

    pub(in crate::tui) fn poll_random(&mut self) {
        if !self.session.player.wants_random {
            return;
        }
        match self.session.facts.count.result() {
            None => return,
            Some(Ok(total)) if total.digits == "0" => self.say(Tone::Bad, "This maze has no solution."),
            Some(Ok(total)) => {
                let number = numbers::random_up_to(&total.number, &mut self.random);
                self.go(Target::Solution(number));
            }
            Some(Err(_)) => self.say(Tone::Bad, "A fair choice needs the count, which is out of reach; # says why."),
        }
        self.session.player.wants_random = false;
    }

    fn use_solver(&mut self, config: Config) {
        let mut solvers = self.session.player.configs();
        solvers[self.session.player.runs.lead_index()] = config;
        self.use_solvers(solvers);
    }

    fn use_solvers(&mut self, solvers: Vec<Config>) {
        let was_playing = self.session.player.is_playing;
        self.session.restart(solvers.iter().copied().map(Source::Solver).collect());
        self.settings.solvers = solvers;
        if was_playing {
            self.session.player.play();
        }
    }

    pub(super) fn toggle_breakpoint(&mut self, pos: Pos) {
        let (cell, at) = (self.session.maze.cell(pos), self.settings.coords.show(pos));
        if !self.session.maze.is_open(cell) {
            return self.say(Tone::Bad, format!("{at} is a wall: the search never gets there."));
        }
        let breakpoints = Arc::make_mut(&mut self.session.player.breakpoints);
        let is_set = !breakpoints.remove(&cell) && breakpoints.insert(cell);
        self.session.player.replan();
        self.say(
            Tone::Info,
            if is_set {
                format!("Play now stops when {at} is pushed; c runs there.")
            } else {
                format!("{at} is no longer a breakpoint.")
            },
        );
    }
}

/// The solver that makes the most telling contrast with this one.
fn rival(config: Config) -> Config {
    let method = match config.method {
        Method::Backtrack => return Config { prune: !config.prune, ..config },
        Method::Marks => Method::Dfs,
        Method::Dfs => Method::Marks,
        Method::Bfs | Method::Greedy => Method::Astar,
        Method::Astar => Method::Bfs,
    };
    Config { method, ..config }
}
