//! What differs between systems: ending a program with all that it started, and Ctrl-C.

use std::io::{self, ErrorKind};
use std::process::{Child, Command, ExitStatus};

use crate::progress::Progress;

/// A running program and all that it starts. They are ended when this is dropped.
pub struct Family(Child);

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Family> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        // With this, a process that leaves its group becomes our child when its parent ends. See `end_strays`.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let mut started = command.spawn();
        // A trial that is itself the program is busy while a child of another thread still has it open.
        for _ in 0..100 {
            if started.as_ref().is_err_and(|error| error.kind() == ErrorKind::ExecutableFileBusy) {
                std::thread::sleep(std::time::Duration::from_millis(2));
                started = command.spawn();
            }
        }
        let name = || command.get_program().display();
        started.map(Family).map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", name())))
    }

    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // Each of these fails only where the processes have ended already.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        #[cfg(windows)]
        if let Ok(None) = self.0.try_wait() {
            let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &self.0.id().to_string()]).output();
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Ends the processes that left their group. Call it once no run is going on. Only Linux can find them.
pub fn end_strays() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, waitpid};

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
}

/// The line that a shell prints for a program that the system ended.
pub fn death(status: ExitStatus) -> Option<String> {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGBUS, SIGFPE, SIGSEGV};
        std::os::unix::process::ExitStatusExt::signal(&status).map(|signal| match signal {
            SIGSEGV | SIGBUS => "Segmentation fault".into(),
            SIGFPE => "Floating point exception".into(),
            _ => format!("Aborted (signal {signal})"),
        })
    }
    #[cfg(not(unix))]
    match status.code()? as u32 {
        0xC000_0005 => Some("Segmentation fault".into()),
        0xC000_00FD => Some("Stack overflow".into()),
        code => (code >> 28 == 0xC).then(|| format!("Aborted ({code:#X})")),
    }
}

/// Turns Ctrl-C and the like into a cancelled [`Progress`], so that each run is ended and its folder removed. On Windows
/// the console itself sends Ctrl-C to every program.
pub struct Interrupt {
    #[cfg(unix)]
    watcher: (signal_hook::iterator::Handle, std::thread::JoinHandle<Option<i32>>),
}

impl Interrupt {
    #[cfg(unix)]
    pub fn watch(progress: &Progress) -> io::Result<Interrupt> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let (mut signals, progress) =
            (signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?, progress.clone());
        let handle = signals.handle();
        Ok(Interrupt {
            watcher: (handle, std::thread::spawn(move || signals.forever().next().inspect(|_| progress.cancel()))),
        })
    }

    #[cfg(not(unix))]
    pub fn watch(_: &Progress) -> io::Result<Interrupt> {
        Ok(Interrupt {})
    }

    /// If a signal came, the process now dies of it, as whoever sent it expects.
    pub fn finish(self) -> io::Result<()> {
        #[cfg(unix)]
        {
            let (handle, thread) = self.watcher;
            handle.close();
            thread.join().ok().flatten().map(signal_hook::low_level::emulate_default_handler).transpose()?;
        }
        Ok(())
    }
}
