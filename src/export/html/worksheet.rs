//! A maze with a trace table to fill in, and its key. Each sheet prints as one page of A4 or US Letter.

use super::rules::rules;
use super::{document, element};
use crate::export::layout::Shape;
use crate::export::page::Page;
use crate::export::svg::escaped;
use crate::export::{Error, Format, Picture, Side, TraceRow};
use crate::picture::Scene;
use crate::solver::{EventKind, Solver};
use crate::text::{count, tr, wrap};

/// In millimetres: the height of the table's rows on the first sheet, which has the maze too, and on the others.
const FIRST_TABLE: f32 = 106.0;
const LATER_TABLE: f32 = 220.0;
/// In millimetres, as in worksheet.css: the height of a line of a row, and of the space around its lines.
const LINE: f32 = 4.2;
const PADDING: f32 = 2.8;
/// The characters that fit in a line of the last column.
const COLUMNS: usize = 66;
/// The characters that fit in a line of the rules. Such a line is as high as a line of a row.
const RULE_COLUMNS: usize = 105;

/// The task, ready to be written with or without its answers.
pub struct Worksheet {
    title: String,
    /// The HTML above the first table.
    task: String,
    /// In millimetres: what the rules leave of [`FIRST_TABLE`].
    first_table: f32,
    has_stack: bool,
    rows: Vec<TraceRow>,
}

impl Worksheet {
    /// The most rows and columns of a maze that can be read on a sheet.
    pub const LONGEST_SIDE: usize = 31;
    /// The most rows of the table.
    pub const MOST_STEPS: usize = 500;
    /// The most cells on the stack or in the queue. More would not fit on a sheet.
    pub const MOST_WAITING: usize = 150;

    /// `scene` is the maze as the task begins, and `rows` are the steps of `solver` from there. There is at least one.
    pub fn new(scene: &Scene, solver: &Solver, rows: Vec<TraceRow>, picture: &Picture) -> Result<Worksheet, Error> {
        let page = Page::with_shape(scene.grid(), picture, Format::Html, Shape::Figure)?;
        let maze = page.drawing(&[Side::bare(scene)], "", &picture.caption);
        let code: Vec<String> = solver.listing(picture.language).iter().map(|line| escaped(&line.text)).collect();
        let figure = format!("<figure>{}<pre>{}</pre></figure>\n", maze.inline(&maze.elements), code.join("\n"));

        let has_stack = solver.walk().is_some();
        let rules = rules(solver);
        let rule_lines: usize = rules.iter().map(|rule| wrap(rule, RULE_COLUMNS).len()).sum();
        let first_table = FIRST_TABLE - rule_lines as f32 * LINE;
        let task =
            element("p", &instructions(solver, &rows, picture)) + &list(&rules) + &figure + &actions(&rows, has_stack);
        let title = match picture.title.is_empty() {
            true => tr!("worksheet-title", solver = solver.config().title(), file = picture.caption),
            false => picture.title.clone(),
        };
        Ok(Worksheet { title, task, first_table, has_stack, rows })
    }

    /// The page for students. Only its first row is filled in, as an example.
    pub fn blank(&self) -> String {
        self.written(&self.title, &format!(r#"<span class="name">{}</span>"#, escaped(&tr!("worksheet-name"))), 1)
    }

    /// The page with every row filled in.
    pub fn key(&self) -> String {
        self.written(&tr!("worksheet-key", title = self.title), "", self.rows.len())
    }

    fn written(&self, title: &str, beside_title: &str, filled: usize) -> String {
        let last = if self.has_stack { tr!("worksheet-stack") } else { tr!("worksheet-queue") };
        let headings = [tr!("worksheet-step"), tr!("worksheet-action"), tr!("worksheet-cell"), last];
        let headings = headings.map(|heading| element("th", &heading)).concat();
        let (sheets, mut body) = (self.sheets(), String::new());
        for (at, rows) in sheets.iter().enumerate() {
            let task = if at == 0 { &self.task[..] } else { "" };
            body += &format!("<section><header>{}{beside_title}</header>\n{task}", element("h1", title));
            body += &format!("<table><thead><tr>{headings}</tr></thead><tbody>\n");
            body.extend(rows.iter().map(|row| table_row(row, row.step - self.rows[0].step < filled as u64)));
            let place = tr!("worksheet-sheet", number = at + 1, total = sheets.len());
            body += &format!("</tbody></table>{}</section>\n", element("footer", &place));
        }
        document(title, include_str!("worksheet.css"), &body)
    }

    /// The rows of each sheet. A blank row is as high as its answer, so the key has the same sheets.
    fn sheets(&self) -> Vec<&[TraceRow]> {
        let (mut sheets, mut rest) = (Vec::new(), &self.rows[..]);
        while !rest.is_empty() {
            let mut room = if sheets.is_empty() { self.first_table } else { LATER_TABLE };
            let fitting = rest.iter().take_while(|row| {
                room -= lines(row) as f32 * LINE + PADDING;
                room >= 0.0
            });
            // A row that is too high for the first sheet waits for the second.
            let fewest = usize::from(!sheets.is_empty());
            let sheet;
            (sheet, rest) = rest.split_at(fitting.count().max(fewest));
            sheets.push(sheet);
        }
        sheets
    }
}

fn lines(row: &TraceRow) -> usize {
    wrap(&row.cells, COLUMNS).len()
}

fn table_row(row: &TraceRow, is_filled: bool) -> String {
    let answers =
        [row.action.name(), &row.cell, &row.cells].map(|text| element("td", if is_filled { text } else { "" }));
    format!("<tr style=\"--lines:{}\"><td>{}</td>{}</tr>\n", lines(row), row.step, answers.concat())
}

fn instructions(solver: &Solver, rows: &[TraceRow], picture: &Picture) -> String {
    let (config, first, last) = (solver.config(), rows[0].step, rows[rows.len() - 1].step);
    tr!(
        if first > 1 { "worksheet-task-from-middle" } else { "worksheet-task" },
        solver = config.title(),
        order = config.order_in_words(),
        first = count(first),
        last = count(last),
        before = count(first - 1),
        form = if picture.coords.xy { tr!("worksheet-column-first") } else { tr!("worksheet-row-first") },
    )
}

fn list(rules: &[String]) -> String {
    let items: String = rules.iter().map(|rule| element("li", rule)).collect();
    if items.is_empty() { items } else { format!("<ul>{items}</ul>\n") }
}

/// What the actions in the table mean.
fn actions(rows: &[TraceRow], has_stack: bool) -> String {
    let meanings = [
        (EventKind::Push, if has_stack { "worksheet-push" } else { "worksheet-push-to-queue" }),
        (EventKind::Mark, "worksheet-mark"),
        (EventKind::Visit, "worksheet-visit"),
        (EventKind::Backtrack, "worksheet-backtrack"),
        (EventKind::Prune, "worksheet-prune"),
        (EventKind::Solution, "worksheet-solution"),
        (EventKind::Done, "worksheet-done"),
    ];
    let used = meanings.into_iter().filter(|(kind, _)| rows.iter().any(|row| row.action == *kind));
    let entries: String = used.map(|(kind, id)| element("dt", kind.name()) + &element("dd", &tr!(id))).collect();
    format!("<dl>{entries}</dl>\n")
}
