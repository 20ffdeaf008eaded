//! Mistakes that show in the same way whatever the problem: in how a program reads, prints,
//! crashes or slows down. Each is named only for what was seen.

mod compiling;
mod crashes;
mod hints;
mod lens;
mod overflow;
mod reading;
mod silence;
mod slowness;

pub(crate) use compiling::of_compiling;
pub(crate) use crashes::smallest_input;
pub(crate) use hints::{another_way, hints};
pub(crate) use lens::{Lens, extra_output};
use makeone_runner::{Remark, Source};

use crate::engine::{Failed, Trials};
use crate::task::Task;
use crate::{Diagnosis, JudgeError};

/// A mistake that shows on every input is looked for on this many of the smallest.
const SAMPLES: usize = 8;
/// A slip is a failure that goes no further than this many of the smallest inputs.
const SLIPS: usize = 3;

/// A program's least failure, and what else is known of it.
pub(crate) struct Scene<'a, T: Task> {
    pub(crate) trials: &'a Trials<'a, T>,
    pub(crate) case: T::Case,
    pub(crate) failed: Failed,
    /// How it did on the smallest inputs.
    samples: Vec<(T::Case, Option<Failed>)>,
    source: Option<&'a Source>,
    /// What the sanitizers found.
    finding: Option<&'a Remark>,
}

impl<'a, T: Task> Scene<'a, T> {
    /// Runs the samples. None if nothing has failed.
    pub(crate) fn survey(
        trials: &'a Trials<'a, T>,
        source: Option<&'a Source>,
        finding: Option<&'a Remark>,
    ) -> Result<Option<Self>, JudgeError> {
        let smallest: Vec<_> = trials.task.ascending().take(SAMPLES).collect();
        trials.run_all(smallest.clone())?;
        let Some((case, failed)) = trials.least_failure() else { return Ok(None) };
        let log = trials.log();
        let sample = |case: T::Case| {
            let failed = log.failed.get(&case).cloned();
            log.has_run(&case).then_some((case, failed))
        };
        let samples = smallest.into_iter().filter_map(sample).collect();
        Ok(Some(Self { trials, case, failed, samples, source, finding }))
    }

    /// The failing cases, if the program fails among the very smallest inputs and then passes.
    pub(crate) fn slips(&self) -> Option<Vec<T::Case>> {
        let (first, rest) = self.samples.split_at_checked(SLIPS)?;
        let failing = first.iter().filter(|(_, failed)| failed.is_some());
        let slips: Vec<_> = failing.map(|(case, _)| case.clone()).collect();
        (!slips.is_empty() && rest.first()?.1.is_none()).then_some(slips)
    }

    fn size(&self) -> u64 {
        self.trials.task.size(&self.case)
    }

    /// The failures among the samples.
    fn failures(&self) -> impl Iterator<Item = &Failed> {
        self.samples.iter().filter_map(|(_, failed)| failed.as_ref())
    }

    /// Whether it fails on three quarters of the samples. A few may pass by luck.
    fn fails_throughout(&self) -> bool {
        self.failures().count() * 4 >= self.samples.len().max(1) * 3
    }

    /// Whether it fails throughout, and always with the same output.
    fn ignores_its_input(&self) -> bool {
        self.samples.len() == SAMPLES
            && self.fails_throughout()
            && self.failures().all(|failed| failed.output == self.failed.output)
    }
}

/// A mistake that keeps the program from ever getting to the problem.
pub(crate) fn of_input_and_output<T: Task>(
    scene: &Scene<'_, T>,
) -> Result<Option<Diagnosis>, JudgeError> {
    if let Some(diagnosis) = crashes::python_2(scene).or_else(|| reading::reads_a_file(scene)) {
        return Ok(Some(diagnosis));
    }
    Ok(reading::expects_test_count(scene)?.or_else(|| silence::prints_nothing(scene)))
}

/// A mistake that shows only from some size on.
pub(crate) fn of_size<T: Task>(scene: &Scene<'_, T>) -> Result<Option<Diagnosis>, JudgeError> {
    for symptom in [
        overflow::of_an_int,
        crashes::recursion_depth,
        crashes::table_too_small,
        slowness::no_cache,
    ] {
        if let Some(diagnosis) = symptom(scene)? {
            return Ok(Some(diagnosis));
        }
    }
    Ok(None)
}
