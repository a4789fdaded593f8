//! What a solver must work out from the whole maze. It waits until the first step, so that choosing a solver is quick.

use std::ops::Deref;
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use crate::maze::Maze;

/// A value that is worked out when it is first read, or at once in a small maze. Clones share it.
#[derive(Debug, Clone)]
pub(super) struct Deferred<T> {
    value: Arc<LazyLock<T, Box<dyn FnOnce() -> T + Send>>>,
    has_thread: bool,
}

impl<T: Send + Sync + 'static> Deferred<T> {
    pub fn new(maze: &Arc<Maze>, work: fn(&Maze) -> T) -> Deferred<T> {
        let shared = maze.clone();
        let deferred = Deferred { value: Arc::new(LazyLock::new(Box::new(move || work(&shared)))), has_thread: false };
        if maze.is_small() {
            LazyLock::force(&deferred.value);
        }
        deferred
    }

    /// Has it worked out on another thread. Gives whether it can now be read with no wait.
    pub fn prepare(&mut self) -> bool {
        if LazyLock::get(&self.value).is_some() {
            return true;
        }
        if std::mem::replace(&mut self.has_thread, true) {
            thread::sleep(Duration::from_micros(100));
        } else {
            let value = self.value.clone();
            thread::spawn(move || _ = LazyLock::force(&value));
        }
        false
    }
}

impl<T> Deref for Deferred<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
