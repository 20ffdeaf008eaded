//! Works through a list on several threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;

use crate::JudgeError;

/// Gives each item to `work`, up to the first at which it breaks. All before that one are finished,
/// so which it is does not depend on the threads. `work` is told when its item no longer matters.
pub(super) fn in_order<Item>(
    threads: usize,
    items: impl Iterator<Item = Item> + Send,
    work: impl Fn(Item, &dyn Fn() -> bool) -> Result<ControlFlow<()>, JudgeError> + Sync,
) -> Result<(), JudgeError> {
    let queue = Mutex::new(items.enumerate());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let end = AtomicUsize::new(usize::MAX);
    let take_turns = || {
        while let Some((index, item)) = next() {
            let is_past_the_end = || index >= end.load(Relaxed);
            if is_past_the_end() {
                break;
            }
            if work(item, &is_past_the_end).inspect_err(|_| end.store(0, Relaxed))?.is_break() {
                end.fetch_min(index, Relaxed);
            }
        }
        Ok(())
    };
    thread::scope(|scope| {
        // A thread that the system refuses is only a worker fewer.
        let start = |_| thread::Builder::new().spawn_scoped(scope, take_turns).ok();
        let others: Vec<_> = (1..threads).filter_map(start).collect();
        let own_share = take_turns();
        others.into_iter().map(join).fold(own_share, Result::and)
    })
}

/// A thread's result. Its panic becomes this thread's.
pub(crate) fn join<T>(thread: thread::ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|payload| std::panic::resume_unwind(payload))
}
