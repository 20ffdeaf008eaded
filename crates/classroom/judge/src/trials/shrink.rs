//! From one failing case to the smallest that can be found.

use std::time::Duration;

use super::deadline::Deadline;
use super::running::Trials;
use crate::{JudgeError, Verdict};

/// After a crash, the inputs below it are gone through only if this few are left.
const FEW: usize = 200;
/// With more left than this, no proof is in reach, and going through them gets little time.
const TOO_MANY: usize = 100_000;
/// Each run that hits a limit is a long wait, so shrinking stops after this many more.
const LIMIT_HITS: usize = 2;
/// So many of the smallest questions are tried first.
const SMALLEST: usize = 100;
/// So many random inputs of one-digit numbers are tried, and then as many of two and three digits.
const OF_FEW_DIGITS: usize = 60;

pub(crate) fn shrink(trials: &Trials<'_>, budget: Duration) -> Result<(), JudgeError> {
    let deadline = Deadline::after(budget);
    // A quick descent first, so that there is a small input to show if the budget runs out.
    let half_time = Deadline::after(budget / 2);
    ask_alone(trials)?;
    try_small_questions(trials, half_time)?;
    descend(trials, half_time)?;

    let Some((least, failed)) = trials.least_failure() else { return Ok(()) };
    let below = || trials.cases.ascending().take_while(|case| *case < least);
    let left = below().filter(|case| trials.is_new(case)).take(TOO_MANY).count();
    let is_worthwhile =
        failed.is_bad_output() || (failed.verdict == Verdict::RuntimeError && left <= FEW);
    if is_worthwhile {
        let is_provable = left < TOO_MANY && trials.cases.ascends_through_all();
        let deadline = if is_provable { deadline } else { Deadline::after(budget / 6) };
        trials.run_to_failure(deadline.cut(below()))?;
    }
    Ok(())
}

/// Of several questions, the first that got a wrong answer usually fails by itself.
fn ask_alone(trials: &Trials<'_>) -> Result<(), JudgeError> {
    let Some((least, failed)) = trials.least_failure() else { return Ok(()) };
    trials.run_all(failed.finding.map(|finding| trials.problem.asking(&least.0[finding.question])))
}

/// A failure that needs several numbers to fit each other survives no change to one of them. But
/// the same mistake usually shows on some input of small numbers.
fn try_small_questions(trials: &Trials<'_>, deadline: Deadline) -> Result<(), JudgeError> {
    let problem = trials.problem;
    let at_once = problem.most_questions();
    let least = trials.least_failure().filter(|(_, failed)| !failed.hit_a_limit());
    let Some((least, _)) = least.filter(|_| problem.variables.len() > 1 || at_once > 1) else {
        return Ok(());
    };

    let mut questions: Vec<_> = problem.ranges.ascending().take(SMALLEST).collect();
    questions.extend(
        [9, 99, 999]
            .into_iter()
            .flat_map(|most| problem.questions_up_to(most, OF_FEW_DIGITS * at_once)),
    );
    // Inputs of many questions mix small ones with large ones, so a small one that fails may have been
    // in a later input.
    if at_once > 1 {
        questions.extend(trials.cases.chosen().iter().flat_map(|it| it.0.clone()));
    }
    questions.retain(|numbers| numbers.iter().all(|&number| number < least.largest()));
    questions.sort_by_key(|numbers| numbers.iter().copied().max());
    trials.run_to_failure(
        deadline.cut(questions.chunks(at_once).map(|chunk| problem.filled(chunk.to_vec()))),
    )?;
    ask_alone(trials)
}

/// Tries cases just below the least failure, for as long as one of them fails too.
pub(super) fn descend(trials: &Trials<'_>, deadline: Deadline) -> Result<(), JudgeError> {
    let limit_hits = || trials.log().failed.values().filter(|failed| failed.hit_a_limit()).count();
    let most_hits = limit_hits() + LIMIT_HITS;
    while let Some((least, failed)) = trials.least_failure()
        && !deadline.has_passed()
        && limit_hits() < most_hits
    {
        let passed = trials.log().passed.range(..&least).next_back().cloned();
        let mut candidates = trials.cases.smaller(&least, failed.verdict, passed.as_ref());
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
