//! What the words around a grid say of its symbols: `1 = open, 0 = wall`, `0表示墙`, `#define WALL 0`.
//!
//! The word for the role must follow the symbol at once. A sentence that only has both in it is no legend.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::code::Source;
use super::pattern;
use crate::format::Role;
use crate::format::symbols::{Id, SymbolGrid};

/// The words for each role. A path may be the floor, or the answer that a program prints, so it has none.
const WORDS: [(Option<Role>, &str); 5] = [
    (
        Some(Role::Wall),
        r"(?:walls?|block(?:ed|s)?|closed|obstacles?|barriers?|dead end|pared(?:es?)?|mur(?:os?|s)?)\b|围?墙|障碍|不[可能通]|死路",
    ),
    (Some(Role::Floor), r"(?:open|free|floor|empty|passages?|passable|walkable)\b|通路|通道|可以?[走通行]|能走|空地"),
    (Some(Role::Start), r"(?:start(?:ing)?|entrance|entry|source|in[ií]cio|entrada|entr[eé]e|d[eé]part)\b|起点|入口"),
    (
        Some(Role::Goal),
        r"(?:end|goal|exit|finish|target|destination|fim|meta|salida|sa[ií]da|sortie|arriv[eé]e)\b|终点|出口",
    ),
    (None, r"paths?\b|道?路"),
];

/// The roles that `source` gives to the grid's symbols.
pub fn read(source: &Source, symbols: &SymbolGrid) -> Vec<(Id, Role)> {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let roles = WORDS.map(|(_, words)| format!("({words})")).join("|");
        let symbol = r#"["'`“‘]?(-1|\b\d|[#*.@%+]|\b[a-z]\b)(?:'?s)?["'`”’]?"#;
        let verb = r"=>?|-+>|→|(?:is|are|means?|represents?|denotes?|indicates?|marks?|stands for)\b|表示|代表|为|是";
        let filler = r"(?:(?:an?|the|there is an?) |是|有|此路|该点)?";
        [
            // A symbol that is compared or assigned belongs to the code.
            format!(r"([=<>+] ?|[\[.])?{symbol} *(?:({verb})|[:：-]+|for\b) *{filler}(?:{roles})"),
            // A name in small letters is a variable, such as a count of walls.
            format!(r#"(#define +|const \w* ?|final \w+ |"|\b)(?:{roles})"?(?: *[=:] *| +){symbol}( *[=:-])?"#),
        ]
        .map(|source| pattern(&source))
    });
    let [phrase, constant] = &*PATTERNS;
    let text = [source.code.as_str(), &source.comments].join("\n");
    let role = |found: &regex_lite::Captures, first: usize| {
        (0..WORDS.len()).find(|at| found.get(first + at).is_some()).and_then(|at| WORDS[at].0)
    };

    let phrases: Vec<_> = phrase
        .captures_iter(&text)
        .filter(|found| found.get(1).is_none() && symbols.find(&found[2]).is_some())
        .collect();
    // One digit and a colon may be a title, such as `Maze 1: open field`.
    let is_list = phrases.iter().any(|found| found[2] != phrases[0][2]);
    let phrases = phrases.iter().filter(|found| is_list || found.get(3).is_some());
    let mut legend: Vec<(Id, Role)> = phrases.filter_map(|found| symbols.find(&found[2]).zip(role(found, 4))).collect();

    let is_constant = |found: &regex_lite::Captures| {
        found.get(8).is_none()
            && (!found[1].is_empty()
                || found[0].contains('=')
                    && (found[0].starts_with(char::is_uppercase) || found[0].ends_with(['"', '\''])))
    };
    legend.extend(
        constant
            .captures_iter(&source.code)
            .filter(is_constant)
            .filter_map(|found| symbols.find(&found[7]).zip(role(&found, 2))),
    );
    legend.retain(|&(id, role)| matches!(role, Role::Wall | Role::Floor) || symbols.count(id) == 1);
    legend.sort_by_key(|&(id, role)| (id, role as u8));
    legend.dedup();
    legend
}

/// Whether the code compares a cell with `digit`.
pub fn is_compared(source: &Source, digit: char) -> bool {
    pattern(&format!(r#"\] *[=!]==? *["']?{digit}\b"#)).is_match(&source.code)
}
