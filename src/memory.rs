//! Tables with an entry for each cell of a huge maze. To clear or free one takes many frames, and to be refused one
//! ends the program.

use std::ops::{Deref, DerefMut};
use std::sync::{LazyLock, mpsc};
use std::thread;
use std::time::Duration;

use bytemuck::Zeroable;

/// Up to this many bytes, a table is cleared in less time than a frame is drawn.
const SMALL: usize = 1 << 20;
/// A system may refuse one block that is larger than all it has, and still give it in pieces like a solver's tables.
const PIECE: usize = 1 << 30;
/// To free memory slows the other threads, so the frame that answers a key goes first.
const PAUSE_BEFORE_FREEING: Duration = Duration::from_millis(2);

/// Has every large table come straight from the system. Once such a table has been freed, glibc would otherwise keep
/// them itself, and write the zeros of each new one at once.
pub fn take_large_tables_from_system() {
    // SAFETY: `mallopt` only changes the allocator's settings, under its lock.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, SMALL as i32);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 16 * SMALL as i32);
    }
}

/// Whether so many `bytes` can be had now.
pub fn is_available(bytes: usize) -> bool {
    let reserved = |bytes: usize| {
        let mut piece = Vec::<u8>::new();
        piece.try_reserve_exact(bytes).ok().map(|()| std::hint::black_box(piece))
    };
    let pieces = (0..bytes).step_by(PIECE).map(|first| reserved(PIECE.min(bytes - first)));
    reserved(bytes).is_some() || pieces.collect::<Option<Vec<_>>>().is_some()
}

/// Drops `garbage` on another thread.
pub fn discard(garbage: impl Send + 'static) {
    static BIN: LazyLock<mpsc::Sender<Box<dyn Send>>> = LazyLock::new(|| {
        let (bin, contents) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(first) = contents.recv() {
                thread::sleep(PAUSE_BEFORE_FREEING);
                drop(first);
                contents.try_iter().for_each(drop);
            }
        });
        bin
    });
    // If that thread has gone, the garbage is dropped here.
    let _ = BIN.send(Box::new(garbage));
}

/// An entry for each slot of a maze. A new one is all zeros, and the system gives it memory only where it is used.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Table<T: Zeroable>(Vec<T>);

impl<T: Zeroable + Send + 'static> Table<T> {
    pub fn new(slots: usize) -> Table<T> {
        let refused =
            |()| std::alloc::handle_alloc_error(std::alloc::Layout::array::<T>(slots).expect("a maze's size"));
        Table(bytemuck::try_zeroed_vec(slots).unwrap_or_else(refused))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self[..])
    }

    /// Makes it all zeros again. A large one is replaced, if there is room for both.
    pub fn clear(&mut self) {
        if self.bytes() > SMALL && is_available(self.bytes() * 3 / 2) {
            discard(std::mem::replace(self, Table::new(self.len())));
        } else {
            bytemuck::fill_zeroes(self);
        }
    }
}

impl<T: Zeroable> Deref for Table<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Zeroable> DerefMut for Table<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

#[cfg(target_os = "linux")]
impl<T: Zeroable> Drop for Table<T> {
    /// While Linux unmaps a table, no other thread gets new memory. To empty a huge one first holds nobody up.
    fn drop(&mut self) {
        /// The allocator may keep a smaller table, and hand it out again.
        const HUGE: usize = 32 << 20;
        #[repr(align(0x100000))]
        struct Pages([std::mem::MaybeUninit<u8>; 0x100000]);

        if size_of_val(&self[..]) < HUGE {
            return;
        }
        // SAFETY: any bytes are valid `Pages`. Those lie within the table, and they become zeros, which are valid too.
        unsafe {
            for Pages(bytes) in self.0.align_to_mut::<Pages>().1 {
                libc::madvise(bytes.as_mut_ptr().cast(), bytes.len(), libc::MADV_DONTNEED);
            }
        }
    }
}
