//! What the words around a grid say of its symbols: `1 = open, 0 = wall`, `0表示墙`, `墙为0`, `#define WALL 0`.
//!
//! The word for the role must stand next to the symbol. A sentence that only has both in it is no legend, and nor is
//! a quantity, as in `passages are 1 cell wide`, or what a function returns.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::code::Source;
use super::pattern;
use crate::format::Role;
use crate::format::symbols::{Id, SymbolGrid};

/// The words for each role. A path may be the floor, or the answer that a program prints, so it has none.
const WORDS: [(Option<Role>, &str); 5] = [
    (
        Some(Role::Wall),
        r"(?:walls?|block(?:ed|s)?|closed|obstacles?|barriers?|dead end|(?:not |non-?|un|im)(?:passable|walkable|open)|pared(?:es?)?|mur(?:os?|s)?)\b|can(?:no|')t *(?:walk|go|move|pass|enter|step|cross|[^\w ]|$)|围?[墙牆]|障[碍礙]|走?不[可能通]以?[走通行过]*|无法[走通][行过]?|死路",
    ),
    (
        Some(Role::Floor),
        r"(?:open|free|floor|empty|passages?|passable|walkable|can (?:walk|go|move|pass)|(?:no |not (?:an? )?|non-?)(?:wall|obstacle)s?)\b|通[路道行]|(?:可以?|能)[走通行]+|空地|(?:无|没有|非|不是)(?:墙|障碍)|(?:通|道?路)(?:\b|$|[\s,;.)，；。、）])",
    ),
    (Some(Role::Start), r"(?:start(?:ing)?|entrance|entry|source|in[ií]cio|entrada|entr[eé]e|d[eé]part)\b|起点|入口"),
    (
        Some(Role::Goal),
        r"(?:end|goal|exit|finish|target|destination|fim|meta|salida|sa[ií]da|sortie|arriv[eé]e)\b|终点|出口",
    ),
    (None, r"paths?\b|道?路"),
];

/// The roles that `source` gives to the grid's symbols. One with no role is called the path.
pub fn read(source: &Source, symbols: &SymbolGrid) -> Vec<(Id, Option<Role>)> {
    static PATTERNS: LazyLock<[Regex; 6]> = LazyLock::new(|| {
        let roles = WORDS.map(|(_, words)| format!("({words})")).join("|");
        let symbol = r#"["'`“‘]?(?<symbol>-1|\b\d|[#*.@%+]|\b[a-z]\b)(?:'?s)?["'`”’]?"#;
        let verb = r"=>?|-+>|→|(?:is|are|means?|represents?|denotes?|indicates?|marks?|stands for)\b|(?:时|的(?:位置|地方|格子))?(?:表示|代表|为|是)";
        let filler = r"(?:(?:an?|the|there is an?|you|we) |的?是|有|[此该](?:路|点|处|位置)|迷宫中?的)*";
        [
            // A symbol that is compared or assigned belongs to the code.
            format!(r"(?<code>[=<>+] ?|[\[.])?{symbol} *(?:(?<verb>{verb})|(?<mark>[:：-]+|for\b))? *{filler}(?:{roles})"),
            format!(r"(?:{roles})[壁物]? *(?:(?<verb>[为是用]|are\b)|(?<mark>[:：]|is\b)) *(?<symbol>[01])\b(?<code> *(?:[=:：为是-]|[,.]\d))?"),
            // A name in small letters is a variable, such as a count of walls.
            format!(r#"(#define +|const \w* ?|final \w+ |"|\b)(?:{roles})"?(?: *[=:] *| +){symbol}( *[=:-])?"#),
            r"(\d) *[和、与] *(\d) *分别(?:表示|代表|为)(.{1,12}?)[和、与]".into(),
            r"(?:返回值?|输出|\b(?:return|output|print)s? ) *[01][^\n.;。；]*".into(),
            format!(r"^ *(?:$|[^a-z 格个层]|(?:and|but|while)\b|{roles})"),
        ]
        .map(|source| pattern(&source))
    });
    let [symbol_first, role_first, constant, respectively, returned, phrase_end] = &*PATTERNS;
    let text = [source.code.as_str(), &source.comments].join("\n");
    let text = respectively.replace_all(&text, "${1}表示${3}，${2}表示");
    let text = returned.replace_all(&text, "");
    let role = |found: &Captures, first: usize| {
        (0..WORDS.len()).find(|at| found.get(first + at).is_some()).map(|at| WORDS[at].0)
    };

    let mut legend = Vec::new();
    for (phrase, is_symbol_first) in [(symbol_first, true), (role_first, false)] {
        let first_role = if is_symbol_first { 5 } else { 1 };
        let has = |found: &Captures, group| found.name(group).is_some();
        // A `#` or a `*` just before a word begins a comment.
        let is_joined =
            |found: &Captures| has(found, "verb") || has(found, "mark") || found["symbol"].parse::<i8>().is_ok();
        let phrases: Vec<_> = phrase
            .captures_iter(&text)
            .filter(|found| !has(found, "code") && is_joined(found) && symbols.find(&found["symbol"]).is_some())
            .collect();
        // One digit with no verb may be a title, such as `Maze 1: open field`. A path can only raise a question.
        let is_list = phrases.iter().any(|found| found["symbol"] != phrases[0]["symbol"]);
        let is_path = |found: &Captures| is_symbol_first && has(found, "mark") && role(found, first_role) == Some(None);
        let is_quantity = |found: &Captures| {
            let may_count = !is_symbol_first || !has(found, "verb") && !has(found, "mark") && found[0].ends_with('s');
            may_count && found.get(0).is_some_and(|all| !phrase_end.is_match(&text[all.end()..]))
        };
        let phrases =
            phrases.iter().filter(|found| (is_list || has(found, "verb") || is_path(found)) && !is_quantity(found));
        legend.extend(phrases.filter_map(|found| symbols.find(&found["symbol"]).zip(role(found, first_role))));
    }

    let is_constant = |found: &Captures| {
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
    legend.retain(|&(id, role)| !matches!(role, Some(Role::Start | Role::Goal)) || symbols.count(id) == 1);
    legend.sort_by_key(|&(id, role)| (id, role.map(|role| role as u8)));
    legend.dedup();
    legend
}

/// Whether the code compares a cell with `digit`.
pub fn is_compared(source: &Source, digit: char) -> bool {
    pattern(&format!(r#"\] *[=!]==? *["']?{digit}\b"#)).is_match(&source.code)
}
