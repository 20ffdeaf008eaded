//! The counts that a program printed.

use super::Classic;
use crate::engine::{Failed, Trials};
use crate::{Format, JudgeError, Verdict};

/// Runs the program on those of `inputs` that are within the range.
pub(super) fn ask(
    trials: &Trials<'_, Classic>,
    inputs: impl IntoIterator<Item = u64>,
) -> Result<(), JudgeError> {
    let mut inputs: Vec<u64> = inputs.into_iter().collect();
    inputs.retain(|n| trials.task.range.contains(n));
    inputs.sort_unstable();
    inputs.dedup();
    trials.run_all(inputs)
}

/// The count that it printed for `n`, if it has been run there and printed one.
pub(super) fn answer(trials: &Trials<'_, Classic>, n: u64) -> Option<u64> {
    let log = trials.log();
    match log.failed.get(&n) {
        Some(failed) => count_in(failed, trials.task.checker.format),
        None if log.passed.contains(&n) => fewest(trials.task, n),
        None => None,
    }
}

pub(super) fn fewest(task: &Classic, n: u64) -> Option<u64> {
    task.checker.optimal(n).ok().map(|path| path.steps().into())
}

fn count_in(failed: &Failed, format: Format) -> Option<u64> {
    let text = String::from_utf8_lossy(&failed.output);
    let mut words = text.split_whitespace();
    let count = words.next()?.parse().ok()?;
    // Of several numbers where one is due, none can be taken for the answer.
    let is_ambiguous = format == Format::Count && words.next().is_some();
    (failed.verdict == Verdict::WrongAnswer && !is_ambiguous).then_some(count)
}
