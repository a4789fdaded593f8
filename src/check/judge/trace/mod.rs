//! Judging the events of a search.

mod queue;
mod stack;

use super::{Findings, Task};
use crate::check::read::Event;
use crate::check::{Fault, Form};
use crate::progress::Cancelled;
use crate::solver::EventKind;

pub enum Trace<'a> {
    Stack(Box<stack::Judge<'a>>),
    Queue(Box<queue::Judge<'a>>),
}

impl<'a> Trace<'a> {
    /// The judge for an answer that begins with `events`, if they are a trace.
    pub fn of(task: Task<'a>, events: impl Iterator<Item = Event> + Clone, has_paths: bool) -> Option<Trace<'a>> {
        let begins = |event: Event| {
            matches!(event.kind, EventKind::Push | EventKind::Prune) && event.point(task.coords).is_some()
        };
        // Beside a path, pushes with no pop are debugging output.
        let is_debugging = has_paths && events.clone().all(|event| event.kind == EventKind::Push);
        (events.clone().any(begins) && !is_debugging).then(|| match queue::is_queue(events, task.coords) {
            true => Trace::Queue(Box::new(queue::Judge::new(task))),
            false => Trace::Stack(Box::new(stack::Judge::new(task))),
        })
    }

    pub fn event(&mut self, event: Event) -> Result<(), Cancelled> {
        match self {
            Trace::Stack(trace) => trace.event(event)?,
            Trace::Queue(trace) => trace.event(event),
        }
        Ok(())
    }

    pub fn has_fault(&self) -> bool {
        match self {
            Trace::Stack(trace) => trace.has_fault(),
            Trace::Queue(trace) => trace.has_fault(),
        }
    }

    /// Its findings, with those of the `paths` that are printed beside it.
    pub fn finish(self, is_whole: bool, paths: Findings) -> Result<Findings, Cancelled> {
        let mut trace = match self {
            Trace::Stack(trace) => trace.finish(is_whole)?,
            Trace::Queue(trace) => trace.finish(is_whole),
        };
        if trace.faults.is_empty() {
            let acts_before = trace.recording.acts.len();
            trace.faults.extend(paths.faults.into_iter().take(1).map(|fault| Fault { acts_before, ..fault }));
            if paths.lists_paths {
                (trace.printed, trace.lists_paths) = (paths.printed, true);
            }
        }
        Ok(Findings { form: Form::Trace, sample: paths.sample, doubt: paths.doubt, ..trace })
    }
}
