//! Sentences that a library or the system writes in English, and offers no way to translate.
//!
//! The English message of each id here is exactly what the library writes. `$first` and `$second` stand for the parts
//! that vary. Wherever that message is found in a text, its translation takes its place.

use regex_lite::{Captures, Regex};

use super::{Locale, tr};

/// What clap writes in help. Where one sentence holds another, the longer comes first.
pub const HELP: &[&str] = &[
    "foreign-usage",
    "foreign-commands",
    "foreign-arguments",
    "foreign-options",
    "foreign-default",
    "foreign-values",
    "foreign-values-heading",
    "foreign-help-more",
    "foreign-help-less",
    "foreign-help-command",
    "foreign-help-commands",
    "foreign-help",
    "foreign-version",
];

/// The headings of a manual page.
pub const MANUAL: &[&str] = &[
    "foreign-man-name",
    "foreign-man-synopsis",
    "foreign-man-description",
    "foreign-man-options",
    "foreign-man-commands",
    "foreign-man-extra",
    "foreign-man-version",
];

/// What clap writes about wrong arguments.
pub const USAGE: &[&str] = &[
    "foreign-error",
    "foreign-tip",
    "foreign-usage",
    "foreign-try-help",
    "foreign-values",
    "foreign-repeated",
    "foreign-conflict",
    "foreign-conflicts",
    "foreign-no-value",
    "foreign-bad-value-because",
    "foreign-bad-value",
    "foreign-extra-value",
    "foreign-unknown-command",
    "foreign-unknown-argument",
    "foreign-required",
    "foreign-not-unicode",
    "foreign-similar-argument",
    "foreign-similar-value",
    "foreign-similar-command",
    "foreign-similar-commands",
    "foreign-as-value",
    "foreign-command-after-dashes",
    "foreign-flag-of-command",
    "foreign-not-whole",
    "foreign-no-whole",
    "foreign-not-number",
    "foreign-no-number",
    "foreign-too-large",
    "foreign-zero",
    "foreign-out-of-range",
];

/// The usual ways in which a file fails on Unix. Windows uses the user's language itself.
pub const SYSTEM: &[&str] = &[
    "foreign-no-such-file",
    "foreign-denied",
    "foreign-is-folder",
    "foreign-not-folder",
    "foreign-disk-full",
    "foreign-read-only",
];

/// The usual faults of a TOML file.
pub const TOML: &[&str] =
    &["foreign-unknown-key", "foreign-missing-key", "foreign-repeated-key", "foreign-wrong-type", "foreign-unquoted"];

/// `text`, with each of the sentences `ids` in the language in use.
pub fn translated(text: &str, ids: &[&str]) -> String {
    if Locale::current() == Locale::ENGLISH {
        return text.into();
    }
    ids.iter().fold(text.into(), |text, id| {
        let english = Locale::ENGLISH.during(|| tr!(id, first = "\0", second = "\0"));
        let pattern = Regex::new(&regex_lite::escape(&english).replace('\0', "(.+?)")).expect("it is escaped");
        let translation = |found: &Captures| {
            let part = |at| found.get(at).map_or("", |part| part.as_str());
            tr!(id, first = part(1), second = part(2))
        };
        pattern.replace_all(&text, translation).into_owned()
    })
}
