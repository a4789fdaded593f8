//! Ends that the words or the code around a grid name: `start = (0, 2)`, `endRow = 2`, `"goal": {"x": 4, "y": 2}`,
//! `from (0,2) to (2,4)`, `path(1, 1, M, N)`, `if (x == 8 && y == 8)`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::code::{Source, VALUE};
use super::{Order, Pair, Statements, pattern};
use crate::text::tr;

const START: &str = r"start(?:ing)?|begin|entrance|entry|enter|source|src|origin|initial|init|起点|入口";
const GOAL: &str = r"end(?:ing)?|goal|exit|finish|final|target|destination|dest|dst|终点|出口";
const SUFFIX: &str = r"(?:[ _]?(?:position|pos|point|cell|node|state|location|loc|coords?|坐标|位置))?";
const AXIS: &str = r"row|column|col|[rcxyij]";
/// A bracket, perhaps after the name of a type.
const OPEN: &str = r"(?:(?:new )?[\w:.<>\[\]]* ?[(\[{（]\s*)";
/// Parts of the names of functions that search.
const SEARCH: &str = r"path|maze|solv|[db]fs|search|find|seek|walk|visit|route|star|way|travers|explor|track|migong|dijkstra|escape|^(?:go|try|run|move|step)";

/// Where a claim was found, the most trusted first. A later kind counts only where the earlier ones are silent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trust {
    Named,
    /// A call with one position, or a test of one.
    Implied,
    /// An end is named, but its value cannot be told.
    Unknown,
    Comment,
}

/// One number of an end.
struct Claim {
    /// 0 for the start, 1 for the goal.
    end: usize,
    /// 0 for the number that comes first, or is called `x` or `row`.
    axis: usize,
    number: Option<usize>,
    trust: Trust,
}

/// Fills in the ends of `stated` from `source`.
pub fn read(source: &Source, stated: &mut Statements) {
    let mut reader = Reader { source, claims: Vec::new(), axes: Vec::new(), may_count_from_one: false };
    reader.named(&source.code, Trust::Named);
    reader.calls();
    reader.tests();
    if reader.claims.is_empty() || reader.settle(0) == Ok(None) || reader.settle(1) == Ok(None) {
        reader.named(&source.comments, Trust::Comment);
    }
    for end in 0..2 {
        match reader.settle(end) {
            Ok(pair) => stated.ends[end] = pair,
            Err(doubt) => stated.doubt = Some(doubt),
        }
    }
    stated.may_count_from_one |= reader.may_count_from_one;
    if stated.order != Order::ColumnFirst {
        stated.order = reader.order();
    }
}

struct Reader<'a> {
    source: &'a Source,
    claims: Vec<Claim>,
    /// The names that were given to single numbers, in lower case.
    axes: Vec<String>,
    may_count_from_one: bool,
}

impl Reader<'_> {
    fn claim(&mut self, end: usize, axis: usize, expression: &str, trust: Trust) {
        // An unknown size less one is the last row or column.
        let last = (end == 1 && expression.replace(' ', "").ends_with("-1")).then(|| self.source.size[axis] - 1);
        let number = self.source.value(expression).or(last);
        if number.is_some() || trust == Trust::Named {
            self.claims.push(Claim { end, axis, number, trust: if number.is_some() { trust } else { Trust::Unknown } });
        }
    }

    fn claim_axis(&mut self, end: usize, name: &str, expression: &str, trust: Trust) {
        let (name, known) = (name.to_lowercase(), self.claims.len());
        self.claim(end, usize::from(!name.starts_with(['r', 'x', 'i'])), expression, trust);
        self.axes.extend((self.claims.len() > known).then_some(name));
    }

    /// Finds the ends that `text` calls by their names.
    fn named(&mut self, text: &str, trust: Trust) {
        static PATTERNS: LazyLock<[Regex; 6]> = LazyLock::new(|| {
            let word = r"(?:\b|_|(?-i:[a-z]\B))";
            let label = format!(r"(?:({START})|{GOAL}){SUFFIX}");
            let (is, done) = (r#"[ \t"']*[:=：]?[ \t]*"#, r"[ \t]*(?:[,;})\n]|$)");
            let pair = format!(r"(?:\w+ ?[=:] ?)?({VALUE})\s*[,，]\s*({VALUE})");
            let numbers = r"(\d{1,9})\s*[,， ]\s*(\d{1,9})\b";
            let axis = format!(r#"["'.]?({AXIS})\b{is}(\d{{1,9}})"#);
            [
                format!(r"(?:\bfrom |从)\D{{0,16}}[(\[（]{numbers}[)\]）] ?(?:to|到)\D{{0,20}}[(\[（]{numbers}"),
                format!(r"\b(?:{START}){SUFFIX}, *(?:{GOAL}){SUFFIX} *= *{OPEN}{pair}\W+?{OPEN}{pair}"),
                format!(r"{label}{is}{OPEN}?{axis}[,\s]+{axis}"),
                format!(r"(?:{word}{label}|\b(?:(s)|[egt]))[_.]?({AXIS})\b{is}({VALUE}){done}|\b({AXIS})_?{label}\b{is}({VALUE}){done}"),
                format!(r#"{label}(?:\[2?\])?(?:\w*, *\w+)?["']? *:?= *(?:[(\[{{]\s*{pair}|{OPEN}?{pair})\s*(?:[)\]}};\n]|$)"#),
                format!(r#"{label}(?:\[2?\]| is| at|为|是)*(?:[ \t"']*[:=：]\s*{OPEN}?|[ \t"'(\[{{（]+)"?{numbers}"#),
            ]
            .map(|source| pattern(&source))
        });
        let [sentence, both, object, single, assigned, worded] = &*PATTERNS;
        // What one form has read is taken out, so that a looser form cannot read it again.
        let mut text = text.to_owned();
        for form in [sentence, both, object, single, assigned, worded] {
            let is = |other: &Regex| std::ptr::eq(form, other);
            let rest = form.replace_all(&text, |found: &regex_lite::Captures| {
                let mut parts: Vec<&str> = found.iter().skip(1).flatten().map(|part| part.as_str()).collect();
                self.may_count_from_one |= is(sentence) || found[0].contains(" c(");
                if is(sentence) || is(both) {
                    parts.iter().enumerate().for_each(|(at, part)| self.claim(at / 2, at % 2, part, trust));
                    return "\n";
                }
                // The start's label is the one group that is not a half of a pair.
                let end = usize::from(parts.len().is_multiple_of(2));
                if end == 0 {
                    parts.remove(usize::from(is(single) && found.get(5).is_some()));
                }
                // A short name such as `ex`, or a call such as `Node(None, end)`, may be anything else.
                let is_vague = is(single) && found[0].find(['=', ':', ' ']).is_some_and(|length| length <= 3)
                    || is(assigned) && found.get(2).is_none();
                if !is_vague || parts.iter().skip(usize::from(is(single))).all(|part| self.source.value(part).is_some())
                {
                    match is(object) || is(single) {
                        true => parts.chunks(2).for_each(|part| self.claim_axis(end, part[0], part[1], trust)),
                        false => parts.iter().enumerate().for_each(|(axis, part)| self.claim(end, axis, part, trust)),
                    }
                }
                "\n"
            });
            text = rest.into_owned();
        }
    }

    /// Finds the calls of a search that is given both ends, or its start.
    fn calls(&mut self) {
        static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
            [r"(\w+) ?\(", SEARCH, &format!(r"^\s*(?:\w+ ?= ?)?{OPEN}??({VALUE})[\s)\]}}]*$")].map(pattern)
        });
        let ([call, search, argument], source) = (&*PATTERNS, self.source);
        for found in call.captures_iter(&source.code).filter(|found| search.is_match(&found[1])) {
            let rest = &source.code[found.get(0).expect("the whole match").end()..];
            let mut depth = 1;
            let length = rest.bytes().take(200).position(|byte| {
                depth += i32::from(byte == b'(') - i32::from(byte == b')');
                depth == 0
            });
            let arguments = rest[..length.unwrap_or(0)]
                .split(',')
                .map(|text| argument.captures(text).and_then(|found| found.get(1)));
            let arguments =
                arguments.map(|text| text.map(|text| text.as_str()).and_then(|text| Some((text, source.value(text)?))));
            let arguments: Vec<Option<(&str, usize)>> = arguments.collect();
            let values = arguments.split(Option::is_none).find(|values| values.len() > 1).unwrap_or_default();
            let mut values: Vec<(&str, usize)> = values.iter().flatten().copied().collect();
            // The size may come first. A step such as `x + 1` is the search calling itself.
            let is_size = |values: &[(&str, usize)]| {
                [[values[0].1, values[1].1], [values[1].1, values[0].1]].contains(&source.size)
            };
            values.drain(..if values.len() > 1 && is_size(&values) { 2 } else { 0 });
            let (numbers, trust) = match values.len() {
                _ if values.iter().take(2).any(|(text, _)| text.contains(['+', '-'])) => continue,
                4.. if !is_size(&values[2..]) || values[0].1 > 0 => (4, Trust::Named),
                2.. => (2, Trust::Implied),
                _ => continue,
            };
            values.iter().take(numbers).enumerate().for_each(|(at, (text, _))| self.claim(at / 2, at % 2, text, trust));
        }
    }

    /// Finds the tests by which a search knows that it has arrived.
    fn tests(&mut self) {
        static TEST: LazyLock<Regex> = LazyLock::new(|| {
            let half = format!(r"({AXIS}) *===? *\(?({VALUE})\)?");
            pattern(&format!(r"{half}[ )]*(?:&&|and)[ (]*[\w.>\[\]-]*?{half}|\[({VALUE})\]\[({VALUE})\] *== *[2-9]"))
        });
        let source = self.source;
        for found in TEST.captures_iter(&source.code) {
            let mut parts: Vec<&str> = found.iter().skip(1).flatten().map(|part| part.as_str()).collect();
            if let [first, a, _, b] = parts[..] {
                parts = if first.starts_with(['r', 'R', 'x', 'X', 'i', 'I']) { vec![a, b] } else { vec![b, a] };
            }
            let pair = source.value(parts[0]).zip(source.value(parts[1])).map(Pair::from);
            // A search also tests whether it is back at the start.
            if pair.is_some_and(|pair| pair != [0, 0] && Ok(Some(pair)) != self.settle(0)) {
                parts.iter().enumerate().for_each(|(axis, part)| self.claim(1, axis, part, Trust::Implied));
            }
        }
    }

    /// The one place that the most trusted claims give an end, or else why there is none.
    fn settle(&self, end: usize) -> Result<Option<Pair>, String> {
        let own = || self.claims.iter().filter(|claim| claim.end == end);
        let Some(trust) = own().map(|claim| claim.trust).min() else { return Ok(None) };
        let on = |axis| {
            let claims = own().filter(|claim| claim.axis == axis && claim.trust == trust);
            let mut numbers: Vec<usize> = claims.filter_map(|claim| claim.number).collect();
            numbers.dedup();
            numbers
        };
        match (&on(0)[..], &on(1)[..]) {
            (&[first], &[second]) => Ok(Some([first, second])),
            ([], _) | (_, []) => Err(tr!("read-end-not-plain", end = ["start", "goal"][end])),
            _ => Err(tr!("read-end-twice", end = ["start", "goal"][end])),
        }
    }

    /// Whether x is the row shows in how the program indexes its grid.
    fn order(&self) -> Order {
        static INDEXES: LazyLock<[Regex; 2]> = LazyLock::new(|| {
            [("x", "y"), ("y", "x")]
                .map(|(a, b)| pattern(&format!(r"\[[\w.>-]*{a}[ \d+-]*(?:\]\[|, ?)[\w.>-]*{b}[ \d+-]*\]")))
        });
        let [x_first, y_first] = INDEXES.each_ref().map(|index| index.is_match(&self.source.code));
        let has_xy = self.axes.iter().any(|axis| axis == "x");
        match (has_xy, x_first, y_first) {
            (true, false, true) => Order::ColumnFirst,
            (true, false, false) if !self.source.code.contains("][") => Order::ColumnFirst,
            (true, false, false) | (true, true, true) => Order::Either,
            (false, _, true) if self.axes.is_empty() => Order::Either,
            _ => Order::RowFirst,
        }
    }
}
