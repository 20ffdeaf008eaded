//! A limit on the time for a list of cases.

use std::time::{Duration, Instant};

/// A time after which no more cases begin. One that has begun is finished, since it may be the one
/// that never ends.
#[derive(Clone, Copy)]
pub(crate) struct Deadline {
    started: Instant,
    allowed: Duration,
}

impl Deadline {
    pub(crate) fn after(allowed: Duration) -> Self {
        Self { started: Instant::now(), allowed }
    }

    pub(crate) fn has_passed(self) -> bool {
        self.started.elapsed() >= self.allowed
    }

    pub(crate) fn cut<I: IntoIterator>(self, cases: I) -> impl Iterator<Item = I::Item> {
        cases.into_iter().take_while(move |_| !self.has_passed())
    }
}
