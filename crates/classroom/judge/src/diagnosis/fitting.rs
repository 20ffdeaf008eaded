//! Names a mistake only when it explains the runs, on inputs that tell the suspects apart. A wrong
//! diagnosis is worse than none.

use super::prediction::{MAX_PATCHED, Reply};
use super::scene::Scene;
use super::suspects::{self, Cause, Suspect};
use crate::cases::spread;
use crate::problem_file::Said;
use crate::recurrences::Mistake;
use crate::{Diagnosis, JudgeError, Verdict};

/// A suspect must foretell so many failures, and so many answers to the digit.
const FEWEST_FORETOLD: usize = 3;
/// The probes for a suspect are picked among so many questions.
const MAX_SOLVED: usize = 1000;
/// A program that finds no route, and does not expect that, may print its "infinity".
const LEAST_INFINITY: i128 = 100_000;

/// What holding the program against the suspects has shown.
pub(super) enum Fit {
    One(Diagnosis),
    /// Different mistakes print the same on every input that can be asked.
    Several,
    None,
}

pub(super) fn fit(scene: &Scene<'_>) -> Result<Fit, JudgeError> {
    let mut known = scene.replies();
    let exceptions =
        |suspect, known: &[Reply]| scene.exceptions(known, &|it| explains(suspect, it));
    // A suspect must go wrong where the program first does, apart from a few patched answers.
    let slips = if scene.failed.is_bad_output() { MAX_PATCHED } else { 0 };
    let failures: Vec<&Reply> =
        known.iter().filter(|it| it.verdict != Verdict::Accepted).take(slips + 1).collect();
    let mut suspects = suspects::all(scene);
    suspects.retain(|suspect| {
        let is_its_failure = |it: &&Reply| {
            (suspect.say)(&it.numbers) != Some(it.right) && explains(suspect, it) == Some(true)
        };
        failures.iter().any(is_its_failure)
    });
    let mut suspects: Vec<_> =
        suspects.iter().filter_map(|it| Some((exceptions(it, &known)?.len(), it))).collect();
    suspects.sort_by_key(|&(patched, _)| patched);
    if suspects.is_empty() {
        return Ok(Fit::None);
    }

    let with_answer = |numbers: Vec<u64>| Some((scene.right(&numbers)?, numbers));
    let questions: Vec<_> = scene.questions().into_iter().filter_map(with_answer).collect();
    for (place, &(_, suspect)) in suspects.iter().enumerate() {
        if exceptions(suspect, &known).is_none() {
            continue;
        }
        let mut rivals: Vec<_> = suspects[place + 1..].iter().map(|it| it.1).collect();
        rivals.retain(|it| it.cause == Cause::Recurrence && it.diagnosis != suspect.diagnosis);
        let outcome =
            scene.test(probes(suspect, &rivals, &questions), &|it| explains(suspect, it))?;
        known = scene.replies();
        let Some(patched) = outcome.filter(|_| is_confirmed(suspect, &known)) else { continue };
        let misses = |rival| {
            exceptions(rival, &known).filter(|_| is_confirmed(rival, &known)).map(|it| it.len())
        };
        if rivals.iter().any(|rival| misses(rival).is_some_and(|count| count < patched.len())) {
            continue;
        }
        rivals.retain(|rival| misses(rival) == Some(patched.len()));
        return Ok(name(scene, suspect, &rivals)
            .map_or(Fit::Several, |it| Fit::One(it.apart_from(&patched))));
    }
    Ok(Fit::None)
}

/// `twins` print the same as `suspect`. No wrong recurrence is likelier than another.
fn name(scene: &Scene<'_>, suspect: &Suspect<'_>, twins: &[&Suspect<'_>]) -> Option<Diagnosis> {
    let is_else_if =
        |it: &Suspect<'_>| it.diagnosis.as_ref().is_some_and(|it| it.id.starts_with("else-if"));
    match (&suspect.diagnosis, &scene.trials.cases.classic) {
        (Some(diagnosis), _) if twins.is_empty() => Some(diagnosis.clone()),
        (_, Some(classic)) if is_else_if(suspect) && twins.iter().all(|it| is_else_if(it)) => {
            Some(Mistake::ElseIf.diagnosis(&classic.rules))
        }
        _ => None,
    }
}

/// The inputs on which a program must behave like `suspect` to be named after it: those where it
/// is wrong, those where it differs from a rival recurrence, and everyday ones.
fn probes(
    suspect: &Suspect<'_>,
    rivals: &[&Suspect<'_>],
    questions: &[(Said, Vec<u64>)],
) -> Vec<Vec<u64>> {
    let mut foretold = Vec::new();
    let mut wrong = Vec::new();
    // A recurrence is a table to look up, but any other suspect must solve each question.
    let most = if suspect.cause == Cause::Recurrence { usize::MAX } else { MAX_SOLVED };
    for (right, numbers) in questions.iter().take(most) {
        if let Some(said) = (suspect.say)(numbers) {
            foretold.push((said, numbers));
            wrong.extend((said != *right).then_some(numbers));
        }
    }
    // The largest questions would cost a slow program the most time, and tell no more.
    let smaller_half = &questions[..questions.len().min(most).div_ceil(2)];
    let everyday = spread(smaller_half.iter().filter(|it| it.0 != Said::NoRoute), 4);
    let mut probes: Vec<&Vec<u64>> = everyday.into_iter().map(|it| &it.1).collect();
    probes.extend(wrong.iter().take(4));
    probes.extend(spread(wrong[..wrong.len().div_ceil(2)].iter().copied(), 12));
    for rival in rivals {
        let differs = |(said, numbers): &&(Said, &Vec<u64>)| {
            (rival.say)(numbers).is_some_and(|other| other != *said)
        };
        probes.extend(foretold.iter().filter(differs).take(MAX_PATCHED + 1).map(|it| it.1));
    }
    probes.into_iter().cloned().collect()
}

fn explains(suspect: &Suspect<'_>, reply: &Reply) -> Option<bool> {
    let Reply { numbers, said, right, verdict, is_cut_short } = reply;
    let foretold = (suspect.say)(numbers).filter(|_| !is_cut_short)?;
    if foretold == *right && *verdict != Verdict::Accepted {
        // Then only its path can be wrong.
        return Some(said == right && suspect.cause == Cause::Rules);
    }
    let is_lost = *verdict != Verdict::Accepted
        && matches!(said, Said::Nothing | Said::Number(..=0 | LEAST_INFINITY..));
    Some(foretold == *said || (foretold == Said::NoRoute && is_lost))
}

/// Whether `suspect`, which explains `replies`, has foretold enough that luck is ruled out.
fn is_confirmed(suspect: &Suspect<'_>, replies: &[Reply]) -> bool {
    let mut failures = 0;
    let mut exact = 0;
    let mut known = 0;
    for reply in replies {
        let Some(foretold) = (suspect.say)(&reply.numbers) else { continue };
        known += 1;
        failures += usize::from(
            reply.verdict != Verdict::Accepted && foretold != reply.right && !reply.is_cut_short,
        );
        exact += usize::from(foretold == reply.said && reply.right != Said::Number(0));
    }
    // What is too slow to work out on most inputs has not been tested by them.
    failures.min(exact) >= FEWEST_FORETOLD && known * 4 >= replies.len() * 3
}
