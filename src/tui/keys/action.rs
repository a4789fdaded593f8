//! What a key can ask for.

use crate::format::Role;
use crate::maze::{Axis, Dir};

/// The way that time runs, or a list is gone through.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Forward,
    Back,
}

impl Way {
    /// The way that an arrow points along a list.
    pub fn of(dir: Dir) -> Way {
        if matches!(dir, Dir::Up | Dir::Left) { Way::Back } else { Way::Forward }
    }

    pub fn sign(self) -> isize {
        if self == Way::Forward { 1 } else { -1 }
    }

    /// The item next to `current`, going round.
    pub fn cycle<T: Copy + PartialEq>(self, items: &[T], current: T) -> T {
        let at = items.iter().position(|&item| item == current).unwrap_or(0);
        items[(at + items.len()).wrapping_add_signed(self.sign()) % items.len()]
    }
}

/// How far one move through time goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stride {
    Step,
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
    Interrupt,
    Suspend,
    Redraw,
    Help,
    /// Esc: cancel, close, or go back to watching.
    Escape,
    /// Enter: accept what is chosen or typed.
    Accept,
    /// Move a cursor or a selection.
    Move(Dir),
    /// The same, by a page.
    Page(Way),
    /// Tab: the next pane, side or stage.
    Switch,
    /// Answer a question.
    Yes,
    No,
    Delete,
    Watch(Watch),
    Look(Look),
    Edit(Edit),
    File(File),
    GiveRole(Role),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Watch {
    Play,
    Go(Stride, Way),
    Home,
    End,
    GoTo,
    Random,
    Speed(Way),
    PauseAtSolutions,
    Solver(Way),
    Order(Way),
    Prune,
    Ties,
    Versus,
    Tree,
    Inspect,
    Breakpoint,
    ClearBreakpoints,
    About,
    Edit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Zoom(Way),
    Whole,
    Pan(Dir),
    Follow,
    Panes,
    Palette,
    Heat,
    Digits,
    CountHarder,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Wall,
    Pen,
    Start,
    Goal,
    Insert(Axis, Way),
    Remove(Axis),
    Clear,
    Undo,
    Redo,
    GoToCell,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum File {
    Save,
    SaveAs,
    Picture,
    Roles,
    Menu,
    Generate,
}
