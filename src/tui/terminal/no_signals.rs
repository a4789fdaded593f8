//! What stands for `signals` on a system that has none.

use std::io;
use std::sync::mpsc::Sender;

use super::input::Input;

pub fn catch(_: Sender<Input>, _rescue: impl FnOnce() + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub fn suspend_job() -> io::Result<()> {
    Ok(())
}

pub fn stop() -> io::Result<()> {
    Ok(())
}
