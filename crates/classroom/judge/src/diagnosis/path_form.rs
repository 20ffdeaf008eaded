//! Paths that are printed in the wrong form, or that make a move which looks legal.

use makeone_core::Action;

use super::scene::Scene;
use super::suspects::off_by_one;
use crate::cases::spread;
use crate::format::PATH_REVERSED;
use crate::problem_file::{Said, as_text, is_integer, split_words};
use crate::trials::Failed;
use crate::{Diagnosis, Flaw, Input, JudgeError};

/// A claim about the form is tested on so many further inputs, and needs half as many failures.
const PROBES: usize = 6;

/// What is wrong with the form of a program's paths.
pub(super) enum Form {
    Named(Diagnosis),
    /// A sentence on what would mend it.
    Described(String),
}

/// A change to the numbers that a program printed: a count, and then a path.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    CountFirst,
    CountAdded,
    Spaced,
    OneFewer,
    OneMore,
    Reversed,
    Shifted,
}

/// In the order in which they are made. There are few enough to try every set of them.
const CHANGES: [(Change, &str); 7] = [
    (Change::CountFirst, "the count came before the path"),
    (Change::CountAdded, "a line with the count came first"),
    (Change::Spaced, "spaces stood between the values of the path"),
    (Change::OneFewer, "the count were one less"),
    (Change::OneMore, "the count were one more"),
    (Change::Reversed, "the path ran the other way"),
    (Change::Shifted, "the path took in the start, and stopped at the goal"),
];

/// The output of one failing run: its label, and its numbers.
struct Printed {
    case: Input,
    label: String,
    numbers: Vec<u64>,
}

pub(super) fn diagnose(scene: &Scene<'_>) -> Result<Option<Form>, JudgeError> {
    let trials = scene.trials;
    let problem = trials.problem;
    let Some(least) = read(scene, &scene.case, &scene.failed) else { return Ok(None) };
    if !problem.layout.output.has_a_path() {
        return Ok(None);
    }
    let mut sets: Vec<Vec<(Change, &str)>> = (1..1 << CHANGES.len())
        .map(|set| {
            (0..CHANGES.len()).filter(|at| set >> at & 1 == 1).map(|at| CHANGES[at]).collect()
        })
        .collect();
    sets.retain(|changes| mends(scene, changes, &least));
    if sets.is_empty() && !has_only_the_count_right(scene, &least) {
        return Ok(None);
    }

    // Values of one digit can be told apart even without spaces.
    let is_spaced = |set: &Vec<(Change, &str)>| set.iter().any(|it| it.0 == Change::Spaced);
    let among = if !sets.is_empty() && sets.iter().all(is_spaced) { 8 } else { 200 };
    let has_a_route = |numbers: &Vec<u64>| matches!(scene.right(numbers), Some(Said::Number(_)));
    let probes = spread(scene.questions().into_iter().filter(has_a_route).take(among), PROBES);
    trials.run_all(probes.iter().map(|numbers| problem.asking(numbers)).collect::<Vec<_>>())?;
    let log = trials.log();
    let answered = log.failed.iter().filter(|(case, it)| it.is_bad_output() && case.0.len() == 1);
    let failures: Option<Vec<_>> = answered.map(|(case, it)| read(scene, case, it)).collect();
    drop(log);
    let Some(failures) = failures.filter(|it| it.len() >= PROBES / 2) else { return Ok(None) };

    sets.retain(|changes| {
        let is_readable = |it: &&Printed| !is_spaced(changes) || it.case.largest() < 9;
        failures.iter().filter(is_readable).all(|printed| mends(scene, changes, printed))
    });
    Ok(match sets.into_iter().min_by_key(Vec::len) {
        Some(changes) => Some(describe(scene, &changes)),
        None if failures.iter().all(|it| it.numbers.len() == 1) => {
            Some(Form::Named(Diagnosis::new(
                "path-missing",
                "It prints a count alone, but this problem wants the path too. If it was written for \
                 another answer format, change --problem or --format.",
            )))
        }
        None if failures.iter().all(|it| has_only_the_count_right(scene, it)) => {
            Some(Form::Named(Diagnosis::new(
                "path-count-mismatch",
                "Its count is right, but the path below it has another length. Rebuild the path \
                 from the same table as the count, and print every value on it, both ends included.",
            )))
        }
        None => None,
    })
}

fn describe(scene: &Scene<'_>, changes: &[(Change, &str)]) -> Form {
    Form::Named(match changes {
        [(Change::OneFewer, _)] => off_by_one(scene, 1),
        [(Change::OneMore, _)] => off_by_one(scene, -1),
        [(Change::Reversed, _)] => Diagnosis::new(
            "path-reversed",
            "Its path is optimal, but runs the wrong way for this format. Collect the values first, \
             and print them in the opposite order.",
        ),
        [(Change::Shifted, _)] => Diagnosis::new(
            "path-shifted",
            "Its path is shifted by one value: it leaves out the start, and goes one past the goal. \
             Record each value before you step to the next, and stop at the goal.",
        ),
        _ => {
            let words: Vec<_> = changes.iter().map(|(_, words)| *words).collect();
            let opening = "Its answers for the smallest inputs would be right if";
            return Form::Described(format!("{opening} {}.", words.join(" and ")));
        }
    })
}

fn read(scene: &Scene<'_>, case: &Input, failed: &Failed) -> Option<Printed> {
    let mut words = split_words(as_text(&failed.output).ok()?);
    let label_length = scene.trials.problem.layout.output.label().count();
    let label = words.by_ref().take(label_length).collect::<Vec<_>>().join(" ");
    let number = |word: &str| word.parse().ok().filter(|_| is_integer(word));
    let numbers: Vec<u64> = words.map(number).collect::<Option<_>>()?;
    let is_readable = failed.is_bad_output() && case.0.len() == 1 && !numbers.is_empty();
    is_readable.then(|| Printed { case: case.clone(), label, numbers })
}

fn mends(scene: &Scene<'_>, changes: &[(Change, &str)], printed: &Printed) -> bool {
    let problem = scene.trials.problem;
    let [start, goal] = [problem.start, problem.goal].map(|end| end.value(&printed.case.0[0]));
    let is_reversed = problem.layout.output.has(PATH_REVERSED);
    let mut numbers = printed.numbers.clone();
    for (change, _) in changes {
        match (change, &numbers[..]) {
            (Change::CountFirst, _) => numbers.rotate_right(1),
            (Change::CountAdded, path) => {
                let count = path.len() - usize::from(problem.layout.says_the_cost());
                numbers.insert(0, count as u64);
            }
            (Change::Spaced, &[count, path]) => {
                numbers = vec![count];
                numbers.extend(path.to_string().bytes().map(|digit| u64::from(digit - b'0')));
            }
            (Change::OneFewer, _) => numbers[0] = numbers[0].wrapping_sub(1),
            (Change::OneMore, _) => numbers[0] = numbers[0].wrapping_add(1),
            (Change::Reversed, _) => numbers[1..].reverse(),
            (Change::Shifted, &[count, ref path @ .., past])
                if !is_reversed && past.abs_diff(goal) == 1 =>
            {
                numbers = [&[count, start], path].concat();
            }
            (Change::Shifted, &[count, past, ref path @ ..])
                if is_reversed && past.abs_diff(goal) == 1 =>
            {
                numbers = [&[count], path, &[start]].concat();
            }
            _ => return false,
        }
    }
    let numbers: Vec<String> = numbers.iter().map(u64::to_string).collect();
    let mended = format!("{} {}", printed.label, numbers.join(" "));
    problem.check(&printed.case, mended.as_bytes()) == Ok(None)
}

fn has_only_the_count_right(scene: &Scene<'_>, printed: &Printed) -> bool {
    let problem = scene.trials.problem;
    let Ok(Ok(Some(best))) = problem.question(&printed.case.0[0]).map(|it| it.solve()) else {
        return false;
    };
    // Only where every move costs 1 does the count tell a path's length.
    let count = best.steps() + u128::from(!problem.layout.says_the_cost());
    u128::from(printed.numbers[0]) == count
        && best.cost() == best.steps()
        && printed.numbers.len() as u128 - 1 != best.steps() + 1
}

/// A sentence on the path's illegal move, if that passes the goal or drops a division's remainder.
pub(super) fn illegal_move(scene: &Scene<'_>) -> Option<String> {
    let &Flaw::IllegalMove { from, to, .. } = scene.failed.flaw()? else { return None };
    let puzzle = scene.trials.problem.question(scene.question()).ok()?.puzzle;
    let (low, high) = (from.min(to), from.max(to));
    if puzzle.classic().is_some() && high == puzzle.goal() && low < high {
        return Some(format!("Its path takes in {low}, but no path goes below {high}."));
    }
    puzzle.moves().iter().find_map(|via| match via.action {
        Action::Divide(d) if high / d == low && !high.is_multiple_of(d) => Some(format!(
            "Its path joins {high} to {low} as ÷{d} would, but {d} does not divide {high}."
        )),
        _ => None,
    })
}
