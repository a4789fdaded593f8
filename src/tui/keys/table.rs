//! Every key. No other file binds one. The footer, the help, the list of commands, the sentences and docs/keys.md
//! all take their keys from here.

use super::action::Action::{self, *};
use super::action::Direction::{self, Back, Forward};
use super::action::ShapeKind::{Block, Frame, Line};
use super::action::{
    EditAction as E, FileAction as F, QuizAction as Q, SolverAction as S, StepKind, TimeAction as T, ViewAction as V,
};
use super::hints::Hint;
use crate::format::Role;
use crate::maze::Axis::{Col, Row};
use crate::maze::Dir::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::maze::Terrain;

/// A set of keys. Each screen, mode and dialog says which one it uses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keymap {
    Watch,
    /// The keys of `Watch`, while a maze is being made.
    Making,
    Inspect,
    Select,
    Edit,
    Quiz,
    Menu,
    Grids,
    Symbols,
    Ends,
    Generator,
    Page,
    Question,
    Prompt,
    Chooser,
}

/// The keys for an action, the action, and the id of its name. With no keys, it is only in the list of commands.
/// Neighbours that have the same name share one row of the manual.
pub type Binding = (&'static [&'static str], Action, &'static str);

pub struct Group {
    /// The id of its heading in the manual. A group with none is not listed there.
    pub title: &'static str,
    /// The keymaps that have these keys; if empty, all of them. Where two groups have a key, the first wins.
    pub keymaps: &'static [Keymap],
    pub bindings: &'static [Binding],
}

pub const WATCHING: &[Keymap] = &[Keymap::Watch, Keymap::Making, Keymap::Inspect, Keymap::Select];
pub const WITH_MAZE: &[Keymap] = &[Keymap::Watch, Keymap::Making, Keymap::Inspect, Keymap::Select, Keymap::Edit];
const WITH_PAGES: &[Keymap] =
    &[Keymap::Watch, Keymap::Making, Keymap::Inspect, Keymap::Select, Keymap::Edit, Keymap::Quiz];

const fn step(kind: StepKind, direction: Direction) -> Action {
    Time(T::Step(kind, direction))
}

const fn cost(cost: u32) -> Action {
    Edit(E::Terrain(Terrain::new(cost).expect("a digit")))
}

#[rustfmt::skip]
pub const GROUPS: &[Group] = &[
    Group { title: "keys-title-cursor", keymaps: &[Keymap::Inspect, Keymap::Edit, Keymap::Ends], bindings: &[
        (&["←", "h"], Move(Left), "keys-cursor"),
        (&["↓", "j"], Move(Down), "keys-cursor"),
        (&["↑", "k"], Move(Up), "keys-cursor"),
        (&["→", "l"], Move(Right), "keys-cursor"),
        (&["g"], GoToCell, "keys-go-to-cell"),
    ]},
    Group { title: "keys-title-watching", keymaps: WATCHING, bindings: &[
        (&["Space"], Time(T::Play), "keys-play"),
        (&["→", "l"], step(StepKind::Event, Forward), "keys-step-forward"),
        (&["←", "h"], step(StepKind::Event, Back), "keys-step-back"),
        (&["n"], step(StepKind::Solution, Forward), "keys-next-solution"),
        (&["N"], step(StepKind::Solution, Back), "keys-previous-solution"),
        (&[], ListSolutions, "keys-list-solutions"),
        (&["Home"], Time(T::Home), "keys-home"),
        (&["End"], Time(T::End), "keys-end"),
        (&["+", "="], Time(T::Speed(Forward)), "keys-faster"),
        (&["-"], Time(T::Speed(Back)), "keys-slower"),
        (&["g"], Time(T::GoTo), "keys-go-to"),
        (&["r"], Time(T::Random), "keys-random"),
        (&["a"], Time(T::PauseAtSolutions), "keys-pause-at-solutions"),
        (&[], View(V::Counters), "keys-counters"),
        (&["e"], StartEditing, "keys-edit"),
    ]},
    Group { title: "keys-title-solvers", keymaps: WATCHING, bindings: &[
        (&["s"], Solver(S::Method(Forward)), "keys-next-solver"),
        (&["S"], Solver(S::Method(Back)), "keys-previous-solver"),
        (&["o"], Solver(S::Order(Forward)), "keys-next-order"),
        (&["O"], Solver(S::Order(Back)), "keys-previous-order"),
        (&["p"], Solver(S::Prune), "keys-prune"),
        (&["T"], Solver(S::Ties), "keys-ties"),
        (&["|"], Solver(S::Versus), "keys-versus"),
        (&["A"], Solver(S::About), "keys-about"),
        (&["W"], Parting, "keys-parting"),
        (&[], StartQuiz, "keys-quiz"),
    ]},
    Group { title: "keys-title-lessons", keymaps: WITH_PAGES, bindings: &[
        (&["PgDn"], Page(Forward), "keys-next-page"),
        (&["PgUp"], Page(Back), "keys-previous-page"),
    ]},
    Group { title: "keys-title-answers", keymaps: WATCHING, bindings: &[
        (&["1"], Choose(0), "keys-choice"),
        (&["2"], Choose(1), "keys-choice"),
        (&["3"], Choose(2), "keys-choice"),
        (&["4"], Choose(3), "keys-choice"),
        (&["Enter"], Accept, "keys-go-on-or-solve"),
    ]},
    Group { title: "keys-title-quiz", keymaps: &[Keymap::Quiz], bindings: &[
        (&["←", "h", "4"], Quiz(Q::Go(Left)), "keys-quiz-go"),
        (&["↓", "j", "2"], Quiz(Q::Go(Down)), "keys-quiz-go"),
        (&["↑", "k", "8"], Quiz(Q::Go(Up)), "keys-quiz-go"),
        (&["→", "l", "6"], Quiz(Q::Go(Right)), "keys-quiz-go"),
        (&["7"], Quiz(Q::Go(UpLeft)), "keys-quiz-diagonal"),
        (&["9"], Quiz(Q::Go(UpRight)), "keys-quiz-diagonal"),
        (&["1"], Quiz(Q::Go(DownLeft)), "keys-quiz-diagonal"),
        (&["3"], Quiz(Q::Go(DownRight)), "keys-quiz-diagonal"),
        (&["Backspace", "Ctrl-H"], Quiz(Q::Backtrack), "keys-quiz-backtrack"),
        (&["y"], Quiz(Q::Yes), "keys-quiz-yes"),
        (&["n"], Quiz(Q::No), "keys-quiz-no"),
        (&["Enter"], Quiz(Q::Accept), "keys-quiz-accept"),
        (&["Tab", "f"], Quiz(Q::Skip), "keys-quiz-skip"),
        (&["z"], View(V::Zoom(Forward)), "keys-zoom-in"),
        (&["Z"], View(V::Zoom(Back)), "keys-zoom-out"),
        (&["P"], File(F::Picture), "keys-picture"),
        (&["M"], File(F::Menu), "keys-menu"),
    ]},
    Group { title: "keys-title-debugging", keymaps: WATCHING, bindings: &[
        (&["f"], step(StepKind::Fork, Forward), "keys-next-fork"),
        (&["F"], step(StepKind::Fork, Back), "keys-previous-fork"),
        (&["d"], step(StepKind::DeadEnd, Forward), "keys-next-dead-end"),
        (&["D"], step(StepKind::DeadEnd, Back), "keys-previous-dead-end"),
        (&["b"], step(StepKind::Better, Forward), "keys-next-better"),
        (&["B"], step(StepKind::Better, Back), "keys-previous-better"),
        (&["v"], step(StepKind::Over, Forward), "keys-over"),
        (&["V"], step(StepKind::Over, Back), "keys-back-over"),
        (&["u"], step(StepKind::Out, Forward), "keys-out"),
        (&["U"], step(StepKind::Out, Back), "keys-back-out"),
        (&["c"], step(StepKind::Breakpoint, Forward), "keys-next-breakpoint"),
        (&["C"], step(StepKind::Breakpoint, Back), "keys-previous-breakpoint"),
        (&["x"], Time(T::Breakpoint), "keys-breakpoint"),
        (&["X"], Time(T::ClearBreakpoints), "keys-clear-breakpoints"),
        (&["i"], ToggleInspecting, "keys-inspect"),
        (&["t"], ToggleTree, "keys-tree"),
        (&["Tab"], Switch, "keys-next-pane"),
        (&["↑", "k"], Move(Up), "keys-select"),
        (&["↓", "j"], Move(Down), "keys-select"),
    ]},
    Group { title: "keys-title-editing", keymaps: &[Keymap::Edit], bindings: &[
        (&["Space"], Edit(E::Wall), "keys-wall"),
        (&["d"], Edit(E::Pen), "keys-pen"),
        (&["/"], Edit(E::Shape(Line)), "keys-line"),
        (&["o"], Edit(E::Shape(Frame)), "keys-rectangle"),
        (&["O"], Edit(E::Shape(Block)), "keys-block"),
        (&["Enter"], Edit(E::Lay), "keys-lay"),
        (&["f"], Edit(E::Fill), "keys-fill"),
        (&["1"], cost(1), "keys-cost"), (&["2"], cost(2), "keys-cost"), (&["3"], cost(3), "keys-cost"),
        (&["4"], cost(4), "keys-cost"), (&["5"], cost(5), "keys-cost"), (&["6"], cost(6), "keys-cost"),
        (&["7"], cost(7), "keys-cost"), (&["8"], cost(8), "keys-cost"), (&["9"], cost(9), "keys-cost"),
        (&["S"], Edit(E::Start), "keys-start"),
        (&["E"], Edit(E::Goal), "keys-goal"),
        (&["r"], Edit(E::Insert(Row, Forward)), "keys-row-below"),
        (&["a"], Edit(E::Insert(Row, Back)), "keys-row-above"),
        (&["c"], Edit(E::Insert(Col, Forward)), "keys-column-right"),
        (&["b"], Edit(E::Insert(Col, Back)), "keys-column-left"),
        (&["R"], Edit(E::Remove(Row)), "keys-remove-row"),
        (&["C"], Edit(E::Remove(Col)), "keys-remove-column"),
        (&["X"], Edit(E::Clear), "keys-clear"),
        (&["u"], Edit(E::Undo), "keys-undo"),
        (&["Ctrl-R"], Edit(E::Redo), "keys-redo"),
        (&["W"], File(F::SaveAs), "keys-save-as"),
    ]},
    Group { title: "keys-title-looking", keymaps: WITH_MAZE, bindings: &[
        (&["z"], View(V::Zoom(Forward)), "keys-zoom-in"),
        (&["Z"], View(V::Zoom(Back)), "keys-zoom-out"),
        (&["0"], View(V::Whole), "keys-whole"),
        (&["H"], View(V::Pan(Left)), "keys-pan-left"),
        (&["J"], View(V::Pan(Down)), "keys-pan-down"),
        (&["K"], View(V::Pan(Up)), "keys-pan-up"),
        (&["L"], View(V::Pan(Right)), "keys-pan-right"),
        (&["."], View(V::Follow), "keys-follow"),
        (&["m"], View(V::Heat), "keys-heat"),
        (&["%"], Statistics, "keys-statistics"),
        (&["#"], View(V::Digits), "keys-digits"),
        (&["!"], View(V::CountHarder), "keys-count"),
        (&["\\"], View(V::Panes), "keys-panes"),
        (&["y"], View(V::Palette), "keys-palette"),
        (&["Y"], View(V::ThinWalls), "keys-thin-walls"),
    ]},
    Group { title: "keys-title-files", keymaps: WITH_MAZE, bindings: &[
        (&["w", "Ctrl-S"], File(F::Save), "keys-save"),
        (&["P"], File(F::Picture), "keys-picture"),
        (&["I"], File(F::ReadAgain), "keys-read-again"),
        (&["G"], File(F::Generate), "keys-generate"),
        (&["M"], File(F::Menu), "keys-menu"),
    ]},
    Group { title: "keys-title-menu", keymaps: &[Keymap::Menu], bindings: &[
        (&["↑", "k", "PgUp"], Move(Up), "keys-choose"),
        (&["↓", "j", "PgDn"], Move(Down), "keys-choose"),
        (&["Enter"], Accept, "keys-open"),
        (&["G"], File(F::Generate), "keys-generate"),
    ]},
    Group { title: "keys-title-grids", keymaps: &[Keymap::Grids], bindings: &[
        (&["↑", "k"], Move(Up), "keys-choose-grid"),
        (&["↓", "j"], Move(Down), "keys-choose-grid"),
        (&["Tab"], Switch, "keys-on-to-symbols"),
        (&["Enter"], Accept, "keys-go-on"),
    ]},
    Group { title: "keys-title-symbols", keymaps: &[Keymap::Symbols], bindings: &[
        (&["↑", "k"], Move(Up), "keys-choose-symbol"),
        (&["↓", "j"], Move(Down), "keys-choose-symbol"),
        (&["Space", "→"], Move(Right), "keys-change-role"),
        (&["←"], Move(Left), "keys-change-role"),
        (&["w"], GiveRole(Role::Wall), "keys-role-wall"),
        (&["f"], GiveRole(Role::Floor), "keys-role-floor"),
        (&["s"], GiveRole(Role::Start), "keys-role-start"),
        (&["e"], GiveRole(Role::Goal), "keys-role-goal"),
        (&["Tab"], Switch, "keys-place-ends"),
        (&["Enter"], Accept, "keys-go-on"),
    ]},
    Group { title: "keys-title-ends", keymaps: &[Keymap::Ends], bindings: &[
        (&["S", "s"], Edit(E::Start), "keys-start"),
        (&["E", "e"], Edit(E::Goal), "keys-goal"),
        (&["Tab"], Switch, "keys-back-to-symbols"),
        (&["Enter"], Accept, "keys-place-or-open"),
    ]},
    Group { title: "keys-title-generator", keymaps: &[Keymap::Generator], bindings: &[
        (&["↑"], Move(Up), "keys-choose-setting"),
        (&["↓", "Tab"], Move(Down), "keys-choose-setting"),
        (&["←"], Move(Left), "keys-change-setting"),
        (&["→"], Move(Right), "keys-change-setting"),
        (&["Enter"], Accept, "keys-make"),
    ]},
    Group { title: "", keymaps: &[Keymap::Page], bindings: &[
        (&["↑", "k"], Move(Up), ""), (&["↓", "j"], Move(Down), ""),
        (&["PgUp"], Page(Back), ""), (&["Space", "PgDn"], Page(Forward), ""), (&["Enter"], Accept, ""),
    ]},
    Group { title: "", keymaps: &[Keymap::Chooser], bindings: &[
        (&["↑"], Move(Up), ""), (&["↓", "Tab"], Move(Down), ""),
        (&["PgUp"], Page(Back), ""), (&["PgDn"], Page(Forward), ""), (&["Enter"], Accept, ""),
    ]},
    Group { title: "", keymaps: &[Keymap::Question], bindings: &[
        (&["y", "Y"], Yes, ""), (&["n", "N"], No, ""), (&["d"], Delete, ""), (&["Enter"], Accept, ""),
    ]},
    Group { title: "", keymaps: &[Keymap::Prompt], bindings: &[(&["Enter"], Accept, "")] },
    Group { title: "keys-title-anywhere", keymaps: &[], bindings: &[
        (&["Esc"], Escape, "keys-escape"),
        (&[":"], Commands, "keys-commands"),
        (&["?"], Help, "keys-help"),
        (&["q"], Quit, "keys-quit"),
        (&["Ctrl-C"], Interrupt, "keys-quit"),
        (&["Ctrl-Z"], Suspend, "keys-suspend"),
        (&["Ctrl-L"], Redraw, "keys-redraw"),
    ]},
];

/// The rows of the help while a search shows.
pub const WATCHING_HELP: &[Hint] = &[
    (&[Time(T::Play)], "keys-play"),
    (&[step(StepKind::Event, Back), step(StepKind::Event, Forward)], "keys-step"),
    (&[step(StepKind::Solution, Forward), step(StepKind::Solution, Back)], "keys-solution"),
    (&[Time(T::Home), Time(T::End)], "keys-ends"),
    (&[Time(T::Speed(Forward)), Time(T::Speed(Back))], "keys-speed"),
    (&[View(V::Zoom(Forward)), View(V::Zoom(Back))], "keys-zoom"),
    (&[Solver(S::Method(Forward))], "keys-next-solver"),
    (&[Solver(S::Versus)], "keys-versus"),
    (&[StartEditing], "keys-edit"),
    (&[File(F::Menu)], "keys-menu"),
    (&[Commands], "keys-commands"),
    (&[Commands], "keys-type-quiz"),
    (&[Quit], "keys-quit"),
];

/// The rows that a lesson puts first in the help.
pub const LESSON_HELP: &[Hint] =
    &[(&[Page(Back), Page(Forward)], "keys-pages"), (&[Choose(0), Choose(1), Choose(2), Choose(3)], "keys-choices")];

/// The rows of the help while a maze is being made.
pub const MAKING_HELP: &[Hint] = &[
    (&[Time(T::Play)], "keys-play"),
    (&[step(StepKind::Event, Back), step(StepKind::Event, Forward)], "keys-step"),
    (&[Time(T::Home), Time(T::End)], "keys-ends"),
    (&[Time(T::Speed(Forward)), Time(T::Speed(Back))], "keys-speed"),
    (&[View(V::Zoom(Forward)), View(V::Zoom(Back))], "keys-zoom"),
    (&[Accept], "keys-solve-made-maze"),
    (&[StartEditing], "keys-edit"),
    (&[File(F::Save)], "keys-save"),
    (&[File(F::Generate)], "keys-generate"),
    (&[File(F::Menu)], "keys-menu"),
    (&[Commands], "keys-commands"),
    (&[Quit], "keys-quit"),
];

/// The rows of the help page in the editor.
pub const EDITING_HELP: &[Hint] = &[
    (&[Move(Left), Move(Down), Move(Up), Move(Right)], "keys-cursor"),
    (&[Edit(E::Wall)], "keys-wall"),
    (&[Edit(E::Pen)], "keys-pen"),
    (&[Edit(E::Shape(Line)), Edit(E::Shape(Frame)), Edit(E::Shape(Block))], "keys-shapes"),
    (&[Edit(E::Fill)], "keys-fill-short"),
    (&[cost(1), cost(9)], "keys-cost-range"),
    (&[Edit(E::Start), Edit(E::Goal)], "keys-start-or-goal"),
    (&[Edit(E::Undo), Edit(E::Redo)], "keys-undo-or-redo"),
    (&[Edit(E::Insert(Row, Forward)), Edit(E::Insert(Col, Forward))], "keys-add"),
    (&[Edit(E::Remove(Row)), Edit(E::Remove(Col))], "keys-remove"),
    (&[Statistics], "keys-statistics-short"),
    (&[File(F::Save)], "keys-save"),
    (&[Escape], "keys-stop-editing"),
    (&[Commands], "keys-commands"),
    (&[Quit], "keys-quit"),
];

/// The rows of the help in a quiz.
pub const QUIZ_HELP: &[Hint] = &[
    (&[Quiz(Q::Go(Left)), Quiz(Q::Go(Down)), Quiz(Q::Go(Up)), Quiz(Q::Go(Right))], "keys-quiz-go"),
    (&[Quiz(Q::Go(UpLeft)), Quiz(Q::Go(UpRight)), Quiz(Q::Go(DownLeft)), Quiz(Q::Go(DownRight))], "keys-quiz-diagonal"),
    (&[Quiz(Q::Backtrack)], "keys-quiz-backtrack"),
    (&[Quiz(Q::Yes)], "keys-quiz-yes"),
    (&[Quiz(Q::No)], "keys-quiz-no"),
    (&[Quiz(Q::Accept)], "keys-quiz-accept"),
    (&[Quiz(Q::Skip)], "keys-quiz-skip"),
    (&[Escape], "keys-quiz-end"),
    (&[Quit], "keys-quit"),
];

/// The ids of each mouse gesture's name and of its line in the manual.
pub const MOUSE: &[(&str, &str)] = &[
    ("mouse-click", "mouse-click-help"),
    ("mouse-right", "mouse-right-help"),
    ("mouse-right", "mouse-right-fill-help"),
    ("mouse-wheel", "mouse-wheel-help"),
    ("mouse-drag", "mouse-drag-help"),
    ("mouse-drag", "mouse-shape-help"),
    ("mouse-drag", "mouse-timeline-help"),
];
