//! The quiz: the search moves only when the learner has predicted the move.

use super::behaviour::ModeBehaviour;
use super::search::{self, Focus};
use crate::maze::{Cell, Dir, Pos};
use crate::quiz::{Guess, Outcome, Puzzle, Quiz};
use crate::text::tr;
use crate::timeline::{Step, Target};
use crate::tui::context::{Context, Remark};
use crate::tui::effect::{Destination, Effect, Response};
use crate::tui::keys::QuizAction::{self, Accept, Backtrack, Go, No, Skip, Yes};
use crate::tui::keys::hints::{BACK, HELP, QUIT};
use crate::tui::keys::{Action, Direction, Hint, Keymap, key};
use crate::tui::memory;
use crate::tui::painter::Painter;
use crate::tui::panes::message::{self, Message};
use crate::tui::panes::puzzle;
use crate::tui::session::Session;
use crate::tui::theme::Tone;

/// The quiz copies the search. In a larger maze that is slow, unless it is at step 0.
const MOST_SLOTS_TO_COPY: usize = 250_000;

const fn go(dir: Dir) -> Action {
    Action::Quiz(Go(dir))
}

const GO: Hint = (&[go(Dir::Left), go(Dir::Down), go(Dir::Up), go(Dir::Right)], "hint-quiz-go");
const DIAGONAL: Hint =
    (&[go(Dir::UpLeft), go(Dir::UpRight), go(Dir::DownLeft), go(Dir::DownRight)], "hint-quiz-diagonal");
const BACKTRACK: Hint = (&[Action::Quiz(Backtrack)], "hint-quiz-backtrack");
const CHOOSE: Hint = (&[go(Dir::Up), go(Dir::Down)], "hint-choose");
const ANSWER: Hint = (&[Action::Quiz(Accept)], "hint-quiz-answer");
const YES: Hint = (&[Action::Quiz(Yes)], "hint-quiz-yes");
const NO: Hint = (&[Action::Quiz(No)], "hint-quiz-no");
const SKIP: Hint = (&[Action::Quiz(Skip)], "hint-quiz-skip");
const END: Hint = (&[Action::Escape], "hint-quiz-end");
const NEW_MAZE: Hint = (&[Action::Quiz(Accept)], "hint-quiz-new-maze");

pub struct QuizMode {
    pub quiz: Quiz,
    /// The step at which the quiz began.
    origin: Step,
    /// The cell of the queue that Enter would answer with.
    chosen: Option<Cell>,
    /// What came of the latest answer.
    feedback: Option<Remark>,
    /// Whether the learner has asked for the score before the search is done.
    has_stopped: bool,
}

impl QuizMode {
    /// Begins the quiz that `session` wants. `None` means that the search must first get to where the quiz can begin.
    pub fn begin(session: &mut Session, context: &mut Context) -> Result<Option<QuizMode>, String> {
        let lead = session.player.lead();
        let (config, origin, is_done) = (lead.solver().config(), lead.step(), lead.is_done());
        if !Quiz::suits(lead.solver()) {
            return Err(tr!("quiz-impossible", solver = search::solver_name(&session.player)));
        }
        let maze = session.open.maze();
        memory::ask_for(2 * memory::of_solver(maze), maze)?;
        let is_too_far = origin != Step::Absolute(0) && maze.slots() > MOST_SLOTS_TO_COPY;
        if is_done || is_too_far || session.is_side_by_side() {
            session.restart(&[config]);
            if is_done || is_too_far {
                context.say(Tone::Info, tr!(if is_done { "quiz-began-again" } else { "quiz-from-the-start" }));
            } else if !origin.is_relative() {
                session.player.seek(Target::Step(origin), context.now);
            }
            return Ok(None);
        }
        (session.view.shows_tree, session.view.shows_heat) = (false, false);
        let quiz = Quiz::new(lead.solver());
        let mut mode = QuizMode { quiz, origin, chosen: None, feedback: None, has_stopped: false };
        mode.show_puzzle(session, context);
        Ok(Some(mode))
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.quiz.puzzle().filter(|_| !self.has_stopped)
    }

    /// Brings the search on the screen to the step of the present puzzle.
    fn show_puzzle(&mut self, session: &mut Session, context: &Context) {
        self.chosen = puzzle::waiting_cells(self.quiz.solver()).first().map(|waiting| waiting.cell);
        session.view.is_panned = false;
        session.player.seek(Target::Step(self.origin.at(self.origin.clock() + self.quiz.steps())), context.now);
    }

    fn answer(&mut self, guess: Guess, session: &mut Session, context: &Context) {
        let coords = context.settings.coords;
        self.feedback = match self.quiz.answer(guess) {
            Some(Outcome::Right) => {
                self.show_puzzle(session, context);
                // This shows under the next question, so it must say nothing that could answer that one.
                Some((Tone::Good, tr!("quiz-right")))
            }
            Some(Outcome::Wrong(reason)) => Some((Tone::Bad, self.quiz.explain(reason, coords))),
            None => None,
        };
    }

    /// A click answers with a cell of the queue, or with a neighbour of the head.
    pub fn click(&mut self, pos: Pos, session: &mut Session, context: &Context) {
        let (solver, cell) = (self.quiz.solver(), self.quiz.solver().maze().cell(pos));
        let back = solver.head().and_then(|head| solver.reached_by(head)).map(Dir::opposite);
        let guess = match (self.puzzle(), solver.head().and_then(|head| solver.maze().dir_between(head, cell))) {
            (Some(Puzzle::Visit), _) => Guess::Visit(cell),
            (Some(_), Some(dir)) if Some(dir) == back => Guess::Backtrack,
            (Some(_), Some(dir)) => Guess::Go(dir),
            _ => return,
        };
        self.answer(guess, session, context);
    }

    fn press(&mut self, action: QuizAction, session: &mut Session, context: &Context) {
        let guess = match (action, self.chosen) {
            (Skip, _) => {
                self.quiz.skip_to_decision();
                self.show_puzzle(session, context);
                let id = if self.quiz.puzzle().is_some() { "quiz-skipped" } else { "quiz-skipped-to-end" };
                self.feedback = Some((Tone::Info, tr!(id)));
                return;
            }
            (Go(dir), Some(chosen)) => {
                let cells =
                    Vec::from_iter(puzzle::waiting_cells(self.quiz.solver()).iter().map(|waiting| waiting.cell));
                self.chosen = Some(Direction::of(dir).cycle(&cells, chosen));
                return;
            }
            (Accept, Some(chosen)) => Guess::Visit(chosen),
            (Accept, None) => return self.feedback = None,
            (Go(dir), None) => Guess::Go(dir),
            (Backtrack, _) => Guess::Backtrack,
            (Yes, _) => Guess::Overwritten,
            (No, _) => Guess::Kept,
        };
        self.answer(guess, session, context);
    }

    /// Which keys answer `puzzle`.
    fn instructions(&self, puzzle: Puzzle) -> String {
        let key_for = |action| key(Action::Quiz(action));
        match puzzle {
            Puzzle::Visit => tr!("quiz-how-to-visit", key = key_for(Accept)),
            Puzzle::Overwrite(_) => tr!("quiz-how-to-overwrite", yes = key_for(Yes), no = key_for(No)),
            Puzzle::Move if self.quiz.solver().maze().moves().has_diagonals() => {
                let keys = DIAGONAL.0.iter().map(|&action| key(action)).collect::<Vec<_>>().join(" ");
                tr!("quiz-how-to-move-diagonally", keys = keys, key = key_for(Backtrack))
            }
            Puzzle::Move => tr!("quiz-how-to-move", key = key_for(Backtrack)),
        }
    }

    fn message(&self, context: &Context) -> Message {
        let mut urgent = Vec::from_iter(context.notice.clone());
        let Some(puzzle) = self.puzzle() else {
            let (score, key) = (self.quiz.score(), key(Action::Quiz(Accept)));
            let offer = tr!(if score.wrong() > 0 { "quiz-offer" } else { "quiz-offer-another" }, key = key);
            return Message {
                headline: Some((Tone::Plain, score.summary())),
                urgent,
                minor: vec![(Tone::Info, offer)],
            };
        };
        urgent.extend(self.feedback.clone());
        let headline = Some((Tone::Plain, self.quiz.ask(puzzle, context.settings.coords)));
        Message { headline, urgent, minor: vec![(Tone::Dim, self.instructions(puzzle))] }
    }
}

impl ModeBehaviour for QuizMode {
    fn keymap(&self) -> Keymap {
        Keymap::Quiz
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        let answers: &[Hint] = match self.puzzle() {
            None => return vec![NEW_MAZE, BACK, HELP, QUIT],
            Some(Puzzle::Visit) => &[CHOOSE, ANSWER],
            Some(Puzzle::Overwrite(_)) => &[YES, NO],
            Some(Puzzle::Move) if self.quiz.solver().maze().moves().has_diagonals() => &[GO, DIAGONAL, BACKTRACK],
            Some(Puzzle::Move) => &[GO, BACKTRACK],
        };
        [answers, &[SKIP, END, HELP, QUIT]].concat()
    }

    fn update(&mut self, action: Action, session: &mut Session, context: &mut Context) -> Response {
        match (action, self.puzzle()) {
            (Action::Escape, _) => self.has_stopped = true,
            (Action::Quiz(Accept), None) => return Ok(Effect::AskThenGo(Destination::Practice)),
            (Action::Quiz(action), Some(_)) => self.press(action, session, context),
            _ => {}
        }
        Ok(Effect::None)
    }

    /// The first Esc shows the score.
    fn takes_escape(&self) -> bool {
        self.puzzle().is_some() && !self.quiz.score().is_empty()
    }

    fn focus(&self, _: &Session) -> Focus<'_> {
        let cell = match self.puzzle() {
            Some(Puzzle::Visit) => self.chosen,
            _ => None,
        };
        Focus { cursor: cell.map(|cell| self.quiz.solver().maze().pos(cell)), is_followed: true, selection: None }
    }

    fn draw(&self, painter: &mut Painter, session: &Session, context: &Context) {
        let (score, id) = (self.quiz.score(), if self.puzzle().is_some() { "quiz-top" } else { "quiz-top-done" });
        search::draw_top(painter, session, (Tone::Lit, tr!(id, right = score.right, wrong = score.wrong())));
        search::draw_boards(painter, session, self.focus(session), context);
        message::draw(painter, session.view.layout.message, self.message(context));
    }
}
