//! A program and all that it starts are a job object.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, STATUS_ACCESS_VIOLATION, STATUS_CONTROL_C_EXIT, STATUS_STACK_OVERFLOW};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::Threading::GetCurrentProcess;
use windows_sys::core::BOOL;

use crate::progress::Progress;

/// A set of processes, which their children join. The system ends them when this is closed, even if we are killed.
struct Job(OwnedHandle);

fn checked(result: BOOL) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

impl Job {
    fn new() -> io::Result<Job> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // Without the second flag, a program that crashes waits behind a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: a handle that is not null is new and ours. `limits` has the type and the size that the call is told.
        unsafe {
            let handle = CreateJobObjectW(null(), null());
            checked((!handle.is_null()).into())?;
            let job = Job(OwnedHandle::from_raw_handle(handle));
            let (data, size) = ((&raw const limits).cast(), size_of_val(&limits) as u32);
            checked(SetInformationJobObject(handle, JobObjectExtendedLimitInformation, data, size))?;
            Ok(job)
        }
    }

    fn add(&self, process: HANDLE) -> io::Result<()> {
        // SAFETY: the call only reads the two handles, and fails if one is not valid.
        checked(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process) })
    }

    fn is_running(&self) -> bool {
        let mut counts = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let (job, data, size) = (self.0.as_raw_handle(), (&raw mut counts).cast(), size_of_val(&counts) as u32);
        // SAFETY: `counts` has the type and the size that the call is told. If the call fails, it stays at zero.
        unsafe { QueryInformationJobObject(job, JobObjectBasicAccountingInformation, data, size, null_mut()) };
        counts.ActiveProcesses > 0
    }
}

/// A running program and all that it starts. They are ended when this is dropped.
pub struct Family {
    pub program: Child,
    job: Job,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Family> {
        let (job, program) = (Job::new()?, command.spawn()?);
        // This fails if the program has ended already. What it started before this moment is left to the `Guard`.
        let _ = job.add(program.as_raw_handle());
        Ok(Family { program, job })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // SAFETY: the handle is that of a job, and is open.
        unsafe { TerminateJobObject(self.job.0.as_raw_handle(), 1) };
        let _ = self.program.kill();
        let _ = self.program.wait();
        // The folder of the run cannot be removed until the last process in it has gone.
        (0..1000).take_while(|_| self.job.is_running()).for_each(|_| std::thread::sleep(Duration::from_millis(1)));
    }
}

/// The line that a Unix shell would print for a program that the system ended.
pub fn death(status: ExitStatus) -> Option<String> {
    match status.code()? {
        STATUS_ACCESS_VIOLATION => Some("Segmentation fault".into()),
        STATUS_STACK_OVERFLOW => Some("Stack overflow".into()),
        code => (code as u32 >> 28 == 0xC).then(|| format!("Aborted ({code:#X})")),
    }
}

/// Sees that nothing outlives a test. Ctrl-C cancels its [`Progress`], so that each run is ended and its folder removed.
pub struct Guard(&'static Progress);

static WATCHED: OnceLock<Progress> = OnceLock::new();

extern "system" fn cancel(_: u32) -> BOOL {
    WATCHED.get().map(Progress::cancel).is_some().into()
}

impl Guard {
    pub fn new(progress: &Progress) -> io::Result<Guard> {
        let job = Job::new()?;
        // SAFETY: the call has no arguments, and cannot fail.
        job.add(unsafe { GetCurrentProcess() })?;
        // We are in this job too, so only our exit may close it.
        std::mem::forget(job);
        let guard = Guard(WATCHED.get_or_init(|| progress.clone()));
        // SAFETY: the handler may run on any thread at any time, because it only sets an atomic flag.
        checked(unsafe { SetConsoleCtrlHandler(Some(cancel), 1) })?;
        Ok(guard)
    }

    /// Call it once no run is going on. If Ctrl-C came, the process now ends as it would have with no handler.
    pub fn finish(self) -> io::Result<()> {
        if self.0.check().is_err() {
            std::process::exit(STATUS_CONTROL_C_EXIT);
        }
        Ok(())
    }
}
