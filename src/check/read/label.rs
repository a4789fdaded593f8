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

/// What a label says about its path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The program's final result, of any length. Its number is 0, so for duplicates it counts as a path with no role.
    Result,
    /// The shortest until a better one is found.
    BestSoFar,
    Shortest,
    Longest,
}

#[inline]
pub fn role(label: &str) -> Option<Role> {
    has_words(label).then_some(())?;
    let is_best = mentions(label, &["shortest", "best", "optimal", "最短"]);
    match () {
        () if is_best && mentions(label, &["new", "far", "current", "updat", "当前"]) => Some(Role::BestSoFar),
        () if is_best => Some(Role::Shortest),
        () if mentions(label, &["better", "shorter", "improv"]) => Some(Role::BestSoFar),
        () if mentions(label, &["longest", "longer", "worst", "最长"]) => Some(Role::Longest),
        () => mentions(label, &["final", "result", "answer"]).then_some(Role::Result),
    }
}

/// Whether `word` is one of those around a single move: `Step 1: go right`.
pub fn tells_step(word: &str) -> bool {
    const WORDS: &[&str] =
        &["step", "move", "moved", "moving", "go", "going", "went", "walk", "then", "to", "the", "direction", "action"];
    WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}
