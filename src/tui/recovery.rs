//! The offer of edits that an earlier run left behind, and the answers to it.

use std::path::Path;

use super::context::Context;
use super::dialogs::Question;
use super::effect::{Effect, RecoveryAnswer, Request, Response};
use super::keys::Action::{self, Accept, Delete, Escape, No, Yes};
use super::keys::{EditAction, FileAction, key};
use super::modes::Mode;
use super::session::{OpenMaze, Session};
use super::theme::Tone;
use crate::format::recovery::Recovery;
use crate::text::tr;

/// The question to ask if edits to this maze were left behind. The maze holds them until the question is answered.
pub fn offer(open: &mut OpenMaze, context: &mut Context) -> Option<Question> {
    let origin = open.file.origin();
    for found in context.settings.recovery.as_ref()?.recoveries(&origin) {
        match found {
            Err(unreadable) => {
                let (path, cause) = (unreadable.path.display(), unreadable.error.cause());
                context.say(Tone::Bad, tr!("recovery-unreadable", path = path, cause = cause));
            }
            // These edits are saved already. If the file cannot be removed, it does no harm.
            Ok(recovery) if open.file.source.is_some() && recovery.maze == **open.maze() => _ = recovery.file.remove(),
            Ok(recovery) => {
                let question = ask_to_open(&recovery, &open.file.name);
                open.offered = Some(recovery);
                return Some(question);
            }
        }
    }
    None
}

pub fn answer(answer: RecoveryAnswer, session: &mut Session, mode: &mut Mode, context: &mut Context) -> Response {
    let open = &mut session.open;
    let Some(recovery) = open.offered.take() else { return Ok(Effect::None) };
    match answer {
        RecoveryAnswer::NotNow => {}
        RecoveryAnswer::AskToOpen => {
            return Ok(Effect::show(ask_to_open(open.offered.insert(recovery), &open.file.name)));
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
            mode.replace_maze(Box::new(maze), session)?;
            let (save, undo) = (key(Action::File(FileAction::Save)), key(Action::Edit(EditAction::Undo)));
            context.say(Tone::Good, tr!(id, save = save, undo = undo));
        }
    }
    Ok(Effect::None)
}

fn request(answer: RecoveryAnswer) -> Effect {
    Effect::Request(Request::Recovery(answer))
}

fn ask_to_open(recovery: &Recovery, name: &str) -> Question {
    let id = if recovery.is_outdated { "recovery-offer-outdated" } else { "recovery-offer" };
    Question::new(tr!("recovery-title"), tr!(id, path = recovery.file.path().display(), name = name))
        .answer(&[Yes, Accept], tr!("answer-recover"), request(RecoveryAnswer::Open))
        .answer(&[No, Escape], tr!("answer-not-now"), request(RecoveryAnswer::NotNow))
        .answer(&[Delete], tr!("answer-delete"), request(RecoveryAnswer::AskToDelete))
}

fn ask_to_delete(path: &Path) -> Question {
    Question::new(tr!("recovery-delete-title"), tr!("recovery-delete", path = path.display()))
        .answer(&[Yes], tr!("answer-delete"), request(RecoveryAnswer::Delete))
        .answer(&[No, Escape], tr!("answer-keep-them"), request(RecoveryAnswer::AskToOpen))
        .guard(Yes)
}
