//! A lesson that is being taken: its page, and the learner's answers.

use ratatui::layout::Rect;

use crate::lesson::{Lesson, Page};
use crate::text::{count, tr};
use crate::timeline::Step;
use crate::tui::context::Context;
use crate::tui::keys::Direction::{Back, Forward};
use crate::tui::keys::{Action, Direction, FileAction, Hint, Keymap, StepKind, TimeAction, key};
use crate::tui::layout::{bars, cut_bottom};
use crate::tui::painter::Painter;
use crate::tui::panes::{maze, page};
use crate::tui::session::{MazeFile, Session};
use crate::tui::settings::StartOptions;

const NEXT: Hint = (&[Action::Page(Forward)], "hint-next-page");
const PREVIOUS: Hint = (&[Action::Page(Back)], "hint-previous-page");
const LESSONS: Hint = (&[Action::File(FileAction::Menu)], "hint-lessons");

pub struct Course {
    lesson: Lesson,
    at: usize,
    /// The step that the page is about, once the search has got there.
    home: Option<Step>,
    /// The choices that were made on each page, the first first.
    answers: Vec<Vec<usize>>,
}

impl Course {
    pub fn new(lesson: Lesson) -> Course {
        Course { answers: vec![Vec::new(); lesson.pages.len()], lesson, at: 0, home: None }
    }

    fn page(&self) -> &Page {
        &self.lesson.pages[self.at]
    }

    /// The maze and the search of the present page, as the lesson has them.
    pub fn session(&self, context: &Context) -> Session {
        let page = self.page();
        let mut file = MazeFile::unsaved(&self.lesson.name, page.maze.clone());
        file.title = Some(self.lesson.title.clone());
        let start = StartOptions { at: Some(page.target.clone()), quiz: page.is_quiz, ..StartOptions::default() };
        Session::new(file, &page.solvers, start, context)
    }

    pub fn has_page(&self, direction: Direction) -> bool {
        direction.next_row(self.at, self.lesson.pages.len()) != self.at
    }

    /// Goes to the next page, and gives its maze and search.
    pub fn turn(&mut self, direction: Direction, context: &Context) -> Session {
        (self.at, self.home) = (direction.next_row(self.at, self.lesson.pages.len()), None);
        self.session(context)
    }

    /// The row to offer in the menu of lessons: this lesson's, or the next once it is over.
    pub fn row_in_menu(&self) -> usize {
        let row = Lesson::built_in().position(|lesson| lesson.name == self.lesson.name);
        row.map_or(0, |row| row + usize::from(!self.has_page(Forward)))
    }

    /// What to say where there is no next page.
    pub fn at_end(&self, direction: Direction) -> String {
        if direction == Back { tr!("lesson-at-first-page") } else { self.farewell() }
    }

    fn farewell(&self) -> String {
        let first_answers = self
            .lesson
            .pages
            .iter()
            .zip(&self.answers)
            .filter_map(|(page, answers)| Some(page.question.as_ref()?.choices[*answers.first()?].is_right));
        let (right, tried) = (first_answers.clone().filter(|&is_right| is_right).count(), first_answers.count());
        let id = if tried > 0 { "lesson-is-over-with-score" } else { "lesson-is-over" };
        tr!(id, right = count(right), tried = count(tried), key = key(LESSONS.0[0]))
    }

    pub fn choose(&mut self, choice: usize) {
        if self.page().question.as_ref().is_some_and(|question| choice < question.choices.len()) {
            self.answers[self.at].push(choice);
        }
    }

    fn answer(&self) -> Option<usize> {
        self.answers[self.at].last().copied()
    }

    /// Whether `session` shows the very moment that the page is about.
    fn is_home(&self, session: &Session) -> bool {
        self.home == Some(session.player.runs.step()) && !session.open.file.is_dirty
    }

    /// Whether the page's question still waits for its right answer.
    fn is_asking(&self) -> bool {
        let choices = self.page().question.as_ref().map(|question| &question.choices);
        choices.is_some_and(|choices| self.answer().is_none_or(|at| !choices[at].is_right))
    }

    /// Makes room for the page. It has the same on every page, so that the maze stands still.
    pub fn arrange(&mut self, session: &mut Session, screen: Rect) {
        if session.player.is_settled() {
            self.home.get_or_insert(session.player.runs.step());
        }
        let needed = self.lesson.pages.iter().map(|page| page::rows(page, screen.width)).max().unwrap_or(0);
        session.view.page_rows = needed.min(bars(screen).middle.height / 2);
        session.view.hides_next |= (self.is_asking() || self.page().leads_to_question) && self.is_home(session);
        session.view.hides_sentence = self.is_home(session);
    }

    /// The page's keys, and then those of `hints` that are of use in a lesson.
    pub fn hints(&self, keymap: Keymap, hints: Vec<Hint>) -> Vec<Hint> {
        let onward = if self.at + 1 < self.lesson.pages.len() { NEXT } else { LESSONS };
        let mut all = vec![onward];
        all.extend((self.at > 0 && keymap.has_search()).then_some(PREVIOUS));
        let left_out = [Action::Commands, Action::Time(TimeAction::Step(StepKind::Solution, Forward))];
        all.extend(hints.into_iter().filter(|(actions, _)| !left_out.contains(&actions[0])));
        all
    }

    pub fn draw(&self, painter: &mut Painter, session: &Session, keymap: Keymap, screen: Rect) {
        if let Some(pos) = self.page().point.filter(|_| self.is_home(session)) {
            session.view.viewports.iter().for_each(|&shown| maze::draw_cursor(painter, shown, pos));
        }
        // In the editor, a number paints a cost.
        let can_answer = self.is_asking() && keymap.has_search();
        let pane = cut_bottom(&mut bars(screen).middle, session.view.page_rows);
        let title = tr!(
            if can_answer { "lesson-page-with-question" } else { "lesson-page" },
            page = self.at + 1,
            pages = self.lesson.pages.len()
        );
        page::draw(painter, pane, &title, self.page(), self.answer());
    }
}
