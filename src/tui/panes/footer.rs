//! The few keys that matter now.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::write;
use crate::format::Role;
use crate::maze::Dir::{Down, Left, Right, Up};
use crate::tui::app::App;
use crate::tui::keys::Action::{self, Accept, Escape, GiveRole, Help, Move, Quit, Switch};
use crate::tui::keys::{Edit, File, Mode, Stride, Watch, Way, key_for};
use crate::tui::theme::Tone;

type Hint = (&'static [Action], &'static str);

const STEP: Hint = (
    &[Action::Watch(Watch::Go(Stride::Step, Way::Back)), Action::Watch(Watch::Go(Stride::Step, Way::Forward))],
    "step",
);
const ARROWS: Hint = (&[Move(Left), Move(Down), Move(Up), Move(Right)], "move");
const CHOOSE: Hint = (&[Move(Up), Move(Down)], "choose");
const ENDS: [Hint; 2] = [(&[Action::Edit(Edit::Start)], "start"), (&[Action::Edit(Edit::Goal)], "goal")];
const HELP: Hint = (&[Help], "help");
const QUIT: Hint = (&[Quit], "quit");

fn hints(app: &App) -> Vec<Hint> {
    let player = &app.session.player;
    let play = (&[Action::Watch(Watch::Play)][..], if player.is_playing { "pause" } else { "play" });
    match app.mode() {
        Mode::Watch if player.is_moving() => vec![(&[Escape], "cancel"), HELP, QUIT],
        Mode::Watch => {
            let next = (&[Action::Watch(Watch::Go(Stride::Solution, Way::Forward))][..], "next solution");
            vec![play, STEP, next, (&[Action::Watch(Watch::Edit)], "edit"), HELP, QUIT]
        }
        Mode::Inspect => {
            vec![ARROWS, (&[Action::Watch(Watch::Breakpoint)], "breakpoint"), play, (&[Escape], "back"), HELP]
        }
        Mode::Pane => vec![CHOOSE, (&[Switch], "next pane"), (&[Escape], "back"), HELP, QUIT],
        Mode::Edit => {
            let (wall, undo) = ((&[Action::Edit(Edit::Wall)][..], "wall"), (&[Action::Edit(Edit::Undo)][..], "undo"));
            vec![wall, ENDS[0], ENDS[1], undo, (&[Action::File(File::Save)], "save"), (&[Escape], "watch"), HELP, QUIT]
        }
        Mode::Menu => vec![CHOOSE, (&[Accept], "open"), HELP, QUIT],
        Mode::Roles => {
            let roles = &[GiveRole(Role::Wall), GiveRole(Role::Floor), GiveRole(Role::Start), GiveRole(Role::Goal)];
            vec![
                (&[Accept], "go on"),
                CHOOSE,
                (&[Move(Right)], "change role"),
                QUIT,
                (roles, "set"),
                (&[Switch], "ends"),
            ]
        }
        Mode::Ends => vec![(&[Accept], "go on"), ARROWS, ENDS[0], ENDS[1], QUIT, (&[Switch], "symbols")],
        Mode::Generator => {
            vec![CHOOSE, (&[Move(Left), Move(Right)], "change"), (&[Accept], "make"), (&[Escape], "cancel")]
        }
        Mode::Page => {
            vec![(&[Move(Up), Move(Down)], "scroll"), (&[Action::Page(Way::Forward)], "more"), (&[Escape], "close")]
        }
        Mode::Prompt => vec![(&[Accept], "go on"), (&[Escape], "cancel")],
        // A question names its own keys.
        Mode::Question => Vec::new(),
    }
}

pub fn draw(app: &App, buffer: &mut Buffer) {
    let (theme, mode, mut hints) = (app.settings.theme, app.mode(), hints(app));
    let line = |hints: &[Hint]| {
        let spans = hints.iter().flat_map(|(actions, label)| {
            let keys: String = actions.iter().map(|&action| key_for(mode, action)).collect();
            [Span::styled(format!(" {keys}"), theme.strong(Tone::Accent)), Span::raw(format!(" {label} "))]
        });
        Line::from_iter(spans)
    };
    // The help stays longest, since it leads to all the others.
    while hints.len() > 1 && line(&hints).width() > usize::from(app.layout.footer.width) + 1 {
        hints.remove(hints.iter().rposition(|&hint| hint != HELP).unwrap_or(0));
    }
    write(buffer, app.layout.footer, [line(&hints)]);
}
