//! What the words around a path say about it.

/// Whether `c` belongs to a word. Text in an unknown encoding has come through as `�`.
#[inline]
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

#[inline]
pub fn has_words(text: &str) -> bool {
    text.chars().any(is_letter)
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c| !is_letter(c)).filter(|word| !word.is_empty())
}

/// Whether `word` begins with one of `stems`, in any case. Chinese has no spaces, so there it may be anywhere.
pub fn has_stem(word: &str, stems: &[&str]) -> bool {
    let begins = |stem: &str| word.get(..stem.len()).is_some_and(|head| head.eq_ignore_ascii_case(stem));
    stems.iter().any(|stem| if stem.is_ascii() { begins(stem) } else { word.contains(stem) })
}

fn mentions(text: &str, stems: &[&str]) -> bool {
    words(text).any(|word| has_stem(word, stems))
}

const PATH: &[&str] = &["path", "solution", "route", "moves", "answer", "路径", "路线"];

/// Whether a path comes straight after `label`: `Path 2:`, but not `Path ends at`.
pub fn names_path(label: &str) -> bool {
    words(label).next_back().is_some_and(|word| has_stem(word, PATH))
}

/// Whether `label` announces a path, however many words it takes: `Path 2 (length 14):` too.
pub fn announces_path(label: &str) -> bool {
    names_path(label) || label.trim_end_matches([' ', '[']).ends_with(':') && mentions(label, PATH)
}

/// Whether `label` is that of some other list of cells.
pub fn names_other(label: &str) -> bool {
    const OTHER: &[&str] = &[
        "visit",
        "explor",
        "try",
        "check",
        "wall",
        "obstacle",
        "block",
        "neighbo",
        "queue",
        "frontier",
        "dead",
        "backtrack",
        "order",
        "offset",
        "delta",
    ];
    const PARTIAL: &[&str] = &["current", "partial", "trying"];
    has_words(label) && (mentions(label, OTHER) && !mentions(label, PATH) || mentions(label, PARTIAL))
}

/// Whether `label` says that its path is the shortest of all, and not just the best so far.
pub fn claims_shortest(label: &str) -> bool {
    mentions(label, &["shortest", "best", "optimal", "最短"]) && !mentions(label, &["new", "far"])
}
