//! A program and all that it starts are a process group.

use std::io::{self, ErrorKind};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGBUS, SIGFPE, SIGHUP, SIGINT, SIGQUIT, SIGSEGV, SIGTERM};
use signal_hook::iterator::{Handle, Signals};

use crate::progress::Progress;

/// A running program and all that it starts. They are ended when this is dropped.
pub struct Family {
    pub program: Child,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Family> {
        let mut started = command.process_group(0).spawn();
        // A trial that is itself the program is busy while a child of another thread still has it open.
        for _ in 0..100 {
            if started.as_ref().is_err_and(|error| error.kind() == ErrorKind::ExecutableFileBusy) {
                thread::sleep(Duration::from_millis(2));
                started = command.spawn();
            }
        }
        Ok(Family { program: started? })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // Each of these fails only where the processes have ended already.
        let _ = kill_process_group(Pid::from_child(&self.program), Signal::KILL);
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}

/// The line that a shell prints for a program that the system ended.
pub fn death(status: ExitStatus) -> Option<String> {
    status.signal().map(|signal| match signal {
        SIGSEGV | SIGBUS => "Segmentation fault".into(),
        SIGFPE => "Floating point exception".into(),
        _ => format!("Aborted (signal {signal})"),
    })
}

/// Sees that nothing outlives a test. Ctrl-C cancels its [`Progress`], so that each run is ended and its folder removed.
pub struct Guard {
    signals: Handle,
    watcher: JoinHandle<Option<i32>>,
}

impl Guard {
    pub fn new(progress: &Progress) -> io::Result<Guard> {
        // With this, a process that leaves its group becomes our child when its parent ends.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let (mut signals, progress) = (Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?, progress.clone());
        Ok(Guard {
            signals: signals.handle(),
            watcher: thread::spawn(move || signals.forever().next().inspect(|_| progress.cancel())),
        })
    }

    /// Call it once no run is going on. If a signal came, the process now dies of it, as whoever sent it expects.
    pub fn finish(self) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        end_strays();
        self.signals.close();
        self.watcher.join().ok().flatten().map_or(Ok(()), signal_hook::low_level::emulate_default_handler)
    }
}

/// Ends the processes that left their group. Only Linux can find them.
#[cfg(target_os = "linux")]
fn end_strays() {
    use rustix::process::{WaitOptions, getpid, kill_process, waitpid};

    let child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let status = std::fs::read_to_string(entry.path().join("stat")).ok()?;
        // The fields are the id, the name in brackets, the state and the parent.
        let parent = status.rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()?;
        (Pid::from_raw(parent) == Some(getpid()) && kill_process(pid, Signal::KILL).is_ok()).then_some(pid)
    };
    let children = || std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child);
    while children().filter(|&pid| waitpid(Some(pid), WaitOptions::empty()).is_ok()).count() > 0 {}
}
