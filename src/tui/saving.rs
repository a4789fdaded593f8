//! Saving the maze, and the questions on the way.

use std::path::Path;

use super::context::Context;
use super::dialogs::{Patience, Prompt, Question, Waiting};
use super::effect::{Destination, Effect, Request, Save};
use super::job::Job;
use super::keys::Action::{Delete, No, Yes};
use super::session::{MazeFile, OpenMaze};
use super::theme::Tone;
use crate::format::{SaveError, Source};
use crate::maze::Maze;
use crate::memory::discard;
use crate::text::tr;

fn request(step: Save, then: Destination) -> Effect {
    Effect::Request(Request::Save(step, then))
}

/// What the save key does.
pub fn save_changes(open: &OpenMaze, context: &Context) -> Effect {
    let step = Save::ToItsFile { overwrite: false };
    let unedited = open.file.source.clone().filter(|_| !open.file.is_dirty);
    let Some(source) = unedited else { return request(step, Destination::Stay) };
    after(open, Destination::Stay, context, move || if source.is_on_disk() { Save::Needless } else { step })
}

/// Does `work` on the disk, and then takes the step that it gives. With a large maze, a dialog shows meanwhile.
fn after(
    open: &OpenMaze,
    then: Destination,
    context: &Context,
    work: impl FnOnce() -> Save + Send + 'static,
) -> Effect {
    let job = Job::start(open.maze().is_small(), &context.waker, |_| work());
    Waiting::for_job(tr!("saving-title"), job, Patience::MustFinish, move |step| request(step, then))
}

/// Asks what to do with the unsaved edits, before the user goes to `then`.
pub fn ask_about_edits(file: &MazeFile, then: Destination) -> Effect {
    let (text, refuse) = match file.is_recovered {
        true => (tr!("save-unsaved-recovered", name = file.name), tr!("answer-delete-edits")),
        false => (tr!("screen-save-unsaved", name = file.name), tr!("answer-discard")),
    };
    let question = Question::new(tr!("screen-save-unsaved-title"), text)
        .answer(&[Yes], tr!("answer-save"), request(Save::ToItsFile { overwrite: false }, then))
        .answer(&[No], refuse, Effect::Go(then))
        .or_stay();
    // Whoever made the edits expects this question. Keys typed ahead may have opened recovered edits unseen.
    Effect::show(if file.is_recovered { question.guard(No) } else { question })
}

/// Takes one step of saving. Only once the maze is saved does the user go to `then`.
pub fn save(open: &mut OpenMaze, step: Save, then: Destination, context: &mut Context) -> Effect {
    type Write = Box<dyn FnOnce(&Maze) -> Result<Source, SaveError> + Send>;
    let (is_other_maze, file) = (open.other_base.is_some(), &open.file);
    let (step, write): (Save, Write) = match (step, file.source.clone(), file.path.clone()) {
        (Save::Ended(step, result), ..) => return report(open, *step, result, then, context),
        (Save::Needless, ..) => {
            context.say(Tone::Info, tr!("screen-save-no-changes"));
            return Effect::None;
        }
        (Save::AskForName(why), ..) => return ask_for_name(file, why, then),
        (Save::ToItsFile { overwrite: false }, Some(source), _) if is_other_maze && source.path().exists() => {
            let question = Question::new(tr!("save-other-maze-title"), tr!("save-other-maze", name = file.name));
            return ask_to_overwrite(question, Save::ToItsFile { overwrite: true }, then);
        }
        (step @ Save::ToItsFile { overwrite }, Some(mut source), _) => {
            (step, Box::new(move |maze| source.save(maze, overwrite).map(|()| source)))
        }
        (Save::ToItsFile { .. }, None, Some(path)) => return request(Save::As { path, overwrite: false }, then),
        (Save::ToItsFile { .. }, None, None) => return ask_for_name(file, tr!("screen-save-no-file"), then),
        (Save::As { path, overwrite }, ..) => {
            (Save::As { path: path.clone(), overwrite }, Box::new(move |maze| Source::create(path, maze, overwrite)))
        }
    };
    let (snapshot, autosave) = (open.snapshot(), context.autosave.clone());
    after(open, then, context, move || {
        let result = write(snapshot.maze());
        if result.is_ok() {
            // Once the screen says that it is saved, no older edits may be left to be offered.
            autosave.discard();
            autosave.flush();
        }
        Save::Ended(Box::new(step), result)
    })
}

/// Says what came of a `step` that wrote the maze, or asks what to do next.
fn report(
    open: &mut OpenMaze,
    step: Save,
    result: Result<Source, SaveError>,
    then: Destination,
    context: &mut Context,
) -> Effect {
    let file = &mut open.file;
    match (result, step) {
        (Ok(source), step) => {
            discard(file.source.take());
            file.adopt(source);
            let message = match step {
                Save::As { path, .. } => {
                    (file.note, file.thin_walls) = (None, false);
                    let path = std::path::absolute(&path).unwrap_or(path);
                    tr!("save-saved-as", name = file.name, folder = path.parent().unwrap_or(&path).display())
                }
                _ => tr!("screen-save-saved", name = file.name),
            };
            context.say(Tone::Good, message);
            open.mark_saved();
            Effect::Go(then)
        }
        (Err(SaveError::ChangedOnDisk), _) => {
            let question =
                Question::new(tr!("screen-save-changed-title"), tr!("screen-save-changed", name = file.name));
            ask_to_overwrite(question, Save::ToItsFile { overwrite: true }, then)
        }
        (Err(SaveError::Exists), Save::As { path, .. }) => {
            ask_to_overwrite(name_is_taken(&path), Save::As { path, overwrite: true }, then)
        }
        (Err(SaveError::NeedsNewName(why)), _) => ask_for_name(file, tr!("screen-save-needs-name", why = why), then),
        (Err(error), _) => {
            // The same folder would most likely fail again.
            let home = std::env::home_dir().unwrap_or_else(std::env::temp_dir);
            name_prompt(tr!("screen-save-failed", why = error), unused_name(file, Some(&home), "", "txt"), then)
        }
    }
}

pub fn name_is_taken(path: &Path) -> Question {
    Question::new(tr!("screen-save-exists-title"), tr!("screen-save-exists", path = path.display()))
}

fn ask_to_overwrite(question: Question, overwrite: Save, then: Destination) -> Effect {
    let rename = request(Save::AskForName(tr!("screen-save-keeps-file")), then);
    // On the way to another place the user has just said yes to saving. The same key again must not destroy work.
    let (actions, label): (&[_], _) = match then {
        Destination::Stay => (&[Yes], tr!("answer-replace")),
        _ => (&[Delete], tr!("answer-delete-and-save")),
    };
    let question = question.answer(actions, label, request(overwrite, then)).guard(actions[0]);
    Effect::show(question.answer(&[No], tr!("answer-another-name"), rename).or_stay())
}

pub fn ask_for_name(file: &MazeFile, why: String, then: Destination) -> Effect {
    name_prompt(why, unused_name(file, None, if file.path.is_some() { "-edited" } else { "" }, "txt"), then)
}

fn name_prompt(why: String, suggestion: String, then: Destination) -> Effect {
    let submit = move |path| Ok(request(Save::As { path, overwrite: false }, then));
    Effect::show(Prompt::for_path(tr!("screen-save-as-title"), why, suggestion, submit))
}

/// A name that no file has yet, in `folder` or else beside the maze's file.
pub fn unused_name(file: &MazeFile, folder: Option<&Path>, suffix: &str, extension: &str) -> String {
    let path = file.path.as_deref().unwrap_or(Path::new("maze"));
    let folder = folder.or(path.parent()).unwrap_or(Path::new(""));
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbers = std::iter::once(String::new()).chain((2..1000).map(|number| format!("-{number}")));
    let mut names = numbers.map(|number| folder.join(format!("{stem}{suffix}{number}.{extension}")));
    names.find(|name| !name.exists()).unwrap_or_default().to_string_lossy().into_owned()
}
