//! The languages that the program speaks, and which of them is in use.

use std::cell::Cell;
use std::sync::OnceLock;

/// All that is written in one language.
pub(super) struct Words {
    /// The language, as a BCP 47 tag.
    tag: &'static str,
    /// Its sentences, in Fluent syntax.
    pub catalogue: &'static str,
    /// The words of the built-in lessons, where they are not those of the lessons' own files.
    lessons: Option<&'static str>,
}

macro_rules! translation {
    ($tag:literal) => {
        Words {
            tag: $tag,
            catalogue: include_str!(concat!("../../locales/", $tag, ".ftl")),
            lessons: Some(include_str!(concat!("../../lessons/translations/", $tag, ".toml"))),
        }
    };
}

pub(super) const LANGUAGES: &[Words] =
    &[Words { tag: "en", catalogue: include_str!("../../locales/en.ftl"), lessons: None }, translation!("zh")];

static OF_PROCESS: OnceLock<Locale> = OnceLock::new();

thread_local! {
    static OF_THREAD: Cell<Option<Locale>> = const { Cell::new(None) };
}

/// A language for sentences. It is English until another is chosen, whatever the user's system says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Locale(pub(super) usize);

impl Locale {
    /// The language from which the others are translated.
    pub const ENGLISH: Locale = Locale(0);

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Locale> {
        (0..LANGUAGES.len()).map(Locale)
    }

    /// The language of a name such as `zh`, `zh-CN` or `zh_CN.UTF-8`.
    pub fn named(name: &str) -> Option<Locale> {
        let language = name.split(['-', '_', '.']).next()?;
        Locale::all().find(|locale| locale.tag().eq_ignore_ascii_case(language))
    }

    /// The language in use.
    pub fn current() -> Locale {
        OF_THREAD.get().or(OF_PROCESS.get().copied()).unwrap_or(Locale::ENGLISH)
    }

    /// Makes it the language of the whole process. Only the first call counts.
    pub(crate) fn choose(self) {
        OF_PROCESS.get_or_init(|| self);
    }

    /// Does `work` with this language in use on this thread.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = OF_THREAD.replace(Some(self));
        let result = work();
        OF_THREAD.set(before);
        result
    }

    /// Its name for `--lang`.
    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].tag
    }

    pub(crate) fn lessons(self) -> Option<&'static str> {
        LANGUAGES[self.0].lessons
    }
}
