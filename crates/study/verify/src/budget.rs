//! How far a strategy is followed, if it may be left behind. The budget is counted in states, so it
//! ends at the same N on every machine.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use makeone_core::{Error, Puzzle};

/// The k-th start of a range may take a k-th of this. Work grows with N, so the whole takes no more.
const STATES: u64 = 40_000_000;

/// Where a strategy has stopped, if it has.
pub(crate) struct Budget {
    first: u64,
    /// How many starts come before the least at which it has met a limit.
    reached: AtomicU64,
    reason: Mutex<Option<Error>>,
}

impl Budget {
    pub(crate) fn from(first: u64) -> Self {
        Self { first, reached: AtomicU64::new(u64::MAX), reason: Mutex::new(None) }
    }

    /// How many states the start `n` may take.
    pub(crate) fn states_at(&self, puzzle: &Puzzle, n: u64) -> usize {
        // With one or two divisors no search is large, so every strategy goes all the way.
        if puzzle.classic().is_some_and(|rules| rules.divisors().len() <= 2) {
            return puzzle.max_states();
        }
        puzzle.max_states().min((STATES / (n - self.first + 1)) as usize)
    }

    pub(crate) fn has_stopped_by(&self, n: u64) -> bool {
        n - self.first >= self.reached.load(Ordering::Relaxed)
    }

    pub(crate) fn stop(&self, n: u64, reason: Error) {
        let Ok(mut kept) = self.reason.lock() else { return };
        if n - self.first < self.reached.fetch_min(n - self.first, Ordering::Relaxed) {
            *kept = Some(reason);
        }
    }

    /// How many starts were checked, and why no more, if it stopped by `last`.
    pub(crate) fn stop_by(&self, last: u64) -> Option<(u64, Error)> {
        let reason = self.reason.lock().ok()?.clone().filter(|_| self.has_stopped_by(last))?;
        Some((self.reached.load(Ordering::Relaxed), reason))
    }
}
