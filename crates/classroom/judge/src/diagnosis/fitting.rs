//! Names a mistake only when it explains the runs, on inputs that tell the suspects apart. A wrong
//! diagnosis is worse than none.

use std::collections::BTreeSet;

use super::scene::Scene;
use super::suspects::{self, Cause, Suspect};
use crate::cases::spread;
use crate::problem_file::Said;
use crate::recurrences::Mistake;
use crate::trials::Failed;
use crate::{Diagnosis, Input, JudgeError};

/// A suspect must foretell so many failures, and so many answers to the digit.
const FEWEST_FORETOLD: usize = 3;
/// Of the passes and of the failures so far, so many of the least are compared.
const MOST_COMPARED: usize = 300;
/// The probes for a suspect are picked among so many questions.
const MOST_SOLVED: usize = 1000;
/// Programs often answer from a list where no number is above this.
const LARGEST_PATCHED: u64 = 3;
/// A program that finds no route, and does not expect that, may print its "infinity".
const LEAST_INFINITY: i128 = 100_000;

/// What holding the program against the suspects has shown.
pub(super) enum Fit {
    One(Diagnosis),
    /// Different mistakes print the same on every input that can be asked.
    Several,
    None,
}

/// What the program said to one question, beside the right answer.
struct Reply {
    numbers: Vec<u64>,
    said: Said,
    right: Said,
    has_failed: bool,
}

pub(super) fn fit(scene: &Scene<'_>) -> Result<Fit, JudgeError> {
    let Some(least) = reply(scene, &scene.case, Some(&scene.failed)) else { return Ok(Fit::None) };
    let mut suspects = suspects::all(scene);
    // The cause of the least failure must be known to go wrong there.
    suspects.retain(|it| {
        (it.say)(&least.numbers).is_some_and(|said| said != least.right)
            && explains(scene, it, &least)
    });
    if suspects.is_empty() {
        return Ok(Fit::None);
    }

    let with_answer = |numbers: Vec<u64>| Some((scene.right(&numbers)?, numbers));
    let questions: Vec<_> = scene.questions().into_iter().filter_map(with_answer).collect();
    let mut asked = BTreeSet::new();
    let mut known = replies(scene, &asked);
    for (place, suspect) in suspects.iter().enumerate() {
        if !explains_all(scene, suspect, &known) {
            continue;
        }
        let is_a_rival = |it: &&Suspect<'_>| {
            it.diagnosis != suspect.diagnosis && explains_all(scene, it, &known)
        };
        let rivals: Vec<_> = suspects[place + 1..].iter().filter(is_a_rival).collect();
        let probes = probes(scene, suspect, &rivals, &questions);
        scene.trials.run_until(probes.clone(), |case, failed| {
            let reply = reply(scene, case, failed);
            failed.is_some_and(Failed::hit_a_limit)
                || reply.is_some_and(|it| !explains(scene, suspect, &it))
        })?;
        asked.extend(probes);
        known = replies(scene, &asked);
        if explains_all(scene, suspect, &known) && is_confirmed(suspect, &known) {
            let twins = rivals
                .into_iter()
                .filter(|it| explains_all(scene, it, &known) && is_confirmed(it, &known));
            return Ok(name(scene, suspect, &twins.collect::<Vec<_>>()));
        }
    }
    Ok(Fit::None)
}

/// `twins` print the same as `suspect`. The likeliest mistake is named, and the next is mentioned. But
/// no wrong recurrence is likelier than another.
fn name(scene: &Scene<'_>, suspect: &Suspect<'_>, twins: &[&Suspect<'_>]) -> Fit {
    let (twins, others): (Vec<&Suspect<'_>>, Vec<_>) =
        twins.iter().partition(|twin| twin.cause == Cause::Recurrence);
    let is_else_if =
        |it: &Suspect<'_>| it.diagnosis.as_ref().is_some_and(|it| it.id.starts_with("else-if"));
    match (&suspect.diagnosis, &scene.trials.cases.classic) {
        (Some(diagnosis), _) if twins.is_empty() => {
            let mut others = others.iter().filter_map(|other| other.diagnosis.as_ref());
            let mut diagnosis = diagnosis.clone();
            if let Some(other) = others.find(|other| other.id != diagnosis.id) {
                let what = other.explanation.split_inclusive(". ").next().unwrap_or_default();
                diagnosis.explanation +=
                    " Another mistake would print the same on every input tried: ";
                diagnosis.explanation += &what.trim_end().replacen("It ", "it ", 1);
            }
            Fit::One(diagnosis)
        }
        (_, Some(classic)) if is_else_if(suspect) && twins.iter().all(|it| is_else_if(it)) => {
            Fit::One(Mistake::ElseIf.diagnosis(&classic.rules))
        }
        _ => Fit::Several,
    }
}

/// The inputs on which a program must behave like `suspect` to be named after it: those where it
/// is wrong, those where it differs from a rival, and everyday ones.
fn probes(
    scene: &Scene<'_>,
    suspect: &Suspect<'_>,
    rivals: &[&Suspect<'_>],
    questions: &[(Said, Vec<u64>)],
) -> BTreeSet<Input> {
    let mut foretold = Vec::new();
    let mut wrong = Vec::new();
    // A recurrence is a table to look up, but any other suspect must solve each question.
    let most = if suspect.cause == Cause::Recurrence { usize::MAX } else { MOST_SOLVED };
    for (right, numbers) in questions.iter().take(most) {
        if let Some(said) = (suspect.say)(numbers) {
            foretold.push((said, numbers));
            wrong.extend((said != *right).then_some(numbers));
        }
    }
    // The largest questions would cost a slow program the most time, and tell no more.
    let smaller_half = &questions[..questions.len().min(most).div_ceil(2)];
    let everyday = spread(smaller_half.iter().filter(|it| it.0 != Said::NoRoute), 8);
    let mut probes: Vec<&Vec<u64>> = everyday.into_iter().map(|it| &it.1).collect();
    probes.extend(wrong.iter().take(4));
    probes.extend(spread(wrong[..wrong.len().div_ceil(2)].iter().copied(), 12));
    for rival in rivals {
        let differs = |(said, numbers): &&(Said, &Vec<u64>)| {
            (rival.say)(numbers).is_some_and(|other| other != *said)
        };
        probes.extend(foretold.iter().filter(differs).take(2).map(|it| it.1));
    }
    probes.into_iter().map(|numbers| scene.trials.problem.asking(numbers)).collect()
}

/// The runs so far that asked one question. A run that hit a limit said nothing of the rules.
fn replies(scene: &Scene<'_>, asked: &BTreeSet<Input>) -> Vec<Reply> {
    let log = scene.trials.log();
    let failures = log.failed.keys().take(MOST_COMPARED);
    let cases: BTreeSet<&Input> =
        failures.chain(log.passed.iter().take(MOST_COMPARED)).chain(asked).collect();
    let cases = cases.into_iter().filter(|case| log.has_run(case));
    cases.filter_map(|case| reply(scene, case, log.failed.get(case))).collect()
}

fn reply(scene: &Scene<'_>, case: &Input, failed: Option<&Failed>) -> Option<Reply> {
    let numbers = case.only_question().filter(|_| !failed.is_some_and(Failed::hit_a_limit))?;
    let right = scene.right(numbers)?;
    let said = failed.map_or(right, |failed| scene.trials.said_in(case, failed));
    Some(Reply { numbers: numbers.to_vec(), said, right, has_failed: failed.is_some() })
}

fn explains_all(scene: &Scene<'_>, suspect: &Suspect<'_>, replies: &[Reply]) -> bool {
    replies.iter().all(|reply| explains(scene, suspect, reply))
}

fn explains(scene: &Scene<'_>, suspect: &Suspect<'_>, reply: &Reply) -> bool {
    let Reply { numbers, said, right, has_failed } = reply;
    let Some(foretold) = (suspect.say)(numbers) else { return true };
    if !has_failed {
        let problem = scene.trials.problem;
        let may_be_patched = numbers.iter().all(|&number| number <= LARGEST_PATCHED)
            || problem.start.value(numbers) == problem.goal.value(numbers);
        return foretold == *right || may_be_patched;
    }
    if foretold == *right {
        // Then only its path can be wrong.
        return said == right && suspect.cause == Cause::Rules;
    }
    let is_lost = matches!(said, Said::Nothing | Said::Number(..=0 | LEAST_INFINITY..));
    foretold == *said || (foretold == Said::NoRoute && is_lost)
}

/// Whether `suspect`, which explains `replies`, has foretold enough that luck is ruled out.
fn is_confirmed(suspect: &Suspect<'_>, replies: &[Reply]) -> bool {
    let mut failures = 0;
    let mut exact = 0;
    let mut known = 0;
    for reply in replies {
        let Some(foretold) = (suspect.say)(&reply.numbers) else { continue };
        known += 1;
        failures += usize::from(reply.has_failed && foretold != reply.right);
        exact += usize::from(foretold == reply.said && reply.right != Said::Number(0));
    }
    // What is too slow to work out on most inputs has not been tested by them.
    failures.min(exact) >= FEWEST_FORETOLD && known * 4 >= replies.len() * 3
}
