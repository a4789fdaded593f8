//! One maze in a picture, with what is said about it. Two solvers side by side are two sides.

use crate::maze::Pos;
use crate::pane::{Row, Tone};
use crate::picture::Scene;
use crate::timeline::Timeline;

/// A scene, and what its panes show.
pub struct Side<'a> {
    pub(crate) scene: &'a Scene<'a>,
    /// The search that the panes show. Without one they are empty.
    pub(crate) timeline: Option<&'a Timeline>,
    /// It is shown only side by side.
    pub(crate) title: String,
    /// It stands under the title, in the place of the timeline's score.
    pub(crate) result: Option<String>,
    pub(crate) sentence: (Tone, String),
    /// The selected row of the stack.
    pub(crate) frame: Option<usize>,
    /// The selected row of the tree.
    pub(crate) branch: Option<usize>,
    /// Whether the stack or queue is left out, because it names the next move.
    pub(crate) hides_next: bool,
    /// What the summary says.
    pub(crate) summary: &'a [Row],
    /// A cell to point at.
    pub(crate) point: Option<Pos>,
}

impl<'a> Side<'a> {
    /// A scene about which nothing is said.
    pub fn bare(scene: &'a Scene<'a>) -> Side<'a> {
        let (title, sentence) = (String::new(), (Tone::Plain, String::new()));
        Side {
            scene,
            timeline: None,
            title,
            result: None,
            sentence,
            frame: None,
            branch: None,
            hides_next: false,
            summary: &[],
            point: None,
        }
    }
}
