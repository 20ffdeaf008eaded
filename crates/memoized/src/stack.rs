//! A stack deep enough for the recursion, whichever thread asks.

use std::{hint, panic, thread};

use makeone_core::Error;

/// An unoptimized frame is the largest, and the tests run one of those at the largest N.
/// Pages that the recursion never touches cost address space only.
const BYTES_PER_LEVEL: u64 = 512;

/// For the thread itself, and for an observer called from the deepest level.
const SPARE_BYTES: u64 = 1 << 20;

/// Runs `work` on a new thread with room for `levels` nested calls. Unlike growing the current
/// stack, starting a thread fails with an error when memory runs out.
pub(crate) fn with_room_for<T: Send>(
    levels: u64,
    work: impl FnOnce() -> T + Send,
) -> Result<T, Error> {
    let bytes = levels * BYTES_PER_LEVEL + SPARE_BYTES;
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(bytes as usize);
        let thread = builder.spawn_scoped(scope, work).map_err(|_| Error::OutOfMemory { bytes })?;
        Ok(thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
    })
}

/// The address of the top of the stack.
#[inline(never)]
pub(crate) fn position() -> usize {
    let marker = 0u8;
    hint::black_box(&raw const marker).addr()
}
