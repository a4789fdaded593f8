//! What a key can ask for.

use crate::format::Role;
use crate::maze::{Axis, Dir, Moves, Order, Terrain};
use crate::solver::{Heuristic, Language, Method, Mistake, Weight};

/// Forward or back, in time or along a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

impl Direction {
    /// The direction in which an arrow key moves along a list.
    pub fn of(dir: Dir) -> Direction {
        if matches!(dir, Dir::Up | Dir::Left) { Direction::Back } else { Direction::Forward }
    }

    pub fn sign(self) -> isize {
        if self == Direction::Forward { 1 } else { -1 }
    }

    pub fn opposite(self) -> Direction {
        if self == Direction::Forward { Direction::Back } else { Direction::Forward }
    }

    /// The row next to row `at` in a list of `rows`. It stops at the ends.
    pub fn next_row(self, at: usize, rows: usize) -> usize {
        at.saturating_add_signed(self.sign()).min(rows.saturating_sub(1))
    }

    /// The item next to `current`. After the last item comes the first.
    pub fn cycle<T: Copy + PartialEq>(self, items: &[T], current: T) -> T {
        let at = items.iter().position(|&item| item == current).unwrap_or(0);
        items[(at + items.len()).wrapping_add_signed(self.sign()) % items.len()]
    }
}

/// How far one step goes, as in a debugger.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepKind {
    Event,
    Solution,
    Better,
    Fork,
    DeadEnd,
    Over,
    Out,
    Breakpoint,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Quit,
    /// Ctrl-C: quit. Pressed again, it quits with no more questions.
    Interrupt,
    Suspend,
    Redraw,
    Help,
    /// The list of all commands.
    Commands,
    /// Esc: cancel, close, or go back to watching.
    Escape,
    /// Enter: accept what is chosen or typed.
    Accept,
    /// Move a cursor or a selection.
    Move(Dir),
    /// Turn a page: of a list, or of a lesson.
    Page(Direction),
    /// Tab: the next pane, side or stage.
    Switch,
    /// Answer a question.
    Yes,
    No,
    Delete,
    /// Ask for a cell, and move the cursor there.
    GoToCell,
    StartEditing,
    ToggleInspecting,
    ToggleTree,
    ListSolutions,
    Statistics,
    /// Change the kind of moves. It is an edit of the maze.
    UseMoves(Moves),
    /// Go to where a mistaken solver parts from the right one.
    Parting,
    /// Answer a lesson's question with the choice that has this index.
    Choose(usize),
    StartQuiz,
    Quiz(QuizAction),
    Time(TimeAction),
    Solver(SolverAction),
    View(ViewAction),
    Edit(EditAction),
    File(FileAction),
    GiveRole(Role),
}

impl Action {
    /// Whether it is of use while long work goes on: it stops the work, or does not need the result.
    pub fn suits_long_work(self) -> bool {
        matches!(self, Action::Help | Action::View(_) | Action::Time(TimeAction::Play | TimeAction::Speed(_)))
    }

    /// Whether the keys after it may be the letters of a name.
    pub fn may_ask_for_a_name(self) -> bool {
        matches!(self, Action::Commands | Action::File(FileAction::Save | FileAction::SaveAs | FileAction::Picture))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TimeAction {
    Play,
    Step(StepKind, Direction),
    Home,
    End,
    GoTo,
    Random,
    Speed(Direction),
    PauseAtSolutions,
    Breakpoint,
    ClearBreakpoints,
}

impl TimeAction {
    pub fn moves_the_search(self) -> bool {
        matches!(self, Self::Play | Self::Step(..) | Self::Home | Self::End | Self::Random)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SolverAction {
    Method(Direction),
    Order(Direction),
    Prune,
    Ties,
    Versus,
    UseMethod(Method),
    UseOrder(Order),
    /// With none, the tightest that never overestimates.
    UseHeuristic(Option<Heuristic>),
    UseWeight(Weight),
    CompareWith(Method),
    UseMistake(Option<Mistake>),
    About,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum QuizAction {
    /// Answer with this neighbour, or choose another cell of the queue.
    Go(Dir),
    Backtrack,
    Yes,
    No,
    Accept,
    Skip,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ViewAction {
    Zoom(Direction),
    Whole,
    Pan(Dir),
    Follow,
    Panes,
    Palette,
    ThinWalls,
    UseLanguage(Language),
    Counters,
    Heat,
    Digits,
    CountHarder,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EditAction {
    Wall,
    Terrain(Terrain),
    Pen,
    /// Begins a shape at the cursor, or finishes one of this kind.
    Shape(ShapeKind),
    /// Finishes the shape.
    Lay,
    Fill,
    Start,
    Goal,
    Insert(Axis, Direction),
    Remove(Axis),
    Clear,
    Undo,
    Redo,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShapeKind {
    Line,
    /// The edge of a rectangle.
    Frame,
    /// All of a rectangle.
    Block,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileAction {
    Save,
    SaveAs,
    Picture,
    ReadAgain,
    Menu,
    Generate,
}
