//! From one failing input to the smallest that can be found.

use std::iter::once;
use std::time::{Duration, Instant};

use crate::trials::Trials;
use crate::{JudgeError, Verdict};

/// After a crash, the inputs below it are gone through only if this few are left.
const FEW: u64 = 200;
/// Each run that hits a limit is a long wait, so shrinking stops after this many more.
const LIMIT_HITS: usize = 2;

pub(crate) fn shrink(trials: &Trials<'_>, budget: Duration) -> Result<(), JudgeError> {
    let started = Instant::now();
    // A quick descent first, so that there is a small input to show if the budget runs out.
    let (halfway, deadline) = (started.checked_add(budget / 2), started.checked_add(budget));
    let hits_before = limit_hits(trials);
    while halfway.is_none_or(|halfway| Instant::now() < halfway)
        && limit_hits(trials) < hits_before + LIMIT_HITS
    {
        let candidates = candidates(trials);
        if candidates.is_empty() {
            break;
        }
        trials.run_to_failure(candidates.into_iter(), halfway)?;
    }

    let Some((n, verdict)) = trials.log().least_failure() else { return Ok(()) };
    let goal = trials.checker.rules.goal();
    let left = n - goal - trials.log().passed.range(..n).count() as u64;
    match verdict {
        Verdict::WrongAnswer | Verdict::PresentationError => {
            trials.run_to_failure(goal..n, deadline)
        }
        Verdict::RuntimeError if left <= FEW => trials.run_to_failure(goal..n, deadline),
        _ => Ok(()),
    }
}

fn limit_hits(trials: &Trials<'_>) -> usize {
    let is_hit = |verdict| {
        matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    };
    trials.log().failed.values().filter(|failed| is_hit(failed.verdict)).count()
}

/// The inputs worth trying below the least failure, ascending. A wrong count is often inherited
/// from a successor; other failures tend to begin at some size, which bisection finds.
fn candidates(trials: &Trials<'_>) -> Vec<u64> {
    let (log, rules) = (trials.log(), &trials.checker.rules);
    let Some((n, verdict)) = log.least_failure() else { return Vec::new() };
    let passed = log.passed.range(..n).next_back().copied().unwrap_or(rules.goal());
    // Near a time limit every run is slow, and the exact edge is only noise.
    if verdict == Verdict::TimeLimit && n - passed <= n / 4 {
        return Vec::new();
    }
    let geometric = (u128::from(passed.max(1)) * u128::from(n)).isqrt() as u64;
    let between = if n / 4 > passed { geometric } else { passed.midpoint(n) };
    let successors = rules.divisors().iter().map(|divisor| n / divisor.get());
    let successors = successors.chain(n.checked_sub(1)).filter(|_| verdict == Verdict::WrongAnswer);

    let mut candidates: Vec<_> = successors.chain(once(between)).collect();
    candidates
        .retain(|&candidate| (rules.goal()..n).contains(&candidate) && !log.has_run(candidate));
    candidates.sort_unstable();
    candidates.dedup();
    candidates
}
