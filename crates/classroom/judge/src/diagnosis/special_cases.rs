//! A program that fails on one kind of input, and in that way on no other.

use super::crashes::smallest_input;
use super::inquiry::Explanation;
use super::prediction::Reply;
use super::scene::Scene;
use crate::cases::spread;
use crate::problem_file::Said;
use crate::{Diagnosis, JudgeError, Verdict};

/// It must fail on so many inputs of the kind.
const MEMBERS: usize = 4;

/// The words that follow "in which", and whether they are true of a question.
type Kind<'a> = (String, Box<dyn Fn(&[u64]) -> bool + Sync + 'a>);

/// A name if the kind is where it fails. Only a sentence, if it fails in that way on others too.
pub(super) fn explain(scene: &Scene<'_>) -> Result<Explanation, JudgeError> {
    let Some(failing) = scene.case.only_question() else { return Ok(Explanation::default()) };
    let verdict = scene.failed.verdict;
    let replies = scene.replies();
    for (words, holds) in kinds(scene).into_iter().filter(|(_, holds)| holds(failing)) {
        let of_members = |it: &Reply| holds(&it.numbers).then_some(it.verdict == verdict);
        if replies.iter().any(|it| of_members(it) == Some(false)) {
            continue;
        }
        let members: Vec<_> = scene.questions().into_iter().filter(|it| holds(it)).collect();
        let members = spread(&members[..members.len() * 3 / 4], MEMBERS);
        if members.len() < MEMBERS
            || scene.test(members.into_iter().cloned(), &of_members)? != Some(Vec::new())
        {
            continue;
        }
        let fails = if verdict == Verdict::RuntimeError { "crashes" } else { "fails" };
        let seen = format!("It {fails} on each input tried in which {words}");
        let text = format!(
            "{seen}, and in that way on no other. Follow the code by hand on this input, and handle that case."
        );
        return Ok(match only_where(scene, &holds)? {
            Some(exceptions) => Diagnosis::new("special-case", text).apart_from(&exceptions).into(),
            None => Explanation { pattern: Some(seen + "."), ..Explanation::default() },
        });
    }

    let slips = scene.slips().filter(|_| verdict == Verdict::RuntimeError).unwrap_or_default();
    let is_a_slip = |numbers: &[u64]| slips.iter().any(|slip| slip.0[0] == numbers);
    let exceptions = if slips.is_empty() { None } else { only_where(scene, &is_a_slip)? };
    Ok(exceptions.map(|it| smallest_input(scene).apart_from(&it).into()).unwrap_or_default())
}

/// Tests that it fails as it does on its least failure only where a question is of some kind.
fn only_where(
    scene: &Scene<'_>,
    holds: &(dyn Fn(&[u64]) -> bool + Sync),
) -> Result<Option<Vec<String>>, JudgeError> {
    let fails_alike = |it: &Reply| it.verdict == scene.failed.verdict;
    // A large input may be too much for a program that is right there.
    let may_be_too_large = |it: &Reply| it.is_cut_short && it.numbers.iter().any(|&n| n > 100);
    let largest = scene.trials.problem.ranges.corners().pop();
    scene.test(largest, &|it| {
        (!holds(&it.numbers) && !may_be_too_large(it)).then(|| !fails_alike(it))
    })
}

fn kinds<'a>(scene: &'a Scene<'a>) -> Vec<Kind<'a>> {
    let problem = scene.trials.problem;
    let ends =
        move |numbers: &[u64]| problem.start.value(numbers).cmp(&problem.goal.value(numbers));
    let mut kinds: Vec<Kind<'a>> = vec![
        ("the start is the goal".into(), Box::new(move |it| ends(it).is_eq())),
        ("there is no route".into(), Box::new(|it| scene.right(it) == Some(Said::NoRoute))),
    ];
    // The side from which the scalings lead to the goal is no special case, but the problem itself.
    let scales =
        |up| problem.moves.iter().any(|it| it.form.kind.scales() && it.form.kind.leads_up() == up);
    match (scales(true), scales(false)) {
        (true, false) => {
            kinds
                .push(("the start is above the goal".into(), Box::new(move |it| ends(it).is_gt())));
        }
        (false, true) => {
            kinds
                .push(("the start is below the goal".into(), Box::new(move |it| ends(it).is_lt())));
        }
        _ => {}
    }
    for (place, name) in problem.variables.iter().enumerate() {
        for value in problem.ranges.ends[place] {
            // With nowhere to go, a program may end before it meets the trouble.
            let holds = move |it: &[u64]| it[place] == value && ends(it).is_ne();
            kinds.push((format!("{name} is {value} and a move is needed"), Box::new(holds)));
        }
    }
    kinds
}
