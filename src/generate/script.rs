//! What is shown beside each generator: its pseudocode, and what it keeps in mind.

use super::Algorithm;
use super::recorder::Deed::{self, *};

/// What a generator keeps in mind while it works.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keeps {
    /// The rooms of the calls that have not returned.
    Stack,
    /// The rooms next to the maze so far.
    Frontier,
    /// Which rooms are connected.
    Sets,
    /// The posts of a walk that has no loop.
    Walk,
    /// The chambers that are still to be split.
    Chambers,
    Nothing,
}

/// One line of pseudocode: its indent, its id in the catalogue, and the deeds after which it is lit.
pub(crate) type Line = (usize, &'static str, &'static [Deed]);

pub(crate) struct Script {
    pub keeps: Keeps,
    pub code: &'static [Line],
    /// The ids of the lines that differ from the search that has the same code.
    pub changed: &'static [&'static str],
    /// The id of its idea, in one line.
    pub idea: &'static str,
    /// The id of what is said at step 0.
    pub ready: &'static str,
}

impl Script {
    const fn new(keeps: Keeps, idea: &'static str, ready: &'static str, code: &'static [Line]) -> Script {
        Script { keeps, code, changed: &[], idea, ready }
    }
}

#[rustfmt::skip]
const BACKTRACKER: Script = Script {
    changed: &["making-code-each-way", "making-code-dig"],
    ..Script::new(Keeps::Stack, "making-idea-backtracker", "making-ready-backtracker", &[
        (0, "code-explore", &[FirstCall]),
        (1, "code-mark", &[Mark]),
        (1, "making-code-each-way", &[]),
        (2, "making-code-if-no-mark", &[]),
        (3, "making-code-dig", &[Call]),
        (3, "code-call", &[Call]),
        (1, "code-return", &[Return]),
    ])
};

#[rustfmt::skip]
const PRIM: Script = Script::new(Keeps::Frontier, "making-idea-prim", "making-ready-solid", &[
    (0, "making-code-first-room", &[FirstRoom]),
    (0, "making-code-repeat", &[]),
    (1, "making-code-list", &[List]),
    (1, "making-code-stop", &[]),
    (1, "making-code-pick", &[Pick]),
    (1, "making-code-connect", &[Connect]),
]);

#[rustfmt::skip]
const KRUSKAL: Script = Script::new(Keeps::Sets, "making-idea-kruskal", "making-ready-kruskal", &[
    (0, "making-code-each-wall", &[]),
    (1, "making-code-if-sets-differ", &[Try]),
    (2, "making-code-join", &[Join]),
    (1, "making-code-keep", &[Keep]),
]);

#[rustfmt::skip]
const WILSON: Script = Script::new(Keeps::Walk, "making-idea-wilson", "making-ready-wilson", &[
    (0, "making-code-each-post", &[FirstPost]),
    (1, "making-code-until-wall", &[Meet]),
    (2, "making-code-walk", &[Walk]),
    (2, "making-code-if-crossed", &[Cross]),
    (3, "making-code-erase", &[Erase]),
    (1, "making-code-build", &[Build]),
]);

#[rustfmt::skip]
const DIVISION: Script = Script::new(Keeps::Chambers, "making-idea-division", "making-ready-division", &[
    (0, "making-code-divide", &[Chamber]),
    (1, "making-code-if-corridor", &[Corridor]),
    (1, "making-code-split", &[Split]),
    (1, "making-code-divide-one", &[]),
    (1, "making-code-divide-other", &[]),
]);

#[rustfmt::skip]
const BINARY_TREE: Script = Script::new(Keeps::Nothing, "making-idea-binary-tree", "making-ready-solid", &[
    (0, "making-code-corner", &[Corner]),
    (0, "making-code-each-room", &[]),
    (1, "making-code-if-edge", &[Edge]),
    (1, "making-code-toss", &[Toss]),
]);

#[rustfmt::skip]
const SCATTER: Script = Script::new(Keeps::Nothing, "making-idea-scatter", "making-ready-scatter", &[
    (0, "making-code-each-cell", &[]),
    (1, "making-code-drop", &[Drop]),
    (0, "making-code-find-way", &[]),
    (1, "making-code-break", &[Break]),
]);

impl Algorithm {
    pub(crate) fn script(self) -> &'static Script {
        match self {
            Algorithm::Backtracker => &BACKTRACKER,
            Algorithm::Prim => &PRIM,
            Algorithm::Kruskal => &KRUSKAL,
            Algorithm::Wilson => &WILSON,
            Algorithm::Division => &DIVISION,
            Algorithm::BinaryTree => &BINARY_TREE,
            Algorithm::Scatter => &SCATTER,
            Algorithm::Open | Algorithm::Solid | Algorithm::Rooms => unreachable!("a blank maze is never recorded"),
        }
    }
}
