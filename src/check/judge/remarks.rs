//! Judging what an answer says in words: that there is no solution, that there is one, or that the program crashed.

use super::{Findings, Task};
use crate::check::read::{Crash, Lack, Quote, Remark};
use crate::check::{Doubt, Expect, Flaw, Form};

#[derive(Default)]
pub struct Remarks {
    /// The latest remark of each kind, by [`Remark`], and the paths before it.
    latest: [Option<(Quote, u64)>; 4],
    lack: Option<(Quote, Lack)>,
    crash: Option<(Quote, Crash)>,
    /// The line of a crash that names the program's own file.
    crash_place: Option<String>,
}

impl Remarks {
    pub fn remark(&mut self, quote: &Quote, remark: Remark, paths_before: u64) {
        self.latest[remark as usize] = Some((quote.clone(), paths_before));
    }

    pub fn lack(&mut self, quote: &Quote, lack: Lack) {
        self.lack = Some((quote.clone(), lack));
    }

    /// Where a number says that there is a path, `[]` and a bare `None` do not deny it. The first is an empty path, or
    /// perhaps the last state of a log, and the second is what a function returned.
    pub fn weigh(&mut self, is_affirmed: bool, has_log: bool) {
        self.latest[Remark::Nothing as usize]
            .take_if(|(quote, _)| is_affirmed && (self.lack.is_some() || is_one_word(&quote.text)));
        if let Some((_, lack @ Lack::Empty)) = self.lack.as_mut().filter(|_| has_log) {
            *lack = Lack::Unsure;
        }
    }

    /// Keeps the line that says most about a crash, and the innermost place that is not in a library.
    pub fn crash(&mut self, quote: &Quote, crash: Crash) {
        let text = &quote.text;
        if text.starts_with("File \"") && !text.contains("/lib/") {
            self.crash_place = Some(text.clone());
        } else if text.starts_with("at ") && !text.contains("java.base") && !text.contains("node:") {
            self.crash_place.get_or_insert_with(|| text.clone());
        }
        let says_more = |(old, kind): &(Quote, Crash)| {
            *kind == Crash::Other
                && crash != Crash::Quoted
                && (crash != Crash::Other || old.text.starts_with("Traceback"))
        };
        if self.crash.as_ref().is_none_or(says_more) {
            self.crash = Some((quote.clone(), crash));
        }
    }

    /// Whether nothing that follows could make the answer right.
    pub fn has_sure_fault(&self, task: Task) -> bool {
        self.crash.is_some() || self.latest[Remark::Denial as usize].is_some() && task.shortest.is_some()
    }

    pub fn has_denial(&self) -> bool {
        [Remark::Denial, Remark::Nothing].iter().any(|&remark| self.latest[remark as usize].is_some())
    }

    /// `is_alone` says that the answer has no other text, and `has_drawing` that it has a drawing that shows no path.
    pub fn finish(self, task: Task, is_alone: bool, has_drawing: bool, found: &mut Findings) {
        let is_alone = is_alone && !has_drawing;
        let (is_denied, has_path, is_solvable) = (self.has_denial(), found.paths > 0, task.shortest.is_some());
        let [denial, nothing, unclear, solvable] = self.latest;
        // After other text, `None` may be only what a function returned.
        let may_be_value = denial.is_none() && !is_alone && is_solvable;
        // After the last path, `Length: -1` is false, or is what a function returned.
        let is_labelled_number = |text: &str| text.ends_with("-1") && text.contains(char::is_alphabetic);
        if let Some((quote, paths_before)) = &nothing
            && has_path
            && *paths_before == found.paths
            && is_labelled_number(&quote.text)
        {
            found.doubt(quote, Doubt::Number);
        }
        match denial.or(nothing.filter(|_| !found.has_answer)) {
            Some((quote, _)) if may_be_value && is_one_word(&quote.text) => found.doubt(&quote, Doubt::Denial),
            // A search may say so at each dead end, before it finds its path.
            Some((quote, 0)) if has_path => found.doubt(&quote, Doubt::Denial),
            Some((quote, _)) if is_solvable => found.fault(&quote, None, Flaw::Denial),
            Some(_) => found.has_answer = true,
            None => {}
        }
        if let Some((quote, paths_before)) = unclear
            && (paths_before == found.paths && is_solvable || !found.has_answer)
        {
            found.doubt(&quote, Doubt::Denial);
        }
        if let Some((quote, _)) = solvable.filter(|_| !has_path && !is_denied) {
            if !is_solvable {
                found.fault(&quote, None, Flaw::Unsolvable);
            } else if !found.has_answer && task.expect == Expect::Any && is_alone {
                (found.form, found.has_answer) = (Form::Remark, true);
            } else if !found.has_answer && !has_drawing {
                found.doubt(&quote, Doubt::NoPath);
            }
        }
        // A number does not make up for the paths that an answer sets out to print.
        let rests_on_number = !has_path || task.expect == Expect::All && !found.lists_paths;
        let is_open = found.has_answer && found.form != Form::Trace && found.faults.is_empty();
        match self.lack.filter(|_| rests_on_number && is_open && task.shortest.is_some_and(|size| size.moves > 0)) {
            Some((quote, Lack::Empty)) => found.fault(&quote, None, Flaw::EmptyPath),
            Some((quote, Lack::Address)) => found.fault(&quote, None, Flaw::Address),
            Some((quote, Lack::Unsure)) if !has_path && !has_drawing => found.doubt(&quote, Doubt::NoPath),
            _ => {}
        }
        if let Some((quote, crash)) = self.crash {
            found.fault(&quote, None, Flaw::Crash { message: quote.text.clone(), place: self.crash_place });
            found.crash = Some(crash);
        }
    }
}

fn is_one_word(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && !text.contains(' ')
}
