//! From one failing case to the smallest that can be found.

use std::time::Duration;

use super::Trials;
use super::cases::Deadline;
use crate::task::Task;
use crate::{JudgeError, Verdict};

/// After a crash, the inputs below it are gone through only if this few are left.
const FEW: usize = 200;
/// With more left than this, no proof is in reach, and going through them gets little time.
const TOO_MANY: usize = 100_000;
/// Each run that hits a limit is a long wait, so shrinking stops after this many more.
const LIMIT_HITS: usize = 2;

pub(super) fn shrink<T: Task>(trials: &Trials<'_, T>, budget: Duration) -> Result<(), JudgeError> {
    let deadline = Deadline::after(budget);
    // A quick descent first, so that there is a small input to show if the budget runs out.
    descend(trials, Deadline::after(budget / 2))?;

    let Some((least, failed)) = trials.least_failure() else { return Ok(()) };
    let below = || trials.task.ascending().take_while(|case| *case < least);
    let left = below().filter(|case| trials.is_new(case)).take(TOO_MANY).count();
    let is_worthwhile =
        failed.is_bad_output() || (failed.verdict == Verdict::RuntimeError && left <= FEW);
    if is_worthwhile {
        let deadline = if left < TOO_MANY { deadline } else { Deadline::after(budget / 6) };
        trials.run_to_failure(deadline.cut(below()))?;
    }
    Ok(())
}

fn descend<T: Task>(trials: &Trials<'_, T>, deadline: Deadline) -> Result<(), JudgeError> {
    let limit_hits = || trials.log().failed.values().filter(|failed| failed.hit_a_limit()).count();
    let most_hits = limit_hits() + LIMIT_HITS;
    while let Some((least, failed)) = trials.least_failure()
        && !deadline.has_passed()
        && limit_hits() < most_hits
    {
        let passed = trials.log().passed.range(..&least).next_back().cloned();
        let mut candidates = trials.task.smaller(&least, failed.verdict, passed.as_ref());
        candidates.retain(|case| *case < least && trials.is_new(case));
        candidates.sort_unstable();
        candidates.dedup();
        if candidates.is_empty() {
            break;
        }
        trials.run_to_failure(deadline.cut(candidates))?;
    }
    Ok(())
}
