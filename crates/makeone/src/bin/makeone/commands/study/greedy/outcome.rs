//! What `makeone greedy` has to tell, in words or as JSON.

use std::ops::RangeInclusive;

use anyhow::anyhow;
use makeone::greedy::{Losses, Policy};
use makeone::prove::Verdict;
use makeone::{Error, Limit};

use crate::flags::Setting;

pub(super) struct Outcome {
    pub(super) setting: Setting,
    pub(super) policy: Policy,
    pub(super) range: RangeInclusive<u64>,
    pub(super) losses: Losses,
    /// What `prove` says, if the range has no loss.
    pub(super) verdict: Option<Verdict>,
}

/// This command has no `--strategy` to turn to.
pub(super) fn with_way_out(error: Error) -> anyhow::Error {
    match error {
        Error::Limit(Limit::OutOfMemory) => anyhow!("{error}; lower --to or --limit"),
        Error::GaveUp { .. } => anyhow!("{error}; lower --to, or narrow the puzzle with --bounds"),
        _ => error.into(),
    }
}
