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
    last_pause: Instant,
}

impl Pipe {
    pub fn new(mut input: impl Read + Send + 'static) -> Pipe {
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
        Pipe { chunks, chunk: Cursor::default(), last_pause: Instant::now() }
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let left = PAUSE.checked_sub(self.last_pause.elapsed()).ok_or(RecvTimeoutError::Timeout);
            match left.and_then(|left| self.chunks.recv_timeout(left)) {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => {
                    self.last_pause = Instant::now();
                    return Err(ErrorKind::WouldBlock.into());
                }
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(buffer)
    }
}
