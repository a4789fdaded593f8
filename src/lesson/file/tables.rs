//! The keys of a lesson file.

use serde::Deserialize;
use toml::{Spanned, Value};

/// A key that may be left out, with its place in the file.
pub type Key<T> = Option<Spanned<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonTable {
    pub title: String,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub page: Vec<Spanned<PageTable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PageTable {
    pub text: String,
    pub maze: Key<String>,
    pub file: Key<String>,
    pub moves: Key<String>,
    pub solver: Key<String>,
    pub mistake: Key<String>,
    pub order: Key<String>,
    pub prune: Key<bool>,
    pub ties: Key<bool>,
    pub heuristic: Key<String>,
    pub weight: Key<f64>,
    pub marks_from: Key<i64>,
    pub versus: Key<String>,
    pub step: Key<Value>,
    pub solution: Key<u64>,
    pub point: Key<[usize; 2]>,
    pub question: Key<String>,
    pub choices: Key<Vec<ChoiceTable>>,
    pub quiz: Key<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "{ text = \"...\" }")]
pub struct ChoiceTable {
    pub text: String,
    #[serde(default)]
    pub why: String,
    #[serde(default)]
    pub right: bool,
}
