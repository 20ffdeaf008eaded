//! What `makeone greedy` has to tell, in words or as JSON.

use std::ops::RangeInclusive;

use anyhow::anyhow;
use makeone::greedy::{AnyPolicy, Losses, Policy};
use makeone::prove::Verdict;
use makeone::{Action, Error};

use crate::flags::{Setting, larger_step_listed_later};

pub(super) struct Outcome {
    pub(super) setting: Setting,
    pub(super) policy: AnyPolicy,
    pub(super) range: RangeInclusive<u64>,
    pub(super) losses: Losses,
    /// What `prove` says, if the range has no loss.
    pub(super) verdict: Option<Verdict>,
}

impl Outcome {
    /// A step that `divide-first` takes, and a larger one that it passes over for being listed later.
    pub(super) fn step_passed_over(&self) -> Option<(Action, Action)> {
        if self.policy != AnyPolicy::Named(Policy::DIVIDE_FIRST) {
            return None;
        }
        larger_step_listed_later(&self.setting.puzzle)
    }
}

/// This command has no `--strategy` to turn to.
pub(super) fn with_way_out(error: Error) -> anyhow::Error {
    match error {
        Error::OutOfMemory { .. } => anyhow!("{error}; lower --to or --limit"),
        Error::GaveUp { .. } => anyhow!("{error}; lower --to, or narrow the puzzle with --bounds"),
        _ => error.into(),
    }
}
