//! A program's least failure, and what else is known of it.

use std::collections::BTreeSet;
use std::sync::Mutex;

use makeone_runner::{Remark, Source};

use super::altered::Altered;
use crate::problem_file::Said;
use crate::trials::{Failed, Trials};
use crate::{Input, JudgeError};

/// A mistake that shows on every input is looked for on this many of the smallest.
pub(super) const SAMPLES: usize = 8;
/// A slip is a failure that goes no further than this many of the smallest inputs.
const SLIPS: usize = 3;
/// So many of the smallest questions are among those that a diagnosis may ask.
const SMALL_QUESTIONS: usize = 300;

pub(super) struct Scene<'a> {
    pub(super) trials: &'a Trials<'a>,
    pub(super) case: Input,
    pub(super) failed: Failed,
    /// How it did on the smallest inputs.
    pub(super) samples: Vec<(Input, Option<Failed>)>,
    pub(super) source: Option<&'a Source>,
    /// What the sanitizers found, and on which case.
    pub(super) remark: Option<(&'a Input, &'a Remark)>,
    /// The inputs on which a prediction has been tested.
    pub(super) asked: Mutex<BTreeSet<Input>>,
}

impl<'a> Scene<'a> {
    /// Runs the samples. None if nothing has failed.
    pub(super) fn survey(
        trials: &'a Trials<'a>,
        source: Option<&'a Source>,
        remark: Option<(&'a Input, &'a Remark)>,
    ) -> Result<Option<Self>, JudgeError> {
        let smallest: Vec<_> = trials.cases.ascending().take(SAMPLES).collect();
        trials.run_all(smallest.clone())?;
        let Some((case, failed)) = trials.least_failure() else { return Ok(None) };
        let log = trials.log();
        let sample = |case: Input| {
            let failed = log.failed.get(&case).cloned();
            log.has_run(&case).then_some((case, failed))
        };
        let samples = smallest.into_iter().filter_map(sample).collect();
        Ok(Some(Self { trials, case, failed, samples, source, remark, asked: Mutex::default() }))
    }

    /// The numbers of the question on which it fails.
    pub(super) fn question(&self) -> &[u64] {
        &self.case.0[self.failed.finding.as_ref().map_or(0, |finding| finding.question)]
    }

    /// The largest start, goal or upper bound of the failing case.
    pub(super) fn extent(&self) -> u64 {
        self.trials.problem.extent(&self.case)
    }

    /// How far a search goes for a question that is only looked at, and perhaps never asked.
    pub(super) fn max_states(&self) -> usize {
        self.extent().saturating_mul(4).clamp(20_000, 400_000) as usize
    }

    /// The right answer to a question, unless it takes too long to find.
    pub(super) fn right(&self, numbers: &[u64]) -> Option<Said> {
        let problem = self.trials.problem;
        Some(problem.layout.saying(Altered::not(problem, numbers).solve(self.max_states())?))
    }

    /// The questions from which a diagnosis picks those that it asks, the smallest first: small
    /// ones, chosen ones, and the failing one with one number changed.
    pub(super) fn questions(&self) -> Vec<Vec<u64>> {
        let Trials { cases, problem, .. } = self.trials;
        if let Some(classic) = &cases.classic {
            let tabled = classic.tables.inputs().filter(|n| classic.range.contains(n));
            let beyond = classic.range.clone().take(SMALL_QUESTIONS);
            let ordered: BTreeSet<u64> = tabled.chain(beyond).collect();
            return ordered.into_iter().map(|n| vec![n]).collect();
        }
        let mut questions: Vec<_> = problem.ranges.ascending().take(SMALL_QUESTIONS).collect();
        questions.extend(cases.chosen().iter().flat_map(|input| input.0.clone()));
        questions.extend(problem.questions_up_to(30, 100));
        for place in 0..problem.variables.len() {
            for change in -4..=4 {
                let mut numbers = self.question().to_vec();
                numbers[place] = numbers[place].saturating_add_signed(change);
                questions.push(numbers);
            }
        }
        questions.retain(|it| problem.ranges.allow(it) && problem.question(it).is_ok());
        let ordered: BTreeSet<Input> = questions.into_iter().map(|it| Input(vec![it])).collect();
        ordered.into_iter().flat_map(|input| input.0).collect()
    }

    /// The failing cases, if the program fails among the very smallest inputs and then passes.
    pub(super) fn slips(&self) -> Option<Vec<Input>> {
        let (first, rest) = self.samples.split_at_checked(SLIPS)?;
        let failing = first.iter().filter(|(_, failed)| failed.is_some());
        let slips: Vec<_> = failing.map(|(case, _)| case.clone()).collect();
        (!slips.is_empty() && rest.first()?.1.is_none()).then_some(slips)
    }

    /// The failures among the samples.
    pub(super) fn failures(&self) -> impl Iterator<Item = &Failed> {
        self.samples.iter().filter_map(|(_, failed)| failed.as_ref())
    }

    /// Whether it fails on three quarters of the samples. A few may pass by luck.
    pub(super) fn fails_throughout(&self) -> bool {
        self.failures().count() * 4 >= self.samples.len().max(1) * 3
    }

    /// Whether it fails throughout, and always with the same output.
    pub(super) fn ignores_its_input(&self) -> bool {
        self.samples.len() == SAMPLES
            && self.fails_throughout()
            && self.failures().all(|failed| failed.output == self.failed.output)
    }
}
