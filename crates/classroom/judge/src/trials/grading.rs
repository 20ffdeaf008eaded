//! Runs every case, for a score. A program that never ends must not hold up a whole class.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use fastrand::Rng;

use super::running::{Stage, Trials};
use super::search::try_all;
use crate::{JudgeError, Score, Verdict};

/// After so many time-outs, the other cases get less time.
const PATIENT_WAITS: usize = 2;
/// They still get this much, and three times what the slowest passing case took.
const LEAST_TIME: Duration = Duration::from_secs(1);
/// After so many more in a row, the program is taken never to end.
const HOPELESS_WAITS: usize = 12;

pub(crate) fn run_every_case(trials: &mut Trials<'_>, count: usize) -> Result<Score, JudgeError> {
    let mut cases = trials.cases.fixed(count)?;
    // In a mixed order, time-outs in a row mean that nearly every case is one.
    let mut random = Rng::with_seed(trials.settings.seed);
    cases.sort_by_cached_key(|_| random.u64(..));
    trials.stage = Stage::Testing { planned: cases.len() as u64 };

    let waits = AtomicUsize::new(0);
    let has_waited = |times| waits.fetch_add(1, Relaxed) + 1 >= times;
    let is_time_out = |verdict| verdict == Verdict::TimeLimit;
    trials.run_until(cases.clone(), |_, failed| {
        failed.is_some_and(|failed| is_time_out(failed.verdict)) && has_waited(PATIENT_WAITS)
    })?;

    let left: Vec<_> = cases.iter().filter(|case| trials.is_new(case)).cloned().collect();
    let hurry = LEAST_TIME.max(3 * trials.log().slowest_pass()).min(trials.settings.limits.cpu);
    let hurried_to = (!left.is_empty()).then_some(hurry);
    trials.hurry = hurried_to;
    waits.store(0, Relaxed);
    trials.run_until(left, |_, failed| {
        if failed.is_some_and(|failed| is_time_out(failed.verdict)) {
            return has_waited(HOPELESS_WAITS);
        }
        waits.store(0, Relaxed);
        false
    })?;
    trials.hurry = None;

    // A time-out that was only the machine's fault, or the hurry's, becomes a pass here.
    if !trials.confirm()? && cases.iter().any(|case| trials.is_new(case)) {
        try_all(trials, &cases)?;
    }
    let log = trials.log();
    Ok(Score {
        passed: cases.iter().filter(|case| log.passed.contains(case)).count() as u64,
        cases: cases.len() as u64,
        not_run: cases.iter().filter(|case| !log.has_run(case)).count() as u64,
        hurried_to: hurried_to.filter(|&time| time < trials.settings.limits.cpu),
    })
}
