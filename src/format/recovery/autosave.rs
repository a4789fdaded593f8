//! The thread that keeps the recovery file up to date, so that no key waits for the disk.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::{Base, Origin, RecoveryFile, Store};
use crate::maze::Snapshot;

/// Edits are written this long after the first of them, so that a quick run of keys makes one write.
const DELAY: Duration = Duration::from_millis(200);
/// A huge maze takes long to write, so it waits longer: ten seconds at the limit on size.
const DELAY_PER_CELL: Duration = Duration::from_nanos(40);

/// A maze that differs from what is saved.
pub struct Edits {
    /// The edited maze. It is not kept alive, or a slow disk would fill the memory with old copies of a huge one.
    pub maze: Weak<Snapshot>,
    /// What was edited.
    pub origin: Origin,
    /// Gives the maze that they were made to. That reads all of it, so it is left to the thread.
    pub base: Box<dyn Fn() -> Base + Send>,
}

enum Request {
    Keep(Edits),
    Adopt(RecoveryFile),
    Discard,
    Release,
    Flush(Sender<Option<io::Result<PathBuf>>>),
}

/// Owns the recovery file of the maze that is open. Only [`flush`](Self::flush) waits. Clones share the thread.
/// The default has no thread, and keeps nothing.
#[derive(Debug, Clone, Default)]
pub struct Autosave {
    requests: Option<Sender<Request>>,
    failure: Arc<Mutex<Option<io::Error>>>,
}

impl Autosave {
    /// Starts the thread. It calls `wake` when there is a [failure](Self::take_failure) to report.
    pub fn start(store: Store, wake: impl Fn() + Send + 'static) -> Autosave {
        let (sender, requests) = mpsc::channel();
        let autosave = Autosave { requests: Some(sender), ..Autosave::default() };
        let (writer, failure) =
            (Writer { store, file: None, latest: None, unwritten: None, due: None }, autosave.failure.clone());
        thread::spawn(move || {
            writer.serve(&requests, |error| {
                *failure.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
                wake();
            })
        });
        autosave
    }

    /// Why the latest edits could be written nowhere, if that has happened since the last call.
    pub fn take_failure(&self) -> Option<io::Error> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// Has these edits written soon, in place of any earlier ones.
    pub fn keep(&self, edits: Edits) {
        self.send(Request::Keep(edits));
    }

    /// Goes on in a file that was left behind, so that it cannot be offered later as older work.
    pub fn adopt(&self, file: RecoveryFile) {
        self.send(Request::Adopt(file));
    }

    /// Removes the recovery file: the edits have been saved or given up.
    pub fn discard(&self) {
        self.send(Request::Discard);
    }

    /// Leaves the recovery file on disk, up to date, to be offered again. Later edits go to a new one.
    pub fn release(&self) {
        self.send(Request::Release);
    }

    /// Waits until all that was asked has been done, and gives the place of the unsaved edits, if there are any.
    pub fn flush(&self) -> Option<io::Result<PathBuf>> {
        let (sender, reply) = mpsc::channel();
        self.send(Request::Flush(sender));
        reply.recv().ok().flatten()
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &self.requests {
            // The thread runs for as long as there is a sender.
            let _ = requests.send(request);
        }
    }
}

struct Writer {
    store: Store,
    file: Option<RecoveryFile>,
    latest: Option<Edits>,
    /// Their maze, until it is on disk.
    unwritten: Option<Arc<Snapshot>>,
    /// When to write them. After a failure there is no such time until the next edit.
    due: Option<Instant>,
}

impl Writer {
    fn serve(mut self, requests: &Receiver<Request>, on_failure: impl Fn(io::Error)) {
        loop {
            let request = match self.due {
                Some(due) => requests.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => requests.recv().map_err(RecvTimeoutError::from),
            };
            match request {
                Ok(request) => self.handle(request),
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => self.write().unwrap_or_else(&on_failure),
            }
        }
    }

    fn handle(&mut self, request: Request) {
        match request {
            Request::Keep(edits) => {
                // If the maze has gone, a newer request is waiting.
                let Some(maze) = edits.maze.upgrade() else { return };
                let delay = DELAY + DELAY_PER_CELL * maze.size() as u32;
                self.due.get_or_insert(Instant::now() + delay);
                (self.latest, self.unwritten) = (Some(edits), Some(maze));
            }
            Request::Adopt(file) => self.file = Some(file),
            Request::Discard => {
                (self.latest, self.unwritten) = (None, None);
                self.replace_file(None);
            }
            Request::Release => {
                // If this fails, the file still holds the edits as they were last written.
                let _ = self.write();
                (self.file, self.latest, self.unwritten) = (None, None, None);
            }
            Request::Flush(reply) => {
                let place = self.write().map(|()| self.file.as_ref().map(|file| file.path().to_owned()));
                let _ = reply.send(place.transpose());
            }
        }
    }

    fn write(&mut self) -> io::Result<()> {
        self.due = None;
        let Some(edits) = &self.latest else { return Ok(()) };
        if self.file.take_if(|file| !file.is_in_place()).is_some() {
            self.unwritten = self.unwritten.take().or_else(|| edits.maze.upgrade());
        }
        let Some(maze) = self.unwritten.as_deref().map(Snapshot::maze) else { return Ok(()) };
        let base = (edits.base)();
        if self.file.as_mut().is_none_or(|file| file.write(maze, &base).is_err()) {
            let file = self.store.create(&edits.origin, maze, &base)?;
            self.replace_file(Some(file));
        }
        self.unwritten = None;
        Ok(())
    }

    fn replace_file(&mut self, new: Option<RecoveryFile>) {
        if let Some(old) = std::mem::replace(&mut self.file, new) {
            // If it cannot be removed it is offered again, which loses nothing.
            let _ = old.remove();
        }
    }
}
