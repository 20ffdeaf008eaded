//! A call stack that grows with a recursion, and a measure of how much it took.

use std::{panic, thread};

use makeone_core::support::stack_address;
use makeone_core::{Error, Limit, Observer, Work};

/// So much fits on any thread's stack.
const BYTES_IN_PLACE: usize = 400_000;
/// No further piece of stack is larger. Pages that are never touched cost address space only.
const MAX_PIECE: usize = 256 << 20;
/// For the thread itself, and for whatever the deepest call calls.
const SPARE_BYTES: usize = 1 << 20;

/// How much stack a recursion has used, and how much it has.
#[derive(Debug)]
pub struct Stack {
    /// Where the recursion would have begun, had its stack been in one piece. A stack grows downward.
    base: usize,
    room: usize,
    peak: usize,
    error: Option<Error>,
}

/// Says that a recursion has stopped with an error, which its [`Stack`] keeps. To pass the error itself
/// up would make every frame a third larger.
#[derive(Debug)]
pub struct Stopped(());

impl Stack {
    /// The stack of a recursion that begins here.
    pub fn here() -> Self {
        Self { base: stack_address(), room: BYTES_IN_PLACE, peak: 0, error: None }
    }

    /// Whether the next call needs [a new piece](Recursion::on_more_stack).
    #[inline(always)]
    pub fn is_full(&mut self) -> bool {
        let used = self.base.saturating_sub(stack_address());
        self.peak = self.peak.max(used);
        used > self.room
    }

    /// Stops the recursion with `error`.
    #[cold]
    pub fn stop(&mut self, error: Error) -> Stopped {
        self.error = Some(error);
        Stopped(())
    }

    /// The error that stopped the recursion, if one did. Otherwise it reports its peak, unless the
    /// `observer` was listening, which makes the frames larger.
    pub fn finish(self, observer: &mut dyn Observer) -> Result<(), Error> {
        if !observer.is_listening() {
            observer.note(Work::Stack { bytes: self.peak });
        }
        self.error.map_or(Ok(()), Err)
    }
}

/// What a recursion carries from call to call.
pub trait Recursion: Send {
    /// Its stack.
    fn stack(&mut self) -> &mut Stack;

    /// Makes the `call` on a new piece of stack, which is a new thread's. Unlike overflowing a stack,
    /// starting a thread fails with an error when memory runs out.
    #[cold]
    #[inline(never)]
    fn on_more_stack<T: Send>(
        &mut self,
        call: impl FnOnce(&mut Self) -> Result<T, Stopped> + Send,
    ) -> Result<T, Stopped> {
        let Stack { base, room, .. } = *self.stack();
        let bytes = room.saturating_mul(16).min(MAX_PIECE);
        let joined = thread::scope(|scope| {
            let thread =
                thread::Builder::new().stack_size(bytes + SPARE_BYTES).spawn_scoped(scope, || {
                    self.stack().base = stack_address() + room;
                    self.stack().room = room + bytes;
                    call(self)
                });
            thread
                .map(|thread| thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
        });
        self.stack().base = base;
        self.stack().room = room;
        joined.unwrap_or_else(|_| Err(self.stack().stop(Limit::OutOfMemory.into())))
    }
}
