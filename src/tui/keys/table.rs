//! Every key. Dispatch, the footer, the help and docs/keys.md are all made from this.

use super::Mode;
use super::action::Action::{self, *};
use super::action::Way::{Back, Forward};
use super::action::{Edit as E, File as F, Look as L, Stride, Watch as W, Way};
use crate::format::Role;
use crate::maze::Axis::{Col, Row};
use crate::maze::Dir::{Down, Left, Right, Up};

/// Keys that belong together, and what they do.
pub type Binding = (&'static [(&'static str, Action)], &'static str);

pub struct Group {
    pub title: &'static str,
    /// The modes in which these keys work. Where two groups have a key, the first wins.
    pub modes: &'static [Mode],
    pub bindings: &'static [Binding],
}

const WATCHING: &[Mode] = &[Mode::Watch, Mode::Inspect, Mode::Pane];
const WITH_MAZE: &[Mode] = &[Mode::Watch, Mode::Inspect, Mode::Pane, Mode::Edit];

const ARROWS: &[(&str, Action)] = &[
    ("←", Move(Left)),
    ("↓", Move(Down)),
    ("↑", Move(Up)),
    ("→", Move(Right)),
    ("h", Move(Left)),
    ("j", Move(Down)),
    ("k", Move(Up)),
    ("l", Move(Right)),
];
const UP_DOWN: &[(&str, Action)] = &[("↑", Move(Up)), ("↓", Move(Down)), ("k", Move(Up)), ("j", Move(Down))];
const LEFT_RIGHT: &[(&str, Action)] = &[("←", Move(Left)), ("→", Move(Right))];
const PAGES: &[(&str, Action)] = &[("PgUp", Page(Back)), ("PgDn", Page(Forward))];

const fn go(stride: Stride, way: Way) -> Action {
    Watch(W::Go(stride, way))
}

#[rustfmt::skip]
pub const GROUPS: &[Group] = &[
    Group { title: "Inspecting a cell", modes: &[Mode::Inspect], bindings: &[
        (ARROWS, "Move the cursor"),
        (&[("g", Edit(E::GoToCell))], "Go to a cell"),
    ]},
    Group { title: "Watching", modes: WATCHING, bindings: &[
        (&[("Space", Watch(W::Play))], "Play or pause"),
        (&[("←", go(Stride::Step, Back)), ("→", go(Stride::Step, Forward)),
           ("h", go(Stride::Step, Back)), ("l", go(Stride::Step, Forward))], "One step back, forward"),
        (&[("n", go(Stride::Solution, Forward)), ("N", go(Stride::Solution, Back))], "Next, previous solution"),
        (&[("Home", Watch(W::Home)), ("End", Watch(W::End))], "Step 0; run to the end"),
        (&[("+", Watch(W::Speed(Forward))), ("=", Watch(W::Speed(Forward))), ("-", Watch(W::Speed(Back)))], "Faster, slower"),
        (&[("g", Watch(W::GoTo))], "Go to a step or #solution"),
        (&[("r", Watch(W::Random))], "A solution at random"),
        (&[("a", Watch(W::PauseAtSolutions))], "Pause at solutions, or not"),
        (&[("e", Watch(W::Edit))], "Edit the maze"),
    ]},
    Group { title: "Solvers", modes: WATCHING, bindings: &[
        (&[("s", Watch(W::Solver(Forward))), ("S", Watch(W::Solver(Back)))], "Next, previous solver"),
        (&[("o", Watch(W::Order(Forward))), ("O", Watch(W::Order(Back)))], "Next, previous order"),
        (&[("p", Watch(W::Prune))], "Pruning, for backtrack"),
        (&[("T", Watch(W::Ties))], "Ties, for marks"),
        (&[("|", Watch(W::Versus))], "Side by side, or not"),
        (&[("A", Watch(W::About))], "What it promises and costs"),
    ]},
    Group { title: "Debugging (capitals go back)", modes: WATCHING, bindings: &[
        (&[("f", go(Stride::Fork, Forward)), ("F", go(Stride::Fork, Back))], "To the next fork"),
        (&[("d", go(Stride::DeadEnd, Forward)), ("D", go(Stride::DeadEnd, Back))], "To the next dead end"),
        (&[("b", go(Stride::Better, Forward)), ("B", go(Stride::Better, Back))], "To a better solution"),
        (&[("v", go(Stride::Over, Forward)), ("V", go(Stride::Over, Back))], "Over this subtree"),
        (&[("u", go(Stride::Out, Forward)), ("U", go(Stride::Out, Back))], "Out of this frame"),
        (&[("c", go(Stride::Breakpoint, Forward)), ("C", go(Stride::Breakpoint, Back))], "To the next breakpoint"),
        (&[("x", Watch(W::Breakpoint)), ("X", Watch(W::ClearBreakpoints))], "Set a breakpoint; clear all"),
        (&[("i", Watch(W::Inspect))], "Inspect cells"),
        (&[("t", Watch(W::Tree))], "The search tree"),
        (&[("Tab", Switch)], "Next pane, or other side"),
        (UP_DOWN, "Select in that pane"),
    ]},
    Group { title: "Editing", modes: &[Mode::Edit], bindings: &[
        (ARROWS, "Move the cursor"),
        (&[("Space", Edit(E::Wall))], "Toggle the wall"),
        (&[("d", Edit(E::Pen))], "Pen: draw while moving"),
        (&[("S", Edit(E::Start))], "Put the start here"),
        (&[("E", Edit(E::Goal))], "Toggle a goal here"),
        (&[("r", Edit(E::Insert(Row, Forward))), ("a", Edit(E::Insert(Row, Back)))], "Add a row below, above"),
        (&[("c", Edit(E::Insert(Col, Forward))), ("b", Edit(E::Insert(Col, Back)))], "Add a column right, left"),
        (&[("R", Edit(E::Remove(Row))), ("C", Edit(E::Remove(Col)))], "Remove this row, column"),
        (&[("X", Edit(E::Clear))], "Clear all walls"),
        (&[("u", Edit(E::Undo))], "Undo"),
        (&[("Ctrl-R", Edit(E::Redo))], "Redo"),
        (&[("g", Edit(E::GoToCell))], "Go to a cell"),
        (&[("W", File(F::SaveAs))], "Save under a new name"),
    ]},
    Group { title: "Looking", modes: WITH_MAZE, bindings: &[
        (&[("z", Look(L::Zoom(Forward))), ("Z", Look(L::Zoom(Back)))], "Zoom in, out"),
        (&[("0", Look(L::Whole))], "The whole maze, and back"),
        (&[("H", Look(L::Pan(Left))), ("J", Look(L::Pan(Down))), ("K", Look(L::Pan(Up))), ("L", Look(L::Pan(Right)))],
            "Pan; or Shift and an arrow"),
        (&[(".", Look(L::Follow))], "Follow the head again"),
        (&[("m", Look(L::Heat))], "Heat map of all solutions"),
        (&[("#", Look(L::Digits))], "All the digits of the count"),
        (&[("!", Look(L::CountHarder))], "Count with the full budget"),
        (&[("\\", Look(L::Panes))], "Hide or show the panes"),
        (&[("y", Look(L::Palette))], "Dark or light maze"),
    ]},
    Group { title: "Files", modes: WITH_MAZE, bindings: &[
        (&[("w", File(F::Save)), ("Ctrl-S", File(F::Save))], "Save"),
        (&[("P", File(F::Picture))], "Save a picture of the view"),
        (&[("I", File(F::Roles))], "Read the file another way"),
        (&[("G", File(F::Generate))], "Generate a maze"),
        (&[("M", File(F::Menu))], "The bundled mazes"),
    ]},
    Group { title: "Choosing a maze", modes: &[Mode::Menu], bindings: &[
        (UP_DOWN, "Choose"),
        (&[("Enter", Accept)], "Open it"),
    ]},
    Group { title: "Giving symbols their roles", modes: &[Mode::Roles], bindings: &[
        (UP_DOWN, "Choose a symbol"),
        (&[("Space", Move(Right)), ("←", Move(Left)), ("→", Move(Right))], "Change its role"),
        (&[("w", GiveRole(Role::Wall)), ("f", GiveRole(Role::Floor)), ("s", GiveRole(Role::Start)), ("e", GiveRole(Role::Goal))],
            "Wall, floor, start, goal"),
        (&[("Tab", Switch)], "Place the ends"),
        (&[("Enter", Accept)], "Go on"),
    ]},
    Group { title: "Placing the ends", modes: &[Mode::Ends], bindings: &[
        (ARROWS, "Move the cursor"),
        (&[("S", Edit(E::Start)), ("s", Edit(E::Start))], "Put the start here"),
        (&[("E", Edit(E::Goal)), ("e", Edit(E::Goal))], "Toggle a goal here"),
        (&[("g", Edit(E::GoToCell))], "Go to a cell"),
        (&[("Tab", Switch)], "Back to the symbols"),
        (&[("Enter", Accept)], "Place an end, or open"),
    ]},
    Group { title: "Generating", modes: &[Mode::Generator], bindings: &[
        (&[("↑", Move(Up)), ("↓", Move(Down)), ("Tab", Move(Down))], "Choose a setting"),
        (LEFT_RIGHT, "Change it, or type a value"),
        (&[("Enter", Accept)], "Make the maze"),
    ]},
    Group { title: "", modes: &[Mode::Page], bindings: &[
        (UP_DOWN, ""), (PAGES, ""), (&[("Space", Page(Forward)), ("Enter", Accept)], ""),
    ]},
    Group { title: "", modes: &[Mode::Question], bindings: &[
        (&[("y", Yes), ("Y", Yes), ("n", No), ("N", No), ("d", Delete), ("Enter", Accept)], ""),
    ]},
    Group { title: "", modes: &[Mode::Prompt], bindings: &[(&[("Enter", Accept)], "")] },
    Group { title: "Anywhere", modes: &Mode::ALL, bindings: &[
        (&[("Esc", Escape)], "Cancel, close, go back"),
        (&[("?", Help)], "Help"),
        (&[("q", Quit), ("Ctrl-C", Interrupt)], "Quit"),
        (&[("Ctrl-Z", Suspend)], "Suspend"),
        (&[("Ctrl-L", Redraw)], "Redraw"),
    ]},
];

/// What the mouse does, for the help and the manual.
pub const MOUSE: &[(&str, &str)] = &[
    ("Click", "Inspect a cell; select"),
    ("Right", "Click to set a breakpoint"),
    ("Wheel", "Pan; with Ctrl, zoom"),
    ("Drag", "Pan; or paint, move an end"),
];
