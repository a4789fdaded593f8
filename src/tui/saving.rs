//! Saving the maze or a picture of it, and the questions on the way.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::dialogs::{Prompt, Question};
use super::effect::{Destination, Effect, Request, Response, Save};
use super::keys::Action::{Delete, No, Yes};
use super::session::{MazeFile, OpenMaze};
use super::theme::Tone;
use crate::export::{self, Format, Picture, Side};
use crate::format::{SaveError, Source, replace_file};
use crate::text::tr;

fn request(step: Save, then: Destination) -> Effect {
    Effect::Request(Request::Save(step, then))
}

/// What the save key does.
pub fn save_changes(open: &mut OpenMaze, context: &mut Context) -> Effect {
    if !open.file.is_dirty && open.file.source.as_ref().is_some_and(Source::is_on_disk) {
        context.say(Tone::Info, tr!("screen-save-no-changes"));
        return Effect::None;
    }
    save(open, Save::ToItsFile { overwrite: false }, Destination::Stay, context)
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
    let (maze, is_other_maze, file) = (open.maze().clone(), open.other_base.is_some(), &mut open.file);
    let result = match (&step, &mut file.source, file.path.clone()) {
        (Save::AskForName(why), ..) => return ask_for_name(file, why.clone(), then),
        (Save::ToItsFile { overwrite: false }, Some(source), _) if is_other_maze && source.path().exists() => {
            let question = Question::new(tr!("save-other-maze-title"), tr!("save-other-maze", name = file.name));
            return ask_to_overwrite(question, Save::ToItsFile { overwrite: true }, then);
        }
        (&Save::ToItsFile { overwrite }, Some(source), _) => source.save(&maze, overwrite),
        (Save::ToItsFile { .. }, None, Some(path)) => return request(Save::As { path, overwrite: false }, then),
        (Save::ToItsFile { .. }, None, None) => return ask_for_name(file, tr!("screen-save-no-file"), then),
        (Save::As { path, overwrite }, ..) => Source::create(path, &maze, *overwrite).map(|source| {
            file.adopt(source);
            (file.note, file.thin_walls) = (None, false);
        }),
    };
    match (result, step) {
        (Ok(()), step) => {
            let message = match step {
                Save::As { path, .. } => {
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

fn name_is_taken(path: &Path) -> Question {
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
    let submit = move |path| request(Save::As { path, overwrite: false }, then);
    Effect::show(Prompt::for_path(tr!("screen-save-as-title"), why, suggestion, submit))
}

/// A name that no file has yet, in `folder` or else beside the maze's file.
fn unused_name(file: &MazeFile, folder: Option<&Path>, suffix: &str, extension: &str) -> String {
    let path = file.path.as_deref().unwrap_or(Path::new("maze"));
    let folder = folder.or(path.parent()).unwrap_or(Path::new(""));
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbers = std::iter::once(String::new()).chain((2..1000).map(|number| format!("-{number}")));
    let mut names = numbers.map(|number| folder.join(format!("{stem}{suffix}{number}.{extension}")));
    names.find(|name| !name.exists()).unwrap_or_default().to_string_lossy().into_owned()
}

pub fn ask_for_picture_name(file: &MazeFile, step: i64, advice: String) -> Effect {
    let suggestion = unused_name(file, None, &format!("-step-{step}"), "svg");
    let submit = |path| Effect::Request(Request::SavePicture { path, overwrite: false });
    Effect::show(Prompt::for_path(tr!("screen-picture-title"), advice, suggestion, submit))
}

pub fn save_picture(
    sides: &[Side],
    picture: &Picture,
    path: PathBuf,
    overwrite: bool,
    context: &mut Context,
) -> Response {
    let format = Format::of(&path).ok_or_else(|| tr!("screen-picture-bad-name"))?;
    if path.exists() && !overwrite {
        let question = name_is_taken(&path)
            .answer(&[Yes], tr!("answer-replace"), Effect::Request(Request::SavePicture { path, overwrite: true }))
            .answer(&[No], tr!("answer-keep"), Effect::None)
            .guard(Yes);
        return Ok(Effect::show(question));
    }
    replace_file(&path, |file| anyhow::Ok(export::still_of_sides(sides, picture, format, file)?))
        .map_err(|error| tr!("screen-picture-failed", cause = error))?;
    match export::take_note_on_missing_letters() {
        Some(note) => {
            context.say(Tone::Info, tr!("screen-picture-saved-with-note", name = path.display(), note = note))
        }
        None => context.say(Tone::Good, tr!("screen-save-saved", name = path.display())),
    }
    Ok(Effect::None)
}
