//! The one rule for naming a mistake. A diagnosis is a prediction, which must hold on the runs so
//! far and on fresh inputs, small and middling. It may be wrong about a few small inputs, which
//! programs often patch, and it then says which.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::crashes::goes_too_deep;
use super::scene::Scene;
use crate::problem_file::Said;
use crate::trials::Failed;
use crate::{Diagnosis, Input, JudgeError, Verdict};

/// So many inputs may be patched, if none of their numbers is above the second.
pub(super) const MAX_PATCHED: usize = 3;
const LARGEST_PATCHED: u64 = 30;
/// Fresh inputs have numbers up to each of these, and there are so many of each size.
const SIZES: [u64; 4] = [20, 100, 1000, 20_000];
const OF_EACH_SIZE: usize = 4;
/// Of the passes and of the failures so far, so many of the least are compared.
const MAX_COMPARED: usize = 300;
/// Each run that hits a limit is a long wait, even where that was foretold.
const MAX_WAITS: usize = 3;

/// What the program said to one question, beside the right answer. A crash says nothing.
pub(super) struct Reply {
    pub(super) numbers: Vec<u64>,
    pub(super) said: Said,
    pub(super) right: Said,
    pub(super) verdict: Verdict,
    /// Whether a large input ran it out of time, memory or stack, which is a mistake of its own.
    pub(super) is_cut_short: bool,
}

/// Whether a reply is as foretold. None if nothing is foretold of it.
pub(super) type Prediction<'a> = dyn Fn(&Reply) -> Option<bool> + Sync + 'a;

impl Scene<'_> {
    /// Runs `probes` and the fresh inputs, and gives the [`exceptions`](Self::exceptions) of all runs.
    pub(super) fn test(
        &self,
        probes: impl IntoIterator<Item = Vec<u64>>,
        prediction: &Prediction<'_>,
    ) -> Result<Option<Vec<String>>, JudgeError> {
        let problem = self.trials.problem;
        let sizes = SIZES.into_iter().chain([problem.largest_extent().isqrt()]);
        let fresh = sizes.flat_map(|most| problem.questions_up_to(most, OF_EACH_SIZE));
        let cases: BTreeSet<Input> = fresh.chain(probes).map(|it| problem.asking(&it)).collect();

        let (patched, waits) = (AtomicUsize::new(0), AtomicUsize::new(0));
        self.trials.run_until(cases.clone(), |case, failed| {
            let outcome = self.reply(case, failed).and_then(|reply| prediction(&reply));
            if failed.is_some_and(Failed::hit_a_limit) {
                return outcome != Some(true) || waits.fetch_add(1, Relaxed) + 1 >= MAX_WAITS;
            }
            outcome == Some(false)
                && (case.largest() > LARGEST_PATCHED
                    || patched.fetch_add(1, Relaxed) > 4 * MAX_PATCHED)
        })?;
        self.asked.lock().unwrap_or_else(std::sync::PoisonError::into_inner).extend(cases);
        Ok(self.exceptions(&self.replies(), prediction))
    }

    /// Where `prediction` is wrong, in words. None if that is on more than a few small inputs.
    pub(super) fn exceptions(
        &self,
        replies: &[Reply],
        prediction: &Prediction<'_>,
    ) -> Option<Vec<String>> {
        let problem = self.trials.problem;
        let mut exceptions = Vec::new();
        for Reply { numbers, verdict, .. } in
            replies.iter().filter(|it| prediction(it) == Some(false))
        {
            let is_at_the_goal = problem.start.value(numbers) == problem.goal.value(numbers);
            let exception = if is_at_the_goal && *verdict == Verdict::Accepted && numbers.len() > 1
            {
                "where the start is the goal".to_owned()
            } else if numbers.iter().all(|&number| number <= LARGEST_PATCHED)
                && !matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
            {
                format!("on {}", self.trials.cases.label(&Input(vec![numbers.clone()])))
            } else {
                return None;
            };
            if !exceptions.contains(&exception) {
                exceptions.push(exception);
            }
            if exceptions.len() > MAX_PATCHED {
                return None;
            }
        }
        Some(exceptions)
    }

    /// The runs so far that asked one question.
    pub(super) fn replies(&self) -> Vec<Reply> {
        let asked = self.asked.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let log = self.trials.log();
        let failures = log.failed.keys().take(MAX_COMPARED);
        let cases: BTreeSet<&Input> =
            failures.chain(log.passed.iter().take(MAX_COMPARED)).chain(&*asked).collect();
        let cases = cases.into_iter().filter(|case| log.has_run(case));
        cases.filter_map(|case| self.reply(case, log.failed.get(case))).collect()
    }

    fn reply(&self, case: &Input, failed: Option<&Failed>) -> Option<Reply> {
        let numbers = case.only_question()?;
        let right = self.right(numbers)?;
        Some(Reply {
            numbers: numbers.to_vec(),
            said: failed.map_or(right, |failed| self.trials.said_in(case, failed)),
            right,
            verdict: failed.map_or(Verdict::Accepted, |failed| failed.verdict),
            is_cut_short: case.largest() > LARGEST_PATCHED
                && failed.is_some_and(|it| it.hit_a_limit() || goes_too_deep(self, case, it)),
        })
    }
}

impl Diagnosis {
    pub(super) fn apart_from(mut self, exceptions: &[String]) -> Self {
        if !exceptions.is_empty() {
            let (so_far, exceptions) = (self.explanation, exceptions.join(", and "));
            self.explanation = format!("{so_far} That fits the inputs tried, except {exceptions}.");
        }
        self
    }
}
