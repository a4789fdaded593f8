//! The footer's hints that several screens, modes or dialogs share.

use super::action::Action::{self, Move};
use super::action::{EditAction, TimeAction};
use crate::maze::Dir::{Down, Left, Right, Up};

/// Some actions, whose keys the footer shows, and the id of the word for them.
pub type Hint = (&'static [Action], &'static str);

pub const MOVE: Hint = (&[Move(Left), Move(Down), Move(Up), Move(Right)], "hint-move");
pub const CHOOSE: Hint = (&[Move(Up), Move(Down)], "hint-choose");
pub const START: Hint = (&[Action::Edit(EditAction::Start)], "hint-start");
pub const GOAL: Hint = (&[Action::Edit(EditAction::Goal)], "hint-goal");
pub const GO_ON: Hint = (&[Action::Accept], "hint-go-on");
pub const BACK: Hint = (&[Action::Escape], "hint-back");
pub const CANCEL: Hint = (&[Action::Escape], "hint-cancel");
pub const COMMANDS: Hint = (&[Action::Commands], "hint-commands");
pub const HELP: Hint = (&[Action::Help], "hint-help");
pub const QUIT: Hint = (&[Action::Quit], "hint-quit");

pub fn play_or_pause(is_playing: bool) -> Hint {
    (&[Action::Time(TimeAction::Play)], if is_playing { "hint-pause" } else { "hint-play" })
}
