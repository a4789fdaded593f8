//! Every key. No other file binds one. The footer, the help, the sentences and docs/keys.md all take their keys from here.

use super::action::Action::{self, *};
use super::action::Direction::{self, Back, Forward};
use super::action::{EditAction as E, FileAction as F, SolverAction as S, StepKind, TimeAction as T, ViewAction as V};
use crate::format::Role;
use crate::maze::Axis::{Col, Row};
use crate::maze::Dir::{Down, Left, Right, Up};

/// A set of keys. Each screen, mode and dialog says which one it uses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keymap {
    Watch,
    Inspect,
    Select,
    Edit,
    Menu,
    Grids,
    Symbols,
    Ends,
    Generator,
    Page,
    Question,
    Prompt,
}

/// Keys that belong together, and the id of their line in the help.
pub type Binding = (&'static [(&'static str, Action)], &'static str);

pub struct Group {
    /// The id of its heading in the help. A group with none is not listed there.
    pub title: &'static str,
    /// The keymaps that have these keys; if empty, all of them. Where two groups have a key, the first wins.
    pub keymaps: &'static [Keymap],
    pub bindings: &'static [Binding],
}

const WATCHING: &[Keymap] = &[Keymap::Watch, Keymap::Inspect, Keymap::Select];
const WITH_MAZE: &[Keymap] = &[Keymap::Watch, Keymap::Inspect, Keymap::Select, Keymap::Edit];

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

const fn step(kind: StepKind, direction: Direction) -> Action {
    Time(T::Step(kind, direction))
}

#[rustfmt::skip]
pub const GROUPS: &[Group] = &[
    Group { title: "keys-title-inspecting", keymaps: &[Keymap::Inspect], bindings: &[
        (ARROWS, "keys-cursor"),
        (&[("g", GoToCell)], "keys-go-to-cell"),
    ]},
    Group { title: "keys-title-watching", keymaps: WATCHING, bindings: &[
        (&[("Space", Time(T::Play))], "keys-play"),
        (&[("←", step(StepKind::Event, Back)), ("→", step(StepKind::Event, Forward)),
           ("h", step(StepKind::Event, Back)), ("l", step(StepKind::Event, Forward))], "keys-step"),
        (&[("n", step(StepKind::Solution, Forward)), ("N", step(StepKind::Solution, Back))], "keys-solution"),
        (&[("Home", Time(T::Home)), ("End", Time(T::End))], "keys-ends"),
        (&[("+", Time(T::Speed(Forward))), ("=", Time(T::Speed(Forward))), ("-", Time(T::Speed(Back)))], "keys-speed"),
        (&[("g", Time(T::GoTo))], "keys-go-to"),
        (&[("r", Time(T::Random))], "keys-random"),
        (&[("a", Time(T::PauseAtSolutions))], "keys-pause-at-solutions"),
        (&[("e", StartEditing)], "keys-edit"),
    ]},
    Group { title: "keys-title-solvers", keymaps: WATCHING, bindings: &[
        (&[("s", Solver(S::Method(Forward))), ("S", Solver(S::Method(Back)))], "keys-solver"),
        (&[("o", Solver(S::Order(Forward))), ("O", Solver(S::Order(Back)))], "keys-order"),
        (&[("p", Solver(S::Prune))], "keys-prune"),
        (&[("T", Solver(S::Ties))], "keys-ties"),
        (&[("|", Solver(S::Versus))], "keys-versus"),
        (&[("A", Solver(S::About))], "keys-about"),
    ]},
    Group { title: "keys-title-debugging", keymaps: WATCHING, bindings: &[
        (&[("f", step(StepKind::Fork, Forward)), ("F", step(StepKind::Fork, Back))], "keys-fork"),
        (&[("d", step(StepKind::DeadEnd, Forward)), ("D", step(StepKind::DeadEnd, Back))], "keys-dead-end"),
        (&[("b", step(StepKind::Better, Forward)), ("B", step(StepKind::Better, Back))], "keys-better"),
        (&[("v", step(StepKind::Over, Forward)), ("V", step(StepKind::Over, Back))], "keys-over"),
        (&[("u", step(StepKind::Out, Forward)), ("U", step(StepKind::Out, Back))], "keys-out"),
        (&[("c", step(StepKind::Breakpoint, Forward)), ("C", step(StepKind::Breakpoint, Back))], "keys-to-breakpoint"),
        (&[("x", Time(T::Breakpoint)), ("X", Time(T::ClearBreakpoints))], "keys-breakpoint"),
        (&[("i", ToggleInspecting)], "keys-inspect"),
        (&[("t", ToggleTree)], "keys-tree"),
        (&[("Tab", Switch)], "keys-next-pane"),
        (UP_DOWN, "keys-select"),
    ]},
    Group { title: "keys-title-editing", keymaps: &[Keymap::Edit], bindings: &[
        (ARROWS, "keys-cursor"),
        (&[("Space", Edit(E::Wall))], "keys-wall"),
        (&[("d", Edit(E::Pen))], "keys-pen"),
        (&[("S", Edit(E::Start))], "keys-start"),
        (&[("E", Edit(E::Goal))], "keys-goal"),
        (&[("r", Edit(E::Insert(Row, Forward))), ("a", Edit(E::Insert(Row, Back)))], "keys-add-row"),
        (&[("c", Edit(E::Insert(Col, Forward))), ("b", Edit(E::Insert(Col, Back)))], "keys-add-column"),
        (&[("R", Edit(E::Remove(Row))), ("C", Edit(E::Remove(Col)))], "keys-remove"),
        (&[("X", Edit(E::Clear))], "keys-clear"),
        (&[("u", Edit(E::Undo))], "keys-undo"),
        (&[("Ctrl-R", Edit(E::Redo))], "keys-redo"),
        (&[("g", GoToCell)], "keys-go-to-cell"),
        (&[("W", File(F::SaveAs))], "keys-save-as"),
    ]},
    Group { title: "keys-title-looking", keymaps: WITH_MAZE, bindings: &[
        (&[("z", View(V::Zoom(Forward))), ("Z", View(V::Zoom(Back)))], "keys-zoom"),
        (&[("0", View(V::Whole))], "keys-whole"),
        (&[("H", View(V::Pan(Left))), ("J", View(V::Pan(Down))), ("K", View(V::Pan(Up))), ("L", View(V::Pan(Right)))],
            "keys-pan"),
        (&[(".", View(V::Follow))], "keys-follow"),
        (&[("m", View(V::Heat))], "keys-heat"),
        (&[("#", View(V::Digits))], "keys-digits"),
        (&[("!", View(V::CountHarder))], "keys-count"),
        (&[("\\", View(V::Panes))], "keys-panes"),
        (&[("y", View(V::Palette))], "keys-palette"),
    ]},
    Group { title: "keys-title-files", keymaps: WITH_MAZE, bindings: &[
        (&[("w", File(F::Save)), ("Ctrl-S", File(F::Save))], "keys-save"),
        (&[("P", File(F::Picture))], "keys-picture"),
        (&[("I", File(F::ReadAgain))], "keys-read-again"),
        (&[("G", File(F::Generate))], "keys-generate"),
        (&[("M", File(F::Menu))], "keys-menu"),
    ]},
    Group { title: "keys-title-menu", keymaps: &[Keymap::Menu], bindings: &[
        (UP_DOWN, "keys-choose"),
        (&[("Enter", Accept)], "keys-open"),
    ]},
    Group { title: "keys-title-grids", keymaps: &[Keymap::Grids], bindings: &[
        (UP_DOWN, "keys-choose-grid"),
        (&[("Tab", Switch)], "keys-on-to-symbols"),
        (&[("Enter", Accept)], "keys-go-on"),
    ]},
    Group { title: "keys-title-symbols", keymaps: &[Keymap::Symbols], bindings: &[
        (UP_DOWN, "keys-choose-symbol"),
        (&[("Space", Move(Right)), ("←", Move(Left)), ("→", Move(Right))], "keys-change-role"),
        (&[("w", GiveRole(Role::Wall)), ("f", GiveRole(Role::Floor)), ("s", GiveRole(Role::Start)), ("e", GiveRole(Role::Goal))],
            "keys-give-role"),
        (&[("Tab", Switch)], "keys-place-ends"),
        (&[("Enter", Accept)], "keys-go-on"),
    ]},
    Group { title: "keys-title-ends", keymaps: &[Keymap::Ends], bindings: &[
        (ARROWS, "keys-cursor"),
        (&[("S", Edit(E::Start)), ("s", Edit(E::Start))], "keys-start"),
        (&[("E", Edit(E::Goal)), ("e", Edit(E::Goal))], "keys-goal"),
        (&[("g", GoToCell)], "keys-go-to-cell"),
        (&[("Tab", Switch)], "keys-back-to-symbols"),
        (&[("Enter", Accept)], "keys-place-or-open"),
    ]},
    Group { title: "keys-title-generator", keymaps: &[Keymap::Generator], bindings: &[
        (&[("↑", Move(Up)), ("↓", Move(Down)), ("Tab", Move(Down))], "keys-choose-setting"),
        (LEFT_RIGHT, "keys-change-setting"),
        (&[("Enter", Accept)], "keys-make"),
    ]},
    Group { title: "", keymaps: &[Keymap::Page], bindings: &[
        (UP_DOWN, ""), (PAGES, ""), (&[("Space", Page(Forward)), ("Enter", Accept)], ""),
    ]},
    Group { title: "", keymaps: &[Keymap::Question], bindings: &[
        (&[("y", Yes), ("Y", Yes), ("n", No), ("N", No), ("d", Delete), ("Enter", Accept)], ""),
    ]},
    Group { title: "", keymaps: &[Keymap::Prompt], bindings: &[(&[("Enter", Accept)], "")] },
    Group { title: "keys-title-anywhere", keymaps: &[], bindings: &[
        (&[("Esc", Escape)], "keys-escape"),
        (&[("?", Help)], "keys-help"),
        (&[("q", Quit), ("Ctrl-C", Interrupt)], "keys-quit"),
        (&[("Ctrl-Z", Suspend)], "keys-suspend"),
        (&[("Ctrl-L", Redraw)], "keys-redraw"),
    ]},
];

/// The ids of each mouse gesture's name and of its line in the help.
pub const MOUSE: &[(&str, &str)] = &[
    ("mouse-click", "mouse-click-help"),
    ("mouse-right", "mouse-right-help"),
    ("mouse-wheel", "mouse-wheel-help"),
    ("mouse-drag", "mouse-drag-help"),
];
