//! Explains the least failure, and looks past it for a second mistake.

use std::time::Duration;

use makeone_runner::{Remark, Source};

use super::search::finds_failure;
use super::shrink::shrink;
use super::{Failed, Trials};
use crate::symptoms::{self, Lens, Scene};
use crate::task::{Explanation, Task};
use crate::{JudgeError, Verdict};

/// The most time for shrinking a second mistake's failure.
const SECOND_BUDGET: Duration = Duration::from_secs(10);
/// A slip is worth pointing at when this many larger inputs pass.
const MANY_PASSES: usize = 10;

/// What is known of a program besides its runs.
pub(super) struct Inquiry<'a, T: Task> {
    pub(super) source: Option<&'a Source>,
    pub(super) essential: &'a [T::Case],
    /// What the sanitizers found.
    pub(super) finding: Option<&'a Remark>,
}

/// The failure behind another.
struct Hidden {
    verdict: Verdict,
    is_named: bool,
    sentences: Vec<String>,
}

impl<T: Task> Inquiry<'_, T> {
    pub(super) fn explain(&self, trials: &Trials<'_, T>) -> Result<Explanation, JudgeError> {
        let Some(scene) = Scene::survey(trials, self.source, self.finding)? else {
            return Ok(Explanation::default());
        };
        if let Some(diagnosis) = symptoms::of_input_and_output(&scene)? {
            return Ok(Explanation { diagnosis: Some(diagnosis), ..Explanation::default() });
        }
        if trials.lens.is_none()
            && let Some(lens) = Lens::choose(&scene)?
        {
            return self.past_extra_output(&scene, lens);
        }

        let mut explanation = trials.task.explain(trials)?;
        if explanation.diagnosis.is_none() {
            explanation.diagnosis = symptoms::of_size(&scene)?;
        }
        if explanation.diagnosis.is_some() {
            explanation.hints.clear();
            return Ok(explanation);
        }
        explanation.hints.extend(symptoms::hints(&scene)?);
        match scene.slips() {
            Some(slips) if trials.excused.is_empty() => {
                self.past_slips(&scene, slips, &mut explanation)?;
            }
            _ => explanation.hints.extend(symptoms::another_way(&scene)),
        }
        Ok(explanation)
    }

    fn past_extra_output(
        &self,
        scene: &Scene<'_, T>,
        lens: Lens,
    ) -> Result<Explanation, JudgeError> {
        // Extra numbers were taken for a wrong answer, which would send the reader the wrong way.
        if scene.failed.verdict == Verdict::WrongAnswer
            && let Some(failed) = scene.trials.log().failed.get_mut(&scene.case)
        {
            lens.reason().clone_into(&mut failed.reason);
        }
        let mut second = afresh(scene.trials);
        second.lens = Some(lens);
        // The extra output may itself grow past a limit, or past what the lens can cut away.
        let is_another = |failed: &Failed| {
            matches!(failed.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        };
        let hidden = self.look_again(&second, "With the extra output set aside", is_another)?;
        Ok(Explanation {
            diagnosis: Some(symptoms::extra_output(hidden.is_some())),
            hints: hidden.map(|hidden| hidden.sentences).unwrap_or_default(),
            ..Explanation::default()
        })
    }

    fn past_slips(
        &self,
        scene: &Scene<'_, T>,
        slips: Vec<T::Case>,
        explanation: &mut Explanation,
    ) -> Result<(), JudgeError> {
        let mut second = afresh(scene.trials);
        second.excused = slips;
        let hidden = self.look_again(&second, "Apart from that", |_| true)?;

        let next_failure = second.least_failure().map(|(case, _)| case);
        let is_between = |case: &&T::Case| {
            **case > scene.case && next_failure.as_ref().is_none_or(|next| *case < next)
        };
        let passes = second.log().passed.iter().filter(is_between).count();
        // A later crash with no name may have the same cause as this one.
        let crashes_later = hidden
            .as_ref()
            .is_some_and(|hidden| hidden.verdict == Verdict::RuntimeError && !hidden.is_named);
        if scene.failed.verdict == Verdict::RuntimeError && !crashes_later {
            explanation.diagnosis = Some(symptoms::smallest_input(scene));
        } else if passes >= MANY_PASSES {
            explanation.hints.push(format!(
                "The next {passes} larger inputs that were tried pass, so look at how it treats \
                 this one."
            ));
        }
        explanation.hints.extend(hidden.into_iter().flat_map(|hidden| hidden.sentences));
        Ok(())
    }

    /// Judges the program again, on the essential cases, with its first mistake overlooked.
    fn look_again(
        &self,
        second: &Trials<'_, T>,
        opening: &str,
        is_another: impl Fn(&Failed) -> bool,
    ) -> Result<Option<Hidden>, JudgeError> {
        if !finds_failure(second, || self.essential.iter().cloned())? {
            return Ok(None);
        }
        if second.least_failure().is_some_and(|(_, failed)| is_another(&failed)) {
            shrink(second, second.settings.budget.min(SECOND_BUDGET))?;
            second.confirm()?;
        }
        let least = second.least_failure();
        if !least.is_some_and(|(_, failed)| is_another(&failed) && failed.repeats == Some(true)) {
            return Ok(None);
        }
        let explanation = Self { finding: None, ..*self }.explain(second)?;
        let Some((case, failed)) = second.least_failure() else { return Ok(None) };

        let label = second.task.label(&case);
        let mut sentences =
            vec![format!("{opening}, it is also wrong on {label}: {}.", failed.reason)];
        let is_named = explanation.diagnosis.is_some();
        match explanation.diagnosis {
            Some(found) => sentences.push(format!("That is `{}`. {}", found.id, found.explanation)),
            None => sentences.extend(explanation.evidence.into_iter().chain(explanation.pattern)),
        }
        sentences.extend(explanation.hints);
        Ok(Some(Hidden { verdict: failed.verdict, is_named, sentences }))
    }
}

/// Trials with an empty log, which overlook what `trials` do.
fn afresh<'a, T: Task>(trials: &Trials<'a, T>) -> Trials<'a, T> {
    let mut fresh = Trials::new(trials.task, trials.executable, trials.settings);
    fresh.lens = trials.lens;
    fresh.excused.clone_from(&trials.excused);
    fresh
}
