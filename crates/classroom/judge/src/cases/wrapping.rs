//! Starts from which a program reaches the goal by letting a value wrap round. They are too rare
//! to meet by chance, so they are found backward from the goal.

use std::collections::VecDeque;

use makeone_core::Action;
use rustc_hash::FxHashSet;

use super::sampling::spread;
use crate::{ProblemFile, Question};

/// The values of a 32-bit integer without a sign and with one, and of a 64-bit one likewise. Each
/// is the least value and how many there are.
const WIDTHS: [(i128, i128); 4] =
    [(0, 1 << 32), (-(1 << 31), 1 << 32), (0, 1 << 64), (-(1 << 63), 1 << 64)];
/// How far each backward search goes, and each search for a start's true answer.
const MAX_STATES: usize = 30_000;
/// The most ways in which one multiplication is undone.
const MAX_WRAPS: i128 = 16;
/// So many of the least starts are kept for each width, and as many of the rest.
const KEPT: usize = 6;

/// Questions whose true route is longer than a wrapped one, or that have none.
pub(crate) fn questions(problem: &ProblemFile) -> Vec<Vec<u64>> {
    let Some(place) = problem.start.variable() else { return Vec::new() };
    let Some(numbers) = problem.ranges.corners().pop() else { return Vec::new() };
    let Ok(question) = problem.question(&numbers) else { return Vec::new() };
    let asking = |start| {
        let mut numbers = numbers.clone();
        numbers[place] = start;
        problem.ranges.allow(&numbers).then_some(numbers)
    };
    let is_a_short_cut = |(numbers, steps): &(Vec<u64>, u128)| {
        let solved = problem.question(numbers).map(|it| it.solve_within(MAX_STATES));
        matches!(solved, Ok(Ok(route)) if route.as_ref().is_none_or(|it| it.steps() > *steps))
    };

    let mut questions = Vec::new();
    for width in WIDTHS {
        let starts = wrapped_starts(&question, width).into_iter();
        let mut allowed: Vec<_> =
            starts.filter_map(|(start, steps)| Some((asking(start)?, steps))).collect();
        allowed.sort_unstable();
        let rest = allowed.split_off(KEPT.min(allowed.len()));
        let kept = allowed.into_iter().chain(spread(rest, KEPT));
        questions.extend(kept.filter(is_a_short_cut).map(|(numbers, _)| numbers));
    }
    questions
}

/// Values whose fewest moves to the goal, in integers of one width, include one that wraps. Each
/// comes with the number of those moves.
fn wrapped_starts(question: &Question, (least, count): (i128, i128)) -> Vec<(u64, u128)> {
    let puzzle = &question.puzzle;
    let goal = i128::from(puzzle.goal());
    let mut starts = Vec::new();
    if puzzle.moves().iter().all(|via| !via.action.leads_up()) || goal >= least + count {
        return starts;
    }
    let mut seen = FxHashSet::from_iter([goal]);
    let mut queue = VecDeque::from([(goal, 0, false)]);
    while let Some((value, steps, has_wrapped)) = queue.pop_front()
        && seen.len() < MAX_STATES
    {
        starts.extend(u64::try_from(value).ok().filter(|_| has_wrapped).map(|it| (it, steps)));
        for via in puzzle.moves() {
            for wraps in 0..=most_wraps(via.action) {
                let earlier = undo(via.action, value + wraps * count);
                let earlier = earlier.filter(|it| (least..least + count).contains(it));
                if let Some(earlier) = earlier.filter(|&it| seen.insert(it)) {
                    queue.push_back((earlier, steps + 1, has_wrapped || wraps > 0));
                }
            }
        }
    }
    starts
}

/// How often the result of `action` can pass the largest integer.
fn most_wraps(action: Action) -> i128 {
    match action {
        Action::Multiply { by, .. } => MAX_WRAPS.min(by.into()),
        Action::Add(_) => 1,
        _ => 0,
    }
}

/// The whole number from which `action` leads to `value`.
fn undo(action: Action, value: i128) -> Option<i128> {
    match action {
        Action::Multiply { by, plus } => {
            let product = value - i128::from(plus);
            (product.checked_rem(by.into())? == 0).then(|| product / i128::from(by))
        }
        Action::Divide(k) => value.checked_mul(k.into()),
        step => Some(value - step.step()?),
    }
}
