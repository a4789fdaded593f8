//! The offer of edits that an earlier run left behind, and the answers to it.

use std::path::Path;
use std::time::SystemTime;

use super::context::Context;
use super::dialogs::Question;
use super::effect::{Effect, RecoveryAnswer, Request, Response};
use super::keys::Action::{self, Accept, Delete, Escape, No, Yes};
use super::keys::{EditAction, FileAction, key};
use super::modes::Mode;
use super::session::{OpenMaze, Session};
use super::theme::Tone;
use crate::format::recovery::{Base, Recovery};
use crate::text::{count, tr};

/// The question to ask if edits to this maze were left behind. The maze holds them until the question is answered.
///
/// The newest edits to this very maze come first, and then the newest to any other in its file. A generated or piped
/// maze shares only its name with others, so their edits are left to the menu.
pub fn offer(open: &mut OpenMaze, context: &mut Context) -> Option<Question> {
    let mut recoveries = context.settings.recovery.as_ref()?.recoveries(&open.file.origin()).peekable();
    recoveries.peek()?;
    let (base, has_file) = (open.base(), open.file.source.is_some());
    let is_one_of_many = !has_file && (open.file.recipe.is_some() || open.file.document().is_some());
    for found in recoveries {
        match found {
            Err(unreadable) => {
                let (path, cause) = (unreadable.path.display(), unreadable.error.cause());
                context.say(Tone::Bad, tr!("recovery-unreadable", path = path, cause = cause));
            }
            // These edits are saved already, unless it is other flags that make the file look like them.
            Ok(recovery) if has_file && recovery.maze == **open.maze() => {
                if recovery.base.flags == base.flags {
                    // If the file cannot be removed, it does no harm.
                    let _ = recovery.file.remove();
                }
            }
            Ok(recovery) if is_one_of_many && !recovery.base.is(&base) => {
                context.say(Tone::Info, tr!("recovery-kept-for-other-maze", key = key(Action::File(FileAction::Menu))));
            }
            Ok(recovery) if !has_file || recovery.base.is(&base) => {
                open.offered = Some(recovery);
                break;
            }
            Ok(recovery) => _ = open.offered.get_or_insert(recovery),
        }
    }
    open.offered.as_ref().map(|recovery| ask_to_open(recovery, open))
}

pub fn answer(answer: RecoveryAnswer, session: &mut Session, mode: &mut Mode, context: &mut Context) -> Response {
    let open = &mut session.open;
    let Some(recovery) = open.offered.take() else { return Ok(Effect::None) };
    match answer {
        RecoveryAnswer::NotNow => {}
        RecoveryAnswer::AskToOpen => {
            let question = ask_to_open(&recovery, open);
            open.offered = Some(recovery);
            return Ok(Effect::show(question));
        }
        RecoveryAnswer::AskToDelete => {
            return Ok(Effect::show(ask_to_delete(open.offered.insert(recovery).file.path())));
        }
        RecoveryAnswer::Delete => {
            let path = recovery.file.path().to_owned();
            recovery.file.remove().map_err(|error| tr!("recovery-not-deleted", cause = error))?;
            context.say(Tone::Info, tr!("recovery-deleted", path = path.display()));
        }
        RecoveryAnswer::Open => {
            let id = if open.file.source.is_some() { "recovery-opened" } else { "recovery-opened-no-file" };
            let maze = open.adopt(recovery);
            mode.replace_maze(Box::new(maze), session);
            let (save, undo) = (key(Action::File(FileAction::Save)), key(Action::Edit(EditAction::Undo)));
            context.say(Tone::Good, tr!(id, save = save, undo = undo));
        }
    }
    Ok(Effect::None)
}

fn request(answer: RecoveryAnswer) -> Effect {
    Effect::Request(Request::Recovery(answer))
}

fn ask_to_open(recovery: &Recovery, open: &OpenMaze) -> Question {
    let mut lines = vec![tr!("recovery-offer", path = recovery.file.path().display()), age(recovery.date)];
    if open.file.source.is_some() {
        lines.extend(warning(&recovery.base, &open.base(), &open.file.name));
    }
    lines.push(tr!("recovery-offer-question"));
    Question::new(tr!("recovery-title"), lines.join("\n"))
        .answer(&[Yes, Accept], tr!("answer-recover"), request(RecoveryAnswer::Open))
        .answer(&[No, Escape], tr!("answer-not-now"), request(RecoveryAnswer::NotNow))
        .answer(&[Delete], tr!("answer-delete"), request(RecoveryAnswer::AskToDelete))
}

fn age(date: SystemTime) -> String {
    match date.elapsed().unwrap_or_default().as_secs() as usize / 60 {
        minutes @ ..120 => tr!("recovery-age-minutes", minutes = count(minutes)),
        minutes @ ..2880 => tr!("recovery-age-hours", hours = count(minutes / 60)),
        minutes => tr!("recovery-age-days", days = count(minutes / 1440)),
    }
}

/// What to say about edits to `edited`, if that may not be the maze that is `open` from the file `name`.
fn warning(edited: &Base, open: &Base, name: &str) -> Option<String> {
    (!edited.is(open)).then(|| match &edited.flags {
        _ if !edited.is_known() => tr!("recovery-unknown-maze", name = name),
        flags if *flags == open.flags => tr!("recovery-changed-maze", name = name),
        flags if flags.is_empty() => tr!("recovery-other-maze-no-flags", name = name),
        flags => tr!("recovery-other-maze", name = name, flags = flags),
    })
}

fn ask_to_delete(path: &Path) -> Question {
    Question::new(tr!("recovery-delete-title"), tr!("recovery-delete", path = path.display()))
        .answer(&[Yes], tr!("answer-delete"), request(RecoveryAnswer::Delete))
        .answer(&[No, Escape], tr!("answer-keep-them"), request(RecoveryAnswer::AskToOpen))
        .guard(Yes)
}
