//! Work on another thread, which stops when its `Job` is dropped.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, mpsc};
use std::thread;

use crate::progress::Progress;

/// Called from any thread when work has finished, to wake the loop.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Something that is worked out in the background.
#[derive(Default)]
pub enum Job<T> {
    #[default]
    Idle,
    Working(Worker<T>),
    Done(T),
}

pub struct Worker<T> {
    progress: Progress,
    result: mpsc::Receiver<thread::Result<T>>,
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl<T: Send + 'static> Job<T> {
    /// Does `work` here and now if it is `quick`, and otherwise on a thread.
    pub fn start(quick: bool, waker: &Waker, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Job<T> {
        let progress = Progress::default();
        if quick {
            return Job::Done(work(&progress));
        }
        let (sender, result) = mpsc::channel();
        let (waker, watched) = (waker.clone(), progress.clone());
        thread::spawn(move || {
            if sender.send(panic::catch_unwind(AssertUnwindSafe(|| work(&watched)))).is_ok() {
                waker();
            }
        });
        Job::Working(Worker { progress, result })
    }
}

impl<T> Job<T> {
    /// Takes in the result if it is ready. A panic in the work continues on this thread, which rescues the edits.
    pub fn poll(&mut self) {
        if let Job::Working(worker) = self
            && let Ok(result) = worker.result.try_recv()
        {
            *self = Job::Done(result.unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
    }

    pub fn result(&self) -> Option<&T> {
        if let Job::Done(result) = self { Some(result) } else { None }
    }

    /// The result, once, if it is ready.
    pub fn take(&mut self) -> Option<T> {
        self.poll();
        match std::mem::take(self) {
            Job::Done(result) => return Some(result),
            unfinished => *self = unfinished,
        }
        None
    }

    pub fn is_idle(&self) -> bool {
        matches!(self, Job::Idle)
    }

    /// How far it is, while it works.
    pub fn fraction(&self) -> Option<f64> {
        if let Job::Working(worker) = self { Some(worker.progress.fraction()) } else { None }
    }

    pub fn is_working(&self) -> bool {
        self.fraction().is_some()
    }
}
