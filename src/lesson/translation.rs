//! The words of the built-in lessons in another language. The mazes, the steps and the right answers are not copied.

use std::collections::HashMap;

use serde::Deserialize;

use super::Lesson;
use super::file::paragraph;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonWords {
    title: String,
    about: String,
    page: Vec<PageWords>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PageWords {
    text: String,
    #[serde(default)]
    question: String,
    /// The text of each, and why it is right or wrong.
    #[serde(default)]
    choices: Vec<[String; 2]>,
}

/// Gives `lesson` the words that `translations` has under its name.
pub fn apply(translations: &str, lesson: &mut Lesson) {
    let all: HashMap<String, LessonWords> = toml::from_str(translations).expect("the translations are tested");
    let Some(words) = all.get(&lesson.name) else { return };
    debug_assert_eq!(lesson.pages.len(), words.page.len(), "{}", lesson.name);
    (lesson.title, lesson.about) = (paragraph(&words.title), paragraph(&words.about));
    for (page, words) in lesson.pages.iter_mut().zip(&words.page) {
        page.text = paragraph(&words.text);
        let Some(question) = &mut page.question else { continue };
        debug_assert_eq!(question.choices.len(), words.choices.len(), "{}", question.text);
        question.text = paragraph(&words.question);
        for (choice, [text, why]) in question.choices.iter_mut().zip(&words.choices) {
            (choice.text, choice.why) = (paragraph(text), paragraph(why));
        }
    }
}
