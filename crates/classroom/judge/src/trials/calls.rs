//! Calls a function many times in one process, where it meets what its earlier calls left behind.

use std::time::Duration;

use super::deadline::Deadline;
use super::failed::Failed;
use super::running::Trials;
use super::shrink::descend;
use crate::cases::spread;
use crate::problem_file::split_words;
use crate::{Input, JudgeError};

/// How many calls one process makes.
const CALLS: usize = 25;
/// So many calls on values up to here are quick for any method.
const SMALL: u64 = 2000;
/// The most time for finding fewer calls that fail.
const SHRINKING: Duration = Duration::from_secs(5);

/// Calls that each pass alone, but not together.
pub(crate) struct FailedCalls {
    pub(crate) calls: Input,
    pub(crate) failed: Failed,
    /// How many calls got a wrong answer or none, before they were shrunk.
    pub(crate) wrong: u64,
}

/// Puts cases that have passed into one process: the samples, and small ones in both orders.
pub(crate) fn find_failure(trials: &Trials<'_>) -> Result<Option<FailedCalls>, JudgeError> {
    let problem = trials.problem;
    let passed: Vec<Input> = trials.log().passed.iter().cloned().collect();
    let question = |case: &Input| case.0[0].clone();
    let smallest: Vec<_> = passed.iter().take(CALLS).map(question).collect();
    let small = spread(passed.iter().filter(|it| problem.extent(it) <= SMALL).map(question), CALLS);
    let backward = small.iter().rev().cloned().collect();
    let slowest = trials.log().slowest_pass();

    for calls in [problem.samples.concat(), smallest, small, backward].map(Input) {
        let together = trials.afresh();
        together.run_all((calls.0.len() > 1).then(|| calls.clone()))?;
        let Some((_, first)) = together.least_failure() else { continue };
        // The limits are for one call, so many may pass them through no fault.
        let may_be_slow = slowest * calls.0.len() as u32 > trials.settings.limits.cpu / 2;
        if first.hit_a_limit() && may_be_slow {
            continue;
        }
        descend(&together, Deadline::after(trials.settings.budget.min(SHRINKING)))?;
        together.confirm()?;
        if let Some((least, failed)) = together.least_failure() {
            let wrong = count_wrong(&problem.answer(&calls)?, &first);
            return Ok(Some(FailedCalls { calls: least, failed, wrong }));
        }
    }
    Ok(None)
}

/// Each call's answer is one word.
fn count_wrong(answers: &str, failed: &Failed) -> u64 {
    let output = String::from_utf8_lossy(&failed.output);
    let mut said = split_words(&output);
    split_words(answers).filter(|&right| said.next() != Some(right)).count().max(1) as u64
}
