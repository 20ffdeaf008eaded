//! The counts that a program prints under rules of the classic kind.

use crate::cases::Classic;
use crate::problem_file::Said;
use crate::trials::Trials;
use crate::{Input, JudgeError};

#[derive(Clone, Copy)]
pub(super) struct Counts<'a> {
    pub(super) trials: &'a Trials<'a>,
    pub(super) classic: &'a Classic,
}

impl<'a> Counts<'a> {
    pub(super) fn of(trials: &'a Trials<'a>) -> Option<Self> {
        Some(Self { trials, classic: trials.cases.classic.as_ref()? })
    }

    /// Runs the program on those of `inputs` that are within the range.
    pub(super) fn ask(self, inputs: impl IntoIterator<Item = u64>) -> Result<(), JudgeError> {
        let mut inputs: Vec<u64> = inputs.into_iter().collect();
        inputs.retain(|n| self.classic.range.contains(n));
        inputs.sort_unstable();
        inputs.dedup();
        self.trials.run_all(inputs.into_iter().map(Input::of))
    }

    /// The count that it printed for `n`, if it has been run there and printed one.
    pub(super) fn printed(self, n: u64) -> Option<u64> {
        match self.trials.said(&Input::of(n))? {
            Said::Number(count) => count.try_into().ok(),
            _ => None,
        }
    }

    /// The right count, if `n` is within the tables.
    pub(super) fn fewest(self, n: u64) -> Option<u64> {
        self.classic.tables.right.get(n as usize).map(|&count| count.into())
    }
}
