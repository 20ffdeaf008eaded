//! How each case went.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use makeone_runner::Used;

use super::Failed;

pub(crate) struct Log<Case> {
    pub(crate) passed: BTreeSet<Case>,
    pub(crate) failed: BTreeMap<Case, Failed>,
    /// The slowest of the runs that passed.
    slowest: Option<(Duration, Case)>,
    /// The most memory that any of them held.
    peak_bytes: u64,
}

impl<Case: Clone + Ord> Log<Case> {
    pub(super) fn new() -> Self {
        Self { passed: BTreeSet::new(), failed: BTreeMap::new(), slowest: None, peak_bytes: 0 }
    }

    pub(super) fn pass(&mut self, case: &Case, used: Used) {
        self.failed.remove(case);
        self.passed.insert(case.clone());
        self.slowest = self.slowest.take().max(Some((used.cpu, case.clone())));
        self.peak_bytes = self.peak_bytes.max(used.resident_bytes);
    }

    pub(crate) fn runs(&self) -> u64 {
        (self.passed.len() + self.failed.len()) as u64
    }

    pub(crate) fn has_run(&self, case: &Case) -> bool {
        self.passed.contains(case) || self.failed.contains_key(case)
    }

    pub(super) fn slowest_pass(&self) -> Duration {
        self.slowest.as_ref().map_or(Duration::ZERO, |(time, _)| *time)
    }

    /// The slowest run of all.
    pub(super) fn slowest(&self) -> Option<(Duration, Case)> {
        let failures = self.failed.iter().map(|(case, failed)| (failed.used.cpu, case.clone()));
        failures.chain(self.slowest.clone()).max()
    }

    pub(super) fn peak_bytes(&self) -> u64 {
        let failures = self.failed.values().map(|failed| failed.used.resident_bytes);
        failures.fold(self.peak_bytes, u64::max)
    }
}
