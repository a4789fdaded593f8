//! Ends that the words or the code around a grid name: `start = (0, 2)`, `endRow = 2`,
//! `"goal": {"x": 4, "y": 2}`, `from (0,2) to (2,4)`.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::header::Pair;

const START: &str = r"\b(?:start|entrance|entry|source|src)|起点|入口";
const GOAL: &str = r"\b(?:end|goal|exit|finish|target|destination|dest)|终点|出口";
const SUFFIX: &str = r"(?:[ _]?(?:position|pos|point|cell|node|state|location|loc|coords?))?";
const AXIS: &str = r"(row|column|col|[rcxy])\b";
/// Between a name and its value.
const IS: &str = r#"[ \t"']*[:=：]?[ \t]*"#;
/// A bracket, perhaps after the name of a type.
const OPEN: &str = r"(?:(?:new )?[\w:.<>\[\]]* ?[(\[{（]\s*)";
const PAIR: &str = r"(\d{1,9})\s*[,， ]\s*(\d{1,9})\b";

/// What a text says of the start and the goal.
#[derive(Debug, Default)]
pub struct Labels {
    pub ends: [Option<Pair>; 2],
    /// Whether x is named, and is the column.
    pub xy: bool,
    /// Whether they stand in a sentence, or in R's `c()`, and so may well count from 1.
    pub is_base_open: bool,
    /// Why a stated end cannot be trusted.
    pub doubt: Option<String>,
}

/// The ways to state an end.
#[derive(PartialEq)]
enum Form {
    /// `from (0,2) to (2,4)`
    Sentence,
    /// `start, end = (0, 2), (2, 4)`
    Both,
    /// `"start": {"row": 0, "col": 2}` or `startRow = 0`
    Axes,
    /// `start = new Point(0, 2)` or `Exit: 2 4`
    Pair,
    /// `start = (0, cols - 1)`
    Formula,
}

/// One number of an end, or `None` for a formula.
struct Claim {
    end: usize,
    axis: usize,
    number: Option<usize>,
    is_comment: bool,
}

impl Labels {
    pub fn read(text: &str) -> Labels {
        static LABEL: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"({START})|{GOAL}|(\bfrom |从)")));
        let mut labels = Labels::default();
        let (mut claims, mut read_to) = (Vec::new(), 0);
        for label in LABEL.captures_iter(text) {
            let found = label.get(0).expect("the whole match");
            let rest = &text[found.end()..text.floor_char_boundary(found.end() + 200)];
            let end = usize::from(label.get(1).or(label.get(2)).is_none());
            if found.start() >= read_to
                && let Some((length, numbers)) = labels.value(rest, end, label.get(2).is_some())
            {
                let is_comment = is_comment(&text[..found.start()]);
                claims.extend(numbers.into_iter().map(|(end, axis, number)| Claim { end, axis, number, is_comment }));
                read_to = found.end() + length;
            }
        }
        labels.xy &= !text.contains("[x][y]");
        labels.ends = [0, 1].map(|end| labels.settle(end, &claims));
        labels
    }

    /// The length of the value with which `rest` begins, and its numbers, each with its end and axis.
    fn value(&mut self, rest: &str, end: usize, is_sentence: bool) -> Option<(usize, Vec<Number>)> {
        static FORMS: LazyLock<[(Form, Regex); 6]> = LazyLock::new(|| {
            let named = format!(r#"["']?{AXIS}{IS}(\d{{1,9}})"#);
            [
                (Form::Sentence, format!(r"\D{{0,16}}[(\[（]{PAIR}[)\]）] ?(?:to|到)\D{{0,20}}[(\[（]{PAIR}")),
                (Form::Both, format!(r", *(?:{GOAL}){SUFFIX} *= *{OPEN}{PAIR}\W+?{OPEN}{PAIR}")),
                (Form::Axes, format!(r"{IS}{OPEN}?{named}[,\s]+{named}")),
                (Form::Axes, format!(r"[ _.]?{AXIS}{IS}(\d{{1,9}})[ \t]*(?:[,;}}#/\r\n]|$)")),
                (Form::Pair, format!(r#"(?:\[2?\]| is| at)*(?:[ \t"']*[:=：]\s*{OPEN}?|[ \t"'(\[{{（]+)"?{PAIR}"#)),
                (Form::Formula, r" *= *[(\[{]([^,\n]+),([^,\n]+)".into()),
            ]
            .map(|(form, source)| (form, pattern(&format!("^{SUFFIX}{source}"))))
        });
        let mut forms = FORMS.iter().filter(|(form, _)| (*form == Form::Sentence) == is_sentence);
        let (form, found) = forms.find_map(|(form, pattern)| Some((form, pattern.captures(rest)?)))?;
        let number = |group: usize| found[group].parse().ok();
        self.is_base_open |= is_sentence || found[0].contains(" c(");
        let numbers = match form {
            Form::Sentence | Form::Both => (0..4).map(|at| (at / 2, at % 2, number(at + 1))).collect(),
            Form::Axes => (1..found.len()).step_by(2).map(|at| (end, self.axis(&found[at]), number(at + 1))).collect(),
            Form::Pair => vec![(end, 0, number(1)), (end, 1, number(2))],
            Form::Formula if end == 1 && is_last_cell(&found) => Vec::new(),
            Form::Formula => vec![(end, 0, None)],
        };
        Some((found[0].len(), numbers))
    }

    /// Whether the number with this name comes first or second.
    fn axis(&mut self, name: &str) -> usize {
        self.xy |= name.eq_ignore_ascii_case("x");
        usize::from(!name.starts_with(['r', 'R', 'x', 'X']))
    }

    /// The one place that `claims` give an end. Comments count only where nothing else speaks.
    fn settle(&mut self, end: usize, claims: &[Claim]) -> Option<Pair> {
        let own = || claims.iter().filter(|claim| claim.end == end);
        let is_comment = own().map(|claim| claim.is_comment).min()?;
        let on = |axis| {
            let claims = own().filter(|claim| claim.axis == axis && claim.is_comment == is_comment);
            let mut numbers: Vec<usize> = claims.filter_map(|claim| claim.number).collect();
            numbers.dedup();
            numbers
        };
        let fault = match (&on(0)[..], &on(1)[..]) {
            (&[first], &[second]) => return Some([first, second]),
            ([], _) | (_, []) => "not given as two plain numbers",
            _ => "put in more than one place",
        };
        self.doubt = Some(format!("the {} that the file names is {fault}", ["start", "goal"][end]));
        None
    }
}

/// An end, an axis, and the number stated for them.
type Number = (usize, usize, Option<usize>);

/// A pattern that matches in either case.
pub fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?i){source}")).expect("a valid pattern")
}

/// Whether a formula is like `(rows - 1, cols - 1)`, where the open corners put the goal anyway.
fn is_last_cell(formula: &Captures) -> bool {
    [1, 2].into_iter().all(|group| formula[group].replace(' ', "").contains("-1"))
}

/// Whether a comment is open at the end of `before`.
fn is_comment(before: &str) -> bool {
    let line = before.rsplit(['\n', '\r']).next().unwrap_or(before);
    ["#", "//", "%"].iter().any(|mark| line.contains(mark)) && !line.starts_with("#define")
        || before.rfind("/*") > before.rfind("*/")
}
