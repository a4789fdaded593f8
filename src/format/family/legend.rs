//! What the words around a 0/1 grid say of its digits: `1 = open, 0 = wall`, `#define WALL 0`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::labels::pattern;

/// Whether `text` makes 0 the wall, and whether it makes 1 the wall.
pub fn walls(text: &str) -> [bool; 2] {
    static PATTERNS: LazyLock<[Regex; 6]> = LazyLock::new(|| {
        let verb = r"=>?|->|→|(?:is|are|means?|represents?|denotes?|indicates?|marks?|for)\b|表示|代表|为|是";
        [
            // A digit that is compared or assigned belongs to the code.
            &format!(r#"([=<>+] ?|[\[.-])?\b([01])(?:'?s)?["'`]? *(?:({verb})|[:：-])"#),
            r"^[^\d,;.=(\[\r\n，；。]{0,40}",
            r"\b(?:not|no|cannot)\b|n't|不|无",
            r"\b(?:walls?|blocked|closed|obstacles?|barriers?|dead end)\b|墙|障碍",
            r"\b(?:open|free|floor|passage|passable|walkable)\b|通路|可",
            r#"(?:#define wall +|\bwall["']? *[=:] *)([01])\b(?: *[=:-])?"#,
        ]
        .map(pattern)
    });
    let [digit, clause, denial, wall, floor, constant] = &*PATTERNS;
    let (mut walls, mut explained, mut has_verb) = ([false; 2], [false; 2], false);
    for found in digit.captures_iter(text).filter(|found| found.get(1).is_none()) {
        let clause =
            clause.find(&text[found.get(0).expect("the whole match").end()..]).map_or("", |clause| clause.as_str());
        let clause = clause.split(" and ").next().unwrap_or(clause);
        let (is_one, is_wall) = (&found[2] == "1", wall.is_match(clause));
        let is_claim = !denial.is_match(clause) && (is_wall || floor.is_match(clause));
        // A path may be the floor, or the answer that a program prints, so it settles nothing alone.
        explained[usize::from(is_one)] |= is_claim || clause.to_lowercase().contains("path") || clause.contains('路');
        walls[usize::from(is_one == is_wall)] |= is_claim;
        has_verb |= is_claim && found.get(3).is_some();
    }
    // One digit and a colon may be a title, such as `Maze 1: open field`.
    if has_verb || explained == [true; 2] && walls.contains(&true) {
        return walls;
    }
    ["0", "1"].map(|digit| constant.captures_iter(text).any(|found| found[0].ends_with(digit)))
}
