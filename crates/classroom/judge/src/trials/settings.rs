//! How to judge, whatever the problem.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use makeone_runner::Limits;

use crate::Progress;

static NEVER: AtomicBool = AtomicBool::new(false);

/// How many cases a program that keeps passing is given.
#[derive(Clone, Copy)]
pub(crate) enum CaseCount {
    /// The chosen cases, and then more for this long.
    Effort(Duration),
    /// The same ones on any machine.
    Cases(usize),
    /// Those same ones, all of them, even after a failure.
    Every(usize),
}

#[derive(Clone)]
pub(crate) struct Settings<'a> {
    pub(crate) seed: u64,
    pub(crate) count: CaseCount,
    pub(crate) limits: Limits,
    /// The time for shrinking.
    pub(crate) budget: Duration,
    pub(crate) threads: usize,
    pub(crate) interrupted: &'a AtomicBool,
    pub(crate) progress: &'a (dyn Fn(Progress) + Sync),
}

impl Default for Settings<'_> {
    fn default() -> Self {
        Self {
            seed: 0,
            count: CaseCount::Effort(Duration::from_secs(10)),
            limits: Limits::default(),
            budget: Duration::from_mins(1),
            threads: std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8)),
            interrupted: &NEVER,
            progress: &|_| {},
        }
    }
}

impl Settings<'_> {
    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }
}
