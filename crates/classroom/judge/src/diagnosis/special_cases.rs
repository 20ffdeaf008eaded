//! A program that fails on one kind of input, in whatever way, and passes the others near it.

use std::time::Duration;

use super::scene::Scene;
use crate::cases::spread;
use crate::problem_file::Said;
use crate::{Diagnosis, JudgeError};

/// It must fail on so many inputs of the kind, and pass so many others.
const MEMBERS: usize = 3;
const OTHERS: usize = 8;
/// The inputs are picked among so many of the smallest, for which this much time is plenty.
const AMONG: usize = 40;
const PLENTY: Duration = Duration::from_secs(2);

/// A kind of question, and the words that follow "in which".
struct Kind<'a> {
    words: String,
    holds: Test<'a>,
}

type Test<'a> = Box<dyn Fn(&[u64]) -> bool + 'a>;

pub(super) fn diagnose(scene: &Scene<'_>) -> Result<Option<Diagnosis>, JudgeError> {
    let trials = scene.trials;
    let Some(failing) = scene.case.only_question() else { return Ok(None) };
    let passed: Vec<_> = trials.log().passed.iter().flat_map(|case| case.0.clone()).collect();
    let mut questions = None;
    'kinds: for Kind { words, holds } in kinds(scene) {
        if !holds(failing) || passed.iter().take(10 * AMONG).any(|numbers| holds(numbers)) {
            continue;
        }
        let questions = questions.get_or_insert_with(|| scene.questions());
        let pick = |is_member: bool, count: usize| {
            spread(questions.iter().filter(|it| holds(it) == is_member).take(AMONG), count)
        };
        let (members, others) = (pick(true, MEMBERS), pick(false, OTHERS));
        if members.len() < MEMBERS || others.len() < OTHERS {
            continue;
        }
        for numbers in others.into_iter().chain(members) {
            let (_, failed) = trials.measure(&trials.problem.asking(numbers), PLENTY)?;
            if failed.is_some() != holds(numbers) {
                continue 'kinds;
            }
        }
        let explanation = format!(
            "It fails on each input tried in which {words}, and passes {OTHERS} small inputs of \
             other kinds. Follow the code by hand on this input, and handle that case."
        );
        return Ok(Some(Diagnosis::new("special-case", explanation)));
    }
    Ok(None)
}

fn kinds<'a>(scene: &'a Scene<'a>) -> Vec<Kind<'a>> {
    let problem = scene.trials.problem;
    let ends =
        move |numbers: &[u64]| problem.start.value(numbers).cmp(&problem.goal.value(numbers));
    let mut kinds = Vec::new();
    let mut add =
        |words: &str, holds: Test<'a>| kinds.push(Kind { words: words.to_owned(), holds });
    add("the start is the goal", Box::new(move |it| ends(it).is_eq()));
    add("there is no route", Box::new(|it| scene.right(it) == Some(Said::NoRoute)));
    add("the start is above the goal", Box::new(move |it| ends(it).is_gt()));
    add("the start is below the goal", Box::new(move |it| ends(it).is_lt()));
    for (place, name) in problem.variables.iter().enumerate() {
        for value in problem.ranges.ends[place] {
            // With nowhere to go, a program may end before it meets the trouble.
            let holds = move |it: &[u64]| it[place] == value && ends(it).is_ne();
            add(&format!("{name} is {value} and a move is needed"), Box::new(holds));
        }
    }
    kinds
}
