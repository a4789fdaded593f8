//! The verdicts on the answers of a class: a row for each, and a count of the causes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

use crate::check::{Cause, Error, JsonReport, Report};
use crate::cli::Exit;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::text::{count, padded, printable, tr, width};

/// A wider name does not push the other rows to the right.
const WIDEST_NAME: usize = 60;
pub const CSV_HEADER: &str = "answer,outcome,fault,cause,cause_count,form,paths,length_unit,message";

pub struct Class(Vec<Row>);

struct Row {
    /// The name of its file, with no control characters.
    answer: String,
    verdict: Result<Report, Error>,
}

impl Row {
    /// The verdict as programs read it.
    fn outcome(&self) -> &'static str {
        match &self.verdict {
            Ok(report) if report.is_right() => "right",
            Ok(_) => "wrong",
            Err(Error::Empty) => "empty",
            Err(Error::Unreadable(_) | Error::Io(_)) => "unreadable",
            Err(_) => "unclear",
        }
    }

    fn cause(&self) -> Option<Cause> {
        self.verdict.as_ref().ok()?.cause
    }

    /// The verdict and the first fault.
    fn sentence(&self) -> String {
        match &self.verdict {
            Ok(report) => match report.faults.first() {
                Some(fault) => tr!(
                    "class-with-fault",
                    verdict = report.verdict(),
                    line = fault.line,
                    fault = fault.describe(report.coords)
                ),
                None => report.verdict(),
            },
            Err(Error::Empty) => tr!("class-empty"),
            Err(error) => tr!("class-cannot-tell", reason = error),
        }
    }
}

impl Class {
    pub fn judge(
        answers: &[PathBuf],
        judge: impl Fn(&Path) -> Result<Report, Error> + Sync,
        progress: &Progress,
    ) -> Class {
        let row = |answer: &PathBuf| {
            let verdict = judge(answer);
            progress.set(progress.fraction() + 1.0 / answers.len() as f64);
            Row { answer: printable(&answer.to_string_lossy()), verdict }
        };
        Class(answers.par_iter().map(row).collect())
    }

    fn count(&self, outcome: &str) -> usize {
        self.0.iter().filter(|row| row.outcome() == outcome).count()
    }

    fn unjudged(&self) -> usize {
        self.0.iter().filter(|row| row.verdict.is_err()).count()
    }

    /// How many answers have each cause, by its name.
    fn causes(&self) -> BTreeMap<&'static str, usize> {
        let mut causes = BTreeMap::new();
        self.0.iter().filter_map(Row::cause).for_each(|cause| *causes.entry(cause.name()).or_default() += 1);
        causes
    }

    pub fn exit(&self) -> Exit {
        match (self.count("wrong"), self.unjudged()) {
            (0, 0) => Exit::Done,
            (0, _) => Exit::BadInput,
            _ => Exit::No,
        }
    }

    pub fn text(&self) -> String {
        let widths = self.0.iter().map(|row| width(&row.answer));
        let room = widths.filter(|&width| width <= WIDEST_NAME).max().unwrap_or(0);
        let row = |row: &Row| {
            let cause = row.cause().map(|cause| format!(" [{}]", cause.name()));
            format!("{}  {}{}", padded(&row.answer, room), row.sentence(), cause.unwrap_or_default())
        };
        let (right, wrong, unjudged) = (count(self.count("right")), count(self.count("wrong")), count(self.unjudged()));
        let total =
            tr!("class-total", answers = count(self.0.len()), right = right, wrong = wrong, unjudged = unjudged);
        let mut causes: Vec<_> = self.causes().into_iter().collect();
        causes.sort_by_key(|&(_, answers)| std::cmp::Reverse(answers));
        let cause = |(name, answers): (&str, usize)| {
            let cause = self.0.iter().filter_map(Row::cause).find(|cause| cause.name() == name)?;
            Some(tr!("class-cause", answers = count(answers), name = name, cause = cause))
        };
        let lines = self.0.iter().map(row).chain([String::new(), total]).chain(causes.into_iter().filter_map(cause));
        lines.collect::<Vec<_>>().join("\n")
    }

    pub fn json(&self, maze: &Maze, file: &str) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct JsonRow<'a> {
            answer: &'a str,
            outcome: &'static str,
            #[serde(flatten)]
            report: Option<JsonReport>,
            #[serde(skip_serializing_if = "Option::is_none")]
            error: Option<String>,
        }
        #[derive(Serialize)]
        struct JsonClass<'a> {
            answers: Vec<JsonRow<'a>>,
            right: usize,
            wrong: usize,
            unjudged: usize,
            causes: BTreeMap<&'static str, usize>,
        }
        let rows = self.0.iter().map(|row| JsonRow {
            answer: &row.answer,
            outcome: row.outcome(),
            report: row.verdict.as_ref().ok().map(|report| report.json(maze, file)),
            error: row.verdict.as_ref().err().map(Error::to_string),
        });
        let (right, wrong, unjudged) = (self.count("right"), self.count("wrong"), self.unjudged());
        serde_json::to_string(&JsonClass { answers: rows.collect(), right, wrong, unjudged, causes: self.causes() })
    }

    pub fn csv(&self) -> String {
        let causes = self.causes();
        let row = |row: &Row| {
            let report = row.verdict.as_ref().ok();
            let fault = report.and_then(Report::first_kind).unwrap_or_default();
            let cause = row.cause().map(Cause::name).unwrap_or_default();
            let alike = causes.get(cause).map(usize::to_string).unwrap_or_default();
            let [form, paths, length] = report.map_or_else(Default::default, |report| {
                [json!(report.form), json!(report.paths), json!(report.unit)].map(|value| match value {
                    Value::String(text) => text,
                    Value::Null => String::new(),
                    number => number.to_string(),
                })
            });
            [&row.answer, row.outcome(), fault, cause, &alike, &form, &paths, &length, &row.sentence()]
                .map(field)
                .join(",")
        };
        std::iter::once(CSV_HEADER.to_owned()).chain(self.0.iter().map(row)).collect::<Vec<_>>().join("\n")
    }
}

/// `text` as a field of CSV. A spreadsheet would run it if it began like a formula, so then it gets a `'` first.
fn field(text: &str) -> String {
    let is_formula = text.trim_start().chars().next().is_some_and(|first| "=+-@".contains(crate::text::narrow(first)));
    let text = if is_formula { format!("'{text}") } else { text.to_owned() };
    if text.contains([',', '"', ';']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
