//! Room for a deep recursion, and a measure of how much it took.

use std::{hint, panic, thread};

use super::allowance::{lend, take_back};
use crate::{Error, Observer, Work};

/// An unoptimized frame is the largest, and the tests run one of those at the largest N.
/// Pages that the recursion never touches cost address space only.
const BYTES_PER_LEVEL: u64 = if cfg!(debug_assertions) { 1280 } else { 512 };

/// For the thread itself, and for an observer called from the deepest level.
const SPARE_BYTES: u64 = 1 << 20;

/// So many levels fit on any thread's stack, and take less time than a new thread's start.
const LEVELS_IN_PLACE: u64 = 1000;

/// Runs `work` with room for `levels` nested calls, on a new thread if they are many. Unlike
/// growing the current stack, starting a thread fails with an error when memory runs out.
pub fn with_stack_for<T: Send>(levels: u64, work: impl FnOnce() -> T + Send) -> Result<T, Error> {
    if levels <= LEVELS_IN_PLACE {
        return Ok(work());
    }
    let bytes = levels.saturating_mul(BYTES_PER_LEVEL).saturating_add(SPARE_BYTES);
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(bytes as usize);
        let thread =
            builder.spawn_scoped(scope, lend(work)).map_err(|_| Error::OutOfMemory { bytes })?;
        Ok(take_back(thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload))))
    })
}

/// An observer that measures the stack of a recursion, by where it stands as each state is entered.
#[derive(Clone, Copy, Debug, Default)]
pub struct StackMeter {
    lowest_and_highest: Option<(usize, usize)>,
}

impl StackMeter {
    /// The bytes between the shallowest call and the deepest.
    pub fn bytes(&self) -> usize {
        self.lowest_and_highest.map_or(0, |(lowest, highest)| highest - lowest)
    }

    #[inline(never)]
    fn mark(&mut self) {
        let marker = 0u8;
        let here = hint::black_box(&raw const marker).addr();
        let (lowest, highest) = self.lowest_and_highest.unwrap_or((here, here));
        self.lowest_and_highest = Some((lowest.min(here), highest.max(here)));
    }
}

impl Observer for StackMeter {
    #[inline]
    fn note(&mut self, work: Work) {
        if matches!(work, Work::Enter { .. }) {
            self.mark();
        }
    }
}
