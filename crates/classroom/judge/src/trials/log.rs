//! How each case went.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use makeone_runner::Used;

use super::failed::Failed;
use crate::Input;

pub(crate) struct Log {
    pub(crate) passed: BTreeSet<Input>,
    pub(crate) failed: BTreeMap<Input, Failed>,
    /// The slowest of the runs that passed.
    slowest: Option<(Duration, Input)>,
    /// The most memory that any of them held.
    peak_bytes: u64,
}

impl Log {
    pub(super) fn new() -> Self {
        Self { passed: BTreeSet::new(), failed: BTreeMap::new(), slowest: None, peak_bytes: 0 }
    }

    pub(super) fn pass(&mut self, case: &Input, used: Used) {
        self.failed.remove(case);
        self.passed.insert(case.clone());
        self.slowest = self.slowest.take().max(Some((used.cpu, case.clone())));
        self.peak_bytes = self.peak_bytes.max(used.resident_bytes);
    }

    pub(crate) fn runs(&self) -> u64 {
        (self.passed.len() + self.failed.len()) as u64
    }

    pub(crate) fn has_run(&self, case: &Input) -> bool {
        self.passed.contains(case) || self.failed.contains_key(case)
    }

    pub(crate) fn slowest_pass(&self) -> Duration {
        self.slowest.as_ref().map_or(Duration::ZERO, |(time, _)| *time)
    }

    /// The slowest run of all.
    pub(crate) fn slowest(&self) -> Option<(Duration, Input)> {
        let failures = self.failed.iter().map(|(case, failed)| (failed.used.cpu, case.clone()));
        failures.chain(self.slowest.clone()).max()
    }

    pub(crate) fn peak_bytes(&self) -> u64 {
        let failures = self.failed.values().map(|failed| failed.used.resident_bytes);
        failures.fold(self.peak_bytes, u64::max)
    }
}
