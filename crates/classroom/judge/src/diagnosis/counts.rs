//! The counts that a program prints under rules of the classic kind.

use crate::cases::Classic;
use crate::problem_file::Said;
use crate::trials::Trials;

#[derive(Clone, Copy)]
pub(super) struct Counts<'a> {
    pub(super) trials: &'a Trials<'a>,
    pub(super) classic: &'a Classic,
}

impl<'a> Counts<'a> {
    pub(super) fn of(trials: &'a Trials<'a>) -> Option<Self> {
        Some(Self { trials, classic: trials.cases.classic.as_ref()? })
    }

    /// The count that it printed for `n`, if it has been run there and printed one.
    pub(super) fn printed(self, n: u64) -> Option<u64> {
        let problem = self.trials.problem;
        match self.trials.said(&problem.asking(&[n]))? {
            Said::Number(said) => {
                (said - i128::from(!problem.layout.says_the_cost())).try_into().ok()
            }
            _ => None,
        }
    }

    /// The right count, if `n` is within the tables.
    pub(super) fn fewest(self, n: u64) -> Option<u64> {
        self.classic.tables.right.get(n as usize).map(|&count| count.into())
    }
}
