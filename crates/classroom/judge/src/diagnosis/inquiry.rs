//! Explains the least failure, and looks past it for a second mistake.

use std::time::Duration;

use makeone_runner::{Remark, Source};

use super::counts::Counts;
use super::fitting::{self, Fit};
use super::path_form::{self, Form};
use super::scene::Scene;
use super::{
    crashes, evidence, extra_output, greedy, hints, labels, overflow, reading, silence, slowness,
    special_cases,
};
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

        // Behind a slip on the smallest inputs, the mistake that has a name shows on the next failure.
        if scene.slips().is_some() && scene.failed.is_bad_output() {
            let mut others = self.essential.to_vec();
            others.retain(|it| !trials.log().failed.contains_key(it));
            trials.run_to_failure(others)?;
        }
        let mut explanation = of_the_answers(&scene)?;
        // Those questions may have found a smaller failure.
        let scene = Scene::survey(trials, self.source, self.remark)?.unwrap_or(scene);
        if explanation.diagnosis.is_some() {
            explanation.hints.extend(hints::another_way(&scene));
            return Ok(explanation);
        }
        let symptoms = of_the_symptoms(&scene)?;
        explanation.diagnosis = symptoms.diagnosis;
        explanation.pattern = explanation.pattern.or(symptoms.pattern);
        match &explanation.diagnosis {
            Some(diagnosis) if diagnosis.id != "smallest-input" => return Ok(explanation),
            Some(_) => {}
            None => explanation.hints.extend(hints::hints(&scene)?),
        }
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
        let hints = hidden.unwrap_or(vec![all_right]);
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
            hints: hidden.unwrap_or_default(),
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
        let hidden = self
            .look_again(&second, "Apart from that", |it| !it.is_the_same_crash_as(&scene.failed))?;

        let next_failure = second.least_failure().map(|(case, _)| case);
        let is_between = |case: &&Input| {
            **case > last_slip && next_failure.as_ref().is_none_or(|next| *case < next)
        };
        let passes = second.log().passed.iter().filter(is_between).count();
        if passes >= MANY_PASSES && explanation.diagnosis.is_none() {
            let these = if labels.len() == 1 { "this one" } else { "these" };
            explanation.hints.push(format!(
                "It fails on {}. The next {passes} larger inputs that were tried pass, so look at \
                 how it treats {these}.",
                labels.join(" and on ")
            ));
        }
        let is_new = |sentence: &String| explanation.pattern.as_ref() != Some(sentence);
        explanation.hints.extend(hidden.into_iter().flatten().filter(is_new));
        Ok(())
    }

    /// Judges the program again, on the essential cases, with its first mistake overlooked, and
    /// says what else is wrong.
    fn look_again(
        &self,
        second: &Trials<'_>,
        opening: &str,
        is_another: impl Fn(&Failed) -> bool,
    ) -> Result<Option<Vec<String>>, JudgeError> {
        let asking = |case: &Input| {
            let asked: Vec<_> =
                case.0.iter().filter(|it| !second.is_excused(it)).cloned().collect();
            (!asked.is_empty()).then(|| second.problem.filled(asked))
        };
        if !finds_failure(second, || self.essential.iter().filter_map(asking))? {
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
        match explanation.diagnosis {
            Some(found) => sentences.push(format!("That is `{}`. {}", found.id, found.explanation)),
            None => sentences.extend(explanation.evidence.into_iter().chain(explanation.pattern)),
        }
        sentences.extend(explanation.hints);
        Ok(Some(sentences))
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
    second.run_to_failure(alone.clone())?;
    if !alone.iter().all(|case| second.log().passed.contains(case)) {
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
        (Fit::None, Some(counts)) => greedy::diagnose(scene, counts)?,
        _ => None,
    };

    if scene.failed.verdict != Verdict::WrongAnswer {
        return Ok(explanation);
    }
    explanation.evidence = path_form::illegal_move(scene).or(evidence::find(scene)?);

    let advice = explanation.diagnosis.as_mut().map(|it| &mut it.explanation);
    for text in [advice, explanation.evidence.as_mut()].into_iter().flatten() {
        *text = scene.trials.problem.in_its_own_moves(text);
    }
    Ok(explanation)
}

/// A mistake that shows in how the program fails, or on which inputs.
fn of_the_symptoms(scene: &Scene<'_>) -> Result<Explanation, JudgeError> {
    // A program that finds no route where it counts on one may crash.
    let of_a_crash = |scene: &Scene<'_>| match scene.failed.verdict {
        Verdict::RuntimeError => {
            Ok(if let Fit::One(it) = fitting::fit(scene)? { Some(it) } else { None })
        }
        _ => Ok(None),
    };
    for symptom in [overflow::diagnose, crashes::of_the_stack, crashes::table_too_small, of_a_crash]
    {
        if let Some(diagnosis) = symptom(scene)? {
            return Ok(diagnosis.into());
        }
    }
    let mut explanation = special_cases::explain(scene)?;
    if explanation.diagnosis.is_none() {
        explanation.diagnosis = slowness::diagnose(scene)?;
    }
    Ok(explanation)
}
