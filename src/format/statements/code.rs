//! The text around a grid, seen as a program: its code, its comments, and the values of its constants.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use rustc_hash::FxHashMap;

use super::{Pair, pattern};

/// A number, a name or a length, perhaps with a number added or taken away: `8`, `N - 1`, `len(maze[0]) - 2`.
pub const VALUE: &str = r"\w[\w.]*(?:\[0\][\w.]*|\[1\])?(?:\([\w.\[\]]*\))?(?: *[-+] *\d+)?";

/// How many names are followed to find a value.
const DEPTH: usize = 3;

pub struct Source {
    /// All but the comments and the sentences that the program prints. In an article, that is the prose too.
    pub code: String,
    pub comments: String,
    /// The sentences that the program prints.
    pub sentences: String,
    /// What is assigned to each name, each different value once.
    assigned: FxHashMap<String, Vec<String>>,
    /// The grid's rows and columns.
    pub size: Pair,
    /// Whether it assigns to a name. A legend such as `0 = open` does not.
    pub is_program: bool,
}

impl Source {
    pub fn new(text: &str, size: Pair) -> Source {
        static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
            let comment = r#"(?s:/\*.*?\*/|""".*?"""|'''.*?''')|//.*|(?m:^[ \t]*%.*)|#.*"#;
            let aside = format!(r#"#[ \t]*define|({comment})|("(?:[^"\\\n]|\\.)*"|\B'[^'\n]*')"#);
            [aside, r"#define[ \t]+(\w+)[ \t]+\(?([^\n)]*)|(\w+)[ \t]*(?::[ \t]*\w+[ \t]*)?:?=([^=][^\n,;]*)".into()]
                .map(|source| pattern(&source))
        });
        let [aside, assignment] = &*PATTERNS;
        let (mut comments, mut sentences) = (String::new(), String::new());
        let code = aside.replace_all(text, |found: &Captures| {
            comments.extend(found.get(1).iter().flat_map(|comment| [comment.as_str(), "\n"]));
            let is_sentence = found
                .get(2)
                .is_some_and(|string| string.len() > 4 && string.as_str().contains([' ', '(', ':', '：', '（', '=']));
            sentences.extend(is_sentence.then(|| [&found[0], "\n"].concat()));
            if found.get(1).is_some() || is_sentence { " ".into() } else { found[0].to_owned() }
        });
        let mut assigned: FxHashMap<String, Vec<String>> = FxHashMap::default();
        for found in assignment.captures_iter(&code) {
            let mut parts = found.iter().skip(1).flatten().map(|part| part.as_str().trim().to_owned());
            let (Some(name), Some(value)) = (parts.next(), parts.next()) else { continue };
            let values = assigned.entry(name.clone()).or_default();
            // `this.rows = rows` says nothing new.
            if value != name && values.len() <= DEPTH && !values.contains(&value) {
                values.push(value);
            }
        }
        static NAMED: LazyLock<Regex> = LazyLock::new(|| pattern(r"[a-z_\])]\w*\s*:?="));
        Source { is_program: NAMED.is_match(&code), code: code.into_owned(), comments, sentences, assigned, size }
    }

    /// The number that `expression` always stands for, if that can be told.
    pub fn value(&self, expression: &str) -> Option<usize> {
        self.value_within(expression, DEPTH)
    }

    fn value_within(&self, expression: &str, depth: usize) -> Option<usize> {
        let expression = expression.trim();
        if let Some(at) = expression.rfind(['-', '+']) {
            let (left, right) = (
                self.value_within(&expression[..at], depth.checked_sub(1)?)?,
                expression[at + 1..].trim().parse().ok()?,
            );
            return if expression[at..].starts_with('-') { left.checked_sub(right) } else { left.checked_add(right) };
        }
        let is_length = expression.starts_with("len(")
            || [".length", ".Length", ".size()", ".size"].iter().any(|end| expression.ends_with(end));
        if is_length {
            return Some(self.size[usize::from(expression.contains('['))]);
        }
        expression.parse::<u32>().ok().map(|number| number as usize).or_else(|| {
            let (name, depth) = (expression.rsplit('.').next()?, depth.checked_sub(1)?);
            let mut values = self.assigned.get(name)?.iter().map(|value| self.value_within(value, depth));
            let first = values.next()?;
            first.filter(|_| values.all(|value| value == first))
        })
    }
}
