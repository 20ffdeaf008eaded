//! Explains the least failure, and looks past it for a second mistake.

use std::time::Duration;

use makeone_runner::{Remark, Source};

use super::counts::Counts;
use super::fitting::{self, Fit};
use super::path_form::{self, Form};
use super::scene::Scene;
use super::{
    crashes, evidence, extra_output, greedy, hints, labels, overflow, reading, remainders, silence,
    slowness, special_cases,
};
use crate::recurrences::Mistake;
use crate::trials::search::finds_failure;
use crate::trials::shrink::shrink;
use crate::trials::{Failed, Lens, Trials};
use crate::{Diagnosis, Flaw, Input, JudgeError, Verdict};

/// The most time for shrinking a second mistake's failure.
const SECOND_BUDGET: Duration = Duration::from_secs(10);
/// A slip is worth pointing at when this many larger inputs pass.
const MANY_PASSES: usize = 10;

/// Why a program fails. The parts become those of a [`Failure`](crate::Failure).
#[derive(Default)]
pub(crate) struct Explanation {
    pub(crate) diagnosis: Option<Diagnosis>,
    pub(crate) evidence: Option<String>,
    pub(crate) pattern: Option<String>,
    pub(crate) hints: Vec<String>,
}

impl From<Diagnosis> for Explanation {
    fn from(diagnosis: Diagnosis) -> Self {
        Self { diagnosis: Some(diagnosis), ..Self::default() }
    }
}

/// What is known of a program besides its runs.
pub(crate) struct Inquiry<'a> {
    pub(crate) source: Option<&'a Source>,
    pub(crate) essential: &'a [Input],
    /// What the sanitizers found, and on which case.
    pub(crate) remark: Option<(&'a Input, &'a Remark)>,
}

/// The failure behind another.
struct Hidden {
    verdict: Verdict,
    is_named: bool,
    sentences: Vec<String>,
}

impl Inquiry<'_> {
    pub(crate) fn explain(&self, trials: &Trials<'_>) -> Result<Explanation, JudgeError> {
        let Some(scene) = Scene::survey(trials, self.source, self.remark)? else {
            return Ok(Explanation::default());
        };
        if let Some(diagnosis) = before_the_problem(&scene)? {
            return Ok(diagnosis.into());
        }
        if let Some(explanation) = left_over(&scene)? {
            return Ok(explanation);
        }
        if let Some(explanation) = self.of_the_words(&scene)? {
            return Ok(explanation);
        }

        let mut explanation = of_the_answers(&scene)?;
        // Those questions may have found a smaller failure.
        let scene = Scene::survey(trials, self.source, self.remark)?.unwrap_or(scene);
        if explanation.diagnosis.is_none() {
            explanation.diagnosis = of_the_symptoms(&scene)?;
        }
        if explanation.diagnosis.is_some() {
            return Ok(explanation);
        }
        explanation.hints.extend(hints::hints(&scene)?);
        match scene.slips() {
            Some(slips) if trials.excused.is_empty() => {
                self.past_slips(&scene, slips, &mut explanation)?;
            }
            _ => explanation.hints.extend(hints::another_way(&scene)),
        }
        explanation.diagnosis = explanation.diagnosis.or_else(|| crashes::bad_index(&scene));
        Ok(explanation)
    }

    /// Words that are wrong or too many. They are set aside, and the numbers judged.
    fn of_the_words(&self, scene: &Scene<'_>) -> Result<Option<Explanation>, JudgeError> {
        let trials = scene.trials;
        if trials.lens.is_none()
            && let Some(lens) = extra_output::choose_lens(scene)?
        {
            return self.past_extra_output(scene, lens).map(Some);
        }
        let Some((diagnosis, reworded)) = labels::reworded(scene)? else { return Ok(None) };
        let mut second = trials.afresh();
        second.problem = &reworded;
        let hidden = self.look_again(&second, "With its own words allowed", |_| true)?;
        let all_right = "With its own words allowed, it passes the essential cases.".to_owned();
        let hints = hidden.map_or(vec![all_right], |hidden| hidden.sentences);
        Ok(Some(Explanation { hints, ..diagnosis.into() }))
    }

    fn past_extra_output(&self, scene: &Scene<'_>, lens: Lens) -> Result<Explanation, JudgeError> {
        // Extra numbers were taken for a wrong answer, which would send the reader the wrong way.
        if scene.failed.verdict == Verdict::WrongAnswer
            && let Some(failed) = scene.trials.log().failed.get_mut(&scene.case)
        {
            lens.reason().clone_into(&mut failed.reason);
        }
        let mut second = scene.trials.afresh();
        second.lens = Some(lens);
        // The extra output may itself grow past a limit, or past what the lens can cut away.
        let is_another = |failed: &Failed| {
            matches!(failed.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        };
        let hidden = self.look_again(&second, "With the extra output set aside", is_another)?;
        Ok(Explanation {
            diagnosis: Some(extra_output::diagnosis(hidden.is_some())),
            hints: hidden.map(|hidden| hidden.sentences).unwrap_or_default(),
            ..Explanation::default()
        })
    }

    fn past_slips(
        &self,
        scene: &Scene<'_>,
        slips: Vec<Input>,
        explanation: &mut Explanation,
    ) -> Result<(), JudgeError> {
        let mut second = scene.trials.afresh();
        let labels: Vec<String> = slips.iter().map(|case| scene.trials.cases.label(case)).collect();
        let last_slip = slips.last().unwrap_or(&scene.case).clone();
        second.excused = slips;
        let hidden = self.look_again(&second, "Apart from that", |_| true)?;

        let next_failure = second.least_failure().map(|(case, _)| case);
        let is_between = |case: &&Input| {
            **case > last_slip && next_failure.as_ref().is_none_or(|next| *case < next)
        };
        let passes = second.log().passed.iter().filter(is_between).count();
        // A later crash with no name may have the same cause as this one.
        let crashes_later = hidden
            .as_ref()
            .is_some_and(|hidden| hidden.verdict == Verdict::RuntimeError && !hidden.is_named);
        if scene.failed.verdict == Verdict::RuntimeError && !crashes_later {
            explanation.diagnosis = Some(crashes::smallest_input(scene));
        } else if passes >= MANY_PASSES {
            let these = if labels.len() == 1 { "this one" } else { "these" };
            explanation.hints.push(format!(
                "It fails on {}. The next {passes} larger inputs that were tried pass, so look at \
                 how it treats {these}.",
                labels.join(" and on ")
            ));
        }
        explanation.hints.extend(hidden.into_iter().flat_map(|hidden| hidden.sentences));
        Ok(())
    }

    /// Judges the program again, on the essential cases, with its first mistake overlooked.
    fn look_again(
        &self,
        second: &Trials<'_>,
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
        let explanation = Self { remark: None, ..*self }.explain(second)?;
        let Some((case, failed)) = second.least_failure() else { return Ok(None) };

        let label = second.cases.label(&case);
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

/// A mistake that keeps the program from ever getting to the problem.
fn before_the_problem(scene: &Scene<'_>) -> Result<Option<Diagnosis>, JudgeError> {
    let seen = crashes::python_2(scene).or_else(|| reading::reads_a_file(scene));
    if seen.is_some() {
        return Ok(seen);
    }
    let other_input = reading::expects_another_input(scene)?;
    Ok(other_input
        .or_else(|| silence::prints_nothing(scene))
        .or_else(|| crashes::true_division(scene)))
}

/// Questions that each pass alone, but not in one process.
fn left_over(scene: &Scene<'_>) -> Result<Option<Explanation>, JudgeError> {
    let Trials { problem, .. } = scene.trials;
    let is_about_form = matches!(
        scene.failed.flaw(),
        Some(Flaw::WrongWord { .. } | Flaw::EndsEarly { .. } | Flaw::StrayText { .. })
    );
    let alone: Vec<Input> = scene.case.questions().map(|numbers| problem.asking(numbers)).collect();
    // Many questions may be too slow together through no fault but their number.
    let may_be_slow = scene.failed.hit_a_limit() && scene.extent() > 1000;
    if alone.contains(&scene.case) || is_about_form || may_be_slow {
        return Ok(None);
    }
    let second = scene.trials.afresh();
    second.run_to_failure(alone)?;
    if second.least_failure().is_some() {
        return Ok(None);
    }
    let (question, why) = match problem.tests {
        Some(_) => ("question", ""),
        None => ("call", " The site makes all its calls in one process, as the judge did here."),
    };
    let evidence = format!(
        "Asked alone, each {question} gets the right answer. So something is left over from an \
         earlier {question}."
    );
    let explanation = format!(
        "It keeps a cache, a table or a counter from one {question} to the next.{why} Make it anew \
         for each {question}, or put every number on which an answer depends into the cache's key."
    );
    let diagnosis = Diagnosis::new("state-left-over", explanation);
    Ok(Some(Explanation { evidence: Some(evidence), ..diagnosis.into() }))
}

/// What the program's answers show, beside those of altered problems and beside each other.
fn of_the_answers(scene: &Scene<'_>) -> Result<Explanation, JudgeError> {
    let mut explanation = Explanation::default();
    if !scene.failed.is_bad_output() {
        return Ok(explanation);
    }
    match path_form::diagnose(scene)? {
        Some(Form::Named(diagnosis)) => return Ok(diagnosis.into()),
        // In the wrong form, the first number need not be the count at all.
        Some(Form::Described(pattern)) => {
            return Ok(Explanation { pattern: Some(pattern), ..explanation });
        }
        None => {}
    }
    let counts = Counts::of(scene.trials).filter(|_| scene.failed.verdict == Verdict::WrongAnswer);
    explanation.diagnosis = match (fitting::fit(scene)?, counts) {
        (Fit::One(diagnosis), _) => Some(diagnosis),
        (Fit::None, Some(counts)) if greedy::is_greedy(counts)? => {
            Some(Mistake::GreedyByRemainders.diagnosis(&counts.classic.rules))
        }
        _ => None,
    };

    if scene.failed.verdict != Verdict::WrongAnswer {
        return Ok(explanation);
    }
    let evidence = evidence::find(scene)?;
    let overlooked = evidence.as_ref().and_then(|evidence| evidence.overlooked);
    if let (None, Some(counts), Some(overlooked)) = (&explanation.diagnosis, counts, overlooked) {
        explanation.pattern = remainders::pattern(counts, overlooked)?;
    }
    explanation.evidence = path_form::illegal_move(scene).or(evidence.map(|it| it.sentence));
    Ok(explanation)
}

/// A mistake that shows in how the program fails, or on which inputs.
fn of_the_symptoms(scene: &Scene<'_>) -> Result<Option<Diagnosis>, JudgeError> {
    // A program that finds no route where it counts on one may crash.
    let of_a_crash = |scene: &Scene<'_>| match scene.failed.verdict {
        Verdict::RuntimeError => {
            Ok(if let Fit::One(it) = fitting::fit(scene)? { Some(it) } else { None })
        }
        _ => Ok(None),
    };
    for symptom in [
        overflow::diagnose,
        crashes::of_the_stack,
        crashes::table_too_small,
        of_a_crash,
        special_cases::diagnose,
        slowness::diagnose,
    ] {
        if let Some(diagnosis) = symptom(scene)? {
            return Ok(Some(diagnosis));
        }
    }
    Ok(None)
}
