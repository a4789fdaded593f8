//! The output of a program that is still running, and may hang.

use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// How often the answer so far is looked at. A program may be silent, or print slowly, and never end.
const PAUSE: Duration = Duration::from_secs(2);

/// Reads on another thread, so that it can give [`ErrorKind::WouldBlock`] on time.
pub struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    /// When the next pause is due. The time that the caller takes over a pause does not count, or one who is slower
    /// than [`PAUSE`] would never get another byte.
    due: Option<Instant>,
    /// Whether nothing has come since `due` was set.
    is_silent: bool,
    on_stall: Option<Box<dyn FnOnce()>>,
}

impl Pipe {
    /// `on_stall` is called once, if the caller reads on after a whole [`PAUSE`] of silence.
    pub fn new(mut input: impl Read + Send + 'static, on_stall: impl FnOnce() + 'static) -> Pipe {
        let (sender, chunks) = mpsc::sync_channel(4);
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            loop {
                let chunk = match input.read(&mut buffer) {
                    Ok(0) => return,
                    Ok(len) => Ok(buffer[..len].to_vec()),
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    Err(error) => Err(io::Error::other(error)),
                };
                if sender.send(chunk).is_err() {
                    return;
                }
            }
        });
        Pipe { chunks, chunk: Cursor::default(), due: None, is_silent: false, on_stall: Some(Box::new(on_stall)) }
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let due = *self.due.get_or_insert_with(|| {
                let was_silent = std::mem::replace(&mut self.is_silent, true);
                self.on_stall.take_if(|_| was_silent).into_iter().for_each(|on_stall| on_stall());
                Instant::now() + PAUSE
            });
            let left = due.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout);
            match left.and_then(|left| self.chunks.recv_timeout(left)) {
                Ok(chunk) => (self.chunk, self.is_silent) = (Cursor::new(chunk?), false),
                Err(RecvTimeoutError::Timeout) => {
                    self.due = None;
                    return Err(ErrorKind::WouldBlock.into());
                }
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn bytes_come_however_long_the_caller_takes_over_a_pause() {
        let (reader, mut writer) = io::pipe().unwrap();
        let (mut pipe, mut byte) = (Pipe::new(reader, || {}), [0]);
        assert_eq!(pipe.read(&mut byte).unwrap_err().kind(), ErrorKind::WouldBlock);
        writer.write_all(b"D").unwrap();
        std::thread::sleep(PAUSE);
        assert_eq!((pipe.read(&mut byte).unwrap(), &byte), (1, b"D"));
    }
}
