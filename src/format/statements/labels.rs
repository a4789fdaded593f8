//! Ends that the words or the code around a grid name: `start = (0, 2)`, `endRow = 2`, `"goal": {"x": 4, "y": 2}`,
//! `path(1, 1, M, N)`, `if (x == 8 && y == 8)`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::code::{Source, VALUE};
use super::places::Place;
use super::prose::{self, Spot};
use super::{AxisOrder, GOAL, Pair, START, Statements, numbers, pattern};
use crate::text::tr;

const SUFFIX: &str = r"(?:[ _]?(?:position|pos|point|cell|node|state|location|loc|coords?|坐标|位置|点))?";
const AXIS: &str = r"row|column|col|[rcxyij]";
/// A bracket, perhaps after the name of a type.
const OPEN: &str = r"(?:(?:new )?[\w:.<>\[\]]* ?[(\[{（]\s*)";
/// Parts of the names of functions that search.
const SEARCH: &str = r"path|maze|solv|[db]fs|search|find|seek|walk|visit|route|star|way|travers|explor|track|migong|dijkstra|escap|lab[eiy]r|camin|busca|chemin|^(?:go|try|run|move|step)";
/// In bytes.
const LONGEST_CALL: usize = 256;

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

/// The ways to name an end, each with whether the name can mean nothing else. The groups `a` and `b` are its
/// numbers, `p` and `q` their axes, and `c` and `d` the goal's numbers where both ends are named.
fn forms() -> Vec<(Regex, bool)> {
    let label = format!(r"(?:(?<start>{START})|{GOAL}){SUFFIX}");
    let is = r#"[ \t"']*[:=：]?[ \t"]*"#;
    let single = format!(r"\b{is}(?<a>{VALUE})[ \t]*(?:[,;}})\n]|$)");
    let values = |a, b| format!(r"(?:\w+ ?[=:] ?)?(?<{a}>{VALUE})\s*[,，]\s*(?<{b}>{VALUE})");
    let digits = |a, b| format!(r#""?(?<{a}>\d{{1,9}})(?:\.0)?[\s,，"]+(?<{b}>\d{{1,9}})\b"#);
    let axis = |p, a| format!(r#"["'.]?(?<{p}>{AXIS})\b{is}(?<{a}>\d{{1,9}})"#);
    let (ab, assigned) = (values("a", "b"), format!(r#"{label}(?:\[2?\])?(?:\w*, *\w+)?["']? *:?= *"#));
    let forms = [
        (format!(r"\b{label}, *(?:{GOAL}){SUFFIX} *= *{OPEN}{ab}\W+?{OPEN}{}", values("c", "d")), true),
        (format!(r"{label}{is}{OPEN}?{}[,\s]+{}", axis("p", "a"), axis("q", "b")), true),
        (format!(r"(?:\b|_|(?-i:[a-z]\B)){label}[_.]?(?<p>{AXIS}){single}"), true),
        (format!(r"\b(?<p>{AXIS})_?{label}{single}"), true),
        (format!(r"\b(?:(?<start>s)|[egt])_?(?<p>{AXIS}){single}"), false),
        (format!(r"{assigned}[(\[{{]\s*{ab}\s*[)\]}}]"), true),
        (format!(r"{assigned}(?<prose>c\()?{OPEN}?{ab}\s*(?:[)\]}};\n]|$)"), false),
        (
            format!(
                r#"{label}(?:\[2?\]| is| at|为|是)*(?:[ \t"']*[:=：]\s*{OPEN}?|[ \t"'(\[{{（]+|\b){}(?<more>[)）] *(?:[和或及、]|and|or) *[(（] *\d)?"#,
                digits("a", "b")
            ),
            true,
        ),
    ];
    forms.into_iter().map(|(source, is_sure)| (pattern(&source), is_sure)).collect()
}

/// Fills in the ends of `stated` from `source`.
pub fn read(source: &Source, stated: &mut Statements) {
    let mut reader = Reader { source, claims: Vec::new(), axes: Vec::new(), is_prose: false };
    reader.named(&source.code, Trust::Named);
    reader.calls();
    reader.tests();
    if [0, 1].iter().any(|&end| reader.settle(end) == Ok(None)) {
        reader.named(&source.comments, Trust::Comment);
    }
    reader.first_position();
    for end in 0..2 {
        match reader.settle(end) {
            Ok(pair) => stated.ends[end] = pair,
            Err(doubt) => stated.doubt = Some(doubt),
        }
    }
    stated.may_count_from_one |= reader.is_prose;
    if stated.order != AxisOrder::ColumnFirst {
        stated.order = reader.worded_order().unwrap_or_else(|| reader.order());
    }
}

struct Reader<'a> {
    source: &'a Source,
    claims: Vec<Claim>,
    /// The names that were given to single numbers, in lower case.
    axes: Vec<String>,
    /// Whether an end stands in a sentence, or in R's `c()`, and so may well count from 1.
    is_prose: bool,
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

    /// Takes the ends from `line`, if it is a sentence about them.
    fn sentence(&mut self, line: &str, trust: Trust) -> bool {
        let Some(sentence) = prose::read(line) else { return false };
        for (end, spot) in sentence.ends {
            match spot {
                Spot::Cell(pair) => {
                    self.claims.extend([0, 1].map(|axis| Claim { end, axis, number: Some(pair[axis]), trust }));
                    self.is_prose |= sentence.may_count_from_one;
                }
                Spot::Corner(place) if place == Place::USUAL[end] => {}
                _ => self.claims.push(Claim { end, axis: 0, number: None, trust: Trust::Unknown }),
            }
        }
        true
    }

    /// Finds the ends that `text` calls by their names.
    fn named(&mut self, text: &str, trust: Trust) {
        static FORMS: LazyLock<Vec<(Regex, bool)>> = LazyLock::new(forms);
        static DEAD_END: LazyLock<Regex> = LazyLock::new(|| pattern("dead[ _-]?end"));
        let mut text: String = text.split_inclusive('\n').filter(|line| !self.sentence(line.trim(), trust)).collect();
        text = DEAD_END.replace_all(&text, "").into_owned();
        for (form, is_sure) in &*FORMS {
            for found in form.captures_iter(&text) {
                let group = |name| found.name(name).map(|group| group.as_str());
                let values: Vec<&str> = ["a", "b", "c", "d"].into_iter().filter_map(group).collect();
                if !is_sure && values.iter().any(|value| self.source.value(value).is_none()) {
                    continue;
                }
                // `tx = 0` may only declare a variable, so it does not outweigh other claims.
                let trust = if *is_sure { trust } else { trust.max(Trust::Implied) };
                self.is_prose |= group("prose").is_some();
                let axes: Vec<String> = ["p", "q"].into_iter().filter_map(group).map(str::to_lowercase).collect();
                for (at, value) in values.into_iter().enumerate() {
                    let end = usize::from(at > 1 || group("start").is_none());
                    // Of several cells, it cannot take one.
                    let (value, trust) = if group("more").is_some() { ("", Trust::Named) } else { (value, trust) };
                    self.claim(end, axes.get(at).map_or(at % 2, |name| axis_called(name)), value, trust);
                }
                self.axes.extend(axes);
            }
            // A looser form must not read the same words again.
            text = form.replace_all(&text, "\n").into_owned();
        }
    }

    /// Finds the calls of a search that is given both ends, or its start.
    fn calls(&mut self) {
        static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
            let argument = format!(r"^\s*(?:\w+ ?= ?)?{OPEN}??({VALUE})[\s)\]}}]*$");
            [r"\w+ ?\(", r"^(?:[^();]|\([^();]*\))*\)", &argument, SEARCH].map(pattern)
        });
        let ([call, list, argument, search], source) = (&*PATTERNS, self.source);
        let constant = |text| {
            let text = argument.captures(text)?.get(1)?.as_str();
            Some((text, source.value(text)?))
        };
        let is_size = |pair: &[(&str, usize)]| [[pair[0].1, pair[1].1], [pair[1].1, pair[0].1]].contains(&source.size);
        let inner_corners = [1, 1, source.size[0].saturating_sub(2), source.size[1].saturating_sub(2)];
        for found in call.find_iter(&source.code) {
            let after = &source.code[found.end()..];
            let Some(list) = list.find(&after[..after.floor_char_boundary(LONGEST_CALL)]) else { continue };
            let arguments: Vec<_> = list.as_str().split(',').map(constant).collect();
            let Some(run) = arguments.split(Option::is_none).find(|run| run.len() > 1) else { continue };
            let run: Vec<(&str, usize)> = run.iter().flatten().copied().collect();
            // The size may come first. A step such as `x + 1` is the search calling itself.
            let values = if is_size(&run) { &run[2..] } else { &run };
            let is_search = search.is_match(found.as_str());
            let (count, trust) = match values.len() {
                // Whatever its name, a function that is given the corners inside the wall may be the search.
                _ if !is_search && values.iter().map(|value| value.1).eq(inner_corners) => (4, Trust::Implied),
                _ if !is_search => continue,
                _ if values.iter().take(2).any(|(text, _)| text.contains(['+', '-'])) => continue,
                4.. if !is_size(&values[2..]) || values[0].1 > 0 => (4, Trust::Named),
                2.. => (2, Trust::Implied),
                _ => continue,
            };
            for (at, (text, _)) in values[..count].iter().enumerate() {
                self.claim(at / 2, at % 2, text, trust);
            }
        }
    }

    /// Finds the tests by which a search knows that it has arrived.
    fn tests(&mut self) {
        static TEST: LazyLock<Regex> = LazyLock::new(|| {
            let half = format!(r"({AXIS}) *===? *\(?({VALUE})\)?");
            pattern(&format!(r"{half}[ )]*(?:&&|and)[ (]*[\w.>()\[\]-]*?{half}|\[({VALUE})\]\[({VALUE})\] *== *[2-9]"))
        });
        let source = self.source;
        for found in TEST.captures_iter(&source.code) {
            let mut parts: Vec<&str> = found.iter().skip(1).flatten().map(|part| part.as_str()).collect();
            if let [first, a, _, b] = parts[..] {
                parts = if axis_called(first) == 0 { vec![a, b] } else { vec![b, a] };
            }
            let pair = source.value(parts[0]).zip(source.value(parts[1])).map(Pair::from);
            // A search also tests whether it is back at the start.
            if pair.is_some_and(|pair| pair != [0, 0] && Ok(Some(pair)) != self.settle(0)) {
                parts.iter().enumerate().for_each(|(axis, part)| self.claim(1, axis, part, Trust::Implied));
            }
        }
    }

    /// A search for the last cell inside the wall, whose x and y are otherwise only set to 1, begins in the first.
    fn first_position(&mut self) {
        let last = self.source.size.map(|side| side.saturating_sub(2));
        let mut pairs = assigned_pairs(&self.source.code).filter(|&pair| pair != last.into()).peekable();
        let lacks_start = self.settle(0) == Ok(None) && self.settle(1) == Ok(Some(last));
        if lacks_start && pairs.peek().is_some() && pairs.all(|pair| pair == (1, 1)) {
            (0..2).for_each(|axis| self.claim(0, axis, "1", Trust::Implied));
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

    fn has_xy(&self) -> bool {
        self.axes.iter().any(|axis| axis == "x")
    }

    /// Whether the words say that the row comes first, or is x, or that the column does.
    fn worded_order(&self) -> Option<AxisOrder> {
        static ORDER: LazyLock<Regex> = LazyLock::new(|| {
            let x_is = r"\bx *(?:is the |是|为|表示|代表)(?:(?<row>row|行)|col|列)";
            pattern(&format!(r"{x_is}|(?<pair>[(（] *(?:列|col(?:umn)?) *[,，] *(?:行|row) *[)）])"))
        });
        let lines = self.source.comments.lines().chain(self.source.code.lines());
        lines.filter(|_| self.has_xy() || self.axes.is_empty()).find_map(|line| {
            let found = ORDER.captures(line).filter(|found| found.name("pair").is_none() || !prose::is_code(line))?;
            Some(if found.name("row").is_some() { AxisOrder::RowFirst } else { AxisOrder::ColumnFirst })
        })
    }

    /// Whether x is the row shows in how the program indexes its grid.
    fn order(&self) -> AxisOrder {
        static INDEXES: LazyLock<[Regex; 2]> = LazyLock::new(|| {
            [("x", "y"), ("y", "x")]
                .map(|(a, b)| pattern(&format!(r"\[[\w.>-]*{a}[ \d+-]*(?:\]\[|, ?)[\w.>-]*{b}[ \d+-]*\]")))
        });
        let [x_first, y_first] = INDEXES.each_ref().map(|index| index.is_match(&self.source.code));
        match (self.has_xy(), x_first, y_first) {
            (true, false, true) => AxisOrder::ColumnFirst,
            // As in JSON.
            (true, false, false) if self.source.code.contains('{') && !self.source.code.contains("][") => {
                AxisOrder::ColumnFirst
            }
            (true, false, false) | (true, true, true) => AxisOrder::Either,
            (false, _, true) if self.axes.is_empty() => AxisOrder::Either,
            _ => AxisOrder::RowFirst,
        }
    }
}

/// The other pairs of numbers that could be positions: `(3, 4)`, `[3][4]`, `x = 3, y = 4`, or four arguments.
/// Ranges and the sizes of arrays are left out.
pub fn mentions(source: &Source) -> Vec<Pair> {
    static PAIRS: LazyLock<Regex> = LazyLock::new(|| {
        let others = r"(?:range|rand\w*) ?\([^)]*|printf.*|\[\d+\]\[\d+\]\s*(?:=?\s*\{|[;,)])";
        pattern(&format!(r"{others}|\b(\d+(?:(?: ?, ?|\]\[)\d+)+)\b"))
    });
    let (code, prose) = if source.is_program { (&*source.code, "") } else { ("", &*source.code) };
    let lists = PAIRS.captures_iter(code).filter_map(|found| numbers(&found.get(1)?.as_str().replace("][", ",")));
    let pairs = lists.filter(|list| matches!(list.len(), 2 | 4)).flat_map(|list| list.as_chunks().0.to_vec());
    let spoken = prose::cells(&[prose, &source.comments, &source.sentences].concat());
    let pairs = pairs.chain(assigned_pairs(code).flat_map(|(x, y)| [[x, y], [y, x]]));
    pairs.filter(|pair| !prose::may_be_step(pair)).chain(spoken).collect()
}

/// The numbers that `code` gives to an x and a y of one name, one after the other. `dx` and `dy` are a step.
fn assigned_pairs(code: &str) -> impl Iterator<Item = (usize, usize)> {
    static ASSIGNED: LazyLock<Regex> = LazyLock::new(|| {
        let half = |axis| format!(r"\b(\w*)(?:{axis})\d? *= *(\d{{1,9}})");
        pattern(&format!(r"{}[,;\s]+[\w.\[\]> -]*?{}\s*(?:[,;\n]|$)", half("x|row"), half("y|col")))
    });
    let pairs = ASSIGNED.captures_iter(code).filter(|found| found[1] == found[3] && &found[1] != "d");
    pairs.filter_map(|found| found[2].parse().ok().zip(found[4].parse().ok()))
}

/// 0 for `row`, `x` and `i`, and 1 for their partners.
fn axis_called(name: &str) -> usize {
    usize::from(!name.starts_with(['r', 'R', 'x', 'X', 'i', 'I']))
}
